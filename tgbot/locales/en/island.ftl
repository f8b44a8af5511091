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
    .cell = Except.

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

accept = Accepting { $name }
    .done = The sheet is accepted.
accept-prices = What is “{ $name }” worth? From 1 (a trifle) to { $high } (the only one on the island).
    .heirloom = “{ $name }” is an heirloom. At what price? From 0 (free) to { $high } (in full).
accept-payment = The assets cost { $price }, and the player has { $legacy } legacy points. What shall we do?
accept-reward = What is the reward for this ambition? From 1 (child's play) to 100 (next to impossible). Pick or type a number.
legacy-short = ⚖️ The assets cost at least { $price }, and the player has { $legacy } legacy points.
btn-payment-pay = Accept
btn-payment-strip = No assets
btn-payment-gift = As a gift
btn-payment-debt = On credit

## An action

action = Action
    .rest = Rest
action-description = What does your character do? Show what helps them reach the goal. You can use several messages, or send a whole request with the lines <code>Goal:</code>, <code>Assets:</code>, <code>Stress:</code>
    .rest = How does your character rest? The better the place and the occasion, the more stress goes.
    .label = Description
action-goal = What is the goal? In a sentence or two: what do they want to achieve?
    .label = Goal
action-assets = Which assets come into it? Tick them and tap “Done”.
    .label = Assets
action-stress = How much stress will you spend? Each point is +1 to the roll, and you are at { $stress } of { $limit }. Pick or type a number{ $final ->
        [1] {"."}
       *[0] ; you can change it after the ruling.
    }
    .label = Stress
planned-stress = <b>Stress for the roll:</b> { $stress }

card-uses = <b>Using:</b>
card-stress = <b>Stress:</b> { $stress }{ $planned ->
        [0] {""}
       *[other] , plans to spend { $planned }
    }
card-hint = Effect and risk? { $risks }
ruling = Risk: <b>{ $risk }</b>, effectiveness: <b>{ $effect }</b>

odds-goal = 🎯 Success: <b>{ $chance }%</b> (you need { $target })
odds-needs-effort = At zero effectiveness, nothing succeeds without stress.
odds-consequence = ⚠️ Chance of a consequence: <b>{ $chance }%</b>
odds-stress = 😰 Stress to spend: <b>{ $spent }</b>{ $spent ->
        [0] {""}
       *[other] {" "}(→ { $after }/{ $limit })
    }
odds-default =
    If you stay silent, I'll roll for you.
    ⏳ Deadline: { $time }
odds-asked = How much stress? Tap or type it.
odds-changed = The stress for this roll has changed. Have another look at the odds.
btn-other-stress = Another amount
btn-roll = 🎲 Roll the die
btn-wait-roll = 🎲 To the roll: action { $number }
effort = Stress for the roll
effort-figure = How much stress will you spend? You are at { $stress } of { $limit }. Type a number.

roll-line = 🎲 { $die } { $bonus } = <b>{ $total }</b> / { $target }
roll-success = ✅ Goal reached
roll-failure = ❌ Goal not reached
roll-no-effort = ❌ Goal not reached: no effort made
roll-consequence = ⚠️ Consequence: die { $die } &lt; { $threshold }
rolled-by-default = { $away ->
        [0] There was no answer, so I rolled for you.
       *[other] You are away, so I rolled for you.
    }

## A result

result-text = Write what comes of it. Lines such as <code>+status: wounded</code>, <code>-asset: boat</code> or <code>stress +10</code> change the sheet by themselves, and the text after <code>Everyone:</code> goes to the group.
    .consequence =
        Write what comes of it. The consequence here is { $severity }; set it apart:
        <code>Consequence:</code> what happens
        <code>If weakened:</code> a milder form (optional)
        <code>Everyone:</code> what the group will read (optional)
        A part runs to the next label, and each can change the sheet: <code>+status: wounded</code>, <code>stress +10</code>.
    .ask = What came of it?
result-consequence = The die calls for a { $severity } consequence, and your result has no <code>Consequence:</code> line. Write it now, or skip if they got away with it.
consequence-unrolled = <i>The die calls for no consequence, but I'll send yours.</i>
label-consequence = ⚠️ <b>Consequence:</b>
label-weakened = <b>If weakened:</b>
label-if-you-weaken = <b>If you weaken it:</b>
resist-prompt =
    Resisting costs stress, and you are at { $stress } of { $limit }. Silence accepts the consequence.
    ⏳ Deadline: { $time }
btn-reply-accept = Accept the consequence
harm-afterwards = After your reply, whatever it is:
btn-reply-weaken = Weaken (+{ $price } stress)
btn-reply-negate = Negate (+{ $price } stress)
btn-wait-resist = ⚠️ Answer a consequence
met-accept = You accept the consequence:
met-by-default = { $away ->
        [0] There was no answer, so the consequence is accepted:
       *[other] You are away, so the consequence is accepted:
    }
met-weaken = You have weakened the consequence. Your stress is now { $stress }.
met-negate = You have negated the consequence. Your stress is now { $stress }.
resisted-weaken = { $name } weakens the consequence.
resisted-negate = { $name } negates the consequence.
weakened-to-follow = The GM will write what it turns into.
weakened-needed = { $name } weakens the consequence, and you hadn't written a milder form. What does it turn into?
btn-weakened = Milder form: { $name }
weakened = Weakened consequence: { $name }
    .done = Sending it to the player.
weakened-text = What does it turn into? Lines such as <code>stress +5</code> change the sheet.
    .label = Text

refusal-asset-value = “{ $name }” is valued at { $value }, and a value runs from { $low } to { $high }.
refusal-asset-unpriced = “{ $name }” has no price.
refusal-asset-gone = One of the chosen assets is no longer on the sheet.
refusal-legacy-short = The assets cost { $price }, and there are only { $legacy } legacy points.
refusal-stress-room = You can't spend { $stress } stress: right now it's from 0 to { $room }.
refusal-reply-forbidden = That can't be done with this consequence.
result-for-rest = 📜 <b>Result:</b> your rest
stress-now = Your stress is now { $stress }.
weakened-form = The weakened consequence:
refusal-one-passion = A new character has exactly one passion, and no stress.

## The rarer rulings

rarer = Rarer choices. The ruling itself is on the card.
extras = What goes with the result?
btn-absurd = Absurd
btn-impossible = Impossible
verdict-absurd = <b>The action is absurd:</b> the goal is out of reach, but something will come of it. No stress is spent.
luck-absurd = 🍀 A luck roll for the random effect, for your eyes only: <b>{ $total }</b> of 100
impossible = Impossible in one go: { $name }
    .done = The clock will come with the ruling. Now rule this first step toward it.
impossible-name = What is the clock called?
impossible-size = How many segments? From 2 to 12.
card-impossible = Impossible in one go, so this is a step toward:
ruled-impossible = This can't be done in one go. The GM has started the clock “{ $name }”, and each success fills some of it.
clock-step = Segments that a success fills: { $segments }
toggle-penalty = Apply: { $name }
toggle-groundless = Groundless help: { $name }
toggle-toward = A step toward: { $name }
card-penalties = <b>You are applying:</b>
label-modifiers = <b>Modifiers:</b>
modifier-hidden = something unknown

## Rest

btn-rest = 🛌 Rest
btn-no-rest = An ordinary action
rest-title = 🛌 <b>Rest</b>
action-passion = Which passion does this rest indulge? The GM will weigh it in the ruling.
    .label = 🔥 Passion
indulges = <b>Indulging:</b> { $passion }
card-hint-rest = How good is the rest? In brackets, the stress that a success clears.
ruling-rest = Effectiveness: <b>{ $effect }</b>
refusal-rest-is-rest = A Rest has no risk, no stress and no target.
refusal-rested-enough = Rests are limited to { $limit } a turn.
character-seen = 🔒 Everyone will see the name, and only the GM the rest.
action-public = Publish the description to the group? It goes out as you file the action, and can't be taken back.
    .label = 📣 To the group
action-secret = Keep this action secret? It then stays out of the turn's digest.
    .label = 🔒 Keep secret
standing-order-roll = Roll at once
    .about = Roll as soon as the ruling comes, with the stress you planned? I'll still wait for your allies' answers.
standing-order-resist = Most stress to resist with
    .about = How much stress may I spend on a consequence unasked? I'll negate or weaken it if that's enough, and ask you otherwise. I never go as far as a new passion.
public-d100 = 🎲 { $die } → { $total } / { $target } { $success ->
        [0] ❌
       *[other] ✅
    }
paste-figures = I left out the stress, reward and legacy: a new character starts from zero, and the GM can change that.
