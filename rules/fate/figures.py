"""What an overview shows of a colony."""

from collections.abc import Iterator

from rules.core.facts import NO_PLAYER, WORLD, Fact
from rules.core.figure_books import figure_facts
from rules.core.model import SeatId
from rules.fate.game import FateGame


def figures(game: FateGame, holder: SeatId) -> Iterator[Fact]:
    if holder == WORLD:
        return
    play, own = game.play, frozenset([holder])
    yield Fact("solids", "", play.free_solids(holder), own)
    yield from (fact for _, fact in figure_facts(game, holder))
    for aspect in play.consequences(holder):
        yield Fact("consequence", aspect.name, "", own if play.knows(holder, aspect) else NO_PLAYER)
    yield from (Fact("region", play.regions[held].name, "", own) for held in play.sheet(holder).regions)
