"""Pausing a game, resuming it, and ending it."""

from collections.abc import Iterator

from rules.core.batch import drafted_results
from rules.core.founding import EndGame, GameEnded
from rules.core.game import Game
from rules.core.timers import GamePaused, GameResumed, Pause, Resume, TimersFailed
from tgbot.buttons import Press
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.status import status_lines
from tgbot.table.turn import folded
from tgbot.visit import Visit

routes = Routes()


@routes.verb("pause", Who.GM)
async def pause(visit: Visit, game: Game, _: Press) -> None:
    await visit.go(await visit.play(game, Pause()), "home")


@routes.verb("resume", Who.GM)
async def resume(visit: Visit, game: Game, _: Press) -> None:
    await visit.go(await visit.play(game, Resume()), "home")


@routes.verb("endgame", Who.GM)
async def end_game(visit: Visit, game: Game, press: Press) -> None:
    r = visit.reader(game)
    if press.value:
        await visit.go(await visit.play(game, EndGame(reveal=press.value == "reveal")), "home")
    else:
        end = r.button("endgame", r.press("endgame", value="sure"), "danger")
        await visit.show(
            r.card(
                r.t("endgame-warning"),
                r.t("endgame-unsent") if drafted_results(game) else None,
                r.t("endgame-digest") if game.settings.open_table and game.play.actions else None,
                rows=[
                    [end],
                    [r.button("endgame-reveal", r.press("endgame", value="reveal"), "danger")],
                    [r.button("back", r.press("home"))],
                ],
            )
        )


@routes.tell_player(GamePaused)
def paused(r: Reader, _: GamePaused) -> Iterator[Notice]:
    yield Notice(r.card(r.t("status-paused")))


@routes.tell_player(GameResumed)
def resumed(r: Reader, _: GameResumed) -> Iterator[Notice]:
    yield Notice(r.card(r.t("resumed"), *status_lines(r), rows=[[r.button("home")]]))


@routes.tell_gm(TimersFailed)
def timers_failed(r: Reader, game: Game, _: TimersFailed) -> Iterator[Notice]:
    yield Notice(r.card(r.t("timers-failed", game=game.id), rows=[[r.button("resume")]]))


@routes.tell_group(GameEnded)
def ended(r: Reader, event: GameEnded) -> Iterator[Notice]:
    seal = folded([r.t("seal-opened", turn=r.table.turn, seed=event.last_seed)]) if r.table.turn else None
    yield Notice(r.card(r.t("game-ended"), seal))


@routes.tell_player(GameEnded)
def ended_for_player(r: Reader, _: GameEnded) -> Iterator[Notice]:
    rows = [[r.button("history")], [r.button("export")]] if r.table.turn else []
    yield Notice(r.card(r.t("game-ended"), rows=rows), f"call:{r.table.id}")
