"""Solids outside a roll: a story event, a negative invoke, and help for an ally."""

from dataclasses import dataclass

from rules.core import limits
from rules.core.events import GM, Event, only
from rules.core.game import Phase
from rules.core.model import ProseId, SeatId, Token
from rules.core.refusal import Outdated, Refusal
from rules.fate.game import FateCommand, FateMove, FatePlay, Petition, still_there
from rules.fate.world import Aspect, colony_ref


class PetitionMade(Event, stored_as="PetitionMade"):
    petition: Petition


class PetitionAnswered(Event, stored_as="PetitionAnswered"):
    petition: Petition
    text: ProseId | None


class InvokeGiven(Event, stored_as="InvokeGiven"):
    by: str
    aspect: str


def spend_solid(play: FatePlay, seat: SeatId) -> None:
    _require_started(play)
    if play.free_solids(seat) < 1:
        raise Refusal("no-solids")
    play.sheet(seat).solids -= 1


def known_aspect(play: FatePlay, seat: SeatId, aspect_id: Token) -> Aspect:
    """An aspect that the seat knows of. A hidden one is refused in the same words as one that is gone."""
    aspect = play.aspects.get(aspect_id)
    if not aspect or not play.knows(seat, aspect):
        raise Refusal("thing-gone")
    return aspect


@dataclass(frozen=True)
class AskForStory(FateCommand):
    aspect: Token
    wish: ProseId

    def apply(self, move: FateMove) -> None:
        aspect = known_aspect(move.game.play, move.seat, self.aspect)
        spend_solid(move.game.play, move.seat)
        _petition(move, aspect, self.wish)


@dataclass(frozen=True)
class Compel(FateCommand):
    """The solid comes at once, so that it can pay for an action in this turn. The complication follows."""

    aspect: Token

    def apply(self, move: FateMove) -> None:
        game, colony = move.game, move.game.play.sheet(move.seat)
        aspect = known_aspect(game.play, move.seat, self.aspect)
        if aspect.on != colony_ref(move.seat):
            raise Refusal("thing-gone")
        _require_started(game.play)
        if colony.compels >= game.settings.compels_per_turn:
            raise Refusal("compelled-enough", limit=game.settings.compels_per_turn)
        colony.compels += 1
        colony.solids += 1
        _petition(move, aspect, None)


@dataclass(frozen=True)
class AnswerPetition(FateCommand):
    step = "petition"
    petition: Token
    text: ProseId | None
    """The GM's answer. None turns a story event down, and gives its solid back."""

    def apply(self, move: FateMove) -> None:
        move.require_gm()
        petition = move.game.play.petitions.pop(self.petition, None)
        if not petition or not (self.text or petition.wish):
            raise Outdated
        if not self.text:
            move.game.play.sheet(petition.seat).solids += 1
        move.tell(PetitionAnswered(audience=only(petition.seat), petition=petition, text=self.text))


@dataclass(frozen=True)
class GiveInvoke(FateCommand):
    ally: SeatId
    aspect: Token
    free: bool
    """Whether one of the giver's free invokes changes hands, or the giver pays a solid."""

    def apply(self, move: FateMove) -> None:
        play, seat = move.game.play, move.seat
        aspect = known_aspect(play, seat, self.aspect)
        still_there(play.sheets, self.ally)
        if self.ally == seat or (self.free and not aspect.free.get(seat)):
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


def _require_started(play: FatePlay) -> None:
    """The first refresh would repay whatever was spent before it."""
    if play.turn.phase is Phase.GATHERING:
        raise Refusal("not-started")
