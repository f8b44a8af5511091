"""Real processes, for the runs that kill them or time them."""

import asyncio
import os
import subprocess
from contextlib import asynccontextmanager, suppress

from redis.exceptions import RedisError

from states.server.database import connect
from states.server.private_redis import OPTIONS, SOCKET, find_server


async def until(condition, seconds=60, glance=0.01):
    async with asyncio.timeout(seconds):
        while not (found := await condition() if asyncio.iscoroutinefunction(condition) else condition()):  # noqa: ASYNC110
            await asyncio.sleep(glance)
    return found


class RedisServer:
    """With the settings of the bot's private one. Its append-only file is never rewritten, so it is a full record."""

    def __init__(self, folder, *options):
        self.options = options
        self.folder, self.socket = folder, folder / SOCKET
        self.url = f"unix://{self.socket}"
        self.client = connect(self.url)
        self.file = folder / "appendonlydir/appendonly.aof.1.incr.aof"

    async def start(self):
        command = [find_server(), *OPTIONS, "--auto-aof-rewrite-percentage", "0", *self.options]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)  # noqa: ASYNC220
        await until(self._answers)

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def written(self):
        """How long its append-only file is."""
        return self.file.stat().st_size

    async def go_back(self, written):
        """Crash, and come back with only so much of that file."""
        self.kill()
        os.truncate(self.file, written)
        await self.start()

    async def _answers(self):
        with suppress(RedisError):
            return await self.client.dbsize() >= 0
        return False


@asynccontextmanager
async def redis_server(folder, *options):
    folder.mkdir(exist_ok=True)
    server = RedisServer(folder, *options)
    try:
        await server.start()
        yield server
    finally:
        await server.client.aclose()
        server.kill()
