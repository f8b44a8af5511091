"""The playground's time."""

from datetime import datetime, timedelta

from states.server.clock import Clock


class SkippingClock(Clock):
    """Runs like any other, and can jump ahead. The bot and the stand-in share one, so they never disagree."""

    def __init__(self) -> None:
        self._ahead = timedelta()

    def now(self) -> datetime:
        return super().now() + self._ahead

    def skip_to(self, moment: datetime) -> None:
        self._ahead += max(moment - self.now(), timedelta())
