"""`turnkeeper demo`, and `turnkeeper` with no token."""

import asyncio
import os
import re
import signal
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from aiohttp import ClientSession
from hatchling.builders.wheel import WheelBuilder
from typer.testing import CliRunner

from tgbot import cli
from tgbot.playground.page.server import serve_page
from tgbot.playground.port import listen
from tgbot.playground.scratch import scratch_redis
from tgbot.runtime import launch

ROOT = Path(__file__).parents[3]
STATIC = [path.name for path in (ROOT / "tgbot/playground/page/static").iterdir()]


def test_a_port_in_use_gets_one_line_with_the_cure():
    with listen(0) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(cli.app, ["demo", "--port", str(port)])
    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert f"Port {port} is in use" in result.output
    assert "--port" in result.output


@pytest.mark.parametrize(("token", "started"), [("", "demo"), ("1:a", "run")])
def test_with_no_token_the_bare_command_says_how_to_get_one_and_starts_the_demo(monkeypatch, tmp_path, token, started):
    monkeypatch.chdir(tmp_path)
    for name in ("demo", "run"):
        monkeypatch.setattr(cli, name, lambda name=name: print(name))
    output = CliRunner().invoke(cli.app, [], env={"BOT_TOKEN": token}).output
    assert output.endswith(f"{started}\n")
    assert ("@BotFather" in output) == (not token)


async def test_with_no_redis_it_runs_on_fakeredis_and_says_that_nothing_is_kept(local_bot, monkeypatch, caplog):
    monkeypatch.setenv("PATH", "")
    async with scratch_redis() as redis:
        assert await redis.ping()
    assert "Nothing is kept" in caplog.text
    async with serve_page(local_bot, listen(0), in_memory=True) as url, ClientSession() as http:
        assert "fakeredis" in await (await http.get(url)).text()


async def test_a_stop_that_was_swallowed_is_asked_for_again(monkeypatch):
    async def work():
        signal.raise_signal(signal.SIGTERM)
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        await asyncio.Event().wait()

    monkeypatch.setattr(launch, "_CANCEL_AGAIN_AFTER", 0)
    stopping = asyncio.create_task(launch.until_stopped(work()))
    done, _ = await asyncio.wait([stopping], timeout=10)
    assert done


async def test_the_wheel_serves_the_page_apart_from_real_games_and_leaves_nothing(tmp_path, redis, redis_url):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    (scratch := tmp_path / "scratch").mkdir()
    real = {"REDIS_URL": redis_url, "DATA_DIR": str(tmp_path / "data")}
    env = os.environ | real | {"PYTHONPATH": str(tmp_path / "site"), "TMPDIR": str(scratch)}
    start = (
        "import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL); "  # The tests may be running under nohup.
        "import tgbot.cli; print(tgbot.__file__); tgbot.cli.app(['demo', '--port', '0', '--no-browser'])"
    )
    demo = await asyncio.create_subprocess_exec(
        sys.executable, "-c", start, env=env, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    try:
        said = (await asyncio.wait_for(demo.stdout.readuntil(b"Ctrl-C"), 90)).decode()
        origin = re.search(r"http://127\.0\.0\.1:\d+", said)[0]
        async with ClientSession(origin, headers={"Origin": origin}, raise_for_status=True) as http:
            for path in ("/", *(f"/static/{name}" for name in STATIC)):
                await (await http.get(path)).read()
            await http.post("/act", json={"act": "set-table", "sample": "island", "language": "ru"})
        assert list(scratch.glob("*/redis"))
    finally:
        demo.send_signal(signal.SIGHUP)
        last_words = (await demo.communicate())[0].decode()
    assert str(tmp_path / "site") in said
    assert (demo.returncode, last_words.count("\n")) == (0, 1), last_words
    assert await redis.dbsize() == 0
    assert not (tmp_path / "data").exists()
    assert not list(scratch.iterdir())
