"""A sentence about what everyone starts with is offered as figures, under names that can stand on a sheet."""

import re

import pytest

from tests.support.rulebooks import offer


def offered(line):
    is_russian = re.search("[а-я]", line)
    sheet = "Лист\nНазвание\nСлава: 1\n" if is_russian else "Sheet\nName\nFame: 1\n"
    return offer(sheet + line, "ru" if is_russian else "en").readings.get(line, "").replace("\n", " | ")


@pytest.mark.parametrize(
    ("line", "figures"),
    [
        ("Each nation begins with a treasury of $2000.", "Treasury: 2000"),
        ("You get 100 gold and 5 soldiers to begin with.", "Gold: 100 | Soldiers: 5"),
        ("Welcome aboard! You start with 150 tons of coal and a Prestige of 10.", "Coal: 150 | Prestige: 10"),
        ("Starting resources are 500 gold, 200 wood, and 100 stone.", "Gold: 500 | Wood: 200 | Stone: 100"),
        ("All players start with $5,000 and 10 influence (max 50).", "Money: 5,000 | Influence: 10, at most 50"),
        ("You begin with 200 gold in the treasury and 1000 peasants.", "Gold: 200 | Peasants: 1000"),
        ("Your colony lands with 60 colonists and 100 power.", "Colonists: 60 | Power: 100"),
        ("Morale starts at 7 out of 10.", "Morale: 7, at most 10"),
        ("Hidden stat (players don't see this): Pirate Threat, starts at 5.", "Pirate Threat: 5, GM only"),
        ("Corruption: secret!! everyone starts on 0 and only I can see it hehe", "Corruption: 0, GM only"),
        ("Secret: Wrath of the spirits = 0", "Wrath of the spirits: 0, GM only"),
        ("У каждой страны на старте 5000$, 100 нефти и 20 стали.", "Деньги: 5000 | Нефть: 100 | Сталь: 20"),
        ("Каждая страна начинает с бюджетом 200 млн $.", "Бюджет: 200 млн"),
        ("Всем выдаю по 300 гривен, 3 деревни и 200 рабочих.", "Гривны: 300 | Деревни: 3 | Рабочие: 200"),
        ("Старт: 30 очков науки, 10 боевых кораблей", "Наука: 30 | Боевые корабли: 10"),
        ("Начинаете с казной в 800 дукатов и армией в 20 полков.", "Казна: 800 дукатов | Армия: 20 полков"),
        ("Секретно (только для мастера): радиация 0.", "Радиация: 0, только мастер"),
    ],
)
def test_each_amount_gets_the_name_beside_it(line, figures):
    assert offered(line) == figures


@pytest.mark.parametrize(
    "line",
    [
        "Игра начинается в 1900 году.",
        "После войны прошло 40 лет, выживайте как можете.",
        "The game starts on 5 March with 8 players.",
        "You start with 100 gold if you are a merchant and 50 otherwise.",
        "You start with 100 gold and 5 unrest, both of them secret.",
        "Каждый начинает с 1 столицей и может делать 3 действия за ход.",
    ],
)
def test_a_sentence_that_says_more_than_starts_is_not_offered(line):
    assert not offered(line)


@pytest.mark.parametrize(
    ("line", "figures"),
    [
        ("Starting stock: 500 credits, 60 water", "Credits: 500 | Water: 60"),
        ("У каждого ярла есть серебро (30) и еда (40).", "Серебро: 30 | Еда: 40"),
        ("Each gang has a secret Heat score that only its owner and I can see, starting at 0.", "Heat: 0"),
        ("There is a world Panic, which starts at 10 and rises by 2 each turn.", "World: Panic: 10 | Panic + 2"),
        ("Рой — общий для всех, игрокам не виден, сначала 0.", "Мир: Рой: 0, только мастер"),
        ("Everyone begins with $500, 30 steel and 20 coal.", "Money: 500 | Steel: 30 | Coal: 20"),
        ("Старт: 50 рабочих, 200 пудов хлеба, золота нет.", "Рабочие: 50 | Хлеб: 200 | Золото: 0"),
        ("Secret: Plot, starts at 0, only the family and the GM see it.", "Plot: 0"),
        ("Secret: Plot, starts at 0, only the mods and I see it.", "Plot: 0, GM only"),
        ("Секретно: образцы, 0 (видят только владелец и ГМ)", "Образцы: 0"),
        ("У каждой фракции есть хлеб (100) и вера (50, от 0 до 99).", "Хлеб: 100 | Вера: 50, от 0, до 99"),
        ("New world stat: Threat, starts at 5, +2 per turn", "World: Threat: 5 | Threat + 2"),
        ("Бронепоезд — 300 руб., нужен завод, максимум 2.", ""),
        ("У каждой стороны есть казна (200 рублей) и вера (40 из 100).", "Казна: 200 рублей | Вера: 40, до 100"),
        ("Global threat starts at 5, hidden from other players", "World: Threat: 5, GM only"),
        ("Britain starts with 2 ironclads.", ""),
        ("Британия начинает с 2 броненосцев.", ""),
        ("Each war rig adds 1 Heat per turn.", ""),
    ],
)
def test_a_figure_is_offered_only_for_those_whom_its_sentence_gives_it_to(line, figures):
    assert offered(line) == figures
