source =
    .formula = { AMOUNT($text) }
    .thing = { $name } × { AMOUNT($count) }
    .arrived = готово
    .if = если { AMOUNT($condition) }
    .every = { $turns ->
            [1] каждый ход
           *[other] каждый { $turns }-й ход
        }
    .event = { $name }
    .table = { $outcome }
    .lasting = { $given ->
            [0] временное изменение
           *[other] { $reason }
        }
    .over = срок вышел{ $given ->
            [0] {""}
           *[other] : { $reason }
        }
    .other = прочее
record-table-roll = 🎲 { $name }: { AMOUNT($working) } = <b>{ AMOUNT($total) }</b> — { $outcome }
world-remark =
    .figure = ▸ { figure-moved }
    .lasting = { remark-lasting }
    .lasting-ended = { remark-lasting-ended }
turns-count = { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    }
lasts =
    .each-turn = {" "}в начале каждого хода, { turns-count } подряд
    .set-back = {" "}на { turns-count }, потом вернётся прежнее значение
    .take-back = {" "}на { turns-count }, потом отменится
lasting = ⏳ <i>{ $how ->
        [0] { AMOUNT($amount) } в начале хода, ещё { turns-count }
        [1] через { turns-count } снова станет { AMOUNT($amount) }
       *[other] временно: через { turns-count } { AMOUNT($amount) }
    }</i>
remark-lasting = { $name }: { lasting }
news-lasting = { remark-lasting }
own-remark-lasting = ▸ { remark-lasting }
remark-lasting-ended = { $name }: временное изменение снято
news-lasting-ended = { remark-lasting-ended }
own-remark-lasting-ended = ▸ { remark-lasting-ended }
own-remark-choice = ▸ { $field }: { $choice }
own-remark-rescheduled = ▸ { $name } × { AMOUNT($count) } — теперь к ходу { $turn }
record-rescheduled = { own-remark-rescheduled }
own-remark-cancelled = ▸ Покупка отменена: { $name } × { AMOUNT($count) }
btn-lasting = ⏳ Сроки
btn-end-lasting = Снять { $number }
lasting-list = { $count ->
        [0] Временных изменений нет.
       *[other] <b>Временные изменения</b>
    }
    .item = { $number }. { $who }, { $name }
term-lasting = Каждый ход
term-building = Строится
figures-lasting = ⏳ { $list }
cause-expiry = срок вышел
cause-purchase = покупка
forecast = 🔮 <b>На следующий ход</b>, если ничего не изменится:
    .spent = ⏳ <i>Срок истекает, и в следующий расчёт уже не войдёт:</i>
    .line = ▸ { $name }: { AMOUNT($now) } → { $then }{ $bounded ->
            [0] {""}
           *[other] , до предела
        }{ $veiled ->
            [0] {""}
           *[other] , не считая того, что знает мастер
        }
trouble-ahead =
    .debt = ⚠️ <b>«{ $name }» уйдёт в минус:</b>
    .debt-maybe = ⚠️ <b>«{ $name }» может уйти в минус:</b>
    .bound-maybe = ⚠️ <b>«{ $name }» может упереться в предел:</b>
    .bound = ⚠️ <b>«{ $name }» упрётся в предел:</b>
own-things = <b>Есть:</b>
own-building = 🏗 { $what } — к ходу { $turn }
own-points = Очков на { $names }: { AMOUNT($total) }. Осталось { AMOUNT($left) }.
    .over = ⚠️ Очков на { $names }: { $total }. Лишних: { $left }.
own-sheet-choices = <b>{ $name }?</b> Выберите. { $seen }
refusal-points-over = На { $names } можно раздать { $total }, а вышло { $spent }. Нажмите «Изменить» и убавьте.
refusal-not-a-choice = «{ $name }» нет среди вариантов: { $choices }.
kind-words = ▸ <b>{ $name }</b> — { $words }. { $seen }
    .public = Все видят, у кого сколько.
    .price = цена { AMOUNT($price) }
    .free = бесплатно
    .unsold = не продаётся
    .turns = строится { turns-count }
    .yields = каждый ход { AMOUNT($yields) }
    .secret = по правилу мастера
    .limit = не больше { AMOUNT($limit) }
    .needs = нужно { AMOUNT($needs) }
    .start = сначала { AMOUNT($count) }
    .staff = занимает { AMOUNT($staff) }
    .works = { $every ->
            [1] когда работает,
           *[other] каждый { $every }-й ход
        } { AMOUNT($changes) }
    .once = однократно { AMOUNT($yields) }
    .unseen = 🙈 про { $names } игроки не узнают
rule-words = ▸ { $every ->
        [1] { $first ->
                [0] Каждый ход, кроме первого
               *[other] Каждый ход
            }
       *[other] В начале каждого { $every }-го хода
    }{ $when }: { $what }
    .once = ▸ На { $turn }-м ходу: { $what }
    .when = , если { AMOUNT($condition) }
    .effects = { AMOUNT($effects) }
    .chance = с шансом { $percent }% — { AMOUNT($effects) }
    .table = бросок{ $named ->
            [0] {""}
           *[other] {" "}«{ $name }»
        } { $formula }. Исходы: { AMOUNT($table) }
    .public = Игроки видят все исходы; скрыты лишь изменения, связанные с числами мастера.
own-ahead = ▸ { $name }: { AMOUNT($path) }
    .heading = На { turns-count } вперёд, без покупок:
    .conditions = Условие смотрит на числа, какими их оставил прошлый ход.
    .below = ⚠️ Чтобы не уходило в минус, пришлите <code>{ $name }: от 0</code>
    .failure = ⚠️ { $name }: { $why }
menu-buy = Купить из каталога
menu-table = Мастеру: числа таблицей
btn-catalogue = 🛒 Каталог
btn-buy = Купить
btn-purchases = 🏗 Покупки
btn-cancel-purchase = Отменить и вернуть цену
btn-reschedule = К ходу { $turn }
btn-call-off = Отменить: { $what }
buy = Каталог
    .offer = <b>{ $name }</b> — { $words }
    .offered = ▸ { $offer }
    .barred = 🔒 { $offer }. <i>{ $why }</i>
    .purse = Можно потратить: { $money }.
    .preview =
        <b>{ $what }</b>
        Цена: { $price }. Спишется сразу.
        Будет готово к ходу { $turn }.
    .yields = Доход и расход от этого начнутся с хода { $turn }.
    .gains = Тогда же вы получите { $gains }.
    .left = Останется на траты: { $left }.
    .item = ▸ <b>{ $what }</b> — { $price }, будет к ходу { $turn }
    .total = Всего: { $price }. Спишется сразу.
    .bought = { $what }, будет к ходу { $turn }
    .done = Куплено: { $what }. Пока идёт приём заявок, можно отменить: /buy.
    .unsent = 🛒 Вы выбрали покупку в /buy, но не нажали «Купить».
    .lapsed = 🛒 Приём заявок закрылся, а вы не нажали «Купить». Эта покупка не состоялась, за неё ничего не списано.
own-action-buys = 🛒 <i>Заявка сама ничего не покупает. Покупки из каталога — через /buy.</i>
buy-order = Что купить? Выберите или напишите, чего и сколько.
    .nothing = Сейчас вам ничего не доступно.
    .label = Что купить
buy-count = { $name }: сколько? Можно до { AMOUNT($most) }. Выберите или напишите число.
    .label = Сколько
    .any = { $name }: сколько? Выберите или напишите число.
purchases = { $count ->
        [0] Сейчас ничего не строится.
       *[other] 🏗 <b>Куплено и строится</b>
    }
    .item = { $number }. { $what } за { $price } — к ходу { $turn }
    .of = 🛒 <b>{ $name }:</b>
    .one = 🏗 <b>{ $what }</b> за { $price } — к ходу { $turn }
    .gm = <i>Нажмите на номер, чтобы отменить, ускорить или задержать. Дать или отнять можно строкой изменений, как число.</i>
    .also = 🏗 { $who }: «{ $name }» уже строится и придёт вдобавок. Если нужно только ускорить стройку: /buy.
    .called-off = Покупка отменена, цена возвращена.
refusal-no-catalogue = В правилах этой игры нет каталога.
refusal-shop-closed = Покупать можно, пока идёт приём заявок.
refusal-no-such-kind = В каталоге нет «{ $name }».
order-refused = { $nth ->
        [0] { "" }
        [1] { $kind }.{ " " }
       *[other] { $kind }, с учётом того, что выше в вашем списке.{ " " }
    }
refusal-not-for-sale = { order-refused }Не продаётся.
refusal-buy-needs = { order-refused }Нужно { AMOUNT($needs) }{ $coming ->
        [0] .
       *[other] , а заказанное засчитывается, только когда будет готово.
    }
refusal-buy-limit = { order-refused }Можно иметь не больше { AMOUNT($most) }, а у вас уже { AMOUNT($held) }, считая заказанное.
refusal-buy-room = { order-refused }Можно купить только { AMOUNT($left) }: всего разрешено { AMOUNT($most) }, считая то, что уже есть и заказано.
refusal-buy-staff = { order-refused }«{ $name }»: нужно занять { AMOUNT($amount) }, а не занято только { AMOUNT($most) }.
refusal-buy-short = { order-refused }Не хватает: «{ $name }» нужно { AMOUNT($amount) }, а свободно { AMOUNT($most) }.
refusal-call-off-by-button = Отменить покупку можно в «Покупках». Чтобы оставить часть, отмените её и купите поменьше.
refusal-no-selling = Каталог ничего не выкупает. Предложите это другому игроку через /deal или попросите мастера в заявке.
refusal-order-stays = Пока ничего не куплено. Чтобы не покупать ничего, отправьте /cancel, или напишите заказ заново.
refusal-price-changed = Цена изменилась. Проверьте её и нажмите ещё раз.
refusal-too-late-to-call-off = Отменить покупку можно только в том же ходу, пока идёт приём заявок. Потом это может только мастер.
refusal-number-places = В строке «{ $place }» получается { AMOUNT($number) }, а я храню не больше четырёх знаков после запятой.
refusal-formula-power = В формуле «{ $place }» степень должна быть целой и не больше { $limit }.
refusal-formula-many-dice = В формуле «{ $place }» выходит больше { $dice } кубиков. Поделите число в скобках: <code>(Пехота / 10)d6</code>.
refusal-formula-count = В формуле «{ $place }» я считаю пункты списка, а списка «{ $name }» на листе нет. Для числа или вещи из каталога пишите одно название.
refusal-formula-sum = В формуле «{ $place }» я складываю числа своих мест, а числа «{ $name }» в части «Места» нет.
world-sheet = Мир
edit-rules-hidden = Поле «{ $name }» скрыто. От кого?
    .label = Кто видит поле
    .gm = От всех: о нём знаю только я
    .player = От чужих: его заполняет игрок
refusal-points-or-share = «{ $name }» само по себе доля, так что { $sign }{ $percent }% можно понять двояко. Напишите <code>{ $name } { $sign }{ AMOUNT($points) }</code> или <code>{ $name } { $sign }{ $percent }% × { $name }</code>.
refusal-share-of-debt = Когда «{ $name }» ниже нуля, доля ничего не отнимает, и правило не сработает. Проценты по долгу пишутся так: <code>если { $condition }: { $name } + 10% × { $name }</code> — прибавка выйдет отрицательной.
refusal-count-or-yield = Это сколько штук «{ $name }» прибавится у всех или сколько приносит каждая? Напишите <code>{ $name } + 1</code> или <code>{ $name }: каждый ход { $figure } + 5</code>.
refusal-percent-unclear = { $name } = { AMOUNT($percent) }: это число { AMOUNT($number) } или доля от нынешнего значения? Напишите <code>{ $name } = { $number }</code> или <code>{ $name } = { $percent } × { $name }</code>.
refusal-percent-of-what = { $place } от чего? Число «{ $name }» считается не в процентах. Напишите число без знака или долю: <code>{ $place } × …</code>
refusal-percent-of-income = «{ $place }»: доход сам по себе я не считаю. Напишите, из чего он складывается, например <code>Золото + 10% × Население / 10</code>.
refusal-adds-nothing = «{ $place }» будет отдельной вещью и не изменит число «{ $name }». Чтобы оно росло, допишите <code>; однократно { $name } + 1</code>
refusal-start-or-loss = { $amount } — это сколько «{ $name }» в начале или сколько теряется каждый ход? Напишите <code>{ $name }: { $amount }</code> или <code>{ $name } − { $amount }</code>
refusal-sold-singly = «{ $place }»: вещи покупают поштучно, в любом количестве. Назовите цену одной. Если же покупка прибавляет к числу на листе, напишите так: <code>Набор: цена 15 Золото; однократно Армия + 10</code>
refusal-yield-or-upkeep = В «{ $place }» это тире или минус? Напишите <code>{ $name } + { $amount }</code> или <code>{ $name } − { $amount }</code>
refusal-start-or-price = { $amount } — это сколько «{ $name }» есть в начале или цена? Напишите <code>{ $name }: сначала { $amount }</code> или <code>{ $name }: цена { $amount }</code>
refusal-limit-per-turn = «{ $place }»: я ограничиваю только то, сколько вещей есть всего, а не сколько куплено за ход. Такой предел запишите в домашние правила.
refusal-starts-unread = Похоже, здесь начальные числа, но я их не разобрал. Пришлите по числу в строке: <code>Казна: 2000</code>, а тайное — <code>Смута: 0, только мастер</code>
refusal-percent-times = «{ $name }» считается в процентах, поэтому «{ $place }» выйдет в сто раз больше. Допишите <code>/ 100</code> после умножения.
refusal-range-unclear = «{ $place }» — это вычитание или случайное число? Для случайного напишите кубик, например <code>d3</code>, а для вычитания поставьте пробелы.
refusal-kind-bare = У «{ $place }» нет ни цены, ни дохода. Если это вещь, допишите <code>: цена 10 Золото</code> или <code>: не продаётся</code>.
refusal-rule-in-prose = Похоже на правило, но стоит среди описаний или тайн, и считать его я не буду. Чтобы оно работало, пришлите его отдельно. Тайное пометьте: <code>Еда − 3 (только мастер)</code>.
refusal-secret-unclear = В «{ $place }» сказано о тайне, но так я её скрыть не могу. Тайными бывают правила хода с пометкой в конце: <code>Бросок «Мор»: d6 (только мастер)</code>. Правила действий игроки видят всегда.
edit-rules-comments = Этих слов я не считаю: { $words }. Без них правила действуют для всех, и игроки их видят. Это только пояснения?
    .label = Пояснения
    .all = Да, всё это пояснения
    .each = Нет, спросить о каждом
edit-rules-remarks = Слов «{ $words }» я не считаю. Что это? Если условие или замена, пришлите строку заново: <code>если Золото &lt; 0: …</code>, <code>убрать …</code>
    .label = Пояснение
    .line = <code>{ $line }</code>
    .comment = Просто пояснение
    .secret = 🙈 Скрыть правило от игроков
    .leave-out = Обойтись без этого правила
    .again = Похожая строка выше была тайной: «{ $words }». Эта тоже?
    .open = 👁 Нет, пусть игроки видят
refusal-secret-term = Условия покупки игроки видят целиком, скрыть одно из них нельзя. Тайный доход или расход пришлите отдельным правилом: <code>Золото − 2 × { $name } (только мастер)</code>. А <code>{ $name }: только мастер</code> скроет всю вещь.
refusal-thing-changes-world = Вещь меняет только свой лист, а «{ $name }» — число всего мира. Пришлите строку без этой части. Покупку вы увидите и сможете написать <code>{ $name } +1</code> в отписке или вводной.
refusal-figure-or-price = «{ $name }: { $amount }» — это цена, доход или отдельное число? Напишите <code>{ $name }: цена { $amount }</code>, <code>{ $of } + { $number }</code> или <code>{ $name }: { $number }</code>.
refusal-once-or-always = Только пока «{ $name }» равно { $number } или каждый ход с тех пор? Напишите <code>если { $name } = { $number }: …</code> или <code>если { $name } ≥ { $number }: …</code>
refusal-needs-or-costs = { $number } { $name } тратится при покупке или только должно быть на листе? Напишите <code>цена { $number } { $name }</code> вместе с остальной ценой или <code>нужно { $name } ≥ { $number }</code>.
refusal-once-or-each-turn = «{ $name }» прибавляется один раз или каждый ход? Допишите <code>однократно</code> или <code>каждый ход</code>.
