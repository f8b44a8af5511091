"""The one way into the rules: a game and a command in, a new game and events out."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, TypeVar

from rules.core.basics import Refusal, SeatId, UserId
from rules.core.dice import Dice
from rules.core.features.deal_news import keep_deals
from rules.core.kernel import Command, Giver, Move, RuleSet
from rules.core.running.handing_back import hand_back_texts
from rules.core.state import GM, Event, Game, Record, Recorder
from rules.core.state.events import SheetNews
from rules.core.state.facts import BY_SEAT, FACTLESS, WORLD
from rules.core.turn.action_records import record_actions
from rules.core.turn.batch import number_new_actions, renew_versions
from rules.core.turn.clarifying import CLARIFY
from rules.core.undo.answers import carry_out_and_note
from rules.core.undo.undo import mark_step

G = TypeVar("G", bound=Game)


class PlayersAnswered(Event, stored_as="PlayersAnswered"):
    """The last wait of some kind has closed, so the GM can go on."""


@dataclass(frozen=True)
class Outcome(Generic[G]):
    game: G
    events: list[Event]
    before: G | None = None
    records: Sequence[Record] = ()


def decide(
    rules: RuleSet[Any],
    game: G,
    command: Command[Any],
    by: UserId | None,
    now: datetime,
    dice: Dice,
    copy: G | None = None,
) -> Outcome[G]:
    """Carry out a command, or raise a `Refusal`. The game passed in is never changed: a `copy` of it is."""
    if game.ended:
        raise Refusal("game-over")
    if command.giver is Giver.GM:
        game.require_gm(by)
    elif command.giver is Giver.PLAYER:
        game.seat_of(by)
    scratch = copy or game.model_validate_json(game.model_dump_json())  # Several times faster than a deep copy.
    recorder = Recorder(scratch, game, by, now, dice.token, rules.facts_of)
    move = Move(scratch, rules, by, now, dice, recorder)
    carry_out_and_note(move, command, game.play.waits)
    rules.turn.keep_up(move)
    keep_deals(move, game)
    for seats in (event.audience.seats for event in move.events):
        if len(seats) == 1:
            scratch.seats[seats[0]].blank_since = None
    if moved := {name for name, value in scratch.play if value != getattr(game.play, name)}:
        number_new_actions(scratch)
        renew_versions(move, game)
        record_actions(rules, recorder)
        if command.step:
            mark_step(move, command.step)
    if holders := _touched(recorder, moved - FACTLESS):
        player = game.find_seat(by)
        cause = command.cause or ("own" if player else "gm")
        recorder.account(recorder.cause(cause, player.id if player else None), holders)
    recorder.end_step()
    if moved or scratch.gms != game.gms:
        hand_back_texts(move, game, command.rewrites)
    if by not in game.gms and not scratch.ended and _awaited(game) - _awaited(scratch):
        move.tell(PlayersAnswered(audience=GM))
    return Outcome(scratch, _with_news_joined(move.events), game, recorder.records)


def _touched(recorder: Recorder, moved: set[str]) -> list[SeatId]:
    """The holders whose facts may have changed with these fields of the play."""
    game, before = recorder.game, recorder.before
    if moved - BY_SEAT or game.settings != before.settings:
        return [*game.seats, WORLD]
    if not moved and not recorder.accounted:
        return []
    changed = {seat for seat in game.seats if game.play.sheets.get(seat) != before.play.sheets.get(seat)}
    return [*sorted((changed | recorder.accounted) - {WORLD}), WORLD]


def _awaited(game: Game) -> set[str]:
    return {wait.kind for wait in game.play.awaited} - {CLARIFY}  # That one tells the GM by itself.


def _with_news_joined(events: list[Event]) -> list[Event]:
    """Each seat's news stands where the last of it did."""
    joined: dict[object, Event] = {}
    for place, event in enumerate(events):
        key = (event.audience.seats, event.turn) if isinstance(event, SheetNews) else place
        if isinstance(event, SheetNews) and isinstance(earlier := joined.pop(key, None), SheetNews):
            event = event.model_copy(update={"remarks": [*earlier.remarks, *event.remarks]})
        joined[key] = event
    return list(joined.values())
