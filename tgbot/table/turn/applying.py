"""What every rule set's sheet dialog has in common. The same dialog lets the GM correct a sheet before accepting it."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from rules.core.basics import Model, ProseId, Refusal, SeatId, Token, UserId
from rules.core.state import Game, Sheet
from rules.core.turn.joining import AmendSheet, SubmitSheet
from tgbot.dialog import Dialog, DialogContext, SaveProse
from tgbot.dialog.blanks import BlankDefinition
from tgbot.table.people.joining import applicant
from tgbot.text.screen import GAP, Block, Quote
from tgbot.ui import UpdateContext, Verb, Who

D = TypeVar("D", bound=Model)
S = TypeVar("S", bound=Sheet)
K = TypeVar("K")


@dataclass(frozen=True)
class Newcomer(Generic[S, K]):
    seat: SeatId
    sheet: S | None
    """The sheet that awaits approval, or the one that an undo set aside."""
    version: Token
    known: K
    returned: bool
    note: ProseId | None
    """Why the GM returned it."""


class SheetDialog(BlankDefinition[D, Newcomer[S, K]], Dialog[D, Newcomer[S, K]]):
    def __init__(self, amending: bool) -> None:
        self.amending = amending
        self.name, self.who, self.send_button = (
            (Verb.AMEND, Who.GM, "save") if amending else (Verb.NEW_SHEET, Who.PLAYER, "send")
        )

    @abstractmethod
    def known(self, game: Any, seat: SeatId) -> K:
        """What the player may know of the game while making a sheet."""

    @abstractmethod
    def sheet(self, dlg: DialogContext[D, Newcomer[S, K]], save: SaveProse) -> S: ...

    def view(self, game: Any, user: UserId, subject: str) -> Newcomer[S, K]:
        seat = applicant(game, subject)[0] if self.amending else game.seat_of(user)
        if seat in game.play.sheets:
            raise Refusal("already-playing")
        pending = game.play.applications.get(seat)
        sheet = pending.sheet if pending else game.play.shelved_sheets.get(seat)
        if not pending:
            return Newcomer(seat, sheet, "", self.known(game, seat), returned=False, note=None)
        return Newcomer(seat, sheet, pending.version, self.known(game, seat), pending.returned, pending.note)

    def command(self, dlg: DialogContext[D, Newcomer[S, K]], save: SaveProse) -> SubmitSheet | AmendSheet:
        sheet = self.sheet(dlg, save)
        return AmendSheet(dlg.view.seat, dlg.view.version, sheet) if self.amending else SubmitSheet(sheet)

    async def after(self, ctx: UpdateContext, game: Game, dlg: DialogContext[D, Newcomer[S, K]]) -> None:
        if self.amending:
            await ctx.close_panel()
            await ctx.go(game, Verb.APPLICATION, str(dlg.view.seat))
        else:
            await super().after(ctx, game, dlg)

    def gm_note(self, dlg: DialogContext[D, Newcomer[S, K]]) -> list[Block]:
        """What the GM asked for, to stand under the sheet while it is being reworked."""
        return (
            [Quote(dlg.view.note, dlg.ui.t("sheet-gm-note")), dlg.ui.t("sheet-again"), GAP] if dlg.view.returned else []
        )
