"""What lies between a bot and a managed Redis: an address that can drop a reply, or come to mean another server."""

import asyncio
import socket
from contextlib import asynccontextmanager, suppress

from tests.support.processes import redis_server


@asynccontextmanager
async def followed_server(folder):
    """A primary, and a read-only replica that follows it over loopback."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    leading = ("--bind", "127.0.0.1", "--port", port, "--repl-diskless-sync-delay", "0")
    following = ("--replicaof", "127.0.0.1", port, "--appendonly", "no")
    async with redis_server(folder / "redis", *leading) as one, redis_server(folder / "follower", *following) as other:
        yield one, other


class Proxy:
    def __init__(self, target):
        self.target, self.links = target, {}
        self.orders = []
        """For each, a request that holds these bytes is let through, and the line is hung up instead of the reply."""

    @asynccontextmanager
    async def listening(self, path):
        listener = await asyncio.start_unix_server(self._connect, path)
        try:
            yield f"unix://{path}"
        finally:
            listener.close()
            for link in self.links:
                link.cancel()
            await asyncio.gather(*self.links, return_exceptions=True)

    def strand(self, replica):
        """As after a failover: the open connections lead to a replica from now on, and only new ones to the primary."""
        self.links.update(dict.fromkeys(self.links, replica))

    async def _connect(self, reader, writer):
        self.links[asyncio.current_task()] = self.target
        with suppress(OSError, asyncio.CancelledError):
            request = await reader.read(2**20)
            while request:
                request = await self._relay(request, reader, writer)
        del self.links[asyncio.current_task()]
        writer.close()

    async def _relay(self, request, reader, writer):
        """Until either side hangs up, or the link is moved. Returns the request that is then for the other server."""
        target, doomed, answered = self.links[asyncio.current_task()], asyncio.Event(), asyncio.Event()
        replies, requests = await asyncio.open_unix_connection(target)
        answering = asyncio.create_task(self._answer(replies, writer, doomed, answered))
        try:
            while request and not (answered.is_set() and self.links[asyncio.current_task()] != target):
                if order := next((key for key in self.orders if key in request), None):
                    self.orders.remove(order)
                    doomed.set()
                answered.clear()
                requests.write(request)
                request = await reader.read(2**20)
            return request
        finally:
            answering.cancel()
            requests.close()

    async def _answer(self, replies, writer, doomed, answered):
        with suppress(OSError):
            while (data := await replies.read(2**20)) and not doomed.is_set():
                answered.set()
                writer.write(data)
        writer.close()
