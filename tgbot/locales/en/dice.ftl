## Rolls outside any action

rolls-by = <b>{ $name }</b> rolls <code>{ $formula }</code>
    .gm = <b>{ $name }</b> (GM) rolls <code>{ $formula }</code>
    .privately = 🔒 <b>{ $name }</b> rolls <code>{ $formula }</code> in private
    .you = 🔒 <code>{ $formula }</code>, seen by you and the GM
    .gm-alone = 🔒 <code>{ $formula }</code>, seen by no player
roll-how = Put the dice after the command: <code>/r 2d6+1 climbing the wall</code>.
roll-bystander = Only this game's players and GMs can roll here.
roll-anonymous = I can't tell who is rolling. Send it under your own name.
roll-elsewhere = 🎲 Rolled. The result is in the game's topic.
refusal-roll-word = Nothing was rolled: I don't understand “{ $name }”. If it is a comment, put <code>#</code> before it. A figure from your own sheet works only in our private chat, spelled as on the sheet.
refusal-roll-advantage = Advantage and disadvantage need a single die: <code>d20+5 adv</code>. If that word begins a comment, put <code>#</code> before it.
refusal-roll-too-big = One command rolls 1 to { $dice } dice, in up to { $throws } groups.
refusal-too-many-rolls = You have reached the limit of rolls in this chat for one turn: { $limit }.

record-open-dice = 🎲 { $formula }: { $working } = <b>{ $total }</b>
record-private-dice = 🔒 { $formula }: { $working } = <b>{ $total }</b>
passage-free-roll = { $named ->
        [0] The GM’s open rolls
       *[other] { $name }: rolls
    }
record-dice-target = { $met ->
        [0] ❌ Needed { $target }: a failure
       *[other] ✅ Needed { $target }: a success
    }
refusal-roll-times = Nothing was rolled: is that a repeat or a product? A repeat goes in front, <code>3x d20</code>, and a product takes a star, <code>d20 * 3</code>.
refusal-roll-comment = Nothing was rolled: is “{ $at }” a part of the roll? If so, put it with the dice, before any words. If it is a comment, put <code>#</code> before it.
refusal-roll-meant-hidden = Everyone would see a roll here, so I made none. For a secret one, send /roll to me in private.
