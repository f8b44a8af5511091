"""A player builds an action."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from markupsafe import Markup

from rules.core.basics import SeatId, UserId
from rules.core.kernel import seat_view
from rules.island.actions.request import rests_filed
from rules.island.ruleset import ISLAND
from rules.island.sheets.views import ClockView, SheetView, clocks_seen_by, sheet_view
from rules.island.state import IslandGame
from rules.island.state.action import IslandPlan
from states.fsm.island import ActionDraft, ActionStates
from states.stored.prose import Text
from tgbot.dialog import Ask, DialogContext, Option, Step, Write
from tgbot.dialog.steps import Switch, Tick
from tgbot.island.actions.roll import stress_step
from tgbot.island.parsing.forms import REQUEST
from tgbot.island.sheets.lines import clock_line, passion_warning
from tgbot.island.sheets.sheet import asset_list, asset_name
from tgbot.table.turn.filing import Filer, FilingDialog, own_action_id, plan_to_change
from tgbot.text.screen import Block, Quote, listing
from tgbot.ui import Routes

routes = Routes()


@dataclass(frozen=True)
class Actor(Filer):
    sheet: SheetView
    others: dict[SeatId, str]
    departed: set[SeatId]
    """Their characters can still be targets, but nobody would answer a call for help."""
    clocks: list[ClockView]
    may_rest: bool
    rolls_at_once: bool


ActionContext = DialogContext[ActionDraft, Actor]


class ActionDialog(FilingDialog[ActionDraft, Actor]):
    wording = "action"
    states = ActionStates
    draft_type = ActionDraft
    reader = REQUEST

    def view(self, game: IslandGame, user: UserId, subject: str) -> Actor:
        seat, filed = game.seat_of(user), own_action_id(game, user, subject)
        sheet, plan = game.character(seat), plan_to_change(game, user, subject)
        return Actor(
            player=seat_view(ISLAND, game, seat),
            sheet=sheet_view(game, seat, sheet, sheet.known_assets),
            others={other: sheet.name for other, sheet in game.play.sheets.items() if other != seat},
            departed={other.id for other in game.seats.values() if other.left},
            clocks=[clock for clock in clocks_seen_by(game, seat) if clock.filled < clock.size],
            may_rest=rests_filed(game, seat) - bool(plan and plan.rest) < game.settings.rests_per_turn,
            rolls_at_once=game.settings.roll_at_once,
            filed=filed,
            plan=plan,
        )

    def adopt(self, dlg: ActionContext, fields: dict[str, Text]) -> list[str]:
        dlg.draft.rest |= fields.pop("rest", None) is not None
        if dlg.draft.rest and fields.get("stress") == Text(text="0"):
            del fields["stress"]
        return ["assets", "stress"]

    def title(self, dlg: ActionContext) -> Markup:
        return dlg.ui.t("action.rest" if dlg.draft.rest else "action")

    def description_step(self, dlg: ActionContext, usual: Write) -> Write:
        rest = dlg.draft.rest
        switch = Switch(dlg.ui.t.plain("btn-no-rest" if rest else "btn-rest"), "rest", not rest)
        return replace(usual, variant="rest" if rest else "", switches=[switch] * (rest or dlg.view.may_rest))

    def own_steps(self, dlg: ActionContext) -> Iterator[Step]:
        ui, view, rest = dlg.ui, dlg.view, dlg.draft.rest
        people = [Option(name, seat) for seat, name in view.others.items()]
        if not rest:
            yield self.goal_step(dlg)
        if assets := [Option(asset_name(asset), asset.id) for asset in view.sheet.assets]:
            yield Tick(ActionStates.assets, assets, extra=rest, unknown="not-your-asset")
        if rest:
            named = filter(None, (passion.name for passion in view.sheet.passions))
            yield Ask(ActionStates.passion, None, [Option(n, n, str(i)) for i, n in enumerate(named)], extra=True)
        else:
            stress, at_once = stress_step(ActionStates.stress, view.sheet.track), view.rolls_at_once
            warning = [ui.t("at-once-planning")] if at_once else []
            yield replace(stress, context=warning, arguments={**stress.arguments, "final": at_once})
            if people or dlg.draft.target:
                yield Ask(ActionStates.target, None, people, extra=True)
            if view.clocks or dlg.draft.clock:
                yield Ask(ActionStates.clock, None, [Option(c.name, c.id) for c in view.clocks], 1, extra=True)
        if (allies := [each for each in people if each.value not in view.departed]) or dlg.draft.allies:
            yield Tick(ActionStates.allies, allies, extra=True)

    def own_lines(self, dlg: ActionContext) -> list[Block]:
        t, view, draft = dlg.ui.t, dlg.view, dlg.draft
        lines: list[Block] = [t("indulges", passion=draft.passion) if draft.rest and draft.passion else None]
        if not draft.rest:
            passion = passion_warning(dlg.ui, view.sheet.track, draft.stress)
            draft.told_at_once, draft.told_of_passion = view.rolls_at_once, view.rolls_at_once and bool(passion)
            lines += [
                Quote(draft.goal, t("label-goal")),
                t("planned-stress", stress=draft.stress),
                t("at-once-planning") if view.rolls_at_once else None,
                passion,
                t("aimed-at", name=view.others.get(draft.target, t.plain("gone"))) if draft.target else None,
                *(clock_line(dlg.ui, clock) for clock in view.clocks if clock.id == draft.clock),
            ]
        return [
            *lines,
            asset_list(dlg.ui, "sheet-assets", (asset for asset in view.sheet.assets if asset.id in draft.assets)),
            listing(t("label-allies"), (view.others.get(ally, t.plain("gone")) for ally in draft.allies)),
        ]

    def seen_by(self, dlg: ActionContext) -> str:
        return "seen-by-allies" if dlg.draft.allies else "seen-by-gm"

    def plan(self, dlg: ActionContext) -> IslandPlan:
        draft = dlg.draft
        assets = [asset.id for asset in dlg.view.sheet.assets if asset.id in draft.assets]
        plan = IslandPlan(description="", assets=assets, allies=draft.allies)
        if draft.rest:
            plan.rest, plan.passion = True, draft.passion
        else:
            plan.stress, plan.target, plan.clock = draft.stress, draft.target, draft.clock
            plan.told_at_once, plan.told_of_passion = draft.told_at_once, draft.told_of_passion
        return plan


routes.dialog(ActionDialog())
