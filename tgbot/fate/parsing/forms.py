"""Fate in play: a request, and an entity's approaches."""

import re

from rules.core.basics import Refusal, limits, within
from rules.fate.state import Goal
from rules.fate.state.contest import Kind
from rules.fate.state.ratings import BEST, WORST
from states.stored.prose import Part, Text
from tgbot.fate.parsing.colony import ANY_RATING, FIGURE, rating_called
from tgbot.parsing.common.fields import items_of, whole_number
from tgbot.parsing.common.markup import DASHES, bare, unquoted
from tgbot.parsing.forms.request import DESCRIPTION, RequestReader

_KINDS = {
    Kind.OVERCOME: "(?:преодолеть|преодоление)(?: препятстви[еяй])?|overcome",
    Kind.ADVANTAGE: "(?:создать |создание )?преимуществ[оа]?|(?:create (?:an )?)?advantage",
    Kind.ATTACK: "атаковать|атака|attack",
}
_APPROACH = re.compile(
    rf"(?:(?:и|and) )?(?P<name>.*?[^\W\d][»”\"]?)(?: ?[:=]| [{DASHES}](?= [+{DASHES}]))? ?\(?(?P<figure>{FIGURE})\)?\.?"
)
_NEXT_APPROACH = re.compile(
    rf"(?P<figure>(?:\+|(?<=[ (:])[{DASHES}])[0-9]\)?|[0-9]\)?(?=\W+(?:и |and |[A-ZА-ЯЁ])))"
    r"(?: ?[./|&] ?| )(?=[«“\"]?[^\W\d])"
)
"""A figure with no sign may be part of a name, as in «Рой 2 поколения»."""
_TWO_NAMES = re.compile(r" (?:и|and) [A-ZА-ЯЁ]")
_TECHNOLOGY_TAG = re.compile(rf" ?\((?:{ANY_RATING})\)(?:,? \+2(?![0-9]))?", re.I)
"""A request may name a technology as its sheet does."""


def _sort(field: str, value: Text) -> list[tuple[str, Text]]:
    """«Цель» is an approach if it names one, and otherwise the aim in words. «Действие» may be the action's type."""
    plain = bare(value.text[: limits.SHORT_FIELD]).rstrip(".")
    if field in ("goal", "executor") and not re.sub(rf"(?i){ANY_RATING}|\b(?:и|and)\b|[\W\d]", "", plain):
        ratings = list(filter(None, map(rating_called, re.findall(r"\w+", plain))))
        if len({type(rating) for rating in ratings}) == len(ratings):
            return [("goal" if isinstance(rating, Goal) else "executor", Text(text=rating)) for rating in ratings]
    elif field == "goal":
        return [("aim", value)]
    if field == "technologies":
        return [(field, Text(text=_TECHNOLOGY_TAG.sub("", value.text)))]
    if field in ("kind", DESCRIPTION):
        first, _, _ = value.text.partition("\n")
        for kind, names in _KINDS.items():
            if re.fullmatch(rf"(?:{names})\.?", bare(first), re.I):
                more = value.cut(len(first)).stripped()
                return [("kind", Text(text=kind)), *([(DESCRIPTION, more)] if more.text else [])]
    return [(field, value)]


REQUEST = RequestReader(
    {
        "aim": "задача|aim|task|objective",
        "goal": "цель|goal",
        "executor": "исполнител[иь]|подходы?|executors?|approach(?:es)?",
        "region": "регион|где|место|region|where",
        "kind": "тип(?: действия)?|(?:action )?type",
        "technologies": "технологи[яи]|technolog(?:y|ies)",
        "invokes": "вызовы?|вызываю|аспекты?|invokes?|aspects?",
        "heals": "лечим|лечение|heals?|healing",
    },
    _sort,
)


def read_approaches(part: Part) -> dict[str, int]:
    """`Свирепость +3, Роение +1`. A rating ends its approach, with or without a comma after it."""
    approaches: dict[str, int] = {}
    for item in items_of(part.body.text):
        if len(item) > limits.LONG_FIELD:
            raise Refusal("approaches-unread")
        for piece in _NEXT_APPROACH.sub(r"\g<figure>\n", item).split("\n"):
            found = _APPROACH.fullmatch(piece) if len(piece) <= limits.SHORT_FIELD else None
            if not found or _TWO_NAMES.search(found["name"]):
                raise Refusal("approaches-unread")
            name, figure = unquoted(found["name"]), within(whole_number(found["figure"]), WORST, BEST)
            if approaches.setdefault(name, figure) != figure:
                raise Refusal("approach-twice", name=name)
        limits.check_count(approaches)
    return approaches
