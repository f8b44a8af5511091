"""A table that rolls each action as its ruling is sent."""

import pytest

from rules.core.sheets.changes import MakeChanges
from rules.core.state.action import Stage
from rules.core.turn.settings import ChangeSetting
from rules.island.actions.help import HelpAnswered, HelpAsked, OfferHelp
from rules.island.actions.roll import DieCast, HelpGiven
from rules.island.actions.ruling import JudgeHelp, RulingSent
from rules.island.sheets.attempt import Hold
from rules.island.sheets.passions import PassionGained
from rules.island.state.action import Offer
from rules.island.state.change import AddStress
from rules.island.state.sheet import Asset
from tests.support.rules import ANNA, BORIS, GM, IslandBench


@pytest.fixture
def bench():
    bench = IslandBench()
    bench.do(GM, ChangeSetting("roll_at_once", 1))
    return bench


def send(bench, *actions):
    for action in actions:
        bench.draft_ruling(action)
    bench.send_rulings()


def holds(bench):
    return [event.action.hold for event in bench.told(RulingSent)]


def test_the_die_comes_with_the_ruling_and_takes_the_planned_stress_and_assets(bench):
    bench.play.sheets[ANNA].assets.append(Asset(id="boat", name="boat", value=10, modifier=10))
    bench.dice.load(25)
    action = bench.ruled(stress=20, assets=["boat"], told_at_once=True)
    assert (bench.play.actions[action].roll.total, bench.stress(), bench.play.waits) == (55, 20, {})
    assert ([event.at_once for event in bench.told(DieCast)], holds(bench)) == ([True], [])


def test_an_action_whose_player_was_not_told_waits_for_them(bench):
    action = bench.ruled(stress=20)
    assert (holds(bench), bench.stress()) == ([Hold.UNTOLD], 0)
    assert bench.roll(action, 50).total == 70


def test_once_the_setting_is_off_every_action_waits_and_switching_it_on_alters_no_ruling_already_sent(bench):
    action = bench.act(allies=[BORIS], told_at_once=True)
    bench.do(GM, ChangeSetting("roll_at_once", 0))
    send(bench, action)
    assert holds(bench) == [None]
    bench.do(GM, ChangeSetting("roll_at_once", 1))
    bench.do(BORIS, OfferHelp(action, Offer(), "goal"))
    assert bench.play.actions[action].stage is Stage.RULED


@pytest.mark.parametrize(("second", "hold"), [(50, Hold.STRESS), (40, Hold.PASSION)])
def test_stress_that_an_earlier_roll_left_no_room_for_waits_for_its_player(bench, second, hold):
    send(bench, *(bench.act(stress=stress, told_at_once=True) for stress in (60, second)))
    assert (holds(bench), bench.stress(), bench.told(PassionGained)) == ([hold], 60, [])


def test_a_passion_that_the_player_was_warned_of_does_not_hold_the_die(bench):
    bench.do(GM, MakeChanges([AddStress(seat=ANNA, amount=70)]))
    bench.ruled(stress=30, told_at_once=True, told_of_passion=True)
    assert (len(bench.told(PassionGained)), holds(bench)) == (1, [])


def test_an_offer_that_was_made_goes_into_the_roll(bench):
    action = bench.act(allies=[BORIS], told_at_once=True)
    bench.do(BORIS, OfferHelp(action, Offer(stress=10), "goal"))
    send(bench, action)
    assert ([event.paid for event in bench.told(HelpGiven)], bench.stress(BORIS)) == ([10], 10)


def test_an_ally_whose_help_is_struck_is_told_and_pays_nothing(bench):
    action = bench.act(allies=[BORIS], told_at_once=True)
    bench.do(BORIS, OfferHelp(action, Offer(stress=10), "goal"))
    bench.do(GM, JudgeHelp(action, bench.play.actions[action].version, BORIS, True))
    send(bench, action)
    assert [event.request.groundless for event in bench.told(HelpAsked)] == [True]
    assert (len(bench.told(DieCast)), bench.stress(BORIS)) == (1, 0)


def test_an_ally_who_still_has_time_holds_the_die_until_they_answer(bench):
    action = bench.ruled(allies=[BORIS], told_at_once=True)
    assert holds(bench) == [Hold.ALLY]
    bench.do(BORIS, OfferHelp(action, Offer(stress=10), "goal"))
    assert bench.play.actions[action].roll.attempt.helped == 10


def test_an_ally_who_let_the_deadline_pass_is_not_waited_for(bench):
    action = bench.act(allies=[BORIS], told_at_once=True)
    bench.wait(hours=48)
    send(bench, action)
    assert (bench.play.actions[action].stage, bench.play.waits) == (Stage.ROLLED, {})


@pytest.mark.parametrize(("field", "value"), [("orders", {"roll": 1}), ("away", True)])
def test_a_standing_order_or_an_absence_rolls_what_would_have_waited(bench, field, value):
    actions = [bench.act(stress=10), bench.act(stress=20, told_at_once=True)]
    setattr(bench.game.seats[ANNA], field, value)
    send(bench, *actions)
    assert (len(bench.told(DieCast)), bench.stress(), bench.play.waits) == (2, 30, {})


def test_a_rest_needs_no_warning(bench):
    action = bench.act(rest=True, goal=None)
    bench.draft_ruling(action, risk=None)
    bench.send_rulings()
    assert (len(bench.told(DieCast)), bench.play.waits) == (1, {})


def test_a_ruling_sent_again_after_an_undo_meets_the_same_die_and_is_paid_for_once(bench):
    action = bench.ruled(stress=20, told_at_once=True)
    throw = bench.play.actions[action].roll.throw
    bench.do(GM, bench.last_step_undone())
    assert bench.stress() == 0
    bench.do(GM, ChangeSetting("roll_at_once", 0))
    send(bench, action)
    assert (bench.play.actions[action].roll.throw, bench.stress()) == (throw, 20)


def test_an_undo_of_a_later_step_leaves_a_held_die_to_its_player(bench):
    action = bench.act(stress=30, told_at_once=True)
    bench.do(GM, MakeChanges([AddStress(seat=ANNA, amount=70)]))
    send(bench, action)
    bench.do(GM, MakeChanges([AddStress(seat=ANNA, amount=-20)]))
    bench.do(GM, bench.last_step_undone())
    assert (bench.play.actions[action].stage, bench.stress()) == (Stage.RULED, 70)


def test_an_allys_answer_does_not_roll_into_a_passion_that_came_near_meanwhile(bench):
    action = bench.ruled(stress=30, allies=[BORIS], told_at_once=True)
    bench.do(GM, MakeChanges([AddStress(seat=ANNA, amount=70)]))
    bench.do(BORIS, OfferHelp(action, Offer(), "goal"))
    assert [event.action.hold for event in bench.told(HelpAnswered)] == [Hold.PASSION]
    assert (bench.play.actions[action].stage, bench.stress()) == (Stage.RULED, 70)
