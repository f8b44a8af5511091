"""The state of a game. It holds every secret, so only the GM's screens may read it."""

from datetime import datetime, timedelta
from operator import not_

from pydantic import Field

from rules.core.basics import (
    Figures,
    Model,
    Number,
    ProseId,
    Refusal,
    SeatId,
    Seen,
    Token,
    UserId,
    name_key,
)
from rules.core.basics.formula_names import TURN
from rules.core.basics.timetable import QuietHours, Regular
from rules.core.dice import TurnDice
from rules.core.state.correction import Correction, PublishedProse
from rules.core.state.deal import Deal
from rules.core.state.facts import WORLD
from rules.core.state.holder import Holder
from rules.core.state.letter import Council, Letter, Letters
from rules.core.state.note import Note
from rules.core.state.play import Phase, Play
from rules.core.state.region import Region
from rules.core.state.seat import Invitation, Seat
from rules.core.state.step import GmStep, Versions
from rules.core.state.vote import Vote

_TIME_TO_WAKE = timedelta(hours=1)


class Place(Model, frozen=True):
    """A group, or one topic of it."""

    chat: int
    topic: int | None = None


class Settings(Model):
    """Each field is a switch or a bounded number, which the GM can change in the chat."""

    open_table: bool = False
    close_when_ready: bool = True
    window_minutes: int = Field(default=0, ge=0, le=7 * 24 * 60)
    """How long a wait lasts; 0 takes it from the length of the Action phase."""
    first_turn: int = Field(default=1, ge=1, le=9999)
    """The number of the first turn, for a game that moves in from a forum."""
    letters: int = Field(default=Letters.FREE.value, ge=0, le=max(Letters).value)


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

    def items_spent(self, holder: Holder) -> dict[str, Number]:
        """What the items whose time is spent take from the values that count them."""
        return {}

    def settle(self, figures: Figures, holder: Holder) -> None:
        figures.settle(values := self.values_of(holder))
        holder.figures |= {key: values[key] for key in figures.by_key}

    def new_region(self, region_id: Token, name: str) -> Region:
        return Region(id=region_id, name=name)

    def has_moved(self, seat: SeatId) -> bool:
        """Whether the seat has played this turn in some way besides a request."""
        return False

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
