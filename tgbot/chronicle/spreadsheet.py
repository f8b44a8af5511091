"""The sheets and their changes as a spreadsheet, for a GM."""

import asyncio

from rules.core.game import Game
from rules.core.record import Kind, Record
from rules.core.today import today_for
from states import texts as stored
from states.files import FileKind, check_none_waits
from states.outbox import Document
from tgbot.chronicle.ledger import Ledger
from tgbot.chronicle.lookup import chronicle_for
from tgbot.chronicle.workbook import workbook
from tgbot.ui.buttons import Press
from tgbot.ui.files import send_files
from tgbot.ui.routes import Routes, Who
from tgbot.ui.update_context import UpdateContext
from tgbot.ui.verbs import Verb

routes = Routes()


@routes.verb(Verb.SPREADSHEET, Who.GM)
async def send_spreadsheet(ctx: UpdateContext, game: Game, _: Press) -> None:
    await check_none_waits(ctx.unit.db, ctx.user.id, FileKind.SPREADSHEET)
    ui, chronicle, db = ctx.ui(game), chronicle_for(ctx, game), ctx.unit.db
    today = today_for(ui.rules, game, chronicle.viewer)
    turns, texts = list[list[Record]](), await stored.load(db, game.id, today.texts)
    async for records in chronicle.backwards():
        turns.append(changes := [record for record in records if record.kind is Kind.CHANGE])
        texts |= await stored.load(db, game.id, {text for record in changes for text in record.texts})
    ledger = Ledger(ui.t, today, [record for changes in reversed(turns) for record in changes], texts)
    content = await asyncio.to_thread(lambda: workbook(ledger.tables(), ui.t.plain("ledger-cut")))
    await ctx.say(ui.card(ui.t("spreadsheet-sent")))
    send_files(ctx, FileKind.SPREADSHEET, Document.of_bytes("sheets.xlsx", content))
