"""The base of every dialog: a definition that a button opens."""

from typing import Any, TypeVar

from rules.core.basics import Model
from tgbot.dialog.conversation import Conversation
from tgbot.dialog.definition import DialogDefinition
from tgbot.ui import Press, UpdateContext

D = TypeVar("D", bound=Model)
V = TypeVar("V")


class Dialog(DialogDefinition[D, V]):
    async def open(self, ctx: UpdateContext, game: Any, press: Press) -> None:
        await (await Conversation.begin(ctx, game, self, press.subject)).start()
