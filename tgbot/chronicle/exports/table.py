"""`/table`: the figures as a spreadsheet, which the GM edits and sends back."""

import hashlib
from collections.abc import Iterator
from typing import Any, NamedTuple

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import Message
from markupsafe import Markup

from rules.core.basics import Number, Refusal, UserId
from rules.core.basics.effort import leave_the_loop, spend
from rules.core.basics.number import number_text
from rules.core.running.rehearsal import check_changes
from rules.core.sheets.spreadsheet import TakeSpreadsheet
from rules.core.state import Game
from states.files import FileKind, check_none_waits
from states.fsm.table import EditedCell, Overrule, TableDraft, TableStates, cell_key
from states.queues.outbox import Document
from states.stored.people import draft_key
from states.stored.prose import Prose, Text
from tgbot.chronicle.exports.figure_grid import FigureGrid, Holding, stamp_of
from tgbot.chronicle.exports.workbook import Workbook
from tgbot.dialog import Ask, Conversation, Dialog, DialogContext, Option, SaveProse, Step, keep
from tgbot.dialog.parts import handout_in, led_game
from tgbot.parsing.common.vocabulary import Noun
from tgbot.table.widgets.change_review import trouble_lines
from tgbot.telegram.incoming.attachments import FileContent
from tgbot.text.markup import from_entities
from tgbot.text.screen import GAP, Block, listing
from tgbot.ui import Press, Routes, ScreenContext, UpdateContext, Verb, Who
from tgbot.ui.files import send_files

routes = Routes()
routes.command("table", Verb.TABLE, menu=27)
routes.menu(29, Verb.TABLE, Who.GM, when=lambda game: game.play.sheets)
router = Router(name="table")
_MOST_SHOWN, _MOST_PROBLEMS = 300, 40
TableContext = DialogContext[TableDraft, Game]


class Review(NamedTuple):
    changes: list[Any]
    lines: dict[str, list[str]]
    """By the rows' names."""
    problems: list[Markup]
    taken: dict[str, Number]
    """The cells that the game agrees with once the changes are made."""


class Met(NamedTuple):
    """An edited cell, and what the game has in its place."""

    cell: EditedCell
    row: Holding
    column: Noun
    now: Number

    @property
    def is_stale(self) -> bool:
        return self.now not in (self.cell.was, self.cell.value)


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
        t, met = dlg.ui.t, _met(dlg.ui, dlg.view, dlg.draft)
        if not (stale := [each for each in met if each.is_stale]):
            return
        cell, row, column, now = stale[0]
        outcomes: dict[Overrule, Number] = {"file": cell.value, "difference": now + cell.value - cell.was, "game": now}
        if sum(bool(each.cell.holder) and each.cell.value == each.now for each in met) > 1:
            del outcomes["difference"]  # Fresh numbers were pasted in, and hold it already.
        options = [Option(t.plain(f"table-overrule.{key}"), key) for key in outcomes]
        context: list[Block] = [t("table-overrule.example", row=row.name, column=column.name)]
        context += (t("table-overrule.outcome", option=e.label, value=number_text(outcomes[e.value])) for e in options)
        context *= not dlg.ui.rule_set.books(dlg.view).labels_of(column)
        yield Ask(TableStates.overrule, None, options, 1, extra=True, context=context, arguments={"count": len(stale)})

    def may_be_sent(self, dlg: TableContext) -> bool:
        return dlg.draft.shown != _code(Review([], {}, [], {}))

    def preview(self, dlg: TableContext) -> list[Block]:
        review = _review(dlg.ui, dlg.view, dlg.draft)
        dlg.draft.shown = _code(review)
        notes = {"rounded": dlg.draft.rounded, "undated": not dlg.draft.file}
        return [*_lines(dlg.ui, dlg.view, review), *(dlg.ui.t(f"table.{key}") for key, so in notes.items() if so)]

    def command(self, dlg: TableContext, save: SaveProse) -> TakeSpreadsheet:
        review = _review(dlg.ui, dlg.view, dlg.draft)
        if _code(review) != dlg.draft.shown:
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
    grid = game and FigureGrid(ctx.t, ctx.ui(game).rule_set.books(game))
    draft = grid.read(grids, stamp) if grid and not isinstance(grids, Refusal) else None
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
    if not ((review := _review(ui, game, draft)).changes or any(each.is_stale for each in _met(ui, game, draft))):
        await ctx.say(ui.card(*_lines(ui, game, review)))
        return
    conversation = await Conversation.afresh(ctx, game, _DIALOG, "")
    conversation.dlg.draft, conversation.record.touched = draft, True
    await conversation.proceed()


async def _keep_caption(message: Message, ctx: UpdateContext, game: Game | None) -> None:
    if caption := from_entities(message.caption or "", message.caption_entities or ()).text:
        await keep(ctx, Prose.of(Text(text=caption)), game=game)


def _review(ui: ScreenContext, game: Game, draft: TableDraft) -> Review:
    spend(1000 * len(draft.cells))
    t, books = ui.t, ui.rule_set.books(game)
    grid, review = (
        FigureGrid(t, books),
        Review([], {}, [t(f"table-problem.{e.code}", **e.details) for e in draft.problems], {}),
    )
    for cell in draft.cells:
        if not (place := grid.place_of(cell)):
            review.problems.append(t("table-problem.gone"))
            continue
        row, column = place
        now, labels, value = grid.value(row, column), books.labels_of(column), cell.value
        is_added = draft.overrule == "difference" and not labels and cell.was != value != now
        numbers = {"was": cell.was, "now": now, "value": (value := value + (now - cell.was) * is_added)}
        said = {key: (labels.get(each) or "—") if labels else number_text(each) for key, each in numbers.items()}
        said |= {"row": row.name, "column": column.name}
        if now not in (cell.was, value) and not (is_added or draft.overrule == "file"):
            review.problems.append(t(f"table-problem.{'behind' if cell.was == value else 'changed'}", **said))
            continue
        try:
            changes = books.set_to(column, row.seat, value) if now != value else []
            if changes and not books.figure_of(column):
                check_changes(ui.rules, game, changes, ui.now)
        except Refusal as refusal:
            review.problems.append(t("table-problem.refused", why=t.refusal(refusal), **said))
            continue
        review.changes.extend(changes)
        review.taken[cell_key(cell.holder, cell.column)] = cell.value
        if changes:
            review.lines.setdefault(row.name, []).append(t.plain("table.cell", **said))
    return review


def _met(ui: ScreenContext, game: Game, draft: TableDraft) -> list[Met]:
    grid = FigureGrid(ui.t, ui.rule_set.books(game))
    return [Met(cell, *place, grid.value(*place)) for cell in draft.cells if (place := grid.place_of(cell))]


def _lines(ui: ScreenContext, game: Game, review: Review) -> list[Block]:
    t, lines, room = ui.t, list[Block](), _MOST_SHOWN
    for name, cells in review.lines.items():
        lines.append(listing(t("table.row", name=name), cells[: max(room, 0)], "; "))
        room -= len(cells)
    lines.append(t("and-more", count=-room) if room < 0 else None)
    lines += trouble_lines(ui, game, review.changes)[:_MOST_PROBLEMS]
    lines += ui.rule_set.changes.warnings(ui, game, review.changes)
    problems = list(dict.fromkeys(review.problems))
    if problems:
        more = len(problems) - _MOST_PROBLEMS
        lines += [GAP, t("table.problems"), *problems[:_MOST_PROBLEMS], t("and-more", count=more) if more > 0 else None]
    return [*lines, GAP, t("table.count", count=len(review.changes))]


def _code(review: Review) -> str:
    return hashlib.sha256(repr(review.lines).encode(errors="replace")).hexdigest()[:12]
