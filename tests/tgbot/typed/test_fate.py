from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.refusal import Refusal
from states.prose import Part, Prose, Text
from tgbot.typed.fate import read_approaches, read_colony, read_map, read_phrases, read_technologies


def part(text):
    return Part(body=Text(text=text))


def test_a_colony_with_quoted_aspects_and_ratings_in_several_spellings():
    fields = read_colony(
        Prose.of(
            Text(
                text='Колония: Новый Марс\nКапитан: Ирма\nАспекты: "Шахтёры, вдовы и мечтатели", «Ни шагу без устава»\n'
                "Ополченцы+2\nУправление: 0\nИсследователи +1\nПролы −1\n"
                "Цели: создать 1, разрушить -1, захватить 0, исследовать +2, скрыть +1\n"
                "Технологии: Буры(Пролы), +2 к работе под землёй\nДирижабли(Исследовать) - можно разведывать дальше\n"
                "Регион: побережье"
            )
        )
    )
    assert read_phrases(fields["aspects"]) == ["Шахтёры, вдовы и мечтатели", "Ни шагу без устава"]
    ratings = [fields[f"ratings.{place}"].body.text for place in range(9)]
    assert ratings == ["+2", "0", "+1", "−1", "1", "-1", "0", "+2", "+1"]
    technologies = [
        (each.name, each.rating, each.bonus, each.text) for each in read_technologies(fields["technologies"])
    ]
    assert technologies == [
        ("Буры", "proles", True, "+2 к работе под землёй"),
        ("Дирижабли", "explore", False, "можно разведывать дальше"),
    ]


def test_a_bonus_that_names_no_rating_is_asked_about():
    with pytest.raises(Refusal, match="technology-rating"):
        read_technologies(part("Буры, +2 под землёй"))


def test_map_lines():
    lines = read_map("Побережье: Пустыня, Санта-Роса.\n\n- Горы — Пустыня\nОстров")
    assert lines == [("Побережье", ["Пустыня", "Санта-Роса"]), ("Горы", ["Пустыня"]), ("Остров", [])]
    for doubtful in ("Горы, Пустыня", "А: Б: В", ": Горы", "Горы\n..."):
        with pytest.raises(Refusal, match="map-unread"):
            read_map(doubtful)


def test_an_entitys_approaches():
    assert read_approaches(part("Свирепость+3, Тихий ход: −1")) == {"Свирепость": 3, "Тихий ход": -1}


@given(st.lists(st.sampled_from(["Колония", "Пролы", "Цели", ":", "\n", " ", "(", ")", "+2", "-", ",", ";", '"', "ы"])))
def test_no_reader_crashes(pieces):
    text = "".join(pieces)
    assert all(each.body.text for each in (read_colony(Prose.of(Text(text=text))) or {}).values())
    for read in (read_phrases, read_technologies, read_approaches, lambda typed: read_map(typed.body.text)):
        with suppress(Refusal):
            assert "" not in read(part(text))
