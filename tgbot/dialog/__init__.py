"""The one dialog engine: a list of steps that fills a draft and ends in one command."""

from tgbot.dialog.conversation import Conversation
from tgbot.dialog.definition import DialogContext, ProseStore, SaveProse
from tgbot.dialog.dialog import Dialog
from tgbot.dialog.kept import keep
from tgbot.dialog.steps import Ask, Option, Step, Write

__all__ = [
    "Ask",
    "Conversation",
    "Dialog",
    "DialogContext",
    "Option",
    "ProseStore",
    "SaveProse",
    "Step",
    "Write",
    "keep",
]
