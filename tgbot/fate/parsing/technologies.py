"""Technologies: a name, a rating in brackets, and what each does."""

import re

from rules.core.basics import Refusal, limits
from rules.fate.colonies.growth import check_technology
from rules.fate.state.colony import Technology
from states.stored.prose import Part
from tgbot.fate.parsing.colony import ANY_RATING, rating_called
from tgbot.parsing.common.fields import items_of
from tgbot.parsing.common.markup import DASHES, bare, unquoted

_NEXT_TECHNOLOGY = re.compile(rf"[,.] (?=[^\W\d][^,.;()\n]{{0,60}}\((?:{ANY_RATING})\))", re.I)
_TAGGED = re.compile(rf"[^,.;()]{{1,60}}\((?:{ANY_RATING})\)", re.I)
_BARE_BONUS = re.compile(r"\+ ?[0-9]")
_NOT_OURS = re.compile(
    r"(?:\b(?:не|not?|never)(?: \w+){0,2}|\b(?:враг|противник)(?:у|и|ам)?(?: \w+)?|\b(?:enem\w+|opponents?) \w+) $",
    re.I,
)
"""What stands right before a "+2" that is not the colony's own."""
_TECHNOLOGY = re.compile(
    rf"(?P<name>[^(,:]+?) ?(?:\((?P<tag>[^()]*)\))?(?:(?:[,:]| [{DASHES}]|(?<=\))) ?(?P<text>.*))?"
)


def read_technologies(part: Part) -> list[Technology]:
    return [_technology(entry) for entry in _entries(part.body.text)]


def read_technology(text: str) -> Technology:
    """One technology, in any number of lines."""
    limits.check_length(text, limits.LONG_FIELD)
    if len(entries := _entries(text)) > 1 and any(_TAGGED.match(entry) for entry in entries[1:]):
        raise Refusal("one-technology")
    return _technology(entries[0] if len(entries) == 1 else text)


def _entries(text: str) -> list[str]:
    """Lines and semicolons part technologies, unless what follows only goes on with the one before."""
    entries: list[str] = []
    for line in _NEXT_TECHNOLOGY.sub("\n", text).split("\n"):
        for place, item in enumerate(items_of(line, commas=False)):
            if entries and (_BARE_BONUS.match(item) or (place and _goes_on(entries[-1], item))):
                entries[-1] += f"; {item}" if _is_described(entries[-1]) else f", {item}"
                limits.check_length(entries[-1], limits.LONG_FIELD)
            else:
                entries.append(item)
        limits.check_count(entries)
    return entries


def _goes_on(entry: str, item: str) -> bool:
    """«только дома» is a clause. Where names have no capital either, an item with a description is a technology."""
    if not item[:1].islower() or _TAGGED.match(item) or not _is_described(entry):
        return False
    return not entry[:1].islower() or not _is_described(item)


def _is_described(entry: str) -> bool:
    limits.check_length(entry, limits.LONG_FIELD)
    return bool((found := _TECHNOLOGY.fullmatch(entry)) and found["text"])


def _technology(line: str) -> Technology:
    """`Буры (Пролы), +2 к работе под землёй` gives a bonus. With no "+2", it is a rule in words."""
    limits.check_length(line, limits.LONG_FIELD)
    if not (found := _TECHNOLOGY.fullmatch(line := bare(line))):
        raise Refusal("technology-unread", line=line[:100])
    tag, text = found["tag"] or "", (found["text"] or "").lstrip(" ,:")
    rating, name = rating_called(tag), unquoted(found["name"])
    before, *bonus = re.split(r"\+ ?2\b(?! ?%|[.,][0-9])", line)
    ours = bool(bonus) and not _NOT_OURS.search(before.removeprefix(found["name"]))
    technology = Technology(name=name if rating or not tag else f"{name} ({tag})", rating=rating, bonus=ours, text=text)
    check_technology(technology)
    return technology
