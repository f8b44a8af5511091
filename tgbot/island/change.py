"""The GM changes sheets and the world: at once, with a result, or with the common event."""

from collections.abc import Iterator

from rules.core.model import SeatId, UserId
from rules.core.refusal import Refusal
from rules.island.change import (
    AddLegacy,
    AddStatus,
    AddStress,
    Alter,
    Attached,
    Change,
    DropStatus,
    Fill,
    Gain,
    Lose,
    SetPassion,
    ShowStatus,
    Transfer,
    When,
)
from rules.island.editing import MakeChanges
from rules.island.event import PlanEvent
from rules.island.game import IslandCommand, IslandGame
from rules.island.result import Attach
from rules.island.sheet import CHEAPEST, DEAREST, LARGEST_MODIFIER, Asset
from rules.island.tables import LARGEST_CLOCK
from rules.island.world import Bearer, WorldStatus
from states.fsm.island import ChangeDraft, ChangeStates
from states.prose import Part, Prose
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Ask, Option, Step, Tick
from tgbot.island.lines import change_line
from tgbot.island.sheet import asset_name
from tgbot.routes import Routes, Who
from tgbot.table.occasion import EVENT, WORLD, Occasion
from tgbot.text.screen import GAP, Block
from tgbot.typed.changes import take_changes
from tgbot.typed.fields import number_from, short_field
from tgbot.typed.island import read_asset
from tgbot.visit import Visit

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

ChangeScene = Scene[ChangeDraft, Occasion[IslandGame]]


class ChangeDialog(Dialog[ChangeDraft, Occasion[IslandGame]]):
    name = "change"
    who = Who.GM
    states = ChangeStates
    draft_type = ChangeDraft
    send_button = "save"

    def look(self, game: IslandGame, user: UserId, subject: str) -> Occasion[IslandGame]:
        return Occasion(game, subject)

    def prefill(self, scene: ChangeScene) -> None:
        scene.draft.seats = _usual_seats(scene.view)
        scene.draft.seat = scene.view.seat or 0

    def paste(self, scene: ChangeScene, pasted: Prose, notes: list[Block]) -> list[str]:
        rest, scene.draft.lines = take_changes(scene.view.game, pasted, _usual_seats(scene.view))
        if rest:
            raise Refusal("change-unread", line=rest.body.text.partition("\n")[0][:100])
        scene.draft.kind = ""
        return ["kind"]

    def steps(self, scene: ChangeScene) -> Iterator[Step]:
        t, occasion = scene.r.t, scene.view
        yield Ask(ChangeStates.kind, None, [Option(t.plain(f"kind-{kind}"), kind) for kind in _kinds(occasion)])
        for step in _details(scene):
            step.branch = scene.draft.kind
            yield step
        if occasion.action:
            yield Ask(ChangeStates.when, None, [Option(t.plain(f"when-{when}"), when) for when in When], 1)

    def preview(self, scene: ChangeScene) -> list[Block]:
        r, occasion = scene.r, scene.view
        timing = (
            f"when-{scene.draft.when}.note"
            if occasion.action
            else f"when-{'event' if occasion.subject == EVENT else 'now'}"
        )
        return [*(change_line(r, occasion.game, change) for change in _changes(scene)), GAP, r.t(timing)]

    def command(self, scene: ChangeScene, keep: Keep) -> IslandCommand:
        occasion, changes, event = scene.view, _changes(scene), scene.view.game.play.event
        if not changes:
            raise Refusal("nobody-chosen")
        if action := occasion.game.play.actions.get(occasion.action or ""):
            return Attach(action.id, [*action.attached, *(Attached(when=scene.draft.when, change=c) for c in changes)])
        return PlanEvent([*event.changes, *changes], event.blow) if occasion.subject == EVENT else MakeChanges(changes)

    async def leave(self, visit: Visit, game: IslandGame, scene: ChangeScene) -> None:
        await scene.view.go_back(visit, game)


routes.dialog(ChangeDialog())


def _usual_seats(occasion: Occasion[IslandGame]) -> list[SeatId]:
    seat = occasion.game.play.action(occasion.action).seat if occasion.action else occasion.seat
    return [seat] if seat else []


def _kinds(occasion: Occasion[IslandGame]) -> list[str]:
    play = occasion.game.play
    holders = [play.sheets[occasion.seat]] if occasion.seat else list(play.sheets.values())
    on_sheets = [*_ON_SHEETS * bool(holders), *_ON_AN_ASSET * any(sheet.assets for sheet in holders)]
    on_world = [*_NEW_STATUS, *_ON_A_STATUS * bool(play.statuses), *["fill"] * bool(play.clocks)]
    offered = on_sheets if occasion.seat else on_world if occasion.subject == WORLD else on_sheets + on_world
    return [kind for kind in KINDS if kind in offered]


def _details(scene: ChangeScene) -> Iterator[Step]:
    t, draft, occasion = scene.r.t, scene.draft, scene.view
    kind, play = draft.kind, occasion.game.play
    people = [Option(name, seat) for seat, name in occasion.names.items()]
    if kind in _ON_SHEETS and not occasion.seat:
        yield Tick(ChangeStates.seats, people)
    if kind in _ON_AN_ASSET:
        if not occasion.seat:
            yield Ask(ChangeStates.seat, None, [each for each in people if play.sheets[each.value].assets])
        assets = play.sheets[draft.seat].assets if draft.seat in play.sheets else []
        yield Ask(ChangeStates.item, None, [Option(asset_name(asset), asset.id) for asset in assets], 1)
    if kind in _ON_A_STATUS:
        statuses = [Option("🙈 " * each.hidden + each.title, each.id) for each in play.statuses.values()]
        yield Ask(ChangeStates.item, None, statuses, 1)
    if kind == "fill":
        yield Ask(ChangeStates.item, None, [Option(clock.name, clock.id) for clock in play.clocks.values()], 1)
    if kind == "transfer":
        yield Ask(ChangeStates.to, None, [each for each in people if each.value != draft.seat])
    if kind == "passion":
        yield Ask(ChangeStates.name, short_field, variant=kind)
    if kind == "npc":
        yield Ask(ChangeStates.npc, short_field)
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


def _changes(scene: ChangeScene) -> list[Change]:
    """Empty if what was picked has gone since."""
    draft, play = scene.draft, scene.view.game.play
    kind, seats = draft.kind, draft.seats
    if kind in ("stress", "legacy"):
        return [(AddStress if kind == "stress" else AddLegacy)(seat=seat, amount=draft.figure) for seat in seats]
    if kind in ("asset", "status"):
        asset = read_asset(draft.name) if kind == "asset" else Asset(name=draft.name, status=True)
        return [Gain(seat=seat, asset=asset.model_copy(update={"hidden": draft.hidden})) for seat in seats]
    if kind == "passion":
        return [SetPassion(seat=seat, name=draft.name) for seat in seats]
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
    return [] if kind else draft.lines
