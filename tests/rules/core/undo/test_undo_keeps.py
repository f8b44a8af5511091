"""What players did since a step, and did not depend on it, outlasts its undoing."""

import pytest

from rules.core.sheets.rewriting import RewriteSheet
from rules.core.state.record import Kind
from rules.core.turn.filing import FileAction
from rules.core.turn.people import Leave
from rules.core.turn.turn import ClosePhase, HandIn, PhaseClosed
from rules.core.undo import answers
from rules.core.undo.undo import StepUndone
from rules.fate.actions.solidarity import AskForStory, Compel
from rules.island.actions.consequence import MeetHarm
from rules.island.actions.help import OfferHelp
from rules.island.actions.roll import ChooseStress
from rules.island.state.action import Offer
from rules.island.state.harm import Reply
from tests.support.fate import FateBench
from tests.support.rules import ANNA, BORIS, GM, VERA, IslandBench, plan


@pytest.fixture
def bench():
    return IslandBench()


def rename(bench, name="Renamed"):
    bench.do(GM, RewriteSheet(BORIS, "name", name))


def undo(bench):
    bench.do(GM, bench.last_step_undone())
    return bench.told(StepUndone)[0]


def test_a_filing_a_secrecy_mark_and_the_hand_ins_that_closed_the_phase_all_stay(bench):
    annas = bench.act(open=True)
    rename(bench)
    bench.do(ANNA, FileAction(plan(open=False), annas))
    bench.act(BORIS)
    for seat in (ANNA, BORIS):
        bench.do(seat, HandIn(1))
    before = bench.play
    assert undo(bench).told == [BORIS]
    assert (bench.play.actions, bench.play.turn) == (before.actions, before.turn)


def test_a_phase_that_closed_on_its_deadline_stays_closed_and_a_late_action_stays_late(bench):
    rename(bench)
    bench.wait(hours=49)
    action = bench.act()
    assert (undo(bench).reopened, bench.play.actions[action].stage) == (None, "late")


def test_an_action_that_was_late_only_because_of_the_step_is_in_time(bench):
    bench.do(GM, ClosePhase(1))
    action = bench.act()
    undo(bench)
    assert bench.play.actions[action].stage == "filed"


def test_a_hand_in_goes_with_the_action_that_became_a_draft_and_the_phase_reopens(bench):
    bench.admit(VERA)
    bench.act(target=VERA)
    for seat in (ANNA, BORIS, VERA):
        bench.do(seat, HandIn(1))
    assert undo(bench).reopened
    assert bench.play.turn.ready == [BORIS]


def test_the_phase_closes_if_only_the_undone_newcomer_was_awaited(bench):
    bench.admit(VERA)
    for seat in (ANNA, BORIS):
        bench.do(seat, HandIn(1))
    undo(bench)
    assert bench.told(PhaseClosed)


def test_an_action_stays_filed_though_its_ally_has_left_since(bench):
    rename(bench)
    action = bench.act(allies=[BORIS])
    bench.do(BORIS, Leave())
    assert (undo(bench).unfiled, list(bench.play.actions)) == ([], [action])


def test_an_offer_of_help_and_the_stress_chosen_stay(bench):
    action = bench.ruled(allies=[BORIS])
    rename(bench)
    bench.do(BORIS, OfferHelp(action, Offer(stress=10), "goal"))
    bench.do(ANNA, ChooseStress(bench.wait_of(ANNA), 20))
    before = bench.play
    undo(bench)
    assert (bench.play.actions, bench.play.waits) == (before.actions, before.waits)


def test_a_reply_to_harm_outlasts_other_steps_and_goes_with_the_result_that_it_answered(bench):
    bench.with_consequence()
    rename(bench, "First")
    rename(bench, "Second")
    bench.do(ANNA, MeetHarm(bench.wait_of(ANNA), Reply.NEGATE))
    paid = bench.stress()

    def marks():
        return {record.undone for record in bench.record_of(ANNA) if record.kind is Kind.HARM}

    for _ in range(2):
        assert (undo(bench).told, bench.stress(), bench.play.harms, marks()) == ([BORIS], paid, {}, {False})
    assert (undo(bench).unanswered, bench.stress(), marks()) == ([ANNA], 0, {True})
    assert paid


def test_a_step_keeps_only_so_many_answers(bench, monkeypatch):
    monkeypatch.setattr(answers, "MOST_ANSWERS", 0)
    bench.with_consequence()
    rename(bench)
    bench.do(ANNA, MeetHarm(bench.wait_of(ANNA), Reply.NEGATE))
    assert bench.game.steps[-1].since is None
    undo(bench)
    assert (bench.stress(), len(bench.play.harms)) == (0, 1)


def test_in_fate_invokes_and_petitions_stay_with_what_they_cost():
    bench = FateBench()
    action = bench.attack(4, 3, 1, 2)
    name = bench.play.sheets[BORIS].name
    rename(bench)
    bench.do(BORIS, bench.invoke(action, BORIS, bench.aspect(BORIS)))
    bench.do(ANNA, Compel(bench.aspect(ANNA)))
    bench.do(ANNA, AskForStory(bench.aspect(ANNA), "wish"))
    expected = bench.play.model_copy(deep=True)
    expected.sheets[BORIS].name = name
    undo(bench)
    assert bench.play == expected
    assert [line.code for each in bench.record_of(ANNA) if each.undone for line in each.lines] == ["renamed"]
