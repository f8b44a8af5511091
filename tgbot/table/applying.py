"""What every rule set's sheet dialog has in common. The same dialog lets the GM correct a sheet before accepting it."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from rules.core.game import Game, Sheet
from rules.core.joining import AmendSheet, SubmitSheet
from rules.core.model import Model, SeatId, Token, UserId
from rules.core.refusal import Refusal
from states.prose import Prose
from tgbot.dialog.definition import DialogContext, SaveProse
from tgbot.dialog.dialog import Dialog
from tgbot.dialog.filling import fill
from tgbot.parsing.form import Form
from tgbot.table.joining import applicant
from tgbot.text.screen import EXCERPT, Block, Quote
from tgbot.ui.routes import Who
from tgbot.ui.update_context import UpdateContext
from tgbot.ui.verbs import Verb

D = TypeVar("D", bound=Model)
S = TypeVar("S", bound=Sheet)
K = TypeVar("K")

_MOST_STRAYS = 5


@dataclass(frozen=True)
class Newcomer(Generic[S, K]):
    seat: SeatId
    sheet: S | None
    """What is with the GM, or was until an undo."""
    version: Token
    known: K


class SheetDialog(Dialog[D, Newcomer[S, K]]):
    is_sheet = True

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
        return Newcomer(seat, sheet, pending.version if pending else "", self.known(game, seat))

    def command(self, dlg: DialogContext[D, Newcomer[S, K]], save: SaveProse) -> SubmitSheet | AmendSheet:
        sheet = self.sheet(dlg, save)
        return AmendSheet(dlg.view.seat, dlg.view.version, sheet) if self.amending else SubmitSheet(sheet)

    async def after(self, ctx: UpdateContext, game: Game, dlg: DialogContext[D, Newcomer[S, K]]) -> None:
        if self.amending:
            await ctx.close_panel()
            await ctx.go(game, Verb.APPLICATION, str(dlg.view.seat))
        else:
            await super().after(ctx, game, dlg)

    def fill(self, dlg: DialogContext[D, Newcomer[S, K]], form: Form, notes: list[Block]) -> list[str]:
        notes.append(Quote(Prose.of(form.title), dlg.ui.t("paste-title")))
        notes += (
            Quote(Prose.of(each), dlg.ui.t("paste-stray"), excerpt=EXCERPT) for each in form.strays[:_MOST_STRAYS]
        )
        return fill(self, dlg, form.values, form.doubts, notes)
