import asyncio
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import pytest
from redis import Redis, RedisError

from states.server.private_redis import PrivateRedisError, find_server, private_redis

BOT = """
import asyncio, signal, sys
from pathlib import Path
from states.server.private_redis import private_redis

async def main():
    async with private_redis(Path(sys.argv[1])) as url:
        asyncio.get_running_loop().add_signal_handler(signal.SIGINT, lambda: print("finishing", flush=True))
        print(url, flush=True)
        await asyncio.to_thread(sys.stdin.read)

asyncio.run(main())
"""
LONG_NAME = "очень длинное имя " * 6


def ask(url: str, *command: str) -> Any:
    with Redis.from_url(url, decode_responses=True) as client:
        return client.execute_command(*command)


def server_pid(url: str) -> int | None:
    with suppress(RedisError):
        ask(url, "DBSIZE")
        return int(ask(url, "INFO")["process_id"])
    return None


async def until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(20):
        while not condition():  # noqa: ASYNC110 - another process cannot set an event.
            await asyncio.sleep(0.01)


async def refusal(data_dir: Path) -> str:
    with pytest.raises(PrivateRedisError) as caught:
        async with private_redis(data_dir):
            pass
    assert "\n" not in str(caught.value)
    return str(caught.value)


@asynccontextmanager
async def separate_bot(data_dir: Path) -> AsyncIterator[tuple[asyncio.subprocess.Process, str]]:
    bot = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", BOT, data_dir),
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,
    )
    url = await next_line(bot)
    try:
        yield bot, url
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(bot.pid, signal.SIGKILL)
        await bot.wait()
        if url.startswith("unix:///tmp/turnkeeper-"):  # A killed bot leaves its short link behind.
            shutil.rmtree(Path(url.removeprefix("unix://")).parent, ignore_errors=True)


async def next_line(bot: asyncio.subprocess.Process) -> str:
    assert bot.stdout
    return (await asyncio.wait_for(bot.stdout.readline(), 60)).decode().strip()


@pytest.fixture
def programs(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    return folder


async def test_the_server_is_durable_and_has_no_tcp_port(tmp_path: Path) -> None:
    wanted = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction", "port": "0"}
    async with private_redis(tmp_path) as url:
        assert ask(url, "CONFIG GET", *wanted) == wanted


async def test_only_the_owner_can_reach_the_socket_and_the_data(tmp_path: Path) -> None:
    folder = tmp_path / "redis"
    folder.mkdir(mode=0o755)
    async with private_redis(tmp_path):
        for path in (folder, folder / "redis.sock", folder / "appendonlydir"):
            assert path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("name", ["data", "my games/остров", "a%20b?c#d'\"", LONG_NAME], ids=range(4))
async def test_data_outlives_the_bot_in_a_folder_of_any_name(
    name: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(tmp_path)
    async with private_redis(Path(name)) as url:
        ask(url, "SET", "turn", "7")
    async with private_redis(tmp_path / name) as url:
        assert ask(url, "GET", "turn") == "7"


async def test_a_cancelled_bot_stops_its_server_cleanly(tmp_path: Path) -> None:
    started: asyncio.Future[str] = asyncio.Future()

    async def run() -> None:
        async with private_redis(tmp_path) as url:
            started.set_result(url)
            await asyncio.Future()

    bot = asyncio.create_task(run())
    url = await asyncio.wait_for(started, 20)
    bot.cancel()
    await asyncio.wait([bot])
    assert server_pid(url) is None
    assert "ready to exit" in (tmp_path / "redis/redis.log").read_text()


async def test_a_server_that_dies_comes_back_with_its_data(tmp_path: Path) -> None:
    async with private_redis(tmp_path) as url:
        ask(url, "SET", "turn", "7")
        first = server_pid(url)
        assert first
        os.kill(first, signal.SIGKILL)
        await until(lambda: server_pid(url) not in (None, first))
        assert ask(url, "GET", "turn") == "7"


async def test_ctrl_c_leaves_the_server_up_until_the_bot_has_finished(tmp_path: Path) -> None:
    async with separate_bot(tmp_path) as (bot, url):
        first = server_pid(url)
        os.killpg(bot.pid, signal.SIGINT)
        assert await next_line(bot) == "finishing"
        # Redis acts on a signal at its next tick, and this reply takes at least one.
        ask(url, "BLPOP", "nothing", "0.2")
        assert server_pid(url) == first
        assert bot.stdin
        bot.stdin.close()
        assert await bot.wait() == 0
        assert server_pid(url) is None


@pytest.mark.parametrize("kill", [signal.SIGTERM, signal.SIGKILL])
async def test_killing_the_process_group_ends_the_server(kill: signal.Signals, tmp_path: Path) -> None:
    async with separate_bot(tmp_path) as (bot, url):
        assert server_pid(url)
        os.killpg(bot.pid, kill)
        await until(lambda: server_pid(url) is None)


@pytest.mark.parametrize("name", ["data", LONG_NAME], ids=["short", "long"])
async def test_a_server_that_outlived_its_bot_is_replaced_with_nothing_lost(name: str, tmp_path: Path) -> None:
    async with separate_bot(tmp_path / name) as (bot, old_url):
        bot.kill()
        await bot.wait()
        ask(old_url, "SET", "turn", "7")
        orphan = server_pid(old_url)
        async with private_redis(tmp_path / name) as url:
            assert server_pid(url) != orphan
            assert ask(url, "GET", "turn") == "7"
            assert "ready to exit" in (tmp_path / name / "redis/redis.log").read_text()


async def test_no_second_server_starts_beside_one_that_cannot_be_reached(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr("states.server.private_redis.PATIENCE_SECONDS", 0.1)
    async with separate_bot(tmp_path) as (bot, _):
        bot.kill()
        await bot.wait()
        (tmp_path / "redis/redis.sock").unlink()
        assert "An earlier Redis still runs" in await refusal(tmp_path)


async def test_a_second_bot_is_refused_and_the_first_is_undisturbed(tmp_path: Path) -> None:
    async with separate_bot(tmp_path) as (_, url):
        first = server_pid(url)
        assert "used by another bot" in await refusal(tmp_path)
        assert server_pid(url) == first


async def test_a_data_dir_that_cannot_be_written_is_refused(tmp_path: Path) -> None:
    (tmp_path / "file").touch()
    assert "is not writable" in await refusal(tmp_path / "file/data")


async def test_a_server_that_will_not_start_is_quoted(tmp_path: Path) -> None:
    async with private_redis(tmp_path):
        pass
    (tmp_path / "redis/appendonlydir/appendonly.aof.1.incr.aof").write_text("damaged\r\n")
    assert 'would not start ("Bad file format' in await refusal(tmp_path)


@pytest.mark.usefixtures("programs")
async def test_a_missing_server_is_named(tmp_path: Path) -> None:
    assert "redis-server was not found" in await refusal(tmp_path)


def fake_server(program: Path, version: str) -> str:
    program.parent.mkdir(exist_ok=True)
    program.write_text(f"#!/bin/sh\necho Redis server v={version} sha=0\n")
    program.chmod(0o700)
    return str(program)


async def test_a_server_older_than_7_is_refused_with_the_way_to_a_newer_one(tmp_path: Path, programs: Path) -> None:
    fake_server(programs / "redis-server", "6.0.16")
    line = await refusal(tmp_path)
    assert "6.0.16, which is too old" in line
    assert "redis/redis-debian" in line
    assert "REDIS_URL" not in line  # It would lead to the same old server.


@pytest.mark.parametrize("script", ["", "#!/bin/sh\nexit 127\n"])
async def test_a_server_that_does_not_run_is_named(tmp_path: Path, programs: Path, script: str) -> None:
    (programs / "redis-server").write_text(script)
    (programs / "redis-server").chmod(0o700)
    assert "redis-server cannot be run" in await refusal(tmp_path)


@pytest.mark.parametrize("good", ["bin/valkey-server", "later/redis-server", "later/valkey-server"])
def test_an_old_server_is_passed_over(
    tmp_path: Path, programs: Path, monkeypatch: pytest.MonkeyPatch, good: str
) -> None:
    monkeypatch.setenv("PATH", f"{programs}:{tmp_path / 'later'}")
    fake_server(programs / "redis-server", "6.0.16")
    assert fake_server(tmp_path / good, "10.0.1") == find_server()


def test_redis_goes_ahead_of_valkey_which_may_not_read_its_files(programs: Path) -> None:
    fake_server(programs / "valkey-server", "8.1.0")
    assert fake_server(programs / "redis-server", "7.4.2") == find_server()
