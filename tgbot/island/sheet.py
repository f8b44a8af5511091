"""A character's sheet on the screen. It reads like the rulebook's blank, so it can be pasted back."""

from collections.abc import Iterable

from rules.island.sheet import Asset
from rules.island.views import SheetView
from tgbot.reader import Reader
from tgbot.text.screen import Block, Quote, listing


def sheet_lines(r: Reader, sheet: SheetView) -> list[Block]:
    t = r.t
    return [
        t("sheet-name", name=sheet.name),
        t("sheet-stress", stress=sheet.stress),
        listing(t("sheet-passions"), sheet.passions),
        *holdings(r, sheet.assets),
        Quote(sheet.ambition, t("sheet-ambition")),
        t("sheet-reward", reward=sheet.reward) if sheet.reward else None,
        t("sheet-legacy", legacy=sheet.legacy),
        Quote(sheet.backstory, t("sheet-backstory"), folded=True),
    ]


def holdings(r: Reader, assets: list[Asset]) -> list[Block]:
    return [
        asset_list(r, "sheet-assets", (asset for asset in assets if not asset.status)),
        asset_list(r, "sheet-statuses", (asset for asset in assets if asset.status)),
    ]


def asset_list(r: Reader, label: str, assets: Iterable[Asset]) -> Block:
    return listing(r.t(label), map(asset_name, assets))


def asset_name(asset: Asset) -> str:
    return asset.name if asset.value is None else f"{asset.name} ({asset.value})"
