"""The GM changes sheets and the world: at once, with a result, or with the common event."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from rules.core.basics import Refusal, SeatId, name_key
from rules.core.basics.names import name_code
from rules.core.kernel import Command
from rules.core.sheets.changes import Attach, MakeChanges
from rules.island.actions.event import PlanEvent
from rules.island.state import Asset, Attached, Change, IslandGame, When
from rules.island.state.change import (
    AddLegacy,
    AddStatus,
    AddStress,
    Alter,
    DropStatus,
    Fill,
    Gain,
    Lose,
    SetPassion,
    ShowStatus,
    Transfer,
)
from rules.island.state.sheet import CHEAPEST, DEAREST, LARGEST_MODIFIER
from rules.island.state.tables import LARGEST_CLOCK
from rules.island.state.world import Bearer, WorldStatus
from states.fsm.island import ChangeDraft, ChangeStates
from states.stored.prose import Part, Prose
from tgbot.dialog import Ask, DialogContext, Option, SaveProse, Step
from tgbot.dialog.steps import Tick
from tgbot.island.parsing.changes import IslandBooks
from tgbot.island.parsing.forms import read_asset
from tgbot.island.sheets.sheet import asset_name
from tgbot.parsing.common.fields import number_from, short_field
from tgbot.table.setup.extra_figures import change_hint
from tgbot.table.widgets.change_review import reviewed_changes
from tgbot.table.widgets.change_target import EVENT, WORLD, ChangeTarget, TargetDialog
from tgbot.table.widgets.note_lines import known_npcs
from tgbot.text.screen import GAP, Block
from tgbot.ui import Routes, Verb

routes = Routes()

_ON_SHEETS = ("stress", "legacy", "asset", "status", "passion")
_ON_AN_ASSET = ("lose", "transfer", "value", "modifier", "against", "hidden")
_NEW_STATUS = tuple(Bearer)
_ON_A_STATUS = ("drop", "show")
KINDS = (*_ON_SHEETS, *_ON_AN_ASSET, *_NEW_STATUS, *_ON_A_STATUS, "fill")
_FIGURES = {
    "stress": (-200, 200, (-20, -10, 5, 10, 20)),
    "legacy": (-1000, 1000, (-10, -5, 5, 10, 25)),
    "value": (CHEAPEST, DEAREST, (1, 25, 50, 75, 100)),
    "modifier": (-LARGEST_MODIFIER, LARGEST_MODIFIER, (-20, -10, 0, 10, 20)),
    "fill": (-LARGEST_CLOCK, LARGEST_CLOCK, (-1, 1, 2, 3, 5)),
}

ChangeContext = DialogContext[ChangeDraft, ChangeTarget[IslandGame]]


class ChangeDialog(TargetDialog[ChangeDraft, IslandGame]):
    name = Verb.CHANGE
    states = ChangeStates
    draft_type = ChangeDraft

    def prefill(self, dlg: ChangeContext) -> None:
        dlg.draft.seats = _usual_seats(dlg.view)
        dlg.draft.seat = dlg.view.seat or 0

    def paste(self, dlg: ChangeContext, pasted: Prose, notes: list[Block]) -> list[str]:
        target, lines, covered = dlg.view, list[Change](), list[Change]()
        if cover := _cover(target):
            with suppress(Refusal):
                covered = _typed(target, pasted, [cover])
        try:
            lines = _typed(target, pasted, _usual_seats(target))
        except Refusal:
            if not covered:
                raise
        dlg.draft.kind, dlg.draft.lines, dlg.draft.covered_lines = "", lines, covered
        return ["kind"]

    def steps(self, dlg: ChangeContext) -> Iterator[Step]:
        t, target = dlg.ui.t, dlg.view
        kinds = [Option(t.plain(f"kind-{kind}"), kind) for kind in _kinds(target)]
        yield Ask(ChangeStates.kind, None, kinds, context=[change_hint(t, target.game)])
        for step in _details(dlg):
            step.branch = dlg.draft.kind
            yield step
        if target.action:
            parts = [when for when in When if dlg.draft.kind or _lines(dlg, when)]
            yield Ask(ChangeStates.when, None, [Option(t.plain(f"when-{when}"), when) for when in parts or When], 1)

    def preview(self, dlg: ChangeContext) -> list[Block]:
        ui, target = dlg.ui, dlg.view
        timing = (
            f"when-{dlg.draft.when}.note" if target.action else f"when-{'event' if target.subject == EVENT else 'now'}"
        )
        changes, cover = _changes(dlg), _cover(target)
        moved = changes != _changes(dlg, When.RESULT)
        covered = ui.t("change-covered", name=target.names[cover]) if cover and moved else None
        return [*reviewed_changes(ui, target.game, changes), GAP, covered, ui.t(timing)]

    def command(self, dlg: ChangeContext, save: SaveProse) -> Command[Any]:
        target, changes, event = dlg.view, _changes(dlg), dlg.view.game.play.event
        if not changes:
            raise Refusal("nobody-chosen")
        if action := target.game.play.actions.get(target.action or ""):
            return Attach(action.id, [*action.attached, *(Attached(when=dlg.draft.when, change=c) for c in changes)])
        return PlanEvent([*event.changes, *changes], event.blow) if target.subject == EVENT else MakeChanges(changes)


routes.dialog(ChangeDialog())


def _usual_seats(target: ChangeTarget[IslandGame]) -> list[SeatId]:
    seat = target.game.play.action(target.action).seat if target.action else target.seat
    return [seat] if seat else []


def _cover(target: ChangeTarget[IslandGame]) -> SeatId | None:
    return target.game.play.action(target.action).cover if target.action else None


def _typed(target: ChangeTarget[IslandGame], pasted: Prose, seats: list[SeatId]) -> list[Change]:
    return IslandBooks(target.game).take_all(pasted, seats, bool(target.action))


def _lines(dlg: ChangeContext, when: When) -> list[Change]:
    return dlg.draft.covered_lines if _cover(dlg.view) and when is not When.RESULT else dlg.draft.lines


def _kinds(target: ChangeTarget[IslandGame]) -> list[str]:
    play = target.game.play
    holders = [play.sheets[target.seat]] if target.seat else list(play.sheets.values())
    on_sheets = [*_ON_SHEETS * bool(holders), *_ON_AN_ASSET * any(sheet.assets for sheet in holders)]
    on_world = [*_NEW_STATUS, *_ON_A_STATUS * bool(play.statuses), *["fill"] * bool(play.clocks)]
    offered = on_sheets if target.seat else on_world if target.subject == WORLD else on_sheets + on_world
    return [kind for kind in KINDS if kind in offered]


def _details(dlg: ChangeContext) -> Iterator[Step]:
    t, draft, target = dlg.ui.t, dlg.draft, dlg.view
    kind, play = draft.kind, target.game.play
    people = [Option(name, seat) for seat, name in target.names.items()]
    if kind in _ON_SHEETS and not target.seat:
        yield Tick(ChangeStates.seats, people)
    if kind in _ON_AN_ASSET:
        if not target.seat:
            yield Ask(ChangeStates.seat, None, [each for each in people if play.sheets[each.value].assets])
        assets = play.sheets[draft.seat].assets if draft.seat in play.sheets else []
        yield Ask(ChangeStates.item, None, [Option(asset_name(asset), asset.id) for asset in assets], 1)
    if kind in _ON_A_STATUS:
        by_npc = sorted(play.statuses.values(), key=lambda each: name_key(each.npc))
        statuses = [Option("🙈 " * each.hidden + each.title, each.id) for each in by_npc]
        yield Ask(ChangeStates.item, None, statuses, 1)
    if kind == "fill":
        yield Ask(ChangeStates.item, None, [Option(clock.name, clock.id) for clock in play.clocks.values()], 1)
    if kind == "transfer":
        yield Ask(ChangeStates.to, None, [each for each in people if each.value != draft.seat])
    if kind == "passion":
        yield Ask(ChangeStates.name, short_field, variant=kind)
    if kind == "npc":
        known = [Option(name, name, name_code(name)) for name in known_npcs(dlg.ui, target.game)]
        yield Ask(ChangeStates.npc, short_field, known)
    if kind in ("asset", "status", *_NEW_STATUS):
        yield Ask(
            ChangeStates.name, _asset_as_typed if kind == "asset" else short_field, variant=kind * (kind == "asset")
        )
        yield Ask(ChangeStates.hidden, None, [Option(t.plain("secrecy", hidden=h), h) for h in (False, True)])
    if kind in _FIGURES:
        low, high, usual = _FIGURES[kind]
        options = [Option(str(figure) if low > 0 or not figure else f"{figure:+}", figure) for figure in usual]
        yield Ask(ChangeStates.figure, number_from(low, high), options, 5, variant=kind)


def _asset_as_typed(part: Part) -> str:
    read_asset(text := short_field(part))
    return text


def _changes(dlg: ChangeContext, when: When | None = None) -> list[Change]:
    """Empty if what was picked has gone since. A consequence meant for the one who acted goes to whoever covers."""
    draft, play = dlg.draft, dlg.view.game.play
    kind, seats, when = draft.kind, draft.seats, when or draft.when
    if (cover := _cover(dlg.view)) and when is not When.RESULT and seats == _usual_seats(dlg.view):
        seats = [cover]
    if kind in ("stress", "legacy"):
        return [(AddStress if kind == "stress" else AddLegacy)(seat=seat, amount=draft.figure) for seat in seats]
    if kind in ("asset", "status"):
        asset = read_asset(draft.name) if kind == "asset" else Asset(name=draft.name, status=True)
        return [Gain(seat=seat, asset=asset.model_copy(update={"hidden": draft.hidden})) for seat in seats]
    if kind == "passion":
        # One answer does one thing: if any of them lacks the passion, nobody loses it.
        remove = all(seat in play.sheets and play.sheets[seat].can_lose(draft.name) for seat in seats)
        return [SetPassion(seat=seat, name=draft.name, remove=remove) for seat in seats]
    if kind in _NEW_STATUS:
        npc = draft.npc if kind == "npc" else ""
        return [AddStatus(status=WorldStatus(bearer=Bearer(kind), npc=npc, name=draft.name, hidden=draft.hidden))]
    if kind == "fill" and (clock := play.clocks.get(draft.item)):
        return [Fill(clock=clock.id, name=clock.name, amount=draft.figure)]
    if kind in _ON_A_STATUS and (status := play.statuses.get(draft.item)):
        if kind == "drop":
            return [DropStatus(status=status.id, name=status.title)]
        return [ShowStatus(status=status.id, name=status.title, hidden=not status.hidden)]
    if kind in _ON_AN_ASSET and draft.seat in play.sheets and (held := play.sheets[draft.seat].asset(draft.item)):
        which = {"seat": draft.seat, "asset": held.id, "name": held.name}
        if kind in ("lose", "transfer"):
            return [Lose.model_validate(which) if kind == "lose" else Transfer.model_validate(which | {"to": draft.to})]
        to = draft.figure if kind in _FIGURES else int(not getattr(held, kind))
        return [Alter.model_validate(which | {"trait": kind, "to": to})]
    return [] if kind else _lines(dlg, when)
