"""Solids outside a roll: a story event, a negative invoke, and help for an ally."""

from dataclasses import dataclass

from rules.core.basics import Outdated, ProseId, Refusal, SeatId, Token, limits
from rules.core.kernel import Giver
from rules.core.state import GM, Event, Phase, only
from rules.core.turn.attendance import come_back
from rules.fate.actions.turn import call_for_last_requests, takes_last_requests
from rules.fate.colonies.refresh import refund
from rules.fate.state import FateCommand, FateGame, FateMove, FatePlay, colony_ref, still_there
from rules.fate.state.game import INVOKE, Petition
from rules.fate.state.world import Aspect


class PetitionMade(Event, stored_as="PetitionMade"):
    petition: Petition


class PetitionAnswered(Event, stored_as="PetitionAnswered"):
    petition: Petition
    text: ProseId | None
    made_good: bool = False
    """It was turned down after a refresh had replaced its solid."""


class InvokeGiven(Event, stored_as="InvokeGiven"):
    by: str
    aspect: str


def check_solid(play: FatePlay, seat: SeatId) -> None:
    """Nothing is spent before the first turn, since its refresh would repay it."""
    if play.turn.phase is Phase.GATHERING:
        raise Refusal("not-started")
    if play.free_solids(seat) < 1:
        raise Refusal("no-solids")


def spend_solid(play: FatePlay, seat: SeatId) -> None:
    check_solid(play, seat)
    play.sheet(seat).solids -= 1


def bar_to_compel(game: FateGame, seat: SeatId) -> Refusal | None:
    """Once the Reaction has ended, the solid must have a last request or a roll to go on, or outlast the refresh."""
    play, colony = game.play, game.play.sheet(seat)
    if play.turn.phase is Phase.GATHERING:
        return Refusal("not-started")
    if colony.compels >= game.settings.compels_per_turn:
        return Refusal("compelled-enough", limit=game.settings.compels_per_turn)
    rolling = any((wait.kind, wait.seat) == (INVOKE, seat) for wait in play.waits.values())
    unruled = any(not action.ruling_sent for action in play.request(seat))
    usable = rolling or unruled or takes_last_requests(game, seat) or play.free_solids(seat) >= colony.refresh
    return Refusal("compel-too-late") if play.next_span and not usable else None


def check_gift(play: FatePlay, seat: SeatId) -> None:
    if len(play.sheets) < 2:
        raise Refusal("no-allies")
    if not any(aspect.free.get(seat) for aspect in play.aspects.values()):
        check_solid(play, seat)


def known_aspect(play: FatePlay, seat: SeatId, aspect_id: Token) -> Aspect:
    """An aspect that the seat knows of. A hidden one is refused in the same words as one that is gone."""
    aspect = play.aspects.get(aspect_id)
    if not aspect or not play.knows(seat, aspect):
        raise Refusal("thing-gone")
    return aspect


@dataclass(frozen=True)
class AskForStory(FateCommand):
    giver = Giver.PLAYER
    aspect: Token
    wish: ProseId

    def apply(self, move: FateMove) -> None:
        aspect = known_aspect(move.game.play, move.seat, self.aspect)
        spend_solid(move.game.play, move.seat)
        _petition(move, aspect, self.wish)


@dataclass(frozen=True)
class Compel(FateCommand):
    """The solid comes at once, so that it can pay for an action in this turn. The complication follows."""

    giver = Giver.PLAYER
    aspect: Token

    def apply(self, move: FateMove) -> None:
        game, colony = move.game, move.game.play.sheet(move.seat)
        aspect = known_aspect(game.play, move.seat, self.aspect)
        if aspect.on != colony_ref(move.seat):
            raise Refusal("thing-gone")
        if refusal := bar_to_compel(game, move.seat):
            raise refusal
        colony.compels += 1
        colony.solids += 1
        _petition(move, aspect, None)
        if move.by and game.play.next_span:  # An absent player would not be called.
            come_back(move, move.seat)
        call_for_last_requests(move, move.seat)


@dataclass(frozen=True)
class AnswerPetition(FateCommand):
    step = "petition"
    petition: Token
    text: ProseId | None
    """The GM's answer. None turns a story event down, and gives its solid back."""

    def reader(self, game: FateGame) -> SeatId | None:
        return petition.seat if (petition := game.play.petitions.get(self.petition)) else None

    def apply(self, move: FateMove) -> None:
        petition = move.game.play.petitions.pop(self.petition, None)
        if not petition or not (self.text or petition.wish):
            raise Outdated
        refunded = not self.text and refund(move.game.play, petition)
        made_good = not self.text and not refunded
        move.tell(
            PetitionAnswered(audience=only(petition.seat), petition=petition, text=self.text, made_good=made_good)
        )
        if refunded:
            call_for_last_requests(move, petition.seat)


@dataclass(frozen=True)
class GiveInvoke(FateCommand):
    giver = Giver.PLAYER
    ally: SeatId
    aspect: Token
    free: bool
    """Whether one of the giver's free invokes changes hands, or the giver pays a solid."""

    def apply(self, move: FateMove) -> None:
        play, seat = move.game.play, move.seat
        aspect = known_aspect(play, seat, self.aspect)
        still_there(play.sheets, self.ally)
        if self.ally == seat or (not aspect.free.get(seat) if self.free else aspect.boost):
            raise Outdated
        if self.free:
            aspect.free[seat] -= 1
        else:
            spend_solid(play, seat)
        held = aspect.free if self.free else aspect.prepaid
        held[self.ally] = held.get(self.ally, 0) + 1
        aspect.known_to = list(dict.fromkeys([*aspect.known_to, self.ally]))
        move.tell(InvokeGiven(audience=only(self.ally), by=move.game.name_of(seat), aspect=aspect.name))


def _petition(move: FateMove, aspect: Aspect, wish: ProseId | None) -> None:
    petition = Petition(id=move.dice.token(), seat=move.seat, aspect=aspect.name, wish=wish)
    move.game.play.petitions[petition.id] = petition
    limits.check_count(move.game.play.petitions)
    move.account("story" if wish else "compel", move.seat, petition.id)
    move.tell(PetitionMade(audience=GM, petition=petition))
