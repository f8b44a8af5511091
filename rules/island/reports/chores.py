"""What an Island GM owes the table, besides rulings and results."""

from collections.abc import Iterator

from rules.core.basics.model import Chore
from rules.island.sheets.passions import must_retire, unnamed
from rules.island.state import IslandGame

WEAKENED_FORM, FULL_CLOCK, PASSION, AMBITION, RETIREMENT = "weakened", "clock", "passion", "ambition", "retirement"


def chores(game: IslandGame) -> Iterator[Chore]:
    play = game.play
    yield from (Chore(WEAKENED_FORM, harm.seat, harm.id) for harm in play.harms.values() if harm.reply)
    yield from (Chore(FULL_CLOCK, subject=clock.id) for clock in play.clocks.values() if clock.full)
    for seat, sheet in play.sheets.items():
        if (passion := unnamed(sheet)) and passion.proposal:
            yield Chore(PASSION, seat)
        if sheet.ambition and not sheet.reward:
            yield Chore(AMBITION, seat)
        if must_retire(game, sheet):
            yield Chore(RETIREMENT, seat)
