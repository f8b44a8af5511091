"""Own rules: two river realms in the second year of Empire. One has handed in, and the other is the visitor's."""

from tgbot.own.verbs import OwnVerb
from tgbot.playground.samples.scripted import ScriptedGame, ScriptedUser


async def play(script: ScriptedGame) -> None:
    gm = script.gm
    ford, marsh = (script.player(f"sample-own-{part}") for part in ("ford", "marsh"))
    await script.new_game("own", "sample-own-title")
    await gm.presses("preset-empire")
    await gm.chooses(OwnVerb.RULEBOOK)
    await gm.chooses(OwnVerb.EDIT_RULES)
    await gm.says("sample-own-rules")
    await gm.presses("btn-save")
    for part, player in (("ford", ford), ("marsh", marsh)):
        await player.presses("btn-join", in_group=True)
        await player.says(f"sample-own-{part}.sheet")
        await player.presses("btn-send")
        await gm.presses("btn-accept")
    await gm.says("sample-own-map")
    await _past_turn(script, ford)
    await script.open_turn("sample-own-post")
    await _act(marsh, "sample-own-marsh.action", "sample-own-rules.raid", "sample-own-ford.realm")
    await marsh.presses("btn-hand-in")
    await gm.types("/start")
    script.suggest_search("sample-own-search")


async def _past_turn(script: ScriptedGame, player: ScriptedUser) -> None:
    """Its result is written to fit any outcome of the roll."""
    gm = script.gm
    await script.open_turn("sample-own-turn-1")
    await player.says("sample-own-turn-1.purchase")
    await player.presses("btn-buy")
    await _act(player, "sample-own-turn-1.action", "sample-own-rules.decree")
    await gm.types("/start")
    await gm.presses("btn-rule", count=1)
    await gm.presses("btn-own-roll")
    await gm.presses("btn-send-rulings", count=1)
    await gm.presses("btn-write", count=1)
    await gm.writes("sample-own-turn-1.result")
    await gm.presses("btn-send-results", count=1)
    await gm.types("/close")


async def _act(player: ScriptedUser, key: str, *choices: str) -> None:
    await player.presses("btn-act")
    await player.writes(key)
    for each in choices:
        await player.presses(each)
    await player.presses("btn-send")
