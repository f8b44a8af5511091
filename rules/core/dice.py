"""Dice that can be checked: a roll is a function of the turn's seed, the roll's id and its salt."""

import hashlib
import hmac
import itertools
import string
from random import Random

from rules.core.basics import Model, Token


def fingerprint(seed: str) -> str:
    """What is published of a seed while it is secret."""
    return hashlib.sha256(seed.encode()).hexdigest()


def derive(seed: str, roll_id: str, salt: str, sides: int, index: int = 0) -> int:
    """Die number `index` of a roll."""
    # Numbers past the last whole multiple of `sides` would favour the low faces, so they are drawn again.
    fair = 2**32 - 2**32 % sides
    for attempt in itertools.count():
        digest = hmac.digest(seed.encode(), f"{roll_id}:{salt}:{index}:{attempt}".encode(), "sha256")
        if (number := int.from_bytes(digest[:4])) < fair:
            break
    return number % sides + 1


class Dice:
    """The only source of chance that the rules have."""

    def __init__(self, entropy: Random) -> None:
        self._entropy = entropy

    def token(self) -> Token:
        return "".join(self._entropy.choices(string.ascii_lowercase + string.digits, k=7))

    def secret(self) -> str:
        return self._entropy.randbytes(16).hex()

    def roll(self, seed: str, roll_id: str, salt: str, sides: int, index: int) -> int:
        return derive(seed, roll_id, salt, sides, index)


class TurnDice(Model):
    """What decides this turn's rolls."""

    seed: str
    salts: dict[str, str] = {}
    seen: list[str] = []
    """The rolls that were made and then undone."""
    counts: dict[str, int] = {}
    """For rolls outside any action, how many each series of ids has, and how many each person has made."""

    def mark_seen(self, roll_id: str) -> None:
        if roll_id not in self.seen:
            self.seen.append(roll_id)


class Throw(Model):
    """Dice as they fell, with all that is needed to check them once the seed is out."""

    id: str
    salt: str
    sides: int
    faces: list[int]
