"""The rules check who asks, whatever buttons were shown."""

from datetime import timedelta

import pytest

from rules.core.features.talk import Announce, AskGm, SendNote
from rules.core.running.founding import EndGame
from rules.core.sheets.rewriting import RewriteSheet
from rules.core.turn.batch import DraftResult, GiveReasons, SendResults, SendRulings
from rules.core.turn.clarifying import LeaveAsItIs, ReturnAction
from rules.core.turn.filing import AdmitLate, FileAction, WithdrawAction
from rules.core.turn.joining import AmendSheet, DeclineSheet, ReturnSheet, SetAway, SubmitSheet
from rules.core.turn.people import DismissGm, GiveOrder, Invite, Leave, RemovePlayer
from rules.core.turn.publishing import DraftPublicResult
from rules.core.turn.settings import ChangeSetting
from rules.core.turn.timers import Extend, Pause, Resume, SetHours
from rules.core.turn.turn import ClosePhase, HandIn, OpenTurn
from rules.fate.actions.turn import EndLastCall
from rules.island.actions.roll import CastDie
from rules.island.state.action import IslandResult
from rules.island.state.sheet import Character
from tests.support.rules import ANNA, BORIS, GM, STRANGER, IslandBench, plan

SHEET = Character(name="Hero", passions=[], ambition="ambition")
FOR_THE_GM = [
    AdmitLate("action", "version"),
    AmendSheet(ANNA, "version", SHEET),
    Announce("text"),
    ChangeSetting("open_table", 1),
    ClosePhase(1),
    DismissGm(GM),
    DraftPublicResult("action", "text"),
    DraftResult("action", IslandResult(text="text")),
    EndGame(),
    Extend(timedelta(hours=1)),
    GiveReasons("action", "reasons"),
    Invite(),
    OpenTurn(2, "post", timedelta(days=1), settle=True),
    Pause(),
    RemovePlayer(BORIS, BORIS),
    Resume(),
    ReturnAction("action", "version", "question"),
    DeclineSheet(ANNA, "version"),
    ReturnSheet(ANNA, "version", None),
    RewriteSheet(ANNA, "name", "Other"),
    SendNote(BORIS, "text"),
    SendResults("version"),
    SendRulings("version"),
    SetHours("UTC", None, None),
]
FOR_PLAYERS = [
    AskGm("text"),
    EndLastCall("wait"),
    FileAction(plan()),
    GiveOrder("roll", 1),
    HandIn(1),
    Leave(),
    LeaveAsItIs("wait"),
    SetAway(True),
    SubmitSheet(SHEET),
    WithdrawAction("action"),
]


def name_of(command):
    return type(command).__name__


@pytest.fixture
def bench():
    return IslandBench()


@pytest.mark.parametrize("command", FOR_THE_GM, ids=name_of)
def test_only_a_gm_gives_a_gms_command(bench, command):
    assert {bench.refused(by, command) for by in (ANNA, STRANGER, None)} == {"gm-only"}


@pytest.mark.parametrize("command", FOR_PLAYERS, ids=name_of)
def test_only_a_seated_player_gives_a_players_command(bench, command):
    bench.do(BORIS, Leave())
    assert {bench.refused(by, command) for by in (GM, STRANGER, BORIS)} == {"players-only"}


def test_a_player_cannot_write_the_result_of_their_own_action(bench):
    action = bench.ruled()
    bench.roll(action, 90)
    assert bench.refused(ANNA, DraftResult(action, IslandResult(text="I win"))) == "gm-only"


def test_a_player_cannot_undo_the_gms_step(bench):
    bench.ruled()
    assert bench.refused(ANNA, bench.last_step_undone()) == "gm-only"


def test_a_wait_is_answered_only_by_its_own_seat_and_in_its_own_kind(bench):
    bench.ruled()
    wait = bench.wait_of(ANNA)
    assert bench.refused(BORIS, CastDie(wait)) == "outdated"
    assert bench.refused(ANNA, LeaveAsItIs(wait)) == "outdated"
    assert bench.refused(ANNA, EndLastCall(wait)) == "outdated"
