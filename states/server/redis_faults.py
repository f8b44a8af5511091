"""The ways in which a sound Redis refuses for a while, each with its cause and its cure."""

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
