## Island: the rules in brief

reference-roll =
    <b>The roll.</b> Actions a turn: { $actions }. The GM rules risk and effectiveness, and then one d100 answers both.

    <b>The goal</b> is reached if the die, stress and modifiers add up to the target:
reference-effect = • { $effect }: <b>{ $target }</b> (segments { $segments }, Rest −{ $rest })
reference-consequence =
    At zero effectiveness, some stress must be spent.

    <b>A consequence</b> comes if the bare die is under the threshold. Stress can weaken or negate it:
reference-risk = • { $risk }: <b>{ $threshold }</b> (weaken { $weaken }, negate { $negate })
reference-at-once = <b>Rolling at once.</b> At this table the die is cast with the ruling, using the stress and assets that you planned. It waits only if the stress no longer fits, would bring an unexpected passion, or an ally still has time to answer.
reference-rest = <b>Rest</b> is an action with no risk and no stress, at most { $rests } a turn. A success clears stress; at zero effectiveness it needs { $zero }.
reference-passions = <b>Passions.</b> At { $limit } stress the track resets and a new passion comes. { $base ->
        [0] Each but the first adds
       *[other] Once there are several, each of them, the first too, adds
    } { $upkeep } stress for a turn with no Rest. With passion number { $last }, the character retires.
reference-others =
    <b>With and against others.</b> An ally can lend an asset, put in stress or cover you. Groundless harm or help falls on one of the characters or the { $residents } nameless residents, by lot.

    <b>Legacy.</b> A fulfilled ambition earns points, which buy your next character's assets. You start with { $legacy }.

## Rolling at once

at-once-planning = 🎲 I'll roll as soon as the GM's ruling is sent, so stress and assets can't be changed after it.
at-once-rolled = Rolled at once, as planned. Stress spent: <b>{ $stress }</b>
at-once-held =
    .untold = You weren't warned that this action would be rolled at once, so the die waits for you.
    .stress = I didn't roll at once: the stress you planned no longer fits your track.
    .passion = I didn't roll at once: this stress would now bring a new passion.
    .ally = An ally hasn't answered yet. I'll roll as soon as they do, but you don't have to wait.

## Settings

setting-actions_per_turn = Actions a turn
    .about = How many actions one request holds, Rest included.
setting-rests_per_turn = Rests a turn
    .about = How many of a turn's actions may be a Rest.
setting-roll_at_once = Roll at once
    .about = Whether to roll each action as its ruling is sent, with its planned stress and assets. You won't wait for the players, but they can't change their stress after the ruling. I'll tell them; actions already filed will wait for their players.
    .told = { $value ->
        [0] 🎲 Rolling at once is off: after the ruling, you choose your stress and roll.
       *[other] 🎲 Rolling at once is on: the die is cast with the ruling, using the stress and assets that you planned. Actions filed without this warning will still wait for you.
    }
setting-stress_limit = Stress limit
    .about = The stress at which a new passion comes.
setting-upkeep = Stress for each passion
    .about = What each passion but the base one adds for a turn with no Rest.
setting-base_passion_charged = The base passion adds stress
    .about = Whether the base passion is charged too, once there are others. The rulebook can be read both ways: at 5 each, three passions add 10 for a turn with no Rest, or 15 with this on. The base one alone costs nothing.
setting-base_passion_counts = The base passion counts
    .about = Whether the base passion is the first of the four that bring retirement.
setting-starting_legacy = Starting legacy
    .about = The legacy points of a player whose first sheet is not accepted yet.
setting-residents = Nameless residents
    .about = How many residents stand in the draw beside the characters when harm or help has no grounds.
setting-rest_target_zero = Rest target, zero
    .about = The die that a Rest needs at zero effectiveness.
about-threshold = At this risk, a die under this number brings a consequence.
about-target = The total that reaches the goal at this effectiveness.
about-segments = How many segments of a clock a success fills at this effectiveness.
setting-threshold_safe = Threshold, safe
    .about = { about-threshold }
setting-threshold_risky = Threshold, risky
    .about = { about-threshold }
setting-threshold_desperate = Threshold, desperate
    .about = { about-threshold }
setting-target_zero = Target, zero
    .about = { about-target }
setting-target_low = Target, low
    .about = { about-target }
setting-target_medium = Target, medium
    .about = { about-target }
setting-target_high = Target, high
    .about = { about-target }
setting-target_exceptional = Target, exceptional
    .about = { about-target }
setting-segments_zero = Segments, zero
    .about = { about-segments }
setting-segments_low = Segments, low
    .about = { about-segments }
setting-segments_medium = Segments, medium
    .about = { about-segments }
setting-segments_high = Segments, high
    .about = { about-segments }
setting-segments_exceptional = Segments, exceptional
    .about = { about-segments }
refusal-limit-below-stress = The limit must be above every character's stress, and { $name } is at { $stress }.
