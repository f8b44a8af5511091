"""A new sheet played some turns ahead under rules that are not yet saved."""

from datetime import UTC, datetime
from random import Random
from typing import NamedTuple

from rules.core.basics import Number
from rules.core.dice import Dice, TurnDice
from rules.core.kernel import Move
from rules.core.sheets.figure_books import settle_all
from rules.core.sheets.growth import FormulaFailed, grow_figures
from rules.core.state import Phase, Recorder
from rules.core.state.play import Turn
from rules.core.state.seat import Seat
from rules.own.game import OwnGame, OwnPlay, OwnSheet
from rules.own.ruleset import OWN
from rules.own.setup import SetRules

TURNS_AHEAD = 5
_SEAT = 1


class Sample(NamedTuple):
    values: list[dict[str, Number]]
    """The sheet's and the world's, in the first turn and in each that follows."""
    failures: list[FormulaFailed]


def play_ahead(game: OwnGame, rules: SetRules) -> Sample:
    """Its player has chosen 1, or the nearest to it, and the first of every choice. They buy nothing."""
    dice, now, rulebook = Dice(Random(1)), datetime.fromtimestamp(0, UTC), rules.rulebook
    sheet = OwnSheet(name="", figures={each.key: 1 for each in rules.figures if not each.start})
    sheet.choices = {each.key: each.choices[0] for each in rulebook.fields if each.choices}
    play = OwnPlay(rulebook=rulebook, figures=list(rules.figures), sheets={_SEAT: sheet})
    seats = {_SEAT: Seat(id=_SEAT, user=0, name="")}
    scratch = game.model_copy(update={"play": play, "seats": seats, "dice": TurnDice(seed=dice.secret())})
    settle_all(scratch)
    move = Move(scratch, OWN, None, now, dice, Recorder(scratch, scratch, None, now, dice.token, lambda *_: {}))
    values = []
    for turn in range(1, TURNS_AHEAD + 2):
        play.turn = Turn(number=turn, phase=Phase.ACTION)
        grow_figures(move, first_turn=turn == 1)
        values.append(scratch.values_of(sheet))
    failures = {each.name: each for each in move.events if isinstance(each, FormulaFailed)}
    return Sample(values, list(failures.values()))
