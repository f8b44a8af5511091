menu-export = Download the chronicle
btn-export = 📖 Download the chronicle
export-sent = 📖 The chronicle (<code>chronicle.html</code>) opens in any browser. <code>game.json</code> holds the rolls; check them with <code>turnkeeper verify game.json</code>.
chronicle-title = Chronicle
chronicle-for-player = The game as { $name } knows it. This copy holds your secrets.
chronicle-for-gm = The GM’s copy: it holds every player’s secrets.
chronicle-revealed = The game is over, and the GM has revealed everyone’s actions.
chronicle-turns = Turns
chronicle-top = Back to the top
chronicle-photos = 🖼 Photos in the chat: { $count }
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
