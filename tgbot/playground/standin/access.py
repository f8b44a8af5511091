"""Which chats, topics and messages the bot can reach."""

from .chats import Chat, Json, Message
from .errors import ApiError, forbidden, malformed, refused
from .params import optional, required
from .telegram import Telegram

GENERAL_TOPIC = 1


def reach_chat(telegram: Telegram, params: Json) -> Chat:
    if isinstance(params.get("chat_id"), str) and params["chat_id"].startswith("@"):
        raise refused("chat not found")
    chat_id = required(params, "chat_id", int)
    if successor := telegram.upgraded.get(chat_id):
        description = "Bad Request: group chat was upgraded to a supergroup chat"
        raise ApiError(400, description, migrate_to_chat_id=successor.id)
    chat = telegram.chats.get(chat_id)
    if chat is None:
        raise refused("chat not found")
    if chat.bot_banned:
        raise forbidden("bot was blocked by the user" if chat.private else f"bot was kicked from the {chat.type} chat")
    if chat.private and not chat.started:
        raise forbidden("bot can't initiate conversation with a user")
    return chat


def reach_topic(chat: Chat, params: Json) -> int | None:
    """In a forum, any topic that has not been deleted is taken to exist."""
    thread = optional(params, "message_thread_id", int) or None
    if thread is not None:
        # General is addressed by giving no id.
        if chat.private or thread <= GENERAL_TOPIC:
            raise malformed("message thread not found")
        if not chat.forum or thread in chat.deleted_topics:
            raise refused("message thread not found")
    if chat.forum and (thread or GENERAL_TOPIC) in chat.closed_topics:
        raise refused("TOPIC_CLOSED")
    return thread


def reach_message(chat: Chat, message_id: int, purpose: str) -> Message:
    message = chat.find(message_id)
    if message is None or message.thread in chat.deleted_topics:
        raise refused(f"message to {purpose} not found")
    return message
