"""What the group and a player may see of any game. Each view is built field by field, never by leaving fields out."""

from datetime import datetime
from enum import StrEnum
from operator import not_
from typing import Any

from pydantic import Field

from rules.core.basics import Model, ProseId, Remark, SeatId, Token
from rules.core.kernel.ruleset import RuleSet
from rules.core.state import Action, Game, Phase, Stage, Wait
from rules.core.state.letter import Letters


class TableView(Model):
    """What anyone in the group may see."""

    id: Token
    rules: str
    title: str
    zone: str
    turn: int
    phase: Phase
    post: ProseId | None
    deadline: datetime | None
    paused: bool
    paused_until: datetime | None = None
    open: bool
    players: int
    ready: int
    has_rulings: bool = True
    map_picture: ProseId | None = Field(default=None, exclude_if=not_)
    features: list[str] = Field(default=[], exclude_if=not_)


class Standing(StrEnum):
    NO_SHEET = "no-sheet"
    APPLIED = "applied"
    RETURNED = "returned"
    PLAYING = "playing"


class ActionBrief(Model):
    id: Token
    version: Token
    number: int
    stage: Stage
    subject: ProseId
    question: ProseId | None
    changeable: bool


class SeatView(Model):
    """Where a player stands in the turn."""

    seat: SeatId
    name: str
    standing: Standing
    ready: bool
    away: bool
    away_until: datetime | None = None
    reminders: list[Remark]
    may_file: bool
    letters_on: bool = True
    actions: list[ActionBrief]
    shelved: dict[Token, ProseId]
    """The actions that an undo made drafts of, by what they are about."""
    waits: list[Wait]
    deals: int = 0
    deals_due: bool = False
    """How many of the seat's deals are open, and whether any waits for its word."""
    votes: int = Field(default=0, exclude_if=not_)
    votes_due: bool = Field(default=False, exclude_if=not_)


def table_view(game: Game) -> TableView:
    turn = game.play.turn
    return TableView(
        id=game.id,
        rules=game.rules,
        title=game.title,
        zone=game.zone,
        turn=turn.number,
        phase=turn.phase,
        post=turn.post,
        deadline=turn.deadline,
        paused=game.paused_at is not None,
        paused_until=game.paused_until if game.paused_at else None,
        open=game.settings.open_table,
        players=len(game.present),
        ready=len(set(turn.ready) & set(game.present)),
        has_rulings=game.has_rulings,
        map_picture=game.map_picture,
        features=game.features,
    )


def seat_view(rules: RuleSet[Any], game: Game, seat: SeatId) -> SeatView:
    play = game.play
    may_file = play.in_time(seat) and seat in play.sheets and not locked(game, seat)
    deals = [deal for deal in game.live_deals.values() if seat in deal.seats]
    votes = [vote for vote in game.votes.values() if seat in vote.seats and not game.ended]
    return SeatView(
        seat=seat,
        name=game.name_of(seat),
        standing=_standing(game, seat),
        ready=seat in play.turn.ready,
        away=game.seats[seat].away,
        away_until=game.seats[seat].away_until,
        reminders=rules.turn.reminders(game, seat) if seat in play.sheets else [],
        may_file=may_file and not rules.actions.lack_of_room(game, seat),
        letters_on=game.settings.letters != Letters.OFF,
        actions=[brief(game, action) for action in play.request(seat)],
        shelved={
            action.id: action.plan.goal or action.plan.description
            for action in play.shelved_actions.values()
            if action.seat == seat
        },
        waits=[wait for wait in play.waits.values() if wait.seat == seat],
        deals=len(deals),
        deals_due=any(deal.awaited_seat == seat for deal in deals),
        votes=len(votes),
        votes_due=any(seat not in vote.ballots for vote in votes),
    )


def brief(game: Game, action: Action) -> ActionBrief:
    return ActionBrief(
        id=action.id,
        version=action.version,
        number=action.number,
        stage=action.stage,
        subject=action.plan.goal or action.plan.description,
        question=action.question,
        changeable=changeable(game, action),
    )


def locked(game: Game, seat: SeatId) -> bool:
    """The first ruling sent locks a player's whole request."""
    return any(action.ruling_sent for action in game.play.locking(seat))


def changeable(game: Game, action: Action) -> bool:
    open_to_it = game.play.window_is_open(action)
    unruled = not action.ruling_sent and not locked(game, action.seat) and action.roll_id not in game.dice.seen
    return action.stage is Stage.RETURNED or (unruled and (open_to_it or action.stage is Stage.LATE))


def _standing(game: Game, seat: SeatId) -> Standing:
    if seat in game.play.sheets:
        return Standing.PLAYING
    if application := game.play.applications.get(seat):
        return Standing.RETURNED if application.returned else Standing.APPLIED
    return Standing.NO_SHEET
