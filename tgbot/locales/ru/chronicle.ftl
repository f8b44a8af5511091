menu-export = Скачать хронику
btn-export = 📖 Скачать хронику
export-sent = 📖 Хронику (<code>chronicle.html</code>) можно открыть в любом браузере. В <code>game.json</code> — броски; их проверяет команда <code>turnkeeper verify game.json</code>.
chronicle-title = Хроника
chronicle-for-player = Игра, какой её знает { $name }. Здесь есть ваши тайны.
chronicle-for-gm = Экземпляр мастера: здесь тайны всех игроков.
chronicle-revealed = Игра окончена, и мастер открыл заявки всех игроков.
chronicle-turns = Ходы
chronicle-top = К началу
chronicle-photos = 🖼 Фото в чате: { $count }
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
