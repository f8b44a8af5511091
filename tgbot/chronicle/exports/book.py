"""The chronicle as HTML files that load nothing and run nothing."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup

from rules.core.basics import ProseId
from rules.core.reports.standing import Item, Today
from states.stored.prose import Prose, Span, Text
from tgbot.chronicle.exports.article import sections
from tgbot.chronicle.exports.index import IndexEntry, npc_and_status
from tgbot.chronicle.exports.volumes import Volume
from tgbot.text.markup import to_html
from tgbot.text.screen import Quote
from tgbot.text.wording import Wording

if TYPE_CHECKING:
    from jinja2 import Template

_STRINGS_IN_A_PIECE = 50
"""A volume is never one string, since joining or encoding it would keep the GIL for all of its length."""


@dataclass(frozen=True)
class Book:
    title: str
    edition: Markup
    """Whose copy it is."""
    volumes: Sequence[Volume]
    today: Today
    index: Sequence[IndexEntry]
    texts: Mapping[ProseId, Prose]


def render(t: Wording, book: Book, volume: Volume) -> Iterable[str]:
    """The world and the sheets close the last volume. Each has the index of its own turns, which leads to the rest."""
    pieces = _template().stream(
        t=t,
        book=book,
        volume=volume,
        sections=sections,
        figures=_figures,
        lists=_lists,
        html=_html,
        is_quote=lambda block: isinstance(block, Quote),
    )
    pieces.enable_buffering(_STRINGS_IN_A_PIECE)
    return pieces


def with_web_links(body: Text) -> Text:
    """Any other link is left as its words."""
    return Text(text=body.text, spans=tuple(filter(_is_safe, body.spans))).stripped()


@cache
def _template() -> "Template":
    import jinja2  # It takes 2 MB of memory, so the thread that first sets a book loads it.

    return jinja2.Environment(
        loader=jinja2.PackageLoader("tgbot.chronicle"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    ).get_template("chronicle.html")


def _figures(items: Iterable[Item]) -> list[Item]:
    return [item for item in items if not item.name and not item.text]


def _lists(t: Wording, items: Iterable[Item]) -> dict[str, list[Item]]:
    """All that is no bare figure, by its heading. An NPC is the heading of its own statuses."""
    found: dict[str, list[Item]] = defaultdict(list)
    for item in (item for item in items if item.name or item.text):
        npc, name = npc_and_status(item.what, item.name)
        found[f"👤 {npc}" if npc else t.plain(f"term-{item.what}")].append(replace(item, name=name))
    return found


def _html(body: Text) -> Markup:
    # With no scripts, it takes focus to open a spoiler by a tap.
    return to_html(with_web_links(body)).replace(Markup("<tg-spoiler>"), Markup('<tg-spoiler tabindex="0">'))


def _is_safe(span: Span) -> bool:
    return span.kind != "text_link" or (span.url or "").lower().startswith(("http://", "https://"))
