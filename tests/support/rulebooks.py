"""Rules as a forum post has them, and the ways to read them without a chat."""

from rules.own.rulebook import Rulebook
from tests.support.island import new_game
from tgbot.own.likely.offer import offer_of
from tgbot.own.parsing.as_typed import rules_as_typed
from tgbot.own.parsing.layouts import laid_out
from tgbot.own.parsing.rules import read_messages
from tgbot.text.wording import wording

POST = """КОРОНЫ ВЕСТМАРКА
Читаем до конца, потом не говорите, что не видели.

У всех на старте:
Казна: 500 золотых
Зерно: 200
Население: 10 000
Заговор-5, это секретная стата, веду её сам

ПОСТРОЙКИ
- Ферма — 80 золотых, даёт 40 зерна в ход.
- Рынок — 150 золотых, +30 золотых в ход. Не больше 3.

ЧТО ПРОИСХОДИТ
- Налог: 1 золотой с каждых 100 жителей.
- Народ съедает 10 зерна на тысячу человек.
- Если голода нет, население растёт на 2%."""
SHEET = "Name\nGold: 100\nGrain: 50\nPeople: 800\nDebt: 0\n"


def offer(text, language="en"):
    return offer_of(
        lambda more: read_messages([text], Rulebook(), [], language, {}, more), laid_out(text), wording(language)
    )


def played(text):
    read = read_messages([text], Rulebook(), [], "en")
    assert not read.mistakes
    return rules_as_typed(wording("en"), read.rules.rulebook, read.rules.figures).split("\n")


async def sent(table, *texts):
    gm = table.person("Мастер")
    await new_game(gm, table.group, "Своя игра", "own")
    await gm.presses("Свой бланк или файл правил")
    for each in texts:
        await gm.says(each)
    return gm


async def pasted(table):
    return await sent(table, POST)


def amended(*messages):
    read = read_messages(messages, Rulebook(), [], "en")
    return rules_as_typed(wording("en"), read.rules.rulebook, read.rules.figures).split("\n"), read.mistakes
