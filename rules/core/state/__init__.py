"""What a game holds, what it tells, and what goes on its record."""

from rules.core.state.action import Action, Stage
from rules.core.state.events import EVERYONE, GM, Event, only
from rules.core.state.facts import Fact
from rules.core.state.game import Game, Place
from rules.core.state.note import Topic
from rules.core.state.play import Phase, Play, Sheet, Wait
from rules.core.state.record import Kind, Line, Readers, Record, line, quoted
from rules.core.state.recorder import Recorder

__all__ = [
    "EVERYONE",
    "GM",
    "Action",
    "Event",
    "Fact",
    "Game",
    "Kind",
    "Line",
    "Phase",
    "Place",
    "Play",
    "Readers",
    "Record",
    "Recorder",
    "Sheet",
    "Stage",
    "Topic",
    "Wait",
    "line",
    "only",
    "quoted",
]
