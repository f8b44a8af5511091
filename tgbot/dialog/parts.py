"""A Telegram message as a piece of somebody's prose."""

from aiogram.types import Message

from rules.core import limits
from rules.core.refusal import Refusal
from states.prose import Part, Text
from tgbot.telegram import rich
from tgbot.text.markup import from_entities
from tgbot.visit import Visit


def part_of(message: Message, visit: Visit) -> Part:
    if isinstance(visit.attachment, Refusal):
        raise visit.attachment
    body = from_entities(message.text or message.caption or "", message.entities or message.caption_entities or ())
    if visit.attachment:
        body = Text.joined([each for each in (body, Text(text=visit.attachment)) if each.text])
    photos = [message.photo[-1].file_id] if message.photo else getattr(message, rich.PHOTOS, [])
    if not body.text and not photos:
        raise Refusal("not-text")
    if len(body.text) > limits.PROSE:
        raise Refusal("prose-too-long", limit=limits.PROSE)
    if (message.caption and not photos and not visit.attachment) or getattr(message, rich.OTHER_MEDIA, False):
        visit.notes.append(visit.t("words-only"))
    return Part(body=body, photo=photos[0] if photos else None, more_photos=photos[1:], message=message.message_id)


def text_after_command(message: Message, visit: Visit) -> Part | None:
    part = part_of(message, visit)
    body = part.body.cut(len(part.body.text.split(maxsplit=1)[0])).stripped()
    return part.model_copy(update={"body": body}) if body.text or part.photo else None
