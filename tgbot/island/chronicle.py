"""An Island turn in the chronicle."""

from collections.abc import Iterator

from rules.core.dice import Throw
from rules.core.model import SeatId
from rules.island.action import IslandAction
from rules.island.game import IslandGame
from rules.island.harm import Reply
from tgbot.chronicle.record import Entry, Sight, Viewer, actions_of, author_of, results_of, story_of
from tgbot.chronicle.routes import chronicle_routes
from tgbot.island.lines import goal_line, roll_lines, ruling_line
from tgbot.reader import Reader
from tgbot.text.screen import Block, Quote, listing


def entries(r: Reader, game: IslandGame, viewer: Viewer, followed: bool) -> Iterator[Entry]:
    actions = actions_of(game.play, followed)
    for action in sorted(actions, key=lambda each: (each.seat, each.number)):
        yield _entry(r, game, action, viewer.sight(action))
    if viewer.sees_all:
        luck = game.play.event.luck
        lines = [r.t("luck", die=e.throw.faces[0], modifier=f"{e.modifier:+}", total=e.total) for e in luck]
        yield Entry(r.t.plain("chronicle-gm-rolls"), facts=lines, throws=[each.throw for each in luck])
    elif viewer.seat is not None:
        # In the order of random ids, which says nothing of who struck.
        for action in sorted(actions, key=lambda each: each.id):
            yield Entry(r.t.plain("chronicle-befell"), outcome=_suffered(r, action, viewer.seat))
    yield from _partings(r, game, viewer)
    if followed and (blow := game.play.event.blow) and (viewer.sees_all or viewer.seat in blow.seats):
        struck = [listing(r.t("chronicle-struck"), map(game.name_of, blow.seats))] * viewer.sees_all
        yield Entry(r.t.plain("chronicle-event"), None, struck, [Quote(blow.text, r.t("chronicle-threat.open"))])


def _entry(r: Reader, game: IslandGame, action: IslandAction, sight: Sight) -> Entry:
    facts: list[Block] = [] if sight is Sight.PUBLISHED else [goal_line(r, action.plan.goal)]
    outcome, throws = results_of(r, action, sight), list[Throw]()
    inside = sight in (Sight.WHOLE, Sight.OWN)
    if inside and action.ruling_sent and action.ruling:
        facts += [ruling_line(r, action.ruling), Quote(action.reasons, r.t("label-reasons"))]
    if (roll := action.roll) and inside:
        facts += roll_lines(r, roll)
        throws.append(roll.throw)
    elif roll and sight is Sight.DIGEST:
        facts.append(r.t("chronicle-open-d100", die=roll.die, total=roll.total, target=roll.attempt.terms.target))
        facts.append(r.t("roll-success" if roll.success else "roll-failure"))
    if action.result_sent and action.result and (sight is Sight.WHOLE or (inside and not action.cover)):
        outcome.append(Quote(action.result.consequence, r.t(f"chronicle-threat.{action.reply or 'open'}")))
        outcome += [Quote(action.result.weakened, r.t("chronicle-weakened"))] * (action.reply is Reply.WEAKEN)
    if sight is Sight.WHOLE:
        if luck := action.luck:
            facts.append(r.t("chronicle-luck", total=luck.total))
            throws.append(luck.throw)
        if draw := action.draw:
            facts.append(r.t("chronicle-draw", face=draw.throw.faces[0], sides=draw.throw.sides))
            throws.append(draw.throw)
        if action.result_sent and action.blow:
            outcome.append(Quote(action.blow.text, r.t("chronicle-blow")))
    return Entry(author_of(game, action), story_of(action, sight), facts, outcome, throws)


def _partings(r: Reader, game: IslandGame, viewer: Viewer) -> Iterator[Entry]:
    for seat, line in game.play.predecessors.items():
        for gone in line:
            if gone.turn == game.play.turn.number and (viewer.sees_all or seat == viewer.seat):
                yield Entry(gone.name, facts=[r.t(f"chronicle-parting.{gone.ending}")])


def _suffered(r: Reader, action: IslandAction, seat: SeatId) -> list[Quote]:
    """Whoever covers for an action, or is struck by it, learns only what the GM wrote for them."""
    if not action.result_sent:
        return []
    covered = action.result.consequence if action.result and action.cover == seat else None
    struck = action.blow.text if action.blow and seat in action.blow.seats else None
    return [Quote(text, r.t("chronicle-threat.open")) for text in (covered, struck)]


routes = chronicle_routes(entries)
