"""What the GM is making a change for, as a button's subject names it."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from markupsafe import Markup

from rules.core.basics import Model, Outdated, SeatId, Token, UserId
from rules.core.state import Game, Stage
from tgbot.dialog import Dialog, DialogContext
from tgbot.ui import UpdateContext, Verb, Who

D = TypeVar("D", bound=Model)
G = TypeVar("G", bound=Game)

EVENT, WORLD = "e", "w"
"""The other subjects are "a" with an action's id, and "s" with a seat."""


@dataclass(frozen=True)
class ChangeTarget(Generic[G]):
    game: G
    subject: str

    def __post_init__(self) -> None:
        if self.action:
            self.game.play.action(self.action, Stage.ROLLED)
        if self.seat and self.seat not in self.game.play.sheets:
            raise Outdated

    @property
    def action(self) -> Token | None:
        return self.subject[1:] if self.subject.startswith("a") else None

    @property
    def seat(self) -> SeatId | None:
        return int(self.subject[1:]) if self.subject.startswith("s") else None

    @property
    def names(self) -> dict[SeatId, str]:
        return {seat: sheet.name for seat, sheet in self.game.play.sheets.items()}

    async def go_back(self, ctx: UpdateContext, game: Game) -> None:
        if self.action:
            await ctx.go(game, Verb.EXTRAS, self.action)
        elif self.seat:
            await ctx.go(game, Verb.SHEET, str(self.seat))
        else:
            await ctx.go(game, Verb.TURN if self.subject == EVENT else Verb.WORLD)


class TargetDialog(Dialog[D, ChangeTarget[G]]):
    """A GM's dialog whose subject is a target. It returns to that target's screen."""

    who = Who.GM
    send_button = "save"
    goes_stale = True

    def view(self, game: G, user: UserId, subject: str) -> ChangeTarget[G]:
        return ChangeTarget(game, subject)

    def title(self, dlg: DialogContext[D, ChangeTarget[G]]) -> Markup:
        target, title = dlg.view, super().title(dlg)
        seat = target.game.play.action(target.action).seat if target.action else target.seat
        return dlg.ui.t("title-for", title=title, name=target.game.name_of(seat)) if seat else title

    async def leave(self, ctx: UpdateContext, game: G, dlg: DialogContext[D, ChangeTarget[G]]) -> None:
        await dlg.view.go_back(ctx, game)
