"""Island: three turns are past and the fourth is open. Two players have handed in, and the third is the visitor's."""

import asyncio

from rules.island.sheets.approval import Payment
from tgbot.playground.samples.scripted import ScriptedGame, ScriptedUser
from tgbot.playground.samples.seascape import dark_lighthouse


async def play(script: ScriptedGame) -> None:
    parts = {part: script.player(f"sample-island-{part}") for part in ("pilot", "doctor", "smuggler")}
    await script.new_game("island", "sample-island-title")
    for part, player in parts.items():
        await _join(script.gm, player, f"sample-island-{part}")
    for number, part in enumerate(("pilot", "smuggler", "doctor"), 1):
        await _past_turn(script, parts[part], f"sample-island-turn-{number}")
    await parts["smuggler"].says("sample-island-smuggler.aside", in_group=True)
    await script.open_turn("sample-island-post", await asyncio.to_thread(dark_lighthouse))
    for part, stress in (("doctor", 10), ("smuggler", 0)):
        await _act(parts[part], f"sample-island-{part}", stress)
        await parts[part].presses("btn-hand-in")
    await script.gm.types("/start")
    script.suggest_search("sample-island-search")


async def _join(gm: ScriptedUser, player: ScriptedUser, part: str) -> None:
    await player.presses("btn-join", in_group=True)
    await player.says(f"{part}.sheet")
    await player.presses("btn-send")
    await gm.chooses("accept", Payment.GIFT)
    await gm.types("50")


async def _past_turn(script: ScriptedGame, player: ScriptedUser, turn: str) -> None:
    """Its one action needs no roll, since a die could contradict the result that is written for it."""
    gm = script.gm
    await script.open_turn(turn)
    await _act(player, turn, stress=0)
    await gm.types("/start")
    await gm.presses("btn-rule", count=1)
    await gm.presses("btn-other")
    await gm.presses("btn-no-roll")
    await gm.presses("btn-send-rulings", count=1)
    await gm.presses("btn-write", count=1)
    await gm.writes(f"{turn}.result")
    await gm.presses("btn-send-results", count=1)
    await gm.types("/close")


async def _act(player: ScriptedUser, key: str, stress: int) -> None:
    await player.presses("btn-act")
    await player.writes(f"{key}.action")
    await player.says(f"{key}.goal")
    await player.ticks(f"{key}.asset")
    await player.presses("btn-done")
    await player.types(str(stress))
    await player.presses("btn-send")
