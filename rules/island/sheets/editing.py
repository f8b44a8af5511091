"""Carrying out changes, and telling each player the part of them that they may know."""

from rules.core.basics import Refusal, SeatId, limits, name_key, remark, within
from rules.core.kernel.ruleset import Told
from rules.core.sheets.changes import make_changes
from rules.core.sheets.lasting import countdown
from rules.core.state import Event
from rules.core.state.deal import Stock, Ware
from rules.core.state.events import SheetNews
from rules.island.sheets import clocks
from rules.island.sheets.passions import set_passion, strain
from rules.island.sheets.remarks import remarks_for_players
from rules.island.state import Asset, Change, IslandGame, IslandMove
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
    OnStatus,
    SetPassion,
    ShowStatus,
    Transfer,
)
from rules.island.state.sheet import LARGEST_MODIFIER, check_assets
from rules.island.state.world import WorldStatus


class SheetChanged(SheetNews, stored_as="SheetChanged"):
    stress: int


def expire(move: IslandMove) -> None:
    """As a turn opens, whatever was given for a time and has run out goes."""
    play, gone = move.game.play, list[Change]()
    for seat, sheet in play.sheets.items():
        assets = (each for each in sheet.assets if each.ends and not move.game.seats[seat].left and each.ends.tick())
        gone += (Lose(seat=seat, asset=each.id, name=each.name) for each in assets)
    statuses = (each for each in play.statuses.values() if each.ends and each.ends.tick())
    gone += (DropStatus(status=each.id, name=each.title) for each in statuses)
    make_changes(move, gone, move.recorder.cause("expiry"))


def make_change(move: IslandMove, change: Change) -> tuple[Told, list[Event]]:
    if isinstance(change, Gain | AddStatus):
        change = change.model_copy(deep=True)
        timed = change.asset if isinstance(change, Gain) else change.status
        timed.ends = timed.ends and countdown(move.game, timed.ends.turns)
    if isinstance(change, AddStress):
        change = change.model_copy(update={"amount": max(change.amount, -move.game.character(change.seat).stress)})
    if isinstance(change, Gain) and (held := _same_status(move.game, change)):
        if (change.asset.hidden and not held.hidden) or held == change.asset.model_copy(update={"id": held.id}):
            return [], []
        assets = move.game.character(change.seat).assets
        assets[assets.index(held)] = change.asset.model_copy(update={"id": held.id})
        return remarks_for_players(move.game, change), []
    told = remarks_for_players(move.game, change)
    return told, _make(move, change)


def _make(move: IslandMove, change: Change) -> list[Event]:
    game, play = move.game, move.game.play
    match change:
        case AddStress():
            return strain(game, change.seat, change.amount)
        case AddLegacy():
            play.legacy[change.seat] = game.legacy_of(change.seat) + change.amount
        case SetPassion():
            return set_passion(game, change)
        case Gain():
            _give(game, change.seat, change.asset.model_copy(update={"id": move.dice.token()}))
        case Lose():
            game.character(change.seat).assets.remove(_asset(game, change))
        case Transfer():
            # A new id, or the old holder's plans and offers would still name it.
            _give(game, change.to, _asset(game, change).model_copy(update={"id": move.dice.token()}))
            game.character(change.seat).assets.remove(_asset(game, change))
        case Alter():
            asset = _asset(game, change)
            to = bool(change.to) if change.trait in ("against", "hidden") else change.to
            within(change.to, -LARGEST_MODIFIER, LARGEST_MODIFIER)
            check_assets([asset.model_copy(update={change.trait: to})])
            setattr(asset, change.trait, to)
        case Fill():
            clock = play.clock(change.clock)
            if (clock.full and change.amount > 0) or (not clock.filled and change.amount < 0):
                raise Refusal("clock-unmoved", name=clock.name, filled=clock.filled, size=clock.size)
            clocks.fill(move, change.clock, change.amount)
        case AddStatus() if same := _same_in_world(game, change.status):
            same.hidden, same.ends = same.hidden and change.status.hidden, change.status.ends
        case AddStatus():
            limits.check_count([*play.statuses, change.status])
            status = change.status.model_copy(update={"id": move.dice.token()})
            play.statuses[status.id] = status
        case DropStatus():
            del play.statuses[_status(game, change)]
        case ShowStatus():
            play.statuses[_status(game, change)].hidden = change.hidden
    return []


def _same_status(game: IslandGame, change: Gain) -> Asset | None:
    """A status that is given again stands once."""
    statuses = (each for each in game.character(change.seat).assets if each.status and change.asset.status)
    return next((each for each in statuses if name_key(each.name) == name_key(change.asset.name)), None)


def _same_in_world(game: IslandGame, status: WorldStatus) -> WorldStatus | None:
    def key(each: WorldStatus) -> tuple[str, ...]:
        return each.bearer, name_key(each.npc or ""), name_key(each.name)

    return next((each for each in game.play.statuses.values() if key(each) == key(status)), None)


def _give(game: IslandGame, seat: SeatId, asset: Asset) -> None:
    assets = game.character(seat).assets
    check_assets([*assets, asset])
    assets.append(asset)


def _asset(game: IslandGame, change: OnAsset) -> Asset:
    if not (asset := game.character(change.seat).asset(change.asset)):
        raise Refusal("not-on-sheet", name=change.name, holder=game.name_of(change.seat))
    return asset


def _status(game: IslandGame, change: OnStatus) -> str:
    if change.status not in game.play.statuses:
        raise Refusal("not-in-world", name=change.name)
    return change.status


def stock(game: IslandGame, seat: SeatId) -> Stock:
    """The assets that a character knows of. A status is not a thing to give."""
    return Stock([_ware(seat, asset) for asset in game.play.sheet(seat).known_assets if not asset.status])


def _ware(seat: SeatId, asset: Asset) -> Ware:
    traits = remark("asset", value=asset.value or 0, modifier=asset.modifier, against=int(asset.against))
    return Ware(asset.name, traits, lambda to: [Transfer(seat=seat, asset=asset.id, name=asset.name, to=to)])
