"""Cutting a screen into messages. Prose is cut while it is still text, so a cut can never break its markup."""

import re
from collections import deque
from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

from markupsafe import escape

from rules.core.basics import ProseId
from states.stored.prose import Prose, Span, Text
from tgbot.text.markup import QUOTES, count_entities, to_html, visible
from tgbot.text.screen import EXCERPT, Quote, Screen
from tgbot.text.wording import Wording


class _Size(NamedTuple):
    characters: int = 0
    entities: int = 0
    link_bytes: int = 0
    raw_bytes: int = 0

    @classmethod
    def of(cls, html: str) -> "_Size":
        links = sum(len(url.encode()) for url in re.findall(r'<a href="([^"]*)"', html))
        return cls(len(visible(html)) + 1, count_entities(html), links, len(html.encode()) + 1)


_LIMIT = _Size(characters=4096, entities=100, link_bytes=5000, raw_bytes=32768)
"""Telegram's, except for links: it refuses at about 9,500 characters of entity data, of all kinds together."""
_SHORTEST_PIECE = 400
"""Less room than this is not worth starting a text in."""
_PIECE = 500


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


class _Rest:
    """What is left of a text. Taking a piece costs as much as the piece, however much follows it."""

    def __init__(self, body: Text) -> None:
        self._body, self._start = body, 0
        self._spans = deque(sorted(body.spans, key=lambda span: span.start))

    @property
    def length(self) -> int:
        return len(self._body.text) - self._start

    def words(self, length: int) -> str:
        return self._body.text[self._start : self._start + length]

    def reach(self, spans: int) -> int:
        """The length of the longest piece that has no more than this many spans."""
        return self._spans[spans].start - self._start if len(self._spans) > spans else self.length

    def first(self, length: int) -> Text:
        end = self._start + length
        return self._body.cut_among(takewhile(lambda span: span.start < end, self._spans), self._start, end)

    def drop(self, length: int) -> None:
        self._start += length
        begun = []
        while self._spans and self._spans[0].start < self._start:
            begun.append(self._spans.popleft())
        self._spans.extendleft(span for span in reversed(begun) if span.end > self._start)


def effort_of(screen: Screen, texts: Mapping[ProseId, Prose]) -> int:
    """What laying it out takes of the loop's budget."""
    sources = (block.source for block in screen.blocks if isinstance(block, Quote) and block.source)
    parts = (part for each in sources for part in (texts[each] if isinstance(each, str) else each).parts)
    return _PIECE * (len(screen.blocks) + sum(1 + len(part.body.spans) + len(part.body.text) // 500 for part in parts))


def lay_out(screen: Screen, texts: Mapping[ProseId, Prose]) -> tuple[list[str], list[str]]:
    """The HTML of each message, and the photos that go with them."""
    messages, photos = _Messages(), []
    for block in screen.blocks:
        if isinstance(block, Quote):
            prose = texts[block.source] if isinstance(block.source, str) else block.source
            if prose and not (block.longer_than and prose.length <= block.longer_than and not prose.photos):
                photos += [] if block.excerpt or block.opening or block.ends else prose.photos
                _add_quote(messages, block, _ends(prose, block.ends) if block.ends else prose.body)
        elif block is not None:
            messages.add(str(block))
    messages.flush()
    return messages.done, photos


def _add_quote(messages: _Messages, quote: Quote, body: Text) -> None:
    label = str(escape(quote.label)) + ("\n" if quote.folded else " ") if quote.label else ""
    body = _excerpt(body, quote.excerpt) if quote.excerpt else body.stripped()
    if quote.opening:
        opening = _Rest(body.cut(0, _break_before(body.text, quote.opening)))
        end, _ = _longest_piece(messages, label, opening, quote.folded)
        body = Text.joined([body.cut(0, end).stripped(), Text(text="…")], "") if body.text[end:] else body
    if not body.text and label:
        messages.add(label)
    rest = _Rest(body)
    while rest.length:
        end, html = _longest_piece(messages, label, rest, quote.folded)
        if not messages.empty and end < min(rest.length, _SHORTEST_PIECE):
            messages.flush()
            continue
        messages.add(html if end else label + _html(rest.first(1), quote.folded))
        label = ""
        rest.drop(max(end, 1))
        if rest.length:
            messages.flush()


def _longest_piece(messages: _Messages, label: str, rest: _Rest, folded: bool) -> tuple[int, str]:
    """The piece's length, and its HTML."""
    most = min(messages.room - len(visible(label)) - 1, rest.reach(_LIMIT.entities - folded))
    while most > 0:
        end = _break_before(rest.words(most + 1), most)
        if messages.fits(html := label + _html(rest.first(end), folded)):
            return end, html
        most = end * 3 // 4
    return 0, ""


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


def _ends(prose: Prose, t: Wording) -> Text:
    """Enough to show a text that was cut in the wrong place."""
    words = " ".join(prose.words.split())
    cut = len(words) > 2 * EXCERPT + 20
    if cut:
        words = f"{words[: _break_before(words, EXCERPT)].rstrip()} […] {words[-EXCERPT:].partition(' ')[2]}"
    sizes = [t.plain("text-size", length=prose.length)] * cut
    sizes += (t.plain(f"text-size.{kind}", count=count) for kind, count in prose.attached.items() if count)
    size = f" ({', '.join(sizes)})" if sizes else ""
    return Text(text=words + size, spans=(Span(kind="italic", start=len(words), end=len(words + size)),) * bool(size))


def _excerpt(body: Text, most: int) -> Text:
    body = body.stripped()
    piece = body.cut(0, _break_before(body.text, most)).stripped()
    spoilers = tuple(span for span in piece.spans if span.kind == "spoiler")
    return Text(text=piece.text.replace("\n", " ") + ("…" if len(body.text) > most else ""), spans=spoilers)
