"""A Telegram message as a piece of somebody's prose."""

from contextlib import suppress

from aiogram.types import Message

from rules.core.basics import Refusal, limits
from rules.core.state import Game
from states.stored import games
from states.stored.prose import HANDOUT, Part, Text
from tgbot.telegram.incoming import rich
from tgbot.telegram.incoming.attachments import FileContent
from tgbot.text.markup import MEANINGFUL, from_entities
from tgbot.ui import UpdateContext


def part_of(message: Message, ctx: UpdateContext) -> Part:
    if isinstance(ctx.attachment, Refusal):
        raise ctx.attachment
    body = from_entities(message.text or message.caption or "", message.entities or message.caption_entities or ())
    extra = message.model_extra or {}
    photos = [message.photo[-1].file_id] if message.photo else extra.get(rich.PHOTOS, [])
    if file := ctx.attachment:
        body = Text.joined([each for each in (body, file.body) if each.text])
        photos = [file.photo] if file.photo else photos
    if not body.text and not photos:
        raise Refusal("file-kind" if message.document and not message.animation else "not-text")
    if len(body.text) > limits.PROSE:
        raise Refusal("prose-too-long", limit=limits.PROSE)
    if ctx.attachment and len(body.spans) > limits.SPANS:
        raise Refusal("word-formatting")
    if body.lines > limits.LINES:
        raise Refusal("prose-too-many-lines", limit=limits.LINES)
    part = Part(body=body, photo=photos[0] if photos else None, more_photos=photos[1:], message=message.message_id)
    if len(body.spans) > limits.SPANS or extra.get(rich.OVERFORMATTED):
        ctx.declined = _plainer(part)
        raise Refusal("overformatted", limit=limits.SPANS)
    if (message.caption and not photos and not ctx.attachment) or extra.get(rich.OTHER_MEDIA):
        ctx.notes.append(ctx.t("words-only"))
    if photos and photos[0].startswith(HANDOUT) and (remark := ctx.t("handout-attached")) not in ctx.notes:
        ctx.notes.append(remark)
    if file and not file.whole:
        ctx.notes.append(ctx.t("word-text-only"))
    return part


def _plainer(part: Part) -> Part:
    meant = tuple(span for span in part.body.spans if span.kind in MEANINGFUL)
    body = Text(text=part.body.text, spans=meant if len(meant) <= limits.SPANS else ())
    return part.model_copy(update={"body": body})


async def handout_in(message: Message | None, ctx: UpdateContext) -> FileContent | None:
    """A GM's file of a kind that is not read. A player's is refused: it would be a request that nobody can open."""
    if not message or not message.document or message.animation or message.chat.type != "private":
        return None
    roles = await games.roles_of(ctx.unit.db, ctx.user.id)
    leads = roles.get(ctx.person.profile.game or "") is games.Role.GM
    return FileContent(photo=HANDOUT + message.document.file_id) if leads else None


def text_after_command(message: Message, ctx: UpdateContext) -> Part | None:
    part = part_of(message, ctx)
    body = part.body.cut(len(part.body.text.split(maxsplit=1)[0])).stripped()
    return part.model_copy(update={"body": body}) if body.text or part.photo else None


async def led_game(ctx: UpdateContext, game_id: str | None) -> Game | None:
    """The game, if it is running and the user is a GM of it."""
    with suppress(Refusal):
        if game_id and ctx.user.id in (game := await ctx.unit.game(game_id)).gms and not game.ended:
            return game
    return None
