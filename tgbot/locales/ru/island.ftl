## Island

rules-island = Остров
    .word = остров

risk-safe = безопасная
    .column = Безопасная
    .severity = лёгкое
risk-risky = рискованная
    .column = Рискованная
    .severity = серьёзное
risk-desperate = отчаянная
    .column = Отчаянная
    .severity = тяжёлое
effect-zero = нулевая
    .cell = Нулевая
effect-low = низкая
    .cell = Низкая
effect-medium = средняя
    .cell = Средняя
effect-high = высокая
    .cell = Высокая
effect-exceptional = исключительная
    .cell = Исключит.

## The sheet

sheet-name = <b>Имя:</b> { $name }
sheet-stress = <b>Стресс:</b> { $stress }
sheet-passions = <b>Страсти:</b>
sheet-assets = <b>Активы:</b>
sheet-statuses = <b>Статусы:</b>
sheet-ambition = <b>Амбиция:</b>
sheet-reward = <b>Награда за амбицию:</b> { $reward }
sheet-legacy = <b>Очки легаси:</b> { $legacy }
sheet-backstory = <b>Предыстория:</b>

character = Лист персонажа
    .done = Отправлено.
character-name =
    Как зовут персонажа?

    Можно сразу прислать весь бланк:
    <pre>Имя:
    Страсти:
    Активы:
    Статусы:
    Амбиция:
    Предыстория:</pre>
    .label = Имя
character-passion = Какая у персонажа страсть? Это тяга, в которой находят отдых: ром, карты, молитва.
    .label = Страсть
character-assets =
    Какие у персонажа активы? Перечислите через запятую; в скобках можно предложить ценность от 1 до 100: <code>старая лодка (20), друг в таможне</code>

    Активы покупаются за очки легаси, у вас их { $legacy }. Если не хватит, решит мастер.
    .label = Активы
character-statuses = Есть ли статусы: ранение, репутация, положение? Перечислите через запятую.
    .label = Статусы
character-ambition = Какая у персонажа амбиция? Чего хочется добиться в жизни?
    .label = Амбиция
character-backstory = Расскажите предысторию. Можно несколькими сообщениями и с портретом.
    .label = Предыстория
paste-stress = Стресс из бланка я не перенёс: новый персонаж начинает с нуля.

accept = Принимаем лист: { $name }
    .done = Лист принят.
accept-prices = Сколько стоит актив «{ $name }»? От 1 (пустяк) до 100 (редкость для всего острова).
accept-payment = Активы стоят { $price }, а очков легаси у игрока { $legacy }. Как поступим?
accept-reward = Какая награда за эту амбицию? От 1 (проще простого) до 100 (почти невозможно). Выберите или напишите число.
legacy-short = ⚖️ Активы стоят не меньше { $price }, а очков легаси у игрока { $legacy }.
btn-payment-pay = Принять
btn-payment-strip = Без активов
btn-payment-gift = Выдать даром
btn-payment-debt = В долг

## An action

action = Действие
    .done = Заявка у мастера. До срока её можно менять.
action-description = Что делает ваш персонаж? Опишите так, чтобы было видно, что помогает добиться цели. Можно несколькими сообщениями.
    .label = Описание
action-goal = Какова цель? Одной-двумя фразами: чего персонаж хочет добиться.
    .label = Цель
action-assets = Какие активы идут в дело? Отметьте их и нажмите «Готово».
    .label = Активы
action-stress = Сколько стресса потратить? Каждое очко даёт +1 к броску, сейчас у вас { $stress } из 100. Выберите или напишите число; после оценки его можно будет поменять.
    .label = Стресс
planned-stress = <b>Стресс на бросок:</b> { $stress }

card-uses = <b>В деле:</b>
card-stress = <b>Стресс:</b> { $stress }, на бросок планирует { $planned }
card-hint = Столбец — ситуация, кнопка — эффективность.
card-ruled = Ваша оценка: { $ruling }
ruling = Ситуация <b>{ $risk }</b>, эффективность <b>{ $effect }</b>

odds-goal = 🎯 Успех: <b>{ $chance }%</b> (нужно набрать { $target })
odds-needs-effort = При нулевой эффективности без стресса успеха не будет.
odds-consequence = ⚠️ Шанс последствия: <b>{ $chance }%</b> (кубик меньше { $threshold })
odds-stress = 😰 Тратите стресса: <b>{ $spent }</b>{ $spent ->
        [0] {""}
       *[other] {" "}(станет { $after } из 100)
    }
odds-default =
    Выберите стресс и бросайте. Промолчите — брошу сам.
    ⏳ Срок: { $time }
odds-changed = Стресс на этот бросок изменился. Взгляните на шансы ещё раз.
btn-other-stress = Другое число
btn-roll = 🎲 Бросить кубик
btn-wait-roll = 🎲 К броску: действие { $number }
effort = Стресс на бросок
effort-figure = Сколько стресса потратить? Напишите число от 0 до { $room }.

roll-line = 🎲 { $die } { $bonus } = <b>{ $total }</b> / { $target }
roll-success = ✅ Цель достигнута
roll-failure = ❌ Цель не достигнута
roll-no-effort = ❌ Цель не достигнута: не приложено усилий
roll-consequence = ⚠️ Последствие: кубик { $die } &lt; { $threshold }
rolled-by-default = Время на ответ вышло, и я бросил за вас.
roll-what-next = Стресс теперь { $stress }. Ждём отписку мастера.
roll-proof = 🔐 Для проверки: бросок <code>{ $id }</code>, соль <code>{ $salt }</code>

## A result

result = Отписка: { $card }
result-text = { $consequence ->
        [0] Напишите, что вышло.
       *[other]
            Напишите, что вышло. Последствие здесь { $severity }; вынесите его в отдельные строки:
            <code>Последствие:</code> что случилось
            <code>Если ослабит:</code> мягкий вариант (по желанию)
    }
result-consequence = Выпало последствие ({ $severity }), а строки <code>Последствие:</code> в отписке нет. Напишите его сейчас или пропустите, если обошлось.
consequence-unrolled = <i>По кубику последствия нет, но я отправлю ваше.</i>
result-for = 📜 <b>Отписка:</b>
label-consequence = ⚠️ <b>Последствие:</b>
label-weakened = <b>Если ослабит:</b>
label-if-you-weaken = <b>Если ослабить:</b>
resist-prompt =
    Сопротивление стоит стресса, сейчас у вас { $stress } из 100. Молчание означает согласие.
    ⏳ Срок: { $time }
btn-reply-accept = Принять последствие
btn-reply-weaken = Ослабить (+{ $price } стресса)
btn-reply-negate = Нивелировать (+{ $price } стресса)
btn-wait-resist = ⚠️ Последствие: действие { $number }
met-accept = Вы принимаете последствие:
met-by-default = Время на ответ вышло, последствие принято:
met-weaken = Вы ослабили последствие. Стресс теперь { $stress }.
met-negate = Вы нивелировали последствие. Стресс теперь { $stress }.
resisted-weaken = { $name } ослабляет последствие:
resisted-negate = { $name } нивелирует последствие:
weakened-to-follow = Мастер напишет, во что оно превратилось.
weakened-needed = { $name } ослабляет последствие, а мягкого варианта вы не писали. Во что оно превращается?
btn-weakened = Мягкий вариант: { $name }
weakened = Ослабленное последствие: { $name }
    .done = Отправлено игроку.
weakened-text = Во что оно превращается?
    .label = Текст
weakened-form = Ослабленное последствие:

refusal-one-passion = У нового персонажа ровно одна страсть.
refusal-asset-value = Ценность «{ $name }» указана как { $value }, а может быть от { $low } до { $high }.
refusal-asset-unpriced = У актива «{ $name }» нет цены.
refusal-asset-gone = Одного из выбранных активов на листе больше нет.
refusal-legacy-short = Активы стоят { $price }, а очков легаси только { $legacy }.
refusal-no-goal = У действия нет цели.
refusal-stress-room = { $stress } стресса потратить нельзя: сейчас можно от 0 до { $room }.
refusal-reply-forbidden = С этим последствием так поступить нельзя.
