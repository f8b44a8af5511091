"""Retirement and death. Only the GM's word brings either; no timer does."""

from dataclasses import dataclass

from rules.core.basics import Outdated, Refusal, SeatId, Token, limits
from rules.core.sheets.changes import make_changes
from rules.core.state import Event, Stage, only
from rules.core.turn.joining import dismiss
from rules.island.actions.consequence import settle_action
from rules.island.state import Character, IslandAction, IslandCommand, IslandMove, When, changes_for
from rules.island.state.change import AddLegacy, AddStress, OnSheet, SetPassion, Transfer
from rules.island.state.game import IslandPlay
from rules.island.state.sheet import Ending, Predecessor
from rules.island.state.world import Bearer, WorldStatus


class CharacterLeft(Event, stored_as="CharacterLeft"):
    name: str
    ending: Ending
    legacy: int


@dataclass(frozen=True)
class EndCharacter(IslandCommand):
    step, cause = "ending", "ending"
    seat: SeatId
    character: Token
    ending: Ending
    epitaph: str = ""
    """The status of a retired character, who goes on as the GM's."""

    def apply(self, move: IslandMove) -> None:
        play, sheet = move.game.play, move.game.play.sheets.get(self.seat)
        if not sheet or sheet.id != self.character:
            raise Outdated
        if results_owed(play, self.seat):
            raise Refusal("result-unsent", name=sheet.name)

        _wind_up(move, self.seat)
        for passion in sheet.passions:
            passion.proposal = None
        estate = [asset for asset in sheet.known_assets if not asset.status]
        gone = Predecessor(
            name=sheet.name, ending=self.ending, turn=play.turn.number, achievements=sheet.achievements, estate=estate
        )
        gone.sheet = sheet.model_copy(deep=True) if self.ending is Ending.RETIRED else None
        play.predecessors[self.seat] = [*play.predecessors.get(self.seat, ()), gone][-limits.LIST_ITEMS :]
        if self.ending is Ending.RETIRED and len(play.statuses) < limits.LIST_ITEMS:
            npc = WorldStatus(id=move.dice.token(), bearer=Bearer.NPC, npc=sheet.name, name=self.epitaph, hidden=True)
            play.statuses[npc.id] = npc
        _forget(play, self.seat)
        legacy = move.game.legacy_of(self.seat)
        move.tell(CharacterLeft(audience=only(self.seat), name=sheet.name, ending=self.ending, legacy=legacy))
        dismiss(move, self.seat)


def results_owed(play: IslandPlay, seat: SeatId) -> list[IslandAction]:
    """A character stays until these are answered, or their rolls would come to nothing. A Rest needs no answer."""
    rolled = (action for action in play.request(seat) if action.stage is Stage.ROLLED)
    return [action for action in rolled if not action.plan.rest or action.result or action.blow]


def retired(play: IslandPlay) -> dict[Token, tuple[SeatId, Character]]:
    """The characters that have passed to the GM, by their ids."""
    past = ((seat, each.sheet) for seat, line in play.predecessors.items() for each in line)
    return {sheet.id: (seat, sheet) for seat, sheet in past if sheet}


def _wind_up(move: IslandMove, seat: SeatId) -> None:
    """What was rolled takes effect, and harm is accepted as silence would accept it. Allies are let go."""
    play = move.game.play
    for harm in [harm for harm in play.harms.values() if harm.seat == seat]:
        del play.harms[harm.id]
        settle_action(move, harm.action)
        changes = [] if harm.reply else changes_for(When.CONSEQUENCE, harm.blow.changes)
        # A passion would ask for a name that nobody is left to give.
        lasting = [each for each in changes if not (isinstance(each, AddStress | SetPassion) and each.seat == seat)]
        make_changes(move, lasting, move.recorder.cause("harm", seat, harm.subject))
    for action in play.request(seat):
        if action.stage in (Stage.ROLLED, Stage.ANSWERED):
            settle_action(move, action.id)
        elif action.stage is not Stage.SETTLED:
            move.rules.actions.drop(move, action)


def _forget(play: IslandPlay, seat: SeatId) -> None:
    """Remove every pending reference to a character, so that none lands on the seat's next one."""

    def spares(change: object) -> bool:
        touched = (
            (change.seat, change.to if isinstance(change, Transfer) else None) if isinstance(change, OnSheet) else ()
        )
        return seat not in touched or isinstance(change, AddLegacy)  # Legacy is the player's.

    for clock in play.clocks.values():
        clock.seats = [each for each in clock.seats if each != seat]
    blows = [play.event.blow, *(harm.blow for harm in play.harms.values())]
    for action in play.actions.values():
        action.help.pop(seat, None)
        action.plan.allies = [each for each in action.plan.allies if each != seat]
        action.plan.target = None if action.plan.target == seat else action.plan.target
        action.cover = None if action.cover == seat else action.cover
        action.attached = [each for each in action.attached if spares(each.change)]
        if action.result:
            action.result.changes = [each for each in action.result.changes if spares(each.change)]
        blows.append(action.blow)
    for blow in filter(None, blows):
        blow.seats = [each for each in blow.seats if each != seat]
        blow.changes = [each for each in blow.changes if spares(each.change)]
    play.event.changes = list(filter(spares, play.event.changes))
