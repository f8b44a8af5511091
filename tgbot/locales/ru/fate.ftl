## Fate: a colony

rules-fate = Возвращение со звёзд (Fate)
    .word = фейт
rating-militia = Ополченцы
    .about = все, кто носит оружие
rating-administration = Управление
    .about = чиновники и идеологи
rating-researchers = Исследователи
    .about = учёные и первопроходцы
rating-proles = Пролы
    .about = рабочие и инженеры
rating-create = Создать
    .about = строить и налаживать
rating-destroy = Разрушить
    .about = ломать и уничтожать
rating-seize = Захватить
    .about = брать и удерживать
rating-explore = Исследовать
    .about = искать и изучать
rating-conceal = Скрыть
    .about = прятать и запутывать
colony = Лист колонии
    .done = Отправлено.
colony-name =
    Как называется колония?

    Можно сразу прислать весь лист:
    <pre>Колония:
    Капитан:
    Аспекты: первый; второй
    Исполнители: Ополченцы +2, Управление +1, Исследователи 0, Пролы -1
    Цели: Создать +2, Разрушить +1, Захватить +1, Исследовать 0, Скрыть -1
    Технологии:
    Регион:</pre>
    .label = Название
colony-captain = Кто её капитан?
    .label = Капитан
colony-aspects = Какие у колонии аспекты? Каждый — одна фраза о том, кто эти люди и чем живут. Пишите по одному в строке.
    .label = Аспекты
colony-ratings =
    <b>{ $name }</b>: { $about }. Какой рейтинг?
    Обычный набор: { $spread }. Можно написать любое число от −2 до +5.
colony-technologies =
    Какие у колонии технологии? По одной в строке: с бонусом в узкой области или с особым правилом.
    <code>Буры (Пролы), +2 к работе под землёй</code>
    <code>Дирижабли, разведка через один регион</code>
    .label = Технологии
colony-home = В каком регионе она садится? Выберите или напишите название.
    .label = Регион
colony-seen = 🔒 Название, капитана, аспекты и регион увидят все, остальное — только мастер.
colony-title =
    <b>Колония:</b> { $name }
    <b>Капитан:</b> { $captain }
colony-aspect-list = <b>Аспекты:</b>
colony-executors = <b>Исполнители:</b>
colony-goals = <b>Цели:</b>
colony-technology-list = <b>Технологии:</b>
colony-regions = <b>Регионы:</b>
colony-solids = <b>Солиды:</b> { $solids } (в начале хода пополняются до { $refresh })
colony-consequences = <b>Последствия:</b>
colony-invokes = <b>Бесплатные вызовы:</b>
colony-defence = <b>Защита:</b> { $approach }
colony-accepted = Колония «{ $name }» в игре.
btn-accept = Принять
spread-unusual = ⚖️ { $goals ->
        [0] Рейтинги Исполнителей
       *[other] Рейтинги Целей
    } отличаются от обычных { $spread }.
home-new = 🗺 Такого региона на карте нет, он появится без соседей.
home-shared = 🗺 В этом регионе уже живут:
reminder-solids = Свободных солидов: { $count }
reminder-compel = Негативный вызов своего аспекта даст ещё один.
reminder-dire = 🆘 Колония в тяжёлом положении: любой провал грозит последствием.
reminder-span = 🕰 Этот ход охватывает: { $span }
refusal-colony-incomplete = У колонии должны быть все девять рейтингов и регион.
refusal-technology-rating = К чему «{ $name }» даёт +2? Укажите в скобках одну Цель или одних Исполнителей: <code>Буры (Пролы), +2 под землёй</code>
refusal-technology-unread = Не понял технологию «{ $line }». Пример: <code>Буры (Пролы), +2 под землёй</code>

## An action

fate-overcome = Преодолеть
    .short = Преодолеть
fate-advantage = Создать преимущество
    .short = Преимущество
fate-attack = Атаковать
    .short = Атаковать
label-aim = <b>Задача:</b>
order = Действие колонии
order-description = Что делает колония? Можно несколькими сообщениями или всю заявку сразу, со строками <code>Задача:</code>, <code>Цель:</code>, <code>Исполнители:</code>, <code>Регион:</code>
    .label = Описание
order-aim = Какова задача? Одной-двумя фразами: чего нужно добиться.
    .label = Задача
order-goal = Какая это Цель?
    .label = Цель
order-executor = Кто Исполнители?
    .label = Исполнители
order-region = В каком регионе? 🏠 свой, ➡️ соседний, 🔭 дальний.
    .label = Регион
order-kind = Какое это действие, по-вашему? Решит мастер.
    .label = Тип действия
order-target = Против кого?
    .label = 🗡 Против кого
order-technologies = Какие технологии идут в дело? Они бесплатны.
    .label = Технологии
order-invokes = Какие аспекты вызвать, если вы не ответите после броска? Я потрачу только те, что улучшат исход.
    .label = План вызовов
order-heals = Какое последствие лечит это действие?
    .label = 💥 Лечение
order-note = Что сказать мастеру вне игры?
    .label = 💬 Мастеру
order-how = <b>{ $kind }:</b> { $approach }
order-planned = <b>План вызовов:</b>
order-healing = <b>Лечит:</b>
order-odds = 🎯 Бонус { $bonus }. Шанс успеха без вызовов, по сложности: { $chances }
order-price = Действие стоит 1 солид, свободных у вас { $solids }.
distance-own = 🏠 <b>Регион:</b> { $region }, свой
distance-adjacent = ➡️ <b>Регион:</b> { $region }, соседний{ $penalty ->
        [0] {""}
       *[other] {" "}(сложность +1)
    }
distance-far = 🔭 <b>Регион:</b> { $region }, дальний: только с разрешения мастера{ $penalty ->
        [0] {""}
       *[other] {" "}(сложность +1)
    }
refusal-no-solids = Свободных солидов не осталось.
refusal-thing-gone = Чего-то из выбранного уже нет в игре. Выберите заново.

## The ruling

last-request = 🌙 Последняя заявка: отписка дойдёт со следующей экспозицией.
card-bonus = <b>Бонус { $bonus }:</b> { $approach }
card-rules = <b>Особые правила:</b>
card-healing = 💥 Лечит «{ $name }»; по правилам сложность { $difficulty }.
card-colony = <b>Аспекты колонии:</b>
card-region = <b>Аспекты региона:</b>
card-opponent = <b>Аспекты противника:</b>
card-difficulty = <b>{ $kind }.</b> Сложность или противник? Расстояние учту сам.
ruled-difficulty = { $kind }, сложность <b>{ $difficulty }</b>
ruled-against = { $kind }, против: <b>{ $name }</b>{ $silent ->
        [0] {""}
       *[other] {" "}(тайно)
    }
which-opponent = { $kind }: кто защищается? Колония узнает, кто и где против неё действует, если защита не тайная.
btn-against = 🗡 Против: { $name }
btn-opponents = Противник…
btn-approach = Сменить подход
btn-their-defence = 🛡 { $approach }
btn-defence = 🛡 Защита
toggle-reach = Разрешить дальность
toggle-silent = Защитник не узнает
toggle-struck = Вычеркнуть: { $name }
toggle-defends = В защите: { $name }
pair = Цель и Исполнители
    .done = Сохранено.
    .defence = Этой парой колония защищается, пока мастер не решит иначе.
    .approach = Рейтинг считается, только если подходит к истории.
    .their-defence = Этой парой противник защитится в этот раз.
pair-goal = Какая Цель?
pair-executor = Какие Исполнители?
refusal-out-of-reach = Регион слишком далеко. Если технология или история позволяют, включите «Разрешить дальность».
refusal-overcome-unopposed = «Преодолеть» бросают против сложности. Для броска против кого-то выберите атаку или преимущество.
refusal-untouchable = «{ $name }» сейчас нельзя атаковать.

## The roll and invokes

fate-roll = 🎲 { $sum } = <b>{ $total }</b> / { $against }
outcome-fail = ❌ Провал
    .plain = провал
outcome-tie = ➖ Равно
    .plain = равно
outcome-success = ✅ Успех
    .plain = успех
outcome-great = 🌟 Большой успех
    .plain = большой успех
someone = неизвестный противник
somewhere = неизвестно где
defending-attack = 🛡 <b>Вас атакуют:</b> { $name } ({ $region })
defending-advantage = 🛡 <b>Против вас ищут преимущество:</b> { $name } ({ $region })
their-dice = Кубы противника ({ $name }): { $first } и { $second }
invoked = <b>Вызвано:</b>
invoked-by = <b>Вызовы, { $name }:</b>
invoke-gives = Вызов аспекта даст +2. Исход с ним: <b>{ $outcome }</b>. Солидов: { $solids }.
invoke-key = Вызвать аспект? 🎟 — даром, 🪙 — за солид.
reroll-gives = Или переброс:
nothing-to-invoke = Вызывать вам нечего, но противник этого не знает.
invokes-sealed = 🔒 Вызовы обеих сторон скрыты, пока обе не закончат.
invokes-default =
    { $defending ->
        [0] Промолчите — потрачу только запланированное.
       *[other] Промолчите — обойдётесь без вызовов.
    }
    ⏳ Срок: { $time }
invokes-awaited = Это ещё не итог: ждём, пока закончит противник.
defence-over = Это итог. Подробности расскажет мастер.
roll-corrected = ✏️ Мастер поправил бросок.
invoke-choice = { $paid ->
        [0] 🎟
       *[other] 🪙
    } { $name }{ $reroll ->
        [0] {" "}+2
       *[other] {" "}🎲
    }
btn-reroll = 🎲 Переброс
btn-plus-two = Лучше +2
btn-no-invoke = Без вызова
btn-enough = Хватит
btn-wait-invoke = 🎲 К вызовам
refusal-no-reroll = Перебросить можно только провал, и только один раз.
refusal-paid-once = За «{ $name }» в этом броске больше платить нельзя.

## The result

outcome = Отписка
outcome-text = Напишите, что вышло.
outcome-advantage = Как называется созданный аспект?
outcome-consequence = Какое последствие получает { $name }? Одной фразой, или пропустите, если обошлось.
meaning-overcome =
    .fail = Не вышло.
    .tie = Удаётся, но малой ценой.
    .success = Удаётся.
    .great = Удаётся, и с временным усилением.
meaning-advantage =
    .fail = Аспекта нет.
    .tie = Только временное усиление.
    .success = Аспект и один бесплатный вызов.
    .great = Аспект и два бесплатных вызова.
meaning-attack =
    .fail = Атака отбита.
    .tie = Без вреда, но с временным усилением.
    .success = Задача выполнена отчасти.
    .great = Задача выполнена целиком; сущность может выбыть навсегда.
hint-advantage = <code>Преимущество:</code> название { $invokes ->
        [0] усиления (по желанию)
       *[other] аспекта
    }
hint-consequence = <code>Последствие:</code> по правилам его получает { $name }
hint-cost = <code>Цена:</code> предложить успех большой ценой вместо провала и его последствия (по желанию)
hint-opponent = <code>Противнику:</code> что прочтёт { $name } (по желанию)
hint-public = <code>Всем:</code> что прочтёт группа (по желанию)
struck-by = 🌋 <b>Удар:</b>
boost-name = Удачный момент
will-gain = { $boost ->
        [0] ⏳ Аспект: { $name }
       *[other] ⚡ Усиление: { $name }
    }
will-suffer = 💥 Последствие, { $name }: { $what }
will-be-held = 🌙 Дойдёт со следующей экспозицией.
label-cost = ⚖️ <b>Успех большой ценой:</b>
label-to-opponent = <b>Противнику:</b>
btn-strike = Отменить вызов: { $name }
btn-npc-invoke = Вызов за мир: +2 против игрока
result-for-defence = 📜 <b>Отписка:</b> ваша защита
result-held = 🌙 Отписка придёт со следующей экспозицией.
bargain-prompt =
    Заплатить эту цену? Молчание означает отказ.
    ⏳ Срок: { $time }
btn-take-bargain = Успех такой ценой
btn-leave-bargain = Принять провал
btn-wait-cost = ⚖️ Успех большой ценой?
bargain-answered = { $accepted ->
        [0] Цена не заплачена, это провал.
       *[other] Цена заплачена, это успех.
    }
refusal-bargain-unpaid = Эту цену колонии уже нечем заплатить. Остаётся принять провал или спросить мастера.
bargain-struck = { $name } выбирает успех большой ценой.
refusal-no-bargain = Абзац «Цена:» нужен только при провале. Исправьте сообщение.
refusal-no-prize = Этот исход не даёт аспекта. Уберите абзац «Преимущество:» или добавьте аспект через «Другое».
home-hidden = 🙈 Этот регион скрыт. Колония увидит его, а остальные нет.
will-heal = 💥 Излечено: { $name }
outcome-changed = ⚠️ <b>Исход изменился после того, как вы написали отписку.</b>
meaning-strike =
    .fail = Удар отбит.
    .tie = Обошлось без вреда.
    .success = Удар задел колонию.
    .great = Удар пришёлся в полную силу.
strike-outcome =
    .fail = 🛡 Колония отбилась
    .tie = ➖ Ничья
    .success = 💥 Удар прошёл
    .great = 💥 Удар прошёл в полную силу
order-public = Опубликовать описание в группе? Оно уйдёт туда вместе с заявкой, и вернуть его будет нельзя.
    .label = 📣 В группу
order-secret = Сохранить это действие в тайне? Тогда в итоги хода оно не попадёт.
    .label = 🔒 В тайне
standing-order-plan = Не ждать моих вызовов
    .about = Сразу после броска делать только запланированные вызовы и вас не ждать?
standing-order-avoid = Уходить от последствий
    .about = Тратить бесплатные вызовы и солиды на свои аспекты, если этого хватит, чтобы избежать последствия?
public-fate-fail = 🎲 { $total } / { $against } { outcome-fail }
public-fate-tie = 🎲 { $total } / { $against } { outcome-tie }
public-fate-success = 🎲 { $total } / { $against } { outcome-success }
public-fate-great = 🎲 { $total } / { $against } { outcome-great }
refusal-dash-or-minus = «{ $line }» — это +{ $figure } или −{ $figure }?
bargain-price =
    .figure = ▸ { $name } { AMOUNT($amount) }
    .solids = ▸ Солиды { $amount }
    .lost = ▸ Вы потеряете: { $name }
