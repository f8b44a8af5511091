"""Fate: two colonies have landed on either side of a pass. One has made its move, and the other is the visitor's."""

from tgbot.playground.samples.scripted import ScriptedGame


async def play(script: ScriptedGame) -> None:
    miners, garden = (script.player(f"sample-fate-{part}") for part in ("miners", "garden"))
    await script.new_game("fate", "sample-fate-title")
    await script.gm.says("sample-fate-map")
    for part, player in (("miners", miners), ("garden", garden)):
        await player.presses("btn-join", in_group=True)
        await player.says(f"sample-fate-{part}.sheet")
        await player.presses("btn-send")
        await script.gm.presses("btn-accept")
    await script.gm.types("/map", in_group=True)
    await script.open_turn("sample-fate-post")

    await garden.presses("btn-act")
    await garden.writes("sample-fate-garden.action")
    await garden.says("sample-fate-garden.aim")
    for choice in ("rating-seize", "rating-proles", "sample-fate-garden.region"):
        await garden.ticks(choice)
    await garden.presses("btn-send")
    await garden.presses("btn-hand-in")
    await script.gm.types("/start")
