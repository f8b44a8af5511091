"""From events to messages. An event reaches its audience and nobody else, because nothing else picks the chats."""

from collections.abc import Iterable
from functools import partial

from rules.core.kernel.views import TableView, table_view
from rules.core.running.engine import Outcome
from rules.core.state import Game
from rules.core.state.events import Corrected
from rules.core.turn.attendance import RecapDue
from rules.core.turn.people import Dismissed
from rules.core.turn.turn import TurnOpened
from states.queues.outbox import Address, Mode
from states.stored import delivered
from states.unit import Unit
from tgbot.chronicle.correcting.frames import Framer, amend, restate
from tgbot.chronicle.correcting.origins import remember_origins
from tgbot.chronicle.reading.recap import recap
from tgbot.table.group.deadline import deadline_line, deadline_news, is_retimed
from tgbot.table.group.host import warn_of_room
from tgbot.table.home.desk import desk, desk_of
from tgbot.table.home.handing_back import hand_back_drafts
from tgbot.table.home.live_cards import redraw_cards
from tgbot.table.people.people import farewell
from tgbot.table.turn.deadline_notices import deadline_notices
from tgbot.table.widgets.status import pinned_status
from tgbot.ui import Notice, post
from tgbot.ui.config import BotConfig
from tgbot.ui.telling import notices_of, players_in_audience, ui_for
from tgbot.ui.update_context import PANEL


async def announce(config: BotConfig, unit: Unit, outcome: Outcome[Game]) -> None:
    unit.announcing, unit.quiet_hours = outcome.game.id, bool(outcome.game.quiet_around(unit.now))
    try:
        await _announce(config, unit, outcome)
    finally:
        unit.announcing = None
    await warn_of_room(unit, outcome.game, any(isinstance(event, TurnOpened) for event in outcome.events))


async def _announce(config: BotConfig, unit: Unit, outcome: Outcome[Game]) -> None:
    game = outcome.game
    routes, group = config.routes[game.rules], Address(game.place.chat, game.place.topic)
    public = config.ui(game, game.language, unit.now)
    framer = Framer(unit, game, outcome.records)
    ui_of = partial(ui_for, config, unit, game)

    async def send(address: Address, notices: Iterable[Notice]) -> None:
        for notice in notices:
            await post(unit, address, notice)

    await remember_origins(unit, outcome)
    corrected = any(isinstance(event, Corrected) for event in outcome.events)  # That edits the cards itself.
    if outcome.before and not corrected:
        unit.afterwards.setdefault((game.id, "cards"), partial(redraw_cards, config, outcome.before))
    if outcome.before:
        unit.afterwards.setdefault((game.id, "drafts"), partial(hand_back_drafts, config, outcome.before))
    for event in outcome.events:
        if isinstance(event, TurnOpened):
            delivered.forget_old_frames(unit.commit, game.id, event.turn)
        if isinstance(event, Corrected) and event.audience.group:
            await amend(unit, group, public, event)
        elif isinstance(event, Corrected):
            for user in players_in_audience(game, event):
                await amend(unit, Address(user), await ui_of(user, event), event)
        async for address, notice in notices_of(config, unit, game, event):
            await framer.post(address, notice, event.turn)
        if isinstance(event, Dismissed):
            await send(Address(event.user), [farewell(await ui_of(event.user, event), event)])
        if isinstance(event, RecapDue):
            ui = await ui_of(event.user, event)
            await send(Address(event.user), [await recap(unit, ui, game, event.user, event.since)])
        async for user, notice in deadline_notices(unit, game, event, ui_of):
            await post(unit, Address(user), notice)
        if tell_gm := routes.to_gm.get(type(event)):
            for user in game.gms:
                await send(Address(user), tell_gm(await ui_of(user, event), game, event))

    if public.table.turn and outcome.before and (was := table_view(outcome.before)) != public.table:
        await post(unit, group, pinned_status(public))
        if is_retimed(was, public.table):
            await send(group, deadline_news(public, was))
            await restate(unit, group, public, deadline_line(public))
        for user in (each for each in game.gms if each != unit.speaker and _timing(was) != _timing(public.table)):
            ui = config.ui(game, (await unit.profile(user)).language, unit.now)
            await send(Address(user), [Notice(desk(ui, game), PANEL, Mode.REFRESH, shows=desk_of(game))])


def _timing(table: TableView) -> tuple[object, ...]:
    return table.phase, table.paused, table.deadline
