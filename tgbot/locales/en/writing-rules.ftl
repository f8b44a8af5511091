edit-rules-readings = I understood the rest. Send the corrected lines, or edit your message. Any that you do without stay in your notebook.
    .stuck = Send the corrected text, or edit your message.
    .option = Do without these lines
    .label = Mistakes
    .alone = Send the corrected line, or edit your message.
    .agree = ✅ Yes, read it so
    .text = No, do not work it out
    .singly = Not all: one at a time
    .sign = Is it a gain or a loss? If neither fits, send the line in other words.
    .sign-1 = 1. A gain
    .sign-2 = 2. A loss
    .threshold = When does it apply? I test a condition every turn. An event that comes only once is easier to play yourself.
    .threshold-1 = 1. Every turn from then on
    .threshold-2 = 2. Only at exactly that
    .timing = Is that once, or each turn?
    .timing-1 = 1. Once
    .timing-2 = 2. Each turn
    .likely = Is that what you meant? If a line is wrong, send it corrected first.
edit-rules-scales = Some amounts of <b>{ $name }</b> are large ({ $large }), and others small: <b>{ $small }</b>. What are the small ones counted in?
    .label = Size of { $name }
    .option = { $factor ->
            [1000000] In millions
            [1000000000] In billions
           *[1] In ones, as written
        }
edit-rules-fractions = On a new sheet <b>{ $name }</b> grows by { AMOUNT($gain) } a turn. It is a whole number, so that would be rounded away every turn.
    .label = Fractions of { $name }
    .keep = Keep fractions, and let them add up
    .drop = Keep it whole
edit-rules-publish = I do not work this text out, but I can show it to players in /rules.
    .label = 📜 House rules
    .withheld = 🙈 <b>These stand by a secret or name one, and stay in your notebook.</b> To show one, add it to the house rules in /settings.
    .yes = House rules, for everyone
    .no = My notebook, for me alone
mistakes = ⚠️ <b>I could not read { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }</b>
    .line = { $number ->
            [0] In the present rules
           *[other] Line { $number }
        }: <code>{ $line }</code>
    .likely = 🤔 <b>I would read { $count ->
            [1] this line
           *[other] these lines
        } as follows</b>
    .reading =
        <i>{ $line }</i>
        → <code>{ $reading }</code>
    .fork =
        🤔 <b>This line can be read in two ways</b>
        <i>{ $line }</i>
        1. <code>{ $first }</code>
        2. <code>{ $second }</code>
    .forks = Next I will ask about { $count ->
            [one] one more line
           *[other] { $count } more lines
        }.
    .pieces = I could not read { $pieces }.
    .passed-over = I do not work out { $pieces }.
    .if-money = If that is money, write <code>{ $name }</code>.
    .piece = “{ $piece }”
    .the-rest = Without that, the line is this. Tap it to copy it, and send it: <code>{ $reading }</code>
    .cure-kind = A thing reads: <code>Mine: costs 50 Gold; takes 2 turns; each turn Ore + 2d6; once Fame + 1; employs 5 People</code>
    .cure-swap = A sale reads as a purchase: <code>Sell Furs: costs 1 Furs; once Gold + 8</code>
    .cure-income = I keep no total of income. Write just what to take away or add: <code>if …: { $money } − 30</code>, or <code>{ $money } + 5 × …</code>
    .cure-table = A random amount reads <code>Gold + 2d6</code>, and a table: <code>Events (d6): 1 fire, Gold − 20; 2-6 nothing</code>
    .cure-chance = A chance reads: <code>20% chance: Food − 5</code>
    .cure-since = From some turn on, it reads: <code>if Turn ≥ 5: Water − 10</code>
    .cure-condition = A condition reads: <code>if Gold &lt; 0: Unrest + 1; otherwise Unrest − 1</code>
    .cure-bound = A bound has a line of its own: <code>Food: at most 200</code>
    .cure-start = A figure and its start read <code>Gold: 500</code>, and one of the whole world's <code>World: Tension: 10</code>
    .cure-turn = A change each turn names a figure of the sheet, and has a sign: <code>Gold + 10</code>
    .make-a-choice = “{ $name }” is a free text, and a rule can test only a choice. Send <code>{ $name }: one of …, …</code>
    .to-add = To add it, send <code>{ $name }: 0</code>
    .one-start = Every sheet starts alike. Go on without this line, and once you have accepted the sheets, give each its own figures in /table or with /sheet.
    .cure-share = A share reads <code>Food − 10%</code>, or of another figure <code>Gold + 4% × Trade</code>
    .cure-always = A figure that is worked out from others reads: <code>Strength: always Infantry + 4 × Chariots</code>
    .cure-each = “For each” reads: <code>Gold + 2 × Towns</code>, or <code>Food − People / 10</code>
    .meant = Did you mean “{ $name }”?
    .following = <b>These lines cannot work without them:</b>
    .taken = ✅ I understood your last message.{ $left ->
            [0] {""}
           *[other] {" "}If it replaces the lines below, go on without them.
        }
    .secret = 🙈 If this is a secret, end it with <code>(GM only)</code>.
    .present = The rules now say this. Tap a line to copy it, change it and send it:
    .to-remove = If you mean one of these, tap it to copy it, and send it:
    .removal = remove { $line }
refusal-world-line = The part “World” has only figures with a start, each <code>public</code> or <code>GM only</code>: <code>Year: 1200</code>. The line “{ $place }” is not one.
refusal-world-from-sheet = A line that changes the world applies once, so “{ $place }” can name only the world's figures.
refusal-kind-unread = I did not understand “{ $place }”. A thing can have: <code>costs 50 Gold; takes 3 turns; each turn Gold + 5; once Fame + 1; employs 5 People; at most 3; needs Market ≥ 1; starts at 1</code>. A price may be a formula: <code>costs (50 + 10 × Market) Gold</code>.
refusal-kind-unpriced = “{ $place }” has no price, so nobody would have it. For a thing, add <code>costs 10 Gold</code> or <code>not for sale</code>. For an income of everyone's, send <code>Gold + 10</code>.
refusal-percent-bound = “{ $name }” is not counted in per cent, so give its bound as a plain number. To take a share each turn, send <code>{ $name } − 10%</code>
refusal-kind-twice = “{ $place }” repeats something that this line has already said. Keep one.
refusal-price-of-what = { $place } of what? Add the figure's name: <code>{ $place } { $name }</code>.
refusal-dice-in-price = “{ $place }” has dice, and a price, a limit or a requirement is worked out without any.
refusal-secret-in-price = Only the GM sees “{ $name }”, so no price, limit or requirement can depend on it: the catalogue would give it away.
refusal-dice-in-condition = The condition “{ $place }” has dice. For chance, write a table: <code>Roll “Woe”: d6</code>, and under it <code>Outcomes: 1 plague, Food − 20; 2-6 nothing</code>.
refusal-condition-alone = The line “{ $place }” has a condition, and I cannot see where it ends. Write it like this: <code>if Food &lt; 0: People − 1</code>.
refusal-table-without-outcomes = The line “{ $place }” needs outcomes under it: <code>Outcomes: 1 plague, Food − 20; 2-6 nothing</code>.
refusal-points-fixed = “{ $name }” has a start of its own or is hidden from its player, so no points can go on it.
refusal-points-unbounded = To take points, “{ $name }” needs a lower bound: <code>{ $name }: at least 0</code>.
refusal-points-few = There are fewer points than the lower bounds alone take: { $least }.
refusal-line-of-which = I cannot tell which part “{ $place }” belongs to. Send that whole part, with its heading.
refusal-nothing-to-remove = The rules have no “{ $name }”. Write the name or the line as the rules have it. The text of the house rules is changed in /settings.
preset-empire = Empire
    .rules =
        Sheet
        Realm
        Faith: one of Sun, Moon, public
        Gold: 300
        Food: 20
        People: 10, at least 0, public
        Tax: 0.15, from 0 to 0.5
        Trade: from 1 to 10, at first at most 4
        War: from 1 to 10, at first at most 4
        Points: 6 on Trade, War
        Relics: list

        World
        Year: 1200, public
        Drought: 0, GM only

        Catalogue
        Farm: costs 30 Gold; each turn Food + 8; at most People / 2; starts at 1
        Market: costs 100 Gold; takes 3 turns; each turn Gold + 5 × Trade; at most People / 5
        Barracks: costs 80 Gold; takes 2 turns; each turn Gold − 5; at most 1
        Infantry: costs 10 Gold, 1 People; each turn Gold − 2; needs Barracks ≥ 1; starts at 2
        Castle: costs (200 × 1.1 ^ Castle) Gold; takes 4 turns; public

        Each turn
        Year + 1
        Gold + People × 40 × Tax + 10 × count(Relics)
        Food − People
        if Food &lt; 0: People − 1
        if Faith = Sun: Food + 3
        if Faith = Moon: Gold + 10
        if Drought > 0: Food − 4 × Farm
        Roll «Harvest»: d6
        Outcomes: 1 poor, Food − 10; 2-5 fair; 6 plentiful, Food + 10

        Every 5 turns
        if Food > 0 and Tax &lt; 0.3: People + 3

        Action
        Actions a turn: 2
refusal-still-used = That cannot go while the rule <code>{ $place }</code> uses it. Remove or change that rule first.
refusal-line-unread = I cannot tell what to do with “{ $place }”. A new figure reads <code>Name: 10</code>. If it is a text field, which players will see, add <code>(text)</code>.
refusal-kind-line-unread = I cannot tell what “{ $place }” changes. Say how it should be: <code>{ $name }: costs 50; upkeep 2; gives 5; takes 3 turns; at most 5; needs …</code> One of those is enough, and <code>{ $name }: no upkeep</code>, <code>no income</code> or <code>no requirements</code> takes one out. To take the thing out: <code>remove { $name }</code>.
refusal-figure-line-unread =
    I cannot tell what “{ $place }” changes. Write:
    <code>{ $name } + 5</code>, <code>{ $name } + 2 × …</code> or <code>remove { $name } + 5</code>, for each turn;
    <code>if { $name } &gt; 3: …</code>, <code>on turn 4: …</code> or <code>10% chance: …</code>, for a condition;
    <code>{ $name }: at most 80</code>, for its bounds;
    <code>{ $name }: public</code>, <code>private</code> or <code>GM only</code>, for who sees it;
    <code>World: { $name }: 5</code>, for one figure that all share.
    A present value is set in /sheet or /world, under “Changes”.
refusal-table-line-unread = “{ $place }” is about a table. Send one outcome, as <code>1–2 name, changes</code> or <code>remove name</code>, or the whole table again: <code>{ $table }</code>
refusal-secret-outcome = One outcome of a table cannot be hidden by itself. Send the secret as a rule of its own, such as <code>10% chance: … (GM only)</code>, or hide the whole table: <code>hide { $name }</code>
