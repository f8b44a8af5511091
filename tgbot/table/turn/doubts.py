"""The GM chooses what becomes of the lines that stopped a text."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from rules.core.basics import Outdated, Refusal
from rules.core.features.notebook import WriteNote
from rules.core.state import Game, Topic
from rules.core.state.record import CharacterRef
from states.stored.prose import Part, Prose, Text
from tgbot.dialog import Ask, Conversation, Step, Write
from tgbot.dialog.review import doubts_about, version_of
from tgbot.parsing.results.guard import Doubt, Looks
from tgbot.parsing.results.mending import cut_at, mended, without_lines
from tgbot.text.screen import Quote
from tgbot.ui import Press, Routes, UpdateContext, Verb, Who
from tgbot.ui.doubts import (
    AS_IT_IS,
    FOR_NOTES,
    MEND,
    OTHERWISE,
    REWRITE,
    THEIRS,
    TO_NOTES,
    first_twofold,
    handed_back,
    lines_chosen,
)

routes = Routes()


@routes.verb(Verb.DOUBT, Who.GM)
async def choose(ctx: UpdateContext, game: Game, press: Press) -> None:
    conversation = await conversation_of(ctx, game, press.subject)
    try:
        await _choose(conversation, press)
    except Refusal as refusal:
        await conversation.stay(refusal)


async def conversation_of(ctx: UpdateContext, game: Game, serial: str) -> Conversation:
    for record in ctx.person.drafts():
        if (record.game, record.serial) == (game.id, serial) and not record.cancelled:
            return await Conversation.of(ctx, record)
    raise Outdated


async def _choose(conversation: Conversation, press: Press) -> None:
    doubts = await doubts_about(conversation)
    if press.version != version_of(conversation, doubts):
        raise Outdated
    if press.value == AS_IT_IS:
        await conversation.send(as_it_is=True)
    elif press.value == REWRITE:
        holding = _cut(conversation, partial(without_lines, lines=[doubt.line for doubt in doubts]))
        conversation.ctx.notes.append(conversation.ctx.t("doubt.reword"))
        await _show(conversation, holding[0][0] if holding else None)
    elif press.value == THEIRS:
        await _give_away(conversation, next(each for each in doubts if each.looks is Looks.OTHERS))
    elif press.value in (MEND, OTHERWISE):
        await _mend(conversation, doubts, press.value == OTHERWISE)
    elif press.value == TO_NOTES:
        await _take_out(conversation, [each.line for each in doubts if each.looks in FOR_NOTES], True)
    else:
        await _take_out(conversation, lines_chosen(doubts, press.value), False)


async def _mend(conversation: Conversation, doubts: list[Doubt], otherwise: bool) -> None:
    """Each line is written anew in the draft, as the bot is sure to read it."""
    alone = next((each for each in doubts if each.looks is Looks.OTHERS and each.mends), None) or first_twofold(doubts)
    for doubt in [alone] if alone else doubts:
        if doubt.mends:
            _put(conversation, _cut(conversation, partial(mended, line=doubt.line, mend=doubt.mends[-otherwise])))
    await _go_on(conversation)


async def _give_away(conversation: Conversation, doubt: Doubt) -> None:
    """The text ends above the line. The rest is read as results of their own, the first of them for that action."""
    ctx, given = conversation.ctx, list[Prose]()

    def above(prose: Prose) -> Prose:
        kept, rest = cut_at(prose, doubt.line)
        given.append(rest)
        return kept

    _put(conversation, _cut(conversation, above))
    heading, rest = f"{doubt.number}. {doubt.name}", Prose(parts=tuple(part for each in given for part in each.parts))
    if not re.search(r"[.!?…][»\"”)]*$|: *\S", doubt.line):  # It is nothing but a heading.
        rest = without_lines(rest, [doubt.line])
    conversation.save()
    with suppress(Refusal):
        if conversation.steps[0].get(conversation.dlg.draft) and not await doubts_about(conversation):
            conversation.game = await conversation.play()
            ctx.person.drop_draft(conversation.record)
    ctx.argument.give(Prose(parts=(Part(body=Text(text=heading)), *rest.parts)))
    await ctx.go(conversation.game, Verb.BATCH)


async def _take_out(conversation: Conversation, lines: list[str], to_notes: bool) -> None:
    """What is left is shown, here or in the review, since the secret may have run over into the next line."""
    ctx, draft = conversation.ctx, conversation.dlg.draft
    cut = _cut(conversation, partial(without_lines, lines=lines))
    if to_notes:
        note = ctx.unit.save_prose(conversation.game.id, Prose.of(Text(text="\n".join(lines))))
        await ctx.play(conversation.game, WriteNote(note, _topic(conversation)))
    _put(conversation, cut)
    await ctx.say(handed_back(conversation.dlg.ui, lines, "noted" if to_notes else "taken-out"))
    if to_notes and _topic(conversation).character and all(rest for _, rest in cut) and not conversation.previewed:
        await _go_on(conversation)  # As the other answers do, or the next result would be typed into this one.
        return
    to_show = next((step for step, rest in cut if not rest or not conversation.previewed), None)
    if isinstance(to_show, Ask) and isinstance(left := to_show.get(draft), Prose):
        ctx.notes.append(Quote(left, ctx.t("answer-now")))
    await _show(conversation, to_show)


def _topic(conversation: Conversation) -> Topic:
    """A note out of a result is about its character."""
    play = conversation.game.play
    if (action := play.actions.get(conversation.record.subject)) and (sheet := play.sheets.get(action.seat)):
        return Topic(character=CharacterRef(seat=action.seat, id=sheet.id, name=sheet.name))
    return Topic()


def _cut(conversation: Conversation, change: Callable[[Prose], Prose]) -> list[tuple[Step, Prose]]:
    """Each step whose answer would change, with what it would become."""
    found: list[tuple[Step, Prose]] = []
    for step in conversation.steps:
        value = step.get(conversation.dlg.draft)
        typed = isinstance(step, Write) or (isinstance(step, Ask) and step.read)
        prose = Prose.of(Text(text=value)) if isinstance(value, str) else value
        if typed and isinstance(prose, Prose) and (rest := change(prose)) != prose:
            found.append((step, rest))
    return found


def _put(conversation: Conversation, answers: list[tuple[Step, Prose]]) -> None:
    record, draft = conversation.record, conversation.dlg.draft
    for step, rest in answers:
        step.set(draft, rest if isinstance(step.get(draft), Prose) else rest.body.text)
        if not rest:
            record.answered = [key for key in record.answered if key != step.key]
    record.touched = any(step.get(draft) for step in conversation.steps)


async def _go_on(conversation: Conversation) -> None:
    """To the preview, which says the reading back, or else on as Done would."""
    conversation.save()
    await (_show(conversation, None) if conversation.previewed else conversation.send())


async def _show(conversation: Conversation, step: Step | None) -> None:
    if step:
        conversation.record.step = step.key
    await conversation.proceed()
