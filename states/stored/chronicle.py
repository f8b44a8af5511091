"""The record of a campaign in Redis: one list for each turn, which only grows.

Each record is stored with the index of its words, so a search passes over most records without loading their texts.
"""

from collections.abc import AsyncIterator, Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from pydantic_core import from_json

from rules.core.basics import Model, ProseId, Token
from rules.core.reports.reading import Viewer, records_for
from rules.core.state import Record
from states.server import codec, keys
from states.server.database import Commit, Database
from states.stored import words
from states.stored.prose import Prose
from states.upgrades.old_indexes import OldIndexes, is_old


class Row(Model):
    stored_as = "chronicle-row"

    words: str
    record: Record


class Gist(NamedTuple):
    """What a lookup reads of a row before it reads the record."""

    words: str
    characters: dict[Token, str]
    is_old: bool


Sieve = Callable[[Gist], bool]
"""Whether a row may hold what is wanted. It may be wrong only by saying yes."""


def gist_of(row: str) -> Gist:
    fields = from_json(row.partition(":")[2])
    return Gist(fields["words"], {each["id"]: each["name"] for each in fields["record"].get("about", ())}, is_old(row))


def append(commit: Commit, game: Token, record: Record, texts: Mapping[ProseId, Prose]) -> None:
    index = words.index_of([*names_in(record), *(texts[each].words for each in record.texts if each in texts)])
    commit.add("RPUSH", keys.chronicle(game, record.turn), codec.dump(Row(words=index, record=record), brief=True))


def names_in(record: Record) -> Iterator[str]:
    """What search reads of a record besides its texts: its characters, and the names in its lines."""
    yield from (each.name for each in record.about)
    yield from (value for line in record.lines for value in line.details.values() if isinstance(value, str))


def with_words(codes: Sequence[str], old: OldIndexes | None = None) -> Sieve:
    indexed = [code[: words.INDEXED] for code in codes]
    spellings = [{code[: words.INDEXED], *(old or {}).get(code, ())} for code in codes]
    respelt = any(len(each) > 1 for each in spellings)

    def may_have_them(gist: Gist) -> bool:
        has = gist.words.__contains__
        return all(any(map(has, each)) for each in spellings) if respelt and gist.is_old else all(map(has, indexed))

    return may_have_them


def about(character: Token) -> Sieve:
    return lambda gist: character in gist.characters


def named(name: str, but: Collection[str] = ()) -> Sieve:
    """Passes the records of a character of this name, `but` for these full names, and not those that mention them."""
    codes = words.codes_in(name)

    @cache
    def fits(full_name: str) -> bool:
        has = words.codes_in(full_name)
        return full_name not in but and (codes <= has if codes else not has)

    return lambda gist: any(map(fits, gist.characters.values()))


@dataclass(frozen=True)
class Chronicle:
    """A game's record as one reader may know it."""

    db: Database
    game: Token
    last_turn: int
    viewer: Viewer

    async def has(self, turn: int) -> bool:
        return 0 <= turn <= self.last_turn and bool(await self.db.call("EXISTS", keys.chronicle(self.game, turn)))

    async def first_turn(self) -> int:
        """Turns follow without a gap, so it is found by halving."""
        low, high = 1, self.last_turn
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if await self.has(middle) else (middle + 1, high)
        return high

    async def turn(self, number: int) -> list[Record]:
        return self._read(await self._rows(number))

    async def backwards(self, sieve: Sieve | None = None, start: int | None = None) -> AsyncIterator[list[Record]]:
        """The reader's records of each turn that has any, or with a `sieve`, any that pass it."""
        async for found, _ in self.sifted(sieve, start):
            yield found

    async def sifted(
        self, sieve: Sieve | None, start: int | None = None
    ) -> AsyncIterator[tuple[list[Record], set[str]]]:
        """The reader's records of each turn, with the ids of the records that passed."""
        number = self.last_turn if start is None else min(start, self.last_turn)
        while number >= 0:
            rows = await self._rows(number)
            passed = (
                {
                    each.id
                    for each in (_record(row) for row in rows if sieve(gist_of(row)))
                    if self.viewer.may_read(each)
                }
                if sieve
                else set()
            )
            if (passed or not sieve) and (found := self._read(rows)):
                yield found, passed
            # A game that moved in from a forum has nothing between its first turn and what came before it.
            number = number - 1 if rows or not number else 0

    async def _rows(self, turn: int) -> list[str]:
        rows: list[str] = await self.db.call("LRANGE", keys.chronicle(self.game, turn), 0, -1)
        return rows

    def _read(self, rows: list[str]) -> list[Record]:
        return records_for(self.viewer, map(_record, rows))


def _record(row: str) -> Record:
    return codec.load(Row, row).record
