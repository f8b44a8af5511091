## Island: clocks

clock-line = ⏱ <b>{ $name }</b> { $gauge } { $filled }/{ $size }
clock-members = <i>Участники:</i>
clock-public = <i>Виден всем</i>
clock-hidden = 🙈 <i>Виден только вам</i>
clock-full = ⏱ Счётчик «{ $name }» заполнен. Цель достигнута?
clock-closed = { $achieved ->
        [0] Счётчик «{ $name }» снят.
       *[other] 🏆 «{ $name }»: цель достигнута!
    }
clock-drop-warning = Снять счётчик «{ $name }»? Те, кто его видит, об этом узнают.
btn-achieved = 🏆 Цель достигнута: { $name }
btn-new-clock = ⏱ Новый счётчик
btn-drop-clock = Снять
set-clock = Счётчик
    .done = Счётчик сохранён.
set-clock-name = Как он называется?
set-clock-size = Сколько в нём делений? От 2 до 12.
set-clock-audience = Кто его видит?
set-clock-seats = Кто именно? Они смогут работать над ним своими действиями.
audience-hidden = 🙈 Только я
audience-chosen = Некоторые игроки
audience-public = Все
btn-invite = 🤝 Позвать: { $name }
btn-join-project = Присоединиться
btn-wait-project = 🤝 Вас зовут в общее дело
invite-whom = Кого позвать в общее дело «{ $name }»? Приглашённый увидит счётчик и всех его участников.
invitation-sent = Отправляю приглашение: { $name }.
invitation = 🤝 Вас зовут в общее дело. Работа над ним — это ваши собственные действия. Молчание означает отказ.
invitation-answered = { $joined ->
        [0] { $name } не участвует в деле «{ $clock }».
       *[other] 🤝 { $name } теперь участвует в деле «{ $clock }».
    }
refusal-clock-size = Делений может быть от { $low } до { $high }, а не { $size }.
refusal-clock-gone = Этого счётчика больше нет.
refusal-already-invited = { $name } уже в деле или ещё думает над приглашением.

## The world and the common event

world-empty = В мире пока нет ни счётчиков, ни статусов.
world-colony = 🏝 <b>Колония:</b>
world-npc = 👤 <b>{ $name }</b>
world-more-npcs = 👤 <b>Остальные жители ({ $count }):</b>
world-event = 🌪 <b>События:</b>
briefing = 🔒 <b>Для вас, в пост не попадёт</b>
luck = 🍀 Бросок удачи: { $die } { $modifier } = <b>{ $total }</b>
btn-luck = 🍀 Бросок удачи
luck-roll = Бросок удачи
    .done = Кубик брошен. Результат видите только вы.
luck-roll-figure = Какой модификатор прибавить к d100?

## Changes

change = Изменения
    .done = Сохранено.
change-kind =
    Что меняем? Выберите или напишите строками:
    <code>+статус: ранен</code>
    <code>Имя: -актив: лодка</code>
    <code>Все: стресс +10</code>
    <code>+колония: голод (скрыто)</code>
    .label = Что
change-seats = У кого?
    .label = У кого
change-seat = Чей лист?
    .label = Чей лист
change-item = Что именно?
    .label = Что именно
change-to = Кому передать? Ни один из двоих не узнает, кто второй.
    .label = Кому
change-npc = Как зовут жителя?
    .label = Житель
change-name = Как это назвать?
    .asset = Как назвать актив? Ценность можно указать в скобках: <code>мушкет (30)</code>
    .passion = Какую страсть добавить? Если такая уже есть, я её уберу.
    .label = Название
change-hidden = Знают ли об этом игроки?
    .label = Тайна
change-figure = На сколько?
    .stress = Сколько стресса добавить? С минусом — снять.
    .legacy = Сколько очков легаси добавить? С минусом — отнять.
    .value = Какая теперь ценность? От 1 до 100.
    .modifier = Какой модификатор он даёт броску? Плюс применяет игрок, минус — вы при оценке.
    .fill = Сколько делений закрыть? С минусом — открыть.
    .label = Число
change-when = К чему это относится?
    .label = Когда
kind-stress = Стресс
kind-legacy = Очки легаси
kind-asset = Новый актив
kind-status = Новый статус
kind-lose = Убрать с листа
kind-transfer = Передать
kind-value = Ценность
kind-modifier = Модификатор
kind-against = В плюс или в минус
kind-hidden = Скрыть или открыть
kind-colony = Статус колонии
kind-npc = Статус жителя
kind-event = Событие
kind-drop = Убрать из мира
kind-show = Тайны мира
kind-fill = Деления счётчика
when-consequence = К последствию
    .note = Вступит в силу, если последствие примут.
when-weakened = К ослабленному последствию
    .note = Вступит в силу, если последствие ослабят.
when-event = Вступит в силу с началом нового хода.
change-line-of = ▸ { $name }: { $what }
sheet-changed = 📝 Ваш лист изменился:
remark-stress = стресс { $amount }
remark-legacy = очки легаси { $amount }
remark-gain-asset = { $hidden ->
        [0] новый актив «{ $name }»
       *[other] 🙈 скрытый актив «{ $name }»
    }
remark-gain-status = { $hidden ->
        [0] новый статус «{ $name }»
       *[other] 🙈 скрытый статус «{ $name }»
    }
remark-lose = больше нет: «{ $name }»
remark-transfer = «{ $name }» → { $to }
remark-value = ценность «{ $name }» теперь { $to }
remark-modifier = «{ $name }» теперь даёт { $to } к броску
remark-against = { $to ->
        [0] «{ $name }» теперь работает в плюс
       *[other] «{ $name }» теперь работает в минус
    }
remark-hidden = { $to ->
        [0] открыть «{ $name }»
       *[other] 🙈 скрыть «{ $name }»
    }
remark-fill = счётчик «{ $name }» { $amount }
remark-add-colony = { $hidden ->
        [0] статус колонии «{ $name }»
       *[other] 🙈 скрытый статус колонии «{ $name }»
    }
remark-add-npc = { $hidden ->
        [0] статус жителя «{ $name }»
       *[other] 🙈 скрытый статус жителя «{ $name }»
    }
remark-add-event = { $hidden ->
        [0] событие «{ $name }»
       *[other] 🙈 скрытое событие «{ $name }»
    }
refusal-not-on-sheet = На листе ({ $holder }) нет «{ $name }».
refusal-not-in-world = В мире игры нет «{ $name }».
kind-passion = Страсть
remark-passion = страсть «{ $name }»: добавить или убрать
