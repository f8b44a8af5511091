"""Filing, revising, withdrawing, and an action's return for clarification."""

import pytest

from rules.core.kernel.views import seat_view
from rules.core.running.engine import PlayersAnswered
from rules.core.state import events
from rules.core.turn.batch import GiveReasons
from rules.core.turn.clarifying import ActionHandedBack, ActionReturned, LeaveAsItIs, ReturnAction
from rules.core.turn.filing import (
    ActionAdmitted,
    ActionFiled,
    ActionWithdrawn,
    AdmitLate,
    FileAction,
    RulingVoided,
    WithdrawAction,
)
from rules.core.turn.joining import Join, SetAway
from rules.core.turn.settings import ChangeSetting
from rules.core.turn.turn import ClosePhase, HandIn
from rules.island.actions.help import HelpCalledOff
from tests.support.rules import ANNA, BORIS, GM, VERA, IslandBench, plan


@pytest.fixture
def bench():
    bench = IslandBench()
    bench.do(GM, ChangeSetting("actions_per_turn", 2))
    return bench


def may_file(bench, seat=ANNA):
    return seat_view(bench.rules, bench.game, seat).may_file


def send_back(bench, action):
    bench.do(GM, ReturnAction(action, bench.play.actions[action].version, "question"))


def test_filing_and_withdrawing_are_told_to_the_player_alone_with_the_whole_plan(bench):
    action = bench.act()
    assert bench.events == [ActionFiled(audience=events.only(ANNA), turn=1, action=action, plan=plan(), late=False)]
    bench.do(ANNA, WithdrawAction(action))
    assert bench.events == [ActionWithdrawn(audience=events.only(ANNA), turn=1, plan=plan(), by_default=False)]


def test_nothing_is_filed_before_the_first_turn_or_without_a_sheet(bench):
    bench.do(VERA, Join("Vera"))
    assert (bench.refused(VERA, FileAction(plan())), may_file(bench, VERA)) == ("no-sheet", False)
    assert bench.refused(VERA, HandIn(1)) == "no-sheet"
    gathering = IslandBench(players=())
    gathering.admit(ANNA)
    assert gathering.refused(ANNA, FileAction(plan())) == "not-started"
    assert gathering.refused(ANNA, HandIn(0)) == "not-started"


def test_a_request_holds_only_as_many_actions_as_the_game_allows(bench):
    for _ in range(2):
        assert may_file(bench)
        bench.act()
    assert (bench.refused(ANNA, FileAction(plan())), may_file(bench)) == ("request-full", False)


def test_the_same_revision_twice_changes_nothing(bench):
    action = bench.act()
    bench.draft_ruling(action)
    before = bench.game
    bench.do(ANNA, FileAction(plan(), action))
    assert (bench.game, bench.events) == (before, [])


def test_a_revision_of_an_action_that_is_gone_is_filed_anew(bench):
    action = bench.act()
    bench.do(ANNA, WithdrawAction(action))
    bench.do(ANNA, FileAction(plan(goal="other"), action))
    assert [each.plan.goal for each in bench.play.request(ANNA)] == ["other"]


def test_a_revision_voids_what_the_gm_drafted_and_outdates_their_buttons(bench):
    action = bench.act()
    seen = bench.play.actions[action].version
    bench.draft_ruling(action)
    bench.do(GM, GiveReasons(action, "reasons"))
    bench.do(ANNA, FileAction(plan(goal="other"), action))
    revised = bench.play.actions[action]
    assert (revised.plan.goal, revised.ruling, revised.reasons) == ("other", None, None)
    assert [(event.audience, event.seat) for event in bench.told(RulingVoided)] == [(events.GM, ANNA)]
    assert bench.refused(GM, ReturnAction(action, seen, "question")) == "outdated"


def test_withdrawing_warns_the_gm_lets_allies_go_and_reopens_the_players_turn(bench):
    action = bench.act(allies=[BORIS])
    bench.draft_ruling(action)
    bench.do(ANNA, HandIn(1))
    bench.do(ANNA, WithdrawAction(action))
    assert (len(bench.told(RulingVoided)), len(bench.told(HelpCalledOff))) == (1, 1)
    assert (bench.play.actions, bench.play.waits, bench.play.turn.ready) == ({}, {}, [])


def test_filing_again_is_no_reroll(bench):
    first, second = bench.act(), bench.act()
    assert [bench.play.actions[action].roll_id for action in (first, second)] == ["1.1.1", "1.1.2"]
    salt = bench.game.dice.salts["1.1.1"]
    bench.do(ANNA, WithdrawAction(first))
    again = bench.act(goal="other")
    assert bench.game.dice.salts[bench.play.actions[again].roll_id] == salt
    assert [action.id for action in bench.play.request(ANNA)] == [again, second]


def test_the_first_ruling_sent_locks_that_players_whole_request(bench):
    other = bench.act()
    bench.ruled()
    for command in (WithdrawAction(other), FileAction(plan(goal="other"), other), FileAction(plan())):
        assert bench.refused(ANNA, command) == "request-locked"
    assert [action.changeable for action in seat_view(bench.rules, bench.game, ANNA).actions] == [False, False]
    assert may_file(bench, BORIS)


def test_a_late_action_is_admitted_once_and_as_the_gm_saw_it(bench):
    bench.do(GM, ClosePhase(1))
    action = bench.act()
    assert bench.told(ActionFiled)[0].late
    seen = bench.play.actions[action].version
    bench.do(ANNA, FileAction(plan(goal="other"), action))
    assert bench.refused(GM, AdmitLate(action, seen)) == "outdated"
    admission = AdmitLate(action, bench.play.actions[action].version)
    bench.do(GM, admission)
    assert [event.audience for event in bench.told(ActionAdmitted)] == [events.only(ANNA)]
    assert bench.refused(GM, admission) == "outdated"


def test_filing_brings_a_player_back_from_being_away(bench):
    bench.do(ANNA, SetAway(True))
    bench.act()
    assert bench.game.present == [ANNA, BORIS]


def test_a_question_goes_to_its_player_alone_and_drops_the_drafted_ruling(bench):
    action = bench.act()
    bench.draft_ruling(action)
    send_back(bench, action)
    [returned] = bench.told(ActionReturned)
    assert (returned.audience, returned.action.question) == (events.only(ANNA), "question")
    assert (bench.play.actions[action].stage, bench.play.actions[action].ruling) == ("returned", None)


@pytest.mark.parametrize("goal", ["goal", "clearer"])
def test_a_returned_action_is_answered_even_after_the_deadline(bench, goal):
    action = bench.act()
    bench.do(GM, ClosePhase(1))
    send_back(bench, action)
    bench.do(ANNA, FileAction(plan(goal=goal), action))
    assert (bench.play.actions[action].stage, bench.play.actions[action].plan.goal) == ("filed", goal)
    assert (bench.play.waits, len(bench.told(ActionHandedBack)), bench.told(PlayersAnswered)) == ({}, 1, [])


def test_the_gm_learns_whether_a_question_was_waved_off_or_went_unanswered(bench):
    action = bench.act()
    send_back(bench, action)
    bench.do(ANNA, LeaveAsItIs(bench.wait_of(ANNA)))
    assert bench.events == [ActionHandedBack(audience=events.GM, turn=1, action=action, by_default=False)]
    send_back(bench, action)
    bench.wait(hours=12)
    assert bench.events == [ActionHandedBack(audience=events.GM, turn=1, action=action, by_default=True)]


def test_withdrawing_a_returned_action_closes_its_question(bench):
    action = bench.act()
    send_back(bench, action)
    bench.do(ANNA, WithdrawAction(action))
    assert bench.play.waits == {}
