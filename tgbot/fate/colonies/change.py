"""The GM changes colonies and the world, at once or with a result. The questions follow from the kind of change."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules.core.basics import Token
from rules.core.sheets.changes import Attach, MakeChanges
from rules.fate.actions.result import failed
from rules.fate.colonies.growth import regions_for_advance
from rules.fate.foresight import after_changes
from rules.fate.reports.views import gm_view
from rules.fate.state import Change, FateCommand, FateGame, colony_ref
from rules.fate.state.change import FIELDS, KINDS, change_of
from rules.fate.state.colony import Straits
from rules.fate.state.ratings import RATINGS
from rules.fate.state.world import WORLD
from states.fsm.fate import EditDraft, EditStates
from states.stored.prose import Prose
from tgbot.dialog import Ask, DialogContext, Option, SaveProse, Step
from tgbot.fate.colonies.growth import forecast_lines
from tgbot.fate.colonies.lines import aspect_options, change_warnings, flag_name, rating_options, signed
from tgbot.fate.parsing.changes import FateBooks
from tgbot.fate.parsing.colony import read_phrases
from tgbot.fate.parsing.forms import read_approaches
from tgbot.fate.parsing.technologies import read_technology
from tgbot.parsing.common.fields import number_from, short_field
from tgbot.parsing.common.markup import unquoted
from tgbot.table.setup.extra_figures import change_hint
from tgbot.table.widgets.change_review import reviewed_changes
from tgbot.table.widgets.change_target import ChangeTarget, TargetDialog
from tgbot.text.screen import GAP, Block
from tgbot.ui import Routes, Verb

routes = Routes()

EditContext = DialogContext[EditDraft, ChangeTarget[FateGame]]
KIND_KEYS = {
    "add-aspect": "0",
    "rename-aspect": "1",
    "drop-aspect": "2",
    "aspect-secrecy": "3",
    "aspect-lifetime": "4",
    "free-invokes": "5",
    "solids": "6",
    "refresh": "7",
    "rating": "8",
    "add-technology": "9",
    "drop-technology": "10",
    "consequence": "11",
    "straits": "12",
    "advance-rating": "13",
    "advance-technology": "14",
    "advance-refresh": "15",
    "seize": "16",
    "share": "17",
    "lose": "18",
    "hostility": "19",
    "region-secrecy": "20",
    "rename-region": "21",
    "unlink": "22",
    "drop-region": "23",
    "add-entity": "24",
    "approaches": "25",
    "move-entity": "26",
    "hazard": "27",
    "untouchable": "28",
    "entity-secrecy": "29",
    "drop-entity": "30",
    "entity-to-aspect": "31",
    "entity-to-technology": "32",
    "aspect-to-entity": "33",
}
"""What buttons and step keys call each kind of change. Its own name would not fit in a button's 64 bytes."""

_ADVANCES = ("advance-rating", "advance-technology", "advance-refresh")
_READERS: dict[str, Any] = {
    "name": lambda part: unquoted(short_field(part)),
    "amount": number_from(-9, 9),
    "invention": lambda part: read_technology(part.body.text),
    "approaches": read_approaches,
    "stunts": read_phrases,
}


class EditDialog(TargetDialog[EditDraft, FateGame]):
    name = Verb.CHANGE
    wording = "editing"
    states = EditStates
    draft_type = EditDraft

    def prefill(self, dlg: EditContext) -> None:
        dlg.draft.seat = dlg.view.seat or 0

    def paste(self, dlg: EditContext, pasted: Prose, notes: list[Block]) -> list[str] | None:
        game, action = dlg.view.game, dlg.view.action
        seat = game.play.action(action).seat if action else dlg.view.seat
        books = FateBooks(game)
        if not books.sort(pasted, sure=False)[1]:
            return None
        lines = books.take_all(pasted, [seat] if seat else [], private=bool(action))
        dlg.draft.topic, dlg.draft.lines = "", lines
        return ["topic"]

    def steps(self, dlg: EditContext) -> Iterator[Step]:
        t, draft, target = dlg.ui.t, dlg.draft, dlg.view
        topics = [Option(t.plain(f"topic-{topic}"), topic) for topic in KINDS]
        yield Ask(EditStates.topic, None, topics, context=[change_hint(t, target.game)])
        kinds = KINDS.get(draft.topic, {})
        if not _typed(dlg):
            offered = [Option(t.plain(f"edit-{k}"), k, KIND_KEYS[k]) for k in kinds]
            yield Ask(EditStates.kind, None, offered, branch=draft.topic)
        for field in kinds.get(draft.kind, ()):
            if field == "region" and draft.kind in _ADVANCES:
                yield from _advance_step(dlg)
            elif field != "seat" or not target.seat:
                options, wide = _options(dlg, field), field in ("aspect", "on", "straits")
                state, arguments = getattr(EditStates, field), {"kind": t(f"edit-{draft.kind}")}
                step = Ask(state, _READERS.get(field), options, 1 if wide else 4 if field == "amount" else 2)
                step.branch, step.optional, step.arguments = KIND_KEYS[draft.kind], field == "stunts", arguments
                yield step
        if target.action and failed(target.game.play.action(target.action)):
            yield Ask(EditStates.bargain, None, [Option(t.plain("only-at-cost", on=on), on) for on in (False, True)], 1)

    def preview(self, dlg: EditContext) -> list[Block]:
        timing = dlg.ui.t("when-text.note" if dlg.view.action else "when-now")
        if typed := _typed(dlg):
            return [*reviewed_changes(dlg.ui, _game_by_then(dlg), typed), GAP, timing]
        ui, game, change = dlg.ui, _game_by_then(dlg), _change(dlg)
        warnings = change_warnings(ui, dlg.view.game, change, dlg.view.action)
        return [*reviewed_changes(ui, game, [change]), *forecast_lines(ui, game, change), *warnings, GAP, timing]

    def command(self, dlg: EditContext, save: SaveProse) -> FateCommand:
        changes = _typed(dlg) or [_change(dlg)]
        if action := dlg.view.game.play.actions.get(dlg.view.action or ""):
            return Attach(action.id, [*action.attached, *changes])
        return MakeChanges(changes)


routes.dialog(EditDialog())


def _typed(dlg: EditContext) -> list[Change]:
    draft = dlg.draft
    return [] if draft.topic else [each.model_copy(update={"bargain": draft.bargain}) for each in draft.lines]


def _change(dlg: EditContext) -> Change:
    draft = dlg.draft
    fields = draft.model_dump(include={"kind", "bargain", *FIELDS[draft.kind]})
    if draft.kind in _ADVANCES and len(spare := _spare_regions(dlg)) == 1:
        [fields["region"]] = spare
    return change_of(**fields)


def _game_by_then(dlg: EditContext) -> FateGame:
    """A change that goes with a result is made after those that are already attached to it."""
    game, action = dlg.view.game, dlg.view.action
    return after_changes(game, game.play.action(action).attached if action else [], dlg.ui.now)


def _spare_regions(dlg: EditContext) -> dict[Token, str]:
    play, seat = _game_by_then(dlg).play, dlg.draft.seat
    return {each: play.regions[each].name for each in regions_for_advance(play, seat)} if seat in play.sheets else {}


def _advance_step(dlg: EditContext) -> Iterator[Step]:
    """With one region that can pay there is nothing to ask, and with none the way ends before anything is written."""
    if len(spare := _spare_regions(dlg)) != 1:
        t, draft = dlg.ui.t, dlg.draft
        yield Ask(
            EditStates.region,
            None,
            [Option(name, region) for region, name in spare.items()],
            branch=KIND_KEYS[draft.kind],
            variant="advance" if spare else "no-advance",
            arguments={"kind": t(f"edit-{draft.kind}"), "name": dlg.view.names.get(draft.seat, "")},
        )


def _options(dlg: EditContext, field: str) -> list[Option]:
    ui, draft, play = dlg.ui, dlg.draft, dlg.view.game.play
    colony, region = play.sheets.get(draft.seat), play.regions.get(draft.region)
    names: Mapping[Any, str] = {}
    match field:
        case "seat":
            names = dlg.view.names
        case "on":
            refs = (WORLD, *map(colony_ref, play.sheets), *play.regions, *play.entities)
            names = {ref: play.name_at(ref) or ui.t.plain("the-world") for ref in refs}
        case "aspect":
            view = gm_view(dlg.view.game)
            return aspect_options(view, view.aspects)
        case "region":
            held = colony.regions if colony and draft.kind == "lose" else play.regions
            names = {each: play.regions[each].name for each in held}
        case "neighbour":
            names = {each: play.regions[each].name for each in (region.neighbours if region else ())}
        case "entity":
            names = {each.id: each.name for each in play.entities.values()}
        case "technology":
            names = {each.id: each.name for each in (colony.technologies if colony else ())}
        case "rating":
            return rating_options(ui, RATINGS, colony.ratings) if colony else []
        case "straits":
            names = {each: ui.t.plain(f"straits-{each}") for each in Straits}
        case "amount":
            names = {figure: signed(figure) for figure in (-2, -1, 1, 2)}
        case "temporary" | "hidden" | "flag":
            in_private = field == "hidden" and bool(dlg.view.action)
            names = {on: flag_name(ui, field, on) for on in (in_private, not in_private)}
    return [Option(name, value) for value, name in names.items()]
