import pytest

from tests.support.fakes import LoadedDice
from tgbot.playground.local_bot import run_local_bot
from tgbot.playground.page.server import serve_page
from tgbot.playground.port import listen


@pytest.fixture
def dice():
    return LoadedDice()


@pytest.fixture
async def local_bot(redis, dice):
    async with run_local_bot(redis, dice) as local_bot:
        yield local_bot
        assert local_bot.telegram.faults == []


@pytest.fixture
async def url(local_bot):
    async with serve_page(local_bot, listen(0)) as url:
        yield url
