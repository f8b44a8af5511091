"""The rest of the Reaction: the game time of the next turn, and last requests."""

from collections.abc import Iterator

from rules.core.basics import UserId
from rules.core.state import Wait
from rules.fate.actions.turn import CloseReaction, EndLastCall, LastCall, SpanAnnounced, check_closable
from rules.fate.state import FateCommand, FateGame
from states.fsm.shared import NameDraft, NameStates
from tgbot.dialog import Ask, Dialog, DialogContext, Option, SaveProse, Step
from tgbot.fate.verbs import FateVerb
from tgbot.parsing.common.fields import short_field
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who
from tgbot.ui.buttons import final

routes = Routes()

SPAN_KEYS = {"month": "0", "season": "1", "year": "2", "decade": "3"}
"""What buttons call each of the usual spans."""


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


routes.dialog(SpanDialog())


def last_call_card(ui: ScreenContext, wait: Wait, solids: int) -> Notice:
    rows = [
        [ui.button("act", ui.press(Verb.ACT), "primary")],
        [final(ui.button("no-more", ui.press(FateVerb.NO_MORE, wait.id)))],
    ]
    screen = ui.card(ui.t("last-call", solids=solids, time=ui.due(wait.due)), rows=rows)
    return Notice(screen, f"last:{ui.table.id}", replaceable=True)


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
