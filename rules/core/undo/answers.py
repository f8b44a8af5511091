"""Players' answers since the GM's last step. An undo gives each again, and it stands if the rules still accept it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from rules.core.basics import Refusal, Token
from rules.core.dice import Dice
from rules.core.features.standing_deals import EndDeal
from rules.core.kernel import Command, Move
from rules.core.state import Kind, Wait
from rules.core.state.step import Answer, GmStep
from rules.core.turn.clarifying import LeaveAsItIs

MOST_ANSWERS = 300
"""For one step. Past it, an undo takes all of them back, and its warning says so."""


class _TokenLog(Dice):
    """Hands out the given ids first, and lists all that it hands out."""

    def __init__(self, dice: Dice, given: Iterable[Token] = ()) -> None:
        self._dice, self._given = dice, iter(given)
        self.tokens: list[Token] = []

    def token(self) -> Token:
        self.tokens.append(next(self._given, None) or self._dice.token())
        return self.tokens[-1]

    def secret(self) -> str:
        return self._dice.secret()

    def roll(self, seed: str, roll_id: str, salt: str, sides: int, index: int) -> int:
        return self._dice.roll(seed, roll_id, salt, sides, index)


def carry_out(move: Move, command: Command[Any], waits: Mapping[Token, Wait]) -> None:
    """Apply a command, then the standing orders for whatever it opened. `waits` are those that were open before."""
    command.apply(move)
    # An order may have been holding back for an invitation on the same subject, which has now been answered.
    answered = {wait.subject for wait in waits.values() if wait.optional and wait.id not in move.game.play.waits}
    seen = {wait.id for wait in waits.values() if wait.subject not in answered}
    while wait := next((wait for wait in move.game.play.waits.values() if wait.id not in seen), None):
        seen.add(wait.id)
        move.follow_orders(wait)


def carry_out_and_note(move: Move, command: Command[Any], waits: Mapping[Token, Wait]) -> None:
    """If it is a player's answer, the last step keeps it."""
    kind = next((name for name, each in _kinds(move).items() if type(command) is each), None)
    if not kind or not move.game.steps:
        carry_out(move, command, waits)
        return
    log = _TokenLog(move.dice)
    carry_out(replace(move, dice=log), command, waits)
    fields = _adapter(type(command)).dump_python(command, mode="json")
    records = [record.id for record in move.recorder.records if record.kind is not Kind.CHANGE]
    answer = Answer(kind=kind, seat=move.seat, fields=fields, tokens=log.tokens, records=records)
    add_answers(move.game.steps[-1], [answer])


def add_answers(step: GmStep, answers: list[Answer]) -> None:
    if step.since is not None:
        step.since = [*step.since, *answers] if len(step.since) + len(answers) <= MOST_ANSWERS else None


def repeat_answers(move: Move, step: GmStep) -> None:
    """Give the answers again. Any that are refused depended on the step, and are taken off its list."""
    game, standing, saved = move.game, [], ""
    for answer in step.since or ():
        saved = saved or game.play.model_dump_json()  # A command may change the play before it refuses.
        command = _adapter(_kinds(move)[answer.kind]).validate_python(answer.fields)
        again = replace(move.quietly(), by=None, for_seat=answer.seat, dice=_TokenLog(move.dice, answer.tokens))
        try:
            carry_out(again, command, dict(game.play.waits))
        except Refusal:
            game.play = game.play.model_validate_json(saved)
        else:
            standing.append(answer)
            saved = ""
    if step.since:
        step.since = standing


def _kinds(move: Move) -> Mapping[str, type]:
    return {"leave-as-it-is": LeaveAsItIs, "end-deal": EndDeal, **move.rules.undo.answers}


@cache
def _adapter(command: type) -> TypeAdapter[Any]:
    return TypeAdapter(command)
