"""The GM files an action for a player, through the rule set's own action dialog and with that player's view."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from markupsafe import Markup

from rules.core.basics import ProseId, Refusal, SeatId, UserId
from rules.core.state import Game
from rules.core.turn.filing import FileAction
from rules.core.turn.filing_for import FiledForPlayer, FileFor, check_room_for, check_seated
from states.stored.prose import Prose
from tgbot.dialog import Conversation, DialogContext, SaveProse, Step
from tgbot.dialog.definition import DialogDefinition
from tgbot.dialog.open_draft import dialog_called
from tgbot.text.screen import GAP, Block, Quote
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()

_PLAYERS_STEPS = ("public", "secret", "note")
_PLAYERS_LINES = ("will-be-late", "seen-by-gm", "seen-by-allies")


class Absentee(NamedTuple):
    seat: SeatId
    name: str
    view: Any
    """What the player's own dialog would know, and so nothing that is hidden from them."""


ProxyContext = DialogContext[Any, Absentee]


class FilingForDialog(DialogDefinition[Any, Absentee]):
    """Its subject is a seat. For a further action of one paste, a dot and a token follow."""

    name = Verb.ACT_FOR
    who = Who.GM
    may_be_prose = True

    def __init__(self, own: DialogDefinition[Any, Any]) -> None:
        self.own, self.wording, self.states, self.draft_type = own, own.wording, own.states, own.draft_type

    def view(self, game: Game, user: UserId, subject: str) -> Absentee:
        check_seated(game, seat := int(subject.partition(".")[0]))
        return Absentee(seat, game.name_of(seat), self.own.view(game, game.seats[seat].user, ""))

    def title(self, dlg: ProxyContext) -> Markup:
        return Markup("{} · {}").format(self.own.title(_own(dlg)), dlg.ui.t("filing-for", name=dlg.view.name))

    def steps(self, dlg: ProxyContext) -> Iterator[Step]:
        return (replace(step, buttons=()) for step in self.own.steps(_own(dlg)) if step.name not in _PLAYERS_STEPS)

    def paste(self, dlg: ProxyContext, pasted: Prose, notes: list[Block]) -> list[str] | None:
        answered = self.own.paste(_own(dlg), pasted, notes)
        if answered is not None:
            notes.append(Quote(dlg.draft.note, dlg.ui.t("filing-for.note"), folded=True))
            dlg.draft.note = Prose()
        return answered

    def goes_on(self, draft: Any) -> bool:
        return self.own.goes_on(draft)

    def preview(self, dlg: ProxyContext) -> list[Block]:
        t, private = dlg.ui.t, dlg.draft.model_copy(update={"secret": True, "public": False})
        blocks, not_for_gm = self.own.preview(replace(_own(dlg), draft=private)), [t(key) for key in _PLAYERS_LINES]
        return [*(each for each in blocks if each not in not_for_gm), t("filing-for.seen", name=dlg.view.name)]

    def command(self, dlg: ProxyContext, save: SaveProse) -> FileFor:
        def save_unlinked(prose: Prose) -> ProseId:
            """A message of the player's may get the number of one of these, and would pass for an edit of it."""
            return save(Prose(parts=tuple(part.model_copy(update={"message": None}) for part in prose.parts)))

        filing = self.own.command(
            replace(_own(dlg), draft=dlg.draft.model_copy(update={"source": Prose()})), save_unlinked
        )
        assert isinstance(filing, FileAction)
        return FileFor(dlg.view.seat, filing.plan)

    async def after(self, ctx: UpdateContext, game: Game, dlg: ProxyContext) -> None:
        ctx.notes.append(ctx.t("filing-for.done", name=dlg.view.name))
        if not dlg.draft.more:
            await self.leave(ctx, game, dlg)
            return
        conversation = await Conversation.afresh(ctx, game, self, f"{dlg.view.seat}.{ctx.unit.dice.token()}")
        try:
            check_room_for(dlg.ui.rules, game, dlg.view.seat)
            ctx.notes.append(ctx.t("paste-next"))
        except Refusal as refusal:
            ctx.notes.append(ctx.t("paste-no-room", cause=ctx.t.refusal(refusal)))
        await conversation.start_from(dlg.draft.more)


@routes.verb(Verb.ACT_FOR, Who.GM)
async def file_for(ctx: UpdateContext, game: Game, press: Press) -> None:
    check_room_for(ctx.ui(game).rules, game, press.seat)
    await (await Conversation.begin(ctx, game, dialog_called(ctx, game, Verb.ACT_FOR), press.subject)).start()


@routes.tell_player(FiledForPlayer)
def filed_for(ui: ScreenContext, event: FiledForPlayer) -> Iterator[Notice]:
    """A rule set words its own costs, from the plan's figures and the lengths of its lists."""
    plan = event.plan
    figures = {key: len(each) if isinstance(each, list) else each for key, each in plan if isinstance(each, int | list)}
    change = ui.button("edit-action", ui.press(Verb.ACT, event.action), number=event.number)
    screen = ui.card(
        ui.t("filed-for"),
        GAP,
        Quote(plan.goal, ui.t("filed-for.goal")),
        Quote(plan.description, folded=True),
        GAP,
        ui.t(f"filed-for-cost-{ui.table.rules}", **figures),
        ui.t("filed-for.yours"),
        rows=[[change, ui.button("withdraw", ui.press(Verb.WITHDRAW, event.action))]],
    )
    yield Notice(screen)


def _own(dlg: ProxyContext) -> DialogContext[Any, Any]:
    return replace(dlg, view=dlg.view.view, subject="")
