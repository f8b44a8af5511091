"""A forum's own blank is kept whole: what a sheet has no field for goes to the backstory, with its title."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from states.stored.prose import Span, Text
from tgbot.fate.parsing.colony import read_colony
from tgbot.island.parsing.forms import read_sheet
from tgbot.parsing.forms.backstory import revise

SECTIONS = [("Имя героини", "Мэри Рид"), ("Снаряжение", "сабля"), ("Любимые песни", "шанти"), ("Цели", "свой бриг")]
MARY = {"name": "Мэри Рид", "assets": "сабля", "ambition": "свой бриг"}


def reading(text, spans=(), read=read_sheet):
    form = read(Text(text=text, spans=spans))
    return {field: value.text for field, value in form.values.items()}, form.backstory.text


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (0, 3, 2, 1), (0, 2, 3, 1), (0, 3, 1, 2)])
@pytest.mark.parametrize(
    "shape",
    [
        *("{L}: {V}\n", "{L}:\n{V}\n", "{L} :: {V}\n", "{N}. {L}\n{V}\n", "{N}){L}-{V}\n", "{L} | {V}\n"),
        *("{L} = {V}\n", "## {L}\n{V}\n", "**{L}**\n{V}\n", "[b]{L}:[/b] {V}\n", "{U}\n{V}\n", "🔹 {L}\n{V}\n"),
        *("{L}\n{V}\n\n", "{L} (кратко): {V}\n", "[spoiler={L}]{V}[/spoiler]\n", "{L}: {V} ", "{N}. {L}: {V}; "),
    ],
)
def test_a_heading_written_as_the_labels_are_starts_a_section_of_its_own(shape, order):
    sections = enumerate((SECTIONS[place] for place in order), 1)
    fields, story = reading("".join(shape.format(N=n, L=label, U=label.upper(), V=v) for n, (label, v) in sections))
    assert fields == MARY
    assert re.fullmatch(r"[^\[\]*#]*любимые песни[^\[\]*#]*шанти\W*", story, re.I), story


def test_a_heading_in_telegrams_own_bold_is_one_too():
    text = "Инвентарь\nсабля\nПовадки\nтихая"
    bold = tuple(Span(kind="bold", start=at, end=at + len(word)) for word, at in (("Инвентарь", 0), ("Повадки", 16)))
    assert reading(text, bold) == ({"assets": "сабля"}, "Повадки\nтихая")


def test_a_usual_heading_needs_no_mark():
    assert reading("Имя.\nМэри.\nВещи.\nсабля\nВнешность.\nРыжая.") == (
        {"name": "Мэри", "assets": "сабля"},
        "Внешность.\nРыжая.",
    )


@pytest.mark.parametrize(("last", "story"), [("3. трос\n3. Цель\nбриг", ""), ("3. Песни\nшанти", "3. Песни\nшанти")])
def test_a_numbered_list_under_a_numbered_label_stays_a_list(last, story):
    fields, backstory = reading(f"1. Имя\nМэри\n2. Инвентарь\n1. нож\n2. фляга\n{last}")
    assert (fields["assets"], backstory) == ("1. нож\n2. фляга" + ("" if story else "\n3. трос"), story)


@pytest.mark.parametrize(
    "typed",
    [
        "Мэри\nдочь рыбака",
        "Возраст: 24",
        "https://example.org/mary",
        "Меня зовут Мэри, я выросла в порту и с детства хожу в море.",
        "Имя | Возраст | Раса\nМэри | 24 | человек",
        "Имя: " + "Мэри, " * 40 + "и всё",
    ],
)
def test_what_cannot_be_a_name_is_kept_as_the_backstory(typed):
    fields, story = reading(typed)
    assert (fields, story.split()) == ({}, typed.split())


def test_a_label_left_empty_does_not_take_the_next_heading_for_its_answer():
    assert reading("Имя:\nЛюбимое блюдо: уха\nЦель: бриг") == ({"ambition": "бриг"}, "Любимое блюдо: уха")


@pytest.mark.parametrize(
    ("typed", "name"), [("Мэри Рид.", "Мэри Рид"), ("Джон мл.", "Джон мл."), ("Мэри Р.", "Мэри Р."), ("Эх...", "Эх...")]
)
def test_a_name_loses_its_full_stop_unless_that_is_part_of_it(typed, name):
    assert reading(f"Имя: {typed}")[0] == {"name": name}


def test_a_players_own_name_and_a_reward_in_words_are_no_fields():
    assert reading("Имя игрока: Маша\nHero's name: Мэри\nНаграда: слава") == (
        {"name": "Мэри"},
        "Имя игрока: Маша\n\nНаграда: слава",
    )


def test_a_colony_keeps_its_history_and_its_formatting_around_its_ratings():
    text = "Faction: Ember\nLeader's name: Oda\nProles -1\nHistory: We fled.\nMilitia +2\nGoals: to last\nLocation: Rim"
    form = read_colony(Text(text=text, spans=(Span(kind="italic", start=text.index("fled"), end=text.index(".")),)))
    assert [form.values[field].text for field in ("name", "captain", "home", "ratings.0")] == [
        "Ember",
        "Oda",
        "Rim",
        "+2",
    ]
    assert form.backstory == Text(text="We fled.\n\nGoals: to last", spans=(Span(kind="italic", start=3, end=7),))


def test_a_technology_with_a_colon_is_no_heading():
    listed = "Буры (Пролы): +2 под землёй\nЗонды (Исследовать): видят далеко"
    assert reading(f"Технологии: {listed}", read=read_colony) == ({"technologies": listed}, "")


LINES = [
    "Имя: {}",
    "Имя",
    "Цель - {}",
    "3. Повадки {}",
    "Раса: {}",
    "Био: {}",
    "Активы:",
    "- {}",
    "{}",
    "",
    "**Рост:** {}",
]


@given(st.lists(st.sampled_from(LINES), min_size=2, max_size=10))
def test_every_word_of_a_blank_is_in_a_field_or_is_quoted_back(lines):
    marks = [f"Ѣ{chr(0x430 + place)}" for place in range(len(lines))]
    text = "Анкета\n" + "\n".join(line.format(mark) for line, mark in zip(lines, marks, strict=True)) + "\nКонец."
    form = read_sheet(Text(text=text))
    kept = repr((form.values, form.backstory, form.title, [doubt.details for doubt in form.doubts.values()]))
    assert [mark for mark in marks if mark in text and mark not in kept] == []


@pytest.mark.parametrize(
    ("new", "retold", "whole", "story", "replaced"),
    [
        ("Возраст: 25", False, False, "Раса: человек\n\nЖила.\n\nВозраст: 25", "Возраст: 24"),
        ("Бежала.", True, False, "Возраст: 24\nРаса: человек\n\nБежала.", "Жила."),
        ("Жила.\n\nБежала.", True, True, "Жила.\n\nБежала.", "Возраст: 24\nРаса: человек"),
    ],
)
def test_a_backstory_sent_again_replaces_its_own_part_and_names_what_went(new, retold, whole, story, replaced):
    revised = revise(Text(text="Возраст: 24\nРаса: человек\n\nЖила."), Text(text=new), retold, whole)
    assert (revised.backstory.text, revised.replaced.text) == (story, replaced)
