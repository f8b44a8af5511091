## Outside any one game

language-name = English
which-language = Which language shall we use?
language-set = English it is.
time-pattern = EEE, d MMMM, HH:mm

welcome =
    Hello! I help run play-by-post games: I collect actions, watch the deadlines, roll the dice and keep the sheets.

    <b>Here to play?</b> Tap “Join” in your game's group.
    <b>Here to run a game?</b> Add me to a group and send <code>/newgame@{ $bot }</code> there.
newgame-in-private = A game lives in a group or a forum topic. Add me to one and send <code>/newgame@{ $bot }</code> there.
group-help =
    There is no game here yet. To start one, the GM sends <code>/newgame@{ $bot }</code>
    You can name it right away: <code>/newgame@{ $bot } island Title</code>. For Fate write <code>fate</code>, and for your own rules <code>own</code>.
go-private = That one is for our private chat.
btn-add-to-group = Add to a group
btn-open-bot = Open the private chat

help = /start — the home screen, which has it all
    /games · /language · /cancel
help-player =
    <b>For players</b>
    /act — file an action
    /sheet · /world · /rules — look things up
    /status · /recap — now, and so far
    /history · /find · /export — the chronicle
    /ask — ask the GM
    /letter · /deal · /buy — write, trade, buy
    /roll or /r — roll dice
    /orders — what to do for you
    /away · /leave — step away, or leave
help-gm =
    <b>For the GM</b>
    /turn · /batch — next turn, turn as a file
    /close · /extend — end or extend filing
    /undo · /table — undo, a spreadsheet
    /overview · /sheet · /world — the table
    /history · /find · /export — the chronicle
    /note · /notes — your notebook
    /announce · /vote · /roll — for the table
    /players · /settings — people, settings
    /pause · /resume · /endgame — stop, end
    /newgame — another game, in a group

menu-start = Home screen
menu-act = File an action
menu-sheet = Sheet
menu-status = Where the game stands
menu-turn = GM: open the next turn
menu-batch = GM: the whole turn as one file
menu-close = GM: stop taking actions
menu-games = My games
menu-language = Language · Язык
menu-cancel = Leave the dialog
menu-help = Help
menu-newgame = Start a game

your-games = Your games. Commands apply to the one you open.
which-game = In which game?
game-as-gm = 🎩 { $title }
game-as-player = 🎲 { $title }
game-as-past = 🏁 { $title }

which-rules = A new game, “{ $title }”. Which rules?
who-is-gm = An anonymous admin sent the command, so whoever taps the button becomes the GM.
game-created =
    Players wanted! The rules: { $rules }.
    Tap “Join” and fill in your sheet in a private chat with me.
btn-join = Join
btn-gm-desk = GM's desk

unknown-command = I don't know that command. Here is the list: /help
no-text = no text
set-aside = I couldn't handle your message “{ $start }”. It is saved in full for the bot's owner, but it hasn't reached the game. Please try sending it again.
    .tap = That button didn't work. Try the home screen: /start
flood = I take at most { $limit } messages a minute. “{ $start }” and whatever follows it within this minute were not taken. Please send them again shortly.
    .tap = Too fast. Please wait a minute.
menu-world = The game's world
menu-rules = The rules in brief
menu-away = Step away, or come back
menu-settings = GM: settings
menu-map = The map (in Return from the Stars)
menu-extend = GM: give more time
menu-ask = Ask the GM
menu-players = GM: the players
menu-roll = Roll some dice
under-way = ⏳ I'm working on it. It will take a little longer.
