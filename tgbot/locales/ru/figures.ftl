## Formulas

refusal-formula-unread = В формуле «{ $place }» я не понял место, которое начинается с «{ $at }».
refusal-formula-unfinished = Формула «{ $place }» обрывается: в конце не хватает числа или скобки.
refusal-formula-name = В формуле «{ $place }» есть «{ $name }», а такого числа на листе нет. Пишите название так же, как на листе.
refusal-formula-zero = В формуле «{ $place }» выходит деление на ноль. Поможет <code>max(1, …)</code> в делителе.
refusal-formula-large = В формуле «{ $place }» выходит слишком большое число: предел — { $limit }.
refusal-formula-long = Формула «{ $place }…» длиннее { $limit } знаков.
refusal-formula-dice = В формуле «{ $place }» невозможные кубики. Их может быть до { $dice }, граней от 2 до { $sides }, а оставить можно не больше, чем брошено.
refusal-formula-odds = У формулы «{ $place }» слишком много исходов, чтобы точно сосчитать шансы. Возьмите меньше кубиков или граней.
refusal-formula-no-dice = «{ $name }»: в формуле «{ $place }» есть кубики, а начальное значение и пределы считаются без них.
refusal-formula-circle = Числа зависят друг от друга по кругу: { $names }.
formula-failed = ⚠️ { $who }, «{ $name }»: формула не сработала, и я её пропустил. Игра идёт дальше.

## The GM's own figures

refusal-no-such-figure = Числа «{ $name }» на листе нет.
refusal-bounds-crossed = У числа «{ $name }» нижний предел ({ $low }) выше верхнего ({ $high }).
refusal-rule-twice = «{ $name }» встречается дважды.
refusal-rule-too-long = Строка «{ $place }…» длиннее { $limit } знаков.
refusal-field-name = Строка «{ $place }» должна начинаться с названия поля, не длиннее { $limit } знаков. Пояснение пишите после двоеточия.
refusal-figure-or-text = Не пойму, число это или текст: «{ $place }». Для числа оставьте одни цифры и пределы, например <code>100, от 0</code>; к тексту допишите <code>(текст)</code>.
refusal-growth-unread = Строка «{ $place }» должна начинаться с числа из листа, например <code>Золото + 50 × Города</code>.
refusal-whose-change = { $named ->
        [0] Не сказано, чей это лист. Начните строку с имени: <code>Имя: золото +5</code>.
       *[other] Персонажа «{ $name }» в игре нет.
    }
figure-value = <b>{ $name }:</b> { $value }{ $hidden ->
        [0] {""}
       *[other] {" "}🙈
    }
figure-change = ▸ { $who }: { $name } { $amount }
figure-moved = { $name }: { $old } → <b>{ $value }</b>
figures-figure = { $list }
statement = 📒 <b>Расчёт за ход</b>
statement-line =
    ▸ { $line }
    <i>{ $working } = { $total }{ $bounded ->
        [0] {""}
       *[other] , до предела
    }</i>
figure-words = ▸ <b>{ $name }</b> — число: { $words }. { $seen }
    .start = сначала { $formula }
    .chosen = выбирает игрок
    .low = не меньше { $formula }
    .high = не больше { $formula }
    .always = всегда равно { $formula }
    .secret = того, что сочтёт мастер
growth-words = ▸ <b>{ $name }</b> { $first ->
        [0] каждый ход, кроме первого,
       *[other] каждый ход
    } меняется { $secret ->
        [0] на { $formula }
       *[other] по правилу, известному мастеру
    }
seen-by =
    .public = Видят все.
    .private = Видят игрок и мастер.
    .gm = 🙈 Видит только мастер.
rule-word =
    .start = сначала
    .low = от
    .high = до
    .always = всегда
    .number = число
    .public = для всех
    .gm = только мастер
    .turn = Каждый ход
    .first-turn = Каждый ход, начиная с первого
term-figure = Число
cause-growth = расчёт за ход
record-growth-roll = 🎲 { $name }: { $working } = <b>{ $total }</b>
