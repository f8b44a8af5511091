## Text that nothing was waiting for

kept-size =
    📎 Сохранил{ $messages ->
        [1] {""}
       *[other] {" "}сообщений: { $messages }
    }{ $photos ->
        [0] {""}
       *[other] {" "}(фото: { $photos })
    }{ $files ->
        [0] {""}
       *[other] {" "}(файлов: { $files })
    }. Пока это никуда не отправлено.
kept-what = Что это? Можно выбрать и позже: текст ждёт на главном экране.
kept-command = Это команда /{ $command } или обычный текст?
kept-unknown-command = Такой команды я не знаю, их список в /help. Если это текст, то куда его?
kept-for-whom = Для кого?
kept-for-asker = Для кого? 💬 — игрок ждёт ответа на свой вопрос.
kept-whose = Чьё это действие?
explained = Пояснение уйдёт вместе с оценкой: { $place }. { $name }
explained-changed = ⚠️ { $name }: действие изменилось, пока вы писали. Перечитайте его: если пояснение подходит, нажмите ещё раз.
refusal-past-explaining = Это действие больше не ждёт оценки, так что пояснить её нельзя. Текст сохранён: его можно отправить как ответ игроку.
kept-dropped = Больше не храню этот текст:
kept-no-game = Сейчас у вас нет идущей игры, поэтому возвращаю ваш текст:
kept-too-many = Я храню не больше { $limit } неотправленных текстов, поэтому возвращаю самый старый:
you-wrote = Вы написали:
meant-button = Нажать эту кнопку?
words-unused = Команде /{ $command } слова после неё не нужны.
typed-in-group = ⚠️ Вы писали это в группе, и там это уже могли прочесть все.
refusal-no-such-button = Кнопки «{ $label }» здесь сейчас нет.

btn-kept = 📎 Неотправленный текст
btn-as-act = Это действие
btn-as-ask = Это вопрос мастеру
btn-as-apply = Это мой лист
btn-as-clarification = Это уточнение к действию { $number }
btn-as-reasons = { $more ->
        [0] Это пояснение
       *[other] Дописать в пояснение
    }: { $place }. { $name }
btn-as-act-for = Это действие игрока
btn-as-act-of = Это действие: { $name }
btn-as-note = Это заметка
btn-as-result = Это отписка
btn-as-change = ± Это изменения
btn-as-turn = Это вводная
btn-as-announce = Это объявление
btn-as-letter = Это ответ игроку
btn-as-map = Это карта
btn-as-command = Выполнить /{ $command }
btn-as-suggested = ➡️ { $title }
btn-into-draft = В черновик: { $title }
btn-result-of = { $place }. { $name }
btn-kept-in-full = Целиком
btn-other-game = В другую игру
btn-drop-kept = Не нужно

## What people type for a command. Each line is a command and its other names, with no «ё».

cancel-words = отмена отменить
agreeing-words = да, ага, ок, окей, давай, подтверждаю, беру
declining-words = нет, не, не надо, передумал, передумала, отбой
command-names =
    start: старт меню начать
    help: помощь справка хелп
    games: игры
    language: язык
    cancel: отмена отменить
    act: заявка действие
    sheet: лист анкета бланк персонаж
    status: статус
    world: мир
    map: карта
    deal: сделка
    buy: купить каталог магазин
    table: таблица
    rules: правила
    history: история хроника
    find: найти поиск
    recap: сводка
    note: заметка
    notes: заметки
    overview: обзор стол
    export: экспорт выгрузка
    away: отлучиться отлучка
    ask: вопрос спросить
    letter: письмо
    orders: распоряжения
    leave: выйти
    players: игроки
    announce: объявление объявить
    roll: бросок кубик
    settings: настройки
    turn: ход вводная
    batch: файл отписки
    close: закрыть
    undo: откат откатить
    extend: продлить
    pause: пауза
    resume: возобновить
    endgame: завершить
kept-together = Это один текст?
btn-whole = Да, всё вместе
btn-last = Нет, только последнее сообщение
