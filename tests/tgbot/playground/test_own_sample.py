"""The sample of a GM's own rules, and the guidance through such a game."""

import re

import pytest

from tgbot.playground.guidance import next_hint, search_tip
from tgbot.playground.participants import empty_table
from tgbot.playground.samples import set_up
from tgbot.playground.samples.scripted import ScriptedGame
from tgbot.text.wording import LANGUAGES


async def step(local_bot, participants):
    return next_hint(participants, await local_bot.game_in(participants.group)).step


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_visitor_has_a_roll_and_a_statement_behind_them_and_a_turn_to_finish(local_bot, language):
    participants = await set_up(local_bot, "own", language)
    script = ScriptedGame(local_bot, participants)
    gm = script.gm
    shown = "\n".join(participants.players[0].chat.ever_shown)
    assert re.search(r"\[\d, \d\] \+ 4 = \d+", shown)
    assert re.search(r"170 → 246", shown.partition(script.t.plain("statement"))[2])

    found = []
    for person in participants.people:
        local_bot.telegram.say(person, re.search(r"/find \w+", script.t.plain("sample-own-search"))[0])
        await local_bot.settle()
        found.append(bool(re.search("lingers|[Гг]ильди", person.chat.messages[-1].text)))
    assert (found, search_tip(participants)) == ([True, True, False], "")

    assert await step(local_bot, participants) == "act"
    await local_bot.skip_to_deadline(participants.group)
    for hint, key in (("rule", "btn-rule"), ("rule", "btn-own-roll"), ("send-rulings", "btn-send-rulings")):
        assert await step(local_bot, participants) == hint
        await gm.presses(key, count=1)
    assert await step(local_bot, participants) == "write"


async def test_the_guidance_asks_for_rules_before_players(local_bot):
    participants = empty_table(local_bot.telegram, "en")
    script = ScriptedGame(local_bot, participants)
    await script.new_game("own", "sample-own-title")
    assert await step(local_bot, participants) == "set-rules"
    await script.gm.presses("preset-realm")
    assert await step(local_bot, participants) == "join"
