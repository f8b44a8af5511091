rules-own = Own rules
    .word = own
undo-dice-own = 🎲 The dice that fell stay the same.
step-rules = changing the rules
term-step-rules = { step-rules }
term-item = List
term-field = Field
cause-rules = a change of rules
filed-for-cost-own = { $spend ->
        [0] {""}
       *[other] <b>Spends:</b> { $spend }
    }

## Setting up

preset-diceless = No dice
    .rules =
        Sheet
        Name
        Looks: public
        Backstory
        Each turn
        Action
        Actions a turn: 1
preset-2d6 = 2d6
    .rules =
        Sheet
        Name
        Looks: public
        Body: from -1 to 3
        Reflex: from -1 to 3
        Mind: from -1 to 3
        Charm: from -1 to 3
        Health: from 0 to 6 + Body
        Gear: list
        Backstory
        Each turn
        Action
        Actions a turn: 2
        Goal: yes
        Stat: Body, Reflex, Mind, Charm
        Roll: 2d6 + Stat
        Outcomes: up to 6 failure; 7-9 success at a cost; 10+ success
preset-d20 = d20
    .rules =
        Sheet
        Name
        Looks: public
        Strength: from -2 to 5
        Reflex: from -2 to 5
        Mind: from -2 to 5
        Charm: from -2 to 5
        Health: from 0 to 10 + Strength
        Gear: list
        Backstory
        Each turn
        Action
        Actions a turn: 2
        Goal: yes
        Stat: Strength, Reflex, Mind, Charm
        Roll: d20 + Stat against a difficulty
preset-d100 = d100
    .rules =
        Sheet
        Name
        Looks: public
        Fighting: from 10 to 90
        Stealth: from 10 to 90
        Lore: from 10 to 90
        Persuasion: from 10 to 90
        Health: 10, from 0 to 10
        Gear: list
        Backstory
        Each turn
        Action
        Actions a turn: 2
        Goal: yes
        Stat: Fighting, Stealth, Lore, Persuasion
        Roll: d100 ≤ Stat
preset-realm = Realm
    .rules =
        Sheet
        Name
        Gold: 100
        Towns: 1, at least 0
        Army: 1, at least 0
        Each turn
        Gold + 50 × Towns − 10 × Army
        Action
        Actions a turn: any
own-example =
    Sheet
    Name
    Looks: public
    Gear: list
    Strength: from 1 to 5
    Gold: 100, at least 0
    Curse: 0, GM only

    Each turn
    Gold + 2d6

    Action
    Actions a turn: 2
    Goal: yes
    Roll: 2d6 + Strength
    Outcomes: up to 6 failure; 7-9 success at a cost; 10+ success
own-no-rules-yet = 📐 <b>Choose the rules:</b> a preset, or your own blank. All of it can be changed later.
own-presets = Pick a preset. I will first show what it changes.
own-preset-set = The rules are ready to play. You can change them at any time, under “The game's rules”.
btn-write-rules = 📐 My own blank, or a rules file
btn-rulebook = 📐 The game's rules
btn-edit-rules = ✏️ Change
btn-as-buy = 🛒 It is a purchase
btn-as-edit-rules = 📐 It is the game's rules
btn-presets = Presets
btn-rules-file = 📄 As a file
btn-own-rules = Rules
own-file = To start another game under these rules, create it with <code>/newgame own</code>, tap “My own blank, or a rules file” and send this file. It also holds what only the GM sees.
    .dropped = The rules file did not reach you. Please ask for it again.
edit-rules = The game's rules
    .done = The rules are saved.
    .same = This changes nothing in the rules.
    .published = 📜 <b>For the house rules, which everyone sees:</b>
    .noted = 🙈 <b>I do not work this out. It goes to your notebook, with the rest of your text:</b>
    .kept = 🙈 Your text is kept in your notebook as you sent it.
    .replaced = <b>Your corrections have replaced these lines:</b>
    .offer = To let players read this text, press “House rules”.
    .unplayed = ⚠️ <b>These lines speak of the game's figures, but I will not work them out.</b> If they are rules, send them like this: <code>{ $name } + 5</code> or <code>on turn 4: { $name } − 5</code>. End a secret one with <code>(GM only)</code>
    .passed-over = ⚠️ <b>I did not understand these lines, and they change nothing:</b>
edit-rules-text =
    Paste your rules as they are, whole or as a file. I will name what I cannot read, and offer plain text as house rules.
    One line can be sent alone: it is added, or replaces the old one. <code>remove Farm</code> takes one out.
    <b>Sheet.</b> The first line is the name. Then a field to a line: a text, <code>list</code>, <code>one of A, B</code> or a number. Marks: <code>public</code>, <code>GM only</code>.
    <b>World:</b> <code>Year: 1200</code>
    <b>Catalogue:</b> <code>Market: costs 50 Gold; takes 3 turns; each turn Gold + 5; at most 3; needs Towns ≥ 2</code>
    <b>Each turn</b>, <b>Every 5 turns:</b> <code>Gold + 10</code>, <code>if Food &lt; 0: People − 1</code>
    <b>Action:</b> <code>Actions a turn: 2</code>, <code>Roll: 2d6 + Might</code>, <code>Outcomes: up to 6 miss; 7+ hit, Fame + 1</code>
    .label = Text of the rules
    .ask = Send the rules, or one line. The text above can be copied.
own-rules-changed = 📐 The GM has changed the game's rules.
own-rules-repealed = <b>No longer in force:</b>
    .growth = ▸ What “{ $name }” used to change by each turn
own-rules-withdrawn = <b>Gone from the catalogue:</b>
own-effect =
    .gone = <b>These leave the sheets:</b>
    .kept = I will keep their values, which come back if the field does. To rename a field, add <code>was: Old name</code> to the new one.
    .opened = ⚠️ <b>These will be shown to new readers, with what they already hold:</b>
    .back = <b>These come back with their old values, so check who sees them:</b>
    .unchosen = <b>On accepted sheets these will be 0, or at their bound, until you set them:</b>
    .moved = ⚠️ <b>These do not fit the new bounds:</b>
    .rulings = Rulings that you have not sent may have to be given again.
    .told = The players will hear of it if the rules that they see have changed. /undo brings the old ones back.
    .renamed = <b>Renamed, with their values kept:</b>
    .stopped = <b>Purchases that will be cancelled and paid back:</b>
    .restarted = <b>Only the start changes; the present value is set under “Changes” or in /table:</b>
    .beside = ⚠️ A similar rule stays, and will apply as well. To take it out, send: <code>remove { $every ->
            [1] {""}
           *[other] every { $every } turns:{" "}
        }{ $rule }</code>
    .secrets = 🙈 <b>Kept from players:</b>
    .no-secrets = nothing
    .table-shared = ⚠️ “{ $name }” now changes the world, so it will be rolled once for everyone, and not for each sheet.
    .not-at-once = ⚠️ Nothing arrives at once: a purchase comes as the next turn opens, at the soonest.
    .table-hidden = ⚠️ Players will no longer see any of the table “{ $name }”. To keep it in view, send the secret as a rule of its own, such as <code>10% chance: … (GM only)</code>.

own-name = Name
own-part =
    .sheet = <b>The sheet</b>
    .turn = <b>Each turn</b>
    .action = <b>An action</b>
    .sample = <b>A sample, on a new sheet</b>
    .world = <b>World</b>
    .catalogue = <b>Catalogue</b>
    .places = <b>Each place</b>
own-words =
    .name = ▸ <b>{ $name }</b>, one line. Everyone sees it.
    .field = ▸ <b>{ $name }</b>, { $list ->
            [0] a text
           *[other] a list
        }{ $hint }. { $seen }
    .hint = {" "}that the player fills in, with the hint “{ $hint }”
    .gm-field = 🙈 Only the GM writes and sees it. For the player to write it, mark it <code>private</code>.
    .action = ▸ { $most ->
            [0] Any number of actions a turn.
           *[other] Actions a turn: at most { $most }.
        } { $goal ->
            [0] The player writes a description.
           *[other] The player writes a description and a goal.
        }
    .stats = ▸ The player picks a stat to roll on, and the GM may change it: { $names }.
    .spend = ▸ Spend: the player decides how much { $name } to give{ $most ->
            [0] {""}
           *[other] , up to { $most }
        }.
    .price = ▸ The GM names a price, which is taken from { $name }.
    .check = ▸ Roll{ $named ->
            [0] {""}
           *[other] {" "}“{ $name }”
        }: { AMOUNT($formula) }. { $end }
    .ruling = ▸ { $rolls ->
            [0] There are no dice: the GM decides what comes of it.
           *[other] The GM may also do without a roll.
        }
    .choice = ▸ <b>{ $name }</b> — one of: { $choices }. { $seen }
    .points = ▸ On a new sheet, { $names } add up to { $total } at most.
    .of-kind = ▸ <b>{ $name }.</b> { $line }
    .opponent = ▸ The player picks an opponent.
    .cost = ▸ Price: { AMOUNT($price) }.
own-test =
    .difficulty = It succeeds if the total is { $sign } a difficulty that the GM sets.
    .target = It succeeds if the total is { $sign } { AMOUNT($target) }.
    .table = Outcomes: { $table }.
    .total = The GM decides what the total means.
    .against-target = It succeeds if the total is { $sign } the roll { AMOUNT($target) }.
    .against-table = Against { AMOUNT($target) }. Outcomes, by the difference: { $table }.
    .against-total = Against { AMOUNT($target) }.
own-word =
    .swap = Sell
    .otherwise = otherwise
    .money = Money
    .name = Name
    .sheet = Sheet
    .action = Action
    .nothing = Nothing
    .list = list
    .text = text
    .most = Actions a turn
    .any = any
    .goal = Goal
    .stats = Stat
    .spend = Spend
    .price = Price
    .check = Roll
    .outcomes = Outcomes
    .difficulty = difficulty
    .up-to = up to
    .world = World
    .catalogue = Catalogue
    .every = Every { $count } { $turns ->
            [one] turn
           *[other] turns
        }
    .takes = takes { $count } { $turns ->
            [one] turn
           *[other] turns
        }
    .costs = costs
    .at-most = at most
    .needs = needs
    .at-first = starts at
    .if = if
    .on = on
    .one-of = one of
    .places = Places
    .opponent = Opponent
    .against = against
    .once = once
    .staff = employs
    .points = Points
    .owner = Owner
    .chance = chance
    .odds = chance

refusal-no-name-field = I found no sheet that starts with a name for everyone to see. Send one with a line for each field: first <code>Name</code>, then figures such as <code>Gold: 500</code>.
refusal-reserved-name = The word “{ $name }” is taken: in a roll's formula it stands for the player's choice. Give the figure another name.
refusal-roll-without-dice = The roll “{ $place }” has no dice. If you need none, write <code>Roll: no</code>.
refusal-dice-in-target = “{ $place }” has dice. An opposed roll has spaces around its comparison: <code>d20 against d20</code>.
refusal-no-stats = The roll “{ $place }” has “Stat”, and nothing says what to pick from. Add a line such as <code>Stat: Strength, Mind</code>.
refusal-no-spending = The roll “{ $place }” has “Spend”, and nothing says what is spent. Add a line such as <code>Spend: Gold</code>.
refusal-secret-in-action = Only the GM sees “{ $name }”, so an action cannot use it: the odds and the total would give it away.
refusal-action-rule-unread = I don't understand the line “{ $place }”. The “Action” part can have “Actions a turn:”, “Goal:”, “Stat:”, “Spend:”, “Price:”, “Roll:” and “Outcomes:”.
refusal-outcomes-alone = There are outcomes, but no “Roll:” line.
refusal-rolls-unnamed = Several rolls need different names: <code>Roll "Attack": d10 + Army</code>.
refusal-outcome-unread = I don't understand the outcome “{ $place }”. Give its numbers and a short name: <code>up to 6 failure; 7-9 success at a cost; 10+ success</code>.
refusal-outcome-count = There should be 2 to { $limit } outcomes.
refusal-outcomes-apart = The outcomes “{ $one }” and “{ $other }” should meet, with no gap and no overlap.

## A sheet

own-sheet = Sheet
    .done = Sent.
own-sheet-name =
    <b>{ $label }?</b>

    You can send the whole blank at once:
    <pre>{ $blank }</pre>
    .alone = <b>{ $label }?</b> One line, please.
own-sheet-texts = <b>{ $name }?</b> Write it in one message, or send a file. { $seen }
own-sheet-lists = <b>{ $name }?</b> List them with commas. { $seen }
own-sheet-figures = <b>{ $name }?</b> Type a number.
own-sheet-backstory = What else should the GM know? It can take several messages, and pictures.
    .label = Other
own-sheet-seen = 🔒 Everyone will see: { $names }. The rest is for the GM alone.
own-sheet-fixed = I left out these figures, since the rules set them; the GM can change them:
own-hint = <i>The GM's hint:</i>
own-backstory = <b>Other:</b>
own-field = <b>{ $name }:</b>{ $hidden ->
        [0] {""}
       *[other] {" "}🙈
    }
own-world-name = 👤 <b>{ $name }</b>
own-world-private = <i>Figures that are not public are in /overview and /table.</i>
own-world-empty = There are no sheets in the game yet.
refusal-blank-changed = The GM changed the blank while you were writing. Tap “Edit” and fill in the new fields.
refusal-figure-out-of-bounds = “{ $name }” cannot be { AMOUNT($value) }: that is outside the bounds that the rules set.
refusal-no-such-field = The sheet no longer has the field “{ $name }”.

btn-own-rename = ✏️ Name
btn-own-field = ✏️ Texts
btn-own-end = Take out of play
own-end-warning = Take “{ $name }” out of play? The sheet and any unruled actions go, and the player can send a new sheet.
own-ended = 🕯 “{ $name }” is out of play. You can send a new sheet.
record-own-ended = 🕯 This turn was the last.
record-rules-changed = { own-rules-changed }
refusal-own-result-owed = “{ $name }” is still owed a result. Send that first.
own-rewrite = Changing a sheet
    .done = The sheet is changed.
own-rewrite-field = Which field?
    .label = Field
own-rewrite-text = Write the new text. “Skip” leaves the field empty.
    .label = Text

own-changes = Changes
    .done = Saved.
    .with-result = It will apply with the result.
own-changes-text = { $count ->
        [0] The sheet has no figures or lists. You can add some under “The game's rules”.
       *[other]
            Write the changes, one to a line:
            <code>{ $examples }</code>
            <code>=</code> sets a figure. A line can start with <code>Name:</code> or <code>Everyone:</code>.
    }
    .label = Lines
own-some-item = something
own-change =
    .item = ▸ { $who }: { $field } { $gained ->
            [0] −
           *[other] +
        } { $item }
    .text = ▸ { $who }: “{ $field }” is rewritten
    .choice = ▸ { $who }: { $field } → { $choice }
    .owner = ▸ { $who }: place { $gained ->
            [0] −
           *[other] +
        } { $name }{ $taken ->
            [0] {""}
           *[other] , now held by { $owner }
        }
    .renamed = ▸ On the map: “{ $name }” → “{ $new }”
    .unlinked = ▸ This border goes: { $name }
    .dropped = ▸ “{ $name }” leaves the map
    .disputed = { $line }. ⚠️ Another result gives it away too, to { $names }
own-remark-figure = ▸ { figure-moved }
own-remark-item = ▸ { $field }: { $gained ->
        [0] −
       *[other] +
    } { $item }
own-remark-text = ▸ “{ $field }” is rewritten: /sheet

## An action

own-action = Action
own-action-description = What do you do this turn? It can take several messages, and pictures.
    .label = Description
own-action-goal = { action-goal }
    .label = Goal
own-action-check = Which roll is it?
    .label = Roll
own-action-stat = Which stat do you roll on? The GM may pick another.
    .label = Stat
own-action-spend = { $name }: how much do you spend? Up to { AMOUNT($most) }. Pick or type a number.
    .label = Spend
own-action-note = { action-note }
    .label = { action-note.label }
own-action-public = { action-public }
    .label = { action-public.label }
own-action-secret = { action-secret }
    .label = { action-secret.label }
own-action-priced = The GM will name its price in { $name }.
    .fixed = <b>Price:</b> { $price }{ $short ->
            [0] {""}
           *[other] . ⚠️ The sheet no longer has that much, and will pay what it has
        }
refusal-own-request-full = A turn allows no more actions than { $limit }.
refusal-spend-room = You cannot spend { AMOUNT($amount) }: it can be 0 to { AMOUNT($most) } just now.
refusal-price-room = A price of { AMOUNT($amount) } won't do: “{ $name }” can pay 0 to { AMOUNT($most) }.

stage-awaits-close = <i>filed, awaiting the end of the phase</i>
desk-awaits-close = Actions filed: { $count }
loose-awaits-close = <i>no result → goes on to the new turn</i>
review-requests = { $count ->
        [0] There are no requests yet.
       *[other] This turn's requests.
    }
btn-read-requests = Read the requests ({ $count })
own-results-later = You can write its result once the Action phase has closed.
own-asked = Roll the dice?
    .result = There is nothing to rule on: write the result.
    .price = Price: { $name }, from 0 to { AMOUNT($most) }. Tap a number or type one.
    .difficulty = Difficulty? Tap a number or type one.

own-about = <b>Action:</b>
own-attempt = 🎲 { $named ->
        [0] {""}
       *[other] { $name }:{" "}
    }{ AMOUNT($formula) }
    .against = {" "}against { AMOUNT($formula) }
    .veiled = <i>Only the GM will see the odds and the dice: they would give your opponent's figures away.</i>
own-odds = 🎯 <b>Odds:</b>
own-success = success
own-percent = { $whole }{ $tenth ->
        [0] {""}
       *[other] {"."}{ $tenth }
    }%
own-target = Needs { $sign } { AMOUNT($target) }
own-paid = Paid: { $name } −{ AMOUNT($amount) }
own-verdict = <b>{ AMOUNT($total) }</b>{ $named ->
        [0] {""}
       *[other] : { $outcome }
    }{ $tested ->
        [0] {""}
       *[other] { $success ->
                [0] : ❌ failure
               *[other] : ✅ success
            }
    }
record-own-roll = 🎲 { AMOUNT($working) } = { own-verdict }
public-own = 🎲 { own-verdict }
record-public-own = { public-own }
record-own-check = <b>Roll:</b> { $name }
record-own-spend = <b>Spends:</b> { $name } { AMOUNT($amount) }
own-ruling = { $rolls ->
        [0] no roll
        [1] a roll
       *[other] a roll, difficulty { $difficulty }
    }
    .priced = { $verdict }; { $name } −{ AMOUNT($amount) }
btn-own-roll = 🎲 Roll
btn-own-price = Another price
btn-own-difficulty = Another difficulty
btn-own-write = ✍️ Write the result
own-difficulty = Difficulty
own-difficulty-figure = What is the difficulty? Type a number.
own-price = Price
own-price-figure = What is the price? Type a number.
own-result-text = Write what came of it. A line that starts <code>Everyone:</code> begins a text for the group.{ $count ->
        [0] {""}
       *[other]
            {" "}Lines like these change the sheet:
            <code>{ $examples }</code>
    }
    .ask = What came of it?
own-rules-now = <b>Now:</b>
