"""The GM's view of a character's sheet, and their ambitions."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.basics import Outdated, Refusal, SeatId, UserId
from rules.island.sheets.ambition import (
    AmbitionFulfilled,
    AmbitionPriced,
    AmbitionProposed,
    FulfilAmbition,
    PriceAmbition,
    ProposeAmbition,
)
from rules.island.sheets.views import sheet_view
from rules.island.state import Character, IslandGame
from rules.island.state.sheet import CHEAPEST, DEAREST, Ending
from states.fsm.shared import FigureDraft, FigureStates, NoteDraft, ReasonStates
from tgbot.dialog import Ask, Dialog, DialogContext, SaveProse, Step
from tgbot.island.sheets.approval import PRICES
from tgbot.island.sheets.leaving import are_you_sure, ending_button
from tgbot.island.sheets.sheet import sheet_lines
from tgbot.island.verbs import IslandVerb
from tgbot.parsing.common.fields import long_field, number_from
from tgbot.text.screen import GAP, Button, Quote, Row, Screen
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()


def gm_sheet(ui: ScreenContext, game: IslandGame, seat: SeatId) -> Screen:
    sheet = game.character(seat)
    fulfil = ui.button("fulfil", ui.press(IslandVerb.FULFIL, seat, sheet.ambition or "")) if sheet.reward else None
    rows: list[Row] = [
        [
            ui.button("change", ui.press(Verb.CHANGE, f"s{seat}"), "primary"),
            ui.button("rewrite", ui.press(Verb.REWRITE, seat)),
        ],
        [fulfil, price_button(ui, game, seat) if sheet.ambition and not sheet.reward else None],
        [ending_button(ui, game, seat, ending) for ending in Ending],
        [ui.button("back", ui.press(Verb.SHEET))],
    ]
    lines = sheet_lines(ui, sheet_view(game, seat, sheet, sheet.assets, secrets=True))
    return ui.card(ui.t("played-by", player=game.seats[seat].name), GAP, *lines, rows=rows)


def price_button(ui: ScreenContext, game: IslandGame, seat: SeatId) -> Button:
    sheet = game.character(seat)
    return ui.button("price", ui.press(IslandVerb.PRICE, f"{seat}.{sheet.ambition}"), "primary", name=sheet.name)


@routes.verb(IslandVerb.FULFIL, Who.GM)
async def fulfil(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    ui, seat = ctx.ui(game), press.seat
    sheet = game.character(seat)
    if press.value:
        await ctx.go(await ctx.play(game, FulfilAmbition(seat, press.version)), Verb.SHEET, press.subject)
    elif sheet.ambition != press.version or not sheet.reward:
        raise Outdated
    else:
        warning = ui.t("fulfil-warning", name=sheet.name, reward=sheet.reward)
        await ctx.show(
            ui.card(Quote(sheet.ambition, ui.t("sheet-ambition")), GAP, warning, rows=are_you_sure(ui, press))
        )


class AmbitionDialog(Dialog[NoteDraft, None]):
    name = IslandVerb.AMBITION
    who = Who.PLAYER
    states = ReasonStates
    draft_type = NoteDraft

    def view(self, game: IslandGame, user: UserId, subject: str) -> None:
        if game.play.sheet(game.seat_of(user)).reward:
            raise Refusal("has-ambition")

    def steps(self, dlg: DialogContext[NoteDraft, None]) -> Iterator[Step]:
        yield Ask(ReasonStates.text, long_field)

    def command(self, dlg: DialogContext[NoteDraft, None], save: SaveProse) -> ProposeAmbition:
        return ProposeAmbition(save(dlg.draft.text))


class PriceDialog(Dialog[FigureDraft, Character]):
    name = IslandVerb.PRICE
    who = Who.GM
    states = FigureStates
    draft_type = FigureDraft

    def view(self, game: IslandGame, user: UserId, subject: str) -> Character:
        seat, _, ambition = subject.partition(".")
        sheet = game.character(int(seat))
        if sheet.ambition != ambition or sheet.reward:
            raise Outdated
        return sheet

    def title(self, dlg: DialogContext[FigureDraft, Character]) -> Markup:
        return dlg.ui.t(self.name, name=dlg.view.name)

    def steps(self, dlg: DialogContext[FigureDraft, Character]) -> Iterator[Step]:
        context = [Quote(dlg.view.ambition, dlg.ui.t("sheet-ambition"))]
        yield Ask(FigureStates.figure, number_from(CHEAPEST, DEAREST), PRICES, 5, context=context)

    def command(self, dlg: DialogContext[FigureDraft, Character], save: SaveProse) -> PriceAmbition:
        seat, _, ambition = dlg.subject.partition(".")
        return PriceAmbition(int(seat), ambition, dlg.draft.figure)


routes.dialog(AmbitionDialog())
routes.dialog(PriceDialog())


@routes.tell_player(AmbitionFulfilled)
def fulfilled(ui: ScreenContext, event: AmbitionFulfilled) -> Iterator[Notice]:
    done = Quote(event.achievement.ambition, ui.t("ambition-fulfilled"))
    paid = ui.t("ambition-paid", reward=event.achievement.reward, legacy=event.legacy)
    yield Notice(ui.card(done, paid, rows=[[ui.button(IslandVerb.AMBITION, None, "primary")]]))


@routes.tell_gm(AmbitionProposed)
def proposed(ui: ScreenContext, game: IslandGame, event: AmbitionProposed) -> Iterator[Notice]:
    sheet = game.character(event.seat)
    wish = Quote(sheet.ambition, ui.t("ambition-proposed", name=sheet.name))
    yield Notice(ui.card(wish, rows=[[price_button(ui, game, event.seat)]]))


@routes.tell_player(AmbitionPriced)
def priced(ui: ScreenContext, event: AmbitionPriced) -> Iterator[Notice]:
    yield Notice(ui.card(Quote(event.ambition, ui.t("sheet-ambition")), ui.t("sheet-reward", reward=event.reward)))
