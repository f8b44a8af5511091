"""The record of a campaign in Redis: a list for each turn, which moves into the archive once the turn is over.

Each record is stored with the index of its words, so a search passes over most turns without parsing them.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from rules.core.basics import Model, ProseId, SeatId, Token
from rules.core.reports.reading import Viewer, records_for
from rules.core.state import Record
from states.server import codec, keys
from states.server.database import Commit, Database
from states.stored import archive, words
from states.stored.prose import Prose

# One script, since the rows may be moving from the list to the archive.
_READ = "return {redis.call('HGET', KEYS[1], ARGV[1]) or '', redis.call('LRANGE', KEYS[2], 0, -1)}"
_READ_SEVERAL = """
local turns, size = {}, 0
for at = 1, #KEYS, 2 do
    local gists, rows = redis.call('HGET', KEYS[at], ARGV[1]) or '', redis.call('LRANGE', KEYS[at + 1], 0, -1)
    turns[#turns + 1], size = {gists, rows}, size + #gists + 1000 * #rows
    if size > 200000 then break end
end
return turns
"""
"""The gists of as many of these turns as make a reply of a modest size."""
_FIRST_OF_TODAYS_INDEX, _TURNS_AT_ONCE = 3, 16


class Row(Model):
    stored_as = "chronicle-row"

    words: str
    record: Record


class Gists(Model):
    """What a lookup reads of a turn's rows before it reads any of them."""

    stored_as = "gists"

    words: list[str | None] = []
    """Each row's index. With None it may hold any word, since it was indexed in another way."""
    about: list[list[int]] = []
    """Each row's characters, by their places in `characters`."""
    characters: list[tuple[Token, str]] = []
    """An id and a name."""
    seats: list[tuple[SeatId, ...] | None] = []
    """The only seats that may read each row. With None, that depends on more than the seat."""

    def add(self, index: str | None, record: Record) -> None:
        self.characters += (each for who in record.about if (each := (who.id, who.name)) not in self.characters)
        self.words.append(index)
        self.about.append([self.characters.index((who.id, who.name)) for who in record.about])
        self.seats.append(None if record.readers.group or record.readers.users else record.readers.seats)


Sieve = Callable[[Gists], list[int]]
"""The places of the rows that may hold what is wanted. It may be wrong only by giving too many."""


def append(commit: Commit, game: Token, record: Record, texts: Mapping[ProseId, Prose]) -> None:
    row = Row(words=index_of(record, texts), record=record)
    commit.add("RPUSH", keys.chronicle(game, record.turn), codec.dump(row, brief=True))


def index_of(record: Record, texts: Mapping[ProseId, Prose]) -> str:
    return words.index_of([*names_in(record), *(texts[each].words for each in record.texts if each in texts)])


def read_row(stored: str) -> tuple[str | None, Record]:
    row = codec.load(Row, stored)
    return row.words if codec.format_of(stored) >= _FIRST_OF_TODAYS_INDEX else None, row.record


def names_in(record: Record) -> Iterator[str]:
    """What search reads of a record besides its texts: its characters, and the names in its lines."""
    yield from (each.name for each in record.about)
    yield from (value for line in record.lines for value in line.details.values() if isinstance(value, str))


def with_words(codes: Sequence[str]) -> Sieve:
    indexed = [code[: words.INDEXED] for code in codes]
    return lambda gists: [
        place for place, index in enumerate(gists.words) if index is None or all(map(index.__contains__, indexed))
    ]


def about(character: Token) -> Sieve:
    return _of_characters(lambda who: who[0] == character)


def named(name: str, but: Collection[str] = ()) -> Sieve:
    """Passes the records of a character of this name, `but` for these full names, and not those that mention them."""
    codes = words.codes_in(name)

    @cache
    def fits(who: tuple[Token, str]) -> bool:
        has = words.codes_in(who[1])
        return who[1] not in but and (codes <= has if codes else not has)

    return _of_characters(fits)


def _of_characters(fits: Callable[[tuple[Token, str]], bool]) -> Sieve:
    def sieve(gists: Gists) -> list[int]:
        wanted = {place for place, who in enumerate(gists.characters) if fits(who)}
        return [place for place, about in enumerate(gists.about) if wanted and not wanted.isdisjoint(about)]

    return sieve


@dataclass(frozen=True)
class Chronicle:
    """A game's record as one reader may know it."""

    db: Database
    game: Token
    last_turn: int
    viewer: Viewer

    async def has(self, turn: int) -> bool:
        return 0 <= turn <= self.last_turn and bool(await self.db.call("EXISTS", *self._keys(turn)))

    async def first_turn(self) -> int:
        """Turns follow without a gap, so it is found by halving."""
        low, high = 1, self.last_turn
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if await self.has(middle) else (middle + 1, high)
        return high

    async def turn(self, number: int) -> list[Record]:
        packed, rows = await self.db.script(_READ, self._keys(number), archive.ROWS)
        return records_for(self.viewer, _records(archive.unpack(packed), rows))

    async def forwards(self, take: Callable[[list[Record]], Awaitable[None]]) -> None:
        """Give `take` the reader's records of each turn that has any. A big turn is let go before the next is read.

        A game that moved in from a forum skips its first turns.
        """
        for number in (0, *range(max(await self.first_turn(), 1), self.last_turn + 1)):
            if found := await self.turn(number):
                await take(found)
            del found

    async def backwards(self, sieve: Sieve, start: int | None = None) -> AsyncIterator[tuple[list[Record], set[str]]]:
        """The reader's records of each turn in which any of them passes the sieve, with the ids of those that did."""
        number = self.last_turn if start is None else min(start, self.last_turn)
        while number >= 0:
            several = range(number, max(number - _TURNS_AT_ONCE, -1), -1)
            for at, gists in zip(several, await self._gists(several), strict=False):
                if (passed := await self._passing(at, self._sift(gists, sieve))) and (found := await self.turn(at)):
                    yield found, {each.id for each in passed}
                number = at - 1 if gists.words or not at else 0
                if not gists.words:
                    break

    async def sifted(self, number: int, sieve: Sieve) -> list[Record]:
        """Only the reader's records that pass the sieve, as they were written. No other row is parsed."""
        [gists] = await self._gists([number])
        return await self._passing(number, self._sift(gists, sieve))

    def _sift(self, gists: Gists, sieve: Sieve) -> list[int]:
        viewer = self.viewer
        return [at for at in sieve(gists) if viewer.sees_all or (to := gists.seats[at]) is None or viewer.seat in to]

    async def _gists(self, turns: Sequence[int]) -> Iterator[Gists]:
        """Of the first of these turns, at least."""
        read = await self.db.script(_READ_SEVERAL, [key for turn in turns for key in self._keys(turn)], archive.GISTS)
        return (_with_rows(codec.load(Gists, stored) if stored else Gists(), rows) for stored, rows in read)

    async def _passing(self, number: int, places: Sequence[int]) -> list[Record]:
        if not places:
            return []
        packed, rows = await self.db.script(_READ, self._keys(number), archive.ROWS)
        old = archive.unpack(packed)
        later = [rows[at - len(old)] for at in places if at >= len(old)]
        return [
            each for each in _records([old[at] for at in places if at < len(old)], later) if self.viewer.may_read(each)
        ]

    def _keys(self, turn: int) -> list[str]:
        return [keys.archive(self.game, turn), keys.chronicle(self.game, turn)]


def _with_rows(gists: Gists, rows: list[str]) -> Gists:
    for row in rows:
        gists.add(*read_row(row))
    return gists


def _records(archived: list[str], rows: list[str]) -> list[Record]:
    """The archive holds bare records, since their indexes are among its gists."""
    return [*(codec.load(Record, each) for each in archived), *(codec.load(Row, each).record for each in rows)]
