"""The readers of a GM's own rules."""

from random import Random

import pytest

from rules.core.basics.figure import Figure, Figures, Seen
from rules.core.basics.refusal import Refusal
from rules.own.rulebook import ActionRules, Check, Field, Outcome, Rulebook
from tgbot.own.parsing.as_typed import parts_of, rules_as_typed
from tgbot.own.parsing.rules import read_rules
from tgbot.text.wording import wording

SHEET = "Имя\nТело: 1\nСила: 0\nГорода: 1\n"
PUBLIC, GM = Seen.PUBLIC, Seen.GM
TABLE = [Outcome(name="провал", up_to=6), Outcome(name="почти", up_to=9), Outcome(name="успех", up_to=None)]

PARTS = [
    (Figure(name="Мощь", start="5"), "Мощь 5|Мощь - 5|Мощь: начинается с 5|Мощь: 5 (на старте)|Мощь: 5 очков"),
    (Figure(name="Мощь", start="5", percent=True), "Мощь: 5%"),
    (Figure(name="Мощь", start="1000"), "Мощь: 1 000|Мощь = 1000|Мощь: 1000, может быть меньше 0"),
    (Figure(name="Ум", low="1", high="5"), "Ум (1-5)|Ум: 1–5|Ум 1-5|Ум от 1 до 5|Ум: от 1 до 5, выбирает игрок"),
    (Figure(name="Хиты", start="8", low="0", high="10"), "Хиты: 8/10|Хиты: 8 из 10|Хиты: 8 (от 0 до 10)"),
    (Figure(name="Хиты", start="3 × Тело", high="3 × Тело"), "Хиты: максимум 3*Тело|Хиты (не больше 3*Тело)"),
    (Figure(name="Мощь", start="5", growth="+ 1"), "Мощь: 5, +1 каждый ход|Мощь: 5 (+1 за ход)|Мощь: 5, за ход +1"),
    (
        Figure(name="Рост", start="2", seen=GM),
        "Рост: 2 только мастер|Рост: 2 [скрыто]|Рост: 2 (игрок не видит)|Рост (только ГМ): 2|Только мастер:\nРост: 2|"
        "Рост: 2, видит только мастер|Рост: 2 видит только мастер",
    ),
    (Figure(name="Казна", start="20000"), "Казна: 20 тыс|Казна: 20 тыс. монет|Казна: 20k|Казна: 20 000|Казна 20 000"),
    (Figure(name="People", start="5000000"), "People: 5 million|People: 5,000,000|People: 5M|People: 5 млн"),
    (Figure(name="Army", low="1", high="5"), "Army: 1 to 5|Army: min 1, max 5|Army 1 to 5"),
    (Figure(name="Армия", start="3", low="1", high="5"), "Армия: 3 (1-5)|Армия: 3, 1-5"),
    (Figure(name="Казна", low="5000", high="10000"), "Казна: 5-10 тыс|Казна: от 5 до 10 тыс"),
    (Figure(name="Казна", start="9", low="0"), "Казна: 9, не меньше нуля"),
    (Figure(name="Plot", start="0", seen=GM), "Plot (GM-only): 0|Plot: 0 (DM only)"),
    (Figure(name="Усталость", **dict.fromkeys(("start", "low", "high"), "Сила + Тело")), "Усталость = Сила + Тело"),
    (
        Figure(name="Attack", **dict.fromkeys(("start", "low", "high"), "round(Сила / 5)")),
        "Attack: always round(Сила / 5)",
    ),
    (Field(name="Notes", seen=GM), "Notes: GM-only"),
    (Field(name="Gear", is_list=True), "Gear: list of items"),
    (Figure(name="Gold", start="5", low="0", seen=PUBLIC), "Gold: starting at 5, at least 0, public"),
    (Field(name="Вид", seen=PUBLIC), "Вид для всех|Вид (виден всем)|Вид - публичное поле|Открытая часть\n2) Вид:"),
    (Field(name="Тайна"), "Тайна|[*][b]Тайна:[/b] ___|Тайна (скрыто)|Тайна (в ЛС)|Для всех:\nТайна (в личку мастеру)"),
    (Field(name="Досье", seen=GM), "Досье (видно только мастеру)|Досье (игроку не показывать)|Досье, GM only"),
    (Field(name="Заметки для мастера"), "Заметки для мастера"),
    (Field(name="Закрытая информация"), "Закрытая информация:"),
    (Field(name="Нравы, обычаи"), "7. Нравы, обычаи:"),
    (Field(name="Нрав", hint="2-3 предложения"), "Нрав (2-3 предложения)|Нрав: 2-3 предложения"),
    (Field(name="Цель", hint="чего хочет герой"), "Цель: чего хочет герой"),
    (Field(name="Дома", is_list=True), "Дома (список)|Дома — списком|Дома, list"),
    (Field(name="Список домов", is_list=True), "Список домов"),
]
GROWTH = [
    ("+ 2d6", "Сила растёт на 2d6|сила + 2d6 у каждого игрока|Сила = Сила + 2d6|+ 2d6 к Силе|Сила — растет на 2d6."),
    ("+ 50 × Города − Тело", "Сила + 50 за каждый город - Тело"),
    ("+ 50 × Города", "+50 Силы за город"),
    ("+ 10% × Сила", "Сила +10%"),
    ("− (Тело + 1)", "Сила падает на Тело + 1"),
    ("", "ничего не происходит|нет"),
]
ACTIONS = [
    (ActionRules(), "Сколько угодно|Без кубиков|Кубики: нет|Цель: не нужна|Описание|Any number"),
    (ActionRules(most=3), "Три действия за ход|3 заявки в ход|Действий за ход: три|Действий: до 3|Three a turn"),
    (ActionRules(price="Сила"), "Цена: Сила (называет мастер)|Стоит Силы"),
    (ActionRules(spend="Сила", most_spent=10), "Трата: Сила, максимум 10|Тратить: силу (до 10)"),
    (
        ActionRules(checks=[Check(formula="2d6", outcomes=TABLE)]),
        "2d6\nдо 6 провал, 7-9 почти, 10 и более успех|Кубики: 2d6\nИсходы:\n6-: провал\n7–9: почти\n10+: успех|"
        "Бросок 2d6\nуспех: 10+\nпочти: 7-9\nпровал: 2-6|Roll: 2d6\nИсходы: провал до 6, почти 7-9, успех 10+",
    ),
    (
        ActionRules(stats=["Тело", "Сила"], checks=[Check(formula="d20 + Показатель", test=">=")]),
        "Бросок: d20 + Тело или Сила против сложности мастера|"
        "Характеристики: Тело и Сила\nБросок: d20 + характеристика больше или равно сложности",
    ),
    (ActionRules(checks=[Check(name="Атака", formula="d100", test="<=", target="Тело")]), "Атака: d100 не выше Тело"),
]


def read(text):
    return read_rules(text, Rulebook(), [])


def spellings(table):
    return [pytest.param(meant, each, id=each) for meant, typed in table for each in typed.split("|")]


@pytest.mark.parametrize(("meant", "typed"), spellings(PARTS))
def test_a_line_of_the_blank_is_read_as_it_was_meant(meant, typed):
    rules = read(SHEET + typed)
    assert parts_of(rules.rulebook, rules.figures)[3:] == [meant]


@pytest.mark.parametrize(("meant", "typed"), spellings(GROWTH))
@pytest.mark.parametrize("heading", ["Каждый ход\n", "Каждый ход: ", "В начале хода:\n"])
def test_what_a_turn_does_is_read_as_it_was_meant(heading, meant, typed):
    assert read(SHEET + heading + typed).figures[1].growth == meant


@pytest.mark.parametrize(("meant", "typed"), spellings(ACTIONS))
def test_an_action_is_read_as_it_was_meant(meant, typed):
    assert read(f"{SHEET}Действие\n{typed}").rulebook.action == meant


@pytest.mark.parametrize("title", ["Анкета игрока", "Шаблон анкеты:", "[b]Анкета для игры «Хроники»[/b]", "\ufeffЛист"])
def test_a_title_is_not_the_name(title):
    rulebook = read(f"{title}\r\nИмя (2-3 слова):\r\nРаса:").rulebook
    assert (rulebook.name_label, rulebook.fields) == ("Имя", [Field(name="Раса")])


def test_english_rules_group_digits_by_commas_and_a_semicolon_frees_a_decimal_comma():
    text = "Name\nTowns: 2\nGold: 1,000\nBest: max(Towns × 10,5; 3)\nEach turn\nGold + 1,500"
    figures = Figures(read_rules(text, Rulebook(), [], "en").figures)
    assert (figures.sample(), figures.named("Gold").growth) == ({"towns": 2, "gold": 1000, "best": 21}, "+ 1500")


def test_a_players_nickname_is_never_the_public_name():
    rulebook = read("Ник игрока\nИмя персонажа\nХарактеристики\nСила: 1").rulebook
    assert (rulebook.name_label, rulebook.fields) == ("Имя персонажа", [Field(name="Ник игрока")])


def test_a_roll_needs_no_heading_and_leaves_the_fields_above_it():
    rulebook = read("Имя\nЦель: мечта героя\nЦель: да\nБросок: d6").rulebook
    assert rulebook.fields == [Field(name="Цель", hint="мечта героя")]
    assert rulebook.action == ActionRules(goal=True, checks=[Check(formula="d6")])


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("Рост: 2 (как пойдёт)", "figure-or-text"),
        ("Тело: 2", "rule-twice"),
        ("Казна: 1,500", "number-ambiguous"),
        ("Налог: 0,00015", "number-places"),
        ("Скрытая карма: 7", "who-sees"),
        ("Заметки мастера", "who-sees"),
        ("Мощь: 5, от 0, от 1", "figure-or-text"),
        ("Attack: always half of Might", "figure-or-text"),
        ("Notes: nobody but the GM should read this", "who-sees"),
        ("В конце каждого зимнего хода\nСила + 1", "schedule-unknown"),
        ("Сила + Города", "field-or-rule"),
        ("Здания: список, не больше 3 × Тело", "list-unread"),
        ("Каждый ход\nСила + 0,5", "number-fraction"),
        ("Каждый ход\nСила + 1 если Тело >> 2", "formula-unread"),
        ("Каждый ход\nСила + 1\nКаждый ход, с первого\nСила + 2", "growth-twice"),
        ("Действие\nЦена: Сила\nЦена: Тело", "rule-twice"),
        ("Бросок: d20 против сложности\nИсходы: до 9 нет; 10+ да", "outcomes-or-test"),
        ("Бросок: d6\nИсходы: до 2 провал; 3+ успех, сила 50", "outcome-changes"),
        ("Бросок: 2d6>=7\nИсходы: 0 провал; 1+ успех", "formula-test"),
        ("Удача: 2d6", "formula-no-dice"),
        ("Каждый ход\nСлава + 1", "growth-unread"),
        ("Действие\nОчерёдность: по кругу", "action-rule-unread"),
        ("Бросок: d6\n1-2 плохо\n4-6 хорошо", "outcomes-apart"),
        ("Рост: 2, скрыто\nБросок: d6 + Рост", "secret-in-action"),
    ],
)
def test_what_cannot_be_read_is_refused_and_never_guessed(typed, code):
    with pytest.raises(Refusal) as refused:
        read(SHEET + typed)
    assert refused.value.code == code


NAMES = [
    "Золото",
    "Боевой дух",
    "Ёмкость",
    "Gold",
    "Hit points",
    "Очки 2",
    "Цель",
    "Цена",
    "Действие",
    "Лист",
    "Тайна",
    "Список дел",
    "Открытая часть",
    "Доход в ход",
    "Путь до дома",
    "Уровень",
]


def random_rules(chance):
    pick, names = chance.choice, chance.sample(NAMES, chance.randint(0, 7))
    figures, fields = [], []
    for name in names:
        if chance.random() < 0.5 or name in ("Список дел", "Действие"):
            hint = pick(["", "кратко", "2-3 слова", "рост, вес", "100"])
            seen = pick(list(Seen))
            fields.append(Field(name=name, is_list=pick([True, False]), seen=seen, hint=hint * (seen is not GM)))
            continue
        other = pick([each.name for each in figures] or ["2"])
        shapes = [("", "", ""), ("-3", "", ""), ("", "-1", "5"), ("7", "0", f"9 + max({other}, 0)"), (other,) * 3]
        start, low, high = pick([*shapes, (f"({other} + 1) × 2", "", "")])
        growth = pick(["", "+ 2d6", f"− ({other} + 1)", f"+ 10% × {name}"])
        first = bool(growth) and pick([True, False])
        figures.append(
            Figure(name=name, seen=pick(list(Seen)), start=start, low=low, high=high, growth=growth, from_first=first)
        )
    known = [each.name for each in figures if each.seen is not GM]
    spend, bonus = pick(["", *known]), pick(["1", *known, *["Показатель"] * bool(known)])
    low_table = [Outcome(name=name, up_to=end) for name, end in (("ой", -3), ("так себе", -1), ("да, но", None))]
    checks = [
        Check(name="", formula=f"2d6 + {bonus}", outcomes=pick([TABLE, low_table])),
        Check(name="Атака", formula=f"d20 + {bonus}", test=pick([">=", ">"])),
        Check(name="Skill check", formula="d100", test=pick(["<=", "<"]), target=f"15 × {bonus}"),
        Check(name="Пул", formula="5d10>=8", outcomes=TABLE),
    ]
    action = ActionRules(
        most=pick([0, 1, 20]),
        goal=pick([True, False]),
        stats=known,
        spend=spend,
        most_spent=pick([None, 10]) if spend else None,
        price=pick(["", *known]),
        checks=chance.sample(checks, chance.randint(0, 3)) or [Check(formula="4dF")] * pick([0, 1]),
    )
    order = [Field(name=name).key for name in names]
    return Rulebook(name_label=pick(["Имя", "Name, rank"]), fields=fields, order=order, action=action), figures


@pytest.mark.parametrize("language", ["ru", "en"])
def test_rules_as_typed_read_back_as_the_same_rules_whatever_rules_there_were(language):
    chance, before = Random(language), (Rulebook(), [])
    for _ in range(200):
        rules = random_rules(chance)
        typed = rules_as_typed(wording(language), *rules)
        again = read_rules(typed, *before)
        assert (again.rulebook, again.figures) == rules, typed
        before = rules


def test_figures_with_no_name_above_them_add_to_the_sheet():
    before = read_rules("Имя\nТело 2, Ум 3\nДевиз", Rulebook(), [])
    after = read_rules("Флот: 5, до Ум", before.rulebook, before.figures)
    assert [each.name for each in parts_of(after.rulebook, after.figures)] == ["Тело", "Ум", "Девиз", "Флот"]
    added = read_rules("Добавить: Мана 10", before.rulebook, before.figures)
    assert [(each.name, each.start) for each in added.figures] == [("Тело", "2"), ("Ум", "3"), ("Мана", "10")]


@pytest.mark.parametrize("roll", ["<", "< 5", "≥", "против", "против d6"])
def test_a_roll_that_has_nothing_before_its_comparison_is_refused(roll):
    with pytest.raises(Refusal):
        read_rules(f"Имя\nСила: 3\nДействие\nБросок: {roll}", Rulebook(), [])
