"""Users, chats and messages as Bot API objects."""

import mimetypes
from copy import deepcopy
from datetime import datetime

from .chats import Chat, Json, Message, User
from .files import File

ANONYMOUS_ADMIN: Json = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}
GROUP_OWNER: Json = {"id": 5_000_000_000, "is_bot": False, "first_name": "Owner"}


def user(person: User) -> Json:
    body: Json = {"id": person.id, "is_bot": False, "first_name": person.name}
    return body | {"language_code": person.language} if person.language else body


def chat(place: Chat) -> Json:
    body: Json = {"id": place.id, "type": place.type, "first_name" if place.private else "title": place.title}
    return body | {"is_forum": True} if place.forum else body


def file(stored: File) -> Json:
    return {"file_id": stored.id, "file_unique_id": f"unique-{stored.id}", "file_size": len(stored.content)}


def message(sent: Message, bot: Json) -> Json:
    body: Json = {
        "message_id": sent.id,
        "date": int(sent.date.timestamp()),
        "chat": chat(sent.chat),
        "from": user(sent.sender) if sent.sender else bot,
    }
    if sent.chat_id != sent.chat.id:
        body["chat"] = {"id": sent.chat_id, "type": "group", "title": sent.chat.title}
    if sent.anonymous:
        body |= {"from": ANONYMOUS_ADMIN, "sender_chat": body["chat"]}
    if sent.thread is not None:
        body["message_thread_id"] = sent.thread
        # Outside a forum the same field names a plain reply thread.
        if sent.chat.forum:
            body["is_topic_message"] = True
    if sent.edit_date:
        body["edit_date"] = int(sent.edit_date.timestamp())
    if sent.keyboard:
        body["reply_markup"] = {"inline_keyboard": sent.keyboard}
    # A queued update must not change when the message does.
    return deepcopy(body | _content(sent) | sent.extra)


def _content(sent: Message) -> Json:
    body: Json = {}
    if sent.text:
        body["caption" if sent.file else "text"] = sent.text
    if sent.entities:
        body["caption_entities" if sent.file else "entities"] = sent.entities
    if sent.file and sent.file.kind == "photo":
        body["photo"] = [file(sent.file) | {"width": 1280, "height": 960}]
    elif sent.file:
        mime_type = mimetypes.guess_type(sent.file.name)[0] or "application/octet-stream"
        body["document"] = file(sent.file) | {"file_name": sent.file.name, "mime_type": mime_type}
    return body


def service_message(place: Chat, now: datetime, **event: int) -> Json:
    date = int(now.timestamp())
    return {"message_id": place.next_message_id(), "date": date, "chat": chat(place), "from": GROUP_OWNER, **event}


def membership(place: Chat, actor: Json, bot: Json, now: datetime) -> Json:
    """The my_chat_member body for the change that led to the chat's present state."""
    member = {"status": "member", "user": bot}
    kicked = {"status": "kicked", "user": bot, "until_date": 0}
    old, new = (member, kicked) if place.bot_banned else (kicked, member)
    date = int(now.timestamp())
    return {"chat": chat(place), "from": actor, "date": date, "old_chat_member": old, "new_chat_member": new}


_OTHER_RIGHTS = (
    "can_be_edited can_delete_messages can_manage_video_chats can_restrict_members can_promote_members "
    "can_change_info can_invite_users can_post_stories can_edit_stories can_delete_stories can_send_welcome_messages"
)


def bot_as_member(chat: Chat, bot: Json) -> Json:
    return _admin(bot, can_pin_messages=chat.bot_may_pin) if chat.bot_is_admin else {"status": "member", "user": bot}


def as_member(chat: Chat, member: User) -> Json:
    if member.id not in chat.admins:
        return {"status": "member", "user": user(member)}
    return _admin(user(member), can_pin_messages=True, is_anonymous=member.id in chat.anonymous_admins)


def _admin(user: Json, **rights: bool) -> Json:
    usual = dict.fromkeys(_OTHER_RIGHTS.split(), False) | {"can_manage_chat": True, "is_anonymous": False}
    return {"status": "administrator", "user": user} | usual | rights
