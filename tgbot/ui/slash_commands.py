"""The commands that act in a game, and Telegram's menu of all commands."""

from dataclasses import dataclass

from tgbot.ui.routes import Who
from tgbot.ui.verbs import Verb


@dataclass(frozen=True)
class SlashCommand:
    verb: str
    """What it presses in the user's current game. It may be one rule set's own."""
    who: Who
    takes_text: bool = False
    """Whether words after it are its argument. If not, they are handed back, and in a dialog the bot asks."""
    after_the_end: bool = False


COMMANDS = {
    "act": SlashCommand(Verb.ACT, Who.PLAYER, takes_text=True),
    "sheet": SlashCommand(Verb.SHEET, Who.MEMBER),
    "status": SlashCommand(Verb.STATUS, Who.MEMBER),
    "world": SlashCommand(Verb.WORLD, Who.MEMBER),
    "map": SlashCommand("map", Who.MEMBER, takes_text=True),
    "rules": SlashCommand(Verb.RULES, Who.MEMBER),
    "history": SlashCommand(Verb.HISTORY, Who.MEMBER, takes_text=True, after_the_end=True),
    "find": SlashCommand(Verb.FIND, Who.MEMBER, takes_text=True, after_the_end=True),
    "recap": SlashCommand(Verb.RECAP, Who.MEMBER, after_the_end=True),
    "note": SlashCommand(Verb.NOTE, Who.GM, takes_text=True),
    "notes": SlashCommand(Verb.NOTES, Who.GM),
    "overview": SlashCommand(Verb.OVERVIEW, Who.GM),
    "export": SlashCommand(Verb.EXPORT, Who.MEMBER, after_the_end=True),
    "away": SlashCommand(Verb.AWAY, Who.PLAYER, takes_text=True),
    "ask": SlashCommand(Verb.ASK, Who.PLAYER, takes_text=True),
    "letter": SlashCommand(Verb.MAIL, Who.PLAYER, takes_text=True),
    "orders": SlashCommand(Verb.ORDERS, Who.PLAYER),
    "deal": SlashCommand(Verb.DEAL, Who.PLAYER),
    "leave": SlashCommand(Verb.LEAVE, Who.PLAYER),
    "players": SlashCommand(Verb.PLAYERS, Who.GM),
    "announce": SlashCommand(Verb.ANNOUNCE, Who.GM, takes_text=True),
    "roll": SlashCommand(Verb.DICE, Who.MEMBER, takes_text=True),
    "r": SlashCommand(Verb.DICE, Who.MEMBER, takes_text=True),
    "settings": SlashCommand(Verb.SETTINGS, Who.GM),
    "turn": SlashCommand(Verb.TURN, Who.GM, takes_text=True),
    "batch": SlashCommand(Verb.BATCH, Who.GM, takes_text=True),
    "close": SlashCommand(Verb.CLOSE, Who.GM),
    "undo": SlashCommand(Verb.UNDO, Who.GM),
    "extend": SlashCommand(Verb.EXTEND, Who.GM, takes_text=True),
    "pause": SlashCommand(Verb.PAUSE, Who.GM, takes_text=True),
    "resume": SlashCommand(Verb.RESUME, Who.GM),
    "endgame": SlashCommand(Verb.ENDGAME, Who.GM),
}
TAKE_TEXT = tuple(name for name, command in COMMANDS.items() if command.takes_text)
OUTSIDE_GAMES = ("start", "help", "games", "language", "cancel", "newgame")
MAY_OPEN_PROSE = ("away", "pause")
"""Words after these may be their argument, or the rest of a sentence: "/away from the camp, I hide"."""
ACT_AT_ONCE = ("close", "resume")
"""With words after them, these are asked about even outside a dialog: "/close tomorrow" must not close now."""
COMMAND_MARKS = ("/", ".", "\\")
"""The slash, and what its key types in the Russian layout or by a slip."""

MENUS = {
    "all_private_chats": "start act sheet world map rules status history find recap export ask letter deal away "
    "turn batch overview note notes close undo extend players roll settings games language cancel help",
    "all_group_chats": "newgame status world rules roll help",
}
"""By scope. Each command in it has the wording "menu-<command>"."""
