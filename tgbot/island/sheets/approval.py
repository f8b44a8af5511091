"""The GM's card for a new character, and the prices that follow it."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from rules.core.basics import SeatId, Token, UserId
from rules.island.sheets.approval import (
    AcceptCharacter,
    AssetsBought,
    Bill,
    Payment,
    bill_for,
    charges,
    cost,
    falls_short,
    price_range,
    to_be_priced,
)
from rules.island.sheets.views import sheet_view
from rules.island.state import Asset, Character, IslandGame
from rules.island.state.sheet import CHEAPEST, DEAREST, Predecessor
from states.fsm.island import ApprovalDraft, ApprovalStates
from tgbot.dialog import Ask, Conversation, Dialog, DialogContext, Option, SaveProse, Step
from tgbot.island.sheets.sheet import achievement_lines, asset_list, sheet_lines
from tgbot.island.verbs import IslandVerb
from tgbot.parsing.common.fields import number_from, short_field
from tgbot.table.people.joining import applicant, application_subject
from tgbot.text.screen import GAP, Block, Quote, Screen, listing
from tgbot.text.wording import Argument
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()

_MOST_PREDECESSORS = 5
_WHEN_SHORT = (Payment.STRIP, Payment.GIFT, Payment.DEBT)
PRICES = [Option(str(figure), figure) for figure in (10, 25, 50, 75, 100)]


def application_card(ui: ScreenContext, game: IslandGame, seat: SeatId) -> Screen:
    sheet, legacy, subject = game.play.applications[seat].sheet, game.legacy_of(seat), application_subject(game, seat)
    price = cost(sheet, {})
    short = falls_short(price, legacy)
    accept = [
        ui.button(f"payment-{payment}", ui.press(IslandVerb.ACCEPT, subject, value=payment), "success")
        for payment in (_WHEN_SHORT if short else [Payment.PAY])
    ]
    return ui.card(
        ui.t("application", player=game.seats[seat].name),
        GAP,
        *sheet_lines(ui, sheet_view(game, seat, sheet, sheet.assets, secrets=True)),
        asset_list(ui, "sheet-heirlooms", (asset for asset in sheet.assets if asset.id)),
        GAP,
        *_predecessor_lines(ui, game.play.predecessors.get(seat, [])),
        GAP,
        ui.t("legacy-short", price=price, legacy=legacy) if short else None,
        ui.t("payment-ways") if short else None,
        rows=[
            accept,
            [
                ui.button("amend", ui.press(Verb.AMEND, subject)),
                ui.button("return", ui.press(Verb.RETURN_SHEET, subject)),
            ],
        ],
    )


def _predecessor_lines(ui: ScreenContext, predecessors: list[Predecessor]) -> list[Block]:
    lines: list[Block] = []
    for each in predecessors[-_MOST_PREDECESSORS:]:
        lines += [
            ui.t(f"predecessor-{each.ending}", name=each.name, turn=each.turn),
            *achievement_lines(ui, each.achievements),
        ]
    return lines


@dataclass(frozen=True)
class Candidate:
    seat: SeatId
    version: Token
    sheet: Character
    legacy: int
    predecessors: list[Predecessor]


ApprovalContext = DialogContext[ApprovalDraft, Candidate]


class ApprovalDialog(Dialog[ApprovalDraft, Candidate]):
    name = IslandVerb.ACCEPT
    who = Who.GM
    states = ApprovalStates
    draft_type = ApprovalDraft

    def view(self, game: IslandGame, user: UserId, subject: str) -> Candidate:
        seat, application = applicant(game, subject)
        sheet, past = game.play.applications[seat].sheet, game.play.predecessors.get(seat, [])
        return Candidate(seat, application.version, sheet, game.legacy_of(seat), past)

    async def open(self, ctx: UpdateContext, game: IslandGame, press: Press) -> None:
        conversation = await Conversation.begin(ctx, game, self, press.subject)
        conversation.dlg.draft.payment = press.choice(Payment)
        conversation.record.answered = [key for key in conversation.record.answered if key != "payment"]
        await conversation.proceed()

    def title(self, dlg: ApprovalContext) -> Markup:
        return dlg.ui.t(self.name, name=dlg.view.sheet.name)

    def steps(self, dlg: ApprovalContext) -> Iterator[Step]:
        t, view, draft = dlg.ui.t, dlg.view, dlg.draft
        figure = number_from(CHEAPEST, DEAREST)
        for place, asset in to_be_priced(view.sheet, draft.payment, view.legacy).items():
            yield _price_step(place, asset)
        price = cost(view.sheet, draft.prices)
        if draft.payment is Payment.PAY and falls_short(price, view.legacy):
            ways = [Option(t.plain(f"btn-payment-{payment}"), payment) for payment in _WHEN_SHORT]
            yield Ask(ApprovalStates.payment, None, ways, 3, arguments={"price": price, "legacy": view.legacy})
        choices, dropped = _dropping(dlg)
        yield from choices
        if view.predecessors:
            past = _predecessor_lines(dlg.ui, view.predecessors)
            yield Ask(ApprovalStates.status, short_field, context=past, optional=True)
        ambition = Quote(view.sheet.ambition, t("sheet-ambition"))
        charged = charges(view.sheet, draft.payment, view.legacy, draft.prices, dropped)
        bill = _bill_lines(dlg.ui, bill_for(view.sheet, charged, view.legacy))
        yield Ask(ApprovalStates.reward, figure, PRICES, 5, context=[*bill, GAP, ambition])

    def command(self, dlg: ApprovalContext, save: SaveProse) -> AcceptCharacter:
        view, draft, (_, dropped) = dlg.view, dlg.draft, _dropping(dlg)
        return AcceptCharacter(
            view.seat, view.version, draft.payment, draft.reward, draft.prices, draft.status, dropped
        )


routes.dialog(ApprovalDialog())


@routes.tell_player(AssetsBought)
def bought(ui: ScreenContext, event: AssetsBought) -> Iterator[Notice]:
    yield Notice(ui.card(*_bill_lines(ui, event.bill)))


def _bill_lines(ui: ScreenContext, bill: Bill) -> list[Block]:
    if not (bill.bought or bill.free or bill.dropped):
        return []
    return [
        listing(ui.t("bill-bought"), bill.bought),
        listing(ui.t("bill-free"), bill.free),
        listing(ui.t("bill-dropped"), bill.dropped),
        ui.t("bill-paid" if bill.paid else "bill-unpaid", paid=bill.paid, legacy=bill.legacy),
        ui.t("bill-debt", debt=-bill.legacy) if bill.legacy < 0 else None,
    ]


def _dropping(dlg: ApprovalContext) -> tuple[list[Ask], list[int]]:
    """The GM picks what goes, one asset at a time, until the points cover the rest. Returns the steps and the picks."""
    view, draft, steps, dropped = dlg.view, dlg.draft, list[Ask](), list[int]()
    while draft.payment is Payment.STRIP:
        charged = charges(view.sheet, draft.payment, view.legacy, draft.prices, dropped)
        if not falls_short(total := sum(charged.values()), view.legacy):
            break
        ways = [Option(f"{view.sheet.assets[at].name} ({price})", at) for at, price in charged.items() if price]
        arguments: dict[str, Argument] = {"price": total, "legacy": view.legacy}
        steps.append(
            Ask(ApprovalStates.dropped, None, ways, 1, item=len(steps), branch=str(total), arguments=arguments)
        )
        if not charged.get(pick := draft.dropped.get(len(dropped), -1)):
            break
        dropped.append(pick)
    return steps, dropped


def _price_step(place: int, asset: Asset) -> Ask:
    low, high = price_range(asset)
    options = [Option(str(price), price) for price in dict.fromkeys((0, high // 2, high))] if asset.id else PRICES
    arguments: dict[str, Argument] = {"name": asset.name, "high": high}
    variant = "heirloom" if asset.id else ""
    return Ask(
        ApprovalStates.prices, number_from(low, high), options, 5, item=place, arguments=arguments, variant=variant
    )
