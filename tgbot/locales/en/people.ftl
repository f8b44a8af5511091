## People

btn-players = Players
players = { $count ->
        [0] Nobody is at the table yet. The invitation in the group works throughout the game.
       *[other] At the table:
    }
seat-line = <b>{ $name }</b> ({ $player }): { $state }{ $unreachable ->
        [0] {""}
       *[other] , 📵 my messages aren't getting through
    }
    .npc = <b>{ $name }</b> — { $state }
seat-state =
    .left = 🚪 has left
    .removed = 🚫 removed
    .away = 🧳 away
    .no-sheet = no sheet
    .ready = ✅ handed in
    .unready = not handed in
    .playing = playing
    .npc = 🤖 run by the GM
group-unreachable = 📵 I can't post in the group. Its posts are waiting until I'm let in.
btn-co-gm = Add a co-GM
btn-hand-over = Hand the game over
btn-dismiss-gm = Dismiss the co-GM: { $name }
btn-replace = Replace the player
btn-remove-player = Remove
btn-letter = ✉️ Write
invitation-gm = Whoever opens this link becomes a co-GM, and sees all the game's secrets.
invitation-handover = Whoever opens this link becomes the GM in your place.
invitation-seat = Whoever opens this link takes over { $name }, with the sheet and its history.
invitation-link =
    It works once. Send it privately:
    { $url }
gm-joined = 🎩 { $name } is now a GM of this game.
seat-left = 🚪 { $player } has left the game.{ $sheet ->
        [0] {""}
       *[other] {" "}The sheet of { $name } is kept.
    }
seat-removed = 🚪 { $player } is out of the game.{ $sheet ->
        [0] {""}
       *[other] {" "}The sheet of { $name } can go to someone else.
    }
seat-replaced = { $name } is now played by { $player }.
seat-rejoined = 👋 { $player } is back in the game{ $sheet ->
        [0] {"."}
       *[other] , as { $name }.
    }
seat-actions-stay = Their actions without a ruling: { $count }. You can rule on each, leave it for a replacement, or drop it from its card.
seat-vacant = { $removed ->
        [0] 🚪 The player has left.
       *[other] 🚫 The player was removed.
    }
btn-drop-action = Drop
drop-action-warning = Drop this action of { $name }? Its text will be a draft for whoever plays the sheet next.
action-dropped = The action is dropped.
refusal-player-is-back = { $name } has a player again, and only they can withdraw the action.
asked-while-away = You are away, so the GM is not waiting for an answer.
handed-back-absent = Nobody is here to answer for { $name }, so the action is as it was.
farewell-left = You have left the game. Your sheet is kept: to come back, tap “Join” in the group.
farewell-removed = The GM has removed you from the game.
farewell-replaced = The GM has given your seat to another player.
farewell-handed-over = You are no longer a GM of this game.
remove-warning = Remove { $name }? They could come back only by a replacement link from you.
leave-warning = Leave the game? Your sheet is kept, and you can come back. For a short break, /away is better.
btn-endgame-reveal = End it and reveal everything
btn-endgame-reveal-sure = Yes, show the players everything
refusal-invitation-used = That link has been used or withdrawn. Ask the GM for a new one.
refusal-already-at-table = You are in this game already, and that link is for someone new.
refusal-first-gm-only = Only the first GM can dismiss another.
refusal-removed = The GM has removed you from this game. Only a link from them lets you back in.

## Standing orders

btn-orders = Standing orders
orders-offered = To keep the game from waiting for you, have a look at “Standing orders”.
standing-orders = Standing orders: what I do for you at once, without asking.
standing-order = A standing order
    .done = Saved.
standing-order-figure = { $about }

## Words outside an action

btn-ask = 💬 Ask the GM
btn-answer = Reply
btn-announce = 📣 Announce
btn-dice = 🎲 Roll
btn-public-result = 📣 A text for everyone
ask = A question for the GM
    .done = Your question is with the GM.
ask-text = What would you like to ask? It isn't an action, and costs none.
    .label = Text
asked-by = 💬 <b>{ $name }:</b>
letter = In private: { $name }
    .done = Sending it.
letter-text = What would you like to say?
    .label = Text
from-the-gm = 📜 <b>From the GM</b>
announce = An announcement
    .done = Publishing it.
announce-text = What would you like to tell the group?
    .label = Text
public-result = A text for everyone
    .done = It goes to the group with the result.
public-result-text = What does everyone learn of it?
    .label = Text
dice = A roll
dice-dice = Which dice? Pick, or type them: <code>1d20</code>, <code>3d6+2</code>, <code>4d6kh3</code>, <code>4dF</code>. A comment may follow.
rolled-freely = 🎲 { $terms } = <b>{ $total }</b>
refusal-dice-unread = I couldn't read those dice. For example: <code>d100</code>, <code>2d4-5</code>, <code>d4-d4</code>.

## Secret and open tables

seen-by-group = 📣 The whole group will see this.
seen-published = 📣 The whole group will see the description at once.
seen-in-digest = 📣 The table is open: after the turn, the group will see the goal, description, roll and result.
bound-for-digest = 📣 After the turn, the whole group will read the goal, description, roll and result.
published-by = <b>{ $name }</b>
digest = 📜 <b>Turn { $turn } in full</b>
btn-table-kind = { $open ->
        [0] 🔒 A secret table
       *[other] 📣 An open table
    }
setting-open_table = Open table
    .about = At an open table, the group gets each turn's actions, rolls and results afterwards, apart from secret and hostile ones. It doesn't apply to actions already filed.
    .told = { $value ->
        [0] 🔒 The table is now secret: the group will get no more digests.
       *[other] 📣 The table is now open: after each turn the group will see goals, descriptions, rolls and results, apart from secret and hostile actions. What you filed at the secret table stays secret.
    }
setting-changed = ⚙️ The GM has changed the setting “{ $setting }”. It is now: { $value }
setting-first_turn = The first turn's number
    .about = For a game that is moving in from a forum. It applies until the first turn is opened.

## Correcting the words on a sheet

btn-rewrite = ✏️ Names and texts
rewrite = Correcting a sheet: { $name }
    .done = The sheet is corrected.
rewrite-field = What needs correcting?
    .label = Field
rewrite-line = What should it be?
    .label = Text
rewrite-wish = What should it be?
    .label = Text
rewrite-text = Send the whole new text.
    .label = Text
rewrite-new = <b>{ $field }:</b>
rewrite-seen = The player will be told.
words =
    .name = Name
    .captain = Captain
    .ambition = Ambition
    .backstory = Backstory
sheet-rewritten = ✏️ The GM has corrected your sheet.
refusal-namesake = The name “{ $name }” is already taken in this game. Please choose another.
application-namesake = ⚠️ The name “{ $name }” is already taken. Edit it, or send the sheet back.
refusal-asker-gone = Whoever asked this no longer plays “{ $name }”, and their answer will not go to the new player. To write to the new one, use /players.
