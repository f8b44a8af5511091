"""What Redis still holds of something."""

_READ = {
    "string": ["GET"],
    "hash": ["HGETALL"],
    "list": ["LRANGE", 0, -1],
    "set": ["SMEMBERS"],
    "zset": ["ZRANGE", 0, -1],
    "stream": ["XRANGE", "-", "+"],
}


async def contents(redis):
    found = {}
    for key in await redis.keys():
        command, *arguments = _READ[await redis.type(key)]
        found[key] = await redis.execute_command(command, key, *arguments)
    return found


async def traces(redis, *markers):
    """The keys that have any of the markers in their name or their value."""
    stored = await contents(redis)
    return sorted(key for key, value in stored.items() if any(each in f"{key} {value}" for each in markers))
