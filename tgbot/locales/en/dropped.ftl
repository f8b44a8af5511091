## Texts that are handed back

dropped = 📝 This is no longer in the game. Here it is, in case you still need it:
    .text = Text
    .action = Action
    .reasons = Reasons for a ruling
    .clock = New clock
    .result = Result
    .public = Text for everyone
    .changes = Changes
    .blow = Harm
    .sheet = Sheet
    .ambition = Ambition
    .passion = Passion
    .story = Story event
dropped-draft = <b>{ $what }</b>{ $named ->
    [0] {""}
   *[1] {" "}· { $name }
    }
pieces-too-many = 📝 I can keep only { $limit } pieces that have no place, so here are the earlier ones. Send them again when you have dealt with the rest:
pieces-left = 📝 The turn is over, and these pieces never found a place. No player has seen them:
drafts-left = 📝 You had not finished this, and it cannot be sent now. Here it is, in case you still need it:
