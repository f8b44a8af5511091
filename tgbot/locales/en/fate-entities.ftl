## Fate: defence against a strike

hazard-paired = Who defends with another pair? The rest use their standing one.
    .label = 🛡 Defence pair
hazard-goals = With which Goal does { $name } defend?
    .label = Goal: { $name }
hazard-executors = With which Executors does { $name } defend?
    .label = Executors: { $name }
hazard-counted = These technologies fit the defence. Which of them help against this strike? Each gives +2.
    .label = Technologies
hazard-defence = 🛡 <b>{ $name }, defending at { $bonus }:</b>
hazard-again = ⚠️ It has already struck in this turn. This will be another strike.
hazards-idle = ⚠️ <b>These hazards have not struck in this turn.</b> Opening the next one skips their strike:
refusal-strike-nobody = No colony is ticked, so there is nobody to strike. Tick some under “Change”, then “At whom”.
refusal-approach-twice = The approach “{ $name }” has two different ratings. Keep one.
former-opponent = { $name } (no longer in play)

## Technologies that add nothing

technology-worded = ⚠️ I add only a +2 to one Goal or Executor. Left as a rule in words, for the GM to weigh:
technology-unfit = ⚠️ No +2, since it fits neither this Goal nor this Executor:
refusal-one-technology = That is several technologies, and a change adds one. Send them one at a time.

## A third consequence

will-be-third = ☠️ <b>{ $name }: this consequence would be its third.</b> By the rules that ends the colony; I will ask you first.
roll-mortal = ☠️ You already have two consequences. A failure can bring a third, and with it the colony's end.
colony-spared = 🕊 The GM has spared { $name }: there is no third consequence, and it plays on.
