"""Every wrapper that Telegram puts prose in."""

import pytest

from rules.core.basics import limits
from tests.support.island import blank, new_game
from tgbot.playground.standin import server_error

STORY = "Ночью — «в море», ёж!\nОт берега."
DONE = "\nЦель: уплыть"


def rich(*blocks):
    return {"rich_message": {"blocks": list(blocks)}}


def paragraph(*text):
    return {"type": "paragraph", "text": list(text)}


def styled(message):
    units = message.text.encode("utf-16-le")
    return {
        (e["type"], units[2 * e["offset"] : 2 * (e["offset"] + e["length"])].decode("utf-16-le"))
        for e in message.entities
    }


async def test_a_rich_message_keeps_its_order_its_formatting_its_photos_and_blocks_never_seen(party):
    anna = party.anna
    photos = [party.table.telegram.files.keep("photo", "p.jpg", content).id for content in (b"1", b"2")]
    link = {"type": "url", "url": "https://example.org", "text": {"type": "italic", "text": "карте"}}
    await anna.says("/act")
    await anna.says(
        None,
        extra=rich(
            {"type": "heading", "size": 1, "text": "🎲 План"},
            paragraph("Иду по ", link, {"type": "custom_emoji", "custom_emoji_id": "5", "alternative_text": "🗺"}),
            {
                "type": "list",
                "items": [{"label": f"{n}.", "blocks": [paragraph(w)]} for n, w in ((1, "раз"), (2, "два"))],
            },
            {
                "type": "table",
                "cells": [[{"text": "а", "align": "left"}, {"text": "б"}], [{"text": "в"}, {"text": "г"}]],
            },
            {"type": "details", "summary": "Тайна", "blocks": [paragraph({"type": "spoiler", "text": "яд"})]},
            {"type": "collage", "blocks": [{"type": "photo", "photo": [{"file_id": each}]} for each in photos]},
            {
                "type": "hologram",
                "layers": [{"body": "из будущего"}],
                "caption": {"text": {"type": "glow", "text": "свет"}},
            },
            {"type": "video", "video": {"file_id": "v", "mime_type": "video/mp4"}},
            paragraph("Цель: уплыть"),
        ),
    )
    assert "🎲 План\n\nИду по карте🗺\n\n1. раз\n2. два\n\nа | б\nв | г\n\nТайна\nяд\n\nиз будущего\nсвет\n" in anna.news
    assert "видео, звук и другие файлы не сохраняются" in anna.news
    shown = set().union(*map(styled, anna.messages))
    assert {("bold", "🎲 План"), ("text_link", "карте"), ("italic", "карте"), ("spoiler", "яд")} <= shown
    assert [each.photo for each in anna.messages if each.photo] == [b"1", b"2"]


async def test_a_sheet_as_a_rich_table(table):
    gm, anna = table.person("Мастер"), table.person("Анна")
    await new_game(gm, table.group)
    await anna.presses("Вступить", where=table.group)
    rows = (("Имя", "Томас"), ("Страсть", "ром"), ("Амбиция", "власть"))
    await anna.says(None, extra=rich({"type": "table", "cells": [[{"text": cell} for cell in row] for row in rows]}))
    assert "Имя: Томас\nСтрасти: ром\nАмбиция: власть" in anna.last_message


async def test_a_text_file_reads_the_same_in_every_encoding(party):
    anna, text = party.anna, (STORY + DONE).replace("\n", "\r\n")
    party.table.telegram.fail(server_error(), method="getFile")
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"):
        await anna.says("/act", document=("Заявка.TXT", text.encode(encoding)))
        assert STORY in anna.last_message, encoding
        await anna.says("/cancel")


async def test_what_cannot_be_read_gets_its_own_reply_and_leaves_the_draft_as_it_was(party):
    anna = party.anna
    await anna.says("/act Раз.")
    for sent, cause in (
        ({"extra": {"voice": {"file_id": "v", "file_unique_id": "v", "duration": 3}}}, "прочитать не могу"),
        ({"document": ("заявка.docx", b"PK")}, "повреждён"),
        ({"document": ("заявка.pdf", b"%PDF")}, "Такие файлы я не читаю"),
        ({"document": ("a.txt", b"x" * (limits.FILE_BYTES + 1))}, "больше 1 МБ"),
        ({"document": ("a.txt", b"x" * limits.PROSE)}, "до 50"),
        ({"document": ("a.txt", "Ночью выхожу\0 в море".encode())}, "UTF-8"),
        ({"document": ("a.txt", b"\r\n")}, "нет текста"),
        ({"document": ("a.txt", b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x01")}, "UTF-8"),
        ({"extra": {"document": {"file_id": "gone", "file_unique_id": "g", "file_name": "a.txt"}}}, "не отдал"),
        ({"extra": rich({"type": "map", "location": {"latitude": 1}})}, "прочитать не могу"),
    ):
        await anna.says(None, **sent)
        assert cause in anna.last_message, sent
    await anna.says("Два.")
    assert "Записано: 8 знаков" in anna.last_message


async def test_a_forward_a_caption_and_an_album_are_one_text(party):
    anna = party.anna
    await anna.says("/act")
    await anna.says("Раз.", extra={"forward_origin": {"type": "hidden_user", "date": 1, "sender_user_name": "Кто-то"}})
    await anna.says("Два.", document=("карта.pdf", b"%PDF"))
    assert "только текст" in anna.last_message
    for caption in ("", "Три." + DONE, ""):
        await anna.says(caption, photo=b"photo", extra={"media_group_id": "1"})
    assert "Раз.\n\nДва.\n\nТри." in anna.last_message
    assert sum(bool(each.photo) for each in anna.messages[-5:]) == 3


@pytest.mark.parametrize("caption", ["", "Вот мой лист"])
async def test_a_sheet_in_a_file(table, caption):
    gm, anna = table.person("Мастер"), table.person("Анна")
    await new_game(gm, table.group)
    await anna.presses("Вступить", where=table.group)
    await anna.says(caption, document=("лист.txt", blank("Томас", backstory="Долго. " * 2000).encode("cp1251")))
    await anna.presses("Отправить")
    assert gm.news.count("Долго.") == 2000


async def test_a_gms_file_is_a_handout_for_the_readers_of_its_text(party):
    gm, anna, boris = party
    await party.roll_annas_action(90)
    await gm.presses("Писать отписки")
    await gm.says("В сундуке письмо.", document=("письмо.pdf", b"%PDF"))
    assert "как раздатку" in gm.news
    assert "плюс 1 файл" in gm.news
    await gm.says(None, photo=b"chest")
    await gm.presses("Готово", "Разослать отписки")
    assert [each.document[1] for each in anna.messages if each.document] == [b"%PDF"]
    assert sum(bool(each.photo) for each in anna.messages) == 1
    assert not [each for each in (*boris.messages, *party.group.messages) if each.document]
