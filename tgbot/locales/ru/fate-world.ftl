## Fate: solids outside a roll

btn-story = 📖 Сюжетное событие
btn-compel = 🔻 Негативный вызов
btn-gift = 🤝 Помочь союзнику
story = Сюжетное событие
    .done = Просьба у мастера. Если он откажет, солид вернётся.
story-aspect = Из какого аспекта оно вырастает?
    .label = Аспект
story-wish = Что должно произойти?
    .label = Событие
story-preview = Вызов аспекта «{ $aspect }»: 1 солид, без броска, с одобрения мастера.
story-told = 📖 <b>Сюжетное событие:</b> «{ $aspect }»
story-declined = Мастер отклонил событие по аспекту «{ $aspect }». Солид вернулся.
compel = Негативный вызов
    .done = Солид ваш. Осложнение придумает мастер.
compel-aspect = Какой аспект колонии обернётся против неё?
    .label = Аспект
compel-preview = «{ $aspect }»: вы сразу получите 1 солид, а мастер добавит осложнение. Отменить это нельзя.
complication = 🔻 <b>Осложнение:</b> «{ $aspect }»
gift = Помощь союзнику
    .done = Вызов передан.
gift-ally = Кому помочь?
    .label = Союзник
gift-aspect = Вызов какого аспекта передать? Если бесплатного (🎟) у вас нет, он стоит 1 солид.
    .label = Аспект
gift-preview = { $name } узнает об аспекте «{ $aspect }» и получит его вызов. { $free ->
        [0] Вы платите 1 солид.
       *[other] Вы отдаёте свой бесплатный.
    }
invoke-given = 🤝 { $name } передаёт вам вызов аспекта «{ $aspect }». Он ждёт вашего броска.
petition = { $story ->
        [0] 🔻 { $name }: негативный вызов «{ $aspect }»
       *[other] 📖 { $name }: сюжетное событие, «{ $aspect }»
    }
    .done = Отправляю игроку.
petition-text = Какое осложнение это приносит?
    .story = Как это происходит?
    .label = Текст
btn-answer-story = 📖 Описать событие: { $name }
btn-answer-compel = 🔻 Осложнение: { $name }
btn-no-story = Отклонить
refusal-compelled-enough = Негативных вызовов за ход может быть не больше { $limit }.

## The world and the map

the-world = Весь мир
world-title = 🌍 <b>Мир</b>
world-colony-line = 🏴 <b>{ $name }</b>, капитан { $captain }
world-region-line = 🗺 <b>{ $name }</b>
world-entity-line = 👾 <b>{ $name }</b> ({ $region })
world-noted-line = 👤 <b>{ $name }</b>
no-aspects = Аспектов в мире пока нет.
aspect-legend = <i>⏳ временный, ⚡ усиление, 💥 последствие, 🙈 скрытый, 🎟 бесплатные вызовы</i>
entity-stunts = <b>Приёмы:</b>
entity-approach = Подход сущности: { $name }
trait-hazard = бьёт каждый ход
trait-untouchable = неуязвима
trait-hidden = скрыта
btn-map = 🗺 Карта
map-region = { $hidden ->
        [0] {""}
       *[other] 🙈{" "}
    }{ $hostile ->
        [0] {""}
       *[other] ⚠️{" "}
    }<b>{ $name }:</b>
map-empty = Карта пока пуста.
map-hostile = враждебный
map-hidden = скрытый
map-hint =
    Дорисовать: регион и его соседи, по одному региону в строке.
    <code>/map Побережье: Пустыня, Горы</code>
refusal-map-unread = Не понял строку «{ $line }», поэтому карта не изменилась. Нужно так: <code>Побережье: Пустыня, Горы</code>
refusal-own-neighbour = Регион «{ $name }» не может граничить сам с собой, поэтому карта не изменилась.
refusal-name-taken = Регион «{ $name }» уже есть.
refusal-not-held = { $name } не владеет регионом «{ $region }».
refusal-region-in-use = Регион «{ $name }» убрать нельзя: в нём кто-то живёт или действует.

## Entities, last requests, the end of a colony

btn-hazard = 🌋 Удар: { $name }
btn-strike-now = Бросить кубы
hazard = Удар: { $name }
    .done = Кубы брошены. Отписки появятся вместе с остальными.
hazard-approach = Каким подходом?
    .label = Подход
hazard-seats = По кому? Соседи уже отмечены.
    .label = По кому
hazard-preview = <b>{ $approach }</b> против:
hazard-seen = { $hidden ->
        [0] 🔒 Каждая колония увидит свой бросок и узнает, кто нападает.
       *[other] 🔒 Каждая колония увидит свой бросок, но не узнает, кто нападает.
    }
btn-span = 🕰 Завершить реакцию
span = Конец реакции
    .done = Объявляю.
    .month = месяц
    .season = сезон
    .year = год
    .decade = десять лет
span-name = Сколько игрового времени охватит следующий ход? Выберите или напишите, и я объявлю это в группе.{ $last ->
        [0] {""}
       *[other] {" "}Колонии, у которых остались солиды, смогут подать последние заявки.
    }
span-announced = 🕰 Следующий ход охватит: { $span }
held-results = 🌙 Вместе с постом уйдут отписки на последние заявки: { $count }
last-call =
    🌙 У вас остались солиды ({ $solids }). Можно подать последние заявки: кубы бросим сейчас, а отписка придёт со следующей экспозицией.
    ⏳ Срок: { $time }
last-call-over = 🌙 На этот ход всё.
btn-no-more = На этот ход всё
btn-wait-last = 🌙 Последние заявки
refusal-span-said = Уже объявлено: следующий ход охватит { $span }.
advance-due = 📈 Новый регион даёт право на развитие: технологию, +1 к рейтингу или +1 к запасу солидов. Оно в «Изменениях».
btn-advance = 📈 Развитие: { $name }
btn-fatal = 💥 Третье последствие: { $name }
fatal-blow = 💥 { $name } получает третье последствие: «{ $what }». По правилам это конец колонии, но решаете вы.
btn-end-colony = Конец колонии
btn-spare = Пощадить
end-colony = Конец колонии: { $name }
    .done = Колонии больше нет.
end-colony-name = Каким аспектом она останется в своём регионе? Пропустите, если бесследно.
    .label = Аспект
end-colony-warning = Её регионы освободятся, незавершённые действия пропадут. Игрок сможет основать новую.
end-colony-remnant = Останется аспект «{ $name }».
colony-landed = 🚀 Высадилась новая колония: «{ $name }».
colony-fell = 🕯 Колонии «{ $name }» больше нет.
colony-ended = 🕯 Колонии «{ $name }» больше нет. Но к планете летят и другие корабли.
btn-found-again = Основать новую колонию
refusal-colony-in-contest = Колония «{ $name }» участвует в броске, на который ещё нет отписки. Сначала разошлите её.
