"""Saying which line of a GM's rules a refusal is about."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules.core.basics import Refusal


class BadLine(Refusal):
    def __init__(self, line: str, refusal: Refusal) -> None:
        super().__init__(refusal.code, **refusal.details)
        self.line = line


@contextmanager
def on_line(line: str) -> Iterator[None]:
    try:
        yield
    except BadLine:
        raise
    except Refusal as refusal:
        raise BadLine(line, refusal) from None
