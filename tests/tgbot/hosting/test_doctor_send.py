"""`turnkeeper doctor --send`, and what a host is told when Telegram is out of reach."""

import socket

import pytest

from tgbot.hosting.samples import send_samples
from tgbot.playground.standin import BOT_USERNAME, TOKEN, bad_request, flood, html_error_page, methods
from tgbot.runtime.settings import Settings
from tgbot.runtime.unreachable import cannot_reach

KINDS = ["Formatting", "A local time", "The grid", "A picture", "A file", "An edit", "A pin"]


@pytest.fixture
async def host(table):
    host = table.person("Хозяин")
    await host.says("/start")
    host.catch_up()
    return host


@pytest.fixture
def doctor(table, turnkeeper):
    async def run(*arguments, **changed):
        settings = {"BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": table.url} | changed
        code, said = await turnkeeper("doctor", *map(str, arguments), **settings)
        assert TOKEN not in said
        return code, said.splitlines()

    return run


@pytest.fixture
def closed_port():
    """Held by the test, and not listening."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def failures(lines):
    return [line for line in lines if line.startswith("FAILED")]


@pytest.mark.parametrize(("options", "cell"), [((), "🛡 Zero"), (("--language", "ru"), "🛡 Нулевая")])
async def test_the_user_gets_one_of_each_kind_of_message(host, doctor, options, cell):
    assert await doctor("--send", host.id, *options) == (
        0,
        [f"ok      {kind}: Telegram accepted it." for kind in KINDS],
    )
    formatted, time, grid, picture, file, edited, pinned = host.chat.messages[-7:]
    assert {entity["type"] for entity in formatted.entities} == {
        *("bold", "italic", "underline", "strikethrough", "spoiler", "code", "pre"),
        *("text_link", "blockquote", "expandable_blockquote"),
    }
    assert [entity["type"] for entity in time.entities] == ["date_time"]
    assert ([len(row) for row in grid.keyboard], grid.keyboard[0][0]["text"]) == ([3] * 5, cell)
    assert (picture.file.kind, file.file.kind) == ("photo", "document")
    assert (edited.edited, host.chat.pinned) == (True, [pinned.id])


async def test_a_running_bot_is_not_disturbed_and_answers_a_tap_on_the_sample(party, doctor, monkeypatch, tmp_path):
    table, anna, polls = party.table, party.anna, []
    await anna.says("/act")
    table.telegram.say(anna.user, "Выхожу в море.")
    table.telegram.calls.clear()
    with monkeypatch.context() as patch:
        patch.setattr(methods, "get_updates", lambda *call: polls.append(call))
        assert (await doctor("--send", anna.id, REDIS_URL=f"unix://{tmp_path}/none"))[0] == 0
    assert polls == []
    assert {method for method, _ in table.telegram.calls} == {
        *("getMe", "sendMessage", "sendPhoto", "sendDocument", "editMessageText", "pinChatMessage")
    }
    grid = anna.chat.messages[-5]
    await anna.taps(grid, grid.keyboard[0][0])
    assert "только образец" in anna.toast
    await anna.presses("Готово")
    await anna.says("Разведать")
    await anna.presses("Готово")
    await anna.says("0")
    assert "Выхожу в море." in anna.last_message


@pytest.mark.parametrize(
    ("method", "kind"),
    [
        ("sendMessage", "Formatting"),
        ("sendPhoto", "A picture"),
        ("sendDocument", "A file"),
        ("editMessageText", "An edit"),
        ("pinChatMessage", "A pin"),
    ],
)
async def test_a_refusal_is_printed_in_telegrams_words_and_the_rest_is_still_sent(table, host, doctor, method, kind):
    table.telegram.fail(bad_request("NOT_TODAY"), method=method)
    code, lines = await doctor("--send", host.id)
    assert (code, len(lines)) == (1, len(KINDS))
    assert failures(lines) == [f"FAILED  {kind}: Telegram refused it: Bad Request: NOT_TODAY."]


async def test_an_older_servers_refusal_is_not_hidden_and_is_explained(table, host, doctor):
    table.telegram.api = (7, 4)
    code, lines = await doctor("--send", host.id)
    [line] = failures(lines)
    assert (code, '"tg-time"' in line, "The bot still works" in line) == (1, True, True)


async def test_a_user_who_cannot_be_written_to_is_one_line_with_the_cure(table, host, doctor):
    table.telegram.block(host.user)
    for user, cause in [(host.id, "blocked"), (table.person("Гость").id, "can't initiate"), (7, "chat not found")]:
        code, [line] = await doctor("--send", user)
        assert (code, cause in line, f"open @{BOT_USERNAME} and press Start" in line) == (1, True, True)


@pytest.mark.parametrize(("seconds", "slept", "failed"), [(3, [3], 0), (3600, [], 1)])
async def test_only_a_short_flood_wait_is_sat_out(table, host, seconds, slept, failed):
    table.telegram.fail(flood(seconds), method="sendPhoto")
    settings = Settings(_env_file=None, bot_token=TOKEN, telegram_api_url=table.url, telegram_proxy=None)
    verdicts = [verdict async for verdict, _ in send_samples(settings, host.id, "en", table.clock)]
    assert (table.clock.slept, verdicts.count("FAILED")) == (slept, failed)


async def test_bad_arguments_and_settings_are_named_and_nothing_is_sent(table, host, doctor):
    for user in ("@anna", 0, table.group.chat.id):
        assert (await doctor("--send", user))[0] == 2
    assert await doctor("--send", host.id, "--language", "de") == (1, ["--language must be one of: ru, en."])
    for token, cause in [("", "No BOT_TOKEN"), ("wrong", "does not look like"), ("1:wrong", "rejected BOT_TOKEN")]:
        code, [line] = await doctor("--send", host.id, BOT_TOKEN=token)
        assert (code, cause in line) == (1, True)
    table.telegram.fail(html_error_page(), method="getMe")
    assert "cannot be reached" in (await doctor("--send", host.id))[1][0]
    assert host.news == ""


@pytest.mark.parametrize("arguments", [(), ("--send", 7)])
@pytest.mark.parametrize(("name", "start"), [("TELEGRAM_PROXY", "socks5://me:hush@"), ("TELEGRAM_API_URL", "http://")])
async def test_a_dead_localhost_address_is_explained_for_containers(doctor, closed_port, arguments, name, start):
    code, (line, *_) = await doctor(*arguments, **{name: f"{start}127.0.0.1:{closed_port}"})
    assert (code, f"Check {name}." in line, "host.docker.internal" in line, "hush" in line) == (1, True, True, False)


@pytest.mark.parametrize(
    ("proxy", "hinted"),
    [
        ("socks5://me:hush@LocalHost:1080", True),
        ("http://[::1]:3128", True),
        ("socks5://localhost:hush@proxy.example.com:1080", False),
        ("socks5://[", False),
        (None, False),
    ],
)
def test_only_an_address_on_loopback_gets_the_hint_about_containers(proxy, hinted):
    line = cannot_reach(Settings(_env_file=None, telegram_proxy=proxy, telegram_api_url=None), OSError("hush"))
    assert ("TELEGRAM_PROXY" in line, "container" in line, "hush" in line) == (True, hinted, False)
