"""Each turn's statement, the world's news, and the changes that are still running."""

import re
from collections.abc import Iterator

from markupsafe import Markup

from rules.core.basics import Refusal, SeatId
from rules.core.basics.number import amount_text
from rules.core.sheets.figure_books import WorldChanged
from rules.core.sheets.growth import (
    FormulaFailed,
    NamedRoll,
    SecretlyRolled,
    StatementLine,
    StatementSent,
    WorldStatement,
)
from rules.core.sheets.lasting import EndLasting, lasting_remark
from rules.core.state import Game
from rules.core.state.facts import WORLD
from rules.core.state.holder import Lasting
from tgbot.parsing.common.money import is_a_sale
from tgbot.table.widgets.own_figures import holder_name, plain_shares, rounding_in_words
from tgbot.text.markup import folded
from tgbot.text.screen import Block, Screen
from tgbot.text.wording import Wording
from tgbot.ui import Notice, Page, Press, Routes, ScreenContext, UpdateContext, Verb, Who, in_rows
from tgbot.ui.buttons import final

routes = Routes()
routes.menu(28, Verb.LASTING, Who.GM, when=lambda game: _running(game))
_MOST_PROOFS, _ON_A_PAGE = 12, 4


@routes.tell_player(StatementSent)
def statement_sent(ui: ScreenContext, event: StatementSent) -> Iterator[Notice]:
    yield Notice(_statement(ui, "statement", event))


@routes.tell_group(WorldStatement)
def world_statement(ui: ScreenContext, event: WorldStatement) -> Iterator[Notice]:
    yield Notice(_statement(ui, "statement.world", event))


@routes.tell_group(WorldChanged)
def world_changed(ui: ScreenContext, event: WorldChanged) -> Iterator[Notice]:
    lines = (ui.t(f"world-remark.{each.code}", **each.details) for each in event.remarks)
    yield Notice(ui.card(ui.t("statement.world"), *lines))


@routes.tell_gm(SecretlyRolled)
def secretly_rolled(ui: ScreenContext, game: Game, event: SecretlyRolled) -> Iterator[Notice]:
    """The world's dice alone. Those of each sheet are on record."""
    if event.seat == WORLD:
        roll = NamedRoll(name=event.name, rolled=event.rolled, outcome=event.outcome)
        yield Notice(ui.card(ui.t("statement.secret"), _roll_line(ui.t, roll)))


@routes.tell_gm(FormulaFailed)
def formula_failed(ui: ScreenContext, game: Game, event: FormulaFailed) -> Iterator[Notice]:
    cause = ui.t.refusal(Refusal(event.cause.code, **event.cause.details))
    yield Notice(ui.card(ui.t("formula-failed", who=holder_name(ui.t, game, event.seat), name=event.name), cause))


@routes.verb(Verb.LASTING, Who.GM)
async def show_lasting(ctx: UpdateContext, game: Game, press: Press) -> None:
    """With a version, it first ends that one."""
    if press.version:
        game = await ctx.play(game, EndLasting(press.seat, press.version))
    ui, page = ctx.ui(game), Page(_running(game), press.value, _ON_A_PAGE)
    lines: list[Block] = [ui.t("lasting-list", count=len(page.items))]
    ends = []
    for number, (seat, each) in enumerate(page.items, page.first + 1):
        item = ui.t("lasting-list.item", number=number, who=holder_name(ui.t, game, seat), name=each.name)
        lines.append(ui.t("change-with-reason", change=item, reason=each.reason) if each.reason else item)
        lines.append(ui.t("lasting", **lasting_remark(each).details))
        ends.append(final(ui.button("end-lasting", ui.press(Verb.LASTING, seat, each.id, page.number), number=number)))
    turner = page.turner(lambda to: ui.press(Verb.LASTING, value=to))
    await ctx.show(ui.card(*lines, rows=[*in_rows(ends, 2), turner, [ui.button(Verb.HOME)]]))


def _running(game: Game) -> list[tuple[SeatId, Lasting]]:
    return [
        (seat, each) for seat in (WORLD, *game.play.sheets) if (holder := game.holder(seat)) for each in holder.lasting
    ]


def _statement(ui: ScreenContext, title: str, event: StatementSent) -> Screen:
    t, throws = ui.t, [throw for each in event.rolls for throw in each.rolled.throws]
    proofs = [t("roll-proof", id=throw.id, salt=throw.salt) for throw in throws[:_MOST_PROOFS]]
    moved = {each.name for each in event.entries}
    rolls = (_roll_line(t, each) for each in event.rolls if each.outcome or each.name not in moved)
    lines = (line for entry in event.entries if not _counts_sales(entry) for line in _entry_lines(t, entry))
    return ui.card(t(title), *rolls, *lines, folded(proofs) if proofs else None)


def _counts_sales(entry: StatementLine) -> bool:
    return is_a_sale(entry.name) and all(each.source.code == "arrived" for each in entry.parts)


def _roll_line(t: Wording, roll: NamedRoll) -> Markup:
    said = {"name": roll.name, "working": roll.rolled.working, "total": str(roll.rolled.total)}
    return t("record-table-roll", **said, outcome=roll.outcome) if roll.outcome else t("record-growth-roll", **said)


def _entry_lines(t: Wording, entry: StatementLine) -> Iterator[Markup]:
    """Income comes before upkeep. A lone plain number explains nothing, and is left out."""
    old, value = amount_text(entry.old), amount_text(entry.value)
    line = t("statement-line", name=entry.name, old=old, value=value, bounded=entry.bounded)
    is_rounded = not entry.bounded and entry.value % 1 == 0 and sum(each.amount for each in entry.parts) % 1
    yield line + f", {t.plain('rounded.floor')}" * bool(is_rounded)
    plain = [
        each.source.code == "formula" and re.fullmatch("[0-9.]+", str(each.source.details["text"]))
        for each in entry.parts
    ]
    if len(plain) == 1 and plain[0] and not entry.bounded:
        return
    for part, is_plain in sorted(zip(entry.parts, plain, strict=True), key=lambda pair: pair[0].amount < 0):
        details = {
            name: rounding_in_words(t, str(e)) if name == "text" else e for name, e in part.source.details.items()
        }
        source = t("source.every", turns=1) if is_plain else t(f"source.{part.source.code}", **details)
        source = "= " * source[:1].isdigit() + source  # Or «+30 3 × Люди» would read as one number.
        amount = amount_text(part.amount, signed=True)
        working = re.sub(r"^(?:floor|ceil)\(([^()]*)\)$|(?:floor|ceil)(?=\()", r"\1", plain_shares(part.working))
        yield t("statement-line.part", amount=amount, source=source, working=working, worked=bool(working))
