"""A player's request as a whole: handing it in, withdrawing an action, being late."""

from collections.abc import Iterator

from rules.core.basics import Outdated, Refusal, Token
from rules.core.state import Game, Stage
from rules.core.turn.filing import (
    ActionAdmitted,
    ActionFiled,
    ActionWithdrawn,
    AdmitLate,
    DiscardShelved,
    RulingVoided,
    WithdrawAction,
)
from rules.core.turn.turn import HandIn
from tgbot.dialog import Conversation
from tgbot.dialog.handlers import set_aside
from tgbot.dialog.open_draft import dialog_called
from tgbot.dialog.prompts import PREVIEW
from tgbot.table.turn.cards import ruling_card
from tgbot.table.turn.dropping import drop_button, vacancy_line
from tgbot.text.screen import EXCERPT, Quote
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()
routes.command("act", Verb.ACT, takes_text=True, menu=1)


@routes.verb(Verb.HAND_IN, Who.PLAYER)
async def hand_in(ctx: UpdateContext, game: Game, press: Press) -> None:
    await ctx.go(await ctx.play(game, HandIn(press.turn)), Verb.HOME)


@routes.verb(Verb.WITHDRAW, Who.PLAYER)
async def withdraw(ctx: UpdateContext, game: Game, press: Press) -> None:
    """What was written goes back to being a draft."""
    conversation = await Conversation.begin(ctx, game, dialog_called(ctx, game, Verb.ACT), press.subject)
    game = await ctx.play(game, DiscardShelved(press.subject) if press.value else WithdrawAction(press.subject))
    await ctx.leave_dialog()
    conversation.save()
    await set_aside(ctx, game, conversation.record, "shelved-discarded" if press.value else "withdrawn")
    await ctx.go(game, Verb.HOME)


@routes.verb(Verb.SEND_LATE, Who.PLAYER)
async def send_late(ctx: UpdateContext, game: Game, press: Press) -> None:
    """Only a draft that stands at its preview is sent, and only in the button's own turn. Any other is opened."""
    if not (record := next((d for d in ctx.person.drafts() if d.serial == press.subject and not d.cancelled), None)):
        raise Outdated
    conversation = await Conversation.of(ctx, record)
    if record.step != PREVIEW or not conversation.complete or press.value != str(game.play.turn.number):
        await conversation.proceed()
        return
    try:
        await conversation.send()
    except Refusal as refusal:
        await conversation.stay(refusal)


@routes.verb(Verb.LATE, Who.GM)
async def show_late(ctx: UpdateContext, game: Game, press: Press) -> None:
    await ctx.post(_late_card(ctx.ui(game), game, press.subject))


@routes.verb(Verb.ADMIT, Who.GM)
async def admit(ctx: UpdateContext, game: Game, press: Press) -> None:
    game = await ctx.play(game, AdmitLate(press.subject, press.version))
    ui = ctx.ui(game)
    await ctx.show(ruling_card(ui, game, game.play.action(press.subject)), spends_tap=True)
    ctx.person.profile.card = press.subject


@routes.tell_gm(ActionFiled)
def filed_late(ui: ScreenContext, game: Game, event: ActionFiled) -> Iterator[Notice]:
    if event.late:
        yield _late_card(ui, game, event.action)


@routes.tell_player(ActionAdmitted)
def admitted(ui: ScreenContext, event: ActionAdmitted) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("admitted"), Quote(event.action.subject, excerpt=EXCERPT)))


@routes.tell_player(ActionWithdrawn)
def lapsed(ui: ScreenContext, event: ActionWithdrawn) -> Iterator[Notice]:
    if event.by_default:
        yield Notice(ui.card(ui.t("lapsed"), Quote(event.plan.goal), Quote(event.plan.description, folded=True)))


@routes.tell_gm(RulingVoided)
def ruling_voided(ui: ScreenContext, game: Game, event: RulingVoided) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("ruling-voided", name=game.name_of(event.seat)), rows=[[ui.button(Verb.HOME)]]))


def _late_card(ui: ScreenContext, game: Game, action_id: Token) -> Notice:
    action = game.play.action(action_id, Stage.LATE)
    admit = ui.button("admit", ui.press(Verb.ADMIT, action.id, action.version), "success")
    screen = ui.card(
        ui.t("filed-late", name=game.name_of(action.seat)),
        Quote(action.plan.goal or action.plan.description, excerpt=EXCERPT),
        vacancy_line(ui, game, action),
        rows=[[admit, drop_button(ui, game, action)]],
    )
    return Notice(screen, f"late:{game.id}:{action.id}")
