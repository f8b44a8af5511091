"""A consequence may say in so many words that it cannot be resisted."""

import re

from rules.island.state.harm import Resistance
from states.stored.prose import Prose
from tgbot.parsing.common.markup import comparable

_CANNOT = r"(?:нельзя|невозможно|(?:cannot|can[’']t) be)"
_IT = r"(?:(?:это(?:му)? )?последстви[ею] |это(?:му)? |его |it |this |(?:the|this) consequence )?"
_NEGATE = r"(?:нивелировать|negated)"
_VERB = rf"(?:{_NEGATE}|ослабить|сопротивляться|weakened|resisted)"
_VERBS = rf"(?:ни )?{_VERB}(?:(?: ?/ ?|,? (?:и|или|ни|or) ){_VERB})?"
_SAYINGS = {
    Resistance.WEAKEN: rf"{_IT}(?:{_CANNOT} {_NEGATE}|{_NEGATE} {_IT}{_CANNOT}|можно только ослабить)",
    Resistance.NONE: rf"{_IT}(?:{_CANNOT} {_VERBS}|{_VERBS} {_IT}{_CANNOT})",
}
_LONGEST = 80


def stated_resistance(consequence: Prose) -> Resistance | None:
    """Only a sentence or a bracket that says nothing else counts: «Узел ослабить нельзя» is story."""
    pieces = (each for each in re.split(r"[.!;()\[\]\n]", consequence.body.text) if len(each) < _LONGEST)
    said = {
        next((limit for limit, saying in _SAYINGS.items() if re.fullmatch(saying, sentence)), None)
        for sentence in {comparable(each).strip("*_ ") for each in pieces}
    }
    return next((limit for limit in (Resistance.NONE, Resistance.WEAKEN) if limit in said), None)
