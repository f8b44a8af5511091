"""The rest of the Reaction: entities striking, the game time of the next turn, and last requests."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.game import Wait
from rules.core.model import UserId
from rules.fate.entities import neighbours_of
from rules.fate.game import FateCommand, FateGame, still_there
from rules.fate.ruling import Strike
from rules.fate.turn import CloseReaction, EndLastCall, LastCall, SpanAnnounced, check_closable
from rules.fate.world import Entity
from states.fsm.fate import StrikeDraft, StrikeStates
from states.fsm.shared import NameDraft, NameStates
from states.prose import Prose, Text
from tgbot.dialog.definition import DialogContext, SaveProse
from tgbot.dialog.dialog import Dialog
from tgbot.dialog.steps import Ask, Option, Step, Tick
from tgbot.fate.lines import signed
from tgbot.fate.verbs import FateVerb
from tgbot.parsing.fields import short_field
from tgbot.text.screen import Block, listing
from tgbot.ui.buttons import Press
from tgbot.ui.notice import Notice
from tgbot.ui.routes import Routes, Who
from tgbot.ui.screens import ScreenContext
from tgbot.ui.update_context import UpdateContext
from tgbot.ui.verbs import Verb

routes = Routes()

SPAN_KEYS = {"month": "0", "season": "1", "year": "2", "decade": "3"}
"""What buttons call each of the usual spans."""

StrikeContext = DialogContext[StrikeDraft, tuple[FateGame, Entity]]


class StrikeDialog(Dialog[StrikeDraft, tuple[FateGame, Entity]]):
    name = FateVerb.HAZARD
    who = Who.GM
    states = StrikeStates
    draft_type = StrikeDraft
    send_button = "strike-now"

    def view(self, game: FateGame, user: UserId, subject: str) -> tuple[FateGame, Entity]:
        return game, still_there(game.play.entities, subject)

    def title(self, dlg: StrikeContext) -> Markup:
        return dlg.ui.t(self.name, name=dlg.view[1].name)

    def prefill(self, dlg: StrikeContext) -> None:
        dlg.draft.seats = neighbours_of(dlg.view[0].play, dlg.view[1])

    def steps(self, dlg: StrikeContext) -> Iterator[Step]:
        game, entity = dlg.view
        rated = enumerate(entity.approaches.items())
        yield Ask(
            StrikeStates.approach, None, [Option(f"{name} {signed(n)}", name, str(place)) for place, (name, n) in rated]
        )
        yield Tick(StrikeStates.seats, [Option(colony.name, seat) for seat, colony in game.play.sheets.items()])

    def preview(self, dlg: StrikeContext) -> list[Block]:
        t, (game, entity) = dlg.ui.t, dlg.view
        label = t("hazard-preview", approach=dlg.draft.approach)
        return [
            listing(label, map(game.name_of, dlg.draft.seats)),
            t("hazard-seen", hidden=not game.play.shows(entity.id, None)),
        ]

    def command(self, dlg: StrikeContext, save: SaveProse) -> FateCommand:
        draft, entity = dlg.draft, dlg.view[1]
        return Strike(
            entity.id, draft.approach, draft.seats, save(Prose.of(Text(text=f"{entity.name}: {draft.approach}")))
        )


class SpanDialog(Dialog[NameDraft, bool]):
    name = FateVerb.SPAN
    who = Who.GM
    states = NameStates
    draft_type = NameDraft

    def view(self, game: FateGame, user: UserId, subject: str) -> bool:
        check_closable(game.play, int(subject))
        return game.settings.last_requests

    def steps(self, dlg: DialogContext[NameDraft, bool]) -> Iterator[Step]:
        usual = {key: dlg.ui.t.plain(f"span.{span}") for span, key in SPAN_KEYS.items()}
        options = [Option(text, text, key) for key, text in usual.items()]
        yield Ask(NameStates.name, short_field, options, arguments={"last": dlg.view})

    def command(self, dlg: DialogContext[NameDraft, bool], save: SaveProse) -> FateCommand:
        return CloseReaction(int(dlg.subject), dlg.draft.name)


routes.dialog(StrikeDialog())
routes.dialog(SpanDialog())


def last_call_card(ui: ScreenContext, wait: Wait, solids: int) -> Notice:
    rows = [
        [ui.button("act", ui.press(Verb.ACT), "primary")],
        [ui.button("no-more", ui.press(FateVerb.NO_MORE, wait.id))],
    ]
    return Notice(ui.card(ui.t("last-call", solids=solids, time=ui.due(wait.due)), rows=rows), f"last:{ui.table.id}")


@routes.verb(FateVerb.NO_MORE, Who.PLAYER)
async def end_last_call(ctx: UpdateContext, game: FateGame, press: Press) -> None:
    game = await ctx.play(game, EndLastCall(press.subject))
    await ctx.post(Notice(ctx.ui(game).card(ctx.t("last-call-over")), f"last:{game.id}", in_place=True))


@routes.tell_group(SpanAnnounced)
def span_announced(ui: ScreenContext, event: SpanAnnounced) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("span-announced", span=event.span)))


@routes.tell_player(LastCall)
def last_call(ui: ScreenContext, event: LastCall) -> Iterator[Notice]:
    yield last_call_card(ui, event.wait, event.solids)
