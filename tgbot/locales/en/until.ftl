## An absence or a pause that ends by itself

until-unread = I couldn't tell until when, so I have changed nothing:
until-examples = Try <code>/{ $command } until 5 January</code> or <code>/{ $command } for a week</code>. With no end date, just /{ $command }
until-which = Until which day?
away-until = 📅 I will bring you back: { $time }
away-over = 🧳 Your time away is over, and you are back in the game. If you need longer: <code>/away for a week</code>
overview-back = until { $time }
paused-until = ▶️ The game resumes: { $time }
pause-over = ▶️ The pause is over, and the timers are running again.
