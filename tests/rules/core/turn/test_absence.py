"""Being away, and standing orders."""

import pytest

from rules.core.kernel.views import table_view
from rules.core.turn.joining import SetAway
from rules.core.turn.people import GiveOrder, Leave
from rules.core.turn.turn import HandIn, PlayerCalled
from rules.island.actions.help import OfferHelp
from rules.island.actions.roll import DieCast
from rules.island.state.action import IslandResult, Offer
from tests.support.rules import ANNA, BORIS, IslandBench


@pytest.fixture
def bench():
    return IslandBench()


def test_going_away_answers_ones_own_waits_and_no_others(bench):
    annas, boriss = bench.ruled(ANNA), bench.ruled(BORIS)
    bench.do(ANNA, SetAway(True))
    assert [bench.play.actions[action].stage for action in (annas, boriss)] == ["rolled", "ruled"]


def test_the_phase_does_not_wait_for_a_player_who_is_away(bench):
    bench.do(BORIS, HandIn(1))
    bench.do(ANNA, SetAway(True))
    assert bench.play.turn.phase == "reaction"


def test_a_phase_does_not_close_merely_because_everyone_is_away(bench):
    for player in (ANNA, BORIS):
        bench.do(player, SetAway(True))
    assert bench.play.turn.phase == "action"


def test_a_player_who_is_away_is_neither_counted_nor_called(bench):
    bench.do(ANNA, HandIn(1))
    bench.do(ANNA, SetAway(True))
    assert (table_view(bench.game).ready, table_view(bench.game).players) == (0, 1)
    bench.open_turn(settle=True)
    assert [event.audience.seats for event in bench.told(PlayerCalled)] == [(BORIS,)]


def test_an_invitation_stays_open_for_a_player_who_is_away(bench):
    bench.do(BORIS, SetAway(True))
    bench.act(allies=[BORIS])
    assert [wait.seat for wait in bench.play.waits.values()] == [BORIS]


def test_an_order_answers_a_wait_as_soon_as_it_opens(bench):
    bench.do(ANNA, GiveOrder("roll", 1))
    actions = bench.act(ANNA), bench.act(BORIS)
    for action in actions:
        bench.draft_ruling(action)
    bench.send_rulings()
    assert [bench.play.actions[action].stage for action in actions] == ["rolled", "ruled"]


def test_an_order_to_roll_holds_back_until_the_ally_has_answered(bench):
    bench.do(ANNA, GiveOrder("roll", 1))
    action = bench.ruled(allies=[BORIS])
    assert bench.play.actions[action].stage == "ruled"
    bench.do(BORIS, OfferHelp(action, Offer(), "goal"))
    assert bench.play.actions[action].stage == "rolled"


@pytest.mark.parametrize(("left", "spent"), [(False, True), (True, False)])
def test_an_order_spends_stress_only_while_its_player_is_in_the_game(bench, left, spent):
    bench.do(ANNA, GiveOrder("resist", 60))
    action = bench.ruled()
    bench.roll(action, 1)
    bench.do(ANNA, Leave() if left else SetAway(True))
    bench.send_result(action, IslandResult(text="text", consequence="harm"))
    assert (bench.play.actions[action].stage, bench.stress() > 0) == ("settled", spent)


def test_an_order_can_be_taken_back(bench):
    for value in (1, 0):
        bench.do(ANNA, GiveOrder("roll", value))
    action = bench.ruled()
    assert bench.play.actions[action].stage == "ruled"


@pytest.mark.parametrize("order", [GiveOrder("roll", 2), GiveOrder("roll", -1), GiveOrder("unknown", 0)])
def test_an_order_must_be_one_that_the_rules_offer(bench, order):
    assert bench.refused(ANNA, order) == "outdated"


def test_a_roll_by_order_is_the_players_own_and_not_a_default(bench):
    bench.do(ANNA, GiveOrder("roll", 1))
    for player in (ANNA, BORIS):
        bench.draft_ruling(bench.act(player))
    bench.do(BORIS, SetAway(True))
    bench.send_rulings()
    assert [event.by_default for event in bench.told(DieCast)] == [False, True]
