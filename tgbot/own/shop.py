"""`/buy`: a player buys from the catalogue, and either they or the GM call a purchase off."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from markupsafe import Markup, escape

from rules.core.basics import LARGEST, Figure, Number, Refusal, SeatId, UserId, name_key
from rules.core.basics.names import name_code
from rules.core.kernel import SeatView
from rules.core.sheets.figure_books import public_figures
from rules.core.state import Phase
from rules.own.catalogue import Buy, arrival, check_open
from rules.own.effects import public_turn_rules
from rules.own.game import CATALOGUE, OwnGame, Purchase
from rules.own.rulebook import TurnRule
from rules.own.shop import Shop
from states.fsm.own import BuyDraft, BuyStates
from states.stored.prose import Part
from tgbot.dialog import Ask, Conversation, Dialog, DialogContext, Option, SaveProse, Step
from tgbot.own.lines import building_lines, counted, price_text
from tgbot.own.parsing.as_typed import effects_as_typed
from tgbot.own.parsing.orders import CALLS_OFF, Wish, amended, read_count, read_wishes
from tgbot.own.rules_text import kind_terms
from tgbot.own.verbs import OwnVerb
from tgbot.table.input.commands import put_argument_by
from tgbot.table.widgets.own_figures import rounding_in_words
from tgbot.text.screen import GAP, Block, Row
from tgbot.text.wording import Wording
from tgbot.ui import Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()
routes.command("buy", OwnVerb.BUY, takes_text=True, menu=26)
_USUAL_COUNTS = (1, 2, 3, 5, 10)


@dataclass(frozen=True)
class Buyer:
    shop: Shop = field(compare=False)
    known: dict[str, Figure]
    """The kinds as players may know them, by key."""
    arrivals: dict[str, int]
    building: list[Purchase]
    rules: list[TurnRule]
    """Those that players may know. One that has a kind's name says what the kind does."""


BuyContext = DialogContext[BuyDraft, Buyer]


@routes.home_row(5)
def on_home(ui: ScreenContext, _: SeatView) -> Row:
    return (
        [ui.button("catalogue", ui.press(OwnVerb.BUY))]
        if CATALOGUE in ui.table.features and ui.table.phase is Phase.ACTION
        else []
    )


class BuyDialog(Dialog[BuyDraft, Buyer]):
    name = OwnVerb.BUY
    who = Who.MEMBER
    states = BuyStates
    draft_type = BuyDraft
    send_button = "buy"
    takes_yes_or_no = True

    def view(self, game: OwnGame, user: UserId, subject: str) -> Buyer:
        check_open(game)
        return _buyer(game, game.seat_of(user))

    async def open(self, ctx: UpdateContext, game: OwnGame, press: Press) -> None:
        if CATALOGUE not in game.features:
            raise Refusal("no-catalogue")
        if ctx.user.id in game.gms or (ctx.argument and CALLS_OFF.match(ctx.argument.part.body.text)):
            await put_argument_by(ctx)
            await ctx.go(game, OwnVerb.PURCHASES)
        elif game.play.turn.phase is not Phase.ACTION:
            await put_argument_by(ctx)
            ui, buyer = ctx.ui(game), _buyer(game, game.seat_of(ctx.user.id))
            await ctx.say(ui.card(*_catalogue(ui.t, buyer)[0], GAP, ui.t.refusal(Refusal("shop-closed"))))
        else:
            await (await Conversation.afresh(ctx, game, self, "")).start()

    def steps(self, dlg: BuyContext) -> Iterator[Step]:
        ui, shop = dlg.ui, dlg.view.shop
        lines, affordable = _catalogue(ui.t, dlg.view)
        options = [Option(each.name, [(each.name, 0)], name_code(each.name)) for each in affordable]
        mine = ui.button(OwnVerb.PURCHASES) if any(each.turn == ui.table.turn for each in dlg.view.building) else None
        yield Ask(
            BuyStates.order,
            partial(_read_order, dlg),
            options,
            context=lines,
            buttons=[mine],
            variant="" if options else "nothing",
        )
        for name in (name for name, count in dlg.draft.order if not count and name_key(name) in dlg.view.known):
            if (most := shop.most(kind := shop.kind(name))) != 1:
                yield _count_step(dlg, kind, most)

    def amend(self, dlg: BuyContext, part: Part) -> bool:
        try:
            dlg.draft.order = amended(dlg.view.shop, _wishes(dlg), part.body.text)
        except Refusal as refusal:
            if refusal.code in ("no-such-kind", "number-expected"):
                return False
            raise
        return True

    def preview(self, dlg: BuyContext) -> list[Block]:
        t, shop, total = dlg.ui.t, dlg.view.shop, defaultdict[str, Number](int)
        orders = dlg.draft.priced = shop.orders(_wishes(dlg))
        lines, dlg.draft.lapses_in = list[Block](), dlg.ui.table.turn
        for each in orders:
            known, turn = dlg.view.known[name_key(each.name)].entry, dlg.view.arrivals[name_key(each.name)]
            what, price = counted(t, each.name, each.count), price_text(t, each.price)
            lines.append(t("buy.item" if orders[1:] else "buy.preview", what=what, price=price, turn=str(turn)))
            lines.append(t("buy.yields", turn=str(turn + 1)) if known and known.yields and not orders[1:] else None)
            gains = known.once.items() if known else ()
            if gained := {name: each.count * int(text[2:]) for name, text in gains if re.fullmatch(r"\+ [0-9]+", text)}:
                lines.append(t("buy.gains", gains=price_text(t, gained)))
            for name, amount in each.price.items():
                total[name] += amount
        left = {name: shop.spare(name) - amount for name, amount in total.items()}
        return [
            *lines,
            t("buy.total", price=price_text(t, total)) if orders[1:] else None,
            t("buy.left", left=price_text(t, left)) if left else None,
        ]

    def command(self, dlg: BuyContext, save: SaveProse) -> Buy:
        return Buy(dlg.draft.priced)

    async def after(self, ctx: UpdateContext, game: OwnGame, dlg: BuyContext) -> None:
        bought = (
            ctx.t("buy.bought", what=counted(ctx.t, each.name, each.count), turn=str(each.due))
            for each in game.play.sheet(game.seat_of(ctx.user.id)).building[-len(dlg.draft.priced) :]
        )
        ctx.notes.append(ctx.t("buy.done", what=Markup("; ").join(bought)))
        await ctx.go(game, Verb.HOME)


routes.dialog(BuyDialog())


def _buyer(game: OwnGame, seat: SeatId) -> Buyer:
    shop, known = Shop(game, seat), {each.key: each for each in public_figures(game) if each.entry}
    arrivals, building = {each.key: arrival(game, each) for each in shop.kinds}, game.play.sheet(seat).building
    return Buyer(shop, known, arrivals, building, public_turn_rules(game.play.rulebook, game.figures))


def _catalogue(t: Wording, buyer: Buyer) -> tuple[list[Block], list[Figure]]:
    """Its lines, with what can be bought nearest the buttons, and those kinds."""
    shop, barred, offered, affordable = buyer.shop, list[Block](), list[Block](), list[Figure]()
    for kind in shop.kinds:
        try:
            shop.price(kind, 1)
        except Refusal as refusal:
            barred.append(t("buy.barred", offer=_offer(t, buyer, kind), why=t.refusal(refusal)))
        else:
            offered.append(t("buy.offered", offer=_offer(t, buyer, kind)))
            affordable.append(kind)
    money = dict.fromkeys(name for each in shop.kinds if each.entry for name in each.entry.price or ())
    purse = t("buy.purse", money=price_text(t, {name: shop.spare(name) for name in money})) if money else None
    return [*barred, GAP, *offered, GAP, *building_lines(t, buyer.building), purse], affordable


def _offer(t: Wording, buyer: Buyer, kind: Figure) -> Markup:
    price = []
    with suppress(Refusal):  # The line says why.
        price = [escape(price_text(t, buyer.shop.unit_price(kind)))]
    known = buyer.known[kind.key]
    rules = ((each.every, effects_as_typed(each.effects)) for each in buyer.rules if each.name == kind.name)
    works = (t("kind-words.works", every=every, changes=rounding_in_words(t, changes)) for every, changes in rules)
    words = [*price, *kind_terms(t, known, conditions=False), *works]
    return t("buy.offer", name=kind.name, words=Markup("; ").join(words))


def _read_order(dlg: BuyContext, part: Part) -> list[Wish]:
    """After too many of a kind, a bare number is of that kind."""
    shop, draft = dlg.view.shop, dlg.draft
    try:
        return read_wishes(shop, part.body.text)
    except Refusal as refusal:
        if refusal.details.get("nth") == 1:
            draft.order = [(str(refusal.details["kind"]), 1)]
        elif refusal.code == "no-such-kind" and len(draft.order) == 1:
            with suppress(Refusal):
                name = draft.order[0][0]
                return [(name, read_count(shop, shop.kind(name), part.body.text))]
        raise


def _count_step(dlg: BuyContext, kind: Figure, most: int) -> Step:
    def read(part: Part) -> int:
        """Words in place of a number may change the order."""
        try:
            return read_count(buyer.shop, kind, part.body.text)
        except Refusal as refusal:
            if refusal.code != "number-expected":
                raise
            dlg.draft.order = amended(buyer.shop, [(kind.name, 1)], part.body.text)
            return 1

    t, buyer = dlg.ui.t, dlg.view
    is_bounded = most < LARGEST // 2
    counts = sorted({*(each for each in _USUAL_COUNTS if each < most), most * is_bounded} - {0})
    return Ask(
        BuyStates.count,
        read,
        [Option(t.numbers(str(each)), each) for each in counts],
        6,
        context=[_offer(t, buyer, kind)],
        arguments={"name": kind.name, "most": str(most)},
        variant="" if is_bounded else "any",
        branch=name_code(kind.name)[:6],
    )


def _wishes(dlg: BuyContext) -> list[Wish]:
    """Where just one can be had, nobody is asked how many."""
    shop, draft = dlg.view.shop, dlg.draft
    return [(name, count or (1 if shop.most(shop.kind(name)) == 1 else draft.count)) for name, count in draft.order]
