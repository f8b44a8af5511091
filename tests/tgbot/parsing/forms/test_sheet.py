"""An Island sheet, however it is dressed, reads as the clean one does or raises a question."""

import itertools

import pytest

from rules.core.basics.refusal import Refusal
from states.stored.prose import Part, Span, Text
from tgbot.island.parsing.forms import read_assets, read_sheet

ASSETS = [("старая лодка", 20), ("знакомый контрабандист", None)]
THOMAS = {
    "name": "Томас Грей",
    "passion": "ром",
    "assets": ASSETS,
    "ambition": "стать губернатором",
    "backstory": "Сбежал с каторги.",
}
FIELDS = [
    ("Имя", "Томас Грей"),
    ("Страсти", "ром"),
    ("Активы", "старая лодка (20), знакомый контрабандист"),
    ("Статусы", "нет"),
    ("Амбиция", "стать губернатором"),
    ("Предыстория", "Сбежал с каторги."),
]


def assets(text):
    return [(each.name, each.value) for each in read_assets(Part(body=Text(text=text)))]


def reading(text, spans=()):
    form = read_sheet(Text(text=text, spans=spans))
    found = {field: value.text for field, value in form.values.items() if field != "stress"}
    found |= {"backstory": form.backstory.text} if form.backstory.text else {}
    found |= {"assets": assets(found["assets"])} if "assets" in found else {}
    return found | {f"{field}?": doubt.code for field, doubt in form.doubts.items()}


@pytest.mark.parametrize(
    "typed",
    [
        "Имя: Томас Грей\nСтресс: 0\nСтрасти: ром\nАктивы: старая лодка (20), знакомый контрабандист\nСтатусы:\n"
        "Амбиция: стать губернатором\nПредыстория: Сбежал с каторги.",
        "[center]Бланк персонажа[/center]\r\n\r\n[b]Имя:[/b] Томас Грей\r\n[b]Страсти:[/b] ром\r\n"
        "[b]Активы:[/b] старая лодка (20); знакомый контрабандист\r\n[b]Статусы:[/b] нет\r\n"
        "[b]Амбиция:[/b] стать губернатором\r\n[b]Предыстория:[/b] Сбежал с каторги.",
        "1) Имя персонажа\nТомас Грей\n2) Страсть\nром\n4) Активы\n- старая лодка — 20\n- знакомый контрабандист\n"
        "5) Амбиция\nстать губернатором\n6) Биография\nСбежал с каторги.",
        "амбиция - стать губернатором\nимя- Томас Грей\nстрасти — ром\nстатусы: -\n"
        "активы: старая лодка [20], знакомый контрабандист\nпредыстория: Сбежал с каторги.",
        "Name: Томас Грей\nPassion: ром\nAssets: старая лодка (20), знакомый контрабандист\n"
        "Ambition: стать губернатором\nBackstory: Сбежал с каторги.",
        "[quote][size=16]Анкета[/size]\n=====\nИмя (полное): «Томас Грей»\n[hr]\nСтрасти:\n• ром\nАктивы:\n"
        "[list][*]старая лодка (20 очков)[*]«знакомый контрабандист»[/list]\nАмбиция: [i]стать губернатором[/i]\n"
        "[spoiler=Предыстория]Сбежал с каторги.[/spoiler][/quote]",
        "Имя: Томас Грей; Страсть: ром, Амбиция: стать губернатором\nАктив: старая лодка: 20\n"
        "Актив: знакомый контрабандист\nКвента: Сбежал с каторги.",
    ],
)
def test_a_blank_as_people_paste_it(typed):
    assert reading(typed) == THOMAS


@pytest.mark.parametrize(
    "shape",
    [
        *("{L}: {V}", "{U} : {V}", "{L}:{V}", "{L} = {V}", "{L} – {V}", "{L}—{V}", "{L}-{V}", "{L} -> {V}", "{L}. {V}"),
        *("{L}\n{V}", "{L}:\n\n{V}\n", "{N}. {L}: {V}", "({N}) {L} - {V}", "1.{N}. {L}: {V}", "- {L}: {V}"),
        *("• {L}: {V}", "🔹 {L}: {V}", "> {L}: {V}", "## {L}\n{V}\n", "**{L}:** {V}", "**{L}**: {V}", "**{L}** {V}"),
        *("*{L}:* {V}", "__{L}:__ {V}", "**{L}: {V}**", "{L}: **{V}**", "`{L}:` {V}", "| {L} | {V} |", "{L} | {V}"),
        *("[b]{L}: {V}[/b]", "[b]{L}[/b] {V}", "[color=#aa0000][b]{L}:[/b][/color] {V}", "<b>{L}:</b> {V}"),
        *("[{L}]: {V}", "«{L}»: {V}", "\ufeff{L}:\u00a0{V}\u00a0", "\t{L}:\t{V}\r", "{L}：{V}", "{L}: {V}\n---"),
    ],
)
def test_any_dress_in_any_order(shape):
    for order in itertools.islice(itertools.permutations(FIELDS), 0, None, 61):
        lines = (shape.format(L=label, U=label.upper(), V=value, N=n) for n, (label, value) in enumerate(order, 1))
        text = "\n".join(lines)
        assert reading(text) == THOMAS, text


def test_a_label_in_telegrams_own_bold_needs_no_separator():
    bold = (Span(kind="bold", start=0, end=3), Span(kind="bold", start=10, end=17))
    assert reading("Имя Томас\nСтрасть ром", bold) == {"name": "Томас", "passion": "ром"}


def test_a_backstory_may_hold_colons_dashes_and_even_a_label():
    story = "Отец сказал: уходи.\n- Куда?\n- На остров.\nИмя: вот всё, что у него осталось."
    assert reading(f"Имя: Томас\nПредыстория: {story}") == {"name": "Томас", "backstory": story}


def test_a_sentence_in_a_backstory_is_not_taken_for_a_field_that_comes_later():
    story = "Сбежал.\nСтрасть — вот что его вело."
    assert reading(f"Предыстория: {story}\nСтрасти: ром") == {"passion": "ром", "backstory": story}


def test_whatever_fits_no_field_goes_to_the_backstory_and_a_doubtful_line_is_asked_about():
    typed = (
        "Привет!\nВот мой лист.\nИмя: Томас\nВозраст: 30\nСтрасти: ром\nАмбиция: власть\nВнешность: рыжий\n"
        "Предыстория: Сбежал.\nСтатус: вот что его волнует."
    )
    story = "Привет!\nВот мой лист.\n\nВозраст: 30\n\nВнешность: рыжий\n\nСбежал.\nСтатус: вот что его волнует."
    sure = {"name": "Томас", "passion": "ром", "ambition": "власть", "backstory": story}
    assert reading(typed) == sure | {"statuses?": "label-in-story"}


def test_two_names_or_two_passions_are_asked_about():
    found = reading("Имя: Томас\nИмя: Джек\nСтрасти: ром, карты")
    assert (found["name?"], found["passion?"]) == ("given-twice", "several-passions")


@pytest.mark.parametrize("typed", ["Томас Грей", "Имя моё неизвестно", "Страсть", "Name-of-the-Wind", "Мечта — Ветер"])
def test_a_plain_name_is_no_blank(typed):
    assert read_sheet(Text(text=typed)) is None


@pytest.mark.parametrize(
    "typed",
    [
        *("лодка (20), друг", "лодка [20]; друг", "- лодка — 20\n- друг", "1. лодка: 20\n\n2. друг", "лодка(20),друг,"),
        *("**лодка** (цена 20) • «друг»", "а) лодка—20\nб) друг", '"лодка" = 20; нет; друг'),
    ],
)
def test_a_list_of_assets(typed):
    assert assets(typed) == [("лодка", 20), ("друг", None)]


def test_a_comma_in_brackets_and_a_number_in_a_name_are_part_of_the_name():
    names = ["сундук (старый, дубовый)", "мушкет 1720", "«калибр 45»", "1,5 кг пороха", "старая, но крепкая лодка"]
    assert assets(", ".join(names)) == [(name, None) for name in names]


def test_a_bare_figure_that_could_be_a_value_is_asked_about():
    with pytest.raises(Refusal, match="asset-figure"):
        assets("лодка 20")


@pytest.mark.parametrize("typed", ["лодка (20) - старая, дырявая", "нож (10) и лодка (20)"])
def test_a_value_in_the_middle_of_an_item_is_asked_about(typed):
    with pytest.raises(Refusal, match="asset-unread"):
        assets(typed)


@pytest.mark.parametrize(
    "stray",
    [
        "\nТомас родился в Бристоле, рано осиротел.",
        "Характер - злой, но честный",
        "Особые приметы и черты: шрам",
        "Возраст: 30",
        "4. Внешность: высокий, худой",
        "- Характер: злой",
    ],
)
def test_what_follows_a_list_is_no_part_of_it(stray):
    assert reading(f"Активы: нож\n{stray}") == {"assets": [("нож", None)], "backstory": stray.strip()}


def test_a_line_that_may_be_an_item_or_a_field_is_asked_about():
    assert reading("Имя: Томас\nАктивы:\nНож: 10\nЛодка: старая\nРужьё (20)")["assets?"] == "item-or-field"


def test_a_label_inside_the_backstory_gives_way_to_the_real_one():
    story = "Родился.\nМечта: увидеть море\nПотом бежал."
    assert reading(f"Предыстория: {story}\nАмбиция: власть") == {"backstory": story, "ambition": "власть"}


def test_a_poster_in_a_backstory_stays_whole_and_strays_keep_their_order():
    story = "The poster read:\nWANTED\nReward: 50 guineas\nHe tore it down."
    assert reading(f"Backstory: {story}\nName: Tom\nAge: 30") == {"name": "Tom", "backstory": f"{story}\n\nAge: 30"}


def test_after_a_bullet_a_comma_is_part_of_the_name():
    assert assets("- старый, ржавый мушкет (30)\n- лодка") == [("старый, ржавый мушкет", 30), ("лодка", None)]
