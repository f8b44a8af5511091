"""A backup's lines: a head, the keys, and a foot that counts them."""

import gzip
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain, pairwise
from typing import IO, Literal

from rules.core.basics import Model, Token
from states.server import codec, keys
from states.stored import games

LEFT_OUT = (keys.LEASE, keys.EPOCH, keys.MARKS, keys.REWOUND, keys.NUDGE, keys.TOUCHED, keys.BOT, keys.ALARMS)
"""These keys describe the running bot, and not its games."""
_PAIRED = ("hash", "zset", "stream")


class Damaged(Exception):
    pass


class _AnyHead(Model, extra="ignore"):
    """What the head of any format has."""

    turnkeeper: Literal["backup"]
    format: int


class Head(_AnyHead, extra="forbid"):
    made: datetime


class Key(Model):
    """A line adds its values to what earlier lines gave that key. One of type "none" takes those back."""

    key: str
    type: Literal["string", "hash", "list", "set", "zset", "stream", "none"]
    values: list[str] = []
    """A hash has fields and values in turn, a sorted set members and scores, and the inbox ids and entries."""
    expires_in: int | None = None
    """In milliseconds."""

    @property
    def pairs(self) -> Iterable[tuple[str, str]]:
        return zip(self.values[::2], self.values[1::2], strict=True)


class Foot(Model):
    keys: int


@dataclass
class Contents:
    """What a backup holds, for its one line to the host."""

    made: datetime
    games: set[Token] = field(default_factory=set)
    unreadable: set[Token] = field(default_factory=set)
    """A game that the bot cannot open is carried as it is, and named. It must not cost the others their backup."""

    def note(self, line: Key) -> None:
        if not line.key.startswith(keys.game("")):
            return
        game = line.key.removeprefix(keys.game(""))
        if line.type == "none":
            self.games.discard(game)
            self.unreadable.discard(game)
            return
        self.games.add(game)
        try:
            fields = dict(line.pairs)
            games.parse(fields["revision"], fields["rules"], fields["snapshot"])
        except (ValueError, KeyError):
            self.unreadable.add(game)


def encoded(line: Model) -> bytes:
    return line.model_dump_json(exclude_none=True).encode() + b"\n"


def read(file: IO[bytes]) -> tuple[Head, Iterator[Key]]:
    """The keys come as they are read, so `Damaged` may be raised at any of them, or after the last."""
    rows = _rows(file)
    first = next(rows, b"")
    try:
        if (found := _AnyHead.model_validate_json(first).format) > codec.FORMAT:
            raise codec.NewerFormat(found)
        return Head.model_validate_json(first), _keys(rows)
    except ValueError:
        raise Damaged from None


def _rows(file: IO[bytes]) -> Iterator[bytes]:
    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as packed:
            yield from packed
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise Damaged from None


def _keys(rows: Iterator[bytes]) -> Iterator[Key]:
    try:
        for count, (row, following) in enumerate(pairwise(chain(rows, [b""]))):
            if following:
                yield _checked(Key.model_validate_json(row))
            elif Foot.model_validate_json(row).keys == count:
                return
    except ValueError:
        pass
    raise Damaged


def _checked(line: Key) -> Key:
    whole = bool(line.values) != (line.type == "none") and not (line.type in _PAIRED and len(line.values) % 2)
    if not whole or not line.key.startswith(keys.ALL[:-1]):
        raise Damaged
    return line
