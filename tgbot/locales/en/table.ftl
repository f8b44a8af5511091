## The turn, in any game

heading = <b>{ $title }</b>{ $turn ->
        [0] {""}
       *[other] {" "}· turn { $turn }
    }
label-goal = <b>Goal:</b>
and-more = …and { $count } more
hours = { $hours ->
        [24] 1 day
        [48] 2 days
        [72] 3 days
       *[other] { $hours } hours
    }

phase-gathering = Players are gathering.
phase-action = 🟢 Open for actions.
phase-reaction = 🟡 The GM is working through the actions.
phase-ended = 🏁 The game is over.
status-deadline = ⏳ Deadline: { $time }
due-closed = ⏳ Filing is closed.
due-later = ⏳ The deadline is extended.
due-reopened = ↩️ Actions are being taken again.
due-earlier = ⏳ The deadline is earlier now.
due-superseded = ⏳ An earlier deadline stood here.
answer-due = ⏳ Your answer is due: { $time }
status-ready = Handed in: { $ready } of { $players }
status-paused = ⏸ Paused: all timers are stopped.
due-after-pause = after the pause
resumed = ▶️ The pause is over.
timers-failed = One of my timers failed, so I have paused the game. Nothing is lost. Try resuming; if it happens again, give the bot's owner this game code: <code>{ $game }</code>
endgame-warning = End the game? There is no way back, and the group will be free for a new one.
ended-revealed = 🔓 The GM has opened every secret: the chronicle now shows the others’ actions and results, and shows them yours.
endgame-reveal = In the chronicle, every player will be able to read the others’ actions, results and sheets, the secret rolls, and all that was hidden. Your notes, your asides to players, letters, secret ballots, notes for the GM and withdrawn actions stay closed. This cannot be undone.
endgame-unsent = ⚠️ Some results are still drafts, and the players will never get them.
endgame-digest = 📣 The table is open, so the group will get the last turn's digest.
game-ended = 🏁 The game is over. Thank you all for playing!
btn-home = Home screen
btn-endgame-short = 🏁 End
btn-leave-short = 🚪 Leave
btn-away = 🧳 Away
btn-export-short = 📖 Chronicle
btn-announce-short = 📣 To all
btn-deal-short = 🤝 Deal
btn-ask-short = 💬 Ask
btn-menu = ☰ Menu
btn-pause = ⏸ Pause
btn-resume = ▶️ Resume
btn-endgame = End the game

## Joining

standing-no-sheet = You have a seat. All that's left is your sheet.
standing-applied = Your sheet is with the GM. I'll write when they answer.
standing-returned = The GM has sent your sheet back for changes.
btn-sheet-no-sheet = Fill in the sheet
btn-sheet-applied = Change the sheet
btn-sheet-returned = Revise the sheet
sheet-accepted = 🎉 The GM has accepted your sheet: { $name } is in the game!
application = 📋 A new sheet from { $player }
btn-application = 📋 New sheet: { $name }
btn-amend = Edit
btn-return = Send back
return = Sending back: { $name }
    .done = Returning the sheet to its player.
return-text = What needs changing? Your answer goes straight to the player.
btn-sheet = Sheet
played-by = Player: { $player }

## A player's request

your-move =
    Your move, { $name }!
    ⏳ Deadline: { $time }
carried-over = Actions carried over unruled from the last turn: { $count }. You can change or withdraw them.
btn-make-move = Make your move
btn-post = Opening post
btn-act = ✍️ File an action
btn-act-more = ➕ Another action
btn-edit-action = ✏️ Action { $number }
btn-hand-in = Hand in the turn
btn-pass = Pass this turn
btn-withdraw = Withdraw the action
handed-in = { $actions ->
        [0] ✅ You are passing this turn. You can change your mind until the deadline.
       *[other] ✅ Turn handed in.
    }
withdrawn = The action is withdrawn. You can have its text back as a draft.
will-be-late = ⏰ The deadline has passed. The GM may admit this action; otherwise it carries over to the next turn.
admitted = The GM has admitted your action:

stage-late = <i>filed late, up to the GM</i>
stage-filed = <i>filed, awaiting a ruling</i>
stage-ruled = <i>ruled, awaiting the roll</i>
stage-rolled = <i>awaiting the result</i>
stage-answered = <i>result in, not settled yet</i>
stage-settled = <i>settled</i>

## The GM's desk

desk-welcome = The game is set up, and I'm posting the invitation in the group. Players' sheets will arrive here. For a pinned invitation and status, give me the right to pin messages in the group.
desk-players = Playing:
desk-not-ready = Not handed in:
desk-late = Filed late: { $count }
desk-filed = Awaiting a ruling: { $count }
desk-ruled = Awaiting the player: { $count }
desk-rolled = Awaiting a result: { $count }
desk-answered = Awaiting a reply to the result: { $count }
desk-settled = Actions settled: { $count }
desk-waiting-for = Waiting for:
desk-waiting-until = ⏳ Answers are due by { $time }
players-answered = The players have answered. Over to you.

turn = Turn { $number }: opening post
    .done = The turn is open. I'm publishing the post and calling the players.
turn-post = Write the opening post: what has happened in the world, and where the turn begins. Several messages and pictures are fine.
    .label = Text
turn-length = When is the deadline? Pick one, or type it: <code>36h</code>, <code>tomorrow 8pm</code>, <code>fri 21:00</code>. Time zone: { $zone }.
    .label = Deadline
turn-preview =
    ⏳ If you publish now, the deadline is { $time }
    📣 The whole group will see this.
turn-carried-over = Your post for turn { $number } never went out, so I have brought it here. Add to it, or erase it.
turn-will-settle = What is left of the last turn will be settled by default.
seal =
    🎲 This turn's dice are sealed.
    Any roll can be checked later.

    Fingerprint (SHA-256): <code>{ $fingerprint }</code>
seal-opened = Dice seed of turn { $turn }: <code>{ $seed }</code>
btn-turn = Next turn
btn-close = Close filing

loose-ends = This turn isn't finished. You can wait: the post is saved. If you publish it now:
loose-open-phase = Actions are still being taken, and that will be cut short.
loose-item = <b>{ $name }:</b>
loose-late = <i>filed late → carries over</i>
loose-filed = <i>no ruling sent → carries over</i>
loose-ruled = <i>the player hasn't answered → I follow their plan, and it gets no result</i>
loose-rolled = <i>no result → it goes without one, and whatever is attached takes effect</i>
loose-written = <i>result not sent → I send it, and any consequence is accepted</i>
loose-answered = <i>not settled → it stands, and any consequence is accepted</i>
btn-keep-waiting = Wait
btn-settle = End the turn and publish
btn-put-off = Leave it for later
turn-written = <b>Opening post:</b>
turn-early = This turn is still going. A draft of the post does not disturb it, and will wait on your home screen.
refusal-loose-changed = The turn or the post has changed since, so I published nothing. Have another look.

closed-deadline = ⌛ Time is up: the turn is closed for actions.
closed-all-ready = ✅ Everyone has handed in: the turn is closed for actions.
closed-gm = 🔔 The GM has called time: the turn is closed for actions.
closed-what-next = Rulings and results will arrive in private.

## The GM's batch

batch-size = { $actions ->
        [0] Nobody filed an action.
        [one] 1 action.
       *[other] { $actions } actions from { $players } { $players ->
            [one] player
           *[other] players
        }.
    }
batch-passed = Passing:
batch-silent = No word from:
card-title = <b>{ $place }. { $name }</b> · { $done } of { $count } done
filed-late = ⏰ { $name } has filed an action after the deadline:
ruling-voided = { $name } has changed their request, so your draft ruling is void.
btn-late = ⏰ Filed late: { $name }
btn-admit = Admit
btn-later = Later ›
btn-list = Whole list
btn-rule = Rule on actions ({ $count })
btn-rulings = Rulings to send ({ $count })
btn-send-rulings = Send the rulings ({ $count })
btn-write = Write results ({ $count })
btn-results = Results to send ({ $count })
btn-send-results = Send the results ({ $count })
review-rulings = { $count ->
        [0] There is nothing to rule on.
       *[other] Rulings. They are drafts until you send them, and each player gets only their own.
    }
review-results = { $count ->
        [0] There are no results to write.
       *[other] Results. They are drafts until you send them, and each player will see only their own. What everyone learns is marked 📣
    }
review-item = <b>{ $place }. { $name }:</b>
no-ruling-yet = <i>no ruling yet</i>
no-result-yet = <i>no result yet</i>
rulings-sent = Sending the rulings.
results-sent = Sending the results.

## Questions and reasons

label-note = <b>For the GM, out of character:</b>
label-question = <b>You asked:</b>
label-reasons = <b>Why:</b>
btn-other = Other…
btn-to-card = ‹ Back to the action
btn-reasons = Give reasons
btn-question = ↩️ Ask about it
reasons = Reasons: { $name }
    .done = The reasons will go out with the ruling.
reasons-text = Why this ruling? The player will see it with the ruling.
question = For clarification: { $name }
    .done = Returning the action to its player.
question-text = What needs clearing up? Your question goes straight to the player.
asked-about = ❓ <b>The GM has a question about:</b>
asked-default =
    This costs you nothing. If you stay silent, the action goes back to the GM as it is.
    ⏳ Deadline: { $time }
btn-clarify = Clarify
btn-wait-clarify = ❓ The GM's question: action { $number }
handed-back = { $silent ->
        [0] { $name } has clarified the action.
       *[other] { $name } hasn't answered, so the action is as it was.
    }
stage-returned = <i>returned for clarification</i>
desk-returned = Out for clarification: { $count }
loose-returned = <i>out for clarification → carries over</i>

## Being away

away = 🧳 You are away: nobody waits for you, and turns cost you nothing. If an answer is needed, I give it at once, by your standing orders or by default.
btn-return-to-play = I'm back
desk-away = Away:

## Settings

btn-world = World
btn-settings = ⚙️ Settings
settings = The game’s settings.
settings-goal = Goals
    .about = <b>The Goals’ ratings</b>
settings-executor = Executors
    .about = <b>The Executors’ ratings</b>
settings-segments = Segments
    .about = <b>A clock’s segments for a success</b>
settings-target = Success
    .about = <b>The die that a success needs</b>
settings-threshold = Risk
    .about = <b>Thresholds of risk</b>
settings-numbers = 🎲 Rules
    .about = <b>The numbers of the rules.</b> Rulings that were sent stay as they are.
settings-table = 👥 Table
    .about = <b>The table:</b> who sees what, and in which language.
settings-time = 🕘 Time
    .about = <b>Time:</b> the zone, the deadlines and the quiet hours.
set = ⚙️ { $setting }
    .done = Saved.
set-figure = Type a number from { $low } to { $high }.
    .switch = Switch it on?
    .choice = Which will it be?
usual-value = The default: { $value }
setting-close_when_ready = Close when all have handed in
    .about = Stop taking actions as soon as everyone has handed in, without waiting for the deadline.
setting-window_minutes = Minutes to answer
    .about = How long to wait for a player's roll or reply. 0 means a quarter of the time for actions, from 10 minutes to 12 hours.
    .zero = automatic
lapsed = The GM's question went unanswered and there is nothing left to pay for the action, so it is withdrawn. Here is its text:
cut-short = The character has left the game, and this action is dropped:

## Rolls, results and changes, in any rule set

aimed-at = 🗡 <b>Against:</b> { $name }
gone = no longer in play
card-ruled = Your ruling: { $ruling }
card-just-ruled = <i>✓ The last card, { $name }: { $ruling }</i>
verdict-no-roll = <b>No roll is needed.</b>
btn-no-roll = No roll needed
result = Result: { $card }
result-for = 📜 <b>Result:</b>
result-to-come = The GM's result comes next.
roll-proof = 🔐 To check it: roll <code>{ $id }</code>, salt <code>{ $salt }</code>
btn-to-result = ‹ Back to the result
btn-change = ± Changes
btn-detach = Drop the changes
change-line = ▸ { $what }
change-skipped = This change couldn't be made:
secrecy = { $hidden ->
        [0] In the open
       *[other] 🙈 Hidden
    }
when-text = The result
    .note = It takes effect when the action is settled.
when-now = It takes effect at once. Players are told of whatever isn't hidden from them.
refusal-no-goal = The action has no goal.
filed = Your action is with the GM.{ $open ->
        [0] {""}
       *[other] {" "}You can change it until the deadline.
    }
unsent-draft = 📝 You have an unsent draft, which the GM can't see.
label-gm-asks = ❓ <b>The GM asks:</b>
result-unfinished = I haven't sent anything: this result has text that isn't saved. Tap “Done”, or send /cancel.
loose-unfinished = ⚠️ You have begun results without tapping “Done”. They won't be sent.
sheet-unnamed = No character has that name. To change a sheet, open it and tap “Changes”.
