"""Cutting a screen into messages. Prose is cut while it is still text, so a cut can never break its markup."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import escape

from rules.core.model import ProseId
from states.prose import Prose, Span, Text
from tgbot.text.markup import QUOTES, to_html, visible
from tgbot.text.screen import Quote, Screen


class _Size(NamedTuple):
    characters: int = 0
    entities: int = 0
    link_bytes: int = 0
    raw_bytes: int = 0

    @classmethod
    def of(cls, html: str) -> "_Size":
        links = sum(len(url.encode()) for url in re.findall(r'<a href="([^"]*)"', html))
        return cls(len(visible(html)) + 1, html.count("</"), links, len(html.encode()) + 1)


_LIMIT = _Size(characters=4096, entities=100, link_bytes=5000, raw_bytes=32768)
"""Telegram's, except for links: it refuses at about 9,500 characters of entity data, of all kinds together."""
_SHORTEST_PIECE = 400
"""Less room than this is not worth starting a text in."""


class _Messages:
    def __init__(self) -> None:
        self.done: list[str] = []
        self._lines: list[str] = []
        self._used = _Size()

    @property
    def empty(self) -> bool:
        return not self._lines

    @property
    def room(self) -> int:
        return _LIMIT.characters - self._used.characters

    def fits(self, html: str) -> bool:
        return all(used + more <= limit for used, more, limit in zip(self._used, _Size.of(html), _LIMIT, strict=True))

    def add(self, html: str) -> None:
        if not html and (self.empty or not self._lines[-1]):
            return
        if not self.fits(html):
            self.flush()
        self._lines.append(html)
        self._used = _Size(*map(sum, zip(self._used, _Size.of(html), strict=True)))

    def flush(self) -> None:
        html = "\n".join(self._lines).strip()
        if visible(html).strip():
            self.done.append(html)
        self._lines, self._used = [], _Size()


def lay_out(screen: Screen, texts: Mapping[ProseId, Prose]) -> tuple[list[str], list[str]]:
    """The HTML of each message, and the photos that go with them."""
    messages, photos = _Messages(), []
    for block in screen.blocks:
        if isinstance(block, Quote):
            if prose := texts[block.source] if isinstance(block.source, str) else block.source:
                photos += [] if block.excerpt or block.opening else prose.photos
                _add_quote(messages, block, prose.body)
        elif block is not None:
            messages.add(str(block))
    messages.flush()
    return messages.done, photos


def _add_quote(messages: _Messages, quote: Quote, body: Text) -> None:
    label = str(escape(quote.label)) + ("\n" if quote.folded else " ") if quote.label else ""
    body = _excerpt(body, quote.excerpt) if quote.excerpt else body.stripped()
    if quote.opening:
        end = _longest_piece(messages, label, body.cut(0, _break_before(body.text, quote.opening)), quote.folded)
        body = Text.joined([body.cut(0, end).stripped(), Text(text="…")], "") if body.text[end:] else body
    if not body.text and label:
        messages.add(label)
    while body.text:
        end = _longest_piece(messages, label, body, quote.folded)
        if not messages.empty and end < min(len(body.text), _SHORTEST_PIECE):
            messages.flush()
            continue
        end = max(end, 1)
        messages.add(label + _html(body.cut(0, end), quote.folded))
        label, body = "", body.cut(end)
        if body.text:
            messages.flush()


def _longest_piece(messages: _Messages, label: str, body: Text, folded: bool) -> int:
    most = messages.room - len(visible(label)) - 1
    while most > 0:
        end = _break_before(body.text, most)
        if messages.fits(label + _html(body.cut(0, end), folded)):
            return end
        most = end * 3 // 4
    return 0


def _break_before(text: str, most: int) -> int:
    if len(text) <= most:
        return len(text)
    for separator in ("\n\n", "\n", ". ", " "):
        if (found := text.rfind(separator, most // 2, most)) >= 0:
            return found + len(separator)
    return most


def _html(body: Text, folded: bool) -> str:
    body = body.cut(0, len(body.text.rstrip()))
    if folded and body.text:  # Telegram has no quotes inside quotes.
        inner = (span for span in body.spans if span.kind not in QUOTES)
        body = Text(text=body.text, spans=(Span(kind="expandable_blockquote", start=0, end=len(body.text)), *inner))
    return str(to_html(body))


def _excerpt(body: Text, most: int) -> Text:
    body = body.stripped()
    piece = body.cut(0, _break_before(body.text, most)).stripped()
    spoilers = tuple(span for span in piece.spans if span.kind == "spoiler")
    return Text(text=piece.text.replace("\n", " ") + ("…" if len(body.text) > most else ""), spans=spoilers)
