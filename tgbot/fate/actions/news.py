"""A result as its player gets it, success at great cost, and what changes in a colony."""

from collections.abc import Iterator

from rules.core.state import Wait
from rules.fate.actions.result import AnswerBargain, BargainAnswered, OpponentTold, ResultHeld, ResultSent
from rules.fate.colonies.editing import ColonyChanged
from rules.fate.reports.views import Bargain
from rules.fate.state import FateGame
from tgbot.fate.colonies.lines import remark_lines
from tgbot.fate.verbs import FateVerb
from tgbot.text.screen import EXCERPT, GAP, Block, Quote
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Who
from tgbot.ui.buttons import final

routes = Routes()


def bargain_card(ui: ScreenContext, offer: Bargain | ResultSent, wait: Wait, *story: Block) -> Notice:
    cost: list[Block] = [Quote(offer.cost, ui.t("label-cost"))]
    cost += (ui.t(f"bargain-price.{each.code}", **each.details) for each in offer.price)
    if not ui.asks(wait):
        return Notice(ui.card(*story, *cost))
    take, leave = ui.press(FateVerb.BARGAIN, wait.id, value="take"), ui.press(FateVerb.BARGAIN, wait.id)
    lines = [
        *story,
        *cost,
        GAP,
        ui.t("roll-mortal") if offer.mortal else None,
        ui.t("bargain-prompt", time=ui.due(wait.due)),
    ]
    return Notice(
        ui.card(*lines, rows=[[final(ui.button("take-bargain", take))], [final(ui.button("leave-bargain", leave))]]),
        _name(ui, wait.subject),
        replaceable=not story,
    )


@routes.verb(FateVerb.BARGAIN, Who.PLAYER)
async def answer_bargain(ctx: UpdateContext, game: FateGame, press: Press) -> None:
    await ctx.play(game, AnswerBargain(press.subject, accept=press.yes))


@routes.tell_player(ResultSent)
def result_sent(ui: ScreenContext, event: ResultSent) -> Iterator[Notice]:
    title = Quote(event.goal, ui.t("result-for"), excerpt=EXCERPT) if event.goal else ui.t("result-for-defence")
    story: list[Block] = [title, GAP, Quote(event.text), GAP]
    yield (bargain_card(ui, event, event.wait, *story) if event.wait else Notice(ui.card(*story)))


@routes.tell_player(ResultHeld)
def result_held(ui: ScreenContext, event: ResultHeld) -> Iterator[Notice]:
    yield Notice(ui.card(Quote(event.goal, ui.t("label-aim"), excerpt=EXCERPT), ui.t("result-held")))


@routes.tell_player(OpponentTold)
def opponent_told(ui: ScreenContext, event: OpponentTold) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("from-the-gm"), GAP, Quote(event.text)))


@routes.tell_player(BargainAnswered)
def bargain_answered(ui: ScreenContext, event: BargainAnswered) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("bargain-answered", accepted=event.accepted)), _name(ui, event.action))


@routes.tell_gm(BargainAnswered)
def bargain_struck(ui: ScreenContext, game: FateGame, event: BargainAnswered) -> Iterator[Notice]:
    if event.accepted:
        yield Notice(ui.card(ui.t("bargain-struck", name=game.name_of(event.audience.seats[0]))))


@routes.tell_player(ColonyChanged)
def colony_changed(ui: ScreenContext, event: ColonyChanged) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("colony-changed"), *remark_lines(ui, event.remarks)))


def _name(ui: ScreenContext, action: str) -> str:
    return f"bargain:{ui.table.id}:{action}"
