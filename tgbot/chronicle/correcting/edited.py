"""Correcting a sent text by editing its message. The offer has a message of its own, and costs no card or draft."""

import hashlib
from collections.abc import Sequence
from datetime import datetime
from functools import partial

from aiogram import Router
from aiogram.types import Message

from rules.core.basics import Outdated, ProseId, Refusal
from rules.core.reports.audiences import Passage
from rules.core.reports.reading import Viewer
from rules.core.state import Game, Kind, Record
from rules.core.turn.publishing import published_copy
from rules.core.undo.correcting import Correct
from states.stored import delivered
from states.stored.delivered import Edit, Fix, Origin
from states.stored.prose import Part, Prose
from tgbot.chronicle.correcting.origins import find_origin, save_origin
from tgbot.chronicle.correcting.rewording import looks_alike, part_in, read_parts, read_text
from tgbot.chronicle.correcting.sent_texts import audience_of, own_texts, preview, records_holding, unmade_lines
from tgbot.chronicle.reading.lookup import of_turn
from tgbot.dialog import ProseStore
from tgbot.dialog.edits import ActionLocked, edited_part, live_games, take_edit
from tgbot.parsing.results.guard import Doubt
from tgbot.parsing.results.mending import without_lines
from tgbot.text.screen import GAP, Block, Quote, Row
from tgbot.ui import Notice, Press, Routes, UpdateContext, Verb, Who, in_private, retire
from tgbot.ui.doubts import AS_IT_IS, doubt_lines, doubt_rows, doubts_of, handed_back, lines_chosen, open_doubts

router = Router(name="edited")
routes = Routes()

_DROP = "no"


@router.edited_message(in_private)
async def on_edit(message: Message, ctx: UpdateContext) -> None:
    part = edited_part(message, ctx)
    try:
        if not await _find_a_use(ctx, part, message.date):
            ctx.notes += [_quoted(ctx, part), ctx.t("edit-ignored")]
    except Refusal:
        ctx.notes.append(_quoted(ctx, part))
        raise


async def _find_a_use(ctx: UpdateContext, part: Part, sent: datetime) -> bool:
    try:
        return await take_edit(ctx, part, sent) or await _offer_correction(ctx, part)
    except ActionLocked as locked:
        if await _offer_correction(ctx, part) or await _offer_for_paste(ctx, locked):
            return True
        raise


def _quoted(ctx: UpdateContext, part: Part) -> Quote:
    """The edited message may be far up the chat, so the reply says which it is."""
    return Quote(Prose.of(part.body), ctx.t("you-wrote"), folded=True)


@routes.verb(Verb.CONFIRM_EDIT, Who.MEMBER)
async def confirm(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The subject is a turn and the text that was edited. The value drops the edit, or is a choice about its lines."""
    turn, text = press.subject.split(".")
    edit = await delivered.edit_of(ctx.unit.db, game.id, int(turn), text)
    if not edit or edit.by != ctx.user.id:
        ctx.toast.set(ctx.t.refusal(Outdated()))
        return
    dropped = press.value == _DROP
    if not dropped:
        records = await _records(ctx, game, edit)
        if press.version != _version(game, edit, records):
            ctx.toast.set(ctx.t("refusal-readers-changed"))
            await _offer(ctx, game, text, edit)
            return
        doubts = await _doubts(ctx, game, edit)
        if doubts and press.value != AS_IT_IS:
            await _take_out(ctx, game, text, edit, lines_chosen(doubts, press.value))
            return
        await _correct(ctx, game, edit, records)
    delivered.drop_edit(ctx.unit.commit, game.id, edit.turn, text)
    await _show(ctx, game, text, edit.turn, [ctx.t("correction.dropped" if dropped else "correction.done")])


async def _doubts(ctx: UpdateContext, game: Game, edit: Edit) -> list[Doubt]:
    if ctx.user.id not in game.gms:
        return []
    ui, sent = ctx.ui(game), await ctx.unit.prose(game.id, [fix.old for fix in edit.fixes])
    readers = audience_of(game, await _records(ctx, game, edit))
    seats = None if any(each.group for each in readers) else tuple(seat for each in readers for seat in each.seats)
    new, old = [fix.new for fix in edit.fixes], sent.values()
    return open_doubts(*(doubts_of(ui, game, [(each, Passage("", seats)) for each in texts]) for texts in (new, old)))


async def _take_out(ctx: UpdateContext, game: Game, text: ProseId, edit: Edit, lines: list[str]) -> None:
    """What is left of the edit is offered anew."""
    sent = await ctx.unit.prose(game.id, [fix.old for fix in edit.fixes])
    fixes = [fix.model_copy(update={"new": without_lines(fix.new, lines)}) for fix in edit.fixes]
    if not all(fix.new for fix in fixes):
        raise Refusal("no-words-left")
    fixes = [fix for fix in fixes if not looks_alike(fix.new, sent[fix.old])]
    if lines:
        await ctx.say(handed_back(ctx.ui(game), lines))
    if fixes:
        typed = [without_lines(each, lines) for each in edit.typed]
        await _offer(ctx, game, text, edit.model_copy(update={"fixes": fixes, "typed": typed}))
    else:
        delivered.drop_edit(ctx.unit.commit, game.id, edit.turn, text)
        await _show(ctx, game, text, edit.turn, [ctx.t("correction.dropped")])


async def _offer_correction(ctx: UpdateContext, part: Part) -> bool:
    """Returns whether anything was sent from this message."""
    async for game in live_games(ctx):
        if origin := await find_origin(ctx.unit, game, ctx.user.id, part.message or 0):
            await _read_edit(ctx, game, origin, part)
            return True
    return False


async def _read_edit(ctx: UpdateContext, game: Game, origin: Origin, part: Part) -> None:
    """It adds to an edit of the same text's other messages that is not confirmed yet."""
    text, texts = next(filter(None, origin.typed)), ProseStore(ctx.unit, game.id)
    sent = [await texts.get(each) for each in origin.typed]
    waiting = await delivered.edit_of(ctx.unit.db, game.id, origin.turn, text)
    so_far = waiting.typed if waiting and waiting.origin == origin else sent
    typed = [prose.with_part(part) if prose.has(part.message) else prose for prose in so_far]
    if typed == so_far:  # Telegram reports a reaction as an edit.
        return
    delivered.drop_edit(ctx.unit.commit, game.id, origin.turn, text)
    if waiting:
        await ctx.post(retire(_card_name(game, text)))
    if origin.in_parts:
        writer, keys = Viewer.of(game, ctx.user.id), {(subject, text) for _, subject, text in origin.told}
        records = await records_holding(ctx.unit, game, writer, origin.turn, keys)
        own = next((each.about[0].seat for each in records if each.kind is Kind.RESULT and each.about), 0)
        fixes, unmade = read_parts(ctx.ui(game).rule_set.books(game), origin, sent, typed, own)
    else:
        fixes, unmade = await _read_whole(ctx, game, origin, sent[0], typed[0])
    edit = Edit(by=ctx.user.id, turn=origin.turn, fixes=fixes, origin=origin, typed=typed, unmade=unmade)
    if fixes:
        await _offer(ctx, game, text, edit)
    else:
        ctx.notes += [ctx.t("correction.same"), unmade_lines(ctx.t, unmade)]


async def _read_whole(
    ctx: UpdateContext, game: Game, origin: Origin, sent: Prose, typed: Prose
) -> tuple[list[Fix], list[str]]:
    writer, keys = Viewer.of(game, ctx.user.id), {(subject, text) for _, subject, text in origin.told}
    found = own_texts(writer, await records_holding(ctx.unit, game, writer, origin.turn, keys))
    words, unmade = read_text(ctx.ui(game).rule_set.books(game), typed, sent, part_in(*found[min(keys)]))
    fixes = [Fix(subject=subject, old=text, new=words) for subject, text in sorted(keys)]
    return [] if looks_alike(words, sent) else fixes, unmade


async def _offer_for_paste(ctx: UpdateContext, locked: ActionLocked) -> bool:
    """A description that was cut out of a paste does not know its message, but the action's dialog has read it."""
    game = locked.game
    action = game.play.actions[locked.action]
    copy, filed = published_copy(game, action), await ProseStore(ctx.unit, game.id).get(action.plan.description)
    if not copy or looks_alike(locked.description, filed) or locked.description.id == copy.shown:
        return False
    ctx.notes.clear()  # They are about the paste as a whole, of which nothing else is taken.
    fix = Fix(subject=copy.action, old=copy.shown, new=locked.description)
    await _offer(ctx, game, copy.shown, Edit(by=ctx.user.id, turn=copy.turn, fixes=[fix]))
    return True


async def _offer(ctx: UpdateContext, game: Game, text: ProseId, edit: Edit) -> None:
    ui, records = ctx.ui(game), await _records(ctx, game, edit)
    delivered.save_edit(ctx.unit.commit, game.id, text, edit)
    subject = f"{edit.turn}.{text}"
    press = partial(ui.press, Verb.CONFIRM_EDIT, subject, _version(game, edit, records))
    blocks = [ui.t("correction.offer"), *preview(ui, game, records, edit.fixes, edit.unmade)]
    rows: list[Row] = [[ui.button("correct", press(), "success")]]
    if doubts := await _doubts(ctx, game, edit):
        blocks, rows = [*blocks, GAP, *doubt_lines(ui, doubts), ui.t("doubt.reword")], doubt_rows(ui, doubts, press)
    rows.append([ui.button("leave-as-sent", ui.press(Verb.CONFIRM_EDIT, subject, value=_DROP))])
    await _show(ctx, game, text, edit.turn, blocks, rows)


async def _correct(ctx: UpdateContext, game: Game, edit: Edit, records: list[Record]) -> None:
    """The announcer notes the origin of a text that was sent whole. That of a result's parts is noted here."""
    texts = {(fix.subject, fix.old): ctx.unit.save_prose(game.id, fix.new) for fix in edit.fixes}
    if not (origin := edit.origin) or not origin.in_parts:
        await ctx.play(game, Correct(records, texts))
        return
    pairs = zip(origin.typed, edit.typed, strict=True)
    typed = {old: ctx.unit.save_prose(game.id, new) for old, new in pairs if old and new.id != old}
    await ctx.play(game, Correct(records, texts, typed))
    told = [(part, subject, texts.get((subject, text), text)) for part, subject, text in origin.told]
    now = Origin(turn=origin.turn, typed=tuple(typed.get(each or "", each) for each in origin.typed), told=told)
    await save_origin(ctx.unit, game, ctx.user.id, now)


async def _records(ctx: UpdateContext, game: Game, edit: Edit) -> list[Record]:
    keys = {(fix.subject, fix.old) for fix in edit.fixes}
    return await records_holding(ctx.unit, game, Viewer.of(game, ctx.user.id), edit.turn, keys)


async def _show(
    ctx: UpdateContext, game: Game, text: ProseId, turn: int, blocks: Sequence[Block], rows: Sequence[Row] = ()
) -> None:
    await ctx.post(Notice(of_turn(ctx.ui(game), turn, blocks, rows), _card_name(game, text), in_place=True))


def _card_name(game: Game, text: ProseId) -> str:
    return f"edit:{game.id}:{text}"


def _version(game: Game, edit: Edit, records: list[Record]) -> str:
    """A hash of the words and the readers that a preview showed."""
    readers = [(each.group, each.seats) for each in audience_of(game, records)]
    return hashlib.sha256(f"{[fix.new.id for fix in edit.fixes]}{readers}".encode()).hexdigest()[:8]
