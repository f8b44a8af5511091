"""The private Redis's files: what can be wrong with them, and cures that cost no intact data."""

import logging
import mmap
import os
import re
import shlex
import shutil
from contextlib import suppress
from pathlib import Path

log = logging.getLogger(__name__)

_LEAST_FREE = 2**20
_BLOCK = mmap.PAGESIZE * 256
_MANIFEST = Path("appendonlydir", "appendonly.aof.manifest")


def full_disk(folder: Path) -> str | None:
    with suppress(OSError):
        if shutil.disk_usage(folder).free < _LEAST_FREE:
            return f"The disk that holds {folder} is full. Free some space, and keep that folder: it holds the games."
    return None


def trim_zeroed_tail(folder: Path) -> None:
    """A power cut can leave zeros where the last write was to go. A whole command never ends in one."""
    with suppress(FileNotFoundError):
        for name in re.findall(r"^file (\S+) .*type i", (folder / _MANIFEST).read_text(errors="replace"), re.M)[-1:]:
            with (folder / _MANIFEST.parent / name).open("r+b") as file:
                size = end = file.seek(0, os.SEEK_END)
                while end:
                    start = file.seek(max(end - _BLOCK, 0))
                    if (end := start + len(file.read(end - start).rstrip(b"\0"))) > start:
                        break
                if end < size:
                    log.warning("Redis's %s ended in %d zero bytes, as after a power cut. Cut off.", name, size - end)
                    file.truncate(end)


def why_not_started(folder: Path, output: str) -> str:
    """One line, from what the server printed."""
    if full := full_disk(folder):
        return f"Redis would not start. {full}"
    lines = output.strip().splitlines()
    # The last line is the fatal one; its prefix is a pid, a time and a level.
    reason = re.sub(r"^\d+:\w .*?\.\d{3} . ", "", lines[-1]) if lines else "no output"
    if "redis-check-aof" in reason or "valkey-check-aof" in reason:
        tool = "valkey-check-aof" if "valkey-check-aof" in reason else "redis-check-aof"
        return (
            f'Redis would not start ("{reason.partition(":")[0]}"). Copy {folder} somewhere safe, and then run'
            f" `{tool} --fix {shlex.quote(str(folder / _MANIFEST))}`. It drops all that follows the damage,"
            " and first says how much that is."
        )
    return f'Redis would not start ("{reason}"). See {folder / "redis.log"}, and keep that folder: it holds the games.'
