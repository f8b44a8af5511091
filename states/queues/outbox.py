"""Messages that a commit has promised and Telegram has not taken yet."""

import base64
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, NamedTuple, Self

from cachetools import LRUCache

from rules.core.basics import Model, Token, UserId
from states.queues.inbox import MOST_SET_ASIDE, SetAside
from states.server import codec, keys
from states.server.database import Commit, Database

NAME_MEMORY = timedelta(days=120)
"""Longer than the longest phase. A message whose name is forgotten is simply posted anew."""
MOST_PARKED = 500
"""A chat that is closed to the bot keeps its newest messages, for as long after the last as a name is remembered."""

MESSAGE_TO = "message to "

_PIECE = 2**16
_LOOK_AHEAD = 32
_CACHED_NAMES = 1000
"""How many message names are cached. Only delivery writes them, so its cache cannot go stale."""

_PARK = """
if ARGV[1] ~= '' then redis.call('SADD', KEYS[1], ARGV[1]) end
redis.call('HSETNX', KEYS[3], 'since', ARGV[4])
if redis.call('LLEN', KEYS[2]) > -tonumber(ARGV[2]) then redis.call('HSET', KEYS[3], 'overflowed', '') end
redis.call('LTRIM', KEYS[2], ARGV[2], -1)
redis.call('EXPIRE', KEYS[2], ARGV[3])
redis.call('EXPIRE', KEYS[3], ARGV[3])
"""

_STALL = """
redis.call('HSETNX', KEYS[1], 'since', ARGV[1])
"""

# The first ARGV[2] messages are dropped, and the rest go to the end of the second list, which may be the same one.
_MOVE = """
for index = 3, #ARGV do
    if redis.call('LREM', KEYS[1], 1, ARGV[index]) == 1 and index - 2 > tonumber(ARGV[2]) then
        redis.call('RPUSH', KEYS[2], ARGV[index])
        redis.call('SADD', KEYS[3], ARGV[1])
    end
end
"""

# Compares the head with what was sent, so that a repeat of this script cannot drop the next message too.
_FINISH = """
if redis.call('LINDEX', KEYS[1], 0) == ARGV[1] then
    if ARGV[3] ~= '' then redis.call('SET', KEYS[3], ARGV[3], 'EX', ARGV[4]) end
    if ARGV[9] ~= '' and redis.call('EXISTS', KEYS[6]) == 1 then redis.call('HSET', KEYS[6], ARGV[9], ARGV[10]) end
    if ARGV[5] ~= '' then
        redis.call('RPUSH', KEYS[4], ARGV[5])
        redis.call('LTRIM', KEYS[4], ARGV[8], -1)
    end
    redis.call('LPOP', KEYS[1])
    redis.call('PERSIST', KEYS[1])
    redis.call('SREM', KEYS[5], ARGV[7])
end
local rest = redis.call('LRANGE', KEYS[1], 0, ARGV[6])
if #rest == 0 then
    redis.call('SREM', KEYS[2], ARGV[2])
    redis.call('DEL', KEYS[7])
end
return rest
"""


class Address(NamedTuple):
    chat: int
    topic: int | None = None
    media: bool = False
    """A side queue for the pictures and files that a chat has refused, so that its texts need not wait for them."""

    def __str__(self) -> str:
        return f"{self.chat}/{self.topic or ''}" + ("/m" if self.media else "")

    @classmethod
    def parse(cls, text: str) -> Self:
        chat, topic, media, *_ = f"{text}//".split("/")
        return cls(int(chat), int(topic) if topic else None, bool(media))


class Mode(StrEnum):
    POST = "post"
    """A new message. An older one of the same name loses its buttons, or is edited instead if it was just tapped."""
    EDIT = "edit"
    """A silent change to the message of that name. It is posted if there is none."""
    REDRAW = "redraw"
    """If the message of that name still has buttons, this takes its place: by an edit if it is replaceable."""
    REFRESH = "refresh"
    """A silent change to the message of that name, if it still `shows` the same thing."""
    KEYBOARD = "keyboard"
    """The tapped message gets other buttons."""
    RETIRE = "retire"
    """The message of that name loses its buttons."""
    AMEND = "amend"
    """Sent messages get corrected words. If one cannot be edited, the correction is posted."""


Keyboard = list[list[dict[str, Any]]]


class FrameRef(Model):
    """One message of a screen that may be corrected. Its id is kept with the screen's frame."""

    game: Token
    turn: int
    id: Token
    page: int = 0

    def on_page(self, page: int) -> Self:
        return self.model_copy(update={"page": page})

    @property
    def place(self) -> tuple[str, str]:
        return keys.frames(self.game, self.turn), f"{self.id}.{self.page}"


class Amendment(Model):
    of: FrameRef
    html: str
    keyboard: Keyboard = []
    name: str | None = None
    """If it has one, its buttons are live only while it is the message of that name and still has them."""


class Picture(Model):
    """Delivery draws it, so that no handler waits for that and no commit holds an image."""

    painter: str
    data: str


class Document(Model):
    name: str
    text: str
    binary: bool = False
    """Whether `text` is the file's bytes in Base64."""
    compressed: bool = False
    stashed: int = 0
    """In how many pieces its text is kept apart."""

    @classmethod
    def of_bytes(cls, name: str, content: bytes) -> Self:
        return cls(name=name, text=base64.b64encode(content).decode(), binary=True)

    @classmethod
    def of_long_text(cls, name: str, pieces: Iterable[str]) -> Self:
        """Compressed, since a message is parsed again for each one that is sent ahead of it."""
        packer = zlib.compressobj()
        content = b"".join(packer.compress(piece.encode()) for piece in pieces) + packer.flush()
        return cls.of_bytes(name, content).model_copy(update={"compressed": True})

    def pieces(self) -> Iterator[bytes]:
        """Unpacked a little at a time, since the whole may be tens of megabytes."""
        unpacker = zlib.decompressobj() if self.compressed else None
        for text in (self.text[start : start + _PIECE] for start in range(0, len(self.text), _PIECE)):
            piece = base64.b64decode(text) if self.binary else text.encode()
            yield unpacker.decompress(piece) if unpacker else piece


class Outgoing(Model):
    """Always fits one Telegram message."""

    id: str = ""
    at: datetime | None = None
    mode: Mode = Mode.POST
    html: str = ""
    keyboard: Keyboard = []
    photos: list[str] = []
    picture: Picture | None = None
    document: Document | None = None
    name: str | None = None
    tapped: int | None = None
    spends: int | None = None
    """Another message whose buttons are used up once this one is out."""
    continues: bool = False
    """The tail of a longer screen, which must not be edited into something else."""
    pin: bool = False
    replaceable: bool = False
    shows: str = ""
    silent: bool = False
    reply: bool = False
    """Somebody is waiting for it, so it goes ahead of broadcasts."""
    frame: FrameRef | None = None
    amendments: list[Amendment] = []
    otherwise: list[str] = []
    """The HTML of each message of the correction that stands in for the amendments."""
    game: Token | None = None
    """The game whose news it is. Its GMs are told if it does not go out."""
    asker: UserId | None = None
    """Whom it answers in a group. It goes after the game's posts, and is dropped if too many such wait."""

    @property
    def operation(self) -> str:
        """The commit that sent it."""
        return self.id.rpartition("#")[0]

    @property
    def is_media(self) -> bool:
        return bool(self.photos or self.picture or self.document)

    def note_source(self, address: Address, game: Token | None, speaker: UserId | None) -> None:
        """In a group, what no event brought about is a reply, unless it is a message that the group keeps in view."""
        self.game = self.game or game
        if address.chat < 0 and not self.game and not self.pin and self.mode is not Mode.EDIT:
            self.asker = speaker


class Sent(Model):
    chat: int
    message: int
    has_buttons: bool
    pinned: bool = False
    continues: bool = False
    replaceable: bool = False
    shows: str = ""


class Tap(NamedTuple):
    message: int
    keyboard: Keyboard
    data: str


@dataclass(frozen=True)
class Queued:
    stored: str
    message: Outgoing
    readable: bool = True


Woken = Mapping[Address, list[Queued]]
"""The outboxes that have something new. One that had been empty comes with its messages, so it need not be read."""


def enqueue(commit: Commit, address: Address, message: Outgoing) -> Queued:
    queued = Queued(codec.dump(message), message)
    commit.add("RPUSH", keys.outbox(str(address)), queued.stored)
    commit.add("SADD", keys.OUTBOXES, str(address))
    return queued


async def unreachable(db: Database, chats: list[int]) -> set[int]:
    found = await db.call("SMISMEMBER", keys.UNREACHABLE, *chats)
    return {chat for chat, member in zip(chats, found, strict=True) if member}


class Outbox:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._names: LRUCache[tuple[Address, str], Sent] = LRUCache(_CACHED_NAMES)

    async def addresses(self) -> list[Address]:
        return [Address.parse(text) for text in await self._db.call("SMEMBERS", keys.OUTBOXES)]

    async def waiting(self, address: Address) -> list[Queued]:
        """The first few messages for an address, in order."""
        return await self._finish(address, Queued("", Outgoing()), "", "")  # It also forgets an address with none.

    async def waiting_since(self, address: Address) -> datetime | None:
        head = await self._db.call("LINDEX", keys.outbox(str(address)), 0)
        return _queued(head).message.at if head else None

    async def named(self, address: Address, name: str) -> Sent | None:
        if known := self._names.get((address, name)):
            return known
        stored = await self._db.call("GET", keys.sent(str(address), name))
        return codec.load(Sent, stored) if stored else None

    async def framed(self, frame: FrameRef, chat: int) -> int | None:
        """The message's id, unless it never went out. Ids do not survive a group's upgrade."""
        sent_to, _, message = (await self._db.call("HGET", *frame.place) or "").partition("/")
        return int(message) if sent_to == str(chat) else None

    async def whole(self, address: Address) -> list[Queued]:
        return list(map(_queued, await self._db.call("LRANGE", keys.outbox(str(address)), 0, -1)))

    async def move(self, address: Address, moved: Sequence[Queued], to: Address, drop: Sequence[Queued] = ()) -> None:
        """Put some messages at the end of a queue, and drop others."""
        if moved or drop:
            touched = [keys.outbox(str(address)), keys.outbox(str(to)), keys.OUTBOXES]
            await self._db.script(_MOVE, touched, str(to), len(drop), *(each.stored for each in (*drop, *moved)))

    async def park(self, address: Address, now: datetime) -> None:
        """The time that its messages are kept runs from the newest, so trying again does not prolong it."""
        queue = keys.outbox(str(address))
        newest = _queued(await self._db.call("LINDEX", queue, -1) or "").message.at or now
        seconds = max(1, int((newest + NAME_MEMORY - now).total_seconds()))
        touched, closed = [keys.UNREACHABLE, queue, keys.held(str(address))], "" if address.media else address.chat
        await self._db.script(_PARK, touched, closed, -MOST_PARKED, seconds, now.isoformat())

    async def stall(self, address: Address, now: datetime) -> None:
        """Note since when the messages have waited. Unlike parked ones, all of them are kept, however long."""
        await self._db.script(_STALL, [keys.held(str(address))], now.isoformat())

    async def finish(self, address: Address, head: Queued, sent: Sent | None) -> list[Queued]:
        """Drop the first message, remember what it became, and return what is waiting next."""
        if sent and head.message.name:
            self._names[address, head.message.name] = sent
        return await self._finish(address, head, codec.dump(sent) if sent and head.message.name else "", "", sent)

    async def set_aside(self, address: Address, head: Queued, cause: str, now: datetime) -> list[Queued]:
        kept = SetAside(at=now, kind=f"{MESSAGE_TO}{address}", cause=cause, content=head.stored)
        return await self._finish(address, head, "", codec.dump(kept))

    async def _finish(
        self, address: Address, head: Queued, sent: str, set_aside: str, became: Sent | None = None
    ) -> list[Queued]:
        where, frame = str(address), head.message.frame
        frames, page, message_id = (*frame.place, f"{became.chat}/{became.message}") if frame and became else ("",) * 3
        touched = [keys.outbox(where), keys.OUTBOXES, keys.sent(where, head.message.name or ""), keys.SET_ASIDE]
        touched += [keys.UNREACHABLE, frames, keys.held(where)]
        arguments = (head.stored, where, sent, int(NAME_MEMORY.total_seconds()), set_aside, _LOOK_AHEAD, address.chat)
        return list(
            map(_queued, await self._db.script(_FINISH, touched, *arguments, -MOST_SET_ASIDE, page, message_id))
        )


def _queued(row: str) -> Queued:
    try:
        return Queued(row, codec.load(Outgoing, row))
    except ValueError:
        return Queued(row, Outgoing(), readable=False)
