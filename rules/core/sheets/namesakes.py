"""No two sheets in play have one name, since the GM tells them apart by it, on buttons and in what they type."""

from rules.core.basics import Refusal, SeatId, name_key
from rules.core.state import Game


def name_is_taken(game: Game, seat: SeatId, name: str) -> bool:
    """A player who has left keeps their sheet's name for their return. A mere application holds none."""
    return any(name_key(sheet.name) == name_key(name) for other, sheet in game.play.sheets.items() if other != seat)


def check_name(game: Game, seat: SeatId, name: str) -> None:
    if name_is_taken(game, seat, name):
        raise Refusal("namesake", name=name)
