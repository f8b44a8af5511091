"""What a change would do, found on a copy of the game."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import cast

from rules.core.basics import Remark
from rules.core.running.engine import Outcome
from rules.core.running.rehearsal import rehearse
from rules.core.sheets.changes import ChangeSkipped, make_changes
from rules.core.state import Game
from rules.core.state.record import BY_THE_GM
from rules.fate.colonies.aspects import Told
from rules.fate.colonies.editing import ColonyChanged
from rules.fate.ruleset import FATE
from rules.fate.state import Change, FateCommand, FateGame, FateMove

_LOSSES = ("region-lost", "rollback-rating", "rollback-technology", "rollback-refresh", "straits-dire")


@dataclass(frozen=True)
class Forecast:
    refusal: Remark | None
    idle: bool
    """Whether it would be accepted, and leave everything as it is."""
    losses: Told


@dataclass(frozen=True)
class _TryChanges(FateCommand):
    changes: Sequence[Change]

    def apply(self, move: FateMove) -> None:
        make_changes(move, self.changes, BY_THE_GM)


def after_changes(game: FateGame, changes: Sequence[Change], now: datetime) -> FateGame:
    """The game with those of the changes that can be made."""
    return cast(FateGame, _attempt(game, changes, now).game) if changes else game


def forecast(game: FateGame, change: Change, now: datetime) -> Forecast:
    outcome = _attempt(game, [change], now)
    refusal = next((event.cause for event in outcome.events if isinstance(event, ChangeSkipped)), None)
    news = (event for event in outcome.events if isinstance(event, ColonyChanged))
    losses = [(each.audience.seats[0], said) for each in news for said in each.remarks if said.code in _LOSSES]
    return Forecast(refusal, not refusal and outcome.game.play == game.play, losses)


def _attempt(game: FateGame, changes: Sequence[Change], now: datetime) -> Outcome[Game]:
    return rehearse(FATE, game, _TryChanges(changes), next(iter(game.gms)), now)
