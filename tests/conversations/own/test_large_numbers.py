"""Every screen writes a large or a fractional number as its reader does."""

import re

from tests.support.island import open_turn
from tests.support.own import answer, buy, change, order, own_game

RULES = """Лист
Держава
Казна: 12 млрд, для всех
Рост: 0,015
Содержание: всегда 50 млн × Завод
Мир
Нефть: 2,5
Каталог
Завод: цена 2 млрд Казна; каждый ход Казна + 400 млн; не больше Казна / 1 млн
Каждый ход
Казна + Казна × Рост − Содержание
Нефть + 0,25
Действие
Трата: Казна, до 3 млрд
Бросок: d20 × 1 млн + Трата"""
COMMANDS = ("/start", "/sheet", "/world", "/rules", "/buy", "/history", "/recap", "/deal", "/overview", "/undo")
AS_STORED = re.compile(r"(?<![\w=/-])(?:[0-9]{6,}|[0-9]\.[0-9]+)(?!\w)")


async def test_no_screen_shows_a_number_as_it_is_stored(table):
    gm, anna, boris = await own_game(table, RULES, "Рим", "Тир")
    typed = len(gm.messages)
    await open_turn(gm)
    await buy(anna, "Завод")
    await order(anna, "Строю флот.", "1 млрд")
    await change(gm, "Рим: казна +30 млн на 2 хода\nнефть +0,5")
    await gm.says("/close")
    await gm.presses("Бросок", "Разослать оценки")
    await answer(gm, "Флот построен.\nказна -7 млн")
    await open_turn(gm)
    for person in (gm, anna, boris):
        for command in COMMANDS:
            await person.says(command)
    shown = [each.text for each in (*gm.messages[typed:], *anna.messages, *boris.messages, *table.group.messages)]
    assert not [line for text in shown for line in text.split("\n") if AS_STORED.search(line) and "🔐" not in line]
