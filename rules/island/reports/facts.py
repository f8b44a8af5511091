"""Island's sheets and world as facts, each with who knows of it, and the few that sum them up."""

from collections.abc import Iterator

from rules.core.basics import SeatId
from rules.core.sheets.figure_books import figure_facts
from rules.core.state import Fact
from rules.core.state.facts import NO_PLAYER, WORLD, Facts, Knowers
from rules.island.state import IslandGame
from rules.island.state.world import Clock


def facts(game: IslandGame, holder: SeatId) -> Facts:
    return dict(_world(game) if holder == WORLD else _sheet(game, holder))


def _sheet(game: IslandGame, seat: SeatId) -> Iterator[tuple[object, Fact]]:
    own, about, sheet = frozenset([seat]), (seat,), game.play.sheets.get(seat)
    if sheet:
        yield (sheet.id, "name"), Fact("character", sheet.name, "", own, about)
    if sheet or seat in game.play.legacy:
        yield "legacy", Fact("legacy", "", game.legacy_of(seat), own, about)
    if not sheet:
        return
    yield (sheet.id, "stress"), Fact("stress", "", sheet.stress, own, about)
    yield from figure_facts(game, seat)
    names = [passion.name or "…" for passion in sheet.passions]
    for place, name in enumerate(names):  # Two may have the same name.
        yield (sheet.id, "passion", name, names[:place].count(name)), Fact("passion", name, "", own, about)
    for asset in sheet.assets:
        known_to = NO_PLAYER if asset.hidden else own
        yield asset.id, Fact("status" if asset.status else "asset", asset.name, asset.value or "", known_to, about)
        if asset.modifier:
            yield (asset.id, "modifier"), Fact("modifier", asset.name, f"{asset.modifier:+}", known_to, about)
        if asset.against:
            yield (asset.id, "against"), Fact("against", asset.name, "", known_to, about)
    if sheet.ambition:
        yield (sheet.id, "ambition"), Fact("ambition", "", "", own, about, sheet.ambition)
    if sheet.reward:
        yield (sheet.id, "reward"), Fact("reward", "", sheet.reward, own, about)
    if sheet.backstory:
        yield (sheet.id, "backstory"), Fact("backstory", "", "", own, about, sheet.backstory)


def _world(game: IslandGame) -> Iterator[tuple[object, Fact]]:
    for clock in game.play.clocks.values():
        known_to, about = (None, ()) if clock.public else (frozenset(clock.seats), tuple(clock.seats))
        yield clock.id, Fact("clock", clock.name, f"{clock.filled}/{clock.size}", known_to, about)
    for status in game.play.statuses.values():
        yield status.id, Fact(f"{status.bearer}-status", status.title, "", NO_PLAYER if status.hidden else None)


def figures(game: IslandGame, holder: SeatId) -> Iterator[Fact]:
    clocks = game.play.clocks.values()
    if holder == WORLD:
        yield from (_clock(clock, None if clock.public else NO_PLAYER) for clock in clocks if not _personal(clock))
        return
    sheet, own = game.play.sheet(holder), frozenset([holder])
    yield Fact("stress", "", f"{sheet.stress}/{game.settings.stress_limit}", own)
    yield from (fact for _, fact in figure_facts(game, holder))
    yield from (Fact("passion", passion.name or "…", "", own) for passion in sheet.passions)
    for status in (asset for asset in sheet.assets if asset.status):
        yield Fact("status", status.name, "", NO_PLAYER if status.hidden else own)
    yield from (_clock(clock, own) for clock in clocks if _personal(clock) and holder in clock.seats)


def _personal(clock: Clock) -> bool:
    return bool(clock.seats) and not clock.public


def _clock(clock: Clock, known_to: Knowers) -> Fact:
    return Fact("clock", clock.name, f"{clock.filled}/{clock.size}", known_to)
