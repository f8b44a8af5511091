"""The longest stall of the event loop under the heaviest input of each kind, and the cost of spans."""

import asyncio
from contextlib import asynccontextmanager
from statistics import median

from states.server import keys, lease
from states.stored.prose import Prose, Span, Text
from tests.bench.heavy_inputs import KINDS
from tests.bench.reading import seconds
from tests.bench.subject import PATIENCE, subject
from tests.bench.watched import STALLS, WITH_THREADS
from tests.support import table as chat
from tgbot.text.layout import lay_out
from tgbot.text.screen import Quote, Screen


class RemoteTable:
    """What the conversation tests' steps need of a table, with the bot in a process of its own."""

    def __init__(self, bot):
        self.bot, self.telegram = bot, bot.telegram
        self.stalls, self.least_lease = [], lease.LENGTH.total_seconds()
        self.group = None

    def new_group(self, title):
        return chat.Screen(self.telegram.group(title))

    def person(self, name):
        """Each GM gets a new group, since a group has one game."""
        if name == "Мастер":
            self.group = self.new_group("Таверна")
        return chat.Person(self, self.telegram.user(name))

    async def settle(self):
        db = self.bot.db
        async with asyncio.timeout(PATIENCE):
            while (
                self.telegram.pending
                or await db.call("XLEN", keys.INBOX)
                or await db.call("SCARD", keys.OUTBOXES)
                or self.telegram.open_taps
            ):
                self.least_lease = min(self.least_lease, await db.call("PTTL", keys.LEASE) / 1000)
                await asyncio.sleep(0.01)

    @asynccontextmanager
    async def watching(self, name):
        file = self.bot.server.folder / STALLS
        file.write_text("")
        yield
        await asyncio.sleep(0.02)  # The last stall is written once it is over.
        self.stalls.append((max(map(float, file.read_text().split()), default=0), name))


async def report(folder, kinds=KINDS):
    yield spans_row()
    async with subject(folder) as bot:
        await bot.db.call("CONFIG", "SET", "appendfsync", "no")  # Waiting for the disk stalls nothing.
        await bot.start(("-m", "tests.bench.watched", WITH_THREADS))
        table = RemoteTable(bot)
        for kind in kinds:
            table.stalls.clear()
            await KINDS[kind](table)
            stall, name = max(table.stalls)
            yield f"The longest stall: {kind}", f"{stall * 1000:.0f} ms ({name})", "at most 100 ms"
        assert not await bot.db.call("LLEN", keys.SET_ASIDE)
        assert not bot.telegram.faults, bot.telegram.faults
        length = lease.LENGTH.total_seconds()
        yield "The least that was left of the lease meanwhile", f"{table.least_lease:.1f} s of {length:.0f}", "above 0"


def spans_row():
    """The limit is lower than 10,000, but a text that was stored before there was one may have as many."""
    screens = [_in_bold(count) for count in (1_000, 10_000)]
    pairs = [[seconds(lambda screen: lay_out(screen, {}), each) for each in screens] for _ in range(15)]
    few, many = (median(each) * 1000 for each in zip(*pairs, strict=True))
    figure = f"{median(b / a for a, b in pairs):.1f}x ({many:.0f} ms against {few:.0f})"
    return "Cutting 10,000 spans into messages, against 1,000", figure, "at most 12x"


def _in_bold(count):
    spans = tuple(Span(kind="bold", start=5 * at, end=5 * at + 4) for at in range(count))
    return Screen([Quote(Prose.of(Text(text="море " * count, spans=spans)))])
