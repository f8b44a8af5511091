menu-export = Скачать хронику
btn-export = 📖 Скачать хронику
export-sent = 📖 Хронику (<code>chronicle.html</code>) можно открыть в любом браузере. В <code>game.json</code> — броски; их проверяет команда <code>turnkeeper verify game.json</code>.
chronicle-title = Хроника
chronicle-for-player = Игра, какой её знает { $name }. Здесь есть ваши тайны.
chronicle-for-gm = Экземпляр мастера: здесь тайны всех игроков.
chronicle-revealed = Игра окончена, и мастер открыл заявки всех игроков.
chronicle-turns = Ходы
chronicle-top = К началу
chronicle-photos = 🖼 Фото и файлы в чате: { $count }
chronicle-proof = Проверка бросков
chronicle-fingerprint = Отпечаток: <code>{ $fingerprint }</code>
chronicle-seed = Зерно: <code>{ $seed }</code>
chronicle-seed-secret = Зерно откроется, когда закончится ход.
chronicle-throw = Бросок <code>{ $id }</code>, соль <code>{ $salt }</code>, d{ $sides }: <b>{ $faces }</b>
chronicle-sheets = { $count ->
        [1] Лист на сегодня
       *[other] Листы на сегодня
    }
chronicle-empty = В хронике пока ничего нет.
chronicle-turn = { $turn ->
        [0] До первого хода
       *[other] Ход { $turn }
    }
chronicle-world = Мир на сегодня
chronicle-contents =
    .world = Мир
    .sheets = Листы
chronicle-index = Указатель
    .key = Числа — это ходы. Выделены те, что касаются самого персонажа; в остальных он только упомянут.
    .characters = Персонажи
    .npcs = Персонажи мастера
chronicle-formerly = прежде: { $names }
chronicle-volume = Том { $number }
    .turns = Том { $number }: ходы { $first }–{ $last }
export-volumes = Томов в хронике: { $count }. Чтобы работали ссылки между ними, сохраните их в одну папку, не меняя имён.
export-volumes-left = Это ещё не вся хроника. Осталось томов: { $count }.
btn-next-volumes = Следующие тома

bbcode-sent = 📋 BBCode для форума. В нём только то, что открыто всей группе.
bbcode-in-file = Ход длинный, поэтому он в файле.
bbcode-photos = Фото и файлы ({ $count }) нужно приложить вручную.
bbcode-nothing = В этом ходу нет ничего, что открыто всей группе.

spreadsheet-sent = 📊 Листы, мир и все их изменения. Таблица открывается в Excel, LibreOffice и Google Таблицах. В ней тайны всех игроков.
ledger-tab =
    .characters = Персонажи
    .sheets = Листы по строкам
    .world = Мир
    .changes = Изменения
ledger-column =
    .turn = Ход
    .character = Персонаж
    .player = Игрок
    .what = Что
    .name = Название
    .value = Значение
    .about = Кого касается
    .change = Изменение
    .from = Было
    .to = Стало
    .cause = Причина
    .hidden = Скрыто
ledger-change =
    .gained = появилось
    .lost = пропало
    .moved = изменилось
    .renamed = переименовано
    .shown = больше не тайна
    .concealed = теперь тайна
ledger-yes = да
ledger-cut = … [не поместилось в ячейку; целиком — в хронике]
