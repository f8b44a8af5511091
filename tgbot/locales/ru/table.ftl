## The turn, in any game

heading = <b>{ $title }</b>{ $turn ->
        [0] {""}
       *[other] {" "}· ход { $turn }
    }
label-goal = <b>Цель:</b>
and-more = …и ещё { $count }
hours = { $hours ->
        [24] Сутки
        [48] 2 дня
        [72] 3 дня
       *[other] { $hours } ч
    }

phase-gathering = Идёт набор игроков.
phase-action = 🟢 Идёт приём заявок.
phase-reaction = 🟡 Мастер разбирает заявки.
phase-ended = 🏁 Игра завершена.
status-deadline = ⏳ Срок: { $time }
due-closed = ⏳ Приём заявок закрыт.
due-later = ⏳ Срок продлён.
due-reopened = ↩️ Приём заявок снова открыт.
due-earlier = ⏳ Срок стал короче.
due-superseded = ⏳ Здесь был прежний срок.
answer-due = ⏳ Вашего ответа ждут до: { $time }
status-ready = Сдали ход: { $ready } из { $players }
status-paused = ⏸ Пауза: сроки остановлены.
due-after-pause = после паузы
resumed = ▶️ Пауза окончена.
timers-failed = У меня не сработал таймер, и я поставил игру на паузу. Ничего не потеряно. Попробуйте продолжить, а если повторится, сообщите владельцу бота код игры: <code>{ $game }</code>
endgame-warning = Завершить игру? Вернуться к ней будет нельзя, а в группе можно будет начать новую.
ended-revealed = 🔓 Мастер открыл все тайны: в хронике теперь видны и чужие заявки и отписки. Ваши тоже.
endgame-reveal = Каждый игрок сможет прочесть в хронике чужие заявки, отписки и листы, тайные броски и всё скрытое. Закрыты останутся ваши заметки и записки игрокам, письма, тайные голоса, приписки «для мастера» и отозванные действия. Отменить это нельзя.
endgame-unsent = ⚠️ Есть неразосланные отписки: игроки их не получат.
endgame-digest = 📣 Стол открытый: группа получит итоги последнего хода.
game-ended = 🏁 Игра завершена. Спасибо всем, кто играл!
btn-home = На главный экран
btn-endgame-short = 🏁 Финал
btn-leave-short = 🚪 Выйти
btn-away = 🧳 Отлучка
btn-export-short = 📖 Хроника
btn-announce-short = 📣 Всем
btn-deal-short = 🤝 Сделка
btn-ask-short = 💬 Вопрос
btn-menu = ☰ Меню
btn-pause = ⏸ Пауза
btn-resume = ▶️ Продолжить
btn-endgame = Завершить игру

## Joining

standing-no-sheet = Вы за столом. Осталось заполнить лист.
standing-applied = Ваш лист у мастера. Я напишу, когда он ответит.
standing-returned = Мастер вернул ваш лист на доработку.
btn-sheet-no-sheet = Заполнить лист
btn-sheet-applied = Изменить лист
btn-sheet-returned = Доработать лист
sheet-accepted = 🎉 Мастер принял лист: { $name } в игре!
application = 📋 Новый лист от игрока { $player }
btn-application = 📋 Новый лист: { $name }
btn-amend = Изменить
btn-return = На доработку
return = На доработку: { $name }
    .done = Возвращаю лист игроку.
return-text = Что нужно исправить? Ваш ответ сразу уйдёт игроку.
btn-sheet = Лист
played-by = Игрок: { $player }

## A player's request

your-move =
    { $name }, ваш ход!
    ⏳ Срок: { $time }
carried-over = С прошлого хода перенесены действия, которые мастер не оценил: { $count }. Их можно изменить или отозвать.
btn-make-move = Сделать ход
btn-post = Вводная
btn-act = ✍️ Заявить действие
btn-act-more = ➕ Ещё действие
btn-edit-action = ✏️ Действие { $number }
btn-hand-in = Сдать ход
btn-pass = Пропустить ход
btn-withdraw = Отозвать действие
handed-in = { $actions ->
        [0] ✅ Вы пропускаете ход. До срока ещё можно передумать.
       *[other] ✅ Ход сдан.
    }
withdrawn = Действие отозвано. Его текст можно вернуть в черновик.
will-be-late = ⏰ Приём уже закрыт. Мастер может допустить это действие, а иначе оно перейдёт на следующий ход.
admitted = Мастер допустил ваше действие:

stage-late = <i>подано после срока, решает мастер</i>
stage-filed = <i>подано, ждёт оценки</i>
stage-ruled = <i>оценено, ждёт броска</i>
stage-rolled = <i>ждёт отписки</i>
stage-answered = <i>отписка получена, ещё не закрыто</i>
stage-settled = <i>завершено</i>

## The GM's desk

desk-welcome = Игра создана, приглашение отправляю в группу. Листы игроков будут приходить сюда. Чтобы я мог закрепить приглашение и статус, дайте мне в группе право закреплять сообщения.
desk-players = В игре:
desk-not-ready = Ещё не сдали:
desk-late = Подано после срока: { $count }
desk-filed = Ждут оценки: { $count }
desk-ruled = Ждут решения игрока: { $count }
desk-rolled = Ждут отписки: { $count }
desk-answered = Ждут ответа на отписку: { $count }
desk-settled = Завершено действий: { $count }
desk-waiting-for = Ждём:
desk-waiting-until = ⏳ Срок ответа: { $time }
players-answered = Игроки ответили, слово за вами.

turn = Ход { $number }: вводная
    .done = Ход открыт: публикую вводную и зову игроков.
turn-post = Напишите вводную: что произошло в мире и с чего начинается ход. Можно несколькими сообщениями и с картинками.
    .label = Текст
turn-length = До какого срока принимаем заявки? Выберите или напишите: <code>36ч</code>, <code>завтра в 20</code>, <code>пт 21:00</code>. Часовой пояс: { $zone }.
    .label = Срок
turn-preview =
    ⏳ Если опубликовать сейчас, срок: { $time }
    📣 Это увидит вся группа.
turn-carried-over = Ваша вводная к ходу { $number } так и не вышла, поэтому я перенёс её сюда. Её можно дописать или стереть.
turn-will-settle = Незавершённое с прошлого хода решится по умолчанию.
seal =
    🎲 Кубики этого хода запечатаны.
    Любой бросок можно проверить.

    Отпечаток (SHA-256): <code>{ $fingerprint }</code>
seal-opened = Зерно кубиков хода { $turn }: <code>{ $seed }</code>
btn-turn = Новый ход
btn-close = Закрыть приём

loose-ends = Этот ход ещё не завершён. Можно подождать: вводная сохранена. Если опубликовать её сейчас, будет так:
loose-open-phase = Приём заявок ещё идёт и будет прерван.
loose-item = <b>{ $name }:</b>
loose-late = <i>подано после срока → перейдёт на новый ход</i>
loose-filed = <i>оценка не разослана → перейдёт на новый ход</i>
loose-ruled = <i>игрок не ответил → поступлю по его плану, отписки не будет</i>
loose-rolled = <i>нет отписки → останется без неё, приложенное вступит в силу</i>
loose-written = <i>отписка не разослана → разошлю, последствие будет принято</i>
loose-answered = <i>не закрыто → останется как есть, последствие будет принято</i>
btn-keep-waiting = Подождать
btn-settle = Завершить ход и опубликовать
btn-put-off = Отложить
turn-written = <b>Вводная:</b>
turn-early = Нынешний ход ещё идёт. Черновик вводной ему не мешает и будет ждать на главном экране.
refusal-loose-changed = С тех пор изменился ход или сама вводная, поэтому я ничего не опубликовал. Взгляните ещё раз.

closed-deadline = ⌛ Срок вышел, приём заявок закрыт.
closed-all-ready = ✅ Все сдали ход, приём заявок закрыт.
closed-gm = 🔔 Мастер закрыл приём заявок.
closed-what-next = Оценки и отписки придут в личные чаты.

## The GM's batch

batch-size = { $actions ->
        [0] Действий никто не заявил.
       *[other] { $actions } { $actions ->
            [one] действие
            [few] действия
           *[many] действий
        } от { $players } { $players ->
            [one] игрока
           *[other] игроков
        }.
    }
batch-passed = Пропускают ход:
batch-silent = Промолчали:
card-title = <b>{ $place }. { $name }</b> · готово { $done } из { $count }
filed-late = ⏰ { $name } подаёт действие после срока:
ruling-voided = { $name } меняет заявку, поэтому черновик вашей оценки сброшен.
btn-late = ⏰ После срока: { $name }
btn-admit = Допустить
btn-later = Позже ›
btn-list = Весь список
btn-rule = Оценить заявки ({ $count })
btn-rulings = Оценки к рассылке ({ $count })
btn-send-rulings = Разослать оценки ({ $count })
btn-write = Писать отписки ({ $count })
btn-results = Отписки к рассылке ({ $count })
btn-send-results = Разослать отписки ({ $count })
review-rulings = { $count ->
        [0] Оценивать сейчас нечего.
       *[other] Оценки. Пока это черновики; после рассылки каждый игрок получит только свои.
    }
review-results = { $count ->
        [0] Писать отписки сейчас не к чему.
       *[other] Отписки. Пока это черновики; после рассылки каждый игрок увидит только свои. Что узнают все, помечено 📣
    }
review-item = <b>{ $place }. { $name }:</b>
no-ruling-yet = <i>оценки пока нет</i>
no-result-yet = <i>отписки пока нет</i>
rulings-sent = Рассылаю оценки.
results-sent = Рассылаю отписки.

## Questions and reasons

label-note = <b>Мастеру, вне игры:</b>
label-question = <b>Ваш вопрос:</b>
label-reasons = <b>Почему:</b>
btn-other = Другое…
btn-to-card = ‹ К заявке
btn-reasons = Пояснить оценку
btn-question = ↩️ На уточнение
reasons = Пояснение: { $name }
    .done = Пояснение уйдёт вместе с оценкой.
reasons-text = Почему оценка такая? Игрок увидит это вместе с ней.
question = На уточнение: { $name }
    .done = Возвращаю действие игроку.
question-text = Что нужно уточнить? Вопрос сразу уйдёт игроку.
asked-about = ❓ <b>Мастер просит уточнить:</b>
asked-default =
    Это вам ничего не стоит. Если промолчите, действие вернётся к мастеру как есть.
    ⏳ Срок: { $time }
btn-clarify = Уточнить
btn-wait-clarify = ❓ Вопрос мастера: действие { $number }
handed-back = { $silent ->
        [0] { $name } уточняет действие.
       *[other] { $name } не отвечает на вопрос, действие осталось прежним.
    }
stage-returned = <i>возвращено на уточнение</i>
desk-returned = На уточнении: { $count }
loose-returned = <i>на уточнении → перейдёт на новый ход</i>

## Being away

away = 🧳 Вы в отлучке: вас не ждут, и ходы вам ничего не стоят. Если понадобится ответ, я сразу дам его по вашим распоряжениям или по умолчанию.
btn-return-to-play = Вернуться в игру
desk-away = В отлучке:

## Settings

btn-world = Мир
btn-settings = ⚙️ Настройки
settings = Настройки игры.
settings-goal = Цели
    .about = <b>Рейтинги Целей</b>
settings-executor = Исполнители
    .about = <b>Рейтинги Исполнителей</b>
settings-segments = Деления
    .about = <b>Деления счётчика за успех</b>
settings-target = Успех
    .about = <b>Какой кубик нужен для успеха</b>
settings-threshold = Пороги
    .about = <b>Пороги риска</b>
settings-numbers = 🎲 Правила
    .about = <b>Числа правил.</b> На разосланные оценки они не влияют.
settings-table = 👥 Стол
    .about = <b>Стол:</b> кто что видит и на каком языке.
settings-time = 🕘 Время
    .about = <b>Время:</b> пояс, сроки и тихие часы.
set = ⚙️ { $setting }
    .done = Сохранено.
set-figure = Напишите число от { $low } до { $high }.
    .switch = Включить?
    .choice = Что выбрать?
usual-value = По умолчанию: { $value }
setting-close_when_ready = Закрывать, когда все сдали
    .about = Закрывать приём заявок, не дожидаясь срока, как только все сдали ход.
setting-window_minutes = Минут на ответ
    .about = Сколько ждать броска или ответа игрока. 0 — четверть срока на заявки, но от 10 минут до 12 часов.
    .zero = автоматически
lapsed = Ответа на вопрос мастера не было, а заплатить за действие уже нечем, поэтому оно снято. Вот его текст:
cut-short = Персонаж вышел из игры, и действие снято:

## Rolls, results and changes, in any rule set

aimed-at = 🗡 <b>Против:</b> { $name }
gone = уже не в игре
card-ruled = Ваша оценка: { $ruling }
card-just-ruled = <i>✓ Прошлая карточка, { $name }: { $ruling }</i>
verdict-no-roll = <b>Бросок не нужен.</b>
btn-no-roll = Без броска
result = Отписка: { $card }
result-for = 📜 <b>Отписка:</b>
result-to-come = Ждём отписку мастера.
roll-proof = 🔐 Для проверки: бросок <code>{ $id }</code>, соль <code>{ $salt }</code>
btn-to-result = ‹ К отписке
btn-change = ± Изменения
btn-detach = Убрать изменения
change-line = ▸ { $what }
change-skipped = Это изменение не удалось применить:
secrecy = { $hidden ->
        [0] Открыто
       *[other] 🙈 Скрыто
    }
when-text = К отписке
    .note = Вступит в силу, когда действие завершится.
when-now = Вступит в силу сразу. Игроки узнают о том, что от них не скрыто.
refusal-no-goal = У действия нет цели.
filed = Заявка у мастера.{ $open ->
        [0] {""}
       *[other] {" "}До срока её можно менять.
    }
unsent-draft = 📝 У вас есть неотправленный черновик: мастер его не видит.
label-gm-asks = ❓ <b>Мастер спрашивает:</b>
result-unfinished = Я ничего не разослал: в этой отписке есть несохранённый текст. Нажмите «Готово» или отправьте /cancel.
loose-unfinished = ⚠️ У вас есть начатые отписки без «Готово». Они не уйдут.
sheet-unnamed = Персонажа с таким именем нет. Чтобы изменить лист, откройте его и нажмите «Изменения».
