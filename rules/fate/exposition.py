"""What a last request brings counts from the start of the turn in which its result arrives."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules.core.game import Phase
from rules.fate.game import FateMove
from rules.fate.refresh import top_up


@contextmanager
def from_the_exposition(move: FateMove) -> Iterator[None]:
    """Regions won or lost inside this block count for distance, and a new refresh for this turn's solids."""
    play = move.game.play
    before = {seat: (set(colony.regions), colony.refresh) for seat, colony in play.sheets.items()}
    yield
    for seat, (regions, refresh) in before.items():
        colony = play.sheet(seat)
        lost = regions.difference(colony.regions)
        gained = (each for each in colony.regions if each not in regions and each not in colony.reach)
        colony.reach = [*(each for each in colony.reach if each not in lost), *gained]
        if colony.refresh != refresh and play.turn.phase is Phase.ACTION and (told := top_up(play, seat)):
            move.recorder.account(move.recorder.cause("refresh"), [seat])
            move.tell(move.rules.changes.sheet_changed(move.game, seat, [said for _, said in told]))
