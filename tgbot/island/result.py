"""The GM writes a result."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from rules.core.action import Stage
from rules.core.batch import DraftResult, drafted_results
from rules.core.model import UserId
from rules.island.action import IslandAction, IslandResult
from rules.island.game import IslandGame
from states.fsm.island import ResultDraft, ResultStates
from tgbot.dialog.dialog import Dialog, Keep, Scene, Shelf
from tgbot.dialog.steps import Step, Write
from tgbot.island.roll import roll_lines
from tgbot.island.ruling import ruling_line
from tgbot.kit import RESULT
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.batch import card_row, card_title
from tgbot.table.home import EXCERPT
from tgbot.text.screen import Block, Quote
from tgbot.text.wording import Argument
from tgbot.typed.island import read_result
from tgbot.visit import Visit

routes = Routes()

Rolled = tuple[IslandGame, IslandAction]
ResultScene = Scene[ResultDraft, Rolled]


class ResultDialog(Dialog[ResultDraft, Rolled]):
    name = RESULT
    who = Who.GM
    states = ResultStates
    draft_type = ResultDraft

    def look(self, game: IslandGame, user: UserId, subject: str) -> Rolled:
        return game, game.play.action(subject, Stage.ROLLED)

    async def recall(self, view: Rolled, shelf: Shelf) -> ResultDraft | None:
        if not (result := view[1].result):
            return None
        return ResultDraft(text=await shelf.get(result.source), consequence=await shelf.get(result.addendum))

    def sent_subjects(self, game: IslandGame, user: UserId) -> Iterable[str]:
        return [action.id for action in drafted_results(game)]

    def title(self, scene: ResultScene) -> Markup:
        return scene.r.t(self.name, card=card_title(scene.r, *scene.view))

    def steps(self, scene: ResultScene) -> Iterator[Step]:
        r, (game, action) = scene.r, scene.view
        assert action.roll
        assert action.ruling
        context: list[Block] = [
            Quote(action.plan.goal, r.t("label-goal")),
            Quote(action.plan.description, folded=True),
            ruling_line(r, action.ruling),
            *roll_lines(r, action.roll),
        ]
        severity = {"severity": r.t(f"risk-{action.ruling.risk}.severity")}
        arguments: dict[str, Argument] = {**severity, "consequence": action.roll.consequence}
        yield Write(ResultStates.text, context=context, arguments=arguments, buttons=card_row(r, game, action))
        if scene.draft.consequence or (action.roll.consequence and not read_result(scene.draft.text)["consequence"]):
            yield Write(ResultStates.consequence, optional=True, arguments=severity)

    def command(self, scene: ResultScene, keep: Keep) -> DraftResult:
        draft = scene.draft
        kept = {field: keep(prose) for field, prose in read_result(draft.text, draft.consequence).items() if prose}
        addendum = keep(draft.consequence) if draft.consequence else None
        return DraftResult(scene.view[1].id, IslandResult(source=keep(draft.text), addendum=addendum, **kept))

    async def after(self, visit: Visit, game: IslandGame, scene: ResultScene) -> None:
        await visit.go(game, "write", scene.view[1].id)


routes.dialog(ResultDialog())


def result_lines(r: Reader, action: IslandAction) -> list[Block]:
    assert action.roll
    t, result = r.t, action.result
    lines: list[Block] = [Markup(" · ").join(roll_lines(r, action.roll)[:2])]
    if not result:
        return [*lines, t("no-result-yet")]
    return [
        *lines,
        Quote(result.text, "✍️", excerpt=EXCERPT),
        Quote(result.consequence, t("label-consequence"), excerpt=EXCERPT),
        Quote(result.weakened, t("label-weakened"), excerpt=EXCERPT),
        t("consequence-unrolled") if result.consequence and not action.roll.consequence else None,
    ]
