"""What happened, and who may know."""

from typing import Any, ClassVar

from rules.core.basics import Model, Remark, SeatId
from rules.core.state.correction import Reworded
from rules.core.state.record import Readers
from rules.core.state.recorder import Recorder


class Audience(Model, frozen=True):
    group: bool = False
    seats: tuple[SeatId, ...] = ()

    @property
    def readers(self) -> Readers:
        return Readers(group=self.group, seats=self.seats)


GM = Audience()
"""The GM may see everything, and so belongs to every audience."""
EVERYONE = Audience(group=True)


def only(*seats: SeatId) -> Audience:
    return Audience(seats=seats)


class Event(Model):
    """Carries nothing but what its whole audience may see: players are told from the event, never from the game."""

    reaches_leavers: ClassVar[bool] = False
    """Whether it is also sent to a player of its audience who has just left the game."""
    audience: Audience
    turn: int = 0
    """The turn that it happened in. Opening a turn can tell events of both the old turn and the new."""

    def __init_subclass__(cls, *, stored_as: str, **options: Any) -> None:
        """`stored_as` is its name wherever it is stored."""
        super().__init_subclass__(**options)
        cls.stored_as = stored_as

    def record(self, to: Recorder) -> None:
        """Put on record what it tells of the story. Most events tell nothing that the facts do not."""

    @property
    def readers(self) -> Readers:
        return self.audience.readers


class SheetNews(Event, stored_as="SheetNews"):
    """What has changed on a player's sheet. All that one command changes there is told as one."""

    remarks: list[Remark]


class Corrected(Event, stored_as="Corrected"):
    """It is for one chat: the group's, or one player's."""

    told_in: int
    """The turn."""
    texts: list[Reworded]
