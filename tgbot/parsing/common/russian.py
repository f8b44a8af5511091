"""Russian grammar, for names and their parts in a sentence: «боевых кораблей» is «боевые корабли»."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from pymorphy3 import MorphAnalyzer

from rules.core.basics.formula_names import is_russian


@cache
def _analyzer() -> Any:
    """Its dictionary is loaded only for a GM who pastes Russian sentences."""
    return MorphAnalyzer()


def may_name(word: str) -> bool:
    """Whether it may be a noun or an adjective. Any word that is not Russian may."""
    parses = _analyzer().parse(word)
    return any(each.tag.POS in ("NOUN", "ADJF", "PRTF", None) and "Apro" not in each.tag for each in parses[:2])


def may_be(word: str, case: str) -> bool:
    """In this case, as `pymorphy3` names it. A word that is not Russian may be in any."""
    cases = {each.tag.case for each in _analyzer().parse(word)} - {None} if is_russian(word) else ()
    return not cases or case in cases


def subject_of(words: Sequence[str]) -> tuple[list[str], list[str]]:
    """Who or what a clause begins with, after any verb: «проходит Всемирная выставка». And the words that follow."""
    words = words[bool(words) and is_a_verb(words[0]) :]
    for at, word in enumerate(words):
        fitting = [e.tag for e in _analyzer().parse(word)[:4] if e.tag.case == "nomn" and "Apro" not in e.tag]
        if any(each.POS == "NOUN" for each in fitting) and not any(e.POS in ("ADJF", "PRTF") for e in fitting[:1]):
            whose = [each for each in words[at + 1 : at + 2] if _analyzer().parse(each)[0].tag.POS == "NOUN"]
            end = at + 1 + sum(each.istitle() or may_be(each, "gent") for each in whose)
            return list(words[:end]), list(words[end:])
        if not any(each.POS in ("ADJF", "PRTF") for each in fitting):
            break
    return [], list(words)


def is_a_verb(word: str) -> bool:
    return bool(_analyzer().parse(word)[0].tag.POS == "VERB")


def nominative(words: Sequence[str], count: str) -> list[str]:
    """The first noun and the adjectives before it, which follow a `count` or "". «2 корабля» are plural."""
    parses = [_likeliest(each, count not in ("", "1")) for each in words]
    head = next((at for at, each in enumerate(parses) if each.tag.POS == "NOUN"), len(words) - 1)
    noun = parses[head]
    if all(each.tag.case in (None, "nomn") for each in parses[: head + 1]) or not (noun.is_known or count):
        return list(words)
    number = "plur" if count in ("1", "2", "3", "4") or (count and noun.tag.animacy == "anim") else noun.tag.number
    forms = [each.inflect({"nomn", number}) for each in parses[: head + 1]]
    return [*(form.word if form else word for form, word in zip(forms, words, strict=False)), *words[head + 1 :]]


def _likeliest(word: str, is_counted: bool) -> Any:
    """After a number the genitive is, so «стали» is steel and no verb."""
    parses = [each for each in _analyzer().parse(word) if each.tag.POS in ("NOUN", "ADJF", "PRTF")]
    fitting = (each for each in parses if each.tag.case == ("gent" if is_counted else "nomn"))
    return next(fitting, next(iter(parses), _analyzer().parse(word)[0]))
