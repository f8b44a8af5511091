"""Sample games, by the name of their rule set. Each is played through the chats, as people would play it."""

from collections.abc import Awaitable, Callable

from tgbot.playground.local_bot import LocalBot
from tgbot.playground.participants import Participants
from tgbot.playground.samples import fate, island, own
from tgbot.playground.samples.scripted import ScriptedGame

SAMPLES: dict[str, Callable[[ScriptedGame], Awaitable[None]]] = {
    "island": island.play,
    "fate": fate.play,
    "own": own.play,
}


async def set_up(local_bot: LocalBot, rules: str, language: str) -> Participants:
    participants = Participants.gather(local_bot.telegram, language)
    await SAMPLES[rules](ScriptedGame(local_bot, participants))
    return participants
