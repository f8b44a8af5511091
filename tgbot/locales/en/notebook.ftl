## Writing a note

notebook = 📝 <b>Note</b> · { $topic }
notebook-text = What shall I note down? It can be several messages, with pictures. No player will see it.
    .label = Text
notebook-topic = What is this note about? Pick one, or type a name, even a new one, or a future turn: <code>turn 12</code>.
    .label = About whom, or for which turn
topic-game = The whole game
topic-turn = For turn { $turn }
topic-npc = 👤 { $name }
topic-character = { $playing ->
        [0] { $name } (out of play)
       *[other] { $name }
    }
note-private = 🔒 No player will see this. Another message adds to it.
note-unsaved = Your last note was never saved, so this continues it.
note-saved = 📝 Note saved · { $topic }
note-overtaken = This note was rewritten while you were editing it, so I kept both versions.
note-left = { $kept ->
        [0] Your notes are as they were.
       *[other] The note is not saved. Its draft is on the home screen.
    }
note-in-group = ⚠️ You sent this note to the group, so everyone may have read it already. Delete your message there, and send notes to me here.
refusal-note-wordless = This note is only pictures. Add a few words, so that it can be found.
refusal-note-turn-begun = The post for turn { $turn } is behind you. The next turn is { $next }.
refusal-note-gone = That note is gone.
refusal-too-many-notes = A game can have at most { $limit } notes. Strike out those you no longer need: /notes

## The list

notes-title = 📝 <b>Notes</b>
notes-struck = 📝 <b>Struck-out notes</b>: the last { $most } can be brought back.
notes-empty = Nothing here yet. You can note something down at any moment: <code>/note text</code>
notes-item = <b>{ $place }. { $topic }</b> · { $turn ->
        [0] written before the start
       *[other] written on turn { $turn }
    }
note-struck = Struck out:
note-restored = Back in your notes:
note-is-struck = <i>Struck out.</i>
btn-new-note = New note
btn-all-notes = All notes
btn-struck-notes = Struck out ({ $count })
btn-edit-note = ✏️ Edit
btn-strike-note = Strike out
btn-restore-note = ↩️ Bring it back

## On other screens

notes-more = <i>…and { $count } more in your notes</i>
btn-notes-on = 📝 Notes ({ $count })
btn-note-on = ➕ Note
btn-mentions = 🔎 { $name }
plans-title = 🔒 <b>Your notes for this turn; not part of the post</b>
plans-left-over = 🔒 Notes for earlier turns, not yet struck out: { $count }.
btn-plans = 📝 Notes for turns

## On record. These codes and their arguments are stored, so they never change.

record-note-on-npc = { topic-npc }
record-note-for-turn = <i>{ topic-turn }</i>
menu-note = GM: write a private note
menu-notes = GM: your notebook
