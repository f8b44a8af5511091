## Formulas

refusal-formula-unread = В формуле «{ $place }» я не понял место, которое начинается с «{ $at }».
refusal-formula-unfinished = Формула «{ $place }» обрывается: в конце не хватает числа или скобки.
refusal-formula-name = В формуле «{ $place }» есть «{ $name }», а такого числа на листе нет. Пишите название так же, как на листе.
refusal-formula-zero = В формуле «{ $place }» выходит деление на ноль. Поможет <code>max(1, …)</code> в делителе.
refusal-formula-large = В формуле «{ $place }» выходит слишком большое число: предел — { $limit }.
refusal-formula-long = Формула «{ $place }…» длиннее { $limit } знаков.
refusal-formula-dice = В формуле «{ $place }» невозможные кубики. Их может быть до { $dice }, граней от 2 до { $sides }, а оставить можно не больше, чем брошено.
refusal-formula-no-dice = «{ $name }»: в формуле «{ $place }» есть кубики, а начальное значение и пределы считаются без них.
refusal-formula-circle = Числа зависят друг от друга по кругу: { $names }.
formula-failed = ⚠️ { $who }, «{ $name }»: формула не сработала, и я её пропустил. Игра идёт дальше.

## The GM's own figures

refusal-no-such-figure = Числа «{ $name }» на листе нет.
refusal-bounds-crossed = У числа «{ $name }» нижний предел ({ AMOUNT($low) }) выше верхнего ({ AMOUNT($high) }).
refusal-rule-twice = «{ $name }» встречается дважды.
refusal-rule-too-long = Строка «{ $place }…» длиннее { $limit } знаков.
refusal-field-name = Строка «{ $place }» должна начинаться с названия поля, не длиннее { $limit } знаков. Пояснение пишите после двоеточия.
refusal-figure-or-text = Не пойму, число это или текст: «{ $place }». Для числа оставьте одни цифры и пределы, например <code>100, от 0</code>; к тексту допишите <code>(текст)</code>.
refusal-who-sees = Не пойму, кто видит это поле: «{ $place }». Допишите через запятую <code>только мастер</code>, <code>лично</code> (игрок и мастер) или <code>для всех</code>.
refusal-growth-unread = Строка «{ $place }» должна называть число из листа и то, как оно меняется, со знаком: например, <code>Золото + 50 × Города</code>.
figure-value = <b>{ $name }:</b> { $value }{ $hidden ->
        [0] {""}
       *[other] {" "}🙈
    }
figure-change = ▸ { $who }: { $name } { AMOUNT($amount) }
figure-moved = { $name }: { AMOUNT($old) } → <b>{ AMOUNT($value) }</b>
figures-figure = { $list }
statement = 📒 <b>Расчёт за ход</b>
    .world = 🌍 <b>Мир</b>
    .secret = 🙈 <b>Об этом броске знаете только вы</b>
rounded =
    .working = { $kind } (пока хватает: { $source })
    .floor = с округлением вниз
    .ceil = с округлением вверх
statement-line = ▸ { figure-moved }{ $bounded ->
        [0] {""}
       *[other] , до предела
    }
    .part = {"    "}{ AMOUNT($amount) } <i>{ $source }{ $worked ->
            [0] {""}
           *[other] : { AMOUNT($working) }
        }</i>
figure-words = ▸ <b>{ $name }</b> — число: { $words }. { $seen }
    .start = сначала { AMOUNT($formula) }
    .chosen = выбирает игрок
    .low = не меньше { AMOUNT($formula) }
    .high = не больше { AMOUNT($formula) }
    .always = всегда равно { AMOUNT($formula) }
    .secret = того, что сочтёт мастер
    .start-high = на новом листе не больше { AMOUNT($formula) }
    .fractional = с дробями
    .percent = в процентах
growth-words = ▸ { $first ->
        [0] Каждый ход, кроме первого
       *[other] Каждый ход
    }: <b>{ $name }</b> { $secret ->
        [0] { AMOUNT($formula) }
       *[other] — по правилу, известному мастеру
    }
seen-by =
    .public = Видят все.
    .private = Видят игрок и мастер.
    .gm = 🙈 Видит только мастер.
    .owner = Видят владелец места и мастер.
rule-word =
    .start = сначала
    .low = от
    .high = до
    .always = всегда
    .private = лично
    .number = число
    .public = для всех
    .gm = только мастер
    .turn = Каждый ход
    .first-turn = Каждый ход, начиная с первого
    .start-high = сначала не больше
    .fractional = дробное
    .lasting = на { $count } { $turns ->
            [one] ход
            [few] хода
           *[many] ходов
        }
    .lasting-each = каждый ход { rule-word.lasting }
    .temporary = временно { rule-word.lasting }
term-figure = Число
cause-growth = расчёт за ход
record-growth-roll = 🎲 { $name }: { AMOUNT($working) } = <b>{ AMOUNT($total) }</b>

## Numbers

refusal-number-unread = Не могу прочесть «{ $number }» как одно число. Напишите его одними цифрами.
refusal-number-ambiguous = «{ $number }» — это { $more } или { $less }? Напишите одно из этих двух.
refusal-number-fraction = В строке «{ $place }» получается { AMOUNT($number) }, а это число целое. Чтобы число хранило дроби, пометьте его в правилах: <code>дробное</code>.
refusal-formula-comma = В формуле «{ $place }» непонятно, какие запятые относятся к числам. Поставьте между аргументами <code>;</code>.
refusal-formula-reroll = В формуле «{ $place }» перебрасывается только { $face } или всё, что не больше? Напишите <code>r={ $face }</code> или <code>r&lt;={ $face }</code>.
refusal-formula-test = В формуле «{ $place }» запись <code>{ $dice }</code> считает отдельные кубики и при любом броске даёт одно и то же. Чтобы сравнить сумму, уберите у броска исходы.

## Lines of rules that are not understood

refusal-field-or-rule = «{ $place }» похоже на правило, а не на поле листа. То, что происходит каждый ход, пишется под заголовком «Каждый ход», а правила словами — в домашних правилах. Если это всё-таки поле, допишите <code>: текст</code>.
refusal-list-unread = В строке «{ $place }» я понял, что это список, но не понял остального. У списка нет границ и формул, только подсказка словами.
refusal-schedule-unknown = «{ $place }» я не умею. Я знаю заголовки «Каждый ход», «Каждый ход, с первого» и, в своих правилах, «Каждые 5 ходов».
refusal-growth-twice = Строки про «{ $name }» противоречат друг другу. Держите все строки одного показателя под одним заголовком, а строка со знаком <code>=</code> должна быть у него единственной.
refusal-outcomes-or-test = Бросок «{ $place }» сравнивается с числом, и у него же есть исходы. Оставьте что-то одно.
refusal-outcome-changes = В исходе «{ $place }» я не понял изменение. Пишите его после названия, через запятую: <code>1 мор, Еда − 20</code>.

## A change of rules

rules-come = <b>Появится:</b>
    .line = ➕ { $line }
rules-go = <b>Исчезнет:</b>
    .line = ➖ { $line }
misread = ⚠️ <b>Эти строки ваших правил, возможно, поняты неверно.</b> Пока вы их не поправите, игра идёт по-прежнему.
    .line = <code>{ $typed }</code> { $text ->
        [0] считается как <code>{ $kept }</code>
       *[other] — текст, который видит и пишет игрок
    }
btn-keep-rules = Оставить как есть
