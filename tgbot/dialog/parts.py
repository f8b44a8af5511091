"""A Telegram message as a piece of somebody's prose."""

from aiogram.types import Message

from rules.core.refusal import Refusal
from states.prose import Part
from tgbot.text.markup import from_entities


def part_of(message: Message) -> Part:
    photo = message.photo[-1].file_id if message.photo else None
    if not message.text and not photo:
        raise Refusal("not-text")
    body = from_entities(message.text or message.caption or "", message.entities or message.caption_entities or ())
    return Part(body=body, photo=photo, message=message.message_id)


def text_after_command(message: Message) -> Part | None:
    part = part_of(message)
    body = part.body.cut(len(part.body.text.split(maxsplit=1)[0])).stripped()
    return Part(body=body, photo=part.photo) if body.text or part.photo else None
