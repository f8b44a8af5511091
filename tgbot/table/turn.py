"""Opening a turn and closing it."""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial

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
from tgbot.buttons import Press, in_rows
from tgbot.dialog.conversation import Conversation
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Option, Step, Write
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.batch import unfinished_results
from tgbot.table.deadline import deadline_in, deadline_steps
from tgbot.table.home import player_rows, reminders
from tgbot.text.screen import EXCERPT, GAP, Block, Quote, Row, Screen, listing
from tgbot.visit import Visit

routes = Routes()

_USUAL_HOURS = (12, 24, 48, 72)
_MOST_LISTED = 20

TurnScene = Scene[TurnDraft, Game]


class TurnDialog(Dialog[TurnDraft, Game]):
    name = "turn"
    who = Who.GM
    states = TurnStates
    draft_type = TurnDraft
    send_button = "publish"

    def look(self, game: Game, user: UserId, subject: str) -> Game:
        if subject != str(game.next_turn):
            raise Outdated
        return game

    async def open(self, visit: Visit, game: Game, press: Press) -> None:
        conversation = await Conversation.begin(visit, game, self, press.subject or str(game.next_turn))
        _carry_over_post(conversation)
        if press.subject:
            conversation.scene.draft.settle = conversation.record.touched = True
        if needs_settling(game) and not conversation.scene.draft.settle:
            if visit.argument:
                await conversation.start()
            unfinished = visit.t("loose-unfinished") if unfinished_results(visit, game) else None
            await visit.show(_loose_ends(visit.reader(game), game).led_by(unfinished))
        else:
            await conversation.start()

    def title(self, scene: TurnScene) -> Markup:
        return scene.r.t(self.name, number=scene.view.next_turn)

    def steps(self, scene: TurnScene) -> Iterator[Step]:
        context, buttons = scene.r.kit.briefing(scene.r, scene.view)
        yield Write(
            TurnStates.post, context=context, buttons=buttons, check=partial(scene.r.kit.check_post, scene.view)
        )
        usual = [Option(scene.r.t.plain("hours", hours=h), timedelta(hours=h), str(h)) for h in _USUAL_HOURS]
        if scene.view.regular:
            usual.insert(0, Option(scene.r.t.plain("until-regular", at=f"{scene.view.regular.at:%H:%M}"), None))
        yield from deadline_steps(scene.r, TurnStates, scene.draft, usual, 2)

    def preview(self, scene: TurnScene) -> list[Block]:
        r, draft = scene.r, scene.draft
        return [
            Quote(draft.post),
            GAP,
            r.t("turn-preview", time=r.time(deadline_of(scene.view, deadline_in(draft), r.now))),
            r.t("turn-will-settle") if draft.settle and needs_settling(scene.view) else None,
            GAP,
            *r.kit.briefing(r, scene.view)[0],
        ]

    def preview_rows(self, scene: TurnScene) -> list[Row]:
        return [*in_rows(list(filter(None, scene.r.kit.briefing(scene.r, scene.view)[1])), 2)]

    def command(self, scene: TurnScene, keep: Keep) -> OpenTurn:
        return OpenTurn(scene.view.next_turn, keep(scene.draft.post), deadline_in(scene.draft), scene.draft.settle)


routes.dialog(TurnDialog())


@routes.verb("close", Who.GM)
async def close(visit: Visit, game: Game, press: Press) -> None:
    await visit.play(game, ClosePhase(int(press.subject or game.play.turn.number)))
    if not (draft := await visit.draft()) or not draft.touched:
        await visit.leave_dialog()
        await visit.close_panel()


@routes.tell_group(TurnOpened)
def announce_turn(r: Reader, event: TurnOpened) -> Iterator[Notice]:
    seal = [r.t("seal", fingerprint=event.fingerprint)]
    if event.last_seed:
        seal.append(r.t("seal-opened", turn=r.table.turn - 1, seed=event.last_seed))
    deadline = r.t("status-deadline", time=r.time(event.deadline))
    yield Notice(r.card(GAP, Quote(event.post), GAP, deadline, folded(seal), rows=[[r.link("make-move")]]))


@routes.tell_player(PlayerCalled)
def call_player(r: Reader, event: PlayerCalled) -> Iterator[Notice]:
    assert r.table.deadline
    player = event.player
    carried = r.t("carried-over", count=len(player.actions)) if player.actions else None
    called = r.t("your-move", name=player.name, time=r.time(r.table.deadline))
    yield Notice(r.card(called, carried, *reminders(r, player), rows=player_rows(r, player)), f"call:{r.table.id}")


@routes.tell_group(PhaseClosed)
def announce_closing(r: Reader, event: PhaseClosed) -> Iterator[Notice]:
    yield Notice(r.card(r.t(f"closed-{event.cause}"), r.t("closed-what-next")))


def folded(lines: list[Markup]) -> Markup:
    return Markup("<blockquote expandable>{}</blockquote>").format(Markup("\n").join(lines))


def _carry_over_post(conversation: Conversation) -> None:
    """A post outlives its turn's number, which a co-GM may have taken or a move from a forum changed."""
    visit, record, draft = conversation.visit, conversation.record, conversation.scene.draft
    if record.touched:
        return
    for old in visit.person.drafts():
        if (old.game, old.dialog) == (record.game, record.dialog) and old.subject != record.subject:
            visit.person.drop(old)
            if not old.cancelled and (post := TurnDraft.model_validate(old.fields).post):
                draft.post, record.touched = post, True
                conversation.save()
                visit.notes.append(visit.t("turn-carried-over", number=int(old.subject)))


def _loose_ends(r: Reader, game: Game) -> Screen:
    lines: list[Block] = [r.t("loose-ends"), GAP]
    if game.play.turn.phase is Phase.ACTION:
        lines.append(r.t("loose-open-phase"))
    actions = unsettled(game)
    for action in actions[:_MOST_LISTED]:
        stage = "written" if action.stage is Stage.ROLLED and action.result else action.stage
        label = r.t("loose-item", name=game.name_of(action.seat))
        lines += [Quote(action.plan.goal or action.plan.description, label, excerpt=EXCERPT), r.t(f"loose-{stage}")]
        lines.append(r.t("loose-die-seen") if action.roll_id in game.dice.spent and not action.ruling_sent else None)
    if len(actions) > _MOST_LISTED:
        lines.append(r.t("and-more", count=len(actions) - _MOST_LISTED))
    subjects = {action.id for action in actions}
    others = dict.fromkeys(game.name_of(wait.seat) for wait in game.play.awaited if wait.subject not in subjects)
    lines.append(listing(r.t("desk-waiting-for"), others))
    settle = r.button("settle", r.press("turn", game.next_turn), "danger")
    return r.card(*lines, rows=[[r.button("keep-waiting", r.press("home"))], [settle]])
