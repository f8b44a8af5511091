"""The list of open deals, the buttons of a deal's card, and who is sent that card when."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from rules.core.basics import Outdated, Token
from rules.core.features.deal_news import DealMoved, DealTold, News, deal_view
from rules.core.features.dealing import (
    AcceptDeal,
    AcceptForNpc,
    AllowDeal,
    CallOffDeal,
    ForbidDeal,
    live_deal,
)
from rules.core.features.standing_deals import EndDeal, StopDeal
from rules.core.kernel import Command, SeatView
from rules.core.state import Game
from tgbot.table.features.deal_cards import END, NO, YES, card_name, gm_card, is_due, list_button, player_card
from tgbot.table.features.deal_dialogs import OfferDialog, PickDialog
from tgbot.text.screen import Row
from tgbot.ui import Notice, Page, Press, Routes, ScreenContext, UpdateContext, Verb, Who, retire
from tgbot.ui.screens import DeskPart

routes = Routes()
routes.command("deal", Verb.DEAL, menu=13)
routes.menu(12, Verb.DEAL, Who.PLAYER, "deal-short")
routes.dialog(OfferDialog())
routes.dialog(PickDialog())

_ON_A_PAGE = 8


@routes.desk_part(20)
def on_desk(ui: ScreenContext, game: Game) -> DeskPart:
    deals = game.live_deals.values()
    due = any(is_due(game, deal, None) for deal in deals)
    return DeskPart(rows=[[ui.button(Verb.DEALS, None, "primary" if due else None, count=len(deals))]] if deals else [])


@routes.home_row(10)
def on_home(ui: ScreenContext, player: SeatView) -> Row:
    return (
        [ui.button(Verb.DEALS, None, "primary" if player.deals_due else None, count=player.deals)]
        if player.deals
        else []
    )


@routes.verb(Verb.DEALS, Who.MEMBER)
async def show_deals(ctx: UpdateContext, game: Game, press: Press) -> None:
    """With a subject, that deal's card. Those that wait for the reader come first in the list."""
    ui, seat = ctx.ui(game), None if ctx.user.id in game.gms else game.seat_of(ctx.user.id)
    if press.subject:
        view = deal_view(game, live_deal(game, press.subject, seat))
        card = player_card(ui, view, seat) if seat else gm_card(ui, game, view)
        await ctx.post(Notice(card.screen, card.name))
        return
    deals = [deal for deal in game.live_deals.values() if not seat or seat in deal.seats]
    page = Page(sorted(deals, key=lambda deal: not is_due(game, deal, seat)), press.value, _ON_A_PAGE)
    rows: list[Row] = [[list_button(ui, game, deal, seat)] for deal in page.items]
    rows.append(page.turner(lambda to: ui.press(Verb.DEALS, value=to)))
    rows.append([ui.button("back", ui.press(Verb.HOME)), ui.button(Verb.DEAL) if seat else None])
    await ctx.show(ui.card(ui.t("deals-open", count=len(deals)), rows=rows))


@routes.verb(Verb.DEAL_ANSWER, Who.MEMBER)
async def answer_deal(ctx: UpdateContext, game: Game, press: Press) -> None:
    if ctx.user.id not in game.gms:
        answers: dict[str, Callable[[Token], Command]] = {YES: AcceptDeal, NO: CallOffDeal, END: EndDeal}
    else:
        for_npc = live_deal(game, press.subject).awaited_seat
        answers = {YES: AcceptForNpc if for_npc else AllowDeal, NO: ForbidDeal, END: StopDeal}
    if press.value not in answers:
        raise Outdated
    await ctx.play(game, answers[press.value](press.subject))


@routes.tell_player(DealTold)
def deal_told(ui: ScreenContext, event: DealTold) -> Iterator[Notice]:
    yield player_card(ui, event.view, event.audience.seats[0], event.news, event.moved)


@routes.tell_gm(DealMoved)
def deal_moved(ui: ScreenContext, game: Game, event: DealMoved) -> Iterator[Notice]:
    """A GM is not troubled with a deal until both sides want it, but may have opened its card from the list."""
    if event.news is News.REPEATED:
        return
    if not game.answering(event.view.deal) or event.news is News.FORBIDDEN:
        yield replace(gm_card(ui, game, event.view, event.news), rings=False if event.view.deal.made else None)
    elif event.news.closes:
        yield retire(card_name(ui, event.view.deal))
