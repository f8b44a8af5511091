"""A player builds an action."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rules.core.filing import FileAction, check_changeable, check_room
from rules.core.game import Phase
from rules.core.model import Token, UserId
from rules.core.refusal import Refusal
from rules.core.views import SeatView, seat_view
from rules.island.action import IslandPlan
from rules.island.game import IslandGame
from rules.island.ruleset import ISLAND
from rules.island.views import SheetView, sheet_view
from states.fsm.island import ActionDraft, ActionStates
from tgbot.buttons import Press
from tgbot.dialog.dialog import Dialog, Keep, Scene, Shelf
from tgbot.dialog.steps import Ask, Option, Step, Tick, Write
from tgbot.island.roll import stress_choices, stress_up_to
from tgbot.island.sheet import asset_list, asset_name
from tgbot.kit import ACT
from tgbot.routes import Routes, Who
from tgbot.text.screen import GAP, Block, Quote, Row
from tgbot.typed.fields import long_field
from tgbot.visit import Visit

routes = Routes()


@dataclass(frozen=True)
class Actor:
    player: SeatView
    sheet: SheetView
    filed: Token | None
    """The action that is being changed, if it is not a new one."""
    plan: IslandPlan | None


ActionScene = Scene[ActionDraft, Actor]


class ActionDialog(Dialog[ActionDraft, Actor]):
    name = ACT
    wording = "action"
    who = Who.PLAYER
    states = ActionStates
    draft_type = ActionDraft

    def look(self, game: IslandGame, user: UserId, subject: str) -> Actor:
        seat = game.seat_of(user)
        sheet, filed = game.play.sheet(seat), game.play.actions.get(subject)
        if filed and filed.seat != seat:
            raise Refusal("not-yours")
        view = sheet_view(sheet, sheet.known_assets, game.legacy_of(seat))
        return Actor(seat_view(ISLAND, game, seat), view, subject if filed else None, filed.plan if filed else None)

    async def open(self, visit: Visit, game: IslandGame, press: Press) -> None:
        if press.subject:
            check_changeable(game, game.play.action(press.subject))
        else:
            check_room(ISLAND, game, game.seat_of(visit.user.id))
        await super().open(visit, game, press)

    async def recall(self, view: Actor, shelf: Shelf) -> ActionDraft | None:
        if not (plan := view.plan):
            return None
        description, goal = await shelf.get(plan.description), await shelf.get(plan.goal)
        return ActionDraft(description=description, goal=goal, assets=plan.assets, stress=plan.stress)

    def sent_subjects(self, game: IslandGame, user: UserId) -> Iterable[str]:
        return [action.id for action in game.play.request(game.seat_of(user))]

    def steps(self, scene: ActionScene) -> Iterator[Step]:
        r, sheet, player = scene.r, scene.view.sheet, scene.view.player
        may_pass = r.table.phase is Phase.ACTION and not player.actions and not player.ready
        passing = r.button("pass", r.press("hand-in", r.table.turn)) if may_pass else None
        yield Write(ActionStates.description, buttons=[passing])
        yield Ask(ActionStates.goal, long_field, shown=lambda goal: Quote(goal, r.t("answer-now")))
        if sheet.assets:
            yield Tick(ActionStates.assets, [Option(asset_name(asset), asset.id) for asset in sheet.assets])
        figures = [Option(str(stress), stress) for stress in stress_choices(sheet.room)]
        yield Ask(ActionStates.stress, stress_up_to(sheet.room), figures, 6, arguments={"stress": sheet.stress})

    def preview(self, scene: ActionScene) -> list[Block]:
        r, draft = scene.r, scene.draft
        return [
            Quote(draft.goal, r.t("label-goal")),
            asset_list(r, "sheet-assets", (asset for asset in scene.view.sheet.assets if asset.id in draft.assets)),
            r.t("planned-stress", stress=draft.stress),
            Quote(draft.description, folded=True),
            GAP,
            r.t("seen-by-gm"),
            None if r.table.phase is Phase.ACTION else r.t("will-be-late"),
        ]

    def preview_rows(self, scene: ActionScene) -> list[Row]:
        r, filed = scene.r, scene.view.filed
        return [[r.button("withdraw", r.press("withdraw", filed), "danger")]] if filed else []

    def command(self, scene: ActionScene, keep: Keep) -> FileAction:
        draft = scene.draft
        held = [asset.id for asset in scene.view.sheet.assets if asset.id in draft.assets]
        plan = IslandPlan(description=keep(draft.description), goal=keep(draft.goal), assets=held, stress=draft.stress)
        return FileAction(plan, scene.view.filed)


routes.dialog(ActionDialog())
