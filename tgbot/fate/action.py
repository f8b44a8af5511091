"""A player builds a colony's action."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.filing import FileAction
from rules.core.model import Token, UserId
from rules.core.views import SeatView, in_time, seat_view
from rules.fate.action import FatePlan
from rules.fate.colony import Approach
from rules.fate.contest import Kind, chance_of_success
from rules.fate.game import FateGame
from rules.fate.ratings import TECHNOLOGY_BONUS, Executor, Goal
from rules.fate.regions import Distance
from rules.fate.ruleset import FATE
from rules.fate.ruling import penalty
from rules.fate.views import ColonyView, PlayerView, player_view
from states.fsm.fate import OrderDraft, OrderStates
from tgbot.dialog.dialog import Keep, Scene, Shelf
from tgbot.dialog.steps import Ask, Option, Step, Tick, Write
from tgbot.fate.lines import (
    approach_name,
    aspect_list,
    aspect_options,
    percent,
    rating_options,
    signed,
    technology_list,
)
from tgbot.routes import Routes
from tgbot.table.request import FilingDialog, audience_lines, audience_steps, own_action_id, plan_to_change
from tgbot.text.screen import GAP, Block, Quote, Row
from tgbot.typed.fate import REQUEST
from tgbot.typed.fields import long_field

routes = Routes()

_MARKS = {Distance.OWN: "🏠", Distance.ADJACENT: "➡️", Distance.FAR: "🔭"}
_SAMPLE_DIFFICULTIES = (0, 2, 4)


@dataclass(frozen=True)
class Captain:
    player: SeatView
    world: PlayerView
    colony: ColonyView
    in_time: bool
    filed: Token | None
    plan: FatePlan | None

    @property
    def targets(self) -> dict[str, str]:
        figures = (*self.world.colonies.values(), *self.world.entities)
        return {each.ref: each.name for each in figures if each.ref != self.colony.ref}


OrderScene = Scene[OrderDraft, Captain]


class OrderDialog(FilingDialog[OrderDraft, Captain]):
    wording = "order"
    states = OrderStates
    draft_type = OrderDraft
    reader = REQUEST

    def look(self, game: FateGame, user: UserId, subject: str) -> Captain:
        seat, filed = game.seat_of(user), own_action_id(game, user, subject)
        world, plan = player_view(game, seat), plan_to_change(game, user, subject)
        assert world.colony
        return Captain(seat_view(FATE, game, seat), world, world.colony, in_time(game, seat), filed, plan)

    async def recall(self, view: Captain, shelf: Shelf) -> OrderDraft | None:
        if not (plan := view.plan) or not plan.approach:
            return None
        texts = {"description": plan.description, "aim": plan.goal, "note": plan.note, "source": plan.source}
        prose = {field: await shelf.get(each) for field, each in texts.items()}
        return OrderDraft(
            secret=not plan.open, **plan.model_dump(exclude={"approach"}) | plan.approach.model_dump() | prose
        )

    def steps(self, scene: OrderScene) -> Iterator[Step]:
        r, view, draft, now = scene.r, scene.view, scene.draft, scene.r.t("answer-now")
        colony, world, player = view.colony, view.world, view.player
        may_pass = r.table.deadline and not player.actions and not player.ready
        yield Write(
            OrderStates.description, buttons=[r.button("pass", r.press("hand-in", r.table.turn)) if may_pass else None]
        )
        yield Ask(OrderStates.aim, long_field, shown=lambda aim: Quote(aim, now))
        yield Ask(OrderStates.goal, None, rating_options(r, Goal, colony.ratings))
        yield Ask(OrderStates.executor, None, rating_options(r, Executor, colony.ratings))
        by_distance = ((far, region) for far in Distance for region in world.regions if region.distance is far)
        yield Ask(
            OrderStates.region, None, [Option(f"{_MARKS[far]} {each.name}", each.id) for far, each in by_distance]
        )

        yield Ask(OrderStates.kind, None, [Option(r.t.plain(f"fate-{kind}"), kind) for kind in Kind], 1, extra=True)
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
        yield Ask(OrderStates.note, long_field, shown=lambda note: Quote(note, now), extra=True)
        yield from audience_steps(r, OrderStates.public, OrderStates.secret)

    def preview(self, scene: OrderScene) -> list[Block]:
        r, t, view, draft = scene.r, scene.r.t, scene.view, scene.draft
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
            t("order-how", kind=t(f"fate-{draft.kind}"), approach=approach_name(r, approach, colony.ratings)),
            t(f"distance-{far}", region=region.name if region else t.plain("gone"), penalty=penalty(draft.kind, far)),
            t("aimed-at", name=view.targets.get(draft.target, t.plain("gone"))) if draft.target else None,
            technology_list(r, used),
            aspect_list(t("order-planned"), (each for each in view.world.aspects if each.id in draft.invokes)),
            aspect_list(t("order-healing"), (each for each in view.world.aspects if each.id == draft.heals)),
            Quote(draft.description, folded=True),
            Quote(draft.note, t("label-note")),
            GAP,
            t("order-odds", bonus=signed(bonus), chances="; ".join(chances)),
            None if view.filed else t("order-price", solids=colony.solids),
            *audience_lines(r, draft, bool(draft.target)),
            None if view.in_time or view.filed else t("will-be-late"),
        ]

    def preview_rows(self, scene: OrderScene) -> list[Row]:
        r, view = scene.r, scene.view
        compel = (
            r.button("compel", r.press("compel", "filing")) if view.colony.compels_left and not view.filed else None
        )
        return [[compel, r.button("withdraw", r.press("withdraw", view.filed), "danger") if view.filed else None]]

    def command(self, scene: OrderScene, keep: Keep) -> FileAction:
        draft, view = scene.draft, scene.view
        plan = FatePlan(
            description=keep(draft.description),
            goal=keep(draft.aim),
            note=keep(draft.note) if draft.note else None,
            source=keep(draft.source) if draft.source else None,
            public=draft.public,
            open=draft.open,
            approach=Approach(goal=draft.goal, executor=draft.executor),
            technologies=[each.id for each in view.colony.technologies if each.id in draft.technologies],
            invokes=[each.id for each in view.world.aspects if each.id in draft.invokes],
            **draft.model_dump(include={"region", "kind", "target", "heals"}),
        )
        return FileAction(plan, scene.subject or None)


routes.dialog(OrderDialog())
