"""Telegram's state, and everything people can do to it."""

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime
from itertools import count

from . import menus, wire
from .account import TOKEN, bot_account, reaches_bot
from .chats import Chat, Json, Message, Tap, User
from .failures import Failure, Order
from .files import Files
from .floodgate import Floodgate
from .text import with_commands
from .updates import UpdateQueue
from .versions import NEWEST

# Past 32 bits, like present-day ids.
FIRST_USER_ID = 5_000_000_001
FIRST_GROUP_ID = -4_000_000_001
SUPERGROUP_SHIFT = -1_000_000_000_000


def _wall_clock() -> datetime:
    return datetime.now(UTC)


class Telegram:
    def __init__(
        self, token: str = TOKEN, now: Callable[[], datetime] = _wall_clock, flood_limits: bool = False
    ) -> None:
        self.token = token
        self.api = NEWEST
        self.now = now
        self.bot = bot_account(token)
        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.upgraded: dict[int, Chat] = {}
        self.commands: menus.Menus = {}
        self.webhook: str | None = None
        self.faults: list[str] = []
        self.calls: list[tuple[str, Json]] = []
        self.version = 0
        self.files = Files()
        self.updates = UpdateQueue(now, throttle_repeats=flood_limits)
        self.floodgate = Floodgate() if flood_limits else None
        self.open_taps: dict[str, Tap] = {}
        self.ordered_failures: list[Order] = []
        self._user_ids = count(FIRST_USER_ID)
        self._group_ids = count(FIRST_GROUP_ID, -1)
        self._tap_ids = count(1)
        self._touches = count(1)
        self._change = asyncio.Event()

    def user(self, name: str, language: str | None = "ru") -> User:
        chat = Chat(next(self._user_ids), name, "private")
        user = self.users[chat.id] = User(chat.id, name, language, chat)
        self.chats[chat.id] = chat
        self.note_change()
        return user

    def group(self, title: str, forum: bool = False) -> Chat:
        number = next(self._group_ids)
        chat = Chat(number + SUPERGROUP_SHIFT, title, "supergroup", True) if forum else Chat(number, title, "group")
        self.chats[chat.id] = chat
        self.note_change()
        return chat

    def say(
        self,
        user: User,
        text: str | None,
        *,
        chat: Chat | None = None,
        entities: list[Json] | None = None,
        thread: int | None = None,
        anonymous: bool = False,
        photo: bytes | None = None,
        document: tuple[str, bytes] | None = None,
        reply_to: Message | None = None,
        extra: Json | None = None,
    ) -> Message:
        chat = chat or user.chat
        if chat.private:
            # A client lets nobody write to a bot without unblocking it first.
            self.unblock(user)
            chat.started = True
        message = self.post(chat, user)
        message.text, message.entities = text or "", with_commands(text or "", entities)
        message.thread, message.anonymous, message.extra = thread, anonymous, extra or {}
        if reply_to:
            quoted = wire.message(reply_to, self.bot)
            quoted.pop("reply_to_message", None)
            message.extra = message.extra | {"reply_to_message": quoted}
        if photo is not None:
            message.file = self.files.keep("photo", "photo.jpg", photo)
        elif document is not None:
            message.file = self.files.keep("document", *document)
        self._deliver("message", message)
        return message

    def edit(self, message: Message, text: str, entities: list[Json] | None = None) -> None:
        if message.sender is None:
            raise ValueError("People cannot edit the bot's messages")
        message.text, message.entities, message.edit_date = text, with_commands(text, entities), self.now()
        self.touch(message)
        self._deliver("edited_message", message)

    def react(self, message: Message) -> None:
        """A first reaction to one's own message can reach the bot as an edit that changes nothing."""
        message.edit_date = self.now()
        self._deliver("edited_message", message)

    def pin(self, user: User, message: Message) -> None:
        message.chat.pinned.append(message.id)
        self.service(user, message.chat, pinned_message=wire.message(message, self.bot))

    def service(self, user: User, chat: Chat, **event: object) -> None:
        """A service message, such as `message_auto_delete_timer_changed`. Privacy mode lets these through."""
        if not chat.bot_banned:
            self.push("message", wire.service_message(chat, self.now()) | {"from": wire.user(user)} | event)
        self.note_change()

    def add_bot(self, user: User, chat: Chat, admin: bool = False) -> None:
        """Bring the bot into a group for the first time, with the right to pin if it comes as an admin."""
        chat.bot_banned = False
        self._set_rights(user, chat, {"status": "left", "user": self.bot}, admin)
        self.service(user, chat, new_chat_members=[self.bot])

    def promote_bot(self, user: User, chat: Chat) -> None:
        self._set_rights(user, chat, wire.bot_as_member(chat, self.bot), admin=True)

    def tap(self, user: User, message: Message, button: Json) -> Tap:
        """The button need not be on the message any more: a client may show an old keyboard."""
        tap = Tap(str(next(self._tap_ids)), self.now())
        # Links and disabled buttons never reach the bot.
        if "callback_data" in button:
            self.open_taps[tap.id] = tap
            query = {"id": tap.id, "from": wire.user(user), "chat_instance": str(message.chat_id)}
            shown = wire.message(message, self.bot)
            self.push("callback_query", query | {"message": shown, "data": button["callback_data"]})
        return tap

    def block(self, user: User) -> None:
        self._set_banned(user.chat, wire.user(user), True)

    def unblock(self, user: User) -> None:
        self._set_banned(user.chat, wire.user(user), False)

    def kick(self, chat: Chat) -> None:
        self._set_banned(chat, wire.GROUP_OWNER, True)

    def readmit(self, chat: Chat) -> None:
        self._set_banned(chat, wire.GROUP_OWNER, False)

    def upgrade(self, chat: Chat, announce: bool = True) -> None:
        if chat.type != "group":
            raise ValueError(f"Only a basic group can be upgraded, not a {chat.type} chat")
        old_id, new_id = chat.id, chat.id + SUPERGROUP_SHIFT
        if announce:
            self.push("message", wire.service_message(chat, self.now(), migrate_to_chat_id=new_id))
        chat.id, chat.type = new_id, "supergroup"
        chat.pinned.clear()
        self.upgraded[old_id] = self.chats[new_id] = self.chats.pop(old_id)
        if announce:
            self.push("message", wire.service_message(chat, self.now(), migrate_from_chat_id=old_id))
        self.note_change()

    def menu(self, user: User, chat: Chat | None = None) -> list[tuple[str, str]]:
        return menus.resolve(self.commands, user, chat or user.chat)

    def push(self, kind: str, body: Json) -> None:
        match kind, body:
            case "message", {"chat": {"id": int(chat_id)}} if chat_id in self.users:
                self.chats[chat_id].started = True
            case "callback_query", {"id": str(tap_id)}:
                self.open_taps.setdefault(tap_id, Tap(tap_id, self.now()))
        self.updates.push(kind, body)

    def restart_update_ids(self, first: int) -> None:
        self.updates.restart_ids(first)

    def repeat_updates(self) -> None:
        self.updates.repeat()

    @property
    def pending(self) -> list[Json]:
        return self.updates.pending

    def fail(
        self,
        failure: Failure,
        *,
        method: str | None = None,
        chat: Chat | None = None,
        times: int = 1,
        holding: str = "",
    ) -> None:
        self.ordered_failures.append(Order(failure, method, chat, times, holding))

    async def changed(self, since: int) -> None:
        while self.version <= since:
            await self._change.wait()

    def post(self, chat: Chat, sender: User | None) -> Message:
        """Add an empty message to the chat, for the caller to fill in before it next awaits."""
        message = Message(chat.next_message_id(), chat, chat.id, sender, self.now())
        chat.messages.append(message)
        self.touch(message)
        return message

    def touch(self, message: Message) -> None:
        message.touched = next(self._touches)
        self.note_change()

    def note_change(self) -> None:
        self.version += 1
        self._change.set()
        self._change = asyncio.Event()

    def _deliver(self, kind: str, message: Message) -> None:
        if not message.chat.bot_banned and reaches_bot(message, self.bot):
            self.push(kind, wire.message(message, self.bot))

    def _set_rights(self, user: User, chat: Chat, old: Json, admin: bool) -> None:
        chat.bot_is_admin = chat.bot_may_pin = admin
        change = {"old_chat_member": old, "new_chat_member": wire.bot_as_member(chat, self.bot)}
        self.push("my_chat_member", wire.membership(chat, wire.user(user), self.bot, self.now()) | change)

    def _set_banned(self, chat: Chat, actor: Json, banned: bool) -> None:
        if chat.bot_banned != banned:
            chat.bot_banned = banned
            self.push("my_chat_member", wire.membership(chat, actor, self.bot, self.now()))
            self.note_change()
