"""No reader crashes, whatever it is given, and a form's prose is never dropped."""

from contextlib import suppress
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.basics.refusal import Refusal
from states.stored.prose import Prose, Span, Text
from tests.support.books import ISLAND
from tests.support.readers import READERS
from tgbot.island.parsing import forms as island
from tgbot.parsing.files.plain_text import read_text_file
from tgbot.telegram.incoming.rich import flattened

WORDS = [
    *("Имя", "Последствие", "Активы", "Предыстория", "Колония", "Пролы", "Цели", "Цель", "Действие", "Отдых", "стресс"),
    *("статус", "завтра", "пт", "января", "в", "через", "дня", "UTC", "pm", "d", "ы", "[b]", "[/b]", "**", "«", "»"),
    *(
        ":",
        "\n",
        "\n\n",
        " ",
        " ",
        "(",
        ")",
        "-",
        "—",
        "+",
        "+2",
        "7",
        "31",
        "00",
        "2027",
        ",",
        ";",
        ".",
        "/",
        '"',
        "|",
    ),
]
forms = st.lists(st.sampled_from(WORDS), max_size=30).map("".join)


@settings(max_examples=300)
@given(forms | st.text())
def test_a_reader_answers_or_refuses(text):
    answered = 0
    for read in READERS.values():
        with suppress(Refusal):
            read(text)
            answered += 1
    assert answered


@settings(max_examples=200)
@given(forms)
def test_a_result_and_a_request_keep_every_word(text):
    text = "Ѣ\nѢ\n" + text.replace("ы", " Ѣ ").replace("(", "")  # A hint in brackets would go with its label.
    pieces = [each.body for each in ISLAND.split(Prose.of(Text(text=text))).fields.values()]
    assert sum(each.text.count("Ѣ") for each in pieces) == text.count("Ѣ")
    if action := island.REQUEST.first_action(Text(text=text)):
        assert sum(
            each.text.count("Ѣ") for each in (*action.fields.values(), *action.overridden, action.rest_of_paste)
        ) == text.count("Ѣ")


@given(st.binary())
def test_any_bytes_are_text_or_refused(content):
    with suppress(Refusal):
        assert read_text_file(content).encode()


KEYS = ["type", "text", "blocks", "items", "label", "cells", "caption", "photo", "url", "file_id", "summary", "new"]
LEAVES = st.sampled_from(["bold", "url", "blockquote", "🎲 ы", "", "https://example.org", 1, None, True])


@given(st.recursive(LEAVES, lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(KEYS), inner)))
def test_any_json_is_a_rich_message_whose_formatting_lies_on_its_text(blocks):
    message = flattened({"rich_message": {"blocks": blocks}})
    units = len(message.get("text", "").encode("utf-16-le")) // 2
    assert all(0 <= e["offset"] < e["offset"] + e["length"] <= units for e in message.get("entities", []))


@given(st.lists(st.integers(0, 20), min_size=2), st.lists(st.tuples(st.integers(0, 10), st.integers(1, 10))))
def test_several_cuts_at_once_are_the_same_as_one_at_a_time(edges, spans):
    body = Text(text="ы" * 20, spans=tuple(Span(kind="bold", start=at, end=at + size) for at, size in sorted(spans)))
    bounds = list(pairwise(sorted(edges)))
    assert list(body.cuts(bounds)) == [body.cut(*each) for each in bounds]


@pytest.mark.parametrize(
    "name",
    ["Анна <i>&</b> Ко", "<b>Анна</b>", "Анна</b>", "<li>Анна", "-40 градусов", "#1 в мире", "*Том* _Ко_ вместе"],
)
@pytest.mark.parametrize(
    ("reader", "form"),
    [
        ("sheet", "Имя: {}\nСтрасти: ром"),
        ("sheet", "Имя: Томас\nАмбиция: {}"),
        ("assets", "нож, {} (20)"),
        ("colony", "Колония: {}\nКапитан: Ирма"),
        ("technologies", "{} (Пролы), +2 под землёй"),
        ("Island request", "Иду в лес.\nЦель: {}"),
        ("map", "Побережье: {}"),
        ("change lines", "+статус: {}"),
    ],
)
def test_what_only_looks_like_markup_or_a_bullet_is_kept_as_typed(reader, form, name):
    assert name in repr(READERS[reader](form.format(name)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"])
@pytest.mark.parametrize(
    "text", ["ИМЯ: ТОМАС ГРЕЙ\nСТРАСТИ: РОМ", "— Эге-ге!.. Откуда?", "I row — at night, “quietly”"]
)
def test_a_short_file_reads_the_same_in_every_encoding(text, encoding):
    assert read_text_file(text.encode(encoding)) == text
