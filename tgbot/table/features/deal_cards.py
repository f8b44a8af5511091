"""A deal as each of its readers sees it. Each has one card for it, so an earlier one loses its buttons."""

from markupsafe import Markup

from rules.core.basics import Refusal, Remark, SeatId
from rules.core.features.deal_news import DealView, News, deal_view, half, term_of
from rules.core.features.dealing import AllowDeal
from rules.core.running.rehearsal import rehearse
from rules.core.state import Game
from rules.core.state.deal import Awaits, Deal, Goods
from tgbot.text.screen import GAP, Block, Button, Quote, Row
from tgbot.text.wording import Wording
from tgbot.ui import Notice, ScreenContext, Verb
from tgbot.ui.buttons import final

YES, NO, END = "yes", "no", "end"


def card_name(ui: ScreenContext, deal: Deal) -> str:
    return f"deal:{ui.table.id}:{deal.id}"


def traits_of(t: Wording, goods: Goods) -> Markup | None:
    if not goods.traits:
        return None
    details = dict(goods.traits.details)
    if rating := details.get("rating"):
        details["rating"] = t(f"term-rating-{rating}")
    if modifier := details.get("modifier"):
        details["signed"] = f"{modifier:+}"
    return t(f"deal-traits.{goods.traits.code}", **{"signed": "", **details})


def half_lines(t: Wording, holder: str, goods: Goods) -> list[Block]:
    said = half(holder, goods)
    return [t(f"record-{said.code}", **said.details), traits_of(t, goods)]


def terms(t: Wording, view: DealView) -> list[Block]:
    deal = view.deal
    back = half_lines(t, view.taker, deal.in_return) if deal.in_return else [t("deal-gift")]
    asked = t("deal-asked", name=deal.wants.name) if deal.wants and deal.picked else None
    return [*half_lines(t, view.giver, deal.gives), *back, asked]


def player_card(
    ui: ScreenContext, view: DealView, seat: SeatId, news: News | None = None, moved: list[Remark] | None = None
) -> Notice:
    deal, lines = view.deal, _lines(ui, view, news)
    lines += [GAP, *(ui.t("deal-moved", **each.details) for each in moved)] if moved else []
    if _stands(deal, news):
        return _notice(ui, deal, lines, [_answer(ui, deal, "end-deal", END)], rings=news is News.SKIPPED)
    if news and news.closes:
        return _notice(ui, deal, lines)
    off = _answer(ui, deal, "withdraw-deal" if seat == deal.giver.seat else "decline", NO)
    if seat != deal.awaited_seat:
        return _notice(ui, deal, [*lines, GAP, _awaited(ui, view)], [off])
    prompt = ui.t("deal-your-word.pick" if deal.needs_picking else "deal-your-word")
    return _notice(ui, deal, [*lines, GAP, prompt], [_accept(ui, deal), off])


def gm_card(ui: ScreenContext, game: Game, view: DealView, news: News | None = None) -> Notice:
    deal, lines = view.deal, _lines(ui, view, news)
    if _stands(deal, news):
        return _notice(ui, deal, lines, [_answer(ui, deal, "end-deal", END)])
    if news and news.closes:
        return _notice(ui, deal, lines)
    if deal.awaited_seat and not game.answering(deal):
        prompt = ui.t("deal-for-npc", name=game.name_of(deal.awaited_seat))
        return _notice(ui, deal, [*lines, GAP, prompt], [_accept(ui, deal), _answer(ui, deal, "decline", NO)])
    forbid = _answer(ui, deal, "forbid-deal", NO)
    if deal.awaits is not Awaits.GM:
        return _notice(ui, deal, [*lines, GAP, _awaited(ui, view)], [forbid])
    allow = ui.button("allow-deal", ui.press(Verb.DEAL_ANSWER, deal.id, value=YES), "success")
    return _notice(ui, deal, [*lines, *_obstacle(ui, game, deal)], [allow, forbid])


def list_button(ui: ScreenContext, game: Game, deal: Deal, seat: SeatId | None) -> Button:
    """For one side or, with no seat, for the GM."""
    view, due = deal_view(game, deal), is_due(game, deal, seat)
    names = {"giver": view.giver, "taker": view.taker, "name": deal.gives.name}
    mark = "stands" if deal.made else "due" if due else "waits"
    return ui.button("one-deal", ui.press(Verb.DEALS, deal.id), "primary" if due else None, mark=mark, **names)


def is_due(game: Game, deal: Deal, seat: SeatId | None) -> bool:
    return not deal.made and game.answering(deal) == seat


def _stands(deal: Deal, news: News | None) -> bool:
    return deal.made not in (0, deal.turns) and news not in (News.ENDED, News.LAPSED)


def _accept(ui: ScreenContext, deal: Deal) -> Button:
    to = ui.press(Verb.DEAL_PICK, deal.id) if deal.needs_picking else ui.press(Verb.DEAL_ANSWER, deal.id, value=YES)
    return ui.button("accept", to, "success")


def _obstacle(ui: ScreenContext, game: Game, deal: Deal) -> list[Block]:
    try:
        rehearse(ui.rules, game, AllowDeal(deal.id), game.gms[0], ui.now)
    except Refusal as refusal:
        return [GAP, ui.t("deal-obstacle"), ui.t.refusal(refusal)]
    return []


def _lines(ui: ScreenContext, view: DealView, news: News | None) -> list[Block]:
    heading = ui.t(f"record-deal-{news}" if news else "deal-between", giver=view.giver, taker=view.taker)
    repeats = view.deal.turns != 1 and news not in (News.ENDED, News.LAPSED)
    term = ui.t("record-deal-term", **term_of(view.deal).details) if repeats else None
    return [heading, GAP, *terms(ui.t, view), term, Quote(view.deal.word, folded=news is not News.OFFERED)]


def _awaited(ui: ScreenContext, view: DealView) -> Markup:
    return ui.t(f"deal-awaits.{view.deal.awaits}", giver=view.giver, taker=view.taker)


def _answer(ui: ScreenContext, deal: Deal, label: str, value: str) -> Button:
    return final(ui.button(label, ui.press(Verb.DEAL_ANSWER, deal.id, value=value)))


def _notice(ui: ScreenContext, deal: Deal, lines: list[Block], row: Row = (), rings: bool | None = None) -> Notice:
    return Notice(ui.card(*lines, rows=[row]), card_name(ui, deal), in_place=True, rings=rings)
