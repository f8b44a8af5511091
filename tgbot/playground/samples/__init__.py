"""Sample games, by the name of their rule set. Each is played through the chats, as people would play it."""

from collections.abc import Awaitable, Callable

from tgbot.playground.cast import Cast
from tgbot.playground.rehearsal import Rehearsal
from tgbot.playground.samples import fate, island
from tgbot.playground.samples.troupe import Troupe

SAMPLES: dict[str, Callable[[Troupe], Awaitable[None]]] = {
    "island": island.play,
    "fate": fate.play,
}


async def set_up(rehearsal: Rehearsal, rules: str, language: str) -> Cast:
    cast = Cast.gather(rehearsal.telegram, language)
    await SAMPLES[rules](Troupe(rehearsal, cast))
    return cast
