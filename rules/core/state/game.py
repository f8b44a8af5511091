"""The state of a game. It holds every secret, so only the GM's screens may read it."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from enum import StrEnum
from operator import not_
from typing import Any, ClassVar, Generic, Literal

from pydantic import Field
from typing_extensions import TypeVar

from rules.core.basics import (
    Figure,
    Figures,
    Model,
    Number,
    Outdated,
    ProseId,
    Refusal,
    SeatId,
    Seen,
    Token,
    UserId,
    Words,
    name_key,
)
from rules.core.basics.figure import Misread
from rules.core.basics.formula_names import TURN
from rules.core.basics.model import DONE, Hold
from rules.core.basics.timetable import QuietHours, Regular
from rules.core.dice import TurnDice
from rules.core.state.action import Action, Stage
from rules.core.state.correction import Correction, PublishedProse
from rules.core.state.deal import Deal
from rules.core.state.facts import WORLD
from rules.core.state.holder import Holder
from rules.core.state.letter import Council, Letter, Letters
from rules.core.state.note import Note
from rules.core.state.region import Region
from rules.core.state.vote import Vote

_TIME_TO_WAKE = timedelta(hours=1)


class Place(Model, frozen=True):
    """A group, or one topic of it."""

    chat: int
    topic: int | None = None


class LastGoals(Model):
    """The goals of the last turn in which a character acted."""

    character: Token
    turn: int
    goals: list[ProseId]


class Seat(Model):
    """A player's place at the table. It outlives their characters."""

    id: SeatId
    user: UserId
    name: str
    away: bool = False
    """Nobody waits for a player who is away, and the turn costs them nothing."""
    away_until: datetime | None = None
    left: bool = False
    removed: bool = False
    """The GM removed the player, who therefore cannot come back by the group's link."""
    npc: bool = Field(default=False, exclude_if=not_)
    """The GM runs its sheet. Nobody is in it, so it also counts as left."""
    orders: dict[str, int] = {}
    arrived_in: int = 0
    """The turn in which the player last came into play: with a new sheet, to somebody's seat, or from being away."""
    away_since: int = 0
    """The turn in which they last went away or left."""
    missed: int = 0
    last_missed: int = 0
    """How many turns they have let go by without a word, and the number of the last."""
    last_goals: LastGoals | None = None
    reminded_of: list[str] = []
    """What they owed when the GM last reminded them."""
    blank_since: datetime | None = None
    """When it was taken, for as long as nothing has been sent from it or to it alone."""

    @property
    def in_play(self) -> bool:
        """Whether turns apply to its sheet, and others can deal with it."""
        return self.npc or not self.left


class Invitation(Model):
    """To take over a seat or, with none, to be a GM: beside the one who made it, or in their place."""

    by: UserId
    seat: SeatId | None = None
    handover: bool = False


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


class Settings(Model):
    """Each field is a switch or a bounded number, which the GM can change in the chat."""

    open_table: bool = False
    close_when_ready: bool = True
    window_minutes: int = Field(default=0, ge=0, le=7 * 24 * 60)
    """How long a wait lasts; 0 takes it from the length of the Action phase."""
    first_turn: int = Field(default=1, ge=1, le=9999)
    """The number of the first turn, for a game that moves in from a forum."""
    letters: int = Field(default=Letters.FREE.value, ge=0, le=max(Letters).value)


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


class Answer(Model):
    """A player's command, with all that is needed to give it again."""

    kind: str
    seat: SeatId
    fields: dict[str, Any]
    tokens: list[Token]
    """The ids that it gave to new things. Buttons and later answers name them."""
    records: list[str]


class GmStep(Model):
    """Something that the GM did in this turn and can undo."""

    id: Token
    kind: str
    at: datetime
    told: list[SeatId]
    published: bool
    paused: timedelta = timedelta()
    """For how long the game has stood still since. Its checkpoint's timers are behind by as much."""
    closed_phase: bool = False
    since: list[Answer] | None = None
    """What players have answered since. None if that is not known."""


class Versions(Model):
    """Each is renewed when what it names changes. A GM's button carries one, so it acts only on what was shown."""

    rulings: Token = ""
    results: Token = ""
    play: Token = ""


class Game(Model):
    stored_as = "game"

    id: Token
    rules: str
    title: str
    language: str
    language_guessed: bool = False
    """Telegram had not told the GM's language when the game began, and they have not settled it since."""
    zone: str
    regular: Regular | None = None
    quiet: QuietHours | None = None
    place: Place
    premise: ProseId | None = None
    house_rules: ProseId | None = None
    map_picture: ProseId | None = Field(default=None, exclude_if=not_)
    gms: list[UserId]
    gm_names: dict[UserId, str] = {}
    invitations: dict[Token, Invitation] = {}
    seats: dict[SeatId, Seat] = {}
    barred: list[UserId] = []
    """Removed players whose seats have gone to others."""
    revealed: bool = False
    """The game is over, and the GM has opened all of it to its players."""
    paused_at: datetime | None = None
    paused_until: datetime | None = None
    """It counts only during a pause."""
    dice: TurnDice
    last_batch_number: int = 0
    """Like the dice, it starts anew with each turn and never rewinds."""
    steps: list[GmStep] = []
    versions: Versions = Versions()
    notes: dict[Token, Note] = {}
    held_letters: dict[Token, Letter] = {}
    councils: dict[Token, Council] = Field(default={}, exclude_if=not_)
    """The one that was written to last comes last."""
    votes: dict[Token, Vote] = Field(default={}, exclude_if=not_)
    deals: dict[Token, Deal] = {}
    """The open ones, and those that an undo could open again."""
    corrections: list[Correction] = []
    published: list[PublishedProse] = []
    writers: dict[str, UserId] = {}
    """Which of several GMs wrote each text that is still a draft."""
    settings: Settings = Settings()
    play: Play = Play()

    @property
    def figures(self) -> Figures:
        return self.figures_of(None)

    def figures_of(self, holder: SeatId | None) -> Figures:
        """Those of every sheet or, for `WORLD`, the world's."""
        return Figures([] if holder == WORLD else self.play.figures, dict.fromkeys(TURN, Seen.PUBLIC))

    def holder(self, seat: SeatId) -> Holder | None:
        return self.play.sheets.get(seat)

    def values_of(self, holder: Holder) -> dict[str, Number]:
        """A copy of its figures, with whatever else their formulas may name."""
        values = dict(holder.figures)
        for key in map(name_key, TURN):
            if key not in values or all(each.key != key for each in self.play.figures):
                values[key] = self.play.turn.number
        return values

    def settle(self, figures: Figures, holder: Holder) -> None:
        figures.settle(values := self.values_of(holder))
        holder.figures |= {key: values[key] for key in figures.by_key}

    def new_region(self, region_id: Token, name: str) -> Region:
        return Region(id=region_id, name=name)

    @property
    def features(self) -> list[str]:
        """What this game uses of the things that not every game has. Anyone may know."""
        return []

    @property
    def has_rulings(self) -> bool:
        """Whether the GM rules on an action before writing its result."""
        return True

    @property
    def ended(self) -> bool:
        return self.play.turn.phase is Phase.ENDED

    @property
    def timers(self) -> list[datetime]:
        """When each running timer runs out."""
        if self.ended:
            return []
        play, returns = self.play, (seat.away_until for seat in self.seats.values() if seat.away)
        running = [play.turn.deadline, play.turn.reminder, *(wait.due for wait in play.waits.values())]
        running += (vote.due for vote in self.votes.values())
        return list(filter(None, [*([self.paused_until] if self.paused_at else running), *returns]))

    @property
    def next_due(self) -> datetime | None:
        return min(self.timers, default=None)

    @property
    def next_turn(self) -> int:
        return self.play.turn.number + 1 if self.play.turn.number else self.settings.first_turn

    @property
    def present(self) -> list[SeatId]:
        """The seats that have a sheet and are not away."""
        return [seat for seat in self.play.sheets if not self.seats[seat].away]

    @property
    def open_deals(self) -> dict[Token, Deal]:
        if self.ended:
            return {}
        undone = (deal for deal in self.deals.values() if deal.id not in self.play.deals_done)
        return {deal.id: deal for deal in undone if self.has_parties(deal)}

    @property
    def live_deals(self) -> dict[Token, Deal]:
        """The open ones, and then those that stand."""
        return {} if self.ended else self.open_deals | self.play.standing_deals

    def has_parties(self, deal: Deal) -> bool:
        sides = ((side, self.play.sheets.get(side.seat)) for side in (deal.giver, deal.taker))
        return all(sheet and sheet.id == side.character and self.seats[side.seat].in_play for side, sheet in sides)

    def answering(self, deal: Deal) -> SeatId | None:
        """The seat whose player a deal waits for. None if it is the GM, for themselves or for a sheet that they run."""
        return seat if (seat := deal.awaited_seat) and not self.seats[seat].npc else None

    def quiet_around(self, moment: datetime) -> tuple[datetime, datetime] | None:
        return self.quiet.around(moment, self.zone) if self.quiet else None

    def after_quiet(self, moment: datetime) -> datetime:
        """The moment itself, or an hour past the quiet hours that it falls in, which leaves time to answer."""
        quiet = self.quiet_around(moment)
        return quiet[1] + _TIME_TO_WAKE if quiet else moment

    def find_seat(self, user: UserId | None) -> Seat | None:
        return next((seat for seat in self.seats.values() if seat.user == user and not seat.left), None)

    def seat_of(self, user: UserId | None) -> SeatId:
        if not (seat := self.find_seat(user)):
            raise Refusal("players-only")
        return seat.id

    def require_gm(self, user: UserId | None) -> None:
        if user not in self.gms:
            raise Refusal("gm-only")

    def name_of(self, seat: SeatId) -> str:
        """The character's name, or the player's while there is no character."""
        return (self.play.sheets.get(seat) or self.seats[seat]).name
