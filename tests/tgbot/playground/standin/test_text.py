import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import BufferedInputFile, MessageEntity


@pytest.mark.parametrize(
    ("html", "entity"),
    [
        ("<strong>x</strong>", {"type": "bold"}),
        ('<span class="tg-spoiler">x</span>', {"type": "spoiler"}),
        ("<blockquote expandable>x</blockquote>", {"type": "expandable_blockquote"}),
        ('<a href="https://a.example/?a&amp;b">x</a>', {"type": "text_link", "url": "https://a.example/?a&b"}),
        ('<pre><code class="language-lua">x</code></pre>', {"type": "pre", "language": "lua"}),
        ("<code><b>x</b></code>", {"type": "code"}),
        (
            '<tg-time unix="9" format="wDt">x</tg-time>',
            {"type": "date_time", "unix_time": 9, "date_time_format": "wDt"},
        ),
    ],
)
async def test_tags_become_entities_with_utf16_offsets(bot, anna, html, entity):
    await bot.send_message(anna.id, f"🎲 {html}")
    assert anna.chat.messages[-1].text == "🎲 x"
    assert anna.chat.messages[-1].entities == [entity | {"offset": 3, "length": 1}]


@pytest.mark.parametrize("html", ['<tg-time unix="0">x</tg-time>', '<a href="nowhere">x</a>', "<b></b>x"])
async def test_a_tag_that_means_nothing_leaves_plain_text(bot, anna, html):
    sent = await bot.send_message(anna.id, html)
    assert (sent.text, sent.entities) == ("x", None)


async def test_a_link_to_a_user_becomes_a_mention(bot, anna, group):
    sent = await bot.send_message(group.id, f'<a href="tg://user?id={anna.id}">Anna</a>')
    assert (sent.entities[0].type, sent.entities[0].user.id) == ("text_mention", anna.id)


@pytest.mark.parametrize(
    ("html", "reason"),
    [
        ("да <br>", 'Unsupported start tag "br" at byte offset 5'),
        ("1 < 2", 'Unsupported start tag "" at byte offset 2'),
        ("<b>x", 'Can\'t find end tag corresponding to start tag "b"'),
        ("<b>x</i>", 'Unmatched end tag at byte offset 4, expected "</b>", found "</i>"'),
        ("x</b>", "Unexpected end tag at byte offset 1"),
        ("x<b", "Unclosed start tag at byte offset 1"),
        ('<a href="x>y</a>', "Unclosed start tag at byte offset 0"),
        ("<span>x</span>", 'Tag "span" must have class "tg-spoiler" at byte offset 0'),
        ('<tg-time unix="9" format="rt">x</tg-time>', "Invalid date format used"),
    ],
)
async def test_bad_markup_is_refused_and_is_a_fault(telegram, bot, group, html, reason):
    with pytest.raises(TelegramBadRequest) as refusal:
        await bot.send_message(group.id, html)
    assert refusal.value.message == f"Bad Request: can't parse entities: {reason}"
    assert telegram.faults == [f"sendMessage: {refusal.value.message}"]
    assert group.messages == []


async def test_only_four_named_characters_are_decoded(bot, anna):
    sent = await bot.send_message(anna.id, "&lt;&gt;&amp;&quot; &#1103;&#x44f; &nbsp; & >")
    assert sent.text == '<>&" яя &nbsp; & >'


async def test_text_is_cleaned_and_trimmed_and_entities_follow(bot, anna):
    sent = await bot.send_message(anna.id, " \na\tb\r\n\u202e<b>c \n</b> ")
    assert sent.text == "a b\nc"
    assert (sent.entities[0].offset, sent.entities[0].length) == (4, 1)


async def test_the_indent_of_a_leading_code_block_survives(bot, anna):
    assert (await bot.send_message(anna.id, "<pre>  a\nbbb</pre>")).text == "  a\nbbb"


async def test_length_is_counted_in_code_points_after_parsing(bot, anna):
    assert len((await bot.send_message(anna.id, f"<b>{'🎲' * 4096}</b>")).text) == 4096


@pytest.mark.parametrize(
    ("html", "reason"),
    [
        ("x" * 4097, "message is too long"),
        ("<b></b>" * 4682 + "x", "text is too long"),
        ("", "message text is empty"),
        ("<b> </b>\n", "text must be non-empty"),
        (f'<a href="https://a.example/{"p" * 1000}">x</a>' * 10, "ENTITIES_TOO_LONG"),
    ],
    ids=range(5),
)
async def test_text_outside_the_limits_is_refused(bot, anna, html, reason):
    with pytest.raises(TelegramBadRequest, match=f"Bad Request: {reason}"):
        await bot.send_message(anna.id, html)


async def test_a_caption_holds_1024_characters(bot, anna):
    photo = BufferedInputFile(b"map", "map.png")
    await bot.send_photo(anna.id, photo, caption="я" * 1024)
    with pytest.raises(TelegramBadRequest, match="message caption is too long"):
        await bot.send_photo(anna.id, photo, caption="я" * 1025)


async def test_entities_past_the_hundredth_are_dropped_and_that_is_a_fault(telegram, bot, anna):
    sent = await bot.send_message(anna.id, "<b>x</b> " * 101)
    assert len(sent.entities) == 100
    assert len(telegram.faults) == 1


async def test_explicit_entities_must_not_split_a_character(bot, anna):
    whole, half = ([MessageEntity(type="bold", offset=0, length=length)] for length in (2, 1))
    assert (await bot.send_message(anna.id, "🎲<", parse_mode=None, entities=whole)).entities[0].length == 2
    with pytest.raises(TelegramBadRequest, match="can't parse entities"):
        await bot.send_message(anna.id, "🎲<", parse_mode=None, entities=half)
