## Island: between players

action-target = Who is this aimed at? They learn only what the GM tells them.
    .label = 🗡 Against whom
action-clock = Which clock is this a step toward?
    .label = ⏱ Clock
action-allies = Whom will you ask for help? They see the goal and the ruling, and decide for themselves.
    .label = 🤝 Allies
action-note = What would you like to tell the GM, out of character?
    .label = 💬 A note for the GM
label-allies = 🤝 <b>Asking for help:</b>
seen-by-allies = 🔒 The GM will see all this, and your allies only the goal and the ruling.
refusal-character-gone = { $name } is no longer in play.
refusal-ally-and-target = You can't ask for help from the one you are acting against.

## Help

help-asked = 🤝 { $name } asks for your help.
help-prompt = You can lend an asset, put in your own stress, or cover the consequence. It costs no action, and silence means no.
help-promised = You have promised to help. You can change your mind until the roll.
help-struck = The GM found no grounds in the story for your help. It costs you nothing.
help-refused = You aren't helping, and { $name } has been told.
help-given = { $name } has rolled, with your help.{ $paid ->
        [0] {""}
       *[other] {" "}You put in { $paid } stress, and are now at { $stress }.
    }
btn-help = Help
btn-help-change = Change my help
btn-decline = Decline
btn-wait-help = 🤝 You are asked for help
helping = Helping { $name }
    .done = Your answer has been passed on.
helping-asset = Will you lend an asset? It stays yours.
    .label = Asset
helping-stress = How much of your own stress will you put in? Each point is +1 to the roll, and you are at { $stress } of { $limit }.
    .label = Stress
helping-cover = Will you cover them? Any consequence then falls on you, and it's you who may resist it.
    .label = Cover
helping-lends = <b>You lend:</b>
helping-pays = <b>You put in stress:</b> { $stress }
helping-covers = <b>You cover the consequence</b>
helping-seen = 🔒 { $name } and the GM will see this.
ally = 🤝 { $name }: { $what }
help-gives-asset = lends “{ $name }”
help-gives-stress = puts in { $stress } stress
help-gives-cover = takes the consequence
help-groundless = <i>groundless help, not counted</i>
help-declined = <i>isn't helping</i>
help-unanswered = <i>no answer</i>
covering = 🛡 You are covering for { $name }, so the consequence is yours.
covered-by = 🛡 { $name } takes the consequence for you.
consequence-covered = 🛡 The consequence goes to { $name }, who will read it.
refusal-already-covered = Someone else has already offered to cover.

## Harm to others

btn-to-target = 🗡 Write to the target
btn-blow = 🗡 Harm to others
btn-calamity = 🌪 Harm to many
btn-draw = 🎲 No grounds: draw who is hit
blow = Harm to characters
    .done = Saved. It's a draft for now.
blow-seats = Who is hit?
    .label = Who
blow-text = What happens to them? This text is all they will learn. You can add <code>If weakened:</code> and lines such as <code>+status: wounded</code>.
    .label = Text
blow-risk = What is their risk? It sets the price of resisting.
    .label = Risk
blow-resistance = How may they resist?
    .label = Resistance
blow-no-risk = It can't be resisted
blow-risk-is = Risk: <b>{ $risk }</b>.
blow-seen-by = 🔒 Seen only by:
blow-to = 🗡 <b>Harm to:</b>
target-untold = <i>The target, { $name }, will be told nothing.</i>
victim-drawn = 🎲 The lot ({ $face } of { $sides }) falls on: <b>{ $name }</b>
nameless-resident = a nameless resident
resistance-any = May be weakened or negated
resistance-weaken = May only be weakened
    .note = <i>It can't be negated.</i>
resistance-none = Neither
    .note = <i>This can't be resisted.</i>
resist-warning = 🔥 marks what would fill your stress track{ $promised ->
        [0] {""}
       *[other] {" "}(counting the { $promised } that you promised to allies)
    } and bring a new passion.{ $last ->
        [0] {""}
       *[other] {" "}It will be the last, and your character will retire.
    }
refusal-nobody-chosen = Pick who or what this applies to.
help-called-off = { $name } no longer needs your help.
