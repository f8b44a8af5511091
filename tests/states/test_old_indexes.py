"""Rows that were indexed by the releases of formats 1 and 2 are found by the words of today."""

import json

import pytest

from states.server import codec, keys
from states.stored import words
from states.stored.prose import Prose, Text
from tests.support.released import fixture, open_released

TOLD = "Ночь.\nJäger's hound bit O'Brien, Zoe\u0308 and Tobiasʼs cafés."
INDEX = "3qY8WWLLLVRzXsLYDJmd8oKLqEQsHytqDvy9"
"""What the release of format 2 stored for that text and for the name Søren."""


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize("name", ["format-1/island-midturn", "format-2/island-midturn"])
async def test_an_old_row_is_found_however_its_words_are_typed(table, name, packed):
    gm = next(iter((await open_released(table, name)).values()))
    game = fixture(name)["game"]
    for text in await table.db.call("HKEYS", keys.prose(game)):
        await table.db.call("HSET", keys.prose(game), text, codec.dump(Prose.of(Text(text=TOLD))))
    for place, row in enumerate(await table.db.call("LRANGE", keys.chronicle(game, 1), 0, -1)):  # Format 1 has none.
        await table.db.call("LSET", keys.chronicle(game, 1), place, as_released(row))
    if packed:
        await table.app.take_stock()
    for typed in ("Jager", "Jäger", "jager's hounds", "OBrien", "O'Brien", "Zoe", "Zoë", "Tobias", "cafe"):
        await gm.says(f"/find {typed}")
        assert "hound bit" in gm.last_message, typed
    await gm.says("/find Jager Moby")
    assert "hound bit" not in gm.last_message


def as_released(row):
    stored = json.loads(row.partition(":")[2]) | {"words": INDEX}
    return f"2:{json.dumps(stored, ensure_ascii=False, separators=(',', ':'))}"


def test_letters_of_russian_are_not_taken_for_accented_ones():
    assert words.code_of("йод") != words.code_of("иод")
    assert words.code_of("и\u0306од") == words.code_of("йод")
