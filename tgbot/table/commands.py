"""Commands and card buttons. A command is the button of the same verb, pressed in the user's current game."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from rules.core.game import Game
from rules.core.refusal import Outdated, Refusal
from states import games
from states.games import Role
from tgbot.dialog.handlers import say_outdated
from tgbot.dialog.parts import text_after_command
from tgbot.text.screen import Screen
from tgbot.ui.buttons import Press, button
from tgbot.ui.filters import in_private, is_meant
from tgbot.ui.routes import Who
from tgbot.ui.slash_commands import COMMANDS, SlashCommand
from tgbot.ui.update_context import UpdateContext
from tgbot.ui.verbs import Verb

router = Router(name="commands")

_ROLES = {Who.GM: {Role.GM}, Who.PLAYER: {Role.PLAYER}, Who.MEMBER: {Role.GM, Role.PLAYER}}
_MOST_CHOICES = 50


@router.message(in_private, Command(*COMMANDS, ignore_case=True), is_meant)
async def on_command(message: Message, command: CommandObject, ctx: UpdateContext) -> None:
    ctx.argument = text_after_command(message, ctx)
    await in_current_game(ctx, COMMANDS[command.command.lower()])


@router.callback_query(Press.filter())
async def on_press(_: CallbackQuery, callback_data: Press, ctx: UpdateContext) -> None:
    game = await ctx.unit.game(callback_data.game)
    try:
        await ctx.press(game, callback_data)
    except Outdated:
        await say_outdated(ctx, game)


async def in_current_game(ctx: UpdateContext, command: SlashCommand) -> None:
    """Of the games where the user may do this: the one they were last in, the only one, or the one they pick."""
    roles = await games.roles_of(ctx.unit.db, ctx.user.id)
    verb, who = command.verb, command.who
    allowed = _ROLES[who] | ({Role.PAST} if command.after_the_end else set())
    fitting = [game_id for game_id, role in roles.items() if role in allowed]
    if not fitting:
        raise Refusal(who.value if set(roles.values()) - {Role.PAST} else "no-games")
    current, found = ctx.person.profile.game, []
    for game_id in sorted(fitting, key=lambda each: each != current)[:_MOST_CHOICES]:
        game = await ctx.unit.game(game_id)
        found += [game] if verb in ctx.routes(game).verbs else []
        if found and game_id == current:
            break
    if not found:
        raise Refusal("not-in-these-rules")
    if len(found) == 1:
        await command_in(ctx, found[0], verb)
    else:
        ctx.notes.append(ctx.t("send-again") if ctx.argument else None)
        rows = [[button(game.title, Press(verb=verb, game=game.id))] for game in found]
        await ctx.show(Screen([ctx.t("which-game")], rows))


async def command_in(ctx: UpdateContext, game: Game, verb: str) -> None:
    try:
        await ctx.press(game, Press(verb=verb, game=game.id))
    except Refusal as refusal:
        ctx.notes.append(ctx.t.refusal(refusal))
        await ctx.go(game, Verb.HOME)
