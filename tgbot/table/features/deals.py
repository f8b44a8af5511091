"""The list of open deals, the buttons of a deal's card, and who is sent that card when."""

from collections.abc import Iterator

from rules.core.features.deal_news import DealMoved, DealTold, News, deal_view
from rules.core.features.dealing import AcceptDeal, AllowDeal, CallOffDeal, ForbidDeal, open_deal
from rules.core.kernel import SeatView
from rules.core.state import Game
from rules.core.state.deal import Awaits
from tgbot.table.features.deal_cards import YES, card_name, gm_card, list_button, player_card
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
    deals = game.open_deals.values()
    due = any(deal.awaited_seat is None for deal in deals)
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
        view = deal_view(game, open_deal(game, press.subject, seat))
        card = player_card(ui, view, seat) if seat else gm_card(ui, game, view)
        await ctx.post(Notice(card.screen, card.name))
        return
    deals = [deal for deal in game.open_deals.values() if not seat or seat in deal.seats]
    page = Page(sorted(deals, key=lambda deal: deal.awaited_seat != seat), press.value, _ON_A_PAGE)
    rows: list[Row] = [[list_button(ui, game, deal, seat)] for deal in page.items]
    rows.append(page.turner(lambda to: ui.press(Verb.DEALS, value=to)))
    rows.append([ui.button("back", ui.press(Verb.HOME)), ui.button(Verb.DEAL) if seat else None])
    await ctx.show(ui.card(ui.t("deals-open", count=len(deals)), rows=rows))


@routes.verb(Verb.DEAL_ANSWER, Who.MEMBER)
async def answer_deal(ctx: UpdateContext, game: Game, press: Press) -> None:
    if ctx.user.id in game.gms:
        await ctx.play(game, AllowDeal(press.subject) if press.value == YES else ForbidDeal(press.subject))
    else:
        await ctx.play(game, AcceptDeal(press.subject) if press.value == YES else CallOffDeal(press.subject))


@routes.tell_player(DealTold)
def deal_told(ui: ScreenContext, event: DealTold) -> Iterator[Notice]:
    yield player_card(ui, event.view, event.audience.seats[0], event.news, event.moved)


@routes.tell_gm(DealMoved)
def deal_moved(ui: ScreenContext, game: Game, event: DealMoved) -> Iterator[Notice]:
    """A GM is not troubled with a deal until both sides want it, but may have opened its card from the list."""
    if event.view.deal.awaits is Awaits.GM or event.news is News.FORBIDDEN:
        yield gm_card(ui, game, event.view, event.news)
    elif event.news.closes:
        yield retire(card_name(ui, event.view.deal))
