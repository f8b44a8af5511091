"""A player builds an action, of whatever parts the GM's rules give it."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.basics import Number, Refusal, UserId, name_key
from rules.core.basics.formula_names import TURN
from rules.core.basics.names import name_code
from rules.core.basics.number import amount_text
from rules.core.kernel import seat_view
from rules.own.actions import may_spend
from rules.own.checks import Attempt, takes_spending, uses
from rules.own.effects import public_action
from rules.own.game import OwnGame, OwnPlan
from rules.own.rulebook import CHOSEN, ActionRules, Check
from rules.own.ruleset import OWN
from states.fsm.own import ActionDraft, ActionStates
from states.stored.prose import Part, Prose, Text
from tgbot.dialog import Ask, DialogContext, Option, Step
from tgbot.own.lines import attempt_lines
from tgbot.parsing.common.fields import whole_number
from tgbot.parsing.common.vocabulary import stems_of
from tgbot.parsing.forms.request import RequestReader
from tgbot.table.turn.filing import Filer, FilingDialog, own_action_id, plan_to_change
from tgbot.table.widgets.amounts import amount_label, round_amounts
from tgbot.text.screen import Block, Quote
from tgbot.ui import Routes

routes = Routes()

_LABELS = {
    "goal": "цель(?: действия)?|задача|goal|aim|objective",
    "check": "бросок|roll",
    "stat": "показатель|характеристика|stat",
    "spend": "трата|трачу|spend",
}


@dataclass(frozen=True)
class Actor(Filer):
    rules: ActionRules
    figures: dict[str, Number]
    """By name, all that a formula may name and the player knows."""
    may_spend: int


ActionContext = DialogContext[ActionDraft, Actor]


class ActionDialog(FilingDialog[ActionDraft, Actor]):
    wording = "own-action"
    states = ActionStates
    draft_type = ActionDraft
    reader = RequestReader(_LABELS, lambda field, value: [(field, value)])

    def view(self, game: OwnGame, user: UserId, subject: str) -> Actor:
        seat, filed = game.seat_of(user), own_action_id(game, user, subject)
        figures, values = game.figures, game.values_of(game.play.sheet(seat))
        return Actor(
            player=seat_view(OWN, game, seat),
            rules=public_action(game.play.rulebook, figures, game.play.rulebook.action),
            figures={name: values[key] for name in figures.names if (key := name_key(name)) not in figures.secrets},
            may_spend=may_spend(game, seat, filed),
            filed=filed,
            plan=plan_to_change(game, user, subject),
        )

    def paste(self, dlg: ActionContext, pasted: Prose, notes: list[Block]) -> list[str] | None:
        """Where an action is only its description, every line of it is that, whatever label it has."""
        rules = dlg.view.rules
        has_fields = rules.goal or rules.stats or rules.spend or rules.checks[1:]
        return super().paste(dlg, pasted, notes) if has_fields else None

    def adopt(self, dlg: ActionContext, fields: dict[str, Text]) -> list[str]:
        return ["spend"]

    def own_steps(self, dlg: ActionContext) -> Iterator[Step]:
        view, rules = dlg.view, dlg.view.rules
        if rules.goal:
            yield self.goal_step(dlg)
        if rules.checks[1:]:
            checks = [Option(each.name or each.formula, each.name, name_code(each.name)) for each in rules.checks]
            yield Ask(ActionStates.check, None, checks, 1)
        if rules.stats[1:] and _takes_stat(dlg):
            stats = [
                Option(f"{name} ({dlg.ui.t.numbers(amount_text(view.figures[name]))})", name, name_code(name))
                for name in rules.stats
            ]
            yield Ask(ActionStates.stat, None, stats)
        if _takes_spending(dlg):

            def read(part: Part) -> int:
                words = set(stems_of(part.body.text))
                others = (stems_of(name) for name in view.figures if name not in (rules.spend, *TURN))
                if "%" in part.body.text or any(words.issuperset(each) for each in others):
                    raise Refusal("number-expected")
                if not 0 <= (amount := whole_number(part.body.text)) <= view.may_spend:
                    raise Refusal("spend-room", amount=amount, most=view.may_spend)
                return amount

            amounts = [Option(amount_label(dlg.ui.t, each), each) for each in round_amounts(view.may_spend)]
            yield Ask(ActionStates.spend, read, amounts, 6, arguments={"name": rules.spend, "most": view.may_spend})

    def own_lines(self, dlg: ActionContext) -> list[Block]:
        t, view, draft, plan = dlg.ui.t, dlg.view, dlg.draft, _choices(dlg)
        values = {name_key(name): value for name, value in view.figures.items()}
        attempt = Attempt(check, list(view.figures), values, plan.stat, plan.spend) if (check := _check(dlg)) else None
        return [
            Quote(draft.goal, t("label-goal")),
            t("record-own-check", name=plan.stat) if plan.stat else None,
            t("record-own-spend", name=view.rules.spend, amount=plan.spend) if plan.spend else None,
            *attempt_lines(t, attempt),
            t("own-action-priced", name=view.rules.price) if view.rules.price else None,
        ]

    def plan(self, dlg: ActionContext) -> OwnPlan:
        return _choices(dlg)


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
