"""Words outside any action: a question to the GM, a note back, an announcement, and words for one character."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.core.basics import Outdated, ProseId, Refusal, SeatId, Token, UserId
from rules.core.kernel import Command, Giver, Move
from rules.core.state import EVERYONE, Event, Game, Kind, Readers, Recorder, only, quoted
from rules.core.state.action import Aside


class GmAsked(Event, stored_as="GmAsked"):
    text: ProseId

    def record(self, to: Recorder) -> None:
        asker = Readers(users=(to.by,) if to.by else (), sealed=True)
        to.add(Kind.QUESTION, asker, quoted("text", self.text), about=self.audience.seats)


class NoteSent(Event, stored_as="NoteSent"):
    text: ProseId
    id: Token = ""
    asker: UserId | None = None
    """Whose question it answers. An answer is that person's, and any other note is the character's."""
    question: ProseId | None = None

    def record(self, to: Recorder) -> None:
        seats = self.audience.seats
        reader = Readers(users=(self.asker,), sealed=True) if self.asker else Readers(seats=seats, sealed=True)
        to.add(Kind.LETTER, reader, quoted("text", self.text), subject=self.id, about=seats)


class Announced(Event, stored_as="Announced"):
    text: ProseId
    id: Token = ""

    def record(self, to: Recorder) -> None:
        to.add(Kind.ANNOUNCEMENT, self.readers, quoted("text", self.text), subject=self.id)


@dataclass(frozen=True)
class AskGm(Command):
    giver = Giver.PLAYER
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
        if self.seat not in move.game.seats or move.game.seats[self.seat].left:
            raise Outdated
        check_asker(move.game, self.seat, self.asker)
        note = NoteSent(audience=only(self.seat), text=self.text, id=move.dice.token(), asker=self.asker)
        note.question = self.question if self.asker else None  # Only its writer may read it.
        move.tell(note)


@dataclass(frozen=True)
class Announce(Command):
    text: ProseId | None
    asides: Sequence[Aside] = ()

    def apply(self, move: Move) -> None:
        if self.text:
            move.tell(Announced(audience=EVERYONE, text=self.text, id=move.dice.token()))
        send_asides(move, self.asides)


def check_asker(game: Game, seat: SeatId, asker: UserId | None) -> None:
    """An answer never goes to whoever has since taken over the seat of the person who asked."""
    if asker and game.seats[seat].user != asker:
        raise Refusal("asker-gone", name=game.name_of(seat))


def send_asides(move: Move, asides: Sequence[Aside]) -> None:
    """Each goes as a note from the GM, which does not say whose action it came of."""
    for each in asides:
        if move.game.seats[each.seat].in_play:
            move.tell(NoteSent(audience=only(each.seat), text=each.text, id=move.dice.token()))
