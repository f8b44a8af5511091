"""Dice outside any action."""

from dataclasses import dataclass

from rules.core.dice import Throw
from rules.core.events import GM, Event
from rules.core.move import Command, Move
from rules.core.refusal import Refusal, within

MOST_DICE, MOST_SIDES, MOST_ROLLS = 20, 1000, 200


class RolledFreely(Event, stored_as="RolledFreely"):
    throws: list[Throw]
    signs: list[int]
    modifier: int

    @property
    def total(self) -> int:
        return sum(self._numbers)

    @property
    def terms(self) -> str:
        return " ".join(f"{'−' if n < 0 else '+'} {abs(n)}" for n in self._numbers).removeprefix("+ ")

    @property
    def _numbers(self) -> list[int]:
        faces = (sign * face for sign, throw in zip(self.signs, self.throws, strict=True) for face in throw.faces)
        return [*faces, *filter(None, [self.modifier])]


@dataclass(frozen=True)
class RollFreely(Command):
    dice: list[tuple[int, int]]
    """How many of how many sides. A negative count is subtracted."""
    modifier: int

    def apply(self, move: Move) -> None:
        move.require_gm()
        prefix, throws = f"{move.game.play.turn.number}.free.", []
        for count, sides in self.dice:
            made = sum(roll_id.startswith(prefix) for roll_id in move.game.dice.salts)
            if made >= MOST_ROLLS:
                raise Refusal("too-many-items", limit=MOST_ROLLS)
            throws.append(
                move.throw(f"{prefix}{made + 1}", within(sides, 2, MOST_SIDES), within(abs(count), 1, MOST_DICE))
            )
        signs = [-1 if count < 0 else 1 for count, _ in self.dice]
        move.tell(RolledFreely(audience=GM, throws=throws, signs=signs, modifier=self.modifier))
