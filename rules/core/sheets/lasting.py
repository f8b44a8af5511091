"""Changes that run for some turns: starting one, who may know of it, and ending it early."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from rules.core.basics import (
    Figure,
    Figures,
    Outdated,
    Refusal,
    Remark,
    SeatId,
    Token,
    limits,
    name_key,
    remark,
    within,
)
from rules.core.basics.formula import Values
from rules.core.basics.number import amount_text, exactly, number_text
from rules.core.kernel import Command, Move
from rules.core.kernel.ruleset import Told
from rules.core.sheets.figure_books import FigureSums, MoveFigure, move_figures, tell_of_changes
from rules.core.state import Game, Phase
from rules.core.state.facts import WORLD
from rules.core.state.holder import Countdown, Holder, Lasting, Lasts

MOST_TURNS, MOST_LASTING = 1000, 50


def start_lasting(move: Move, sums: FigureSums, change: MoveFigure) -> Callable[[], Told]:
    """Returns what completes it once the figures are settled, since only what has really moved is taken back."""
    (figure, holder), figures, how = sums.target_of(change), sums.figures_of(change.seat), change.lasts
    assert how
    limits.check_count([*holder.lasting, change], MOST_LASTING)
    turns, earlier = within(change.turns, 1, MOST_TURNS), holder.figures[figure.key]
    if not change.formula:
        exactly(change.amount, f"{figure.name} {change.signed}", figure.fractional)
    if how is not Lasts.EACH_TURN:
        sums.add(change)

    def complete() -> Told:
        formula = figures.formula(change.signed).text if how is Lasts.EACH_TURN else number_text(earlier)
        if how is Lasts.TAKE_BACK:
            cut = move.cut_off.get((change.seat, figure.key), 0)
            low, high = sorted((0, change.amount))
            formula = amount_text(-min(max(change.amount - cut, low), high), signed=True)
        elif how is Lasts.SET_BACK:  # It ends in the value from before any that it outlasts.
            outlasted = [e for e in holder.lasting if (e.how, e.name) == (how, figure.name) and e.turns <= turns]
            formula = outlasted[0].formula if outlasted else formula
            holder.lasting = [each for each in holder.lasting if each not in outlasted]
        new = Lasting(
            id=move.dice.token(), name=figure.name, how=how, formula=formula, turns=turns, reason=change.reason
        )
        new.fresh = new.ahead = how is Lasts.TAKE_BACK and move.game.play.turn.phase is Phase.REACTION
        holder.lasting.append(new)
        return [(change.seat, lasting_remark(new))] if _is_known(figures, new) else []

    return complete


def outlast_setting_back(sums: FigureSums, change: MoveFigure) -> None:
    """A change for good is not undone by the end of a value that was set for a time.

    One that sets the figure, or brings it back by hand, ends that value. Any other moves what it goes back to.
    """
    figure, holder = sums.target_of(change)
    for each in [each for each in holder.lasting if (each.how, each.name) == (Lasts.SET_BACK, figure.name)]:
        earlier = sums.figures_of(change.seat).formula(each.formula).exact({})
        if change.exact or holder.figures[figure.key] + change.amount == earlier:
            holder.lasting.remove(each)
        else:
            each.formula = number_text(earlier + change.amount)


def countdown(game: Game, turns: int) -> Countdown | None:
    """For something that a character is to act under for so many turns."""
    late = game.play.turn.phase is not Phase.ACTION
    return Countdown(turns=within(turns, 1, MOST_TURNS), fresh=late, ahead=late) if turns else None


def values_at_opening(game: Game, figures: Figures, holder: Holder, values: Values) -> Values:
    """What formulas read of these `values`. Whatever is given for so many turns counts at just so many openings."""
    spent, world = game.items_spent(holder), game.holder(WORLD)
    for each in (*holder.lasting, *(world.lasting if world and world is not holder else ())):
        if each.is_spent and (key := name_key(each.name)) in values:
            spent[key] = spent.get(key, 0) + figures.formula(each.formula).exact({})
    if not spent:
        return values
    figures.settle(left := {**values, **{key: values[key] + amount for key, amount in spent.items()}})
    return left


def lasting_remark(lasting: Lasting) -> Remark:
    how = list(Lasts).index(lasting.how)
    return remark("lasting", name=lasting.name, how=how, amount=lasting.formula, turns=lasting.turns)


def lasting_on(figures: Figures, holder: Holder, figure: Figure, secrets: bool = False) -> list[Lasting]:
    own = (each for each in holder.lasting if name_key(each.name) == figure.key)
    return [each.model_copy() for each in own if secrets or _is_known(figures, each)]


def drop_unreadable(game: Game) -> None:
    """After a change of the rules: one that names something that has gone is at an end."""
    of_sheets = game.figures
    for seat in (WORLD, *game.play.sheets):
        if (holder := game.holder(seat)) and holder.lasting:
            figures, kept = of_sheets if seat else game.figures_of(WORLD), []
            for each in holder.lasting:
                with suppress(Refusal):
                    figures.named(each.name)
                    figures.formula(each.formula)
                    kept.append(each)
            holder.lasting = kept


@dataclass(frozen=True)
class EndLasting(Command):
    """What was to be set back at its end is set back now."""

    step = "change"
    seat: SeatId
    lasting: Token

    def apply(self, move: Move) -> None:
        holder, figures = move.game.holder(self.seat), move.game.figures_of(self.seat)
        if not holder or not (ended := next((each for each in holder.lasting if each.id == self.lasting), None)):
            raise Outdated
        if ended.how is Lasts.SET_BACK:  # A later one would set it back to what this one had made it.
            later = holder.lasting[holder.lasting.index(ended) + 1 :]
            holder.lasting = [e for e in holder.lasting if e not in later or (e.how, e.name) != (ended.how, ended.name)]
        holder.lasting.remove(ended)
        told = [(self.seat, remark("lasting-ended", name=ended.name))] if _is_known(figures, ended) else []
        if ended.how is not Lasts.EACH_TURN:
            amount, exact = figures.formula(ended.formula).exact({}), ended.how is Lasts.SET_BACK
            told += move_figures(move.game, MoveFigure(seat=self.seat, name=ended.name, amount=amount, exact=exact))
        tell_of_changes(move, told)


def _is_known(figures: Figures, lasting: Lasting) -> bool:
    return name_key(lasting.name) not in figures.secrets and not figures.is_secret(lasting.formula)
