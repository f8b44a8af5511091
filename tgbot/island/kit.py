"""Island, as the shared screens see it."""

from markupsafe import Markup

from rules.core.game import Wait
from rules.core.model import SeatId
from rules.core.refusal import Refusal
from rules.island.action import IslandAction
from rules.island.consequence import owes_weakened_form
from rules.island.game import IslandGame
from rules.island.ruleset import ISLAND
from rules.island.views import ROLL, PlayerView, sheet_view
from tgbot.island import action, approval, consequence, creation, result, roll, ruling
from tgbot.island.sheet import sheet_lines
from tgbot.kit import Kit
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes
from tgbot.table.routes import SHARED
from tgbot.text.screen import GAP, Block, Row, Screen

_MODULES = (creation, approval, action, ruling, roll, result, consequence)
_MOST_CHORES = 5


class IslandKit(Kit[IslandGame]):
    rules = ISLAND
    routes = Routes.merged(SHARED, *(module.routes for module in _MODULES))

    def own_sheet(self, r: Reader, view: PlayerView) -> Screen:
        if not view.sheet:
            raise Refusal("no-sheet")
        return r.card(GAP, *sheet_lines(r, view.sheet))

    def wait_card(self, r: Reader, view: PlayerView, wait: Wait) -> Notice:
        own = next(each for each in view.actions if each.id == wait.subject)
        return roll.odds_card(r, own) if wait.kind == ROLL else consequence.result_card(r, own)

    def sheet(self, r: Reader, game: IslandGame, seat: SeatId) -> Screen:
        sheet = game.play.sheet(seat)
        lines = sheet_lines(r, sheet_view(sheet, sheet.assets, game.legacy_of(seat)))
        played_by = r.t("played-by", player=game.seats[seat].name)
        return r.card(played_by, GAP, *lines, rows=[[r.button("back", r.press("sheet"))]])

    def application_card(self, r: Reader, game: IslandGame, seat: SeatId) -> Screen:
        return approval.application_card(r, game, seat)

    def ruling_card(self, r: Reader, game: IslandGame, action: IslandAction) -> Screen:
        return ruling.ruling_card(r, game, action)

    def ruling_line(self, r: Reader, game: IslandGame, action: IslandAction) -> Markup:
        assert action.ruling
        return ruling.ruling_line(r, action.ruling)

    def result_lines(self, r: Reader, game: IslandGame, action: IslandAction) -> list[Block]:
        return result.result_lines(r, action)

    def chores(self, r: Reader, game: IslandGame) -> list[Row]:
        owed = [each for each in game.play.actions.values() if owes_weakened_form(each)]
        return [[consequence.weakened_form_button(r, game, each)] for each in owed[:_MOST_CHORES]]
