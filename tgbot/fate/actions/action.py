"""A player builds a colony's action."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rules.core.basics import UserId
from rules.core.kernel import seat_view
from rules.fate.actions.ruling import penalty
from rules.fate.colonies.regions import Distance
from rules.fate.reports.views import ColonyView, PlayerView, player_view
from rules.fate.ruleset import FATE
from rules.fate.state import Approach, Executor, FateGame, Goal
from rules.fate.state.action import FatePlan
from rules.fate.state.contest import Kind, chance_of_success
from rules.fate.state.ratings import TECHNOLOGY_BONUS
from states.fsm.fate import OrderDraft, OrderStates
from tgbot.dialog import Ask, DialogContext, Option, Step
from tgbot.dialog.steps import Tick
from tgbot.fate.colonies.lines import (
    approach_name,
    aspect_list,
    aspect_options,
    idle_lines,
    percent,
    rating_options,
    signed,
    technology_list,
)
from tgbot.fate.parsing.forms import REQUEST
from tgbot.fate.verbs import FateVerb
from tgbot.table.turn.filing import Filer, FilingDialog, own_action_id, plan_to_change
from tgbot.text.screen import Block, Quote, Row
from tgbot.ui import Routes

routes = Routes()

_MARKS = {Distance.OWN: "🏠", Distance.ADJACENT: "➡️", Distance.FAR: "🔭"}
_SAMPLE_DIFFICULTIES = (0, 2, 4)


@dataclass(frozen=True)
class Captain(Filer):
    world: PlayerView
    colony: ColonyView
    in_time: bool

    @property
    def targets(self) -> dict[str, str]:
        figures = (*self.world.colonies.values(), *self.world.entities)
        return {each.ref: each.name for each in figures if each.ref != self.colony.ref}


OrderContext = DialogContext[OrderDraft, Captain]


class OrderDialog(FilingDialog[OrderDraft, Captain]):
    wording = "order"
    states = OrderStates
    draft_type = OrderDraft
    reader = REQUEST
    goal = "aim"

    def view(self, game: FateGame, user: UserId, subject: str) -> Captain:
        seat, filed = game.seat_of(user), own_action_id(game, user, subject)
        world, plan = player_view(game, seat), plan_to_change(game, user, subject)
        assert world.colony
        return Captain(seat_view(FATE, game, seat), filed, plan, world, world.colony, game.play.in_time(seat))

    def draft_fields(self, plan: FatePlan) -> dict[str, Any]:
        return plan.model_dump(exclude={"approach", "goal"}) | (plan.approach.model_dump() if plan.approach else {})

    def in_time(self, dlg: OrderContext) -> bool:
        return dlg.view.in_time

    def own_steps(self, dlg: OrderContext) -> Iterator[Step]:
        ui, view, draft = dlg.ui, dlg.view, dlg.draft
        colony, world = view.colony, view.world
        yield self.goal_step(dlg)
        yield Ask(OrderStates.goal, None, rating_options(ui, Goal, colony.ratings))
        yield Ask(OrderStates.executor, None, rating_options(ui, Executor, colony.ratings))
        by_distance = ((far, region) for far in Distance for region in world.regions if region.distance is far)
        yield Ask(
            OrderStates.region, None, [Option(f"{_MARKS[far]} {each.name}", each.id) for far, each in by_distance]
        )

        yield Ask(OrderStates.kind, None, [Option(ui.t.plain(f"fate-{kind}"), kind) for kind in Kind], 1, extra=True)
        if view.targets or draft.target:
            yield Ask(OrderStates.target, None, [Option(name, ref) for ref, name in view.targets.items()], extra=True)
        if colony.technologies:
            yield Tick(
                OrderStates.technologies, [Option(each.name, each.id) for each in colony.technologies], extra=True
            )
        yield Tick(OrderStates.invokes, aspect_options(world, world.aspects), extra=True)
        wounds = [Option(each.name, each.id) for each in world.aspects if each.consequence and each.on == colony.ref]
        if wounds or draft.heals:
            yield Ask(OrderStates.heals, None, wounds, 1, extra=True)

    def own_lines(self, dlg: OrderContext) -> list[Block]:
        ui, t, view, draft = dlg.ui, dlg.ui.t, dlg.view, dlg.draft
        approach, colony = Approach(goal=draft.goal, executor=draft.executor), view.colony
        region = next((each for each in view.world.regions if each.id == draft.region), None)
        far = region.distance if region and region.distance else Distance.FAR
        used = [each for each in colony.technologies if each.id in draft.technologies]
        bonus = colony.ratings[draft.goal] + colony.ratings[draft.executor]
        bonus += TECHNOLOGY_BONUS * sum(map(approach.uses, used))
        chances = (
            f"{each} — {percent(chance_of_success(bonus, each + penalty(draft.kind, far)))}"
            for each in _SAMPLE_DIFFICULTIES
        )
        return [
            Quote(draft.aim, t("label-aim")),
            t("order-how", kind=t(f"fate-{draft.kind}"), approach=approach_name(ui, approach, colony.ratings)),
            t(f"distance-{far}", region=region.name if region else t.plain("gone"), penalty=penalty(draft.kind, far)),
            t("aimed-at", name=view.targets.get(draft.target, t.plain("gone"))) if draft.target else None,
            technology_list(ui, used),
            *idle_lines(ui, used, approach),
            aspect_list(t("order-planned"), (each for each in view.world.aspects if each.id in draft.invokes)),
            aspect_list(t("order-healing"), (each for each in view.world.aspects if each.id == draft.heals)),
            t("order-odds", bonus=signed(bonus), chances="; ".join(chances)),
            None if view.filed else t("order-price", solids=colony.solids),
        ]

    def preview_rows(self, dlg: OrderContext) -> list[Row]:
        compel = dlg.ui.button("compel", dlg.ui.press(FateVerb.COMPEL, "filing"))
        return super().preview_rows(dlg) or [[compel if dlg.view.colony.compels_left else None]]

    def plan(self, dlg: OrderContext) -> FatePlan:
        draft, view = dlg.draft, dlg.view
        return FatePlan(
            description="",
            approach=Approach(goal=draft.goal, executor=draft.executor),
            technologies=[each.id for each in view.colony.technologies if each.id in draft.technologies],
            invokes=[each.id for each in view.world.aspects if each.id in draft.invokes],
            **draft.model_dump(include={"region", "kind", "target", "heals"}),
        )


routes.dialog(OrderDialog())
