## Fate: a colony

rules-fate = Return from the Stars (Fate)
    .word = fate
rating-militia = Militia
    .about = all who bear arms
rating-administration = Administration
    .about = officials and ideologues
rating-researchers = Researchers
    .about = scientists and pathfinders
rating-proles = Proles
    .about = workers and engineers
rating-create = Create
    .about = building and setting up
rating-destroy = Destroy
    .about = breaking and wiping out
rating-seize = Seize
    .about = taking and holding
rating-explore = Explore
    .about = searching and studying
rating-conceal = Conceal
    .about = hiding and misleading
colony = Colony sheet
    .done = Sent.
colony-name =
    What is your colony called?

    Or send the whole sheet at once:
    <pre>Colony:
    Captain:
    Aspects: one; another
    Executors: Militia +2, Administration +1, Researchers 0, Proles -1
    Goals: Create +2, Destroy +1, Seize +1, Explore 0, Conceal -1
    Technologies:
    Region:</pre>
    .label = Name
colony-captain = Who is its captain?
    .label = Captain
colony-aspects = What are its aspects? Each is one phrase about who these people are and what they live by. Put one on each line.
    .label = Aspects
colony-ratings =
    <b>{ $name }</b>: { $about }. What rating?
    The usual spread is { $spread }. You can type anything from −2 to +5.
colony-technologies =
    What technologies does it have? One on each line: a bonus in a narrow field, or a special rule.
    <code>Drills (Proles), +2 to work underground</code>
    <code>Airships, scouting one region further</code>
    .label = Technologies
colony-home = In which region does it land? Pick one, or type its name.
    .label = Region
colony-seen = 🔒 Everyone will see the name, captain, aspects and region, and only the GM the rest.
colony-title =
    <b>Colony:</b> { $name }
    <b>Captain:</b> { $captain }
colony-aspect-list = <b>Aspects:</b>
colony-executors = <b>Executors:</b>
colony-goals = <b>Goals:</b>
colony-technology-list = <b>Technologies:</b>
colony-regions = <b>Regions:</b>
colony-solids = <b>Solids:</b> { $solids } (refresh { $refresh })
colony-consequences = <b>Consequences:</b>
colony-invokes = <b>Free invokes:</b>
colony-defence = <b>Defence:</b> { $approach }
colony-accepted = { $name } is in the game.
btn-accept = Accept
spread-unusual = ⚖️ { $goals ->
        [0] The Executors' ratings
       *[other] The Goals' ratings
    } differ from the usual { $spread }.
home-new = 🗺 That region isn't on the map. It will be added, with no neighbours.
home-shared = 🗺 That region is already home to:
reminder-solids = Solids to spend: { $count }
reminder-compel = A negative invoke of your own aspect would give you one more.
reminder-dire = 🆘 The colony is in dire straits: any failure may bring a consequence.
reminder-span = 🕰 This turn covers: { $span }
refusal-colony-incomplete = A colony needs all nine ratings and a region.
refusal-technology-rating = What does “{ $name }” give +2 to? Put one Goal or Executor in brackets: <code>Drills (Proles), +2 underground</code>
refusal-technology-unread = I couldn't read the technology “{ $line }”. For example: <code>Drills (Proles), +2 underground</code>

## An action

fate-overcome = Overcome
    .short = Overcome
fate-advantage = Create an Advantage
    .short = Advantage
fate-attack = Attack
    .short = Attack
label-aim = <b>Aim:</b>
order = The colony's action
order-description = What does the colony do? You can use several messages, or send a whole request with the lines <code>Aim:</code>, <code>Goal:</code>, <code>Executor:</code>, <code>Region:</code>
    .label = Description
order-aim = What is the aim? In a sentence or two: what is to be achieved?
    .label = Aim
order-goal = Which Goal is that?
    .label = Goal
order-executor = Who are the Executors?
    .label = Executors
order-region = In which region? 🏠 yours, ➡️ adjacent, 🔭 distant.
    .label = Region
order-kind = What type of action do you think it is? The GM decides.
    .label = Type of action
order-target = Against whom?
    .label = 🗡 Against whom
order-technologies = Which technologies come into it? They are free.
    .label = Technologies
order-invokes = Which aspects should be invoked if you don't answer after the roll? I'll spend only those that better the outcome.
    .label = Planned invokes
order-heals = Which consequence does this action heal?
    .label = 💥 Healing
order-note = What would you like to tell the GM, out of character?
    .label = 💬 A note for the GM
order-how = <b>{ $kind }:</b> { $approach }
order-planned = <b>Planned invokes:</b>
order-healing = <b>Heals:</b>
order-odds = 🎯 Bonus { $bonus }. The chance of success with no invokes, by difficulty: { $chances }
order-price = An action costs 1 solid, and you have { $solids }.
distance-own = 🏠 <b>Region:</b> { $region }, the colony's own
distance-adjacent = ➡️ <b>Region:</b> { $region }, adjacent{ $penalty ->
        [0] {""}
       *[other] {" "}(difficulty +1)
    }
distance-far = 🔭 <b>Region:</b> { $region }, distant: only if the GM allows{ $penalty ->
        [0] {""}
       *[other] {" "}(difficulty +1)
    }
refusal-no-solids = There are no solids left to spend.
refusal-thing-gone = Something that you picked is no longer in play. Please pick again.

## The ruling

last-request = 🌙 A last request: its result waits for the next Exposition.
card-bonus = <b>Bonus { $bonus }:</b> { $approach }
card-rules = <b>Special rules:</b>
card-healing = 💥 Heals “{ $name }”; by the rules, difficulty { $difficulty }.
card-colony = <b>The colony's aspects:</b>
card-region = <b>The region's aspects:</b>
card-opponent = <b>The opponent's aspects:</b>
card-difficulty = <b>{ $kind }.</b> Difficulty or opponent? I add for distance.
ruled-difficulty = { $kind }, difficulty <b>{ $difficulty }</b>
ruled-against = { $kind }, against <b>{ $name }</b>{ $silent ->
        [0] {""}
       *[other] {" "}(silently)
    }
which-opponent = { $kind }: who defends? Unless the defence is silent, a colony learns who is acting against it, and where.
btn-against = 🗡 Against { $name }
btn-opponents = Opponent…
btn-approach = Change approach
btn-their-defence = 🛡 { $approach }
btn-defence = 🛡 Defence
toggle-reach = Allow the distance
toggle-silent = Defender not told
toggle-struck = Strike: { $name }
toggle-defends = Defends with: { $name }
pair = Goal and Executor
    .done = Saved.
    .defence = The colony defends with this pair, unless the GM says otherwise.
    .approach = A rating counts only where the story supports it.
    .their-defence = The opponent defends with this pair, this once.
pair-goal = Which Goal?
pair-executor = Which Executors?
refusal-out-of-reach = The region is too far. If a technology or the story allows it, turn on “Allow the distance”.
refusal-overcome-unopposed = Overcome is rolled against a difficulty. To roll against someone, pick Attack or Advantage.
refusal-untouchable = “{ $name }” can't be attacked for now.

## The roll and invokes

fate-roll = 🎲 { $sum } = <b>{ $total }</b> / { $against }
outcome-fail = ❌ Fail
    .plain = fail
outcome-tie = ➖ Tie
    .plain = tie
outcome-success = ✅ Success
    .plain = success
outcome-great = 🌟 Great success
    .plain = great success
someone = an unknown opponent
somewhere = somewhere unknown
defending-attack = 🛡 <b>You are under attack:</b> { $name } ({ $region })
defending-advantage = 🛡 <b>Someone seeks an advantage over you:</b> { $name } ({ $region })
their-dice = The opponent's dice ({ $name }): { $first } and { $second }
invoked = <b>Invoked:</b>
invoked-by = <b>Invoked by { $name }:</b>
invoke-gives = An invoke gives +2. With it: <b>{ $outcome }</b>. Solids: { $solids }.
invoke-key = Invoke an aspect? 🎟 is free, 🪙 costs a solid.
reroll-gives = Or a reroll:
nothing-to-invoke = You have nothing to invoke, but your opponent doesn't know that.
invokes-sealed = 🔒 Both sides' invokes stay sealed until both are done.
invokes-default =
    { $defending ->
        [0] If you stay silent, I'll spend only what you planned.
       *[other] If you stay silent, nothing is invoked.
    }
    ⏳ Deadline: { $time }
invokes-awaited = This isn't final yet: your opponent has still to finish.
defence-over = That is final. The GM will tell you the rest.
roll-corrected = ✏️ The GM has corrected the roll.
invoke-choice = { $paid ->
        [0] 🎟
       *[other] 🪙
    } { $name }{ $reroll ->
        [0] {" "}+2
       *[other] {" "}🎲
    }
btn-reroll = 🎲 Reroll instead
btn-plus-two = +2 instead
btn-no-invoke = No invoke
btn-enough = That's enough
btn-wait-invoke = 🎲 To the invokes
refusal-no-reroll = Only a failed roll can be rerolled, and only once.
refusal-paid-once = “{ $name }” can't be paid for again in this roll.

## The result

outcome = Result
outcome-text = Write what comes of it.
outcome-advantage = What is the new aspect called?
outcome-consequence = What consequence does { $name } take? One phrase, or skip if they got away with it.
meaning-overcome =
    .fail = It doesn't work.
    .tie = It works, at a minor cost.
    .success = It works.
    .great = It works, with a boost.
meaning-advantage =
    .fail = No aspect.
    .tie = Only a boost.
    .success = An aspect, with one free invoke.
    .great = An aspect, with two free invokes.
meaning-attack =
    .fail = The attack is beaten off.
    .tie = No harm, but a boost.
    .success = A limited goal is achieved.
    .great = The whole goal is achieved; an entity may be gone for good.
hint-advantage = <code>Advantage:</code> the name of the { $invokes ->
        [0] boost (optional)
       *[other] aspect
    }
hint-consequence = <code>Consequence:</code> by the rules, { $name } takes one
hint-cost = <code>Cost:</code> an offer of success at great cost, in place of the failure and its consequence (optional)
hint-opponent = <code>Opponent:</code> what { $name } will read (optional)
hint-public = <code>Everyone:</code> what the group will read (optional)
struck-by = 🌋 <b>Struck by:</b>
boost-name = A lucky break
will-gain = { $boost ->
        [0] ⏳ Aspect: { $name }
       *[other] ⚡ Boost: { $name }
    }
will-suffer = 💥 A consequence for { $name }: { $what }
will-be-held = 🌙 It waits for the next Exposition.
label-cost = ⚖️ <b>Success at great cost:</b>
label-to-opponent = <b>To the opponent:</b>
btn-strike = Strike the invoke: { $name }
btn-npc-invoke = Invoke for the world: +2 against the player
result-for-defence = 📜 <b>Result:</b> your defence
result-held = 🌙 The result will come with the next Exposition.
bargain-prompt =
    Will you pay that price? Silence means no.
    ⏳ Deadline: { $time }
btn-take-bargain = Succeed at that cost
btn-leave-bargain = Accept the failure
btn-wait-cost = ⚖️ Success at great cost?
bargain-answered = { $accepted ->
        [0] The price isn't paid, so it's a failure.
       *[other] The price is paid, so it's a success.
    }
refusal-bargain-unpaid = The colony can no longer pay this price. Accept the failure, or ask the GM.
bargain-struck = { $name } takes success at great cost.
refusal-no-bargain = A “Cost:” paragraph goes only with a failure. Please correct the message.
refusal-no-prize = This outcome gives no aspect. Remove the “Advantage:” paragraph, or add an aspect through “Other”.
home-hidden = 🙈 That region is hidden. The colony will see it, and nobody else will.
will-heal = 💥 Healed: { $name }
outcome-changed = ⚠️ <b>The outcome has changed since you wrote this.</b>
meaning-strike =
    .fail = The strike is beaten off.
    .tie = No harm is done.
    .success = The strike does some harm.
    .great = The strike lands in full.
strike-outcome =
    .fail = 🛡 The colony holds
    .tie = ➖ A tie
    .success = 💥 The blow lands
    .great = 💥 The blow lands in full
order-public = Publish the description to the group? It goes out as you file the action, and can't be taken back.
    .label = 📣 To the group
order-secret = Keep this action secret? It then stays out of the turn's digest.
    .label = 🔒 Keep secret
standing-order-plan = Don't wait for my invokes
    .about = Make only your planned invokes right after the roll, without waiting for you?
standing-order-avoid = Invoke to avoid a consequence
    .about = Spend free invokes, and solids on your own aspects, whenever that is enough to avoid a consequence?
public-fate-fail = 🎲 { $total } / { $against } { outcome-fail }
public-fate-tie = 🎲 { $total } / { $against } { outcome-tie }
public-fate-success = 🎲 { $total } / { $against } { outcome-success }
public-fate-great = 🎲 { $total } / { $against } { outcome-great }
refusal-dash-or-minus = Does “{ $line }” mean +{ $figure } or −{ $figure }?
bargain-price =
    .figure = ▸ { $name } { AMOUNT($amount) }
    .solids = ▸ Solids { $amount }
    .lost = ▸ You lose { $name }
