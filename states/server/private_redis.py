"""The Redis server that the bot runs for itself when it is given no REDIS_URL."""

import asyncio
import fcntl
import logging
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from itertools import product
from pathlib import Path
from typing import IO
from urllib.parse import quote

from filelock import FileLock, Timeout
from redis.asyncio import Redis
from redis.exceptions import BusyLoadingError, RedisError

from states.server import redis_files

log = logging.getLogger(__name__)

# scripts/setup.sh accepts the same servers, and gives the same cure.
OLDEST_REDIS = 7
GET_REDIS = (
    f"install Redis {OLDEST_REDIS} or later, or Valkey "
    "(on Ubuntu or Debian, as https://github.com/redis/redis-debian says)"
)
SOCKET = "redis.sock"
MAX_SOCKET_PATH_BYTES = 100  # macOS allows 104 and Linux 108.
PATIENCE_SECONDS = 30.0
POLL_SECONDS = 0.02
# Paths are relative to the child's working directory, so no odd or long name reaches Redis.
OPTIONS = (
    *("--port", "0", "--unixsocket", SOCKET, "--unixsocketperm", "600"),
    *("--appendonly", "yes", "--appendfsync", "always", "--save", ""),
    *("--maxmemory-policy", "noeviction"),
)


class PrivateRedisError(Exception):
    """The message is one line for the bot's owner: the cause and the cure."""


def find_server() -> str:
    """The first server on PATH that runs and is new enough, with Redis ahead of Valkey."""
    faults = []
    for name, folder in product(("redis-server", "valkey-server"), os.get_exec_path()):
        if found := shutil.which(name, path=folder or os.curdir):
            # Not resolved: on Debian it is a link to a program that decides what to be by its name.
            program = str(Path(found).absolute())
            if not (fault := _fault_of(program)):
                return program
            faults.append(f"{program} {fault}")
    raise PrivateRedisError(f"{faults[0] if faults else 'redis-server was not found'}: {GET_REDIS}.")


@asynccontextmanager
async def private_redis(data_dir: Path) -> AsyncIterator[str]:
    """Keep a durable Redis running on `data_dir` for the length of the block, and yield its URL."""
    program = await asyncio.to_thread(find_server)
    with _own_folder(data_dir) as folder, _short_path(folder / SOCKET) as socket:
        server = _Server(program, folder, _url(socket))
        await server.start()
        watch = asyncio.create_task(server.keep_running())
        try:
            yield server.url
        finally:
            watch.cancel()
            server.stop()
            await asyncio.wait([watch])


@asynccontextmanager
async def running_redis(data_dir: Path) -> AsyncIterator[str | None]:
    """The URL of the server that a bot is running on `data_dir`, if one is."""
    with _short_path(data_dir / "redis" / SOCKET) as socket:
        try:
            (await asyncio.open_unix_connection(socket))[1].close()
            url: str | None = _url(socket)
        except PermissionError:
            raise PrivateRedisError(f"DATA_DIR {data_dir} belongs to another user: run this as the bot's.") from None
        except OSError:
            url = None
        yield url


def bot_is_running(data_dir: Path) -> bool:
    """Whether a bot has this DATA_DIR, though its Redis may be down."""
    try:
        with (data_dir / "bot.lock").open("rb") as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False


def _url(socket: Path) -> str:
    return f"unix://{quote(os.fsencode(socket))}"


def _fault_of(program: str) -> str | None:
    try:
        answer = subprocess.run([program, "--version"], capture_output=True, text=True, check=False)
    except OSError as error:
        return f"cannot be run ({error.strerror})"
    if answer.returncode:
        return f"cannot be run (it exits with code {answer.returncode})"
    version = re.search(r"v=((\d+)[\d.]*)", answer.stdout)
    return f"is version {version[1]}, which is too old" if version and int(version[2]) < OLDEST_REDIS else None


@contextmanager
def _own_folder(data_dir: Path) -> Iterator[Path]:
    data_dir = data_dir.absolute()
    # A folder of its own can be made private even when DATA_DIR holds other people's files.
    folder = data_dir / "redis"
    with ExitStack() as stack:
        try:
            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            stack.enter_context(FileLock(data_dir / "bot.lock", timeout=0.1))  # `bot_is_running` holds it briefly.
            folder.mkdir(mode=0o700, exist_ok=True)
            folder.chmod(0o700)
        except Timeout as error:
            raise PrivateRedisError(
                f"DATA_DIR {data_dir} is used by another bot: stop that bot, or set a different DATA_DIR."
            ) from error
        except OSError as error:
            raise PrivateRedisError(
                f"DATA_DIR {data_dir} is not writable ({error.strerror}): fix that, or set a different DATA_DIR."
            ) from error
        yield folder


@contextmanager
def _short_path(socket: Path) -> Iterator[Path]:
    socket = socket.absolute()
    if len(os.fsencode(socket)) <= MAX_SOCKET_PATH_BYTES:
        yield socket
        return
    # Only a link moves: the socket stays in its folder, where the next start looks for it. TMPDIR may be long too.
    with tempfile.TemporaryDirectory(prefix="turnkeeper-", dir="/tmp") as short:
        link = Path(short, SOCKET)
        link.symlink_to(socket)
        yield link


class _Server:
    _child: subprocess.Popen[bytes]

    def __init__(self, program: str, folder: Path, url: str) -> None:
        self.url = url
        self._program = program
        self._folder = folder
        self._log = folder / "redis.log"

    async def start(self) -> None:
        try:
            with (self._folder / "server.lock").open("ab") as lock, self._log.open("ab") as output:
                await self._take_over(lock)
                redis_files.trim_zeroed_tail(self._folder)
                log_start = self._log.stat().st_size
                self._spawn(lock, output)
        except OSError as error:
            cure = redis_files.full_disk(self._folder) or "Check that DATA_DIR is writable."
            raise PrivateRedisError(f"Redis would not start ({error}). {cure}") from error
        try:
            await self._wait_until_ready(log_start)
        except BaseException:
            self.stop()
            raise

    async def keep_running(self) -> None:
        while True:
            await asyncio.sleep(0.2)
            if self._child.poll() is None:
                continue
            log.warning("Redis stopped with code %s; starting it again", self._child.returncode)
            if full := redis_files.full_disk(self._folder):
                log.error("%s", full)
                await asyncio.sleep(5)  # It would start, and stop again at its first write.
            try:
                await self.start()
            except PrivateRedisError as error:
                log.error("%s", error)
                await asyncio.sleep(5)

    def stop(self) -> None:
        # Blocking, so that a cancelled task cannot leave the server behind. It takes about 0.1 s.
        self._child.terminate()
        try:
            self._child.wait(PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            self._child.kill()
            self._child.wait()

    async def _take_over(self, lock: IO[bytes]) -> None:
        # The server inherits this lock and holds it until it exits, even if its bot is killed. A silent socket would
        # prove less: a server that is starting or stopping has none.
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(BlockingIOError):
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                return
            with suppress(RedisError):
                async with self._client() as client:
                    await client.shutdown()
            await asyncio.sleep(POLL_SECONDS)
        raise PrivateRedisError(
            f"An earlier Redis still runs in {self._folder} and would not stop: end that process and start again."
        )

    def _spawn(self, lock: IO[bytes], output: IO[bytes]) -> None:
        # Ctrl-C goes to the whole process group, and the child must stay in it for a supervisor's group kill. Redis
        # replaces an ignored SIGINT with its own handler but never unblocks a blocked one, and the mask is inherited.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            self._child = subprocess.Popen(
                [self._program, *OPTIONS],
                cwd=self._folder,
                env=os.environ | {"LC_ALL": "C"},  # Newer servers refuse to start under a locale that is not installed.
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=[lock.fileno()],
                umask=0o077,
            )
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    async def _wait_until_ready(self, log_start: int) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._child.poll() is None and time.monotonic() < deadline:
            try:
                async with self._client() as client:
                    await client.dbsize()
                return
            except RedisError as error:
                if isinstance(error, BusyLoadingError):
                    deadline = time.monotonic() + PATIENCE_SECONDS
            await asyncio.sleep(POLL_SECONDS)
        output = self._log.read_bytes()[log_start:].decode(errors="replace")
        raise PrivateRedisError(redis_files.why_not_started(self._folder, output))

    def _client(self) -> Redis:
        client: Redis = Redis.from_url(self.url, socket_timeout=2, socket_connect_timeout=2)
        return client
