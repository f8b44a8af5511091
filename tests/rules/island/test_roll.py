import pytest

from rules.core.turn.filing import FileAction
from rules.island.actions.consequence import HarmMet, MeetHarm
from rules.island.actions.roll import CastDie, ChooseStress
from rules.island.actions.ruling import RulingSent
from rules.island.state.harm import Reply
from tests.support.rules import ANNA, BORIS, IslandBench, plan

CONSEQUENCE_CHANCE = {"safe": 29, "risky": 49, "desperate": 69}
GOAL_CHANCE = {"zero": 0, "low": 21, "medium": 51, "high": 71, "exceptional": 81}


@pytest.fixture
def bench():
    return IslandBench()


@pytest.mark.parametrize(
    ("risk", "effect", "stress", "die", "total", "goal", "consequence"),
    [
        ("risky", "medium", 0, 50, 50, True, False),
        ("risky", "medium", 0, 49, 49, False, True),
        ("risky", "medium", 20, 35, 55, True, True),
        ("safe", "low", 0, 30, 30, False, False),
        ("desperate", "exceptional", 0, 69, 69, True, True),
        ("desperate", "low", 50, 70, 100, True, False),
        ("safe", "zero", 0, 100, 100, False, False),
        ("safe", "zero", 20, 80, 100, True, False),
    ],
)
def test_worked_example(bench, risk, effect, stress, die, total, goal, consequence):
    roll = bench.roll(bench.ruled(risk=risk, effect=effect, stress=stress), die)
    assert (roll.total, roll.success, roll.consequence, bench.stress()) == (total, goal, consequence, stress)


@pytest.mark.parametrize("risk", CONSEQUENCE_CHANCE)
@pytest.mark.parametrize("effect", GOAL_CHANCE)
def test_all_hundred_dice_give_the_chances_in_the_tables_and_on_the_card(bench, risk, effect):
    action = bench.ruled(risk=risk, effect=effect)
    ruled, shown, rolls = bench.game, bench.told(RulingSent)[0].action.attempt, []
    for die in range(1, 101):
        bench.game, bench.dice = ruled, type(bench.dice)()
        rolls.append(bench.roll(action, die))
    assert [roll.success for roll in rolls] == [die > 100 - GOAL_CHANCE[effect] for die in range(1, 101)]
    assert [roll.consequence for roll in rolls] == [die <= CONSEQUENCE_CHANCE[risk] for die in range(1, 101)]
    assert (shown.goal_chance, shown.consequence_chance) == (GOAL_CHANCE[effect], CONSEQUENCE_CHANCE[risk])


def test_stress_cannot_exceed_the_room_on_the_track(bench):
    bench.play.sheets[ANNA].stress = 70
    assert bench.refused(ANNA, FileAction(plan(stress=31))) == "stress-room"
    bench.ruled(stress=30)
    assert bench.refused(ANNA, ChooseStress(bench.wait_of(ANNA), 31)) == "stress-room"
    assert bench.refused(ANNA, ChooseStress(bench.wait_of(ANNA), -1)) == "stress-room"


def test_a_changed_setting_never_alters_a_ruling_already_sent(bench):
    action = bench.ruled(effect="medium")
    bench.game.settings.target_medium = 90
    assert bench.roll(action, 50).success


def test_a_die_is_cast_once_and_by_its_owner(bench):
    action = bench.ruled(stress=10)
    wait = bench.wait_of(ANNA)
    assert bench.refused(BORIS, CastDie(wait)) == "outdated"
    bench.roll(action, 50)
    assert bench.refused(ANNA, CastDie(wait)) == "outdated"


@pytest.mark.parametrize(("risk", "weaken"), [("safe", 10), ("risky", 20), ("desperate", 30)])
@pytest.mark.parametrize(("reply", "times"), [(Reply.ACCEPT, 0), (Reply.WEAKEN, 1), (Reply.NEGATE, 2)])
def test_the_price_of_resisting(bench, risk, weaken, reply, times):
    action = bench.with_consequence(risk, weakened="less harm")
    bench.do(ANNA, MeetHarm(bench.wait_of(ANNA), reply))
    assert (bench.stress(), bench.play.actions[action].stage) == (weaken * times, "settled")


def test_silence_accepts_the_consequence(bench):
    action = bench.with_consequence()
    bench.wait(hours=12)
    assert (bench.told(HarmMet)[0].reply, bench.play.actions[action].stage, bench.stress()) == ("accept", "settled", 0)
