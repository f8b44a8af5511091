"""What an overview shows of a character, and of the table."""

from collections.abc import Iterator

from rules.core.facts import NO_PLAYER, WORLD, Fact, Knowers
from rules.core.figure_books import figure_facts
from rules.core.model import SeatId
from rules.island.game import IslandGame
from rules.island.world import Clock


def figures(game: IslandGame, holder: SeatId) -> Iterator[Fact]:
    clocks = game.play.clocks.values()
    if holder == WORLD:
        yield from (_clock(clock, None if clock.public else NO_PLAYER) for clock in clocks if not _personal(clock))
        return
    sheet, own = game.play.sheet(holder), frozenset([holder])
    yield Fact("stress", "", f"{sheet.stress}/{game.settings.stress_limit}", own)
    yield from (fact for _, fact in figure_facts(game, holder))
    yield from (Fact("passion", passion.name or "…", "", own) for passion in sheet.passions)
    for status in (asset for asset in sheet.assets if asset.status):
        yield Fact("status", status.name, "", NO_PLAYER if status.hidden else own)
    yield from (_clock(clock, own) for clock in clocks if _personal(clock) and holder in clock.seats)


def _personal(clock: Clock) -> bool:
    return bool(clock.seats) and not clock.public


def _clock(clock: Clock, known_to: Knowers) -> Fact:
    return Fact("clock", clock.name, f"{clock.filled}/{clock.size}", known_to)
