"""Solids, regions, advances and consequences."""

import pytest

from rules.core.sheets.changes import MakeChanges
from rules.core.state.play import Phase
from rules.core.turn.clarifying import ReturnAction
from rules.core.turn.filing import FileAction, WithdrawAction
from rules.fate.actions.result import consequence_due
from rules.fate.actions.solidarity import AnswerPetition, AskForStory, Compel, GiveInvoke
from rules.fate.colonies.regions import distance, in_dire_straits
from rules.fate.state.change import change_of
from rules.fate.state.colony import Technology
from rules.fate.state.ratings import Goal
from tests.support.fate import FateBench
from tests.support.rules import ANNA, BORIS, GM


@pytest.fixture
def bench():
    return FateBench()


def test_an_action_reserves_a_solid_and_gives_it_back_if_withdrawn_or_returned(bench):
    first, second, _ = (bench.act() for _ in range(3))
    assert bench.refused(ANNA, FileAction(bench.plan())) == "no-solids"
    bench.do(ANNA, WithdrawAction(first))
    bench.do(GM, ReturnAction(second, bench.play.actions[second].version, "question"))
    assert bench.solids() == 2


def test_a_returned_action_whose_solid_has_been_spent_lapses(bench):
    action = bench.act()
    bench.do(GM, ReturnAction(action, bench.play.actions[action].version, "question"))
    for _ in range(3):
        bench.do(ANNA, AskForStory(bench.aspect(), "wish"))
    bench.wait(hours=12)
    assert (bench.play.actions, bench.solids()) == ({}, 0)


@pytest.mark.parametrize(("change", "refreshed"), [(-2, 3), (2, 5)])
def test_a_turn_starts_with_the_larger_of_what_is_left_and_the_refresh(bench, change, refreshed):
    bench.change("solids", seat=ANNA, amount=change)
    bench.open_turn(settle=True)
    assert bench.solids() == refreshed


def test_a_negative_invoke_is_of_ones_own_aspect_and_once_a_turn(bench):
    assert bench.refused(ANNA, Compel(bench.aspect(BORIS))) == "thing-gone"
    bench.do(ANNA, Compel(bench.aspect()))
    assert (bench.solids(), bench.refused(ANNA, Compel(bench.aspect()))) == (4, "compelled-enough")
    bench.open_turn(settle=True)
    bench.do(ANNA, Compel(bench.aspect()))


def test_distance_runs_from_the_regions_held_when_the_turn_began(bench):
    bench.change("seize", seat=ANNA, region=bench.region("Desert"))
    assert distance(bench.play, bench.play.sheets[ANNA], bench.region("Peaks")) == "far"
    bench.open_turn(settle=True)
    assert distance(bench.play, bench.play.sheets[ANNA], bench.region("Peaks")) == "adjacent"


@pytest.mark.parametrize("lost", ["Coast", "Marsh"])
@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("advance-rating", {"rating": Goal.SEIZE}),
        ("advance-technology", {"invention": Technology(name="Sails")}),
        ("advance-refresh", {}),
    ],
)
def test_each_region_beyond_the_first_allows_one_advance_and_its_loss_rolls_it_back(bench, kind, fields, lost):
    def figures():
        return bench.play.sheets[ANNA].model_dump(include={"ratings", "technologies", "refresh"})

    start, advance = figures(), MakeChanges([change_of(kind, seat=ANNA, **fields)])
    assert bench.refused(GM, advance) == "no-advance"
    bench.change("seize", seat=ANNA, region=bench.region("Marsh"))
    bench.do(GM, advance)
    assert figures() != start
    assert bench.refused(GM, advance) == "no-advance"
    bench.change("seize", seat=BORIS, region=bench.region(lost))
    assert figures() == start


def test_rollback_never_goes_below_the_starting_sheet(bench):
    bench.change("seize", seat=ANNA, region=bench.region("Marsh"))
    bench.change("advance-rating", seat=ANNA, rating=Goal.SEIZE)
    bench.change("rating", seat=ANNA, rating=Goal.SEIZE, amount=-1)
    bench.change("lose", seat=ANNA, region=bench.region("Marsh"))
    assert bench.play.sheets[ANNA].ratings[Goal.SEIZE] == 0


@pytest.mark.parametrize("how", ["share", "hostility", "straits"])
def test_in_dire_straits_any_failure_proposes_a_consequence(bench, how):
    action = bench.rolled(1, 2)
    assert not consequence_due(bench.game, bench.play.actions[action])
    coast = {"region": bench.region("Coast")}
    ways = {
        "share": coast | {"seat": BORIS},
        "hostility": coast | {"flag": True},
        "straits": {"seat": ANNA, "straits": "dire"},
    }
    bench.change(how, **ways[how])
    assert in_dire_straits(bench.play, ANNA)
    assert consequence_due(bench.game, bench.play.actions[action])


def test_a_third_consequence_waits_for_the_gm_however_long(bench):
    for name in ("hunger", "riots", "plague"):
        bench.change("consequence", seat=ANNA, name=name)
    bench.wait(days=999)
    assert ([each.name for each in bench.play.consequences(ANNA)], bench.play.sheets[ANNA].fatal_blow) == (
        ["hunger", "riots"],
        "plague",
    )


@pytest.mark.parametrize(("dice", "left"), [((1, 2), 1), ((1, 3), 0)])
def test_healing_takes_a_roll_that_does_not_fail(bench, dice, left):
    bench.change("consequence", seat=ANNA, name="hunger")
    bench.finish(bench.rolled(*dice, heals=bench.play.consequences(ANNA)[0].id))
    assert len(bench.play.consequences(ANNA)) == left


def test_healing_that_needs_no_roll_heals(bench):
    bench.change("consequence", seat=ANNA, name="hunger")
    action = bench.act(heals=bench.play.consequences(ANNA)[0].id)
    bench.rule(action)
    bench.send_rulings()
    bench.finish(action)
    assert bench.play.consequences(ANNA) == []


def test_a_refresh_never_makes_a_solid_out_of_nothing(bench):
    bench.do(ANNA, AskForStory(bench.aspect(), "wish"))
    bench.open_turn(settle=True)
    bench.do(GM, AnswerPetition(next(iter(bench.play.petitions)), None))
    assert bench.solids() == 3
    bench.play.turn.phase = Phase.GATHERING
    assert bench.refused(ANNA, GiveInvoke(BORIS, bench.aspect(), free=False)) == "not-started"
