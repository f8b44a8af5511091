"""The `turnkeeper run` command."""

import asyncio
import logging
import os
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from typer.testing import CliRunner

from tgbot.cli import app
from tgbot.playground.standin import TOKEN, Telegram, html_error_page, serve
from tgbot.runtime.launch import run_bot
from tgbot.runtime.logs import DiscreetFormatter
from tgbot.runtime.settings import CannotStart, Settings, load_settings

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def bare_environment(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.mark.parametrize(
    ("env", "cause"),
    [({}, "@BotFather"), ({"ALLOWED_GMS": "@anna"}, "ALLOWED_GMS"), ({"ALLOWED_GM": "1"}, "Did you mean ALLOWED_GMS")],
)
def test_a_missing_or_bad_setting_gets_one_line(env, cause):
    result = CliRunner().invoke(app, ["run"], env=env)
    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert cause in result.output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1251"])
def test_settings_come_from_dot_env(encoding):
    text = "# Мой бот\r\nBOT_TOKEN=1:a\r\nALLOWED_GMS=1, 2\r\nFLOOD_CONTROL=off\r\nREDIS_URL=\r\nOTHER_PROGRAM=1\r\n"
    Path(".env").write_bytes(text.encode(encoding))
    settings = load_settings()
    assert (settings.secrets, settings.allowed_gms, settings.flood_control) == (["1:a"], {1, 2}, False)


@pytest.mark.parametrize("line", ["ALLOWED_GM=1", "alowed_gms=1", "REDIS_URI=redis://x", "BOTTOKEN=1:a"])
def test_a_misspelt_setting_is_refused_and_not_ignored(line):
    Path(".env").write_text(line)
    with pytest.raises(CannotStart, match="Did you mean"):
        load_settings()


@pytest.mark.parametrize(("typed", "meant"), [("", None), (" Anyone ", "anyone"), ("7", {7})])
def test_who_may_create_games(typed, meant):
    Path(".env").write_text(f"ALLOWED_GMS={typed}")
    assert load_settings().allowed_gms == meant


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"bot_token": "1:wrong"}, "rejected BOT_TOKEN"),
        ({"bot_token": "nonsense"}, "does not look like a token"),
        ({"redis_url": "unix:///nowhere/redis.sock"}, "Check REDIS_URL"),
        ({"redis_url": "localhost"}, "Check REDIS_URL"),
        ({"telegram_proxy": "nonsense"}, "TELEGRAM_PROXY"),
    ],
)
async def test_what_stops_the_start_is_named_with_its_cure(redis_url, changed, cause):
    async with serve(Telegram()) as url:
        with pytest.raises(CannotStart, match=cause):
            await run_bot(Settings(**{"bot_token": TOKEN, "telegram_api_url": url, "redis_url": redis_url} | changed))


def test_a_log_holds_neither_the_token_nor_the_text_of_an_exception():
    try:
        raise ValueError("a player's " + "words")
    except ValueError:
        record = logging.LogRecord("x", logging.ERROR, "", 0, "POST /bot%s/getMe", (TOKEN,), sys.exc_info())
    line = DiscreetFormatter([TOKEN]).format(record)
    assert "POST /bot<secret>/getMe" in line
    assert "ValueError" in line
    assert "a player's words" not in line


def test_the_command_line_does_not_import_aiogram():
    probe = "import sys, tgbot.cli; print('aiogram' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True, cwd=ROOT) == "False\n"


async def test_the_wheel_runs_on_its_own_redis_and_stops_cleanly(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    telegram = Telegram()
    telegram.fail(html_error_page(), method="getUpdates")
    anna = telegram.user("Анна")
    async with serve(telegram) as url:
        env = os.environ | {"BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": url, "PYTHONPATH": str(tmp_path / "site")}
        start = "import tgbot.cli; print(tgbot.__file__); tgbot.cli.app(['run'])"
        bot = await asyncio.create_subprocess_exec(
            sys.executable, "-c", start, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        try:
            telegram.say(anna, "/start")
            while anna.chat.messages[-1].sender:
                await asyncio.wait_for(telegram.changed(telegram.version), 90)
        finally:
            bot.send_signal(signal.SIGTERM)
            log = (await bot.communicate())[0].decode()
    assert "Хотите играть?" in anna.chat.messages[-1].text
    assert bot.returncode == 0
    assert str(tmp_path / "site") in log
    assert "Polling failed" in log
    assert TOKEN not in log
    assert "?start=host_" in log
    assert (tmp_path / "data/redis").is_dir()


def test_sigterm_while_the_bot_is_still_loading_is_a_clean_stop(monkeypatch):
    monkeypatch.setattr("tgbot.cli.set_up_logging", lambda _: signal.raise_signal(signal.SIGTERM))
    assert CliRunner().invoke(app, ["run"], env={"BOT_TOKEN": TOKEN}).exit_code == 0
