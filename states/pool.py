"""The connections to Redis."""

from typing import Any

from redis.asyncio import BlockingConnectionPool
from redis.asyncio.connection import AbstractConnection
from redis.connection import HiredisRespSerializer


class Pool(BlockingConnectionPool):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._trusted: set[AbstractConnection] = set()

    def make_connection(self) -> Any:
        """redis-py packs commands with hiredis only in its blocking client, and in Python otherwise."""
        connection = super().make_connection()  # type: ignore[no-untyped-call]
        connection.pack_command = HiredisRespSerializer().pack
        return connection

    def start_afresh(self) -> None:
        """Have each connection made anew before its next use, since the address may lead to another server now."""
        self._trusted.clear()

    async def ensure_connection(self, connection: AbstractConnection) -> None:
        """redis-py would probe it before each use. A stale one simply fails, and `Database` asks again."""
        if connection not in self._trusted:
            await connection.disconnect(nowait=True)
            self._trusted.add(connection)
        if not connection.is_connected:
            await connection.connect()  # type: ignore[no-untyped-call]
