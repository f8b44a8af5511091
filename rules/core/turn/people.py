"""Who sits where: co-GMs, handing the game over, replacing a player, and leaving."""

from dataclasses import dataclass

from rules.core.basics import Outdated, Refusal, SeatId, Token, UserId
from rules.core.kernel import Command, Giver, Move
from rules.core.state import GM, Event
from rules.core.state.seat import Invitation, Seat
from rules.core.turn.attendance import arrive, arrive_as_gm, go_away
from rules.core.turn.capacity import check_room_to_play
from rules.core.turn.turn import close_if_all_ready

NOBODY: UserId = 0


class GmJoined(Event, stored_as="GmJoined"):
    name: str


class SeatChanged(Event, stored_as="SeatChanged"):
    seat: SeatId
    how: str


class Dismissed(Event, stored_as="Dismissed"):
    """A user has left the game or lost their place. They are named, since no audience includes them now."""

    user: UserId
    how: str


@dataclass(frozen=True)
class Invite(Command):
    """Makes a link that works once, and voids any earlier link of the same kind."""

    seat: SeatId | None = None
    handover: bool = False

    def apply(self, move: Move) -> None:
        assert move.by
        game, new = move.game, Invitation(by=move.by, seat=self.seat, handover=self.handover)
        if self.seat and self.seat not in game.seats:
            raise Outdated
        game.invitations = {key: each for key, each in game.invitations.items() if each != new and each.by in game.gms}
        game.invitations[move.dice.token() + move.dice.token()] = new


@dataclass(frozen=True)
class TakeInvitation(Command):
    giver = Giver.ANYONE
    token: Token
    name: str

    def apply(self, move: Move) -> None:
        game, user = move.game, move.by
        invitation = game.invitations.pop(self.token, None)
        if not invitation or invitation.by not in game.gms or not user:
            raise Refusal("invitation-used")
        heir = invitation.handover and user != invitation.by
        if game.find_seat(user) or (user in game.gms and not heir):
            raise Refusal("already-at-table")
        if invitation.seat:
            seat = game.seats[invitation.seat]
            if not seat.left:
                move.tell(Dismissed(audience=GM, user=seat.user, how="replaced"))
            elif seat.id in game.play.sheets:
                check_room_to_play(game)
            game.barred = [each for each in (*game.barred, *[seat.user] * seat.removed) if each != user]
            for earlier in (each for each in game.seats.values() if each.user == user):
                earlier.user, earlier.removed = NOBODY, True  # Or the group's link could lead back to it.
            for action in (*game.play.actions.values(), *game.play.shelved_actions.values()):
                if action.seat == seat.id:  # Words out of character are the person's. The GM has them on record.
                    action.plan.note = action.plan.source = None
            game.seats[seat.id] = Seat(id=seat.id, user=user, name=self.name, last_goals=seat.last_goals)
            if (turn := game.play.turn).deadline:  # The newcomer has not had their say.
                turn.ready = [each for each in turn.ready if each != seat.id]
            move.tell(SeatChanged(audience=GM, seat=seat.id, how="replaced"))
            arrive(move, seat.id)
            return
        if user not in game.gms:
            arrive_as_gm(move, user)
        game.gms = [each for each in game.gms if each != user]
        game.gm_names[user] = self.name
        if heir:
            game.gms[game.gms.index(invitation.by)] = user
            move.tell(Dismissed(audience=GM, user=invitation.by, how="handed-over"))
        else:
            game.gms.append(user)
        move.tell(GmJoined(audience=GM, name=self.name))


@dataclass(frozen=True)
class DismissGm(Command):
    """The first GM may dismiss a co-GM, and a co-GM may step down."""

    user: UserId

    def apply(self, move: Move) -> None:
        gms = move.game.gms
        if self.user not in gms[1:] or move.by not in (gms[0], self.user):
            raise Refusal("first-gm-only")
        gms.remove(self.user)
        move.tell(Dismissed(audience=GM, user=self.user, how="handed-over"))


class Leave(Command):
    giver = Giver.PLAYER

    def apply(self, move: Move) -> None:
        _vacate(move, move.game.seats[move.seat], "left")


@dataclass(frozen=True)
class RemovePlayer(Command):
    seat: SeatId
    user: UserId

    def apply(self, move: Move) -> None:
        seat = move.game.seats.get(self.seat)
        if not seat or seat.user != self.user or seat.removed:
            raise Outdated
        seat.removed = True
        _vacate(move, seat, "removed")


def _vacate(move: Move, seat: Seat, how: str) -> None:
    """The sheet stays, for the player's return or for a replacement. Whatever they owed gets its default."""
    play = move.game.play
    while wait := next((wait for wait in play.waits.values() if wait.seat == seat.id), None):
        move.expire(wait)
    play.applications.pop(seat.id, None)
    go_away(move.game, seat.id)
    seat.left = True
    move.tell(SeatChanged(audience=GM, seat=seat.id, how=how), Dismissed(audience=GM, user=seat.user, how=how))
    close_if_all_ready(move)


@dataclass(frozen=True)
class GiveOrder(Command):
    """A standing order answers a wait as soon as it opens."""

    giver = Giver.PLAYER
    name: str
    value: int

    def apply(self, move: Move) -> None:
        if not 0 <= self.value <= move.rules.waits.orders.get(self.name, -1):
            raise Outdated
        move.game.seats[move.seat].orders[self.name] = self.value
