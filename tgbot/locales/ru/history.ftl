menu-history = Прошлые ходы и прошлое персонажа
menu-find = Найти в хронике
btn-history = 📜 История
btn-find = 🔎 Найти
btn-past = 📜 Прошлое
btn-history-earlier = { $turn ->
        [0] ◀ До начала
       *[other] ◀ Ход { $turn }
    }
btn-history-later = Ход { $turn } ▶
btn-turn-tools = Ещё…
turn-tools = Что сделать с этим ходом или со всей хроникой?
btn-corrections = ✏️ Исправить текст
btn-bbcode = 📋 Этот ход для форума
btn-spreadsheet = 📊 Листы в таблице
btn-notes = 📝 Заметки
btn-delete-game = 🗑 Удалить игру
history-title = { $turn ->
        [0] 📜 Из хроники: до первого хода
       *[other] 📜 Из хроники
    }
history-entry = ▪️ <b>{ $title }</b>
btn-history-whole = 📖 Читать подряд
history-item = { $place }. <b>{ $title }</b>
    .with-text = { $place }. <b>{ $title }:</b>
history-no-turn = Хода { $turn } в этой игре не было.

past-title = 📜 Прошлое: <b>{ $name }</b>
past-empty = Вам пока ничего не известно об этом персонаже.
past-turn = { $turn ->
        [0] <b>До первого хода</b>
       *[other] <b>Ход { $turn }</b>
    }
past-change = { $change } <i>({ $cause })</i>
past-nobody = Персонажа «{ $name }» среди игроков нет, поэтому ищу упоминания.
btn-past-turn = { $turn ->
        [0] Начало
       *[other] Ход { $turn }
    }
btn-past-earlier = Раньше ▶
btn-past-latest = ⏮ К последним

find-prompt = 🔎 Что найти? Пришлите одно или несколько слов. Регистр и окончания не важны.
find-query = 🔎 Ищу: <b>{ $query }</b>
find-nothing = Ничего не нашлось. Я ищу записи, где есть все слова сразу, и только среди того, что вам известно.
find-again = Попробуйте другое слово или закройте поиск: /cancel
find-cancelled = Поиск закрыт.
find-hit = <b>{ $place }.</b> { $turn ->
        [0] До начала
       *[other] Ход { $turn }
    } · <b>{ $title }</b>
btn-find-newer = ◀ Новее
btn-find-older = Старее ▶

# A passage is titled by the kind of its first record.
passage-post = Вводная
passage-announcement = Объявление
passage-question = { $name }: вопрос мастеру
passage-letter = { $name }: записка от мастера
passage-action = { $name }
passage-publication = { $name }
passage-ruling = { $name }
passage-roll = { $name }
passage-result = { $named ->
        [0] Без подписи
       *[other] { $name }
    }
passage-story = { $name }
passage-help = { $name }: помощь
passage-defence = { $name }: защита
passage-harm = { $name }: что случилось
passage-news = { $named ->
        [0] Новости
       *[other] { $name }
    }
passage-change = { $named ->
        [0] Мир: изменения
       *[other] { $name }: изменения
    }
passage-gm-roll = Броски мастера
passage-note = { $named ->
        [0] Заметка мастера
       *[other] { $name }: заметка мастера
    }
passage-undo = Отмена шага
