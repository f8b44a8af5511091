"""A character's career, from the GM's view of their sheet: ambitions, retirement and death."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.model import SeatId, UserId
from rules.core.refusal import Outdated, Refusal
from rules.island.ambition import (
    AmbitionFulfilled,
    AmbitionPriced,
    AmbitionProposed,
    FulfilAmbition,
    PriceAmbition,
    ProposeAmbition,
)
from rules.island.game import IslandGame
from rules.island.leaving import CharacterLeft, EndCharacter
from rules.island.passions import RetirementDue
from rules.island.sheet import CHEAPEST, DEAREST, Character, Ending
from rules.island.views import sheet_view
from states.fsm.shared import FigureDraft, FigureStates, NoteDraft, ReasonStates
from tgbot.buttons import Press
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Ask, Step
from tgbot.island.approval import PRICES
from tgbot.island.sheet import sheet_lines
from tgbot.kit import SHEET
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.text.screen import GAP, Button, Quote, Row, Screen
from tgbot.typed.fields import long_field, number_from
from tgbot.visit import Visit

routes = Routes()


def gm_sheet(r: Reader, game: IslandGame, seat: SeatId) -> Screen:
    sheet = game.character(seat)
    fulfil = r.button("fulfil", r.press("fulfil", seat, sheet.ambition or "")) if sheet.reward else None
    rows: list[Row] = [
        [r.button("change", r.press("change", f"s{seat}"), "primary"), r.button("rewrite", r.press("rewrite", seat))],
        [fulfil, price_button(r, game, seat) if sheet.ambition and not sheet.reward else None],
        [ending_button(r, game, seat, ending) for ending in Ending],
        [r.button("back", r.press("sheet"))],
    ]
    lines = sheet_lines(r, sheet_view(game, seat, sheet, sheet.assets))
    return r.card(r.t("played-by", player=game.seats[seat].name), GAP, *lines, rows=rows)


def price_button(r: Reader, game: IslandGame, seat: SeatId) -> Button:
    sheet = game.character(seat)
    return r.button("price", r.press("price", f"{seat}.{sheet.ambition}"), "primary", name=sheet.name)


def ending_button(r: Reader, game: IslandGame, seat: SeatId, ending: Ending, key: str = "") -> Button:
    sheet = game.character(seat)
    return r.button(key or ending, r.press(ending, seat, sheet.id), name=sheet.name)


@routes.verb("fulfil", Who.GM)
async def fulfil(visit: Visit, game: IslandGame, press: Press) -> None:
    r, seat = visit.reader(game), int(press.subject)
    sheet = game.character(seat)
    if press.value:
        await visit.go(await visit.play(game, FulfilAmbition(seat, press.version)), "sheet", press.subject)
    elif sheet.ambition != press.version or not sheet.reward:
        raise Outdated
    else:
        warning = r.t("fulfil-warning", name=sheet.name, reward=sheet.reward)
        await visit.show(
            r.card(Quote(sheet.ambition, r.t("sheet-ambition")), GAP, warning, rows=_are_you_sure(r, press))
        )


@routes.verb(Ending.RETIRED, Who.GM)
@routes.verb(Ending.DIED, Who.GM)
async def end_character(visit: Visit, game: IslandGame, press: Press) -> None:
    r, seat = visit.reader(game), int(press.subject)
    if not (sheet := game.play.sheets.get(seat)) or sheet.id != press.version:
        raise Outdated
    if press.value:
        epitaph = visit.house.reader(game, game.language, r.now).t.plain("retired-status")
        game = await visit.play(game, EndCharacter(seat, sheet.id, Ending(press.verb), epitaph))
        visit.notes.append(r.t(f"left-{press.verb}", name=sheet.name))
        await visit.go(game, "home")
    else:
        lines = [r.t(f"ending-{press.verb}", name=sheet.name), r.t("ending-warning")]
        await visit.show(r.card(*lines, rows=_are_you_sure(r, press)))


def _are_you_sure(r: Reader, press: Press) -> list[Row]:
    sure = r.button("confirm", press.model_copy(update={"value": "sure"}), "danger")
    return [[sure], [r.button("back", r.press("sheet", press.subject))]]


class AmbitionDialog(Dialog[NoteDraft, None]):
    name = "ambition"
    who = Who.PLAYER
    states = ReasonStates
    draft_type = NoteDraft

    def look(self, game: IslandGame, user: UserId, subject: str) -> None:
        if game.play.sheet(game.seat_of(user)).reward:
            raise Refusal("has-ambition")

    def steps(self, scene: Scene[NoteDraft, None]) -> Iterator[Step]:
        yield Ask(ReasonStates.text, long_field)

    def command(self, scene: Scene[NoteDraft, None], keep: Keep) -> ProposeAmbition:
        return ProposeAmbition(keep(scene.draft.text))


class PriceDialog(Dialog[FigureDraft, Character]):
    name = "price"
    who = Who.GM
    states = FigureStates
    draft_type = FigureDraft

    def look(self, game: IslandGame, user: UserId, subject: str) -> Character:
        seat, _, ambition = subject.partition(".")
        sheet = game.character(int(seat))
        if sheet.ambition != ambition or sheet.reward:
            raise Outdated
        return sheet

    def title(self, scene: Scene[FigureDraft, Character]) -> Markup:
        return scene.r.t(self.name, name=scene.view.name)

    def steps(self, scene: Scene[FigureDraft, Character]) -> Iterator[Step]:
        context = [Quote(scene.view.ambition, scene.r.t("sheet-ambition"))]
        yield Ask(FigureStates.figure, number_from(CHEAPEST, DEAREST), PRICES, 5, context=context)

    def command(self, scene: Scene[FigureDraft, Character], keep: Keep) -> PriceAmbition:
        seat, _, ambition = scene.subject.partition(".")
        return PriceAmbition(int(seat), ambition, scene.draft.figure)


routes.dialog(AmbitionDialog())
routes.dialog(PriceDialog())


@routes.tell_player(AmbitionFulfilled)
def fulfilled(r: Reader, event: AmbitionFulfilled) -> Iterator[Notice]:
    done = Quote(event.achievement.ambition, r.t("ambition-fulfilled"))
    paid = r.t("ambition-paid", reward=event.achievement.reward, legacy=event.legacy)
    yield Notice(r.card(done, paid, rows=[[r.button("ambition", None, "primary")]]))


@routes.tell_gm(AmbitionProposed)
def proposed(r: Reader, game: IslandGame, event: AmbitionProposed) -> Iterator[Notice]:
    sheet = game.character(event.seat)
    wish = Quote(sheet.ambition, r.t("ambition-proposed", name=sheet.name))
    yield Notice(r.card(wish, rows=[[price_button(r, game, event.seat)]]))


@routes.tell_player(AmbitionPriced)
def priced(r: Reader, event: AmbitionPriced) -> Iterator[Notice]:
    yield Notice(r.card(Quote(event.ambition, r.t("sheet-ambition")), r.t("sheet-reward", reward=event.reward)))


@routes.tell_gm(RetirementDue)
def retirement_due(r: Reader, game: IslandGame, event: RetirementDue) -> Iterator[Notice]:
    retire = ending_button(r, game, event.seat, Ending.RETIRED, "retire-due")
    yield Notice(r.card(r.t("retirement-due", name=game.name_of(event.seat)), rows=[[retire]]))


@routes.tell_player(CharacterLeft)
def left(r: Reader, event: CharacterLeft) -> Iterator[Notice]:
    lines = [r.t(f"left-{event.ending}", name=event.name), r.t("successor-invited", legacy=event.legacy)]
    yield Notice(r.card(*lines, rows=[[r.button("successor", r.press(SHEET), "primary")]]))
