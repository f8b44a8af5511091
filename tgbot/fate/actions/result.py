"""The GM writes a result, and has the last word on the invokes."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.basics import Refusal, SeatId
from rules.core.running.rehearsal import who_learns
from rules.core.state import only
from rules.core.turn.batch import DraftResult
from rules.core.turn.publishing import check_public
from rules.fate.actions.invokes import InvokeForNpc, StrikeInvoke
from rules.fate.actions.peril import third_from
from rules.fate.actions.result import BOOST, at_stake, check_result, consequence_due, failed, loser, rival_of
from rules.fate.state import FateAction, FateGame
from rules.fate.state.action import FateResult
from rules.fate.state.change import DropAspect
from rules.fate.state.contest import Outcome, Side, dice_sum
from states.fsm.fate import OutcomeDraft, OutcomeStates
from tgbot.dialog import Ask, DialogContext, ProseStore, SaveProse, Step, Write
from tgbot.fate.actions.ruling import ruling_line
from tgbot.fate.colonies.lines import outcome_line, third_lines
from tgbot.fate.parsing.changes import FateBooks
from tgbot.fate.verbs import FateVerb
from tgbot.parsing.common.fields import short_field
from tgbot.parsing.common.markup import one_line
from tgbot.parsing.common.vocabulary import vocabulary_of
from tgbot.parsing.results.blocks import split
from tgbot.parsing.results.results import read_result
from tgbot.table.setup.extra_figures import change_hint
from tgbot.table.turn.cards import GOAL
from tgbot.table.turn.result import ResultDialog
from tgbot.table.widgets.change_review import reviewed_changes, with_learners
from tgbot.table.widgets.crossing import crossing_lines
from tgbot.table.widgets.note_lines import character_notes
from tgbot.text.screen import GAP, Block, Quote, Row, listing
from tgbot.ui import Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()


Rolled = tuple[FateGame, FateAction]
ResultContext = DialogContext[OutcomeDraft, Rolled]


class FateResultDialog(ResultDialog[OutcomeDraft, FateGame, FateAction]):
    wording = "outcome"
    states = OutcomeStates
    draft_type = OutcomeDraft

    async def draft_of(self, result: FateResult, texts: ProseStore) -> OutcomeDraft:
        text = await texts.get(result.source)
        typed = split(vocabulary_of((), ()), FateBooks.parts, text)
        names = {field: getattr(result, field) for field in ("advantage", "consequence") if not typed[field]}
        return OutcomeDraft(text=text, **names)

    def steps(self, dlg: ResultContext) -> Iterator[Step]:
        ui, t, (game, action) = dlg.ui, dlg.ui.t, dlg.view
        typed = FateBooks(game).split(dlg.draft.text, action.seat)
        rival, gain, harm = rival_of(action), at_stake(action, bool(typed["cost"])), consequence_due(game, action)
        seat = loser(action) or action.seat
        victim = {"name": game.name_of(seat)}
        third = third_lines(ui, game, third_from(game, action.model_copy(update={"result": None}))) if harm else []
        context: list[Block] = [
            Quote(action.plan.goal, ui.goal_label, longer_than=GOAL),
            Quote(action.plan.description, t("struck-by") if action.imposed else "", folded=not action.imposed),
            *character_notes(ui, game, action.seat),
            *contest_lines(ui, game, action),
            t(f"meaning-{'strike' if action.imposed else action.contest.kind}.{action.contest.outcome}")
            if action.contest
            else None,
            *crossing_lines(ui, game, action),
            GAP,
            t("hint-advantage", invokes=gain) if gain is not None else None,
            t("hint-consequence", **victim) if harm else None,
            *third,
            t("hint-cost") if failed(action) else None,
            t("hint-opponent", name=rival) if rival else None,
            None if action.result_waits else t("hint-public"),
            change_hint(t, game),
        ]
        yield Write(OutcomeStates.text, context=context, buttons=self.ways_out(dlg), check=lambda _: _check(dlg))
        if gain and not typed["advantage"]:
            yield Ask(OutcomeStates.advantage, short_field)
        if (harm or dlg.draft.consequence) and not typed["consequence"]:
            yield Ask(OutcomeStates.consequence, short_field, optional=True, arguments=victim, context=third)

    def command(self, dlg: ResultContext, save: SaveProse) -> DraftResult:
        return DraftResult(dlg.subject, _result(dlg, save))


routes.dialog(FateResultDialog())


def _check(dlg: ResultContext) -> None:
    action, result = dlg.view[1], _result(dlg, lambda prose: prose.id)
    check_public(action, result)
    check_result(action, result)


def _result(dlg: ResultContext, save: SaveProse) -> FateResult:
    """A change under the cost is a part of that offer, and one under the consequence falls on the loser."""
    draft, (game, action) = dlg.draft, dlg.view
    defender = action.contest.defender if action.contest and rival_of(action) else None
    rival, seats = defender.seat if defender else None, {"consequence": [loser(action) or action.seat]}
    written = read_result(FateBooks(game, save), [draft.text], action.seat, rival, seats)
    changes = [(part, each.model_copy(update={"bargain": part == "cost"})) for part, each in written.changes]
    if not written["cost"] and any(each.bargain for _, each in changes):
        raise Refusal("cost-unworded")
    result = FateResult.model_validate(written.shared)
    result.changes = [each for part, each in changes if part != "consequence"]
    result.harm = [each for part, each in changes if part == "consequence"]
    result.to_opponent = next((each.text for each in result.asides if each.seat == rival), None)
    result.asides = [each for each in result.asides if each.seat != rival]
    result.cost = save(written["cost"]) if written["cost"] else None
    result.victim, result.outcome = loser(action), action.contest.outcome if action.contest else None
    asked = draft.advantage if at_stake(action, bool(result.cost)) is not None else ""
    result.advantage = one_line(written["advantage"].words) or asked
    result.usual_name = draft.advantage or dlg.ui.t.plain("boost-name")
    result.consequence = one_line(written["consequence"].words) or draft.consequence
    return result


def contest_lines(ui: ScreenContext, game: FateGame, action: FateAction) -> list[Block]:
    if not (contest := action.contest):
        return [ruling_line(ui, game, action)]

    def invoked(side: Side | None) -> Block:
        return listing(ui.t("invoked-by", name=side.name), (each.name for each in side.invokes), "; ") if side else None

    actor = contest.actor
    total = ui.t(
        "fate-roll",
        sum=dice_sum(actor.dice.faces, actor.bonus + actor.invoked),
        total=actor.total,
        against=contest.against,
    )
    outcome = ui.t(f"strike-outcome.{contest.outcome}") if action.imposed else outcome_line(ui, contest.outcome)
    approach = ui.t("entity-approach", name=contest.approach) if contest.approach else None
    return [
        ruling_line(ui, game, action),
        approach,
        Markup(" · ").join((total, outcome)),
        invoked(actor),
        invoked(contest.defender),
    ]


def result_lines(ui: ScreenContext, game: FateGame, action: FateAction) -> list[Block]:
    """All that sending this result will do."""
    t, result = ui.t, action.result or FateResult()
    gain, outcome = at_stake(action, bool(result.cost)), action.contest.outcome if action.contest else None
    healed = None if outcome is Outcome.FAIL else game.play.aspects.get(action.plan.heals or "")
    victim = result.victim or action.seat

    def told(seat: SeatId, line: Markup) -> Markup:
        return with_learners(ui, game, line, only(seat))

    return [
        *contest_lines(ui, game, action),
        Quote(result.text, "✍️", ends=t) if action.result else t("no-result-yet"),
        told(action.seat, t("will-gain", name=result.advantage or result.usual_name, boost=gain == BOOST))
        if action.result and gain is not None
        else None,
        told(victim, t("will-suffer", name=game.name_of(victim), what=result.consequence))
        if result.consequence
        else None,
        with_learners(
            ui,
            game,
            t("will-heal", name=healed.name),
            *who_learns(ui.rules, game, [DropAspect(aspect=healed.id)], ui.now),
        )
        if healed
        else None,
        t("outcome-changed") if action.result and result.outcome is not outcome else None,
        Quote(result.cost, t("label-cost"), ends=t),
        Quote(result.to_opponent, t("label-to-opponent")),
        *_change_lines(ui, game, action, result),
        *third_lines(ui, game, third_from(game, action)),
        t("will-be-held") if action.last else None,
    ]


def _change_lines(ui: ScreenContext, game: FateGame, action: FateAction, result: FateResult) -> list[Block]:
    lines = reviewed_changes(ui, game, [*result.changes, *result.harm, *action.attached])
    averted = range(len(result.changes), len(result.changes) + len(result.harm)) if result.cost else ()
    return [
        ui.t("figure-with-harm", change=line) if place in averted and isinstance(line, Markup) else line
        for place, line in enumerate(lines)
    ]


def extras(ui: ScreenContext, game: FateGame, action: FateAction) -> list[Row]:
    rows: list[Row] = []
    if contest := action.contest:
        invokes = [each for side in contest.players for each in side.invokes]
        rows += (
            [ui.button("strike", ui.press(FateVerb.STRIKE, action.id, each.id), name=each.name)] for each in invokes
        )
        if not (contest.defender and contest.defender.seat and contest.actor.seat):
            rows.append([ui.button("npc-invoke", ui.press(FateVerb.NPC_INVOKE, action.id, str(contest.margin)))])
    return rows


@routes.verb(FateVerb.STRIKE, Who.GM)
async def strike_invoke(ctx: UpdateContext, game: FateGame, press: Press) -> None:
    await ctx.go(await ctx.play(game, StrikeInvoke(press.subject, press.version)), Verb.EXTRAS, press.subject)


@routes.verb(FateVerb.NPC_INVOKE, Who.GM)
async def invoke_for_npc(ctx: UpdateContext, game: FateGame, press: Press) -> None:
    await ctx.go(await ctx.play(game, InvokeForNpc(press.subject, press.counter)), Verb.EXTRAS, press.subject)
