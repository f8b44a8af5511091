"""What a user can do in private outside any one game: start, get help, pick a game or a language."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, Message

from rules.core.refusal import Outdated
from states import games
from states.games import Role
from tgbot.buttons import Page, Press, button, link
from tgbot.filters import in_private, is_meant, is_not_command
from tgbot.routes import Who
from tgbot.table.commands import in_current_game
from tgbot.table.joining import follow_link
from tgbot.text.screen import GAP, Screen
from tgbot.text.wording import LANGUAGES, wording
from tgbot.visit import Visit

router = Router(name="lobby")
router.message.filter(in_private)
last_resort = Router(name="last resort")

_GAMES_PER_PAGE = 10


class PickLanguage(CallbackData, prefix="l"):
    language: str


class ListGames(CallbackData, prefix="games"):
    page: str = ""


@router.message(Command("start", ignore_case=True))
async def on_start(message: Message, command: CommandObject, visit: Visit) -> None:
    if command.args:
        game_id, _, invitation = command.args.strip().partition("_")
        await follow_link(visit, await visit.unit.game(game_id), invitation)
    else:
        await _home(visit)


@router.message(Command("help", ignore_case=True), is_meant)
async def on_help(_: Message, visit: Visit) -> None:
    await visit.say(Screen([visit.t("help"), GAP, visit.t("help-player"), GAP, visit.t("help-gm")]))


@router.message(Command("newgame", ignore_case=True))
async def on_new_game(_: Message, visit: Visit) -> None:
    await visit.say(_welcome(visit, "newgame-in-private"))


@router.message(Command("language", ignore_case=True), is_meant)
async def on_language(_: Message, visit: Visit) -> None:
    choices = [button(wording(each).plain("language-name"), PickLanguage(language=each)) for each in LANGUAGES]
    await visit.say(Screen([visit.t("which-language")], [choices]))


@router.callback_query(PickLanguage.filter())
async def on_language_picked(_: CallbackQuery, callback_data: PickLanguage, visit: Visit) -> None:
    if callback_data.language not in LANGUAGES:
        raise Outdated
    visit.person.profile.chosen_language = callback_data.language
    visit.notes.append(visit.t("language-set"))
    await _home(visit)


@router.message(Command("games", ignore_case=True), is_meant)
@router.callback_query(ListGames.filter())
async def on_games(_: Message | CallbackQuery, visit: Visit, callback_data: ListGames | None = None) -> None:
    if not (roles := await games.roles_of(visit.unit.db, visit.user.id)):
        await _home(visit)
        return
    live_first = sorted(roles, key=lambda game_id: roles[game_id] is Role.PAST)
    page = Page(live_first, callback_data.page if callback_data else 0, _GAMES_PER_PAGE)
    rows = []
    for game_id in page.items:
        label = visit.t.plain(f"game-as-{roles[game_id]}", title=(await visit.unit.game(game_id)).title)
        rows.append([button(label, Press(verb="switch", game=game_id))])
    await visit.show(Screen([visit.t("your-games")], [*rows, page.turner(lambda to: ListGames(page=to))]))


@last_resort.message(in_private)
async def on_anything_else(message: Message, visit: Visit) -> None:
    if await is_not_command(message):
        visit.notes.append(visit.t("not-waiting"))
        await _home(visit)
    else:
        await visit.say(Screen([visit.t("unknown-command")]))


@last_resort.callback_query()
async def on_unknown_button(_: CallbackQuery) -> None:
    raise Outdated


async def _home(visit: Visit) -> None:
    if set((await games.roles_of(visit.unit.db, visit.user.id)).values()) - {Role.PAST}:
        await in_current_game(visit, "home", Who.MEMBER)
    else:
        await visit.show(_welcome(visit, "welcome"))


def _welcome(visit: Visit, key: str) -> Screen:
    add = link(visit.t.plain("btn-add-to-group"), f"https://t.me/{visit.house.bot_name}?startgroup=new")
    return Screen([visit.t(key, bot=visit.house.bot_name)], [[add]])
