from collections.abc import AsyncIterator
from datetime import UTC, datetime, timedelta

import pytest
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiohttp import ClientSession

from tgbot.playground.standin import TOKEN, Chat, Telegram, User, serve


class Clock:
    def __init__(self) -> None:
        self.time = datetime(2030, 1, 1, tzinfo=UTC)

    def __call__(self) -> datetime:
        return self.time

    def advance(self, seconds: float) -> None:
        self.time += timedelta(seconds=seconds)


@pytest.fixture
def clock() -> Clock:
    return Clock()


@pytest.fixture
def telegram(clock: Clock) -> Telegram:
    return Telegram(now=clock)


@pytest.fixture
def anna(telegram: Telegram) -> User:
    """Has started the bot, and that update is already gone."""
    user = telegram.user("Anna")
    telegram.say(user, "/start")
    telegram.updates.drop()
    return user


@pytest.fixture
def group(telegram: Telegram) -> Chat:
    return telegram.group("Table")


@pytest.fixture
async def url(telegram: Telegram) -> AsyncIterator[str]:
    async with serve(telegram) as base:
        yield base


@pytest.fixture
async def http(url: str) -> AsyncIterator[ClientSession]:
    async with ClientSession(url) as client:
        yield client


@pytest.fixture(scope="session")
def connection() -> AiohttpSession:
    """Shared because each new one loads the CA bundle, which takes longer than most tests."""
    return AiohttpSession()


@pytest.fixture
async def bot(url: str, connection: AiohttpSession) -> AsyncIterator[Bot]:
    connection.api = TelegramAPIServer.from_base(url)
    yield Bot(TOKEN, connection, DefaultBotProperties(parse_mode="HTML"))
    # aiogram's own close() sleeps for a quarter of a second to let TLS connections end.
    await (await connection.create_session()).close()
