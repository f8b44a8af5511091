"""A vote's cards: the voter's ballot, the GM's count, and what the group is told."""

from collections.abc import Iterable, Iterator

from rules.core.features.voting import (
    AllVoted,
    BallotShown,
    CastVote,
    CloseVote,
    VoteClosed,
    VoteCounted,
    VoteOpened,
    VoteView,
    count,
    running_vote,
    vote_view,
)
from rules.core.kernel import SeatView
from rules.core.state import Game, Line
from rules.core.state.vote import Vote
from tgbot.table.features.vote_dialog import VoteDialog
from tgbot.table.widgets.record_lines import worded
from tgbot.text.screen import EXCERPT, GAP, Block, Quote, Row, Screen
from tgbot.ui import Notice, Page, Press, Routes, ScreenContext, UpdateContext, Verb, Who, button, in_rows
from tgbot.ui.buttons import final
from tgbot.ui.screens import DeskPart

routes = Routes()
routes.command("vote", Verb.VOTE, takes_text=True)
routes.menu(18, Verb.VOTE, Who.GM, when=lambda game: game.play.sheets)
routes.dialog(VoteDialog())

_COUNT, _CALL_OFF, _ABSTAIN = "count", "off", "none"


@routes.desk_part(25)
def on_desk(ui: ScreenContext, game: Game) -> DeskPart:
    return DeskPart(rows=[[ui.button(Verb.VOTES, count=len(game.votes))]] if game.votes and not game.ended else [])


@routes.home_row(15)
def on_home(ui: ScreenContext, player: SeatView) -> Row:
    return (
        [ui.button(Verb.VOTES, None, "primary" if player.votes_due else None, count=player.votes)]
        if player.votes
        else []
    )


@routes.verb(Verb.VOTES, Who.MEMBER)
async def show_votes(ctx: UpdateContext, game: Game, press: Press) -> None:
    """One to a page, whose number is the value."""
    ui, seat = ctx.ui(game), None if ctx.user.id in game.gms else game.seat_of(ctx.user.id)
    votes = [each for each in game.votes.values() if not game.ended and (not seat or seat in each.seats)]
    if not votes:
        await ctx.go(game, Verb.HOME)
        return
    [vote] = (page := Page(votes, press.value, 1)).items
    rows: list[Row] = [page.turner(lambda to: ui.press(Verb.VOTES, value=to)), [ui.button(Verb.HOME)]]
    await ctx.show(
        _ballot(ui, vote_view(game, vote), vote.ballots.get(seat), rows) if seat else _count(ui, game, vote, rows)
    )


@routes.verb(Verb.BALLOT, Who.MEMBER)
async def answer(ctx: UpdateContext, game: Game, press: Press) -> None:
    if press.value in (_COUNT, _CALL_OFF):
        await ctx.play(game, CloseVote(press.subject, press.value == _COUNT))
    else:
        await ctx.play(game, CastVote(press.subject, None if press.value == _ABSTAIN else press.number))


@routes.tell_group(VoteOpened)
def opened(ui: ScreenContext, event: VoteOpened) -> Iterator[Notice]:
    yield Notice(ui.card(*_question(ui, event.vote, with_time=False), ui.t("vote.in-private")))


@routes.tell_player(BallotShown)
def ballot_shown(ui: ScreenContext, event: BallotShown) -> Iterator[Notice]:
    card = _ballot(ui, event.vote, event.chosen, note=ui.t("vote.put-off") if event.put_off else None)
    yield Notice(card, _card_name(ui, event.vote), in_place=True, rings=False if event.put_off else None)


@routes.tell_gm(AllVoted)
def all_voted(ui: ScreenContext, game: Game, event: AllVoted) -> Iterator[Notice]:
    vote = running_vote(game, event.vote)
    yield Notice(_count(ui, game, vote), _card_name(ui, vote), rings=False)


@routes.tell_group(VoteClosed)
@routes.tell_player(VoteClosed)
def closed(ui: ScreenContext, event: VoteClosed) -> Iterator[Notice]:
    question = Quote(event.vote.question, excerpt=EXCERPT)
    card = ui.card(ui.t("vote.result"), question, GAP, *_worded(ui, event.result))
    yield Notice(card, _card_name(ui, event.vote), in_place=True)


@routes.tell_gm(VoteCounted)
def counted(ui: ScreenContext, _: Game, event: VoteCounted) -> Iterator[Notice]:
    yield from closed(ui, event)


def _ballot(
    ui: ScreenContext, vote: VoteView, chosen: int | None, rows: Iterable[Row] = (), note: Block = None
) -> Screen:
    options = [
        button(f"{'✅' if at == chosen else f'{at + 1}.'} {name}", ui.press(Verb.BALLOT, vote.id, value=at))
        for at, name in enumerate(vote.options)
    ]
    options += [] if chosen is None else [ui.button("abstain", ui.press(Verb.BALLOT, vote.id, value=_ABSTAIN))]
    stance = ui.t("vote.asked") if chosen is None else ui.t("vote.chosen", name=vote.options[chosen])
    return ui.card(
        *_question(ui, vote), note, stance, rows=[*in_rows(options, 1 if len(vote.options) < 4 else 2), *rows]
    )


def _count(ui: ScreenContext, game: Game, vote: Vote, rows: Iterable[Row] = ()) -> Screen:
    choices = [
        final(ui.button(f"vote-{value}", ui.press(Verb.BALLOT, vote.id, value=value))) for value in (_COUNT, _CALL_OFF)
    ]
    lines = [ui.t("vote"), Quote(vote.question, excerpt=EXCERPT), *_worded(ui, [*count(game, vote, True)][1:])]
    so_far = ui.t("vote.so-far", cast=len(vote.ballots), count=len(vote.seats))
    return ui.card(*lines, GAP, so_far, _due(ui, vote), rows=[choices, *rows])


def _question(ui: ScreenContext, vote: VoteView, with_time: bool = True) -> list[Block]:
    """The group's message stays as it is, so it names no deadline: a pause would make that stale."""
    options = _worded(ui, vote.option_lines)
    due = _due(ui, vote) if with_time else None
    return [ui.t("vote"), Quote(vote.question), *options, GAP, *_worded(ui, vote.manner), due]


def _due(ui: ScreenContext, vote: Vote | VoteView) -> Block:
    return ui.t("vote-due.paused") if ui.table.paused else ui.t("vote-due", time=ui.time(vote.due))


def _worded(ui: ScreenContext, lines: Iterable[Line]) -> list[Block]:
    return [worded(ui.t, line) for line in lines]


def _card_name(ui: ScreenContext, vote: Vote | VoteView) -> str:
    return f"vote:{ui.table.id}:{vote.id}"
