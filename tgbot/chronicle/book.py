"""The chronicle as one HTML file that loads nothing and runs nothing."""

from collections.abc import Mapping, Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from rules.core.model import ProseId
from states.prose import Prose, Span, Text
from tgbot.chronicle.chapter import Chapter
from tgbot.text.markup import to_html
from tgbot.text.screen import Block, Quote
from tgbot.text.wording import Wording

_TEMPLATES = Environment(
    loader=PackageLoader("tgbot.chronicle"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(
    t: Wording,
    title: str,
    edition: Markup,
    chapters: Sequence[Chapter],
    sheets: Mapping[str, Sequence[Block]],
    texts: Mapping[ProseId, Prose],
) -> str:
    def prose(source: ProseId | Prose | None) -> Prose | None:
        return texts[source] if isinstance(source, str) else source

    return _TEMPLATES.get_template("chronicle.html").render(
        t=t,
        title=title,
        edition=edition,
        chapters=chapters,
        sheets=sheets,
        prose=prose,
        html=_html,
        is_quote=lambda block: isinstance(block, Quote),
    )


def _html(body: Text) -> Markup:
    html = to_html(Text(text=body.text, spans=tuple(filter(_is_safe, body.spans))).stripped())
    # With no scripts, it takes focus to open a spoiler by a tap.
    return html.replace(Markup("<tg-spoiler>"), Markup('<tg-spoiler tabindex="0">'))


def _is_safe(span: Span) -> bool:
    return span.kind != "text_link" or (span.url or "").lower().startswith(("http://", "https://"))
