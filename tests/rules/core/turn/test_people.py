"""Co-GMs, handing over, replacing, removing and leaving."""

import pytest

from rules.core.state import events
from rules.core.turn.joining import Join
from rules.core.turn.people import (
    Dismissed,
    DismissGm,
    GmJoined,
    Invite,
    Leave,
    RemovePlayer,
    SeatChanged,
    TakeInvitation,
)
from rules.core.turn.timers import Pause
from rules.core.turn.turn import HandIn
from tests.support.rules import ANNA, BORIS, GM, STRANGER, VERA, IslandBench

SECOND, THIRD = 101, 102


@pytest.fixture
def bench():
    return IslandBench()


def invite(bench, by=GM, **kind):
    before = set(bench.game.invitations)
    bench.do(by, Invite(**kind))
    [token] = bench.game.invitations.keys() - before
    return token


def bring_in(bench, user, by=GM, **kind):
    bench.do(user, TakeInvitation(invite(bench, by, **kind), "Newcomer"))


def dismissed(bench):
    return [(event.user, event.how) for event in bench.told(Dismissed)]


def changed(bench):
    return [(event.seat, event.how) for event in bench.told(SeatChanged)]


def test_an_invitation_makes_one_co_gm(bench):
    token = invite(bench)
    bench.do(SECOND, TakeInvitation(token, "Second"))
    assert (bench.game.gms, bench.game.gm_names) == ([GM, SECOND], {SECOND: "Second"})
    assert [(event.audience, event.name) for event in bench.told(GmJoined)] == [(events.GM, "Second")]
    assert bench.refused(THIRD, TakeInvitation(token, "Third")) == "invitation-used"


def test_a_new_invitation_voids_only_the_last_of_its_kind(bench):
    old, for_a_seat, new = invite(bench), invite(bench, seat=ANNA), invite(bench)
    assert set(bench.game.invitations) == {for_a_seat, new}
    assert bench.refused(SECOND, TakeInvitation(old, "Second")) == "invitation-used"


def test_nobody_is_invited_to_a_seat_that_does_not_exist(bench):
    assert bench.refused(GM, Invite(seat=VERA)) == "outdated"


def test_an_invitation_dies_with_its_makers_rights(bench):
    bring_in(bench, SECOND)
    token = invite(bench, SECOND)
    bench.do(GM, DismissGm(SECOND))
    assert bench.refused(SECOND, TakeInvitation(token, "Second")) == "invitation-used"


@pytest.mark.parametrize("user", [ANNA, GM])
@pytest.mark.parametrize("kind", [{}, {"handover": True}, {"seat": BORIS}], ids=["co-gm", "handover", "seat"])
def test_nobody_holds_two_places_at_one_table(bench, user, kind):
    assert bench.refused(user, TakeInvitation(invite(bench, **kind), "Twice")) == "already-at-table"


def test_a_handover_takes_the_old_gms_rights(bench):
    bring_in(bench, SECOND, handover=True)
    assert (bench.game.gms, dismissed(bench)) == ([SECOND], [(GM, "handed-over")])
    assert bench.refused(GM, Pause()) == "gm-only"


def test_a_co_gm_who_inherits_the_game_becomes_the_first_gm(bench):
    for user in (SECOND, THIRD):
        bring_in(bench, user)
    bring_in(bench, THIRD, handover=True)
    assert bench.game.gms == [THIRD, SECOND]


def test_a_co_gm_hands_over_only_their_own_place(bench):
    bring_in(bench, SECOND)
    bring_in(bench, THIRD, by=SECOND, handover=True)
    assert bench.game.gms == [GM, THIRD]


def test_a_co_gm_may_step_down_but_dismisses_nobody_else(bench):
    for user in (SECOND, THIRD):
        bring_in(bench, user)
    for by, user in ((SECOND, GM), (SECOND, THIRD), (GM, GM), (GM, ANNA)):
        assert bench.refused(by, DismissGm(user)) == "first-gm-only"
    bench.do(SECOND, DismissGm(SECOND))
    assert (bench.game.gms, dismissed(bench)) == ([GM, THIRD], [(SECOND, "handed-over")])


def test_a_replacement_gets_the_seat_and_the_old_player_loses_it(bench):
    bring_in(bench, STRANGER, seat=ANNA)
    assert (dismissed(bench), changed(bench)) == ([(ANNA, "replaced")], [(ANNA, "replaced")])
    assert (bench.game.seat_of(STRANGER), bench.game.gms, bench.game.barred) == (ANNA, [GM], [])
    assert bench.refused(ANNA, HandIn(1)) == "players-only"


def test_a_player_who_left_comes_back_to_the_same_seat(bench):
    bench.do(ANNA, Leave())
    assert (dismissed(bench), changed(bench), bench.game.present) == ([(ANNA, "left")], [(ANNA, "left")], [BORIS])
    bench.do(ANNA, Join("Anna"))
    assert (bench.game.seat_of(ANNA), bench.game.present) == (ANNA, [ANNA, BORIS])


def test_a_removed_player_stays_out_even_after_the_seat_is_given_away(bench):
    bench.do(GM, RemovePlayer(ANNA, ANNA))
    assert dismissed(bench) == [(ANNA, "removed")]
    assert bench.refused(ANNA, Join("Anna")) == "removed"
    bring_in(bench, STRANGER, seat=ANNA)
    assert dismissed(bench) == []
    assert bench.refused(ANNA, Join("Anna")) == "removed"


def test_an_invitation_lifts_a_removal(bench):
    bench.do(GM, RemovePlayer(ANNA, ANNA))
    bring_in(bench, ANNA, seat=ANNA)
    bench.do(ANNA, Leave())
    bench.do(ANNA, Join("Anna"))
    assert bench.game.seat_of(ANNA) == ANNA


def test_an_old_removal_button_removes_nobody(bench):
    bring_in(bench, STRANGER, seat=ANNA)
    bench.do(GM, RemovePlayer(BORIS, BORIS))
    for seat in (ANNA, BORIS, VERA):
        assert bench.refused(GM, RemovePlayer(seat, seat)) == "outdated"


def test_leaving_answers_the_leavers_waits_and_no_others(bench):
    annas, boriss = bench.ruled(ANNA), bench.ruled(BORIS)
    bench.do(ANNA, Leave())
    assert [bench.play.actions[action].stage for action in (annas, boriss)] == ["rolled", "ruled"]


def test_nobody_waits_for_a_player_who_has_left(bench):
    action = bench.act(ANNA)
    bench.do(BORIS, HandIn(1))
    bench.do(ANNA, Leave())
    assert bench.play.turn.phase == "reaction"
    bench.draft_ruling(action)
    bench.send_rulings()
    assert (bench.play.actions[action].stage, bench.play.waits) == ("rolled", {})


def test_leaving_takes_back_a_sheet_that_waits_for_the_gm(bench):
    bench.apply(VERA)
    bench.do(VERA, Leave())
    assert bench.play.applications == {}


@pytest.mark.parametrize("removed_last", [True, False])
def test_only_the_seat_that_a_player_held_last_decides_whether_they_may_come_back(bench, removed_last):
    bench.do(*((ANNA, Leave()) if removed_last else (GM, RemovePlayer(ANNA, ANNA))))
    bring_in(bench, ANNA, seat=BORIS)
    bench.do(*((GM, RemovePlayer(BORIS, ANNA)) if removed_last else (ANNA, Leave())))
    if removed_last:
        assert bench.refused(ANNA, Join("Anna")) == "removed"
    else:
        bench.do(ANNA, Join("Anna"))
        assert bench.game.seat_of(ANNA) == BORIS
