"""The rarer rulings: impossible, absurd, no roll, a clock, bad modifiers, groundless help."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.action import Stage
from rules.core.model import UserId
from rules.island.action import IslandAction, IslandRuling, Verdict
from rules.island.game import IslandGame
from rules.island.ruling import ApplyPenalty, CountToward, DraftRuling, JudgeHelp, RuleImpossible, gm_modifiers
from states.fsm.island import ClockDraft, ClockStates
from tgbot.buttons import Page, Press, button
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Ask, Step
from tgbot.island.clocks import size_step
from tgbot.island.lines import goal_line
from tgbot.island.ruling import circumstances
from tgbot.island.sheet import asset_name
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.batch import card_title
from tgbot.text.screen import EXCERPT, GAP, Button, Row
from tgbot.typed.fields import short_field
from tgbot.visit import Visit

routes = Routes()

_TOGGLES_PER_PAGE = 6


@routes.verb("rarer", Who.GM)
async def show_rarer(visit: Visit, game: IslandGame, press: Press) -> None:
    r, action = visit.reader(game), game.play.action(press.subject, Stage.FILED)
    page = Page(list(_toggles(r, game, action)), press.value, _TOGGLES_PER_PAGE)
    verdicts = [
        r.button(verdict, r.press("verdict", action.id, action.version, verdict))
        for verdict in (Verdict.NO_ROLL, Verdict.ABSURD)
    ]
    impossible = None if action.plan.rest else r.button("impossible", r.press("impossible", action.id))
    rows: list[Row] = [
        [r.button("reasons", r.press("reasons", action.id)), impossible],
        verdicts,
        [r.button("question", r.press("question", action.id))],
        *([toggle] for toggle in page.items),
        page.turner(lambda to: r.press("rarer", action.id, value=to)),
        [r.button("to-card", r.press("card", action.id))],
    ]
    lines = [card_title(r, game, action), goal_line(r, action.plan.goal, EXCERPT), *circumstances(r, game, action)]
    await visit.show(r.card(*lines, GAP, r.t("rarer"), rows=rows))


def _toggles(r: Reader, game: IslandGame, action: IslandAction) -> Iterator[Button]:
    def toggle(verb: str, item: str | int, on: bool, name: str) -> Button:
        label = ("✅ " if on else "▫️ ") + r.t.plain(f"toggle-{verb}", name=name)
        return button(label, r.press(verb, action.id, action.version, f"{item}.{int(not on)}"))

    if action.impossible:
        yield toggle("toward", "", True, action.impossible.name)
    for asset in gm_modifiers(game.play.sheet(action.seat)):
        yield toggle("penalty", asset.id, asset.id in action.penalties, asset_name(asset))
    for ally, asked in action.help.items():
        yield toggle("groundless", ally, asked.groundless, game.name_of(ally))
    for clock in game.play.clocks.values():
        if not clock.full and not action.plan.rest and clock.id != action.plan.clock:
            yield toggle("toward", clock.id, clock.id == action.clock, clock.name)


@routes.verb("verdict", Who.GM)
async def give_verdict(visit: Visit, game: IslandGame, press: Press) -> None:
    ruling = IslandRuling(verdict=Verdict(press.value))
    await visit.go(await visit.play(game, DraftRuling(press.subject, press.version, ruling)), "rule", press.subject)


@routes.verb("penalty", Who.GM)
@routes.verb("groundless", Who.GM)
@routes.verb("toward", Who.GM)
async def flip(visit: Visit, game: IslandGame, press: Press) -> None:
    item, _, state = press.value.partition(".")
    action, on = (press.subject, press.version), state == "1"
    if press.verb == "penalty":
        game = await visit.play(game, ApplyPenalty(*action, item, on))
    elif press.verb == "groundless":
        game = await visit.play(game, JudgeHelp(*action, int(item), on))
    else:
        game = await visit.play(game, CountToward(*action, item if on else None))
    await visit.go(game, "rarer", press.subject)


ImpossibleScene = Scene[ClockDraft, tuple[str, IslandAction]]


class ImpossibleDialog(Dialog[ClockDraft, tuple[str, IslandAction]]):
    name = "impossible"
    who = Who.GM
    states = ClockStates
    draft_type = ClockDraft
    returns_to = "card"

    def look(self, game: IslandGame, user: UserId, subject: str) -> tuple[str, IslandAction]:
        action = game.play.action(subject, Stage.FILED)
        return game.name_of(action.seat), action

    def title(self, scene: ImpossibleScene) -> Markup:
        return scene.r.t(self.name, name=scene.view[0])

    def steps(self, scene: ImpossibleScene) -> Iterator[Step]:
        yield Ask(ClockStates.name, short_field, context=[goal_line(scene.r, scene.view[1].plan.goal)])
        yield size_step()

    def command(self, scene: ImpossibleScene, keep: Keep) -> RuleImpossible:
        return RuleImpossible(scene.subject, scene.view[1].version, scene.draft.name, scene.draft.size)


routes.dialog(ImpossibleDialog())
