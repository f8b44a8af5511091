import pytest

from states.prose import Part, Prose, Text
from tgbot.typed.changes import read_result


def prose(*messages):
    return Prose(parts=tuple(Part(body=Text(text=text)) for text in messages))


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
