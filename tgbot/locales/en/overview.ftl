## The table at a glance

menu-overview = GM: the table at a glance
btn-overview = 👥 Overview
overview-empty = No sheets have been accepted yet.
overview-name = <b>{ $name }</b>
overview-progress =
    .left = 🚪 out of the game
    .away = 🧳 away
    .awaited = ⏳ owes an answer
    .handed-in = ✅ handed in
    .passed = ✅ passed
    .filed = ✍️ not handed in
    .silent = 💤 nothing filed
    .npc = 🤖 no player
overview-missed = ⚠️ { $count ->
        [1] missed turn { $last }
       *[other] missed { $count } turns, most recently turn { $last }
    }
overview-goals = 🎯{ $turn ->
        [0] {""}
       *[other] {" "}<i>turn { $turn }:</i>
    }

figures-more = and { $count } more
figures-stress = stress { $list }
figures-passion = passions: { $list }
figures-status = statuses: { $list }
figures-clock = ⏱ { $list }
figures-solids = solids: { $list }
figures-consequence = consequences: { $list }
figures-region = regions: { $list }

## Reminding those who are late

btn-remind = 🔔 Remind ({ $count })
btn-more-figures = Figures { $place }/{ $count } ›
remind-reached = 🔔 Reminding:
remind-unreachable = 📵 My messages don't get through, so tell them yourself:
reminded-to-answer =
    🔔 A reminder from the GM: the game is waiting for your answer.
    ⏳ Deadline: { $time }
reminded-to-hand-in =
    🔔 A reminder from the GM: { $actions ->
        [0] you haven't filed anything yet.
       *[other] you haven't handed in yet. What you filed counts either way.
    }
    ⏳ Deadline: { $time }
refusal-nobody-late = There is nobody to remind: the game isn't waiting for anyone.
refusal-already-reminded = Everyone who is late has already been reminded.
refusal-reminder-in-pause = The game is paused, so I'm not reminding anyone.
refusal-reminder-in-quiet-hours = These are quiet hours. You can remind them from { $until }, in the game's time zone.

## The recap

menu-recap = The story so far, in brief
btn-recap = 🧭 Recap
btn-recap-from = ⏮ From turn { $turn }
btn-recap-rules = Rules
recap-title = 🧭 { $back ->
        [0] <b>The game in brief</b>
       *[other] <b>Welcome back!</b> Here is what happened, in brief.
    }
recap-now = <b>Now</b>
recap-earlier = <i>These are only the last turns. { $count } more came before them, starting with turn { $first }.</i>
recap-entry = ▪️ { $title } —

## The premise and the house rules

btn-premise = 📖 Premise
label-premise = 📖 <b>Premise:</b>
premise = Premise
    .done = Adding the premise to the invitation.
    .seen = 📣 The whole group will see this in the invitation, and so will anyone who opens the game's link.
    .cut = The invitation will hold its beginning, up to { $limit } characters and no photos. Whoever taps “Join” gets all of it.
    .removed = The premise is removed. You can bring its text back as a draft.
premise-text = What is this game about? Where and when it is set, who the heroes are, how it all begins. People will read this in the invitation.
    .label = Text
btn-house-rules = 📏 House rules
label-house-rules = 📏 <b>House rules</b>
house-rules = House rules
    .done = Saved. /rules shows them.
    .seen = 📣 Anyone will see this with /rules, in the group and in private.
    .removed = The house rules are removed. You can bring their text back as a draft.
house-rules-text = What has this table agreed on? I'll show it in /rules, and go on doing the sums by the game's settings.
    .label = Text

passage-premise = Premise
passage-house-rules = House rules
# A record's lines. Their codes are stored, so they never change.
record-premise = {""}
record-premise-removed = The GM removed the premise.
record-house-rules = {""}
record-house-rules-removed = The GM removed the house rules.
