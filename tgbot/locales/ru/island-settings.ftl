## Island: the rules in brief

reference-roll =
    <b>Бросок.</b> Действий за ход: { $actions }. Мастер оценивает ситуацию и эффективность, затем один d100 решает оба вопроса.

    <b>Цель</b> достигнута, если кубик, стресс и модификаторы вместе дают нужное число:
reference-effect = • { $effect }: <b>{ $target }</b> (делений { $segments }, отдых −{ $rest })
reference-consequence =
    При нулевой эффективности нужно потратить хоть сколько-то стресса.

    <b>Последствие</b> наступает, если сам кубик меньше порога. За стресс его можно ослабить или нивелировать:
reference-risk = • { $risk }: <b>{ $threshold }</b> (ослабить { $weaken }, нивелировать { $negate })
reference-rest = <b>Отдых</b> — действие без риска и без стресса, за ход не больше { $rests }. Успех снимает стресс; при нулевой эффективности нужно { $zero }.
reference-passions = <b>Страсти.</b> На { $limit } стресса шкала обнуляется и появляется новая страсть. Каждая, кроме первой, добавляет { $upkeep } стресса за ход без отдыха. Со страстью номер { $last } персонаж уходит на покой.
reference-others =
    <b>Вместе и против.</b> Союзник может одолжить актив, вложить стресс или прикрыть. Вред и помощь без оснований достаются случайному из персонажей и безымянных жителей (их { $residents }).

    <b>Легаси.</b> Исполненная амбиция приносит очки, на которые следующий персонаж покупает активы. На старте их { $legacy }.

## Settings

setting-actions_per_turn = Действий за ход
    .about = Сколько действий в одной заявке, считая отдых.
setting-rests_per_turn = Отдыхов за ход
    .about = Сколько действий хода можно потратить на отдых.
setting-stress_limit = Предел стресса
    .about = На каком стрессе появляется новая страсть.
setting-upkeep = Стресс за страсть
    .about = Сколько стресса добавляет каждая страсть, кроме базовой, за ход без отдыха.
setting-base_passion_counts = Базовая страсть в счёт
    .about = Считать ли базовую страсть первой из четырёх, после которых уходят на покой.
setting-starting_legacy = Легаси на старте
    .about = Очки легаси у игрока, чей первый лист ещё не принят.
setting-residents = Безымянных жителей
    .about = Сколько жителей участвует в жребии наравне с персонажами, когда у вреда или помощи нет оснований.
setting-rest_target_zero = Отдых, нулевая
    .about = Какой кубик нужен для отдыха при нулевой эффективности.
about-threshold = В такой ситуации последствие наступает, если кубик меньше этого числа.
about-target = Сколько нужно набрать, чтобы достичь цели при такой эффективности.
about-segments = Сколько делений счётчика закрывает успех при такой эффективности.
setting-threshold_safe = Порог, безопасная
    .about = { about-threshold }
setting-threshold_risky = Порог, рискованная
    .about = { about-threshold }
setting-threshold_desperate = Порог, отчаянная
    .about = { about-threshold }
setting-target_zero = Успех, нулевая
    .about = { about-target }
setting-target_low = Успех, низкая
    .about = { about-target }
setting-target_medium = Успех, средняя
    .about = { about-target }
setting-target_high = Успех, высокая
    .about = { about-target }
setting-target_exceptional = Успех, исключительная
    .about = { about-target }
setting-segments_zero = Деления, нулевая
    .about = { about-segments }
setting-segments_low = Деления, низкая
    .about = { about-segments }
setting-segments_medium = Деления, средняя
    .about = { about-segments }
setting-segments_high = Деления, высокая
    .about = { about-segments }
setting-segments_exceptional = Деления, исключительная
    .about = { about-segments }
refusal-limit-below-stress = Предел должен быть выше стресса каждого персонажа. { $name }: сейчас { $stress }.
