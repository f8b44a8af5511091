menu-deal = Offer a deal
btn-deal = 🤝 New deal
btn-deals = 🤝 Deals ({ $count })
btn-one-deal = { $mark ->
        [stands] 🔁
        [due] ❗
       *[waits] ⏳
    } { $name }: { $giver } → { $taker }
btn-allow-deal = Allow
btn-forbid-deal = Forbid
btn-withdraw-deal = Withdraw
deals-open = { $count ->
        [0] There are no open deals.
       *[other] 🤝 <b>Open deals.</b> Those marked ❗ are waiting for you.
    }

deal = 🤝 <b>A deal</b>
deal-to = Who is it for?
    .label = For whom
deal-give = What do you give?
    .label = What to give
deal-amount = { $name }: how much do you give? You can spare { AMOUNT($most) }.
    .label = How much to give
deal-want = What do you want in return? Name a thing in words, and the other side will pick it from their own sheet. For a gift, skip this.
    .label = What in return
deal-price = { $name }: how much do you want in return?
    .label = How much in return
deal-word = What do you want to say with it?
    .label = 💬 Add a word
deal-with = <b>To:</b> { $name }
deal-seen = 🔒 { $name } and the GM will see this. The rest of your sheet stays secret.
deal-to-confirm = That is not exactly what was asked for, so { $name } will confirm it first.

deal-between = 🤝 <b>A deal:</b> { $giver } and { $taker }
deal-gift = ▸ Nothing in return: it is a gift.
deal-asked = Asked for: “{ $name }”
deal-moved = { $name }: { AMOUNT($old) } → <b>{ AMOUNT($value) }</b>
deal-your-word = If you accept, the deal goes to the GM to be allowed.
    .pick = Tap Accept, and pick from your sheet what you will give.
deal-awaits =
    .taker = ⏳ Waiting for { $taker } to answer.
    .giver = ⏳ Waiting for { $giver } to answer.
    .gm = ⏳ Waiting for the GM to allow it.
deal-obstacle = ⚠️ <b>It cannot go through now.</b>
deal-traits =
    .item = <i>from the list “{ $field }”</i>
    .asset = <i>an asset{ $value ->
        [0] {""}
       *[other] , value { $value }
    }{ $modifier ->
        [0] {""}
       *[other] , { $signed } to a roll
    }{ $against ->
        [0] {""}
       *[other] , works against its holder
    }</i>
    .technology = <i>a technology{ $bonus ->
        [0] {""}
       *[other] , { $rating } +2
    }{ $worded ->
        [0] {""}
       *[other] : { $text }
    }</i>
    .place = <i>a place on the map</i>

refusal-deal-closed = This deal is already closed.
refusal-deal-alone = There is nobody to deal with yet: no other character is in play.
refusal-deal-nothing = Your sheet has nothing that you can give just now.
refusal-deal-partner-gone = That character is no longer in play. Pick another.
refusal-deal-too-many = You can have up to { $limit } open offers. Withdraw one under Deals on the home screen.
refusal-deal-twice = The very same offer is already open.
refusal-deal-unknown = “{ $name }” is not on the list. Pick with a button: each side of a deal gives one kind of thing.
refusal-deal-lacks = The sheet of { $holder } no longer has “{ $name }” as it was offered.
refusal-deal-short = { $name }: it takes { AMOUNT($amount) }, and { $holder } can spare only { AMOUNT($most) }.
refusal-deal-bound = { $name } ({ $holder }) would come to { AMOUNT($value) }, but its bound is { AMOUNT($bound) }.

step-deal = allowing a deal
term-step-deal = { step-deal }
cause-deal = a deal
passage-deal = { $name }: a deal
# A record's lines. Their codes and arguments are stored, so they never change.
record-deal-offered = 🤝 <b>{ $giver }</b> offers { $taker } a deal.
record-deal-picked = 🤝 <b>{ $taker }</b> agrees, and names what they will give.
record-deal-agreed = 🤝 <b>{ $giver }</b> and <b>{ $taker }</b> have agreed.
record-deal-reopened = ↩️ The GM undid a step, and the deal between { $giver } and { $taker } is open again.
record-deal-done = ✅ <b>The deal is done:</b> { $giver } and { $taker }.
record-deal-declined = ✖️ <b>{ $taker }</b> declines the deal.
record-deal-withdrawn = ✖️ <b>{ $giver }</b> withdraws the offer.
record-deal-forbidden = ✖️ The GM did not allow the deal between { $giver } and { $taker }.
record-deal-lapsed = ✖️ The deal between { $giver } and { $taker } has lapsed.
record-deal-spent = ✖️ The deal is off: what was promised is no longer there. It was between { $giver } and { $taker }.
record-deal-figure = ▸ { $holder } gives: { $name }, { AMOUNT($amount) }
record-deal-thing = ▸ { $holder } gives: “{ $name }”
record-deal-words = ▸ Wanted in return: “{ $name }”
btn-end-deal = End it
deal-turns = For how many turns does the deal repeat? Pick one, or type a number. Either side can end it sooner.
    .label = 🔁 Every turn
    .option = { $turns ->
        [0] Until ended
        [one] { $turns } turn
       *[other] { $turns } turns
    }
deal-for-npc = You run this sheet. What does { $name } answer?
refusal-deal-term-unread = Type a number of turns, or pick a button.
refusal-deal-too-many-standing = You can have at most { $limit } repeating deals of your own. End one under “Deals” on the home screen.
step-deal-end = ending a deal
term-step-deal-end = { step-deal-end }
record-deal-term = 🔁 Every turn, { $turns ->
        [0] until either side ends it
       *[other] { $made ->
            [0] { $turns } times in all, starting now
           *[other] { $made } of { $turns }{ $over ->
                [0] {" "}so far
               *[other] , and that was the last
            }
        }
    }.
record-deal-repeated = 🔁 <b>The deal is made again:</b> { $giver } and { $taker }.
record-deal-skipped = ⚠️ <b>The deal is skipped this turn,</b> as one side could not keep it: { $giver } and { $taker }.
record-deal-ended = ✖️ The deal is ended: { $giver } and { $taker }.
record-deal-resumed = ↩️ The GM undid a step, and the deal stands again: { $giver } and { $taker }.
