"""A thing that turns one figure into another. Only as many of them work as there is enough of the first for."""

import re

from rules.core.basics import NUMBER
from tgbot.own.likely.names import Names
from tgbot.own.likely.unclear import Unclear
from tgbot.text.wording import Wording

_TURNLY = r"(?: (?:a|per|each|every) turn| каждый ход| [вз]а? ход|/turn|/ход)?"
CONVERTS = re.compile(
    r"(?i)\b(?:каждый ход )?(?:turns?|converts?|sells?|(?:превраща|перерабатыва|переплавля)[ею]т) "
    rf"(?P<used>{NUMBER}) (?P<source>[^\W\d]+){_TURNLY} "
    rf"(?:into|to|for|в) (?P<made>{NUMBER}) (?P<product>[^\W\d]+){_TURNLY}"
)


def conversion(kind: str, plain: str, names: Names, t: Wording) -> str:
    """The rule for it, or "" if the words have none."""
    if not (said := CONVERTS.search(plain)):
        return ""
    source, product = (names.vocabulary.plainly(said[each]) for each in ("source", "product"))
    if not {source, product} <= {*names.figures} or CONVERTS.search(plain, said.end()):
        raise Unclear
    working = f"min({kind}, floor({source} / {said['used']}))"
    changes = f"{source} − {said['used']} × {working}, {product} + {said['made']} × {working}"
    return f"{t.plain('own-word.if')} {source} ≥ {said['used']}: «{kind}»: {changes}"
