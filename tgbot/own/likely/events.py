"""The name of an event, from the words that lead up to its changes: "a storm hits", «проходят выборы»."""

import re

from rules.core.basics.figure import LONGEST_NAME
from rules.core.basics.formula_names import is_russian
from rules.own.rulebook import TurnRule
from tgbot.own.likely.names import Names, may_be_secret
from tgbot.own.likely.verbs import has_a_verb
from tgbot.parsing.common.cues import cues_in
from tgbot.parsing.common.markup import DASHES
from tgbot.parsing.common.russian import is_a_verb, subject_of
from tgbot.parsing.common.vocabulary import Noun, vocabulary_of

_IN_ENGLISH = re.compile(
    r"(?i)(?:there )?(?:(?:is|are|comes?|of|that) )?(?:(?:an?|the) )?(?P<name>(?:[^\W\d]+ ){0,2}?[^\W\d]+)"
    rf"(?: (?:hits?|comes?|arrives?|strikes?|(?:is|are) held))?(?:[:,]| [{DASHES}]| and| takes?| destroys?) (?=.*[0-9])"
)
_OF_A_PLAYER = re.compile("платит|теря[ею]т|получа[ею]т")
_OF_EVERYONE = re.compile(r"(?i)\b(?:every|all|each|you\b|they|to\b|вс[её]х?\b|кажд|игрок)")


def event_in(text: str, names: Names) -> str:
    """ "" unless those words name nothing of the rules, and nobody who plays."""
    name = _in_russian(text) if is_russian(text) else _in_english(text)
    if not re.fullmatch("w+", names.vocabulary.read(name).shape) or cues_in(name) or may_be_secret(name):
        return ""
    return "" if _OF_EVERYONE.search(name) or names.is_a_nation(name) else name[0].upper() + name[1:LONGEST_NAME]


def _in_english(text: str) -> str:
    if found := _IN_ENGLISH.match(text):
        return found["name"]
    words = re.sub("(?i)^(?:an?|the) ", "", text).split()[:4]
    end = next((at for at, each in enumerate(words) if has_a_verb(each)), 0)
    return " ".join(words[:end]) * all(map(str.isalpha, words[:end]))


def _in_russian(text: str) -> str:
    if (told := re.match(r"(\w+ \w+ \w+): ", text)) and subject_of(words := told[1].split())[0] == words[:1]:
        return told[1]  # «Орда собирает дань: …»
    name, rest = subject_of(re.split(r"[^\w -]|[0-9]| -", text)[0].split())
    return (
        " ".join(name) if not rest or rest[0] == "и" or (is_a_verb(rest[0]) and not _OF_A_PLAYER.match(rest[0])) else ""
    )


def event_named(line: str, names: Names) -> tuple[TurnRule, str] | None:
    """The one event of the present rules that a line names, and the line without that name."""
    read = vocabulary_of(tuple(Noun(each, "C", each) for each in names.events), ()).read(line)
    if len(found := [each for each in read.tokens if each.nouns]) != 1:
        return None
    return names.events[found[0].nouns[0].name], line[: found[0].start] + line[found[0].end :]
