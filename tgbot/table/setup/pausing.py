"""Pausing a game, resuming it, and ending it."""

from collections.abc import Iterator

from rules.core.running.founding import EndGame, GameEnded
from rules.core.state import Game
from rules.core.turn.batch import drafted_results
from rules.core.turn.timers import GamePaused, GameResumed, Pause, PauseRanOut, Resume, TimersFailed
from tgbot.table.setup.invitation import close_invitation
from tgbot.table.widgets.status import pause_lines, status_lines
from tgbot.table.widgets.until import end_asked_for
from tgbot.text.markup import folded
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()
routes.command("pause", Verb.PAUSE, takes_text=True, may_open_prose=True)
routes.menu(33, Verb.PAUSE, Who.GM, when=lambda game: game.play.turn.number and not game.paused_at)
routes.command("resume", Verb.RESUME, acts_at_once=True)
routes.command("endgame", Verb.ENDGAME)
routes.menu(41, Verb.ENDGAME, Who.GM, "endgame-short")


@routes.verb(Verb.PAUSE, Who.GM)
async def pause(ctx: UpdateContext, game: Game, press: Press) -> None:
    if not (ctx.argument or press.value):
        await ctx.go(await ctx.play(game, Pause()), Verb.HOME)
    elif until := await end_asked_for(ctx, game, press, ctx.ui(game).table.paused_until):
        await ctx.go(await ctx.play(game, Pause(until)), Verb.HOME)


@routes.verb(Verb.RESUME, Who.GM)
async def resume(ctx: UpdateContext, game: Game, _: Press) -> None:
    await ctx.go(await ctx.play(game, Resume()), Verb.HOME)


@routes.verb(Verb.ENDGAME, Who.GM)
async def end_game(ctx: UpdateContext, game: Game, press: Press) -> None:
    ui = ctx.ui(game)
    if press.value == "secrets":
        reveal = ui.button("endgame-reveal-sure", ui.press(Verb.ENDGAME, value="reveal"), "danger")
        await ctx.show(ui.card(ui.t("endgame-reveal"), rows=[[reveal], [ui.button("back", ui.press(Verb.ENDGAME))]]))
    elif press.value:
        await ctx.go(await ctx.play(game, EndGame(reveal=press.value == "reveal")), Verb.HOME)
    else:
        end = ui.button("endgame", ui.press(Verb.ENDGAME, value="sure"), "danger")
        await ctx.show(
            ui.card(
                ui.t("endgame-warning"),
                ui.t("endgame-unsent") if drafted_results(game) else None,
                ui.t("endgame-mail") if game.held_letters else None,
                ui.t("endgame-digest") if game.settings.open_table and game.play.actions else None,
                rows=[
                    [end],
                    [ui.button("endgame-reveal", ui.press(Verb.ENDGAME, value="secrets"))],
                    [ui.button("back", ui.press(Verb.HOME))],
                ],
            )
        )


@routes.tell_player(GamePaused)
def paused(ui: ScreenContext, _: GamePaused) -> Iterator[Notice]:
    yield Notice(ui.card(*pause_lines(ui)))


@routes.tell_player(GameResumed)
def resumed(ui: ScreenContext, _: GameResumed) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("resumed"), *status_lines(ui), rows=[[ui.button(Verb.HOME)]]))


@routes.tell_gm(PauseRanOut)
def pause_ran_out(ui: ScreenContext, game: Game, _: PauseRanOut) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("pause-over"), *status_lines(ui), rows=[[ui.button(Verb.HOME)]]))


@routes.tell_gm(TimersFailed)
def timers_failed(ui: ScreenContext, game: Game, _: TimersFailed) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("timers-failed", game=game.id), rows=[[ui.button(Verb.RESUME)]]))


@routes.tell_group(GameEnded)
def ended(ui: ScreenContext, event: GameEnded) -> Iterator[Notice]:
    seal = folded([ui.t("seal-opened", turn=ui.table.turn, seed=event.last_seed)]) if ui.table.turn else None
    yield close_invitation(ui)
    yield Notice(ui.card(ui.t("game-ended"), ui.t("ended-by-admin") if event.by_admin else None, seal))


@routes.tell_player(GameEnded)
def ended_for_player(ui: ScreenContext, event: GameEnded) -> Iterator[Notice]:
    rows = [[ui.button(Verb.HISTORY)], [ui.button(Verb.EXPORT)]] if ui.table.turn else []
    why = ui.t("ended-by-admin") if event.by_admin else None
    revealed = ui.t("ended-revealed") if event.revealed else None
    yield Notice(ui.card(ui.t("game-ended"), why, revealed, rows=rows), f"call:{ui.table.id}", rings=True)
