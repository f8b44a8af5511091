"""The heaviest input of each kind, played through the chat until it has reached its readers."""

import itertools
from io import BytesIO

from PIL import Image

from rules.core.basics import limits
from states.server import keys
from tests.bench import campaign
from tests.support import batch, fate
from tests.support.files import picture, word_file
from tests.support.island import Party, new_game, open_turn, rule
from tests.support.table import Person

MESSAGE, RICH_MESSAGE, ENTITIES = 4096, 32_768, 100
"""Telegram's limits."""
PLAYED, LONG_GAME = 20, 1000
STYLES = ("bold", "italic", "underline", "strikethrough", "spoiler")
LINES = ("слово{}\n\n", "а: б{}\n", "- а{}, Б\n", "Раса{}\n", "[b]Раса:[/b] а{}\n", "2. Раздел{}\n", "Пролы +2{}\n")
RUNS = ("\n", "[b]а[/b]", "**а ", "(", ", А", "Раса: эльф ")
_FORWARD = ("Готово", "Пропустить", "Отправить как есть", "Отправить", "Разослать отписки")


def hard_texts(start):
    """As long as a text may be: in as many lines as it may have, and as one string repeated."""
    room, count = limits.PROSE - len(start) - 100, limits.LINES - 20
    for line in LINES:
        yield line.format(""), start + line.format((" да" * 9)[: room // count - len(line) + 2]) * count
    for run in RUNS:
        yield run, start + run * (room // len(run)) + "!"


def as_file(text):
    return {"document": ("text.txt", text.encode())}


def rich(blocks):
    return {"extra": {"rich_message": {"blocks": blocks}}}


def bold_words(count):
    words = [each for _ in range(count) for each in ({"type": "bold", "text": "да"}, " ")]
    return rich([{"type": "paragraph", "text": words}])


async def finish(person):
    """Presses on for as long as the latest screen leads towards sending."""
    for _ in range(6):
        found = (label for label in _FORWARD if (button := person.find(label)) and button[0] is person.last)
        if not (label := next(found, None)):
            return
        await person.presses(label)


async def at_the_result(table):
    party = await Party.gather(table)
    await party.rule_annas_action()
    await party.anna.presses("Бросить кубик")
    await party.gm.presses("Писать отписки")
    return party


async def formatting(table):
    """Messages of one text: with as many spans as it may have, and with every style over every paragraph."""
    count = limits.SPANS // ENTITIES
    length, paragraphs = limits.PROSE // count - 2, limits.LINES // count
    step = length // ENTITIES
    text = "\n\n".join(["с" * (length // paragraphs - 2)] * paragraphs)
    link = {"type": "text_link", "url": "https://example.org/" + "a" * 70, "length": 3}
    for name, entities in (
        ("links", [link | {"offset": at * step} for at in range(ENTITIES - 2)]),
        ("every style at once", [{"type": style, "offset": 0, "length": len(text)} for style in STYLES]),
    ):
        gm, _, _ = await at_the_result(table)
        async with table.watching(name):
            for _ in range(count):
                await gm.says(text, entities=entities)
            await finish(gm)


async def rich_message(table):
    cells = [[{"text": "да"}] * 20] * 300
    for name, message in (
        ("bold words, at the limit", bold_words(limits.SPANS)),
        ("bold words, past the limit", bold_words(RICH_MESSAGE // 3)),
        ("a table", rich([{"type": "table", "cells": cells}])),
    ):
        gm, _, _ = await at_the_result(table)
        async with table.watching(name):
            await gm.says(None, **message)
            await finish(gm)


async def sheet(table):
    starts = {"island": "Имя: Томас\nАмбиция: уплыть\nАктивы: лодка\n", "fate": "Колония: Марс\nАспекты: а\n"}
    for rules, start in starts.items():
        group = table.new_group("Таверна")
        await new_game(table.person("Мастер"), group, rules=rules)
        for name, text in hard_texts(start):
            player = table.person("Анна")
            await player.presses("Вступить", where=group)
            async with table.watching(f"{rules}, {name!r}"):
                await player.says(None, **as_file(text))
                await finish(player)


async def request(table):
    for name, text in hard_texts("Цель: уплыть\nСтресс: 0\n"):
        _, anna, _ = await Party.gather(table)
        await anna.says("/act")
        async with table.watching(repr(name)):
            await anna.says(None, **as_file(text))
            await finish(anna)


async def result(table):
    for name, text in hard_texts("Всем: шторм.\nЛично: течь.\n"):
        gm, _, _ = await at_the_result(table)
        async with table.watching(repr(name)):
            await gm.says(None, **as_file(text))
            await finish(gm)


async def _roll_all(gm, crew):
    await gm.says("/close")
    for _ in crew:
        await rule(gm)
    await gm.presses("Разослать оценки")
    for player in crew:
        await player.presses("Бросить кубик")


async def results(table):
    for name, text in itertools.islice(hard_texts(""), 2):
        gm, crew = await batch.crew_files(table, len(batch.CREW))
        await _roll_all(gm, crew)
        whole = "\n".join(f"{number}. {who}\n{text[:35_000]}" for number, who in enumerate(batch.CREW, 1))
        async with table.watching(repr(name)):
            await gm.says(None, **as_file(whole))
            await finish(gm)


async def text_file(table):
    gm, _, _ = await at_the_result(table)
    for encoding in ("utf-8", "utf-16", "windows-1251"):
        line = "Ночью выхожу в море, и ветер крепчает.\n"
        content = (line * (limits.FILE_BYTES // len(line.encode(encoding)))).encode(encoding)
        async with table.watching(f"1 MB in {encoding}"):
            await gm.says(None, document=("text.txt", content))


def _speckled(spans):
    def build(document):
        for _ in range(spans // 10):
            paragraph = document.add_paragraph()
            for _ in range(10):
                paragraph.add_run("ветер").bold = True
                paragraph.add_run(" крепчает к ночи ")

    return word_file(build=build)


async def word_document(table):
    for name, spans in (("spans at the limit", limits.SPANS), ("14,000 spans", 14_000)):
        (gm, _, _), content = await at_the_result(table), _speckled(spans)
        async with table.watching(name):
            await gm.says(None, document=("text.docx", content))
            await finish(gm)


async def picture_file(table):
    Image.effect_noise((3100, 3100), 100).save(noise := BytesIO(), "PNG")
    for name, content in (("30 megapixels", picture(size=(6000, 5000))), ("9 MB of noise", noise.getvalue())):
        gm, anna, _ = await at_the_result(table)
        await gm.says("Смотри.")
        async with table.watching(name):
            await gm.says(None, document=("picture.png", content))
            await finish(gm)
        assert any(each.photo for each in anna.messages), gm.transcript(2)


async def world_map(table):
    gm, irma = await fate.colony_in_play(table)
    names = [f"Земля {number}" for number in range(limits.LIST_ITEMS - 2)]
    lines = (f"{name}: {', '.join(names[at + 1 : at + 11])}" for at, name in enumerate(names[:-1]))
    async with table.watching("200 regions, each with 20 borders"):
        await gm.says("/map", **as_file("\n".join(lines)))
        if gm.find("Сохранить"):
            await gm.presses("Сохранить")
        await irma.says("/map")
    assert names[-1] in irma.news, gm.transcript(1)


async def export(table):
    party = await Party.gather(table)
    content = _speckled(limits.SPANS)
    for _ in range(5):
        await party.rule_annas_action()
        await party.anna.presses("Бросить кубик")
        await party.gm.presses("Писать отписки")
        await party.gm.says(None, document=("text.docx", content))
        await finish(party.gm)
        if party.anna.find("Принять"):
            await party.anna.presses("Принять")
        await open_turn(party.gm)
    async with table.watching("five turns with a result at the limits in each"):
        await party.gm.says("/export")
    assert batch.last_file(party.gm)

    user = (await campaign.play(table.bot, PLAYED))[campaign.GM]
    gm = Person(table, user)
    await table.bot.db.call("SET", keys.NUDGE, 1)  # Its last messages are still in the outbox.
    await table.settle()
    await campaign.lengthen(table.bot, user, PLAYED, LONG_GAME)
    await campaign.move_to_turn(table.bot, user, LONG_GAME)
    async with table.watching(f"a campaign of {LONG_GAME} turns"):
        await gm.says("/export")
    assert batch.last_file(gm)


async def batch_document(table):
    gm, crew = await batch.crew_files(table, len(batch.CREW), actions=0)
    content = _speckled(limits.SPANS)
    for player in crew:
        await player.says("/act")
        await player.says(None, document=("text.docx", content))
        await player.presses("Готово")
        await player.says("Уплыть")
        await player.says("0")
        await player.presses("Отправить")
    await _roll_all(gm, crew)
    sent = len(gm.chat.messages)
    async with table.watching("made, of seven requests at the limits"):
        await gm.says("/batch")
    documents = [batch.WordBatch(*each.document) for each in gm.chat.messages[sent:] if each.document]
    for slot in (e for file in documents for e in file.document.paragraphs if e.text.startswith("Отписка:")):
        slot.add_run("Ветер крепчает, и лодку несёт на скалы. " * 1000)
    async with table.watching("sent back with seven long results"):
        for document in documents:
            await document.sent_by(gm)
        await finish(gm)


KINDS = {
    "formatting": formatting,
    "a rich message": rich_message,
    "a pasted sheet": sheet,
    "a pasted request": request,
    "a pasted result": result,
    "several results at once": results,
    "a .txt file": text_file,
    "a .docx file": word_document,
    "a picture": picture_file,
    "a map": world_map,
    "an export": export,
    "the batch document": batch_document,
}
