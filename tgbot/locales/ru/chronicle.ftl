menu-history = Прошлые ходы
menu-export = Скачать хронику
btn-history = 📜 Прошлые ходы
btn-export = 📖 Скачать хронику
btn-history-earlier = ◀ Ход { $turn }
btn-history-later = Ход { $turn } ▶

history-title = 📜 Из хроники
history-post = <b>Вводная</b>
history-entry = ▪️ <b>{ $title }</b>
history-result = <b>Отписка:</b>
export-sent = 📖 Хронику (<code>chronicle.html</code>) можно открыть в любом браузере. В <code>game.json</code> — броски; их проверяет команда <code>turnkeeper verify game.json</code>.

chronicle-empty = Хроника пока пуста: она начнётся с первого хода.
chronicle-title = Хроника
chronicle-for-player = Игра, какой её знает { $name }. Здесь есть ваши тайны.
chronicle-for-gm = Экземпляр мастера: здесь тайны всех игроков.
chronicle-revealed = Игра окончена, и мастер открыл заявки всех игроков.
chronicle-turns = Ходы
chronicle-turn = Ход { $turn }
chronicle-top = К началу
chronicle-photos = 🖼 Фото в чате: { $count }
chronicle-public-result = <b>Для всех:</b>
chronicle-threat =
    .open = <b>Грозило последствие:</b>
    .accept = <b>Последствие:</b>
    .weaken = <b>Последствие, которое удалось ослабить:</b>
    .negate = <b>Последствие, которого удалось избежать:</b>
chronicle-blow = <b>Досталось другим:</b>
chronicle-befell = Что случилось с вами
chronicle-defence = Ваша защита. Противник: { $name }
chronicle-open-d100 = 🎲 { $die } → <b>{ $total }</b> / { $target }
chronicle-open-total = 🎲 <b>{ $total }</b> / { $against }
chronicle-gm-rolls = Броски мастера
chronicle-luck = 🍀 Бросок удачи: <b>{ $total }</b> из 100
chronicle-draw = 🎲 Жребий: <b>{ $face }</b> из { $sides }
chronicle-proof = Проверка бросков
chronicle-fingerprint = Отпечаток: <code>{ $fingerprint }</code>
chronicle-seed = Зерно: <code>{ $seed }</code>
chronicle-seed-secret = Зерно откроется, когда закончится ход.
chronicle-throw = Бросок <code>{ $id }</code>, соль <code>{ $salt }</code>, d{ $sides }: <b>{ $faces }</b>
chronicle-weakened = <b>Вышло так:</b>
chronicle-announcement = Объявление
chronicle-free-rolls = Свободные броски
chronicle-corrections = Исправления
chronicle-rewound = ↩️ Мастер отменил шаг, который вас касался.
chronicle-sheets = { $count ->
        [1] Лист на сегодня
       *[other] Листы на сегодня
    }
chronicle-question = { $name }: вопрос мастеру
chronicle-note = { $name }: записка от мастера
chronicle-event = Общее событие
chronicle-struck = <b>Кого задело:</b>
chronicle-parting =
    .died = 🕯 Этот ход стал последним: персонаж погиб.
    .retired = 🌅 Этот ход стал последним: персонаж ушёл на покой.
    .fell = 🕯 Этот ход стал последним: колония погибла.
