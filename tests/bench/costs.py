"""CPU for one step and resident memory. Every bot runs at once, and the steps take turns, round after round."""

import asyncio
import time
from contextlib import AsyncExitStack
from functools import partial
from statistics import median

from scheduler.sweep import Sweep
from states.server.clock import Clock
from tests.bench.seeding import PARAGRAPH, Campaign, add_live_games, started
from tests.bench.subject import ECHO, STOCK, subject
from tests.support.table import Screen

ROUNDS, STEPS, PARTS = 9, 120, 5
SWEEPS = 4000
GAMES = 10_000
_BREATH = 0.012
"""Seconds between steps, so that each is alone in its poll, as it would be at a real table."""


async def writing(bot, users):
    """Each of twelve players adds five paragraphs to a new description. Opening the dialog is not counted."""
    spent = [0, 0]
    for _ in range(STEPS // PARTS // len(users)):
        for user in users:
            for command in ("/cancel", "/act") if bot.ours else ("/act",):
                await bot.says(user, command)
            await bot.says(user, PARAGRAPH)
        steps = [partial(bot.says, user, PARAGRAPH) for _ in range(PARTS) for user in users]
        spent = [a + b for a, b in zip(spent, await cost(bot, steps), strict=True)]
    return spent


async def tapping(bot, users):
    """Each player changes the stress on their odds card, which is saved in the game and redraws the card."""

    async def tap(user, label):
        message, button = Screen(user.chat).button(label)
        before, tapped = message.touched, bot.telegram.tap(user, message, button)
        await bot.until(lambda: tapped.answered and message.touched != before)

    labels = ("10", "20") * (STEPS // 2 // len(users))
    return await cost(bot, [partial(tap, user, label) for label in labels for user in users])


async def cost(bot, steps):
    await asyncio.sleep(0.1)
    before = bot.cpu()
    for step in steps:
        await step()
        await asyncio.sleep(_BREATH)
    return [(after - was) / STEPS for was, after in zip(before, bot.cpu(), strict=True)]


async def sweeping(bot):
    """The sweep runs in this process, so that the idle bot's other work does not dilute it."""
    sweep, start, redis = Sweep(Campaign(bot, 0).store, Clock(), None), time.process_time(), bot.cpu()[1]
    for _ in range(SWEEPS):
        await sweep.run()
    return [(time.process_time() - start) / SWEEPS, (bot.cpu()[1] - redis) / SWEEPS]


async def table_of_twelve(bot, turn, stage):
    campaign = Campaign(bot, 12)
    return (await campaign.play(turn - 1, getattr(campaign, stage))).players


async def measure(folder):
    async with AsyncExitStack() as stack:
        names = ("stock", "echo", "small", "large")
        stock, echo, small, large = [await stack.enter_async_context(subject(folder / name)) for name in names]
        stock.ours, small.ours = False, True
        writers = await table_of_twelve(small, 2, "half_filed")
        steps = {
            "stock": partial(writing, stock, [started(stock.telegram, "Игрок") for _ in range(12)]),
            "message": partial(writing, small, writers),
            "tap": partial(tapping, small, await table_of_twelve(small, 2, "ruled")),
            "turn 200": partial(tapping, small, await table_of_twelve(small, 200, "ruled")),
            "many games": partial(tapping, large, await table_of_twelve(large, 2, "ruled")),
            "sweep": partial(sweeping, small),
            "large sweep": partial(sweeping, large),
        }
        await add_live_games(small, 6)
        await add_live_games(large, GAMES - 2)
        await asyncio.gather(stock.start(STOCK), echo.start(ECHO), small.start(), large.start())
        rounds = [{name: await step() for name, step in steps.items()} for _ in range(ROUNDS + 1)][1:]

        talker = started(echo.telegram, "Игрок")
        for _ in range(STEPS):
            await echo.says(talker, PARAGRAPH)
        return rounds, (large.resident(), echo.resident())


async def report(folder):
    rounds, (ours, bare) = await measure(folder)
    for title, one, other, target in (
        ("CPU for a dialog message, against stock aiogram", "message", "stock", 1.25),
        ("CPU for a tap that changes a 12-player game, against the same", "tap", "stock", 2),
        ("The same tap on turn 200, against turn 2", "turn 200", "tap", 1.1),
        ("The same tap with 10,000 live games, against 10", "many games", "tap", 1.1),
        ("An idle sweep with 10,000 live games, against 10", "large sweep", "sweep", 1.5),
    ):
        ratios = sorted(sum(each[one]) / sum(each[other]) for each in rounds)
        first, second = (median(sum(each[name]) for each in rounds) * 1000 for name in (one, other))
        figure = f"{median(ratios):.2f}x ({first:.2f} ms against {second:.2f}; rounds {ratios[0]:.2f}-{ratios[-1]:.2f})"
        yield title, figure, f"at most {target}x"
    figure = f"{ours / bare:.2f}x ({ours / 2**20:.0f} MB against {bare / 2**20:.0f})"
    yield "Resident memory with 10,000 games, against an echo bot", figure, ""
