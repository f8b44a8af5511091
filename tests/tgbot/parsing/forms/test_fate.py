import pytest

from rules.core.basics.refusal import Refusal
from states.stored.prose import Part, Text
from tgbot.fate.parsing.colony import read_colony, read_phrases
from tgbot.fate.parsing.forms import read_approaches
from tgbot.fate.parsing.technologies import read_technologies
from tgbot.parsing.forms.map_lines import read_map


def part(text):
    return Part(body=Text(text=text))


def ratings(typed):
    form = read_colony(Text(text=f"Колония: Марс\n{typed}\nРегион: Плато"))
    assert [each.text for each in form.strays if each.text] == []
    found = {key: value.text for key, value in form.values.items()} | {k: v.code for k, v in form.doubts.items()}
    return [found.get(f"ratings.{place}") for place in range(4)]


def test_a_colony_with_quoted_aspects_and_ratings_in_several_spellings():
    fields = read_colony(
        Text(
            text='Колония: Новый Марс\nКапитан: Ирма\nАспекты: "Шахтёры, вдовы и мечтатели", «Ни шагу без устава»\n'
            "Ополченцы+2\nУправление: 0\nИсследователи +1\nПролы −1\n"
            "Цели: создать 1, разрушить -1, захватить 0, исследовать +2, скрыть +1\n"
            "Технологии: Буры(Пролы), +2 к работе под землёй\nДирижабли(Исследовать) - можно разведывать дальше\n"
            "Регион: побережье"
        )
    ).values
    assert read_phrases(Part(body=fields["aspects"])) == ["Шахтёры, вдовы и мечтатели", "Ни шагу без устава"]
    assert [fields[f"ratings.{place}"].text for place in range(9)] == [
        "+2",
        "0",
        "+1",
        "−1",
        "1",
        "-1",
        "0",
        "+2",
        "+1",
    ]
    assert [(t.name, t.rating, t.bonus, t.text) for t in read_technologies(Part(body=fields["technologies"]))] == [
        ("Буры", "proles", True, "+2 к работе под землёй"),
        ("Дирижабли", "explore", False, "можно разведывать дальше"),
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "Исполнители: Ополченцы +2, Управление 0, Исследователи +1, Пролы -1",
        "[b]Исполнители[/b]\n- Ополченцы (+2)\n- Управление (0)\n- Исследователи (+1)\n- Пролы (-1)",
        "+2 Ополченцы\n0 Управление\n+1 Исследователи\n-1 Пролы",
        "Militia — +2; Administration — 0; Researchers — +1; Proles — -1",
        "| **Ополчение** | +2 |\n| Управление | 0 |\n| Исследователи | +1 |\n| Пролы | -1 |",
        "Ополченцы:\n+2\nУправление\n0\nИсследователи\n+1\nПролы\n-1",
    ],
)
def test_ratings_in_any_layout(typed):
    assert ratings(typed) == ["+2", "0", "+1", "-1"]


def test_a_dash_that_may_be_a_minus_and_a_rating_given_twice_are_asked_about():
    assert ratings("Ополченцы +2, Ополченцы +1\nПролы - 1") == ["given-twice", None, None, "dash-or-minus"]
    assert ratings("Ополченцы - 2\nУправление - 0") == ["2", "0", None, None]


def test_aspects_between_commas_are_asked_about_and_a_field_that_colonies_lack_is_kept():
    form = read_colony(Text(text="Капитан: Ирма\nФлаг: синий\nАспекты: упрямцы, мечтатели"))
    assert (form.values["captain"].text, form.doubts["aspects"].code) == ("Ирма", "aspects-commas")
    assert form.backstory.text == "Флаг: синий"


def test_a_bonus_that_names_no_rating_is_asked_about():
    with pytest.raises(Refusal, match="technology-rating"):
        read_technologies(part("Буры, +2 под землёй"))


@pytest.mark.parametrize(
    "typed",
    [
        "Побережье: Пустыня, Санта-Роса.\n\n- Горы — Пустыня\nОстров",
        "Карта:\n1. **Побережье** -> «Пустыня»; Санта-Роса\n2. [b]Горы[/b]→Пустыня\n---\n3. Остров: нет",
        "Вот карта Марса:\nПобережье:\nПустыня\nСанта-Роса\n\nГоры = Пустыня\nОстров",
        "Побережье: Пустыня, и Санта-Роса\nГоры: Пустыня\nОстров: нет соседей",
        "Побережье: Пустыня / Санта-Роса\nГоры: Пустыня\nОстров",
        "Побережье:\n- Пустыня\n- Санта-Роса\nГоры:\nПустыня\nОстров: —",
    ],
)
def test_map_lines(typed):
    assert read_map(typed) == [("Побережье", ["Пустыня", "Санта-Роса"]), ("Горы", ["Пустыня"]), ("Остров", [])]


@pytest.mark.parametrize(
    "typed",
    [
        "Горы, Пустыня",
        "А: Б: В",
        ": Горы",
        "Горы\n...",
        "Горы: Лес и Море",
        "Лес граничит с Морем",
        "Лес: граничит с Морем",
    ],
)
def test_a_doubtful_map_line_is_named(typed):
    with pytest.raises(Refusal, match="map-"):
        read_map(typed)


def test_an_entitys_approaches():
    assert read_approaches(part("Свирепость+3, Тихий ход: −1")) == {"Свирепость": 3, "Тихий ход": -1}


def test_technologies_between_commas_and_a_figure_that_is_not_their_own_bonus():
    read = read_technologies(part("Буры (Пролы) +2, Щиты (Ополченцы): враг не получает +2 за засаду"))
    assert [(each.name, each.bonus) for each in read] == [("Буры", True), ("Щиты", False)]


@pytest.mark.parametrize("text", ["при атаке врага +2 к обороне", "когда не хватает воды, +2", "against enemies +2"])
def test_an_enemy_or_a_not_in_the_condition_leaves_the_bonus(text):
    assert read_technologies(part(f"Щиты (Ополченцы) - {text}"))[0].bonus


def test_an_aspect_that_starts_with_a_labels_word_stays_in_its_list():
    form = read_colony(Text(text="Аспекты:\n- Шахтёры\n- Технологии — наше всё\nРегион: Плато"))
    assert read_phrases(Part(body=form.values["aspects"])) == ["Шахтёры", "Технологии — наше всё"]
