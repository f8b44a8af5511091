"""`/world`: the clocks and statuses that its reader may see."""

from rules.island.game import IslandGame
from rules.island.views import PlayerView, clock_view
from rules.island.world import Bearer, WorldStatus
from tgbot.buttons import Page, button, in_rows
from tgbot.island.lines import clock_line
from tgbot.island.painting import MOST_CLOCKS, clock_picture
from tgbot.reader import Reader
from tgbot.routes import Routes
from tgbot.table.occasion import WORLD
from tgbot.text.screen import GAP, Block, Row, Screen, listing

routes = Routes(public={"world": lambda r, view: world(r, view, "", in_group=True)})


def world(r: Reader, view: PlayerView, number: str, in_group: bool = False) -> Screen:
    """A group has no buttons to page with, so it gets every clock as a line."""
    page = Page(view.clocks, number, MOST_CLOCKS)
    lines: list[Block] = [*status_lines(r, view.statuses), GAP]
    for clock in view.clocks if in_group else page.items:
        lines += [clock_line(r, clock), listing(r.t("clock-members"), clock.members) if clock.members[1:] else None]
    rows: list[Row] = [
        [r.button("invite", r.press("invite", clock.id), name=clock.name)]
        for clock in page.items
        if clock.id in view.projects
    ]
    rows.append([] if in_group else page.turner(lambda to: r.press("world", value=to)))
    empty = None if view.clocks or view.statuses else r.t("world-empty")
    return r.card(empty, *lines, rows=rows, picture=clock_picture(page.items))


def gm_world(r: Reader, game: IslandGame, number: str) -> Screen:
    page, statuses = Page(list(game.play.clocks.values()), number, MOST_CLOCKS), list(game.play.statuses.values())
    views = [clock_view(game, clock) for clock in page.items]
    lines: list[Block] = [*status_lines(r, statuses), GAP]
    for clock, view in zip(page.items, views, strict=True):
        lines += [clock_line(r, view), audience_line(r, view.members, clock.public)]
    rows: list[Row] = [
        *in_rows([button(f"⏱ {clock.name}", r.press("clock", clock.id)) for clock in page.items], 2),
        page.turner(lambda to: r.press("world", value=to)),
        [r.button("new-clock", r.press("set-clock")), r.button("change", r.press("change", WORLD))],
        [r.button("home")],
    ]
    empty = None if views or statuses else r.t("world-empty")
    return r.card(empty, *lines, rows=rows, picture=clock_picture(views))


def audience_line(r: Reader, members: list[str], public: bool) -> Block:
    if members:
        return listing(r.t("clock-members"), members)
    return r.t("clock-public" if public else "clock-hidden")


def status_lines(r: Reader, statuses: list[WorldStatus]) -> list[Block]:
    return [
        listing(
            r.t(f"world-{bearer}"), ("🙈 " * each.hidden + each.title for each in statuses if each.bearer is bearer)
        )
        for bearer in Bearer
    ]
