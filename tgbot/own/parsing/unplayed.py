"""The lines that cutting leaves in no part of the rules: which are only prose, and which were meant to be played."""

import re
from collections.abc import Iterator, Sequence

from rules.core.basics import Refusal
from tgbot.own.parsing.looks import gives_starts, is_of_conduct, is_of_winning, looks_played
from tgbot.own.parsing.mistakes import Mistake
from tgbot.own.parsing.parts import KINDS, PROSE, SHEET, Message, Typed
from tgbot.own.parsing.sentences import puts_numbers
from tgbot.parsing.common.vocabulary import Vocabulary
from tgbot.parsing.rules.blank_lines import LONGEST_LINE


def unplayed_in(messages: Sequence[Message], names: Vocabulary) -> tuple[list[Typed], list[Mistake]]:
    found = [each for message in messages for each in _with_refusals(message, names)]
    mistakes = [Mistake(line, line.number, Refusal(code, place=line[:100])) for line, code in found if code]
    return [line for line, code in found if not code], mistakes


def _with_refusals(message: Message, names: Vocabulary) -> Iterator[tuple[Typed, str]]:
    """Each with its refusal's code, or "" for prose. A heading that says what a figure does is a rule."""
    yield from ((each, _why_no_prose(each, names)) for each in message.prose)
    for each in message.headings:
        if re.fullmatch("[^9]*(?:Cw?[uv]|[uv]w?C)[^9]*", names.read(each.raw[:LONGEST_LINE]).shape):
            yield each.reworded(each.raw), "growth-unread"
    for each in message.strays:
        each.stands_in = PROSE if each.number == 1 else each.stands_in  # It is the post's title.
        yield each, "field-or-rule" * bool(re.search("[0-9]", each) and each.number > 1 and not is_of_conduct(each))


def _why_no_prose(line: Typed, names: Vocabulary) -> str:
    """Among the rules of each turn, a sentence about two figures is one of them, though it has no number."""
    if line.belongs == PROSE:
        return ""
    if looks_played(line) or gives_starts(line):
        return "rule-in-prose" if looks_played(line) else "starts-unread"
    is_about_play = is_of_winning(line) or is_of_conduct(line) or line.is_secret
    if line.stands_in in (SHEET, KINDS, "turn") and puts_numbers(line, names) and not is_about_play:
        return "growth-unread"
    is_listed = line.stands_in == "turn" and not (line.after_gap or line.is_secret or is_of_winning(line))
    return "growth-unread" * (is_listed and names.read(line[:LONGEST_LINE]).shape.count("C") > 1)
