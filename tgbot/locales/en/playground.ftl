## The playground's page

demo-title = playground
demo-group-name = The Crooked Anchor
demo-gm-name = Morgan
demo-player-name = Ada

demo-sample = Sample game
demo-empty-table = Empty table
demo-setting-up = Setting the table…
demo-replace = Start a new table? This game and its chats will be gone.
demo-replace-yes = Start over
demo-skip = Skip to the deadline
demo-show = Show me
demo-not-kept = The real bot with a stand-in for Telegram. Nothing is kept once you stop the playground.
demo-in-memory = No Redis was found, so it runs on fakeredis.
demo-needs-scripts = The playground needs JavaScript.

demo-chats = Chats
demo-role-group = Group
    .about = Group · everyone sees this
    .empty = The bot is in this group already. Send it a command from the menu below.
demo-role-gm = GM
    .about = GM · chat with the bot
    .empty = The GM's desk, sheets and actions will arrive here.
demo-role-player = Player
    .about = Player · chat with the bot
    .empty = This is where a player writes their sheet and actions, out of everyone's sight.
demo-players = Players
demo-add-player = Add a player
demo-name = Name
demo-add = Add
demo-cancel = Cancel
demo-ok = OK
demo-unread = New messages

demo-start = Start
demo-pinned = Pinned message
demo-edited = edited
demo-edit = Edit
demo-editing = Editing a message
demo-photo = Photo
demo-spoiler = Show the spoiler
demo-unfold = Fold or unfold the quote
demo-copied = Copied
demo-message = Message
demo-commands = Commands
demo-attach = Attach a photo or a file
demo-send = Send
demo-speaker = Write and tap as

demo-error-offline = The playground isn't answering. If you stopped it, start it again: this page will catch up.
demo-error-failed = That didn't work. The playground's terminal has the details.
demo-error-gone = That is no longer there. Try reloading the page.
demo-error-unreadable = The playground couldn't read that.
demo-error-too-long = That text is too long.
demo-error-empty = A message can't be empty.
demo-error-file-size = A file can't be empty or larger than 20 MB.

## What to try next

demo-hint-new-game = Pick a sample game above, or start your own: send /newgame in the group.
demo-hint-set-rules = The game has no rules yet. As the GM, pick a preset or send your own blank.
demo-hint-join = { $name } isn't in the game yet. Tap “{ btn-join }” in the group as { $name }.
demo-hint-sheet = Fill in the sheet as { $name }: answer the bot's questions, or paste it all at once.
demo-hint-accept = A new sheet has reached the GM. Accept it, change it or send it back.
demo-hint-first-turn = The table is ready. As the GM, send /turn and write the opening post.
demo-hint-act = It's { $name }'s move. File an action in the player's chat, or skip to the deadline.
demo-hint-hand-in = The action is filed. Tap “{ btn-hand-in }” as { $name }, or skip to the deadline.
demo-hint-close = Everyone has handed in. Send /close as the GM, or skip to the deadline.
demo-hint-admit = An action came in late. As the GM, decide whether to admit it.
demo-hint-rule = Now you are the GM. Rule on each action with one tap.
demo-hint-send-rulings = The rulings are only drafts so far. Send them from the GM's chat.
demo-hint-roll = { $name } has the GM's ruling. Make the roll, or skip to the deadline and the bot will.
demo-hint-write = It is time for the results. As the GM, write what comes of each action.
demo-hint-send-results = The results are written, and no player has seen them. Send them from the GM's chat.
demo-hint-reply = { $name } has the result, and a choice to make. Make it, or skip to the deadline.
demo-hint-answer = The bot is waiting for { $name }. Answer, or skip to the deadline to see the default.
demo-hint-settle = The GM has something left to finish. Send /start in the GM's chat to see what.
demo-hint-next-turn = That was a whole turn. As the GM, send /turn to open the next one.
demo-hint-resume = The game is paused and its timers are stopped. Send /resume as the GM.
demo-hint-resume-or-skip = The game is paused until a set time. Skip to it, or send /resume as the GM.
