"""What people see: users, chats, messages and the answers to their taps."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from .files import File

Json = dict[str, Any]
Keyboard = list[list[Json]]


@dataclass(eq=False)
class User:
    id: int
    name: str
    language: str | None
    chat: Chat = field(repr=False)


@dataclass(eq=False, repr=False)
class Chat:
    id: int
    title: str
    type: Literal["private", "group", "supergroup"]
    forum: bool = False
    messages: list[Message] = field(default_factory=list)
    pinned: list[int] = field(default_factory=list)
    ever_shown: list[str] = field(default_factory=list)
    admins: set[int] = field(default_factory=set)
    anonymous_admins: set[int] = field(default_factory=set)
    """Those of the admins who write in the group's name."""
    closed_topics: set[int] = field(default_factory=set)
    deleted_topics: set[int] = field(default_factory=set)
    bot_is_admin: bool = True
    """If it is not, privacy mode keeps most of what the group says from it."""
    bot_may_pin: bool = True
    bot_may_post: bool = True
    bot_banned: bool = False
    """Blocked by the person, or kicked from the group."""
    started: bool = False
    """The person has written first, which a private chat needs before the bot may."""
    last_message_id: int = 0
    other_bot_posted: int = 0
    """The id of the last message from any other bot."""

    def __repr__(self) -> str:
        return f"Chat({self.id}, {self.title!r})"

    @property
    def private(self) -> bool:
        return self.type == "private"

    @property
    def bot_posted_last(self) -> bool:
        """Of all the bots in the chat. Only then does a bare command get past privacy mode."""
        return any(not m.sender and m.id > self.other_bot_posted for m in reversed(self.messages))

    def next_message_id(self) -> int:
        self.last_message_id += 1
        return self.last_message_id

    def find(self, message_id: int) -> Message | None:
        """Messages from before an upgrade stay on screen, but the bot can no longer address them."""
        return next((m for m in reversed(self.messages) if m.id == message_id and m.chat_id == self.id), None)


@dataclass(eq=False)
class Message:
    id: int
    chat: Chat
    chat_id: int = field(repr=False)
    """The id the chat had when this was sent."""
    sender: User | None
    date: datetime = field(repr=False)
    text: str = ""
    entities: list[Json] = field(default_factory=list, repr=False)
    keyboard: Keyboard = field(default_factory=list)
    thread: int | None = field(default=None, repr=False)
    file: File | None = field(default=None, repr=False)
    anonymous: bool = field(default=False, repr=False)
    silent: bool = field(default=False, repr=False)
    extra: Json = field(default_factory=dict, repr=False)
    edit_date: datetime | None = field(default=None, repr=False)
    touched: int = field(default=0, repr=False)

    @property
    def edited(self) -> bool:
        return self.edit_date is not None

    @property
    def photo(self) -> bytes | None:
        return self.file.content if self.file and self.file.kind == "photo" else None

    @property
    def document(self) -> tuple[str, bytes] | None:
        return (self.file.name, self.file.content) if self.file and self.file.kind == "document" else None


@dataclass(eq=False)
class Tap:
    id: str
    date: datetime
    answered: bool = False
    toast: str = ""
    alert: bool = False
