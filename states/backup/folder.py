"""Backups on disk: writing one safely, and the folder of those that make themselves."""

import asyncio
import os
import re
import tempfile
from collections.abc import Callable, Hashable
from datetime import UTC, datetime, timedelta
from pathlib import Path

from states.backup.file import Contents
from states.backup.writing import write
from states.server.database import Database

DAYS, WEEKS = 7, 5
_NIGHT_HOUR = 4
_STAMP = "%Y-%m-%d-%H%M"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d-\d{4})(-before-upgrade)?\.backup")
_UNFINISHED = ".unfinished-"


class NoGames(Exception):
    """A backup of nothing is never kept, since it would take the place of one that has games."""


async def save(db: Database, path: Path, now: datetime) -> Contents:
    """Write a file for its owner's eyes alone, which takes the place of `path` only once all of it is on disk."""
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=_UNFINISHED)
    try:
        with os.fdopen(handle, "wb") as file:
            contents = await write(db, file, now)
        if not contents.games:
            raise NoGames
        await asyncio.to_thread(_put_in_place, Path(name), path)
    finally:
        await asyncio.to_thread(Path(name).unlink, missing_ok=True)
    return contents


def _put_in_place(finished: Path, path: Path) -> None:
    _sync(finished)
    finished.replace(path)
    _sync(path.parent)


def _sync(path: Path) -> None:
    handle = os.open(path, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


class Folder:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / "backups"

    @property
    def backups(self) -> dict[Path, datetime]:
        """The newest is first. A file of any other name is the host's own, and is left alone."""
        names = (found for path in sorted(self.path.glob("*"), reverse=True) if (found := _NAME.fullmatch(path.name)))
        return {self.path / each[0]: datetime.strptime(each[1], _STAMP).replace(tzinfo=UTC) for each in names}

    def is_due(self, now: datetime) -> bool:
        """Whether there is none since last night, by the server's own time zone."""
        since = (now - timedelta(hours=_NIGHT_HOUR)).astimezone()
        night = since.replace(hour=_NIGHT_HOUR, minute=0, second=0, microsecond=0)
        return not any(night <= made <= now for made in self.backups.values())

    async def add(self, db: Database, now: datetime, before_upgrade: bool = False) -> Path:
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        for litter in self.path.glob(f"{_UNFINISHED}*"):  # Of a bot that was killed.
            litter.unlink(missing_ok=True)
        path = self.path / f"{now.astimezone(UTC):{_STAMP}}{'-before-upgrade' * before_upgrade}.backup"
        await save(db, path, now)
        await asyncio.to_thread(self._prune)
        return path

    def _prune(self) -> None:
        """It counts the days and weeks that have a backup, so a bot that was off for a month loses none."""
        backups = self.backups

        def newest_of_each(period: Callable[[Path], Hashable], count: int) -> list[Path]:
            newest: dict[Hashable, Path] = {}
            for path in backups:
                newest.setdefault(period(path), path)
            return list(newest.values())[:count]

        kept = {
            *newest_of_each(lambda path: backups[path].date(), DAYS),
            *newest_of_each(lambda path: backups[path].isocalendar()[:2], WEEKS + 1),
            *newest_of_each(lambda path: "upgrade" in path.name, 2),
        }
        for path in backups.keys() - kept:
            path.unlink(missing_ok=True)
