"""A Redis that lasts for one run of the playground.

The stand-in's chats live in memory, and a game that outlived its chats could be neither seen nor played. So nothing is
kept, and no setting is read: REDIS_URL and DATA_DIR belong to real games.
"""

import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from fakeredis import FakeAsyncRedis, FakeServer
from redis.asyncio import Redis

from states.server.database import connect
from states.server.private_redis import PrivateRedisError, private_redis

log = logging.getLogger(__name__)


@asynccontextmanager
async def scratch_redis() -> AsyncIterator[Redis]:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="turnkeeper-playground-")))
        try:
            redis = connect(await stack.enter_async_context(private_redis(folder)))
        except PrivateRedisError:
            log.warning("No working redis-server (7 or later) was found, so this runs on fakeredis. Nothing is kept.")
            redis = FakeAsyncRedis(server=FakeServer(), decode_responses=True)
        yield await stack.enter_async_context(redis)
