"""What a turn's log holds besides actions: announcements, questions and notes, free rolls, and undone steps."""

from collections.abc import Iterator

from rules.core.game import Game
from rules.core.talk import Announced, GmAsked, NoteSent, RolledFreely
from rules.core.undo import SeatRewound, StepUndone
from states.journal import JournalEntry
from tgbot.chronicle.record import ChronicleEntry, Viewer
from tgbot.table.talk import free_roll_line
from tgbot.text.screen import Block
from tgbot.ui.screens import ScreenContext

_LETTERS = {GmAsked.stored_as: "chronicle-question", NoteSent.stored_as: "chronicle-note"}


def asides(ui: ScreenContext, game: Game, log: list[JournalEntry], viewer: Viewer) -> Iterator[ChronicleEntry]:
    rolls: list[RolledFreely] = []
    undone: list[Block] = []
    for entry in log:
        if entry.kind == Announced.stored_as:
            yield ChronicleEntry(ui.t.plain("chronicle-announcement"), entry.event["text"])
        elif entry.kind in _LETTERS and (viewer.gm or viewer.seat in entry.audience.seats):  # No reveal opens these.
            title = ui.t.plain(_LETTERS[entry.kind], name=game.name_of(entry.audience.seats[0]))
            yield ChronicleEntry(title, entry.event["text"])
        elif entry.kind == RolledFreely.stored_as and viewer.sees_all:
            rolls.append(RolledFreely(audience=entry.audience, **entry.event))
        elif entry.kind == StepUndone.stored_as and viewer.sees_all:
            undone.append(ui.t("undone", step=ui.t(f"step-{entry.event['kind']}")))
        elif entry.kind == SeatRewound.stored_as and not viewer.sees_all and viewer.seat in entry.audience.seats:
            undone.append(ui.t("chronicle-rewound"))
    lines, throws = [free_roll_line(ui, roll) for roll in rolls], [throw for roll in rolls for throw in roll.throws]
    yield ChronicleEntry(ui.t.plain("chronicle-free-rolls"), facts=lines, throws=throws)
    yield ChronicleEntry(ui.t.plain("chronicle-corrections"), facts=undone)
