"""An undo rewinds the story, and loses nobody's words, time or dice."""

from datetime import timedelta

import pytest

from rules.core.kernel.views import seat_view
from rules.core.sheets.rewriting import RewriteSheet
from rules.core.state import events
from rules.core.turn.batch import DraftResult, GiveReasons
from rules.core.turn.clarifying import ReturnAction
from rules.core.turn.filing import FileAction, WithdrawAction
from rules.core.turn.people import Leave
from rules.core.turn.publishing import DraftPublicResult, Published
from rules.core.turn.settings import ChangeSetting
from rules.core.turn.timers import Extend, Pause, Resume
from rules.core.turn.turn import ClosePhase, HandIn
from rules.core.undo.undo import DEPTH, SeatRewound, StepUndone, TableRewound
from rules.island.actions.leaving import EndCharacter
from rules.island.state.action import IslandResult
from rules.island.state.sheet import Ending
from tests.support.fakes import START
from tests.support.rules import ANNA, BORIS, GM, VERA, IslandBench, plan

HOUR = timedelta(hours=1)


@pytest.fixture
def bench():
    return IslandBench()


def take_a_step(bench, name="Renamed"):
    bench.do(GM, RewriteSheet(BORIS, "name", name))


def undo(bench):
    bench.do(GM, bench.last_step_undone())
    [undone] = bench.told(StepUndone)
    return undone


def dues(bench):
    return [wait.due for wait in bench.play.waits.values()]


def test_an_undo_restores_the_play_and_tells_only_those_whom_the_step_reached(bench):
    before = bench.play
    take_a_step(bench)
    undone = undo(bench)
    assert bench.play == before
    assert (undone.audience, undone.kind, undone.told, undone.dice_seen) == (events.GM, "change", [BORIS], False)
    assert [(event.audience, event.player.seat) for event in bench.told(SeatRewound)] == [(events.only(BORIS), BORIS)]
    assert not bench.told(TableRewound)


def test_only_the_last_step_is_undone_and_only_once(bench):
    take_a_step(bench, "First")
    first = bench.last_step_undone()
    take_a_step(bench, "Second")
    assert bench.refused(GM, first) == "outdated"
    undo(bench)
    assert bench.refused(GM, first) == "undo-changed", "its warning was for a play that has moved on"
    bench.do(GM, first := bench.last_step_undone())
    assert bench.refused(GM, first) == "outdated"


def test_only_the_latest_steps_of_this_turn_can_be_undone(bench):
    for number in range(DEPTH + 2):
        take_a_step(bench, f"Name {number}")
    while bench.game.steps:
        undo(bench)
    assert bench.play.sheets[BORIS].name == "Name 1"
    take_a_step(bench)
    stale = bench.last_step_undone()
    bench.open_turn(settle=True)
    assert bench.refused(GM, stale) == "outdated"


def test_a_command_that_changed_nothing_is_no_step(bench):
    take_a_step(bench, "Hero 2")
    assert bench.game.steps == []


def test_seats_and_settings_do_not_rewind_and_a_leaver_is_not_told(bench):
    take_a_step(bench)
    bench.do(GM, ChangeSetting("open_table", 1))
    bench.do(BORIS, Leave())
    assert undo(bench).told == []
    assert (bench.game.settings.open_table, bench.game.present) == (True, [ANNA])


def test_an_action_that_needs_the_step_becomes_its_own_players_draft(bench):
    bench.admit(VERA)
    action = bench.act(public=True, target=VERA)
    undone = undo(bench)
    assert (undone.unfiled, undone.told, bench.play.actions) == ([ANNA], [ANNA, VERA], {})
    assert [event.player.shelved for event in bench.told(SeatRewound)] == [{action: "goal"}, {}]
    bench.do(BORIS, FileAction(plan(), action))
    assert action in bench.play.shelved_actions
    bench.do(ANNA, FileAction(plan(public=True), action))
    assert (bench.play.shelved_actions, bench.told(Published), len(bench.play.request(ANNA))) == ({}, [], 1)


def test_a_revision_that_needs_the_step_outlasts_two_undos_as_a_draft_and_its_secrecy_holds(bench):
    action = bench.act(open=True)
    take_a_step(bench)
    bench.admit(VERA)
    bench.do(ANNA, FileAction(plan(goal="revised", allies=[VERA], open=False), action))
    for _ in range(2):
        undo(bench)
        assert bench.play.actions[action].plan == plan(open=False)
        assert seat_view(bench.rules, bench.game, ANNA).shelved == {action: "revised"}


def test_an_action_withdrawn_since_stays_withdrawn(bench):
    action = bench.act(allies=[BORIS])
    bench.do(ANNA, HandIn(1))
    take_a_step(bench)
    bench.do(ANNA, WithdrawAction(action))
    undo(bench)
    assert (bench.play.actions, bench.play.waits, bench.play.turn.ready) == ({}, {}, [])


def test_a_sheet_sent_in_since_stays_with_the_gm_in_its_latest_version(bench):
    bench.apply(VERA)
    take_a_step(bench)
    version = bench.apply(VERA)
    undo(bench)
    assert bench.play.applications[VERA].version == version


def test_an_undo_does_not_bring_back_a_leavers_application(bench):
    bench.apply(VERA)
    take_a_step(bench)
    bench.do(VERA, Leave())
    undo(bench)
    assert bench.play.applications == {}


def test_a_character_comes_back_with_their_actions_and_the_successor_is_kept(bench):
    action = bench.act()
    bench.do(GM, EndCharacter(ANNA, bench.play.sheets[ANNA].id, Ending.RETIRED, "epitaph"))
    bench.apply(ANNA)
    successor = bench.play.applications[ANNA].sheet
    undo(bench)
    assert list(bench.play.actions) == [action]
    assert (bench.play.applications, bench.play.shelved_sheets) == ({}, {ANNA: successor})


def test_reasons_written_since_are_kept(bench):
    action = bench.act()
    take_a_step(bench)
    bench.do(GM, GiveReasons(action, "reasons"))
    undo(bench)
    assert bench.play.actions[action].reasons == "reasons"


def test_a_result_written_since_is_kept_but_no_longer_counts_as_drafted(bench):
    action = bench.ruled()
    bench.roll(action, 90)
    take_a_step(bench)
    bench.do(GM, DraftResult(action, IslandResult(text="text", source="typed")))
    bench.do(GM, DraftPublicResult(action, "public"))
    for _ in range(2):
        undo(bench)
        kept = bench.play.actions[action]
        assert (kept.result, kept.shelved_result.source, kept.public_result) == (None, "typed", "public")


def test_undoing_published_results_tells_the_group_and_leaves_them_drafted(bench):
    action = bench.ruled()
    bench.roll(action, 90)
    bench.do(GM, DraftPublicResult(action, "public"))
    bench.send_result(action, IslandResult(text="text", source="typed"))
    assert undo(bench).told == [ANNA, BORIS]
    assert [(event.audience, event.reopened) for event in bench.told(TableRewound)] == [(events.EVERYONE, None)]
    assert (bench.play.actions[action].stage, bench.play.actions[action].result.text) == ("rolled", "text")


def test_a_die_that_was_seen_cannot_be_traded_for_another(bench):
    action = bench.ruled()
    seen = bench.roll(action, 1)
    assert undo(bench).dice_seen
    assert bench.refused(ANNA, WithdrawAction(action)) == "request-locked"
    bench.dice.load(100)
    bench.send_rulings()
    assert bench.play.actions[action].roll.die == seen.die


@pytest.mark.parametrize("revised", [False, True], ids=["filed", "revised"])
def test_an_action_whose_die_was_seen_stays_filed_through_an_earlier_undo(bench, revised):
    earlier = bench.act(goal="earlier") if revised else None
    take_a_step(bench)
    bench.do(ANNA, FileAction(plan(), earlier))
    [action] = bench.play.actions
    boriss = bench.act(BORIS)
    bench.draft_ruling(action)
    bench.send_rulings()
    bench.roll(action, 1)
    undo(bench)
    assert undo(bench).unfiled == []
    kept = [(each.id, each.plan.goal, each.ruling) for each in bench.play.actions.values()]
    assert kept == [(action, "goal", None), (boriss, "goal", None)]


@pytest.mark.parametrize(("hours", "deadline"), [(1, 48), (60, 72)], ids=["in time", "too late"])
def test_a_reopened_phase_keeps_its_deadline_or_else_gets_a_new_window(bench, hours, deadline):
    bench.do(GM, ClosePhase(1))
    bench.wait(hours=hours)
    assert undo(bench).reopened == bench.play.turn.deadline == START + deadline * HOUR
    assert [event.reopened for event in bench.told(TableRewound)] == [bench.play.turn.deadline]


def test_a_reopened_phase_reminds_its_players_again(bench):
    bench.do(GM, ClosePhase(1))
    undo(bench)
    assert bench.game.next_due == START + 42 * HOUR


def test_an_undo_does_not_repeat_a_reminder(bench):
    bench.do(GM, Extend(24 * HOUR))
    take_a_step(bench)
    bench.wait(hours=66)
    undo(bench)
    assert bench.play.turn.reminder is None


def test_a_running_wait_runs_on_through_an_undo(bench):
    bench.ruled()
    take_a_step(bench)
    bench.wait(hours=11)
    undo(bench)
    assert dues(bench) == [START + 12 * HOUR]


def test_a_wait_that_an_undo_opens_again_leaves_time_to_answer(bench):
    bench.with_consequence()
    take_a_step(bench)
    bench.wait(hours=13)
    undo(bench)
    assert dues(bench) == [bench.now + 12 * HOUR]


def test_undoing_an_extension_takes_back_the_time_but_not_the_pauses_or_the_play_since(bench):
    bench.ruled()
    bench.do(GM, Extend(5 * HOUR))
    for _ in range(2):
        bench.do(GM, Pause())
        bench.wait(hours=1)
        bench.do(GM, Resume())
    action = bench.act(BORIS)
    undo(bench)
    assert (bench.play.turn.deadline, dues(bench)) == (START + 50 * HOUR, [START + 14 * HOUR])
    assert (bench.play.turn.reminder, action in bench.play.actions) == (START + 44 * HOUR, True)


@pytest.mark.parametrize(("extension", "deadline"), [(24, 61), (2, 50)])
def test_undoing_an_extension_that_is_in_use_leaves_a_window_but_adds_no_time(bench, extension, deadline):
    bench.do(GM, Extend(extension * HOUR))
    bench.wait(hours=49)
    undo(bench)
    assert bench.play.turn.deadline == START + deadline * HOUR


def test_a_deadline_that_is_minutes_away_is_not_restored(bench):
    bench.do(GM, ClosePhase(1))
    bench.wait(hours=47, minutes=51)
    assert undo(bench).reopened == bench.now + 12 * HOUR


def test_undoing_an_extension_does_not_reopen_a_phase_that_has_closed(bench):
    bench.do(GM, Extend(HOUR))
    bench.wait(hours=49)
    assert (undo(bench).reopened, bench.play.turn.phase) == (None, "reaction")


def test_a_first_sheet_sent_in_since_stays_with_the_gm(bench):
    take_a_step(bench)
    version = bench.apply(VERA)
    undo(bench)
    assert bench.play.applications[VERA].version == version


def test_a_draft_made_by_an_undo_outlasts_the_turn_and_other_players_sheets(bench):
    bench.admit(VERA)
    annas, _ = bench.act(ANNA, target=VERA), bench.act(BORIS, target=VERA)
    undo(bench)
    bench.do(GM, EndCharacter(BORIS, bench.play.sheets[BORIS].id, Ending.RETIRED, "epitaph"))
    bench.open_turn(settle=True)
    assert list(bench.play.shelved_actions) == list(seat_view(bench.rules, bench.game, ANNA).shelved) == [annas]


def test_a_private_draft_made_by_an_undo_can_still_be_published(bench):
    bench.admit(VERA)
    action = bench.act(target=VERA)
    undo(bench)
    bench.do(ANNA, FileAction(plan(public=True), action))
    assert len(bench.told(Published)) == 1


def test_an_undo_does_not_reopen_the_question_of_an_action_withdrawn_since(bench):
    action = bench.act()
    bench.do(GM, ReturnAction(action, bench.play.actions[action].version, "question"))
    take_a_step(bench)
    bench.do(ANNA, WithdrawAction(action))
    undo(bench)
    assert bench.play.waits == {}


def test_keeping_an_action_for_its_die_leaves_the_others_as_they_were(bench):
    boriss = bench.ruled(BORIS)
    take_a_step(bench)
    annas = bench.ruled(ANNA)
    bench.roll(annas, 1)
    for _ in range(2):
        undo(bench)
    assert set(bench.play.actions) == {annas, boriss}
    assert [wait.subject for wait in bench.play.waits.values()] == [boriss]


def test_an_action_whose_die_was_seen_becomes_a_draft_if_its_target_is_undone(bench):
    bench.admit(VERA)
    action = bench.ruled(target=VERA)
    bench.roll(action, 1)
    undo(bench)
    assert undo(bench).unfiled == [ANNA]
    assert (bench.play.actions, list(bench.play.shelved_actions)) == ({}, [action])


def test_an_undo_is_refused_if_the_settings_no_longer_fit_what_it_would_restore(bench):
    bench.play.sheets[ANNA].stress = 50
    bench.do(GM, EndCharacter(ANNA, bench.play.sheets[ANNA].id, Ending.RETIRED, "epitaph"))
    bench.do(GM, ChangeSetting("stress_limit", 50))
    assert bench.refused(GM, bench.last_step_undone()) == "limit-below-stress"
