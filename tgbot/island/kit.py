"""Island, as the shared screens see it."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.game import Wait
from rules.core.model import SeatId
from rules.core.refusal import Refusal
from rules.island.action import IslandAction
from rules.island.game import HELP, RESIST, ROLL, IslandGame
from rules.island.passions import must_retire
from rules.island.ruleset import ISLAND
from rules.island.sheet import Ending
from rules.island.tables import IslandSettings
from rules.island.views import PlayerView
from states.prose import Prose
from tgbot.island import (
    action,
    approval,
    blow,
    career,
    change,
    chronicle,
    clocks,
    consequence,
    creation,
    event,
    extras,
    helping,
    painting,
    passions,
    rarer,
    result,
    roll,
    ruling,
    world,
)
from tgbot.island.lines import ruling_line
from tgbot.island.reference import reference
from tgbot.island.sheet import sheet_lines
from tgbot.kit import Kit
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes
from tgbot.table.routes import SHARED
from tgbot.text.screen import GAP, Block, Button, Screen
from tgbot.typed.changes import looks_like_change

_ACTING = (action, helping, ruling, rarer, roll, result, extras, blow, consequence)
_CAMPAIGN = (creation, approval, passions, career, clocks, change, event, world, chronicle)


class IslandKit(Kit[IslandGame]):
    rules = ISLAND
    routes = Routes.merged(SHARED, *(module.routes for module in _ACTING + _CAMPAIGN))
    painters = {painting.PAINTER: painting.paint_clocks}

    def own_sheet(self, r: Reader, view: PlayerView) -> Screen:
        if not view.sheet:
            raise Refusal("no-sheet")
        return r.card(GAP, *sheet_lines(r, view.sheet))

    def wait_card(self, r: Reader, view: PlayerView, wait: Wait) -> Notice:
        if wait.kind == ROLL:
            return roll.odds_card(r, next(each for each in view.actions if each.id == wait.subject))
        if wait.kind == RESIST:
            return consequence.harm_card(r, next(each for each in view.harms if each.id == wait.subject))
        if wait.kind == HELP:
            return helping.help_card(r, next(each for each in view.requests if each.action == wait.subject))
        return clocks.invitation_card(r, next(each for each in view.invitations if each.id == wait.subject), wait)

    def world(self, r: Reader, view: PlayerView, page: str) -> Screen:
        return world.world(r, view, page)

    def reference(self, r: Reader, settings: IslandSettings) -> list[Block]:
        return reference(r, settings)

    def gm_world(self, r: Reader, game: IslandGame, page: str) -> Screen:
        return world.gm_world(r, game, page)

    def briefing(self, r: Reader, game: IslandGame) -> tuple[list[Block], list[Button | None]]:
        return event.briefing(r, game)

    def check_post(self, game: IslandGame, post: Prose) -> None:
        if line := next(filter(looks_like_change, post.body.text.split("\n")), None):
            raise Refusal("change-in-post", line=line[:100])

    def sheet(self, r: Reader, game: IslandGame, seat: SeatId) -> Screen:
        return career.gm_sheet(r, game, seat)

    def application_card(self, r: Reader, game: IslandGame, seat: SeatId) -> Screen:
        return approval.application_card(r, game, seat)

    def ruling_card(self, r: Reader, game: IslandGame, action: IslandAction) -> Screen:
        return ruling.ruling_card(r, game, action)

    def ruling_line(self, r: Reader, game: IslandGame, action: IslandAction) -> Markup:
        assert action.ruling
        return ruling_line(r, action.ruling)

    def result_lines(self, r: Reader, game: IslandGame, action: IslandAction) -> list[Block]:
        return result.result_lines(r, game, action)

    def chores(self, r: Reader, game: IslandGame) -> Iterator[Button]:
        play = game.play
        yield from (consequence.weakened_form_button(r, game, harm) for harm in play.harms.values() if harm.reply)
        yield from (clocks.achieved_button(r, clock) for clock in play.clocks.values() if clock.full)
        for seat, sheet in play.sheets.items():
            if passions.proposal_of(game, seat):
                yield r.button("proposal", r.press("proposal", seat), name=sheet.name)
            if sheet.ambition and not sheet.reward:
                yield career.price_button(r, game, seat)
            if must_retire(game, sheet):
                yield career.ending_button(r, game, seat, Ending.RETIRED, "retire-due")
