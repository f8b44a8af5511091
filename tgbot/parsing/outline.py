"""Which lines of a text with several results in it are its headings."""

import re
from collections.abc import Callable, Sequence

from states.batch import POST
from tgbot.parsing.addressees import Heading, HeadingReader
from tgbot.parsing.marks import POST_HEADING, POST_LABEL, RESULT_LABEL, Stamp

_LISTED = re.compile(r"\s*\(?[0-9]{1,3}[.)]")

Headings = dict[int, Heading]
"""By the place of their line."""


def post_heading(line: str) -> Heading | None:
    if POST_HEADING.fullmatch(line):
        return Heading(line.strip(), None, [POST], True, len(line))
    return None


def could_be_heading(line: str, reader: HeadingReader) -> bool:
    heading = post_heading(line) or reader.read(line) or _numbered(line)
    return heading is not None and (heading.number is not None or (heading.sure_of_name and not heading.inline))


def stamped_headings(lines: Sequence[str], stamps: dict[int, Stamp], reader: HeadingReader) -> Headings:
    """In our own file a heading is known by the stamp that follows it, so a result may hold any line at all.

    Where a stamp was deleted, a line is a heading if a slot follows it or it has an action's number and name.
    """
    found, shaped, slot_due = Headings(), Headings(), False
    stamped = {stamp.number for stamp in stamps.values()}
    for place, line in enumerate(lines):
        if stamp := stamps.get(place):
            own = [at for at, each in shaped.items() if stamp.number in (each.number, *(each.named or ()))]
            above = next((at for at in range(place - 1, -1, -1) if lines[at].strip()), -1)
            numbered = [at for at in own if shaped[at].number == stamp.number or stamp.number == POST]
            for at in numbered[-1:] or [above]:
                if at in own or (at in shaped and shaped[at].number and shaped[at].sure_of_name):
                    found[at] = shaped[at]
            shaped.clear()
            slot_due = stamp.number is not None
        elif RESULT_LABEL.match(line) or POST_LABEL.match(line):
            last = max(shaped, default=-1)
            plausible = last >= 0 and (not slot_due or (shaped[last].sure_of_name and not shaped[last].inline))
            if plausible and not any(each.strip() for each in lines[last + 1 : place]):
                found[last] = shaped[last]
            shaped.clear()
            slot_due = False
        elif line.strip() and (heading := post_heading(line) or reader.read(line) or _numbered(line)):
            shaped[place] = heading
            if heading.number and heading.sure_of_name and heading.named and heading.number not in stamped:
                found[place] = heading
    return found


def free_headings(lines: Sequence[str], reader: HeadingReader, is_change: Callable[[str], bool]) -> Headings:
    """In a text of the GM's own. What may be a mistyped heading counts as one, or its result would join another."""
    shaped = {
        place: heading
        for place, line in enumerate(lines)
        if line.strip() and (heading := post_heading(line) or reader.read(line))
    }
    shaped = {at: each for at, each in shaped.items() if not (each.inline and is_change(lines[at]))}
    sure = [each for each in shaped.values() if each.sure_of_name and each.named and each.named != [POST]]
    if not sure:
        return {}
    all_inline = all(each.inline and each.number is None for each in sure)
    by_name = any(each.number is None and not each.inline for each in sure)
    found, listed = Headings(), False
    for place, line in enumerate(lines):
        heading, before = shaped.get(place), lines[place - 1].strip() if place else ""
        listed = bool(_LISTED.match(line)) and (listed or (before.endswith(":") and place - 1 not in found))
        if not heading or listed:
            continue
        if heading.number is not None:
            around = (at for at in (place - 1, place + 1) if 0 <= at < len(lines) and _LISTED.match(lines[at]))
            counts = heading.sure_of_name or all(at in shaped and shaped[at].sure_of_name for at in around)
        elif heading.inline:
            counts = all_inline and (heading.sure_of_name or heading.misspelt)
        else:
            counts = heading.sure_of_name or heading.misspelt or (by_name and not before and ":" not in line)
        if counts:
            found[place] = heading
    return _without_own_numbers(found)


def _numbered(line: str) -> Heading | None:
    """A character may have been renamed since the file was made."""
    found = re.match(r"\s*([0-9]{1,5})\. ", line)
    return Heading(line.strip(), int(found[1]), None, False, len(line)) if found else None


def _without_own_numbers(found: Headings) -> Headings:
    """A GM who counts 1, 2, 3 down the page, against the bot's numbers, is only making a list."""
    numbered = [each for each in found.values() if each.number is not None]
    counted = [each.number for each in numbered] == list(range(1, len(numbered) + 1))
    if counted and sum(bool(each.named) and each.number not in (each.named or ()) for each in numbered) > 1:
        return {at: each._replace(number=None) for at, each in found.items()}
    return found
