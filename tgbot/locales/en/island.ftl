## Island

rules-island = Island
    .word = island

risk-safe = safe
    .column = Safe
    .severity = light
risk-risky = risky
    .column = Risky
    .severity = serious
risk-desperate = desperate
    .column = Desperate
    .severity = grave
effect-zero = zero
    .cell = Zero
effect-low = low
    .cell = Low
effect-medium = medium
    .cell = Medium
effect-high = high
    .cell = High
effect-exceptional = exceptional
    .cell = Exceptional

## The sheet

sheet-name = <b>Name:</b> { $name }
sheet-stress = <b>Stress:</b> { $stress }
sheet-passions = <b>Passions:</b>
sheet-assets = <b>Assets:</b>
sheet-statuses = <b>Statuses:</b>
sheet-ambition = <b>Ambition:</b>
sheet-reward = <b>Reward for the ambition:</b> { $reward }
sheet-legacy = <b>Legacy points:</b> { $legacy }
sheet-backstory = <b>Backstory:</b>

character = Character sheet
    .done = Sent.
character-name =
    What is your character's name?

    Or send the whole sheet at once:
    <pre>Name:
    Passions:
    Assets:
    Statuses:
    Ambition:
    Backstory:</pre>
    .label = Name
character-passion = What is their passion? It's what draws them, and how they unwind: rum, cards, prayer.
    .label = Passion
character-assets =
    What assets do they start with? List them with commas, and suggest a value from 1 to 100 if you like: <code>an old boat (20), a friend at customs</code>

    Assets are bought with legacy points, and you have { $legacy }. If that's not enough, the GM decides.
    .label = Assets
character-statuses = Do they have any statuses, such as a wound, a reputation or a rank? List them with commas.
    .label = Statuses
character-ambition = What is their ambition? What do they want out of life?
    .label = Ambition
character-backstory = Tell their backstory. Several messages and a portrait are fine.
    .label = Backstory
paste-stress = I left out the stress: a new character starts at zero.

accept = Accepting { $name }
    .done = The sheet is accepted.
accept-prices = What is “{ $name }” worth? From 1 (a trifle) to 100 (the only one on the island).
accept-payment = The assets cost { $price }, and the player has { $legacy } legacy points. What shall we do?
accept-reward = What is the reward for this ambition? From 1 (child's play) to 100 (next to impossible). Pick or type a number.
legacy-short = ⚖️ The assets cost at least { $price }, and the player has { $legacy } legacy points.
btn-payment-pay = Accept
btn-payment-strip = No assets
btn-payment-gift = As a gift
btn-payment-debt = On credit

## An action

action = Action
    .done = Your action is with the GM. You can change it until the deadline.
action-description = What does your character do? Tell it so that it's clear what they rely on. Several messages are fine.
    .label = Description
action-goal = What is the goal? In a sentence or two: what do they want to achieve?
    .label = Goal
action-assets = Which assets come into it? Tick them and tap “Done”.
    .label = Assets
action-stress = How much stress will you spend? Each point is +1 to the roll, and you are at { $stress } of 100. Pick or type a number; you can change it after the ruling.
    .label = Stress
planned-stress = <b>Stress for the roll:</b> { $stress }

card-uses = <b>Using:</b>
card-stress = <b>Stress:</b> { $stress }, plans to spend { $planned }
card-hint = The column is the risk, the button is the effectiveness.
card-ruled = Your ruling: { $ruling }
ruling = Risk: <b>{ $risk }</b>, effectiveness: <b>{ $effect }</b>

odds-goal = 🎯 Success: <b>{ $chance }%</b> (you need { $target })
odds-needs-effort = At zero effectiveness, nothing succeeds without stress.
odds-consequence = ⚠️ Chance of a consequence: <b>{ $chance }%</b> (a die under { $threshold })
odds-stress = 😰 Stress to spend: <b>{ $spent }</b>{ $spent ->
        [0] {""}
       *[other] {" "}(taking you to { $after } of 100)
    }
odds-default =
    Choose your stress and roll. If you stay silent, I'll roll for you.
    ⏳ Deadline: { $time }
odds-changed = The stress for this roll has changed. Have another look at the odds.
btn-other-stress = Another amount
btn-roll = 🎲 Roll the die
btn-wait-roll = 🎲 To the roll: action { $number }
effort = Stress for the roll
effort-figure = How much stress will you spend? Type a number from 0 to { $room }.

roll-line = 🎲 { $die } { $bonus } = <b>{ $total }</b> / { $target }
roll-success = ✅ Goal reached
roll-failure = ❌ Goal not reached
roll-no-effort = ❌ Goal not reached: no effort made
roll-consequence = ⚠️ Consequence: die { $die } &lt; { $threshold }
rolled-by-default = Time ran out, so I rolled for you.
roll-what-next = Your stress is now { $stress }. The GM's result comes next.
roll-proof = 🔐 To check it: roll <code>{ $id }</code>, salt <code>{ $salt }</code>

## A result

result = Result: { $card }
result-text = { $consequence ->
        [0] Write what comes of it.
       *[other]
            Write what comes of it. The consequence here is { $severity }; give it lines of its own:
            <code>Consequence:</code> what happens
            <code>If weakened:</code> a milder form (optional)
    }
result-consequence = The die calls for a { $severity } consequence, and your result has no <code>Consequence:</code> line. Write it now, or skip if they got away with it.
consequence-unrolled = <i>The die calls for no consequence, but I'll send yours.</i>
result-for = 📜 <b>Result:</b>
label-consequence = ⚠️ <b>Consequence:</b>
label-weakened = <b>If weakened:</b>
label-if-you-weaken = <b>If you weaken it:</b>
resist-prompt =
    Resisting costs stress, and you are at { $stress } of 100. Silence accepts the consequence.
    ⏳ Deadline: { $time }
btn-reply-accept = Accept the consequence
btn-reply-weaken = Weaken (+{ $price } stress)
btn-reply-negate = Negate (+{ $price } stress)
btn-wait-resist = ⚠️ Consequence: action { $number }
met-accept = You accept the consequence:
met-by-default = Time ran out, so the consequence is accepted:
met-weaken = You have weakened the consequence. Your stress is now { $stress }.
met-negate = You have negated the consequence. Your stress is now { $stress }.
resisted-weaken = { $name } weakens the consequence:
resisted-negate = { $name } negates the consequence:
weakened-to-follow = The GM will write what it turns into.
weakened-needed = { $name } weakens the consequence, and you hadn't written a milder form. What does it turn into?
btn-weakened = Milder form: { $name }
weakened = Weakened consequence: { $name }
    .done = Sent to the player.
weakened-text = What does it turn into?
    .label = Text
weakened-form = The weakened consequence:

refusal-one-passion = A new character has exactly one passion.
refusal-asset-value = “{ $name }” is valued at { $value }, and a value runs from { $low } to { $high }.
refusal-asset-unpriced = “{ $name }” has no price.
refusal-asset-gone = One of the chosen assets is no longer on the sheet.
refusal-legacy-short = The assets cost { $price }, and there are only { $legacy } legacy points.
refusal-no-goal = The action has no goal.
refusal-stress-room = You can't spend { $stress } stress: right now it's from 0 to { $room }.
refusal-reply-forbidden = That can't be done with this consequence.
