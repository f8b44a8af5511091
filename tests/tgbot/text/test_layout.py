import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markupsafe import Markup

from states.stored.prose import Prose, Span, Text
from tgbot.playground.standin.text import read_text
from tgbot.playground.standin.versions import NEWEST
from tgbot.text.layout import lay_out
from tgbot.text.markup import count_entities
from tgbot.text.screen import Quote, Screen

KINDS = ["bold", "italic", "spoiler", "text_link", "underline"]


@st.composite
def formatted(draw):
    words = st.sampled_from(["слово ", "<&>\"'", "🎲", "\n", "\n\n", "x" * 900, " " * 300, "Фраза. " * 200])
    text = "".join(draw(st.lists(words, max_size=25)))
    edges = st.integers(0, len(text))
    spans = [
        Span(kind=kind, start=min(a, b), end=max(a, b), url="https://example.org/" + "a" * 900)
        for kind, a, b in draw(st.lists(st.tuples(st.sampled_from(KINDS), edges, edges), max_size=4))
    ]
    return Text(text=text, spans=tuple(spans))


def letters(text, covered=lambda _: True):
    return "".join(character for index, character in enumerate(text) if not character.isspace() and covered(index))


def striped(kind, count, url=None):
    spans = (Span(kind=kind, start=2 * n, end=2 * n + 1, url=url) for n in range(count))
    return Text(text="ab" * count, spans=tuple(spans))


@settings(max_examples=60)
@given(formatted(), st.booleans())
@example(striped("bold", 450), True)
@example(striped("text_link", 80, "https://example.org/" + "a" * 300), False)
@example(Text(text="🎲&" * 6000), False)
def test_cutting_loses_no_character_and_no_formatting_and_keeps_to_every_limit(body, folded):
    messages, _ = lay_out(Screen([Markup("<b>#</b>"), Quote(Prose.of(body), folded=folded)]), {})
    shown, bold = "", ""
    for html in messages:
        parsed = read_text({"text": html, "parse_mode": "HTML"}, {}, NEWEST)
        text, entities = parsed.text, parsed.entities
        assert 0 < len(text) <= 4096
        assert len(html.encode()) <= 32768
        assert not parsed.dropped_entities
        assert sum(len(entity.get("url", "")) for entity in entities) < 9000
        units, in_bold = text.encode("utf-16-le"), set()
        for entity in (entity for entity in entities if entity["type"] == "bold"):
            start, end = (
                len(units[: 2 * at].decode("utf-16-le"))
                for at in (entity["offset"], entity["offset"] + entity["length"])
            )
            in_bold |= set(range(start, end))
        shown, bold = shown + letters(text), bold + letters(text, in_bold.__contains__)
    assert shown == "#" + letters(body.text)
    assert bold == "#" + letters(
        body.text, lambda at: any(s.kind == "bold" and s.start <= at < s.end for s in body.spans)
    )


def test_an_excerpt_is_one_short_line_that_keeps_a_spoiler_hidden():
    body = Text(text="Убийца —\nдворецкий. " + "Долго. " * 50, spans=(Span(kind="spoiler", start=9, end=18),))
    [html], _ = lay_out(Screen([Quote(Prose.of(body), "<1>", excerpt=30)]), {})
    assert html == "&lt;1&gt; Убийца — <tg-spoiler>дворецкий</tg-spoiler>. Долго.…"


@pytest.mark.parametrize(
    ("html", "count"),
    [
        ("<b>a</b> <i>b</i> <code>c</code> /help", 3),
        ("<b><i>a</i></b>", 2),
        ("<i>" + "a <b>b</b> " * 60 + "</i>", 121),
        ('<i>a <a href="https://example.org">b</a> c</i>', 4),
        ("<blockquote><u><i>a <b>b</b></i></u></blockquote>", 6),
        ("<b>Type /help now</b>", 3),
    ],
)
def test_a_style_counts_once_for_each_piece_that_telegram_cuts_it_into(html, count):
    assert count_entities(html) == count


def test_bold_words_inside_italics_are_spread_over_messages_that_keep_them_all():
    body = Text(
        text="a b " * 60,
        spans=(
            Span(kind="italic", start=0, end=240),
            *(Span(kind="bold", start=4 * n + 2, end=4 * n + 3) for n in range(60)),
        ),
    )
    messages, _ = lay_out(Screen([Quote(Prose.of(body))]), {})
    bold = [html.count("<b>") for html in messages]
    assert sum(bold) == 60
    assert 2 * max(bold) + 1 <= 100
