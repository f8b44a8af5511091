"""Reading formulas as people write them: `50 × Города − 10`, `2d6 + Тело`, `если(Еда < 0; 1; 0)`. It runs no code."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache, partial, reduce

from rules.core.basics.effort import spend
from rules.core.basics.formula import EFFORT, Addend, CountedPool, Formula, Name, Node, Operation, Piece
from rules.core.basics.formula_names import BUILT_IN, is_russian, spellings_of
from rules.core.basics.names import name_key
from rules.core.basics.number import LARGEST, NUMBER, number_text, read_number
from rules.core.basics.pool import MOST_DICE, POOL, Pool, impossible_dice, read_pool
from rules.core.basics.refusal import Refusal

LONGEST, DEEPEST = 200, 12
_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "/"}
_FUNCTIONS = {
    "min": "min|мин",
    "max": "max|макс",
    "round": "round|округл(?:ить|ение)?",
    "ceil": "ceil(?:ing)?|roundup|округлвверх|вверх",
    "floor": "floor|rounddown|округлвниз|вниз",
    "if": "if|если",
}
_OF_SEVERAL = ("min", "max", "if")
_TESTS = {
    "≠": r"≠|(?:не равн[оаы]|не равен|is not)\b",
    ">=": r">=|=>|(?:не (?:меньше|менее|ниже)|больше или равно|(?:is )?at least)\b",
    "<=": r"<=|=<|(?:не (?:больше|более|выше)|меньше или равно|(?:is )?at most)\b",
    ">": r">|(?:больше|выше|(?:is )?(?:over|above|(?:more|greater) than))\b",
    "<": r"<|(?:меньше|ниже|(?:is )?(?:under|below|less than))\b",
    "=": r"==?|(?:равн[оаы]|равен|equals|is)\b",
}
_SPELLINGS = str.maketrans(
    {"ё": "е", "÷": "/", "≥": ">=", "≤": "<=", "’": "'"} | dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("×·∗⋅", "*")
)
_SAME = (
    (re.compile(r"(?<= )!=|<>"), "≠"),
    (re.compile(r"(?<=[^\W\d]) ?(=|≠|!=) ?(?=[^\W\d])"), lambda found: " = " if found[1] == "=" else " ≠ "),
    (re.compile(r"\b(?:число|количество|кол-во|count) ?\( ?([^()]*?) ?\)"), r"count(\1)"),
    (re.compile(r"\b(?:сумма|sum) ?\( ?([^()]*?) ?\)"), r"sum(\1)"),
    (re.compile(r"\bнул[яюь]\b|\bноль\b|\bzero\b"), "0"),
)
"""Ways of writing that mean the same, in a formula and in a name alike."""
_NUMBER = re.compile(rf"({NUMBER})( ?%)?")
FUNCTION = (
    rf"(?:(?:{'|'.join(each for name, each in _FUNCTIONS.items() if name != 'if')}) ?|if|если|число|count|сумма|sum)\("
)
_BARE_COMMA = re.compile("(?<=[0-9]),(?=[0-9])")


@lru_cache(4000)
def parse(text: str, names: tuple[str, ...] = (), language: str = "", condition: bool = False) -> Formula:
    """It uses all of the text, or refuses, naming the formula as its `place` and the spot in it.

    Outside brackets, only a `condition` may compare, since after a roll a comparison names its target.
    """
    if len(text) > 2 * LONGEST or len("".join(text.split())) > LONGEST:
        raise Refusal("formula-long", place=text[:40], limit=LONGEST)
    spend(EFFORT * (len(text) + len(names)))
    commas_group = language == "en" and not is_russian(
        text + "".join(name for name in names if name.removesuffix(" противника") not in BUILT_IN)
    )
    return _Parser(text, names, commas_group).formula(condition)


def _plain(text: str) -> str:
    text = " ".join(text.casefold().translate(_SPELLINGS).split())
    for pattern, same in _SAME:
        text = pattern.sub(same, text)
    return text


@lru_cache(100)
def _spellings(names: tuple[str, ...]) -> list[tuple[str, str]]:
    """Each with its name, the longest first."""
    spend(EFFORT * 10 * len(names))
    return sorted(((_plain(each), name) for name in names for each in spellings_of(name)), key=lambda p: -len(p[0]))


class _Parser:
    def __init__(self, text: str, names: tuple[str, ...], commas_group: bool) -> None:
        self._text, self._rest, self._commas_group = text, _plain(text), commas_group
        self._names, self._spelt, self._russian = _spellings(names), dict[Name, str](), is_russian(text)
        self._pieces: list[Piece] = []
        self._addends: list[Addend] = []

    def formula(self, condition: bool) -> Formula:
        tree = self._either(1) if condition else self._sum(0)
        if self._rest:
            raise self._unread()
        text = re.sub(r"^− (?=[0-9.]+$)", "-", self._written(slice(None)))
        formula = Formula(text, tree, tuple(self._pieces), tuple(self._addends))
        if sum(pool.count for pool in formula.pools) > MOST_DICE:
            raise impossible_dice(self._text)
        return formula

    def _written(self, pieces: slice) -> str:
        words = (self._spelt[each] if isinstance(each, Name) else str(each) for each in self._pieces[pieces])
        return " ".join("".join(words).split()).replace("( ", "(")

    def _either(self, depth: int) -> Node:
        node = self._both(depth)
        while found := re.match(r"(?:или|or)\b", self._rest):
            self._take(found.end(), f" {found[0]} ")
            node = Operation("or", node, self._both(depth))
        return node

    def _both(self, depth: int) -> Node:
        node = self._comparison(depth)
        while found := re.match(r"(?:и|and)\b", self._rest):
            self._take(found.end(), f" {found[0]} ")
            node = Operation("and", node, self._comparison(depth))
        return node

    def _comparison(self, depth: int) -> Node:
        node = self._sum(depth)
        for sign, spellings in _TESTS.items():
            if found := re.match(rf"(?:{spellings})(?:,? чем\b)?", self._rest):
                self._take(found.end(), f" {sign.replace('>=', '≥').replace('<=', '≤')} ")
                return Operation(sign, node, self._sum(depth))
        return node

    def _sum(self, depth: int) -> Node:
        if depth > DEEPEST:
            raise self._unread()
        node: Node = 0 if self._rest[:1] in ("+", "-") else self._addend(depth, "+", len(self._pieces))
        for sign in self._signs("[-+]"):
            node = Operation(sign, node, self._addend(depth, sign, len(self._pieces) - 1))
        return node

    def _addend(self, depth: int, sign: str, start: int) -> Node:
        node = self._power(depth)
        for times in self._signs(r"[*/]|[xх](?![^\W\d])"):
            node = Operation(times, node, self._power(depth))
        if not depth:
            pieces = slice(start, len(self._pieces))
            self._addends.append(Addend(self._written(pieces), Operation(sign, 0, node), pieces))
        return node

    def _power(self, depth: int) -> Node:
        node = self._term(depth)
        if self._rest.startswith("^"):
            self._take(1, " ^ ")
            return Operation("^", node, self._term(depth))
        return node

    def _signs(self, pattern: str) -> Iterator[str]:
        while found := re.match(pattern, self._rest):
            sign = found[0] if found[0] in _SIGNS else "*"
            self._take(1, f" {_SIGNS[sign]} ")
            yield sign

    def _term(self, depth: int) -> Node:
        for spelling, name in self._names:
            if self._rest.startswith(spelling) and not self._rest[len(spelling) :][:1].isalnum():
                self._take(len(spelling), node := Name(name_key(name)))
                self._spelt[node] = name
                return node
        if found := POOL.match(self._rest):
            return self._pool(found)
        if found := _NUMBER.match(self._rest):
            if (number := read_number(found[1], self._commas_group)) > LARGEST:
                raise Refusal("formula-large", place=self._text, limit=LARGEST)
            self._take(found.end(), number_text(number) + "%" * bool(found[2]))
            return Fraction(number) / 100 if found[2] else number
        for function, spellings in _FUNCTIONS.items():
            if found := re.match(rf"(?:{spellings}) ?\(", self._rest):
                return self._bracketed(depth, found.end(), function)
        if self._rest.startswith("("):
            pools, inner = self._pools, self._bracketed(depth, 1, "")
            if (found := POOL.match(self._rest)) and not found["count"] and pools == self._pools:
                return CountedPool(inner, self._pool(found, by_figure=True))
            return inner
        if self._rest.startswith("-") and depth < DEEPEST:
            self._take(1, "−")
            return Operation("-", 0, self._term(depth + 1))
        if word := re.match(r"(count|sum)\(([^()]*)\)", self._rest):
            raise Refusal(f"formula-{word[1]}", place=self._text, name=word[2])
        if word := re.match(r"[^\W\d]\w*(?: [^\W\d]\w*)*", self._rest):
            raise Refusal("formula-name", place=self._text, name=word[0])
        raise self._unread()

    def _bracketed(self, depth: int, length: int, function: str) -> Node:
        self._take(length, "если(" if function == "if" and self._russian else f"{function}(")
        if several := function in _OF_SEVERAL:
            self._part_arguments()
        arguments = [self._either(depth + 1)]
        while several and self._rest[:1] in (",", ";"):
            self._take(1, "; " if function == "if" else ", ")
            arguments.append(self._either(depth + 1))
        if not self._rest.startswith(")") or (function == "if" and len(arguments) not in (2, 3)):
            raise self._unread()
        self._take(1, ")")
        if function == "if":
            return Operation("if", arguments[0], Operation("else", arguments[1], (*arguments, 0)[2]))
        return reduce(partial(Operation, function), [*arguments, *[0] * bool(function and not several)])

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

    @property
    def _pools(self) -> int:
        return sum(isinstance(each, Pool) for each in self._pieces)

    def _pool(self, found: re.Match[str], by_figure: bool = False) -> Pool:
        self._take(found.end(), pool := read_pool(found, self._pools, self._text, by_figure))
        return pool

    def _take(self, length: int, piece: Piece) -> None:
        self._rest = self._rest[length:].lstrip()
        self._pieces.append(piece)

    def _unread(self) -> Refusal:
        code = "formula-unread" if self._rest else "formula-unfinished"
        return Refusal(code, place=self._text, at=self._rest[:20])
