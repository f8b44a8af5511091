"""What has been rolled outlasts a colony's end, a removal and a conversion."""

import pytest

from rules.core.sheets.changes import Attach
from rules.core.turn.batch import DraftResult
from rules.core.turn.joining import SubmitSheet
from rules.core.turn.turn import ClosePhase
from rules.fate.actions.founding import AcceptColony, EndColony
from rules.fate.actions.peril import third_from
from rules.fate.actions.turn import CloseReaction
from rules.fate.state.action import FateResult
from rules.fate.state.change import change_of
from rules.fate.state.colony import Technology
from rules.fate.state.world import colony_ref
from tests.support.fate import FateBench, colony
from tests.support.rules import ANNA, BORIS, GM, VERA


@pytest.fixture
def bench():
    return FateBench()


def ending(bench, seat=ANNA):
    return EndColony(seat, bench.play.sheet(seat).id)


def win_advantage(bench, opponent):
    action = bench.act(kind="advantage")
    bench.rule(action, opponent=opponent)
    bench.dice.load(4, 4, 1, 1)
    bench.send_rulings()
    bench.finish(action, advantage="Weak spot")


def won(bench):
    return next(each for each in bench.play.aspects.values() if each.name == "Weak spot")


def flood(bench, action):
    bench.close(action)
    bench.do(GM, Attach(action, [change_of("add-aspect", on=bench.region("Coast"), name="Flood")]))


@pytest.mark.parametrize("kind", ["drop-entity", "entity-to-aspect", "entity-to-technology"])
def test_invokes_won_against_an_entity_pass_to_its_region(bench, kind):
    marsh = bench.region("Marsh")
    bench.change("add-entity", name="Swarm", region=marsh, approaches={"Fury": 3})
    win_advantage(bench, swarm := next(iter(bench.play.entities)))
    more = {
        "entity-to-aspect": {"on": marsh, "name": "Strays"},
        "entity-to-technology": {"seat": VERA, "invention": Technology(name="Hounds")},
    }
    bench.change(kind, entity=swarm, **more.get(kind, {}))
    assert (won(bench).on, won(bench).free) == (marsh, {ANNA: 2})
    assert not bench.play.knows(BORIS, won(bench))


def test_invokes_outlast_the_colony_that_they_were_won_against_and_their_aspects_waking(bench):
    win_advantage(bench, colony_ref(BORIS))
    bench.do(GM, ending(bench, BORIS))
    assert (won(bench).on, won(bench).free) == (bench.region("Desert"), {ANNA: 2})
    bench.change("aspect-to-entity", aspect=won(bench).id, region=bench.region("Desert"), approaches={"Fury": 1})
    assert (won(bench).on, won(bench).free) == (next(iter(bench.play.entities)), {ANNA: 2})


def test_a_new_colony_in_the_same_turn_meets_new_dice(bench):
    bench.finish(action := bench.rolled(4, 4))
    seen = bench.play.actions[action].roll_id
    bench.do(GM, ending(bench))
    bench.do(ANNA, SubmitSheet(colony("Heir", "Coast")))
    bench.do(GM, AcceptColony(ANNA, bench.play.applications[ANNA].version))
    bench.change("solids", seat=ANNA, amount=1)
    action = bench.act()
    assert bench.play.actions[action].roll_id != seen


def test_a_colonys_end_delivers_its_held_result(bench):
    bench.do(GM, ClosePhase(1))
    bench.do(GM, CloseReaction(1, "a year"))
    flood(bench, action := bench.rolled(4, 4))
    bench.finish(action)
    assert bench.play.held
    bench.do(GM, ending(bench))
    assert not bench.play.held
    assert "Flood" in [each.name for each in bench.play.aspects.values()]


def test_a_colonys_end_declines_its_bargain_and_makes_the_changes_that_waited(bench):
    flood(bench, action := bench.rolled(1, 1, difficulty=8))
    bench.finish(action, cost="cost")
    bench.do(GM, ending(bench))
    assert not bench.play.bargains
    assert "Flood" in [each.name for each in bench.play.aspects.values()]


def test_an_action_ruled_without_a_roll_gets_its_result_before_the_colony_ends(bench):
    bench.rule(bench.act())
    bench.send_rulings()
    assert bench.refused(GM, ending(bench)) == "colony-in-contest"


@pytest.mark.parametrize("healing", [False, True])
def test_a_third_consequence_is_counted_across_the_batch(bench, healing):
    bench.change("consequence", seat=ANNA, name="Hunger")
    actions = [bench.act(heals=bench.play.consequences(ANNA)[0].id if healing else None), bench.act()]
    for action in actions:
        bench.rule(action)
    bench.send_rulings()
    for action in actions:
        bench.do(GM, DraftResult(action, FateResult(text="text", consequence="Plague", victim=ANNA)))
    assert [third_from(bench.game, bench.play.actions[each]) for each in actions] == [[] if healing else [ANNA]] * 2
