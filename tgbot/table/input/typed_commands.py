"""A command typed in private. It runs, unless it is mistyped or may be prose: then it is kept and asked about."""

from aiogram import Router
from aiogram.types import Message

from rules.core.basics import Refusal
from states.stored.prose import Part, Prose
from tgbot.dialog import keep
from tgbot.dialog.handlers import cancel
from tgbot.dialog.parts import part_of
from tgbot.table.input import lobby
from tgbot.table.input.commands import in_current_game, put_argument_by, remark_on_words
from tgbot.table.input.replies import game_replied_to
from tgbot.text.screen import Quote
from tgbot.ui import UpdateContext, in_private
from tgbot.ui.command_names import TypedCommand

router = Router(name="typed commands")

_OUTSIDE_GAMES = {
    "start": lobby.go_home,
    "help": lobby.show_help,
    "games": lobby.list_games,
    "language": lobby.ask_language,
    "newgame": lobby.explain_new_game,
    "cancel": cancel,
}


async def _has_command(message: Message, raw_state: str | None, ctx: UpdateContext) -> dict[str, TypedCommand] | bool:
    """A command on a later line matters only where the message would otherwise go straight into a draft."""
    typed = ctx.config.command_names.find(message.text or message.caption or "")
    return {"typed": typed} if typed and (not typed.start or raw_state or message.reply_to_message) else False


@router.message(in_private, _has_command)
async def on_command(message: Message, typed: TypedCommand, ctx: UpdateContext) -> None:
    part, draft = part_of(message, ctx), await ctx.draft()
    typed = (
        typed if typed.start else ctx.config.command_names.find(part.body.text) or typed
    )  # A file's text follows its caption.
    words, ctx.follows.kept = typed.words(part), None
    ctx.replied_in = await game_replied_to(ctx, message)
    if typed.name and typed.sure and not (words and _in_doubt(ctx, typed, writing=draft is not None)):
        await run_command(ctx, typed.name, words)
    elif typed.name or words:
        await keep(ctx, Prose(parts=(part,)), None if message.reply_to_message else draft)
        ctx.person.profile.keeping = None
    else:
        ctx.notes += [Quote(Prose(parts=(part,)), ctx.t("you-wrote")), ctx.t("unknown-command")]


async def run_command(ctx: UpdateContext, name: str, words: Part | None) -> None:
    ctx.argument.give(words)
    await remark_on_words(ctx, name)
    try:
        await (
            in_current_game(ctx, ctx.config.commands[name])
            if name in ctx.config.commands
            else _OUTSIDE_GAMES[name](ctx)
        )
    except Refusal:
        await put_argument_by(ctx)
        raise


def _in_doubt(ctx: UpdateContext, typed: TypedCommand, writing: bool) -> bool:
    """Whether to ask about a command that has words after it."""
    if not (command := ctx.config.commands.get(typed.name or "")):
        return writing
    return command.acts_at_once or (writing and (typed.translated or not command.takes_text or command.may_open_prose))
