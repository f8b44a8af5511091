import pytest

from states.stored.prose import Part, Prose, Text
from tests.support.books import FATE, ISLAND
from tgbot.parsing.results.results import in_one_message

read_result = ISLAND.split


def prose(*messages):
    return Prose(parts=tuple(Part(body=Text(text=text)) for text in messages))


def parts(read, typed):
    return {field: each.body.text for field, each in read(typed).fields.items() if each}


@pytest.mark.parametrize(
    "messages",
    [
        ["Шторм.\nПоследствие: течь\n\n— Нет.\nЕсли ослабит: брызги\n\nЛично: Утро."],
        ["Шторм.", "если ослабит — брызги", "ПОСЛЕДСТВИЕ:\nтечь", "— Нет.", "Лично:", "Утро."],
        ["Шторм.\nПоследствие: течь\n\n— Нет.\nОслабление: брызги\nВсем: нет\nУтро."],
        ["Шторм.\nConsequence:", "течь", "— Нет.", "If weakened: брызги", "Privately: Утро."],
    ],
)
def test_a_consequence_is_all_that_stands_under_its_label(messages):
    expected = {"text": "Шторм.\n\nУтро.", "consequence": "течь\n\n— Нет.", "weakened": "брызги"}
    assert parts(read_result, prose(*messages)) == expected


def test_a_label_that_is_left_blank_takes_nothing_from_below():
    assert parts(read_result, prose("Шторм.\nПоследствие: нет\n\nУтро.")) == {"text": "Шторм.\n\nУтро."}


def test_a_result_may_follow_its_consequence_under_its_own_label():
    assert parts(read_result, prose("Последствие: течь\n\nОтписка: Шторм."))["consequence"] == "течь"


def test_in_fate_a_name_is_one_paragraph_and_prose_is_many():
    typed = prose("Преимущество: Высота\n\nБой.\nЦена: Обоз.\n\nИ кони.", "И порох.\nПротивнику: Дым.\n\nИ гром.")
    assert parts(FATE.split, typed) == {
        "text": "Бой.",
        "advantage": "Высота",
        "cost": "Обоз.\n\nИ кони.\n\nИ порох.",
        "to_opponent": "Дым.\n\nИ гром.",
    }


@pytest.mark.parametrize(
    "messages",
    [
        ["Противнику: Дым.", "Клад под дубом."],
        ["Противнику:", "Дым.", "Клад под дубом."],
        ["Противнику: Дым.\nЛично: Клад под дубом."],
        ["Противнику: Дым.\n\nТолько вам: Клад под дубом."],
    ],
)
def test_what_the_opponent_reads_ends_early_when_in_doubt_and_also_in_the_document(messages):
    typed = prose(*messages)
    for each in (typed, Prose.of(in_one_message(FATE, typed, "Лично:"))):
        found = parts(FATE.split, each)
        assert found["to_opponent"] == "Дым."
        assert found["text"].endswith("Клад под дубом.")


def test_prose_that_mentions_a_consequence_stays_prose():
    assert not read_result(prose("Последствия не заставили себя ждать.\nЭто последствие: такое."))["consequence"]


@pytest.mark.parametrize("read", [read_result, FATE.split])
@pytest.mark.parametrize("line", ["Последствия — впереди.", "Последствие - не беда, думал он.", "Цена — пустяк!"])
def test_a_sentence_that_starts_with_a_labels_word_stays_prose(read, line):
    assert read(prose(f"Выплыл.\n{line}\nКонец."))["text"].body.text == f"Выплыл.\n{line}\nКонец."


def test_beside_a_weakened_form_such_a_sentence_is_the_consequence():
    assert read_result(prose("Шторм.\nПоследствие — течь.\nЕсли ослабит — брызги."))["consequence"].body.text == "течь."


@pytest.mark.parametrize(
    "label",
    ["Заметка: ", "Заметки мастера: ", "**Заметки для себя:**\n", "Note to self: ", "GM only: ", "Для мастера: "],
)
def test_a_note_runs_to_the_next_label(label):
    typed = prose(f"Шторм.\n{label}Марту казнят.\nВ седьмом ходу.\nЛично: Утро.")
    assert parts(read_result, typed) == {"text": "Шторм.\n\nУтро.", "note": "Марту казнят.\nВ седьмом ходу."}


@pytest.mark.parametrize("tail", ["\n\nУтро.", "\nстресс +5"])
def test_what_may_be_no_part_of_a_note_stays_in_it_and_is_asked_about(tail):
    blocks = read_result(prose(f"Шторм.\nЗаметка: яд.{tail}"))
    assert (blocks["note"].words, blocks.unsure) == (f"яд.{tail}", [tail.strip()])


@pytest.mark.parametrize("label", ["Ионе:", "Для Ионы:", "Лично Ионе:", "**Ионе:**", "To Иона:", "Лично, Иона:"])
def test_a_name_in_the_dative_or_after_for_addresses_that_character(label):
    assert parts(read_result, prose(f"Крест у тебя.\n{label} Креста нет.")) == {
        "text": "Крест у тебя.",
        "to:3": "Креста нет.",
    }


def test_a_bare_name_addresses_nobody_and_the_readers_own_name_leads_to_the_text():
    assert parts(read_result, prose("Иона: Стой!")) == {"text": "Иона: Стой!"}
    assert ISLAND.split(prose("Ионе: Утро."), own=3)["text"].words == "Утро."


def test_a_photo_that_comes_with_nothing_but_a_note_is_the_notes():
    blocks = read_result(Prose(parts=(Part(body=Text(text="Заметка: клад тут"), photo="map"),)))
    assert (blocks["note"].photos, blocks["text"].photos) == (["map"], [])
