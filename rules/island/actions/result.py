"""What the GM adds to a result before sending it: changes, limits on resisting, a blow to others, a drawn victim."""

from dataclasses import dataclass

from rules.core.basics import Refusal, SeatId, Token
from rules.core.state import GM, Event, Stage
from rules.island.state import Attached, IslandAction, IslandCommand, IslandGame, IslandMove, When, changes_for
from rules.island.state.action import Draw, IslandResult
from rules.island.state.change import OnAsset, OnSheet
from rules.island.state.harm import Blow, Resistance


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


def redirected(blow: Blow, target: SeatId | None, drawn: SeatId | None) -> Blow:
    """The target is spared, or all its victims if the target is not among them. Its words are always kept.

    What was meant for the sheet of the first who is spared goes to the one drawn, unless it names an asset.
    """
    meant = [target] if target in blow.seats else blow.seats
    spared = [seat for seat in meant if seat != drawn]
    newcomer = None if drawn in blow.seats else drawn
    changes: list[Attached] = []
    for each in blow.changes:
        change = each.change
        if not isinstance(change, OnSheet) or change.seat not in spared:
            changes.append(each)
        elif newcomer and change.seat == spared[0] and not isinstance(change, OnAsset):
            changes.append(Attached(when=each.when, change=change.model_copy(update={"seat": newcomer})))
    seats = [*([newcomer] if newcomer else ()), *(seat for seat in blow.seats if seat not in spared)]
    return blow.model_copy(update={"seats": seats, "changes": changes})
