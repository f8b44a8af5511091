"""Opening a turn and closing it."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial

from markupsafe import Markup

from rules.core.basics import Outdated, Refusal, UserId
from rules.core.running.rehearsal import rehearse
from rules.core.state import Game, Phase, Stage
from rules.core.turn.turn import (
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
from states.stored.people import Draft
from states.stored.prose import Prose
from tgbot.dialog import Conversation, Dialog, DialogContext, Option, SaveProse, Step, Write
from tgbot.parsing.results.blocks import NOTE, TEXT
from tgbot.parsing.results.results import read_post
from tgbot.table.home.home import player_rows, reminders
from tgbot.table.turn.batch import unfinished_results
from tgbot.table.turn.doubts import conversation_of
from tgbot.table.turn.dropping import vacancy_line
from tgbot.table.widgets.change_review import reviewed_changes
from tgbot.table.widgets.deadline import deadline_in, deadline_steps, quiet_warning
from tgbot.table.widgets.note_lines import plans
from tgbot.table.widgets.outlook import troubles_ahead
from tgbot.table.widgets.regular import next_regular_label
from tgbot.text.markup import folded
from tgbot.text.screen import EXCERPT, GAP, Block, Button, Quote, Row, Screen, listing
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who, in_rows

routes = Routes()
routes.command("turn", Verb.TURN, takes_text=True, menu=15)
routes.menu(16, Verb.TURN, Who.GM, when=lambda game: game.play.turn.phase is Phase.ACTION)
routes.command("close", Verb.CLOSE, acts_at_once=True, menu=20)

_USUAL_HOURS = (12, 24, 48, 72)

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
        await conversation.start()

    def title(self, dlg: TurnContext) -> Markup:
        return dlg.ui.t(self.name, number=dlg.view.next_turn)

    def steps(self, dlg: TurnContext) -> Iterator[Step]:
        context, buttons = _briefing(dlg)
        check = partial(read_post, dlg.ui.rule_set.books(dlg.view))
        yield Write(TurnStates.post, context=[_early_line(dlg), *context], buttons=buttons, check=check)
        usual = [Option(dlg.ui.t.plain("hours", hours=h), timedelta(hours=h), str(h)) for h in _USUAL_HOURS]
        if dlg.view.regular:
            usual.insert(0, Option(next_regular_label(dlg.ui, dlg.view.regular), None))
        for step in deadline_steps(dlg.ui, TurnStates, dlg.draft, usual, 2):
            step.context = [Quote(dlg.draft.post, dlg.ui.t("turn-written"), excerpt=EXCERPT), *step.context]
            step.buttons = [*step.buttons, _put_off(dlg)]
            yield step

    def preview(self, dlg: TurnContext) -> list[Block]:
        ui, draft = dlg.ui, dlg.draft
        deadline = deadline_of(dlg.view, deadline_in(draft), ui.now)
        post = read_post(ui.rule_set.books(dlg.view), draft.post)
        told = ((dlg.view.name_of(seat), words) for seat, words in post.asides.items())
        changes = [change for _, change in post.changes]
        return [
            Quote(post[TEXT]),
            GAP,
            *(Quote(words, ui.t("aside-for", name=name), ends=ui.t) for name, words in told),
            Quote(post[NOTE], ui.t("aside-note"), ends=ui.t),
            *reviewed_changes(ui, self._opened(dlg) if changes else dlg.view, changes, debts=False),
            ui.t("turn-preview", time=ui.time(deadline)),
            quiet_warning(ui, dlg.view, deadline),
            ui.t("turn-will-settle") if draft.settle and needs_settling(dlg.view) else _early_line(dlg),
            GAP,
            *_briefing(dlg)[0],
            *troubles_ahead(ui, dlg.view, changes),
        ]

    def _opened(self, dlg: TurnContext) -> Game:
        """The game as the post's changes will find it, which is after the turn's reckoning."""
        with suppress(Refusal):
            command = replace(self.command(dlg, lambda prose: prose.id), changes=[])
            return rehearse(dlg.ui.rules, dlg.view, command, dlg.view.gms[0], dlg.ui.now).game
        return dlg.view

    def preview_rows(self, dlg: TurnContext) -> list[Row]:
        return [*in_rows(list(filter(None, [*_briefing(dlg)[1], _put_off(dlg)])), 2)]

    def last_question(self, ctx: UpdateContext, dlg: TurnContext, record: Draft) -> Screen | None:
        if not _is_early(dlg):
            return None
        ui, game = dlg.ui, dlg.view
        unfinished = ui.t("loose-unfinished") if unfinished_results(ctx, game) else None
        settle = ui.button("settle", ui.press(Verb.SETTLE, record.serial, _version(dlg)), "danger")
        rows = [[ui.button("keep-waiting", ui.press(Verb.SWITCH))], [settle]]
        return ui.card(*loose_ends(ui, game), rows=rows).led_by(unfinished)

    def command(self, dlg: TurnContext, save: SaveProse) -> OpenTurn:
        """It is given only once `last_question` has been answered, or has nothing to ask."""
        post = read_post(dlg.ui.rule_set.books(dlg.view, save), dlg.draft.post)
        changes, asides, note = [change for _, change in post.changes], post.shared["asides"], post.shared.get(NOTE)
        return OpenTurn(dlg.view.next_turn, save(post[TEXT]), deadline_in(dlg.draft), True, changes, asides, note)

    def typed(self, dlg: TurnContext) -> list[Prose]:
        return [dlg.draft.post]


routes.dialog(TurnDialog())


@routes.verb(Verb.SETTLE, Who.GM)
async def settle_and_publish(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The subject is the draft. If it or the turn has changed since the question, the GM sees it again first."""
    conversation = await conversation_of(ctx, game, press.subject)
    try:
        if press.version != _version(conversation.dlg) or not conversation.complete:
            raise Refusal("loose-changed")
        await conversation.send(as_it_is=True, confirmed=True)
    except Refusal as refusal:
        await conversation.stay(refusal)


@routes.verb(Verb.CLOSE, Who.GM)
async def close(ctx: UpdateContext, game: Game, press: Press) -> None:
    await ctx.play(game, ClosePhase(press.turn if press.subject else game.play.turn.number))
    if not (draft := await ctx.draft()) or not draft.touched:
        await ctx.leave_dialog()
        await ctx.close_panel()


@routes.tell_group(TurnOpened)
def announce_turn(ui: ScreenContext, event: TurnOpened) -> Iterator[Notice]:
    seal = [ui.t("seal", fingerprint=event.fingerprint)]
    if event.last_seed:
        seal.append(ui.t("seal-opened", turn=ui.table.turn - 1, seed=event.last_seed))
    deadline = ui.t("status-deadline", time=ui.time(event.deadline))  # `frames.restate` knows its place.
    yield Notice(ui.card(GAP, Quote(event.post), GAP, deadline, folded(seal), rows=[[ui.link("make-move")]]))


@routes.tell_player(PlayerCalled)
def call_player(ui: ScreenContext, event: PlayerCalled) -> Iterator[Notice]:
    assert ui.table.deadline
    player = event.player
    carried = ui.t("carried-over", count=len(player.actions)) if player.actions else None
    called = ui.t("your-move", name=player.name, time=ui.time(ui.table.deadline))
    screen = ui.card(called, carried, *reminders(ui, player), rows=player_rows(ui, player))
    yield Notice(screen, f"call:{ui.table.id}", replaceable=True)


@routes.tell_group(PhaseClosed)
def announce_closing(ui: ScreenContext, event: PhaseClosed) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t(f"closed-{event.cause}"), ui.t("closed-what-next")))


def _is_early(dlg: TurnContext) -> bool:
    return needs_settling(dlg.view) and not dlg.draft.settle


def _early_line(dlg: TurnContext) -> Block:
    return dlg.ui.t("turn-early") if _is_early(dlg) else None


def _put_off(dlg: TurnContext) -> Button | None:
    return dlg.ui.button("put-off", dlg.ui.press(Verb.SWITCH)) if _is_early(dlg) else None


def _version(dlg: TurnContext) -> str:
    return hashlib.sha256(f"{dlg.draft.model_dump_json()}{dlg.view.versions.play}".encode()).hexdigest()[:8]


def _briefing(dlg: TurnContext) -> tuple[list[Block], list[Button | None]]:
    lines, buttons = dlg.ui.rule_set.gm.briefing(dlg.ui, dlg.view)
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


_MOST_LISTED = 20


def loose_ends(ui: ScreenContext, game: Game) -> list[Block]:
    lines: list[Block] = [ui.t("loose-ends"), GAP]
    if game.play.turn.phase is Phase.ACTION:
        lines.append(ui.t("loose-open-phase"))
    actions = unsettled(game)
    for action in actions[:_MOST_LISTED]:
        stage = "written" if action.stage is Stage.ROLLED and action.result else action.stage
        label = ui.t("loose-item", name=game.name_of(action.seat))
        lines += [Quote(action.plan.goal or action.plan.description, label, excerpt=EXCERPT), ui.stage("loose", stage)]
        lines.append(vacancy_line(ui, game, action))
        lines.append(ui.t("loose-die-seen") if action.roll_id in game.dice.seen and not action.ruling_sent else None)
    if len(actions) > _MOST_LISTED:
        lines.append(ui.t("and-more", count=len(actions) - _MOST_LISTED))
    subjects = {action.id for action in actions}
    others = dict.fromkeys(game.name_of(wait.seat) for wait in game.play.awaited if wait.subject not in subjects)
    lines.append(listing(ui.t("desk-waiting-for"), others))
    return lines
