# A record's lines. Their codes and arguments are stored, so they never change.
record-text = {""}
record-story = {""}
record-goal = { label-goal }
record-reasons = { label-reasons }
record-aside = { label-note }
record-clarify = { label-gm-asks }
record-target = { aimed-at }
record-result = ✍️ <b>Отписка:</b>
record-published = 📣 <b>В группу:</b>
record-public-result = 📣 <b>Для всех:</b>
record-sheet-returned = <b>Лист возвращён на доработку:</b>
record-withdrawn = Действие отозвано.
record-shelved = Мастер откатил шаг, и действие снова стало черновиком.
record-carried-over = Действие осталось без оценки и перешло в следующий ход.
record-no-roll = { verdict-no-roll }
record-free-roll = { rolled-freely }
record-fingerprint = { chronicle-fingerprint }
record-seed = { chronicle-seed }
record-game-ended = 🏁 Игра окончена.
record-undone = { undone }
record-rewound = ↩️ Мастер отменил шаг, который вас касался.
record-table-rewound = ↩️ Мастер отменил свой шаг.
record-mark =
    .undone = ↩️ <i>Отменено мастером:</i>
    .hidden = { $line } 🙈
    .edited = ✏️ <i>Исправлено</i>
    .published = 📣 <i>Описание опубликовано в группе</i>

# Changes to a sheet or the world.
record-gained = ➕ { $what }{ $named ->
        [0] {""}
       *[other] {" "}«{ $name }»
    }{ $valued ->
        [0] {""}
       *[other] {":"} { AMOUNT($value) }
    }
record-lost = ➖ { $what }{ $named ->
        [0] {""}
       *[other] {" "}«{ $name }»
    }
record-moved = ▸ { $what }{ $named ->
        [0] {""}
       *[other] {" "}«{ $name }»
    }: { AMOUNT($old) } → { AMOUNT($value) }
record-renamed = ▸ { $what }: «{ $old }» → «{ $name }»
record-shown = 👁 { $what }{ $named ->
        [0] {""}
       *[other] {" "}«{ $name }»
    }: больше не тайна
record-concealed = 🙈 { $what }{ $named ->
        [0] {""}
       *[other] {" "}«{ $name }»
    }: теперь тайна
record-cause = <i>Причина: { $cause }</i>
    .of = <i>Причина: { $cause } ({ $name })</i>
cause-gm = решение мастера
cause-unseen = по ходу игры
cause-own = решение игрока
cause-start = вступление в игру
cause-ending = уход из игры
cause-undo = отмена шага
cause-result = отписка
cause-turn = итог хода
cause-roll = бросок
cause-rest = отдых
cause-help = помощь союзнику
cause-resist = сопротивление последствию
cause-harm = последствие
cause-upkeep = страсти без отдыха
cause-event = общее событие
cause-ambition = исполненная амбиция
cause-action = плата за действие
cause-invoke = вызов аспекта
cause-boost-used = усиление потрачено
cause-story = сюжетное событие
cause-compel = негативный вызов
cause-refresh = обновление солидов

# Island.
record-rest = { rest-title }
record-ruling = { ruling }
record-rest-ruling = { ruling-rest }
record-absurd = <b>Заявка абсурдна.</b>
record-d100 = { roll-line }
record-reached = { roll-success }
record-missed = { roll-failure }
record-threat = { roll-consequence }
record-public-d100 = { public-d100 }
record-luck = { luck }
record-draw = 🎲 Жребий: <b>{ $face }</b> из { $sides }
record-consequence = { label-consequence }
record-if-weakened = <b>Если ослабить:</b>
record-weakened = <b>Вышло так:</b>
record-met-accept = Последствие принято.
record-met-weaken = 🛡 Последствие удалось ослабить.
record-met-negate = 🛡 Последствия удалось избежать.
record-covered-by = { covered-by }
record-covering = 🛡 Прикрывает: { $name }
record-helped = 🤝 Помогает: { $name }
record-help-asked = 🤝 О помощи просит { $name }
record-help-given = 🤝 Помощь оказана: { $name }
record-invited = Приглашение в общее дело: «{ $name }»
record-clock-achieved = 🏆 Цель достигнута: «{ $name }»
record-fulfilled = 🏆 <b>Амбиция исполнена:</b>
record-died = 🕯 Этот ход стал последним: персонаж погиб.
record-went-without = ✖️ Не хватило очков легаси: { $names }
record-retired = 🌅 Этот ход стал последним: персонаж ушёл на покой.

# Fate.
record-approach = { $goal }, { $executor }
record-fate-ruling = <b>{ $kind }</b>
record-opposed = <b>{ $kind }</b>, против: { $name }
record-defending = 🛡 Защита. Противник: { $name } ({ $kind })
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
record-story-asked = 📖 <b>Просьба о событии:</b> «{ $aspect }»
record-compel = 🔻 Негативный вызов: «{ $aspect }»
record-story-told = { story-told }
record-story-declined = { story-declined }
record-complication = { complication }
record-invoke-given = 🤝 { $name } передаёт вызов аспекта «{ $aspect }»
record-span = { span-announced }
record-landed = 🚀 Колония высадилась.
record-fell = 🕯 Этот ход стал последним: колония погибла.

# Changes as format 1 told them.
record-made = ➕ «{ $name }»
record-told-upkeep = ▸ Стресс +{ $amount }: страсти без отдыха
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
