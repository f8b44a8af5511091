"""The GM's notebook: writing in it, and which notes come up when. It is outside the play, so no undo reaches it."""

from dataclasses import dataclass

from rules.core.basics import ProseId, Refusal, Token, limits, name_key, within
from rules.core.basics.names import distinct
from rules.core.kernel import Command, Move
from rules.core.state import Game, Kind, Line, Readers, Topic, quoted
from rules.core.state.note import Note

MOST_NOTES = 500
STRUCK_KEPT = 10
"""How many of the notes that were struck out last can be brought back."""
LATEST_TURN = 99_999


@dataclass(frozen=True)
class WriteNote(Command):
    text: ProseId
    topic: Topic
    replaces: Note | None = None
    """As its editor first saw it. If it has been rewritten since, both versions are kept."""

    def apply(self, move: Move) -> None:
        assert move.by
        game, old = move.game, self.replaces
        limits.check_length(self.topic.npc)
        if self.topic.turn and not (old and old.topic == self.topic):
            check_turn(game, self.topic.turn)
        note = game.notes.get(old.id) if old and not overtaken(game, old, self.text) else None
        if not note or note.struck:
            _check_room(game)
        note_id, written = (note.id, note.written) if note else (move.dice.token(), game.play.turn.number)
        game.notes[note_id] = Note(id=note_id, text=self.text, by=move.by, written=written, topic=self.topic)
        _record(move, game.notes[note_id])


@dataclass(frozen=True)
class StrikeNote(Command):
    note: Token
    struck: bool = True
    """False brings it back."""

    def apply(self, move: Move) -> None:
        game = move.game
        if not (note := game.notes.get(self.note)):
            raise Refusal("note-gone")
        if note.struck == self.struck:
            return
        if not self.struck:
            _check_room(game)
        note.struck = self.struck
        game.notes[note.id] = game.notes.pop(note.id)  # So the order tells which were struck out last.
        for old in struck_out(game)[STRUCK_KEPT:]:
            del game.notes[old.id]
        _record(move, note)


def take_note(move: Move, text: ProseId | None, topic: Topic, earlier: ProseId | None = None) -> None:
    """Keep a note from inside a result or a post. It replaces its `earlier` wording, and never fails for room."""
    notes = {note.text: note for note in standing(move.game) if note.topic == topic}
    if text and move.by and text not in notes:
        note_id = notes[earlier].id if earlier in notes else move.dice.token()
        move.game.notes[note_id] = Note(id=note_id, text=text, by=move.by, written=move.recorder.turn, topic=topic)
        _record(move, move.game.notes[note_id])


def check_turn(game: Game, turn: int) -> int:
    if turn <= game.play.turn.number:
        raise Refusal("note-turn-begun", turn=turn, next=game.next_turn)
    return within(turn, game.play.turn.number + 1, LATEST_TURN)


def overtaken(game: Game, seen: Note, text: ProseId) -> bool:
    """Whether putting this text in the note's place would wipe out words that its editor never saw."""
    return seen.id in game.notes and game.notes[seen.id].text not in (seen.text, text)


def standing(game: Game) -> list[Note]:
    """Newest first, as are all the lists below."""
    return sorted((note for note in reversed(game.notes.values()) if not note.struck), key=lambda note: -note.written)


def struck_out(game: Game) -> list[Note]:
    return [note for note in reversed(game.notes.values()) if note.struck]


def on_character(game: Game, character: Token) -> list[Note]:
    return [note for note in standing(game) if note.topic.character and note.topic.character.id == character]


def on_npc(game: Game, name: str) -> list[Note]:
    key = name_key(name)
    return [note for note in standing(game) if note.topic.npc and name_key(note.topic.npc) == key]


def noted_npcs(game: Game) -> list[str]:
    return distinct(note.topic.npc for note in reversed(standing(game)) if note.topic.npc)


def for_next_post(game: Game) -> list[Note]:
    """The notes for the next turn, and for any turn that the game skips on its way there."""
    return [note for note in standing(game) if game.play.turn.number < note.topic.turn <= game.next_turn]


def left_over(game: Game) -> list[Note]:
    """The notes whose turn has begun, and which nobody has struck out."""
    return [note for note in standing(game) if 0 < note.topic.turn <= game.play.turn.number]


def _check_room(game: Game) -> None:
    if len(standing(game)) >= MOST_NOTES:
        raise Refusal("too-many-notes", limit=MOST_NOTES)


def _record(move: Move, note: Note) -> None:
    """It takes the place of the note's last record. One with no lines is shown to nobody."""
    line = None if note.struck else _line(note)
    record = move.recorder.add(Kind.NOTE, Readers(sealed=True), line, subject=note.id, part="text")
    record.turn, record.about = note.written, (note.topic.character,) if note.topic.character else ()


def _line(note: Note) -> Line | None:
    if note.topic.npc:
        return quoted("note-on-npc", note.text, name=note.topic.npc)
    return quoted("note-for-turn", note.text, turn=note.topic.turn) if note.topic.turn else quoted("text", note.text)
