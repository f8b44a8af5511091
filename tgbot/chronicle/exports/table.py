"""`/table`: the figures as a spreadsheet, which the GM edits and sends back."""

from collections.abc import Iterator

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import Message

from rules.core.basics import Number, Refusal, UserId
from rules.core.basics.effort import leave_the_loop
from rules.core.basics.names import name_code
from rules.core.basics.number import number_text
from rules.core.sheets.spreadsheet import TakeSpreadsheet
from rules.core.state import Game
from states.files import FileKind, check_none_waits
from states.fsm.table import Overrule, TableDraft, TableStates, cell_key
from states.queues.outbox import Document
from states.stored.people import draft_key
from states.stored.prose import Prose, Text
from tgbot.chronicle.exports.figure_grid import FigureGrid, stamp_of
from tgbot.chronicle.exports.grid_edits import EditReader
from tgbot.chronicle.exports.table_review import Review, cells_met, code_of, review_lines, review_of
from tgbot.chronicle.exports.workbook import Workbook
from tgbot.dialog import Ask, Conversation, Dialog, DialogContext, Option, SaveProse, Step, keep
from tgbot.dialog.parts import handout_in, led_game
from tgbot.dialog.steps import Tick
from tgbot.telegram.incoming.attachments import FileContent
from tgbot.text.markup import from_entities
from tgbot.text.screen import Block
from tgbot.ui import Press, Routes, UpdateContext, Verb, Who
from tgbot.ui.files import send_files

routes = Routes()
routes.command("table", Verb.TABLE, menu=27)
routes.menu(29, Verb.TABLE, Who.GM, when=lambda game: game.play.sheets)
router = Router(name="table")
_MOST_TICKED = 12
TableContext = DialogContext[TableDraft, Game]


class TableDialog(Dialog[TableDraft, Game]):
    """Its button sends the file. Its draft begins when one comes back."""

    name = Verb.TABLE
    who = Who.GM
    states = TableStates
    draft_type = TableDraft
    send_button = "save"

    def view(self, game: Game, user: UserId, subject: str) -> Game:
        return game

    async def open(self, ctx: UpdateContext, game: Game, press: Press) -> None:
        leave_the_loop()
        ui = ctx.ui(game)
        if not game.play.sheets:
            raise Refusal("table-empty")
        await check_none_waits(ctx.unit.db, ctx.user.id, FileKind.TABLE)
        with Workbook(ui.t.plain("ledger-cut")) as book:
            for table in FigureGrid(ui.t, ui.rule_set.books(game)).tables(ctx.unit.dice.token()):
                book.add(table)
        await send_files(ctx, FileKind.TABLE, Document.of_bytes(f"table-{game.play.turn.number}.xlsx", book.content))
        await ctx.say(ui.card(ui.t("table.sent")))

    def steps(self, dlg: TableContext) -> Iterator[Step]:
        t, met = dlg.ui.t, cells_met(dlg.ui, dlg.view, dlg.draft)
        if not (stale := [each for each in met if each.is_stale]):
            return
        cell, row, column, now = stale[0]
        outcomes: dict[Overrule, Number] = {"file": cell.value, "difference": now + cell.value - cell.was, "game": now}
        if sum(bool(each.cell.holder) and each.cell.value == each.now for each in met) > 1:
            del outcomes["difference"]  # Fresh numbers were pasted in, and hold it already.
        elif outcomes["difference"] == now and not stale[1:]:
            del outcomes["difference"]
        options = [Option(t.plain(f"table-overrule.{key}"), key) for key in outcomes]
        context: list[Block] = [t("table-overrule.example", row=row.name, column=column.name)]
        context += (t("table-overrule.outcome", option=e.label, value=number_text(outcomes[e.value])) for e in options)
        context *= not dlg.ui.rule_set.books(dlg.view).labels_of(column)
        yield Ask(TableStates.overrule, None, options, 1, extra=True, context=context, arguments={"count": len(stale)})
        if dlg.draft.overrule != "game" and 1 < len(stale) <= _MOST_TICKED:
            keys = ((f"{e.row.name}, {e.column.name}", cell_key(e.cell.holder, e.cell.column)) for e in stale)
            yield Tick(TableStates.spared, [Option(label, key, name_code(key)) for label, key in keys], extra=True)

    def may_be_sent(self, dlg: TableContext) -> bool:
        return dlg.draft.shown != code_of(Review([], {}, [], {}))

    def preview(self, dlg: TableContext) -> list[Block]:
        review = review_of(dlg.ui, dlg.view, dlg.draft)
        dlg.draft.shown = code_of(review)
        notes = {"rounded": dlg.draft.rounded, "undated": not dlg.draft.file}
        return [*review_lines(dlg.ui, dlg.view, review), *(dlg.ui.t(f"table.{key}") for key, so in notes.items() if so)]

    def command(self, dlg: TableContext, save: SaveProse) -> TakeSpreadsheet:
        review = review_of(dlg.ui, dlg.view, dlg.draft)
        if code_of(review) != dlg.draft.shown:
            raise Refusal("table-moved-on")
        if not review.changes:
            raise Refusal("table-unchanged")
        return TakeSpreadsheet(review.changes, dlg.draft.file, review.taken)


_DIALOG = TableDialog()
routes.dialog(_DIALOG)


async def _is_spreadsheet(_: Message, ctx: UpdateContext) -> bool:
    return isinstance(ctx.attachment, FileContent) and ctx.attachment.grids is not None


@router.message(_is_spreadsheet)
@router.edited_message(_is_spreadsheet)
async def on_spreadsheet(message: Message, ctx: UpdateContext) -> None:
    """Our own holds every secret, so no dialog gets it as a handout. Any other that fits no row goes its usual way."""
    leave_the_loop()
    assert isinstance(ctx.attachment, FileContent)
    grids, game = ctx.attachment.grids or {}, await led_game(ctx, ctx.person.profile.game)
    if isinstance(grids, Refusal) and game and (grids.code == "table-format" or not await ctx.draft()):
        await _keep_caption(message, ctx, game)
        raise grids
    stamp = None if isinstance(grids, Refusal) else stamp_of(grids)
    if stamp and (not game or stamp.game != game.id):
        own = await led_game(ctx, stamp.game)
        whose = "elsewhere" if own else "gm-only" if stamp.game == ctx.person.profile.game else "foreign"
        ctx.notes.append(ctx.t(f"table.{whose}", title=stamp.title))
        if not (game := own):
            await _keep_caption(message, ctx, None)
            return
    reader = game and EditReader(ctx.t, ctx.ui(game).rule_set.books(game), stamp)
    draft = reader.read(grids) if reader and not isinstance(grids, Refusal) else None
    if not game or not (draft or stamp):
        ctx.attachment = await handout_in(message, ctx)
        raise SkipHandler
    await _keep_caption(message, ctx, game)
    ctx.person.profile.game, ui = game.id, ctx.ui(game)
    if not draft:
        raise Refusal("table-unfound")
    if (unsaved := ctx.person.draft(draft_key(game.id, Verb.TABLE, ""))) and not unsaved.cancelled:
        ctx.notes.append(ctx.t("table.replaces"))
        ctx.person.drop_draft(unsaved)
    if not (
        (review := review_of(ui, game, draft)).changes or any(each.is_stale for each in cells_met(ui, game, draft))
    ):
        await ctx.say(ui.card(*review_lines(ui, game, review)))
        return
    conversation = await Conversation.afresh(ctx, game, _DIALOG, "")
    conversation.dlg.draft, conversation.record.touched = draft, True
    await conversation.proceed()


async def _keep_caption(message: Message, ctx: UpdateContext, game: Game | None) -> None:
    if caption := from_entities(message.caption or "", message.caption_entities or ()).text:
        await keep(ctx, Prose.of(Text(text=caption)), game=game)
