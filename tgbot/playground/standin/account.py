"""The bot's own account, and what reaches it."""

from typing import Any

from .chats import Json, Message

TOKEN = "7000000001:stand-in-token-not-valid-on-telegram"
BOT_USERNAME = "turnkeeper_bot"


def bot_account(token: str) -> dict[str, Any]:
    # Libraries read the bot's id from the token, so the two must agree.
    return {"id": int(token.partition(":")[0]), "is_bot": True, "first_name": "Turnkeeper", "username": BOT_USERNAME}


def reaches_bot(message: Message, bot: Json) -> bool:
    """In privacy mode, a bot that is no admin gets only some of a group's messages."""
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
