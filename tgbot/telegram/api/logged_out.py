"""A bot that has been logged out of its Bot API server. This imports no aiogram, so that `doctor` can use it."""


class LoggedOut(ConnectionError):
    """It is waited out like an outage, since no chat or message is at fault."""

    def __init__(self) -> None:
        super().__init__(
            "The bot has been logged out of this Bot API server. If it has moved to another, set TELEGRAM_API_URL. "
            "Telegram's own server takes it back after 10 minutes."
        )
