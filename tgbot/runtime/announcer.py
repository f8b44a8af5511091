"""From events to messages. An event reaches its audience and nobody else, because nothing else picks the chats."""

from collections.abc import Iterable
from dataclasses import replace

from rules.core.attendance import RecapDue
from rules.core.correction import Corrected
from rules.core.engine import Outcome
from rules.core.events import Event
from rules.core.game import Game
from rules.core.model import UserId
from rules.core.people import Dismissed
from rules.core.turn import TurnOpened
from rules.core.views import table_view
from states import delivered
from states.outbox import Address
from states.unit import Unit
from tgbot.chronicle.frames import Framer, amend
from tgbot.chronicle.origins import remember_origins
from tgbot.chronicle.recap import recap
from tgbot.table.people import farewell
from tgbot.table.status import pinned_status
from tgbot.ui.config import BotConfig
from tgbot.ui.notice import Notice, post
from tgbot.ui.screens import ScreenContext


async def announce(config: BotConfig, unit: Unit, outcome: Outcome[Game]) -> None:
    game = outcome.game
    routes, group = config.routes[game.rules], Address(game.place.chat, game.place.topic)
    public = config.ui(game, game.language, unit.now)
    framer = Framer(unit, game, outcome.records)

    async def ui_for(user: UserId, event: Event) -> ScreenContext:
        ui = config.ui(game, (await unit.profile(user)).language, unit.now)
        ui.table.turn = event.turn
        return ui

    async def send(address: Address, notices: Iterable[Notice]) -> None:
        for notice in notices:
            await post(unit, address, notice)

    async def tell(address: Address, notices: Iterable[Notice], event: Event) -> None:
        for notice in notices:
            await framer.post(address, notice, event.turn)

    await remember_origins(unit, outcome)
    for event in outcome.events:
        if isinstance(event, TurnOpened):
            delivered.forget_old_frames(unit.commit, game.id, event.turn)
        if isinstance(event, Corrected) and event.audience.group:
            await amend(unit, group, public, event)
        elif isinstance(event, Corrected):
            for user in _players_in_audience(game, event):
                await amend(unit, Address(user), await ui_for(user, event), event)
        if event.audience.group and (tell_group := routes.to_group.get(type(event))):
            ui = replace(public, table=public.table.model_copy(update={"turn": event.turn}))
            await tell(group, tell_group(ui, event), event)
        if tell_player := routes.to_player.get(type(event)):
            for user in _players_in_audience(game, event):
                await tell(Address(user), tell_player(await ui_for(user, event), event), event)
        if isinstance(event, Dismissed):
            await send(Address(event.user), [farewell(await ui_for(event.user, event), event)])
        if isinstance(event, RecapDue):
            ui = await ui_for(event.user, event)
            await send(Address(event.user), [await recap(unit, ui, game, event.user, event.since)])
        if tell_gm := routes.to_gm.get(type(event)):
            for user in game.gms:
                await send(Address(user), tell_gm(await ui_for(user, event), game, event))

    if public.table.turn and outcome.before and table_view(outcome.before) != public.table:
        await post(unit, group, pinned_status(public))


def _players_in_audience(game: Game, event: Event) -> list[UserId]:
    seats = (game.seats[seat] for seat in (game.seats if event.audience.group else event.audience.seats))
    return [seat.user for seat in seats if not seat.left]
