"""What a correction needs besides the record: the message that a text was typed in, and those that it was sent in."""

from rules.core.basics import Model, ProseId, Token, UserId
from states.queues.outbox import NAME_MEMORY, Keyboard
from states.server import codec, keys
from states.server.database import Commit, Database
from states.stored.prose import Prose

TURNS_KEPT = 30
"""For so many turns a sent message can be changed in place."""

_FRAME, _EDIT = "frame:", "edit:"


class Slot(Model):
    """A quote in a sent screen."""

    source: ProseId | Prose
    subject: Token = ""
    """Empty if the screen only repeats the text."""
    label: str = ""
    folded: bool = False
    excerpt: int | None = None


class Frame(Model):
    """A sent screen without its prose."""

    chat: int
    blocks: list[str | Slot]
    keyboard: Keyboard = []
    name: str | None = None
    pages: list[int] = []
    """A checksum of each of its messages, so that only those that change are edited."""


class Origin(Model):
    """What became of a message that somebody typed."""

    turn: int
    typed: tuple[ProseId | None, ...]
    """The text that holds it, and for a result the addendum."""
    told: list[tuple[str, Token, ProseId]]
    """Each part that was sent: its name, its subject and its text. A text that went whole has no name."""

    @property
    def in_parts(self) -> bool:
        return len(self.typed) > 1


class Fix(Model):
    subject: Token
    old: ProseId
    new: Prose


class Edit(Model):
    """An edited message that waits for its writer to confirm the correction."""

    by: UserId
    turn: int
    fixes: list[Fix]
    origin: Origin | None = None
    typed: list[Prose] = []
    """The origin's, as edited."""
    unmade: list[str] = []
    """The lines that will change nothing and reach nobody."""


def save_origin(commit: Commit, game: Token, user: UserId, message: int, origin: Origin) -> None:
    commit.add("HSET", keys.delivered(game), f"{user}:{message}", codec.dump(origin))


async def origin_of(db: Database, game: Token, user: UserId, message: int) -> Origin | None:
    stored = await db.call("HGET", keys.delivered(game), f"{user}:{message}")
    return codec.load(Origin, stored) if stored else None


def save_frame(commit: Commit, game: Token, turn: int, frame_id: Token, frame: Frame) -> None:
    _save(commit, game, turn, _FRAME + frame_id, frame)


async def frames_of(db: Database, game: Token, turn: int, chat: int) -> dict[Token, Frame]:
    start = f'{{"chat":{chat},'  # The other chats' frames need not be parsed.
    stored = await db.call("HGETALL", keys.frames(game, turn))
    own = {name: row for name, row in stored.items() if name.startswith(_FRAME) and start in row}
    return {name.removeprefix(_FRAME): codec.load(Frame, row) for name, row in sorted(own.items())}


def forget_old_frames(commit: Commit, game: Token, turn: int) -> None:
    if turn >= TURNS_KEPT:
        commit.add("DEL", keys.frames(game, turn - TURNS_KEPT))


def save_edit(commit: Commit, game: Token, text: ProseId, edit: Edit) -> None:
    _save(commit, game, edit.turn, _EDIT + text, edit)


async def edit_of(db: Database, game: Token, turn: int, text: ProseId) -> Edit | None:
    stored = await db.call("HGET", keys.frames(game, turn), _EDIT + text)
    return codec.load(Edit, stored) if stored else None


def drop_edit(commit: Commit, game: Token, turn: int, text: ProseId) -> None:
    commit.add("HDEL", keys.frames(game, turn), _EDIT + text)


def _save(commit: Commit, game: Token, turn: int, name: str, record: Model) -> None:
    commit.add("HSET", keys.frames(game, turn), name, codec.dump(record, brief=True))
    commit.add("EXPIRE", keys.frames(game, turn), int(NAME_MEMORY.total_seconds()))
