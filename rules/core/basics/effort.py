"""Counting work before it is done, in a way that does not depend on the machine's speed.

Whatever parses, works out or lays out something of a size that a user chooses `spend`s by that size. The unit is one
character of stored JSON, and other work is counted by how many of those would take as long.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

BUDGET = 400_000


class OverBudget(BaseException):
    """Like a cancellation, it is for no handler to catch."""


@dataclass
class _Budget:
    left: int


_budget: ContextVar[_Budget | None] = ContextVar("budget", default=None)


@contextmanager
def on_a_budget() -> Iterator[None]:
    token = _budget.set(_Budget(BUDGET))
    try:
        yield
    finally:
        _budget.reset(token)


def spend(amount: int) -> None:
    if budget := _budget.get():
        budget.left -= amount
        if budget.left < 0:
            raise OverBudget


def leave_the_loop() -> None:
    """For work that is heavy at any size, such as making a file."""
    spend(BUDGET + 1)
