"""The bot's own account."""

from typing import Any

TOKEN = "7000000001:stand-in-token-not-valid-on-telegram"
BOT_USERNAME = "turnkeeper_bot"


def bot_account(token: str) -> dict[str, Any]:
    # Libraries read the bot's id from the token, so the two must agree.
    return {"id": int(token.partition(":")[0]), "is_bot": True, "first_name": "Turnkeeper", "username": BOT_USERNAME}
