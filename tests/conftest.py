import gc
import ssl
import subprocess
import tempfile
from functools import cache

import pytest
import uvloop
from fakeredis import FakeAsyncRedis, FakeServer
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support")

from states.server.database import connect  # noqa: E402
from states.server.private_redis import find_server  # noqa: E402
from states.unit import Unit  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")

# Each new bot would load the certificates again, and no test uses them.
ssl.create_default_context = cache(ssl.create_default_context)


def pytest_asyncio_loop_factories():
    return {"uvloop": uvloop.new_event_loop}  # As the bot runs.


def pytest_collection_finish():
    gc.freeze()  # Or every full collection walks through all of aiogram's models.
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def redis_url():
    with tempfile.TemporaryDirectory() as folder:
        socket = f"{folder}/redis.sock"
        command = [find_server(), "--port", "0", "--unixsocket", socket, "--save", "", "--dir", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            assert any("ready to accept" in line.lower() for line in server.stdout)
            yield f"unix://{socket}"
            server.kill()


@pytest.fixture
async def redis(request):
    """A real server, unless the test is marked `on_both_stores`. fakeredis hides faults, and is slower too."""
    if getattr(request, "param", "real") == "fake":
        yield FakeAsyncRedis(server=FakeServer(), decode_responses=True)
        return
    async with connect(request.getfixturevalue("redis_url")) as client:
        await client.flushall()
        yield client


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("on_both_stores"):
        metafunc.parametrize("redis", ["fake", "real"], indirect=True)


@pytest.fixture
def views_checked(monkeypatch):
    remembered = Unit.view

    def view(unit, game, key, make):
        found = remembered(unit, game, key, make)
        assert found == make(), f"a shared view was changed, or depends on more than its key: {key}"
        return found

    monkeypatch.setattr(Unit, "view", view)


@pytest.fixture
async def table(redis, views_checked):
    # Imported late, here and below: aiogram takes seconds, and xdist starts no worker until it has read this file.
    from tests.support.table import running_table

    async with running_table(redis) as table:
        yield table


@pytest.fixture
async def party(table):
    """An Island game in its first Action phase."""
    from tests.support.island import Party

    return await Party.gather(table)
