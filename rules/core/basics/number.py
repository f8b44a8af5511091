"""The one reader of numbers, as people type them: `1 000`, `0,15`, `20 тыс`, `5k`, `2.5 million`."""

import math
import re
from decimal import Decimal
from fractions import Fraction

from rules.core.basics.refusal import Refusal

LARGEST = 10**15
PLACES = 4
"""Of a figure that has a fraction."""

_SCALES = {  # The words for each, and then the letters that may stand right after the digits.
    10: ("десят(?:ок|ка|ков)", "(?!)"),
    12: (r"дюжин\w?|dozens?", "(?!)"),
    100: ("сот(?:ня|ни|ню|ен)|hundreds?", "(?!)"),
    10**3: (r"тыс\w*|тыщ\w*|косар\w+|thous\w*|grand", "[kк]"),
    10**6: (r"млн|мил+(?:ион\w*)?|лям\w*|mil(?:l*i?on\w*)?|mln|mn", "kk|кк|m"),
    10**9: (r"млрд|мил+иард\w*|ярд(?:а|ов)|bil(?:l*i?on\w*)?|bn", "b"),
    10**12: (r"трлн|трил+ион\w*|tril+i?on\w*|tn", "(?!)"),
}
_SCALE = "|".join(rf"( ?(?:{words})(?:\.(?= \w))?|{letters})" for words, letters in _SCALES.values())
_SPACES = " \u00a0\u202f\u2009'’"
_DIGITS = rf"(?:[0-9]{{1,3}}(?:[{_SPACES}][0-9]{{3}}(?![0-9]|[dдкk][0-9%]))++|[0-9]++)(?:[.,][0-9]++)*+"
NUMBER = rf"{_DIGITS}(?:(?:{_SCALE.replace('( ?', '(?: ?')})(?!\w))?"
"""A pattern for one, with no sign. It takes all that may belong to it, so nothing of a number is left behind."""

_PARTS = re.compile(rf"({_DIGITS})(?:{_SCALE})?", re.I)
_CONVENTIONS = ((",", "."), (" ", ","), (" ", "."), (".", ","))
"""How digits are grouped, and what marks a fraction."""
_LONGEST = 40

Number = int | Fraction


def read_number(typed: str, commas_group: bool = False) -> Number:
    """Where `commas_group`, as in English, `1,500` is fifteen hundred. Otherwise it is asked about."""
    if len(typed) > _LONGEST or not (found := _PARTS.fullmatch(typed.rstrip("."))):
        raise Refusal("number-unread", number=typed[:_LONGEST])
    digits = re.sub(f"[{_SPACES}]", " ", found[1])
    readings = sorted(
        {
            Fraction(digits.replace(group, "").replace(point, "."))
            for group, point in _CONVENTIONS
            if re.fullmatch(rf"(?:[1-9][0-9]{{0,2}}(?:[{group}][0-9]{{3}})+|[0-9]+)(?:[{point}][0-9]+)?", digits)
        }
    )
    if len(readings) > 1 and "," in digits and commas_group:
        del readings[0]
    elif len(readings) > 1 and "." in digits and not digits.endswith("0"):  # Nobody ends a fraction in a zero.
        del readings[1]
    scale = next((scale for scale, word in zip(_SCALES, found.groups()[1:], strict=True) if word), 1)
    if len(readings) > 1:
        less, more = (number_text(each * scale) for each in readings)
        raise Refusal("number-ambiguous", number=typed, less=less, more=more)
    if not readings:
        raise Refusal("number-unread", number=typed)
    number = readings[0] * scale
    return number.numerator if number.denominator == 1 else number


def number_text(number: Number) -> str:
    """It reads back as the same number in any language."""
    return f"{Decimal(number.numerator) / number.denominator:f}"


def whole(number: Number, place: str) -> int:
    return int(exactly(number, place))


def exactly(number: Number, place: str, fractional: bool = False) -> Number:
    """A value that cannot be kept is refused, never cut."""
    if (kept := rounded_down(number, fractional)) != number:
        code = "number-places" if fractional else "number-fraction"
        raise Refusal(code, place=place[:100], number=number_text(round(Fraction(number), 2 * PLACES)))
    return kept


def rounded_down(number: Number, fractional: bool = False) -> Number:
    if not fractional or number.denominator == 1:
        return math.floor(number)
    kept = Fraction(math.floor(number * 10**PLACES), 10**PLACES)
    return kept.numerator if kept.denominator == 1 else kept


def amount_text(number: Number, signed: bool = False) -> str:
    """For a reader, whose wording puts it in their own convention."""
    text = str(number) if isinstance(number, int) else number_text(round(number, PLACES))
    return f"+{text}".replace("+-", "−") if signed else text


def as_stored(number: Number) -> int | str:
    """For a fact or a line of the record."""
    return number.numerator if number.denominator == 1 else number_text(number)
