"""What a Telegram app does between a person and the server."""

from collections.abc import Iterator
from io import BytesIO
from urllib.parse import parse_qs, urlsplit

from PIL import Image

from tgbot.playground.standin import BOT_USERNAME, Chat, Telegram, User
from tgbot.playground.standin.files import MAX_UPLOAD, Upload
from tgbot.playground.standin.text import MAX_CAPTION, MAX_TEXT

_PHOTO_FORMATS = ("JPEG", "PNG", "WEBP")


def send(telegram: Telegram, user: User, chat: Chat, text: str, upload: Upload | None = None) -> None:
    text = text.strip()
    if upload:
        caption, text = (text, "") if len(text) <= MAX_CAPTION else ("", text)
        if len(upload.content) <= MAX_UPLOAD["photo"] and picture_type(upload.content):
            telegram.say(user, caption, chat=chat, photo=upload.content)
        else:
            telegram.say(user, caption, chat=chat, document=(upload.name, upload.content))
    for part in split(text):
        telegram.say(user, part, chat=chat)


def split(text: str) -> Iterator[str]:
    """A long paste goes as several messages, cut between paragraphs, lines or words where that is possible."""
    while len(text) > MAX_TEXT:
        gaps = (text.rfind(gap, MAX_TEXT // 2, MAX_TEXT + 1) for gap in ("\n\n", "\n", " "))
        cut = next((place for place in gaps if place > 0), MAX_TEXT)
        yield text[:cut].rstrip()
        text = text[cut:].lstrip()
    if text:
        yield text


def leads_to_bot(url: str) -> bool:
    parts = urlsplit(url)
    return parts.hostname == "t.me" and parts.path.strip("/").lower() == BOT_USERNAME


def follow(telegram: Telegram, user: User, url: str, group: Chat) -> Chat:
    """Open a link to the bot, and return the chat in which it lands."""
    query = parse_qs(urlsplit(url).query, keep_blank_values=True)
    if "startgroup" in query:
        telegram.say(user, f"/start@{BOT_USERNAME} {query['startgroup'][0]}".strip(), chat=group)
        return group
    if "start" in query or not user.chat.started:
        telegram.say(user, f"/start {query.get('start', [''])[0]}".strip())
    return user.chat


def picture_type(content: bytes) -> str | None:
    """The media type, going by the content alone."""
    try:
        with Image.open(BytesIO(content), formats=_PHOTO_FORMATS) as picture:
            return picture.get_format_mimetype()
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
