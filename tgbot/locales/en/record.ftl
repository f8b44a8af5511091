# A record's lines. Their codes and arguments are stored, so they never change.
record-text = {""}
record-story = {""}
record-goal = { label-goal }
record-reasons = { label-reasons }
record-aside = { label-note }
record-clarify = { label-gm-asks }
record-target = { aimed-at }
record-result = ✍️ <b>Result:</b>
record-published = 📣 <b>To the group:</b>
record-public-result = 📣 <b>For everyone:</b>
record-sheet-returned = <b>The sheet was returned:</b>
record-withdrawn = The action was withdrawn.
record-shelved = The GM undid a step, and the action went back to being a draft.
record-carried-over = The action was not ruled, and moved to the next turn.
record-no-roll = { verdict-no-roll }
record-free-roll = { rolled-freely }
record-fingerprint = { chronicle-fingerprint }
record-seed = { chronicle-seed }
record-game-ended = 🏁 The game is over.
record-undone = { undone }
record-rewound = ↩️ The GM undid a step that concerned you.
record-table-rewound = ↩️ The GM undid a step.
record-mark =
    .undone = ↩️ <i>Undone by the GM:</i>
    .hidden = { $line } 🙈
    .edited = ✏️ <i>Edited</i>
    .published = 📣 <i>The description was published in the group</i>

# Changes to a sheet or the world.
record-gained = ➕ { $what }{ $named ->
        [0] {""}
       *[other] {" "}“{ $name }”
    }{ $valued ->
        [0] {""}
       *[other] {":"} { AMOUNT($value) }
    }
record-lost = ➖ { $what }{ $named ->
        [0] {""}
       *[other] {" "}“{ $name }”
    }
record-moved = ▸ { $what }{ $named ->
        [0] {""}
       *[other] {" "}“{ $name }”
    }: { AMOUNT($old) } → { AMOUNT($value) }
record-renamed = ▸ { $what }: “{ $old }” → “{ $name }”
record-shown = 👁 { $what }{ $named ->
        [0] {""}
       *[other] {" "}“{ $name }”
    }: made known
record-concealed = 🙈 { $what }{ $named ->
        [0] {""}
       *[other] {" "}“{ $name }”
    }: hidden
record-cause = <i>Cause: { $cause }</i>
    .of = <i>Cause: { $cause } ({ $name })</i>
cause-gm = the GM’s word
cause-unseen = in the course of play
cause-own = the player’s choice
cause-start = joining the game
cause-ending = leaving play
cause-undo = an undo
cause-result = a result
cause-turn = the turn as a whole
cause-roll = a roll
cause-rest = Rest
cause-help = helping an ally
cause-resist = resisting a consequence
cause-harm = a consequence
cause-upkeep = passions without Rest
cause-event = the common event
cause-ambition = an ambition fulfilled
cause-action = paying for an action
cause-invoke = an invoke
cause-boost-used = a boost used up
cause-story = a story event
cause-compel = a negative invoke
cause-refresh = the refresh

# Island.
record-rest = { rest-title }
record-ruling = { ruling }
record-rest-ruling = { ruling-rest }
record-absurd = <b>The action is absurd.</b>
record-d100 = { roll-line }
record-reached = { roll-success }
record-missed = { roll-failure }
record-threat = { roll-consequence }
record-public-d100 = { public-d100 }
record-luck = { luck }
record-draw = 🎲 Lot drawn: <b>{ $face }</b> out of { $sides }
record-consequence = { label-consequence }
record-if-weakened = <b>If weakened:</b>
record-weakened = <b>What came of it:</b>
record-met-accept = The consequence was accepted.
record-met-weaken = 🛡 The consequence was weakened.
record-met-negate = 🛡 The consequence was negated.
record-covered-by = { covered-by }
record-covering = 🛡 Covering for { $name }
record-helped = 🤝 With help from { $name }
record-help-asked = 🤝 { $name } asks for help
record-help-given = 🤝 Helped { $name }
record-invited = Invited to the project “{ $name }”
record-clock-achieved = 🏆 Achieved: “{ $name }”
record-fulfilled = 🏆 <b>Ambition fulfilled:</b>
record-died = 🕯 This turn was their last: they died.
record-went-without = ✖️ Not enough legacy points for: { $names }
record-retired = 🌅 This turn was their last: they retired.

# Fate.
record-approach = { $goal }, { $executor }
record-fate-ruling = <b>{ $kind }</b>
record-opposed = <b>{ $kind }</b>, against { $name }
record-defending = 🛡 Defence against { $name } ({ $kind })
record-fate-roll = { fate-roll }
record-outcome = { $outcome }
record-their-dice = { their-dice }
record-invoked = { invoked } { $aspects }
record-unseen-roll = 🎲 { $name }: { $sum }
record-cost = { label-cost }
record-bargain = { bargain-answered }
record-public-fate-fail = { public-fate-fail }
record-public-fate-tie = { public-fate-tie }
record-public-fate-success = { public-fate-success }
record-public-fate-great = { public-fate-great }
record-story-asked = 📖 <b>A story event asked for:</b> “{ $aspect }”
record-compel = 🔻 A negative invoke: “{ $aspect }”
record-story-told = { story-told }
record-story-declined = { story-declined }
record-complication = { complication }
record-invoke-given = 🤝 { $name } gives an invoke of “{ $aspect }”
record-span = { span-announced }
record-landed = 🚀 The colony has landed.
record-fell = 🕯 This turn was its last: the colony fell.

# Changes as format 1 told them.
record-made = ➕ “{ $name }”
record-told-upkeep = ▸ Stress +{ $amount }: passions without Rest
record-told-island-stress = ▸ { remark-stress }
record-told-island-legacy = ▸ { remark-legacy }
record-told-island-passion = ▸ { remark-passion }
record-told-island-gain-asset = ▸ { remark-gain-asset }
record-told-island-gain-status = ▸ { remark-gain-status }
record-told-island-lose = ▸ { remark-lose }
record-told-island-value = ▸ { remark-value }
record-told-island-modifier = ▸ { remark-modifier }
record-told-island-against = ▸ { remark-against }
record-told-fate-aspect-new = ▸ { news-aspect-new }
record-told-fate-aspect-renamed = ▸ { news-aspect-renamed }
record-told-fate-aspect-gone = ▸ { news-aspect-gone }
record-told-fate-aspect-revealed = ▸ { news-aspect-revealed }
record-told-fate-free-invokes = ▸ { news-free-invokes }
record-told-fate-advantage = ▸ { news-advantage }
record-told-fate-boost = ▸ { news-boost }
record-told-fate-consequence = ▸ { news-consequence }
record-told-fate-third-consequence = ▸ { news-third-consequence }
record-told-fate-solids = ▸ { news-solids }
record-told-fate-refresh = ▸ { news-refresh }
record-told-fate-rating = ▸ { news-rating }
record-told-fate-technology-new = ▸ { news-technology-new }
record-told-fate-technology-gone = ▸ { news-technology-gone }
record-told-fate-straits-by-map = ▸ { news-straits-by-map }
record-told-fate-straits-dire = ▸ { news-straits-dire }
record-told-fate-straits-safe = ▸ { news-straits-safe }
record-told-fate-region-gained = ▸ { news-region-gained }
record-told-fate-region-lost = ▸ { news-region-lost }
record-told-fate-region-hostile = ▸ { news-region-hostile }
record-told-fate-rollback-rating = ▸ { news-rollback-rating }
record-told-fate-rollback-technology = ▸ { news-rollback-technology }
record-told-fate-rollback-refresh = ▸ { news-rollback-refresh }
