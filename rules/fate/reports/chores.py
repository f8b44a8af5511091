"""What a Fate GM owes the table, besides rulings and results."""

from collections.abc import Iterator

from rules.core.basics.model import Chore
from rules.core.state import Phase
from rules.fate.colonies.entities import yet_to_strike
from rules.fate.colonies.growth import regions_for_advance
from rules.fate.state import FateGame

HAZARD, SPAN, PETITION, FATAL_BLOW, ADVANCE = "hazard", "span", "petition", "fatal", "advance"


def chores(game: FateGame) -> Iterator[Chore]:
    play = game.play
    if play.turn.phase is Phase.REACTION:
        yield from (Chore(HAZARD, subject=entity.id) for entity in yet_to_strike(play))
        if not play.next_span:
            yield Chore(SPAN)
    yield from (Chore(PETITION, petition.seat, petition.id) for petition in play.petitions.values())
    for seat, colony in play.sheets.items():
        if colony.fatal_blow or regions_for_advance(play, seat):
            yield Chore(FATAL_BLOW if colony.fatal_blow else ADVANCE, seat)
