"""An Island action in the batch document."""

from rules.island.sheets.views import sheet_view
from rules.island.state import IslandAction, IslandGame, When
from states.fsm.island import ResultDraft
from states.stored.prose import Part, Prose, Text
from tgbot.island.actions.ruling import circumstances
from tgbot.island.parsing.changes import IslandBooks
from tgbot.island.sheets.lines import attached_lines, goal_line, roll_lines, ruling_line
from tgbot.island.sheets.sheet import asset_list, sheet_lines
from tgbot.parsing.results.blocks import TEXT
from tgbot.text.screen import Block
from tgbot.ui import ScreenContext
from tgbot.ui.screens import BatchEntry


def batch_entry(ui: ScreenContext, game: IslandGame, action: IslandAction) -> BatchEntry:
    t, plan, sheet = ui.t, action.plan, game.play.sheet(action.seat)
    ruling, roll = action.ruling, action.roll
    verdict: list[Block] = [ruling_line(ui, ruling) if ruling else None, *(roll_lines(ui, roll) if roll else ())]
    verdict.append(t("luck-absurd", total=action.luck.total) if action.luck else None)
    due = bool(roll and roll.consequence)
    if due and ruling:
        verdict.append(t("batch-severity", severity=t(f"risk-{ruling.risk}.severity")))
    return BatchEntry(
        plan=[
            goal_line(ui, plan.goal),
            t("indulges", passion=plan.passion) if plan.passion else None,
            asset_list(ui, "card-uses", (asset for asset in sheet.assets if asset.id in plan.assets)),
            *circumstances(ui, game, action),
            *attached_lines(ui, game, When.RESULT, action.attached),
        ],
        verdict=verdict,
        sheet=sheet_lines(ui, sheet_view(game, action.seat, sheet, sheet.assets, secrets=True))[1:-1],
        labels={part: t.plain(f"batch-label.{part}") for part in ("consequence", "weakened") if due},
    )


def result_as_typed(ui: ScreenContext, game: IslandGame, draft: ResultDraft) -> Prose:
    more = draft.consequence
    if not more.body.text or not IslandBooks(game).split(more)[TEXT].words:
        return Prose(parts=draft.text.parts + more.parts)
    labelled = Text.joined([Text(text=ui.t.plain("batch-label.consequence")), more.body], " ")
    return Prose(parts=(*draft.text.parts, Part(body=labelled))).with_photos_of(more)
