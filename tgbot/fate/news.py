"""A result as its player gets it, success at great cost, and what changes in a colony."""

from collections.abc import Iterator

from rules.core.game import Wait
from rules.core.model import ProseId
from rules.core.refusal import Refusal
from rules.fate.editing import ChangeSkipped, ColonyChanged
from rules.fate.game import FateGame
from rules.fate.result import AnswerBargain, BargainAnswered, OpponentTold, ResultHeld, ResultSent
from tgbot.buttons import Press
from tgbot.fate.lines import change_line, remark_lines
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.text.screen import EXCERPT, GAP, Block, Quote
from tgbot.visit import Visit

routes = Routes()


def bargain_card(r: Reader, cost: ProseId | None, wait: Wait, *story: Block) -> Notice:
    take, leave = r.press("bargain", wait.id, value="take"), r.press("bargain", wait.id)
    lines = [*story, Quote(cost, r.t("label-cost")), GAP, r.t("bargain-prompt", time=r.due(wait.due))]
    return Notice(
        r.card(*lines, rows=[[r.button("take-bargain", take)], [r.button("leave-bargain", leave)]]),
        _name(r, wait.subject),
    )


@routes.verb("bargain", Who.PLAYER)
async def answer_bargain(visit: Visit, game: FateGame, press: Press) -> None:
    await visit.play(game, AnswerBargain(press.subject, accept=bool(press.value)))


@routes.tell_player(ResultSent)
def result_sent(r: Reader, event: ResultSent) -> Iterator[Notice]:
    title = Quote(event.goal, r.t("result-for"), excerpt=EXCERPT) if event.goal else r.t("result-for-defence")
    story: list[Block] = [title, GAP, Quote(event.text), GAP]
    yield bargain_card(r, event.cost, event.wait, *story) if event.wait else Notice(r.card(*story))


@routes.tell_player(ResultHeld)
def result_held(r: Reader, event: ResultHeld) -> Iterator[Notice]:
    yield Notice(r.card(Quote(event.goal, r.t("label-aim"), excerpt=EXCERPT), r.t("result-held")))


@routes.tell_player(OpponentTold)
def opponent_told(r: Reader, event: OpponentTold) -> Iterator[Notice]:
    yield Notice(r.card(r.t("from-the-gm"), GAP, Quote(event.text)))


@routes.tell_player(BargainAnswered)
def bargain_answered(r: Reader, event: BargainAnswered) -> Iterator[Notice]:
    yield Notice(r.card(r.t("bargain-answered", accepted=event.accepted)), _name(r, event.action))


@routes.tell_gm(BargainAnswered)
def bargain_struck(r: Reader, game: FateGame, event: BargainAnswered) -> Iterator[Notice]:
    if event.accepted:
        yield Notice(r.card(r.t("bargain-struck", name=game.name_of(event.audience.seats[0]))))


@routes.tell_player(ColonyChanged)
def colony_changed(r: Reader, event: ColonyChanged) -> Iterator[Notice]:
    yield Notice(r.card(r.t("colony-changed"), *remark_lines(r, event.remarks)))


@routes.tell_gm(ChangeSkipped)
def change_skipped(r: Reader, game: FateGame, event: ChangeSkipped) -> Iterator[Notice]:
    cause = r.t.refusal(Refusal(event.cause.code, **event.cause.details))
    yield Notice(r.card(r.t("change-skipped"), change_line(r, game, event.change), cause))


def _name(r: Reader, action: str) -> str:
    return f"bargain:{r.table.id}:{action}"
