"""What somebody gives or wants in a deal, typed in place of a tap."""

import re
from collections.abc import Sequence

from rules.core.basics import LARGEST, NUMBER, Refusal, within
from rules.core.state.deal import Goods, Sort
from tgbot.parsing.common.fields import pick_by_name, whole_number
from tgbot.parsing.common.vocabulary import stems_of

_WITH_AMOUNT = re.compile(rf"({NUMBER}) (.+)|(.+?):? ({NUMBER})", re.I)


def goods_named(text: str, choices: Sequence[Goods]) -> Goods:
    if figure := _figure(text, choices):
        return figure
    if (place := pick_by_name(text, dict(enumerate(each.name for each in choices)))) is None:
        raise Refusal("deal-unknown", name=text)
    return choices[place]


def wish(text: str, figures: Sequence[Goods]) -> Goods:
    return _figure(text, figures) or Goods(sort=Sort.WORDS, name=text)


def _figure(text: str, choices: Sequence[Goods]) -> Goods | None:
    """A figure's name, perhaps with an amount before or after it."""
    figures = {stems_of(each.name): each for each in choices if each.sort is Sort.FIGURE}
    if stems_of(text) in figures:
        return figures[stems_of(text)]
    if (found := _WITH_AMOUNT.fullmatch(text)) and (figure := figures.get(stems_of(found[2] or found[3]))):
        return figure.model_copy(update={"amount": within(whole_number(found[1] or found[4]), 1, LARGEST)})
    return None
