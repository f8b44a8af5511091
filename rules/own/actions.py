"""An action under the GM's own rules: what it may take, its ruling, its roll and its result."""

import math
from dataclasses import dataclass

from rules.core.basics import LARGEST, Outdated, ProseId, Refusal, Remark, SeatId, Token, within
from rules.core.kernel.rolling import roll
from rules.core.sheets.changes import make_changes
from rules.core.sheets.figure_books import MoveFigure, move_figures
from rules.core.sheets.growth import tell_of_failure
from rules.core.state import Event, Phase, Stage, only
from rules.own.checks import Attempt, takes_spending
from rules.own.effects import change_of
from rules.own.game import Judgement, OwnAction, OwnCommand, OwnGame, OwnMove, OwnRuling, Roll
from rules.own.rulebook import MOST_ACTIONS


class ActionRuled(Event, stored_as="ActionRuled"):
    action: Token
    about: ProseId
    reasons: ProseId | None
    roll: Roll | None
    paid: list[Remark]


class ResultGiven(Event, stored_as="ResultGiven"):
    action: Token
    about: ProseId
    text: ProseId | None


def lack_of_room(game: OwnGame, seat: SeatId) -> Refusal | None:
    most = game.play.rulebook.action.most or MOST_ACTIONS
    return Refusal("own-request-full", limit=most) if len(game.play.request(seat)) >= most else None


def available(game: OwnGame, seat: SeatId, name: str) -> int:
    """How much of a figure can be paid. One with no lower bound is still not spent below zero."""
    figures, values = game.figures, game.values_of(game.play.sheet(seat))
    figure = figures.named(name)
    bounded = figure.low and not figures.is_secret(figure.low)
    return max(0, math.floor(values[figure.key] - (figures.bounds(figure, values)[0] if bounded else 0)))


def may_spend(game: OwnGame, seat: SeatId, action_id: Token | None) -> int:
    """On one action, after what the seat's other actions have set aside."""
    rules = game.play.rulebook.action
    if not rules.spend:
        return 0
    others = sum(each.plan.spend for each in game.play.request(seat) if each.id != action_id and not each.ruling_sent)
    return max(0, min(available(game, seat, rules.spend) - others, rules.most_spent or LARGEST))


def check_action(game: OwnGame, action: OwnAction) -> None:
    most = may_spend(game, action.seat, action.id)
    if not 0 <= action.plan.spend <= most:
        raise Refusal("spend-room", amount=action.plan.spend, most=most)


def attempt_of(game: OwnGame, action: OwnAction) -> Attempt | None:
    rules, names = game.play.rulebook.action, game.figures.names
    if not (check := rules.check_called(action.judgement.check)):
        return None
    stat, figures = rules.stat_called(action.judgement.stat), game.values_of(game.play.sheet(action.seat))
    return Attempt(check, names, figures, stat, spending(game, action, rolls=True))


def spending(game: OwnGame, action: OwnAction, rolls: bool) -> int:
    """What was offered for a roll is not taken if that roll is not made."""
    rules = game.play.rulebook.action
    if not takes_spending(rules, rules.check_called(action.judgement.check) if rolls else None, game.figures.names):
        return 0
    return min(action.plan.spend, available(game, action.seat, rules.spend), rules.most_spent or LARGEST)


@dataclass(frozen=True)
class Judge(OwnCommand):
    """Any of its parts that is given replaces the present one. A ruling drafted for other terms is dropped."""

    action: Token
    version: Token
    check: str | None = None
    stat: str | None = None
    price: int | None = None
    ruling: OwnRuling | None = None

    def apply(self, move: OwnMove) -> None:
        game, action = move.game, move.game.play.action(self.action, Stage.FILED, version=self.version)
        given = {part: value for part in ("check", "stat", "price") if (value := getattr(self, part)) is not None}
        action.judgement, action.ruling = action.judgement.model_copy(update=given), self.ruling
        if self.ruling and self.ruling.rolls:
            attempt = attempt_of(game, action)
            if not attempt or attempt.check.takes_difficulty != (self.ruling.difficulty is not None):
                raise Outdated
            attempt.chances(within(self.ruling.difficulty or 0, -LARGEST, LARGEST))
        most = affordable(game, action)
        if not 0 <= action.judgement.price <= most:
            raise Refusal("price-room", amount=action.judgement.price, most=most, name=game.name_of(action.seat))


def affordable(game: OwnGame, action: OwnAction) -> int:
    """The highest price that can be named, after those of the seat's other drafted rulings."""
    rules, request = game.play.rulebook.action, game.play.request(action.seat)
    if not rules.price:
        return 0
    pending = [each for each in request if not each.ruling_sent]
    promised = sum(each.judgement.price for each in pending if each.ruling and each.id != action.id)
    promised += sum(each.plan.spend for each in pending) if rules.spend == rules.price else 0
    return max(0, available(game, action.seat, rules.price) - promised)


def take_action(action: OwnAction) -> None:
    action.judgement, action.roll, action.paid = Judgement(check=action.plan.check, stat=action.plan.stat), None, {}


def send_ruling(move: OwnMove, action: OwnAction, quietly: bool = False) -> None:
    """The player has no choice left to make, so the dice fall at once."""
    game, ruling, rules = move.game, action.ruling, move.game.play.rulebook.action
    assert ruling
    if ruling.rolls and (attempt := attempt_of(game, action)):
        try:
            rolled = roll(move, attempt.formula, attempt.values, action.roll_id)
            action.roll = attempt.judged(rolled, ruling.difficulty)
            if outcome := attempt.check.outcome_at(rolled.total):
                action.attached = [change_of(game.play.rulebook, each, action.seat) for each in outcome.effects]
        except Refusal as refusal:
            tell_of_failure(move, action.seat, attempt.check.name or attempt.check.formula, refusal)
    paid = _charge(game, action, rules.spend, spending(game, action, action.roll is not None))
    paid += _charge(game, action, rules.price, action.judgement.price)
    move.account("action", action.seat, action.id)
    action.stage = Stage.ROLLED
    if paid or action.reasons or not quietly:
        about = action.plan.goal or action.plan.description
        told = only(action.seat)
        move.tell(
            ActionRuled(
                audience=told, action=action.id, about=about, reasons=action.reasons, roll=action.roll, paid=paid
            )
        )


def pass_unruled(move: OwnMove) -> None:
    """Where the rules leave nothing to rule on, a closed phase leads straight to the results."""
    play = move.game.play
    if play.turn.phase is Phase.REACTION and not play.rulebook.action.need_ruling:
        for action in play.at_stage(Stage.FILED):
            action.ruling = OwnRuling()
            send_ruling(move, action, quietly=True)


def send_result(move: OwnMove, action: OwnAction) -> None:
    assert action.result
    about, action.stage = action.plan.goal or action.plan.description, Stage.SETTLED
    move.tell(ResultGiven(audience=only(action.seat), action=action.id, about=about, text=action.result.text))
    cause = move.recorder.cause("result", action.seat, action.id)
    make_changes(move, [*action.result.changes, *action.attached], cause)


def settle_unanswered(move: OwnMove) -> None:
    """What is attached to an action takes effect even if nobody wrote its result."""
    for action in move.game.play.at_stage(Stage.ROLLED):
        make_changes(move, action.attached, move.recorder.cause("result", action.seat, action.id))


def _charge(game: OwnGame, action: OwnAction, name: str, amount: int) -> list[Remark]:
    if not name or not (amount := min(amount, available(game, action.seat, name))):
        return []
    action.paid[name] = action.paid.get(name, 0) + amount
    return [told for _, told in move_figures(game, MoveFigure(seat=action.seat, name=name, amount=-amount))]
