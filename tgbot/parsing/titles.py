"""The titles of a blank's sections, without the markup of the forum that they were copied from."""

import re
from collections.abc import Iterator

from states.prose import Span, Text
from tgbot.parsing.markup import NUMBERING, SPOILER

_OPENING = r"(?:\[(?:b|i|u|size|color|font|center|h[1-6])(?:=[^\[\]\n]{0,60})?\]){1,5}"
_MARKED_TITLE = re.compile(
    rf"^(?P<number>{NUMBERING} ?)?(?:(?:{_OPENING}|\*\*|__)(?P<marked>[^\[\]*_\n]{{1,200}})"
    rf"(?:(?:\[/[a-z0-9]{{1,6}}\]){{1,5}}|\*\*|__)|#{{1,6}} (?P<hashed>[^\n]{{1,80}}$)|"
    rf"{SPOILER}(?P<folded>[^\[\]\"\n]{{1,60}})\"?\])|(?P<unfolded>\[/(?:spoiler|hide)\])(?=\r?$)",
    re.I | re.M,
)


def with_plain_titles(section: Text) -> Text:
    """A title in BBCode or Markdown becomes a bold one. Markup elsewhere stays as typed."""
    marks = list(_MARKED_TITLE.finditer(section.text))
    marks = marks if any(found["folded"] for found in marks) else [found for found in marks if not found["unfolded"]]
    starts, ends = [0, *(found.end() for found in marks)], [*(found.start() for found in marks), len(section.text)]

    def pieces() -> Iterator[Text]:
        for found, between in zip([*marks, None], section.cuts(zip(starts, ends, strict=True)), strict=True):
            yield between
            if found and not found["unfolded"]:
                title = (found["number"] or "") + (found["marked"] or found["hashed"] or f"{found['folded']}: ")
                yield Text(text=title, spans=(Span(kind="bold", start=0, end=len(title.rstrip()) or 1),))

    return Text.joined(list(pieces()), "")
