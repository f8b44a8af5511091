"""`/world`: the clocks and statuses that its reader may see."""

from rules.island.game import IslandGame
from rules.island.views import PlayerView, clock_view
from rules.island.world import Bearer, WorldStatus
from tgbot.island.lines import clock_line
from tgbot.island.painting import MOST_CLOCKS, clock_picture
from tgbot.island.verbs import IslandVerb
from tgbot.table.change_target import WORLD
from tgbot.text.screen import GAP, Block, Row, Screen, listing
from tgbot.ui.buttons import Page, button, in_rows
from tgbot.ui.routes import Routes
from tgbot.ui.screens import ScreenContext
from tgbot.ui.verbs import Verb

routes = Routes(public={"world": lambda ui, view: world(ui, view, "", in_group=True)})


def world(ui: ScreenContext, view: PlayerView, number: str, in_group: bool = False) -> Screen:
    """A group has no buttons to page with, so it gets every clock as a line."""
    page = Page(view.clocks, number, MOST_CLOCKS)
    lines: list[Block] = [*status_lines(ui, view.statuses), GAP]
    for clock in view.clocks if in_group else page.items:
        lines += [clock_line(ui, clock), listing(ui.t("clock-members"), clock.members) if clock.members[1:] else None]
    rows: list[Row] = [
        [ui.button("invite", ui.press(IslandVerb.INVITE, clock.id), name=clock.name)]
        for clock in page.items
        if clock.id in view.projects
    ]
    rows.append([] if in_group else page.turner(lambda to: ui.press(Verb.WORLD, value=to)))
    empty = None if view.clocks or view.statuses else ui.t("world-empty")
    return ui.card(empty, *lines, rows=rows, picture=clock_picture(page.items))


def gm_world(ui: ScreenContext, game: IslandGame, number: str) -> Screen:
    page, statuses = Page(list(game.play.clocks.values()), number, MOST_CLOCKS), list(game.play.statuses.values())
    views = [clock_view(game, clock) for clock in page.items]
    lines: list[Block] = [*status_lines(ui, statuses), GAP]
    for clock, view in zip(page.items, views, strict=True):
        lines += [clock_line(ui, view), audience_line(ui, view.members, clock.public)]
    rows: list[Row] = [
        *in_rows([button(f"⏱ {clock.name}", ui.press(IslandVerb.CLOCK, clock.id)) for clock in page.items], 2),
        page.turner(lambda to: ui.press(Verb.WORLD, value=to)),
        [ui.button("new-clock", ui.press(IslandVerb.SET_CLOCK)), ui.button("change", ui.press(Verb.CHANGE, WORLD))],
        [ui.button(Verb.HOME)],
    ]
    empty = None if views or statuses else ui.t("world-empty")
    return ui.card(empty, *lines, rows=rows, picture=clock_picture(views))


def audience_line(ui: ScreenContext, members: list[str], public: bool) -> Block:
    if members:
        return listing(ui.t("clock-members"), members)
    return ui.t("clock-public" if public else "clock-hidden")


def status_lines(ui: ScreenContext, statuses: list[WorldStatus]) -> list[Block]:
    return [
        listing(
            ui.t(f"world-{bearer}"), ("🙈 " * each.hidden + each.title for each in statuses if each.bearer is bearer)
        )
        for bearer in Bearer
    ]
