"""What a user can do in private outside any one game: start, get help, pick a game or a language."""

from aiogram import F, Router
from aiogram.filters import Command, CommandObject
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, Message

from rules.core.basics import Outdated
from states.stored import games
from states.stored.games import Role
from tgbot.dialog.kept import hand_back
from tgbot.table.input.commands import in_current_game
from tgbot.table.people.joining import follow_link
from tgbot.text.screen import GAP, Screen
from tgbot.text.wording import LANGUAGES, wording
from tgbot.ui import Page, Press, UpdateContext, Verb, Who, button, in_private
from tgbot.ui.buttons import Inert, link
from tgbot.ui.routes import SlashCommand

router = Router(name="lobby")
router.message.filter(in_private)
last_resort = Router(name="last resort")

_GAMES_PER_PAGE = 5


class PickLanguage(CallbackData, prefix="l"):
    language: str


class ListGames(CallbackData, prefix="games"):
    page: str = ""


@router.message(Command("start", ignore_case=True, magic=F.args.regexp(r"[A-Za-z0-9_-]+\s*$")))
async def on_link(message: Message, command: CommandObject, ctx: UpdateContext) -> None:
    game_id, _, invitation = (command.args or "").strip().partition("_")
    await follow_link(ctx, await ctx.unit.game(game_id), invitation)


async def show_help(ctx: UpdateContext) -> None:
    """For the role that they have in their current game."""
    roles = await games.roles_of(ctx.unit.db, ctx.user.id)
    live = [
        role for role in (roles.get(ctx.person.profile.game or ""), *roles.values()) if role in (Role.GM, Role.PLAYER)
    ]
    own = ctx.t(f"help-{live[0]}") if live else ctx.t("welcome", bot=ctx.config.bot_name)
    await ctx.say(Screen([own, GAP, ctx.t("help")]))


async def explain_new_game(ctx: UpdateContext) -> None:
    await ctx.say(_welcome(ctx, "newgame-in-private"))


async def ask_language(ctx: UpdateContext) -> None:
    choices = [button(wording(each).plain("language-name"), PickLanguage(language=each)) for each in LANGUAGES]
    await ctx.say(Screen([ctx.t("which-language")], [choices]))


@router.callback_query(PickLanguage.filter())
async def on_language_picked(_: CallbackQuery, callback_data: PickLanguage, ctx: UpdateContext) -> None:
    if callback_data.language not in LANGUAGES:
        raise Outdated
    ctx.person.profile.chosen_language = callback_data.language
    ctx.notes.append(ctx.t("language-set"))
    await go_home(ctx)


@router.callback_query(ListGames.filter())
async def on_games(_: CallbackQuery, ctx: UpdateContext, callback_data: ListGames) -> None:
    await list_games(ctx, callback_data.page)


async def list_games(ctx: UpdateContext, number: str = "") -> None:
    if not (roles := await games.roles_of(ctx.unit.db, ctx.user.id)):
        await go_home(ctx)
        return
    live_first = sorted(roles, key=lambda game_id: roles[game_id] is Role.PAST)
    page = Page(live_first, number, _GAMES_PER_PAGE)
    rows = []
    for game_id in page.items:
        label = ctx.t.plain(f"game-as-{roles[game_id]}", title=(await ctx.unit.game(game_id)).title)
        label = "✓ " * (game_id == ctx.person.profile.game and len(roles) > 1) + label
        rows.append([button(label, Press(verb=Verb.SWITCH, game=game_id))])
    await ctx.show(Screen([ctx.t("your-games")], [*rows, page.turner(lambda to: ListGames(page=to))]))


@router.callback_query(Inert.filter())
async def on_inert_button(_: CallbackQuery, ctx: UpdateContext, callback_data: Inert) -> None:
    ctx.toast.set(ctx.t(f"inert-{callback_data.kind}"))


@last_resort.callback_query()
async def on_unknown_button(_: CallbackQuery) -> None:
    raise Outdated


async def go_home(ctx: UpdateContext) -> None:
    roles = await games.roles_of(ctx.unit.db, ctx.user.id)
    if set(roles.values()) - {Role.PAST}:
        await in_current_game(ctx, SlashCommand(Verb.HOME))
        return
    for kept in ctx.person.kept():  # Their last game has ended, so no home screen leads to these.
        ctx.person.drop_kept(kept)
        await hand_back(ctx, kept.prose, "kept-no-game")
    if (last := ctx.person.profile.game) in roles and Who.MEMBER.includes(
        game := await ctx.unit.game(last), ctx.user.id
    ):
        await ctx.go(game, Verb.HOME)
    else:
        await ctx.show(_welcome(ctx, "welcome"))


def _welcome(ctx: UpdateContext, key: str) -> Screen:
    add = link(ctx.t.plain("btn-add-to-group"), f"https://t.me/{ctx.config.bot_name}?startgroup=new")
    return Screen([ctx.t(key, bot=ctx.config.bot_name)], [[add]])
