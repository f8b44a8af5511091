"""`/roll`."""

from collections.abc import Iterator

from rules.core.free_rolls import RolledFreely, RollFreely
from rules.core.game import Game
from rules.core.model import UserId
from rules.core.move import Command
from states.fsm.shared import DiceDraft, DiceStates
from tgbot.dialog.definition import DialogContext, SaveProse
from tgbot.dialog.dialog import Dialog
from tgbot.dialog.steps import Ask, Option, Step
from tgbot.parsing.dice import read_dice
from tgbot.table.turn import folded
from tgbot.ui.notice import Notice
from tgbot.ui.routes import Routes, Who
from tgbot.ui.screens import ScreenContext
from tgbot.ui.update_context import UpdateContext
from tgbot.ui.verbs import Verb

routes = Routes()


class DiceDialog(Dialog[DiceDraft, None]):
    name = Verb.DICE
    who = Who.GM
    states = DiceStates
    draft_type = DiceDraft

    def view(self, game: Game, user: UserId, subject: str) -> None:
        return None

    def steps(self, dlg: DialogContext[DiceDraft, None]) -> Iterator[Step]:
        usual = [Option(text, read_dice(text), text) for text in ("d100", "d20", "d6", "2d4-5")]
        yield Ask(DiceStates.dice, lambda part: read_dice(part.body.text), usual, 4)

    def command(self, dlg: DialogContext[DiceDraft, None], save: SaveProse) -> Command:
        return RollFreely(*dlg.draft.dice)

    async def after(self, ctx: UpdateContext, game: Game, dlg: DialogContext[DiceDraft, None]) -> None:
        await ctx.close_panel()


routes.dialog(DiceDialog())


@routes.tell_gm(RolledFreely)
def rolled(ui: ScreenContext, _: Game, event: RolledFreely) -> Iterator[Notice]:
    proof = folded([ui.t("roll-proof", id=throw.id, salt=throw.salt) for throw in event.throws])
    yield Notice(
        ui.card(ui.t("rolled-freely", terms=event.terms, total=event.total), proof if ui.table.turn else None)
    )  # No seed covers turn 0.
