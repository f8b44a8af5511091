"""The story so far: the turn, the sheets, the actions and what is awaited. An undo puts all of it back."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from enum import StrEnum
from operator import not_
from typing import ClassVar, Generic, Literal

from pydantic import Field
from typing_extensions import TypeVar

from rules.core.basics import (
    Figure,
    Model,
    Number,
    Outdated,
    ProseId,
    Refusal,
    SeatId,
    Token,
    Words,
)
from rules.core.basics.figure import Misread
from rules.core.basics.model import DONE, Hold
from rules.core.state.action import Action, Stage
from rules.core.state.deal import Deal
from rules.core.state.holder import Holder


class Sheet(Holder):
    words: ClassVar[dict[str, Literal["short", "long", "prose"]]] = {"name": "short"}
    """The fields that the GM may rewrite. All but the short ones hold the id of a text."""
    id: Token = ""
    """Given when it is accepted. It tells a seat's characters apart."""
    name: Words


class Phase(StrEnum):
    GATHERING = "gathering"  # Before the first turn.
    ACTION = "action"
    REACTION = "reaction"
    ENDED = "ended"


class Turn(Model):
    number: int = 0
    phase: Phase = Phase.GATHERING
    post: ProseId | None = None
    length: timedelta = timedelta()
    deadline: datetime | None = None
    ready: list[SeatId] = []
    vacated: list[SeatId] = []
    """One entry for each sheet that has left play in this turn."""
    reminder: datetime | None = None
    """When the next reminder is due: the players' while there is a deadline, and afterwards the GM's."""
    reminded: bool = False


class Wait(Model):
    """A seat owes an answer on a subject by `due`; after that the rule set's default for `kind` applies."""

    id: Token
    kind: str
    seat: SeatId
    subject: Token
    due: datetime
    optional: bool = False
    """An invitation, which holds nothing up."""


S = TypeVar("S", bound=Sheet, default=Sheet, covariant=True)


A = TypeVar("A", bound=Action, default=Action, covariant=True)


class Application(Model, Generic[S]):
    """A sheet that the GM has not accepted yet."""

    sheet: S
    version: Token
    returned: bool = False
    note: ProseId | None = None
    """Why it was returned."""

    def holds(self) -> Mapping[str, Hold]:
        return {"note": DONE}


class Play(Model, Generic[S, A]):
    """The story so far, as opposed to who sits at the table. A rule set adds its world."""

    stored_as = "play"

    turn: Turn = Turn()
    figures: list[Figure] = []
    misread: list[Misread] = Field(default=[], exclude_if=not_)
    """Until the GM has corrected these, or chosen to keep them."""
    applications: dict[SeatId, Application[S]] = {}
    sheets: dict[SeatId, S] = {}
    actions: dict[Token, A] = {}
    waits: dict[Token, Wait] = {}
    shelved_actions: dict[Token, A] = {}
    shelved_sheets: dict[SeatId, S] = {}
    """Sheets, like the actions above, that an undo has turned back into their players' drafts."""
    deals_done: list[Token] = []
    """The deals done in this turn. An undo takes a deal off this list, and leaves its offer alone."""
    standing_deals: dict[Token, Deal] = Field(default={}, exclude_if=not_)
    """Those that are made again as each turn opens."""
    renames: list[dict[str, str]] = Field(default=[], exclude_if=not_)
    """For each change of the rules in this turn that renamed something, the new name for each old one."""
    cells_taken: dict[Token, dict[str, list[Number]]] = Field(default={}, exclude_if=not_)
    """For each spreadsheet that has come back, oldest first: the values that were last saved from each cell."""

    def holds(self) -> Mapping[str, Hold]:
        new_sheet = Hold(what="sheet", players=True)
        return {"turn": DONE, "sheets": DONE, "applications": new_sheet, "shelved_sheets": new_sheet}

    def sheet(self, seat: SeatId) -> S:
        if seat not in self.sheets:
            raise Refusal("no-sheet")
        return self.sheets[seat]

    def application(self, seat: SeatId, version: Token) -> Application[S]:
        application = self.applications.get(seat)
        if not application or application.returned or application.version != version:
            raise Outdated
        return application

    def action(self, action_id: Token, *stages: Stage, version: Token | None = None) -> A:
        """The action, provided that it is still as the caller last saw it."""
        action = self.actions.get(action_id)
        if not action or (stages and action.stage not in stages) or version not in (None, action.version):
            raise Outdated
        return action

    def at_stage(self, *stages: Stage) -> list[A]:
        return [action for action in self.actions.values() if action.stage in stages]

    def request(self, seat: SeatId) -> list[A]:
        own = (action for action in self.actions.values() if action.seat == seat and not action.imposed)
        return sorted(own, key=lambda action: action.number)

    def in_time(self, seat: SeatId) -> bool:
        """Whether an action filed now needs no admitting. A rule set may open further windows."""
        return self.turn.phase is Phase.ACTION

    def locking(self, seat: SeatId) -> list[A]:
        """The actions whose ruling locks what the seat may file now."""
        return self.request(seat)

    def window_is_open(self, action: Action) -> bool:
        """Whether the window in which this action was filed is open still."""
        return self.turn.phase is Phase.ACTION

    def wait_on(self, subject: Token, seat: SeatId) -> Wait | None:
        return next((wait for wait in self.waits.values() if (wait.subject, wait.seat) == (subject, seat)), None)

    def drop_waits(self, subject: Token | None = None, seat: SeatId | None = None) -> None:
        """Remove the waits on a subject, the waits of a seat or, given both, that seat's wait on that subject."""
        for wait in list(self.waits.values()):
            if subject in (None, wait.subject) and seat in (None, wait.seat):
                del self.waits[wait.id]

    @property
    def awaited(self) -> list[Wait]:
        """The waits that hold the turn up."""
        return [wait for wait in self.waits.values() if not wait.optional]
