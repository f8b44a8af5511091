"""Sending letters, and passing those that are held. They lie outside the play, so no undo or new turn touches one.

Each letter is on record for those whom it was sent to, so whoever is added to a council reads it from then on.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from operator import not_

from pydantic import Field

from rules.core.basics import Outdated, ProseId, Refusal, SeatId, Token, limits
from rules.core.kernel import Command, Giver, Move
from rules.core.state import Event, Game, Kind, Readers, Recorder, line, only, quoted
from rules.core.state.letter import Council, Letter, Letters
from rules.core.state.record import CharacterRef

MOST_HELD, COUNCILS_KEPT = 10, 10
"""For one seat. A limit on all of them together would tell a player that others write."""
MOST_READERS = 20


class LetterHeld(Event, stored_as="MailHeld"):
    letter: Letter

    def record(self, to: Recorder) -> None:
        _record(to, self.letter, "mail-held")


class LetterDelivered(Event, stored_as="MailDelivered"):
    letter: Letter
    added: str = Field(default="", exclude_if=not_)
    """The names of those who join its council with it."""

    def record(self, to: Recorder) -> None:
        _record(to, self.letter, "mail", self.audience.seats, self.added)


class LetterJudged(Event, stored_as="MailJudged"):
    letter: Letter
    passed: bool

    def record(self, to: Recorder) -> None:
        if not self.passed:
            _record(to, self.letter, "mail-turned-down")


@dataclass(frozen=True)
class SendLetter(Command):
    giver = Giver.PLAYER
    to: Sequence[CharacterRef]
    """Characters, so that a letter to one who has gone never reaches the next on that seat."""
    text: ProseId
    council: Token = ""

    def apply(self, move: Move) -> None:
        game, seat = move.game, move.seat
        check_may_write(game, seat)
        letter = _letter(move, move.recorder.character(seat), self.to, self.text, self.council)
        if is_held(game, letter.recipients):
            game.held_letters[letter.id] = letter
            move.tell(LetterHeld(audience=only(seat), letter=letter))
        else:
            _deliver(move, letter)


@dataclass(frozen=True)
class AnswerAsNpc(Command):
    council: Token
    npc: CharacterRef
    to: Sequence[CharacterRef]
    text: ProseId
    seats: Sequence[SeatId]
    """Those of `to`, for whoever checks the text against what they may know."""

    def apply(self, move: Move) -> None:
        if not is_npc(move.game, self.npc):
            raise Outdated
        _deliver(move, _letter(move, self.npc, self.to, self.text, self.council))


@dataclass(frozen=True)
class JudgeLetter(Command):
    """It does not depend on the setting, which may have changed since the letter was held."""

    letter: Token
    passed: bool

    def apply(self, move: Move) -> None:
        if not (letter := move.game.held_letters.pop(self.letter, None)):
            raise Outdated
        if self.passed:
            if not (to := in_play(move.game, letter.recipients)):
                raise Refusal("mail-undeliverable", name=letter.names)
            letter = letter.model_copy(update={"recipient": to[0], "others": tuple(to[1:])})
            _deliver(move, letter)
        move.tell(LetterJudged(audience=only(letter.sender.seat), letter=letter, passed=self.passed))


def addressees(game: Game, seat: SeatId) -> dict[Token, CharacterRef]:
    """The sheets to which this seat can write. A player who is away still gets letters."""
    return {
        sheet.id: CharacterRef(seat=other, id=sheet.id, name=sheet.name)
        for other, sheet in game.play.sheets.items()
        if other != seat and game.seats[other].in_play
    }


def in_play(game: Game, characters: Iterable[CharacterRef]) -> list[CharacterRef]:
    """Those who can still be written to, by their present names."""
    sheets = addressees(game, 0)
    return list(
        {each.id: sheets.get(each.id, each) for each in characters if each.id in sheets or not each.seat}.values()
    )


def is_npc(game: Game, character: CharacterRef) -> bool:
    return not character.seat or game.seats[character.seat].npc


def is_held(game: Game, to: Iterable[CharacterRef]) -> bool:
    """A letter to NPCs alone is for the GM in any case."""
    return game.settings.letters == Letters.HELD and not all(is_npc(game, each) for each in to)


def members_besides(game: Game, council: Token, character: Token) -> list[CharacterRef]:
    """Refuses anybody who is not a member."""
    members = in_play(game, game.councils[council].members) if council in game.councils else []
    if all(each.id != character for each in members):
        raise Refusal("council-closed")
    return [each for each in members if each.id != character]


def check_may_write(game: Game, seat: SeatId) -> None:
    if game.settings.letters == Letters.OFF:
        raise Refusal("mail-off")
    game.play.sheet(seat)
    held = sum(letter.sender.seat == seat for letter in game.held_letters.values())
    if game.settings.letters == Letters.HELD and held >= MOST_HELD:
        raise Refusal("too-much-mail", limit=MOST_HELD)


def _letter(move: Move, sender: CharacterRef, wanted: Sequence[CharacterRef], text: ProseId, council: Token) -> Letter:
    """It goes to exactly those whom its writer named, or to nobody."""
    game, to = move.game, in_play(move.game, (each for each in wanted if each.id != sender.id))
    if not to or _ids(to) != _ids(wanted):
        raise Refusal("addressee-gone")
    if len(to) > MOST_READERS:
        raise Refusal("council-too-big", limit=MOST_READERS)
    for each in to:
        limits.check_length(each.name)
    if council and not _ids(members_besides(game, council, sender.id)) <= _ids(to):
        raise Refusal("council-changed")
    if not council and (to[1:] or is_npc(game, to[0])):
        same = (each.id for each in game.councils.values() if _ids(each.members) == _ids([sender, *to]))
        council = next(same, None) or move.dice.token()
    return Letter(
        id=move.dice.token(), sender=sender, recipient=to[0], others=tuple(to[1:]), text=text, council=council
    )


def _deliver(move: Move, letter: Letter) -> None:
    added = _convene(move.game, letter) if letter.council else []
    seats = (each.seat for each in letter.recipients if each.seat)
    move.tell(LetterDelivered(audience=only(*seats), letter=letter, added=", ".join(each.name for each in added)))


def _convene(game: Game, letter: Letter) -> list[CharacterRef]:
    """Returns who has joined. A founder's idlest council is forgotten, though its letters stay on record."""
    council = game.councils.pop(letter.council, None) or Council(id=letter.council, founder=letter.sender.seat)
    known = _ids(council.members)
    council.members = in_play(game, [*council.members, letter.sender, *letter.recipients])
    council.turns = sorted({*council.turns, game.play.turn.number})
    game.councils[council.id] = council
    for idle in [each for each in game.councils.values() if each.founder == council.founder][:-COUNCILS_KEPT]:
        del game.councils[idle.id]
    return [each for each in letter.recipients if known and each.id not in known]


def _ids(characters: Iterable[CharacterRef]) -> set[Token]:
    return {each.id for each in characters}


def _record(to: Recorder, letter: Letter, fate: str, recipients: Collection[SeatId] = (), added: str = "") -> None:
    """A letter is sealed, since its writer was promised who would read it. Its fate replaces its earlier record."""
    readers = Readers(seats=tuple(filter(None, (letter.sender.seat, *recipients))), sealed=True)
    lines = line(fate, name=letter.names), line("council-added", names=added) if added else None
    text = quoted("text", letter.text)
    if letter.council:
        signed = line("council-from", name=letter.sender.name)
        record = to.add(Kind.COUNCIL, readers, signed, *lines, text, subject=letter.council, part=letter.id)
    else:
        record = to.add(Kind.MAIL, readers, *lines, text, subject=letter.id, part="text")
    record.about = tuple(each for each in (letter.sender, *letter.recipients) if each.seat)
