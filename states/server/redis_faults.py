"""The ways in which a sound Redis refuses for a while, each with its cause and its cure."""

from collections.abc import Iterator
from contextlib import contextmanager

from redis import exceptions

_FULL = "Redis is full: it has reached its maxmemory. Raise that, with CONFIG SET maxmemory and in its configuration."
_REPLICA = "Redis is a read-only replica. If no failover is under way, point REDIS_URL at the primary."
_BY_KIND = {
    exceptions.OutOfMemoryError: _FULL,
    exceptions.ReadOnlyError: _REPLICA,
    exceptions.MasterDownError: _REPLICA,
    exceptions.BusyLoadingError: "Redis is still loading its data. Give it time.",
}
_BY_CODE = {
    "MISCONF": "Redis cannot write to its disk, which may be full. Free some space there, and keep Redis's own files.",
    "NOREPLICAS": "Redis takes no writes, since it has too few replicas. Bring them back.",
    "BUSY": "Redis is busy with a long script. Give it time.",
}


def diagnosis(error: exceptions.RedisError) -> str | None:
    return _BY_KIND.get(type(error)) or _BY_CODE.get(str(error).partition(" ")[0])


def is_passing(error: exceptions.RedisError) -> bool:
    """Whether Redis is down or refusing for a while, rather than misused."""
    return isinstance(error, exceptions.ConnectionError | exceptions.TimeoutError) or bool(diagnosis(error))


def may_have_moved(error: exceptions.RedisError) -> bool:
    """Whether the open connections may lead to a server that has been replaced."""
    return isinstance(error, exceptions.ReadOnlyError | exceptions.MasterDownError | exceptions.TimeoutError)


@contextmanager
def as_redis_errors() -> Iterator[None]:
    """The failures of a connection that the client lets through under other names."""
    try:
        yield
    except TimeoutError:
        raise exceptions.TimeoutError("No answer from the server") from None
    except RuntimeError as error:  # That is how uvloop refuses to write to a socket that has just been closed.
        raise exceptions.ConnectionError("The connection was closed") from error
