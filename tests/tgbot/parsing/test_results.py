import pytest

from states.prose import Part, Prose, Text
from tgbot.fate.parsing import forms as fate
from tgbot.island.parsing.changes import read_result


def prose(*messages):
    return Prose(parts=tuple(Part(body=Text(text=text)) for text in messages))


@pytest.mark.parametrize(
    "messages",
    [
        ["Шторм.\nПоследствие: течь\nЕсли ослабит: брызги\n\nУтро."],
        ["Шторм.", "если ослабит — брызги", "ПОСЛЕДСТВИЕ:\nтечь", "Утро."],
        ["Шторм.\nПоследствие: течь\nЕсли ослабишь: брызги\n\nУтро."],
        ["Шторм.\nConsequence:", "течь", "If weakened: брызги", "Утро."],
    ],
)
def test_a_consequence_is_the_paragraph_that_its_label_starts(messages):
    found = {field: each.body.text for field, each in read_result(prose(*messages)).items() if each}
    assert found == {"text": "Шторм.\n\nУтро.", "consequence": "течь", "weakened": "брызги"}


def test_prose_that_mentions_a_consequence_stays_prose():
    assert not read_result(prose("Последствия не заставили себя ждать.\nЭто последствие: такое."))["consequence"]


@pytest.mark.parametrize("read", [read_result, fate.read_result])
@pytest.mark.parametrize("line", ["Последствия — впереди.", "Последствие - не беда, думал он.", "Цена — пустяк!"])
def test_a_sentence_that_starts_with_a_labels_word_stays_prose(read, line):
    assert read(prose(f"Выплыл.\n{line}\nКонец."))["text"].body.text == f"Выплыл.\n{line}\nКонец."


def test_beside_a_weakened_form_such_a_sentence_is_the_consequence():
    assert read_result(prose("Шторм.\nПоследствие — течь.\nЕсли ослабит — брызги."))["consequence"].body.text == "течь."
