## The table at a glance

menu-overview = Мастеру: обзор стола
btn-overview = 👥 Обзор
overview-empty = Принятых листов пока нет.
overview-name = <b>{ $name }</b>
overview-progress =
    .left = 🚪 вне игры
    .away = 🧳 в отлучке
    .awaited = ⏳ ждём ответа
    .handed-in = ✅ ход сдан
    .passed = ✅ пас
    .filed = ✍️ ход не сдан
    .silent = 💤 заявки нет
    .npc = 🤖 без игрока
overview-missed = ⚠️ { $count ->
        [1] пропущен ход { $last }
       *[other] пропущено ходов: { $count }, последний — { $last }
    }
overview-goals = 🎯{ $turn ->
        [0] {""}
       *[other] {" "}<i>ход { $turn }:</i>
    }

figures-more = и ещё { $count }
figures-stress = стресс { $list }
figures-passion = страсти: { $list }
figures-status = статусы: { $list }
figures-clock = ⏱ { $list }
figures-solids = солиды: { $list }
figures-consequence = последствия: { $list }
figures-region = регионы: { $list }

## Reminding those who are late

btn-remind = 🔔 Напомнить ({ $count })
btn-more-figures = Числа { $place }/{ $count } ›
remind-reached = 🔔 Напоминаю:
remind-unreachable = 📵 Мои сообщения не доходят, напомните сами:
reminded-to-answer =
    🔔 Мастер напоминает: игра ждёт вашего ответа.
    ⏳ Срок: { $time }
reminded-to-hand-in =
    🔔 Мастер напоминает: { $actions ->
        [0] заявки от вас пока нет.
       *[other] ход ещё не сдан. Заявка засчитается и так.
    }
    ⏳ Срок: { $time }
refusal-nobody-late = Напоминать некому: сейчас мы никого не ждём.
refusal-already-reminded = Всем, кого ждём, напоминание уже отправлено.
refusal-reminder-in-pause = Игра на паузе, поэтому я никому не напоминаю.
refusal-reminder-in-quiet-hours = Сейчас тихие часы. Напомнить можно с { $until } по времени игры.

## The recap

menu-recap = Коротко: что было и что сейчас
btn-recap = 🧭 Коротко
btn-recap-from = ⏮ С хода { $turn }
btn-recap-rules = Правила
recap-title = 🧭 { $back ->
        [0] <b>Коротко об игре</b>
       *[other] <b>С возвращением!</b> Коротко о том, что было.
    }
recap-now = <b>Сейчас</b>
recap-earlier = <i>Здесь только последние ходы. До них было ещё { $count }, начиная с хода { $first }.</i>
recap-entry = ▪️ { $title } —

## The premise and the house rules

btn-premise = 📖 Завязка
label-premise = 📖 <b>Завязка:</b>
premise = Завязка
    .done = Добавляю завязку в приглашение.
    .seen = 📣 Это увидит вся группа в приглашении и каждый, кто откроет ссылку на игру.
    .cut = В приглашение войдёт начало, до { $limit } знаков и без фото. Целиком завязку покажу тем, кто нажмёт «Вступить».
    .removed = Завязка убрана. Её текст можно вернуть в черновик.
premise-text = О чём эта игра? Где и когда всё происходит, кто герои, с чего всё начинается. Это прочтут в приглашении.
    .label = Текст
btn-house-rules = 📏 Домашние правила
label-house-rules = 📏 <b>Домашние правила</b>
house-rules = Домашние правила
    .done = Сохранено. Их покажет /rules.
    .seen = 📣 Это увидит каждый по команде /rules, в группе и в личном чате.
    .removed = Домашние правила убраны. Их текст можно вернуть в черновик.
house-rules-text = О чём вы договорились за этим столом? Я покажу это в /rules, а считать буду по-прежнему по настройкам игры.
    .label = Текст

passage-premise = Завязка
passage-house-rules = Домашние правила
# A record's lines. Their codes are stored, so they never change.
record-premise = {""}
record-premise-removed = Мастер убрал завязку.
record-house-rules = {""}
record-house-rules-removed = Мастер убрал домашние правила.
