"""The GM's view of a colony, and its end."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.basics import Outdated, SeatId, UserId
from rules.fate.actions.founding import (
    ColonyEnded,
    ColonyFell,
    ColonyLanded,
    ColonySpared,
    EndColony,
    SpareColony,
    obstacle_to_ending,
)
from rules.fate.colonies.aspects import ThirdConsequence
from rules.fate.reports.views import colony_view, gm_view
from rules.fate.state import Colony, FateCommand, FateGame, still_there
from states.fsm.fate import EndingStates
from states.fsm.shared import NameDraft
from tgbot.dialog import Ask, Dialog, DialogContext, SaveProse, Step
from tgbot.fate.colonies.growth import advance_lines
from tgbot.fate.colonies.lines import colony_lines
from tgbot.fate.verbs import FateVerb
from tgbot.parsing.common.fields import short_field
from tgbot.text.screen import GAP, Block, Row, Screen
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()


def gm_sheet(ui: ScreenContext, game: FateGame, seat: SeatId) -> Screen:
    colony = still_there(game.play.sheets, seat)
    rows: list[Row] = [
        [
            ui.button("change", ui.press(Verb.CHANGE, f"s{seat}"), "primary"),
            ui.button("rewrite", ui.press(Verb.REWRITE, seat)),
        ],
        [
            ui.button("end-colony", ui.press(FateVerb.END_COLONY, f"{seat}.{colony.id}")),
            ui.button("spare", ui.press(FateVerb.SPARE, seat)) if colony.fatal_blow else None,
        ],
        [ui.button("back", ui.press(Verb.SHEET))],
    ]
    return ui.card(
        ui.t("played-by", player=game.seats[seat].name),
        GAP,
        *colony_lines(ui, colony_view(game, seat, colony, secrets=True), gm_view(game).aspects),
        GAP,
        *advance_lines(ui, game.play, seat),
        *(ui.t("fatal-blow", name=colony.name, what=blow) for blow in colony.fatal_blows),
        rows=rows,
    )


EndingContext = DialogContext[NameDraft, tuple[SeatId, Colony]]


class EndingDialog(Dialog[NameDraft, tuple[SeatId, Colony]]):
    name = FateVerb.END_COLONY
    who = Who.GM
    states = EndingStates
    draft_type = NameDraft
    send_button = "confirm"

    async def open(self, ctx: UpdateContext, game: FateGame, press: Press) -> None:
        if obstacle := obstacle_to_ending(game.play, self.view(game, ctx.user.id, press.subject)[0]):
            raise obstacle
        await super().open(ctx, game, press)

    def view(self, game: FateGame, user: UserId, subject: str) -> tuple[SeatId, Colony]:
        seat, _, colony_id = subject.partition(".")
        if not (colony := game.play.sheets.get(int(seat))) or colony.id != colony_id:
            raise Outdated
        return int(seat), colony

    def title(self, dlg: EndingContext) -> Markup:
        return dlg.ui.t(self.name, name=dlg.view[1].name)

    def steps(self, dlg: EndingContext) -> Iterator[Step]:
        yield Ask(EndingStates.name, short_field, optional=True)

    def preview(self, dlg: EndingContext) -> list[Block]:
        t, remnant = dlg.ui.t, dlg.draft.name
        return [t("end-colony-warning"), t("end-colony-remnant", name=remnant) if remnant else None]

    def command(self, dlg: EndingContext, save: SaveProse) -> FateCommand:
        return EndColony(dlg.view[0], dlg.view[1].id, dlg.draft.name)


routes.dialog(EndingDialog())


@routes.verb(FateVerb.SPARE, Who.GM)
async def spare(ctx: UpdateContext, game: FateGame, press: Press) -> None:
    await ctx.go(await ctx.play(game, SpareColony(press.seat)), Verb.SHEET, press.subject)


@routes.tell_gm(ThirdConsequence)
def third_consequence(ui: ScreenContext, game: FateGame, event: ThirdConsequence) -> Iterator[Notice]:
    yield Notice(gm_sheet(ui, game, event.seat))


@routes.tell_player(ColonySpared)
def spared(ui: ScreenContext, event: ColonySpared) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("colony-spared", name=event.name)))


@routes.tell_player(ColonyEnded)
def ended(ui: ScreenContext, event: ColonyEnded) -> Iterator[Notice]:
    yield Notice(
        ui.card(
            ui.t("colony-ended", name=event.name),
            rows=[[ui.button("found-again", ui.press(Verb.NEW_SHEET), "primary")]],
        )
    )


@routes.tell_group(ColonyLanded)
@routes.tell_group(ColonyFell)
def map_news(ui: ScreenContext, event: ColonyLanded | ColonyFell) -> Iterator[Notice]:
    if ui.table.turn:  # Before the first turn, every colony is landing.
        yield Notice(
            ui.card(ui.t("colony-fell" if isinstance(event, ColonyFell) else "colony-landed", name=event.name))
        )
