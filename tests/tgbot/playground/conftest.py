import pytest

from tests.support.fakes import LoadedDice
from tgbot.playground.page.server import serve_page
from tgbot.playground.port import listen
from tgbot.playground.rehearsal import rehearse


@pytest.fixture
def dice():
    return LoadedDice()


@pytest.fixture
async def rehearsal(redis, dice):
    async with rehearse(redis, dice) as rehearsal:
        yield rehearsal
        assert rehearsal.telegram.faults == []


@pytest.fixture
async def url(rehearsal):
    async with serve_page(rehearsal, listen(0)) as url:
        yield url
