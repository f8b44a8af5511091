"""A deal is offered, accepted and allowed, or called off. No refusal tells a player of the other's sheet."""

from dataclasses import dataclass

from rules.core.basics import LARGEST, Outdated, ProseId, Refusal, SeatId, Token, limits, name_key, within
from rules.core.features.deal_news import News, tell_of
from rules.core.features.standing_deals import make_deal
from rules.core.kernel import Command, Giver, Move
from rules.core.sheets.exchange import check_has, open_figures
from rules.core.state import Game
from rules.core.state.deal import Awaits, Deal, Goods, Party, Sort

MOST_OFFERS = 5
"""That one player has made and that are open."""
MOST_STANDING, LONGEST_TERM = 10, 999
"""Only a player's own offers count, so the limit tells nothing of what others have agreed among themselves."""


def partners(game: Game, seat: SeatId) -> list[Party]:
    others = ((other, sheet) for other, sheet in game.play.sheets.items() if other != seat)
    return [Party(seat=other, character=sheet.id) for other, sheet in others if game.seats[other].in_play]


def check_room_to_offer(game: Game, seat: SeatId) -> None:
    if sum(deal.giver.seat == seat for deal in game.open_deals.values()) >= MOST_OFFERS:
        raise Refusal("deal-too-many", limit=MOST_OFFERS)


def open_deal(game: Game, deal_id: Token, seat: SeatId | None = None) -> Deal:
    return _own(game.open_deals.get(deal_id), seat)


def live_deal(game: Game, deal_id: Token, seat: SeatId | None = None) -> Deal:
    return _own(game.live_deals.get(deal_id), seat)


def _own(deal: Deal | None, seat: SeatId | None) -> Deal:
    """Given a seat, only one of its own."""
    if not deal or (seat and seat not in deal.seats):
        raise Refusal("deal-closed")
    return deal


@dataclass(frozen=True)
class OfferDeal(Command):
    giver = Giver.PLAYER
    to: Party
    gives: Goods
    wants: Goods | None = None
    word: ProseId | None = None
    turns: int = 1

    def apply(self, move: Move) -> None:
        game, seat = move.game, move.seat
        giver = Party(seat=seat, character=game.play.sheet(seat).id)
        if self.to not in partners(game, seat):
            raise Refusal("deal-partner-gone")
        check_room_to_offer(game, seat)
        check_has(move.rules, game, seat, self.gives)
        if self.wants:
            _check_wish(game, self.wants)
        deal = Deal(
            id=move.dice.token(), giver=giver, taker=self.to, gives=self.gives, wants=self.wants, word=self.word
        )
        deal.turns = within(self.turns, 0, LONGEST_TERM)
        if deal.turns != 1:
            _check_may_stand(game, deal)
        if any(_terms(each) == _terms(deal) for each in game.open_deals.values()):
            raise Refusal("deal-twice")
        game.deals[deal.id] = deal
        tell_of(move, deal, News.OFFERED)


def _terms(deal: Deal) -> object:
    return deal.giver, deal.taker, deal.gives, deal.wants, deal.turns


def _check_may_stand(game: Game, deal: Deal) -> None:
    if any(goods.sort is not Sort.FIGURE for _, _, goods in deal.halves):
        raise Outdated
    if sum(each.giver == deal.giver and each.turns != 1 for each in game.live_deals.values()) >= MOST_STANDING:
        raise Refusal("deal-too-many-standing", limit=MOST_STANDING)


def _check_wish(game: Game, wants: Goods) -> None:
    limits.check_length(wants.name)
    if wants.sort is Sort.THING:
        raise Outdated
    if wants.sort is Sort.FIGURE:
        within(wants.amount, 1, LARGEST)
        if name_key(wants.name) not in {name_key(each.name) for each in open_figures(game)}:
            raise Refusal("no-such-figure", name=wants.name)


@dataclass(frozen=True)
class AcceptDeal(Command):
    """By whichever side is awaited. Only that side's own half is checked."""

    giver = Giver.PLAYER
    deal: Token
    picked: Goods | None = None
    """For a wish in words."""

    def apply(self, move: Move) -> None:
        deal = open_deal(move.game, self.deal, seat := move.seat)
        _accept(move, deal, seat, self.picked)
        tell_of(move, deal, News.AGREED if deal.awaits is Awaits.GM else News.PICKED)


@dataclass(frozen=True)
class AcceptForNpc(Command):
    """It needs no allowing after that."""

    step = "deal"
    deal: Token
    picked: Goods | None = None

    def apply(self, move: Move) -> None:
        deal = open_deal(move.game, self.deal)
        if not (seat := deal.awaited_seat) or move.game.answering(deal):
            raise Outdated
        _accept(move, deal, seat, self.picked)
        if deal.awaits is Awaits.GM:
            AllowDeal(deal.id).apply(move)
        else:
            tell_of(move, deal, News.PICKED)


def _accept(move: Move, deal: Deal, seat: SeatId, picked: Goods | None) -> None:
    if seat != deal.awaited_seat or deal.needs_picking != bool(picked):
        raise Outdated
    deal.picked = picked or deal.picked
    if own := deal.gives if deal.awaits is Awaits.GIVER else deal.in_return:
        check_has(move.rules, move.game, seat, own)
    deal.awaits = Awaits.GM if not picked or is_what_was_asked(deal, picked) else Awaits.GIVER


def is_what_was_asked(deal: Deal, picked: Goods) -> bool:
    return bool(deal.wants and picked.sort is Sort.THING and name_key(picked.name) == name_key(deal.wants.name))


@dataclass(frozen=True)
class CallOffDeal(Command):
    giver = Giver.PLAYER
    deal: Token

    def apply(self, move: Move) -> None:
        deal = open_deal(move.game, self.deal, seat := move.seat)
        del move.game.deals[deal.id]
        tell_of(move, deal, News.WITHDRAWN if seat == deal.giver.seat else News.DECLINED)


@dataclass(frozen=True)
class ForbidDeal(Command):
    deal: Token

    def apply(self, move: Move) -> None:
        deal = move.game.deals.pop(open_deal(move.game, self.deal).id)
        for_npc = deal.awaits is Awaits.TAKER and not move.game.answering(deal)
        tell_of(move, deal, News.DECLINED if for_npc else News.FORBIDDEN)


@dataclass(frozen=True)
class AllowDeal(Command):
    step = "deal"
    deal: Token

    def apply(self, move: Move) -> None:
        deal = open_deal(move.game, self.deal)
        if deal.awaits is not Awaits.GM:
            raise Outdated
        make_deal(move, deal.model_copy(deep=True), News.DONE)
        move.game.play.deals_done.append(deal.id)
