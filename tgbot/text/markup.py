"""Between Telegram's entities, our spans, and Telegram's HTML."""

import html
import itertools
import re
from collections.abc import Sequence

from aiogram.types import MessageEntity
from markupsafe import Markup, escape

from states.stored.prose import Span, Text

_TAGS = {
    "bold": "b",
    "italic": "i",
    "underline": "u",
    "strikethrough": "s",
    "spoiler": "tg-spoiler",
    "code": "code",
    "pre": "pre",
    "text_link": "a",
    "blockquote": "blockquote",
    "expandable_blockquote": "blockquote",
}
_TAG = re.compile(r"<[^>]*>")
_STYLES = {"b", "i", "u", "s", "tg-spoiler"}
_PIECE = re.compile(r"<(/?)([\w-]+)[^>]*>|[^<]+")
_SPOTTED = re.compile(r"(?<![\w&])[/@#$]\w|\w\.[^\W\d]{2}")
"""Roughly, what Telegram spots by itself: a command, a mention, a hashtag or an address."""
QUOTES = ("blockquote", "expandable_blockquote")
MEANINGFUL = ("text_link", "spoiler")
"""A text says something else without these."""


def from_entities(text: str, entities: Sequence[MessageEntity]) -> Text:
    """Keeps the formatting that the writer chose. What Telegram spots by itself, it will spot again."""
    kept = [entity for entity in entities if entity.type in _TAGS]
    if not kept:
        return Text(text=text)
    widths = (2 if ord(character) > 0xFFFF else 1 for character in text)  # Telegram counts UTF-16 units.
    place = {offset: index for index, offset in enumerate(itertools.accumulate(widths, initial=0))}
    spans = (
        Span(kind=e.type, start=place[e.offset], end=place[e.offset + e.length], url=e.url)
        for e in kept
        if e.length > 0 and e.offset in place and e.offset + e.length in place
    )
    return Text(text=text, spans=tuple(spans))


def to_html(body: Text) -> Markup:
    """Always well nested, even where spans overlap."""
    ahead = sorted(body.spans, key=lambda span: (span.start, -span.end))[::-1]
    edges = sorted({0, len(body.text), *(span.start for span in ahead), *(span.end for span in ahead)})
    out: list[str] = []
    open_spans: list[Span] = []
    for start, end in itertools.pairwise(edges):
        staying = next((depth for depth, span in enumerate(open_spans) if span.end <= start), len(open_spans))
        closed, open_spans = open_spans[staying:], open_spans[:staying]
        out += [f"</{_TAGS[span.kind]}>" for span in reversed(closed)]
        while ahead and ahead[-1].start <= start:
            closed.append(ahead.pop())
        open_spans += [span for span in closed if span.end > start]
        out += map(_opening_tag, open_spans[staying:])
        out.append(escape(body.text[start:end]))
    out += (f"</{_TAGS[span.kind]}>" for span in reversed(open_spans))
    return Markup("".join(out))


def visible(markup: str) -> str:
    """What a reader sees of our own HTML."""
    return html.unescape(_TAG.sub("", str(markup)))


def count_entities(markup: str) -> int:
    """At least as many as Telegram makes of our own HTML.

    It cuts a style wherever another begins, and at both ends of any other entity. Each piece counts.
    """
    count, styles, cut = 0, 0, False
    for piece in _PIECE.finditer(markup):
        closes, tag = piece.groups()
        if tag in _STYLES:
            styles, cut = (styles - 1, cut) if closes else (styles + 1, True)
        elif tag:
            count, cut = count + (not closes), True
        elif styles:
            count, cut = count + styles * (cut + 2 * len(_SPOTTED.findall(piece[0]))), False
    return count


def _opening_tag(span: Span) -> str:
    if span.kind == "text_link":
        return f'<a href="{escape(span.url or "")}">'
    return "<blockquote expandable>" if span.kind == "expandable_blockquote" else f"<{_TAGS[span.kind]}>"


def folded(lines: list[Markup]) -> Markup:
    return Markup("<blockquote expandable>{}</blockquote>").format(Markup("\n").join(lines))
