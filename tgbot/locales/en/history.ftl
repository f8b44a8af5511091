menu-history = Past turns, or a character’s past
menu-find = Search the chronicle
btn-history = 📜 History
btn-find = 🔎 Find
btn-past = 📜 Past
btn-history-earlier = { $turn ->
        [0] ◀ Before the start
       *[other] ◀ Turn { $turn }
    }
btn-history-later = Turn { $turn } ▶
btn-turn-tools = More…
turn-tools = What shall be done with this turn, or with the whole chronicle?
btn-corrections = ✏️ Correct a text
btn-bbcode = 📋 This turn for a forum
btn-spreadsheet = 📊 Sheets as a spreadsheet
btn-notes = 📝 Notes
btn-delete-game = 🗑 Delete the game
history-title = { $turn ->
        [0] 📜 From the chronicle: before the first turn
       *[other] 📜 From the chronicle
    }
history-entry = ▪️ <b>{ $title }</b>
btn-history-whole = 📖 Read it all
history-item = { $place }. <b>{ $title }</b>
    .with-text = { $place }. <b>{ $title }:</b>
history-no-turn = This game has had no turn { $turn }.

past-title = 📜 The past of <b>{ $name }</b>
past-empty = You know nothing of this character yet.
past-turn = { $turn ->
        [0] <b>Before the first turn</b>
       *[other] <b>Turn { $turn }</b>
    }
past-change = { $change } <i>({ $cause })</i>
past-nobody = No player’s character is called “{ $name }”, so here are the mentions.
btn-past-turn = { $turn ->
        [0] Start
       *[other] Turn { $turn }
    }
btn-past-earlier = Earlier ▶
btn-past-latest = ⏮ Latest

find-prompt = 🔎 What shall I look for? Send a word or a few. Case and endings do not matter.
find-query = 🔎 Looking for <b>{ $query }</b>
find-nothing = Nothing found. I look for records that hold all of the words, and only in what you may know.
find-again = Try another word, or close the search with /cancel.
find-cancelled = The search is closed.
find-hit = <b>{ $place }.</b> { $turn ->
        [0] Before the start
       *[other] Turn { $turn }
    } · <b>{ $title }</b>
btn-find-newer = ◀ Newer
btn-find-older = Older ▶

# A passage is titled by the kind of its first record.
passage-post = Opening post
passage-announcement = Announcement
passage-question = { $name }: a question to the GM
passage-letter = { $name }: a note from the GM
passage-action = { $name }
passage-publication = { $name }
passage-ruling = { $name }
passage-roll = { $name }
passage-result = { $named ->
        [0] Unsigned
       *[other] { $name }
    }
passage-story = { $name }
passage-help = { $name }: helping
passage-defence = { $name }: defence
passage-harm = { $name }: what happened
passage-news = { $named ->
        [0] News
       *[other] { $name }
    }
passage-change = { $named ->
        [0] The world: changes
       *[other] { $name }: changes
    }
passage-gm-roll = The GM’s rolls
passage-note = { $named ->
        [0] The GM’s note
       *[other] { $name }: the GM’s note
    }
passage-undo = An undo
