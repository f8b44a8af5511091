"""Sample games, the guidance, and skipping time."""

import re
from datetime import timedelta
from pathlib import Path

import pytest

from rules.core.game import Phase
from tgbot.playground import guidance
from tgbot.playground.cast import empty_table
from tgbot.playground.guidance import Hint, next_hint
from tgbot.playground.samples import SAMPLES, set_up
from tgbot.playground.samples.troupe import Actor, Troupe
from tgbot.registry import bot_config
from tgbot.text.wording import LANGUAGES


async def hint(rehearsal, cast):
    found = next_hint(cast, await rehearsal.game_in(cast.group))
    return found.step, found.person.name


def test_every_rule_set_has_a_sample():
    assert SAMPLES.keys() == bot_config("bot").rule_sets.keys()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", SAMPLES)
async def test_a_sample_stops_in_mid_turn_and_speaks_one_language(rehearsal, rules, language):
    cast = await set_up(rehearsal, rules, language)
    game = await rehearsal.game_in(cast.group)
    assert (game.rules, game.language, len(game.play.sheets)) == (rules, language, len(cast.players))
    assert game.play.actions
    shown = "".join(text for chat in cast.chats for text in chat.ever_shown)
    assert bool(re.search("[а-я]", shown)) == (language == "ru")


@pytest.mark.on_both_stores
async def test_a_skip_reaches_the_next_deadline_and_no_further(rehearsal):
    cast = await set_up(rehearsal, "island", "en")
    deadline = (await rehearsal.game_in(cast.group)).play.turn.deadline

    await rehearsal.skip_to_deadline(cast.group)
    assert (await rehearsal.game_in(cast.group)).play.turn.phase is Phase.REACTION
    assert timedelta() <= rehearsal.clock.now() - deadline < timedelta(minutes=1)


async def test_a_tap_made_just_before_a_skip_is_still_answered(rehearsal):
    cast = await set_up(rehearsal, "island", "en")
    ada = cast.players[0]
    call = ada.chat.messages[-1]
    tap = rehearsal.telegram.tap(ada, call, call.keyboard[0][0])
    await rehearsal.skip_to_deadline(cast.group)
    assert tap.answered


async def test_the_guidance_leads_from_an_empty_table_to_the_first_move(rehearsal):
    cast = empty_table(rehearsal.telegram, "en")
    troupe = Troupe(rehearsal, cast)
    gm, ada = troupe.gm, Actor(troupe, cast.players[0])
    assert await hint(rehearsal, cast) == ("new-game", "Morgan")
    await troupe.new_game("island", "sample-island-title")
    assert await hint(rehearsal, cast) == ("join", "Ada")
    await ada.presses("btn-join", in_group=True)
    assert await hint(rehearsal, cast) == ("sheet", "Ada")
    await ada.says("sample-island-pilot.sheet")
    await ada.presses("btn-send")
    assert await hint(rehearsal, cast) == ("accept", "Morgan")
    await gm.chooses("accept", "gift")
    await gm.types("50")
    assert await hint(rehearsal, cast) == ("first-turn", "Morgan")
    await troupe.open_turn("sample-island-post")
    assert await hint(rehearsal, cast) == ("act", "Ada")
    await gm.types("/pause")
    assert await hint(rehearsal, cast) == ("resume", "Morgan")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_hint_has_wording(rehearsal, language):
    steps = set(re.findall(r'"([a-z-]+)"', Path(guidance.__file__).read_text()))  # noqa: ASYNC240
    assert len(steps) > 15
    for step in steps:
        assert Hint(step, rehearsal.telegram.user("Ada")).text(language)
