"""Making a deal, and making it again as each turn opens for as long as it stands."""

from dataclasses import dataclass

from rules.core.basics import Refusal, Token
from rules.core.features.deal_news import News, tell_of
from rules.core.kernel import Command, Giver, Move
from rules.core.sheets.exchange import exchange
from rules.core.state.deal import Deal


def make_deal(move: Move, deal: Deal, news: News) -> None:
    moved = exchange(move, deal)
    if deal.turns != 1:
        _count(move, deal)
    tell_of(move, deal, news, moved)
    for seat in deal.seats:
        cause = move.recorder.cause("deal", seat, deal.id).model_copy(update={"shared_with": deal.seats})
        move.recorder.account(cause, [seat])


def repeat_deals(move: Move) -> None:
    """After the turn's income, and the oldest first. Neither side is told which of them could not pay."""
    play = move.game.play
    for deal in list(play.standing_deals.values()):
        before = {seat: dict(play.sheet(seat).figures) for seat in deal.seats}
        try:
            make_deal(move, deal, News.REPEATED)
        except Refusal:
            for seat, figures in before.items():
                play.sheet(seat).figures = figures
            _count(move, deal)
            tell_of(move, deal, News.SKIPPED)


@dataclass(frozen=True)
class EndDeal(Command):
    giver = Giver.PLAYER
    deal: Token

    def apply(self, move: Move) -> None:
        deal = move.game.play.standing_deals.pop(self.deal, None)
        if not deal or move.seat not in deal.seats:
            raise Refusal("deal-closed")
        move.game.deals.pop(deal.id, None)  # Or an undo of its allowing would open it again, as still agreed.
        tell_of(move, deal, News.ENDED)


@dataclass(frozen=True)
class StopDeal(Command):
    step = "deal-end"
    deal: Token

    def apply(self, move: Move) -> None:
        if not (deal := move.game.play.standing_deals.pop(self.deal, None)):
            raise Refusal("deal-closed")
        tell_of(move, deal, News.ENDED)


def _count(move: Move, deal: Deal) -> None:
    deal.made, deal.word = deal.made + 1, None
    if deal.made == deal.turns:
        del move.game.play.standing_deals[deal.id]
    else:
        move.game.play.standing_deals[deal.id] = deal
