"""A campaign of 200 turns: looking things up in it, a tap in it, its size, and opening it after an upgrade."""

import asyncio
import shutil
import subprocess
import sys
import time
from contextlib import AsyncExitStack
from itertools import cycle
from pathlib import Path
from statistics import mean, median

from states.server import codec, keys
from states.stored import games
from tests.bench.costs import tapping
from tests.bench.long_game import APART, COMMON, DEATH, NAMES, ONLY_ON_TURN_1, SECRET
from tests.bench.seeding import started
from tests.bench.subject import PATIENCE, subject
from tests.bench.watched import STALLS

RELEASE = "523942b"
YEAR, TURNS, MANY_TURNS = 104, 200, 2000
TAP_ROUNDS, LOOKUP_ROUNDS = 5, 3
ROOT = Path(__file__).parents[2]
WATCHED = ("-m", "tests.bench.watched")
GM, PLAYER = 0, 1
NOTHING = "Ничего не нашлось"
LOOKUPS = (
    ("`/find`, a common word", GM, f"/find {COMMON}", "6. Ход"),
    ("`/find`, a word found nowhere", GM, "/find астролябия", NOTHING),
    ("`/find`, a word only on turn 1", GM, f"/find {ONLY_ON_TURN_1}", "1. Ход 1 "),
    ("`/find`, by a player, a word in all the others' secrets", PLAYER, f"/find {SECRET}", NOTHING),
    ("`/find`, three common words that are together only on turn 1", GM, f"/find {' '.join(APART)}", "1. Ход 1 "),
    ("The past of a living character", GM, f"/history {NAMES[0]}", "Цель"),
    (f"The past of one who died on turn {DEATH}", GM, f"/history {NAMES[-1]}", f"Ход {DEATH}\n"),
    ("The past of another player's character", PLAYER, f"/history {NAMES[1]}", NAMES[1]),
    ("`/history` with an unknown name", GM, "/history Варфоломей", NOTHING),
    ("`/history` with an NPC who is in every text", GM, f"/history {COMMON}", "6. Ход"),
)


async def report(folder):
    async with AsyncExitStack() as stack:
        ours, year, old = [await stack.enter_async_context(subject(folder / name)) for name in ("ours", "year", "old")]
        source = release_source(folder / "release")
        plays = [play(ours, TURNS), play(year, YEAR), *([play(old, YEAR, source)] if source else [])]
        people, *_ = await asyncio.gather(*plays)
        await start(year)
        yield f"Redis memory of a year of Island, {YEAR} turns", f"{await size(year) / 1e6:.1f} MB", "at most 10 MB"
        year.stop()
        yield await shrinking(old) if source else ("The last release's year", f"git has no {RELEASE} here", "")
        yield await late_tap(ours, people)

        await start(ours, WATCHED)
        await lengthen(ours, people[GM], TURNS, MANY_TURNS)
        for title, who, *lookup in LOOKUPS:
            yield title, await at_both_lengths(ours, people[who], *lookup), "300 ms, 100 ms; 12x"


def release_source(folder):
    """None without git, or without the release in its history."""
    archive, packages = folder.with_suffix(".zip"), ("rules", "states", "scheduler", "tgbot", "tests")
    try:
        subprocess.run(["git", "archive", "-o", archive, RELEASE, *packages], cwd=ROOT, capture_output=True, check=True)
    except (FileNotFoundError, subprocess.CalledProcessError):
        return None
    shutil.unpack_archive(archive, folder)
    return folder


async def play(bot, turns, source=ROOT):
    """Returns the GM and the players."""
    people = [started(bot.telegram, name) for name in ("Мастер", *NAMES)]
    arguments = (bot.server.url, turns, bot.telegram.group("Группа").id, *(each.id for each in people))
    await bot.db.call("CONFIG", "SET", "appendfsync", "no")  # Nothing is timed yet.
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.bench.long_game", *map(str, arguments)),
        cwd=source,
        env={"PYTHONPATH": str(source)},
    )
    assert not await process.wait()
    await bot.db.call("CONFIG", "SET", "appendfsync", "always")
    return people


async def size(bot):
    """In bytes, without the marks of commits, which expire in two days."""
    lasting = [key for key in await bot.db.call("KEYS", keys.ALL) if not key.startswith(keys.done(""))]
    return sum([await bot.db.call("MEMORY", "USAGE", key, "SAMPLES", 0) for key in lasting])


async def start(bot, *program):
    """In place of any bot that is running. It first delivers what the campaign has left, and packs its turns."""
    bot.stop()
    await bot.db.call("DEL", keys.LEASE)
    await bot.start(*program)
    await asyncio.sleep(1)
    while await bot.db.call("EXISTS", keys.OUTBOXES, keys.TO_PACK):  # noqa: ASYNC110
        await asyncio.sleep(0.1)


async def shrinking(bot):
    before, began = await size(bot), time.perf_counter()
    bot.launch(WATCHED)
    await bot.says(bot.telegram.user("Первый"), "/help")
    (bot.server.folder / STALLS).write_text("")  # Starting up holds the loop too, before there is anybody to answer.
    async with asyncio.timeout(PATIENCE):
        while not await bot.db.call("KEYS", keys.archive("*", YEAR - 1)) or await bot.db.call("EXISTS", keys.TO_PACK):  # noqa: ASYNC110
            await asyncio.sleep(0.5)
    took, stall = time.perf_counter() - began, max(map(float, (bot.server.folder / STALLS).read_text().split()))
    bot.stop()
    figure = f"{before / 1e6:.1f} MB to {await size(bot) / 1e6:.1f} in {took:.0f} s; stall {stall * 1000:.0f} ms"
    return "The same year in the last release's format, after an upgrade", figure, "100 ms"


async def late_tap(bot, people):
    early = await play(bot, 2)
    await start(bot)
    rounds = [[sum(await tapping(bot, each[1:7])) for each in (people, early)] for _ in range(TAP_ROUNDS + 1)][1:]
    ratios, (late, first) = (
        sorted(a / b for a, b in rounds),
        (median(each) * 1000 for each in zip(*rounds, strict=True)),
    )
    figure = f"{median(ratios):.2f}x ({late:.2f} ms against {first:.2f}; rounds {ratios[0]:.2f}-{ratios[-1]:.2f})"
    return f"A tap on turn {TURNS} of that campaign, against turn 2", figure, "at most 1.1x"


async def at_both_lengths(bot, user, command, expected):
    """The lengths take turns, so that a change in the machine's speed touches both."""
    short, long = [], []
    for _ in range(LOOKUP_ROUNDS):
        for results, turns, times in ((short, TURNS, 4), (long, MANY_TURNS, 1)):
            await move_to_turn(bot, user, turns)
            results.append(await look_up(bot, user, command, expected, times))
    cpu, long_cpu = (mean(cpu for cpu, _ in each) * 1000 for each in (short, long))
    stall, long_stall = (max(stall for _, stall in each) * 1000 for each in (short, long))
    at_ten_times = f"at {MANY_TURNS:,} turns {long_cpu / cpu:.1f}x, {long_stall:.0f} ms"
    return f"{cpu:.0f} ms, longest stall {stall:.0f} ms; {at_ten_times}"


async def look_up(bot, user, command, expected, times):
    """The mean CPU of the bot and its Redis, and the longest stall, in seconds."""
    stalls = bot.server.folder / STALLS
    stalls.write_text("")
    before = sum(bot.cpu())
    for _ in range(times):
        await bot.says(user, command)
        await bot.until(lambda: any(expected in each.text for each in bot.replies(user)))
        await asyncio.sleep(0.03)  # A long reply is several messages.
    return (sum(bot.cpu()) - before) / times, max(map(float, stalls.read_text().split()), default=0)


async def lengthen(bot, user, played, turns):
    """Copies the stored turns after the death, over and over. The copies share their texts with the originals."""
    [game_id] = await games.roles_of(bot.db, user.id)
    for number, model in zip(range(played + 1, turns + 1), cycle(range(DEATH + 1, played))):
        await bot.db.call("COPY", keys.archive(game_id, model), keys.archive(game_id, number))


async def move_to_turn(bot, user, number):
    """A lookup reads back from the game's present turn, and so never meets the copies beyond it."""
    [game_id] = await games.roles_of(bot.db, user.id)
    game = (await games.load(bot.db, game_id)).game
    game.play.turn.number = number
    await bot.db.call("HSET", keys.game(game_id), "snapshot", codec.dump(game))
    await bot.db.call("HINCRBY", keys.game(game_id), "revision", 1)
    await bot.says(user, "/sheet")  # The bot finds that its copy of the game is stale.
