## Why something cannot be done. Each names its cause.

refusal-outdated = Эта кнопка устарела: с тех пор всё изменилось.
refusal-gm-only = Это может только мастер игры.
refusal-players-only = Это может только игрок, а вы здесь не играете.
refusal-members-only = Вы не участвуете в этой игре.
refusal-not-yours = Эта кнопка не для вас.
refusal-not-allowed = Владелец бота разрешил создавать игры не всем. Попросите его добавить ваш номер: { $user }.
refusal-no-games = Вы пока не в игре. Нажмите «Вступить» в группе своей игры или загляните в /start.
refusal-no-such-game = Такой игры нет: её удалили, или в ссылке ошибка.
refusal-game-over = Эта игра уже завершена.
refusal-place-taken = Здесь уже идёт игра «{ $title }». Начните новую в другой группе или теме, либо сначала завершите эту. Это может мастер или администратор группы: /endgame@{ $bot }
refusal-too-many-games = Один мастер может вести не больше { $limit } игр сразу. Завершите какую-нибудь: /endgame
refusal-table-full = Мест нет: в игре не может быть больше { $limit } игроков.
refusal-game-too-big = Листы и мир этой игры заняли весь отведённый им объём, { $megabytes } МБ. Сначала нужно что-нибудь удалить.
refusal-already-paused = Игра уже на паузе. Продолжить: /resume
refusal-not-paused = Игра и так идёт.

refusal-no-sheet = У вас ещё нет принятого листа.
refusal-already-playing = Ваш лист уже принят.
refusal-not-started = Первый ход ещё не начался.
refusal-phase-closed = Приём заявок уже закрыт.
refusal-request-locked = Мастер уже прислал оценку, и заявку этого хода менять нельзя.
refusal-request-full = Все действия этого хода уже заявлены. Можно изменить или отозвать одно из них.
refusal-unsettled = В этом ходе осталось незавершённое. Отправьте /turn, чтобы увидеть, что именно; черновик сохранён.

refusal-not-text = Я принимаю текст, фото и файлы .txt и .docx, а такое сообщение прочитать не могу. Черновик остался как был.
refusal-words-expected = Здесь нужен ответ текстом.
refusal-number-expected = Здесь нужно целое число.
refusal-button-expected = Здесь я жду нажатия кнопки. Ваш текст сохранён, он выше.
refusal-nothing-written = Пока ничего не написано.
refusal-out-of-range = { $value } не подходит: нужно число от { $low } до { $high }.
refusal-too-long = Слишком длинно: знаков { $length }, а можно не больше { $limit }.
refusal-too-many-items = В одном списке может быть не больше { $limit } пунктов.
refusal-prose-too-long = Это сообщение не поместилось: в одном тексте может быть до { $limit } знаков. Всё написанное раньше сохранено.
refusal-too-many-photos = Это сообщение не поместилось: к одному тексту можно приложить до { $limit } фото и файлов. Всё присланное раньше сохранено.

refusal-deadline-range = Срок может быть от { $seconds } секунд до { $days } дней.
refusal-duration-unit = { $number } часов или дней? Напишите <code>{ $number }ч</code> или <code>{ $number }д</code>.
refusal-duration-unread = Не понял срок. Напишите, сколько времени даёте или до какого момента: <code>48ч</code>, <code>2 дня</code>, <code>завтра в 20</code>, <code>26.12 21:00</code>.
refusal-ambiguous-name = «{ $name }» — это «{ $first }» или «{ $second }»? Напишите точнее.
refusal-not-in-these-rules = В правилах этой игры такой команды нет.
