"""What would come of a command or a change, found by carrying it out on a copy that is then dropped."""

from collections.abc import Sequence
from datetime import datetime
from random import Random
from typing import Any, NamedTuple

from rules.core.basics import Number, SeatId, UserId, name_key
from rules.core.dice import Dice
from rules.core.kernel import Command, Move, RuleSet
from rules.core.running.engine import Outcome, decide
from rules.core.sheets.changes import ChangeSkipped, make_changes
from rules.core.sheets.figure_books import MoveFigure
from rules.core.state import Game, Recorder, only
from rules.core.state.events import Audience
from rules.core.state.facts import WORLD
from rules.core.state.record import BY_THE_GM
from rules.core.turn.batch import SendResults, drafted_results


class _FixedDice(Dice):
    """Every die shows its lowest face, or its highest. A GM who saw the real one could rule around it."""

    def __init__(self, highest: bool) -> None:
        super().__init__(Random(highest))
        self._highest = highest

    def roll(self, seed: str, roll_id: str, salt: str, sides: int, index: int) -> int:
        return sides if self._highest else 1


def rehearse(
    rules: RuleSet[Any], game: Game, command: Command[Any], by: UserId, now: datetime, lucky: bool = False
) -> Outcome[Game]:
    """A command that only drafts a part of a result is followed by the sending of that result.

    Whatever differs between a `lucky` rehearsal and another is left to chance.
    """
    dice, copy = _FixedDice(lucky), _copy(game)
    copy.dice.seed, copy.dice.salts = dice.secret(), {each: dice.secret() for each in copy.dice.salts}
    outcome = decide(rules, game, command, by, now, dice, copy)
    drafts = drafted_results(outcome.game)
    redrafted = [action for action in drafts if action != game.play.actions.get(action.id)]
    if not redrafted:
        return outcome
    for action in drafts:
        action.result = action.result if action in redrafted else None
    return decide(rules, outcome.game, SendResults(outcome.game.versions.results), by, now, dice)


NO_CHANGE = Audience(seats=(WORLD,))
"""Stands for the readers of a change that leaves everything as it is."""


def who_learns(rules: RuleSet[Any], game: Game, changes: Sequence[Any], now: datetime) -> list[Audience | None]:
    """For each change in turn: who is told of it, or can see it afterwards. None if it cannot be made.

    If the group sees only a part of it, the audience also has the seats that alone learn what they gain.
    """
    if not changes:
        return []
    dice, copy = _FixedDice(False), _copy_for(rules, game, changes)
    recorder = Recorder(copy, game, None, now, dice.token, rules.facts_of)
    found: list[Audience | None] = []
    for change in changes:
        move = Move(copy, rules, None, now, dice, recorder)
        recorder.records.clear()
        make_changes(move, [change], BY_THE_GM)
        readers = [*(event.audience.readers for event in move.events), *(each.readers for each in recorder.records)]
        if any(isinstance(event, ChangeSkipped) for event in move.events):
            found.append(None)
        elif (
            not any(each.cause for each in recorder.records)
            and not getattr(change, "formula", "")
            and not getattr(change, "turns", 0)
        ):
            found.append(NO_CHANGE)
        elif any(each.group for each in readers):
            gains = (each for each in recorder.records if any(line.code == "gained" for line in each.lines))
            found.append(Audience(group=True, seats=tuple(sorted({s for each in gains for s in each.readers.seats}))))
        else:
            found.append(only(*sorted({seat for each in readers for seat in each.seats})))
    return found


def check_changes(rules: RuleSet[Any], game: Game, changes: Sequence[Any], now: datetime) -> None:
    """Raises the refusal that making them would."""
    dice, copy = _FixedDice(False), _copy_for(rules, game, changes)
    move = Move(copy, rules, None, now, dice, Recorder(copy, game, None, now, dice.token, rules.facts_of))
    make_changes(move, changes, BY_THE_GM, strict=True)


class Trouble(NamedTuple):
    seat: SeatId
    name: str
    value: Number
    is_debt: bool
    """Or else it has stopped at a bound."""


def troubles_of(rules: RuleSet[Any], game: Game, changes: Sequence[Any], now: datetime) -> list[Trouble]:
    """The figures that these changes would push against a bound or below zero. Dice are not foreseen."""
    if not (known := [each for each in changes if isinstance(each, MoveFigure) and not each.formula]):
        return []
    dice, copy = _FixedDice(False), _copy_for(rules, game, known)
    move = Move(copy, rules, None, now, dice, Recorder(copy, game, None, now, dice.token, rules.facts_of))
    make_changes(move, known, BY_THE_GM)
    figures = {each.key: each for holder in (None, WORLD) for each in game.figures_of(holder).all}
    found = list[Trouble]()
    for seat, key in dict.fromkeys((*move.cut_off, *((each.seat, name_key(each.name)) for each in known))):
        if (old := game.holder(seat)) and (new := copy.holder(seat)) and key in figures:
            is_cut, value = (seat, key) in move.cut_off, new.figures[key]
            if is_cut or (value < 0 <= old.figures[key] and not (figures[key].low and figures[key].high)):
                found.append(Trouble(seat, figures[key].name, value, not is_cut))
    return found


def _copy_for(rules: RuleSet[Any], game: Game, changes: Sequence[Any]) -> Game:
    touched = {seat for change in changes for seat in rules.changes.sheets_touched(change)}
    if not rules.changes.only_sheets or WORLD in touched:
        return _copy(game)
    sheets = {seat: each.model_copy(deep=True) if seat in touched else each for seat, each in game.play.sheets.items()}
    play = game.play.model_copy(update={"sheets": sheets})
    return game.model_copy(update={"play": play, "dice": game.dice.model_copy(deep=True)})


def _copy(game: Game) -> Game:
    return game.model_validate_json(game.model_dump_json())
