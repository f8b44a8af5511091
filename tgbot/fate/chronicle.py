"""A Fate turn in the chronicle."""

from collections.abc import Iterator

from rules.core.action import Stage
from rules.core.dice import Throw
from rules.core.model import SeatId
from rules.fate.action import FateAction
from rules.fate.contest import Contest, Side
from rules.fate.game import FateGame
from tgbot.chronicle.record import ChronicleEntry, Sight, Viewer, actions_of, author_of, results_of, story_of
from tgbot.chronicle.routes import chronicle_routes
from tgbot.fate.lines import dice_sum, outcome_line
from tgbot.text.screen import Block, Quote, listing
from tgbot.ui.screens import ScreenContext


def entries(ui: ScreenContext, game: FateGame, viewer: Viewer, followed: bool) -> Iterator[ChronicleEntry]:
    actions = actions_of(game.play, followed)
    for action in sorted(actions, key=lambda each: (each.seat, each.imposed, each.number)):
        sight = viewer.sight(action)
        if sight is Sight.WHOLE or not action.imposed:
            yield _entry(ui, game, action, sight, sight is Sight.WHOLE or _delivered(game, action, followed))
    if not viewer.sees_all and viewer.seat is not None:
        # In the order of random ids, which says nothing of who struck in silence.
        for action in sorted(actions, key=lambda each: each.id):
            yield _defence(ui, action, viewer.seat, _delivered(game, action, followed))
    for colony in game.play.fallen:
        if viewer.sees_all or colony.seat == viewer.seat:
            yield ChronicleEntry(colony.name, facts=[ui.t("chronicle-parting.fell")])


def _delivered(game: FateGame, action: FateAction, followed: bool) -> bool:
    """A last request counts as sent while its result is still held for the next Exposition."""
    return action.result_sent and (followed or all(held.id != action.id for held in game.play.held))


def _entry(ui: ScreenContext, game: FateGame, action: FateAction, sight: Sight, delivered: bool) -> ChronicleEntry:
    facts: list[Block] = []
    throws: list[Throw] = []
    inside = sight in (Sight.WHOLE, Sight.OWN)
    if sight is not Sight.PUBLISHED and action.plan.goal:
        facts.append(Quote(action.plan.goal, ui.t("label-aim")))
    if inside and action.ruling_sent:
        facts += [_ruling(ui, action.contest), Quote(action.reasons, ui.t("label-reasons"))]
    if contest := action.contest:
        if sight is Sight.WHOLE:
            facts += [*_roll(ui, contest, contest.actor), *_details(ui, contest.actor, contest.defender)]
            throws = _throws(contest.actor) + _throws(contest.defender)
        elif sight is Sight.OWN:
            contest = _known(action, contest, action.seat)
            facts += [*_roll(ui, contest, contest.actor), *_details(ui, contest.actor, contest.defender)]
            throws = _throws(contest.actor)
        elif sight is Sight.DIGEST and action.stage is not Stage.RULED:
            facts.append(ui.t("chronicle-open-total", total=contest.actor.total, against=contest.against))
            facts.append(outcome_line(ui, contest.outcome))

    outcome = results_of(ui, action, sight) if delivered else []
    if inside and delivered and action.result_sent and (result := action.result):
        if action.at_great_cost:
            outcome.append(Quote(result.cost, ui.t("label-cost")))
        elif result.victim == action.seat or sight is Sight.WHOLE:
            outcome += _consequence(ui, action)
    if sight is Sight.WHOLE and action.result_sent and action.result:
        outcome.append(Quote(action.result.to_opponent, ui.t("label-to-opponent")))
    name = author_of(game, action)
    if action.imposed and contest:
        name = contest.actor.name or ui.t.plain("someone")
    return ChronicleEntry(name, story_of(action, sight), facts, outcome, throws)


def _defence(ui: ScreenContext, action: FateAction, seat: SeatId, delivered: bool) -> ChronicleEntry:
    """A defender knows their own roll unless the attack was silent, and what the GM wrote for them."""
    contest, title = action.contest, ui.t.plain("chronicle-befell")
    if not contest or not contest.defender or contest.defender.seat != seat:
        return ChronicleEntry(title)
    outcome = []
    if delivered and action.result:
        outcome = results_of(ui, action, Sight.OWN) if action.imposed else []
        outcome.append(Quote(action.result.to_opponent))
        outcome += _consequence(ui, action) if action.result.victim == seat else []
    if contest.silent:
        return ChronicleEntry(title, outcome=outcome)
    contest = _known(action, contest, seat)
    own = contest.side_of(seat)
    title = ui.t.plain("chronicle-defence", name=contest.actor.name or ui.t.plain("someone"))
    facts = [*_roll(ui, contest, own), *_details(ui, own, contest.actor)]
    return ChronicleEntry(title, facts=facts, outcome=outcome, throws=_throws(own))


def _consequence(ui: ScreenContext, action: FateAction) -> list[Quote]:
    result = action.result
    landed = action.stage is Stage.SETTLED and not action.at_great_cost
    return [listing(ui.t("label-consequence"), [result.consequence])] if result and landed else []


def _known(action: FateAction, contest: Contest, seat: SeatId) -> Contest:
    return contest.sealed_for(seat) if action.stage is Stage.RULED else contest


def _ruling(ui: ScreenContext, contest: Contest | None) -> Block:
    if not contest:
        return ui.t("verdict-no-roll")
    kind = ui.t(f"fate-{contest.kind}")
    if contest.defender:
        name = contest.defender.name or ui.t.plain("someone")
        return ui.t("ruled-against", kind=kind, name=name, silent=False)
    return ui.t("ruled-difficulty", kind=kind, difficulty=contest.difficulty)


def _roll(ui: ScreenContext, contest: Contest, side: Side) -> list[Block]:
    defending = side is contest.defender
    against = contest.actor.total if defending else contest.against
    dice = dice_sum(side.dice.faces, side.bonus + side.invoked)
    return [
        ui.t("fate-roll", sum=dice, total=side.total, against=against),
        outcome_line(ui, contest.outcome_at(side.total - against, defending)),
    ]


def _details(ui: ScreenContext, side: Side, other: Side | None) -> Iterator[Block]:
    if other:
        first, second = other.dice.faces
        yield ui.t("their-dice", name=other.name or ui.t.plain("someone"), first=first, second=second)
    yield listing(ui.t("invoked"), (invoke.name for invoke in side.invokes), "; ")


def _throws(side: Side | None) -> list[Throw]:
    return [side.throw, *(invoke.reroll for invoke in side.invokes if invoke.reroll)] if side else []


routes = chronicle_routes(entries)
