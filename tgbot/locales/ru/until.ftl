## An absence or a pause that ends by itself

until-unread = Не понял, до какого срока, поэтому ничего не изменил:
until-examples = Напишите так: <code>/{ $command } до 5 января</code>, <code>/{ $command } на неделю</code>. Без срока — просто /{ $command }
until-which = До какого дня?
away-until = 📅 Верну вас в игру: { $time }
away-over = 🧳 Отлучка закончилась: вы снова в игре. Если нужно ещё время: <code>/away на неделю</code>
overview-back = до { $time }
paused-until = ▶️ Игра продолжится: { $time }
pause-over = ▶️ Пауза закончилась, сроки снова идут.
