"""Every key of the bot's as one moment left it, to and from a gzipped file of JSON lines."""

from states.backup.file import Contents, Damaged, Foot, Head, Key
from states.backup.folder import Folder, NoGames, save
from states.backup.restoring import BotRunning, restore
from states.backup.writing import Interrupted, write

__all__ = [
    "BotRunning",
    "Contents",
    "Damaged",
    "Folder",
    "Foot",
    "Head",
    "Interrupted",
    "Key",
    "NoGames",
    "restore",
    "save",
    "write",
]
