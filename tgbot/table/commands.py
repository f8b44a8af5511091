"""Commands and card buttons. A command is the button of the same verb, pressed in the user's current game."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from rules.core.game import Game
from rules.core.refusal import Outdated, Refusal
from states import games
from states.games import Role
from tgbot.buttons import Press, button
from tgbot.dialog.handlers import say_outdated
from tgbot.dialog.parts import text_after_command
from tgbot.filters import in_private, is_meant
from tgbot.routes import Who
from tgbot.text.screen import Screen
from tgbot.visit import Visit

router = Router(name="commands")

COMMANDS = {
    "act": Who.PLAYER,
    "sheet": Who.MEMBER,
    "status": Who.MEMBER,
    "world": Who.MEMBER,
    "map": Who.MEMBER,
    "rules": Who.MEMBER,
    "history": Who.MEMBER,
    "export": Who.MEMBER,
    "away": Who.PLAYER,
    "ask": Who.PLAYER,
    "orders": Who.PLAYER,
    "leave": Who.PLAYER,
    "players": Who.GM,
    "announce": Who.GM,
    "roll": Who.GM,
    "settings": Who.GM,
    "turn": Who.GM,
    "close": Who.GM,
    "undo": Who.GM,
    "extend": Who.GM,
    "pause": Who.GM,
    "resume": Who.GM,
    "endgame": Who.GM,
}
_VERBS = {"roll": "dice"}
"""Where a command's own name is taken by a rule set's button."""
_ROLES = {Who.GM: {Role.GM}, Who.PLAYER: {Role.PLAYER}, Who.MEMBER: {Role.GM, Role.PLAYER}}
_AFTER_THE_END = {"history", "export"}
_MOST_CHOICES = 50


@router.message(in_private, Command(*COMMANDS, ignore_case=True), is_meant)
async def on_command(message: Message, command: CommandObject, visit: Visit) -> None:
    verb, visit.argument = command.command.lower(), text_after_command(message, visit)
    await in_current_game(visit, verb_of(verb), COMMANDS[verb])


@router.callback_query(Press.filter())
async def on_press(_: CallbackQuery, callback_data: Press, visit: Visit) -> None:
    game = await visit.unit.game(callback_data.game)
    try:
        await visit.press(game, callback_data)
    except Outdated:
        await say_outdated(visit, game)


def verb_of(command: str) -> str:
    return _VERBS.get(command, command)


async def in_current_game(visit: Visit, verb: str, who: Who) -> None:
    """Of the games where the user may do this: the one they were last in, the only one, or the one they pick."""
    roles = await games.roles_of(visit.unit.db, visit.user.id)
    allowed = _ROLES[who] | ({Role.PAST} if verb in _AFTER_THE_END else set())
    fitting = [game_id for game_id, role in roles.items() if role in allowed]
    if not fitting:
        raise Refusal(who.value if set(roles.values()) - {Role.PAST} else "no-games")
    current, found = visit.person.profile.game, []
    for game_id in sorted(fitting, key=lambda each: each != current)[:_MOST_CHOICES]:
        game = await visit.unit.game(game_id)
        found += [game] if verb in visit.house.kits[game.rules].routes.verbs else []
        if found and game_id == current:
            break
    if not found:
        raise Refusal("not-in-these-rules")
    if len(found) == 1:
        await command_in(visit, found[0], verb)
    else:
        visit.notes.append(visit.t("send-again") if visit.argument else None)
        rows = [[button(game.title, Press(verb=verb, game=game.id))] for game in found]
        await visit.show(Screen([visit.t("which-game")], rows))


async def command_in(visit: Visit, game: Game, verb: str) -> None:
    try:
        await visit.go(game, verb)
    except Refusal as refusal:
        visit.notes.append(visit.t.refusal(refusal))
        await visit.go(game, "home")
