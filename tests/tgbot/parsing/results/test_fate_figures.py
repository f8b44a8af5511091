"""Approaches and technologies, in the shapes that the rulebook gives them."""

import pytest

from rules.core.basics.refusal import Refusal
from states.stored.prose import Part, Text
from tgbot.fate.parsing.colony import read_colony
from tgbot.fate.parsing.forms import read_approaches
from tgbot.fate.parsing.technologies import read_technologies, read_technology


def part(text):
    return Part(body=Text(text=text))


@pytest.mark.parametrize(
    "typed",
    [
        "Ярость+3 и Напор+1",
        "Ярость +3 and Напор +1.",
        "Ярость+3 Напор+1",
        "Ярость (+3) / Напор (+1)",
        "Ярость 3 и Напор 1",
        "Ярость+3, и Напор+1",
        "«Ярость» — +3. «Напор» — +1",
    ],
)
def test_a_rating_ends_its_approach(typed):
    assert read_approaches(part(typed)) == {"Ярость": 3, "Напор": 1}


def test_an_and_or_a_number_may_be_part_of_an_approachs_name():
    read = read_approaches(part("Огонь и дым-1 и Рой 2 поколения +2"))
    assert read == {"Огонь и дым": -1, "Рой 2 поколения": 2}


@pytest.mark.parametrize(
    "typed", ["Жар, Дым и Толчки", "Дым и Толчки +2", "Жар+3 и Дым", "Жар+3 у вулкана", "Жар +1, Жар +2", "Жар +6"]
)
def test_an_approach_without_one_lawful_rating_is_refused(typed):
    with pytest.raises(Refusal):
        read_approaches(part(typed))


@pytest.mark.parametrize("shape", ["{}", '"{}".', "- «{}»"])
@pytest.mark.parametrize(
    ("name", "tag", "joint", "text", "rating", "bonus"),
    [
        ("Стимуляторы", "Разрушить", ", ", "+2 в бою, из которого не надо возвращаться", "destroy", True),
        ("Комбайны", "Пролы", ", ", "+2 для Пролов, когда они срывают горы", "proles", True),
        ("Лёгкие паруса", "Исследовать", " - ", "можно Исследовать берега, смежные с морем", "explore", False),
        ("Теплицы", "Пролы", " - ", "еда есть везде, пока есть ток", "proles", False),
    ],
)
def test_a_technology_reads_the_same_on_a_sheet_and_in_a_change(shape, name, tag, joint, text, rating, bonus):
    typed = shape.format(f"{name}({tag}){joint}{text}")
    form = read_colony(Text(text=f"Колония: Марс\nПриёмы:\n{typed}\nРегион: Плато"))
    for read in (*read_technologies(Part(body=form.values["technologies"])), read_technology(typed)):
        assert (read.name, read.rating, read.bonus, read.text) == (name, rating, bonus, text)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Щиты (Пролы), +2 дома; не зимой; Зонды, видят", [("Щиты", "+2 дома; не зимой"), ("Зонды", "видят")]),
        ("щиты (пролы), +2 дома; не зимой; зонды, видят", [("щиты", "+2 дома; не зимой"), ("зонды", "видят")]),
        ("Щиты (Пролы)\n+2 дома", [("Щиты", "+2 дома")]),
        ("Щиты; зонды", [("Щиты", ""), ("зонды", "")]),
        ("Теплицы (Пролы), +2% урожая", [("Теплицы", "+2% урожая")]),
    ],
)
def test_a_clause_stays_with_its_technology(typed, expected):
    assert [(each.name, each.text) for each in read_technologies(part(typed))] == expected


def test_a_change_does_not_run_two_technologies_together():
    with pytest.raises(Refusal, match="one-technology"):
        read_technology("Щиты (Пролы), +2 дома\nЗонды (Исследовать), +2 в горах")


def test_a_dashed_line_is_a_technology_or_a_usual_heading_and_under_public_aspects_a_question():
    form = read_colony(Text(text="Технологии: Буры\nЗонды - видят\nВнешность - серая\nАспекты: Воры\nТруд - наше всё"))
    assert form.values["technologies"].text == "Буры\nЗонды - видят"
    assert "Внешность - серая" in form.backstory.text
    assert form.doubts["aspects"].code == "item-or-field"
