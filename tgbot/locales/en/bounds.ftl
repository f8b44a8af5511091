## Files

refusal-file-on-its-way = The file that you asked for earlier is still on its way. Once it has come, you can ask for another.
file-dropped = I couldn't reach you, so I didn't keep <code>{ $name }</code>. Ask for it again if you still need it.

## Newcomers

refusal-too-many-newcomers = This game already has { $limit } people without a sheet. Ask the GM to remove some in /players.
farewell-lapsed = A great many people want to join, and you haven't sent in a sheet, so your seat went to someone else. To go on with your draft, tap “Join” in the group again.
refusal-sheet-too-big = This sheet takes { $size } KB without its backstory, and the limit is { $limit } KB. Shorten its lists. Your draft is kept.
refusal-too-many-applications = The sheets that await the GM have used up their { $limit } KB. Your draft is kept: send it once the GM has accepted or turned down some.
btn-decline-sheet = Turn down
decline-warning = Turn down the sheet of { $name }? { $player } gets a copy, and may send in another unless you remove them.
sheet-declined = The GM has turned down your sheet. A copy of it follows. To make another: /start

## One person's share

refusal-too-many-moves = You have sent this game { $limit } questions, changes and the like in this turn, which is the limit. Your draft is kept for the next turn.
refusal-too-much-text = In one turn a player can send { $limit } characters, counting every version. Your draft is kept for the next turn.
refusal-too-many-drafts = I keep up to { $limit } drafts for you, or { $text } characters. Send or cancel one before you start another: /start
backlog = I am too far behind with your messages. “{ $start }” and whatever follows it were not taken. Please send them again once my replies have stopped coming.
    .tap = Please wait until my replies have stopped coming.
