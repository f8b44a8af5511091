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

from rules.core.basics.effort import spend
from rules.core.basics.names import name_key
from rules.core.basics.number import LARGEST as LARGEST
from rules.core.basics.number import NUMBER, number_text, read_number
from rules.core.basics.number import Number as Number
from rules.core.basics.refusal import Refusal

LONGEST, DEEPEST = 200, 12
_EFFORT = 50
"""Of reading one character, or working out one piece."""
MOST_DICE, MOST_SIDES, MOST_EXPLOSIONS = 100, 1000, 9

COMPARISONS: Mapping[str, Callable[[Number, Number], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "/"}
_FUNCTIONS = {
    "min": "min|мин",
    "max": "max|макс",
    "round": "round|округл(?:ить|ение)?",
    "ceil": "ceil(?:ing)?|roundup|округлвверх|вверх",
    "floor": "floor|rounddown|округлвниз|вниз",
}
_OF_SEVERAL = ("min", "max")
_SPELLINGS = str.maketrans(
    {"ё": "е", "÷": "/", "≥": ">=", "≤": "<="} | dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("×·∗⋅", "*")
)
_POOL = re.compile(
    r"(?P<count>[0-9]{1,9})?[dдкk](?P<sides>[0-9]{1,9}|%|[fф])"
    r"(?:(?P<explodes>!{1,2}|e)|(?P<reroll>rr|ir|ro|r)(?P<if>[<>]=?|=)?(?P<face>[0-9]{1,9}))?"
    r"(?:(?P<keep>kh|kl|k|dh|dl|d(?=[0-9]))(?P<kept>[0-9]{1,9})?)?"
    r"(?:(?:cs)?(?P<test>[<>]=?|=|[st])(?P<target>[0-9]{1,9}))?(?![^\W\dxх])"
)
_NUMBER = re.compile(rf"({NUMBER})( ?%)?")
FUNCTION = rf"(?:{'|'.join(_FUNCTIONS.values())}) ?\("
_BARE_COMMA = re.compile("(?<=[0-9]),(?=[0-9])")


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
    """How many dice count: the highest or, if negative, the lowest. 0 keeps all."""
    test: str = ""
    target: int = 0
    """With a test, each face that meets it counts as 1, and any other as 0."""
    reroll: tuple[str, int] = ("=", 0)
    rerolls: int = 0
    """A face that meets `reroll` is thrown again, at most so many times."""

    def __str__(self) -> str:
        dice = f"{self.count if self.count > 1 else ''}d{'F' if self.fudge else self.sides}{'!' * self.explodes}"
        again = f"r{'r' if self.rerolls > 1 else 'o'}{self.reroll[0]}{self.reroll[1]}" if self.rerolls else ""
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        return dice + again + keep + (f"{self.test}{self.target}" if self.test else "")

    @property
    def faces(self) -> range:
        return range(1, self.sides + 1)

    def is_rerolled(self, face: int) -> bool:
        return COMPARISONS[self.reroll[0]](face, self.reroll[1])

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
    """Written anew from what was read. It reads back as the same formula in any language."""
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
        spend(_EFFORT * len(self.pieces))
        return math.floor(self._value(self.tree, values, dice))

    @property
    def constant(self) -> Number | None:
        """Its exact value, if that depends on nothing."""
        return None if self.names or self.pools else self._value(self.tree, {}, ())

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
    "round": lambda left, _: math.floor(left + Fraction(1, 2)),
    "ceil": lambda left, _: math.ceil(left),
    "floor": lambda left, _: math.floor(left),
}


@lru_cache(2000)
def parse(text: str, names: tuple[str, ...] = (), language: str = "") -> Formula:
    """It uses all of the text, or refuses, naming the formula as its `place` and the spot in it."""
    if len(text) > 2 * LONGEST or len("".join(text.split())) > LONGEST:
        raise Refusal("formula-long", place=text[:40], limit=LONGEST)
    spend(_EFFORT * (len(text) + 5 * len(names)))
    return _Parser(
        text, names, commas_group=language == "en" and not re.search("[а-яА-Я]", text + "".join(names))
    ).formula()


def _plain(text: str) -> str:
    return " ".join(text.casefold().translate(_SPELLINGS).split())


class _Parser:
    def __init__(self, text: str, names: tuple[str, ...], commas_group: bool) -> None:
        self._text, self._rest, self._commas_group = text, _plain(text), commas_group
        self._names = sorted(((_plain(name), name) for name in names), key=lambda pair: -len(pair[0]))
        self._pieces: list[str | Name | Pool] = []

    def formula(self) -> Formula:
        tree = self._sum(0)
        if self._rest:
            raise self._unread()
        spelt = {Name(name_key(name)): name for _, name in self._names}
        text = "".join(spelt[each] if isinstance(each, Name) else str(each) for each in self._pieces).strip()
        formula = Formula(re.sub(r"^− (?=[0-9]+$)", "-", text).replace("( ", "("), tree, tuple(self._pieces))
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
        for spelling, name in self._names:
            if self._rest.startswith(spelling) and not self._rest[len(spelling) :][:1].isalnum():
                self._take(len(spelling), Name(name_key(name)))
                return Name(name_key(name))
        if found := _POOL.match(self._rest):
            self._take(found.end(), pool := self._pool(found))
            return pool
        if found := _NUMBER.match(self._rest):
            if (number := read_number(found[1], self._commas_group)) > LARGEST:
                raise Refusal("formula-large", place=self._text, limit=LARGEST)
            self._take(found.end(), number_text(number) + "%" * bool(found[2]))
            return Fraction(number) / 100 if found[2] else number
        for function, spellings in _FUNCTIONS.items():
            if found := re.match(rf"(?:{spellings}) ?\(", self._rest):
                return self._bracketed(depth, found.end(), function)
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
        if several := function in _OF_SEVERAL:
            self._part_arguments()
        node = self._sum(depth + 1)
        while several and self._rest[:1] in (",", ";"):
            self._take(1, ", ")
            node = Operation(function, node, self._sum(depth + 1))
        if not self._rest.startswith(")"):
            raise self._unread()
        self._take(1, ")")
        return Operation(function, node, 0) if function and not several else node

    def _part_arguments(self) -> None:
        """A comma between digits parts two arguments only if nothing else does, as in `max(1,5)`."""
        own, depth = "", 0
        for letter in self._rest:
            if (depth := depth + (letter == "(") - (letter == ")")) < 0:
                break
            own += "_" if depth else letter
        if ";" in own or not (commas := list(_BARE_COMMA.finditer(own))):
            return
        grouping = [each for each in commas if re.match(r"[0-9]{3}(?![0-9])", own[each.end() :])]
        if ", " in own and grouping == commas:
            return
        if ", " in own or (grouping and own.count(",") > 1):
            raise Refusal("formula-comma", place=self._text)
        self._rest = "".join(";" if own[at : at + 1] == "," else letter for at, letter in enumerate(self._rest))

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
        reroll = (found["if"] or "=", int(found["face"] or 0))
        rerolls = 0 if not found["reroll"] else MOST_EXPLOSIONS if found["reroll"] in ("rr", "ir") else 1
        pool = Pool(place, count, sides, fudge, explodes, keep, test, int(found["target"] or 0), reroll, rerolls)
        if rerolls and not found["if"] and reroll[1] != 1:  # Dice bots differ on whether the faces below it count.
            raise Refusal("formula-reroll", place=self._text, face=reroll[1])
        if rerolls and (fudge or len(set(map(pool.is_rerolled, pool.faces))) == 1):
            raise self._bad_dice()
        if test and len(set(map(pool.worth, pool.faces))) == 1:
            raise Refusal("formula-test", place=self._text, dice=str(pool))
        return pool

    def _take(self, length: int, piece: str | Name | Pool) -> None:
        self._rest = self._rest[length:].lstrip()
        self._pieces.append(piece)

    def _unread(self) -> Refusal:
        code = "formula-unread" if self._rest else "formula-unfinished"
        return Refusal(code, place=self._text, at=self._rest[:20])

    def _bad_dice(self) -> Refusal:
        return Refusal("formula-dice", place=self._text, dice=MOST_DICE, sides=MOST_SIDES)
