"""Exposition, Action and Reaction: the refresh, the game time that a turn covers, and last requests."""

from dataclasses import dataclass

from rules.core import limits
from rules.core.action import Stage
from rules.core.events import EVERYONE, Event, only
from rules.core.game import Phase, Wait
from rules.core.model import Token
from rules.core.refusal import Outdated
from rules.fate.game import LAST, FateCommand, FateMove
from rules.fate.result import deliver, settle


class SpanAnnounced(Event, stored_as="SpanAnnounced"):
    span: str


class LastCall(Event, stored_as="LastCall"):
    wait: Wait
    solids: int


@dataclass(frozen=True)
class CloseReaction(FateCommand):
    """The GM says how much game time the next turn covers, and colonies with solids left may use them."""

    step = "span"
    turn: int
    span: str

    def apply(self, move: FateMove) -> None:
        move.require_gm()
        game, play = move.game, move.game.play
        if (play.turn.number, play.turn.phase) != (self.turn, Phase.REACTION) or play.next_span:
            raise Outdated
        limits.check_length(self.span)
        play.next_span = self.span
        move.tell(SpanAnnounced(audience=EVERYONE, span=self.span))
        for seat in game.present if game.settings.last_requests else ():
            if solids := play.free_solids(seat):
                move.tell(LastCall(audience=only(seat), wait=move.wait_for(seat, LAST, ""), solids=solids))


@dataclass(frozen=True)
class EndLastCall(FateCommand):
    """The player has no more last requests."""

    wait: Token

    def apply(self, move: FateMove) -> None:
        move.answer(self.wait, LAST)


def end_turn(move: FateMove) -> None:
    for action in move.game.play.at_stage(Stage.ROLLED):
        settle(move, action)


def begin_turn(move: FateMove) -> None:
    play = move.game.play
    play.span, play.next_span = play.next_span, ""
    for seat, colony in play.sheets.items():
        # A story event that awaits its answer still holds its solid, or turning it down would pay that back twice.
        pending = sum(petition.seat == seat and bool(petition.wish) for petition in play.petitions.values())
        colony.solids, colony.compels = max(colony.solids, colony.refresh - pending), 0
    move.recorder.account(move.recorder.cause("refresh"), play.sheets)
    held, play.held = play.held, []
    for action in held:
        deliver(move, action)
    for colony in play.sheets.values():
        colony.reach = list(colony.regions)


def end_game(move: FateMove) -> None:
    held, move.game.play.held = move.game.play.held, []
    for action in held:
        assert action.result
        action.result.cost = None  # It is too late to bargain.
        deliver(move, action)
