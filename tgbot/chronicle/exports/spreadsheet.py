"""The sheets and their changes as a spreadsheet, for a GM."""

from dataclasses import replace

from rules.core.basics.effort import leave_the_loop
from rules.core.reports.standing import today_for
from rules.core.state import Game, Kind, Record
from states.files import FileKind, check_none_waits
from states.queues.outbox import Document
from states.stored import texts as stored
from tgbot.chronicle.exports.ledger import Ledger
from tgbot.chronicle.exports.workbook import Workbook
from tgbot.chronicle.reading.lookup import chronicle_for
from tgbot.ui import Press, Routes, UpdateContext, Verb, Who
from tgbot.ui.files import send_files

routes = Routes()


@routes.verb(Verb.SPREADSHEET, Who.GM)
async def send_spreadsheet(ctx: UpdateContext, game: Game, _: Press) -> None:
    leave_the_loop()
    await check_none_waits(ctx.unit.db, ctx.user.id, FileKind.SPREADSHEET)
    ui, chronicle, db = ctx.ui(game), chronicle_for(ctx, game), ctx.unit.db
    today = today_for(ui.rules, game, chronicle.viewer)
    ledger = Ledger(ui.t, today, await stored.load(db, game.id, today.texts))
    with Workbook(ui.t.plain("ledger-cut")) as book:
        for table in ledger.tables():
            book.add(table)

        async def add(records: list[Record]) -> None:
            changes = [record for record in records if record.kind is Kind.CHANGE]
            texts = await stored.load(db, game.id, {text for record in changes for text in record.texts})
            book.go_on(replace(ledger, texts=texts).rows_of(changes))

        await chronicle.forwards(add)
    await ctx.say(ui.card(ui.t("spreadsheet-sent")))
    await send_files(ctx, FileKind.SPREADSHEET, Document.of_bytes("sheets.xlsx", book.content))
