import itertools
from collections import Counter

import pytest

from rules.core.turn.batch import DraftResult
from rules.core.turn.joining import SetAway
from rules.core.turn.settings import ChangeSetting
from rules.fate.actions.invokes import DiceRolled, InvokeForNpc, StopInvoking, StrikeInvoke
from rules.fate.actions.result import AnswerBargain, consequence_due
from rules.fate.actions.ruling import DraftRuling, Strike
from rules.fate.actions.solidarity import GiveInvoke
from rules.fate.state.action import FateResult, FateRuling
from rules.fate.state.world import colony_ref
from tests.support.fakes import LoadedDice
from tests.support.fate import FateBench
from tests.support.rules import ANNA, BORIS, GM, VERA

FACES = (1, 2, 3, 4)


@pytest.fixture
def bench():
    return FateBench()


def reading(bench, action):
    contest = bench.contest(action)
    return contest.actor.total, contest.against, contest.outcome


def test_worked_examples_against_a_difficulty(bench):
    assert reading(bench, bench.rolled(1, 3)) == (2, 2, "tie")

    bench = FateBench()
    action = bench.rolled(1, 3, region="Desert")
    assert reading(bench, action) == (2, 3, "fail")
    bench.do(ANNA, bench.invoke(action, ANNA, bench.aspect()))
    assert reading(bench, action) == (4, 3, "success")

    bench = FateBench()
    action = bench.rolled(2, 3, technologies=[bench.play.sheets[ANNA].technologies[0].id])
    assert reading(bench, action) == (5, 2, "great")


@pytest.mark.parametrize(
    ("defence", "graded", "against", "outcome", "consequence"),
    [((2, 2), 0, 0, "great", True), ((3, 3), 0, 2, "great", False), ((3, 3), 1, 2, "success", False)],
)
def test_worked_examples_of_an_attack_next_door(bench, defence, graded, against, outcome, consequence):
    bench.do(GM, ChangeSetting("graded_attacks", graded))
    action = bench.attack(3, 2, *defence)
    assert reading(bench, action) == (3, against, outcome)
    assert consequence_due(bench.game, bench.play.actions[action]) == consequence


def outcomes(bench, action, dice):
    """The outcome for every way that so many dice can fall."""
    ruled, found = bench.game, []
    for faces in itertools.product(FACES, repeat=dice):
        bench.game, bench.dice = ruled, LoadedDice()
        bench.dice.load(*faces)
        bench.send_rulings()
        found.append((bench.contest(action).margin, bench.contest(action).outcome))
    return found


def test_all_sixteen_rolls(bench):
    action = bench.act()
    bench.rule(action, difficulty=3)
    found = outcomes(bench, action, 2)
    assert Counter(margin for margin, _ in found) == dict(zip(range(-3, 4), (1, 2, 3, 4, 3, 2, 1), strict=True))
    assert Counter(outcome for _, outcome in found) == {"fail": 6, "tie": 4, "success": 5, "great": 1}
    assert bench.contest(action).odds(0, defending=False) == Counter(outcome for _, outcome in found)


@pytest.mark.parametrize(("graded", "great", "percent"), [(0, 106, 41), (1, 35, 14)])
def test_all_256_rolls_between_equals(bench, graded, great, percent):
    bench.do(GM, ChangeSetting("graded_attacks", graded))
    action = bench.act(region="Desert", kind="attack")
    bench.rule(action, opponent=colony_ref(BORIS))
    counts = Counter(outcome for _, outcome in outcomes(bench, action, 4))
    assert +Counter(fail=106, tie=44, success=106 - great, great=great) == counts
    assert round(100 * great / 256) == percent


def test_distance_adds_one_to_a_defence_against_an_advantage_and_bars_far_regions(bench):
    action = bench.act(region="Desert", kind="advantage")
    bench.rule(action, opponent=colony_ref(BORIS))
    far = bench.act(region="Peaks")
    assert (
        bench.refused(GM, DraftRuling(far, bench.play.actions[far].version, FateRuling(difficulty=0))) == "out-of-reach"
    )
    bench.rule(far, 0, in_reach=True)
    bench.send_rulings()
    assert (bench.contest(action).defender.bonus, bench.contest(far).difficulty) == (3 + 1, 1)


def test_an_aspect_is_paid_for_once_a_roll_but_free_invokes_stack(bench):
    aspect = bench.aspect()
    bench.change("free-invokes", aspect=aspect, seat=ANNA, amount=2)
    action = bench.rolled(1, 1)
    for _ in range(3):
        bench.do(ANNA, bench.invoke(action, ANNA, aspect))
    assert (bench.contest(action).actor.total, bench.solids()) == (6, 1)
    assert bench.refused(ANNA, bench.invoke(action, ANNA, aspect)) == "paid-once"


def test_only_a_failure_is_rerolled_and_the_new_dice_stand(bench):
    action = bench.rolled(1, 2, 1, 1)
    bench.do(ANNA, bench.invoke(action, ANNA, bench.aspect(), reroll=True))
    assert reading(bench, action) == (0, 2, "fail")
    assert bench.refused(ANNA, bench.invoke(action, ANNA, bench.aspect(place=1), reroll=True)) == "no-reroll"
    bench = FateBench()
    action = bench.rolled(1, 3)
    assert bench.refused(ANNA, bench.invoke(action, ANNA, bench.aspect(), reroll=True)) == "no-reroll"


def test_invokes_between_colonies_are_sealed_until_both_are_done(bench):
    action = bench.attack(3, 2, 3, 3)
    before = bench.rules.sheets.whole_view(bench.game, ANNA)
    bench.do(BORIS, bench.invoke(action, BORIS, bench.aspect(BORIS)))
    bench.do(BORIS, StopInvoking(bench.wait_of(BORIS)))
    assert bench.rules.sheets.whole_view(bench.game, ANNA) == before
    bench.do(ANNA, StopInvoking(bench.wait_of(ANNA)))
    assert [(each.roll.total, each.roll.against, each.roll.outcome) for each in bench.told(DiceRolled)] == [
        (3, 4, "fail"),
        (4, 3, "success"),
    ]


def test_a_defender_with_nothing_to_spend_still_gets_a_window_and_a_silent_one_gets_nothing(bench):
    bench.change("solids", seat=BORIS, amount=-3)
    bench.attack(1, 1, 1, 1)
    assert bench.wait_of(BORIS)
    bench = FateBench()
    before = bench.rules.sheets.whole_view(bench.game, BORIS)
    bench.attack(1, 1, 1, 1, silent=True)
    assert [event.audience.seats for event in bench.events] == [(ANNA,)]
    assert bench.rules.sheets.whole_view(bench.game, BORIS) == before


@pytest.mark.parametrize(("dice", "spent"), [((4, 4), 0), ((3, 3), 1), ((1, 2), 2)])
def test_silence_makes_only_the_planned_invokes_that_better_the_outcome(bench, dice, spent):
    bench.rolled(*dice, invokes=[bench.aspect(), bench.aspect(place=1)])
    bench.wait(hours=12)
    assert bench.solids() == 2 - spent


def test_the_gm_strikes_an_invoke_with_a_refund_and_invokes_for_the_world(bench):
    action = bench.rolled(1, 3)
    bench.do(ANNA, bench.invoke(action, ANNA, bench.aspect()))
    bench.close(action)
    bench.do(GM, StrikeInvoke(action, bench.contest(action).actor.invokes[0].id))
    assert (reading(bench, action), bench.solids()) == ((2, 2, "tie"), 2)
    bench.do(GM, InvokeForNpc(action, 0))
    assert reading(bench, action) == (2, 4, "fail")
    assert bench.refused(GM, InvokeForNpc(action, 0)) == "outdated"


def test_an_invoke_that_an_ally_paid_for_is_the_rolls_one_paid_invoke_of_it(bench):
    aspect = bench.aspect()
    bench.do(VERA, GiveInvoke(ANNA, aspect, free=False))
    action = bench.rolled(1, 1)
    bench.do(ANNA, bench.invoke(action, ANNA, aspect))
    assert (bench.solids(VERA), bench.solids(ANNA)) == (2, 2)
    assert bench.refused(ANNA, bench.invoke(action, ANNA, aspect)) == "paid-once"


@pytest.mark.parametrize(
    ("kind", "dice", "gained"),
    [
        ("overcome", (1, 3), None),
        ("overcome", (4, 3), "boost"),
        ("advantage", (1, 1), None),
        ("advantage", (1, 3), "boost"),
        ("advantage", (2, 3), 1),
        ("advantage", (4, 3), 2),
        ("attack", (1, 3), "boost"),
        ("attack", (4, 4), None),
    ],
)
def test_what_each_outcome_leaves(bench, kind, dice, gained):
    bench.finish(bench.rolled(*dice, kind=kind), usual_name="edge")
    left = [("boost" if each.boost else each.free[ANNA]) for each in bench.play.aspects.values() if each.name == "edge"]
    assert left == ([gained] if gained else [])


def test_naming_ones_own_region_does_not_bring_a_distant_opponent_within_reach(bench):
    action = bench.act(kind="attack")
    distant = DraftRuling(action, bench.play.actions[action].version, FateRuling(opponent=colony_ref(VERA)))
    assert bench.refused(GM, distant) == "out-of-reach"


def test_a_consequence_stays_with_the_colony_that_it_was_written_for(bench):
    action = bench.attack(1, 2, 3, 3)
    bench.do(ANNA, bench.invoke(action, ANNA, bench.aspect()))
    bench.close(action)
    bench.do(GM, DraftResult(action, FateResult(consequence="rout", victim=BORIS)))
    bench.do(GM, StrikeInvoke(action, bench.contest(action).actor.invokes[0].id))
    bench.open_turn(settle=True)
    assert (len(bench.play.consequences(ANNA)), len(bench.play.consequences(BORIS))) == (0, 1)


@pytest.mark.parametrize(("accept", "consequences", "aspects"), [(True, 0, 1), (False, 1, 0)])
def test_success_at_great_cost_replaces_the_failure_and_its_consequence(bench, accept, consequences, aspects):
    bench.finish(bench.rolled(1, 1, kind="advantage"), cost="cost", consequence="scar", advantage="edge")
    bench.do(ANNA, AnswerBargain(bench.wait_of(ANNA), accept))
    assert len(bench.play.consequences(ANNA)) == consequences
    assert sum(each.name == "edge" for each in bench.play.aspects.values()) == aspects


def test_an_advantage_that_was_won_survives_a_turn_settled_by_default(bench):
    bench.rolled(4, 4, kind="advantage")
    bench.open_turn(settle=True)
    assert [each.free for each in bench.play.aspects.values() if each.free] == [{ANNA: 2}]


def test_nobody_waits_for_a_defender_who_is_away(bench):
    bench.do(BORIS, SetAway(True))
    bench.attack(1, 1, 1, 1)
    assert [wait.seat for wait in bench.play.waits.values()] == [ANNA]


def test_an_entity_in_a_hidden_region_strikes_unnamed(bench):
    bench.change("region-secrecy", region=bench.region("Marsh"), hidden=True)
    bench.change("add-entity", name="Swarm", region=bench.region("Marsh"), approaches={"Fury": 3})
    bench.do(GM, Strike(next(iter(bench.play.entities)), "Fury", [ANNA], "description"))
    assert "Swarm" not in bench.rules.sheets.whole_view(bench.game, ANNA).model_dump_json()


@pytest.mark.parametrize(
    ("part", "refusal"), [("cost", "no-bargain"), ("to_opponent", "no-rival"), ("advantage", "no-prize")]
)
def test_a_part_of_a_result_that_would_reach_nobody_is_refused(bench, part, refusal):
    bench.close(action := bench.rolled(2, 3))
    assert bench.refused(GM, DraftResult(action, FateResult(text="text", **{part: "words"}))) == refusal
