source =
    .formula = { AMOUNT($text) }
    .thing = { $name } × { AMOUNT($count) }
    .arrived = arrived
    .if = since { AMOUNT($condition) }
    .every = { $turns ->
            [1] each turn
           *[other] every { $turns } turns
        }
    .event = { $name }
    .table = { $outcome }
    .lasting = { $given ->
            [0] a running change
           *[other] { $reason }
        }
    .over = time is up{ $given ->
            [0] {""}
           *[other] : { $reason }
        }
    .other = other
record-table-roll = 🎲 { $name }: { AMOUNT($working) } = <b>{ AMOUNT($total) }</b> — { $outcome }
world-remark =
    .figure = ▸ { figure-moved }
    .lasting = { remark-lasting }
    .lasting-ended = { remark-lasting-ended }
turns-count = { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
lasts =
    .each-turn = {" "}as each turn opens, for { turns-count }
    .set-back = {" "}for { turns-count }, and then back to what it was
    .take-back = {" "}for { turns-count }, and then taken back
lasting = ⏳ <i>{ $how ->
        [0] { AMOUNT($amount) } as each turn opens, for { turns-count }
        [1] back to { AMOUNT($amount) } in { turns-count }
       *[other] temporary: { AMOUNT($amount) } in { turns-count }
    }</i>
remark-lasting = { $name }: { lasting }
news-lasting = { remark-lasting }
own-remark-lasting = ▸ { remark-lasting }
remark-lasting-ended = { $name }: a running change has been ended
news-lasting-ended = { remark-lasting-ended }
own-remark-lasting-ended = ▸ { remark-lasting-ended }
own-remark-choice = ▸ { $field }: { $choice }
own-remark-rescheduled = ▸ { $name } × { AMOUNT($count) } will now be ready for turn { $turn }
record-rescheduled = { own-remark-rescheduled }
own-remark-cancelled = ▸ Purchase cancelled: { $name } × { AMOUNT($count) }
btn-lasting = ⏳ Running
btn-end-lasting = End { $number }
lasting-list = { $count ->
        [0] No change is running.
       *[other] <b>Changes that are running</b>
    }
    .item = { $number }. { $who }, { $name }
term-lasting = Each turn
term-building = On order
figures-lasting = ⏳ { $list }
cause-expiry = time was up
cause-purchase = a purchase
forecast = 🔮 <b>Next turn</b>, if nothing changes:
    .spent = ⏳ <i>Their time is up, so the next statement goes without:</i>
    .line = ▸ { $name }: { AMOUNT($now) } → { $then }{ $bounded ->
            [0] {""}
           *[other] , stopped by its bound
        }{ $veiled ->
            [0] {""}
           *[other] , besides what only the GM knows
        }
trouble-ahead =
    .debt = ⚠️ <b>“{ $name }” will go below zero:</b>
    .debt-maybe = ⚠️ <b>“{ $name }” may go below zero:</b>
    .bound-maybe = ⚠️ <b>“{ $name }” may hit a bound:</b>
    .bound = ⚠️ <b>“{ $name }” will hit a bound:</b>
own-things = <b>Holdings:</b>
own-building = 🏗 { $what }, ready for turn { $turn }
own-points = Points for { $names }: { AMOUNT($total) }. Left: { AMOUNT($left) }.
    .over = ⚠️ Points for { $names }: { $total }. Too many by { $left }.
own-sheet-choices = <b>{ $name }?</b> Pick one. { $seen }
refusal-points-over = You have { $total } to share among { $names }, and these come to { $spent }. Press “Change” and lower one.
refusal-not-a-choice = “{ $name }” is none of the choices: { $choices }.
kind-words = ▸ <b>{ $name }</b> — { $words }. { $seen }
    .public = Everyone sees how many each player has.
    .price = costs { AMOUNT($price) }
    .free = free
    .unsold = not for sale
    .turns = takes { turns-count }
    .yields = each turn { AMOUNT($yields) }
    .secret = by the GM's own rule
    .limit = at most { AMOUNT($limit) }
    .needs = needs { AMOUNT($needs) }
    .start = { AMOUNT($count) } at the start
    .staff = employs { AMOUNT($staff) }
    .works = { $every ->
            [1] when it works,
           *[other] every { $every } turns
        } { AMOUNT($changes) }
    .once = once { AMOUNT($yields) }
    .unseen = 🙈 players are not told of { $names }
rule-words = ▸ { $every ->
        [1] { $first ->
                [0] Each turn but the first
               *[other] Each turn
            }
       *[other] Every { $every } turns
    }{ $when }: { $what }
    .once = ▸ On turn { $turn }: { $what }
    .when = , if { AMOUNT($condition) }
    .effects = { AMOUNT($effects) }
    .chance = a { $percent }% chance of { AMOUNT($effects) }
    .table = the roll{ $named ->
            [0] {""}
           *[other] {" "}“{ $name }”
        } { $formula }. Outcomes: { AMOUNT($table) }
    .public = Players see every outcome; only changes that involve the GM's own figures are hidden.
own-ahead = ▸ { $name }: { AMOUNT($path) }
    .heading = { turns-count } ahead, with nothing bought:
    .conditions = A condition looks at the figures as the last turn left them.
    .below = ⚠️ To keep it from going below zero, send <code>{ $name }: at least 0</code>
    .failure = ⚠️ { $name }: { $why }
menu-buy = Buy from the catalogue
menu-table = GM: the figures as a spreadsheet
btn-catalogue = 🛒 Catalogue
btn-buy = Buy
btn-purchases = 🏗 Orders
btn-cancel-purchase = Cancel it and pay back
btn-reschedule = For turn { $turn }
btn-call-off = Cancel { $what }
buy = Catalogue
    .offer = <b>{ $name }</b> — { $words }
    .offered = ▸ { $offer }
    .barred = 🔒 { $offer }. <i>{ $why }</i>
    .purse = You can spend { $money }.
    .preview =
        <b>{ $what }</b>
        Price: { $price }, paid at once.
        It will be ready for turn { $turn }.
    .yields = It first counts in the statement of turn { $turn }.
    .gains = You then get { $gains }.
    .left = Left to spend: { $left }.
    .item = ▸ <b>{ $what }</b> for { $price }, ready for turn { $turn }
    .total = In all: { $price }, paid at once.
    .bought = { $what }, ready for turn { $turn }
    .done = Bought: { $what }. While requests are open, you can call it off: /buy.
    .unsent = 🛒 You chose something in /buy and have not tapped “Buy”.
    .lapsed = 🛒 You had not tapped “Buy” when requests closed, so that order was not made and nothing was paid for it.
own-action-buys = 🛒 <i>An action buys nothing. Things from the catalogue are bought with /buy.</i>
buy-order = What will you buy? Pick one, or type names and numbers.
    .nothing = There is nothing that you can buy now.
    .label = What to buy
buy-count = { $name }: how many? Up to { AMOUNT($most) }. Pick or type a number.
    .label = How many
    .any = { $name }: how many? Pick or type a number.
purchases = { $count ->
        [0] Nothing is on order.
       *[other] 🏗 <b>Bought, and on its way</b>
    }
    .item = { $number }. { $what } for { $price }, ready for turn { $turn }
    .of = 🛒 <b>{ $name }:</b>
    .one = 🏗 <b>{ $what }</b> for { $price }, ready for turn { $turn }
    .gm = <i>Tap a number to cancel it, hurry it or put it off. To give or take a thing, write a change line, as for a figure.</i>
    .also = 🏗 { $who } also has “{ $name }” on order, and will get both. To hurry that one instead: /buy.
    .called-off = The purchase is cancelled, and its price is back.
refusal-no-catalogue = This game's rules have no catalogue.
refusal-shop-closed = You can buy while requests are open.
refusal-no-such-kind = The catalogue has no “{ $name }”.
order-refused = { $nth ->
        [0] { "" }
        [1] { $kind }.{ " " }
       *[other] { $kind }, with the rest of your list.{ " " }
    }
refusal-not-for-sale = { order-refused }Not for sale.
refusal-buy-needs = { order-refused }It needs { AMOUNT($needs) }{ $coming ->
        [0] .
       *[other] , and what is on order counts only once it has arrived.
    }
refusal-buy-limit = { order-refused }You may have { AMOUNT($most) } at most, and have { AMOUNT($held) } with those on order.
refusal-buy-room = { order-refused }You can buy only { AMOUNT($left) }: the limit is { AMOUNT($most) }, with those that you have or have ordered.
refusal-buy-staff = { order-refused }It employs { AMOUNT($amount) } { $name }, and only { AMOUNT($most) } are not yet employed.
refusal-buy-short = { order-refused }Not enough “{ $name }”: it takes { AMOUNT($amount) }, and you can spend { AMOUNT($most) }.
refusal-call-off-by-button = To call a purchase off, tap “Orders”. To keep a part of it, call it off and buy fewer.
refusal-no-selling = The catalogue buys nothing back. Offer it to another player with /deal, or ask the GM in your action.
refusal-order-stays = Nothing is bought yet. To buy nothing, send /cancel; otherwise type the order as you want it.
refusal-price-changed = The price has changed. Check it, and press again.
refusal-too-late-to-call-off = A purchase can be called off only in its own turn, while requests are open. After that, only the GM can.
refusal-number-places = The line “{ $place }” comes to { AMOUNT($number) }, and I keep no more than four decimal places.
refusal-formula-power = In the formula “{ $place }”, a power must be whole and no more than { $limit }.
refusal-formula-many-dice = The formula “{ $place }” comes to more than { $dice } dice. Divide the figure in brackets: <code>(Infantry / 10)d6</code>.
refusal-formula-count = The formula “{ $place }” counts a list's items, and the sheet has no list “{ $name }”. For a figure or a thing from the catalogue, write its name alone.
refusal-formula-sum = The formula “{ $place }” adds up a figure of the sheet's places, and the part “Places” has no “{ $name }”.
world-sheet = World
edit-rules-hidden = The field “{ $name }” is hidden. From whom?
    .label = Who sees it
    .gm = From all: only I know of it
    .player = From others: its player writes it
refusal-points-or-share = “{ $name }” is itself a rate, so { $sign }{ $percent }% can mean two things. Write <code>{ $name } { $sign }{ AMOUNT($points) }</code> or <code>{ $name } { $sign }{ $percent }% × { $name }</code>.
refusal-share-of-debt = A share takes nothing from “{ $name }” below zero, so this rule would do nothing. For interest on a debt, write <code>if { $condition }: { $name } + 10% × { $name }</code>, which adds a negative amount.
refusal-count-or-yield = Is that how many more of “{ $name }” everyone gets, or what each one brings? Write <code>{ $name } + 1</code> or <code>{ $name }: each turn { $figure } + 5</code>.
refusal-percent-unclear = { $name } = { AMOUNT($percent) }: is that the number { AMOUNT($number) }, or a share of its present value? Write <code>{ $name } = { $number }</code> or <code>{ $name } = { $percent } × { $name }</code>.
refusal-percent-of-what = { $place } of what? “{ $name }” does not count per cent. Write a plain number, or a share: <code>{ $place } × …</code>
refusal-percent-of-income = “{ $place }”: I keep no figure for income. Write what it is made of, as in <code>Gold + 10% × People / 10</code>.
refusal-adds-nothing = “{ $place }” would be a thing of its own, and would not change “{ $name }”. To raise that, add <code>; once { $name } + 1</code>
refusal-start-or-loss = Is { $amount } what “{ $name }” starts at, or what it loses each turn? Write <code>{ $name }: { $amount }</code> or <code>{ $name } − { $amount }</code>
refusal-sold-singly = “{ $place }”: things are bought in any number, so give the price of one. If a purchase adds to a figure on the sheet, write it so: <code>Levy: costs 15 Gold; once Army + 10</code>
refusal-yield-or-upkeep = Is that a dash or a minus in “{ $place }”? Write <code>{ $name } + { $amount }</code> or <code>{ $name } − { $amount }</code>
refusal-start-or-price = Is { $amount } how many of “{ $name }” a sheet starts with, or the price? Write <code>{ $name }: starts at { $amount }</code> or <code>{ $name }: costs { $amount }</code>
refusal-limit-per-turn = “{ $place }”: I limit only how many are held in all, and not how many are bought in a turn. Put such a limit in the house rules.
refusal-starts-unread = This seems to give starting figures, but I cannot make them out. Send one to a line: <code>Treasury: 2000</code>, or for a secret one <code>Unrest: 0, GM only</code>
refusal-percent-times = “{ $name }” counts per cent, so “{ $place }” would come out a hundred times too big. Add <code>/ 100</code> after the product.
refusal-range-unclear = Is “{ $place }” a subtraction or a random number? For a random one write a die, such as <code>d3</code>; to subtract, add spaces.
refusal-kind-bare = “{ $place }” has neither a price nor a yield. If it is a thing, add <code>: costs 10 Gold</code> or <code>: not for sale</code>.
refusal-rule-in-prose = This looks like a rule, but it stands among prose or secrets, so I will not play it. To have it played, send it by itself. Mark a secret one: <code>Food − 3 (GM only)</code>.
refusal-secret-unclear = “{ $place }” speaks of a secret, but I cannot hide it like that. A rule of each turn is hidden by a mark at its end: <code>Roll «Plague»: d6 (GM only)</code>. Players always see the rules of actions.
edit-rules-comments = I do not work out these words: { $words }. Without them the rules apply to everyone, and players see them. Are they only comments?
    .label = Comments
    .all = Yes, all are comments
    .each = No, ask about each
edit-rules-remarks = I do not work out the words “{ $words }”. What are they? If a condition or a replacement, send the line anew: <code>if Gold &lt; 0: …</code>, <code>remove …</code>
    .label = Comment
    .line = <code>{ $line }</code>
    .comment = Only a comment
    .secret = 🙈 Keep this rule from players
    .leave-out = Do without this rule
    .again = A similar line above was a secret: “{ $words }”. Is this one too?
    .open = 👁 No, let players see it
refusal-secret-term = Players see all the terms of a thing, so one of them cannot be hidden. Send a secret yield or cost as a rule of its own: <code>Gold − 2 × { $name } (GM only)</code>. <code>{ $name }: GM only</code> hides the whole thing.
refusal-thing-changes-world = A thing can change only its own sheet, and “{ $name }” is the world's. Send the line without that part. You will see the purchase, and can write <code>{ $name } +1</code> in a result or a post.
refusal-figure-or-price = Is { $amount } the price of “{ $name }”, an income, or a figure of its own? Write <code>{ $name }: costs { $amount }</code>, <code>{ $of } + { $number }</code> or <code>{ $name }: { $number }</code>.
refusal-once-or-always = Only while “{ $name }” is { $number }, or every turn from then on? Write <code>if { $name } = { $number }: …</code> or <code>if { $name } ≥ { $number }: …</code>
refusal-needs-or-costs = Is { $number } { $name } spent on buying it, or must it only be on the sheet? Write <code>costs { $number } { $name }</code> with the rest of the price, or <code>needs { $name } ≥ { $number }</code>.
refusal-once-or-each-turn = Is “{ $name }” given once, or each turn? Add <code>once</code> or <code>each turn</code>.
