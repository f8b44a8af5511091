"""The odds of a formula are those of its rolls, and no text breaks the parser, the odds or a roll."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rules.core.basics import LARGEST
from rules.core.basics.formula_parser import parse
from rules.core.basics.refusal import Refusal
from rules.core.kernel.odds import odds_of
from rules.core.kernel.rolling import work_out

NAMES, VALUES = ("Сила", "Долг"), {"сила": 2, "долг": -3}
MOST_FALLS = 1500


class Undecided(Exception):
    """The roll wants one more die, of so many sides."""


def enumerated(formula):
    """The chance of each total, by rolling every fall of the dice. None if there are too many."""
    chances, falls = Counter(), [((), Fraction(1))]
    for _ in range(MOST_FALLS):
        if not falls:
            return chances
        faces, chance = falls.pop()

        def draw(pool, _, left=iter(faces)):  # noqa: B008
            if face := next(left, None):
                return face
            raise Undecided(pool.sides)

        try:
            chances[work_out(formula, VALUES, draw)[0].total] += chance
        except Undecided as wanted:
            [sides] = wanted.args
            falls += [((*faces, face), chance / sides) for face in range(1, sides + 1)]
    return None


def check_odds(formula):
    try:
        chances = enumerated(formula)
    except Refusal:
        with pytest.raises(Refusal):
            odds_of(formula, VALUES)
        return
    assume(chances)
    odds = odds_of(formula, VALUES)
    assert {total: odds.chance("=", total) for total in odds.totals} == chances
    median = odds.quantile(Fraction(1, 2))
    assert odds.chance("<", median) < Fraction(1, 2) <= odds.chance("<=", median)


@st.composite
def pools(draw):
    explodes = draw(st.sampled_from(["", "", "!", "r1", "rr<2"]))
    count, sides = (
        draw(st.integers(1, 2 if explodes else 3)),
        draw(st.sampled_from("23F" if explodes == "!" else "23" if explodes else "234F")),
    )
    keeps = [f"{how}{kept}" for how in ("kh", "kl") for kept in range(1, count + 1)]
    drops = [f"{how}{dropped}" for how in ("dh", "dl") for dropped in range(count)]
    keep = draw(st.sampled_from(["", *keeps, *drops]))
    tests = [">0", "=1"] if sides == "F" else [">=2", "<2", "<=1", "=1"]
    return f"{count}d{sides}{explodes}{keep}{draw(st.sampled_from(['', '', '', *tests]))}"


def joined(parts):
    forms = st.sampled_from(["{} + {}", "{} - {}", "({}) * {}", "{} / ({})", "min({}, {})", "max({}, -{})"])
    return st.builds(str.format, forms, parts, parts)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(pools())
def test_the_odds_of_a_pool_equal_enumeration(text):
    check_odds(parse(text))


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.recursive(pools() | st.sampled_from(["0", "3", "1.5", "50%", "d2", "d6", *NAMES]), joined, max_leaves=3))
def test_the_odds_of_a_formula_equal_enumeration(text):
    check_odds(parse(text, NAMES))


PIECES = [*"0129dкFф%!+-*/x(), .²٣İß\n", "100", "1000", "999999999", "d6", "kh", "dl", ">=", "s", "max(", *NAMES]
TERMS = ["100d1000", "100d2!", "d1000!", "50d6!kh25", "100d2kl99>=2", "999999999", "0.0001", "0", "d2", "4dF", "Долг"]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.text(st.characters(max_codepoint=0x2300), max_size=220)
    | st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
    | st.recursive(st.sampled_from(TERMS), joined, max_leaves=8)
)
def test_any_text_gives_a_number_within_bounds_or_a_refusal(text):
    for highest in (False, True):
        with suppress(Refusal):
            rolled, _ = work_out(parse(text, NAMES), VALUES, lambda pool, _, top=highest: pool.sides if top else 1)
            assert abs(rolled.total) <= LARGEST
            assert len(rolled.working) < 3000, "it fits in a message"
    with suppress(Refusal):
        assert odds_of(parse(text, NAMES), VALUES).chance("<=", LARGEST) == 1


@pytest.mark.parametrize("text", ["(" * 99 + "1" + ")" * 99, "-" * 199 + "1", "max(" * 49, "9" * 200, "1" * 201])
def test_a_formula_that_is_too_deep_or_too_long_is_refused(text):
    with pytest.raises(Refusal):
        parse(text)
