## Fate: solids outside a roll

btn-story = 📖 Story event
btn-compel = 🔻 Negative invoke
btn-gift = 🤝 Help an ally
story = A story event
    .done = It's with the GM. If they say no, you get the solid back.
story-aspect = Which aspect does it grow from?
    .label = Aspect
story-wish = What should happen?
    .label = Event
story-preview = An invoke of “{ $aspect }”: 1 solid, no roll, if the GM approves.
story-told = 📖 <b>A story event:</b> “{ $aspect }”
story-declined = The GM has turned down the event from “{ $aspect }”. You have your solid back.
compel = A negative invoke
    .done = The solid is yours. The GM will think up the complication.
compel-aspect = Which of the colony's aspects turns against it?
    .label = Aspect
compel-preview = “{ $aspect }”: you get 1 solid now, and the GM adds a complication. It can't be taken back.
complication = 🔻 <b>A complication:</b> “{ $aspect }”
gift = Helping an ally
    .done = The invoke is handed over.
gift-ally = Whom will you help?
    .label = Ally
gift-aspect = An invoke of which aspect? Unless you have a free one (🎟), it costs 1 solid.
    .label = Aspect
gift-preview = { $name } will learn of “{ $aspect }” and get an invoke of it. { $free ->
        [0] You pay 1 solid.
       *[other] You give up a free one.
    }
invoke-given = 🤝 { $name } gives you an invoke of “{ $aspect }”, ready for your roll.
petition = { $story ->
        [0] 🔻 { $name }: a negative invoke of “{ $aspect }”
       *[other] 📖 { $name }: a story event from “{ $aspect }”
    }
    .done = Sending it to the player.
petition-text = What complication does it bring?
    .story = How does it happen?
    .label = Text
btn-answer-story = 📖 Tell the event: { $name }
btn-answer-compel = 🔻 Complication: { $name }
btn-no-story = Turn it down
refusal-compelled-enough = Negative invokes are limited to { $limit } a turn.

## The world and the map

the-world = The whole world
world-title = 🌍 <b>The world</b>
world-colony-line = 🏴 <b>{ $name }</b>, under { $captain }
world-region-line = 🗺 <b>{ $name }</b>
world-entity-line = 👾 <b>{ $name }</b> ({ $region })
world-noted-line = 👤 <b>{ $name }</b>
no-aspects = The world has no aspects yet.
aspect-legend = <i>⏳ temporary, ⚡ boost, 💥 consequence, 🙈 hidden, 🎟 free invokes</i>
entity-stunts = <b>Stunts:</b>
entity-approach = The entity’s approach: { $name }
trait-hazard = strikes every turn
trait-untouchable = untouchable
trait-hidden = hidden
btn-map = 🗺 Map
map-region = { $hidden ->
        [0] {""}
       *[other] 🙈{" "}
    }{ $hostile ->
        [0] {""}
       *[other] ⚠️{" "}
    }<b>{ $name }:</b>
map-empty = The map is still blank.
map-hostile = hostile
map-hidden = hidden
map-hint =
    To add to it: a region and its neighbours, one region to a line.
    <code>/map Coast: Desert, Mountains</code>
refusal-map-unread = I couldn't read the line “{ $line }”, so the map is unchanged. It goes like this: <code>Coast: Desert, Mountains</code>
refusal-own-neighbour = “{ $name }” can't border on itself, so the map is unchanged.
refusal-name-taken = There is already a region called “{ $name }”.
refusal-not-held = { $name } doesn't hold “{ $region }”.
refusal-region-in-use = “{ $name }” can't be removed: someone lives or acts there.

## Entities, last requests, the end of a colony

btn-hazard = 🌋 Strike: { $name }
btn-strike-now = Roll the dice
hazard = { $name } strikes
    .done = The dice are rolled. The results will be in the batch with the rest.
hazard-approach = With which approach?
    .label = Approach
hazard-seats = At whom? Its neighbours are ticked.
    .label = At whom
hazard-preview = <b>{ $approach }</b>, against:
hazard-seen = { $hidden ->
        [0] 🔒 Each colony sees its own roll, and who is attacking.
       *[other] 🔒 Each colony sees its own roll, but not who is attacking.
    }
btn-span = 🕰 End the Reaction
span = The end of the Reaction
    .done = Announcing it.
    .month = a month
    .season = a season
    .year = a year
    .decade = ten years
span-name = How much game time will the next turn cover? Pick or type it, and I'll tell the group.{ $last ->
        [0] {""}
       *[other] {" "}Colonies with solids left can then file last requests.
    }
span-announced = 🕰 The next turn will cover: { $span }
held-results = 🌙 Results of last requests that go out with the post: { $count }
last-call =
    🌙 You have solids left ({ $solids }). You can file last requests: the dice are rolled now, and the result comes with the next Exposition.
    ⏳ Deadline: { $time }
last-call-over = 🌙 That's all for this turn.
btn-no-more = That's all this turn
btn-wait-last = 🌙 Last requests
refusal-span-said = It's already announced: the next turn covers { $span }.
advance-due = 📈 A new region allows an advance: a technology, +1 to a rating or +1 refresh. You'll find it under “Changes”.
btn-advance = 📈 An advance: { $name }
btn-fatal = 💥 A third consequence: { $name }
fatal-blow = 💥 { $name } has taken a third consequence: “{ $what }”. By the rules that ends the colony, but it's your call.
btn-end-colony = End the colony
btn-spare = Spare it
end-colony = The end of { $name }
    .done = The colony is no more.
end-colony-name = What aspect does it leave on its region? Skip if it leaves no trace.
    .label = Aspect
end-colony-warning = Its regions are freed, and its unsettled actions dropped. The player can found another.
end-colony-remnant = It leaves the aspect “{ $name }”.
colony-landed = 🚀 A new colony has landed: “{ $name }”.
colony-fell = 🕯 The colony “{ $name }” is no more.
colony-ended = 🕯 { $name } is no more. But other ships are on their way.
btn-found-again = Found a new colony
refusal-colony-in-contest = { $name } is part of a roll that has no result yet. Send that first.
