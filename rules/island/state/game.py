"""The state of an Island game."""

from collections.abc import Mapping

from rules.core.basics import Model, ProseId, Refusal, SeatId, Token
from rules.core.basics.model import DONE, Hold, Progress
from rules.core.kernel import Command, Move
from rules.core.state import Game, Play
from rules.core.state.crossing import Crossable
from rules.island.state.action import IslandAction
from rules.island.state.change import Change
from rules.island.state.harm import Blow, Harm
from rules.island.state.sheet import Character, Predecessor
from rules.island.state.tables import IslandSettings
from rules.island.state.world import Clock, Luck, WorldStatus

ROLL, RESIST, HELP, PROJECT = "roll", "resist", "help", "project"
"""The kinds of wait."""


class CommonEvent(Model):
    """What the GM has prepared to happen as the next turn opens."""

    luck: list[Luck] = []
    changes: list[Change] = []
    blow: Blow | None = None

    def holds(self) -> Mapping[str, Hold]:
        return {"changes": Hold(what="changes"), "blow": Hold(what="blow")}


class IslandPlay(Play[Character, IslandAction], Crossable):
    legacy: dict[SeatId, int] = {}
    predecessors: dict[SeatId, list[Predecessor]] = {}
    harms: dict[Token, Harm] = {}
    clocks: dict[Token, Clock] = {}
    statuses: dict[Token, WorldStatus] = {}
    event: CommonEvent = CommonEvent()

    def holds(self) -> Mapping[str, Hold]:
        on_record = dict.fromkeys(("predecessors", "clocks", "statuses"), DONE)
        return {**super().holds(), **on_record, "harms": Hold(Progress.SENT, "blow")}

    def touched_by(self, action: IslandAction) -> set[SeatId | Token]:
        return set(filter(None, (action.seat, action.plan.target, *action.plan.allies, action.step_toward)))

    def clock(self, clock_id: Token) -> Clock:
        if clock_id not in self.clocks:
            raise Refusal("clock-gone")
        return self.clocks[clock_id]


class IslandGame(Game):
    settings: IslandSettings = IslandSettings()
    play: IslandPlay = IslandPlay()
    stress_spent: dict[str, int] = {}
    """On each roll in `dice.seen`. Like the dice, it does not rewind."""
    weakened_forms: dict[Token, ProseId] = {}
    """The latest that were sent, as typed, by their harm. After an undo, the GM's next try starts from one."""

    def legacy_of(self, seat: SeatId) -> int:
        return self.play.legacy.get(seat, self.settings.starting_legacy)

    def room_of(self, seat: SeatId) -> int:
        """How much stress can still be spent."""
        return self.settings.stress_limit - self.play.sheet(seat).stress

    def character(self, seat: SeatId) -> Character:
        """Somebody else's, who may have left the game."""
        if seat not in self.play.sheets:
            past = self.play.predecessors.get(seat)
            raise Refusal("character-gone", name=past[-1].name if past else "?")
        return self.play.sheets[seat]


IslandMove = Move[IslandGame]
IslandCommand = Command[IslandGame]
