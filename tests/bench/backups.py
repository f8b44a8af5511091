"""Ten campaigns of a year each: the bot backs them up as it serves, and `turnkeeper restore` brings them back."""

import asyncio
import os
import subprocess
import sys
import time

import psutil

from states import backup
from states.upkeep.footprint import keys_by_game
from states.upkeep.packing import pack_all
from tests.bench.seeding import add_live_games
from tests.bench.subject import subject

CAMPAIGNS, TURNS, PLAYERS = 10, 104, 8
_MEGABYTE = 10**6


async def seed(bot):
    """One campaign is played, and the other nine are copies of its keys under other ids."""
    ids = [bot.telegram.group("Таверна").id, *(bot.telegram.user("Игрок").id for _ in range(PLAYERS + 1))]
    command = [sys.executable, "-m", "tests.bench.long_game", bot.server.url, *map(str, (TURNS, *ids))]
    await asyncio.to_thread(subprocess.run, command, check=True)
    await bot.db.call("DEL", "tk:outboxes", "tk:due")
    await pack_all(bot.db)
    [(game, own)] = (await keys_by_game(bot.db)).items()
    for copy in range(1, CAMPAIGNS):
        for key in own:
            await bot.db.call("COPY", key, key.replace(game, f"{copy}{game[1:]}x"))


async def backing_up(bot):
    """The bot finds no backup as it starts. Returns the seconds that it takes, and the slowest reply meanwhile."""
    await bot.skip_upkeep()
    folder, user, replies = backup.Folder(bot.server.folder / "data"), bot.telegram.user("Игрок"), []
    for path in folder.backups:
        path.unlink()
    bot.launch()
    await bot.says(user, "/help")
    start = time.perf_counter()
    while not folder.backups:
        replies.append(await bot.says(user, "/help"))
        await asyncio.sleep(0.1)
    bot.stop()
    return next(iter(folder.backups)), time.perf_counter() - start, max(replies, default=0)


async def restoring(bot, path):
    """Over the games themselves, which is the worst case. Returns the peaks of the command and of Redis."""
    await bot.db.call("DEL", "tk:lease")
    data = (await bot.db.call("INFO", "memory"))["used_memory"]
    command = [sys.executable, "-c", "from tgbot.cli import app; app()", "restore", str(path), "--overwrite"]
    environment = os.environ | {"REDIS_URL": bot.server.url}
    process, peak = psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        await asyncio.sleep(0.01)
    assert process.returncode == 0
    return data, peak, (await bot.db.call("INFO", "memory"))["used_memory_peak"]


async def report(folder):
    async with subject(folder / "campaigns") as bot:
        await seed(bot)
        path, seconds, slowest = await backing_up(bot)
        data, command, redis = await restoring(bot, path)
    figure = f"{seconds:.0f} s for {data / _MEGABYTE:.0f} MB; the slowest reply meanwhile took {slowest * 1000:.0f} ms"
    yield "A backup of ten year-long campaigns", figure, "no stall"
    yield "Restoring it over them: the command's memory", f"{command / _MEGABYTE:.0f} MB", "under 300 MB"
    yield "The same: Redis's memory, against the data", f"{redis / data:.2f}x", "under 2.2x"
    async with subject(folder / "many") as bot:
        await add_live_games(bot, 10_000)
        _, seconds, slowest = await backing_up(bot)
    yield "A backup of 10,000 games", f"{seconds:.0f} s; the slowest reply took {slowest * 1000:.0f} ms", "no stall"
