"""`/world`: the clocks, statuses and NPCs that its reader may see."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from markupsafe import Markup

from rules.core.features.notebook import noted_npcs
from rules.core.sheets.extra_figures import everyones_figures
from rules.core.state.holder import with_time
from rules.island.sheets.views import PlayerView, clock_view
from rules.island.state import IslandGame
from rules.island.state.world import Bearer, Npc, WorldStatus, npcs_among
from states.stored.prose import Prose, Text
from tgbot.chronicle.reading.npcs import NPCS_PER_PAGE, gm_npc_row, mention_rows, npc_notes
from tgbot.island.sheets.leaving import retired_buttons, retired_names
from tgbot.island.sheets.lines import clock_line
from tgbot.island.sheets.painting import MOST_CLOCKS, clock_picture
from tgbot.island.verbs import IslandVerb
from tgbot.table.setup.extra_figures import public_figure_lines
from tgbot.table.widgets.change_target import WORLD
from tgbot.text.screen import GAP, Block, Quote, Row, Screen, listing
from tgbot.ui import Page, Routes, ScreenContext, Verb, button, in_rows

routes = Routes(public={"world": lambda ui, view: world(ui, view, "", in_group=True)})

_MOST_IN_A_LINE = 3

C = TypeVar("C")


class _WorldPage(Generic[C]):
    """Clocks and NPCs are paged together, for as long as either list lasts."""

    def __init__(self, ui: ScreenContext, clocks: Sequence[C], npcs: Sequence[Npc], number: str) -> None:
        count = max(Page(clocks, 0, MOST_CLOCKS).count, Page(npcs, 0, NPCS_PER_PAGE).count)
        page = Page(range(count), number, 1)
        self.is_first = not page.number
        self.clocks = clocks[page.number * MOST_CLOCKS :][:MOST_CLOCKS]
        self.npcs = npcs[page.number * NPCS_PER_PAGE :][:NPCS_PER_PAGE]
        self.turner = page.turner(lambda to: ui.press(Verb.WORLD, value=to))


def world(ui: ScreenContext, view: PlayerView, number: str, in_group: bool = False) -> Screen:
    """A group has no buttons to page with, so it gets every NPC and every clock."""
    page = _WorldPage(ui, view.clocks, npcs_among(view.statuses), number)
    if in_group:
        lines = status_lines(ui, view.statuses)
    else:
        lines = _common_lines(ui, view.statuses) if page.is_first else []
        lines += (line for npc in page.npcs for line in _npc_lines(ui, npc))
    lines += public_figure_lines(ui.t, view.figures) if page.is_first else []
    lines.append(GAP)
    for clock in view.clocks if in_group else page.clocks:
        lines += [clock_line(ui, clock), listing(ui.t("clock-members"), clock.members) if clock.members[1:] else None]
    rows: list[Row] = [
        *mention_rows(ui, (npc.name for npc in page.npcs)),
        *(
            [ui.button("invite", ui.press(IslandVerb.INVITE, clock.id), name=clock.name)]
            for clock in page.clocks
            if clock.id in view.projects
        ),
        page.turner,
    ]
    empty = None if view.clocks or view.statuses or view.figures else ui.t("world-empty")
    return ui.card(empty, *lines, rows=[] if in_group else rows, picture=clock_picture(page.clocks))


def gm_world(ui: ScreenContext, game: IslandGame, number: str) -> Screen:
    statuses = list(game.play.statuses.values())
    npcs = npcs_among(statuses, [*noted_npcs(game), *retired_names(game)])
    page = _WorldPage(ui, list(game.play.clocks.values()), npcs, number)
    views = [clock_view(game, clock) for clock in page.clocks]
    lines = _common_lines(ui, statuses) if page.is_first else []
    for npc in page.npcs:
        lines += [*_npc_lines(ui, npc), *npc_notes(ui, game, npc.name)]
    figures = everyones_figures(game) if page.is_first else []
    lines += [*public_figure_lines(ui.t, figures), GAP]
    for clock, view in zip(page.clocks, views, strict=True):
        lines += [clock_line(ui, view), audience_line(ui, view.members, clock.public)]
    rows: list[Row] = [
        *([*gm_npc_row(ui, game, npc.name), *retired_buttons(ui, game, npc.name)] for npc in page.npcs),
        *in_rows([button(f"⏱ {clock.name}", ui.press(IslandVerb.CLOCK, clock.id)) for clock in page.clocks], 2),
        page.turner,
        [ui.button("new-clock", ui.press(IslandVerb.SET_CLOCK)), ui.button("change", ui.press(Verb.CHANGE, WORLD))],
        [ui.button(Verb.HOME)],
    ]
    empty = None if views or statuses or page.npcs or figures else ui.t("world-empty")
    return ui.card(empty, *lines, rows=rows, picture=clock_picture(views))


def audience_line(ui: ScreenContext, members: list[str], public: bool) -> Block:
    if members:
        return listing(ui.t("clock-members"), members)
    return ui.t("clock-public" if public else "clock-hidden")


def status_lines(ui: ScreenContext, statuses: list[WorldStatus]) -> list[Block]:
    """All of them, for a screen that has no pages. The NPCs that would not fit on one are folded away."""
    npcs = npcs_among(statuses)
    shown, rest = npcs[:NPCS_PER_PAGE], npcs[NPCS_PER_PAGE:]
    folded = "\n".join(f"{npc.name}: {'; '.join(map(_marked, npc.statuses))}" for npc in rest)
    return [
        *_common_lines(ui, statuses),
        *(line for npc in shown for line in _npc_lines(ui, npc)),
        Quote(Prose.of(Text(text=folded)), ui.t("world-more-npcs", count=len(rest)), folded=True),
    ]


def _common_lines(ui: ScreenContext, statuses: list[WorldStatus]) -> list[Block]:
    """The statuses of the colony, and the running events."""
    lines: list[Block] = []
    for bearer in (Bearer.COLONY, Bearer.EVENT):
        label, own = ui.t(f"world-{bearer}"), [each for each in statuses if each.bearer is bearer]
        lines += [label, *map(_item, own)] if own[_MOST_IN_A_LINE:] else [listing(label, map(_marked, own))]
    return lines


def _npc_lines(ui: ScreenContext, npc: Npc) -> list[Block]:
    return [ui.t("world-npc", name=npc.name), *map(_item, npc.statuses)]


def _item(status: WorldStatus) -> Markup:
    return Markup("▸ {}").format(_marked(status))


def _marked(status: WorldStatus) -> str:
    return "🙈 " * status.hidden + with_time(status.name, status.ends)
