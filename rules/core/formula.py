"""Formulas as people write them: `50 × Города − 10`, `2d6 + Тело`, `4d6kh3`. They are parsed, and never run as code.

Arithmetic is exact, and the result is rounded down once, at the end.
"""

import math
import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from rules.core.names import name_key
from rules.core.refusal import Refusal

LONGEST, DEEPEST, LARGEST = 200, 12, 10**9
MOST_DICE, MOST_SIDES, MOST_EXPLOSIONS = 100, 1000, 9

Number = int | Fraction
COMPARISONS: Mapping[str, Callable[[Number, Number], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "/"}
_FUNCTIONS = {"min": "min", "max": "max", "мин": "min", "макс": "max"}
_SPELLINGS = str.maketrans(
    {"ё": "е", "÷": "/", "≥": ">=", "≤": "<=", ";": ","} | dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("×·∗⋅", "*")
)
_POOL = re.compile(
    r"(?P<count>[0-9]{1,9})?[dдкk](?P<sides>[0-9]{1,9}|%|[fф])(?P<explodes>!{1,2}|e)?"
    r"(?:(?P<keep>kh|kl|k|dh|dl|d(?=[0-9]))(?P<kept>[0-9]{1,9})?)?"
    r"(?:(?:cs)?(?P<test>[<>]=?|=|[st])(?P<target>[0-9]{1,9}))?(?![^\W\dxх])"
)
_NUMBER = re.compile(r"(?P<figure>[0-9]{1,12}(?:\.[0-9]{1,4})?)(?P<percent> ?%)?")
_FUNCTION = re.compile(rf"({'|'.join(_FUNCTIONS)}) ?\(")


@dataclass(frozen=True)
class Pool:
    """Dice of one kind. A die that explodes counts as one with all that it adds."""

    place: int
    """Among the pools of its formula."""
    count: int
    sides: int
    fudge: bool = False
    explodes: bool = False
    keep: int = 0
    """So many of the highest or, if negative, of the lowest. 0 keeps all."""
    test: str = ""
    target: int = 0
    """With a test, each face that meets it counts as 1, and any other as 0."""

    def worth(self, face: int) -> int:
        shown = face - 2 if self.fudge else face
        return int(COMPARISONS[self.test](shown, self.target)) if self.test else shown


@dataclass(frozen=True)
class Name:
    key: str


@dataclass(frozen=True)
class Operation:
    sign: str
    left: "Node"
    right: "Node"


Node = int | Fraction | Name | Pool | Operation
Values = Mapping[str, int]
"""By `name_key`."""


@dataclass(frozen=True)
class Formula:
    text: str
    tree: Node
    pieces: tuple[str | Name | Pool, ...]
    """As it reads from left to right."""

    @property
    def names(self) -> set[str]:
        return {each.key for each in self.pieces if isinstance(each, Name)}

    @property
    def pools(self) -> list[Pool]:
        return [each for each in self.pieces if isinstance(each, Pool)]

    def value(self, values: Values, dice: Sequence[int] = ()) -> int:
        """`dice` has the total of each pool."""
        return math.floor(self._value(self.tree, values, dice))

    def combine(self, sign: str, left: Number, right: Number) -> Number:
        if sign == "/" and not right:
            raise Refusal("formula-zero", place=self.text)
        result = _OPERATIONS[sign](left, right)
        if not -LARGEST <= result <= LARGEST or result.denominator > LARGEST**2:
            raise Refusal("formula-large", place=self.text, limit=LARGEST)
        return result

    def _value(self, node: Node, values: Values, dice: Sequence[int]) -> Number:
        match node:
            case Name():
                return values[node.key]
            case Pool():
                return dice[node.place]
            case Operation():
                return self.combine(node.sign, *(self._value(each, values, dice) for each in (node.left, node.right)))
        return node


_OPERATIONS: Mapping[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: Fraction(left) / right,
    "min": lambda left, right: min(left, right),
    "max": lambda left, right: max(left, right),
}


@lru_cache(2000)
def parse(text: str, names: tuple[str, ...] = ()) -> Formula:
    """A refusal names the formula as its `place`, and the spot in it."""
    if len(text) > LONGEST:
        raise Refusal("formula-long", place=text[:40], limit=LONGEST)
    return _Parser(text, names).formula()


def _plain(text: str) -> str:
    return " ".join(text.casefold().translate(_SPELLINGS).split())


class _Parser:
    def __init__(self, text: str, names: tuple[str, ...]) -> None:
        self._text, self._rest = text, _plain(text)
        if not _FUNCTION.search(self._rest):  # Or a comma parts its arguments.
            self._rest = re.sub(r"(?<=[0-9]),(?=[0-9])", ".", self._rest)
        self._names = sorted(((_plain(name), name_key(name)) for name in names), key=lambda pair: -len(pair[0]))
        self._pieces: list[str | Name | Pool] = []

    def formula(self) -> Formula:
        tree = self._sum(0)
        if self._rest:
            raise self._unread()
        formula = Formula(self._text, tree, tuple(self._pieces))
        if sum(pool.count for pool in formula.pools) > MOST_DICE:
            raise self._bad_dice()
        return formula

    def _sum(self, depth: int) -> Node:
        if depth > DEEPEST:
            raise self._unread()
        node: Node = 0 if self._rest[:1] in ("+", "-") else self._product(depth)
        for sign in self._signs("[-+]"):
            node = Operation(sign, node, self._product(depth))
        return node

    def _product(self, depth: int) -> Node:
        node = self._term(depth)
        for sign in self._signs(r"[*/]|[xх](?![^\W\d])"):
            node = Operation(sign, node, self._term(depth))
        return node

    def _signs(self, pattern: str) -> Iterator[str]:
        while found := re.match(pattern, self._rest):
            sign = found[0] if found[0] in _SIGNS else "*"
            self._take(1, f" {_SIGNS[sign]} ")
            yield sign

    def _term(self, depth: int) -> Node:
        for spelling, key in self._names:
            if self._rest.startswith(spelling) and not self._rest[len(spelling) :][:1].isalnum():
                self._take(len(spelling), Name(key))
                return Name(key)
        if found := _POOL.match(self._rest):
            self._take(found.end(), pool := self._pool(found))
            return pool
        if found := _NUMBER.match(self._rest):
            if (number := Fraction(found["figure"]) / (100 if found["percent"] else 1)) > LARGEST:
                raise Refusal("formula-large", place=self._text, limit=LARGEST)
            self._take(found.end(), found[0])
            return number.numerator if number.denominator == 1 else number
        if found := _FUNCTION.match(self._rest):
            return self._bracketed(depth, found.end(), _FUNCTIONS[found[1]])
        if self._rest.startswith("("):
            return self._bracketed(depth, 1, "")
        if self._rest.startswith("-") and depth < DEEPEST:
            self._take(1, "−")
            return Operation("-", 0, self._term(depth + 1))
        if word := re.match(r"[^\W\d]\w*(?: [^\W\d]\w*)*", self._rest):
            raise Refusal("formula-name", place=self._text, name=word[0])
        raise self._unread()

    def _bracketed(self, depth: int, length: int, function: str) -> Node:
        self._take(length, f"{function}(")
        node = self._sum(depth + 1)
        while function and self._rest.startswith(","):
            self._take(1, ", ")
            node = Operation(function, node, self._sum(depth + 1))
        if not self._rest.startswith(")"):
            raise self._unread()
        self._take(1, ")")
        return node

    def _pool(self, found: re.Match[str]) -> Pool:
        fudge, count = found["sides"] in "fф", int(found["count"] or 1)
        sides = 3 if fudge else 100 if found["sides"] == "%" else int(found["sides"])
        how, kept = found["keep"] or "", int(found["kept"] or 1)
        kept = count - kept if how.startswith("d") else kept
        if not 1 <= count <= MOST_DICE or not 2 <= sides <= MOST_SIDES or (how and not 1 <= kept <= count):
            raise self._bad_dice()
        keep = 0 if not how else -kept if how in ("kl", "dh") else kept
        place, explodes = sum(isinstance(each, Pool) for each in self._pieces), bool(found["explodes"]) and not fudge
        test = ">=" if found["test"] in ("s", "t") else found["test"] or ""
        return Pool(place, count, sides, fudge, explodes, keep, test, int(found["target"] or 0))

    def _take(self, length: int, piece: str | Name | Pool) -> None:
        self._rest = self._rest[length:].lstrip()
        self._pieces.append(piece)

    def _unread(self) -> Refusal:
        code = "formula-unread" if self._rest else "formula-unfinished"
        return Refusal(code, place=self._text, at=self._rest[:20])

    def _bad_dice(self) -> Refusal:
        return Refusal("formula-dice", place=self._text, dice=MOST_DICE, sides=MOST_SIDES)
