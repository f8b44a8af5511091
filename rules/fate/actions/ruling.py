"""The GM rules an action, and sending the ruling rolls the dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rules.core.basics import Outdated, ProseId, Refusal, SeatId, Token, within
from rules.core.state import Event, Stage, only
from rules.fate.actions.invokes import open_window
from rules.fate.colonies.regions import Distance, distance
from rules.fate.state import (
    Approach,
    Colony,
    FateAction,
    FateCommand,
    FateGame,
    FateMove,
    FatePlay,
    Ref,
    colony_ref,
    still_there,
)
from rules.fate.state.action import FatePlan, FateRuling, Judgement
from rules.fate.state.contest import COUNT, SIDES, Contest, Kind, Side
from rules.fate.state.ratings import HARDEST, TECHNOLOGY_BONUS
from rules.fate.state.world import seat_in


class RuledWithoutRoll(Event, stored_as="RuledWithoutRoll"):
    action: Token = ""
    goal: ProseId | None
    reasons: ProseId | None


def bonus_of(colony: Colony, approach: Approach, technologies: Sequence[Token]) -> int:
    used = [each for each in colony.technologies if each.id in technologies and approach.uses(each)]
    return colony.bonus(approach) + TECHNOLOGY_BONUS * len(used)


def actor_bonus(play: FatePlay, action: FateAction) -> int:
    kept = [each for each in action.plan.technologies if each not in action.judgement.struck]
    return bonus_of(play.sheet(action.seat), action.approach, kept)


def distance_of(play: FatePlay, action: FateAction) -> Distance:
    return distance(play, play.sheet(action.seat), action.plan.region)


def out_of_reach(play: FatePlay, action: FateAction, opponent: Ref | None) -> bool:
    """Naming a region close by does not bring a distant opponent any closer."""
    rival, entity = play.sheets.get(seat_in(opponent) or 0), play.entities.get(opponent or "")
    where = rival.regions if rival else [entity.region] if entity else []
    far = [distance(play, play.sheet(action.seat), region) is Distance.FAR for region in where]
    return distance_of(play, action) is Distance.FAR or (bool(far) and all(far))


def penalty(kind: Kind, how_far: Distance) -> int:
    return int(kind is not Kind.ATTACK and how_far is not Distance.OWN)


def advantages_first(play: FatePlay) -> None:
    """Sent and settled before the rest, they give free invokes that the same turn can use."""
    play.actions = dict(sorted(play.actions.items(), key=lambda item: item[1].kind is not Kind.ADVANTAGE))


@dataclass(frozen=True)
class Judge(FateCommand):
    action: Token
    version: Token
    judgement: Judgement

    def apply(self, move: FateMove) -> None:
        play = move.game.play
        set_judgement(play, play.action(self.action, Stage.FILED, version=self.version), self.judgement)


def set_judgement(play: FatePlay, action: FateAction, judgement: Judgement) -> None:
    """A drafted ruling that no longer fits has to be made again."""
    action.judgement = judgement.model_copy(deep=True)
    try:
        _check(play, action, action.ruling or FateRuling())
    except Refusal:
        action.ruling = None
    advantages_first(play)


@dataclass(frozen=True)
class DraftRuling(FateCommand):
    action: Token
    version: Token
    ruling: FateRuling

    def apply(self, move: FateMove) -> None:
        action = move.game.play.action(self.action, Stage.FILED, version=self.version)
        _check(move.game.play, action, self.ruling)
        action.ruling = self.ruling


def _check(play: FatePlay, action: FateAction, ruling: FateRuling) -> None:
    if ruling.difficulty is None and not ruling.opponent:
        return
    if out_of_reach(play, action, ruling.opponent) and not action.judgement.in_reach:
        raise Refusal("out-of-reach")
    if not (opponent := ruling.opponent):
        within(ruling.difficulty or 0, 0, HARDEST)
    elif action.kind is Kind.OVERCOME:
        raise Refusal("overcome-unopposed")
    elif opponent == colony_ref(action.seat) or not (seat_in(opponent) in play.sheets or opponent in play.entities):
        raise Refusal("thing-gone")
    elif action.kind is Kind.ATTACK and opponent in play.entities and play.entities[opponent].untouchable:
        raise Refusal("untouchable", name=play.entities[opponent].name)


def send_ruling(move: FateMove, action: FateAction) -> None:
    game, play, ruling = move.game, move.game.play, action.ruling
    assert ruling
    colony = play.sheet(action.seat)
    colony.solids -= not action.paid
    move.account("action", action.seat, action.id)
    if ruling.difficulty is None and not ruling.opponent:
        action.stage = Stage.ROLLED
        move.tell(
            RuledWithoutRoll(
                audience=only(action.seat), action=action.id, goal=action.plan.goal, reasons=action.reasons
            )
        )
        return
    throw, far = move.throw(action.roll_id, SIDES, COUNT), penalty(action.kind, distance_of(play, action))
    actor = Side(seat=action.seat, name=colony.name, bonus=actor_bonus(play, action), throw=throw)
    if ruling.opponent:
        defender = _defender(move, action, ruling.opponent)
        defender.bonus += far
        action.contest = _opposed(game, action, actor, defender)
        action.contest.opponent_name = play.name_at(ruling.opponent) or ""
        if entity := play.entities.get(ruling.opponent):
            action.contest.approach = entity.approach_for(action.judgement.entity_approach)
    else:
        action.contest = Contest(kind=action.kind, actor=actor, difficulty=(ruling.difficulty or 0) + far)
    open_window(move, action)


@dataclass(frozen=True)
class Strike(FateCommand):
    """An entity attacks colonies. Each defends as against anyone, and gets a result in the batch."""

    step = "strike"
    entity: Token
    approach: str
    seats: list[SeatId]
    description: ProseId
    defences: Mapping[SeatId, Approach] = field(default_factory=dict)
    """The pairs that the GM has picked in place of standing ones."""
    technologies: Sequence[Token] = ()
    """The colonies' technologies that the GM counts in their defence."""

    def apply(self, move: FateMove) -> None:
        play, entity = move.game.play, still_there(move.game.play.entities, self.entity)
        if not play.turn.number:
            raise Refusal("not-started")
        if self.approach not in entity.approaches:
            raise Outdated
        if not self.seats:
            raise Refusal("strike-nobody")
        entity.last_struck = play.turn.number
        for seat in dict.fromkeys(self.seats):
            counted = [each.id for each in still_there(play.sheets, seat).technologies if each.id in self.technologies]
            number = 1 + sum(each.imposed and each.seat == seat for each in play.actions.values())
            successor = f"-{gone + 1}" if (gone := play.turn.vacated.count(seat)) else ""
            action = FateAction(
                id=move.dice.token(),
                version=move.dice.token(),
                seat=seat,
                number=0,
                roll_id=f"{play.turn.number}.{seat}.strike{number}{successor}",
                stage=Stage.RULED,
                imposed=True,
                plan=FatePlan(description=self.description, kind=Kind.ATTACK, region=entity.region),
                ruling=FateRuling(opponent=colony_ref(seat)),
                judgement=Judgement(defence=self.defences.get(seat), defence_technologies=counted),
            )
            throw = move.throw(action.roll_id, SIDES, COUNT)
            name = entity.name if play.shows(entity.id, seat) else ""
            actor = Side(seat=None, name=name, bonus=entity.approaches[self.approach], throw=throw)
            action.contest = _opposed(move.game, action, actor, _defender(move, action, colony_ref(seat)))
            action.contest.approach = self.approach
            play.actions[action.id] = action
            open_window(move, action)


def _opposed(game: FateGame, action: FateAction, actor: Side, defender: Side) -> Contest:
    all_or_nothing = action.kind is Kind.ATTACK and not game.settings.graded_attacks
    silent = action.judgement.silent
    return Contest(kind=action.kind, actor=actor, defender=defender, silent=silent, all_or_nothing=all_or_nothing)


def _defender(move: FateMove, action: FateAction, opponent: Ref) -> Side:
    play, judgement = move.game.play, action.judgement
    throw = move.throw(f"{action.roll_id}.defence", SIDES, COUNT)
    if seat := seat_in(opponent):
        colony = play.sheet(seat)
        bonus = bonus_of(colony, judgement.defence or colony.standing_defence, judgement.defence_technologies)
        return Side(seat=seat, name=colony.name, bonus=bonus, throw=throw)
    entity = play.entities[opponent]
    bonus = entity.approaches[entity.approach_for(judgement.entity_approach)]
    return Side(seat=None, name=entity.name if play.shows(entity.id, action.seat) else "", bonus=bonus, throw=throw)
