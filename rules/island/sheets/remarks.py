"""What is said of a change: all of it to the GM, and to a player only what shows on their own sheet."""

from rules.core.basics import Remark, SeatId, remark
from rules.core.sheets.figure_books import MoveFigure, is_seen
from rules.core.state.holder import with_time
from rules.island.state import Asset, Change, IslandGame
from rules.island.state.change import (
    AddLegacy,
    AddStatus,
    AddStress,
    Alter,
    DropStatus,
    Fill,
    Gain,
    Lose,
    OnAsset,
    SetPassion,
    ShowStatus,
    Transfer,
)


def remark_for_gm(game: IslandGame, change: Change) -> Remark:
    match change:
        case AddStress() | AddLegacy():
            return remark(change.kind, amount=change.signed)
        case MoveFigure():
            return remark(
                "figure-change", name=change.name, amount=change.signed + f" ⏳{change.turns}" * bool(change.turns)
            )
        case SetPassion():
            lost = change.remove
            return remark("lose-passion" if lost else "gain-passion", name=change.name)
        case Gain():
            return _gained(change.asset)
        case Lose() | DropStatus():
            return remark("lose", name=change.name)
        case Transfer():
            return remark("transfer", name=change.name, to=game.name_of(change.to))
        case Alter():
            return remark(
                change.trait, name=change.name, to=f"{change.to:+}" if change.trait == "modifier" else change.to
            )
        case Fill():
            return remark("fill", name=change.name, amount=change.signed)
        case AddStatus():
            return remark(
                f"add-{change.status.bearer}",
                name=with_time(change.status.title, change.status.ends),
                hidden=int(change.status.hidden),
            )
        case ShowStatus():
            return remark("hidden", name=change.name, to=int(change.hidden))


def remarks_for_players(game: IslandGame, change: Change) -> list[tuple[SeatId, Remark]]:
    """To be asked before the change is made. Neither end of a transfer learns who is at the other."""
    if isinstance(change, MoveFigure):
        known = is_seen(game, change.name) and not game.figures.is_secret(change.formula)
        return [(change.seat, remark_for_gm(game, change))] if known and change.seat in game.play.sheets else []
    if isinstance(change, Gain):
        return [] if change.asset.hidden else [(change.seat, _gained(change.asset))]
    if isinstance(change, AddStress | AddLegacy | SetPassion):
        return [(change.seat, remark_for_gm(game, change))] if change.seat in game.play.sheets else []
    if not isinstance(change, OnAsset) or change.seat not in game.play.sheets:
        return []
    if not (asset := game.play.sheets[change.seat].asset(change.asset)):
        return []
    if isinstance(change, Alter) and change.trait == "hidden":
        revealed = asset.hidden and not change.to
        return [(change.seat, _gained(asset.model_copy(update={"hidden": False})))] if revealed else []
    if asset.hidden:
        return []
    if isinstance(change, Transfer):
        return [(change.seat, remark("lose", name=asset.name)), (change.to, _gained(asset))]
    return [(change.seat, remark_for_gm(game, change))]


def _gained(asset: Asset) -> Remark:
    name = asset.name if asset.value is None else f"{asset.name} ({asset.value})"
    name = f"🔻 {name}" if asset.against else name
    return remark(
        "gain-status" if asset.status else "gain-asset", name=with_time(name, asset.ends), hidden=int(asset.hidden)
    )
