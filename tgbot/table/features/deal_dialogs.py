"""`/deal`, and picking what to give for a wish in words. Neither dialog is shown anybody else's sheet."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.basics import LARGEST, Outdated, Refusal, UserId, name_key, within
from rules.core.features.deal_news import DealView, deal_view
from rules.core.features.dealing import (
    LONGEST_TERM,
    AcceptDeal,
    AcceptForNpc,
    OfferDeal,
    check_room_to_offer,
    is_what_was_asked,
    open_deal,
    partners,
)
from rules.core.kernel import Command
from rules.core.sheets.exchange import on_hand, open_figures, spare
from rules.core.state import Game
from rules.core.state.deal import Goods, Party, Sort
from rules.registry import RULE_SETS
from states.fsm.deals import DealDraft, DealStates
from states.stored.prose import Part
from tgbot.dialog import Ask, Dialog, DialogContext, Option, SaveProse, Step, Write
from tgbot.parsing.common.fields import number_from, pick_by_name, short_field
from tgbot.parsing.forms.goods import goods_named, wish
from tgbot.table.features.deal_cards import half_lines, terms, traits_of
from tgbot.text.markup import visible
from tgbot.text.screen import GAP, Block, Quote
from tgbot.ui import Press, UpdateContext, Verb, Who

_USUAL_TERMS = (3, 5, 10, 0)


@dataclass(frozen=True)
class Trader:
    name: str
    goods: list[Goods]
    spare: dict[str, int]
    figures: list[Goods]
    partners: dict[Party, str]
    answering: DealView | None
    for_npc: bool


Context = DialogContext[DealDraft, Trader]


class _GivingDialog(Dialog[DealDraft, Trader]):
    wording = "deal"
    states = DealStates
    draft_type = DealDraft

    def view(self, game: Game, user: UserId, subject: str) -> Trader:
        rules, deal = RULE_SETS[game.rules], open_deal(game, subject) if self.name == Verb.DEAL_PICK else None
        for_npc = bool(deal and user in game.gms and not game.answering(deal))
        seat = deal.taker.seat if deal and for_npc else game.seat_of(user)
        if deal and not (deal.needs_picking and seat == deal.taker.seat):
            raise Outdated
        return Trader(
            name=game.play.sheet(seat).name,
            goods=on_hand(rules, game, seat),
            spare=spare(rules, game, seat),
            figures=open_figures(game),
            partners={each: game.name_of(each.seat) for each in partners(game, seat)},
            answering=deal_view(game, deal) if deal else None,
            for_npc=for_npc,
        )

    async def open(self, ctx: UpdateContext, game: Game, press: Press) -> None:
        if not self.view(game, ctx.user.id, press.subject).goods:
            raise Refusal("deal-nothing")
        await super().open(ctx, game, press)

    async def after(self, ctx: UpdateContext, game: Game, dlg: Context) -> None:
        await ctx.close_panel()  # The deal's card has come.


class OfferDialog(_GivingDialog):
    name, who = Verb.DEAL, Who.PLAYER

    async def open(self, ctx: UpdateContext, game: Game, press: Press) -> None:
        if not self.view(game, ctx.user.id, "").partners:
            raise Refusal("deal-alone")
        check_room_to_offer(game, game.seat_of(ctx.user.id))
        await super().open(ctx, game, press)

    def steps(self, dlg: Context) -> Iterator[Step]:
        view, want = dlg.view, dlg.draft.want
        names = [Option(name, party, str(party.seat)) for party, name in view.partners.items()]
        yield Ask(DealStates.to, lambda part: _partner(part, view), names)
        yield from _giving(dlg, [])
        figures = [Option(each.name, each, each.code) for each in view.figures]
        yield Ask(DealStates.want, lambda part: wish(short_field(part), view.figures), figures, optional=True)
        if want and _lacks_amount(want):
            yield Ask(DealStates.price, number_from(1, LARGEST), arguments={"name": want.name})
        if _may_stand(dlg.draft):
            t = dlg.ui.t
            usual = [Option(t.plain("deal-turns.option", turns=turns), turns) for turns in _USUAL_TERMS]
            yield Ask(DealStates.turns, _read_term, usual, extra=True)
        yield Write(DealStates.word, extra=True)

    def preview(self, dlg: Context) -> list[Block]:
        t, offer = dlg.ui.t, self._offer(dlg, None)
        if not (taker := dlg.view.partners.get(offer.to)):
            raise Refusal("deal-partner-gone")
        back = half_lines(t, taker, offer.wants) if offer.wants else [t("deal-gift")]
        given = half_lines(t, dlg.view.name, offer.gives)
        term = t("record-deal-term", turns=offer.turns, made=0, over=0) if offer.turns != 1 else None
        return [t("deal-with", name=taker), *given, *back, term, Quote(dlg.draft.word), GAP, t("deal-seen", name=taker)]

    def command(self, dlg: Context, save: SaveProse) -> Command:
        return self._offer(dlg, save(dlg.draft.word) if dlg.draft.word else None)

    def _offer(self, dlg: Context, word: str | None) -> OfferDeal:
        draft = dlg.draft
        assert draft.to
        wants = draft.want and _counted(draft.want, draft.price)
        return OfferDeal(draft.to, _given(draft), wants, word, draft.turns if _may_stand(draft) else 1)


class PickDialog(_GivingDialog):
    name, who, send_button = Verb.DEAL_PICK, Who.MEMBER, "accept"

    def steps(self, dlg: Context) -> Iterator[Step]:
        assert dlg.view.answering
        return _giving(dlg, terms(dlg.ui.t, dlg.view.answering))

    def preview(self, dlg: Context) -> list[Block]:
        t, view, picked = dlg.ui.t, dlg.view.answering, _given(dlg.draft)
        assert view
        as_picked = view.model_copy(update={"deal": view.deal.model_copy(update={"picked": picked})})
        to_confirm = None if is_what_was_asked(view.deal, picked) else t("deal-to-confirm", name=view.giver)
        return [*terms(t, as_picked), GAP, to_confirm, t("deal-seen", name=view.giver)]

    def command(self, dlg: Context, save: SaveProse) -> Command:
        return (AcceptForNpc if dlg.view.for_npc else AcceptDeal)(dlg.subject, _given(dlg.draft))


def _giving(dlg: Context, context: list[Block]) -> Iterator[Step]:
    goods, give = dlg.view.goods, dlg.draft.give
    options = [Option(_label(dlg, each), each, each.code) for each in goods]
    yield Ask(DealStates.give, lambda part: goods_named(short_field(part), goods), options, context=context)
    if give and _lacks_amount(give):
        most = dlg.view.spare.get(name_key(give.name), 0)
        yield Ask(DealStates.amount, number_from(1, max(most, 1)), arguments={"name": give.name, "most": str(most)})


def _label(dlg: Context, goods: Goods) -> str:
    """Namesakes are told apart by their traits."""
    alike = sum(each.name == goods.name for each in dlg.view.goods) > 1
    traits = traits_of(dlg.ui.t, goods) if alike else None
    return f"{goods.name} ({visible(traits)})" if traits else goods.name


def _partner(part: Part, view: Trader) -> Party:
    if not (party := pick_by_name(name := short_field(part), view.partners)):
        raise Refusal("deal-unknown", name=name)
    return party


def _may_stand(draft: DealDraft) -> bool:
    return all(goods.sort is Sort.FIGURE for goods in (draft.give, draft.want) if goods)


def _read_term(part: Part) -> int:
    """The number in `на 5 ходов`."""
    if len(numbers := re.findall(r"\d+", short_field(part))) != 1:
        raise Refusal("deal-term-unread")
    return within(int(numbers[0]), 1, LONGEST_TERM)


def _lacks_amount(goods: Goods) -> bool:
    return goods.sort is Sort.FIGURE and not goods.amount


def _counted(goods: Goods, amount: int) -> Goods:
    return goods.model_copy(update={"amount": amount}) if _lacks_amount(goods) else goods


def _given(draft: DealDraft) -> Goods:
    assert draft.give
    return _counted(draft.give, draft.amount)
