"""Reading raw updates, which may be of any shape."""

import asyncio
from typing import Any

from aiogram import Bot
from aiogram.types import Update
from pydantic import ValidationError

from states.queues.outbox import Tap
from tgbot.telegram.incoming import rich

KINDS = ["message", "edited_message", "callback_query", "my_chat_member"]

_SERVICE = {"migrate_to_chat_id", "migrate_from_chat_id", "forum_topic_reopened"}
_PRIVATE_SERVICE = {"pinned_message", "message_auto_delete_timer_changed", "chat_background_set"}
_PRIVATE_SERVICE |= {"write_access_allowed", "connected_website", "proximity_alert_triggered", "gift", "unique_gift"}
_PRIVATE_SERVICE |= {"forum_topic_created", "forum_topic_edited", "forum_topic_closed", "forum_topic_reopened"}
_PRIVATE_SERVICE |= {"checklist_tasks_done", "checklist_tasks_added", "paid_message_price_changed"}
_BARE = {"message_id", "date", "chat", "from", "sender_chat", "message_thread_id", "is_topic_message"}
_BARE |= {"text", "caption", "migrate_to_chat_id", "migrate_from_chat_id"}
_RICHER = _BARE | {"entities", "caption_entities", "photo", rich.PHOTOS, rich.OTHER_MEDIA, rich.OVERFORMATTED}


class Unreadable(Exception):
    pass


class RawUpdate:
    def __init__(self, raw: Any) -> None:
        self.kind = next((kind for kind in KINDS if isinstance(dig(raw, kind), dict)), "")
        if dig(raw, self.kind, "rich_message"):
            raw = raw | {self.kind: rich.flattened(raw[self.kind])}
        self.raw = raw
        self.body: dict[str, Any] = raw[self.kind] if self.kind else {}
        self.message: dict[str, Any] = _typed(dig(self.body, "message"), dict) or self.body
        self.sender: int | None = _typed(dig(self.body, "from", "id"), int)
        self.chat: int | None = _typed(dig(self.message, "chat", "id"), int)
        self.date: int | None = _typed(self.body.get("edit_date") or self.body.get("date"), int)
        self.text: str = _typed(self.body.get("text") or self.body.get("caption"), str) or ""
        self.tap: str | None = _typed(self.body.get("id"), str) if self.kind == "callback_query" else None

    @classmethod
    async def read(cls, raw: Any) -> "RawUpdate":
        """A rich message can have tens of thousands of parts, so it is flattened in a thread."""
        is_rich = any(dig(raw, kind, "rich_message") for kind in KINDS)
        return await asyncio.to_thread(cls, raw) if is_rich else cls(raw)

    @property
    def private(self) -> bool:
        return self.sender is not None and self.chat == self.sender

    @property
    def tapped(self) -> Tap | None:
        """The card that was tapped in private, with its buttons as they were shown."""
        if not (self.tap and self.private and (message := _typed(self.message.get("message_id"), int))):
            return None
        rows = _typed(dig(self.message, "reply_markup", "inline_keyboard"), list) or []
        return Tap(message, [row for row in rows if row], _typed(self.body.get("data"), str) or "")

    @property
    def is_chatter(self) -> bool:
        """What is never stored: a group's talk, which an admin bot is sent, and service messages in private."""
        if self.chat is None or self.kind not in ("message", "edited_message"):
            return False
        if self.chat > 0:
            return not self.text and not _PRIVATE_SERVICE.isdisjoint(self.body)
        replied = self.body.get("reply_to_message")
        to_bot = self.text.startswith("/") or (dig(replied, "from", "is_bot") and dig(replied, "reply_markup"))
        return self.kind == "edited_message" or not (to_bot or _SERVICE & self.body.keys())

    def parse(self, bot: Bot) -> Update:
        """Where a field that aiogram does not know spoils a message, the text is still taken.

        Of a card that was tapped, only its place matters.
        """
        for fields in (_BARE,) if self.tap and "message" in self.body else (None, _RICHER, _BARE):
            try:
                return Update.model_validate(self._cut_down_to(fields) if fields else self.raw, context={"bot": bot})
            except ValidationError:
                continue
        raise Unreadable

    def _cut_down_to(self, fields: set[str]) -> Any:
        if self.kind == "my_chat_member":
            sides = {side: _in_or_out(self.body.get(side)) for side in ("old_chat_member", "new_chat_member")}
            return self.raw | {self.kind: self.body | sides}
        message = {name: value for name, value in self.message.items() if name in fields}
        body = self.body | {"message": message} if self.tap else message
        return self.raw | {self.kind: body} if self.kind else self.raw


async def is_chatter(raw: Any) -> bool:
    """A private text is not read for this, so nothing comes between its arrival and the inbox."""
    message = dig(raw, "message") or dig(raw, "edited_message")
    has_text = dig(message, "text") or dig(message, "rich_message")
    if not message or (has_text and dig(message, "chat", "type") == "private"):
        return False
    return (await RawUpdate.read(raw)).is_chatter


def _in_or_out(member: Any) -> dict[str, Any]:
    """Each Bot API version has its own list of rights, and aiogram insists on the newest."""
    out = dig(member, "status") in ("left", "kicked") or dig(member, "is_member") is False
    return {"status": "left" if out else "member", "user": dig(member, "user")}


def dig(value: Any, *path: str) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _typed(value: Any, kind: type) -> Any:
    return value if isinstance(value, kind) else None
