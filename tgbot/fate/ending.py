"""The GM's view of a colony, and its end."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.model import SeatId, UserId
from rules.core.refusal import Outdated
from rules.fate.aspects import ThirdConsequence
from rules.fate.colony import Colony
from rules.fate.founding import ColonyEnded, EndColony, SpareColony
from rules.fate.game import FateCommand, FateGame, still_there
from rules.fate.growth import region_for_advance
from rules.fate.views import colony_view, gm_view
from states.fsm.fate import EndingStates
from states.fsm.shared import NameDraft
from tgbot.buttons import Press
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Ask, Step
from tgbot.fate.lines import colony_lines
from tgbot.kit import SHEET
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.text.screen import GAP, Block, Row, Screen
from tgbot.typed.fields import short_field
from tgbot.visit import Visit

routes = Routes()


def gm_sheet(r: Reader, game: FateGame, seat: SeatId) -> Screen:
    colony = still_there(game.play.sheets, seat)
    rows: list[Row] = [
        [r.button("change", r.press("change", f"s{seat}"), "primary"), r.button("rewrite", r.press("rewrite", seat))],
        [
            r.button("end-colony", r.press("end-colony", f"{seat}.{colony.id}")),
            r.button("spare", r.press("spare", seat)) if colony.fatal_blow else None,
        ],
        [r.button("back", r.press("sheet"))],
    ]
    return r.card(
        r.t("played-by", player=game.seats[seat].name),
        GAP,
        *colony_lines(r, colony_view(game, seat, colony), gm_view(game).aspects),
        GAP,
        r.t("advance-due") if region_for_advance(colony) else None,
        r.t("fatal-blow", name=colony.name, what=colony.fatal_blow) if colony.fatal_blow else None,
        rows=rows,
    )


EndingScene = Scene[NameDraft, tuple[SeatId, Colony]]


class EndingDialog(Dialog[NameDraft, tuple[SeatId, Colony]]):
    name = "end-colony"
    who = Who.GM
    states = EndingStates
    draft_type = NameDraft
    send_button = "confirm"

    def look(self, game: FateGame, user: UserId, subject: str) -> tuple[SeatId, Colony]:
        seat, _, colony_id = subject.partition(".")
        if not (colony := game.play.sheets.get(int(seat))) or colony.id != colony_id:
            raise Outdated
        return int(seat), colony

    def title(self, scene: EndingScene) -> Markup:
        return scene.r.t(self.name, name=scene.view[1].name)

    def steps(self, scene: EndingScene) -> Iterator[Step]:
        yield Ask(EndingStates.name, short_field, optional=True)

    def preview(self, scene: EndingScene) -> list[Block]:
        t, remnant = scene.r.t, scene.draft.name
        return [t("end-colony-warning"), t("end-colony-remnant", name=remnant) if remnant else None]

    def command(self, scene: EndingScene, keep: Keep) -> FateCommand:
        return EndColony(scene.view[0], scene.view[1].id, scene.draft.name)


routes.dialog(EndingDialog())


@routes.verb("spare", Who.GM)
async def spare(visit: Visit, game: FateGame, press: Press) -> None:
    await visit.go(await visit.play(game, SpareColony(int(press.subject))), "sheet", press.subject)


@routes.tell_gm(ThirdConsequence)
def third_consequence(r: Reader, game: FateGame, event: ThirdConsequence) -> Iterator[Notice]:
    yield Notice(gm_sheet(r, game, event.seat))


@routes.tell_player(ColonyEnded)
def ended(r: Reader, event: ColonyEnded) -> Iterator[Notice]:
    yield Notice(
        r.card(r.t("colony-ended", name=event.name), rows=[[r.button("found-again", r.press(SHEET), "primary")]])
    )
