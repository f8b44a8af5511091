"""What the GM has at hand while writing the common event."""

from collections.abc import Iterator

from rules.core.model import UserId
from rules.island.change import When
from rules.island.event import PlanEvent, RollLuck
from rules.island.game import IslandGame
from rules.island.sheet import LARGEST_MODIFIER
from states.fsm.shared import FigureDraft, FigureStates
from tgbot.buttons import Press
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Ask, Option, Step
from tgbot.island.lines import attached_lines, change_line
from tgbot.island.world import status_lines
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.occasion import EVENT
from tgbot.text.screen import EXCERPT, Block, Button, Quote, listing
from tgbot.typed.fields import number_from
from tgbot.visit import Visit

routes = Routes()


def briefing(r: Reader, game: IslandGame) -> tuple[list[Block], list[Button | None]]:
    event, people = game.play.event, bool(game.play.sheets)
    lines: list[Block] = [
        *status_lines(r, list(game.play.statuses.values())),
        *(r.t("luck", die=each.throw.faces[0], modifier=f"{each.modifier:+}", total=each.total) for each in event.luck),
        *(change_line(r, game, change) for change in event.changes),
    ]
    if blow := event.blow:
        lines += [listing(r.t("blow-to"), map(game.name_of, blow.seats)), Quote(blow.text, "✍️", excerpt=EXCERPT)]
        lines += attached_lines(r, game, When.CONSEQUENCE, blow.changes)
    buttons = [
        r.button("luck"),
        r.button("change", r.press("change", EVENT)),
        r.button("calamity", r.press("blow", EVENT)) if people else None,
        r.button("detach", r.press("no-changes")) if event.changes else None,
    ]
    return [r.t("briefing"), *lines] if game.play.statuses or event != type(event)() else [], buttons


class LuckDialog(Dialog[FigureDraft, None]):
    name = "luck"
    wording = "luck-roll"
    who = Who.GM
    states = FigureStates
    draft_type = FigureDraft
    returns_to = "turn"

    def look(self, game: IslandGame, user: UserId, subject: str) -> None:
        return None

    def steps(self, scene: Scene[FigureDraft, None]) -> Iterator[Step]:
        options = [Option(f"{figure:+}" if figure else "0", figure) for figure in (-20, -10, 0, 10, 20)]
        yield Ask(FigureStates.figure, number_from(-LARGEST_MODIFIER, LARGEST_MODIFIER), options, 5)

    def command(self, scene: Scene[FigureDraft, None], keep: Keep) -> RollLuck:
        return RollLuck(scene.draft.figure)


routes.dialog(LuckDialog())


@routes.verb("no-changes", Who.GM)
async def clear_changes(visit: Visit, game: IslandGame, _: Press) -> None:
    await visit.go(await visit.play(game, PlanEvent([], game.play.event.blow)), "turn")
