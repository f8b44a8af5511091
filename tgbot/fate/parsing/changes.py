"""Change lines for the GM's own figures, which are the only ones that Fate reads."""

from collections.abc import Sequence

from rules.core.model import SeatId
from rules.core.refusal import Refusal
from rules.fate.action import FateAction
from rules.fate.change import FigureChange
from rules.fate.game import FateGame
from rules.fate.result import loser, rival_of
from states.prose import Prose
from tgbot.parsing.figure_changes import read_figure_change, take_lines

Changes = list[FigureChange]


def take_changes(game: FateGame, prose: Prose, seats: Sequence[SeatId], bargain: bool = False) -> tuple[Prose, Changes]:
    rest, changes = take_lines(prose, lambda line: read_figure_change(game, line, seats))
    return rest, [FigureChange(**each.model_dump(), bargain=bargain) for each in changes]


def take_from_result(
    game: FateGame, action: FateAction, pieces: dict[str, Prose]
) -> tuple[dict[str, Prose], Changes, Changes]:
    """The parts without their change lines, the changes of the consequence, and all the others.

    A line that names nobody is about whoever its part is for. One under the cost is a part of that offer.
    """
    defender = action.contest.defender if action.contest and rival_of(action) else None
    if pieces["to_opponent"] and not defender:
        raise Refusal("no-rival")
    seats = {"consequence": loser(action), "to_opponent": defender.seat if defender else None}
    rest, harm, others = dict[str, Prose](), Changes(), Changes()
    for part, prose in pieces.items():
        rest[part], changes = take_changes(game, prose, [seats.get(part) or action.seat], bargain=part == "cost")
        (harm if part == "consequence" else others).extend(changes)
    if pieces["cost"] and not rest["cost"]:
        raise Refusal("cost-unworded")
    return rest, harm, others
