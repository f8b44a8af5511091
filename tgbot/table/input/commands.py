"""Commands and card buttons. A command presses its verb in the user's current game."""

from aiogram import Router
from aiogram.types import CallbackQuery

from rules.core.basics import Outdated, Refusal
from rules.core.state import Game
from states.queues.outbox import Address, Mode, Outgoing
from states.stored import games, heard, keyboards
from states.stored.games import Role
from tgbot.dialog.handlers import say_outdated
from tgbot.dialog.kept import keep_or_quote, store
from tgbot.text.screen import Screen
from tgbot.ui import Press, UpdateContext, Verb, Who, button
from tgbot.ui.paging import TurnPage, page_of, plain
from tgbot.ui.routes import SlashCommand
from tgbot.ui.verbs import LOOKUPS

router = Router(name="commands")

_ROLES = {Who.GM: {Role.GM}, Who.PLAYER: {Role.PLAYER}, Who.MEMBER: {Role.GM, Role.PLAYER}}
_MOST_CHOICES = 50
_HARMLESS = LOOKUPS | {Verb.HOME, Verb.SETTINGS}


@router.callback_query(Press.filter())
async def on_press(_: CallbackQuery, callback_data: Press, ctx: UpdateContext) -> None:
    game = await ctx.unit.game(callback_data.game)
    heard.forget(ctx.unit.commit, ctx.user.id)
    try:
        await ctx.press(game, callback_data)
    except Outdated:
        await say_outdated(ctx, game)


@router.callback_query(TurnPage.filter())
async def on_page_turned(_: CallbackQuery, callback_data: TurnPage, ctx: UpdateContext) -> None:
    long, tap = await keyboards.load(ctx.unit.db, ctx.user.id, callback_data.keyboard), ctx.unit.tap
    ctx.person.profile.keeping, ctx.person.profile.searching = ctx.follows.kept, ctx.follows.search
    if long and tap:
        page = plain(page_of(long, callback_data.page))
        ctx.unit.send(Address(ctx.user.id), Outgoing(mode=Mode.KEYBOARD, keyboard=page, tapped=tap.message))
    else:
        await say_outdated(ctx, await ctx.unit.game(callback_data.game))


async def in_current_game(ctx: UpdateContext, command: SlashCommand) -> None:
    """Run a command in a game where the user may: the one they were last in, the only one, or the one they pick.

    A reply names its game. A command that changes something is not left to a game that another has spoken over.
    """
    roles = await games.roles_of(ctx.unit.db, ctx.user.id)
    verb, who = command.verb, ctx.config.who_may(command.verb)
    allowed = _ROLES[who] | ({Role.PAST} if command.after_the_end else set())
    fitting = [game_id for game_id, role in roles.items() if role in allowed]
    if not fitting:
        raise Refusal(who.value if set(roles.values()) - {Role.PAST} else "game-over" if roles else "no-games")
    if ctx.replied_in in roles and ctx.replied_in not in fitting:
        raise Refusal("game-over" if roles[ctx.replied_in] is Role.PAST else who.value)
    current, found = ctx.replied_in or ctx.person.profile.game, []
    others = [each for each in fitting if each != current and roles[each] is not Role.PAST]
    if not ctx.replied_in and verb not in _HARMLESS and await heard.from_any(ctx.unit.db, ctx.user.id, others):
        current = None
    for game_id in sorted(fitting, key=lambda each: each != current)[:_MOST_CHOICES]:
        game = await ctx.unit.game(game_id)
        found += [game] if verb in ctx.routes(game).verbs else []
        if found and game_id == current:
            break
    if not found:
        raise Refusal("not-in-these-rules")
    if len(found) == 1:
        if others and ctx.replied_in:
            heard.forget(ctx.unit.commit, ctx.user.id)
        await command_in(ctx, found[0], verb)
        return
    presses = [Press(verb=verb, game=game.id) for game in found]
    if ctx.argument:
        kept = await store(ctx, found[0], ctx.argument.prose)
        presses = [Press(verb=Verb.USE_KEPT, game=game.id, version=kept.serial, value=verb) for game in found]
    rows = [[button(game.title, press)] for game, press in zip(found, presses, strict=True)]
    await ctx.show(Screen([ctx.t("which-game")], rows))


async def command_in(ctx: UpdateContext, game: Game, verb: str) -> None:
    try:
        await ctx.press(game, Press(verb=verb, game=game.id))
    except Refusal as refusal:
        await put_argument_by(ctx)
        ctx.notes.append(ctx.t.refusal(refusal))
        await ctx.go(game, Verb.HOME)


async def put_argument_by(ctx: UpdateContext) -> None:
    """For words after a command that has no use for them."""
    if ctx.argument:
        await keep_or_quote(ctx, ctx.argument.take(), await ctx.draft())


async def remark_on_words(ctx: UpdateContext, name: str) -> None:
    """Before a command runs: if it takes no words and has some, say so."""
    if ctx.argument and not ctx.config.takes_text(name):
        if name != "newgame":  # Its words are right, and only the chat is wrong.
            ctx.notes.append(ctx.t("words-unused", command=name))
        await put_argument_by(ctx)
