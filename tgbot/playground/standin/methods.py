"""The table of Bot API methods, and those of them that touch no message."""

from collections.abc import Callable
from datetime import timedelta

from . import menus, messages, wire
from .access import reach_chat
from .chats import Json
from .errors import ApiError, malformed, refused
from .params import flag, optional, required, string
from .telegram import Telegram

MAX_BATCH = 100
MAX_POLL_SECONDS = 50
MAX_TOAST = 200
# Undocumented; this is the figure bot authors usually quote.
ANSWER_WITHIN = timedelta(seconds=15)
WEBHOOK_IS_SET = (
    "Conflict: can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first"
)


async def call(telegram: Telegram, method: str, params: Json) -> object:
    # Method names are case-insensitive.
    if method.lower() == "getupdates":
        return await get_updates(telegram, params)
    if handler := METHODS.get(method.lower()):
        return handler(telegram, params)
    raise ApiError(404, "Not Found", fault=True)


async def get_updates(telegram: Telegram, params: Json) -> list[Json]:
    if telegram.webhook:
        raise ApiError(409, WEBHOOK_IS_SET)
    if (allowed := optional(params, "allowed_updates", list)) is not None:
        telegram.updates.allowed = allowed
    return await telegram.updates.poll(
        offset=optional(params, "offset", int) or 0,
        limit=min(max(optional(params, "limit", int) or MAX_BATCH, 1), MAX_BATCH),
        seconds=min(max(optional(params, "timeout", int) or 0, 0), MAX_POLL_SECONDS),
    )


def get_me(telegram: Telegram, params: Json) -> Json:
    return telegram.bot | {"can_join_groups": True, "can_read_all_group_messages": False}


def get_chat_member(telegram: Telegram, params: Json) -> Json:
    """Of others, an answer is promised only to an admin bot, so no other gets one."""
    chat, user_id = reach_chat(telegram, params), required(params, "user_id", int)
    if user_id == telegram.bot["id"]:
        return wire.bot_as_member(chat, telegram.bot)
    if not chat.bot_is_admin:
        raise refused("CHAT_ADMIN_REQUIRED")
    if user_id not in telegram.users:
        raise refused("member not found")
    return wire.as_member(chat, telegram.users[user_id])


def get_chat_administrators(telegram: Telegram, params: Json) -> list[Json]:
    chat = reach_chat(telegram, params)
    if chat.private:
        raise malformed("there are no administrators in the private chat")
    return [wire.as_member(chat, telegram.users[user_id]) for user_id in sorted(chat.admins)]


def delete_webhook(telegram: Telegram, params: Json) -> bool:
    telegram.webhook = None
    if flag(params, "drop_pending_updates"):
        telegram.updates.drop()
    return True


def set_my_commands(telegram: Telegram, params: Json) -> bool:
    menus.store(telegram.commands, params)
    telegram.note_change()
    return True


def answer_callback_query(telegram: Telegram, params: Json) -> bool:
    toast = string(params, "text")
    if len(toast) > MAX_TOAST:
        raise malformed("MESSAGE_TOO_LONG")
    tap = telegram.open_taps.pop(required(params, "callback_query_id", str), None)
    if tap is None or telegram.now() - tap.date > ANSWER_WITHIN:
        raise refused("query is too old and response timeout expired or query ID is invalid")
    tap.answered, tap.toast, tap.alert = True, toast, flag(params, "show_alert")
    telegram.note_change()
    return True


def get_file(telegram: Telegram, params: Json) -> Json:
    file, path = telegram.files.publish(required(params, "file_id", str), telegram.token)
    return wire.file(file) | {"file_path": path}


METHODS: dict[str, Callable[[Telegram, Json], object]] = {
    "getme": get_me,
    "deletewebhook": delete_webhook,
    "setmycommands": set_my_commands,
    "answercallbackquery": answer_callback_query,
    "getchatmember": get_chat_member,
    "getchatadministrators": get_chat_administrators,
    "getfile": get_file,
    "sendmessage": messages.send_message,
    "sendphoto": messages.send_photo,
    "senddocument": messages.send_document,
    "sendmediagroup": messages.send_media_group,
    "editmessagetext": messages.edit_message_text,
    "editmessagereplymarkup": messages.edit_message_reply_markup,
    "deletemessage": messages.delete_message,
    "pinchatmessage": messages.pin_chat_message,
    "unpinchatmessage": messages.unpin_chat_message,
}
