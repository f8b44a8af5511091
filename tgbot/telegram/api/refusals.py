"""What a refusal means. Either the chat is closed to the bot, and its messages wait, or the one message is at fault."""

import re

from aiogram.exceptions import TelegramAPIError, TelegramForbiddenError, TelegramUnauthorizedError

from states.queues.held import Cause

# The server's own codes come in capitals and as a 400, and an album's come wrapped, so only the words count.
_CAUSES = (
    (Cause.BLOCKED, "blocked"),
    (Cause.DEACTIVATED, "deactivated|user_deleted"),
    (Cause.NOT_STARTED, "can't initiate"),
    (Cause.TOPIC_CLOSED, "topic_closed"),
    (Cause.MUTED, "rights to send text|no write access|chat_(write_forbidden|send_plain|restricted|admin_required)"),
    (Cause.NO_MEDIA, r"rights to send|chat_send_\w+_forbidden"),
    (Cause.REMOVED, "kicked|not a member|chat was deleted|banned_in_channel|chat_guest_send_forbidden"),
)
_NO_SUCH_CHAT = "chat not found|peer_id_invalid|channel_private|channel_public_group_na|chat_forbidden"
_NO_SUCH_TOPIC = "thread not found|topic_deleted"


class Unreachable(Exception):
    """The bot cannot send this until somebody in the chat lets it, or Telegram recovers."""

    def __init__(self, cause: Cause) -> None:
        self.cause = cause


def closed_by(error: Exception, chat: int) -> Cause | None:
    if isinstance(error, TelegramUnauthorizedError):
        return Cause.TOKEN
    if not isinstance(error, TelegramAPIError):
        return None
    words = error.message.lower()
    if cause := next((cause for cause, pattern in _CAUSES if re.search(pattern, words)), None):
        return cause
    if isinstance(error, TelegramForbiddenError) or re.search(_NO_SUCH_CHAT, words):
        return Cause.REMOVED if chat < 0 else Cause.NOT_STARTED
    return None


def topic_is_gone(error: TelegramAPIError) -> bool:
    return bool(re.search(_NO_SUCH_TOPIC, error.message.lower()))
