"""A limit admits its own value and nothing past it."""

from datetime import timedelta

import pytest

from rules.core.basics import limits
from rules.core.basics.refusal import Refusal
from rules.core.running.founding import NewGame, found
from rules.core.state import events
from rules.core.state.game import Place
from rules.core.turn.settings import ChangeSetting, SettingChanged
from rules.core.turn.turn import OpenTurn
from rules.island.ruleset import ISLAND
from tests.support.fakes import LoadedDice
from tests.support.rules import GM, IslandBench

WEEK = timedelta(days=7) // timedelta(minutes=1)


def new_game(title="Test", games_led=0):
    return found(ISLAND, NewGame(title, "en", "UTC", Place(chat=-1), GM), games_led, LoadedDice()).game


def test_a_title_is_a_short_field():
    assert len(new_game("x" * limits.SHORT_FIELD).title) == limits.SHORT_FIELD
    with pytest.raises(Refusal, match=r"^too-long$"):
        new_game("x" * (limits.SHORT_FIELD + 1))


def test_a_gm_leads_only_so_many_games():
    assert new_game(games_led=limits.GAMES_PER_GM - 1).gms == [GM]
    with pytest.raises(Refusal, match=r"^too-many-games$"):
        new_game(games_led=limits.GAMES_PER_GM)


def test_a_list_holds_only_so_many_items():
    limits.check_count(range(limits.LIST_ITEMS))
    with pytest.raises(Refusal, match=r"^too-many-items$"):
        limits.check_count(range(limits.LIST_ITEMS + 1))


@pytest.mark.parametrize("length", [limits.SHORTEST_PHASE, limits.LONGEST_PHASE])
def test_the_shortest_and_the_longest_phase_are_allowed(length):
    bench = IslandBench()
    bench.do(GM, OpenTurn(2, "post", length, settle=True))
    assert bench.play.turn.deadline == bench.now + length


@pytest.mark.parametrize(("name", "low", "high"), [("open_table", 0, 1), ("window_minutes", 0, WEEK)])
def test_a_setting_stays_within_its_bounds_and_changes_before_everyone(name, low, high):
    bench = IslandBench()
    for value in (high, low):
        bench.do(GM, ChangeSetting(name, value))
        assert getattr(bench.game.settings, name) == value
        assert bench.events == [SettingChanged(audience=events.EVERYONE, turn=1, name=name, value=value)]
    assert {bench.refused(GM, ChangeSetting(name, value)) for value in (low - 1, high + 1)} == {"out-of-range"}


def test_only_a_setting_can_be_set():
    assert IslandBench().refused(GM, ChangeSetting("model_config", 1)) == "outdated"


def test_a_setting_that_the_game_could_not_go_on_under_is_refused():
    bench = IslandBench()
    bench.roll(bench.ruled(stress=50), 90)
    assert bench.refused(GM, ChangeSetting("stress_limit", 50)) == "limit-below-stress"
