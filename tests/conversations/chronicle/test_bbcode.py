"""One turn for a forum holds what the group may see, and nothing that a user typed becomes a tag."""

import re

from tests.support.chronicle import turn_tool
from tests.support.island import edit_sheet, open_turn
from tests.support.released import open_released

FOR_A_FORUM = "Этот ход для форума"


async def bbcode(person, turn):
    await turn_tool(person, turn, FOR_A_FORUM)
    return person.last_message.partition("всей группе.\n")[2]


async def announce(gm, text, **extra):
    await gm.says("/announce")
    await gm.says(text, **extra)
    await gm.presses("Готово", "Опубликовать")


async def test_everyone_gets_the_same_turn_and_it_has_no_secret_even_once_revealed(party):
    gm = party.gm
    await edit_sheet(gm, "Анна", "+статус: ранена")
    await party.play_turn("тайный исход")
    await gm.says("/endgame")
    await gm.presses("Завершить и открыть все тайны", "Да, открыть всё игрокам")
    assert {await bbcode(person, 1) for person in party} == {
        "[b]Солёный берег · Ход 1[/b]\n\n[b][u]Вводная[/u][/b]\nНа горизонте чужой парус."
    }


async def test_formatting_and_web_links_carry_over_and_typed_brackets_stay_text(party):
    entities = [
        {"type": "bold", "offset": 0, "length": 3},
        {"type": "italic", "offset": 4, "length": 3},
        {"type": "spoiler", "offset": 8, "length": 3},
        {"type": "text_link", "offset": 12, "length": 3, "url": "https://example.org/?a=[b]&c=%20"},
        {"type": "text_link", "offset": 16, "length": 3, "url": "tg://settings"},
    ]
    await announce(party.gm, "раз два три вот тут [img]x[/img] <b>&amp;", entities=entities)
    assert (await bbcode(party.boris, 1)).endswith(
        "[b]раз[/b] [i]два[/i] [spoiler]три[/spoiler] [url=https://example.org/?a=%5Bb%5D&c=%20]вот[/url] тут "
        "[\u2060img]x[\u2060/img] <b>&amp;"
    )


async def test_a_typed_tag_stays_dead_on_a_forum_that_strips_invisible_spaces(party):
    await announce(party.gm, "[img]x[/img] [\u200burl]y [\u00adb]z")
    posted = (await bbcode(party.boris, 1)).translate(dict.fromkeys(map(ord, "\u200b\u00ad\ufeff")))
    assert not any(tag in posted for tag in ("[img]", "[url]", "[b]z"))


async def test_a_long_turn_comes_as_a_file(party):
    await party.gm.says("/close")
    await open_turn(party.gm, post := "Шторм не утихает. " * 200 + "Конец.")
    await turn_tool(party.anna, 2, FOR_A_FORUM)
    name, content = party.anna.last.document
    assert name == "turn-2.txt"
    assert content.decode("utf-8-sig").endswith(post)


async def test_a_turn_with_nothing_public_says_so(party):
    await turn_tool(party.gm, 0, FOR_A_FORUM)
    assert "нет ничего, что открыто всей группе" in party.gm.last_message


async def test_a_stored_fate_turn_is_well_nested(table):
    gm = (await open_released(table, "fate-finished"))["Мастер"]
    await turn_tool(gm, 1, FOR_A_FORUM)
    post = gm.last.document[1].decode() if gm.last.document else gm.last_message
    open_tags = []
    for closing, tag in re.findall(r"\[(/?)([a-z]+)", post):
        if closing:
            assert open_tags.pop() == tag
        else:
            open_tags.append(tag)
    assert (open_tags, "[b][u]Вводная[/u][/b]" in post) == ([], True)
