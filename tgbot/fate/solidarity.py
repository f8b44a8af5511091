"""What a player does with solids outside a roll, and the GM's answers."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.model import UserId
from rules.core.refusal import Outdated, Refusal
from rules.fate.game import FateCommand, FateGame, Petition
from rules.fate.solidarity import (
    AnswerPetition,
    AskForStory,
    Compel,
    GiveInvoke,
    InvokeGiven,
    PetitionAnswered,
    PetitionMade,
)
from rules.fate.views import AspectView, PlayerView, player_view
from states.fsm.fate import SolidDraft, SolidStates
from states.fsm.shared import NoteDraft, NoteStates
from tgbot.buttons import Press
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Ask, Option, Step, Write
from tgbot.fate.lines import aspect_options
from tgbot.kit import ACT
from tgbot.notice import Notice, retire
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.text.screen import GAP, Block, Button, Quote, Row
from tgbot.typed.fields import long_field
from tgbot.visit import Visit

routes = Routes()

SolidScene = Scene[SolidDraft, PlayerView]


class _SolidDialog(Dialog[SolidDraft, PlayerView]):
    who = Who.PLAYER
    states = SolidStates
    draft_type = SolidDraft

    def look(self, game: FateGame, user: UserId, subject: str) -> PlayerView:
        game.play.sheet(seat := game.seat_of(user))
        return player_view(game, seat)


class StoryDialog(_SolidDialog):
    name = "story"

    def steps(self, scene: SolidScene) -> Iterator[Step]:
        yield _aspect_step(scene.view, scene.view.aspects)
        yield Ask(SolidStates.wish, long_field)

    def preview(self, scene: SolidScene) -> list[Block]:
        return [
            Quote(scene.draft.wish),
            GAP,
            scene.r.t("story-preview", aspect=_chosen(scene).name),
            scene.r.t("seen-by-gm"),
        ]

    def command(self, scene: SolidScene, keep: Keep) -> FateCommand:
        return AskForStory(scene.draft.aspect, keep(scene.draft.wish))


class CompelDialog(_SolidDialog):
    name = "compel"

    def steps(self, scene: SolidScene) -> Iterator[Step]:
        assert scene.view.colony
        yield _aspect_step(scene.view, [each for each in scene.view.aspects if each.on == scene.view.colony.ref])

    def preview(self, scene: SolidScene) -> list[Block]:
        return [scene.r.t("compel-preview", aspect=_chosen(scene).name), scene.r.t("seen-by-gm")]

    def command(self, scene: SolidScene, keep: Keep) -> FateCommand:
        return Compel(scene.draft.aspect)

    async def leave(self, visit: Visit, game: FateGame, scene: SolidScene) -> None:
        await visit.go(game, ACT if scene.subject and game.play.free_solids(game.seat_of(visit.user.id)) else "home")


class GiftDialog(_SolidDialog):
    name = "gift"

    def steps(self, scene: SolidScene) -> Iterator[Step]:
        view = scene.view
        assert view.colony
        yield Ask(
            SolidStates.ally,
            None,
            [Option(c.name, seat) for seat, c in view.colonies.items() if c.ref != view.colony.ref],
        )
        yield _aspect_step(scene.view, [each for each in view.aspects if each.free or not each.boost])

    def preview(self, scene: SolidScene) -> list[Block]:
        aspect, ally = _chosen(scene), scene.view.colonies.get(scene.draft.ally)
        return [scene.r.t("gift-preview", aspect=aspect.name, name=ally.name if ally else "—", free=aspect.free)]

    def command(self, scene: SolidScene, keep: Keep) -> FateCommand:
        return GiveInvoke(scene.draft.ally, scene.draft.aspect, free=bool(_chosen(scene).free))


def _aspect_step(view: PlayerView, aspects: list[AspectView]) -> Ask:
    return Ask(SolidStates.aspect, None, aspect_options(view, aspects), 1)


def _chosen(scene: SolidScene) -> AspectView:
    if not (aspect := next((each for each in scene.view.aspects if each.id == scene.draft.aspect), None)):
        raise Refusal("thing-gone")
    return aspect


AnswerScene = Scene[NoteDraft, tuple[str, Petition]]


class AnswerDialog(Dialog[NoteDraft, tuple[str, Petition]]):
    name = "petition"
    who = Who.GM
    states = NoteStates
    draft_type = NoteDraft

    def look(self, game: FateGame, user: UserId, subject: str) -> tuple[str, Petition]:
        if not (petition := game.play.petitions.get(subject)):
            raise Outdated
        return game.name_of(petition.seat), petition

    def title(self, scene: AnswerScene) -> Markup:
        return _title(scene.r, *scene.view)

    def steps(self, scene: AnswerScene) -> Iterator[Step]:
        r, petition = scene.r, scene.view[1]
        variant, buttons = ("story", [_decline(r, petition)]) if petition.wish else ("", [])
        yield Write(NoteStates.text, context=[Quote(petition.wish)], variant=variant, buttons=buttons)

    def preview(self, scene: AnswerScene) -> list[Block]:
        return [Quote(scene.draft.text), GAP, scene.r.t("seen-by-player", name=scene.view[0])]

    def command(self, scene: AnswerScene, keep: Keep) -> FateCommand:
        return AnswerPetition(scene.subject, keep(scene.draft.text))


for _dialog in (StoryDialog(), CompelDialog(), GiftDialog(), AnswerDialog()):
    routes.dialog(_dialog)


def petition_button(r: Reader, game: FateGame, petition: Petition) -> Button:
    key = "answer-story" if petition.wish else "answer-compel"
    return r.button(key, r.press("petition", petition.id), "primary", name=game.name_of(petition.seat))


@routes.verb("no-story", Who.GM)
async def decline(visit: Visit, game: FateGame, press: Press) -> None:
    await visit.go(await visit.play(game, AnswerPetition(press.subject, None)), "home")


@routes.tell_gm(PetitionMade)
def made(r: Reader, game: FateGame, event: PetitionMade) -> Iterator[Notice]:
    petition = event.petition
    rows: list[Row] = [[petition_button(r, game, petition)], [_decline(r, petition) if petition.wish else None]]
    screen = r.card(_title(r, game.name_of(petition.seat), petition), Quote(petition.wish), rows=rows)
    yield Notice(screen, f"petition:{game.id}:{petition.id}")


@routes.tell_gm(PetitionAnswered)
def closed(r: Reader, game: FateGame, event: PetitionAnswered) -> Iterator[Notice]:
    yield retire(f"petition:{game.id}:{event.petition.id}")


@routes.tell_player(PetitionAnswered)
def answered(r: Reader, event: PetitionAnswered) -> Iterator[Notice]:
    key = "story-declined" if not event.text else "story-told" if event.petition.wish else "complication"
    yield Notice(r.card(r.t(key, aspect=event.petition.aspect), GAP, Quote(event.text)))


@routes.tell_player(InvokeGiven)
def given(r: Reader, event: InvokeGiven) -> Iterator[Notice]:
    yield Notice(r.card(r.t("invoke-given", name=event.by, aspect=event.aspect), rows=[[r.button("home")]]))


def _title(r: Reader, name: str, petition: Petition) -> Markup:
    return r.t("petition", name=name, aspect=petition.aspect, story=bool(petition.wish))


def _decline(r: Reader, petition: Petition) -> Button:
    return r.button("no-story", r.press("no-story", petition.id))
