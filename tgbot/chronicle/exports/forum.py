"""A turn as the BBCode of a forum post."""

from collections.abc import Iterator, Mapping, Sequence
from html.parser import HTMLParser
from urllib.parse import quote

from markupsafe import Markup

from rules.core.basics import ProseId
from states.stored.prose import Prose
from tgbot.chronicle.exports.article import sections
from tgbot.chronicle.exports.book import with_web_links
from tgbot.chronicle.reading.passages import Passage
from tgbot.text.markup import to_html
from tgbot.text.screen import Quote
from tgbot.text.wording import Wording

_TAGS = {"b": "b", "i": "i", "u": "u", "s": "s", "tg-spoiler": "spoiler", "blockquote": "quote", "a": "url"}
_BRACKET = "[\u2060"
"""Forums share no way to escape a tag, but none reads one that starts with an invisible word joiner.

A zero-width space, a soft hyphen or a byte order mark would not do: XenForo strips them from a post.
"""
_KEPT_IN_URL = "%/:?#@!$&()*+,;=~"


def forum_post(t: Wording, title: str, passages: Sequence[Passage], texts: Mapping[ProseId, Prose]) -> str:
    heading = Markup("<b>{} · {}</b>").format(title, t("chronicle-turn", turn=passages[0].turn))
    writer = _Writer()
    writer.feed(Markup("\n\n").join([heading, *(Markup("\n").join(_lines(t, each, texts)) for each in passages)]))
    writer.close()
    return "".join(writer.pieces)


def _lines(t: Wording, passage: Passage, texts: Mapping[ProseId, Prose]) -> Iterator[Markup]:
    yield Markup("<b><u>{}</u></b>").format(passage.title(t))
    for block in (block for section in sections(t, passage) for block in section.blocks):
        if isinstance(block, Quote):
            body = with_web_links(texts[str(block.source)].body)
            yield Markup(" ").join(filter(None, (block.label, to_html(body))))
        elif block:
            yield block


class _Writer(HTMLParser):
    """From the bot's own HTML, which is always well nested."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _TAGS:
            url = dict(attrs).get("href")
            self.pieces.append(f"[url={quote(url, _KEPT_IN_URL)}]" if url else f"[{_TAGS[tag]}]")

    def handle_endtag(self, tag: str) -> None:
        if tag in _TAGS:
            self.pieces.append(f"[/{_TAGS[tag]}]")

    def handle_data(self, data: str) -> None:
        self.pieces.append(data.replace("[", _BRACKET))
