btn-map-picture = 🖼 My own picture
map-picture = The map's picture
    .done = Saved. /map shows it.
    .seen = 📣 Everyone will see it in place of my diagram.
    .removed = I will draw the map again.
map-picture-text = Send the picture. Check that it shows no secret.
    .label = Picture
    .ours = Back to the diagram
refusal-picture-expected = I need a picture here.
record-map = 🗺 <b>The map:</b>
btn-npc = 🤖 NPC sheet
btn-npc-hand-over = Give to a player
npc = A sheet with no player
    .done = Done. Set its figures on the sheet itself, or with /table.
    .seen = You will run these. Everyone sees their names and public fields, and each turn's rules apply to them.
npc-names = What is it called? You can send several names, one to a line.
    .label = Names
refusal-npc-names-only = “{ $line }” has a colon, and I need only names. You can set figures and fields afterwards.
record-own-kind = <b>Kind:</b> { $name }
record-own-opponent = ⚔️ <b>Opponent:</b> { $name }
own-opponent-gone = ⚔️ The opponent has left the game, so there is no roll.
record-own-opposed = 🎲 { AMOUNT($working) } = { AMOUNT($own) } against { AMOUNT($other) } = { AMOUNT($theirs) }. The difference is { own-verdict }
record-own-veiled = 🎲 Only the GM sees the dice{ $named ->
        [0] {""}
       *[other] . Outcome: <b>{ $outcome }</b>
    }{ $tested ->
        [0] {""}
       *[other] { $success ->
                [0] : ❌ failure
               *[other] : ✅ success
            }
    }
own-action-kind = What kind of action is it?
    .label = Kind
own-action-target = Against whom? Pick one, or type a name.
    .label = Opponent
own-drafted = <i>These come from the outcome. A line of your own about the same figure replaces one, and does not add to it.</i>
own-for-opponent = <i>Write what { $name } learns at the end, from a line</i> <code>Opponent:</code><i>. Changes below it are for the opponent's sheet.</i>
    .label = Opponent
    .missing = ⚠️ { $name } will see only the changes, without a word.
refusal-kind-full = A turn can have no more than { $limit } of these.
refusal-opponent-gone = That opponent has left the game. Pick another.
own-places = <b>Places:</b>
own-remark-place-gained = 🏴 Now yours: { $name }
own-remark-place-lost = 🏳 No longer yours: { $name }{ $taken ->
        [0] {""}
       *[other] . Its new owner is { $to }
    }
own-remark-place-figure = ▸ { $place }, { figure-moved }
term-place = Place
term-place-figure = A place's figure
refusal-no-such-place = The map has no “{ $name }”. Draw a new place with <code>/map Name: neighbours</code>.
refusal-which-place = “{ $name }” of which place? Write it like this: <code>{ $example }: { $name } +1</code>.
refusal-one-owner = A place can have only one owner. Name them.
refusal-draw-with-map = /map adds places and borders. Change lines remove or rename them: <code>-border: A, B</code>, <code>-map: A</code>, <code>+map: A = New name</code>.
refusal-place-line = The part “Places” has only figures with a start, which every place has: <code>Income: 1</code>. /map draws the places themselves. The line “{ $place }” is not one.
passage-standings = Standings at the turn's end
record-standing = ▸ <b>{ $name }</b> { AMOUNT($figures) }
btn-chart = 📈 Charts
chart = 📈 <b>{ $name }</b>, now:
    .which = Which figure shall I show over the turns?
    .turn = turn
    .leaders = The chart has the highest { $count } of { $all }.
refusal-chart-empty = There is nothing to show yet.
own-remark-place-renamed = 🏴 { $old } is now called { $name }
own-set-aside = Set aside for filed actions: { $price }
