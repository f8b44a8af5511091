"""What an undo leaves standing in Fate: the dice, and each colony's choice of defence."""

from rules.core.model import ProseId, SeatId
from rules.fate.game import FateGame, FateMove


def rewind(move: FateMove, later: FateGame) -> dict[SeatId, list[ProseId]]:
    """Invokes are refunded and chosen anew, since they come after the dice in any case."""
    play = move.game.play
    for action in later.play.actions.values():
        if action.contest:
            move.game.dice.spent.setdefault(action.roll_id, 0)
    for seat in play.sheets.keys() & later.play.sheets.keys():
        play.sheets[seat].defence = later.play.sheets[seat].defence

    lost: dict[SeatId, list[ProseId]] = {}
    for petition in later.play.petitions.values():
        if petition.wish and petition.id not in play.petitions:
            lost.setdefault(petition.seat, []).append(petition.wish)
    return lost
