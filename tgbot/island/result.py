"""The GM writes a result."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from rules.core.action import Stage
from rules.core.batch import DraftResult, drafted_results
from rules.core.model import UserId
from rules.island.action import IslandAction, IslandResult
from rules.island.change import Attached, When
from rules.island.game import IslandGame
from rules.island.harm import Resistance
from states.fsm.island import ResultDraft, ResultStates
from states.prose import Prose
from tgbot.dialog.dialog import Dialog, Keep, Scene, Shelf
from tgbot.dialog.steps import Step, Write
from tgbot.island.lines import attached_lines, goal_line, roll_lines, ruling_line
from tgbot.island.ruling import circumstances
from tgbot.kit import RESULT
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.batch import card_row, card_title
from tgbot.text.screen import EXCERPT, Block, Quote, listing
from tgbot.text.wording import Argument
from tgbot.typed.changes import read_result, take_attached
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
        if not (result := view[1].result or view[1].shelved_result):
            return None
        return ResultDraft(text=await shelf.get(result.source), consequence=await shelf.get(result.addendum))

    def sent_subjects(self, game: IslandGame, user: UserId) -> Iterable[str]:
        return [action.id for action in drafted_results(game)]

    def title(self, scene: ResultScene) -> Markup:
        return scene.r.t(self.name, card=card_title(scene.r, *scene.view))

    def steps(self, scene: ResultScene) -> Iterator[Step]:
        r, (game, action) = scene.r, scene.view
        assert action.ruling
        context: list[Block] = [
            goal_line(r, action.plan.goal),
            Quote(action.plan.description, folded=True),
            *circumstances(r, game, action),
            ruling_line(r, action.ruling),
            *(roll_lines(r, action.roll) if action.roll else ()),
            r.t("luck-absurd", total=action.luck.total) if action.luck else None,
            *attached_lines(r, game, When.RESULT, action.attached),
        ]
        due = bool(action.roll and action.roll.consequence)
        severity: dict[str, Argument] = {"severity": r.t(f"risk-{action.ruling.risk}.severity") if due else ""}
        to_target = r.button("to-target", r.press("blow", f"a{action.id}")) if action.plan.target else None
        yield Write(
            ResultStates.text,
            context=context,
            variant="consequence" if due else "",
            arguments=severity,
            optional=action.plan.rest,
            check=lambda text: _read(scene, read_result(text)),
            buttons=[r.button("other", r.press("extras", action.id)), to_target, *card_row(r, game, action)],
        )
        if scene.draft.consequence or (due and not read_result(scene.draft.text)["consequence"]):
            yield Write(ResultStates.consequence, optional=True, arguments=severity)

    def command(self, scene: ResultScene, keep: Keep) -> DraftResult:
        draft, (_, action) = scene.draft, scene.view
        pieces, changes = _read(scene, read_result(draft.text, draft.consequence))
        pieces |= {"source": draft.text, "addendum": draft.consequence}
        kept = {field: keep(prose) for field, prose in pieces.items() if prose}
        return DraftResult(action.id, IslandResult(changes=changes, **kept))

    async def after(self, visit: Visit, game: IslandGame, scene: ResultScene) -> None:
        await visit.go(game, "write", scene.subject)


routes.dialog(ResultDialog())


def _read(scene: ResultScene, pieces: dict[str, Prose]) -> tuple[dict[str, Prose], list[Attached]]:
    game, action = scene.view
    return take_attached(game, pieces, [action.seat], [action.bearer])


def result_lines(r: Reader, game: IslandGame, action: IslandAction) -> list[Block]:
    """All that sending this result will do."""
    assert action.ruling
    t, result, changes = r.t, action.result or IslandResult(), action.changes
    lines: list[Block] = [
        Markup(" · ").join(roll_lines(r, action.roll)[:2]) if action.roll else ruling_line(r, action.ruling),
        Quote(result.text, "✍️", excerpt=EXCERPT) if action.result else t("no-result-yet"),
        *attached_lines(r, game, When.RESULT, changes),
    ]
    for when, text in ((When.CONSEQUENCE, result.consequence), (When.WEAKENED, result.weakened)):
        if (attached := attached_lines(r, game, when, changes)) or text:
            lines += [Quote(text, t(f"label-{when}"), excerpt=EXCERPT) if text else t(f"label-{when}"), *attached]
    if result.consequence:
        lines.append(None if action.roll and action.roll.consequence else t("consequence-unrolled"))
        lines.append(t("consequence-covered", name=game.name_of(action.cover)) if action.cover else None)
    if result.consequence and not action.ruling.risk:
        lines.append(t("resistance-none.note"))
    elif action.resistance is not Resistance.ANY:
        lines.append(t(f"resistance-{action.resistance}.note"))
    if blow := action.blow:
        lines += [listing(t("blow-to"), map(game.name_of, blow.seats)), Quote(blow.text, "✍️", excerpt=EXCERPT)]
        lines += attached_lines(r, game, When.CONSEQUENCE, blow.changes)
    elif action.plan.target:
        lines.append(t("target-untold", name=game.name_of(action.plan.target)))
    return lines
