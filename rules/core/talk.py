"""Words and dice outside any action: a question to the GM, a note back, an announcement, a free roll."""

from dataclasses import dataclass

from rules.core.dice import Throw
from rules.core.events import EVERYONE, GM, Event, only
from rules.core.game import Game
from rules.core.model import ProseId, SeatId, Token, UserId
from rules.core.move import Command, Move
from rules.core.refusal import Outdated, Refusal, within

MOST_DICE, MOST_SIDES, MOST_ROLLS = 20, 1000, 200


class GmAsked(Event, stored_as="GmAsked"):
    text: ProseId


class NoteSent(Event, stored_as="NoteSent"):
    text: ProseId
    id: Token = ""
    asker: UserId | None = None
    """Whose question it answers. An answer is that person's, and any other note is the character's."""
    question: ProseId | None = None


class Announced(Event, stored_as="Announced"):
    text: ProseId
    id: Token = ""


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
class AskGm(Command):
    text: ProseId

    def apply(self, move: Move) -> None:
        move.tell(GmAsked(audience=only(move.seat), text=self.text))


@dataclass(frozen=True)
class SendNote(Command):
    seat: SeatId
    text: ProseId
    asker: UserId | None = None
    question: ProseId | None = None

    def apply(self, move: Move) -> None:
        move.require_gm()
        if self.seat not in move.game.seats or move.game.seats[self.seat].left:
            raise Outdated
        check_asker(move.game, self.seat, self.asker)
        note = NoteSent(audience=only(self.seat), text=self.text, id=move.dice.token(), asker=self.asker)
        note.question = self.question if self.asker else None  # Only its writer may read it.
        move.tell(note)


@dataclass(frozen=True)
class Announce(Command):
    text: ProseId

    def apply(self, move: Move) -> None:
        move.require_gm()
        move.tell(Announced(audience=EVERYONE, text=self.text, id=move.dice.token()))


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


def check_asker(game: Game, seat: SeatId, asker: UserId | None) -> None:
    """An answer never goes to whoever has since taken over the seat of the person who asked."""
    if asker and game.seats[seat].user != asker:
        raise Refusal("asker-gone", name=game.name_of(seat))
