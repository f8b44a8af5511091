"""Rest, passions and their upkeep."""

import pytest

from rules.core.sheets.changes import MakeChanges
from rules.core.turn.filing import FileAction
from rules.core.turn.joining import SetAway
from rules.core.turn.settings import ChangeSetting
from rules.island.actions.consequence import MeetHarm
from rules.island.actions.help import OfferHelp
from rules.island.sheets.passions import RetirementDue
from rules.island.state.action import Offer
from rules.island.state.change import AddStress
from rules.island.state.harm import Reply
from rules.island.state.sheet import Passion
from tests.support.rules import ANNA, BORIS, GM, IslandBench, plan

REST = {"rest": True, "goal": None}


@pytest.fixture
def bench():
    return IslandBench()


def rest(bench, effect, die):
    action = bench.act(**REST)
    bench.draft_ruling(action, None, effect)
    bench.dice.load(die)
    bench.send_rulings()
    return bench.play.actions[action].roll


@pytest.mark.parametrize(
    ("effect", "target", "clears"),
    [("zero", 80, 10), ("low", 80, 20), ("medium", 50, 30), ("high", 30, 40), ("exceptional", 20, 50)],
)
@pytest.mark.parametrize("short_by", [0, 1])
def test_a_rest_clears_stress_by_the_table_down_to_nothing(bench, effect, target, clears, short_by):
    bench.play.sheets[ANNA].stress = 45
    assert not rest(bench, effect, target - short_by).consequence
    assert bench.stress() == (45 if short_by else max(45 - clears, 0))


def test_a_rest_takes_no_stress_from_anyone_and_comes_once_a_turn(bench):
    assert bench.refused(ANNA, FileAction(plan(**REST, stress=10))) == "rest-is-rest"
    action = bench.act(**REST, allies=[BORIS])
    assert bench.refused(BORIS, OfferHelp(action, Offer(stress=10), None)) == "rest-is-rest"
    assert bench.refused(ANNA, FileAction(plan(**REST))) == "rested-enough"


@pytest.mark.parametrize(("excuse", "charged"), [(None, 10), ("a failed rest", 0), ("away", 0)])
def test_each_passion_but_the_base_one_costs_five_in_a_turn_without_rest(bench, excuse, charged):
    bench.play.sheets[ANNA].passions += [Passion(name="cards"), Passion(name=None), Passion(name="new", turn=1)]
    if excuse == "away":
        bench.do(ANNA, SetAway(True))
    elif excuse:
        rest(bench, "low", 1)
    bench.open_turn(settle=True)
    assert bench.stress() == charged


def test_resisting_may_overshoot_and_the_excess_is_dropped(bench):
    bench.with_consequence("desperate", stress=90)
    bench.do(ANNA, MeetHarm(bench.wait_of(ANNA), Reply.NEGATE))
    assert (bench.stress(), len(bench.play.sheets[ANNA].passions)) == (0, 2)


def test_helping_can_bring_the_helper_a_passion(bench):
    bench.play.sheets[BORIS].stress = 80
    action = bench.ruled(effect="zero", allies=[BORIS])
    bench.do(BORIS, OfferHelp(action, Offer(stress=20), "goal"))
    assert bench.roll(action, 80).success, "an ally's stress is effort too"
    assert (bench.stress(BORIS), len(bench.play.sheets[BORIS].passions)) == (0, 2)


def test_the_odds_do_not_give_away_an_allys_stress(bench):
    action = bench.ruled(allies=[BORIS])
    bench.do(BORIS, OfferHelp(action, Offer(stress=30), "goal"))
    bench.do(GM, MakeChanges([AddStress(seat=BORIS, amount=95)]))
    assert bench.roll(action, 1).attempt.helped == 30


@pytest.mark.parametrize(("base_counts", "breaks"), [(1, 3), (0, 4)])
def test_the_fourth_passion_calls_for_retirement_but_only_the_gm_brings_it(bench, base_counts, breaks):
    bench.do(GM, ChangeSetting("base_passion_counts", base_counts))
    due = []
    for _ in range(breaks):
        bench.do(GM, MakeChanges([AddStress(seat=ANNA, amount=100)]))
        due.append(bool(bench.told(RetirementDue)))
    assert due == [False] * (breaks - 1) + [True]
    bench.wait(days=999)
    assert ANNA in bench.play.sheets


def test_the_limit_cannot_be_lowered_to_anyones_present_stress(bench):
    bench.play.sheets[ANNA].stress = 50
    assert bench.refused(GM, ChangeSetting("stress_limit", 50)) == "limit-below-stress"
