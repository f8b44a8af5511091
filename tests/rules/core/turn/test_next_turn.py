"""What the next turn, or the end of the game, does with what is left."""

from datetime import timedelta

import pytest

from rules.core.dice import fingerprint
from rules.core.running.founding import EndGame, GameEnded
from rules.core.state import events
from rules.core.turn.batch import DraftResult
from rules.core.turn.publishing import DraftPublicResult, Published
from rules.core.turn.settings import ChangeSetting
from rules.core.turn.timers import Pause
from rules.core.turn.turn import ClosePhase, HandIn, OpenTurn, PhaseClosed, PlayerCalled, TurnOpened
from rules.island.state.action import IslandResult
from tests.support.rules import ANNA, BORIS, GM, IslandBench, plan


@pytest.fixture
def bench():
    return IslandBench()


def test_a_seed_is_shown_only_when_its_turn_is_over(bench):
    [first] = bench.told(TurnOpened)
    assert first.last_seed is None
    bench.open_turn(settle=True)
    [second] = bench.told(TurnOpened)
    assert (second.audience, fingerprint(second.last_seed)) == (events.EVERYONE, first.fingerprint)
    assert second.fingerprint == fingerprint(bench.game.dice.seed) != first.fingerprint


def test_each_player_is_called_apart_with_their_own_view(bench):
    bench.act(ANNA)
    bench.open_turn(settle=True)
    calls = [(event.audience, len(event.player.actions)) for event in bench.told(PlayerCalled)]
    assert calls == [(events.only(ANNA), 1), (events.only(BORIS), 0)]


def test_an_unruled_action_carries_over_and_its_ally_is_asked_again(bench):
    bench.act(ANNA, allies=[BORIS])
    bench.ruled(BORIS)
    bench.open_turn(settle=True)
    [carried] = bench.play.actions.values()
    assert (carried.plan, carried.stage, carried.roll_id) == (plan(allies=[BORIS]), "filed", "2.1.1")
    assert [(wait.seat, wait.subject) for wait in bench.play.waits.values()] == [(BORIS, carried.id)]


def test_settling_a_turn_sends_the_results_that_were_drafted(bench):
    action = bench.ruled()
    bench.roll(action, 90)
    bench.do(GM, DraftResult(action, IslandResult(text="text")))
    bench.do(GM, DraftPublicResult(action, "public"))
    bench.open_turn(settle=True)
    assert [event.turn for event in bench.told(Published)] == [1]


def test_a_closed_phase_with_an_action_left_is_still_unsettled(bench):
    action = bench.ruled()
    bench.roll(action, 90)
    bench.do(GM, ClosePhase(1))
    assert bench.refused(GM, OpenTurn(2, "post", timedelta(days=1))) == "unsettled"
    bench.send_result(action, IslandResult(text="text"))
    bench.open_turn()
    assert bench.play.turn.number == 2


def test_a_new_turn_ends_a_pause(bench):
    bench.do(GM, Pause())
    bench.open_turn(settle=True)
    assert bench.play.turn.deadline in bench.game.timers


def test_handing_in_twice_counts_once(bench):
    for _ in range(2):
        bench.do(ANNA, HandIn(1))
    assert bench.play.turn.ready == [ANNA]


def test_a_phase_closes_once_before_everyone(bench):
    bench.do(GM, ClosePhase(1))
    assert [(event.audience, event.cause) for event in bench.told(PhaseClosed)] == [(events.EVERYONE, "gm")]
    assert {bench.refused(GM, ClosePhase(1)), bench.refused(ANNA, HandIn(1))} == {"phase-closed"}


def test_turning_early_closing_on_closes_a_phase_that_all_have_handed_in(bench):
    bench.do(GM, ChangeSetting("close_when_ready", 0))
    for player in (ANNA, BORIS):
        bench.do(player, HandIn(1))
    bench.do(GM, ChangeSetting("close_when_ready", 1))
    assert [event.cause for event in bench.told(PhaseClosed)] == ["all-ready"]


@pytest.mark.parametrize(("ending", "revealed"), [(EndGame(), False), (EndGame(reveal=True), True)])
def test_the_end_shows_the_last_seed_and_other_secrets_only_by_the_gms_word(bench, ending, revealed):
    bench.ruled()
    bench.do(GM, ending)
    assert bench.told(GameEnded) == [
        GameEnded(audience=events.EVERYONE, turn=1, last_seed=bench.game.dice.seed, revealed=revealed)
    ]
    assert (bench.game.revealed, bench.play.waits, bench.game.steps) == (revealed, {}, [])
