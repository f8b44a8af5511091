## Writing a note

notebook = 📝 <b>Заметка</b> · { $topic }
notebook-text = Что записать? Можно несколькими сообщениями и с картинками. Игроки этого не увидят.
    .label = Текст
notebook-topic = О чём эта заметка? Выберите или напишите имя, можно новое, либо номер будущего хода: <code>ход 12</code>.
    .label = О ком или к какому ходу
topic-game = Вся игра
topic-turn = К ходу { $turn }
topic-npc = 👤 { $name }
topic-character = { $playing ->
        [0] { $name } (вне игры)
       *[other] { $name }
    }
note-private = 🔒 Игроки этого не увидят. Можно дописать следующим сообщением.
note-unsaved = Прошлая заметка не была сохранена, поэтому продолжаем её.
note-saved = 📝 Заметка сохранена · { $topic }
note-overtaken = Пока вы правили, эту заметку переписали, поэтому я сохранил оба варианта.
note-left = { $kept ->
        [0] Заметки остались как были.
       *[other] Заметка не сохранена. Её черновик ждёт на главном экране.
    }
note-in-group = ⚠️ Вы отправили заметку в группу, и её уже могли прочесть все. Удалите там своё сообщение, а заметки пишите мне сюда.
refusal-note-wordless = В заметке только фото. Допишите хоть пару слов, чтобы её можно было найти.
refusal-note-turn-begun = Вводную к ходу { $turn } писать уже не придётся. Ближайший будущий ход — { $next }.
refusal-note-gone = Этой заметки больше нет.
refusal-too-many-notes = В одной игре может быть не больше { $limit } заметок. Вычеркните ненужные: /notes

## The list

notes-title = 📝 <b>Заметки</b>
notes-struck = 📝 <b>Вычеркнутые заметки</b>: вернуть можно { $most } последних.
notes-empty = Здесь пока пусто. Записать что-нибудь можно в любой момент: <code>/note текст</code>
notes-item = <b>{ $place }. { $topic }</b> · { $turn ->
        [0] записано до начала
       *[other] записано в ходе { $turn }
    }
note-struck = Вычеркнуто:
note-restored = Снова в заметках:
note-is-struck = <i>Вычеркнута.</i>
btn-new-note = Новая заметка
btn-all-notes = Все заметки
btn-struck-notes = Вычеркнутые ({ $count })
btn-edit-note = ✏️ Изменить
btn-strike-note = Вычеркнуть
btn-restore-note = ↩️ Вернуть заметку

## On other screens

notes-more = <i>…и ещё заметок: { $count }</i>
btn-notes-on = 📝 Заметки ({ $count })
btn-note-on = ➕ Заметка
btn-mentions = 🔎 { $name }
plans-title = 🔒 <b>Ваши заметки к этому ходу, в пост не попадут</b>
plans-left-over = 🔒 Не вычеркнуто заметок к прошлым ходам: { $count }.
btn-plans = 📝 Заметки к ходам

## On record. These codes and their arguments are stored, so they never change.

record-note-on-npc = { topic-npc }
record-note-for-turn = <i>{ topic-turn }</i>
menu-note = Мастеру: записать заметку
menu-notes = Мастеру: ваши заметки
