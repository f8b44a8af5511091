"""Simulated players of all three games. Every text is a marker that names who may read it."""

import asyncio
from itertools import count

from tests.support.fate import colony_sheet
from tests.support.island import apply, join, new_game, open_turn, rule
from tests.support.own import change, set_rules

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


NATIONS = """Лист
Держава
Золото: 1000
Зерно: 0
Добыча: 0
Каталог
Ферма: цена 3 Золото
Каждый ход
Зерно + 10
Действие «Набег»
Цель: да
Противник: да
Цена: 2 Золото
Бросок: d6 + 9 против d6
Исходы: до 0 отбит; 1+ добыча, Добыча + 5, Добыча противника − 1"""


class Nations(Game):
    """Each turn has a purchase, two raids, a council, a vote, a place that changes hands, and a standing deal."""

    async def gather(self):
        gm = self.gm
        await new_game(gm, self.group, rules="own")
        await set_rules(gm, NATIONS)
        for player in self.players:
            await apply(player, self.group, player.user.name)
            await gm.presses("Принять")
        await gm.says("/map Лаций: Альпы")

    async def open(self):
        await super().open()
        (anna, boris), gm = self.players, self.gm
        if self.turn == 1:
            await anna.says("/deal")
            await anna.presses("Борис")
            await anna.says("золото 7")
            await anna.presses("Пропустить", "Каждый ход", "Пока не отменят", "Отправить")
            await boris.presses("Принять")
            await gm.presses("Разрешить")
        await boris.says("/buy Ферма 1")
        await boris.presses("Купить")
        await anna.says("/letter")
        await anna.presses("Персонажу мастера…")
        await anna.says("Оракул")
        await anna.writes(self.marker(anna, boris))
        await anna.presses("Ещё адресат", "Борис", "Отправить")
        await gm.presses("Ответить: Оракул")
        await gm.writes(self.marker(anna, boris))
        await gm.presses("Отправить")
        await gm.says(f"/vote {self.marker(boris)}")
        await gm.presses("Готово", "Да или нет", "До срока заявок", "Кто голосует", "Борис", "Готово", "Отправить")
        await boris.presses("1. Да")

    def other(self, player):
        return next(each for each in self.players if each is not player)

    async def choose(self, player):
        await player.presses(self.other(player).user.name)

    async def resolve(self):
        gm = self.gm
        for _ in self.players:
            await gm.presses("Бросок")
        await gm.presses("Разослать оценки", "Писать отписки")
        for player in self.players:
            await gm.writes(f"{self.marker(player)}\nПротивнику: {self.marker(self.other(player))}")
        await gm.presses("Разослать отписки")
        await change(gm, f"{self.players[self.turn % 2].user.name}: +место: Лаций")

    def books(self, sheet):
        buys, turn = sheet.name == "Борис", self.turn
        due = {"золото": 1000 + turn * (7 - 3 - 2 if buys else -7 - 2), "зерно": 10 * (turn - 1), "добыча": 4 * turn}
        return (sheet.figures, len(sheet.places)), (due | {"ферма": buys * (turn - 1)}, buys == turn % 2)
