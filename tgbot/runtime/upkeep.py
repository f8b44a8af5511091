"""What the active bot does for its host: it makes backups, and says in Telegram when something is wrong.

It runs beside the games, and writes to the host directly, since the outbox needs the very Redis that may be in trouble.
"""

import logging
import shutil
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

import psutil
from aiogram import Bot
from redis.exceptions import RedisError

from states import backup
from states.queues import set_aside
from states.server import keys
from states.server.clock import Clock
from states.server.database import Database
from states.stored import games, host
from states.stored.people import load_profile
from states.upkeep import health
from tgbot.runtime.settings import CannotStart
from tgbot.text.wording import Argument, wording

log = logging.getLogger(__name__)

EVERY = timedelta(minutes=1)
_RETRY_BACKUP = timedelta(hours=1)
_LEAST_DISK, _LEAST_MEMORY = 500 * 10**6, 100 * 10**6
_MARGIN = 1.2
"""A shortage is over only with this much to spare, so that a figure which wavers at its bound is told of once."""
_REMEMBER = "redis.call('DEL', KEYS[1]) if #ARGV > 0 then redis.call('SADD', KEYS[1], unpack(ARGV)) end"


@dataclass(frozen=True)
class Trouble:
    kind: str
    """It is worded as "trouble-<kind>"."""
    cause: str = ""
    """What tells it from another of its kind. It is never anybody's text."""
    figures: dict[str, Argument] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return f"{self.kind}:{self.cause}"


class Upkeep:
    def __init__(self, bot: Bot, db: Database, folder: backup.Folder, clock: Clock) -> None:
        """The connection must be an impatient one."""
        self._bot, self._db, self._folder, self._clock = bot, db, folder, clock
        self._host: tuple[int, str] | None = None
        self._told: set[str] = set()
        self._in_redis: list[Trouble] = []
        self._failed_backup: tuple[datetime, Trouble] | None = None

    async def run(self) -> None:
        with suppress(RedisError):
            self._told = set(await self._db.call("SMEMBERS", keys.ALARMS))
        while True:
            try:
                await self.round()
            except Exception:
                log.exception("Upkeep failed")
            await self._clock.sleep(EVERY.total_seconds())

    async def round(self) -> None:
        with suppress(RedisError):  # Then what was last known of Redis stands.
            await self._look_at_redis()
            await self._back_up_if_due()
        failed = [self._failed_backup[1]] if self._failed_backup else []
        troubles = {each.name: each for each in (*self._shortages(), *self._in_redis, *failed)}
        known, self._told = self._told, self._told & troubles.keys()
        for name in troubles.keys() - known:
            if await self._tell(troubles[name]):
                self._told.add(name)
        if self._told != known:
            with suppress(RedisError):
                await self._db.script(_REMEMBER, [keys.ALARMS], *self._told)

    async def refuse_an_emptied_redis(self, db: Database) -> None:
        """Or players would go on as if there had never been any games, and new backups would push the old ones out."""
        newest = next(iter(self._folder.backups), None)
        if newest and not await db.format() and not await games.exist(db):
            await self._tell(Trouble("emptied", str(newest)))
            raise CannotStart(
                f"Redis is empty, but there are backups of games. Bring them back with `turnkeeper restore {newest}`."
                f" To start afresh instead, move {self._folder.path} away."
            )

    async def back_up_before_upgrade(self) -> None:
        try:
            if await games.exist(self._db):
                path = await self._folder.add(self._db, self._clock.now(), before_upgrade=True)
                log.info("Backed up to %s, before upgrading the stored games", path)
        except (OSError, backup.Interrupted) as error:
            raise CannotStart(
                f"The games must be backed up before they are upgraded, and {self._folder.path.absolute()} cannot be"
                f" written: {_reason(error)}. Nothing was changed. Mend that, or set DATA_DIR to another folder."
            ) from None

    async def _back_up_if_due(self) -> None:
        now = self._clock.now()
        if self._failed_backup and now < self._failed_backup[0] + _RETRY_BACKUP:
            return
        try:
            if self._folder.is_due(now) and await games.exist(self._db):
                log.info("Backed up to %s", await self._folder.add(self._db, now))
            self._failed_backup = None
        except Exception as error:
            log.error("No backup was made in %s: %s", self._folder.path, _reason(error))
            self._failed_backup = now, Trouble("backup", _reason(error), {"folder": str(self._folder.path.absolute())})

    async def _look_at_redis(self) -> None:
        db, found = self._db, []
        if user := await host.host_id(db):
            if self._host and self._host[0] != user:
                self._told = set()
            self._host = user, (await load_profile(db, user)).language
        if (share := await health.memory_share(db)) * self._margin("redis-memory") > health.NEARLY_FULL:
            found.append(Trouble("redis-memory", figures={"percent": int(share * 100)}))
        if when := await health.rewound_at(db):
            found.append(Trouble("lost-commits", f"{when:%F %R} UTC"))
        found += [Trouble("set-aside", cause) for cause in await set_aside.causes(db)]
        self._in_redis = found

    def _shortages(self) -> list[Trouble]:
        left = {
            "disk": (shutil.disk_usage(_nearest(self._folder.path)).free, _LEAST_DISK),
            "memory": (psutil.virtual_memory().available, _LEAST_MEMORY),
        }
        short = {kind: free for kind, (free, least) in left.items() if free < least * self._margin(kind)}
        return [Trouble(kind, figures={"free": free // 10**6}) for kind, free in short.items()]

    def _margin(self, kind: str) -> float:
        return _MARGIN if Trouble(kind).name in self._told else 1

    async def _tell(self, trouble: Trouble) -> bool:
        """Returns whether the host has it. If not, the next round tries again."""
        if not self._host:
            return False
        user, language = self._host
        text = wording(language)(f"trouble-{trouble.kind}", cause=trouble.cause, **trouble.figures)
        try:
            await self._bot.send_message(user, text, parse_mode="HTML")
        except Exception as error:
            log.warning("The host could not be told of trouble (%s): %s", trouble.kind, type(error).__name__)
            return False
        return True


def _nearest(path: Path) -> Path:
    return next(each for each in (path.absolute(), *path.absolute().parents) if each.exists())


def _reason(error: Exception) -> str:
    """An exception's own message may quote a game."""
    return (error.strerror if isinstance(error, OSError) else None) or type(error).__name__
