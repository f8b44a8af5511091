"""A text file reads the same in each encoding that people save it in."""

import pytest

from tgbot.parsing.files.plain_text import read_text_file

RUSSIAN = ["Имя: Томас Грей\nСтрасти: ром и карты", "Я иду к маяку. Ёлка у ворот, а за ней чужая лодка."]
WESTERN = ["Name: René Dupont\nGoal: open a café", "Jäger and Zoë row to the reef — “quietly”, for £5."]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((text, encoding) for text in RUSSIAN for encoding in ("cp1251", "cp866", "mac-cyrillic")),
        *((text, "cp1252") for text in WESTERN),
    ],
)
def test_an_older_encoding_is_recognised(text, encoding):
    assert read_text_file(text.encode(encoding)) == text
