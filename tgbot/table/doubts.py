"""The GM chooses what becomes of the lines that stopped a text."""

from rules.core.game import Game
from rules.core.refusal import Outdated, Refusal
from states.prose import Prose, Text
from tgbot.dialog.conversation import Conversation
from tgbot.dialog.review import doubts_about, version_of
from tgbot.dialog.steps import Ask, Step, Write
from tgbot.parsing.doubts import without_lines
from tgbot.text.screen import Quote
from tgbot.ui.buttons import Press
from tgbot.ui.doubts import AS_IT_IS, REWRITE, handed_back, lines_chosen
from tgbot.ui.routes import Routes, Who
from tgbot.ui.update_context import UpdateContext
from tgbot.ui.verbs import Verb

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
        holding = list(_cut(conversation, [doubt.line for doubt in doubts]))
        conversation.ctx.notes.append(conversation.ctx.t("doubt.reword"))
        await _show(conversation, holding[0][0] if holding else None)
    else:
        await _take_out(conversation, lines_chosen(doubts, press.value))


async def _take_out(conversation: Conversation, lines: list[str]) -> None:
    """What is left is shown before it goes, since the secret may have run over into the next line."""
    record, draft, to_show = conversation.record, conversation.dlg.draft, None
    for step, rest in _cut(conversation, lines):
        step.set(draft, rest if isinstance(step.get(draft), Prose) else rest.body.text)
        if not rest:
            record.answered = [key for key in record.answered if key != step.key]
        if not rest or not conversation.previewed:
            to_show = to_show or step
    await conversation.ctx.say(handed_back(conversation.dlg.ui, lines))
    if isinstance(to_show, Ask) and isinstance(left := to_show.get(draft), Prose):
        conversation.ctx.notes.append(Quote(left, conversation.ctx.t("answer-now")))
    await _show(conversation, to_show)


def _cut(conversation: Conversation, lines: list[str]) -> list[tuple[Step, Prose]]:
    """Each step whose answer holds any of the lines, with what would be left of it."""
    found: list[tuple[Step, Prose]] = []
    for step in conversation.steps:
        value = step.get(conversation.dlg.draft)
        typed = isinstance(step, Write) or (isinstance(step, Ask) and step.read)
        prose = Prose.of(Text(text=value)) if isinstance(value, str) else value
        if typed and isinstance(prose, Prose) and (rest := without_lines(prose, lines)) != prose:
            found.append((step, rest))
    return found


async def _show(conversation: Conversation, step: Step | None) -> None:
    if step:
        conversation.record.step = step.key
    await conversation.proceed()
