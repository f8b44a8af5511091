"""Who is what in a group, as ChatMember objects."""

from . import wire
from .chats import Chat, Json, User

_OTHER_RIGHTS = (
    "can_be_edited can_delete_messages can_manage_video_chats can_restrict_members can_promote_members "
    "can_change_info can_invite_users can_post_stories can_edit_stories can_delete_stories can_send_welcome_messages"
)


def of_bot(chat: Chat, bot: Json) -> Json:
    return _admin(bot, can_pin_messages=chat.bot_may_pin) if chat.bot_is_admin else {"status": "member", "user": bot}


def of_user(chat: Chat, user: User) -> Json:
    if user.id not in chat.admins:
        return {"status": "member", "user": wire.user(user)}
    return _admin(wire.user(user), can_pin_messages=True, is_anonymous=user.id in chat.anonymous_admins)


def _admin(user: Json, **rights: bool) -> Json:
    usual = dict.fromkeys(_OTHER_RIGHTS.split(), False) | {"can_manage_chat": True, "is_anonymous": False}
    return {"status": "administrator", "user": user} | usual | rights
