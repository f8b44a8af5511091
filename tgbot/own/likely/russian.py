"""Russian words as the names of figures: «гривен» is «гривны», and «боевых кораблей» is «боевые корабли»."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from pymorphy3 import MorphAnalyzer


@cache
def _analyzer() -> Any:
    """Its dictionary is loaded only for a GM who pastes Russian sentences."""
    return MorphAnalyzer()


def may_name(word: str) -> bool:
    """Whether it may be a noun or an adjective. Any word that is not Russian may."""
    parses = _analyzer().parse(word)
    return any(each.tag.POS in ("NOUN", "ADJF", "PRTF", None) and "Apro" not in each.tag for each in parses[:2])


def nominative(words: Sequence[str], count: str) -> list[str]:
    """The first noun and the adjectives before it, which follow a `count` or "". «2 корабля» are plural."""
    parses = [_likeliest(each, count not in ("", "1")) for each in words]
    head = next((at for at, each in enumerate(parses) if each.tag.POS == "NOUN"), len(words) - 1)
    noun = parses[head]
    if noun.tag.case in (None, "nomn") or not (noun.is_known or count):
        return list(words)
    number = "plur" if count in ("1", "2", "3", "4") or (count and noun.tag.animacy == "anim") else noun.tag.number
    forms = [each.inflect({"nomn", number}) for each in parses[: head + 1]]
    return [*(form.word if form else word for form, word in zip(forms, words, strict=False)), *words[head + 1 :]]


def _likeliest(word: str, is_counted: bool) -> Any:
    """After a number the genitive is, so «стали» is steel and no verb."""
    parses = [each for each in _analyzer().parse(word) if each.tag.POS in ("NOUN", "ADJF", "PRTF")]
    fitting = (each for each in parses if each.tag.case == ("gent" if is_counted else "nomn"))
    return next(fitting, next(iter(parses), _analyzer().parse(word)[0]))
