"""What the GM has at hand while writing the common event."""

from collections.abc import Iterator

from rules.core.basics import UserId
from rules.island.actions.event import PlanEvent, RollLuck
from rules.island.state import IslandGame
from rules.island.state.sheet import LARGEST_MODIFIER
from states.fsm.shared import FigureDraft, FigureStates
from tgbot.dialog import Ask, Dialog, DialogContext, Option, SaveProse, Step
from tgbot.island.actions.blow import blow_lines
from tgbot.island.sheets.world import status_lines
from tgbot.island.verbs import IslandVerb
from tgbot.parsing.common.fields import number_from
from tgbot.table.widgets.change_review import reviewed_changes
from tgbot.table.widgets.change_target import EVENT
from tgbot.text.screen import Block, Button
from tgbot.ui import Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()


def briefing(ui: ScreenContext, game: IslandGame) -> tuple[list[Block], list[Button | None]]:
    event, people = game.play.event, bool(game.play.sheets)
    lines: list[Block] = [
        *status_lines(ui, list(game.play.statuses.values())),
        *(
            ui.t("luck", die=each.throw.faces[0], modifier=f"{each.modifier:+}", total=each.total)
            for each in event.luck
        ),
        *reviewed_changes(ui, game, event.changes),
    ]
    lines += blow_lines(ui, game, event.blow) if event.blow else []
    buttons = [
        ui.button(IslandVerb.LUCK),
        ui.button("change", ui.press(Verb.CHANGE, EVENT)),
        ui.button("calamity", ui.press(IslandVerb.BLOW, EVENT)) if people else None,
        ui.button("detach", ui.press(IslandVerb.NO_CHANGES)) if event.changes else None,
    ]
    return [ui.t("briefing"), *lines] if game.play.statuses or event != type(event)() else [], buttons


class LuckDialog(Dialog[FigureDraft, None]):
    name = IslandVerb.LUCK
    wording = "luck-roll"
    who = Who.GM
    states = FigureStates
    draft_type = FigureDraft
    returns_to = Verb.TURN

    def view(self, game: IslandGame, user: UserId, subject: str) -> None:
        return None

    def steps(self, dlg: DialogContext[FigureDraft, None]) -> Iterator[Step]:
        options = [Option(f"{figure:+}" if figure else "0", figure) for figure in (-20, -10, 0, 10, 20)]
        yield Ask(FigureStates.figure, number_from(-LARGEST_MODIFIER, LARGEST_MODIFIER), options, 5)

    def command(self, dlg: DialogContext[FigureDraft, None], save: SaveProse) -> RollLuck:
        return RollLuck(dlg.draft.figure)


routes.dialog(LuckDialog())


@routes.verb(IslandVerb.NO_CHANGES, Who.GM)
async def clear_changes(ctx: UpdateContext, game: IslandGame, _: Press) -> None:
    await ctx.go(await ctx.play(game, PlanEvent([], game.play.event.blow)), Verb.TURN)
