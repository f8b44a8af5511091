## Taking a step back

menu-undo = GM: undo the last step
btn-undo = ↩️ Undo
btn-undo-sure = Undo
refusal-nothing-to-undo = There is nothing to undo. You can take back up to ten of your steps, and only within the turn.
undo-warning =
    ↩️ Undo this step: <b>{ $step }</b>?
    🕒 { $time }
undo-play = This step is taken back, with whatever depended on it. Requests, hand-ins and the players' other choices stay, as do the results you wrote. Rulings drafted since and default answers given since are lost. Any text that this drops is handed back to its writer. Whatever was sent stays known.
undo-timers = Only the timers get shorter. Whatever the players have done stands.
undo-unfiled = 📝 Actions that need this step become drafts, to be sent and handed in anew:
undo-unanswered = ↩️ Answers that depended on this step are lost:
undo-all-answers = Answers that players have given since this step are lost too.
undo-closes = ⏳ The Action phase will close, since everyone else has handed in.
btn-discard-shelved = Discard
shelved-discarded = The draft is put away.
undo-reopens = ⏳ The Action phase will reopen. Deadline: { $time }
undo-dice-island = 🎲 Dice already rolled stay the same, as does the stress spent on them.
undo-dice-fate = 🎲 Dice and rerolls stay the same, and invokes that are undone are refunded.
undo-told = 📨 These players will be told:
undo-untold = 🔒 No player will notice.
refusal-undo-changed = Something has happened in the game meanwhile. Please check again.
undone = ↩️ Undone: { $step }.
rewound = ↩️ The GM has undone their last step. Check your sheet and your request: what they say now is what counts.
    .unanswered = { rewound } An answer or a purchase of yours depended on that step, and is taken back too.
rewound-results = ↩️ The GM has taken back the latest results.
shelved = 📝 <b>A draft again, to be sent anew:</b>

## Kinds of step

step-rulings = sending rulings
step-results = sending results
step-close = closing the Action phase
step-extension = extending the deadline
step-admission = admitting a late action
step-question = returning an action
step-acceptance = accepting a sheet
step-sheet-return = returning a sheet
step-sheet-decline = turning a sheet down
step-change = changing a sheet or the world
step-passion = deciding on a passion
step-ambition = fulfilling an ambition
step-price = pricing an ambition
step-clock = changing a clock
step-weakened = sending a weakened consequence
step-blow = adding harm to others to a result
step-event = preparing the common event
step-ending = a character's death or retirement
step-map = changing the map
step-span = ending the Reaction phase
step-fate = deciding a colony's fate
step-strike = an entity's attack
step-petition = answering an invoke
step-invoke = changing a roll's invokes
die-seen = 🎲 <i>The player has seen the dice, and they will not change.</i>
loose-die-seen = 🎲 The player has seen the dice, and a new turn gives new ones. Better to rule it now.
