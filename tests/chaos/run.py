"""All three games, turn after turn, until enough has gone wrong. `make chaos` runs it; the tests run one turn."""

import argparse
import asyncio
import tempfile
from collections import Counter
from pathlib import Path

from states.queues import set_aside
from tests.chaos.audit import audit_delivery, audit_secrets, audit_turn
from tests.chaos.play import PHASE, Fate, Island, Nations
from tests.chaos.stage import staged


async def run(folder, seed, faults, chance, broken=False):
    async with staged(folder, seed, broken) as stage:
        games = [Island(stage, "island"), Fate(stage, "fate"), Nations(stage, "own")]
        await together(game.gather() for game in games)
        stage.chance = chance
        while stage.faults.total() - stage.unstruck < faults:
            await together(game.open() for game in games)
            await stage.waits(PHASE)
            await together(game.resolve() for game in games)
            for game in games:
                await audit_turn(game)
        markers, messages = audit_secrets(stage, games + stage.side_games), audit_delivery(stage)
        kept = await set_aside.listed(stage.db)
        assert [each.record.cause for each in kept if "poison" in each.record.content] == ["StoppedTheBot"] * len(kept)
        assert len(kept) == stage.poisoned
        assert stage.telegram.faults == []
        struck = stage.faults.total() - stage.unstruck
        return stage.faults, Counter(faults=struck, turns=games[0].turn, texts=markers, messages=messages)


def summary(played):
    return (
        "{faults} faults struck in {turns} turns of each game, with {texts} texts and {messages} messages"
    ).format_map(played)


async def together(plays):
    async with asyncio.TaskGroup() as group:
        for play in plays:
            group.create_task(play)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, nargs="+", default=[1], help="one run for each")
    parser.add_argument("--faults", type=int, default=240, help="in each run, at least")
    parser.add_argument("--broken", action="store_true", help="take the checks out of the commit; the run must fail")
    options = parser.parse_args()
    dealt, played = Counter(), Counter()
    for seed in options.seed:
        print(f"Seed {seed}: ", end="", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            faults, figures = asyncio.run(run(Path(scratch), seed, options.faults, 0.6, options.broken))
        print(summary(figures), flush=True)
        dealt, played = dealt + faults, played + figures
    print(*(f"{count:4} {name.replace('_', ' ')}" for name, count in sorted(dealt.items())), sep="\n")
    print(f"{summary(played)}. Nothing that Redis kept was lost, and nothing was doubled or leaked.")
