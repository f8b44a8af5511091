"""A player builds an action."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from markupsafe import Markup

from rules.core.basics import SeatId, Token, UserId
from rules.core.kernel import SeatView, seat_view
from rules.core.state import Phase
from rules.core.turn.filing import FileAction
from rules.island.actions.request import rests_filed
from rules.island.ruleset import ISLAND
from rules.island.sheets.views import ClockView, SheetView, clocks_seen_by, sheet_view
from rules.island.state import IslandGame
from rules.island.state.action import IslandPlan
from states.fsm.island import ActionDraft, ActionStates
from states.stored.prose import Text
from tgbot.dialog import Ask, DialogContext, Option, ProseStore, SaveProse, Step, Write
from tgbot.dialog.steps import Switch, Tick
from tgbot.island.actions.roll import stress_step
from tgbot.island.parsing.forms import REQUEST
from tgbot.island.sheets.lines import clock_line, passion_warning
from tgbot.island.sheets.sheet import asset_list, asset_name
from tgbot.parsing.common.fields import long_field
from tgbot.table.turn.request import FilingDialog, audience_lines, audience_steps, own_action_id, plan_to_change
from tgbot.text.screen import GAP, Block, Quote, Row, listing
from tgbot.ui import Routes, Verb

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
    rolls_at_once: bool
    filed: Token | None
    """The action that is being changed, if it is not a new one."""
    plan: IslandPlan | None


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

    async def load_draft(self, view: Actor, texts: ProseStore) -> ActionDraft | None:
        if not (plan := view.plan):
            return None
        prose = {field: await texts.get(getattr(plan, field)) for field in ("description", "goal", "note", "source")}
        return ActionDraft(secret=not plan.open, **plan.model_dump() | prose)

    def adopt(self, dlg: ActionContext, fields: dict[str, Text]) -> list[str]:
        dlg.draft.rest |= fields.pop("rest", None) is not None
        if dlg.draft.rest and fields.get("stress") == Text(text="0"):
            del fields["stress"]
        return ["assets", "stress"]

    def title(self, dlg: ActionContext) -> Markup:
        return dlg.ui.t("action.rest" if dlg.draft.rest else "action")

    def steps(self, dlg: ActionContext) -> Iterator[Step]:
        ui, view, rest = dlg.ui, dlg.view, dlg.draft.rest
        now, people = ui.t("answer-now"), [Option(name, seat) for seat, name in view.others.items()]
        may_pass = ui.table.phase is Phase.ACTION and not view.player.actions and not view.player.ready
        yield Write(
            ActionStates.description,
            variant="rest" if rest else "",
            switches=[Switch(ui.t.plain("btn-no-rest" if rest else "btn-rest"), "rest", not rest)]
            * (rest or view.may_rest),
            buttons=[ui.button("pass", ui.press(Verb.HAND_IN, ui.table.turn)) if may_pass else None],
        )
        if not rest:
            yield Ask(ActionStates.goal, long_field, shown=lambda goal: Quote(goal, now))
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
        yield Ask(ActionStates.note, long_field, shown=lambda note: Quote(note, now), extra=True)
        yield from audience_steps(ui, ActionStates.public, ActionStates.secret)

    def preview(self, dlg: ActionContext) -> list[Block]:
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
            Quote(draft.description, folded=True),
            Quote(draft.note, t("label-note")),
            GAP,
            *audience_lines(dlg.ui, draft, bool(draft.target), "seen-by-allies" if draft.allies else "seen-by-gm"),
            None if dlg.ui.table.phase is Phase.ACTION or view.filed else t("will-be-late"),
        ]

    def preview_rows(self, dlg: ActionContext) -> list[Row]:
        ui, filed = dlg.ui, dlg.view.filed
        return [[ui.button("withdraw", ui.press(Verb.WITHDRAW, filed), "danger")]] if filed else []

    def command(self, dlg: ActionContext, save: SaveProse) -> FileAction:
        draft = dlg.draft
        plan = IslandPlan(
            description=save(draft.description),
            note=save(draft.note) if draft.note else None,
            source=save(draft.source) if draft.source else None,
            public=draft.public,
            open=draft.open,
            assets=[asset.id for asset in dlg.view.sheet.assets if asset.id in draft.assets],
            allies=draft.allies,
        )
        if draft.rest:
            plan.rest, plan.passion = True, draft.passion
        else:
            plan.goal, plan.stress, plan.target, plan.clock = save(draft.goal), draft.stress, draft.target, draft.clock
            plan.told_at_once, plan.told_of_passion = draft.told_at_once, draft.told_of_passion
        return FileAction(plan, dlg.subject or None)


routes.dialog(ActionDialog())
