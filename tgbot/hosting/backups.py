"""`turnkeeper backup` and `turnkeeper restore`. Each returns its one line for the host."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO

from states import backup, lease
from states.clock import Clock
from states.records import NewerFormat
from tgbot.runtime.redis_access import Private, open_database
from tgbot.runtime.settings import CannotStart, Settings

PIPE = Path("-")


async def back_up(settings: Settings, path: Path, clock: Clock) -> str:
    async with open_database(settings, clock, Private.JOIN_OR_START) as db:
        try:
            with nullcontext(sys.stdout.buffer) if path == PIPE else _replacing(path) as file:
                games, unreadable = await backup.write(db, file, clock.now())
        except OSError as error:
            raise CannotStart(f"Cannot write {path}: {error.strerror}. No backup was made.") from None
    return f"Games backed up: {games}. The file holds every secret of theirs, so keep it private." + _naming(unreadable)


async def restore(settings: Settings, path: Path, overwrite: bool, clock: Clock) -> str:
    saved = _read(path)
    async with open_database(settings, clock, any_format=overwrite) as db:
        # A private Redis that could be started has no bot on it, whatever lease a killed one left behind.
        if settings.redis_url and await lease.is_held(db):
            raise CannotStart("A bot is running on this Redis. Stop it, and any standby, and try again.")
        if (present := await backup.count_games(db)) and not overwrite:
            raise CannotStart(f"There are games here already: {present}. Add --overwrite to replace them all.")
        await backup.restore(db, saved)
    return f"Games restored: {saved.games}, as they were on {saved.made:%Y-%m-%d at %H:%M} UTC." + _naming(
        saved.unreadable
    )


def _naming(unreadable: list[str]) -> str:
    return f" Warning: these cannot be opened, and were copied as they are: {', '.join(unreadable)}." * bool(unreadable)


def _read(path: Path) -> backup.Backup:
    try:
        with nullcontext(sys.stdin.buffer) if path == PIPE else path.open("rb") as file:
            return backup.read(file)
    except OSError as error:
        raise CannotStart(f"Cannot read {path}: {error.strerror}.") from None
    except backup.Damaged:
        raise CannotStart(f"{path} is damaged, or is not a Turnkeeper backup. Nothing was changed.") from None
    except NewerFormat as error:
        raise CannotStart(f"{error} Nothing was changed.") from None


@contextmanager
def _replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file for its owner's eyes alone, which takes the place of `path` only once all of it is on disk."""
    path = path.resolve()
    if path.exists() and not path.is_file():
        raise CannotStart(f"{path} is not a regular file. Name a file, or - for standard output.")
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
