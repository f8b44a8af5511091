"""The rest of the Reaction: entities striking, the game time of the next turn, and last requests."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.filing import EndLastCall
from rules.core.game import Wait
from rules.core.model import UserId
from rules.core.refusal import Refusal
from rules.fate.entities import neighbours_of
from rules.fate.game import FateCommand, FateGame, still_there
from rules.fate.ruling import Strike
from rules.fate.turn import CloseReaction, LastCall, SpanAnnounced
from rules.fate.world import Entity
from states.fsm.fate import StrikeDraft, StrikeStates
from states.fsm.shared import NameDraft, NameStates
from states.prose import Prose, Text
from tgbot.buttons import Press
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Ask, Option, Step, Tick
from tgbot.fate.lines import signed
from tgbot.kit import ACT
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.text.screen import Block, listing
from tgbot.typed.fields import short_field
from tgbot.visit import Visit

routes = Routes()

SPAN_KEYS = {"month": "0", "season": "1", "year": "2", "decade": "3"}
"""What buttons call each of the usual spans."""

StrikeScene = Scene[StrikeDraft, tuple[FateGame, Entity]]


class StrikeDialog(Dialog[StrikeDraft, tuple[FateGame, Entity]]):
    name = "hazard"
    who = Who.GM
    states = StrikeStates
    draft_type = StrikeDraft
    send_button = "strike-now"

    def look(self, game: FateGame, user: UserId, subject: str) -> tuple[FateGame, Entity]:
        return game, still_there(game.play.entities, subject)

    def title(self, scene: StrikeScene) -> Markup:
        return scene.r.t(self.name, name=scene.view[1].name)

    def prefill(self, scene: StrikeScene) -> None:
        scene.draft.seats = neighbours_of(scene.view[0].play, scene.view[1])

    def steps(self, scene: StrikeScene) -> Iterator[Step]:
        game, entity = scene.view
        rated = enumerate(entity.approaches.items())
        yield Ask(
            StrikeStates.approach, None, [Option(f"{name} {signed(n)}", name, str(place)) for place, (name, n) in rated]
        )
        yield Tick(StrikeStates.seats, [Option(colony.name, seat) for seat, colony in game.play.sheets.items()])

    def preview(self, scene: StrikeScene) -> list[Block]:
        t, (game, entity) = scene.r.t, scene.view
        label = t("hazard-preview", approach=scene.draft.approach)
        return [
            listing(label, map(game.name_of, scene.draft.seats)),
            t("hazard-seen", hidden=not game.play.shows(entity.id, None)),
        ]

    def command(self, scene: StrikeScene, keep: Keep) -> FateCommand:
        draft, entity = scene.draft, scene.view[1]
        return Strike(
            entity.id, draft.approach, draft.seats, keep(Prose.of(Text(text=f"{entity.name}: {draft.approach}")))
        )


class SpanDialog(Dialog[NameDraft, bool]):
    name = "span"
    who = Who.GM
    states = NameStates
    draft_type = NameDraft

    def look(self, game: FateGame, user: UserId, subject: str) -> bool:
        if game.play.next_span:
            raise Refusal("span-said", span=game.play.next_span)
        return game.settings.last_requests

    def steps(self, scene: Scene[NameDraft, bool]) -> Iterator[Step]:
        usual = {key: scene.r.t.plain(f"span.{span}") for span, key in SPAN_KEYS.items()}
        options = [Option(text, text, key) for key, text in usual.items()]
        yield Ask(NameStates.name, short_field, options, arguments={"last": scene.view})

    def command(self, scene: Scene[NameDraft, bool], keep: Keep) -> FateCommand:
        return CloseReaction(int(scene.subject), scene.draft.name)


routes.dialog(StrikeDialog())
routes.dialog(SpanDialog())


def last_call_card(r: Reader, wait: Wait, solids: int) -> Notice:
    rows = [[r.button("act", r.press(ACT), "primary")], [r.button("no-more", r.press("no-more", wait.id))]]
    return Notice(r.card(r.t("last-call", solids=solids, time=r.due(wait.due)), rows=rows), f"last:{r.table.id}")


@routes.verb("no-more", Who.PLAYER)
async def end_last_call(visit: Visit, game: FateGame, press: Press) -> None:
    game = await visit.play(game, EndLastCall(press.subject))
    await visit.post(Notice(visit.reader(game).card(visit.t("last-call-over")), f"last:{game.id}", in_place=True))


@routes.tell_group(SpanAnnounced)
def span_announced(r: Reader, event: SpanAnnounced) -> Iterator[Notice]:
    yield Notice(r.card(r.t("span-announced", span=event.span)))


@routes.tell_player(LastCall)
def last_call(r: Reader, event: LastCall) -> Iterator[Notice]:
    yield last_call_card(r, event.wait, event.solids)
