"""Three economies, each set up in the chat and played for ten turns against a reckoning of the test's own."""

import math
from collections import Counter
from fractions import Fraction

from tests.support.island import open_turn
from tests.support.own import buy, change, next_turn, own_game, sheet, shown_figures

TOWNS = """Лист
Княжество
Монеты: 100, от 0

Каталог
Город: цена 60 Монеты; строится 3 хода; каждый ход Монеты + 10; сначала 2
Рынок: цена 25 Монеты; строится 3 хода; каждый ход Монеты + 4; не больше Город
Казарма: цена 20 Монеты; строится 3 хода; каждый ход Монеты − 1; нужно Рынок ≥ 1"""

PLANTS = [f"Завод {first}{second}" for first in "БВГДЖЗ" for second in "КЛМНП"]
INDUSTRY = "\n".join(
    [
        "Лист\nСтрана\nВВП: 1 250 млрд\nБюджет: 900 млн\nВыпуск: 0\nРост: 0,025\n\nКаталог",
        *(
            f"{name}: цена {10 + place},5 млн Бюджет; строится {2 + place % 4} хода; каждый ход Выпуск + {place + 1}"
            for place, name in enumerate(PLANTS)
        ),
        "\nКаждый ход\nВВП + ВВП × Рост\nБюджет + 4% × ВВП",
    ]
)

HOLDINGS = """Лист
Владение
Золото: 900
Еда: 12
Люди: 12, от 0

Мир
Засуха: 0, только мастер

Каталог
Ферма: цена 20 Золото; каждый ход Еда + если(Засуха > 0; 3; 6); занимает 3 Люди; сначала 2
Шахта: цена 40 Золото; каждый ход Золото + 15; занимает 3 Люди
Замок: цена 100 × 1,1 ^ Замок Золото

Каждый ход
Еда − Люди
если Еда < 0: Люди − 1, Еда = 0"""


async def check(player, expected):
    assert await shown_figures(player) == {name: value for name, value in expected.items() if value is not None}


async def test_towns_pay_and_take_three_turns_to_build(table):
    gm, anna = await own_game(table, TOWNS, "Тверь")
    prices, pays = {"Город": 60, "Рынок": 25, "Казарма": 20}, {"Город": 10, "Рынок": 4, "Казарма": -1}
    plan = {1: [("Город", 1), ("Рынок", 1)], 2: [("Рынок", 1)], 4: [("Казарма", 1)], 7: [("Город", 1), ("Рынок", 1)]}
    coins, held, due = 100, Counter({"Город": 2}), []
    await open_turn(gm)
    for turn in range(1, 11):
        for kind, count in plan.get(turn, ()):
            await buy(anna, kind, count)
            coins -= prices[kind] * count
            due.append((turn + 3, kind, count))
        await check(anna, {"Монеты": coins, **held})
        await next_turn(gm)
        coins += sum(pays[kind] * count for kind, count in held.items())
        held.update({kind: count for when, kind, count in due if when == turn + 1})
    await check(anna, {"Монеты": coins, "Город": 4, "Рынок": 3, "Казарма": 1})


async def test_industry_counts_in_billions_and_grows_by_a_share(table):
    gm, anna = await own_game(table, INDUSTRY, "Урания")
    gdp, budget, output, held, due = 1_250 * 10**9, 900 * 10**6, 0, Counter(), []
    await open_turn(gm)
    for turn in range(1, 11):
        place, count = turn * 7 % 30, turn
        await anna.says(f"/buy {PLANTS[place]} {count}")
        await anna.presses("Купить")
        budget -= (10_500_000 + place * 10**6) * count
        due.append((turn + 2 + place % 4, place, count))
        things = {PLANTS[each]: count for each, count in held.items()}
        await check(anna, {"ВВП": gdp, "Бюджет": budget, "Выпуск": output, "Рост": Fraction(1, 40), **things})
        await next_turn(gm)
        gdp, budget = gdp + gdp * 25 // 1000, budget + gdp * 4 // 100
        output += sum((each + 1) * count for each, count in held.items())
        held.update({each: count for when, each, count in due if when == turn + 1})
    assert f"ВВП: {gdp:,}".replace(",", "\xa0") in await sheet(anna)
    assert output > 0


async def test_holdings_need_people_starve_in_a_secret_drought_and_pay_more_for_each_castle(table):
    gm, anna = await own_game(table, HOLDINGS, "Дол")
    gold, food, people, farms, mines, castles = 900, 12, 12, 2, 0, 0
    await open_turn(gm)
    for turn in range(1, 11):
        new_mines, new_castles = 2 * (turn == 1), {2: 1, 3: 3, 8: 1}.get(turn, 0)
        if new_mines:
            await buy(anna, "Шахта", new_mines)
            await anna.says("/buy")
            assert "🔒 Ферма" in anna.news, "the people are all at work, counting the mines that are being dug"
        if new_castles:
            await buy(anna, "Замок", new_castles)
        gold -= 40 * new_mines + sum(math.floor(100 * Fraction(11, 10) ** (castles + n)) for n in range(new_castles))
        if turn == 3:
            await change(gm, "Засуха = 1 на 2 хода")
        things = {"Ферма": farms, "Шахта": mines or None, "Замок": castles or None}
        await check(anna, {"Золото": gold, "Еда": food, "Люди": people, **things})
        await next_turn(gm)
        harvest, starving = farms * (3 if turn in (3, 4) else 6), food < 0
        gold, food, people = gold + 15 * mines, max(food, 0) + harvest - people, people - starving
        mines, castles = mines + new_mines, castles + new_castles
        if turn == 4:
            await change(gm, "Дол: еда -5")
            food -= 5
    assert (people, castles) == (11, 5)
    await anna.says("/rules")
    await anna.says("/world")
    await anna.says("/history")
    assert "асух" not in anna.ever_shown + table.group.ever_shown
