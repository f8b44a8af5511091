"""Simulated players of both games. Every text is a marker that names who may read it."""

import asyncio
from itertools import count

from tests.support.fate import colony_sheet
from tests.support.island import apply, join, new_game, open_turn, rule

PHASE = 100
"""Seconds. Skipping it is a gap between polls, which must stay under the two minutes that make an outage."""
STRESS, RESISTED = 5, 10


class Game:
    def __init__(self, stage, rules):
        self.stage, self.rules, self.turn = stage, rules, 0
        self.group, self.gm = stage.new_group(rules), stage.person(f"Мастер {rules}")
        self.players = [stage.person(name) for name in ("Анна", "Борис")]
        self.markers, self._numbers = {}, count(1)
        self.stories = []

    def marker(self, *readers):
        text = f"метка{self.rules}{next(self._numbers):04}"
        self.markers[text] = [self.gm, *readers]
        return text

    async def open(self):
        self.turn += 1
        await open_turn(self.gm, self.marker(self.group, *self.players), f"{PHASE}s")
        for player in self.players:
            await player.says("/act")
            self.stories.append([self.marker(player), self.marker(player)])
            await player.says(self.stories[-1][0])
            await player.writes(self.stories[-1][1])
            await player.says(self.marker(player))
            await self.choose(player)
            await player.presses("Отправить")


class Island(Game):
    async def gather(self):
        await new_game(self.gm, self.group)
        for player in self.players:
            await join(self.gm, player, self.group)

    async def choose(self, player):
        await player.says(str(STRESS))

    async def resolve(self):
        for _ in self.players:
            await rule(self.gm, "safe")
        await self.gm.presses("Разослать оценки")
        await asyncio.gather(*(player.presses("Бросить кубик") for player in self.players))
        await self.gm.presses("Писать отписки")
        for player in self.players:
            text, harm, less = (self.marker(player) for _ in range(3))
            await self.gm.writes(f"{text}\nстресс -{RESISTED + STRESS - 1}\nПоследствие: {harm}\nЕсли ослабит: {less}")
        await self.gm.presses("Разослать отписки")
        await asyncio.gather(*(player.presses("Ослабить") for player in self.players))

    def books(self, sheet):
        """What a sheet shows, and what it should. Each turn's charges and relief leave one point of stress."""
        return sheet.stress, self.turn


class Fate(Game):
    async def gather(self):
        await new_game(self.gm, self.group, rules="fate")
        for player in self.players:
            await apply(player, self.group, colony_sheet(player.user.name, f"Земля {player.user.name}"))
            await self.gm.presses("Принять")

    async def choose(self, player):
        await player.presses("Исследовать", "Исследователи", f"Земля {player.user.name}")

    async def resolve(self):
        for _ in self.players:
            await self.gm.presses("2")
        await self.gm.presses("Разослать оценки")
        for player in self.players:
            while not player.find("Упрямцы"):  # The advantages of earlier turns fill the first pages.
                await player.presses("▶")
            await player.presses("Упрямцы")
            await player.presses("Хватит")
        await self.gm.presses("Писать отписки")
        for player in self.players:
            await self.gm.writes(self.marker(player))
        await self.gm.presses("Разослать отписки")

    def books(self, sheet):
        """One solid for the action, and one for the invoke."""
        return sheet.solids, sheet.refresh - 2
