"""Dice of one kind, and their notation: `4d6kh3`, `3d6!`, `5d10>=8`."""

import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from rules.core.basics.number import Number
from rules.core.basics.refusal import Refusal

MOST_DICE, MOST_SIDES, MOST_EXPLOSIONS = 100, 1000, 9
MOST_BY_FIGURE = 1000
COMPARISONS: Mapping[str, Callable[[Number, Number], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
POOL = re.compile(
    r"(?P<count>[0-9]{1,9})?[dдкk](?P<sides>[0-9]{1,9}|%|[fф])"
    r"(?:(?P<explodes>!{1,2}|e)|(?P<reroll>rr|ir|ro|r)(?P<if>[<>]=?|=)?(?P<face>[0-9]{1,9}))?"
    r"(?:(?P<keep>kh|kl|k|dh|dl|d(?=[0-9]))(?P<kept>[0-9]{1,9})?)?"
    r"(?:(?:cs)?(?P<test>[<>]=?|=|[st])(?P<target>[0-9]{1,9}))?(?![^\W\dxх])"
)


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
    by_figure: bool = False
    """Whether a formula in brackets before it gives the count, as in `(Пехота)d6`."""

    def __str__(self) -> str:
        count = self.count if self.count > 1 and not self.by_figure else ""
        dice = f"{count}d{'F' if self.fudge else self.sides}{'!' * self.explodes}"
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


def read_pool(found: re.Match[str], place: int, text: str, by_figure: bool = False) -> Pool:
    """`text` is the formula that it stands in."""
    fudge, count = found["sides"] in "fф", MOST_DICE if by_figure else int(found["count"] or 1)
    sides = 3 if fudge else 100 if found["sides"] == "%" else int(found["sides"])
    how, kept = found["keep"] or "", int(found["kept"] or 1)
    kept = count - kept if how.startswith("d") else kept
    if (
        not 1 <= count <= MOST_DICE
        or not 2 <= sides <= MOST_SIDES
        or (how and not 1 <= kept <= count)
        or (by_figure and how.startswith("d"))
    ):
        raise impossible_dice(text)
    keep = 0 if not how else -kept if how in ("kl", "dh") else kept
    explodes = bool(found["explodes"]) and not fudge
    test = ">=" if found["test"] in ("s", "t") else found["test"] or ""
    reroll = (found["if"] or "=", int(found["face"] or 0))
    rerolls = 0 if not found["reroll"] else MOST_EXPLOSIONS if found["reroll"] in ("rr", "ir") else 1
    pool = Pool(place, count, sides, fudge, explodes, keep, test, int(found["target"] or 0), reroll, rerolls)
    if rerolls and not found["if"] and reroll[1] != 1:  # Dice bots differ on whether the faces below it count.
        raise Refusal("formula-reroll", place=text, face=reroll[1])
    if rerolls and (fudge or len(set(map(pool.is_rerolled, pool.faces))) == 1):
        raise impossible_dice(text)
    if test and len(set(map(pool.worth, pool.faces))) == 1:
        raise Refusal("formula-test", place=text, dice=str(pool))
    return replace(pool, count=1, by_figure=True) if by_figure else pool


def impossible_dice(text: str) -> Refusal:
    return Refusal("formula-dice", place=text, dice=MOST_DICE, sides=MOST_SIDES)
