menu-deal = Предложить сделку
btn-deal = 🤝 Новая сделка
btn-deals = 🤝 Сделки ({ $count })
btn-one-deal = { $mark ->
        [stands] 🔁
        [due] ❗
       *[waits] ⏳
    } { $name }: { $giver } → { $taker }
btn-allow-deal = Разрешить
btn-forbid-deal = Запретить
btn-withdraw-deal = Отозвать
deals-open = { $count ->
        [0] Открытых сделок нет.
       *[other] 🤝 <b>Открытые сделки.</b> Знаком ❗ отмечены те, что ждут вашего слова.
    }

deal = 🤝 <b>Сделка</b>
deal-to = Кому вы её предлагаете?
    .label = Кому
deal-give = Что вы отдаёте?
    .label = Что отдать
deal-amount = { $name }: сколько отдаёте? Можно до { AMOUNT($most) }.
    .label = Сколько отдать
deal-want = Что хотите взамен? Вещь назовите словами: другая сторона сама выберет её со своего листа. Если это подарок, пропустите шаг.
    .label = Что взамен
deal-price = { $name }: сколько хотите взамен?
    .label = Сколько взамен
deal-word = Что передать на словах?
    .label = 💬 Добавить пару слов
deal-with = <b>Кому:</b> { $name }
deal-seen = 🔒 Это увидят { $name } и мастер. Остальное на вашем листе останется тайной.
deal-to-confirm = Просили не в точности это, поэтому { $name } сначала подтвердит обмен.

deal-between = 🤝 <b>Сделка:</b> { $giver } и { $taker }
deal-gift = ▸ Взамен ничего: это подарок.
deal-asked = Просили: «{ $name }»
deal-moved = { $name }: { AMOUNT($old) } → <b>{ AMOUNT($value) }</b>
deal-your-word = Если вы согласны, сделка уйдёт мастеру на разрешение.
    .pick = Нажмите «Принять» и выберите со своего листа, что отдадите.
deal-awaits =
    .taker = ⏳ Ждём, что ответит { $taker }.
    .giver = ⏳ Ждём, что ответит { $giver }.
    .gm = ⏳ Ждём разрешения мастера.
deal-obstacle = ⚠️ <b>Сейчас она не пройдёт.</b>
deal-traits =
    .item = <i>из списка «{ $field }»</i>
    .asset = <i>актив{ $value ->
        [0] {""}
       *[other] , ценность { $value }
    }{ $modifier ->
        [0] {""}
       *[other] , { $signed } к броску
    }{ $against ->
        [0] {""}
       *[other] , во вред владельцу
    }</i>
    .technology = <i>технология{ $bonus ->
        [0] {""}
       *[other] , { $rating } +2
    }{ $worded ->
        [0] {""}
       *[other] : { $text }
    }</i>
    .place = <i>место на карте</i>

refusal-deal-closed = Эта сделка уже закрыта.
refusal-deal-alone = Предложить сделку пока некому: других персонажей в игре нет.
refusal-deal-nothing = На вашем листе сейчас нет ничего, что можно отдать.
refusal-deal-partner-gone = Этого персонажа больше нет в игре. Выберите другого.
refusal-deal-too-many = Открытых предложений может быть не больше { $limit }. Отзовите одно: «Сделки» на главном экране.
refusal-deal-twice = Точно такое же предложение уже открыто.
refusal-deal-unknown = «{ $name }» в списке нет. Выберите кнопкой: каждая сторона даёт в сделке что-то одно.
refusal-deal-lacks = На листе ({ $holder }) больше нет «{ $name }» в том виде, о каком шла речь.
refusal-deal-short = { $name }: нужно { AMOUNT($amount) }, а { $holder } может отдать не больше { AMOUNT($most) }.
refusal-deal-bound = { $name } ({ $holder }): вышло бы { AMOUNT($value) }, а предел — { AMOUNT($bound) }.

step-deal = разрешение сделки
term-step-deal = { step-deal }
cause-deal = сделка
passage-deal = { $name }: сделка
# A record's lines. Their codes and arguments are stored, so they never change.
record-deal-offered = 🤝 <b>{ $giver }</b> предлагает сделку. Вторая сторона — { $taker }.
record-deal-picked = 🤝 <b>{ $taker }</b> соглашается и называет, что отдаст.
record-deal-agreed = 🤝 <b>{ $giver }</b> и <b>{ $taker }</b> договорились.
record-deal-reopened = ↩️ Мастер отменил свой шаг, и сделка снова открыта: { $giver } и { $taker }.
record-deal-done = ✅ <b>Сделка состоялась:</b> { $giver } и { $taker }.
record-deal-declined = ✖️ <b>{ $taker }</b> отказывается от сделки.
record-deal-withdrawn = ✖️ <b>{ $giver }</b> отзывает предложение.
record-deal-forbidden = ✖️ Мастер не разрешил сделку: { $giver } и { $taker }.
record-deal-lapsed = ✖️ Сделка больше не в силе: { $giver } и { $taker }.
record-deal-spent = ✖️ Сделка отменена: обещанного на листе уже нет. Стороны: { $giver } и { $taker }.
record-deal-figure = ▸ { $holder } отдаёт: { $name } — { AMOUNT($amount) }
record-deal-thing = ▸ { $holder } отдаёт: «{ $name }»
record-deal-words = ▸ Взамен просят: «{ $name }»
btn-end-deal = Прекратить
deal-turns = Сколько ходов повторять сделку? Выберите или напишите число. Прекратить её любая сторона может и раньше.
    .label = 🔁 Каждый ход
    .option = { $turns ->
        [0] Пока не отменят
        [one] { $turns } ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    }
deal-for-npc = Этим листом управляете вы: что ответит { $name }?
refusal-deal-term-unread = Напишите число ходов или выберите кнопкой.
refusal-deal-too-many-standing = Ваших повторяющихся сделок может быть не больше { $limit }. Прекратите одну: «Сделки» на главном экране.
step-deal-end = прекращение сделки
term-step-deal-end = { step-deal-end }
record-deal-term = 🔁 Каждый ход, { $turns ->
        [0] пока одна из сторон не прекратит
       *[other] { $made ->
            [0] всего раз: { $turns }. Первый — сразу
           *[other] прошло { $made } из { $turns }{ $over ->
                [0] {""}
               *[other] . На этом она закончилась
            }
        }
    }.
record-deal-repeated = 🔁 <b>Сделка исполнена:</b> { $giver } и { $taker }.
record-deal-skipped = ⚠️ <b>Сделка в этот ход пропущена:</b> одна из сторон не смогла её исполнить. Стороны: { $giver } и { $taker }.
record-deal-ended = ✖️ Сделка прекращена: { $giver } и { $taker }.
record-deal-resumed = ↩️ Мастер отменил свой шаг, и сделка снова действует: { $giver } и { $taker }.
