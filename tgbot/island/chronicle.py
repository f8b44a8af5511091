"""An Island turn in the chronicle."""

from collections.abc import Iterator

from rules.core.dice import Throw
from rules.core.model import SeatId
from rules.island.action import IslandAction
from rules.island.game import IslandGame
from rules.island.harm import Reply
from tgbot.chronicle.record import ChronicleEntry, Sight, Viewer, actions_of, author_of, results_of, story_of
from tgbot.chronicle.routes import chronicle_routes
from tgbot.island.lines import goal_line, roll_lines, ruling_line
from tgbot.text.screen import Block, Quote, listing
from tgbot.ui.screens import ScreenContext


def entries(ui: ScreenContext, game: IslandGame, viewer: Viewer, followed: bool) -> Iterator[ChronicleEntry]:
    actions = actions_of(game.play, followed)
    for action in sorted(actions, key=lambda each: (each.seat, each.number)):
        yield _entry(ui, game, action, viewer.sight(action))
    if viewer.sees_all:
        luck = game.play.event.luck
        lines = [ui.t("luck", die=e.throw.faces[0], modifier=f"{e.modifier:+}", total=e.total) for e in luck]
        yield ChronicleEntry(ui.t.plain("chronicle-gm-rolls"), facts=lines, throws=[each.throw for each in luck])
    elif viewer.seat is not None:
        # In the order of random ids, which says nothing of who struck.
        for action in sorted(actions, key=lambda each: each.id):
            yield ChronicleEntry(ui.t.plain("chronicle-befell"), outcome=_suffered(ui, action, viewer.seat))
    yield from _partings(ui, game, viewer)
    if followed and (blow := game.play.event.blow) and (viewer.sees_all or viewer.seat in blow.seats):
        struck = [listing(ui.t("chronicle-struck"), map(game.name_of, blow.seats))] * viewer.sees_all
        yield ChronicleEntry(
            ui.t.plain("chronicle-event"), None, struck, [Quote(blow.text, ui.t("chronicle-threat.open"))]
        )


def _entry(ui: ScreenContext, game: IslandGame, action: IslandAction, sight: Sight) -> ChronicleEntry:
    facts: list[Block] = [] if sight is Sight.PUBLISHED else [goal_line(ui, action.plan.goal)]
    outcome, throws = results_of(ui, action, sight), list[Throw]()
    inside = sight in (Sight.WHOLE, Sight.OWN)
    if inside and action.ruling_sent and action.ruling:
        facts += [ruling_line(ui, action.ruling), Quote(action.reasons, ui.t("label-reasons"))]
    if (roll := action.roll) and inside:
        facts += roll_lines(ui, roll)
        throws.append(roll.throw)
    elif roll and sight is Sight.DIGEST:
        facts.append(ui.t("chronicle-open-d100", die=roll.die, total=roll.total, target=roll.attempt.terms.target))
        facts.append(ui.t("roll-success" if roll.success else "roll-failure"))
    if action.result_sent and action.result and (sight is Sight.WHOLE or (inside and not action.cover)):
        outcome.append(Quote(action.result.consequence, ui.t(f"chronicle-threat.{action.reply or 'open'}")))
        outcome += [Quote(action.result.weakened, ui.t("chronicle-weakened"))] * (action.reply is Reply.WEAKEN)
    if sight is Sight.WHOLE:
        if luck := action.luck:
            facts.append(ui.t("chronicle-luck", total=luck.total))
            throws.append(luck.throw)
        if draw := action.draw:
            facts.append(ui.t("chronicle-draw", face=draw.throw.faces[0], sides=draw.throw.sides))
            throws.append(draw.throw)
        if action.result_sent and action.blow:
            outcome.append(Quote(action.blow.text, ui.t("chronicle-blow")))
    return ChronicleEntry(author_of(game, action), story_of(action, sight), facts, outcome, throws)


def _partings(ui: ScreenContext, game: IslandGame, viewer: Viewer) -> Iterator[ChronicleEntry]:
    for seat, line in game.play.predecessors.items():
        for gone in line:
            if gone.turn == game.play.turn.number and (viewer.sees_all or seat == viewer.seat):
                yield ChronicleEntry(gone.name, facts=[ui.t(f"chronicle-parting.{gone.ending}")])


def _suffered(ui: ScreenContext, action: IslandAction, seat: SeatId) -> list[Quote]:
    """Whoever covers for an action, or is struck by it, learns only what the GM wrote for them."""
    if not action.result_sent:
        return []
    covered = action.result.consequence if action.result and action.cover == seat else None
    struck = action.blow.text if action.blow and seat in action.blow.seats else None
    return [Quote(text, ui.t("chronicle-threat.open")) for text in (covered, struck)]


routes = chronicle_routes(entries)
