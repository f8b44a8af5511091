"""What somebody gives or wants in a deal, typed in place of a tap."""

import re
from collections.abc import Sequence

from rules.core.deal import Goods, Sort
from rules.core.formula import LARGEST
from rules.core.names import name_key
from rules.core.refusal import Refusal, within
from tgbot.parsing.fields import pick_by_name

_WITH_AMOUNT = re.compile(r"([0-9]{1,9}) (.+)|(.+?):? ([0-9]{1,9})")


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
    figures = {name_key(each.name): each for each in choices if each.sort is Sort.FIGURE}
    if name_key(text) in figures:
        return figures[name_key(text)]
    if (found := _WITH_AMOUNT.fullmatch(text)) and (figure := figures.get(name_key(found[2] or found[3]))):
        return figure.model_copy(update={"amount": within(int(found[1] or found[4]), 1, LARGEST)})
    return None
