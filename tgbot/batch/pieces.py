"""The GM says where a piece belongs."""

import re

from rules.core.basics import Outdated
from rules.core.features.notebook import WriteNote
from rules.core.state import Game, Stage, Topic
from rules.core.turn.batch import by_number
from states.stored import batch as stored
from states.stored.batch import POST, Piece, Trouble
from states.stored.prose import Prose, Text
from tgbot.batch.drafts import TextDraft
from tgbot.batch.report import list_pieces, show_report, titles_of, trouble_line
from tgbot.batch.taking import Report, Taking
from tgbot.dialog import keep
from tgbot.dialog.aside import show_aside
from tgbot.text.screen import GAP, Block, Quote, Row
from tgbot.ui import Page, Press, Routes, UpdateContext, Verb, Who, button, in_rows, retire

routes = Routes()

_CARD = "piece"
_ANY, _ELSE, _NOTES, _EACH = "any", "else", "notes", "each"
_PER_PAGE = 6


@routes.verb(Verb.PIECE, Who.GM)
async def on_piece(ctx: UpdateContext, game: Game, press: Press) -> None:
    """With no subject, it lists the pieces.

    The value is a number to put one under. With it, the version is that of the draft which it would replace.
    """
    batch = await ctx.batch(game)
    if batch.pieces and not press.subject:
        await list_pieces(ctx, game, batch.pieces)
        return
    if not (piece := next((each for each in batch.pieces if each.id == press.subject), None)):
        raise Outdated
    if press.value in ("", _ANY):
        await _show(ctx, game, piece, press)
        return
    batch.pieces.remove(piece)
    batch.placed.append(piece.id)
    if press.value == _ELSE:
        ctx.follows.kept = None
        await keep(ctx, piece.prose.checked(), game=game)
    elif press.value == _NOTES:
        whole = Text.joined([each for each in (Text(text=piece.heading), piece.prose.body) if each.text], "\n")
        game = await ctx.play(game, WriteNote(ctx.unit.save_prose(game.id, Prose.of(whole).checked()), Topic()))
        ctx.notes.append(ctx.t("piece-noted"))
        await show_report(ctx, game, Report(pieces=batch.pieces), said=True)
    else:
        await ctx.leave_dialog()
        taking = Taking(ctx, game, batch, Report(pieces=batch.pieces))
        for number in piece.fits if press.value == _EACH else [press.number]:
            await _place(taking, piece, number, press.version)
        await taking.finish()
        await show_report(ctx, taking.game, taking.report)
    stored.save(ctx.unit.commit, game, batch)
    await ctx.post(retire(_CARD))


async def _place(taking: Taking, piece: Piece, number: int, replaces: str) -> None:
    ctx, ui = taking.ctx, taking.ctx.ui(taking.game)
    if number not in _places(taking.game):
        raise Outdated
    draft = await TextDraft.of(ctx, taking.game, number)
    if replaces not in ("", draft.version):
        raise Outdated
    old = Prose.of(draft.text.body)
    await taking.put(number, draft, piece.prose if replaces else Prose(parts=old.parts + piece.prose.parts))
    if replaces:
        await ctx.say(ui.card(Quote(old, ui.t("piece-replaced"), folded=True)))


async def _show(ctx: UpdateContext, game: Game, piece: Piece, press: Press) -> None:
    ui, places = ctx.ui(game), _places(game)
    likely = [] if press.value == _ANY else [number for number in piece.fits if number in places]
    lines: list[Block] = [trouble_line(ui, game, piece), Quote(piece.prose, folded=True), GAP]
    rows: list[Row] = []
    if likely and piece.trouble in (Trouble.CHANGED, Trouble.TWICE):
        draft = await TextDraft.of(ctx, game, likely[0])
        lines += [Quote(Prose.of(draft.text.body), ui.t("piece-present"), folded=True), GAP]
        rows.append([ui.button("piece-replace", ui.press(Verb.PIECE, piece.id, draft.version, likely[0]), "primary")])
    if piece.trouble is Trouble.SEVERAL and likely == piece.fits and re.search(r",|&| и | and ", piece.heading):
        rows.append([ui.button("piece-each", ui.press(Verb.PIECE, piece.id, value=_EACH), "primary")])
    if not likely:  # What fits nobody is more often the GM's own than any one player's.
        rows.append([ui.button("doubt-notes", ui.press(Verb.PIECE, piece.id, value=_NOTES), "primary")])
    page = Page(likely or places, press.version, _PER_PAGE)
    titles = zip(page.items, titles_of(ui, game, page.items), strict=True)
    rows += in_rows([button(f"➕ {title}", ui.press(Verb.PIECE, piece.id, value=n)) for n, title in titles], 2)
    rows.append(page.turner(lambda to: ui.press(Verb.PIECE, piece.id, to, press.value)))
    others = ui.button("piece-any", ui.press(Verb.PIECE, piece.id, value=_ANY)) if likely else None
    rows.append([others, ui.button("piece-else", ui.press(Verb.PIECE, piece.id, value=_ELSE))])
    screen = ui.card(*lines, ui.t("piece-where"), rows=rows)
    if not press.value and not press.version:
        ctx.unit.tap = None  # The list of pieces stays where it is.
    await show_aside(ctx, screen, _CARD)


def _places(game: Game) -> list[int]:
    return [*(action.batch_number for action in by_number(game) if action.stage is Stage.ROLLED), POST]
