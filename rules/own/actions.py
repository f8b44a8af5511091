"""An action under the GM's own rules: what it may take, its ruling, its roll and its result."""

from dataclasses import dataclass

from rules.core.basics import (
    LARGEST,
    Figures,
    Number,
    Outdated,
    ProseId,
    Refusal,
    Remark,
    SeatId,
    Seen,
    Token,
    name_key,
    within,
)
from rules.core.basics.formula_names import opponents
from rules.core.kernel.rolling import roll
from rules.core.sheets.changes import make_changes
from rules.core.sheets.growth import tell_of_failure
from rules.core.state import Event, Phase, Stage, only
from rules.own.checks import Attempt
from rules.own.effects import change_of, with_values
from rules.own.game import Judgement, OwnAction, OwnCommand, OwnGame, OwnMove, OwnRuling, Roll
from rules.own.paying import affordable, charge, check_price, fixed_price, may_spend, spending
from rules.own.rulebook import MOST_ACTIONS, ActionRules, Rulebook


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


def room_for(game: OwnGame, seat: SeatId, rules: ActionRules, but: Token | None = None) -> int:
    """How many more actions of this kind the seat may file."""
    filed = sum(game.rules_of(each) is rules and each.id != but for each in game.play.request(seat))
    return (rules.most or MOST_ACTIONS) - filed


def lack_of_room(game: OwnGame, seat: SeatId) -> Refusal | None:
    kinds = game.play.rulebook.actions
    most = min(sum(each.most or MOST_ACTIONS for each in kinds), MOST_ACTIONS)
    return Refusal("own-request-full", limit=most) if len(game.play.request(seat)) >= most else None


def check_kind(game: OwnGame, seat: SeatId, rules: ActionRules, action: Token | None) -> None:
    """Refuse unless a new action, or this one, may be of this kind."""
    if game.play.rulebook.more_actions and room_for(game, seat, rules, action) < 1:
        raise Refusal("kind-full", limit=rules.most)
    check_price(game, seat, rules, action)


def check_action(game: OwnGame, action: OwnAction) -> None:
    rules, seat = game.rules_of(action), action.seat
    check_kind(game, seat, rules, action.id)
    if rules.opponent and game.opponent_of(action) in (None, seat):
        raise Refusal("opponent-gone")
    most = may_spend(game, seat, rules, action.id)
    if not 0 <= action.plan.spend <= most:
        raise Refusal("spend-room", amount=action.plan.spend, most=most)


def values_for(game: OwnGame, seat: SeatId, opponent: SeatId | None) -> dict[str, Number]:
    """A sheet's values, with its opponent's."""
    values = game.values_of(game.play.sheet(seat))
    if opponent:
        theirs = game.values_of(game.play.sheet(opponent))
        values |= {
            name_key(opponents(name)): theirs[name_key(name)] for name in game.play.rulebook.of_opponent(game.figures)
        }
    return values


def attempt_of(game: OwnGame, action: OwnAction) -> Attempt | None:
    """None if it has no roll, or no opponent to roll against."""
    rules, opponent = game.rules_of(action), game.opponent_of(action)
    if not (check := rules.check_called(action.judgement.check)) or (rules.opponent and not opponent):
        return None
    names, values = game.play.rulebook.of_action(game.figures, rules).names, values_for(game, action.seat, opponent)
    return Attempt(check, names, values, rules.stat_called(action.judgement.stat), spending(game, action, rolls=True))


def unseen_names(rulebook: Rulebook, figures: Figures) -> set[str]:
    """The keys of an opponent's figures that the player does not know."""
    return {
        name_key(opponents(name)) for name, seen in rulebook.of_opponent(figures).items() if seen is not Seen.PUBLIC
    }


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


def take_action(action: OwnAction) -> None:
    action.judgement, action.roll, action.paid = Judgement(check=action.plan.check, stat=action.plan.stat), None, {}


def send_ruling(move: OwnMove, action: OwnAction, quietly: bool = False) -> None:
    """The player has no choice left to make, so the dice fall at once."""
    game, ruling, rules = move.game, action.ruling, move.game.rules_of(action)
    assert ruling
    price = fixed_price(game, action.seat, rules)
    if ruling.rolls and (attempt := attempt_of(game, action)):
        try:
            _roll(move, action, attempt, ruling.difficulty)
        except Refusal as refusal:
            tell_of_failure(move, action.seat, attempt.check.name or attempt.check.formula, refusal)
    paid = charge(game, action, rules.spend, spending(game, action, action.roll is not None))
    for name, amount in (*price.items(), (rules.price, action.judgement.price)):
        paid += charge(game, action, name, amount)
    move.account("action", action.seat, action.id)
    action.stage = Stage.ROLLED
    if paid or action.reasons or not quietly:
        about = action.plan.goal or action.plan.description
        told = only(action.seat)
        move.tell(
            ActionRuled(
                audience=told,
                action=action.id,
                about=about,
                reasons=action.reasons,
                roll=action.roll and action.roll.as_told(),
                paid=paid,
            )
        )


def _roll(move: OwnMove, action: OwnAction, attempt: Attempt, difficulty: int | None) -> None:
    """The outcome's changes are drafted with the figures filled in as they stood for the roll."""
    game, rulebook, other = move.game, move.game.play.rulebook, attempt.other_side
    rolled = roll(move, attempt.formula, attempt.values, action.roll_id)
    against = roll(move, other, attempt.values, f"{action.roll_id}.vs") if other else None
    action.roll = attempt.judged(rolled, difficulty, against)
    action.roll.veiled = attempt.draws_on(unseen_names(rulebook, game.figures))
    if outcome := attempt.check.outcome_at(action.roll.total):
        opponent = game.opponent_of(action)
        effects = (with_values(rulebook, game.figures, each, attempt.names, attempt.values) for each in outcome.effects)
        action.drafted = [
            change_of(rulebook, each, opponent if each.opponent and opponent else action.seat) for each in effects
        ]
        action.attached = [each.model_copy() for each in action.drafted]


def pass_unruled(move: OwnMove) -> None:
    """Where the rules leave nothing to rule on, a closed phase leads straight to the results."""
    play = move.game.play
    kinds = play.rulebook.actions
    if play.turn.phase is Phase.REACTION and not all(each.need_ruling for each in kinds):
        for action in [each for each in play.at_stage(Stage.FILED) if not move.game.rules_of(each).need_ruling]:
            action.ruling = OwnRuling()
            send_ruling(move, action, quietly=True)


def send_result(move: OwnMove, action: OwnAction) -> None:
    assert action.result
    about, action.stage = action.plan.goal or action.plan.description, Stage.SETTLED
    move.tell(ResultGiven(audience=only(action.seat), action=action.id, about=about, text=action.result.text))
    cause = move.recorder.cause("result", action.seat, action.id)
    make_changes(move, action.changes, cause)


def settle_unanswered(move: OwnMove) -> None:
    """What is attached to an action takes effect even if nobody wrote its result."""
    for action in move.game.play.at_stage(Stage.ROLLED):
        make_changes(move, action.attached, move.recorder.cause("result", action.seat, action.id))
