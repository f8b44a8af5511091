## A game's time

hours-none = None
btn-hours-zone = 🌍 Time zone — { $value }
btn-hours-regular = 🕘 Regular deadline — { $value }
btn-hours-quiet = 🌙 Quiet hours — { $value }
regular-every = { $at }{ $days ->
        [1] {""}
       *[other] , every { $days } days
    }
regular-weekly = { $days }, { $at }
until-regular = As usual, at { $at }
until-weekday = As usual: { $day } { $at }
timetable = ⚙️ The game's hours
    .done = Saved.
timetable-zone = Which time zone is the game in? Type a city, such as <code>Berlin</code>, or an offset: <code>UTC+3</code>. With a city, I follow daylight saving.
timetable-at = At what time ({ $zone }) do actions usually close? I'll offer that deadline for each new turn. You can type weekdays too: <code>Mon and Thu 7pm</code>
timetable-days = How many days does a turn usually take? Or type the weekdays: <code>Mon and Thu</code>
timetable-weekly = At what time on { $days }? Pick one, or type it: <code>19:30</code>
timetable-quiet = When are the game's quiet hours ({ $zone })? In them I send no reminders and answer for nobody. Pick, or type them: <code>22:30-7:00</code>
btn-extend = Extend
extend = More time
    .done = Extended.
extend-length = For how long, or until when? Pick one, or type it: <code>6h</code>, <code>tomorrow 8pm</code>. Time zone: { $zone }.
deadline-in-quiet-hours = 🌙 The deadline falls in the quiet hours ({ $start }–{ $end }). Actions will close even if the players are asleep.
short-of-time = ⏳ The player of { $name } has only just come, and time runs out soon: { $time }. Give them longer?
extended = ⏳ The GM has given more time.
outage = 🔌 I was out of reach, so the deadlines that passed have been put off. If you tapped anything while I was silent, please tap it again.
reminded =
    🔔 { $actions ->
        [0] The deadline is near, and you haven't filed anything.
       *[other] The deadline is near. What you filed counts anyway, but you can hand in the turn.
    }
    ⏳ Deadline: { $time }
batch-waiting = 🔔 The players are waiting for you.
refusal-nothing-to-extend = No deadline is running now.
refusal-no-regular-deadline = The game no longer has a regular deadline. Please pick another.
refusal-time-unread = I couldn't read that time. Type it like this: <code>21:00</code>
refusal-regular-unread = I couldn't read that. Type a time, <code>21:00</code>, or weekdays and a time: <code>Mon and Thu 7pm</code>
refusal-weekdays-unread = I couldn't read all of that. Give just the days, the same each week, and a time: <code>Mon and Thu 7pm</code>, <code>Mon-Fri 21:00</code>
refusal-one-hour-for-all = That names different times, and a regular deadline has one for all its days: <code>Mon and Thu 7pm</code>
refusal-not-the-games-zone = A regular deadline follows the game's time zone, and this names another. Leave the zone out, or change it in /settings first.
refusal-hours-unread = I need a start and an end, such as <code>23-8</code> or <code>22:30-7:00</code>
refusal-zone-unread = I don't know the zone “{ $zone }”. Try a capital or a large city nearby, or an offset: <code>UTC+3</code>
