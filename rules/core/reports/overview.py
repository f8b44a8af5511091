"""The table at a glance, for the GM."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from rules.core.basics import SeatId
from rules.core.kernel import RuleSet
from rules.core.state import Fact, Game, Phase
from rules.core.state.facts import WORLD
from rules.core.state.seat import LastGoals
from rules.core.turn.attendance import goals_filed


class Progress(StrEnum):
    """How far a player has got in the turn."""

    LEFT = "left"
    NPC = "npc"
    AWAY = "away"
    AWAITED = "awaited"  # Owes the answer to a wait.
    HANDED_IN = "handed-in"
    PASSED = "passed"
    FILED = "filed"  # Has filed, and may still add more.
    SILENT = "silent"


@dataclass(frozen=True)
class SeatSummary:
    seat: SeatId
    name: str
    progress: Progress | None
    """None before the first turn and after the last."""
    figures: list[Fact]
    goals: LastGoals | None
    missed: int
    last_missed: int


def seats_in_order(game: Game) -> list[SeatId]:
    """The seats that have a sheet. Players who have left come last."""
    return sorted(game.play.sheets, key=lambda seat: game.seats[seat].left)


def summary_of(rules: RuleSet[Any], game: Game, seat_id: SeatId) -> SeatSummary:
    seat, sheet = game.seats[seat_id], game.play.sheet(seat_id)
    goals = goals_filed(game, seat_id) or seat.last_goals
    return SeatSummary(
        seat=seat_id,
        name=sheet.name,
        progress=_progress(game, seat_id),
        figures=list(rules.record.figures(game, seat_id)),
        goals=goals if goals and goals.character == sheet.id else None,
        missed=seat.missed,
        last_missed=seat.last_missed,
    )


def table_figures(rules: RuleSet[Any], game: Game) -> list[Fact]:
    return list(rules.record.figures(game, WORLD))


def figures_known_to(rules: RuleSet[Any], game: Game, seat: SeatId) -> list[Fact]:
    """A player's own figures and the table's, without those that are hidden from them."""
    own: Iterable[Fact] = rules.record.figures(game, seat) if seat in game.play.sheets else ()
    return [
        fact for fact in (*own, *rules.record.figures(game, WORLD)) if fact.known_to is None or seat in fact.known_to
    ]


def _progress(game: Game, seat_id: SeatId) -> Progress | None:
    seat, play = game.seats[seat_id], game.play
    if seat.left or seat.away:
        return Progress.NPC if seat.npc else Progress.LEFT if seat.left else Progress.AWAY
    if play.turn.phase in (Phase.GATHERING, Phase.ENDED):
        return None
    if any(wait.seat == seat_id for wait in play.awaited):
        return Progress.AWAITED
    ready = seat_id in play.turn.ready
    if not play.request(seat_id):
        return Progress.PASSED if ready else Progress.SILENT
    return Progress.HANDED_IN if ready or play.turn.phase is not Phase.ACTION else Progress.FILED
