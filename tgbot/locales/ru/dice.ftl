## Rolls outside any action

rolls-by = <b>{ $name }</b> бросает <code>{ $formula }</code>
    .gm = <b>{ $name }</b> (мастер) бросает <code>{ $formula }</code>
    .privately = 🔒 <b>{ $name }</b> бросает <code>{ $formula }</code> в личном чате
    .you = 🔒 <code>{ $formula }</code>, видите только вы и мастер
    .gm-alone = 🔒 <code>{ $formula }</code>, игроки этого не видят
roll-how = Напишите кубики после команды: <code>/r 2d6+1 лезу на стену</code>.
roll-bystander = Бросать здесь могут только игроки и мастера этой игры.
roll-anonymous = Не вижу, кто бросает. Отправьте команду от своего имени.
roll-elsewhere = 🎲 Брошено. Результат — в теме игры.
refusal-roll-word = Броска не было: я не понял «{ $name }». Если это комментарий, поставьте перед ним <code>#</code>. Показатель со своего листа можно добавить только в личном чате, назвав его как в листе.
refusal-roll-advantage = Для преимущества и помехи нужен один кубик: <code>d20+5 adv</code>. Если с этого слова начинается комментарий, поставьте перед ним <code>#</code>.
refusal-roll-too-big = За одну команду можно бросить от 1 до { $dice } кубиков, а групп кубиков может быть до { $throws }.
refusal-too-many-rolls = На этот ход ваши броски в этом чате закончились: предел — { $limit }.

record-open-dice = 🎲 { $formula }: { $working } = <b>{ $total }</b>
record-private-dice = 🔒 { $formula }: { $working } = <b>{ $total }</b>
passage-free-roll = { $named ->
        [0] Открытые броски мастера
       *[other] { $name }: броски
    }
record-dice-target = { $met ->
        [0] ❌ Нужно { $target }: провал
       *[other] ✅ Нужно { $target }: успех
    }
refusal-roll-times = Броска не было: это повтор или умножение? Повтор пишется впереди, <code>3x d20</code>, а умножение звёздочкой, <code>d20 * 3</code>.
refusal-roll-comment = Броска не было: «{ $at }» — часть броска? Если да, напишите это вместе с кубиками, перед словами. Если это комментарий, поставьте перед ним <code>#</code>.
refusal-roll-meant-hidden = Здесь бросок увидят все, поэтому я не бросал. Чтобы бросить тайно, отправьте /roll мне в личные сообщения.
