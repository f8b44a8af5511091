"""What an undo leaves standing in Fate: the dice, the players' answers, and each colony's choice of defence."""

from rules.core.basics import SeatId, Token
from rules.core.undo.answers import repeat_answers
from rules.fate.actions.invokes import repeat_rerolls
from rules.fate.state import FateAction, FateGame, FateMove


def rewind(move: FateMove, later: FateGame) -> None:
    """Invokes that depended on the step are refunded and chosen anew. A reroll stands even so."""
    repeat_answers(move, later.steps[-1])
    play = move.game.play
    for action in later.play.actions.values():
        if action.contest:
            move.game.dice.mark_seen(action.roll_id)
        if restored := play.actions.get(action.id):
            restored.rerolls_seen |= action.rerolls_seen | _rerolls(action)
            repeat_rerolls(move, restored)
    for seat in play.sheets.keys() & later.play.sheets.keys():
        play.sheets[seat].defence = later.play.sheets[seat].defence


def _rerolls(action: FateAction) -> dict[SeatId, Token]:
    sides = action.contest.players if action.contest else ()
    return {side.seat: invoke.aspect for side in sides for invoke in side.invokes if invoke.reroll and side.seat}
