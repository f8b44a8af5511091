"""Votes. Like letters they lie outside the play, so no undo or new turn touches one.

A secret vote tells its voters only what won. It never ends early by itself, as that would tell that all had voted.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from rules.core.basics import Model, Number, Outdated, ProseId, Refusal, SeatId, Seen, Token, limits, name_key
from rules.core.basics.number import amount_text
from rules.core.kernel import Command, Giver, Move
from rules.core.state import EVERYONE, GM, Event, Game, Kind, Line, Readers, Recorder, line, only, quoted
from rules.core.state.events import Audience
from rules.core.state.vote import Vote

MOST_OPTIONS, MOST_VOTES = 10, 10


class VoteView(Model):
    """What its voters may know while it runs."""

    id: Token
    question: ProseId
    options: list[str]
    listed: bool
    secret: bool
    weighted: bool
    weight: str
    """Empty if the figure is the GM's secret."""
    due: datetime

    @property
    def option_lines(self) -> list[Line]:
        return [line("vote-option", place=at, name=name) for at, name in enumerate(self.options, 1) if not self.listed]

    @property
    def manner(self) -> list[Line]:
        weight = [line("vote-weight", name=self.weight, named=bool(self.weight))] if self.weighted else []
        return [line("vote-secret" if self.secret else "vote-open"), *weight]


class VoteOpened(Event, stored_as="VoteOpened"):
    vote: VoteView

    def record(self, to: Recorder) -> None:
        lines = quoted("text", self.vote.question), *self.vote.option_lines, *self.vote.manner
        to.add(Kind.VOTE, self.readers, *lines, subject=self.vote.id)


class BallotShown(Event, stored_as="BallotShown"):
    vote: VoteView
    chosen: int | None = None
    put_off: bool = False


class AllVoted(Event, stored_as="AllVoted"):
    vote: Token


class VoteClosed(Event, stored_as="VoteClosed"):
    vote: VoteView
    result: list[Line]

    def record(self, to: Recorder) -> None:
        readers = self.readers.model_copy(update={"gm": False})
        to.add(Kind.VOTE, readers, *self.result, quoted("text", self.vote.question), subject=self.vote.id)


class VoteCounted(VoteClosed, stored_as="VoteCounted"):
    """The whole count, which not even a revealed game opens."""

    def record(self, to: Recorder) -> None:
        question = quoted("text", self.vote.question)
        to.add(Kind.VOTE, Readers(sealed=True), *self.result, question, subject=self.vote.id)


@dataclass(frozen=True)
class OpenVote(Command):
    question: ProseId
    options: Sequence[str]
    length: timedelta | datetime
    seats: Sequence[SeatId] = ()
    """With none, everyone who is playing now."""
    secret: bool = False
    weight: str = ""
    listed: bool = False

    def apply(self, move: Move) -> None:
        game = move.game
        check_room_to_vote(game)
        check_options(self.options)
        length = self.length - move.now if isinstance(self.length, datetime) else self.length
        limits.check_phase(length)
        if not (seats := [seat for seat in voters(game) if not self.seats or seat in self.seats]):
            raise Refusal("vote-nobody")
        if self.weight and name_key(self.weight) not in game.figures.by_key:
            raise Refusal("no-such-figure", name=self.weight)
        vote = Vote(
            id=move.dice.token(),
            question=self.question,
            options=list(self.options),
            listed=self.listed,
            seats=seats,
            public=not self.seats,
            secret=self.secret,
            weight=self.weight,
            due=move.game_time + length,
        )
        game.votes[vote.id] = vote
        move.tell(VoteOpened(audience=_audience(vote), vote=vote_view(game, vote)))
        show_ballots(move, vote)


@dataclass(frozen=True)
class CastVote(Command):
    """It can be changed until the count."""

    giver = Giver.PLAYER
    vote: Token
    option: int | None
    """None abstains."""

    def apply(self, move: Move) -> None:
        game, seat = move.game, move.seat
        vote = running_vote(game, self.vote, seat)
        awaited = set(vote.seats).intersection(voters(game)) - set(vote.ballots)
        if self.option is None:
            vote.ballots.pop(seat, None)
        elif 0 <= self.option < len(vote.options):
            vote.ballots[seat] = self.option
        else:
            raise Outdated
        move.tell(BallotShown(audience=only(seat), vote=vote_view(game, vote), chosen=self.option))
        if awaited == {seat} and self.option is not None:
            move.tell(AllVoted(audience=GM, vote=vote.id))


@dataclass(frozen=True)
class CloseVote(Command):
    vote: Token
    counted: bool = True
    """False calls it off."""

    def apply(self, move: Move) -> None:
        game = move.game
        vote = game.votes.pop(running_vote(game, self.vote).id)
        view, off = vote_view(game, vote), [line("vote-called-off")]
        told, whole = ([*count(game, vote, secrets)] if self.counted else off for secrets in (False, True))
        move.tell(VoteClosed(audience=_audience(vote), vote=view, result=told))
        move.tell(VoteCounted(audience=GM, vote=view, result=whole))


def voters(game: Game) -> list[SeatId]:
    return [seat for seat in game.play.sheets if not game.seats[seat].left]


def running_vote(game: Game, vote_id: Token, seat: SeatId | None = None) -> Vote:
    vote = None if game.ended else game.votes.get(vote_id)
    if not vote or (seat and seat not in vote.seats):
        raise Refusal("vote-over")
    if seat:
        game.play.sheet(seat)
    return vote


def vote_view(game: Game, vote: Vote) -> VoteView:
    figure = game.figures.by_key.get(name_key(vote.weight))
    return VoteView(
        id=vote.id,
        question=vote.question,
        options=vote.options,
        listed=vote.listed,
        secret=vote.secret,
        weighted=bool(figure),
        weight=figure.name if figure and figure.seen is not Seen.GM else "",
        due=vote.due,
    )


def show_ballots(move: Move, vote: Vote, put_off: bool = False) -> None:
    view = vote_view(move.game, vote)
    for seat in vote.seats:
        move.tell(BallotShown(audience=only(seat), vote=view, chosen=vote.ballots.get(seat), put_off=put_off))


def count(game: Game, vote: Vote, secrets: bool) -> Iterator[Line]:
    """Sums of a figure would give it away, so they are told only if it is public. A debt weighs nothing."""
    figure, seated = game.figures.by_key.get(name_key(vote.weight)), set(voters(game))
    backers = [[s for s in vote.seats if s in seated and vote.ballots.get(s) == at] for at in range(len(vote.options))]
    sums: list[Number] = [
        sum(max(game.play.sheet(seat).figures[figure.key], 0) if figure else 1 for seat in each) for each in backers
    ]
    best = [name for name, total in zip(vote.options, sums, strict=True) if total == max(sums) > 0]
    if len(best) == 1:
        yield line("vote-won", name=best[0])
    elif vote.secret and not secrets:
        yield line("vote-undecided")  # Which options tied, or that nobody voted, would tell of the ballots.
    else:
        yield line("vote-tied", names=" · ".join(best)) if best else line("vote-undecided")
    if secrets or not vote.secret:
        summed = secrets or not figure or figure.seen is Seen.PUBLIC
        for name, seats, total in zip(vote.options, backers, sums, strict=True):
            names = ", ".join(map(game.name_of, seats))
            if summed:
                yield line("vote-sum", name=name, total=amount_text(total), names=names, backed=bool(seats))
            elif seats:
                yield line("vote-backers", name=name, names=names)
        if silent := [game.name_of(seat) for seat in vote.seats if seat in seated and seat not in vote.ballots]:
            yield line("vote-silent", names=", ".join(silent))


def check_room_to_vote(game: Game) -> None:
    if len(game.votes) >= MOST_VOTES:
        raise Refusal("too-many-votes", limit=MOST_VOTES)
    if not voters(game):
        raise Refusal("vote-nobody")


def check_options(options: Sequence[str]) -> None:
    if not 2 <= len(options) <= MOST_OPTIONS:
        raise Refusal("vote-options", count=len(options), limit=MOST_OPTIONS)
    for place, option in enumerate(options):
        limits.check_length(option)
        if name_key(option) in map(name_key, options[:place]):
            raise Refusal("vote-option-twice", name=option)


def _audience(vote: Vote) -> Audience:
    return EVERYONE if vote.public else only(*vote.seats)
