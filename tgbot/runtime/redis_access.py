"""From settings to a database, for the bot and for the commands that run beside it."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from enum import Enum, auto

from redis.exceptions import RedisError

from states.server.clock import Clock
from states.server.codec import NewerFormat
from states.server.database import Database, connect
from states.server.private_redis import PrivateRedisError, bot_is_running, private_redis, running_redis
from states.server.redis_faults import diagnosis
from states.server.redis_files import full_disk
from states.upkeep import health
from tgbot.runtime.settings import CannotStart, Settings


class Private(Enum):
    """What to do about the private Redis, when there is no REDIS_URL."""

    OWN = auto()
    """Start it, and refuse if a bot already has."""
    JOIN_OR_START = auto()
    JOIN = auto()


@asynccontextmanager
async def open_database(
    settings: Settings, clock: Clock, private: Private = Private.OWN, patient: bool = False, any_format: bool = False
) -> AsyncIterator[Database]:
    """A database of a newer format is refused before anything is written."""
    try:
        async with AsyncExitStack() as stack:
            url = await _url(settings, private, stack)
            try:
                redis = await stack.enter_async_context(connect(url))
            except ValueError as error:
                raise RedisError(error) from None
            probe = Database(redis, clock, patient=False)
            if unfit := await health.unfitness(probe):
                raise CannotStart(unfit)
            if not any_format:
                await probe.check_format()
            yield Database(redis, clock, patient)
    except (PrivateRedisError, NewerFormat) as error:
        raise CannotStart(str(error)) from None
    except RedisError as error:
        if known := diagnosis(error):
            raise CannotStart(known) from None
        cure = "Check REDIS_URL, and that Redis is running." if settings.redis_url else _private_cure(settings)
        raise CannotStart(f"Redis cannot be used: {str(error)[:200].rstrip('.')}. {cure}") from None


def is_refused(weakness: health.Weakness, settings: Settings) -> bool:
    return weakness.severity == "fatal" or (weakness.severity == "weak" and not settings.accept_weak_redis)


def refusal_of(weaknesses: list[health.Weakness]) -> str:
    """One line with every cure."""
    way_out = "If you cannot change that, and accept the risk, set ACCEPT_WEAK_REDIS=yes."
    acceptable = all(each.severity != "fatal" for each in weaknesses)
    return " ".join([*(each.line for each in weaknesses), *[way_out] * acceptable])


def other_bots_database(name: str) -> str:
    return (
        f"This database belongs to @{name}. Use that bot's BOT_TOKEN, or give this one a database of its own, with"
        " another REDIS_URL or DATA_DIR. To move the games to this bot, back them up and restore them with --overwrite."
    )


def _private_cure(settings: Settings) -> str:
    folder = settings.data_dir / "redis"
    return full_disk(folder) or f"See {folder / 'redis.log'}."


async def _url(settings: Settings, private: Private, stack: AsyncExitStack) -> str:
    if settings.redis_url:
        return settings.redis_url.get_secret_value()
    if private is not Private.OWN:
        if url := await stack.enter_async_context(running_redis(settings.data_dir)):
            return url
        where = f"DATA_DIR {settings.data_dir.absolute()}"
        if bot_is_running(settings.data_dir):
            raise CannotStart(f"A bot is running on {where}, but its Redis is down. {_private_cure(settings)}")
        if private is Private.JOIN:
            raise CannotStart(f"No bot is running on {where}. Start it with `turnkeeper run`.")
        if not (settings.data_dir / "redis").is_dir():
            raise CannotStart(f"There are no games in {where}. Run this in the bot's own folder, or set DATA_DIR.")
    return await stack.enter_async_context(private_redis(settings.data_dir))
