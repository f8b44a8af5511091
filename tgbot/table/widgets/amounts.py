"""Amounts to offer on buttons, which suit the size of a figure."""

from babel.numbers import format_compact_decimal

from tgbot.text.wording import Wording

_MOST = 5


def round_amounts(most: int) -> list[int]:
    """Nothing, and the largest few of 1, 2, 5, 10, 20 and so on that can be paid."""
    if most <= 20:
        return [each for each in (0, 1, 2, 3, 5, 10) if each <= most]
    steps = (lead * 10**power for power in range(len(str(most))) for lead in (1, 2, 5))
    return [0, *[each for each in steps if each <= most][-_MOST:]]


def amount_label(t: Wording, amount: int) -> str:
    return str(amount) if amount < 10_000 else format_compact_decimal(amount, locale=t.language)
