"""The GM words harm to others: the target of a hostile act, or the victims of the common event."""

from collections.abc import Iterator

from rules.island.actions.cautions import about_blow
from rules.island.actions.event import PlanEvent
from rules.island.actions.result import DraftBlow
from rules.island.state import Attached, IslandGame, When
from rules.island.state.harm import Blow, Resistance
from rules.island.state.tables import Risk
from states.fsm.island import BlowDraft, BlowStates
from states.stored.prose import Prose
from tgbot.dialog import Ask, DialogContext, Option, ProseStore, SaveProse, Step, Write
from tgbot.dialog.steps import Tick
from tgbot.island.parsing.changes import IslandBooks
from tgbot.island.parsing.resistance import stated_resistance
from tgbot.island.sheets.lines import attached_lines, caution_lines
from tgbot.island.verbs import IslandVerb
from tgbot.table.widgets.change_target import ChangeTarget, TargetDialog
from tgbot.text.screen import GAP, Block, Quote, Row, listing
from tgbot.ui import Press, Routes, ScreenContext, UpdateContext, Who

routes = Routes()

BlowContext = DialogContext[BlowDraft, ChangeTarget[IslandGame]]


class BlowDialog(TargetDialog[BlowDraft, IslandGame]):
    name = IslandVerb.BLOW
    states = BlowStates
    draft_type = BlowDraft

    async def load_draft(self, view: ChangeTarget[IslandGame], texts: ProseStore) -> BlowDraft | None:
        if not (blow := _drafted(view)):
            return None
        return BlowDraft(
            seats=blow.seats, text=await texts.get(blow.source), risk=blow.risk, resistance=blow.resistance
        )

    def prefill(self, dlg: BlowContext) -> None:
        if action := dlg.view.game.play.actions.get(dlg.view.action or ""):
            dlg.draft.seats = [seat for seat in dlg.view.names if seat == action.victim]

    def steps(self, dlg: BlowContext) -> Iterator[Step]:
        t = dlg.ui.t
        yield Tick(BlowStates.seats, [Option(name, seat) for seat, name in dlg.view.names.items()])
        yield Write(BlowStates.text, check=lambda _: _read(dlg))
        risks = [Option(t.plain(f"risk-{risk}.column"), risk) for risk in Risk]
        yield Ask(BlowStates.risk, None, [*risks, Option(t.plain("blow-no-risk"), None)], 3)
        if dlg.draft.risk:
            limits = [Option(t.plain(f"resistance-{each}"), each) for each in Resistance]
            yield Ask(BlowStates.resistance, None, limits, 1, extra=True)

    def typed(self, dlg: BlowContext) -> list[Prose]:
        return [dlg.draft.text]

    def preview(self, dlg: BlowContext) -> list[Block]:
        ui, draft, game = dlg.ui, dlg.draft, dlg.view.game
        if not draft.seats:  # The lot has spared them, or they have left. Its lines are about nobody.
            return [Quote(draft.text), GAP, ui.t("refusal-nobody-chosen")]
        pieces, changes = _read(dlg)
        blow = _blow(dlg, lambda prose: prose.id)
        resistible = draft.risk and blow.resistance is not Resistance.NONE
        return [
            Quote(pieces["consequence"]),
            *attached_lines(ui, game, When.CONSEQUENCE, changes),
            Quote(pieces["weakened"], ui.t("label-weakened")),
            *attached_lines(ui, game, When.WEAKENED, changes),
            GAP,
            ui.t("blow-risk-is", risk=ui.t(f"risk-{draft.risk}")) if resistible else ui.t("resistance-none.note"),
            ui.t("resistance-weaken.note") if resistible and blow.resistance is Resistance.WEAKEN else None,
            *caution_lines(ui, about_blow(blow)),
            listing(ui.t("blow-seen-by"), map(game.name_of, draft.seats)),
        ]

    def preview_rows(self, dlg: BlowContext) -> list[Row]:
        remove = dlg.ui.button("remove", dlg.ui.press(IslandVerb.NO_BLOW, dlg.subject), "danger")
        return [[remove]] if _drafted(dlg.view) else []

    def command(self, dlg: BlowContext, save: SaveProse) -> DraftBlow | PlanEvent:
        return _setting(dlg.view, _blow(dlg, save))


routes.dialog(BlowDialog())


@routes.verb(IslandVerb.NO_BLOW, Who.GM)
async def remove_blow(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    target = ChangeTarget(game, press.subject)
    await target.go_back(ctx, await ctx.play(game, _setting(target, None)))


def blow_lines(ui: ScreenContext, game: IslandGame, blow: Blow) -> list[Block]:
    """A drafted blow, as the review shows it."""
    lines: list[Block] = []
    if blow.seats:
        lines += [listing(ui.t("blow-to"), map(game.name_of, blow.seats)), Quote(blow.text, "✍️", ends=ui.t)]
    lines += attached_lines(ui, game, When.CONSEQUENCE, blow.changes)
    return [*lines, *caution_lines(ui, about_blow(blow))]


def _blow(dlg: BlowContext, save: SaveProse) -> Blow:
    draft, (pieces, changes) = dlg.draft, _read(dlg)
    text, weakened = (save(prose) if prose else None for prose in (pieces["consequence"], pieces["weakened"]))
    stated = stated_resistance(pieces["consequence"]) if draft.resistance is Resistance.ANY else None
    return Blow(
        seats=draft.seats,
        risk=draft.risk,
        resistance=stated or draft.resistance,
        text=text,
        weakened=weakened,
        changes=changes,
        source=save(draft.text),
    )


def _read(dlg: BlowContext) -> tuple[dict[str, Prose], list[Attached]]:
    """A blow has only these two parts. The guard stops the label of any other, which stays in the text."""
    books, pieces, changes = IslandBooks(dlg.view.game), dict[str, Prose](), list[Attached]()
    blocks = books.split(dlg.draft.text, main=When.CONSEQUENCE, only=(When.CONSEQUENCE, When.WEAKENED))
    for when in (When.CONSEQUENCE, When.WEAKENED):
        pieces[when], taken = books.take(blocks[when], dlg.draft.seats, private=True)
        changes += (Attached(when=when, change=each) for each in taken)
    return pieces, changes


def _drafted(target: ChangeTarget[IslandGame]) -> Blow | None:
    return target.game.play.action(target.action).blow if target.action else target.game.play.event.blow


def _setting(target: ChangeTarget[IslandGame], blow: Blow | None) -> DraftBlow | PlanEvent:
    if target.action:
        return DraftBlow(target.action, blow)
    return PlanEvent(target.game.play.event.changes, blow)
