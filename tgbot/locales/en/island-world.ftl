## Island: clocks

clock-line = ⏱ <b>{ $name }</b> { $gauge } { $filled }/{ $size }
clock-members = <i>Shared by:</i>
clock-public = <i>Public</i>
clock-hidden = 🙈 <i>Yours alone</i>
clock-full = ⏱ The clock “{ $name }” is full. Is its goal reached?
clock-closed = { $achieved ->
        [0] The clock “{ $name }” has been taken down.
       *[other] 🏆 “{ $name }”: the goal is reached!
    }
clock-drop-warning = Take down the clock “{ $name }”? Whoever can see it will be told.
btn-achieved = 🏆 Goal reached: { $name }
btn-new-clock = ⏱ New clock
btn-drop-clock = Take down
set-clock = Clock
    .done = The clock is saved.
set-clock-name = What is it called?
set-clock-size = How many segments? From 2 to 12.
set-clock-audience = Who can see it?
set-clock-seats = Who exactly? They can work on it with their own actions.
audience-hidden = 🙈 Only me
audience-chosen = Some of the players
audience-public = Everyone
btn-invite = 🤝 Invite to: { $name }
btn-join-project = Join in
btn-wait-project = 🤝 You are invited to a project
invite-whom = Whom will you invite to “{ $name }”? They will see the clock and everyone who shares it.
invitation-sent = Inviting { $name }.
invitation = 🤝 You are invited to a shared project. Work on it takes your own actions. Silence means no.
invitation-answered = { $joined ->
        [0] { $name } isn't joining “{ $clock }”.
       *[other] 🤝 { $name } has joined “{ $clock }”.
    }
refusal-clock-size = A clock has from { $low } to { $high } segments, not { $size }.
refusal-clock-gone = That clock is gone.
refusal-already-invited = { $name } is already in, or has yet to answer an invitation.

## The world and the common event

world-empty = The world has no clocks or statuses yet.
world-colony = 🏝 <b>The colony:</b>
world-npc = 👤 <b>{ $name }</b>
world-more-npcs = 👤 <b>The other residents ({ $count }):</b>
world-event = 🌪 <b>Running events:</b>
briefing = 🔒 <b>For you; not part of the post</b>
luck = 🍀 Luck roll: { $die } { $modifier } = <b>{ $total }</b>
btn-luck = 🍀 Luck roll
luck-roll = Luck roll
    .done = The die is cast. Only you can see it.
luck-roll-figure = What modifier goes on the d100?

## Changes

change = Changes
    .done = Saved.
change-kind =
    What changes? Pick one, or type it as lines:
    <code>+status: wounded</code>
    <code>Name: -asset: boat</code>
    <code>All: stress +10</code>
    <code>+colony: famine (hidden)</code>
    .label = What
change-seats = For whom?
    .label = For whom
change-seat = On whose sheet?
    .label = Whose sheet
change-item = Which one?
    .label = Which one
change-to = Who gets it? Neither of the two is told who the other is.
    .label = To whom
change-npc = What is the resident's name?
    .label = Resident
change-name = What is it called?
    .asset = What is the asset called? Its value can go in brackets: <code>a musket (30)</code>
    .passion = Which passion is added? If it's there already, I'll take it off.
    .label = Name
change-hidden = Do the players know of it?
    .label = Secrecy
change-figure = By how much?
    .stress = How much stress is added? A minus takes some off.
    .legacy = How many legacy points are added? A minus takes some away.
    .value = What is its value now? From 1 to 100.
    .modifier = What does it add to a roll? The player applies a plus; you apply a minus when you rule.
    .fill = How many segments are filled? A minus empties some.
    .label = Amount
change-when = What does it go with?
    .label = When
kind-stress = Stress
kind-legacy = Legacy points
kind-asset = New asset
kind-status = New status
kind-lose = Take off a sheet
kind-transfer = Transfer
kind-value = Value
kind-modifier = Modifier
kind-against = For or against
kind-hidden = Hide or reveal
kind-colony = Colony status
kind-npc = Resident's status
kind-event = Running event
kind-drop = Take out of the world
kind-show = The world's secrets
kind-fill = Clock segments
when-consequence = The consequence
    .note = It takes effect if the consequence is accepted.
when-weakened = The weakened consequence
    .note = It takes effect if the consequence is weakened.
when-event = It takes effect as the next turn opens.
change-line-of = ▸ { $name }: { $what }
sheet-changed = 📝 Your sheet has changed:
remark-stress = stress { $amount }
remark-legacy = legacy points { $amount }
remark-gain-asset = { $hidden ->
        [0] new asset “{ $name }”
       *[other] 🙈 hidden asset “{ $name }”
    }
remark-gain-status = { $hidden ->
        [0] new status “{ $name }”
       *[other] 🙈 hidden status “{ $name }”
    }
remark-lose = “{ $name }” is gone
remark-transfer = “{ $name }” → { $to }
remark-value = “{ $name }” is now worth { $to }
remark-modifier = “{ $name }” now gives { $to } to a roll
remark-against = { $to ->
        [0] “{ $name }” now works for its holder
       *[other] “{ $name }” now works against its holder
    }
remark-hidden = { $to ->
        [0] reveal “{ $name }”
       *[other] 🙈 hide “{ $name }”
    }
remark-fill = clock “{ $name }” { $amount }
remark-add-colony = { $hidden ->
        [0] colony status “{ $name }”
       *[other] 🙈 hidden colony status “{ $name }”
    }
remark-add-npc = { $hidden ->
        [0] resident's status “{ $name }”
       *[other] 🙈 hidden resident's status “{ $name }”
    }
remark-add-event = { $hidden ->
        [0] running event “{ $name }”
       *[other] 🙈 hidden running event “{ $name }”
    }
refusal-not-on-sheet = “{ $name }” isn't on the sheet of { $holder }.
refusal-not-in-world = There is no “{ $name }” in the game's world.
kind-passion = Passion
remark-passion = the passion “{ $name }”, on or off
