"""Taking a seat, and getting a sheet past the GM."""

from dataclasses import dataclass
from datetime import datetime

from rules.core.basics import ProseId, Refusal, SeatId, Token, limits
from rules.core.kernel import Command, Giver, Move, SeatView, seat_view
from rules.core.sheets.namesakes import check_name
from rules.core.state import GM, Event, Kind, Readers, Recorder, Sheet, Stage, only, quoted
from rules.core.state.play import Application
from rules.core.state.seat import Seat
from rules.core.turn.attendance import arrive, come_back, go_away
from rules.core.turn.capacity import check_application, check_room_to_play, seat_to_reuse
from rules.core.turn.people import Dismissed, SeatChanged
from rules.core.turn.turn import close_if_all_ready


class SheetSubmitted(Event, stored_as="SheetSubmitted"):
    seat: SeatId


class SheetReturned(Event, stored_as="SheetReturned"):
    reason: ProseId | None

    def record(self, to: Recorder) -> None:
        if self.reason and (seats := self.audience.seats):
            to.add(Kind.LETTER, Readers(seats=seats, sealed=True), quoted("sheet-returned", self.reason), about=seats)


class SheetDeclined(Event, stored_as="SheetDeclined"):
    """Its player keeps their seat, and may send in another."""


class SheetAccepted(Event, stored_as="SheetAccepted"):
    player: SeatView


@dataclass(frozen=True)
class Join(Command):
    giver = Giver.ANYONE
    name: str

    def apply(self, move: Move) -> None:
        game = move.game
        if move.by is None or move.by in game.gms:
            raise Refusal("players-only")
        if game.find_seat(move.by):
            return
        if move.by in game.barred:
            raise Refusal("removed")
        if old := next((seat for seat in game.seats.values() if seat.user == move.by), None):
            if old.removed:
                raise Refusal("removed")
            check_room_to_play(game)
            old.left = False
            move.tell(SeatChanged(audience=GM, seat=old.id, how="rejoined"))
            come_back(move, old.id)
            return
        check_room_to_play(game)
        if (blank := seat_to_reuse(game)) and not blank.left:
            move.tell(Dismissed(audience=GM, user=blank.user, how="lapsed"))
        seat = blank.id if blank else max(game.seats, default=0) + 1
        game.seats[seat] = Seat(id=seat, user=move.by, name=self.name, blank_since=move.now)


@dataclass(frozen=True)
class SubmitSheet(Command):
    giver = Giver.PLAYER
    rewrites = ("sheet",)
    sheet: Sheet

    def apply(self, move: Move) -> None:
        seat = move.seat
        if seat in move.game.play.sheets:
            raise Refusal("already-playing")
        _put_forward(move, seat, self.sheet)
        check_application(move.game, seat)
        move.game.seats[seat].blank_since = None
        move.game.play.shelved_sheets.pop(seat, None)
        move.tell(SheetSubmitted(audience=GM, seat=seat))


@dataclass(frozen=True)
class AmendSheet(Command):
    """The GM corrects a sheet before accepting it."""

    seat: SeatId
    version: Token
    sheet: Sheet

    def apply(self, move: Move) -> None:
        move.game.play.application(self.seat, self.version)
        _put_forward(move, self.seat, self.sheet)


@dataclass(frozen=True)
class ReturnSheet(Command):
    step = "sheet-return"
    seat: SeatId
    version: Token
    reason: ProseId | None

    def apply(self, move: Move) -> None:
        application = move.game.play.application(self.seat, self.version)
        application.returned, application.note = True, self.reason
        move.tell(SheetReturned(audience=only(self.seat), reason=self.reason))


@dataclass(frozen=True)
class DeclineSheet(Command):
    """Unlike a sheet that is returned, it takes up no more room."""

    step = "sheet-decline"
    seat: SeatId
    version: Token

    def apply(self, move: Move) -> None:
        move.use_up(move.game.play.application(self.seat, self.version))  # Its player gets the whole sheet as a copy.
        del move.game.play.applications[self.seat]
        move.tell(SheetDeclined(audience=only(self.seat)))


@dataclass(frozen=True)
class SetAway(Command):
    giver = Giver.PLAYER
    away: bool
    until: datetime | None = None
    """When the player comes back without a word."""

    def apply(self, move: Move) -> None:
        seat, waits = move.seat, move.game.play.waits
        if self.away:
            if self.until:
                limits.check_phase(self.until - move.now)
            go_away(move.game, seat, self.until)
        else:
            come_back(move, seat)
        for wait in list(waits.values()) if self.away else ():
            if wait.seat == seat and wait.id in waits:
                move.follow_orders(wait)
        close_if_all_ready(move)


class ActionCutShort(Event, stored_as="ActionCutShort"):
    subject: ProseId


def dismiss(move: Move, seat: SeatId) -> None:
    """Take a sheet out of play, with its actions and its waits. The seat stays, for the next one."""
    play = move.game.play
    for action in [action for action in play.actions.values() if action.seat == seat]:
        play.drop_waits(action.id)
        del play.actions[action.id]
        if action.stage is Stage.RULED:  # One that is only filed is handed back whole.
            move.tell(ActionCutShort(audience=only(seat), subject=action.plan.goal or action.plan.description))
    play.drop_waits(seat=seat)
    play.turn.ready = [each for each in play.turn.ready if each != seat]
    play.shelved_actions = {key: each for key, each in play.shelved_actions.items() if each.seat != seat}
    del play.sheets[seat]
    play.turn.vacated.append(seat)
    close_if_all_ready(move)


def admit(move: Move, seat: SeatId) -> None:
    """The last step of a rule set's own approval."""
    play = move.game.play
    check_room_to_play(move.game)
    check_name(move.game, seat, play.applications[seat].sheet.name)
    play.sheets[seat] = play.applications.pop(seat).sheet
    move.game.settle(move.game.figures, play.sheets[seat])
    arrive(move, seat)
    move.tell(SheetAccepted(audience=only(seat), player=seat_view(move.rules, move.game, seat)))


def _put_forward(move: Move, seat: SeatId, sheet: Sheet) -> None:
    limits.check_length(sheet.name)
    check_name(move.game, seat, sheet.name)
    move.rules.sheets.check(move.game, seat, sheet)
    move.game.play.applications[seat] = Application(sheet=sheet.model_copy(deep=True), version=move.dice.token())
