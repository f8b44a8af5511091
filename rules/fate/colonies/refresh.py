"""The refresh of solids. It comes out the same whether the GM answered before the turn opened or after."""

from rules.core.basics import SeatId, remark
from rules.core.state import Stage
from rules.fate.colonies.aspects import Told
from rules.fate.state import FateMove, FatePlay
from rules.fate.state.game import Petition


def pay_for_unruled(move: FateMove) -> None:
    """An action that the GM has left unruled is paid for by the turn that is ending, whose solid it has held.

    A colony that the refresh will not top up simply takes that solid with it.
    """
    play = move.game.play
    for seat, colony in play.sheets.items():
        if play.free_solids(seat) < colony.refresh:
            for action in play.request(seat):
                if action.stage is Stage.FILED and not action.paid:
                    colony.solids, action.paid = colony.solids - 1, True
                    move.account("action", seat, action.id)
        colony.paid_actions = sum(action.paid and not action.ruling_sent for action in play.request(seat))


def refresh_all(move: FateMove) -> None:
    play = move.game.play
    for petition in play.petitions.values():
        petition.made_good = petition.made_good or 0
    for seat, colony in play.sheets.items():
        for action in play.request(seat)[: colony.paid_actions]:
            action.paid = True
        colony.left_over, colony.topped_up, colony.compels, colony.paid_actions = colony.solids, 0, 0, 0
        top_up(play, seat)
    move.recorder.account(move.recorder.cause("refresh"), play.sheets)


def top_up(play: FatePlay, seat: SeatId) -> Told:
    """Bring this turn's refresh into line with the colony's figure. What has been spent is not taken back."""
    colony = play.sheet(seat)
    if colony.left_over is None:
        return []
    due = max(colony.refresh - colony.left_over, 0)
    amount = max(due - colony.topped_up, -max(play.free_solids(seat), 0))
    colony.solids += amount
    colony.topped_up += amount
    _make_good(play, seat, amount)
    return [(seat, remark("solids", amount=f"{amount:+}", left=play.free_solids(seat)))] if amount else []


def refund(play: FatePlay, petition: Petition) -> bool:
    """Give back the solid of a story event that was turned down, unless a refresh has already done so."""
    if petition.made_good:
        _make_good(play, petition.seat, -1)
        return False
    play.sheet(petition.seat).solids += 1
    return True


def _make_good(play: FatePlay, seat: SeatId, amount: int) -> None:
    for petition in play.petitions.values():
        if petition.seat == seat and petition.made_good is not None:
            petition.made_good = max(petition.made_good + amount, 0)
