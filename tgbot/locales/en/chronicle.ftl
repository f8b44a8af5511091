menu-export = Download the chronicle
btn-export = 📖 Download the chronicle
export-sent = 📖 The chronicle (<code>chronicle.html</code>) opens in any browser. <code>game.json</code> holds the rolls; check them with <code>turnkeeper verify game.json</code>.
chronicle-title = Chronicle
chronicle-for-player = The game as { $name } knows it. This copy holds your secrets.
chronicle-for-gm = The GM’s copy: it holds every player’s secrets.
chronicle-revealed = The game is over, and the GM has revealed everyone’s actions.
chronicle-turns = Turns
chronicle-top = Back to the top
chronicle-photos = 🖼 Photos and files in the chat: { $count }
chronicle-proof = Checking the dice
chronicle-fingerprint = Fingerprint: <code>{ $fingerprint }</code>
chronicle-seed = Seed: <code>{ $seed }</code>
chronicle-seed-secret = The seed comes out when the turn is over.
chronicle-throw = Roll <code>{ $id }</code>, salt <code>{ $salt }</code>, d{ $sides }: <b>{ $faces }</b>
chronicle-sheets = { $count ->
        [1] The sheet today
       *[other] The sheets today
    }
chronicle-empty = There is nothing in the chronicle yet.
chronicle-turn = { $turn ->
        [0] Before the first turn
       *[other] Turn { $turn }
    }
chronicle-world = The world today
chronicle-contents =
    .world = World
    .sheets = Sheets
chronicle-index = Index
    .key = The numbers are turns. Those in bold concern the character; the rest only mention them.
    .characters = Characters
    .npcs = NPCs
chronicle-formerly = formerly { $names }
chronicle-volume = Volume { $number }
    .turns = Volume { $number }: turns { $first }–{ $last }
export-volumes = It comes in { $count } volumes. For the links between them to work, save them in one folder under these names.
export-volumes-left = That is not the whole chronicle yet. Volumes left: { $count }.
btn-next-volumes = Next volumes

bbcode-sent = 📋 BBCode for a forum. It holds only what the whole group may see.
bbcode-in-file = The turn is long, so it comes as a file.
bbcode-photos = Its photos and files ({ $count }) have to be attached by hand.
bbcode-nothing = This turn has nothing that the whole group may see.

spreadsheet-sent = 📊 The sheets, the world and every change to them. It opens in Excel, LibreOffice and Google Sheets, and holds every player’s secrets.
ledger-tab =
    .characters = Characters
    .sheets = Sheets by line
    .world = World
    .changes = Changes
ledger-column =
    .turn = Turn
    .character = Character
    .player = Player
    .what = What
    .name = Name
    .value = Value
    .about = Concerns
    .change = Change
    .from = From
    .to = To
    .cause = Cause
    .hidden = Hidden
ledger-change =
    .gained = gained
    .lost = lost
    .moved = changed
    .renamed = renamed
    .shown = no longer a secret
    .concealed = now a secret
ledger-yes = yes
ledger-cut = … [too long for a cell; the chronicle has all of it]
