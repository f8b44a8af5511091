"""`turnkeeper host-link`."""

from states.server.clock import Clock
from states.stored import host
from tgbot.runtime.redis_access import Private, open_database
from tgbot.runtime.settings import CannotStart, Settings


async def renew(settings: Settings, clock: Clock) -> str:
    async with open_database(settings, clock, Private.JOIN_OR_START) as db:
        if not (name := await host.bot_name(db)):
            raise CannotStart("No bot has run on this database yet. Start it with `turnkeeper run`, and try again.")
        link = await host.link(db, name, renew=True)
    return f"Whoever opens this link in Telegram becomes the bot's host. It works once:\n{link}"
