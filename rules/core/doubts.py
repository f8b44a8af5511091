"""A GM's line that may not be meant for its readers stops its text, until the GM has chosen what becomes of it."""

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import is_dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from rules.core.action import Result
from rules.core.model import Model, ProseId
from rules.core.move import Command
from rules.core.notebook import WriteNote

_AS_TYPED = ("source", "addendum", "typed")
"""The fields that keep a text with its change lines still in it, for the GM to edit again."""


class Looks(StrEnum):
    SECRET = "secret"
    BOOKKEEPING = "bookkeeping"


class Doubt(NamedTuple):
    line: str
    looks: Looks


def read_by_others(command: Command[Any], texts: Container[ProseId]) -> list[str]:
    """Those of these texts that a player may come to read, and the names that a result gives.

    A text counts unless it is known to be the GM's alone, so a new command is covered as it stands.
    """
    return [] if isinstance(command, WriteNote) else list(dict.fromkeys(_strings(command, texts)))


def open_doubts(found: Iterable[Doubt], passed: Iterable[Doubt]) -> list[Doubt]:
    """Each once. A line that `passed` in an earlier version of the text is not asked about again."""
    known = set(passed)
    return [doubt for doubt in dict.fromkeys(found) if doubt not in known]


def _strings(value: object, texts: Container[ProseId], is_name: bool = False) -> Iterator[str]:
    if isinstance(value, str):
        if is_name or value in texts:
            yield value
    elif isinstance(value, Model) or is_dataclass(value):
        for field, each in vars(value).items():
            if field not in _AS_TYPED:
                yield from _strings(each, texts, isinstance(value, Result))
    elif isinstance(value, Iterable):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _strings(each, texts)
