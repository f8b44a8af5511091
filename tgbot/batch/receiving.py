"""Telling several results from any other message of a GM's, whatever dialog is open."""

from functools import partial

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import Message

from rules.core.basics import Refusal, effort, limits
from rules.core.state import Game, Stage
from states.stored import batch as stored
from states.stored.batch import PASTED, Batch
from states.stored.prose import HANDOUT, Part, Prose, Text
from tgbot.batch.drafts import cast_of
from tgbot.batch.report import show_report
from tgbot.batch.taking import Taking
from tgbot.dialog import keep
from tgbot.dialog.aside import show_aside
from tgbot.dialog.kept import store
from tgbot.dialog.parts import led_game
from tgbot.dialog.pasting import continues_until
from tgbot.dialog.review import addressees
from tgbot.parsing.results.changes import read_line
from tgbot.parsing.results.marks import FILE_NAME, stamp_in
from tgbot.parsing.results.sections import Section, split_results
from tgbot.table.input.kept_uses import use_press
from tgbot.table.widgets.unplaced import make_room
from tgbot.telegram.incoming.attachments import FileContent
from tgbot.telegram.incoming.rich import OVERFORMATTED
from tgbot.text.markup import from_entities
from tgbot.text.screen import GAP, Quote, Row
from tgbot.ui import UpdateContext, Verb
from tgbot.ui.command_names import COMMAND_MARKS

router = Router(name="batch")

_LONGEST_TITLE, _OPENING = 80, 300


async def _might_be_results(message: Message, ctx: UpdateContext) -> bool:
    """Every private message passes here, so this reads nothing."""
    text = message.text or message.caption or ""
    shaped = message.document or "\n" in text or ":" in text or text[:1].isdigit()
    return message.chat.type == "private" and bool(shaped or ctx.person.profile.pasting_until)


@router.message(_might_be_results)
@router.edited_message(_might_be_results)
async def on_message(message: Message, ctx: UpdateContext) -> None:
    profile, body = ctx.person.profile, _body_of(message, ctx)
    until, profile.pasting_until = profile.pasting_until, None
    if await _asked_about_copy(ctx, message):
        return
    if not (game := await _game_for(ctx, message, body)):
        raise SkipHandler
    batch, edited = await ctx.batch(game), message.edit_date is not None
    pasted, stamped = dict(batch.paste), stamp_in(body.text) is not None
    goes_on = message.message_id in pasted if edited else bool(until and message.date <= until and message.text)
    pasted = (pasted if goes_on else {}) | {message.message_id: body}
    known = stamped or goes_on or message.message_id in batch.messages
    if not known and (edited or (message.text or message.caption or "").startswith(COMMAND_MARKS)):
        raise SkipHandler
    sections = await _split(ctx, game, batch, Text.joined(list(pasted.values())), strict=known)
    if not known and not await _surely_results(ctx, game, sections, body):
        await _ask(ctx, game, sections, Part(body=body, message=message.message_id))
        return
    batch.paste = list(pasted.items()) if message.text else []
    batch.messages.append(message.message_id)
    profile.pasting_until = continues_until(body, message.date) if message.text and not edited else None
    await _take(ctx, game, batch, sections)
    await _keep_the_rest(ctx, game, message)


async def take_argument(ctx: UpdateContext, game: Game) -> None:
    """The GM has said that this text is results."""
    part, batch = ctx.argument.part, await ctx.batch(game)
    sections = await _split(ctx, game, batch, part.body, strict=True)
    if not any(section.heading for section in sections):
        raise Refusal("no-headings")
    batch.messages += filter(None, (each.message for each in ctx.argument.take().parts))
    await _take(ctx, game, batch, sections)


async def _asked_about_copy(ctx: UpdateContext, message: Message) -> bool:
    """A file that cannot be read may be the batch document in another format, whatever it is called."""
    file, document = ctx.attachment, message.document
    if not (document and isinstance(file, FileContent) and (file.photo or "").startswith(HANDOUT)):
        return False
    if not (game := await led_game(ctx, ctx.person.profile.game)):
        return False
    is_media = (document.mime_type or "").startswith(("audio/", "video/", "image/"))
    if not FILE_NAME.search(document.file_name or "") and (
        is_media or not (await ctx.batch(game)).files.keys() - {PASTED}
    ):
        return False
    ui, draft = ctx.ui(game), await ctx.draft()
    caption = from_entities(message.caption or "", message.caption_entities or ())
    kept = await store(ctx, game, Prose(parts=(Part(body=caption, photo=file.photo),)), draft)
    press = use_press(game, kept, Verb.DRAFT, draft.serial) if draft else ui.press(Verb.KEPT, kept.serial)
    question = ui.t("batch-copy", name=document.file_name or "")
    await show_aside(ctx, ui.card(question, rows=[[ui.button("as-handout", press)]]), "kept")
    return True


def _body_of(message: Message, ctx: UpdateContext) -> Text:
    if isinstance(ctx.attachment, FileContent):
        return ctx.attachment.body
    if getattr(message, OVERFORMATTED, False):  # It goes the usual way, to be refused and kept.
        return Text()
    return Text() if message.photo or ctx.attachment else from_entities(message.text or "", message.entities or ())


async def _game_for(ctx: UpdateContext, message: Message, body: Text) -> Game | None:
    """Our own file says which game it is for. Since it holds every secret, no dialog of a GM's ever gets it."""
    stamp, current = stamp_in(body.text), await led_game(ctx, ctx.person.profile.game)
    if stamp and (own := await led_game(ctx, stamp.game)):
        if current and current.id != own.id:
            ctx.notes.append(ctx.t("batch-own-game", title=own.title))
        return own
    if not current:
        return None
    if message.document and isinstance(ctx.attachment, Refusal) and FILE_NAME.search(message.document.file_name or ""):
        raise ctx.attachment
    waiting = any(action.stage is Stage.ROLLED or action.result_sent for action in current.play.actions.values())
    return current if stamp or (waiting and body.text) else None


async def _split(ctx: UpdateContext, game: Game, batch: Batch, body: Text, strict: bool) -> list[Section]:
    effort.spend(Part(body=body).effort)
    vocabulary, cast = ctx.ui(game).rule_set.books(game).vocabulary, cast_of(game, await addressees(ctx.unit, game))
    split = partial(split_results, body, cast, batch, lambda line: read_line(vocabulary, line) is not None)
    try:
        return split()
    except Refusal:
        if strict:
            raise
        raise SkipHandler from None


async def _surely_results(ctx: UpdateContext, game: Game, sections: list[Section], body: Text) -> bool:
    """False if the GM must be asked. If it is surely something else, the message goes its usual way."""
    rolled = {action.batch_number for action in game.play.at_stage(Stage.ROLLED)}
    filled = [each for each in sections if each.heading and each.sure and each.result.text]
    headings = [each.heading for each in filled if each.heading and each.heading.named]
    above, draft = sections[0].outside.text, await ctx.draft()
    opens = "\n" not in above and len(above) <= _LONGEST_TITLE
    numbered = sum(each.number is not None for each in headings)
    if not headings or (rolled.isdisjoint(n for each in headings for n in each.fits) and not (numbered and opens)):
        raise SkipHandler
    if draft and draft.dialog == Verb.RESULT and len(headings) == 1 and not numbered:
        action = game.play.actions.get(draft.subject)
        if above or headings[0].inline or (action and action.batch_number in headings[0].fits):
            raise SkipHandler
    elif len(headings) == 1 and (above or headings[0].inline) and not numbered:
        raise SkipHandler
    if len(body.text) > limits.PROSE:
        return True
    if draft:
        return draft.dialog == Verb.RESULT and opens and numbered > 0
    return opens and (numbered > 0 or (len(headings) > 1 and not headings[0].inline))


async def _ask(ctx: UpdateContext, game: Game, sections: list[Section], part: Part) -> None:
    ui, draft = ctx.ui(game), await ctx.draft()
    kept = await store(ctx, game, Prose(parts=(part,)), draft)
    await ctx.state.clear()  # The rest of a split paste joins what is kept.
    rows: list[Row] = [
        [ui.button("as-results", use_press(game, kept, Verb.BATCH), "primary")],
        [ui.button("as-one-text", use_press(game, kept, Verb.DRAFT, draft.serial)) if draft else None],
        [ui.button("piece-else", ui.press(Verb.KEPT, kept.serial))],
    ]
    headings = ", ".join(each.heading.typed[:40] for each in sections[1:6] if each.heading)
    question = ui.t("batch-or-not", headings=headings)
    await show_aside(ctx, ui.card(Quote(kept.prose, opening=_OPENING), GAP, question, rows=rows), "kept")


async def _take(ctx: UpdateContext, game: Game, batch: Batch, sections: list[Section]) -> None:
    await ctx.leave_dialog()
    ctx.person.profile.game, taking = game.id, Taking(ctx, game, batch)
    await taking.take(sections)
    await make_room(ctx, game, batch)
    taking.report.pieces = [each for each in batch.pieces if each in taking.report.pieces]
    stored.save(ctx.unit.commit, game, batch)
    if isinstance(ctx.attachment, FileContent) and not ctx.attachment.whole:
        ctx.notes.append(ctx.t("word-text-only"))
    await show_report(ctx, taking.game, taking.report)


async def _keep_the_rest(ctx: UpdateContext, game: Game, message: Message) -> None:
    """A file's caption belongs to no result."""
    caption = from_entities(message.caption or "", message.caption_entities or ())
    if caption.text and not (ctx.config.command_names.find(caption.text) and len(caption.text.split()) == 1):
        await keep(ctx, Prose.of(caption), game=game)
