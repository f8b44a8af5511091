"""Files that the bot makes for whoever asks."""

from states import files
from states.files import FileKind
from states.queues.outbox import Document
from tgbot.ui.update_context import UpdateContext


async def send_files(ctx: UpdateContext, kind: FileKind, *documents: Document) -> None:
    await files.send(ctx.unit, ctx.user.id, kind, documents, ctx.t("file-dropped", name=documents[0].name))
