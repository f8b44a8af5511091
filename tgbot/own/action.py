"""A player builds an action, of whatever parts the GM's rules give it."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.basics import Refusal, Seen, Token, UserId, name_key
from rules.core.basics.names import name_code
from rules.core.kernel import SeatView, seat_view
from rules.core.state import Phase
from rules.core.turn.filing import FileAction
from rules.own.actions import may_spend
from rules.own.checks import Attempt, takes_spending, uses
from rules.own.game import OwnGame, OwnPlan
from rules.own.rulebook import CHOSEN, ActionRules, Check
from rules.own.ruleset import OWN
from rules.own.views import sheet_view
from states.fsm.own import ActionDraft, ActionStates
from states.stored.prose import Part, Prose, Text
from tgbot.dialog import Ask, DialogContext, Option, ProseStore, SaveProse, Step, Write
from tgbot.own.lines import attempt_lines
from tgbot.parsing.common.fields import long_field, whole_number
from tgbot.parsing.common.vocabulary import stems_of
from tgbot.parsing.forms.request import RequestReader
from tgbot.table.turn.request import FilingDialog, audience_lines, audience_steps, own_action_id, plan_to_change
from tgbot.text.screen import GAP, Block, Quote, Row
from tgbot.ui import Routes, Verb

routes = Routes()

_USUAL_AMOUNTS = (0, 1, 2, 3, 5, 10)
_LABELS = {
    "goal": "цель(?: действия)?|задача|goal|aim|objective",
    "check": "бросок|roll",
    "stat": "показатель|характеристика|stat",
    "spend": "трата|трачу|spend",
}


@dataclass(frozen=True)
class Actor:
    player: SeatView
    rules: ActionRules
    figures: dict[str, int]
    """By name, those that the player knows."""
    may_spend: int
    filed: Token | None
    plan: OwnPlan | None


ActionContext = DialogContext[ActionDraft, Actor]


class ActionDialog(FilingDialog[ActionDraft, Actor]):
    wording = "own-action"
    states = ActionStates
    draft_type = ActionDraft
    reader = RequestReader(_LABELS, lambda field, value: [(field, value)])

    def view(self, game: OwnGame, user: UserId, subject: str) -> Actor:
        seat, filed = game.seat_of(user), own_action_id(game, user, subject)
        known = sheet_view(game, game.play.sheet(seat), (Seen.PUBLIC, Seen.PRIVATE)).entries
        return Actor(
            player=seat_view(OWN, game, seat),
            rules=game.play.rulebook.action,
            figures={each.name: each.figure for each in known if each.figure is not None},
            may_spend=may_spend(game, seat, filed),
            filed=filed,
            plan=plan_to_change(game, user, subject),
        )

    async def load_draft(self, view: Actor, texts: ProseStore) -> ActionDraft | None:
        if not (plan := view.plan):
            return None
        prose = {field: await texts.get(getattr(plan, field)) for field in ("description", "goal", "note", "source")}
        return ActionDraft(secret=not plan.open, **plan.model_dump() | prose)

    def paste(self, dlg: ActionContext, pasted: Prose, notes: list[Block]) -> list[str] | None:
        """Where an action is only its description, every line of it is that, whatever label it has."""
        rules = dlg.view.rules
        has_fields = rules.goal or rules.stats or rules.spend or rules.checks[1:]
        return super().paste(dlg, pasted, notes) if has_fields else None

    def adopt(self, dlg: ActionContext, fields: dict[str, Text]) -> list[str]:
        return ["spend"]

    def steps(self, dlg: ActionContext) -> Iterator[Step]:
        ui, view, rules, now = dlg.ui, dlg.view, dlg.view.rules, dlg.ui.t("answer-now")
        may_pass = ui.table.phase is Phase.ACTION and not view.player.actions and not view.player.ready
        pass_button = ui.button("pass", ui.press(Verb.HAND_IN, ui.table.turn)) if may_pass else None
        yield Write(ActionStates.description, buttons=[pass_button])
        if rules.goal:
            yield Ask(ActionStates.goal, long_field, shown=lambda goal: Quote(goal, now))
        if rules.checks[1:]:
            checks = [Option(each.name or each.formula, each.name, name_code(each.name)) for each in rules.checks]
            yield Ask(ActionStates.check, None, checks, 1)
        if rules.stats[1:] and _takes_stat(dlg):
            stats = [Option(f"{name} ({view.figures[name]})", name, name_code(name)) for name in rules.stats]
            yield Ask(ActionStates.stat, None, stats)
        if _takes_spending(dlg):

            def read(part: Part) -> int:
                words = set(stems_of(part.body.text))
                others = (stems_of(name) for name in view.figures if name != rules.spend)
                if "%" in part.body.text or any(words.issuperset(each) for each in others):
                    raise Refusal("number-expected")
                if not 0 <= (amount := whole_number(part.body.text)) <= view.may_spend:
                    raise Refusal("spend-room", amount=amount, most=view.may_spend)
                return amount

            amounts = [Option(str(each), each) for each in _USUAL_AMOUNTS if each <= view.may_spend]
            yield Ask(ActionStates.spend, read, amounts, 6, arguments={"name": rules.spend, "most": view.may_spend})
        yield Ask(ActionStates.note, long_field, shown=lambda note: Quote(note, now), extra=True)
        yield from audience_steps(ui, ActionStates.public, ActionStates.secret)

    def preview(self, dlg: ActionContext) -> list[Block]:
        t, view, draft, plan = dlg.ui.t, dlg.view, dlg.draft, _choices(dlg)
        values = {name_key(name): value for name, value in view.figures.items()}
        attempt = Attempt(check, list(view.figures), values, plan.stat, plan.spend) if (check := _check(dlg)) else None
        return [
            Quote(draft.goal, t("label-goal")),
            t("record-own-check", name=plan.stat) if plan.stat else None,
            t("record-own-spend", name=view.rules.spend, amount=plan.spend) if plan.spend else None,
            *attempt_lines(t, attempt),
            t("own-action-priced", name=view.rules.price) if view.rules.price else None,
            Quote(draft.description, folded=True),
            Quote(draft.note, t("label-note")),
            GAP,
            *audience_lines(dlg.ui, draft, hostile=False),
            None if dlg.ui.table.phase is Phase.ACTION or view.filed else t("will-be-late"),
        ]

    def preview_rows(self, dlg: ActionContext) -> list[Row]:
        ui, filed = dlg.ui, dlg.view.filed
        return [[ui.button("withdraw", ui.press(Verb.WITHDRAW, filed), "danger")]] if filed else []

    def command(self, dlg: ActionContext, save: SaveProse) -> FileAction:
        draft = dlg.draft
        texts = {
            part: save(text) for part in ("description", "goal", "note", "source") if (text := getattr(draft, part))
        }
        plan = _choices(dlg).model_copy(update={**texts, "public": draft.public, "open": draft.open})
        return FileAction(plan, dlg.subject or None)


routes.dialog(ActionDialog())


def _check(dlg: ActionContext) -> Check | None:
    return dlg.view.rules.check_called(dlg.draft.check)


def _takes_stat(dlg: ActionContext) -> bool:
    return uses(_check(dlg), list(dlg.view.figures), CHOSEN)


def _takes_spending(dlg: ActionContext) -> bool:
    return takes_spending(dlg.view.rules, _check(dlg), list(dlg.view.figures))


def _choices(dlg: ActionContext) -> OwnPlan:
    """The player's choices that count under the rules as they are now."""
    check, draft = _check(dlg), dlg.draft
    stat = dlg.view.rules.stat_called(draft.stat) if _takes_stat(dlg) else ""
    return OwnPlan(
        description="", check=check.name if check else "", stat=stat, spend=draft.spend * _takes_spending(dlg)
    )
