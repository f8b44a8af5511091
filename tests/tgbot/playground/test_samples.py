"""Sample games, the guidance, and skipping time."""

import re
from datetime import timedelta
from pathlib import Path

import pytest

from rules.core.state.play import Phase
from tgbot.playground import guidance
from tgbot.playground.guidance import Hint, next_hint, search_tip
from tgbot.playground.participants import empty_table
from tgbot.playground.samples import SAMPLES, set_up
from tgbot.playground.samples.scripted import ScriptedGame, ScriptedUser
from tgbot.registry import bot_config
from tgbot.text.wording import LANGUAGES


async def hint(local_bot, participants):
    found = next_hint(participants, await local_bot.game_in(participants.group))
    return found.step, found.person.name


def test_every_rule_set_has_a_sample():
    assert SAMPLES.keys() == bot_config("bot").rule_sets.keys()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", SAMPLES)
async def test_a_sample_stops_in_mid_turn_and_speaks_one_language(local_bot, rules, language):
    participants = await set_up(local_bot, rules, language)
    game = await local_bot.game_in(participants.group)
    assert (game.rules, game.language, len(game.play.sheets)) == (rules, language, len(participants.players))
    assert game.play.actions
    shown = "".join(text for chat in participants.chats for text in chat.ever_shown)
    assert bool(re.search("[а-я]", shown)) == (language == "ru")


@pytest.mark.parametrize(
    ("language", "password", "loot"), [("ru", "три баклана", "бочка"), ("en", "three puffins", "a barrel")]
)
async def test_the_suggested_search_finds_a_password_that_one_player_was_told(local_bot, language, password, loot):
    participants = await set_up(local_bot, "island", language)
    find, past = re.findall(r"/\w+ \w+", search_tip(participants))

    async def reply(person, command):
        local_bot.telegram.say(person, command)
        await local_bot.settle()
        return person.chat.messages[-1].text

    assert [password in await reply(person, find) for person in participants.people] == [True, True, False, False]
    assert loot in await reply(participants.gm, past)
    assert not search_tip(participants)


@pytest.mark.on_both_stores
async def test_a_skip_reaches_the_next_deadline_and_no_further(local_bot):
    participants = await set_up(local_bot, "island", "en")
    deadline = (await local_bot.game_in(participants.group)).play.turn.deadline

    await local_bot.skip_to_deadline(participants.group)
    assert (await local_bot.game_in(participants.group)).play.turn.phase is Phase.REACTION
    assert timedelta() <= local_bot.clock.now() - deadline < timedelta(minutes=1)


async def test_a_tap_made_just_before_a_skip_is_still_answered(local_bot):
    participants = await set_up(local_bot, "island", "en")
    ada = participants.players[0]
    call = ada.chat.messages[-1]
    tap = local_bot.telegram.tap(ada, call, call.keyboard[0][0])
    await local_bot.skip_to_deadline(participants.group)
    assert tap.answered


async def test_the_guidance_leads_from_an_empty_table_to_the_first_move(local_bot):
    participants = empty_table(local_bot.telegram, "en")
    script = ScriptedGame(local_bot, participants)
    gm, ada = script.gm, ScriptedUser(script, participants.players[0])
    assert await hint(local_bot, participants) == ("new-game", "Morgan")
    await script.new_game("island", "sample-island-title")
    assert await hint(local_bot, participants) == ("join", "Ada")
    await ada.presses("btn-join", in_group=True)
    assert await hint(local_bot, participants) == ("sheet", "Ada")
    await ada.says("sample-island-pilot.sheet")
    await ada.presses("btn-send")
    assert await hint(local_bot, participants) == ("accept", "Morgan")
    await gm.chooses("accept", "gift")
    await gm.types("50")
    assert await hint(local_bot, participants) == ("first-turn", "Morgan")
    await script.open_turn("sample-island-post")
    assert await hint(local_bot, participants) == ("act", "Ada")
    await gm.types("/pause")
    assert await hint(local_bot, participants) == ("resume", "Morgan")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_hint_has_wording(local_bot, language):
    steps = set(re.findall(r'"([a-z-]+)"', Path(guidance.__file__).read_text()))  # noqa: ASYNC240
    assert len(steps) > 15
    for step in steps:
        assert Hint(step, local_bot.telegram.user("Ada")).text(language)
