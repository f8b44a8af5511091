"""What the GM adds to a result before sending it: changes, limits on resisting, a blow to others, a drawn victim."""

from dataclasses import dataclass

from rules.core.action import Stage
from rules.core.events import GM, Event
from rules.core.model import Token
from rules.core.refusal import Refusal
from rules.island.action import Draw, IslandAction, IslandResult
from rules.island.change import When, changes_for
from rules.island.game import IslandCommand, IslandGame, IslandMove
from rules.island.harm import Blow, Resistance
from rules.island.victim import redirected


class VictimDrawn(Event, stored_as="VictimDrawn"):
    action: Token
    draw: Draw


@dataclass(frozen=True)
class _OnRolledAction(IslandCommand):
    action: Token

    def rolled(self, move: IslandMove) -> IslandAction:
        return move.game.play.action(self.action, Stage.ROLLED)


@dataclass(frozen=True)
class LimitResistance(_OnRolledAction):
    resistance: Resistance

    def apply(self, move: IslandMove) -> None:
        action = self.rolled(move)
        action.resistance = self.resistance
        if action.result:
            action.result.resistance = None


@dataclass(frozen=True)
class DraftBlow(_OnRolledAction):
    step = "blow"
    rewrites = ("blow",)
    blow: Blow | None

    def apply(self, move: IslandMove) -> None:
        action = self.rolled(move)
        action.blow = check_blow(move.game, self.blow)


@dataclass(frozen=True)
class DrawVictim(_OnRolledAction):
    """An act with no grounds in the story hits one of the characters or nameless residents. It is drawn once."""

    def apply(self, move: IslandMove) -> None:
        action, seats = self.rolled(move), sorted(move.game.play.sheets)
        if not action.draw:
            throw = move.throw(f"{action.roll_id}.victim", len(seats) + move.game.settings.residents)
            action.draw = Draw(throw=throw, seat=seats[throw.faces[0] - 1] if throw.faces[0] <= len(seats) else None)
            action.blow = action.blow and redirected(action.blow, action.plan.target, action.draw.seat)
            move.tell(VictimDrawn(audience=GM, action=action.id, draw=action.draw))


def check_result(action: IslandAction, result: IslandResult) -> None:
    """A weakened form with no consequence would reach nobody."""
    check_private_part(action, result)
    harmful = result.consequence or changes_for(When.CONSEQUENCE, [*result.changes, *action.attached])
    if not harmful and (result.weakened or changes_for(When.WEAKENED, result.changes)):
        raise Refusal("weakened-alone")


def check_private_part(action: IslandAction, result: IslandResult) -> None:
    """Only a Rest may leave its player with nothing to read."""
    if result.public and not (result.text or result.consequence or action.plan.rest):
        raise Refusal("public-alone")


def check_blow(game: IslandGame, blow: Blow | None) -> Blow | None:
    if blow and not blow.seats:
        raise Refusal("nobody-chosen")
    if blow and blow.has_weakened_form and not blow.text and not changes_for(When.CONSEQUENCE, blow.changes):
        raise Refusal("weakened-alone")
    for seat in blow.seats if blow else ():
        game.character(seat)
    return blow and blow.model_copy(deep=True)
