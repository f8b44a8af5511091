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
accept-prices = Сколько стоит актив «{ $name }»? От 1 (пустяк) до { $high } (редкость для всего острова).
    .heirloom = «{ $name }» переходит по наследству. За сколько? От 0 (даром) до { $high } (полная цена).
accept-payment = Активы стоят { $price }, а очков легаси у игрока { $legacy }. Как поступим?
accept-reward = Какая награда за эту амбицию? От 1 (проще простого) до 100 (почти невозможно). Выберите или напишите число.
legacy-short = ⚖️ Активы стоят не меньше { $price }, а очков легаси у игрока { $legacy }.
btn-payment-pay = Принять
btn-payment-strip = Без активов
btn-payment-gift = Выдать даром
btn-payment-debt = В долг

## An action

action = Действие
    .rest = Отдых
action-description = Что делает ваш персонаж? Опишите так, чтобы было видно, что помогает добиться цели. Можно несколькими сообщениями.
    .rest = Как персонаж отдыхает? Чем лучше место и повод, тем больше стресса уйдёт.
    .label = Описание
action-goal = Какова цель? Одной-двумя фразами: чего персонаж хочет добиться.
    .label = Цель
action-assets = Какие активы идут в дело? Отметьте их и нажмите «Готово».
    .label = Активы
action-stress = Сколько стресса потратить? Каждое очко даёт +1 к броску, сейчас у вас { $stress } из { $limit }. Выберите или напишите число; после оценки его можно будет поменять.
    .label = Стресс
planned-stress = <b>Стресс на бросок:</b> { $stress }

card-uses = <b>В деле:</b>
card-stress = <b>Стресс:</b> { $stress }{ $planned ->
        [0] {""}
       *[other] , на бросок планирует { $planned }
    }
card-hint = Насколько это опасно и насколько действенно?
ruling = Ситуация <b>{ $risk }</b>, эффективность <b>{ $effect }</b>

odds-goal = 🎯 Успех: <b>{ $chance }%</b> (нужно набрать { $target })
odds-needs-effort = При нулевой эффективности без стресса успеха не будет.
odds-consequence = ⚠️ Шанс последствия: <b>{ $chance }%</b>
odds-stress = 😰 Тратите стресса: <b>{ $spent }</b>{ $spent ->
        [0] {""}
       *[other] {" "}(станет { $after }/{ $limit })
    }
odds-default =
    Выберите стресс и бросайте. Промолчите — брошу сам.
    ⏳ Срок: { $time }
odds-changed = Стресс на этот бросок изменился. Взгляните на шансы ещё раз.
btn-other-stress = Другое число
btn-roll = 🎲 Бросить кубик
btn-wait-roll = 🎲 К броску: действие { $number }
effort = Стресс на бросок
effort-figure = Сколько стресса потратить? Сейчас у вас { $stress } из { $limit }. Напишите число.

roll-line = 🎲 { $die } { $bonus } = <b>{ $total }</b> / { $target }
roll-success = ✅ Цель достигнута
roll-failure = ❌ Цель не достигнута
roll-no-effort = ❌ Цель не достигнута: не приложено усилий
roll-consequence = ⚠️ Последствие: кубик { $die } &lt; { $threshold }
rolled-by-default = Время на ответ вышло, и я бросил за вас.

## A result

result-text = Напишите, что вышло. Строки вроде <code>+статус: ранен</code>, <code>-актив: лодка</code>, <code>стресс +10</code> сами изменят лист.
    .consequence =
        Напишите, что вышло. Последствие здесь { $severity }; вынесите его отдельно:
        <code>Последствие:</code> что случилось
        <code>Если ослабит:</code> мягкий вариант (по желанию)
        Под каждой частью можно менять лист: <code>+статус: ранен</code>, <code>стресс +10</code>.
result-consequence = Выпало последствие ({ $severity }), а строки <code>Последствие:</code> в отписке нет. Напишите его сейчас или пропустите, если обошлось.
consequence-unrolled = <i>По кубику последствия нет, но я отправлю ваше.</i>
label-consequence = ⚠️ <b>Последствие:</b>
label-weakened = <b>Если ослабит:</b>
label-if-you-weaken = <b>Если ослабить:</b>
resist-prompt =
    Сопротивление стоит стресса, сейчас у вас { $stress } из { $limit }. Молчание означает согласие.
    ⏳ Срок: { $time }
btn-reply-accept = Принять последствие
btn-reply-weaken = Ослабить (+{ $price } стресса)
btn-reply-negate = Нивелировать (+{ $price } стресса)
btn-wait-resist = ⚠️ Ответить на последствие
met-accept = Вы принимаете последствие:
met-by-default = Время на ответ вышло, последствие принято:
met-weaken = Вы ослабили последствие. Стресс теперь { $stress }.
met-negate = Вы нивелировали последствие. Стресс теперь { $stress }.
resisted-weaken = { $name } ослабляет последствие.
resisted-negate = { $name } нивелирует последствие.
weakened-to-follow = Мастер напишет, во что оно превратилось.
weakened-needed = { $name } ослабляет последствие, а мягкого варианта вы не писали. Во что оно превращается?
btn-weakened = Мягкий вариант: { $name }
weakened = Ослабленное последствие: { $name }
    .done = Отправлено игроку.
weakened-text = Во что оно превращается? Можно менять лист строками вроде <code>стресс +5</code>.
    .label = Текст

refusal-asset-value = Ценность «{ $name }» указана как { $value }, а может быть от { $low } до { $high }.
refusal-asset-unpriced = У актива «{ $name }» нет цены.
refusal-asset-gone = Одного из выбранных активов на листе больше нет.
refusal-legacy-short = Активы стоят { $price }, а очков легаси только { $legacy }.
refusal-stress-room = { $stress } стресса потратить нельзя: сейчас можно от 0 до { $room }.
refusal-reply-forbidden = С этим последствием так поступить нельзя.
result-for-rest = 📜 <b>Отписка:</b> отдых
stress-now = Стресс теперь { $stress }.
weakened-form = Ослабленное последствие:
refusal-one-passion = У нового персонажа ровно одна страсть и нет стресса.

## The rarer rulings

rarer = Особые решения. После пояснения, счётчика или помехи вернитесь к заявке и поставьте оценку.
btn-absurd = Абсурд
btn-impossible = Невозможно
verdict-absurd = <b>Заявка абсурдна:</b> цель недостижима, но что-нибудь да случится. Стресс не тратится.
luck-absurd = 🍀 Бросок удачи для случайного эффекта, виден только вам: <b>{ $total }</b> из 100
impossible = Невозможно за раз: { $name }
    .done = Счётчик появится вместе с оценкой. Теперь оцените первый шаг к цели.
impossible-name = Как назвать счётчик?
impossible-size = Сколько в нём делений? От 2 до 12.
card-impossible = Невозможно за раз, это шаг к цели:
ruled-impossible = За один раз этого не добиться. Мастер заводит счётчик «{ $name }»: каждый успех закрывает его деления.
clock-step = Успех закроет делений: { $segments }
toggle-penalty = Учесть: { $name }
toggle-groundless = Помощь без оснований: { $name }
toggle-toward = Шаг к счётчику: { $name }
card-penalties = <b>Учтено мастером:</b>
card-related = 🔗 Пересекается с заявками:
label-modifiers = <b>Модификаторы:</b>
modifier-hidden = нечто неведомое

## Rest

btn-rest = 🛌 Отдых
btn-no-rest = Обычное действие
rest-title = 🛌 <b>Отдых</b>
action-passion = Какую страсть утоляет этот отдых? Мастер учтёт это в оценке.
    .label = 🔥 Страсть
indulges = <b>Утоляет страсть:</b> { $passion }
card-hint-rest = Выберите эффективность отдыха. В скобках — сколько стресса снимет успех.
ruling-rest = Эффективность <b>{ $effect }</b>
refusal-rest-is-rest = В отдыхе не тратят стресс, не прикрывают и ни против кого не действуют.
refusal-rested-enough = Отдыхов за ход может быть не больше { $limit }.
character-seen = 🔒 Имя увидят все, остальное — только мастер.
