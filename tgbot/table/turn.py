"""Opening a turn and closing it."""

from collections.abc import Iterator
from datetime import timedelta

from markupsafe import Markup

from rules.core.action import Stage
from rules.core.game import Game, Phase
from rules.core.model import UserId
from rules.core.refusal import Outdated
from rules.core.turn import (
    ClosePhase,
    OpenTurn,
    PhaseClosed,
    PlayerCalled,
    TurnOpened,
    deadline_of,
    needs_settling,
    unsettled,
)
from states.fsm.shared import TurnDraft, TurnStates
from tgbot.dialog.conversation import Conversation
from tgbot.dialog.definition import DialogContext, SaveProse
from tgbot.dialog.dialog import Dialog
from tgbot.dialog.steps import Option, Step, Write
from tgbot.table.batch import unfinished_results
from tgbot.table.deadline import deadline_in, deadline_steps
from tgbot.table.home import player_rows, reminders
from tgbot.table.note_lines import plans
from tgbot.table.regular import next_regular_label
from tgbot.text.screen import EXCERPT, GAP, Block, Button, Quote, Row, Screen, listing
from tgbot.ui.buttons import Press, in_rows
from tgbot.ui.notice import Notice
from tgbot.ui.routes import Routes, Who
from tgbot.ui.screens import ScreenContext
from tgbot.ui.update_context import UpdateContext
from tgbot.ui.verbs import Verb

routes = Routes()

_USUAL_HOURS = (12, 24, 48, 72)
_MOST_LISTED = 20

TurnContext = DialogContext[TurnDraft, Game]


class TurnDialog(Dialog[TurnDraft, Game]):
    name = Verb.TURN
    who = Who.GM
    states = TurnStates
    draft_type = TurnDraft
    send_button = "publish"

    def view(self, game: Game, user: UserId, subject: str) -> Game:
        if subject != str(game.next_turn):
            raise Outdated
        return game

    async def open(self, ctx: UpdateContext, game: Game, press: Press) -> None:
        conversation = await Conversation.begin(ctx, game, self, press.subject or str(game.next_turn))
        _carry_over_post(conversation)
        if press.subject:
            conversation.dlg.draft.settle = conversation.record.touched = True
        if needs_settling(game) and not conversation.dlg.draft.settle:
            if ctx.argument:
                await conversation.start()
            unfinished = ctx.t("loose-unfinished") if unfinished_results(ctx, game) else None
            await ctx.show(_loose_ends(ctx.ui(game), game).led_by(unfinished))
        else:
            await conversation.start()

    def title(self, dlg: TurnContext) -> Markup:
        return dlg.ui.t(self.name, number=dlg.view.next_turn)

    def steps(self, dlg: TurnContext) -> Iterator[Step]:
        context, buttons = _briefing(dlg)
        yield Write(TurnStates.post, context=context, buttons=buttons)
        usual = [Option(dlg.ui.t.plain("hours", hours=h), timedelta(hours=h), str(h)) for h in _USUAL_HOURS]
        if dlg.view.regular:
            usual.insert(0, Option(next_regular_label(dlg.ui, dlg.view.regular), None))
        yield from deadline_steps(dlg.ui, TurnStates, dlg.draft, usual, 2)

    def preview(self, dlg: TurnContext) -> list[Block]:
        ui, draft = dlg.ui, dlg.draft
        return [
            Quote(draft.post),
            GAP,
            ui.t("turn-preview", time=ui.time(deadline_of(dlg.view, deadline_in(draft), ui.now))),
            ui.t("turn-will-settle") if draft.settle and needs_settling(dlg.view) else None,
            GAP,
            *_briefing(dlg)[0],
        ]

    def preview_rows(self, dlg: TurnContext) -> list[Row]:
        return [*in_rows(list(filter(None, _briefing(dlg)[1])), 2)]

    def command(self, dlg: TurnContext, save: SaveProse) -> OpenTurn:
        draft = dlg.draft
        return OpenTurn(dlg.view.next_turn, save(draft.post), deadline_in(draft), draft.settle)


routes.dialog(TurnDialog())


@routes.verb(Verb.CLOSE, Who.GM)
async def close(ctx: UpdateContext, game: Game, press: Press) -> None:
    await ctx.play(game, ClosePhase(int(press.subject or game.play.turn.number)))
    if not (draft := await ctx.draft()) or not draft.touched:
        await ctx.leave_dialog()
        await ctx.close_panel()


@routes.tell_group(TurnOpened)
def announce_turn(ui: ScreenContext, event: TurnOpened) -> Iterator[Notice]:
    seal = [ui.t("seal", fingerprint=event.fingerprint)]
    if event.last_seed:
        seal.append(ui.t("seal-opened", turn=ui.table.turn - 1, seed=event.last_seed))
    deadline = ui.t("status-deadline", time=ui.time(event.deadline))
    yield Notice(ui.card(GAP, Quote(event.post), GAP, deadline, folded(seal), rows=[[ui.link("make-move")]]))


@routes.tell_player(PlayerCalled)
def call_player(ui: ScreenContext, event: PlayerCalled) -> Iterator[Notice]:
    assert ui.table.deadline
    player = event.player
    carried = ui.t("carried-over", count=len(player.actions)) if player.actions else None
    called = ui.t("your-move", name=player.name, time=ui.time(ui.table.deadline))
    yield Notice(ui.card(called, carried, *reminders(ui, player), rows=player_rows(ui, player)), f"call:{ui.table.id}")


@routes.tell_group(PhaseClosed)
def announce_closing(ui: ScreenContext, event: PhaseClosed) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t(f"closed-{event.cause}"), ui.t("closed-what-next")))


def folded(lines: list[Markup]) -> Markup:
    return Markup("<blockquote expandable>{}</blockquote>").format(Markup("\n").join(lines))


def _briefing(dlg: TurnContext) -> tuple[list[Block], list[Button | None]]:
    lines, buttons = dlg.ui.rule_set.briefing(dlg.ui, dlg.view)
    notes, to_notes = plans(dlg.ui, dlg.view)
    return [*notes, *lines], [*buttons, to_notes]


def _carry_over_post(conversation: Conversation) -> None:
    """A post outlives its turn's number, which a co-GM may have taken or a move from a forum changed."""
    ctx, record, draft = conversation.ctx, conversation.record, conversation.dlg.draft
    if record.touched:
        return
    for old in ctx.person.drafts():
        if (old.game, old.dialog) == (record.game, record.dialog) and old.subject != record.subject:
            ctx.person.drop_draft(old)
            if not old.cancelled and (post := TurnDraft.model_validate(old.fields).post):
                draft.post, record.touched = post, True
                conversation.save()
                ctx.notes.append(ctx.t("turn-carried-over", number=int(old.subject)))


def _loose_ends(ui: ScreenContext, game: Game) -> Screen:
    lines: list[Block] = [ui.t("loose-ends"), GAP]
    if game.play.turn.phase is Phase.ACTION:
        lines.append(ui.t("loose-open-phase"))
    actions = unsettled(game)
    for action in actions[:_MOST_LISTED]:
        stage = "written" if action.stage is Stage.ROLLED and action.result else action.stage
        label = ui.t("loose-item", name=game.name_of(action.seat))
        lines += [Quote(action.plan.goal or action.plan.description, label, excerpt=EXCERPT), ui.t(f"loose-{stage}")]
        lines.append(ui.t("loose-die-seen") if action.roll_id in game.dice.seen and not action.ruling_sent else None)
    if len(actions) > _MOST_LISTED:
        lines.append(ui.t("and-more", count=len(actions) - _MOST_LISTED))
    subjects = {action.id for action in actions}
    others = dict.fromkeys(game.name_of(wait.seat) for wait in game.play.awaited if wait.subject not in subjects)
    lines.append(listing(ui.t("desk-waiting-for"), others))
    settle = ui.button("settle", ui.press(Verb.TURN, game.next_turn), "danger")
    return ui.card(*lines, rows=[[ui.button("keep-waiting", ui.press(Verb.HOME))], [settle]])
