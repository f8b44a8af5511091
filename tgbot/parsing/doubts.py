"""Lines of prose that speak of something hidden, or look like bookkeeping.

Every repetition in these patterns is bounded, so the cost is in line with the size of the text.
"""

import re
from collections.abc import Collection, Iterator

from rules.core.doubts import Doubt, Looks
from states.prose import Part, Prose, Text
from tgbot.parsing.markup import DASHES, bare
from tgbot.parsing.secrecy import speaks_of_secret

_TERMS = (
    r"статус\w{0,2}|актив(?:ы|а|ов)?|аспект\w{0,2}|стресс\w{0,2}|легаси|солид(?:ы|а|ов)?|сч[её]тчик\w{0,2}|нпс|нип|"
    r"status(?:es)?|assets?|aspects?|stress|legacy|solids?|npcs?|хп|hp|xp"
)
_PARTS = r"последстви[ея]|если ослабит|consequences?|if weakened"
_COUNTED = r"стресс[ау]?|легаси|солид(?:ы|а|ов)?|stress|legacy|solids?|хп|hp|xp"
_GAINED = (
    r"получ(?:а?ен\w?|\w{2,5})|добав\w{1,4}|теря\w{2,3}|потеря\w{1,3}|сн[яи]\w{1,5}|убра\w{1,3}|нов\w{2}|"
    r"gains?|gained|gets?|loses?|lost|add|remove|new"
)
_BOOKKEEPING = re.compile(
    "|".join(
        (
            r"(?<![0-9])\+ ?[0-9]{1,6}(?![0-9]| ?°| градус)|(?<![^ (\[:])[-−–][0-9]{1,6}(?![0-9]| ?°| градус)",
            r"^\W{0,3}\+(?:[^\W\d]| \w{1,30}:)|^-\w{1,30}:",
            rf"\b(?:{_TERMS}|{_PARTS})(?: ?[(\[][^()\[\]]{{0,40}}[)\]])? ?[:=]",
            rf"^\W{{0,4}}(?:{_TERMS}) (?:[{DASHES}] |[«\"“])|[+-](?:{_TERMS})\b",
            rf"\b(?:{_COUNTED})\b[^.!?,;0-9]{{0,20}}[0-9]|[0-9] (?:\w{{1,6}} ){{0,2}}(?:{_COUNTED})\b",
            rf"\b(?:{_GAINED}) (?:(?:an?|the) )?(?:статус|актив|аспект|status|asset|aspect)(?:ы|s|es)?\b",
            rf"\b(?:плюс|минус|plus|minus) \w{{1,12}} (?:к )?(?:{_COUNTED})\b",
            r"[0-9] ?(?:→|[-=]>) ?[0-9]|\b(?:сч[её]тчик|clock)\b[^.!?]{0,60}[0-9] ?/ ?[0-9]",
        )
    ),
    re.I,
)
_LINK = re.compile(r"https?://\S+")
_LONGEST_LABEL = 60


def doubts_in(text: str, change_lines: Collection[str] = ()) -> Iterator[Doubt]:
    """A secret heading, such as «Для мастера:», covers the paragraph under it."""
    changes, under_heading, covered = set(change_lines), False, False
    for typed in text.split("\n"):
        if not (line := _LINK.sub("", bare(typed))):
            under_heading = under_heading and not covered
        elif under_heading:
            covered = True
            yield Doubt(typed.strip(), Looks.SECRET)
        elif speaks_of_secret(line):
            under_heading, covered = line.endswith(":"), False
            yield Doubt(typed.strip(), Looks.SECRET)
        elif typed in changes or _BOOKKEEPING.search(line):
            yield Doubt(typed.strip(), Looks.BOOKKEEPING)


def without_lines(prose: Prose, lines: Collection[str]) -> Prose:
    """One that stood after a label takes the label with it, unless more stands under that label."""
    unwanted, parts = set(lines), list[Part]()
    for part in prose.parts:
        edges = [0, *(edge for span in _places(part.body.text, unwanted) for edge in span), len(part.body.text)]
        rest = Text.joined(list(part.body.cuts(zip(edges[::2], edges[1::2], strict=True))), "")
        if (body := rest.stripped() if len(edges) > 2 else part.body).text or part.photo:
            parts.append(part.model_copy(update={"body": body}))
    return Prose(parts=tuple(parts))


def _places(text: str, unwanted: set[str]) -> Iterator[tuple[int, int]]:
    for found in re.finditer(r".+\n?", text):
        line = found[0].rstrip()
        starts = (0, *(sign.end() for sign in re.finditer(r"\W", line[:_LONGEST_LABEL])))
        if (start := next((each for each in starts if line[each:].lstrip() in unwanted), None)) is not None:
            keeps_label = start and text[found.end() : found.end() + 1].strip()
            yield (found.start() + start, found.start() + len(line)) if keeps_label else found.span()
