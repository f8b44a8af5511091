"""Values that know nothing of a game: ids, refusals, limits, numbers and formulas."""

from rules.core.basics.figure import Figure, Figures, Seen
from rules.core.basics.model import Model, ProseId, Remark, SeatId, Token, UserId, Words, remark
from rules.core.basics.names import name_key
from rules.core.basics.number import LARGEST, NUMBER, Number
from rules.core.basics.refusal import Outdated, Refusal, within

__all__ = [
    "LARGEST",
    "NUMBER",
    "Figure",
    "Figures",
    "Model",
    "Number",
    "Outdated",
    "ProseId",
    "Refusal",
    "Remark",
    "SeatId",
    "Seen",
    "Token",
    "UserId",
    "Words",
    "name_key",
    "remark",
    "within",
]
