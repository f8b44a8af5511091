"""How the rules say no."""

import math
from fractions import Fraction
from typing import TypeVar


class Refusal(Exception):
    """A command that cannot be carried out. `code` names the cause, and `details` fill in its wording."""

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


class Outdated(Refusal):
    """The command was made for a state of things that has passed."""

    def __init__(self) -> None:
        super().__init__("outdated")


N = TypeVar("N", bound=int | Fraction)


def within(value: N, low: int | Fraction, high: int | Fraction) -> N:
    if not low <= value <= high:
        raise Refusal("out-of-range", value=math.floor(value), low=math.ceil(low), high=math.floor(high))
    return value
