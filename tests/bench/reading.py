"""Reading time against length, on the texts that are hardest for the readers, and the refusal past the limit."""

import gc
import time
from contextlib import suppress
from statistics import median
from types import SimpleNamespace

from aiogram.types import Message

from rules.core.basics import limits
from rules.core.basics.refusal import Refusal
from states.stored.prose import Prose, Span, Text
from tests.support.readers import READERS
from tests.support.rules import IslandBench
from tgbot.dialog.parts import part_of
from tgbot.island.parsing.changes import IslandBooks
from tgbot.island.parsing.forms import REQUEST, read_sheet
from tgbot.parsing.results import blocks, changes
from tgbot.telegram.incoming.attachments import FileContent

STARTS = ("", "Имя: Томас\nКолония: Марс\nЦель: уплыть\nАктивы: ")
FILLERS = (
    *(
        "Ночью выхожу в море, и ветер крепчает. ",
        "слово\n\n",
        "Имя: Томас\n",
        "Актив: лодка\n",
        "Цель: да; ",
        "Пролы +2\n",
    ),
    *(
        "Последствие: течь\n\n",
        "Описание: а\n",
        "а",
        " ",
        "\n",
        "\n ",
        "(",
        "«",
        "*",
        "**а ",
        "[b]",
        "[b]а[/b]",
        "- ",
        "1",
    ),
    *(",", ", А", "стресс +1\n", "а: б\n", "-", '"', "_а", "***** \n"),
    *("Раса: эльф ", "Слово: а ", "2. Раздел\n", "[b]Раса:[/b] а\n", "Раса\n", "а (б"),
)
SHORT = limits.PROSE // 4


def seconds(read, argument):
    blocks.split.cache_clear()
    changes.read_line.cache_clear()
    gc.disable()
    start = time.process_time()
    with suppress(Refusal):
        read(argument)
    spent = time.process_time() - start
    gc.enable()
    return spent


def in_bold(text):
    return Text(text=text, spans=tuple(Span(kind="bold", start=at, end=at + 3) for at in range(0, len(text) - 3, 40)))


def measure():
    books = IslandBooks(IslandBench().game)
    readers = {name: (read, str) for name, read in READERS.items()}
    readers |= {"formatted sheet": (read_sheet, in_bold), "formatted request": (REQUEST.first_action, in_bold)}
    readers["formatted result"] = (lambda body: books.split(Prose.of(body)), in_bold)
    cases = [
        (name, read, dress, start, filler)
        for name, (read, dress) in readers.items()
        for start in STARTS
        for filler in FILLERS
    ]
    # One timing of each finds the suspects, and seven more of those tell slowness from noise.
    rough = {case: timed(*case, repeats=1) for case in cases}
    slow = sorted(cases, key=lambda case: rough[case][0])[-10:]
    steep = sorted((case for case in cases if rough[case][0] > 0.005), key=lambda case: rough[case][1])[-30:]
    return [timed(*case, repeats=7) for case in {*slow, *steep}]


def timed(name, read, dress, start, filler, repeats):
    text = start + filler * (limits.PROSE // len(filler))
    texts = [dress(text[: size - 1] + "!") for size in (SHORT, limits.PROSE)]
    pairs = [[seconds(read, each) for each in texts] for _ in range(repeats)]
    return (
        median(full for _, full in pairs),
        median(full / max(short, 1e-9) for short, full in pairs),
        f"{name}, {filler!r} repeated",
    )


async def report(_):
    rows = measure()
    slowest, steepest = max(rows), max(rows, key=lambda row: row[1])
    message = Message(message_id=1, date=0, chat={"id": 1, "type": "private"})
    visit = SimpleNamespace(attachment=FileContent(Text(text="я" * (limits.FILE_BYTES // 2))), notes=[])
    refusal = seconds(lambda _: part_of(message, visit), None)
    yield (
        "Reading 50,000 characters against 12,500, worst case",
        f"{steepest[1]:.1f}x ({steepest[2]})",
        "linear is 4x, quadratic 16x",
    )
    yield "The slowest reading at the limit", f"{slowest[0] * 1000:.0f} ms ({slowest[2]})", ""
    yield "Refusing 1 MB of text", f"{refusal * 1000:.2f} ms", "immediate"
