"""The actions of a player who is out of the game: their mark, and taking one off the batch."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.state import Action, Game, Stage
from rules.core.turn.joining import ActionCutShort
from rules.core.undo.dropping import DropAction, droppable
from tgbot.text.screen import EXCERPT, Button, Quote
from tgbot.ui import Press, Routes, ScreenContext, UpdateContext, Verb, Who, retire
from tgbot.ui.notice import Notice

routes = Routes()


def vacancy_line(ui: ScreenContext, game: Game, action: Action) -> Markup | None:
    seat = game.seats[action.seat]
    return ui.t("seat-vacant", removed=seat.removed) if seat.left else None


def drop_button(ui: ScreenContext, game: Game, action: Action) -> Button | None:
    press = ui.press(Verb.DROP_ACTION, action.id, action.version)
    return ui.button("drop-action", press) if droppable(game, action) else None


@routes.verb(Verb.DROP_ACTION, Who.GM)
async def drop_action(ctx: UpdateContext, game: Game, press: Press) -> None:
    ui, action = ctx.ui(game), game.play.action(press.subject, Stage.LATE, Stage.FILED)
    late = action.stage is Stage.LATE
    if press.value:
        game = await ctx.play(game, DropAction(action.id, press.version))
        if late:
            await ctx.post(retire(f"late:{game.id}:{action.id}"))
        ctx.notes.append(ui.t("action-dropped"))
        await ctx.go(game, Verb.NEXT_RULING if game.play.at_stage(Stage.FILED) and not late else Verb.HOME)
        return
    sure = ui.button("confirm", press.model_copy(update={"value": "sure"}), "danger")
    back = ui.button(Verb.HOME) if late else ui.button("to-card", ui.press(Verb.CARD, action.id))
    about = Quote(action.plan.goal or action.plan.description, excerpt=EXCERPT)
    await ctx.show(ui.card(ui.t("drop-action-warning", name=game.name_of(action.seat)), about, rows=[[sure], [back]]))


@routes.tell_player(ActionCutShort)
def cut_short(ui: ScreenContext, event: ActionCutShort) -> Iterator[Notice]:
    yield Notice(ui.card(Quote(event.subject, ui.t("cut-short"), excerpt=EXCERPT)))
