"""A GM and three players who press, type and edit at random. For a longer run: MONKEY_SEEDS=1,2 MONKEY_INPUTS=5000."""

import os
import re
from itertools import count
from random import Random

import pytest

from states.server import keys
from tests.support.island import blank, new_game
from tgbot.registry import bot_config
from tgbot.text.wording import wording

SEEDS = [int(seed) for seed in os.environ.get("MONKEY_SEEDS", "1").split(",")]
INPUTS = int(os.environ.get("MONKEY_INPUTS", "300"))

COLONY = """Колония: {name}
Капитан: Ирма Вольф
Аспекты: Шахтёры и мечтатели; Ни шагу без устава
Исполнители: Ополченцы +2, Управление 0, Исследователи +1, Пролы -1
Цели: Создать +1, Разрушить -1, Захватить 0, Исследовать +2, Скрыть +1
Технологии: Буры (Пролы), +2 под землёй; Дирижабли, разведка через один регион
Регион: Побережье"""

OWN_RULES = """Лист
Название
Герб: для всех
Постройки: список
Армия: от 0 до 10, для всех
Казна: 30, от 0
Мана: 5, от 0 до 5 + Армия
Смута: 0, только мастер
Каждый ход
Казна + 2d6 − 10 / Армия
Смута + d4
Действие
Цель: да
Показатель: Армия, Мана
Трата: Казна, до 10
Цена: Мана
Бросок «Война»: d20 + Показатель + Трата против сложности
Бросок «Интрига»: 2d6 + Показатель
Исходы: до 6 провал; 7-9 успех с ценой; 10+ успех"""

# The rule set, what its GM says first, a sheet to paste, and the lines that mean something in it.
RULE_SETS = [
    pytest.param(
        "island",
        [],
        blank("{name}", assets="лодка (20), нож", statuses="ранен"),
        [
            "Вышло.\nПоследствие: рана\n+статус: ранен\nЕсли ослабит: ушиб\nстресс +5",
            "Done.\n+asset: chart (15)\n\nConsequence: holed\n-asset: лодка",
            *("стресс +60", "Все: стресс +100", "+скрытый статус: яд", "легаси +50", "+колония: голод"),
            *("+нпс: Кок: пьян", "+event: storm", "счётчик Маяк +2", "-актив: нож", "Маяк"),
        ],
        id="island",
    ),
    pytest.param(
        "fate",
        ["/map Побережье: Пустыня, Горы\nГоры: Ледник"],
        COLONY,
        [
            "Вышло.\nПреимущество: высота",
            "Done.\n\nCost: the fleet\n\nConsequence: hunger",
            *("Бой.\nПротивнику: вас теснят", "Плохо.\nПоследствие: голод", "Цена: флот", "Пустыня"),
            *("Свирепость +3, Роение +1", "Буры (Пролы), +2 под землёй", "/map Ледник: Море, Пустыня"),
        ],
        id="fate",
    ),
    pytest.param(
        "own",
        [],
        "Название: {name}\nГерб: лев\nПостройки: мельница, порт\nАрмия: 2",
        [
            "Вышло.\nказна -30\n+Постройки: храм",
            "Done.\n\nсмута +2\n-Постройки: порт\nEveryone: bells ring",
            *("Всем: армия = 0", "мана +100", "золото -5", "Каждый ход\nМана + d6!", "Действие\nБез броска"),
            *("Действие\nБросок: d100 ≤ 100 / Армия", OWN_RULES, OWN_RULES.replace("Герб:", "Флаг: было: Герб,")),
        ],
        id="own",
    ),
]

_COMMANDS = [*bot_config("bot").commands, "games", "language", "cancel", "help", "nonsense"]
_LOOKUPS = ["overview", "sheet", "world", "rules", "status", "players", "history", "recap", "help"]
_FIGURES = ["0", "2", "4", "5", "10", "10", "20", "40", "100", "2d", "12h"]
_ODDITIES = ["Я" * 200, "<&>" * 66, "слово " * 680, "😀" * 150, "-5", "13", "9" * 30, "²", "a:b", "/me waves", "—"]
_ONWARD = ("g:settle:", *(f"d:[^:]*:[^:]*:[^:]*:{op}:" for op in ("send", "done", "pick")))
_WAYS_OUT = ("home", "settings", "pause", "world", "sheet", "back", "fields", "clear", "post")


def _is_in_hand(message):
    return any(re.match("d:|g:rarer:", each.get("callback_data", "")) for row in message.keyboard for each in row)


class Monkey:
    def __init__(self, table, seed, sheet, lines):
        self.table, self.random, self.sheet, self.lines = table, Random(seed), sheet, lines
        self.gm = table.person("Мастер", ("ru", "en")[seed % 2])
        self.players = [table.person("Анна"), table.person("Bob <b>", "en"), table.person("Вера " + "в" * 59)]
        self.buttons = {person: [] for person in (self.gm, *self.players)}
        self.typed = {person: [] for person in self.buttons}
        self.numbers = count(1)

    @property
    def inputs(self):
        return sum(person.inputs for person in self.buttons)

    async def sit_down(self, rules, opening):
        await new_game(self.gm, self.table.group, rules=rules)
        if rules == "own":
            await self.gm.presses(wording(self.gm.user.language).plain("btn-write-rules"))
            await self.gm.says(OWN_RULES)
            await self.gm.presses(wording(self.gm.user.language).plain("btn-save"))
        for line in opening:
            await self.gm.says(line)
        self.start = "/start " + (await self.table.game(self.gm)).id
        for player in self.players:
            await player.says(self.start)
            await player.says(self.sheet.format(name=player.user.name))

    async def take_the_floor(self):
        """One person keeps going for a while, or no dialog would ever be finished."""
        person = self.random.choice([self.gm, self.gm, *self.players])
        for _ in range(self.random.randint(3, 14)):
            await self.act(person)
            assert not await self.table.redis.llen(keys.SET_ASIDE), person.transcript(6)
            assert not self.table.telegram.faults, person.transcript(6)
        if self.random.random() < 0.1:
            await self.table.waits(hours=self.random.choice([1, 1, 13, 80]))

    async def press_on(self):
        """The GM makes straight for the next turn, from wherever the game has been left."""
        await self.gm.says(self.start)
        await self.gm.says("/turn Дальше.")
        for _ in range(6):
            choices = self.pressable(self.gm.last)
            onward = (each for way in _ONWARD for each in choices if re.match(way, each[1]["callback_data"]))
            if not (choice := next(onward, None)):
                return
            await self.gm.taps(*choice)

    async def act(self, person):
        chance, choose = self.random.random(), self.random.choice
        recent = [each for each in person.chat.messages[-12:] if self.pressable(each)]
        newest = self.pressable(recent[-1]) if recent else []
        self.buttons[person] = [*self.buttons[person], *newest][-200:]
        if chance < 0.04 and self.buttons[person]:
            await self.tap(person, self.buttons[person])
        elif chance < 0.06 and self.typed[person]:
            await self.edit(person, choose(self.typed[person][-6:]))
        elif chance < 0.075:
            await self.look_up(person, choose(_LOOKUPS))
        elif chance < 0.1:
            await person.says(f"/{choose(_COMMANDS)}", choose([None, None, self.table.group]))
        elif chance < 0.12 or not newest:
            await person.says(self.start)
        elif chance < 0.2:
            await self.tap(person, self.pressable(choose(recent)))
        elif self.is_prompt(newest) and chance < 0.8:
            self.typed[person].append(await person.says(self.text(person)))
            assert person.news, person.transcript(4)
        else:
            await self.tap(person, newest)

    async def look_up(self, person, command):
        """A law: it never costs the card in hand."""
        cards = [each for each in person.chat.messages if _is_in_hand(each)]
        await person.says(f"/{command}")
        assert all(each.keyboard for each in cards), person.transcript(6)

    async def edit(self, person, message):
        await person.edits(message, self.text(person))

    def pressable(self, message):
        buttons = (button for row in message.keyboard for button in row if "callback_data" in button)
        return [
            (message, button)
            for button in buttons
            if not re.match("g:(endgame|leave|remove):", button["callback_data"])
        ]

    def is_prompt(self, choices):
        payloads = [button["callback_data"].split(":") for _, button in choices]
        ops = {payload[4] for payload in payloads if payload[0] == "d"}
        return bool(ops) and not ops & {"send", "done", "goto", "pick"}

    async def tap(self, person, choices):
        """Mostly onward, which is where the coloured buttons lead."""

        def weight(button):
            kind, verb, _, _, op, *_ = [*button["callback_data"].split(":"), "", "", ""]
            if kind == "i" or (op if kind == "d" else verb) in _WAYS_OUT:
                return 0.4
            return 6 if button.get("style") in ("primary", "success") or verb == "resume" else 1

        await person.taps(*self.random.choices(choices, [weight(button) for _, button in choices])[0])

    def text(self, person):
        prose = [f"Текст {next(self.numbers)}"]
        sheet = [self.sheet.format(name=person.user.name)]
        kinds = [prose, _FIGURES, self.lines, _ODDITIES, sheet]
        return self.random.choice(self.random.choices(kinds, [3, 8, 5 if person is self.gm else 0.5, 1.5, 0.3])[0])
