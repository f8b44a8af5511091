"""The GM corrects the words on an accepted sheet. Its figures and lists have changes of their own."""

from dataclasses import dataclass

from rules.core.basics import Outdated, SeatId, limits
from rules.core.kernel import Command, Move
from rules.core.sheets.namesakes import check_name
from rules.core.state import Event, only


class SheetRewritten(Event, stored_as="SheetRewritten"):
    pass


@dataclass(frozen=True)
class RewriteSheet(Command):
    step = "change"
    seat: SeatId
    field: str
    value: str
    """A short field, or the id of a text."""

    def apply(self, move: Move) -> None:
        sheet = move.game.play.sheets.get(self.seat)
        if not sheet or self.field not in sheet.words:
            raise Outdated
        limits.check_length(self.value)
        if self.field == "name":
            check_name(move.game, self.seat, self.value)
        setattr(sheet, self.field, self.value)
        move.tell(SheetRewritten(audience=only(self.seat)))
