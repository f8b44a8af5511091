"""Which lines of a text with several results in it are its headings."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from states.stored.batch import POST
from tgbot.parsing.common.markup import DASHES, bare, is_ornament
from tgbot.parsing.results.addressees import Heading, HeadingReader
from tgbot.parsing.results.marks import POST_HEADING, POST_LABEL, RESULT_LABEL, Stamp

_LISTED = re.compile(r"\s*\(?[0-9]{1,3}[.)]")
_QUOTE_ENDS = re.compile(r"[»\"”][.\s]*$")
_CLOSING = re.compile(
    r"\W*(?:(?:общ\w\w|в целом|итог\w?|сводка|резюме|объявлени\w|дедлайн|срок|p\.? ?s|"
    r"summary|overall|general|recap|totals?|deadline)\b[\w ]{0,30}(?:[:.]|\W*$))",
    re.I,
)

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
    """In a text of the GM's own, only lines shaped like its first heading cut it. The second check has the rest."""
    filled = [place for place, line in enumerate(lines) if line.strip()]
    shaped = {at: each for at in filled if (each := post_heading(lines[at]) or reader.read(lines[at]))}
    shaped = {at: each for at, each in shaped.items() if not (each.inline and is_change(lines[at]))}
    named = [each for each in shaped.values() if each.sure_of_name and each.named and each.named != [POST]]
    if not named:
        return {}
    alike = [at for at, each in shaped.items() if _shape(each) == _shape(named[0])]
    spaced = any(not lines[at - 1].strip() for at in alike[1:])
    found, listed = {at: each for at, each in shaped.items() if each.named == [POST]}, False
    for above, place in pairwise([-1, *filled]):
        heading, next_to = (
            shaped.get(place),
            [at for at in (place - 1, place + 1) if at in shaped or _is_listed(lines, at)],
        )
        led_in = above >= 0 and above not in found and lines[above].rstrip("*_ ").endswith((":", ","))
        led_in = led_in and bool(found) and not RESULT_LABEL.match(lines[above])
        listed = _is_listed(lines, place) and (led_in or (listed and above == place - 1))
        if not heading or place not in alike or listed:
            continue
        if heading.number is not None:
            counts = (heading.sure_of_name and heading.named) or all(
                at in shaped and shaped[at].named for at in next_to
            )
        else:
            in_a_list = not heading.inline and any(at in alike for at in next_to)
            quoted = _QUOTE_ENDS.search(lines[above]) or (heading.marks == ":" and _speaks(lines, place + 1))
            in_a_story = above == place - 1 and (spaced or quoted if found else above > filled[0])
            counts = not (led_in or in_a_list or in_a_story)
        if counts:
            found[place] = heading
    return _without_own_numbers(found) | _closing_words(lines, max(found, default=0), is_change)


def _shape(heading: Heading) -> object:
    return heading.number is not None or (heading.marks, heading.inline)


def _speaks(lines: Sequence[str], place: int) -> bool:
    return place < len(lines) and lines[place].lstrip().startswith((*DASHES, "«", '"', "“"))


def _is_listed(lines: Sequence[str], place: int) -> bool:
    return 0 <= place < len(lines) and bool(_LISTED.match(lines[place]))


def _closing_words(lines: Sequence[str], last: int, is_change: Callable[[str], bool]) -> Headings:
    """What follows the last result, under a rule or a title that no other result has, may be for nobody or for all."""

    def closes(at: int) -> bool:
        above = next((lines[each] for each in range(at - 1, -1, -1) if lines[each].strip()), "")
        titled = _CLOSING.match(lines[at]) and not is_change(" ".join(lines[at : at + 2])) and not is_change(lines[at])
        set_off = not lines[at - 1].strip() or (not lines[last][:1].isalnum() and lines[at][:1] == lines[last][:1])
        titled = titled or (set_off and _is_title(lines[at : at + 2], is_change))
        return bool(bare(lines[at]) and not is_ornament(lines[at]) and (titled or (above and is_ornament(above))))

    found = [at for at in range(1, len(lines)) if closes(at) and at != last]
    if not (after := [at for at in found if at > last + 1]) or any(
        _CLOSING.match(lines[at]) for at in found if at < last
    ):
        return {}
    return {after[0]: Heading(lines[after[0]].strip(), None, None, False, 0, inline=True)}


def _is_title(lines: Sequence[str], is_change: Callable[[str], bool]) -> bool:
    """Whether the first is a few words that end in no stop, with text right under them."""
    title = re.fullmatch(r"[^\w\n«\"—–-]*[^\W\d]+(?: [^\W\d]+){0,3}[^\w.!?…:»\"]*", lines[0])
    return bool(title and lines[1:] and lines[1].strip() and not any(map(is_change, lines)))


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
