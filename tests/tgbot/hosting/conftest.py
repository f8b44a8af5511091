import asyncio

import pytest
from typer.testing import CliRunner

from tgbot.cli import app
from tgbot.runtime.settings import Settings


@pytest.fixture
def turnkeeper(redis_url, monkeypatch, tmp_path):
    """Runs a command against the test's Redis, in an empty folder. Returns its exit code and what it said."""
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)

    async def run(*arguments, stdin=None, **env):
        env = {"REDIS_URL": redis_url} | env
        result = await asyncio.to_thread(CliRunner().invoke, app, arguments, stdin, env, catch_exceptions=False)
        return result.exit_code, result.stdout_bytes if "-" in arguments[1:] and not stdin else result.output

    return run
