"""The ways in which a line gets no one reading: none at all, one for a part of it, or two."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Unclear(Exception):
    pass


class Partly(Unclear):
    """The pieces that are `left` have no reading, and the rest of the line has this one."""

    def __init__(self, reading: str, left: Sequence[str], missing: Sequence[str]) -> None:
        self.reading, self.left = reading, left
        self.missing = missing
        """The figures that those pieces seem to count, and that the rules lack."""


class Doubt(StrEnum):
    SIGN = auto()
    """A gain, or a loss."""
    THRESHOLD = auto()
    """From a value on, or only at it."""
    TIMING = auto()
    """Once, or each turn."""


class Fork(NamedTuple):
    doubt: Doubt
    readings: tuple[str, str]


class Leaning:
    """Which of two meanings a reader takes where the words have both, and the doubts that it has met so."""

    def __init__(self, to_the_second: bool = False) -> None:
        self._to_the_second, self.met = to_the_second, list[Doubt]()
        self.passed_over = list[str]()
        """The whole clauses in which the reader found nothing to play."""

    def either(self, doubt: Doubt, first: T, second: T) -> T:
        self.met.append(doubt)
        return second if self._to_the_second else first


def given(found: str) -> str:
    if not found:
        raise Unclear
    return found
