"""The words that open a line to say who is to read the rest: «Дима, тебе одному:», "For my own reference,".

No wording is listed. A lead-in has a word about readers, and next to nothing besides names and little words.
"""

import re
from typing import NamedTuple

from rules.core.basics import SeatId
from tgbot.parsing.common.vocabulary import Line

_MOST_TOKENS = 12
_OF_READERS = re.compile(
    r"\b(?:(?:по )?секрет(?:у|но)?|тайно|втайне|лично|личку|лс|одно(?:му|й)|глаз|для себя|на память|"
    r"не (?:для|говори(?:ть)?|показыва\w+|сообща\w+)|"
    r"secret(?:ly)?|private(?:ly)?|confidential\w*|whisper|[pd]m|pss+t|eyes|reminder to|for my\w*|not for|"
    r"(?:don['’]t|do not) (?:tell|show))\b",
    re.I,
)
_IN_A_LABEL = re.compile(r"\b(?:только|для меня|себе|мо[её]|only|alone|for me)\b", re.I)
"""These are everyday words too, so they count only before a colon, a dash or a bracket."""
_LITTLE = re.compile(
    r"[^\W\d]{1,3}|тво\w+|ваш\w*|теб[ея]|меня|мне|вид(?:ишь|ит|ите|но)|зна(?:ешь|ет|ете)|игрок\w*|потом|"
    r"только|only|your|this|that|just|sees?|knows?|players?|meanwhile|reference|records?|later",
    re.I,
)


class LeadIn(NamedTuple):
    end: int
    """Where the words after it begin."""
    seats: list[SeatId]
    """Those that it names."""
    keeps_from: bool
    """Whether it says who must not read the rest."""


def lead_in(line: Line) -> LeadIn | None:
    if re.match(r"\W*?(?:[«\"“„]|[-–—] ?[^\W\d])", line.text):  # A character is speaking.
        return None
    found = None
    for place, token in enumerate(line.tokens[: min(_MOST_TOKENS, len(line.tokens) - 1)]):
        if token.kind not in ":~),":
            continue
        before, is_label = line.text[: token.start], token.kind != ","
        telling = [*_OF_READERS.finditer(before), *(_IN_A_LABEL.finditer(before) if is_label else ())]
        words = (each for each in line.tokens[:place] if each.kind.isalpha() and not each.seats)
        rest = (each for each in words if not any(said.start() <= each.start < said.end() for said in telling))
        if telling and all(_LITTLE.fullmatch(line.text, each.start, each.end) for each in rest):
            seats = [seat for each in line.tokens[:place] for seat in each.seats]
            found = LeadIn(token.end, seats, bool(re.search(r"(?i)\b(?:не|not)\b|n['’]t", before)))
        if is_label:
            break
    return found
