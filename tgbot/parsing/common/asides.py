"""Telling what a GM says aside from the story that they tell.

A line is cut into stretches, and each is weighed by how it is set off and by the kinds of word in it. Stories are full
of secrets that their readers are meant to read, so a word alone is never enough, and speech is not weighed at all.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from tgbot.parsing.common.cues import Cue, cues_in, has_only_cues
from tgbot.parsing.common.markup import DASHES, IN_QUOTES, LINK, SPOILER, TAG, is_ornament


class Mark(Enum):
    """How a stretch is set off."""

    ODD_SIGN = auto()
    """By signs that prose has no use for, as a comment in code is."""
    BRACKET = auto()
    WHOLE = auto()
    """A bracket after which its sentence does not go on."""
    LABEL = auto()
    HEADED = auto()
    """Its label has nothing but words such as «план» or "truth"."""
    OPENS = auto()
    """Its label, or one of its first words, speaks of notes or secrets."""
    TAIL = auto()
    """The last clause of its line."""
    CARELESS = auto()
    """It has no capital, in a text whose sentences have them."""
    ODD_ONE = auto()
    """Nor has any other line of its text a small first letter."""
    UNFINISHED = auto()
    APART = auto()
    """It is in the last paragraph, under a rule or a wide gap."""
    LAST = auto()
    OWN_LINE = auto()
    SHORT = auto()
    LONG = auto()
    QUESTION = auto()
    NUMBERS = auto()
    IN_PRIVATE = auto()
    """A whole bracket in a text for one player, which has less need of remarks out of the game than a post has."""
    SPEECH = auto()
    """Its line opens with a dash."""
    ABOUT_ANOTHER = auto()
    """It is set off, and speaks of a character and not to them."""
    NOT_TO_THEM = auto()
    """In a text for one player, a hurried bracket or a word of turns to come has a "he" and no "you"."""
    ABOUT_ITS_READER = auto()
    """It names the player that it is sent to, and does not speak to them."""


_WEIGHTS: dict[Mark | Cue, int] = {
    each: weight
    for weight, signs in {
        4: (Cue.TO_SELF, Cue.WITHHELD, Cue.PLOTTING, Mark.ODD_SIGN, Mark.HEADED),
        3: (Cue.MUSING, Mark.IN_PRIVATE, Mark.ABOUT_ITS_READER),
        2: (
            *(Cue.SECRET, Cue.NOTE, Cue.PLAYERS, Cue.TRUTH, Cue.OF_THIS, Cue.TURNS),
            *(Mark.CARELESS, Mark.APART, Mark.LAST, Mark.OPENS, Mark.ABOUT_ANOTHER),
        ),
        1: (
            Cue.GM,
            Cue.MEMO,
            Cue.THEM,
            Cue.IF,
            Mark.NOT_TO_THEM,
            Mark.ODD_ONE,
            Mark.BRACKET,
            Mark.UNFINISHED,
            Mark.OWN_LINE,
        ),
        -1: (Mark.QUESTION, Mark.NUMBERS),
        -2: (Mark.SHORT, Mark.LONG),
        -3: (Cue.YOU, Cue.TABLE_TALK),
    }.items()
    for each in signs
}
_OF_ANY_HURRIED_LINE = {Mark.CARELESS, Mark.ODD_ONE, Mark.UNFINISHED, Mark.OWN_LINE, Mark.LAST}
_MOST_WEIGHED = 1000
_OF_A_NOTE = 6
"""The weights are set so that no sign is enough alone, and checked on the texts in `tests/texts`."""
TO_THEM = {Cue.YOU, Cue.TABLE_TALK, Mark.QUESTION}
SURELY_PRIVY = {Cue.SECRET, Cue.NOTE, Cue.GM, Cue.TO_SELF, Cue.WITHHELD}

_BRACKET = re.compile(r"[(\[{【]+[^(\[{【)\]}】]*(?:[)\]}】]+|$)|<++[^<>]+>+|\|\|[^|]+\|\|")
_GOES_ON = re.compile(r"[^.!?…\w]*(\w)")
_SENTENCE = re.compile(
    r"[!?]{2,} ?\w.*|NB!.*|[^\s.!?…](?:[^.!?…]|[.!?…]++(?![\s])|(?:(?<=\b\w)|(?<=\bслед))\.)*+[.!?…]*"
)
_TAIL = re.compile(rf"(?:[,;]| [{DASHES}]) ([^,;{DASHES}]{{1,50}})$|\b((?:скрыто|секретно)\W*)$", re.I)
_LABEL = re.compile(
    rf"\W*+((?:[\w'’./]++[-, ()]{{0,3}}?){{1,9}}?) ?(?:[:：](?![0-9)(])|=|>>|(?<=[A-Z]{{2}})!|\](?=.*\w)|"
    rf"(?<= )[{DASHES}]+ )"
)
_LEAD_IN = re.compile(r"\W*+((?:[\w'’./]++[ -]?){1,8}?)(?:[,()]|\W*$)")
_ODD_SIGN = re.compile(r"\s*(?://|/\*|%%|\|\|?|[{【^→]|<[^<]|\[\[|\(\(|!!|>>|~~|;;|#\w+ +\w|# [a-zа-я])")
_SPEECH = re.compile(rf"\s*[{DASHES}]{{1,2}}\s?[^\W\d]")
_NO_WORDS = re.compile(
    rf"(?P<folded>{SPOILER})(?P<title>[^\]]*)\]|{TAG}|(?:{LINK})\S*|\*\*|__|(?P<said>{IN_QUOTES})", re.I
)


class Stretch(NamedTuple):
    start: int
    end: int
    text: str
    """Speech, links and markup are blanked out of it."""
    head: str
    """Its words up to a colon, a dash or a comma, or all of them if it is as short as a heading."""
    signs: set[Mark | Cue]

    @property
    def after_head(self) -> str:
        rest = self.text.partition(self.head)[2] if self.head else self.text
        return re.sub(rf"^[:：=>,{DASHES}\s]+", "", rest)

    @property
    def stands_alone(self) -> bool:
        """Whether it is a note in itself, and does not just say that the words before it are one."""
        own_words = (each for each in self.text.split(",") if " " in each.strip() and not cues_in(each) & SURELY_PRIVY)
        tells = self.signs & {Cue.TRUTH, Cue.PLOTTING, Cue.MUSING} or (Mark.WHOLE in self.signs and any(own_words))
        tells = tells or (self.signs & {Mark.LABEL, Mark.ODD_SIGN, Cue.TO_SELF} and not has_only_cues(self.text))
        return bool(tells) and Mark.TAIL not in self.signs and len(self.text.split()) > 2

    @property
    def opening(self) -> str:
        return " ".join(self.text[:100].split()[:7])

    @property
    def is_note(self) -> bool:
        """A label or a remark that says nothing but that it is privy needs no weighing."""
        of_head = cues_in(self.head) if has_only_cues(self.head) else frozenset()
        if Mark.SPEECH in self.signs:
            return bool(of_head & SURELY_PRIVY) and f"{self.head}:" in self.text
        if of_head & SURELY_PRIVY and self.signs & {Mark.LABEL, Mark.BRACKET, Mark.ODD_SIGN}:
            return True
        if (
            self.signs >= {Mark.BRACKET, Cue.TRUTH}
            and re.fullmatch(r"\W(?:[^\W\d]++ ?){1,6}\W", self.text)
            and self.signs.isdisjoint(TO_THEM)
        ):
            return True  # "(cult spy)"
        goes_on = of_head and re.search(r"\w", self.after_head)
        if of_head & (SURELY_PRIVY - {Cue.GM} - ({Cue.SECRET} if goes_on else set())) and Cue.YOU not in self.signs:
            return not {Cue.ME, Cue.WITHHELD} <= of_head
        telling = any(_WEIGHTS.get(each, 0) > 0 for each in self.signs - _OF_ANY_HURRIED_LINE)
        weight = sum(_WEIGHTS.get(each, 0) for each in self.signs) * telling
        has_sign = Cue.SIGN in self.signs and Cue.TABLE_TALK not in self.signs
        return Mark.TAIL not in self.signs and (has_sign or weight >= _OF_A_NOTE)


def stretches_in(lines: Sequence[str]) -> Iterator[list[Stretch]]:
    """Those of each line of a text."""
    firsts = [found[0] for line in lines if (found := re.search(r"[^\W\d_]", _blanked(line[:80])))]
    careful = any(map(str.isupper, firsts))
    lone = careful and sum(map(str.islower, firsts)) == 1
    last = max((place for place, line in enumerate(lines) if not is_ornament(line)), default=0)
    top = max((place + 1 for place in range(last) if is_ornament(lines[place])), default=0)
    apart = top > 1 and bool(lines[top - 1].strip() or is_ornament(lines[top - 2]))
    for place, (above, line) in enumerate(zip(["", *lines], lines, strict=False)):
        around = {Mark.APART: apart and place >= top, Mark.LAST: place == last, Mark.OWN_LINE: last > 0}
        around[Mark.ODD_ONE] = lone and line[:1].islower()
        listed = above.rstrip().endswith((":", ",", ";"))
        yield list(stretches_of(line, careful and not listed, (each for each, holds in around.items() if holds)))


def stretches_of(line: str, careful: bool = False, around: Iterable[Mark] = ()) -> Iterator[Stretch]:
    """Its brackets, its sentences and its tail. A sentence that is set off runs to the end of the line."""
    text, around, runs_on = _blanked(line).rstrip(), set(around), True
    for found in _BRACKET.finditer(text):
        after = _GOES_ON.match(text, found.end())
        between = after and after[1].isupper() and text.endswith((". ", "! ", "? ", "… "), 0, found.start())
        whole = {Mark.WHOLE} if between or not after else set()
        yield _stretch(text, *found.span(), {Mark.BRACKET} | whole | around)
    around |= {Mark.SPEECH} if _SPEECH.match(text) else set()
    for found in _SENTENCE.finditer(text):
        first = re.match(r"[^\w«(\[#@+]*(?![a-zа-я]\))(\w)", found[0])
        careless = (
            careful
            and first
            and first[1].islower()
            and not re.search(r"(?:…|\.\.|\b\w[!?])\s$", text[max(found.start() - 4, 0) : found.start()])
        )
        directs = not found.start() and cues_in(" ".join(found[0].split()[:2])) & {Cue.PLOTTING, Cue.MEMO}
        end = len(text) if runs_on and (careless or directs or _ODD_SIGN.match(found[0])) else found.end()
        runs_on = runs_on and end == found.end()
        yield _stretch(text, found.start(), end, around | ({Mark.CARELESS} if careless else set()))
    if Mark.SPEECH not in around and (tail := _TAIL.search(text, max(len(text) - 60, 0))):
        yield _stretch(text, *tail.span(tail.lastindex or 0), {Mark.TAIL})


def speaks_of_secret(line: str) -> bool:
    return any(each.is_note for each in stretches_of(line))


def _stretch(line: str, start: int, end: int, marks: set[Mark]) -> Stretch:
    label = _LABEL.match(text := line[start:end])
    head = found[1] if (found := label or _LEAD_IN.match(text)) else ""
    labelled = label and (len(head.split()) <= 5 or has_only_cues(head))
    first_words = head.split()[: None if has_only_cues(head) else 3] if labelled else text[:60].split()[:2]
    opening = cues_in(" ".join(first_words))
    quotes = label and text[label.end() :].lstrip().startswith("«")
    own = {
        Mark.ODD_SIGN: _ODD_SIGN.match(text),
        Mark.LABEL: labelled,
        Mark.HEADED: (labelled or (Cue.MEMO in opening and not text[len(head) + 2 :]))
        and opening & {Cue.MEMO, Cue.ME, Cue.TRUTH, Cue.PLOTTING}
        and has_only_cues(head),
        Mark.OPENS: opening & {*SURELY_PRIVY, Cue.MEMO}
        and not quotes
        and (label or not text[0].isupper() or text[:2].isupper()),
        Mark.UNFINISHED: text[-1].isalnum(),
        Mark.SHORT: not label and len(re.findall(r"[^\W\d_]+", text[:80])) < 3,
        Mark.LONG: len(text) > 130,
        Mark.QUESTION: "?" in text,
        Mark.NUMBERS: len(re.findall("[0-9]+", text)) > 2,
    }
    own[Mark.OPENS] = own[Mark.OPENS] and not own[Mark.HEADED]
    ends_line, opens_line = end >= len(line) - 1, not line[:start].strip()
    lost = {
        Mark.LAST: not ends_line or (opens_line and Mark.OWN_LINE not in marks),
        Mark.OWN_LINE: not (opens_line and ends_line),
    }
    marks = {each for each in marks if not lost.get(each)} | {each for each, holds in own.items() if holds}
    return Stretch(start, end, text, head, marks | cues_in(text[:_MOST_WEIGHED]))


def _blanked(line: str) -> str:
    """Every character keeps its place. The title of a folded section reads as a label."""

    def blank(found: re.Match[str]) -> str:
        if found["folded"]:
            return (found["title"].strip('"') + ":").rjust(len(found[0]))
        return "«" + "_" * (len(found[0]) - 2) + "»" if found["said"] else " " * len(found[0])

    return _NO_WORDS.sub(blank, line)
