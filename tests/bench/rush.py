"""A thousand deadlines in one second, against a stand-in that enforces Telegram's limits, and a takeover."""

import asyncio
import time
from datetime import timedelta
from itertools import cycle
from statistics import quantiles

from states.server import keys
from states.server.clock import Clock
from tests.bench.seeding import PARAGRAPH, Campaign, add_live_games
from tests.bench.subject import subject
from tests.support.processes import until
from tgbot.playground.standin.floodgate import OVERALL_PER_SECOND

DEADLINES = 1000
SECONDS = 30
"""For how long replies are timed in the rush. It has about 4,000 messages, so it outlasts this."""
_EVERY = 0.25


async def replies(bot, users, seconds):
    """Four messages a second, from twelve players in turn, whether or not the last was answered."""
    asked, turns = [], cycle(users)
    for _ in range(int(seconds / _EVERY)):
        asked.append(asyncio.create_task(bot.says(next(turns), PARAGRAPH[:40])))
        await asyncio.sleep(_EVERY)
    return await asyncio.gather(*asked)


def p95(times):
    return quantiles(times, n=20, method="inclusive")[-1] * 1000


async def report(folder):
    async with subject(folder / "rush", flood_limits=True) as bot:
        campaign = Campaign(bot, 12)
        players = (await campaign.play(0, campaign.opened)).players
        await bot.start(paced=True)
        for player in players:
            await bot.says(player, "/act")
        idle = await replies(bot, players, SECONDS / 2)

        deadline = Clock().now() + timedelta(seconds=8)
        gms = await add_live_games(bot, DEADLINES, deadline)
        await asyncio.sleep((deadline - Clock().now()).total_seconds())
        start, counted = time.perf_counter(), _count_calls(bot.telegram)
        rush = asyncio.create_task(replies(bot, players, SECONDS))

        async def all_closed():
            return not await bot.db.call("ZCOUNT", keys.DUE, "-inf", deadline.timestamp())

        await until(all_closed, glance=0.1)
        closing = time.perf_counter() - start
        queued = await bot.says(gms[-1], "/help", awaited="/turn")
        busy = await rush
        share = len(counted) / (time.perf_counter() - start) / OVERALL_PER_SECOND
        refused = sum("Too Many Requests" in fault for fault in bot.telegram.faults)
        yield "1,000 deadlines in one second: all closed in", f"{closing:.1f} s", "10 s"
        yield "Sending during that rush", f"{share:.0%} of the limit; 429s: {refused}", "90% or more; none"
        figure = f"{p95(busy) - p95(idle):.0f} ms later ({p95(busy):.0f} against {p95(idle):.0f})"
        yield "A player's reply during that rush, against an idle bot (p95)", figure, "at most 250 ms later"
        early = busy[: max(int(closing / _EVERY), 2)]
        yield "The same, while the deadlines are still being closed", f"{p95(early) - p95(idle):.0f} ms later", ""
        yield "A reply to a GM whose own batch is still in the queue", f"{queued * 1000:.0f} ms", ""

    async with subject(folder / "takeover") as bot:
        await bot.start()
        bot.launch()
        await until(lambda: "Standing by" in (bot.server.folder / "bot.log").read_text(), glance=0.1)
        bot.processes[0].kill()
        waited = await bot.says(bot.telegram.user("Игрок"), "/start")
        yield "From killing the active replica to the standby's first reply", f"{waited:.1f} s", "30 s"


def _count_calls(telegram):
    """Every send and edit that the stand-in counts toward its limit."""
    counted, admit = [], telegram.floodgate.admit

    def counting(*call):
        admit(*call)
        counted.append(call)

    telegram.floodgate.admit = counting
    return counted
