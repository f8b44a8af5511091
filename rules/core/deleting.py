"""Who may delete a game for good, and who hears of it."""

from rules.core.game import Game
from rules.core.model import UserId
from rules.core.refusal import Refusal


def check_deletion(game: Game, by: UserId) -> None:
    game.require_gm(by)
    if not game.ended:
        raise Refusal("delete-live")


def members(game: Game) -> list[UserId]:
    return list(dict.fromkeys([*game.gms, *(seat.user for seat in game.seats.values() if not seat.left)]))
