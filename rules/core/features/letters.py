"""Sending letters, and passing those that are held. They lie outside the play, so no undo or new turn touches one."""

from dataclasses import dataclass

from rules.core.basics import Outdated, ProseId, Refusal, SeatId, Token
from rules.core.kernel import Command, Giver, Move
from rules.core.state import Event, Game, Kind, Readers, Recorder, line, only, quoted
from rules.core.state.letter import Letter, Letters
from rules.core.state.record import CharacterRef

MOST_HELD = 10
"""From one seat. A limit on all of them together would tell a player that others write."""


class LetterHeld(Event, stored_as="MailHeld"):
    letter: Letter

    def record(self, to: Recorder) -> None:
        _record(to, self.letter, "mail-held")


class LetterDelivered(Event, stored_as="MailDelivered"):
    letter: Letter

    def record(self, to: Recorder) -> None:
        _record(to, self.letter, "mail", self.letter.recipient.seat)


class LetterJudged(Event, stored_as="MailJudged"):
    letter: Letter
    passed: bool

    def record(self, to: Recorder) -> None:
        if not self.passed:
            _record(to, self.letter, "mail-turned-down")


@dataclass(frozen=True)
class SendLetter(Command):
    giver = Giver.PLAYER
    to: Token
    """A character, so that a letter to one who has gone never reaches the next on that seat."""
    text: ProseId

    def apply(self, move: Move) -> None:
        game, seat = move.game, move.seat
        check_may_write(game, seat)
        recipient = addressee(game, seat, self.to)
        letter = Letter(id=move.dice.token(), sender=move.recorder.character(seat), recipient=recipient, text=self.text)
        if game.settings.letters == Letters.HELD:
            game.held_letters[letter.id] = letter
            move.tell(LetterHeld(audience=only(seat), letter=letter))
        else:
            move.tell(LetterDelivered(audience=only(recipient.seat), letter=letter))


@dataclass(frozen=True)
class JudgeLetter(Command):
    """It does not depend on the setting, which may have changed since the letter was held."""

    letter: Token
    passed: bool

    def apply(self, move: Move) -> None:
        if not (letter := move.game.held_letters.pop(self.letter, None)):
            raise Outdated
        if self.passed:
            if not can_be_delivered(move.game, letter):
                raise Refusal("mail-undeliverable", name=letter.recipient.name)
            move.tell(LetterDelivered(audience=only(letter.recipient.seat), letter=letter))
        move.tell(LetterJudged(audience=only(letter.sender.seat), letter=letter, passed=self.passed))


def addressees(game: Game, seat: SeatId) -> dict[Token, CharacterRef]:
    """The characters to whom this seat can write. A player who is away still gets letters."""
    return {
        sheet.id: CharacterRef(seat=other, id=sheet.id, name=sheet.name)
        for other, sheet in game.play.sheets.items()
        if other != seat and not game.seats[other].left
    }


def addressee(game: Game, seat: SeatId, character: Token) -> CharacterRef:
    if not (found := addressees(game, seat).get(character)):
        raise Refusal("addressee-gone")
    return found


def can_be_delivered(game: Game, letter: Letter) -> bool:
    return letter.recipient.id in addressees(game, letter.sender.seat)


def check_may_write(game: Game, seat: SeatId) -> None:
    if game.settings.letters == Letters.OFF:
        raise Refusal("mail-off")
    game.play.sheet(seat)
    held = sum(letter.sender.seat == seat for letter in game.held_letters.values())
    if game.settings.letters == Letters.HELD and held >= MOST_HELD:
        raise Refusal("too-much-mail", limit=MOST_HELD)


def _record(to: Recorder, letter: Letter, fate: str, *recipient: SeatId) -> None:
    """A letter is sealed, since its writer was promised who would read it. Its fate replaces its earlier record."""
    readers = Readers(seats=(letter.sender.seat, *recipient), sealed=True)
    lines = line(fate, name=letter.recipient.name), quoted("text", letter.text)
    to.add(Kind.MAIL, readers, *lines, subject=letter.id, part="text").about = (letter.sender, letter.recipient)
