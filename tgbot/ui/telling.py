"""What the group and each player are sent of an event. Sending and previewing both draw it here."""

from collections.abc import AsyncIterator
from dataclasses import replace

from rules.core.basics import UserId
from rules.core.state import Event, Game
from states.queues.outbox import Address
from states.unit import Unit
from tgbot.ui.config import BotConfig
from tgbot.ui.notice import Notice
from tgbot.ui.screens import ScreenContext


async def notices_of(config: BotConfig, unit: Unit, game: Game, event: Event) -> AsyncIterator[tuple[Address, Notice]]:
    routes = config.routes[game.rules]
    if event.audience.group and (tell_group := routes.to_group.get(type(event))):
        ui = config.ui(game, game.language, unit.now)
        ui.table.turn = event.turn
        for notice in tell_group(ui, event):
            yield Address(game.place.chat, game.place.topic), notice
    if tell_player := routes.to_player.get(type(event)):
        for user in players_in_audience(game, event):
            for notice in tell_player(await ui_for(config, unit, game, user, event), event):
                yield Address(user), notice


def sends_anything(config: BotConfig, game: Game, event: Event) -> bool:
    routes, kind = config.routes[game.rules], type(event)
    to_players = kind in routes.to_player and bool(players_in_audience(game, event))
    return to_players or (event.audience.group and kind in routes.to_group)


async def ui_for(config: BotConfig, unit: Unit, game: Game, user: UserId, event: Event) -> ScreenContext:
    ui = replace(config.ui(game, (await unit.profile(user)).language, unit.now), reader=user)
    ui.table.turn = event.turn
    if not (seat := game.find_seat(user)):
        return ui
    waits = frozenset(wait.id for wait in game.play.waits.values() if wait.seat == seat.id)
    return replace(ui, away=seat.away, open_waits=waits)


def players_in_audience(game: Game, event: Event) -> list[UserId]:
    seats = (game.seats[seat] for seat in (game.seats if event.audience.group else event.audience.seats))
    return [seat.user for seat in seats if not seat.left or (event.reaches_leavers and not seat.npc)]
