## Outside any one game

language-name = Русский
which-language = На каком языке говорить с вами?
language-set = Хорошо, говорим по-русски.
time-pattern = EEE, d MMMM, HH:mm

welcome =
    Здравствуйте! Я помогаю вести пошаговые ролевые игры: собираю заявки, слежу за сроками, бросаю кубики и веду листы.

    <b>Хотите играть?</b> Нажмите «Вступить» в группе своей игры.
    <b>Хотите водить?</b> Добавьте меня в группу и отправьте там <code>/newgame@{ $bot }</code>
newgame-in-private = Игра живёт в группе или в теме форума. Добавьте меня туда и отправьте там <code>/newgame@{ $bot }</code>
group-help =
    Здесь пока нет игры. Чтобы начать, мастер отправляет <code>/newgame@{ $bot }</code>
    Название можно указать сразу: <code>/newgame@{ $bot } island Название</code>. Для Fate напишите <code>fate</code>, а для своих правил — <code>own</code>.
go-private = Это лучше обсудить в личном чате.
btn-add-to-group = Добавить в группу
btn-open-bot = Открыть личный чат

help = /start — главный экран, всё есть там
    /games · /language · /cancel
help-player =
    <b>Игроку</b>
    /act — заявить действие
    /sheet · /world · /rules — лист, мир, правила
    /status · /recap — что сейчас и что было
    /history · /find · /export — хроника
    /ask — спросить мастера
    /letter · /deal · /buy — письмо, сделка, покупка
    /roll или /r — бросить кубики
    /orders — что делать за вас
    /away · /leave — отлучиться, выйти
help-gm =
    <b>Мастеру</b>
    /turn · /batch — новый ход, ход файлом
    /close · /extend — закрыть, продлить
    /undo · /table — откат, числа таблицей
    /overview · /sheet · /world — стол и листы
    /history · /find · /export — хроника
    /note · /notes — ваши заметки
    /announce · /vote · /roll — для всего стола
    /players · /settings — игроки, настройки
    /pause · /resume · /endgame — пауза, финал
    /newgame — ещё одна игра, в группе

menu-start = Главный экран
menu-act = Заявить действие
menu-sheet = Лист
menu-status = Что сейчас в игре
menu-turn = Мастеру: новый ход
menu-batch = Мастеру: весь ход одним файлом
menu-close = Мастеру: закрыть приём заявок
menu-games = Мои игры
menu-language = Язык · Language
menu-cancel = Выйти из диалога
menu-help = Помощь
menu-newgame = Начать игру

your-games = Ваши игры. Команды относятся к той, которую вы откроете.
which-game = В какой игре?
game-as-gm = 🎩 { $title }
game-as-player = 🎲 { $title }
game-as-past = 🏁 { $title }

which-rules = Новая игра «{ $title }». По каким правилам играем?
who-is-gm = Команду отправил анонимный администратор, поэтому мастером станет тот, кто нажмёт кнопку.
game-created =
    Набираем игроков! Правила: { $rules }.
    Нажмите «Вступить» и заполните лист в личном чате со мной.
btn-join = Вступить
btn-gm-desk = Стол мастера

unknown-command = Такой команды я не знаю. Список команд: /help
no-text = без текста
set-aside = Не удалось обработать ваше сообщение «{ $start }». Я сохранил его целиком для владельца бота, но в игру оно не попало. Попробуйте отправить ещё раз.
    .tap = Эта кнопка не сработала. Откройте главный экран: /start
flood = Больше { $limit } сообщений в минуту я не принимаю. Сообщение «{ $start }» и все следующие до конца этой минуты не приняты: отправьте их снова чуть позже.
    .tap = Слишком часто. Подождите минуту.
menu-world = Мир игры
menu-rules = Правила вкратце
menu-away = Отлучиться или вернуться
menu-settings = Мастеру: настройки
menu-map = Карта (в «Возвращении со звёзд»)
menu-extend = Мастеру: продлить срок
menu-ask = Спросить мастера
menu-players = Мастеру: игроки
menu-roll = Бросить кубики
under-way = ⏳ Работаю, это займёт ещё немного времени.
