import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.refusal import Refusal
from states.prose import Part, Prose, Text
from tgbot.typed.changes import read_result
from tgbot.typed.island import read_assets, read_sheet


def prose(*messages):
    return Prose(parts=tuple(Part(body=Text(text=text)) for text in messages))


def fields(text):
    return {field: part.body.text for field, part in read_sheet(prose(text)).items() if part.body.text}


@pytest.mark.parametrize(
    "typed",
    [
        "Имя: Томас Грей\nСтресс:\nСтрасти: ром\nАктивы:\nСтатусы:\nАмбиция: власть\nПредыстория: -",
        "[center]Бланк[/center]\r\n\r\n[b]Имя:[/b] Томас Грей\r\n[b]Страсти:[/b] ром\r\n**Амбиция**: власть",
        "1) Имя персонажа\nТомас Грей\n2) Страсть\nром\n5) Амбиция\nвласть",
        "амбиция - власть\nимя- Томас Грей\nстрасти — ром\nстатусы: нет",
        "Name: Томас Грей\nPassion: ром\nAmbition: власть",
    ],
)
def test_a_blank_reads_the_same_however_it_is_dressed(typed):
    assert fields(typed) == {"name": "Томас Грей", "passion": "ром", "ambition": "власть"}


def test_a_backstory_may_hold_colons_dashes_and_even_a_label():
    story = "Отец сказал: уходи.\n- Куда?\nИмя: вот всё, что у него осталось."
    assert fields(f"Имя: Томас\nПредыстория: {story}") == {"name": "Томас", "backstory": story}


def test_whatever_fits_no_field_goes_to_the_backstory():
    typed = (
        "Привет!\nВот мой лист.\nИмя: Томас\nВозраст: 30\nСтрасти: ром\nАмбиция: власть\nВнешность: рыжий\n"
        "Предыстория: Сбежал.\nСтатус: вот что его волнует."
    )
    story = "Привет!\nВот мой лист.\n\nВозраст: 30\n\nВнешность: рыжий\n\nСбежал.\nСтатус: вот что его волнует."
    assert fields(typed) == {"name": "Томас", "passion": "ром", "ambition": "власть", "backstory": story}


@pytest.mark.parametrize("typed", ["Томас Грей", "Имя моё неизвестно", "Страсть", "Name-of-the-Wind"])
def test_a_plain_name_is_no_blank(typed):
    assert read_sheet(prose(typed)) is None


@pytest.mark.parametrize(
    "typed",
    ["лодка (20), друг", "лодка [20]; друг", "- лодка — 20\n- друг", "1. лодка: 20\n\n2. друг", "лодка(20),друг,"],
)
def test_a_list_of_assets(typed):
    assert [(a.name, a.value) for a in read_assets(Part(body=Text(text=typed)))] == [("лодка", 20), ("друг", None)]


def test_a_comma_in_brackets_and_a_number_in_a_name_are_part_of_the_name():
    assets = read_assets(Part(body=Text(text="сундук (старый, дубовый), мушкет 1720")))
    assert [(a.name, a.value) for a in assets] == [("сундук (старый, дубовый)", None), ("мушкет 1720", None)]


@pytest.mark.parametrize(
    "messages",
    [
        ["Шторм.\nПоследствие: течь\nЕсли ослабит: брызги\n\nУтро."],
        ["Шторм.", "если ослабит — брызги", "ПОСЛЕДСТВИЕ:\nтечь", "Утро."],
        ["Шторм.\nConsequence:", "течь", "If weakened: брызги", "Утро."],
    ],
)
def test_a_consequence_is_the_paragraph_that_its_label_starts(messages):
    found = {field: each.body.text for field, each in read_result(prose(*messages)).items()}
    assert found == {"text": "Шторм.\n\nУтро.", "consequence": "течь", "weakened": "брызги"}


def test_prose_that_mentions_a_consequence_stays_prose():
    assert not read_result(prose("Последствия не заставили себя ждать.\nЭто последствие: такое."))["consequence"]


@given(st.lists(st.sampled_from(["Имя", "Последствие", "Активы", ":", "\n", " ", "(", ")", "-", "7", "ы", ","])))
def test_no_reader_crashes(pieces):
    text = "".join(pieces)
    assert read_sheet(prose(text)) != {}
    assert "".join(each.body.text for each in read_result(prose(text)).values()).count("ы") == text.count("ы")
    try:
        read_assets(Part(body=Text(text=text)))
    except Refusal as refusal:
        assert refusal.code in ("asset-value", "too-long")  # noqa: PT017
