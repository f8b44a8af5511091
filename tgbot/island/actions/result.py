"""The GM writes a result."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.basics import SeatId
from rules.core.turn.batch import DraftResult
from rules.island.actions.cautions import about_result
from rules.island.actions.result import check_private_part
from rules.island.state import Attached, IslandAction, IslandGame, When, changes_for
from rules.island.state.action import IslandResult
from rules.island.state.change import AddStatus, OnSheet
from rules.island.state.harm import Resistance
from states.fsm.island import ResultDraft, ResultStates
from states.stored.prose import Prose
from tgbot.dialog import DialogContext, ProseStore, SaveProse, Step, Write
from tgbot.island.actions.blow import blow_lines
from tgbot.island.actions.ruling import circumstances
from tgbot.island.parsing.changes import IslandBooks
from tgbot.island.parsing.resistance import stated_resistance
from tgbot.island.sheets.lines import attached_lines, caution_lines, roll_lines, ruling_line
from tgbot.island.verbs import IslandVerb
from tgbot.parsing.results.results import read_result
from tgbot.table.turn.cards import GOAL
from tgbot.table.turn.result import ResultDialog
from tgbot.table.widgets.crossing import crossing_lines
from tgbot.table.widgets.note_lines import character_notes
from tgbot.text.screen import Block, Quote
from tgbot.text.wording import Argument
from tgbot.ui import Routes, ScreenContext

routes = Routes()

Rolled = tuple[IslandGame, IslandAction]
ResultContext = DialogContext[ResultDraft, Rolled]


class IslandResultDialog(ResultDialog[ResultDraft, IslandGame, IslandAction]):
    states = ResultStates
    draft_type = ResultDraft

    async def draft_of(self, result: IslandResult, texts: ProseStore) -> ResultDraft:
        return ResultDraft(text=await texts.get(result.source), consequence=await texts.get(result.addendum))

    def steps(self, dlg: ResultContext) -> Iterator[Step]:
        ui, (game, action) = dlg.ui, dlg.view
        assert action.ruling
        context: list[Block] = [
            Quote(action.plan.goal, ui.goal_label, longer_than=GOAL) if action.plan.goal else ui.t("rest-title"),
            Quote(action.plan.description, folded=True),
            *character_notes(ui, game, action.seat),
            *circumstances(ui, game, action),
            ruling_line(ui, action.ruling),
            *(roll_lines(ui, action.roll) if action.roll else ()),
            ui.t("luck-absurd", total=action.luck.total) if action.luck else None,
            *attached_lines(ui, game, When.RESULT, action.attached),
            *crossing_lines(ui, game, action),
        ]
        due = bool(action.roll and action.roll.consequence)
        severity: dict[str, Argument] = {"severity": ui.t(f"risk-{action.ruling.risk}.severity") if due else ""}
        to_target = ui.button("to-target", ui.press(IslandVerb.BLOW, f"a{action.id}")) if action.victim else None
        yield Write(
            ResultStates.text,
            context=context,
            variant="consequence" if due else "",
            arguments=severity,
            optional=action.plan.rest,
            check=lambda text: _check(dlg, text),
            buttons=self.ways_out(dlg, to_target),
        )
        if dlg.draft.consequence or (due and not IslandBooks(game).split(dlg.draft.text, action.seat)["consequence"]):
            yield Write(ResultStates.consequence, optional=True, arguments=severity)

    def command(self, dlg: ResultContext, save: SaveProse) -> DraftResult:
        return _drafted(dlg, dlg.draft.text, dlg.draft.consequence, save)


routes.dialog(IslandResultDialog())


def _check(dlg: ResultContext, text: Prose) -> None:
    result = _drafted(dlg, text, Prose(), lambda prose: prose.id).result
    assert isinstance(result, IslandResult)
    check_private_part(dlg.view[1], result)


def _drafted(dlg: ResultContext, text: Prose, addendum: Prose, save: SaveProse) -> DraftResult:
    """An addendum is the answer to "And the consequence?", so what has no label in it is the consequence."""
    game, action = dlg.view
    books, harmed = IslandBooks(game, save), dict.fromkeys((When.CONSEQUENCE, When.WEAKENED), (action.bearer,))
    written = read_result(books, [text, addendum], action.seat, action.victim, harmed)
    changes = [Attached(when=When(part) if part in harmed else When.RESULT, change=c) for part, c in written.changes]
    parts = {when.value: save(written[when]) for when in harmed if written[when]}
    resistance = stated_resistance(written[When.CONSEQUENCE])
    more = {"addendum": save(addendum) if addendum else None, "changes": changes, "resistance": resistance}
    return DraftResult(action.id, IslandResult.model_validate(written.shared | parts | more))


def result_lines(ui: ScreenContext, game: IslandGame, action: IslandAction) -> list[Block]:
    """All that sending this result will do."""
    assert action.ruling
    t, result, changes = ui.t, action.result or IslandResult(), action.changes
    lines: list[Block] = [
        Markup(" · ").join(roll_lines(ui, action.roll)[:2]) if action.roll else ruling_line(ui, action.ruling),
        Quote(result.text, "✍️", ends=ui.t) if action.result else t("no-result-yet"),
        *attached_lines(ui, game, When.RESULT, changes),
    ]
    ends = None if action.cover else t  # Words for another player are shown whole.
    for when, text in ((When.CONSEQUENCE, result.consequence), (When.WEAKENED, result.weakened)):
        if (attached := attached_lines(ui, game, when, changes)) or text:
            lines += [Quote(text, t(f"label-{when}"), ends=ends) if text else t(f"label-{when}"), *attached]
    if any(isinstance(each.change, AddStatus) and each.change.status.hidden for each in result.changes):
        lines.append(t("world-change-hidden"))
    if result.consequence:
        lines.append(None if action.roll and action.roll.consequence else t("consequence-unrolled"))
    if action.cover and (result.consequence or changes_for(When.CONSEQUENCE, changes)):
        lines.append(t("consequence-covered", name=game.name_of(action.cover)))
    if result.consequence and not action.ruling.risk:
        lines.append(t("resistance-none.note"))
    elif action.allowed_resistance is not Resistance.ANY:
        lines.append(t(f"resistance-{action.allowed_resistance}.note"))
    if draw := action.draw:
        hit = game.name_of(draw.seat) if draw.seat else t.plain("nameless-resident")
        lines.append(t("victim-drawn", name=hit, face=draw.throw.faces[0], sides=draw.throw.sides))
    if action.blow:
        lines += blow_lines(ui, game, action.blow)
    elif action.victim and action.victim not in _reached(action):
        lines.append(t("target-untold", name=game.name_of(action.victim)))
    return [*lines, *caution_lines(ui, about_result(game, action))]


def _reached(action: IslandAction) -> set[SeatId]:
    """The seats that its result has words or a change for."""
    changed = (each.change for each in action.changes if isinstance(each.change, OnSheet))
    return {each.seat for each in (*changed, *(action.result.asides if action.result else ()))}
