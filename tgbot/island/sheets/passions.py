"""A new passion: the player names it, and the GM approves."""

import zlib
from collections.abc import Iterator

from markupsafe import Markup

from rules.core.basics import Outdated, SeatId, UserId
from rules.island.sheets.passions import (
    DecidePassion,
    LastPassionGiven,
    PassionDecided,
    PassionGained,
    PassionProposed,
    ProposePassion,
    UpkeepCharged,
    unnamed,
)
from rules.island.state import IslandGame
from states.fsm.shared import NameDraft, NameStates
from tgbot.dialog import Ask, Dialog, DialogContext, SaveProse, Step
from tgbot.island.verbs import IslandVerb
from tgbot.parsing.common.fields import short_field
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who, retire

routes = Routes()

PassionContext = DialogContext[NameDraft, str]


class PassionDialog(Dialog[NameDraft, str]):
    name = IslandVerb.PASSION
    who = Who.PLAYER
    states = NameStates
    draft_type = NameDraft

    def view(self, game: IslandGame, user: UserId, subject: str) -> str:
        sheet = game.character(int(subject)) if self.who is Who.GM else game.play.sheet(game.seat_of(user))
        if not unnamed(sheet):
            raise Outdated
        return sheet.name

    def title(self, dlg: PassionContext) -> Markup:
        return dlg.ui.t(self.wording, name=dlg.view)

    def steps(self, dlg: PassionContext) -> Iterator[Step]:
        yield Ask(NameStates.name, short_field)

    def command(self, dlg: PassionContext, save: SaveProse) -> ProposePassion | DecidePassion:
        return ProposePassion(dlg.draft.name)


class RewordPassionDialog(PassionDialog):
    name = IslandVerb.REWORD
    who = Who.GM

    def command(self, dlg: PassionContext, save: SaveProse) -> DecidePassion:
        return DecidePassion(int(dlg.subject), dlg.draft.name)


routes.dialog(PassionDialog())
routes.dialog(RewordPassionDialog())


@routes.verb(IslandVerb.PROPOSAL, Who.GM)
async def decide(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    """Approve or reject a proposed passion. A button with no value shows the proposal."""
    seat = press.seat
    proposal = proposal_of(game, seat)
    if not proposal or (press.value and press.version != _version(proposal)):
        raise Outdated
    if press.value:
        await ctx.go(await ctx.play(game, DecidePassion(seat, proposal if press.value == "yes" else None)), Verb.HOME)
    else:
        await ctx.post(_proposal_card(ctx.ui(game), game, seat))


def proposal_of(game: IslandGame, seat: SeatId) -> str | None:
    passion = unnamed(game.character(seat))
    return passion.proposal if passion else None


@routes.tell_player(PassionGained)
def gained(ui: ScreenContext, event: PassionGained) -> Iterator[Notice]:
    last = ui.t("passion-last") if event.last else None
    yield Notice(ui.card(ui.t("passion-gained"), last, rows=[[ui.button(IslandVerb.PASSION, None, "primary")]]))


@routes.tell_player(LastPassionGiven)
def last_given(ui: ScreenContext, _: LastPassionGiven) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("passion-last")))


@routes.tell_gm(PassionProposed)
def proposed(ui: ScreenContext, game: IslandGame, event: PassionProposed) -> Iterator[Notice]:
    yield _proposal_card(ui, game, event.seat)


@routes.tell_player(PassionDecided)
def decided(ui: ScreenContext, event: PassionDecided) -> Iterator[Notice]:
    if event.name:
        yield Notice(ui.card(ui.t("passion-approved", passion=event.name)))
    else:
        yield Notice(ui.card(ui.t("passion-rejected"), rows=[[ui.button(IslandVerb.PASSION, None, "primary")]]))


@routes.tell_gm(PassionDecided)
def closed(ui: ScreenContext, _: IslandGame, event: PassionDecided) -> Iterator[Notice]:
    yield retire(_card_name(ui, event.audience.seats[0]))


@routes.tell_player(UpkeepCharged)
def upkeep_charged(ui: ScreenContext, event: UpkeepCharged) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("upkeep-charged", amount=event.amount), ui.t("stress-now", stress=event.stress)))


def _proposal_card(ui: ScreenContext, game: IslandGame, seat: SeatId) -> Notice:
    proposal = proposal_of(game, seat) or ""
    yes, no = (ui.press(IslandVerb.PROPOSAL, seat, _version(proposal), answer) for answer in ("yes", "no"))
    rows = [
        [ui.button("approve", yes, "success")],
        [ui.button("reword", ui.press(IslandVerb.REWORD, seat)), ui.button("another", no)],
    ]
    return Notice(
        ui.card(ui.t("passion-proposed", name=game.name_of(seat), passion=proposal), rows=rows), _card_name(ui, seat)
    )


def _version(proposal: str) -> str:
    return f"{zlib.crc32(proposal.encode()):x}"


def _card_name(ui: ScreenContext, seat: SeatId) -> str:
    return f"passion:{ui.table.id}:{seat}"
