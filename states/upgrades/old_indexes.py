"""Searching the rows of formats 1 and 2, whose indexes know "Jäger" and "O'Brien" only as they were written.

No such row is written any more, so a game's unusual words are gathered at its first search and then remembered.
"""

import re
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Mapping
from functools import lru_cache
from weakref import WeakKeyDictionary

from rules.core.basics import Token
from states.server import codec, keys
from states.server.database import Database
from states.stored import texts, words

OldIndexes = Mapping[str, set[str]]
"""For a word's code, what an old index may have in its place."""

_FIRST_PLAIN_FORMAT = 3
_TEXTS_AT_ONCE = 100
_OLD_WORD = re.compile(r"[^\W_](?:[^\W_]|\u0301)*")
_ESCAPE = re.compile(r"\\(?:u....|.)")
_known: WeakKeyDictionary[Database, dict[Token, OldIndexes]] = WeakKeyDictionary()


def is_old(row: str) -> bool:
    return codec.format_of(row) < _FIRST_PLAIN_FORMAT


async def old_indexes(db: Database, game: Token, last_turn: int) -> OldIndexes:
    if game not in (known := _known.setdefault(db, {})):
        found = defaultdict(set)
        async for text in _written(db, game, last_turn):
            for code, old in indexes_of(text):
                found[code].add(old)
        known[game] = dict(found)
    return known[game]


async def _written(db: Database, game: Token, last_turn: int) -> AsyncIterator[str]:
    """The old rows, for the names in them, and the game's texts if it has any such row."""
    has_old = False
    for key in (keys.chronicle(game, turn) for turn in range(last_turn + 1)):
        if (first := await db.call("LINDEX", key, 0)) and is_old(first):
            has_old = True
            yield _ESCAPE.sub(" ", " ".join(await db.call("LRANGE", key, 0, -1))).replace('"', " ")
    ids = await db.call("HKEYS", keys.prose(game)) if has_old else []
    for start in range(0, len(ids), _TEXTS_AT_ONCE):
        loaded = await texts.load(db, game, ids[start : start + _TEXTS_AT_ONCE])
        yield " ".join(each.words for each in loaded.values())


def indexes_of(text: str) -> Iterator[tuple[str, str]]:
    """The codes of its unusual words, each with what stands for that word in an index of format 1 or 2.

    Those kept a word's accents, and broke it at any other mark or at an apostrophe.
    """
    unusual = filter(words.UNUSUAL.search, set(text.split())) if words.UNUSUAL.search(text) else ()
    for word in filter(words.UNUSUAL.search, words.WHOLE_WORD.findall(" ".join(unusual))):
        if pieces := _OLD_WORD.findall(word):
            old = _old_code(max(pieces, key=len))[: words.INDEXED]
            yield from ((code, old) for code in words.findable_codes(word))


@lru_cache(2_000)
def _old_code(word: str) -> str:
    return words.stem_code(words.lowered(word).replace("ё", "е").replace("\u0301", ""))
