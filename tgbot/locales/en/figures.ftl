## Formulas

refusal-formula-unread = In the formula “{ $place }”, I don't understand the part that starts with “{ $at }”.
refusal-formula-unfinished = The formula “{ $place }” breaks off: a number or a bracket is missing at its end.
refusal-formula-name = The formula “{ $place }” has “{ $name }”, and the sheet has no such figure. Spell it as the sheet does.
refusal-formula-zero = The formula “{ $place }” divides by zero. <code>max(1, …)</code> around the divisor would prevent that.
refusal-formula-large = The formula “{ $place }” gives too large a number: the limit is { $limit }.
refusal-formula-long = The formula “{ $place }…” is over { $limit } characters long.
refusal-formula-dice = The formula “{ $place }” has impossible dice. There can be up to { $dice }, with 2 to { $sides } sides, and no more can be kept than were rolled.
refusal-formula-no-dice = “{ $name }”: the formula “{ $place }” has dice, and a start or a bound cannot have any.
refusal-formula-circle = These figures depend on each other in a circle: { $names }.
formula-failed = ⚠️ { $who }, “{ $name }”: a formula failed, so I passed it over. The game goes on.

## The GM's own figures

refusal-no-such-figure = The sheet has no figure called “{ $name }”.
refusal-bounds-crossed = The lower bound of “{ $name }” ({ AMOUNT($low) }) is above its upper one ({ AMOUNT($high) }).
refusal-rule-twice = “{ $name }” is there twice.
refusal-rule-too-long = The line “{ $place }…” is over { $limit } characters long.
refusal-field-name = The line “{ $place }” should start with a field's name, of up to { $limit } characters. Put any hint after a colon.
refusal-figure-or-text = I can't tell whether this is a figure or a text: “{ $place }”. For a figure, leave only numbers and bounds, as in <code>100, at least 0</code>; for a text, add <code>(text)</code>.
refusal-who-sees = I can't tell who sees this field: “{ $place }”. After a comma, add <code>GM only</code>, <code>private</code> (its player and the GM) or <code>public</code>.
refusal-growth-unread = The line “{ $place }” should name a figure from the sheet and how it changes, with a sign, as in <code>Gold + 50 × Towns</code>.
figure-value = <b>{ $name }:</b> { $value }{ $hidden ->
        [0] {""}
       *[other] {" "}🙈
    }
figure-change = ▸ { $who }: { $name } { AMOUNT($amount) }
figure-moved = { $name }: { AMOUNT($old) } → <b>{ AMOUNT($value) }</b>
figures-figure = { $list }
statement = 📒 <b>This turn's statement</b>
    .world = 🌍 <b>World</b>
    .secret = 🙈 <b>Only you know of this roll</b>
rounded =
    .working = { $kind } (while { $source } lasts)
    .floor = rounded down
    .ceil = rounded up
statement-line = ▸ { figure-moved }{ $bounded ->
        [0] {""}
       *[other] , stopped by its bound
    }
    .part = {"    "}{ AMOUNT($amount) } <i>{ $source }{ $worked ->
            [0] {""}
           *[other] : { AMOUNT($working) }
        }</i>
figure-words = ▸ <b>{ $name }</b>, a figure: { $words }. { $seen }
    .start = starts at { AMOUNT($formula) }
    .chosen = the player chooses it
    .low = at least { AMOUNT($formula) }
    .high = at most { AMOUNT($formula) }
    .always = always equals { AMOUNT($formula) }
    .secret = what the GM works out
    .start-high = on a new sheet at most { AMOUNT($formula) }
    .fractional = with fractions
    .percent = in per cent
growth-words = ▸ { $first ->
        [0] Each turn but the first
       *[other] Each turn
    }: <b>{ $name }</b> { $secret ->
        [0] { AMOUNT($formula) }
       *[other] changes by a rule that the GM knows
    }
seen-by =
    .public = Everyone sees it.
    .private = Its player and the GM see it.
    .gm = 🙈 Only the GM sees it.
    .owner = Seen by the place's owner and the GM.
rule-word =
    .start = starts at
    .low = at least
    .high = at most
    .always = always
    .private = private
    .number = number
    .public = public
    .gm = GM only
    .turn = Each turn
    .first-turn = Each turn, from the first
    .start-high = at first at most
    .fractional = fractional
    .lasting = for { $count } { $turns ->
            [one] turn
           *[other] turns
        }
    .lasting-each = each turn { rule-word.lasting }
    .temporary = temporarily { rule-word.lasting }
term-figure = Figure
cause-growth = the turn's statement
record-growth-roll = 🎲 { $name }: { AMOUNT($working) } = <b>{ AMOUNT($total) }</b>

## Numbers

refusal-number-unread = I can't read “{ $number }” as one number. Write it with digits alone.
refusal-number-ambiguous = Is “{ $number }” { $more } or { $less }? Write one of those two.
refusal-number-fraction = The line “{ $place }” comes to { AMOUNT($number) }, and this figure is whole. To let a figure keep fractions, mark it <code>fractional</code> in the rules.
refusal-formula-comma = In “{ $place }”, I can't tell which commas are part of a number. Put <code>;</code> between the arguments.
refusal-formula-reroll = In “{ $place }”, is only a { $face } thrown again, or all up to it? Write <code>r={ $face }</code> or <code>r&lt;={ $face }</code>.
refusal-formula-test = In “{ $place }”, <code>{ $dice }</code> counts single dice, and gives the same count on every roll. To compare the total, give the roll no outcomes.

## Lines of rules that are not understood

refusal-field-or-rule = “{ $place }” looks like a rule and not like a field of the sheet. What happens each turn goes under “Each turn”, and rules in words go in the house rules. To keep it as a field, end it with <code>: text</code>.
refusal-list-unread = In “{ $place }”, I understand the list but not the rest. A list has no bounds or formulas, only a hint in words.
refusal-schedule-unknown = I cannot do “{ $place }”. I know the headings “Each turn”, “Each turn, from the first” and, under your own rules, “Every 5 turns”.
refusal-growth-twice = “{ $name }” has lines that can't both hold. Keep all of a figure's lines under one heading, and a line with <code>=</code> as its only one.
refusal-outcomes-or-test = The roll “{ $place }” is compared with a number, and has outcomes too. Keep one of the two.
refusal-outcome-changes = I did not understand the change in the outcome “{ $place }”. Put it after the name and a comma: <code>1 plague, Food − 20</code>.

## A change of rules

rules-come = <b>What comes:</b>
    .line = ➕ { $line }
rules-go = <b>What goes:</b>
    .line = ➖ { $line }
misread = ⚠️ <b>These lines of your rules may have been misread.</b> The game goes on as before until you correct them.
    .line = <code>{ $typed }</code> { $text ->
        [0] is played as <code>{ $kept }</code>
       *[other] is a text that the player sees and writes
    }
btn-keep-rules = Keep them as played
