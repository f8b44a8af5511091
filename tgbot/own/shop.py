"""`/buy`: a player buys from the catalogue, and either they or the GM call a purchase off."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from markupsafe import Markup, escape

from rules.core.basics import LARGEST, Figure, Refusal, SeatId, UserId, name_key, within
from rules.core.basics.figure import LONGEST_NAME
from rules.core.basics.names import name_code
from rules.core.kernel import SeatView
from rules.core.sheets.figure_books import public_figures
from rules.core.state import Phase
from rules.own.catalogue import Buy, CallOff, CancelPurchase, Shop, arrival, check_open, may_call_off
from rules.own.game import CATALOGUE, OwnGame, Purchase
from states.fsm.own import BuyDraft, BuyStates
from states.stored.prose import Part
from tgbot.dialog import Ask, Conversation, Dialog, DialogContext, Option, SaveProse, Step
from tgbot.own.lines import building_lines, counted, price_text
from tgbot.own.rules_text import kind_terms
from tgbot.own.verbs import OwnVerb
from tgbot.parsing.common.fields import pick_by_name, whole_number
from tgbot.parsing.common.markup import bare
from tgbot.parsing.common.number_words import with_digits
from tgbot.parsing.common.vocabulary import Noun, stems_of, vocabulary_of
from tgbot.table.input.commands import put_argument_by
from tgbot.text.screen import GAP, Block, Row, listing
from tgbot.text.wording import Wording
from tgbot.ui import Page, Press, Routes, ScreenContext, UpdateContext, Verb, Who, in_rows
from tgbot.ui.buttons import final

routes = Routes()
routes.command("buy", OwnVerb.BUY, takes_text=True, menu=26)
_ON_A_PAGE, _USUAL_COUNTS = 8, (1, 2, 3, 5, 10)


@dataclass(frozen=True)
class Buyer:
    shop: Shop = field(compare=False)
    known: dict[str, Figure]
    """The kinds as players may know them, by key."""
    arrivals: dict[str, int]
    building: list[Purchase]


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

    def view(self, game: OwnGame, user: UserId, subject: str) -> Buyer:
        check_open(game)
        return _buyer(game, game.seat_of(user))

    async def open(self, ctx: UpdateContext, game: OwnGame, press: Press) -> None:
        if CATALOGUE not in game.features:
            raise Refusal("no-catalogue")
        if ctx.user.id in game.gms:
            await put_argument_by(ctx)
            await ctx.go(game, OwnVerb.PURCHASES)
        elif game.play.turn.phase is not Phase.ACTION:
            await put_argument_by(ctx)
            ui, buyer = ctx.ui(game), _buyer(game, game.seat_of(ctx.user.id))
            await ctx.say(ui.card(*_catalogue(ui.t, buyer)[0], GAP, ui.t.refusal(Refusal("shop-closed"))))
        else:
            await (await Conversation.afresh(ctx, game, self, "")).start()

    def steps(self, dlg: BuyContext) -> Iterator[Step]:
        ui, shop, (name, typed_count) = dlg.ui, dlg.view.shop, dlg.draft.order
        lines, affordable = _catalogue(ui.t, dlg.view)
        options = [Option(each.name, (each.name, 0), name_code(each.name)) for each in affordable]
        mine = ui.button(OwnVerb.PURCHASES) if any(each.turn == ui.table.turn for each in dlg.view.building) else None
        variant = "" if options else "nothing"
        yield Ask(BuyStates.order, partial(_order, shop), options, context=lines, buttons=[mine], variant=variant)
        if name_key(name) in dlg.view.known and not typed_count:
            kind, most = shop.kind(name), shop.most(shop.kind(name))

            def read(part: Part) -> int:
                typed = with_digits(part.body.text)
                count = most if _ALL.fullmatch(typed) else within(whole_number(typed), 1, LARGEST)
                shop.price(kind, max(count, 1))
                return count

            counts = sorted({*(each for each in _USUAL_COUNTS if each < most), most} - {0})
            options = [Option(ui.t.numbers(str(each)), each) for each in counts]
            words = {"name": kind.name, "most": str(most)}
            context: list[Block] = [_offer(ui.t, dlg.view, kind)]
            yield Ask(BuyStates.count, read, options, 6, context=context, arguments=words, branch=name_code(name)[:6])

    def preview(self, dlg: BuyContext) -> list[Block]:
        t, shop, count = dlg.ui.t, dlg.view.shop, _count(dlg.draft)
        kind = shop.kind(dlg.draft.order[0])
        price = dlg.draft.price = shop.price(kind, count)
        known = dlg.view.known[kind.key].entry
        left = {name: shop.spare(name) - amount for name, amount in price.items()}
        return [
            t(
                "buy.preview",
                what=counted(t, kind.name, count),
                price=price_text(t, price),
                turn=str(dlg.view.arrivals[kind.key]),
            ),
            t("buy.yields", turn=str(dlg.view.arrivals[kind.key] + 1)) if known and known.yields else None,
            t("buy.left", left=price_text(t, left)) if left else None,
        ]

    def command(self, dlg: BuyContext, save: SaveProse) -> Buy:
        return Buy(dlg.draft.order[0], _count(dlg.draft), dlg.draft.price)

    async def after(self, ctx: UpdateContext, game: OwnGame, dlg: BuyContext) -> None:
        bought = game.play.sheet(game.seat_of(ctx.user.id)).building[-1]
        ctx.notes.append(ctx.t("buy.done", what=counted(ctx.t, bought.name, bought.count), turn=str(bought.due)))
        await ctx.go(game, Verb.HOME)


routes.dialog(BuyDialog())
_WISH = re.compile(r"^(?:(?:i want|i.ll take|buy|build|хочу|беру|купи(?:ть)?|куплю|построить) )+", re.I)
_ALL = re.compile(r"\W*(?:вс[её]|на все|максимум|макс|all|max)\W*", re.I)


@routes.verb(OwnVerb.PURCHASES, Who.MEMBER)
async def show_purchases(ctx: UpdateContext, game: OwnGame, press: Press) -> None:
    """A player's own, or for the GM everyone's or the subject's. The latest come first."""
    ui, gm = ctx.ui(game), ctx.user.id in game.gms
    seats = [game.seat_of(ctx.user.id)] if not gm else [press.seat] if press.subject else list(game.play.sheets)
    found = [(seat, each) for seat in seats for each in reversed(game.play.sheet(seat).building)]
    page = Page(sorted(found, key=lambda pair: -pair[1].turn), press.value, _ON_A_PAGE)
    lines: list[Block] = [ui.t("purchases", count=len(found))]
    buttons = []
    for number, (seat, each) in enumerate(page.items, page.first + 1):
        what = f"{game.name_of(seat)}: " * gm + counted(ui.t, each.name, each.count)
        lines.append(
            ui.t("purchases.item", number=number, what=what, price=price_text(ui.t, each.paid), turn=str(each.due))
        )
        if gm or may_call_off(game, each):
            buttons.append(final(ui.button("call-off", ui.press(OwnVerb.CALL_OFF, seat, each.id), number=number)))
    turner = page.turner(lambda to: ui.press(OwnVerb.PURCHASES, press.subject, value=to))
    hint = ui.t("purchases.gm") if gm else None
    await ctx.show(ui.card(*lines, hint, rows=[*in_rows(buttons, 2), turner, [ui.button(Verb.HOME)]]))


@routes.verb(OwnVerb.CALL_OFF, Who.MEMBER)
async def call_off(ctx: UpdateContext, game: OwnGame, press: Press) -> None:
    gm = ctx.user.id in game.gms
    game = await ctx.play(game, CancelPurchase(press.seat, press.version) if gm else CallOff(press.version))
    ctx.notes.append(ctx.t("purchases.called-off"))
    await ctx.go(game, OwnVerb.PURCHASES)


def bought_this_turn(ui: ScreenContext, game: OwnGame) -> list[Block]:
    lines: list[Block] = []
    for sheet in game.play.sheets.values():
        counts = Counter[str]()
        for each in (each for each in sheet.building if each.turn == game.play.turn.number):
            counts[each.name] += each.count
        if counts:
            lines.append(
                listing(ui.t("purchases.of", name=sheet.name), (counted(ui.t, *each) for each in counts.items()))
            )
    return lines


def _buyer(game: OwnGame, seat: SeatId) -> Buyer:
    shop, known = Shop(game, seat), {each.key: each for each in public_figures(game) if each.entry}
    return Buyer(shop, known, {each.key: arrival(game, each) for each in shop.kinds}, game.play.sheet(seat).building)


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
    return t("buy.offer", name=kind.name, words=Markup("; ").join([*price, *kind_terms(t, known, conditions=False)]))


def _order(shop: Shop, part: Part) -> tuple[str, int]:
    """«ферма», «3 фермы», «Ферма x3». A word that only one kind's name has will do for it."""
    words = [(word, each) for each in shop.kinds for word in re.findall(r"[^\W\d]{4,}", each.name)]
    shared = Counter(stems_of(word) for word, _ in words)
    names = [*((each.name, each) for each in shop.kinds), *(each for each in words if shared[stems_of(each[0])] == 1)]
    typed = re.sub("(?i)^an? ", "1 ", _WISH.sub("", bare(part.body.text)))
    typed = typed if pick_by_name(typed, {each.name: each.name for each in shop.kinds}) else with_digits(typed)
    is_one_word = len(re.findall(r"[^\W\d]{2,}", typed)) == 1
    nouns = (Noun(kind.name, "C", name) for name, kind in names if is_one_word or name == kind.name)
    line = vocabulary_of(tuple(nouns), ()).read(typed)
    if not (found := re.fullmatch(r"(?:(?P<before>9)[*w]?)?(?P<name>C)(?:[:*~]?(?P<after>9)w?)?,?", line.shape)) or (
        found["before"] and found["after"]
    ):
        if not (name := pick_by_name(typed, {each.name: each.name for each in shop.kinds})):
            raise (
                Refusal("one-kind-at-a-time")
                if line.shape.count("C") > 1
                else Refusal("no-such-kind", name=typed[:LONGEST_NAME])
            )
        shop.price(shop.kind(name), 1)
        return name, 0
    number = next((line.words(*found.span(each)) for each in ("before", "after") if found[each]), "")
    kind, count = (
        shop.kind(line.tokens[found.start("name")].nouns[0].key),
        within(whole_number(number), 1, LARGEST) if number else 0,
    )
    shop.price(kind, count or 1)
    return kind.name, count


def _count(draft: BuyDraft) -> int:
    return draft.order[1] or draft.count
