"""What a player does with solids outside a roll, and the GM's answers."""

from abc import abstractmethod
from collections.abc import Iterator

from markupsafe import Markup

from rules.core.basics import Outdated, Refusal, SeatId, UserId
from rules.fate.actions.solidarity import (
    AnswerPetition,
    AskForStory,
    Compel,
    GiveInvoke,
    InvokeGiven,
    PetitionAnswered,
    PetitionMade,
    bar_to_compel,
    check_gift,
    check_solid,
)
from rules.fate.reports.views import AspectView, PlayerView, player_view
from rules.fate.state import FateCommand, FateGame
from rules.fate.state.game import Petition
from states.fsm.fate import SolidDraft, SolidStates
from states.fsm.shared import NoteDraft, NoteStates
from tgbot.dialog import Ask, Dialog, DialogContext, Option, SaveProse, Step, Write
from tgbot.fate.colonies.lines import aspect_options
from tgbot.fate.verbs import FateVerb
from tgbot.parsing.common.fields import long_field
from tgbot.text.screen import GAP, Block, Button, Quote, Row
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who, retire

routes = Routes()

SolidContext = DialogContext[SolidDraft, PlayerView]


class _SolidDialog(Dialog[SolidDraft, PlayerView]):
    who = Who.PLAYER
    states = SolidStates
    draft_type = SolidDraft

    def view(self, game: FateGame, user: UserId, subject: str) -> PlayerView:
        game.play.sheet(seat := game.seat_of(user))
        return player_view(game, seat)

    @abstractmethod
    def check(self, game: FateGame, seat: SeatId) -> None:
        """Refuse before anything is picked or written. A draft that is already open is left to be finished."""

    async def open(self, ctx: UpdateContext, game: FateGame, press: Press) -> None:
        self.check(game, game.seat_of(ctx.user.id))
        await super().open(ctx, game, press)


class StoryDialog(_SolidDialog):
    name = FateVerb.STORY

    def check(self, game: FateGame, seat: SeatId) -> None:
        check_solid(game.play, seat)

    def steps(self, dlg: SolidContext) -> Iterator[Step]:
        yield _aspect_step(dlg.view, dlg.view.aspects)
        yield Ask(SolidStates.wish, long_field)

    def preview(self, dlg: SolidContext) -> list[Block]:
        return [
            Quote(dlg.draft.wish),
            GAP,
            dlg.ui.t("story-preview", aspect=_chosen(dlg).name),
            dlg.ui.t("seen-by-gm"),
        ]

    def command(self, dlg: SolidContext, save: SaveProse) -> FateCommand:
        return AskForStory(dlg.draft.aspect, save(dlg.draft.wish))


class CompelDialog(_SolidDialog):
    name = FateVerb.COMPEL

    def check(self, game: FateGame, seat: SeatId) -> None:
        if refusal := bar_to_compel(game, seat):
            raise refusal

    def steps(self, dlg: SolidContext) -> Iterator[Step]:
        assert dlg.view.colony
        yield _aspect_step(dlg.view, [each for each in dlg.view.aspects if each.on == dlg.view.colony.ref])

    def preview(self, dlg: SolidContext) -> list[Block]:
        t, colony = dlg.ui.t, dlg.view.colony
        assert colony
        fleeting = not dlg.ui.table.deadline and colony.solids < colony.refresh
        return [
            t("compel-preview", aspect=_chosen(dlg).name),
            t("compel-fleeting", refresh=colony.refresh) if fleeting else None,
            t("seen-by-gm"),
        ]

    def command(self, dlg: SolidContext, save: SaveProse) -> FateCommand:
        return Compel(dlg.draft.aspect)

    async def leave(self, ctx: UpdateContext, game: FateGame, dlg: SolidContext) -> None:
        await ctx.go(game, Verb.ACT if dlg.subject and game.play.free_solids(game.seat_of(ctx.user.id)) else Verb.HOME)


class GiftDialog(_SolidDialog):
    name = FateVerb.GIFT

    def check(self, game: FateGame, seat: SeatId) -> None:
        check_gift(game.play, seat)

    def steps(self, dlg: SolidContext) -> Iterator[Step]:
        view = dlg.view
        assert view.colony
        yield Ask(
            SolidStates.ally,
            None,
            [Option(c.name, seat) for seat, c in view.colonies.items() if c.ref != view.colony.ref],
        )
        yield _aspect_step(
            dlg.view, [each for each in view.aspects if each.free or (view.colony.solids and not each.boost)]
        )

    def preview(self, dlg: SolidContext) -> list[Block]:
        aspect, ally = _chosen(dlg), dlg.view.colonies.get(dlg.draft.ally)
        return [dlg.ui.t("gift-preview", aspect=aspect.name, name=ally.name if ally else "—", free=aspect.free)]

    def command(self, dlg: SolidContext, save: SaveProse) -> FateCommand:
        return GiveInvoke(dlg.draft.ally, dlg.draft.aspect, free=bool(_chosen(dlg).free))


def _aspect_step(view: PlayerView, aspects: list[AspectView]) -> Ask:
    return Ask(SolidStates.aspect, None, aspect_options(view, aspects), 1)


def _chosen(dlg: SolidContext) -> AspectView:
    if not (aspect := next((each for each in dlg.view.aspects if each.id == dlg.draft.aspect), None)):
        raise Refusal("thing-gone")
    return aspect


AnswerContext = DialogContext[NoteDraft, tuple[str, Petition]]


class AnswerDialog(Dialog[NoteDraft, tuple[str, Petition]]):
    name = FateVerb.PETITION
    who = Who.GM
    states = NoteStates
    draft_type = NoteDraft

    def view(self, game: FateGame, user: UserId, subject: str) -> tuple[str, Petition]:
        if not (petition := game.play.petitions.get(subject)):
            raise Outdated
        return game.name_of(petition.seat), petition

    def title(self, dlg: AnswerContext) -> Markup:
        return _title(dlg.ui, *dlg.view)

    def steps(self, dlg: AnswerContext) -> Iterator[Step]:
        ui, petition = dlg.ui, dlg.view[1]
        variant, buttons = ("story", [_decline(ui, petition)]) if petition.wish else ("", [])
        yield Write(NoteStates.text, context=[Quote(petition.wish)], variant=variant, buttons=buttons)

    def preview(self, dlg: AnswerContext) -> list[Block]:
        return [Quote(dlg.draft.text), GAP, dlg.ui.t("seen-by-player", name=dlg.view[0])]

    def command(self, dlg: AnswerContext, save: SaveProse) -> FateCommand:
        return AnswerPetition(dlg.subject, save(dlg.draft.text))


for _dialog in (StoryDialog(), CompelDialog(), GiftDialog(), AnswerDialog()):
    routes.dialog(_dialog)


def petition_button(ui: ScreenContext, game: FateGame, petition: Petition) -> Button:
    key = "answer-story" if petition.wish else "answer-compel"
    return ui.button(key, ui.press(FateVerb.PETITION, petition.id), "primary", name=game.name_of(petition.seat))


@routes.verb(FateVerb.NO_STORY, Who.GM)
async def decline(ctx: UpdateContext, game: FateGame, press: Press) -> None:
    await ctx.go(await ctx.play(game, AnswerPetition(press.subject, None)), Verb.HOME)


@routes.tell_gm(PetitionMade)
def made(ui: ScreenContext, game: FateGame, event: PetitionMade) -> Iterator[Notice]:
    petition = event.petition
    rows: list[Row] = [[petition_button(ui, game, petition)], [_decline(ui, petition) if petition.wish else None]]
    screen = ui.card(_title(ui, game.name_of(petition.seat), petition), Quote(petition.wish), rows=rows)
    yield Notice(screen, f"petition:{game.id}:{petition.id}")


@routes.tell_gm(PetitionAnswered)
def closed(ui: ScreenContext, game: FateGame, event: PetitionAnswered) -> Iterator[Notice]:
    yield retire(f"petition:{game.id}:{event.petition.id}")


@routes.tell_player(PetitionAnswered)
def answered(ui: ScreenContext, event: PetitionAnswered) -> Iterator[Notice]:
    key = "story-declined" if not event.text else "story-told" if event.petition.wish else "complication"
    key = "story-lapsed" if event.made_good else key
    yield Notice(ui.card(ui.t(key, aspect=event.petition.aspect), GAP, Quote(event.text)))


@routes.tell_player(InvokeGiven)
def given(ui: ScreenContext, event: InvokeGiven) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("invoke-given", name=event.by, aspect=event.aspect), rows=[[ui.button(Verb.HOME)]]))


def _title(ui: ScreenContext, name: str, petition: Petition) -> Markup:
    return ui.t("petition", name=name, aspect=petition.aspect, story=bool(petition.wish))


def _decline(ui: ScreenContext, petition: Petition) -> Button:
    return ui.button("no-story", ui.press(FateVerb.NO_STORY, petition.id))
