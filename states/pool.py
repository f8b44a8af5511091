"""The connections to Redis."""

from asyncio import LifoQueue
from typing import Any

from redis.asyncio import ConnectionPool, Redis
from redis.asyncio.connection import AbstractConnection
from redis.connection import HiredisRespSerializer


class Pool(ConnectionPool):
    """A fixed set, each connected at its first use.

    redis-py's own pool would probe one before every use. A stale one simply fails, and `Database` asks again.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._trusted: set[AbstractConnection] = set()
        self._idle: LifoQueue[AbstractConnection] = LifoQueue()
        for _ in range(self.max_connections):
            connection = self.get_available_connection()  # type: ignore[no-untyped-call]
            connection.pack_command = HiredisRespSerializer().pack  # Only the blocking client does so by itself.
            self._idle.put_nowait(connection)

    def start_afresh(self) -> None:
        """Have each connection made anew before its next use, since the address may lead to another server now."""
        self._trusted.clear()

    async def get_connection(self, *_: Any, **__: Any) -> AbstractConnection:
        """It connects by itself when it is given a command."""
        connection = await self._idle.get()
        try:
            if connection not in self._trusted:
                await connection.disconnect(nowait=True)
                self._trusted.add(connection)
        except BaseException:
            self._idle.put_nowait(connection)
            raise
        return connection

    async def release(self, connection: AbstractConnection) -> None:
        self._idle.put_nowait(connection)


class Client(Redis):
    async def execute_command(self, *command: Any, **options: Any) -> Any:
        """One attempt, with no metrics: retrying is `Database`'s job. A connection that fails closes itself."""
        connection = await self.connection_pool.get_connection()  # type: ignore[no-untyped-call]
        try:
            await connection.send_command(*command)
            return await self.parse_response(connection, command[0], **options)
        finally:
            await self.connection_pool.release(connection)
