"""A Telegram reply to a card goes to that card's subject, which its buttons tell. It joins no other draft."""

from contextlib import suppress

from aiogram import Router
from aiogram.types import Message

from rules.core.basics import Refusal, Token
from rules.core.state import Game, Stage
from states.fsm.shared import ReasonStates
from states.stored import games
from states.stored.games import Role
from states.stored.people import Use
from states.stored.prose import Prose
from tgbot.dialog import Conversation, Write, keep
from tgbot.dialog.aside import card_in_hand
from tgbot.dialog.handlers import on_text
from tgbot.dialog.parts import part_of
from tgbot.dialog.under_card import number_asked, reasons_use, take_number
from tgbot.table.input.kept_uses import blank_draft
from tgbot.ui import Press, UpdateContext, Verb, Who, in_private
from tgbot.ui.buttons import StepPress

router = Router(name="replies")

_MOST_USES = 3
_ABOUT_ACTION = {Stage.FILED: Verb.QUESTION, Stage.ROLLED: Verb.RESULT}


async def _replies_to_card(message: Message) -> bool:
    card = message.reply_to_message
    return bool(card and card.from_user and card.from_user.is_bot)


@router.message(in_private, _replies_to_card)
async def on_reply(message: Message, ctx: UpdateContext) -> None:
    presses, steps = _buttons_of(message)
    if steps and await _take_up(ctx, steps[0].serial):
        ctx.person.profile.card = None
        await on_text(message, ctx)
        return
    prose, draft = Prose(parts=(part_of(message, ctx),)), await ctx.draft()
    game = await _game_of(ctx, [*presses, *steps])
    if game and (press := number_asked(ctx, game, prose.parts[0], {each.subject for each in presses})):
        await take_number(ctx, game, press, prose.parts[0])
        return
    uses = _uses_of(ctx, game, presses) if game and not steps else {}
    if game and len(uses) == 1:
        [(use, waits_for_done)] = uses.items()
        if waits_for_done and (use.subject or len(presses) == 1):
            ctx.argument.give(prose)
            try:
                await ctx.press(game, Press(verb=use.verb, game=game.id, subject=use.subject))
                return
            except Refusal as refusal:
                ctx.argument.take()
                ctx.notes.append(ctx.t.refusal(refusal))
    await ctx.state.clear()  # The rest of a long reply comes as plain messages.
    offered = [use for use in uses if use.subject][:_MOST_USES]
    if not (offered and (last := ctx.person.kept_by_serial(ctx.follows.kept)) and last.uses == offered):
        ctx.follows.kept = next((press.subject for press in presses if press.verb == Verb.DROP_KEPT), None)
    if game and offered and offered[0].verb == Verb.EXPLAIN and not card_in_hand(ctx, game):
        ctx.person.profile.card = offered[0].subject.partition(".")[0]
    await keep(ctx, prose, draft, offered, game)


async def game_replied_to(ctx: UpdateContext, message: Message) -> Token | None:
    """By the buttons of the bot's message, or else by its heading. If several games have that title, it is none."""
    if not (card := message.reply_to_message) or not await _replies_to_card(message):
        return None
    presses, steps = _buttons_of(message)
    if named := [each.game for each in presses] + [each.game for each in steps]:
        return named[0]
    roles, title = await games.roles_of(ctx.unit.db, ctx.user.id), (card.text or "").partition("\n")[0]
    live = [await ctx.unit.game(each) for each, role in roles.items() if role is not Role.PAST]
    fitting = [each.id for each in live if each.title in (title, title.rpartition(" · ")[0])]
    return fitting[0] if len(fitting) == 1 else None


def _buttons_of(reply: Message) -> tuple[list[Press], list[StepPress]]:
    presses: list[Press] = []
    steps: list[StepPress] = []
    markup = reply.reply_to_message and reply.reply_to_message.reply_markup
    for data in (button.callback_data or "" for row in (markup.inline_keyboard if markup else ()) for button in row):
        with suppress(TypeError, ValueError):
            presses.append(Press.unpack(data))
        with suppress(TypeError, ValueError):
            steps.append(StepPress.unpack(data))
    return presses, steps


async def _take_up(ctx: UpdateContext, serial: str) -> bool:
    """Returns whether this draft is now the open one."""
    if not (record := ctx.person.draft_by_serial(serial)):
        return False
    if (current := await ctx.draft()) and current.serial == serial:
        return True
    with suppress(Refusal):
        await (await Conversation.of(ctx, record)).listen()
        ctx.person.profile.game = record.game
        return True
    return False


async def _game_of(ctx: UpdateContext, buttons: list[Press | StepPress]) -> Game | None:
    with suppress(Refusal):
        if buttons and Who.MEMBER.includes(game := await ctx.unit.game(buttons[0].game), ctx.user.id):
            return None if game.ended else game
    return None


def _uses_of(ctx: UpdateContext, game: Game, presses: list[Press]) -> dict[Use, bool]:
    """The card's dialogs that begin with words, and whether each waits for Done before it sends them."""
    named = [
        Use(verb=press.verb, subject="" if press.verb == Verb.TURN else press.subject)
        for press in presses
        if not press.value and not press.version and press.verb != Verb.REASONS
    ]
    actions = {press.subject for press in presses} & game.play.actions.keys()
    if len(actions) == 1 and (verb := _ABOUT_ACTION.get(game.play.actions[subject := actions.pop()].stage)):
        named.insert(0, Use(verb=verb, subject=subject))
        if verb == Verb.QUESTION:
            shown = next((press.version for press in presses if press.subject == subject and press.version), "")
            named.insert(0, reasons_use(game.play.actions[subject], shown))
    uses = {}
    for use in named:
        if opened := blank_draft(ctx, game, use):
            is_prose = isinstance(next(opened.dialog.steps(opened.dlg), None), Write)
            if is_prose or opened.dialog.states is ReasonStates:
                uses[use] = is_prose
    return uses
