"""Founding a colony, and its end."""

from dataclasses import dataclass

from rules.core.basics import Outdated, Refusal, SeatId, Token, limits, within
from rules.core.features.mapping import region_called
from rules.core.kernel import Giver
from rules.core.state import EVERYONE, Event, Stage, only
from rules.core.turn.joining import admit, dismiss
from rules.fate.actions.result import deliver, tell_opponent
from rules.fate.colonies import aspects
from rules.fate.colonies.entities import forget
from rules.fate.colonies.growth import check_technology
from rules.fate.state import (
    Approach,
    Change,
    Colony,
    Executor,
    FateCommand,
    FateGame,
    FateMove,
    FatePlay,
    Goal,
    colony_ref,
)
from rules.fate.state.game import COST
from rules.fate.state.ratings import BEST, RATINGS, WORST
from rules.fate.state.world import WORLD


class ColonyEnded(Event, stored_as="ColonyEnded"):
    name: str


class ColonySpared(Event, stored_as="ColonySpared"):
    name: str


class ColonyLanded(Event, stored_as="ColonyLanded"):
    seat: SeatId
    name: str


class ColonyFell(Event, stored_as="ColonyFell"):
    """For everyone, since the map shows it anyway."""

    seat: SeatId
    name: str


def check_colony(colony: Colony) -> None:
    if set(colony.ratings) != set(RATINGS) or not colony.home:
        raise Refusal("colony-incomplete")
    for value in colony.ratings.values():
        within(value, WORST, BEST)
    limits.check_count(colony.aspects)
    limits.check_count(colony.technologies)
    for text in (colony.captain, colony.home, *colony.aspects):
        limits.check_length(text)
    for technology in colony.technologies:
        check_technology(technology)


def unusual_spreads(game: FateGame, colony: Colony) -> list[type[Executor] | type[Goal]]:
    """The sets of ratings that differ from the suggested spread. They are allowed, and flagged to the GM."""
    kinds: list[type[Executor] | type[Goal]] = [Executor, Goal]
    return [k for k in kinds if sorted((colony.ratings[each] for each in k), reverse=True) != game.settings.spread(k)]


@dataclass(frozen=True)
class AcceptColony(FateCommand):
    step, cause = "acceptance", "start"
    seat: SeatId
    version: Token

    def apply(self, move: FateMove) -> None:
        colony = move.game.play.application(self.seat, self.version).sheet
        home, phrases = region_called(move, colony.home), colony.aspects
        colony.id, colony.aspects, colony.home = move.dice.token(), [], ""
        colony.regions, colony.reach, colony.starting_ratings = [home.id], [home.id], dict(colony.ratings)
        for technology in colony.technologies:
            technology.id = move.dice.token()
        admit(move, self.seat)
        move.tell(ColonyLanded(audience=EVERYONE, seat=self.seat, name=colony.name))
        for phrase in phrases:
            aspects.create(move, phrase, colony_ref(self.seat))


@dataclass(frozen=True)
class SetDefence(FateCommand):
    giver = Giver.PLAYER
    approach: Approach

    def apply(self, move: FateMove) -> None:
        move.game.play.sheet(move.seat).defence = self.approach


@dataclass(frozen=True)
class SpareColony(FateCommand):
    step = "fate"
    seat: SeatId

    def apply(self, move: FateMove) -> None:
        colony = move.game.play.sheets.get(self.seat)
        if not colony or not colony.fatal_blow:
            raise Outdated
        colony.fatal_blow, colony.later_blows = None, []
        move.tell(ColonySpared(audience=only(self.seat), name=colony.name))


@dataclass(frozen=True)
class EndColony(FateCommand):
    """Only the GM's word ends a colony. Its regions are freed, and its player may found another."""

    step, cause = "fate", "ending"
    seat: SeatId
    colony: Token
    remnant: str = ""
    """The aspect that it leaves on its first region, or else on the last that it lost."""

    def apply(self, move: FateMove) -> None:
        play, colony = move.game.play, move.game.play.sheets.get(self.seat)
        if not colony or colony.id != self.colony:
            raise Outdated
        if obstacle := obstacle_to_ending(play, self.seat):
            raise obstacle
        _settle_accounts(move, self.seat)
        home = next((each for each in (*colony.regions, colony.last_lost) if each and each in play.regions), WORLD)
        forget(play, colony_ref(self.seat), home)
        for aspect in play.aspects.values():
            aspect.known_to = [seat for seat in aspect.known_to if seat != self.seat]
            aspect.free.pop(self.seat, None)
            aspect.prepaid.pop(self.seat, None)
        play.petitions = {key: each for key, each in play.petitions.items() if each.seat != self.seat}
        for action in (*play.actions.values(), *play.bargains.values(), *play.held):
            if action.contest and action.contest.defender and action.contest.defender.seat == self.seat:
                action.contest.defender.seat = None
        if self.remnant:
            aspects.create(move, self.remnant, home)
        move.tell(ColonyFell(audience=EVERYONE, seat=self.seat, name=colony.name))
        move.tell(ColonyEnded(audience=only(self.seat), name=colony.name))
        dismiss(move, self.seat)


def obstacle_to_ending(play: FatePlay, seat: SeatId) -> Refusal | None:
    """A ruled action that the colony has a part in must get its result first."""
    for action in play.at_stage(Stage.RULED) + play.at_stage(Stage.ROLLED):
        defender = action.contest.defender if action.contest else None
        if seat in (action.seat, defender and defender.seat):
            return Refusal("colony-in-contest", name=play.sheet(seat).name)
    return None


def _settle_accounts(move: FateMove, seat: SeatId) -> None:
    """The colony's results that still wait are delivered now, with what they change for everybody else."""
    play = move.game.play
    for action in (*play.actions.values(), *play.bargains.values(), *play.held):
        action.attached = [change for change in action.attached if not _names(change, seat)]
        for result in filter(None, (action.result, action.shelved_result)):
            result.changes = [change for change in result.changes if not _names(change, seat)]
            result.harm = [change for change in result.harm if not _names(change, seat)]
        if action.result and action.result.victim == seat:
            action.result.victim = None
    for wait in [wait for wait in play.waits.values() if (wait.kind, wait.seat) == (COST, seat)]:
        move.expire(wait)
    held, play.held = play.held, [each for each in play.held if each.seat != seat]
    for action in held:
        assert action.result
        if action.seat == seat:
            action.result.cost = None  # It is too late to bargain.
            deliver(move, action)
        elif action.contest and action.contest.defender and action.contest.defender.seat == seat:
            tell_opponent(move, action)
            for copy in filter(None, (action, play.actions.get(action.id))):
                assert copy.result
                copy.result.to_opponent = None


def _names(change: Change, seat: SeatId) -> bool:
    return getattr(change, "seat", None) == seat or getattr(change, "on", None) == colony_ref(seat)
