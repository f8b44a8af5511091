"""Stress, the passions that it turns into, and their upkeep."""

from dataclasses import dataclass

from rules.core.basics import Outdated, Refusal, SeatId, limits
from rules.core.kernel import Giver
from rules.core.state import GM, Event, only
from rules.island.state import Character, IslandCommand, IslandGame, IslandMove
from rules.island.state.change import SetPassion
from rules.island.state.sheet import Passion


class PassionGained(Event, stored_as="PassionGained"):
    last: bool


class RetirementDue(Event, stored_as="RetirementDue"):
    seat: SeatId


class LastPassionGiven(Event, stored_as="LastPassionGiven"):
    """By the GM's hand, so it has its name already."""


class PassionProposed(Event, stored_as="PassionProposed"):
    seat: SeatId


class PassionDecided(Event, stored_as="PassionDecided"):
    name: str | None
    """The approved name, or None if the GM has asked for another."""


class UpkeepCharged(Event, stored_as="UpkeepCharged"):
    amount: int
    stress: int


def strain(game: IslandGame, seat: SeatId, amount: int) -> list[Event]:
    """Add stress, or take some off. Returns what follows from it, to be told after its cause."""
    sheet = game.play.sheet(seat)
    sheet.stress = max(0, sheet.stress + amount)
    if sheet.stress < game.settings.stress_limit:
        return []
    sheet.stress = 0  # Whatever overshot is dropped.
    sheet.passions.append(Passion(name=None, turn=game.play.turn.number))
    last = must_retire(game, sheet)
    return [PassionGained(audience=only(seat), last=last), *([RetirementDue(audience=GM, seat=seat)] if last else [])]


def set_passion(game: IslandGame, change: SetPassion) -> list[Event]:
    """The GM gives a passion or takes one off. Returns what follows from it."""
    sheet = game.character(change.seat)
    same = sheet.passion(change.name)
    if change.remove:
        if not sheet.can_lose(change.name):
            raise Refusal("not-on-sheet", name=change.name, holder=sheet.name)
        sheet.passions = [each for each in sheet.passions if each is not same]
        return []
    if same:
        raise Refusal("has-passion", name=change.name, holder=sheet.name)
    sheet.passions.append(Passion(name=change.name, turn=game.play.turn.number))
    if not must_retire(game, sheet):
        return []
    return [LastPassionGiven(audience=only(change.seat)), RetirementDue(audience=GM, seat=change.seat)]


def check_stress(game: IslandGame, seat: SeatId, stress: int) -> None:
    if not 0 <= stress <= game.room_of(seat):
        raise Refusal("stress-room", stress=stress, room=game.room_of(seat))


def must_retire(game: IslandGame, sheet: Character) -> bool:
    return len(sheet.passions) >= game.settings.passions_to_retire


def unnamed(sheet: Character) -> Passion | None:
    return next((passion for passion in sheet.passions if not passion.name), None)


def upkeep_of(game: IslandGame, seat: SeatId, final: bool = False) -> int:
    """What this turn will cost. A filed Rest is expected to happen; when it is `final`, only one that did counts."""
    play, request = game.play, game.play.request(seat)
    rested = any(action.plan.rest and (action.ruling_sent or not final) for action in request)
    if rested or (game.seats[seat].away and not request):
        return 0
    due = sum(passion.turn < play.turn.number for passion in play.sheet(seat).passions[1:])
    return game.settings.upkeep * (due + bool(due and game.settings.base_passion_charged))


def charge_upkeep(move: IslandMove) -> None:
    for seat, sheet in move.game.play.sheets.items():
        if amount := upkeep_of(move.game, seat, final=True):
            aftermath = strain(move.game, seat, amount)
            move.account("upkeep", seat)
            move.tell(UpkeepCharged(audience=only(seat), amount=amount, stress=sheet.stress), *aftermath)


@dataclass(frozen=True)
class ProposePassion(IslandCommand):
    giver = Giver.PLAYER
    rewrites = ("passion",)
    name: str

    def apply(self, move: IslandMove) -> None:
        if not (passion := unnamed(move.game.play.sheet(move.seat))):
            raise Outdated
        limits.check_length(self.name)
        passion.proposal = self.name
        move.tell(PassionProposed(audience=GM, seat=move.seat))


@dataclass(frozen=True)
class DecidePassion(IslandCommand):
    step = "passion"
    seat: SeatId
    name: str | None
    """The proposal, the GM's own wording, or None to ask for another."""

    def apply(self, move: IslandMove) -> None:
        if not (passion := unnamed(move.game.character(self.seat))):
            raise Outdated
        limits.check_length(self.name or "")
        move.use_up(passion.proposal)
        passion.name, passion.proposal = self.name, None
        move.tell(PassionDecided(audience=only(self.seat), name=self.name))
