menu-history = Past turns
menu-export = Download the chronicle
btn-history = 📜 Past turns
btn-export = 📖 Download the chronicle
btn-history-earlier = ◀ Turn { $turn }
btn-history-later = Turn { $turn } ▶

history-title = 📜 From the chronicle
history-post = <b>Opening post</b>
history-entry = ▪️ <b>{ $title }</b>
history-result = <b>Result:</b>
export-sent = 📖 The chronicle (<code>chronicle.html</code>) opens in any browser. <code>game.json</code> holds the rolls; check them with <code>turnkeeper verify game.json</code>.

chronicle-empty = The chronicle is still empty: it begins with the first turn.
chronicle-title = Chronicle
chronicle-for-player = The game as { $name } knows it. This copy holds your secrets.
chronicle-for-gm = The GM’s copy: it holds every player’s secrets.
chronicle-revealed = The game is over, and the GM has revealed everyone’s actions.
chronicle-turns = Turns
chronicle-turn = Turn { $turn }
chronicle-top = Back to the top
chronicle-photos = 🖼 Photos in the chat: { $count }
chronicle-public-result = <b>For everyone:</b>
chronicle-threat =
    .open = <b>The consequence that threatened:</b>
    .accept = <b>Consequence:</b>
    .weaken = <b>A consequence that was weakened:</b>
    .negate = <b>A consequence that was negated:</b>
chronicle-blow = <b>Harm to others:</b>
chronicle-befell = What happened to you
chronicle-defence = Your defence against { $name }
chronicle-open-d100 = 🎲 { $die } → <b>{ $total }</b> / { $target }
chronicle-open-total = 🎲 <b>{ $total }</b> / { $against }
chronicle-gm-rolls = The GM’s rolls
chronicle-luck = 🍀 Luck roll: <b>{ $total }</b> out of 100
chronicle-draw = 🎲 Lot drawn: <b>{ $face }</b> out of { $sides }
chronicle-proof = Checking the dice
chronicle-fingerprint = Fingerprint: <code>{ $fingerprint }</code>
chronicle-seed = Seed: <code>{ $seed }</code>
chronicle-seed-secret = The seed comes out when the turn is over.
chronicle-throw = Roll <code>{ $id }</code>, salt <code>{ $salt }</code>, d{ $sides }: <b>{ $faces }</b>
chronicle-weakened = <b>What came of it:</b>
chronicle-announcement = Announcement
chronicle-free-rolls = Free rolls
chronicle-corrections = Corrections
chronicle-rewound = ↩️ The GM undid a step that concerned you.
chronicle-sheets = { $count ->
        [1] The sheet today
       *[other] The sheets today
    }
chronicle-question = { $name }: a question to the GM
chronicle-note = { $name }: a note from the GM
chronicle-event = The common event
chronicle-struck = <b>It struck:</b>
chronicle-parting =
    .died = 🕯 This turn was their last: they died.
    .retired = 🌅 This turn was their last: they retired.
    .fell = 🕯 This turn was its last: the colony fell.
