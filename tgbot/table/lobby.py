"""What a user can do in private outside any one game: start, get help, pick a game or a language."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, Message

from rules.core.refusal import Outdated
from states import games
from states.games import Role
from tgbot.table.commands import in_current_game
from tgbot.table.joining import follow_link
from tgbot.text.screen import GAP, Screen
from tgbot.text.wording import LANGUAGES, wording
from tgbot.ui.buttons import Page, Press, button, link
from tgbot.ui.filters import in_private, is_meant, is_not_command
from tgbot.ui.routes import Who
from tgbot.ui.slash_commands import SlashCommand
from tgbot.ui.update_context import UpdateContext
from tgbot.ui.verbs import Verb

router = Router(name="lobby")
router.message.filter(in_private)
last_resort = Router(name="last resort")

_GAMES_PER_PAGE = 10


class PickLanguage(CallbackData, prefix="l"):
    language: str


class ListGames(CallbackData, prefix="games"):
    page: str = ""


@router.message(Command("start", ignore_case=True))
async def on_start(message: Message, command: CommandObject, ctx: UpdateContext) -> None:
    if command.args:
        game_id, _, invitation = command.args.strip().partition("_")
        await follow_link(ctx, await ctx.unit.game(game_id), invitation)
    else:
        await _home(ctx)


@router.message(Command("help", ignore_case=True), is_meant)
async def on_help(_: Message, ctx: UpdateContext) -> None:
    await ctx.say(Screen([ctx.t("help"), GAP, ctx.t("help-player"), GAP, ctx.t("help-gm")]))


@router.message(Command("newgame", ignore_case=True))
async def on_new_game(_: Message, ctx: UpdateContext) -> None:
    await ctx.say(_welcome(ctx, "newgame-in-private"))


@router.message(Command("language", ignore_case=True), is_meant)
async def on_language(_: Message, ctx: UpdateContext) -> None:
    choices = [button(wording(each).plain("language-name"), PickLanguage(language=each)) for each in LANGUAGES]
    await ctx.say(Screen([ctx.t("which-language")], [choices]))


@router.callback_query(PickLanguage.filter())
async def on_language_picked(_: CallbackQuery, callback_data: PickLanguage, ctx: UpdateContext) -> None:
    if callback_data.language not in LANGUAGES:
        raise Outdated
    ctx.person.profile.chosen_language = callback_data.language
    ctx.notes.append(ctx.t("language-set"))
    await _home(ctx)


@router.message(Command("games", ignore_case=True), is_meant)
@router.callback_query(ListGames.filter())
async def on_games(_: Message | CallbackQuery, ctx: UpdateContext, callback_data: ListGames | None = None) -> None:
    if not (roles := await games.roles_of(ctx.unit.db, ctx.user.id)):
        await _home(ctx)
        return
    live_first = sorted(roles, key=lambda game_id: roles[game_id] is Role.PAST)
    page = Page(live_first, callback_data.page if callback_data else 0, _GAMES_PER_PAGE)
    rows = []
    for game_id in page.items:
        label = ctx.t.plain(f"game-as-{roles[game_id]}", title=(await ctx.unit.game(game_id)).title)
        rows.append([button(label, Press(verb=Verb.SWITCH, game=game_id))])
    await ctx.show(Screen([ctx.t("your-games")], [*rows, page.turner(lambda to: ListGames(page=to))]))


@last_resort.message(in_private)
async def on_anything_else(message: Message, ctx: UpdateContext) -> None:
    if await is_not_command(message):
        ctx.notes.append(ctx.t("not-waiting"))
        await _home(ctx)
    else:
        await ctx.say(Screen([ctx.t("unknown-command")]))


@last_resort.callback_query()
async def on_unknown_button(_: CallbackQuery) -> None:
    raise Outdated


async def _home(ctx: UpdateContext) -> None:
    if set((await games.roles_of(ctx.unit.db, ctx.user.id)).values()) - {Role.PAST}:
        await in_current_game(ctx, SlashCommand(Verb.HOME, Who.MEMBER))
    else:
        await ctx.show(_welcome(ctx, "welcome"))


def _welcome(ctx: UpdateContext, key: str) -> Screen:
    add = link(ctx.t.plain("btn-add-to-group"), f"https://t.me/{ctx.config.bot_name}?startgroup=new")
    return Screen([ctx.t(key, bot=ctx.config.bot_name)], [[add]])
