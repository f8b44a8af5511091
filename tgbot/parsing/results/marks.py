"""How the bot knows its own words in a batch document, after any editor has saved it."""

import hashlib
import re
from typing import NamedTuple

from states.stored.prose import Text
from tgbot.parsing.common.markup import TAG, comparable

MARGIN = "| "
"""Opens each of the bot's lines in plain text, and in a Word file those that could be taken for a heading."""
FILE_NAME = re.compile(r"batch[\W_]{0,3}[0-9]", re.I)
_POST = "вводная|экспозиция|opening post|exposition"
_DRESS = rf"(?:{TAG}|[*_#\s]){{0,8}}"
_COLON = rf"{_DRESS}:(?:\[/[a-z]\]|\*\*|__)?\s*"
RESULT_LABEL = re.compile(rf"{_DRESS}(?:отписка|result){_COLON}", re.I)
POST_LABEL = re.compile(rf"{_DRESS}(?:{_POST}){_COLON}", re.I)
POST_HEADING = re.compile(
    rf"{_DRESS}(?:{_POST})(?: (?:следующего |нового )?хода| (?:of|for) (?:the next )?turn)?(?: [0-9]+)?:?{_DRESS}", re.I
)

_STAMP = re.compile(r"\btk/([\w-]{1,16})/([0-9]{1,5})/([\w-]{1,16})(?:/([0-9]{1,5}))?")
_KEPT_FORMATTING = ("bold", "italic", "underline", "strikethrough", "text_link")


class Stamp(NamedTuple):
    """It stands under the title and under every heading, so any part of the file says where it is from."""

    game: str
    turn: int
    file: str
    number: int | None = None

    def __str__(self) -> str:
        return "/".join(str(each) for each in ("tk", *self) if each is not None)


def stamp_in(text: str) -> Stamp | None:
    found = _STAMP.search(text) if "tk/" in text else None
    return Stamp(found[1], int(found[2]), found[3], int(found[4]) if found[4] else None) if found else None


def signs_of(line: str) -> str:
    """What is left of a line whichever quotes, dashes and emoji an editor or an encoding makes of it."""
    return re.sub(r"[^\w+]|_", "", comparable(line))


def checksum(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:10]


def line_code(line: str) -> str:
    return checksum(signs_of(line))


def version_of(body: Text) -> str:
    """A checksum of words, paragraphs and formatting. Runs and spaces do not count, since editors change them."""
    if not body.text.strip():
        return ""
    lines = [" ".join(line.split()) for line in body.text.split("\n") if line.strip()]
    spans = sorted(body.spans, key=lambda span: span.start)
    marked = [
        "".join("".join(body.text[span.start : span.end].split()) for span in spans if span.kind == kind)
        for kind in _KEPT_FORMATTING
    ]
    return checksum(repr((lines, marked, list(dict.fromkeys(span.url for span in spans if span.url)))))
