"""The last corners of a colony's books: its end, its bargains and its technologies."""

import pytest

from rules.core.reports.reading import Viewer
from rules.core.reports.standing import today_for
from rules.core.running.rehearsal import who_learns
from rules.core.sheets.changes import Attach, MakeChanges
from rules.core.turn.batch import DraftResult, SendResults
from rules.core.turn.joining import SubmitSheet
from rules.fate.actions.founding import AcceptColony, EndColony
from rules.fate.actions.peril import third_from
from rules.fate.actions.result import AnswerBargain
from rules.fate.actions.ruling import Strike
from rules.fate.colonies.editing import stock
from rules.fate.state import Executor
from rules.fate.state.action import FateResult
from rules.fate.state.change import change_of
from rules.fate.state.colony import Technology
from tests.support.fate import FateBench, colony
from tests.support.rules import ANNA, BORIS, GM
from tgbot.chronicle.reading.passages import passages

LASERS = Technology(name="Lasers", rating=next(iter(Executor)), bonus=True)


@pytest.fixture
def bench():
    return FateBench()


def swarm(bench):
    bench.change("add-entity", name="Swarm", region=bench.region("Coast"), approaches={"Fury": 3})
    return next(iter(bench.play.entities))


def strike(bench, entity, *dice):
    bench.dice.load(*dice)
    bench.do(GM, Strike(entity, "Fury", [ANNA], "description"))
    return list(bench.play.actions.values())[-1]


def succeed(bench):
    bench.do(GM, EndColony(ANNA, bench.play.sheet(ANNA).id, "Ruins"))
    bench.do(ANNA, SubmitSheet(colony("New Mars", "Coast")))
    bench.do(GM, AcceptColony(ANNA, bench.play.applications[ANNA].version))


@pytest.mark.parametrize("healer", [0, 1])
def test_healing_counts_first_in_whatever_order_the_batch_is(bench, healer):
    for name in ("Hunger", "Cold"):
        bench.change("consequence", seat=ANNA, name=name)
    wound = bench.play.consequences(ANNA)[0].id
    actions = [bench.act(heals=wound if place == healer else None) for place in range(2)]
    for action in actions:
        bench.rule(action)
    bench.send_rulings()
    for place, action in enumerate(actions):
        bench.do(
            GM, DraftResult(action, FateResult(text="text", consequence="Plague" * (place != healer), victim=ANNA))
        )
    assert [third_from(bench.game, bench.play.actions[each]) for each in actions] == [[], []]
    bench.do(GM, SendResults(bench.game.versions.results))
    assert ([each.name for each in bench.play.consequences(ANNA)], bench.play.sheet(ANNA).fatal_blow) == (
        ["Cold", "Plague"],
        None,
    )


def test_two_open_blows_both_warn_of_a_third_consequence(bench):
    bench.change("consequence", seat=ANNA, name="Hunger")
    entity = swarm(bench)
    blows = [strike(bench, entity, 4, 4, 1, 1).id for _ in range(2)]
    for blow in blows:
        bench.close(blow)
    assert [third_from(bench.game, bench.play.actions[each]) for each in blows] == [[ANNA], [ANNA]]
    assert bench.play.actions[blows[0]].contest.approach == "Fury"


def test_a_remnant_goes_to_the_last_region_and_the_death_comes_before_the_landing(bench):
    home = bench.play.sheet(ANNA).regions[0]
    bench.change("lose", seat=ANNA, region=home)
    succeed(bench)
    assert [each.on for each in bench.play.aspects.values() if each.name == "Ruins"] == [home]
    own = (each for each in passages(bench.record_of(GM)) if each.about and each.about[0].seat == ANNA)
    story = [line.code for each in own for record in each.records for line in record.lines]
    assert [each for each in story if each in ("fell", "landed")][-2:] == ["fell", "landed"]


def test_a_successor_that_is_struck_has_dice_of_its_own(bench):
    entity = swarm(bench)
    first = strike(bench, entity)
    bench.close(first.id)
    bench.send_result(first.id, FateResult(text="text"))
    succeed(bench)
    assert strike(bench, entity).roll_id != first.roll_id


def test_a_bargain_is_not_struck_for_a_solid_that_is_gone(bench):
    action = bench.rolled(1, 1, difficulty=8)
    price = change_of("solids", seat=ANNA, amount=-1, bargain=True)
    bench.close(action)
    bench.do(GM, Attach(action, [price]))
    bench.send_result(action, FateResult(text="text", cost="cost"))
    bench.change("solids", seat=ANNA, amount=-bench.solids())
    wait = next(iter(bench.play.waits))
    assert bench.refused(ANNA, AnswerBargain(wait, True)) == "bargain-unpaid"
    bench.change("solids", seat=ANNA, amount=1)
    bench.do(ANNA, AnswerBargain(wait, True))
    assert bench.solids() == 0


def test_rollback_finds_a_technology_that_was_traded_and_the_export_has_its_rating(bench):
    desert = bench.region("Desert")
    bench.change("seize", seat=ANNA, region=desert)
    bench.change("advance-technology", seat=ANNA, invention=LASERS)
    bench.do(GM, MakeChanges(stock(bench.game, ANNA).wares[-1].handing_to(BORIS)))
    items = today_for(bench.rules, bench.game, Viewer.of(bench.game, GM)).sheets[1].items
    assert [(each.what, each.value) for item in items if item.name == "Lasers" for each in item.details] == [
        (f"rating-{LASERS.rating}", "+2")
    ]
    bench.change("lose", seat=ANNA, region=desert)
    assert "Lasers" not in [each.name for each in bench.play.sheet(BORIS).technologies]


def test_a_technology_made_from_an_entity_is_known_only_to_its_colony(bench):
    change = change_of("entity-to-technology", entity=swarm(bench), seat=ANNA, invention=LASERS)
    [audience] = who_learns(bench.rules, bench.game, [change], bench.now)
    assert (audience.group, audience.seats) == (True, (ANNA,))
