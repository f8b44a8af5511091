"""The real bot, polling the stand-in."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime

from redis.asyncio import Redis

from rules.core.dice import Dice
from rules.core.state import Game, Place
from states.server.database import Database
from states.stored import games
from tgbot.playground.clock import SkippingClock
from tgbot.playground.standin import BOT_USERNAME, TOKEN, Chat, Telegram, serve
from tgbot.registry import bot_config
from tgbot.runtime.app import App
from tgbot.telegram.api.botapi import make_bot

PATIENCE_SECONDS = 30
_GLANCE_SECONDS = 0.003


class LocalBot:
    def __init__(self, telegram: Telegram, app: App, clock: SkippingClock) -> None:
        self.telegram, self.clock, self._app = telegram, clock, app
        self.running = asyncio.create_task(app.run())

    async def stop(self) -> None:
        while self.running.cancel():  # The second cuts its last words short: nothing here is kept anyway.
            await asyncio.wait([self.running], timeout=0.5)
        await self._app.abandon()

    async def settle(self) -> None:
        """Wait until the bot has dealt with all that was said, and its replies are in the chats."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while self.telegram.pending:  # noqa: ASYNC110 (nothing signals that an update was confirmed)
                await asyncio.sleep(_GLANCE_SECONDS)
            await self._app.idle()

    async def game_in(self, group: Chat) -> Game | None:
        """For reading only: everything that changes a game goes through the chats."""
        db = self._app.store.db
        game_id = await games.live_at(db, Place(chat=group.id))
        snapshot = await games.load(db, game_id) if game_id else None
        return snapshot.game if snapshot else None

    async def skip_to_deadline(self, group: Chat) -> None:
        # A tap still unanswered would expire in the jump.
        await self.settle()
        game = await self.game_in(group)
        target, reached = next_deadline(game), None
        # Lesser timers on the way each get their own moment, as they would in real time.
        while target and game and (due := game.next_due) and due <= target and due != reached:
            self.clock.skip_to(reached := due)
            await self._app.sweep.run()
            await self.settle()
            game = await self.game_in(group)


def next_deadline(game: Game | None) -> datetime | None:
    """The end of the Action phase or of a player's wait, or None if nobody is being waited for.

    In a pause those stand still, and only the pause's own end can come.
    """
    if not game or not game.next_due:
        return None
    if game.paused_at:
        return game.paused_until
    deadlines = [game.play.turn.deadline, *(wait.due for wait in game.play.waits.values())]
    return min(filter(None, deadlines), default=None)


@asynccontextmanager
async def run_local_bot(redis: Redis, dice: Dice | None = None) -> AsyncIterator[LocalBot]:
    clock = SkippingClock()
    # Any web page can post to a loopback port, so the stand-in gets a token that none can know.
    telegram = Telegram(f"{TOKEN}-{secrets.token_hex(16)}", now=clock.now)
    async with serve(telegram) as url:
        bot = make_bot(telegram.token, url)
        async with bot.session:
            # One visitor plays everyone, faster than any real table, and Telegram's pace would only stall them.
            app = App(
                bot, Database(redis, clock), bot_config(BOT_USERNAME), clock, dice, flood_control=False, outages=False
            )
            local_bot = LocalBot(telegram, app, clock)
            try:
                yield local_bot
            finally:
                await local_bot.stop()
