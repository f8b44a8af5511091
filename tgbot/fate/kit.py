"""Fate, as the shared screens see it."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.game import Phase, Wait
from rules.core.model import SeatId
from rules.core.refusal import Refusal
from rules.fate.action import FateAction
from rules.fate.entities import neighbours_of
from rules.fate.game import COST, INVOKE, FateGame
from rules.fate.growth import region_for_advance
from rules.fate.ratings import Executor, FateSettings, Goal
from rules.fate.ruleset import FATE
from rules.fate.views import PlayerView
from tgbot.fate import (
    action,
    change,
    chronicle,
    creation,
    ending,
    news,
    painting,
    rarer,
    reaction,
    result,
    roll,
    ruling,
    solidarity,
    world,
)
from tgbot.fate.lines import colony_lines, signed
from tgbot.kit import Kit
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes
from tgbot.table.occasion import EVENT
from tgbot.table.routes import SHARED
from tgbot.text.screen import GAP, Block, Button, Row, Screen

_MODULES = (creation, action, ruling, rarer, roll, result, news, solidarity, change, world, reaction, ending, chronicle)


class FateKit(Kit[FateGame]):
    rules = FATE
    routes = Routes.merged(SHARED, *(module.routes for module in _MODULES))
    painters = {painting.PAINTER: painting.paint_map}

    def own_sheet(self, r: Reader, view: PlayerView) -> Screen:
        if not (colony := view.colony):
            raise Refusal("no-sheet")
        rows: list[Row] = [[r.button("story"), r.button("compel")], [r.button("gift"), r.button("defence")]]
        return r.card(GAP, *colony_lines(r, colony, view.aspects), rows=[] if colony.phrases else rows)

    def wait_card(self, r: Reader, view: PlayerView, wait: Wait) -> Notice:
        if wait.kind == INVOKE:
            return roll.roll_card(r, next(each for each in view.rolls if each.action == wait.subject))
        if wait.kind == COST:
            return news.bargain_card(r, next(each.cost for each in view.bargains if each.action == wait.subject), wait)
        return reaction.last_call_card(r, wait, view.colony.solids if view.colony else 0)

    def world(self, r: Reader, view: PlayerView, page: str) -> Screen:
        return world.world(r, view)

    def reference(self, r: Reader, settings: FateSettings) -> list[Block]:
        executors, goals = (" / ".join(map(signed, settings.spread(kind))) for kind in (Executor, Goal))
        return [
            GAP,
            r.t("fate-reference-roll", graded=settings.graded_attacks),
            GAP,
            r.t("fate-reference-solids", compels=settings.compels_per_turn, last=settings.last_requests),
            GAP,
            r.t("fate-reference-regions"),
            GAP,
            r.t("fate-reference-harm", margin=settings.consequence_margin, healing=settings.healing_difficulty),
            GAP,
            r.t("fate-reference-colony", executors=executors, goals=goals),
        ]

    def gm_world(self, r: Reader, game: FateGame, page: str) -> Screen:
        return world.gm_world(r, game, page)

    def briefing(self, r: Reader, game: FateGame) -> tuple[list[Block], list[Button | None]]:
        play = game.play
        lines: list[Block] = [r.t("span-announced", span=play.next_span)] if play.next_span else []
        lines += [r.t("held-results", count=len(play.held))] if play.held else []
        return lines, [r.button("change", r.press("change", EVENT))]

    def sheet(self, r: Reader, game: FateGame, seat: SeatId) -> Screen:
        return ending.gm_sheet(r, game, seat)

    def application_card(self, r: Reader, game: FateGame, seat: SeatId) -> Screen:
        return creation.application_card(r, game, seat)

    def ruling_card(self, r: Reader, game: FateGame, action: FateAction) -> Screen:
        return ruling.ruling_card(r, game, action)

    def ruling_line(self, r: Reader, game: FateGame, action: FateAction) -> Markup:
        return ruling.ruling_line(r, game, action)

    def result_lines(self, r: Reader, game: FateGame, action: FateAction) -> list[Block]:
        return result.result_lines(r, game, action)

    def chores(self, r: Reader, game: FateGame) -> Iterator[Button]:
        play = game.play
        if play.turn.phase is Phase.REACTION:
            for entity in play.entities.values():
                if entity.hazard and entity.last_struck < play.turn.number and neighbours_of(play, entity):
                    yield r.button("hazard", r.press("hazard", entity.id), name=entity.name)
            if not play.next_span:
                yield r.button("span", r.press("span", play.turn.number))
        yield from (solidarity.petition_button(r, game, petition) for petition in play.petitions.values())
        for seat, colony in play.sheets.items():
            if colony.fatal_blow or region_for_advance(colony):
                yield r.button("fatal" if colony.fatal_blow else "advance", r.press("sheet", seat), name=colony.name)
