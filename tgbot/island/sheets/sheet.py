"""A character's sheet on the screen. It reads like the rulebook's blank."""

from collections.abc import Iterable

from rules.core.state.holder import with_time
from rules.island.sheets.views import SheetView
from rules.island.state import Asset
from rules.island.state.sheet import Achievement, Passion
from tgbot.table.setup.extra_figures import figure_lines
from tgbot.text.screen import EXCERPT, Block, Quote, listing
from tgbot.ui import ScreenContext

_MOST_ACHIEVEMENTS = 10


def sheet_lines(ui: ScreenContext, sheet: SheetView, played: bool = True) -> list[Block]:
    """Legacy is the player's, so a sheet that is no longer `played` shows none."""
    t = ui.t
    return [
        t("sheet-name", name=sheet.name),
        t("sheet-stress", stress=sheet.track.stress),
        passion_list(ui, sheet.passions),
        *holdings(ui, sheet.assets),
        *figure_lines(t, sheet.figures),
        Quote(sheet.ambition, t("sheet-ambition")),
        t("sheet-reward", reward=sheet.reward) if sheet.reward and played else None,
        *achievement_lines(ui, sheet.achievements),
        t("sheet-legacy", legacy=sheet.legacy) if played else None,
        Quote(sheet.backstory, t("sheet-backstory"), folded=True),
    ]


def passion_list(ui: ScreenContext, passions: list[Passion]) -> Block:
    return listing(ui.t("sheet-passions"), (passion.name or ui.t.plain("passion-unnamed") for passion in passions))


def achievement_lines(ui: ScreenContext, achievements: list[Achievement]) -> list[Block]:
    recent = achievements[-_MOST_ACHIEVEMENTS:]
    return [Quote(each.ambition, ui.t("sheet-achieved", reward=each.reward), excerpt=EXCERPT) for each in recent]


def holdings(ui: ScreenContext, assets: list[Asset]) -> list[Block]:
    return [
        asset_list(ui, "sheet-assets", (asset for asset in assets if not asset.status)),
        asset_list(ui, "sheet-statuses", (asset for asset in assets if asset.status)),
    ]


def asset_list(ui: ScreenContext, label: str, assets: Iterable[Asset]) -> Block:
    return listing(ui.t(label), map(asset_name, assets))


def asset_name(asset: Asset) -> str:
    marks = ("🙈" if asset.hidden else "", "🔻" if asset.against else "")
    figures = (f"({asset.value})" if asset.value else "", f"[{asset.modifier:+}]" if asset.modifier else "")
    return with_time(" ".join(filter(None, (*marks, asset.name, *figures))), asset.ends)
