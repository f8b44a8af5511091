## Island: passions

passion-unnamed = (not named yet)
passion-warning = 🔥 { $promised ->
        [0] Your
       *[other] With the { $promised } that you promised to allies, your
    } stress will reach { $limit }: the track resets, and a new passion comes.{ $last ->
        [0] {""}
       *[other] {" "}It will be the last, and your character will retire.
    }
refusal-unwarned-passion = Your stress has changed, and this would now bring a new passion. Tap again if you accept that.
refusal-unwarned-retirement = Your stress has changed, and this would now bring your last passion: your character would retire. Tap again if you accept that.
passion-gained = 🔥 Your stress has hit its limit and reset, and your character has a new passion. What is it? The turn won't wait for your answer.
passion-last = This passion is the last: the GM will decide when your character retires.
btn-passion = 🔥 Name the passion
passion = A new passion: { $name }
    .done = Your proposal is with the GM.
passion-name = What is your character drawn to now?
reword = A new passion: { $name }
    .done = The passion is on the sheet.
reword-name = How should it read?
passion-proposed = 🔥 { $name } proposes a new passion: “{ $passion }”.
passion-approved = 🔥 A new passion is on your sheet: “{ $passion }”.
passion-rejected = The GM asks you to propose a different passion.
remark-gain-passion = a new passion, “{ $name }”
remark-lose-passion = the passion “{ $name }” is gone
refusal-has-passion = { $holder } already has the passion “{ $name }”.
btn-approve = Approve
btn-reword = Reword
btn-another = Ask for another
btn-proposal = 🔥 New passion: { $name }
upkeep-charged = The turn passed with no Rest, and your passions took their toll: stress +{ $amount }.
reminder-upkeep = 🔥 With no Rest this turn, your passions will add { $amount } stress.{ $fills ->
        [0] {""}
       *[other] {" "}That will fill the track and bring another.
    }
reminder-passion = 🔥 Your new passion needs a name.
reminder-ambition = 🌟 It's time for a new ambition.

## Ambitions

sheet-achieved = 🏆 <b>Fulfilled (+{ $reward }):</b>
btn-fulfil = 🏆 Ambition fulfilled
fulfil-warning = Has { $name } fulfilled it? The player gets { $reward } legacy points.
ambition-fulfilled = 🏆 <b>Ambition fulfilled:</b>
ambition-paid = Legacy points: +{ $reward }, making { $legacy }. They outlive this character.
btn-ambition = 🌟 A new ambition
ambition = A new ambition
    .done = The GM will set its reward.
ambition-text = What does your character want now?
ambition-proposed = 🌟 <b>A new ambition for { $name }:</b>
btn-price = 🌟 Set the reward: { $name }
price = A new ambition: { $name }
    .done = The reward is set.
price-figure = What is its reward, given where they stand now? From 1 to 100.
refusal-has-ambition = Your character already has an ambition.

## Leaving play, and successors

btn-retired = Retire
btn-died = Death
btn-retire-due = 🔥 Retire: { $name }
retirement-due = 🔥 { $name } has gained their last passion, and by the rules it's time to retire. They play on until you confirm.
ending-retired = Does { $name } retire and pass into your hands?
ending-died = Does { $name } die?
ending-warning = The player keeps their legacy points and can make a new character. Changes prepared for this sheet are dropped.
ending-ambition = 🌟 Their ambition isn't marked fulfilled, and its reward ({ $reward }) can't be paid afterwards.
ending-harm = ⚠️ A consequence that the player hasn't answered yet will be accepted.
ending-actions = These actions were never rolled, and will be dropped:
btn-result-first = ✍️ To the result
retired-where = The sheet is yours now: it's in /world, among the residents.
retired-sheet = 🌅 Retired, and in your hands. Once played by { $player }
btn-former = 📜 Sheet
left-retired = 🌅 { $name } has retired.
left-died = 🕯 { $name } has died.
retired-status = retired
successor-invited = Your story goes on. Legacy points for your next character: { $legacy }. An heir may claim the old assets.
btn-successor = Make a new character
character-heirlooms = If this is an heir, tick what they claim, and the GM will price it. If not, just tap “Done”.
    .label = Heirlooms
sheet-heirlooms = <b>Heirlooms:</b>
predecessor-retired = 🌅 <b>{ $name }</b>, retired in turn { $turn }
predecessor-died = 🕯 <b>{ $name }</b>, died in turn { $turn }
accept-status = What status does the successor start with, given what their predecessors did?
refusal-result-unsent = { $name } is still owed a result. Write and send it first, or the action's outcome would be lost.

## Paying for starting assets

payment-ways = “No assets” drops only what the points don't cover. “As a gift” charges nothing. “On credit” charges it all, and leaves a debt.
accept-dropped = Together these assets cost { $price }, and the player has { $legacy } legacy points. Which one goes?
bill-bought = ⚖️ <b>For legacy points:</b>
bill-free = 🎁 <b>Free:</b>
bill-dropped = ✖️ <b>Not enough points for:</b>
bill-paid = Legacy points: −{ $paid }, leaving { $legacy }.
bill-unpaid = Legacy points stay at { $legacy }.
bill-debt = Rewards for ambitions will pay off the debt of { $debt }.
refusal-asset-modifier = “{ $line }” has a roll modifier in it, which the GM gives with “Changes” on an accepted sheet. Leave the name and the value: <code>musket (30)</code>

## What a change would bring

foreseen-full-track = 🔥 { $name }: stress will reach { $limit } and reset, and a new passion comes.
foreseen-full-track-last = { foreseen-full-track } It is their last, so retirement will be due.
foreseen-last-passion = 🔥 { $name }: this passion is their last, so retirement will be due.
foreseen-floor = ℹ️ { $name } { $stress ->
        [0] has no stress to take off.
       *[other] has only { $stress } stress to take off.
    }
foreseen-zero = ℹ️ { $name }: zero changes nothing.
foreseen-same = ℹ️ “{ $name }” is like that already, so nothing changes.
foreseen-by-batch = <b>With all the results and consequences added up:</b>
foreseen-by-turn = 🔒 <b>As the turn opens, counting what passions add:</b>
