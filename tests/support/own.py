"""The steps of a game under the GM's own rules, as people take them in the chat."""

import re
from fractions import Fraction

from tests.support.island import apply, new_game, open_turn


async def set_rules(gm, text):
    await gm.says("/start")
    if gm.find("Свой бланк или файл правил"):
        await gm.presses("Свой бланк или файл правил")
    else:
        await gm.presses("Настройки", "Правила игры", "Изменить")
    await gm.says(text)
    await gm.presses("Сохранить")


async def own_game(table, rules, *sheets):
    """`rules` is a preset's label or a text. Returns the GM and a player for each sheet."""
    names = ["Анна", "Борис", "Вера", *(f"Игрок {place}" for place in range(4, len(sheets) + 1))]
    gm, players = table.person("Мастер"), [table.person(name) for name in names[: len(sheets)]]
    await new_game(gm, table.group, "Своя игра", "own")
    await (set_rules(gm, rules) if "\n" in rules else gm.presses(rules))
    for player, sheet in zip(players, sheets, strict=True):
        await apply(player, table.group, sheet)
        await gm.presses("Принять")
    return gm, *players


async def order(player, description="Строю флот.", *answers):
    """Each answer is a button's label if there is such a button, and is typed if not."""
    await player.says("/act")
    await player.writes(description)
    for answer in answers:
        found = player.find(answer)
        await (player.taps(*found) if found and found[0] is player.last else player.says(answer))
    await player.presses("Отправить")


async def answer(gm, *results):
    await gm.presses("Писать отписки")
    for result in results:
        await gm.writes(result)
    await gm.presses("Разослать отписки")


async def sheet(player):
    await player.says("/sheet")
    return player.news


async def undo(gm):
    await gm.says("/undo")
    await gm.taps(gm.last, gm.last.keyboard[0][0])


async def buy(player, kind, count=1):
    await player.says("/buy")
    await player.presses(kind)
    await player.says(str(count))
    await player.presses("Купить")


async def next_turn(gm):
    await gm.says("/close")
    await open_turn(gm)


async def change(gm, lines):
    await gm.says("/world")
    await gm.presses("Изменения")
    await gm.says(lines)
    await gm.presses("Сохранить")


async def shown_figures(player):
    """The numbers and the things on a player's sheet, read back from the screen."""
    text = (await sheet(player)).partition("🔮")[0].replace("\xa0", "").replace(",", ".")
    pairs = re.findall(r"^([^:\n]+): (-?[0-9.]+)%?$", text, re.M)
    things = re.search("^Есть: (.*)", text, re.M)
    pairs += (each.split(" × ") for each in things[1].split(". ")) if things else ()
    return {name: Fraction(value) for name, value in pairs}
