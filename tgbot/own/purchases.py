"""What is on order. A player calls off their own of this turn, and the GM cancels any or moves its day."""

from collections import Counter
from collections.abc import Sequence

from rules.core.basics import Refusal
from rules.core.sheets.figure_books import MoveFigure
from rules.own.catalogue import CallOff, CancelPurchase, Reschedule, may_call_off, purchase_of
from rules.own.game import Change, OwnGame, Purchase
from tgbot.own.lines import counted, price_text
from tgbot.own.verbs import OwnVerb
from tgbot.text.screen import Block, listing
from tgbot.ui import Page, Press, Routes, ScreenContext, UpdateContext, Verb, Who, button, in_rows
from tgbot.ui.buttons import final

routes = Routes()
_ON_A_PAGE, _ON_A_PLAYERS_PAGE = 8, 4


@routes.verb(OwnVerb.PURCHASES, Who.MEMBER)
async def show_purchases(ctx: UpdateContext, game: OwnGame, press: Press) -> None:
    """A player's own, or for the GM everyone's or the subject's. The latest come first."""
    ui, gm = ctx.ui(game), ctx.user.id in game.gms
    seats = [game.seat_of(ctx.user.id)] if not gm else [press.seat] if press.subject else list(game.play.sheets)
    found = [(seat, each) for seat in seats for each in reversed(game.play.sheet(seat).building)]
    page = Page(sorted(found, key=lambda pair: -pair[1].turn), press.value, _ON_A_PAGE if gm else _ON_A_PLAYERS_PAGE)
    lines: list[Block] = [ui.t("purchases", count=len(found))]
    buttons = []
    for number, (seat, each) in enumerate(page.items, page.first + 1):
        lines.append(ui.t("purchases.item", number=number, **_words(ui, each, f"{game.name_of(seat)}: " * gm)))
        if gm:
            buttons.append(button(str(number), ui.press(OwnVerb.PURCHASE, seat, each.id)))
        elif may_call_off(game, each):
            press_off, what = ui.press(OwnVerb.CALL_OFF, seat, each.id), counted(ui.t, each.name, each.count)
            buttons.append(final(ui.button("call-off", press_off, what=what)))
    turner = page.turner(lambda to: ui.press(OwnVerb.PURCHASES, press.subject, value=to))
    too_late = ui.t.refusal(Refusal("too-late-to-call-off")) if len(buttons) < len(page.items) else None
    hint = ui.t("purchases.gm") if gm else too_late
    await ctx.show(ui.card(*lines, hint, rows=[*in_rows(buttons, 4 if gm else 1), turner, [ui.button(Verb.HOME)]]))


@routes.verb(OwnVerb.PURCHASE, Who.GM)
async def show_purchase(ctx: UpdateContext, game: OwnGame, press: Press) -> None:
    """With a value, it is first given that turn to arrive in."""
    if press.value:
        game = await ctx.play(game, Reschedule(press.seat, press.version, press.number))
    ui, each = ctx.ui(game), purchase_of(game, press.seat, press.version)
    turns = sorted({game.next_turn, max(game.next_turn, each.due - 1), each.due + 1} - {each.due})
    moves = [ui.button("reschedule", ui.press(OwnVerb.PURCHASE, press.seat, each.id, to), turn=str(to)) for to in turns]
    cancel = final(ui.button("cancel-purchase", ui.press(OwnVerb.CALL_OFF, press.seat, each.id)))
    line = ui.t("purchases.one", **_words(ui, each, f"{game.name_of(press.seat)}: "))
    await ctx.show(ui.card(line, rows=[moves, [cancel], [ui.button("back", ui.press(OwnVerb.PURCHASES))]]))


def _words(ui: ScreenContext, each: Purchase, whose: str) -> dict[str, str]:
    what = whose + counted(ui.t, each.name, each.count)
    return {"what": what, "price": price_text(ui.t, each.paid), "turn": str(each.due)}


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


def also_on_order(ui: ScreenContext, game: OwnGame, changes: Sequence[Change]) -> list[Block]:
    """A GM who gives what is being built may only mean to finish it."""
    gifts = (each for each in changes if isinstance(each, MoveFigure) and each.amount > 0 and not each.turns)
    return [
        ui.t("purchases.also", who=sheet.name, name=each.name)
        for each in gifts
        if (sheet := game.play.sheets.get(each.seat)) and any(order.name == each.name for order in sheet.building)
    ]
