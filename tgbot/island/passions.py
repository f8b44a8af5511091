"""A new passion: the player names it, and the GM approves."""

import zlib
from collections.abc import Iterator

from markupsafe import Markup

from rules.core.model import SeatId, UserId
from rules.core.refusal import Outdated
from rules.island.game import IslandGame
from rules.island.passions import (
    DecidePassion,
    PassionDecided,
    PassionGained,
    PassionProposed,
    ProposePassion,
    UpkeepCharged,
    unnamed,
)
from states.fsm.shared import NameDraft, NameStates
from tgbot.buttons import Press
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Ask, Step
from tgbot.notice import Notice, retire
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.typed.fields import short_field
from tgbot.visit import Visit

routes = Routes()

PassionScene = Scene[NameDraft, str]


class PassionDialog(Dialog[NameDraft, str]):
    name = "passion"
    who = Who.PLAYER
    states = NameStates
    draft_type = NameDraft

    def look(self, game: IslandGame, user: UserId, subject: str) -> str:
        sheet = game.character(int(subject)) if self.who is Who.GM else game.play.sheet(game.seat_of(user))
        if not unnamed(sheet):
            raise Outdated
        return sheet.name

    def title(self, scene: PassionScene) -> Markup:
        return scene.r.t(self.wording, name=scene.view)

    def steps(self, scene: PassionScene) -> Iterator[Step]:
        yield Ask(NameStates.name, short_field)

    def command(self, scene: PassionScene, keep: Keep) -> ProposePassion | DecidePassion:
        return ProposePassion(scene.draft.name)


class RewordPassionDialog(PassionDialog):
    name = "reword"
    who = Who.GM

    def command(self, scene: PassionScene, keep: Keep) -> DecidePassion:
        return DecidePassion(int(scene.subject), scene.draft.name)


routes.dialog(PassionDialog())
routes.dialog(RewordPassionDialog())


@routes.verb("proposal", Who.GM)
async def decide(visit: Visit, game: IslandGame, press: Press) -> None:
    """With no answer, shows the proposal."""
    seat = int(press.subject)
    proposal = proposal_of(game, seat)
    if not proposal or (press.value and press.version != _version(proposal)):
        raise Outdated
    if press.value:
        await visit.go(await visit.play(game, DecidePassion(seat, proposal if press.value == "yes" else None)), "home")
    else:
        await visit.post(_proposal_card(visit.reader(game), game, seat))


def proposal_of(game: IslandGame, seat: SeatId) -> str | None:
    passion = unnamed(game.character(seat))
    return passion.proposal if passion else None


@routes.tell_player(PassionGained)
def gained(r: Reader, event: PassionGained) -> Iterator[Notice]:
    last = r.t("passion-last") if event.last else None
    yield Notice(r.card(r.t("passion-gained"), last, rows=[[r.button("passion", None, "primary")]]))


@routes.tell_gm(PassionProposed)
def proposed(r: Reader, game: IslandGame, event: PassionProposed) -> Iterator[Notice]:
    yield _proposal_card(r, game, event.seat)


@routes.tell_player(PassionDecided)
def decided(r: Reader, event: PassionDecided) -> Iterator[Notice]:
    if event.name:
        yield Notice(r.card(r.t("passion-approved", passion=event.name)))
    else:
        yield Notice(r.card(r.t("passion-rejected"), rows=[[r.button("passion", None, "primary")]]))


@routes.tell_gm(PassionDecided)
def closed(r: Reader, _: IslandGame, event: PassionDecided) -> Iterator[Notice]:
    yield retire(_card_name(r, event.audience.seats[0]))


@routes.tell_player(UpkeepCharged)
def upkeep_charged(r: Reader, event: UpkeepCharged) -> Iterator[Notice]:
    yield Notice(r.card(r.t("upkeep-charged", amount=event.amount), r.t("stress-now", stress=event.stress)))


def _proposal_card(r: Reader, game: IslandGame, seat: SeatId) -> Notice:
    proposal = proposal_of(game, seat) or ""
    yes, no = (r.press("proposal", seat, _version(proposal), answer) for answer in ("yes", "no"))
    rows = [
        [r.button("approve", yes, "success")],
        [r.button("reword", r.press("reword", seat)), r.button("another", no)],
    ]
    return Notice(
        r.card(r.t("passion-proposed", name=game.name_of(seat), passion=proposal), rows=rows), _card_name(r, seat)
    )


def _version(proposal: str) -> str:
    return f"{zlib.crc32(proposal.encode()):x}"


def _card_name(r: Reader, seat: SeatId) -> str:
    return f"passion:{r.table.id}:{seat}"
