"""The GM's card for an action, and the ruling as its player gets it."""

from collections.abc import Iterator
from contextlib import suppress

from markupsafe import Markup

from rules.core.basics import LARGEST, Outdated, Refusal, UserId
from rules.core.basics.names import name_code
from rules.core.basics.number import amount_text
from rules.core.state import Stage
from rules.own.actions import ActionRuled, Judge, attempt_of
from rules.own.checks import Attempt, uses
from rules.own.game import OwnAction, OwnGame, OwnRuling
from rules.own.paying import affordable, available, fixed_price, spending
from rules.own.rulebook import CHOSEN
from rules.own.views import sheet_view
from states.fsm.shared import FigureDraft, FigureStates
from tgbot.dialog import Ask, Dialog, DialogContext, SaveProse, Step
from tgbot.own.lines import attempt_lines, entry_lines, price_text, remark_lines, roll_lines, share_of
from tgbot.own.verbs import OwnVerb
from tgbot.parsing.common.fields import number_from
from tgbot.table.turn.cards import foot
from tgbot.table.widgets.amounts import amount_label, round_amounts
from tgbot.text.markup import folded
from tgbot.text.screen import EXCERPT, GAP, Block, Button, Quote, Row
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who, button, in_rows
from tgbot.ui.screens import RulingParts

routes = Routes()

_ROLL, _NO_ROLL, _DIFFICULTY, _PRICE, _CHECK, _STAT = "r", "n", "d", "p", "c", "s"
"""What a button's value begins with."""

Filed = tuple[OwnGame, OwnAction]


def ruling_parts(ui: ScreenContext, game: OwnGame, action: OwnAction) -> RulingParts:
    t, sheet = ui.t, entry_lines(ui.t, sheet_view(game, game.play.sheet(action.seat)).entries, EXCERPT)
    terms, price = terms_lines(ui, game, action), game.rules_of(action).price
    if action.stage is not Stage.FILED:  # The rules left nothing to rule on.
        write = ui.button("own-write", ui.press(Verb.RESULT, action.id), "primary")
        return RulingParts(sheet, terms, t("own-asked.result"), [[write]])
    if not game.rules_of(action).need_ruling:
        return RulingParts(sheet, terms, t("own-results-later"), [])
    asked = number_asked(ui, game, action)
    question = t(f"own-asked.{asked.verb}" if asked else "own-asked", name=price, most=affordable(game, action))
    return RulingParts(sheet, terms, question, _choices(ui, game, action))


def number_asked(ui: ScreenContext, game: OwnGame, action: OwnAction) -> Press | None:
    """A card that asks for both takes the price first, since a difficulty finishes the ruling."""
    attempt, price = attempt_of(game, action), game.rules_of(action).price
    difficulty = attempt and attempt.check.takes_difficulty and (action.judgement.price or not price)
    verb = OwnVerb.DIFFICULTY if difficulty else OwnVerb.PRICE if price else None
    return ui.press(verb, f"{action.id}.{action.version}") if verb else None


def kind_lines(ui: ScreenContext, game: OwnGame, action: OwnAction) -> list[Block]:
    t, party, name = ui.t, action.plan.opponent, game.rules_of(action).name
    here = game.opponent_of(action)
    opponent = t("record-own-opponent", name=game.name_of(here)) if here else t("own-opponent-gone") if party else None
    return [t("record-own-kind", name=name) if name else None, opponent]


def terms_lines(ui: ScreenContext, game: OwnGame, action: OwnAction) -> list[Block]:
    """What the action is rolled on and what it costs, before the ruling is sent or after."""
    t, rules = ui.t, game.rules_of(action)
    if action.ruling_sent:
        paid = (t("own-paid", name=name, amount=amount_text(amount)) for name, amount in action.paid.items())
        return [*kind_lines(ui, game, action), *(roll_lines(t, action.roll) if action.roll else ()), *paid]
    attempt, spent = attempt_of(game, action), spending(game, action, rolls=True)
    price = fixed_price(game, action.seat, rules)
    short = any(amount > available(game, action.seat, name) for name, amount in price.items())
    return [
        *kind_lines(ui, game, action),
        t("own-action-priced.fixed", price=price_text(t, price), short=short) if price else None,
        t("record-own-check", name=attempt.stat) if attempt and uses(attempt.check, attempt.names, CHOSEN) else None,
        t("record-own-spend", name=rules.spend, amount=spent) if spent else None,
        *attempt_lines(t, attempt, action.ruling.difficulty if action.ruling else None),
    ]


def ruling_line(ui: ScreenContext, game: OwnGame, action: OwnAction) -> Markup:
    assert action.ruling
    t, difficulty, price = ui.t, action.ruling.difficulty, game.rules_of(action).price
    verdict = t("own-ruling", rolls=action.ruling.rolls + (difficulty is not None), difficulty=str(difficulty))
    return t("own-ruling.priced", verdict=verdict, name=price, amount=action.judgement.price) if price else verdict


def ruling_options(ui: ScreenContext, game: OwnGame, action: OwnAction) -> list[Row]:
    rules = game.rules_of(action)
    rows: list[Row] = []
    if attempt := attempt_of(game, action):
        checks = {each.name: each.name or each.formula for each in rules.checks if rules.checks[1:]}
        stats = {name: name for name in rules.stats if rules.stats[1:] and uses(attempt.check, attempt.names, CHOSEN)}
        for part, labels, chosen in ((_CHECK, checks, attempt.check.name), (_STAT, stats, attempt.stat)):
            options = (("✓ " * (name == chosen) + label, part + name_code(name)) for name, label in labels.items())
            rows += in_rows([_judge(ui, action, label, value) for label, value in options], 2)
    return rows


@routes.verb(OwnVerb.JUDGE, Who.GM)
async def judge(ctx: UpdateContext, game: OwnGame, press: Press) -> None:
    command = _command(game, press.subject, press.version, press.value[:1], press.value[1:])
    await _go_on(ctx, await ctx.play(game, command), press.subject)


class AmountDialog(Dialog[FigureDraft, Filed]):
    """A difficulty or a price that no button has. Its subject is the action and its version."""

    who = Who.GM
    states = FigureStates
    draft_type = FigureDraft

    def __init__(self, name: OwnVerb, part: str) -> None:
        self.name, self.wording, self._part = name, f"own-{name}", part

    def view(self, game: OwnGame, user: UserId, subject: str) -> Filed:
        action, _, version = subject.partition(".")
        return game, game.play.action(action, Stage.FILED, version=version)

    def steps(self, dlg: DialogContext[FigureDraft, Filed]) -> Iterator[Step]:
        yield Ask(FigureStates.figure, number_from(-LARGEST, LARGEST), context=terms_lines(dlg.ui, *dlg.view))

    def foot(self, dlg: DialogContext[FigureDraft, Filed], asked: Markup) -> list[Block]:
        return foot(dlg.ui, *dlg.view, asked)

    def command(self, dlg: DialogContext[FigureDraft, Filed], save: SaveProse) -> Judge:
        game, action = dlg.view
        return _command(game, action.id, action.version, self._part, str(dlg.draft.figure))

    async def after(self, ctx: UpdateContext, game: OwnGame, dlg: DialogContext[FigureDraft, Filed]) -> None:
        await _go_on(ctx, game, dlg.view[1].id)

    async def leave(self, ctx: UpdateContext, game: OwnGame, dlg: DialogContext[FigureDraft, Filed]) -> None:
        await ctx.go(game, Verb.CARD, dlg.view[1].id)


routes.dialog(AmountDialog(OwnVerb.DIFFICULTY, _DIFFICULTY))
routes.dialog(AmountDialog(OwnVerb.PRICE, _PRICE))


@routes.tell_player(ActionRuled)
def ruled(ui: ScreenContext, event: ActionRuled) -> Iterator[Notice]:
    t, roll = ui.t, event.roll
    proofs = [t("roll-proof", id=throw.id, salt=throw.salt) for throw in roll.rolled.throws] if roll else []
    yield Notice(
        ui.card(
            Quote(event.about, t("own-about"), excerpt=EXCERPT),
            Quote(event.reasons, t("label-reasons")),
            *(roll_lines(t, roll) if roll else [t("verdict-no-roll")]),
            *remark_lines(t, event.paid),
            GAP,
            t("result-to-come"),
            folded(proofs) if proofs else None,
        )
    )


def _choices(ui: ScreenContext, game: OwnGame, action: OwnAction) -> list[Row]:
    t, rules, subject = ui.t, game.rules_of(action), f"{action.id}.{action.version}"
    rows: list[Row] = []
    if rules.price:
        named = action.judgement.price if action.ruling or rules.checks else None
        prices = (
            _judge(ui, action, "✓ " * (each == named) + amount_label(t, each), f"{_PRICE}{each}")
            for each in round_amounts(affordable(game, action))
        )
        rows += [[*prices], [ui.button("own-price", ui.press(OwnVerb.PRICE, subject))]]
    attempt, no_roll = attempt_of(game, action), _judge(ui, action, t.plain("btn-no-roll"), _NO_ROLL)
    if attempt and attempt.check.takes_difficulty:
        rows += in_rows(_difficulties(ui, action, attempt), 3)
        rows.append([ui.button("own-difficulty", ui.press(OwnVerb.DIFFICULTY, subject)), no_roll])
    elif attempt or not rules.price:
        rows.append([_judge(ui, action, t.plain("btn-own-roll"), _ROLL) if attempt else None, no_roll])
    return rows


def _difficulties(ui: ScreenContext, action: OwnAction, attempt: Attempt) -> list[Button]:
    with suppress(Refusal):  # The card says why.
        usual = attempt.usual_difficulties().items()
        labels = {each: f"{each} · {share_of(ui.t, share, attempt.odds.exact)}" for each, share in usual}
        return [_judge(ui, action, label, f"{_DIFFICULTY}{each}") for each, label in labels.items()]
    return []


def _judge(ui: ScreenContext, action: OwnAction, label: str, value: str) -> Button:
    return button(label, ui.press(OwnVerb.JUDGE, action.id, action.version, value))


def _command(game: OwnGame, action: str, version: str, part: str, value: str) -> Judge:
    rules = game.rules_of(game.play.action(action))
    if part == _PRICE:
        return Judge(action, version, price=int(value), ruling=None if rules.checks else OwnRuling())
    if part not in (_CHECK, _STAT):
        difficulty = int(value) if part == _DIFFICULTY else None
        return Judge(action, version, ruling=OwnRuling(rolls=part != _NO_ROLL, difficulty=difficulty))
    names = rules.stats if part == _STAT else [each.name for each in rules.checks]
    if (name := next((each for each in names if name_code(each) == value), None)) is None:
        raise Outdated
    return Judge(action, version, stat=name) if part == _STAT else Judge(action, version, check=name)


async def _go_on(ctx: UpdateContext, game: OwnGame, action: str) -> None:
    await ctx.go(game, Verb.NEXT_RULING if game.play.action(action).ruling else Verb.CARD, action)
