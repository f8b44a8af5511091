"""`turnkeeper backup` and `turnkeeper restore`. Each returns its one line for the host."""

import sys
from contextlib import nullcontext
from pathlib import Path

from states import backup
from states.server import lease
from states.server.clock import Clock
from states.server.private_redis import bot_is_running
from states.stored import games
from tgbot.runtime.redis_access import Private, open_database
from tgbot.runtime.settings import CannotStart, Settings

PIPE = Path("-")
_RUNNING = "A bot is running on this Redis. Stop it, and any standby, and try again."


async def back_up(settings: Settings, path: Path, clock: Clock) -> str:
    async with open_database(settings, clock, Private.JOIN_OR_START) as db:
        try:
            if not await games.exist(db):
                raise backup.NoGames
            if path == PIPE:
                saved = await backup.write(db, sys.stdout.buffer, clock.now())
            else:
                saved = await backup.save(db, _regular(path), clock.now())
        except OSError as error:
            raise CannotStart(f"Cannot write {path}: {error.strerror}. No backup was made.") from None
        except backup.NoGames:
            raise CannotStart("There are no games in this Redis, so no backup was made, and none replaced.") from None
        except backup.Interrupted:
            raise CannotStart("Redis was restarted or restored meanwhile. No backup was made. Try again.") from None
    privacy = "The file holds every secret of theirs, so keep it private."
    return f"Games backed up: {len(saved.games)}. {privacy}{_naming(saved)}"


async def restore(settings: Settings, path: Path, overwrite: bool, clock: Clock) -> str:
    try:
        if not settings.redis_url and bot_is_running(settings.data_dir):
            raise backup.BotRunning
        with nullcontext(sys.stdin.buffer) if path == PIPE else path.open("rb") as file:
            async with open_database(settings, clock, any_format=overwrite) as db:
                # A private Redis that could be started has no bot on it, whatever lease a killed one left behind.
                if settings.redis_url and await lease.is_held(db):
                    raise backup.BotRunning
                if not overwrite and (present := len(await games.all_ids(db))):
                    raise CannotStart(f"There are games here already: {present}. Add --overwrite to replace them all.")
                saved = await backup.restore(db, file, mind_lease=bool(settings.redis_url))
    except OSError as error:
        raise CannotStart(f"Cannot read {path}: {error.strerror}.") from None
    except backup.BotRunning:
        raise CannotStart(_RUNNING) from None
    except backup.Damaged:
        raise CannotStart(f"{path} is damaged, or is not a Turnkeeper backup. Nothing was changed.") from None
    return f"Games restored: {len(saved.games)}, as they were on {saved.made:%Y-%m-%d at %H:%M} UTC.{_naming(saved)}"


def _naming(saved: backup.Contents) -> str:
    names = ", ".join(sorted(saved.unreadable))
    return f" Warning: these cannot be opened, and were copied as they are: {names}." * bool(names)


def _regular(path: Path) -> Path:
    path = path.resolve()
    if path.exists() and not path.is_file():
        raise CannotStart(f"{path} is not a regular file. Name a file, or - for standard output.")
    return path
