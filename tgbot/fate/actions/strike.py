"""An entity strikes colonies, and the GM says how each defends."""

import zlib
from collections.abc import Iterator

from markupsafe import Markup

from rules.core.basics import SeatId, UserId
from rules.fate.actions.ruling import Strike, bonus_of
from rules.fate.colonies.entities import neighbours_of, yet_to_strike
from rules.fate.state import Approach, Colony, Executor, FateCommand, FateGame, Goal, still_there
from rules.fate.state.world import Entity
from states.fsm.fate import StrikeDraft, StrikeStates
from states.stored.prose import Prose, Text
from tgbot.dialog import Ask, Dialog, DialogContext, Option, SaveProse, Step
from tgbot.dialog.steps import Tick
from tgbot.fate.colonies.lines import approach_name, rating_options, signed, technology_list
from tgbot.fate.verbs import FateVerb
from tgbot.text.screen import GAP, Block, Button, listing
from tgbot.ui import Routes, ScreenContext, Who

routes = Routes()

_MOST_REMINDERS = 2

StrikeContext = DialogContext[StrikeDraft, tuple[FateGame, Entity]]


class StrikeDialog(Dialog[StrikeDraft, tuple[FateGame, Entity]]):
    name = FateVerb.HAZARD
    who = Who.GM
    states = StrikeStates
    draft_type = StrikeDraft
    send_button = "strike-now"

    def view(self, game: FateGame, user: UserId, subject: str) -> tuple[FateGame, Entity]:
        return game, still_there(game.play.entities, subject)

    def title(self, dlg: StrikeContext) -> Markup:
        return dlg.ui.t(self.name, name=dlg.view[1].name)

    def prefill(self, dlg: StrikeContext) -> None:
        dlg.draft.seats = neighbours_of(dlg.view[0].play, dlg.view[1])

    def steps(self, dlg: StrikeContext) -> Iterator[Step]:
        (game, entity), targets = dlg.view, _targets(dlg)
        rated = enumerate(entity.approaches.items())
        yield Ask(
            StrikeStates.approach, None, [Option(f"{name} {signed(n)}", name, str(place)) for place, (name, n) in rated]
        )
        yield Tick(StrikeStates.seats, [Option(colony.name, seat) for seat, colony in game.play.sheets.items()])
        if targets:
            yield Tick(StrikeStates.paired, [Option(colony.name, seat) for seat, colony in targets.items()], extra=True)
        for seat in filter(targets.__contains__, dlg.draft.paired):
            yield from _pair_steps(dlg.ui, seat, targets[seat])
        fitting = [(c, each) for seat, c in targets.items() for each in c.technologies if _pair(dlg, seat).uses(each)]
        if fitting:
            options = [Option(f"{each.name} · {colony.name}", each.id) for colony, each in fitting]
            context = [technology_list(dlg.ui, (each for _, each in fitting))]
            # Another pair or target may make others fit, and then the question is a new one.
            branch = f"{zlib.crc32(''.join(each.key for each in options).encode()) & 0xFFFF:x}"
            yield Tick(StrikeStates.counted, options, context=context, branch=branch)

    def preview(self, dlg: StrikeContext) -> list[Block]:
        ui, t, (game, entity), counted = dlg.ui, dlg.ui.t, dlg.view, dlg.draft.counted
        if not (targets := _targets(dlg)):
            return [t("refusal-strike-nobody")]
        figure = signed(entity.approaches.get(dlg.draft.approach, 0))
        lines: list[Block] = [t("hazard-preview", approach=f"{dlg.draft.approach} {figure}")]
        for seat, colony in targets.items():
            pair = _pair(dlg, seat)
            label = t("hazard-defence", name=colony.name, bonus=signed(bonus_of(colony, pair, counted)))
            used = (each.name for each in colony.technologies if each.id in counted and pair.uses(each))
            lines.append(listing(label, [approach_name(ui, pair, colony.ratings), *used]))
        again = t("hazard-again") if entity.last_struck == game.play.turn.number else None
        return [*lines, GAP, again, t("hazard-seen", hidden=not game.play.shows(entity.id, None))]

    def command(self, dlg: StrikeContext, save: SaveProse) -> FateCommand:
        draft, entity, seats = dlg.draft, dlg.view[1], list(_targets(dlg))
        description = save(Prose.of(Text(text=f"{entity.name}: {draft.approach}")))
        pairs = {seat: _pair(dlg, seat) for seat in seats if seat in draft.paired}
        return Strike(entity.id, draft.approach, seats, description, pairs, draft.counted)


routes.dialog(StrikeDialog())


def hazard_reminder(ui: ScreenContext, game: FateGame) -> tuple[Block, list[Button]]:
    """For the GM who is opening the next turn."""
    idle = yet_to_strike(game.play)
    buttons = [ui.button("hazard", ui.press(FateVerb.HAZARD, each.id), name=each.name) for each in idle]
    return listing(ui.t("hazards-idle"), (each.name for each in idle)), buttons[:_MOST_REMINDERS]


def _targets(dlg: StrikeContext) -> dict[SeatId, Colony]:
    return {seat: colony for seat, colony in dlg.view[0].play.sheets.items() if seat in dlg.draft.seats}


def _pair(dlg: StrikeContext, seat: SeatId) -> Approach:
    draft = dlg.draft
    if seat in draft.paired and seat in draft.goals and seat in draft.executors:
        return Approach(goal=draft.goals[seat], executor=draft.executors[seat])
    return dlg.view[0].play.sheet(seat).standing_defence


def _pair_steps(ui: ScreenContext, seat: SeatId, colony: Colony) -> Iterator[Step]:
    context, named = [technology_list(ui, (each for each in colony.technologies if each.bonus))], {"name": colony.name}
    for state, kind in ((StrikeStates.goals, Goal), (StrikeStates.executors, Executor)):
        step = Ask(state, None, rating_options(ui, kind, colony.ratings), item=seat, context=context, arguments=named)
        step.label = ui.t.plain(f"hazard-{step.name}.label", **named)
        yield step
