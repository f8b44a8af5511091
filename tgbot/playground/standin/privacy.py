"""Privacy mode: which of a group's messages reach a bot that is no admin there."""

from .chats import Json, Message


def reaches_bot(message: Message, bot: Json) -> bool:
    chat = message.chat
    if chat.private or chat.bot_is_admin:
        return True
    if message.extra.get("reply_to_message", {}).get("from") == bot:
        return True
    if not message.text.startswith("/"):
        return False
    if addressee := message.text.split()[0].partition("@")[2]:
        return bool(addressee.lower() == bot["username"].lower())
    return chat.bot_posted_last
