"""The GM's card for a new character, and the prices that follow it."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from rules.core.model import SeatId, Token, UserId
from rules.island.approval import AcceptCharacter, Payment, cost, falls_short, for_sale, needs_price, price_range
from rules.island.game import IslandGame
from rules.island.sheet import CHEAPEST, DEAREST, Asset, Character, Predecessor
from rules.island.views import sheet_view
from states.fsm.island import ApprovalDraft, ApprovalStates
from tgbot.buttons import Press
from tgbot.dialog.conversation import Conversation
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Ask, Option, Step
from tgbot.island.sheet import achievement_lines, asset_list, sheet_lines
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.joining import applicant, application_subject
from tgbot.text.screen import GAP, Block, Quote, Screen
from tgbot.text.wording import Argument
from tgbot.typed.fields import number_from, short_field
from tgbot.visit import Visit

routes = Routes()

_MOST_PREDECESSORS = 5
_WHEN_SHORT = (Payment.STRIP, Payment.GIFT, Payment.DEBT)
PRICES = [Option(str(figure), figure) for figure in (10, 25, 50, 75, 100)]


def application_card(r: Reader, game: IslandGame, seat: SeatId) -> Screen:
    sheet, legacy, subject = game.play.applications[seat].sheet, game.legacy_of(seat), application_subject(game, seat)
    price = cost(sheet, {})
    short = falls_short(price, legacy)
    accept = [
        r.button(f"payment-{payment}", r.press("accept", subject, value=payment), "success")
        for payment in (_WHEN_SHORT if short else [Payment.PAY])
    ]
    return r.card(
        r.t("application", player=game.seats[seat].name),
        GAP,
        *sheet_lines(r, sheet_view(game, seat, sheet, sheet.assets)),
        asset_list(r, "sheet-heirlooms", (asset for asset in sheet.assets if asset.id)),
        GAP,
        *_predecessor_lines(r, game.play.predecessors.get(seat, [])),
        GAP,
        r.t("legacy-short", price=price, legacy=legacy) if short else None,
        rows=[accept, [r.button("amend", r.press("amend", subject)), r.button("return", r.press("return", subject))]],
    )


def _predecessor_lines(r: Reader, predecessors: list[Predecessor]) -> list[Block]:
    lines: list[Block] = []
    for each in predecessors[-_MOST_PREDECESSORS:]:
        lines += [
            r.t(f"predecessor-{each.ending}", name=each.name, turn=each.turn),
            *achievement_lines(r, each.achievements),
        ]
    return lines


@dataclass(frozen=True)
class Candidate:
    seat: SeatId
    version: Token
    sheet: Character
    legacy: int
    predecessors: list[Predecessor]


ApprovalScene = Scene[ApprovalDraft, Candidate]


class ApprovalDialog(Dialog[ApprovalDraft, Candidate]):
    name = "accept"
    who = Who.GM
    states = ApprovalStates
    draft_type = ApprovalDraft

    def look(self, game: IslandGame, user: UserId, subject: str) -> Candidate:
        seat, application = applicant(game, subject)
        sheet, past = game.play.applications[seat].sheet, game.play.predecessors.get(seat, [])
        return Candidate(seat, application.version, sheet, game.legacy_of(seat), past)

    async def open(self, visit: Visit, game: IslandGame, press: Press) -> None:
        conversation = await Conversation.begin(visit, game, self, press.subject)
        conversation.scene.draft.payment = Payment(press.value)
        conversation.record.answered = [key for key in conversation.record.answered if key != "payment"]
        await conversation.proceed()

    def title(self, scene: ApprovalScene) -> Markup:
        return scene.r.t(self.name, name=scene.view.sheet.name)

    def steps(self, scene: ApprovalScene) -> Iterator[Step]:
        t, view, draft = scene.r.t, scene.view, scene.draft
        figure = number_from(CHEAPEST, DEAREST)
        if draft.payment is not Payment.STRIP:
            for place, asset in for_sale(view.sheet).items():
                if needs_price(asset):
                    yield _price_step(place, asset)
        price = cost(view.sheet, draft.prices)
        if draft.payment is Payment.PAY and falls_short(price, view.legacy):
            ways = [Option(t.plain(f"btn-payment-{payment}"), payment) for payment in _WHEN_SHORT]
            yield Ask(ApprovalStates.payment, None, ways, 3, arguments={"price": price, "legacy": view.legacy})
        if view.predecessors:
            past = _predecessor_lines(scene.r, view.predecessors)
            yield Ask(ApprovalStates.status, short_field, context=past, optional=True)
        ambition = Quote(view.sheet.ambition, t("sheet-ambition"))
        yield Ask(ApprovalStates.reward, figure, PRICES, 5, context=[ambition])

    def command(self, scene: ApprovalScene, keep: Keep) -> AcceptCharacter:
        view, draft = scene.view, scene.draft
        return AcceptCharacter(view.seat, view.version, draft.payment, draft.reward, draft.prices, draft.status)


routes.dialog(ApprovalDialog())


def _price_step(place: int, asset: Asset) -> Ask:
    low, high = price_range(asset)
    options = [Option(str(price), price) for price in dict.fromkeys((0, high // 2, high))] if asset.id else PRICES
    arguments: dict[str, Argument] = {"name": asset.name, "high": high}
    variant = "heirloom" if asset.id else ""
    return Ask(
        ApprovalStates.prices, number_from(low, high), options, 5, item=place, arguments=arguments, variant=variant
    )
