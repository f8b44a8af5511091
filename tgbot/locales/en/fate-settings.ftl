## Fate: the rules in brief

fate-reference-roll =
    <b>The roll:</b> 2d4 − 5 + Goal + Executor + technologies + invokes, against a difficulty or a like roll.
    • less: <b>fail</b>; the GM may offer success at great cost
    • the same: <b>tie</b>; success at minor cost, or a boost
    • 1–2 more: <b>success</b>
    • 3 or more: <b>great success</b>
    Defence is automatic and free. { $graded ->
        [0] A failed one is the attacker's great success.
       *[other] An attack is graded by its margin.
    }
fate-reference-solids = <b>Solids.</b> An action costs 1. So does an invoke, which gives +2, a reroll of a failure, or a story event. A negative invoke of your own aspect earns 1 (at most { $compels } a turn). They refresh to 3 each turn.{ $last ->
        [0] {""}
       *[other] {" "}What is left can go on last requests.
    }
fate-reference-regions = <b>Regions.</b> Next door the difficulty is 1 higher, except for attacks; any farther needs the GM's leave. Each region beyond the first that is yours alone allows an advance, and losing it brings Rollback.
fate-reference-harm = <b>Consequences</b> come from a defence lost by { $margin } or more, or from any failure in dire straits. There are two slots, and a third ends the colony. Healing is an action at difficulty { $healing }.
fate-reference-colony = <b>A new colony:</b> Executors { $executors }, Goals { $goals }.

## Settings

setting-graded_attacks = Attacks graded by margin
    .about = When on, an attack is graded by its margin, as in Fate. When off, any failed defence is the attacker's great success.
setting-last_requests = Last requests
    .about = Whether solids left after the Reaction can go on last requests.
setting-compels_per_turn = Negative invokes a turn
    .about = How often in a turn a colony may earn a solid for a complication.
setting-consequence_margin = Margin for a consequence
    .about = By how much a defence must be lost for me to propose a consequence.
setting-healing_difficulty = Healing difficulty
    .about = The difficulty that I suggest for healing a consequence.
about-spread = One of the ratings that I suggest to a new colony. I flag any other spread to you.
setting-executor_1 = Executors, place 1
    .about = { about-spread }
setting-executor_2 = Executors, place 2
    .about = { about-spread }
setting-executor_3 = Executors, place 3
    .about = { about-spread }
setting-executor_4 = Executors, place 4
    .about = { about-spread }
setting-goal_1 = Goals, place 1
    .about = { about-spread }
setting-goal_2 = Goals, place 2
    .about = { about-spread }
setting-goal_3 = Goals, place 3
    .about = { about-spread }
setting-goal_4 = Goals, place 4
    .about = { about-spread }
setting-goal_5 = Goals, place 5
    .about = { about-spread }
