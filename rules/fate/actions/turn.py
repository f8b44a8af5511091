"""Exposition, Action and Reaction: the refresh, the game time that a turn covers, and last requests."""

from dataclasses import dataclass

from rules.core.basics import Outdated, Refusal, SeatId, Token, limits
from rules.core.kernel import Giver
from rules.core.state import EVERYONE, Event, Phase, Stage, Wait, only
from rules.fate.actions.result import deliver, from_the_exposition, heal_first, settle
from rules.fate.colonies.refresh import pay_for_unruled, refresh_all
from rules.fate.state import FateCommand, FateGame, FateMove, FatePlay
from rules.fate.state.game import LAST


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
        game, play = move.game, move.game.play
        check_closable(play, self.turn)
        limits.check_length(self.span)
        play.next_span = self.span
        move.tell(SpanAnnounced(audience=EVERYONE, span=self.span))
        for seat in game.present:
            call_for_last_requests(move, seat)


def check_closable(play: FatePlay, turn: int) -> None:
    if (play.turn.number, play.turn.phase) != (turn, Phase.REACTION):
        raise Outdated
    if play.next_span:
        raise Refusal("span-said", span=play.next_span)


def takes_last_requests(game: FateGame, seat: SeatId) -> bool:
    """Whether the colony could file one now, given a solid. Once one of its own is rolled, it can add no more."""
    rolled = any(each.last and (each.ruling_sent or each.roll_id in game.dice.seen) for each in game.play.request(seat))
    return bool(game.play.next_span) and game.settings.last_requests and not rolled


def call_for_last_requests(move: FateMove, seat: SeatId) -> None:
    """When the Reaction ends, and again for a solid that comes after that."""
    game, solids = move.game, move.game.play.free_solids(seat)
    if solids and seat in game.present and takes_last_requests(game, seat) and not game.play.in_last_call(seat):
        move.tell(LastCall(audience=only(seat), wait=move.wait_for(seat, LAST, ""), solids=solids))


@dataclass(frozen=True)
class EndLastCall(FateCommand):
    """The player has no more last requests."""

    giver = Giver.PLAYER
    wait: Token

    def apply(self, move: FateMove) -> None:
        move.answer(self.wait, LAST)


def end_turn(move: FateMove) -> None:
    heal_first(move, move.game.play.at_stage(Stage.ROLLED))
    for action in move.game.play.at_stage(Stage.ROLLED):
        settle(move, action)
    pay_for_unruled(move)


def begin_turn(move: FateMove) -> None:
    play = move.game.play
    play.span, play.next_span = play.next_span, ""
    for colony in play.sheets.values():
        colony.reach = list(colony.regions)
    refresh_all(move)
    held, play.held = play.held, []
    with from_the_exposition(move):
        heal_first(move, held)
        for action in held:
            deliver(move, action)


def end_game(move: FateMove) -> None:
    held, move.game.play.held = move.game.play.held, []
    for action in held:
        assert action.result
        action.result.cost = None  # It is too late to bargain.
        deliver(move, action)
