"""A spreadsheet's cell as a number of the game."""

import math
import re
from fractions import Fraction

from rules.core.basics import LARGEST, NUMBER, Figure, Number, Refusal
from rules.core.basics.number import read_number, rounded_down
from tgbot.parsing.common.markup import DASHES, one_line
from tgbot.parsing.files.grids import Numeric, Unsaved, Value

_DATE = re.compile("[0-9]{4}-[0-9]{2}-[0-9]{2} ")
_UNIT = r"[$€£₽]|(?:руб\w*|р|шт|чел)\.?"
"""No other word is passed over, since it may be a multiplier."""
_DIGITS = 15
"""Significant ones, which is all that a spreadsheet keeps."""


class BadCell(Exception):
    """With the code of the problem."""


def as_cell(value: Number) -> int | float:
    return value if isinstance(value, int) else float(value)


def text_of(cell: Value) -> str:
    if isinstance(cell, Numeric):
        return f"{cell.value * 100:.{_DIGITS}g}%" if cell.is_percent else f"{cell.value:.{_DIGITS}g}"
    return "" if cell is None else cell.formula if isinstance(cell, Unsaved) else one_line(cell)


def value_of(cell: Value, figure: Figure | None, *known: Number) -> Number:
    """A cell that still has one of the `known` values has that, whatever its format and however few digits it keeps."""
    numeric = _numeric(cell)
    number, fractional = _exact(numeric.value), bool(figure and figure.fractional)
    is_share = numeric.is_percent and bool(figure and figure.percent)
    for each in known:
        if number == _exact(as_cell(each)) and not (is_share and each == 1):  # That would be 100%.
            return each
    if is_share:
        number = _exact(numeric.value * 100)
    elif numeric.is_percent and not fractional:
        raise BadCell("percent")
    elif figure and figure.percent and not fractional and number and -1 < number < 1:
        raise BadCell("share")
    if numeric.is_worked or numeric.looks_whole:  # It is rounded as the game's own formulas are.
        return rounded_down(number, fractional)
    if not isinstance(number, int) and not fractional:
        raise BadCell("fraction")
    if number != rounded_down(number, fractional=True):
        raise BadCell("places")
    return number


def is_rounded(cell: Value, value: Number) -> bool:
    return isinstance(cell, Numeric) and not cell.is_percent and isinstance(value, int) and _exact(cell.value) != value


def _numeric(cell: Value) -> Numeric:
    """A number that was typed as text is a number all the same."""
    if isinstance(cell, Numeric):
        return cell
    if isinstance(cell, Unsaved):
        raise BadCell("unsaved")
    if not (found := re.fullmatch(rf"([+{DASHES}])? ?[$€£]?({NUMBER}) ?(?:(%)|{_UNIT})?", text_of(cell), re.I)):
        raise BadCell("date" if _DATE.match(text_of(cell)) else "text" if text_of(cell) else "empty")
    if found[1] == "+":
        raise BadCell("signed")
    try:
        number = Fraction(read_number(found[2])) * (-1 if found[1] else 1) / (100 if found[3] else 1)
    except Refusal:
        raise BadCell("text") from None
    return Numeric(as_cell(int(number) if number.denominator == 1 else number), is_percent=bool(found[3]))


def _exact(value: float) -> Number:
    if not math.isfinite(value) or abs(value) > LARGEST:
        raise BadCell("large")
    number = round(Fraction(value if isinstance(value, int) else f"{value:.{_DIGITS}g}"), 9)  # Its sums are a bit off.
    return number.numerator if number.denominator == 1 else number
