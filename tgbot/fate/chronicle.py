"""A Fate turn in the chronicle."""

from collections.abc import Iterator

from rules.core.action import Stage
from rules.core.dice import Throw
from rules.core.model import SeatId
from rules.fate.action import FateAction
from rules.fate.contest import Contest, Side
from rules.fate.game import FateGame
from tgbot.chronicle.record import Entry, Sight, Viewer, actions_of, author_of, results_of, story_of
from tgbot.chronicle.routes import chronicle_routes
from tgbot.fate.lines import dice_sum, outcome_line
from tgbot.reader import Reader
from tgbot.text.screen import Block, Quote, listing


def entries(r: Reader, game: FateGame, viewer: Viewer, followed: bool) -> Iterator[Entry]:
    actions = actions_of(game.play, followed)
    for action in sorted(actions, key=lambda each: (each.seat, each.imposed, each.number)):
        sight = viewer.sight(action)
        if sight is Sight.WHOLE or not action.imposed:
            yield _entry(r, game, action, sight, sight is Sight.WHOLE or _delivered(game, action, followed))
    if not viewer.sees_all and viewer.seat is not None:
        # In the order of random ids, which says nothing of who struck in silence.
        for action in sorted(actions, key=lambda each: each.id):
            yield _defence(r, action, viewer.seat, _delivered(game, action, followed))
    for colony in game.play.fallen:
        if viewer.sees_all or colony.seat == viewer.seat:
            yield Entry(colony.name, facts=[r.t("chronicle-parting.fell")])


def _delivered(game: FateGame, action: FateAction, followed: bool) -> bool:
    """A last request counts as sent while its result is still held for the next Exposition."""
    return action.result_sent and (followed or all(held.id != action.id for held in game.play.held))


def _entry(r: Reader, game: FateGame, action: FateAction, sight: Sight, delivered: bool) -> Entry:
    facts: list[Block] = []
    throws: list[Throw] = []
    inside = sight in (Sight.WHOLE, Sight.OWN)
    if sight is not Sight.PUBLISHED and action.plan.goal:
        facts.append(Quote(action.plan.goal, r.t("label-aim")))
    if inside and action.ruling_sent:
        facts += [_ruling(r, action.contest), Quote(action.reasons, r.t("label-reasons"))]
    if contest := action.contest:
        if sight is Sight.WHOLE:
            facts += [*_roll(r, contest, contest.actor), *_details(r, contest.actor, contest.defender)]
            throws = _throws(contest.actor) + _throws(contest.defender)
        elif sight is Sight.OWN:
            contest = _known(action, contest, action.seat)
            facts += [*_roll(r, contest, contest.actor), *_details(r, contest.actor, contest.defender)]
            throws = _throws(contest.actor)
        elif sight is Sight.DIGEST and action.stage is not Stage.RULED:
            facts.append(r.t("chronicle-open-total", total=contest.actor.total, against=contest.against))
            facts.append(outcome_line(r, contest.outcome))

    outcome = results_of(r, action, sight) if delivered else []
    if inside and delivered and action.result_sent and (result := action.result):
        if action.at_great_cost:
            outcome.append(Quote(result.cost, r.t("label-cost")))
        elif result.victim == action.seat or sight is Sight.WHOLE:
            outcome += _consequence(r, action)
    if sight is Sight.WHOLE and action.result_sent and action.result:
        outcome.append(Quote(action.result.to_opponent, r.t("label-to-opponent")))
    name = author_of(game, action)
    if action.imposed and contest:
        name = contest.actor.name or r.t.plain("someone")
    return Entry(name, story_of(action, sight), facts, outcome, throws)


def _defence(r: Reader, action: FateAction, seat: SeatId, delivered: bool) -> Entry:
    """A defender knows their own roll unless the attack was silent, and what the GM wrote for them."""
    contest, title = action.contest, r.t.plain("chronicle-befell")
    if not contest or not contest.defender or contest.defender.seat != seat:
        return Entry(title)
    outcome = []
    if delivered and action.result:
        outcome = results_of(r, action, Sight.OWN) if action.imposed else []
        outcome.append(Quote(action.result.to_opponent))
        outcome += _consequence(r, action) if action.result.victim == seat else []
    if contest.silent:
        return Entry(title, outcome=outcome)
    contest = _known(action, contest, seat)
    own = contest.side_of(seat)
    title = r.t.plain("chronicle-defence", name=contest.actor.name or r.t.plain("someone"))
    facts = [*_roll(r, contest, own), *_details(r, own, contest.actor)]
    return Entry(title, facts=facts, outcome=outcome, throws=_throws(own))


def _consequence(r: Reader, action: FateAction) -> list[Quote]:
    result = action.result
    landed = action.stage is Stage.SETTLED and not action.at_great_cost
    return [listing(r.t("label-consequence"), [result.consequence])] if result and landed else []


def _known(action: FateAction, contest: Contest, seat: SeatId) -> Contest:
    return contest.sealed_for(seat) if action.stage is Stage.RULED else contest


def _ruling(r: Reader, contest: Contest | None) -> Block:
    if not contest:
        return r.t("verdict-no-roll")
    kind = r.t(f"fate-{contest.kind}")
    if contest.defender:
        name = contest.defender.name or r.t.plain("someone")
        return r.t("ruled-against", kind=kind, name=name, silent=False)
    return r.t("ruled-difficulty", kind=kind, difficulty=contest.difficulty)


def _roll(r: Reader, contest: Contest, side: Side) -> list[Block]:
    defending = side is contest.defender
    against = contest.actor.total if defending else contest.against
    dice = dice_sum(side.dice.faces, side.bonus + side.invoked)
    return [
        r.t("fate-roll", sum=dice, total=side.total, against=against),
        outcome_line(r, contest.outcome_at(side.total - against, defending)),
    ]


def _details(r: Reader, side: Side, other: Side | None) -> Iterator[Block]:
    if other:
        first, second = other.dice.faces
        yield r.t("their-dice", name=other.name or r.t.plain("someone"), first=first, second=second)
    yield listing(r.t("invoked"), (invoke.name for invoke in side.invokes), "; ")


def _throws(side: Side | None) -> list[Throw]:
    return [side.throw, *(invoke.reroll for invoke in side.invokes if invoke.reroll)] if side else []


routes = chronicle_routes(entries)
