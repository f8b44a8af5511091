"""The GM writes a result, and has the last word on the invokes."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from rules.core import limits
from rules.core.action import Stage
from rules.core.batch import DraftResult, drafted_results
from rules.core.model import UserId
from rules.core.refusal import Refusal
from rules.fate.action import FateAction, FateResult
from rules.fate.contest import Outcome, Side
from rules.fate.game import FateGame
from rules.fate.invokes import InvokeForNpc, StrikeInvoke
from rules.fate.result import BOOST, Attach, consequence_due, failed, loser, prize
from states.fsm.fate import OutcomeDraft, OutcomeStates
from states.prose import Prose
from tgbot.buttons import Press
from tgbot.dialog.dialog import Dialog, Keep, Scene, Shelf
from tgbot.dialog.steps import Ask, Step, Write
from tgbot.fate.lines import change_line, dice_sum, outcome_line
from tgbot.fate.ruling import ruling_line
from tgbot.kit import RESULT
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.batch import card_row, card_title
from tgbot.text.screen import EXCERPT, GAP, Block, Quote, Row, listing
from tgbot.typed.dress import one_line
from tgbot.typed.fate import read_result
from tgbot.typed.fields import short_field
from tgbot.visit import Visit

routes = Routes()

_MOST_STRIKES = 20

Rolled = tuple[FateGame, FateAction]
ResultScene = Scene[OutcomeDraft, Rolled]


class ResultDialog(Dialog[OutcomeDraft, Rolled]):
    name = RESULT
    wording = "outcome"
    who = Who.GM
    states = OutcomeStates
    draft_type = OutcomeDraft

    def look(self, game: FateGame, user: UserId, subject: str) -> Rolled:
        return game, game.play.action(subject, Stage.ROLLED)

    async def recall(self, view: Rolled, shelf: Shelf) -> OutcomeDraft | None:
        if not (result := view[1].result or view[1].shelved_result):
            return None
        text = await shelf.get(result.source)
        typed = read_result(text)
        names = {field: getattr(result, field) for field in ("advantage", "consequence") if not typed[field]}
        return OutcomeDraft(text=text, **names)

    def sent_subjects(self, game: FateGame, user: UserId) -> Iterable[str]:
        return [action.id for action in drafted_results(game)]

    def title(self, scene: ResultScene) -> Markup:
        return scene.r.t("result", card=card_title(scene.r, *scene.view))

    def steps(self, scene: ResultScene) -> Iterator[Step]:
        r, t, (game, action), typed = scene.r, scene.r.t, scene.view, read_result(scene.draft.text)
        rival, gain, harm = _rival(game, action), _at_stake(action, bool(typed["cost"])), consequence_due(game, action)
        victim = {"name": game.name_of(loser(action) or action.seat)}
        context: list[Block] = [
            Quote(action.plan.goal, t("label-aim")),
            Quote(action.plan.description, t("struck-by") if action.imposed else "", folded=not action.imposed),
            *contest_lines(r, game, action),
            t(f"meaning-{'strike' if action.imposed else action.contest.kind}.{action.contest.outcome}")
            if action.contest
            else None,
            GAP,
            t("hint-advantage", invokes=gain) if gain is not None else None,
            t("hint-consequence", **victim) if harm else None,
            t("hint-cost") if failed(action) else None,
            t("hint-opponent", name=rival) if rival else None,
        ]
        buttons = [r.button("other", r.press("extras", action.id)), *card_row(r, game, action)]
        yield Write(
            OutcomeStates.text, context=context, buttons=buttons, check=lambda text: _check(action, rival, text)
        )
        if gain and not typed["advantage"]:
            yield Ask(OutcomeStates.advantage, short_field)
        if (harm or scene.draft.consequence) and not typed["consequence"]:
            yield Ask(OutcomeStates.consequence, short_field, optional=True, arguments=victim)

    def command(self, scene: ResultScene, keep: Keep) -> DraftResult:
        draft, (game, action) = scene.draft, scene.view
        typed = _check(action, _rival(game, action), draft.text)
        result = FateResult(
            source=keep(draft.text),
            victim=loser(action),
            outcome=action.contest.outcome if action.contest else None,
            advantage=one_line(typed["advantage"].body.text) or draft.advantage or scene.r.t.plain("boost-name"),
            consequence=one_line(typed["consequence"].body.text) or draft.consequence,
            **{field: keep(typed[field]) for field in ("text", "cost", "to_opponent") if typed[field]},
        )
        return DraftResult(action.id, result)

    async def after(self, visit: Visit, game: FateGame, scene: ResultScene) -> None:
        await visit.go(game, "write", scene.subject)


routes.dialog(ResultDialog())


def _check(action: FateAction, rival: str | None, text: Prose) -> dict[str, Prose]:
    """A paragraph that would reach nobody is refused rather than dropped."""
    typed = read_result(text)
    for field in ("advantage", "consequence"):
        limits.check_length(typed[field].body.text)
    if typed["cost"] and not failed(action):
        raise Refusal("no-bargain")
    if typed["to_opponent"] and not rival:
        raise Refusal("no-rival")
    if typed["advantage"] and _at_stake(action, bool(typed["cost"])) is None:
        raise Refusal("no-prize")
    return typed


def _at_stake(action: FateAction, bargain: bool) -> int | None:
    return prize(action, Outcome.SUCCESS if bargain and failed(action) else None)


def _rival(game: FateGame, action: FateAction) -> str | None:
    defender = action.contest.defender if action.contest and not action.imposed else None
    return defender.name if defender and defender.seat else None


def contest_lines(r: Reader, game: FateGame, action: FateAction) -> list[Block]:
    if not (contest := action.contest):
        return [ruling_line(r, game, action)]

    def invoked(side: Side | None) -> Block:
        return listing(r.t("invoked-by", name=side.name), (each.name for each in side.invokes), "; ") if side else None

    actor = contest.actor
    total = r.t(
        "fate-roll",
        sum=dice_sum(actor.dice.faces, actor.bonus + actor.invoked),
        total=actor.total,
        against=contest.against,
    )
    verdict = Markup(" · ").join((total, outcome_line(r, contest.outcome)))
    return [ruling_line(r, game, action), verdict, invoked(actor), invoked(contest.defender)]


def result_lines(r: Reader, game: FateGame, action: FateAction) -> list[Block]:
    """All that sending this result will do."""
    t, result = r.t, action.result or FateResult()
    gain, outcome = _at_stake(action, bool(result.cost)), action.contest.outcome if action.contest else None
    healed = None if outcome is Outcome.FAIL else game.play.aspects.get(action.plan.heals or "")
    return [
        *contest_lines(r, game, action),
        Quote(result.text, "✍️", excerpt=EXCERPT) if action.result else t("no-result-yet"),
        t("will-gain", name=result.advantage, boost=gain == BOOST) if action.result and gain is not None else None,
        t("will-suffer", name=game.name_of(result.victim or action.seat), what=result.consequence)
        if result.consequence
        else None,
        t("will-heal", name=healed.name) if healed else None,
        t("outcome-changed") if action.result and result.outcome is not outcome else None,
        Quote(result.cost, t("label-cost"), excerpt=EXCERPT),
        Quote(result.to_opponent, t("label-to-opponent"), excerpt=EXCERPT),
        *(change_line(r, game, change) for change in action.attached),
        t("will-be-held") if action.last else None,
    ]


@routes.verb("extras", Who.GM)
async def show_extras(visit: Visit, game: FateGame, press: Press) -> None:
    r, action = visit.reader(game), game.play.action(press.subject, Stage.ROLLED)
    rows: list[Row] = [[r.button("change", r.press("change", f"a{action.id}"))]]
    rows.append([r.button("detach", r.press("detach", action.id)) if action.attached else None])
    if contest := action.contest:
        invokes = [each for side in contest.players for each in side.invokes][:_MOST_STRIKES]
        rows += ([r.button("strike", r.press("strike", action.id, each.id), name=each.name)] for each in invokes)
        if not (contest.defender and contest.defender.seat and contest.actor.seat):
            rows.append([r.button("npc-invoke", r.press("npc-invoke", action.id, str(contest.margin)))])
    rows.append([None if action.last else r.button("public-result", r.press("public", action.id))])
    rows.append([r.button("to-result", r.press(RESULT, action.id), "primary")])
    await visit.show(r.card(card_title(r, game, action), *result_lines(r, game, action), rows=rows))


@routes.verb("detach", Who.GM)
async def detach(visit: Visit, game: FateGame, press: Press) -> None:
    await visit.go(await visit.play(game, Attach(press.subject, [])), "extras", press.subject)


@routes.verb("strike", Who.GM)
async def strike_invoke(visit: Visit, game: FateGame, press: Press) -> None:
    await visit.go(await visit.play(game, StrikeInvoke(press.subject, press.version)), "extras", press.subject)


@routes.verb("npc-invoke", Who.GM)
async def invoke_for_npc(visit: Visit, game: FateGame, press: Press) -> None:
    await visit.go(await visit.play(game, InvokeForNpc(press.subject, int(press.version))), "extras", press.subject)
