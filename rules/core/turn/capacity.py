"""Room at the table. Those who only ask to play have room of their own, so they can crowd no player out."""

from rules.core.basics import Model, Refusal, SeatId, limits
from rules.core.state import Game
from rules.core.state.seat import Seat


def check_room_to_play(game: Game) -> None:
    if sum(not game.seats[seat].left for seat in game.play.sheets) >= limits.PLAYERS:
        raise Refusal("table-full", limit=limits.PLAYERS)


def seat_to_reuse(game: Game) -> Seat | None:
    """None while there is room for a new seat. Only a blank one passes on, since a seat brings its secrets with it."""
    newcomers = [seat for seat in _without_sheets(game) if not seat.removed and not seat.npc]
    if len(newcomers) < limits.NEWCOMERS:
        return None
    promised = {invitation.seat for invitation in game.invitations.values()}
    blank = [seat for seat in newcomers if seat.blank_since and seat.id not in promised]
    if not blank:
        raise Refusal("too-many-newcomers", limit=limits.NEWCOMERS)
    return min(blank, key=lambda seat: (not seat.left, seat.blank_since))


def check_application(game: Game, seat: SeatId) -> None:
    size = len(game.play.applications[seat].sheet.model_dump_json(exclude_defaults=True).encode())
    if size > limits.APPLICATION_BYTES:
        raise Refusal("sheet-too-big", size=-(-size // 1000), limit=limits.APPLICATION_BYTES // 1000)
    if _applications_size(game) > limits.ALL_APPLICATIONS_BYTES:
        raise Refusal("too-many-applications", limit=limits.ALL_APPLICATIONS_BYTES // 1000)


def check_size(before: Game, size_before: int, after: Game, size_after: int) -> None:
    """Given the bytes of each snapshot. A game that is past its limit may change, but not grow."""
    if size_after <= limits.SNAPSHOT_BYTES:
        return
    own = size_after - _newcomers_share(after)
    if own > limits.SNAPSHOT_BYTES and (size_after > size_before or own > size_before - _newcomers_share(before)):
        raise Refusal("game-too-big", megabytes=limits.SNAPSHOT_BYTES // 1_000_000)


def _newcomers_share(game: Game) -> int:
    return _applications_size(game) + sum(map(_size, _without_sheets(game)))


def _applications_size(game: Game) -> int:
    return sum(_size(each.sheet) for each in game.play.applications.values())


def _without_sheets(game: Game) -> list[Seat]:
    return [seat for seat in game.seats.values() if seat.id not in game.play.sheets]


def _size(model: Model) -> int:
    return len(model.model_dump_json().encode())
