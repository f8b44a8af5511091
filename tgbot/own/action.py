"""A player builds an action, of whatever parts the GM's rules give it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from rules.core.basics import Figures, Number, Refusal, Remark, SeatId, Seen, Token, UserId, name_key
from rules.core.basics.formula_names import BUILT_IN, opponents
from rules.core.basics.names import name_code
from rules.core.basics.number import amount_text
from rules.core.features.dealing import partners
from rules.core.kernel import seat_view
from rules.core.state.deal import Party
from rules.own.actions import check_kind, unseen_names
from rules.own.checks import Attempt, takes_spending, uses
from rules.own.effects import public_action
from rules.own.game import OwnGame, OwnPlan
from rules.own.paying import fixed_price, may_spend
from rules.own.rulebook import CHOSEN, ActionRules, Check
from rules.own.ruleset import OWN
from states.fsm.own import ActionDraft, ActionStates
from states.stored.prose import Part, Prose, Text
from tgbot.dialog import Ask, DialogContext, Option, Step, Write
from tgbot.dialog.steps import Switch
from tgbot.own.lines import attempt_lines, price_text
from tgbot.own.parsing.orders import speaks_of_buying
from tgbot.parsing.common.fields import pick_by_name, short_field, whole_number
from tgbot.parsing.common.vocabulary import stems_of, with_cases
from tgbot.parsing.forms.request import RequestReader
from tgbot.table.turn.filing import Filer, FilingDialog, own_action_id, plan_to_change
from tgbot.table.widgets.amounts import amount_label, round_amounts
from tgbot.text.screen import Block, Quote
from tgbot.text.wording import Wording
from tgbot.ui import Routes

routes = Routes()
K = TypeVar("K")

_LABELS = {
    "goal": "цель(?: действия)?|задача|goal|aim|objective",
    "kind": "вид(?: действия)?|тип(?: действия)?|kind|type",
    "target": "противник|соперник|жертва|opponent|target",
    "check": "бросок|roll",
    "stat": "показатель|характеристика|stat",
    "spend": "трата|трачу|spend",
}


@dataclass(frozen=True)
class KindOfAction:
    rules: ActionRules
    names: tuple[str, ...]
    """All that its formulas may name, and the player knows of."""
    price: dict[str, Number]
    may_spend: int
    bar: Remark | None
    """Why one cannot be filed now."""

    @property
    def code(self) -> str:
        return name_code(self.rules.name)


@dataclass(frozen=True)
class Opponent:
    party: Party
    name: str
    values: dict[str, Number]
    """The public ones, by the keys that a formula has for them."""


@dataclass(frozen=True)
class Actor(Filer):
    kinds: list[KindOfAction]
    figures: dict[str, Number]
    """By name, those that the player knows."""
    opponents: dict[SeatId, Opponent]
    unseen: set[str]
    goods: list[str]
    """The kinds that they can buy, and have not in this turn."""


ActionContext = DialogContext[ActionDraft, Actor]


class ActionDialog(FilingDialog[ActionDraft, Actor]):
    wording = "own-action"
    states = ActionStates
    draft_type = ActionDraft
    reader = RequestReader(_LABELS, lambda field, value: [(field, value)])

    def view(self, game: OwnGame, user: UserId, subject: str) -> Actor:
        seat, filed = game.seat_of(user), own_action_id(game, user, subject)
        figures, values, rulebook = game.figures, game.values_of(game.play.sheet(seat)), game.play.rulebook
        fights = any(each.opponent for each in rulebook.actions)
        return Actor(
            player=seat_view(OWN, game, seat),
            kinds=[_kind(game, figures, seat, each, filed) for each in rulebook.actions],
            figures={name: values[key] for name in figures.names if (key := name_key(name)) not in figures.secrets},
            opponents=_opponents(game, figures, seat) if fights else {},
            unseen=unseen_names(rulebook, figures) if fights else set(),
            goods=_goods(game, seat),
            filed=filed,
            plan=plan_to_change(game, user, subject),
        )

    def draft_fields(self, plan: OwnPlan) -> dict[str, Any]:
        own = {"kind": name_code(plan.action), "target": plan.opponent.seat if plan.opponent else 0}
        return plan.model_dump(exclude={"action", "opponent"}) | own

    def description_step(self, dlg: ActionContext, usual: Write) -> Write:
        """The kind may be picked before anything is written."""
        t, kinds, draft = dlg.ui.t, dlg.view.kinds, dlg.draft
        if kinds[1:] and not draft.kind:
            usual.context = _kinds_in_words(t, kinds)
            usual.switches = [
                Switch("✓ " * (each.code == draft.early) + _label(t, each), "early", each.code)
                for each in kinds
                if not each.bar
            ]
        return usual

    def paste(self, dlg: ActionContext, pasted: Prose, notes: list[Block]) -> list[str] | None:
        """Where an action is only its description, every line of it is that, whatever label it has."""
        first = stems_of(pasted.words.strip().partition("\n")[0][:100])
        free = [each for each in dlg.view.kinds if not each.bar] if dlg.view.kinds[1:] and not dlg.draft.early else []
        hostile = re.search(rf"(?im)^\W*(?:{_LABELS['target']}):", pasted.words)
        named = [each for each in free if stems_of(each.rules.name) == first]
        if len(fitting := named or [each for each in free if hostile and each.rules.opponent]) == 1:
            dlg.draft.early = fitting[0].code
        rules = _chosen(dlg).rules
        has_fields = (
            rules.goal or rules.stats or rules.spend or rules.checks[1:] or rules.opponent or dlg.view.kinds[1:]
        )
        return super().paste(dlg, pasted, notes) if has_fields else None

    def adopt(self, dlg: ActionContext, fields: dict[str, Text]) -> list[str]:
        return ["spend"]

    def own_steps(self, dlg: ActionContext) -> Iterator[Step]:
        t, view, kind, rules = dlg.ui.t, dlg.view, _chosen(dlg), _chosen(dlg).rules
        if view.kinds[1:]:
            kinds = {each.code: _label(t, each) for each in view.kinds if not each.bar}
            options = [Option(label, code) for code, label in kinds.items()]
            context = _kinds_in_words(t, view.kinds)
            yield Ask(ActionStates.kind, partial(_picked, kinds), options, context=context, extra=bool(dlg.draft.early))
        if rules.goal:
            yield self.goal_step(dlg)
        if rules.opponent:
            names = {seat: each.name for seat, each in view.opponents.items()}
            yield Ask(
                ActionStates.target, partial(_picked, names), [Option(name, seat) for seat, name in names.items()]
            )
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
                others = (stems_of(name) for name in view.figures if name not in (rules.spend, *BUILT_IN))
                if "%" in part.body.text or any(words.issuperset(each) for each in others):
                    raise Refusal("number-expected")
                if not 0 <= (amount := whole_number(part.body.text)) <= kind.may_spend:
                    raise Refusal("spend-room", amount=amount, most=kind.may_spend)
                return amount

            amounts = [Option(amount_label(dlg.ui.t, each), each) for each in round_amounts(kind.may_spend)]
            yield Ask(ActionStates.spend, read, amounts, 6, arguments={"name": rules.spend, "most": kind.may_spend})

    def own_lines(self, dlg: ActionContext) -> list[Block]:
        t, view, draft, plan, kind = dlg.ui.t, dlg.view, dlg.draft, _choices(dlg), _chosen(dlg)
        rules, opponent = kind.rules, view.opponents.get(draft.target) if kind.rules.opponent else None
        values = {name_key(name): value for name, value in view.figures.items()} | (opponent.values if opponent else {})
        attempt = Attempt(check, kind.names, values, plan.stat, plan.spend) if (check := _check(dlg)) else None
        veiled = bool(attempt and rules.opponent and (attempt.draws_on(view.unseen) or not opponent))
        return [
            t("record-own-kind", name=rules.name) if rules.name else None,
            t("record-own-opponent", name=opponent.name) if opponent else None,
            Quote(draft.goal if rules.goal else None, t("label-goal")),
            t("record-own-check", name=plan.stat) if plan.stat else None,
            t("record-own-spend", name=rules.spend, amount=plan.spend) if plan.spend else None,
            *attempt_lines(t, attempt, veiled=veiled),
            t("own-action-priced", name=rules.price) if rules.price else None,
            t("own-action-priced.fixed", price=price_text(t, kind.price), short=False) if kind.price else None,
            t("own-action-buys") if speaks_of_buying(draft.description.words, view.goods) else None,
        ]

    def is_hostile(self, dlg: ActionContext) -> bool:
        return _chosen(dlg).rules.opponent

    def plan(self, dlg: ActionContext) -> OwnPlan:
        return _choices(dlg)


routes.dialog(ActionDialog())


def _goods(game: OwnGame, seat: SeatId) -> list[str]:
    bought = {each.name for each in game.play.sheet(seat).building if each.turn == game.play.turn.number}
    on_sale = (each for each in game.play.figures if each.entry and each.entry.price and each.seen is not Seen.GM)
    return [each.name for each in on_sale if each.name not in bought]


def _kind(game: OwnGame, figures: Figures, seat: SeatId, rules: ActionRules, filed: Token | None) -> KindOfAction:
    rulebook, bar = game.play.rulebook, None
    named = rulebook.of_action(figures, rules)
    try:
        check_kind(game, seat, rules, filed)
    except Refusal as refusal:
        bar = Remark(code=refusal.code, details=refusal.details)
    names = tuple(name for name in named.names if name_key(name) not in named.secrets)
    return KindOfAction(
        public_action(rulebook, figures, rules),
        names,
        fixed_price(game, seat, rules),
        may_spend(game, seat, rules, filed),
        bar,
    )


def _opponents(game: OwnGame, figures: Figures, seat: SeatId) -> dict[SeatId, Opponent]:
    public = [name for name, seen in game.play.rulebook.of_opponent(figures).items() if seen is Seen.PUBLIC]
    found = {}
    for party in partners(game, seat):
        values = game.values_of(sheet := game.play.sheet(party.seat))
        found[party.seat] = Opponent(
            party, sheet.name, {name_key(opponents(name)): values[name_key(name)] for name in public}
        )
    return found


def _label(t: Wording, kind: KindOfAction) -> str:
    return kind.rules.name or t.plain("own-action")


def _kinds_in_words(t: Wording, kinds: Sequence[KindOfAction]) -> list[Block]:
    """Those that have a price, or cannot be filed."""
    return [
        t("buy.barred", offer=_label(t, each), why=t.refusal(Refusal(each.bar.code, **each.bar.details)))
        if each.bar
        else t("buy.offered", offer=t("buy.offer", name=_label(t, each), words=price_text(t, each.price)))
        for each in kinds
        if each.bar or each.price
    ]


def _picked(names: Mapping[K, str], part: Part) -> K:
    typed = short_field(part)
    typed = typed if typed in names.values() else re.sub(r"(?i)^(?:на|против|against|on) ", "", typed)
    alike = [key for key, name in names.items() if stems_of(typed) in map(stems_of, with_cases(name))]
    if (found := pick_by_name(typed, names) or (alike[0] if len(alike) == 1 else None)) is None:
        raise Refusal("button-expected")
    return found


def _chosen(dlg: ActionContext) -> KindOfAction:
    code = dlg.draft.kind or dlg.draft.early
    return next((each for each in dlg.view.kinds if each.code == code), dlg.view.kinds[0])


def _check(dlg: ActionContext) -> Check | None:
    return _chosen(dlg).rules.check_called(dlg.draft.check)


def _takes_stat(dlg: ActionContext) -> bool:
    return uses(_check(dlg), _chosen(dlg).names, CHOSEN)


def _takes_spending(dlg: ActionContext) -> bool:
    return takes_spending(_chosen(dlg).rules, _check(dlg), _chosen(dlg).names)


def _choices(dlg: ActionContext) -> OwnPlan:
    """The player's choices that count under the rules as they are now."""
    check, draft, rules = _check(dlg), dlg.draft, _chosen(dlg).rules
    opponent = dlg.view.opponents.get(draft.target) if rules.opponent else None
    return OwnPlan(
        description="",
        action=rules.name,
        opponent=opponent.party if opponent else None,
        check=check.name if check else "",
        stat=rules.stat_called(draft.stat) if _takes_stat(dlg) else "",
        spend=draft.spend * _takes_spending(dlg),
    )
