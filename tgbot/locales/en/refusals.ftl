## Why something cannot be done. Each names its cause.

refusal-outdated = That button is out of date: things have moved on.
refusal-gm-only = Only the game's GM can do that.
refusal-players-only = Only a player can do that, and you aren't playing here.
refusal-members-only = You aren't in this game.
refusal-not-yours = That button is someone else's.
refusal-not-allowed = The bot's host lets only certain people create games. Ask them to add your id: { $user }.
refusal-no-games = You aren't in a game yet. Tap “Join” in your game's group, or see /start.
refusal-no-such-game = There is no such game: it was deleted, or the link is wrong.
refusal-game-over = This game is over.
refusal-place-taken = “{ $title }” is already being played here. Start the new game in another group or topic, or end this one first. Its GM or an admin of the group can: /endgame@{ $bot }
refusal-too-many-games = One GM can run at most { $limit } games at a time. End one first: /endgame
refusal-table-full = The table is full: a game takes at most { $limit } players.
refusal-game-too-big = This game's sheets and world have used up their { $megabytes } MB. Something has to be removed first.
refusal-already-paused = The game is paused already. To go on: /resume
refusal-not-paused = The game isn't paused.

refusal-no-sheet = You don't have an accepted sheet yet.
refusal-already-playing = Your sheet has already been accepted.
refusal-not-started = The first turn hasn't begun.
refusal-phase-closed = This turn is closed for actions.
refusal-request-locked = The GM has sent you a ruling, so this turn's request can't be changed.
refusal-request-full = You have filed all your actions for this turn. You can change or withdraw one.
refusal-unsettled = Part of this turn is still unsettled. Send /turn to see what; your draft is safe.

refusal-not-text = I take text, photos, and .txt and .docx files, and cannot read this kind of message. Your draft is as it was.
refusal-words-expected = This one needs an answer in words.
refusal-number-expected = This one needs a whole number.
refusal-button-expected = I'm waiting for a button here. Your text is kept, just above.
refusal-nothing-written = Nothing is written yet.
refusal-out-of-range = { $value } won't do: it must be from { $low } to { $high }.
refusal-too-long = That's too long: { $length } characters, and the limit is { $limit }.
refusal-too-many-items = One list holds at most { $limit } items.
refusal-prose-too-long = That message didn't fit: one text holds up to { $limit } characters. All you wrote before it is kept.
refusal-too-many-photos = That message didn't fit: one text takes up to { $limit } photos and files. All you sent before it is kept.

refusal-deadline-range = A deadline can be from { $seconds } seconds to { $days } days away.
refusal-duration-unit = { $number } hours or days? Type <code>{ $number }h</code> or <code>{ $number }d</code>.
refusal-duration-unread = That doesn't read as a deadline. Say how long, or until when: <code>48h</code>, <code>2 days</code>, <code>tomorrow 8pm</code>, <code>26 Dec 21:00</code>.
refusal-ambiguous-name = Is “{ $name }” “{ $first }” or “{ $second }”? Please be more exact.
refusal-not-in-these-rules = This game's rules have no such command.
