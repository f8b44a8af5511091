"""The methods that send, edit, delete and pin messages."""

from . import wire
from .access import reach_chat, reach_message, reach_topic
from .chats import Chat, Json, Keyboard, Message
from .errors import malformed, refused
from .files import File, Kind
from .floodgate import Act
from .keyboards import exposed_by, read_keyboard
from .params import flag, objects, optional, required
from .telegram import Telegram
from .text import MAX_ENTITIES, Formatted, read_caption, read_text

ALBUM_SIZES = range(2, 11)
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same "
    "as a current content and reply markup of the message"
)


def send_message(telegram: Telegram, params: Json) -> Json:
    return _send(
        telegram, params, [(read_text(params, telegram.users, telegram.api), None)], read_keyboard(params, telegram.api)
    )[0]


def send_photo(telegram: Telegram, params: Json) -> Json:
    return _send(
        telegram, params, [_media(telegram, params, "photo", params, "photo")], read_keyboard(params, telegram.api)
    )[0]


def send_document(telegram: Telegram, params: Json) -> Json:
    return _send(
        telegram,
        params,
        [_media(telegram, params, "document", params, "document")],
        read_keyboard(params, telegram.api),
    )[0]


def send_media_group(telegram: Telegram, params: Json) -> list[Json]:
    items = objects(params.get("media"), "media")
    if len(items) not in ALBUM_SIZES:
        raise malformed("an album must have 2-10 items")
    if "reply_markup" in params:
        raise malformed("an album can't have reply markup")
    kind: Kind = "photo" if items[0].get("type") == "photo" else "document"
    if any(item.get("type") != kind for item in items):
        raise malformed("an album must be all photos or all documents")
    return _send(telegram, params, [_media(telegram, params, kind, item, "media") for item in items], [])


def edit_message_text(telegram: Telegram, params: Json) -> Json:
    formatted = read_text(params, telegram.users, telegram.api, too_long="MESSAGE_TOO_LONG")
    keyboard = read_keyboard(params, telegram.api, editing=True)
    message = _own_message(telegram, params)
    if message.file:
        raise malformed("there is no text in the message to edit")
    return _edit(telegram, message, formatted, keyboard)


def edit_message_reply_markup(telegram: Telegram, params: Json) -> Json:
    keyboard = read_keyboard(params, telegram.api, editing=True)
    message = _own_message(telegram, params)
    return _edit(telegram, message, Formatted(message.text, message.entities, [], 0), keyboard)


def delete_message(telegram: Telegram, params: Json) -> bool:
    message = reach_message(reach_chat(telegram, params), required(params, "message_id", int), "delete")
    if message.sender is not None:
        raise malformed("message can't be deleted")
    message.chat.messages.remove(message)
    telegram.note_change()
    return True


def pin_chat_message(telegram: Telegram, params: Json) -> bool:
    chat = _chat_to_pin_in(telegram, params)
    message = reach_message(chat, required(params, "message_id", int), "pin")
    if message.id not in chat.pinned:
        chat.pinned.append(message.id)
        telegram.note_change()
    return True


def unpin_chat_message(telegram: Telegram, params: Json) -> bool:
    chat = _chat_to_pin_in(telegram, params)
    message = reach_message(chat, optional(params, "message_id", int) or max(chat.pinned, default=0), "unpin")
    if message.id in chat.pinned:
        chat.pinned.remove(message.id)
        telegram.note_change()
    return True


def _media(telegram: Telegram, params: Json, kind: Kind, item: Json, field: str) -> tuple[Formatted, File]:
    source = item.get(field)
    if isinstance(source, str) and source.startswith("attach://"):
        source = params.get(source.removeprefix("attach://"))
    return read_caption(item, telegram.users, telegram.api), telegram.files.accept(kind, source)


def _send(
    telegram: Telegram, params: Json, parts: list[tuple[Formatted, File | None]], keyboard: Keyboard
) -> list[Json]:
    # Ignoring these would show a whole group what was meant for one reader.
    if params.keys() & {"ephemeral_message_parameters", "receiver_user_id"}:
        raise malformed("the stand-in has no ephemeral messages")
    chat = reach_chat(telegram, params)
    thread = reach_topic(chat, params)
    if not chat.bot_may_post:
        file = parts[0][1]
        raise refused(f"not enough rights to send {file.kind if file else 'text message'}s to the chat")
    _check_reply(chat, params)
    _pace(telegram, chat, "send", len(parts))
    extra = {"media_group_id": f"{abs(chat.id)}{chat.last_message_id}"} if len(parts) > 1 else {}
    sent = []
    for formatted, file in parts:
        message = telegram.post(chat, None)
        message.thread, message.file, message.extra = thread, file, extra
        message.silent = flag(params, "disable_notification")
        sent.append(_show(telegram, message, formatted, keyboard))
    return sent


def _check_reply(chat: Chat, params: Json) -> None:
    reply = optional(params, "reply_parameters", dict)
    message_id = required(reply, "message_id", int) if reply else optional(params, "reply_to_message_id", int)
    if message_id and not flag(reply or params, "allow_sending_without_reply"):
        reach_message(chat, message_id, "be replied")


def _own_message(telegram: Telegram, params: Json) -> Message:
    message = reach_message(reach_chat(telegram, params), required(params, "message_id", int), "edit")
    if message.sender is not None:
        raise malformed("message can't be edited")
    return message


def _edit(telegram: Telegram, message: Message, formatted: Formatted, keyboard: Keyboard) -> Json:
    if (formatted.text, formatted.entities, keyboard) == (message.text, message.entities, message.keyboard):
        raise refused(NOT_MODIFIED)
    _pace(telegram, message.chat, "edit")
    message.edit_date = telegram.now()
    telegram.touch(message)
    return _show(telegram, message, formatted, keyboard)


def _show(telegram: Telegram, message: Message, formatted: Formatted, keyboard: Keyboard) -> Json:
    message.text, message.entities, message.keyboard = formatted.text, formatted.entities, keyboard
    message.chat.ever_shown.extend(filter(None, [formatted.text, *formatted.links, *exposed_by(keyboard)]))
    if formatted.dropped_entities:
        telegram.faults.append(f"{formatted.dropped_entities} entities past the limit of {MAX_ENTITIES} were dropped")
    return wire.message(message, telegram.bot)


def _chat_to_pin_in(telegram: Telegram, params: Json) -> Chat:
    chat = reach_chat(telegram, params)
    if not chat.private and not chat.bot_may_pin:
        raise refused("not enough rights to manage pinned messages in the chat")
    return chat


def _pace(telegram: Telegram, chat: Chat, act: Act, count: int = 1) -> None:
    if telegram.floodgate:
        telegram.floodgate.admit(chat, act, telegram.now(), count)
