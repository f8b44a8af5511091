"""What every command is written with: the move, the rule set's hooks, the views and the dice."""

from rules.core.kernel.move import Command, Giver, Move
from rules.core.kernel.ruleset import RuleSet
from rules.core.kernel.views import SeatView, seat_view

__all__ = ["Command", "Giver", "Move", "RuleSet", "SeatView", "seat_view"]
