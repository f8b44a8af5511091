"""A player builds an action."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from rules.core.filing import FileAction
from rules.core.game import Phase
from rules.core.model import SeatId, Token, UserId
from rules.core.views import SeatView, seat_view
from rules.island.action import IslandPlan
from rules.island.game import IslandGame
from rules.island.request import rests_filed
from rules.island.ruleset import ISLAND
from rules.island.views import ClockView, SheetView, clocks_seen_by, sheet_view
from states.fsm.island import ActionDraft, ActionStates
from states.prose import Text
from tgbot.dialog.dialog import Keep, Scene, Shelf
from tgbot.dialog.steps import Ask, Option, Step, Switch, Tick, Write
from tgbot.island.lines import clock_line, passion_warning
from tgbot.island.roll import stress_step
from tgbot.island.sheet import asset_list, asset_name
from tgbot.routes import Routes
from tgbot.table.request import FilingDialog, audience_lines, audience_steps, own_action_id, plan_to_change
from tgbot.text.screen import GAP, Block, Quote, Row, listing
from tgbot.typed.fields import long_field
from tgbot.typed.island import REQUEST

routes = Routes()


@dataclass(frozen=True)
class Actor:
    player: SeatView
    sheet: SheetView
    others: dict[SeatId, str]
    departed: set[SeatId]
    """Their characters can still be targets, but nobody would answer a call for help."""
    clocks: list[ClockView]
    may_rest: bool
    filed: Token | None
    """The action that is being changed, if it is not a new one."""
    plan: IslandPlan | None


ActionScene = Scene[ActionDraft, Actor]


class ActionDialog(FilingDialog[ActionDraft, Actor]):
    wording = "action"
    states = ActionStates
    draft_type = ActionDraft
    reader = REQUEST

    def look(self, game: IslandGame, user: UserId, subject: str) -> Actor:
        seat, filed = game.seat_of(user), own_action_id(game, user, subject)
        sheet, plan = game.character(seat), plan_to_change(game, user, subject)
        return Actor(
            player=seat_view(ISLAND, game, seat),
            sheet=sheet_view(game, seat, sheet, sheet.known_assets),
            others={other: sheet.name for other, sheet in game.play.sheets.items() if other != seat},
            departed={other.id for other in game.seats.values() if other.left},
            clocks=[clock for clock in clocks_seen_by(game, seat) if clock.filled < clock.size],
            may_rest=rests_filed(game, seat) - bool(plan and plan.rest) < game.settings.rests_per_turn,
            filed=filed,
            plan=plan,
        )

    async def recall(self, view: Actor, shelf: Shelf) -> ActionDraft | None:
        if not (plan := view.plan):
            return None
        texts = {field: await shelf.get(getattr(plan, field)) for field in ("description", "goal", "note", "source")}
        return ActionDraft(secret=not plan.open, **plan.model_dump() | texts)

    def adopt(self, scene: ActionScene, fields: dict[str, Text]) -> list[str]:
        scene.draft.rest |= fields.pop("rest", None) is not None
        if scene.draft.rest and fields.get("stress") == Text(text="0"):
            del fields["stress"]
        return ["assets", "stress"]

    def title(self, scene: ActionScene) -> Markup:
        return scene.r.t("action.rest" if scene.draft.rest else "action")

    def steps(self, scene: ActionScene) -> Iterator[Step]:
        r, view, rest = scene.r, scene.view, scene.draft.rest
        now, people = r.t("answer-now"), [Option(name, seat) for seat, name in view.others.items()]
        may_pass = r.table.phase is Phase.ACTION and not view.player.actions and not view.player.ready
        yield Write(
            ActionStates.description,
            variant="rest" if rest else "",
            switches=[Switch(r.t.plain("btn-no-rest" if rest else "btn-rest"), "rest", not rest)]
            * (rest or view.may_rest),
            buttons=[r.button("pass", r.press("hand-in", r.table.turn)) if may_pass else None],
        )
        if not rest:
            yield Ask(ActionStates.goal, long_field, shown=lambda goal: Quote(goal, now))
        if assets := [Option(asset_name(asset), asset.id) for asset in view.sheet.assets]:
            yield Tick(ActionStates.assets, assets, extra=rest, unknown="not-your-asset")
        if rest:
            named = filter(None, (passion.name for passion in view.sheet.passions))
            yield Ask(ActionStates.passion, None, [Option(n, n, str(i)) for i, n in enumerate(named)], extra=True)
        else:
            yield stress_step(ActionStates.stress, view.sheet.track)
            if people or scene.draft.target:
                yield Ask(ActionStates.target, None, people, extra=True)
            if view.clocks or scene.draft.clock:
                yield Ask(ActionStates.clock, None, [Option(c.name, c.id) for c in view.clocks], 1, extra=True)
        if (allies := [each for each in people if each.value not in view.departed]) or scene.draft.allies:
            yield Tick(ActionStates.allies, allies, extra=True)
        yield Ask(ActionStates.note, long_field, shown=lambda note: Quote(note, now), extra=True)
        yield from audience_steps(r, ActionStates.public, ActionStates.secret)

    def preview(self, scene: ActionScene) -> list[Block]:
        t, view, draft = scene.r.t, scene.view, scene.draft
        lines: list[Block] = [t("indulges", passion=draft.passion) if draft.rest and draft.passion else None]
        if not draft.rest:
            lines += [
                Quote(draft.goal, t("label-goal")),
                t("planned-stress", stress=draft.stress),
                passion_warning(scene.r, view.sheet.track, draft.stress),
                t("aimed-at", name=view.others.get(draft.target, t.plain("gone"))) if draft.target else None,
                *(clock_line(scene.r, clock) for clock in view.clocks if clock.id == draft.clock),
            ]
        return [
            *lines,
            asset_list(scene.r, "sheet-assets", (asset for asset in view.sheet.assets if asset.id in draft.assets)),
            listing(t("label-allies"), (view.others.get(ally, t.plain("gone")) for ally in draft.allies)),
            Quote(draft.description, folded=True),
            Quote(draft.note, t("label-note")),
            GAP,
            *audience_lines(scene.r, draft, bool(draft.target), "seen-by-allies" if draft.allies else "seen-by-gm"),
            None if scene.r.table.phase is Phase.ACTION or view.filed else t("will-be-late"),
        ]

    def preview_rows(self, scene: ActionScene) -> list[Row]:
        r, filed = scene.r, scene.view.filed
        return [[r.button("withdraw", r.press("withdraw", filed), "danger")]] if filed else []

    def command(self, scene: ActionScene, keep: Keep) -> FileAction:
        draft = scene.draft
        plan = IslandPlan(
            description=keep(draft.description),
            note=keep(draft.note) if draft.note else None,
            source=keep(draft.source) if draft.source else None,
            public=draft.public,
            open=draft.open,
            assets=[asset.id for asset in scene.view.sheet.assets if asset.id in draft.assets],
            allies=draft.allies,
        )
        if draft.rest:
            plan.rest, plan.passion = True, draft.passion
        else:
            plan.goal, plan.stress, plan.target, plan.clock = keep(draft.goal), draft.stress, draft.target, draft.clock
        return FileAction(plan, scene.subject or None)


routes.dialog(ActionDialog())
