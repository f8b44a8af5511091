## Island: passions

passion-unnamed = (ещё без названия)
passion-warning = 🔥 { $promised ->
        [0] Стресс
       *[other] Вместе с { $promised }, обещанными союзникам, стресс
    } дойдёт до { $limit }: шкала обнулится, и появится новая страсть.{ $last ->
        [0] {""}
       *[other] {" "}Она будет последней: персонаж уйдёт на покой.
    }
refusal-unwarned-passion = Стресс изменился, и теперь это принесёт новую страсть. Если согласны, нажмите ещё раз.
refusal-unwarned-retirement = Стресс изменился, и теперь это принесёт последнюю страсть: персонаж уйдёт на покой. Если согласны, нажмите ещё раз.
passion-gained = 🔥 Стресс дошёл до предела и обнулился, а у персонажа появилась новая страсть. Какая? Назвать её можно и позже: игра не остановится.
passion-last = Эта страсть последняя: мастер решит, когда персонаж уйдёт на покой.
btn-passion = 🔥 Назвать страсть
passion = Новая страсть: { $name }
    .done = Предложение у мастера.
passion-name = К чему персонажа теперь тянет?
reword = Новая страсть: { $name }
    .done = Страсть записана.
reword-name = Как её записать?
passion-proposed = 🔥 { $name } предлагает новую страсть: «{ $passion }».
passion-approved = 🔥 Новая страсть на листе: «{ $passion }».
passion-rejected = Мастер просит предложить другую страсть.
remark-gain-passion = новая страсть «{ $name }»
remark-lose-passion = больше нет страсти «{ $name }»
refusal-has-passion = На листе ({ $holder }) уже есть страсть «{ $name }».
btn-approve = Одобрить
btn-reword = Переписать
btn-another = Попросить другую
btn-proposal = 🔥 Новая страсть: { $name }
upkeep-charged = Ход прошёл без отдыха, и страсти взяли своё: стресс +{ $amount }.
reminder-upkeep = 🔥 Без отдыха в этом ходу страсти добавят { $amount } стресса.{ $fills ->
        [0] {""}
       *[other] {" "}Шкала заполнится, и появится ещё одна.
    }
reminder-passion = 🔥 Новая страсть ждёт названия.
reminder-ambition = 🌟 Пора выбрать новую амбицию.

## Ambitions

sheet-achieved = 🏆 <b>Исполнено (+{ $reward }):</b>
btn-fulfil = 🏆 Амбиция исполнена
fulfil-warning = { $name } исполняет амбицию? Игрок получит очки легаси: { $reward }.
ambition-fulfilled = 🏆 <b>Амбиция исполнена:</b>
ambition-paid = Очки легаси: +{ $reward }, всего { $legacy }. Они останутся у вас и после этого персонажа.
btn-ambition = 🌟 Новая амбиция
ambition = Новая амбиция
    .done = Мастер назначит за неё награду.
ambition-text = Чего персонаж хочет добиться теперь?
ambition-proposed = 🌟 <b>{ $name }, новая амбиция:</b>
btn-price = 🌟 Назначить награду: { $name }
price = Новая амбиция: { $name }
    .done = Награда назначена.
price-figure = Какая за неё награда, с учётом нынешнего положения? От 1 до 100.
refusal-has-ambition = У персонажа уже есть амбиция.

## Leaving play, and successors

btn-retired = На покой
btn-died = Смерть
btn-retire-due = 🔥 На покой: { $name }
retirement-due = 🔥 { $name } получает последнюю страсть, и по правилам пора на покой. Пока вы не подтвердите, персонаж остаётся в игре.
ending-retired = { $name } уходит на покой и переходит в ваши руки?
ending-died = { $name } погибает?
ending-warning = Игрок сохранит очки легаси и сможет создать нового персонажа. Заготовленные изменения этого листа отменятся.
ending-ambition = 🌟 Амбиция не отмечена исполненной, и награду ({ $reward }) потом уже не выдать.
ending-harm = ⚠️ Последствие, на которое игрок ещё не ответил, будет принято.
ending-actions = Эти действия не дошли до броска и пропадут:
btn-result-first = ✍️ К отписке
retired-where = Лист теперь ваш: он в /world, среди жителей.
retired-sheet = 🌅 На покое, в ваших руках. Прежний игрок: { $player }
btn-former = 📜 Лист
left-retired = 🌅 { $name } уходит на покой.
left-died = 🕯 { $name } погибает.
retired-status = на покое
successor-invited = Ваша история продолжается. Очки легаси на нового персонажа: { $legacy }. Наследник может претендовать на прежние активы.
btn-successor = Создать нового персонажа
character-heirlooms = Если это наследник, отметьте, на что он претендует; цену назначит мастер. Если нет, просто нажмите «Готово».
    .label = Наследство
sheet-heirlooms = <b>По наследству:</b>
predecessor-retired = 🌅 <b>{ $name }</b>, на покое с хода { $turn }
predecessor-died = 🕯 <b>{ $name }</b>, смерть на ходу { $turn }
accept-status = С каким статусом начнёт преемник, с учётом сделанного предшественниками?
refusal-result-unsent = { $name } ещё ждёт отписки. Сначала напишите и разошлите её, иначе исход действия пропадёт.

## Paying for starting assets

payment-ways = «Без активов» уберёт только то, на что не хватает очков. «Выдать даром» не спишет ничего. «В долг» спишет всё и уведёт счёт в минус.
accept-dropped = Вместе эти активы стоят { $price }, а очков легаси у игрока { $legacy }. Без какого обойдёмся?
bill-bought = ⚖️ <b>За очки легаси:</b>
bill-free = 🎁 <b>Даром:</b>
bill-dropped = ✖️ <b>Не хватило очков:</b>
bill-paid = Очки легаси: −{ $paid }, остаток { $legacy }.
bill-unpaid = Очки легаси не тронуты: { $legacy }.
bill-debt = Долг ({ $debt }) погасят награды за амбиции.
refusal-asset-modifier = В «{ $line }» стоит модификатор броска, а его даёт мастер кнопкой «Изменения» на принятом листе. Оставьте название и ценность: <code>мушкет (30)</code>

## What a change would bring

foreseen-full-track = 🔥 { $name }: стресс дойдёт до { $limit } и обнулится, появится новая страсть.
foreseen-full-track-last = { foreseen-full-track } Она последняя: пора будет на покой.
foreseen-last-passion = 🔥 { $name }: эта страсть последняя, пора будет на покой.
foreseen-floor = ℹ️ { $name }: { $stress ->
        [0] стресса и так нет, снимать нечего.
       *[other] стресса всего { $stress }, больше не снять.
    }
foreseen-zero = ℹ️ { $name }: ноль ничего не изменит.
foreseen-same = ℹ️ «{ $name }»: так уже и есть, ничего не изменится.
foreseen-by-batch = <b>Если сложить все отписки и последствия:</b>
foreseen-by-turn = 🔒 <b>С новым ходом, считая стресс за страсти:</b>
