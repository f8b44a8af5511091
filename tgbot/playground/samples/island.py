"""Island: the first turn is open, two players have handed in, and the third is the visitor's to play."""

import asyncio

from rules.island.approval import Payment
from tgbot.playground.samples.seascape import dark_lighthouse
from tgbot.playground.samples.troupe import Actor, Troupe


async def play(troupe: Troupe) -> None:
    parts = {part: troupe.player(f"sample-island-{part}") for part in ("pilot", "doctor", "smuggler")}
    await troupe.new_game("island", "sample-island-title")
    for part, player in parts.items():
        await _join(troupe.gm, player, f"sample-island-{part}")
    await parts["smuggler"].says("sample-island-smuggler.aside", in_group=True)
    await troupe.open_turn("sample-island-post", await asyncio.to_thread(dark_lighthouse))
    await _act(parts["doctor"], "sample-island-doctor", stress=10)
    await _act(parts["smuggler"], "sample-island-smuggler", stress=0)
    await troupe.gm.types("/start")


async def _join(gm: Actor, player: Actor, part: str) -> None:
    await player.presses("btn-join", in_group=True)
    await player.says(f"{part}.sheet")
    await player.presses("btn-send")
    await gm.chooses("accept", Payment.GIFT)
    await gm.types("50")


async def _act(player: Actor, part: str, stress: int) -> None:
    await player.presses("btn-act")
    await player.writes(f"{part}.action")
    await player.says(f"{part}.goal")
    await player.ticks(f"{part}.asset")
    await player.presses("btn-done")
    await player.types(str(stress))
    await player.presses("btn-send")
    await player.presses("btn-hand-in")
