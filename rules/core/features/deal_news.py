"""Telling of a deal: to its two sides, to the GM, and for the record.

A deal lies outside `play`, so no undo loses an offer. Only its being done is in `play`. Whether it is open is worked
out from that and from who is in play, and `keep_deals` tells of any that a command has ended or brought back.
"""

from collections.abc import Iterator, Mapping
from enum import StrEnum

from rules.core.basics import Model, Remark, SeatId, Token
from rules.core.kernel import Move
from rules.core.sheets.exchange import can_be_made
from rules.core.sheets.figure_books import is_seen
from rules.core.state import Event, Game, Kind, Line, Recorder, line, only, quoted
from rules.core.state.deal import Awaits, Deal, Goods


class News(StrEnum):
    OFFERED = "offered"
    PICKED = "picked"
    AGREED = "agreed"
    REOPENED = "reopened"
    DONE = "done"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    FORBIDDEN = "forbidden"
    LAPSED = "lapsed"
    SPENT = "spent"
    """It was agreed, and one side no longer has its half."""
    REPEATED = "repeated"
    SKIPPED = "skipped"
    ENDED = "ended"
    RESUMED = "resumed"
    """The last four befall a deal that stands."""

    @property
    def closes(self) -> bool:
        return self not in (News.OFFERED, News.PICKED, News.AGREED, News.REOPENED, News.RESUMED)


class DealView(Model):
    deal: Deal
    giver: str
    taker: str


class DealMoved(Event, stored_as="DealMoved"):
    view: DealView
    news: News

    def record(self, to: Recorder) -> None:
        """Only its being done is a part of the story, which an undo takes back. What the players said stands."""
        view, news, deal = self.view, self.news, self.view.deal
        lines = [
            line(f"deal-{news}", giver=view.giver, taker=view.taker),
            *(_terms(view, news) if news in (News.OFFERED, News.PICKED, News.DONE) or deal.made else ()),
            quoted("text", deal.word) if news is News.OFFERED else None,
        ]
        kind = Kind.STORY if news is News.DONE else Kind.DEAL
        to.add(kind, self.readers, *lines, subject=deal.id, about=deal.seats)


class DealTold(Event, stored_as="DealTold"):
    """The same for one side, with what it did to their own figures."""

    view: DealView
    news: News
    moved: list[Remark] = []


def deal_view(game: Game, deal: Deal) -> DealView:
    return DealView(deal=deal, giver=game.name_of(deal.giver.seat), taker=game.name_of(deal.taker.seat))


def tell_of(move: Move, deal: Deal, news: News, moved: Mapping[SeatId, list[Remark]] | None = None) -> None:
    giver, taker = (move.recorder.character(seat).name for seat in deal.seats)  # One may have just gone.
    view = DealView(deal=deal.model_copy(), giver=giver, taker=taker)
    move.tell(DealMoved(audience=only(*deal.seats), view=view, news=news))
    for seat in deal.seats:
        move.tell(DealTold(audience=only(seat), view=view, news=news, moved=moved[seat] if moved else []))


def keep_deals(move: Move, before: Game) -> None:
    """Tell of the deals that a command has ended or brought back in passing, and forget those that cannot return."""
    game, was = move.game, before.open_deals
    now = game.open_deals
    for deal in list(game.deals.values()):
        if deal.id in was and deal.id not in now and deal.id not in game.play.deals_done:
            tell_of(move, deal, News.LAPSED)
        elif deal.id in now and deal.id not in was and deal.id in before.deals:
            tell_of(move, deal, News.REOPENED)
        if not all(game.seats[seat].in_play for seat in deal.seats):
            del game.deals[deal.id]
        elif deal.id in now and deal.awaits is Awaits.GM and not can_be_made(move.rules, game, deal):
            del game.deals[deal.id], now[deal.id]
            tell_of(move, deal, News.SPENT)
    _keep_standing(move, before.play.standing_deals)
    if game.play.turn.number != before.play.turn.number:  # No undo reaches back past this.
        game.deals, game.play.deals_done = now, []


def _keep_standing(move: Move, was: Mapping[Token, Deal]) -> None:
    """One that lapses is told of as it was, since a figure of it may just have got a secret name."""
    game, standing = move.game, move.game.play.standing_deals
    told = {event.view.deal.id for event in move.events if isinstance(event, DealMoved)}
    for deal in list(standing.values()):
        if not game.has_parties(deal) or not all(is_seen(game, goods.name) for _, _, goods in deal.halves):
            del standing[deal.id]
        elif deal.id not in was and deal.id not in told:
            tell_of(move, deal, News.RESUMED)
    for deal in was.values():
        if deal.id not in standing and deal.id not in told:
            tell_of(move, deal, News.LAPSED)


def _terms(view: DealView, news: News) -> Iterator[Line]:
    yield half(view.giver, view.deal.gives)
    if view.deal.in_return:
        yield half(view.taker, view.deal.in_return)
    if view.deal.turns != 1 and news not in (News.ENDED, News.LAPSED):
        yield term_of(view.deal)


def term_of(deal: Deal) -> Line:
    return line("deal-term", turns=deal.turns, made=deal.made, over=deal.made == deal.turns)


def half(holder: str, goods: Goods) -> Line:
    return line(f"deal-{goods.sort}", holder=holder, name=goods.name, amount=str(goods.amount))
