"""Actions that cross are shown on each other's cards, to the GM alone."""

from tests.support.fate import colony_in_play, colony_sheet, order
from tests.support.island import act, apply, draft_action, join, open_turn, roll, rule

CROSSES = "🔗 Пересекается с заявками:\n"


async def act_against(player, target, goal):
    await draft_action(player, goal=goal)
    await player.presses("Против кого", target, "Отправить")


async def assert_unseen(table, goals):
    """Nobody finds the goal of another, on any screen or in the record."""
    for player, own in goals.items():
        for command in ("/start", "/history 1", "/recap"):
            await player.says(command)
        assert [goal for goal in (*goals.values(), CROSSES) if goal in player.ever_shown] == [own]
    assert [goal for goal in (*goals.values(), CROSSES) if goal in table.group.ever_shown] == []


async def test_an_attack_and_its_targets_action_show_each_other_on_both_cards(party):
    gm, anna, boris = party
    await act_against(anna, "Борис", "Украсть карту")
    await act(boris, goal="Стеречь сундук")
    await gm.says("/close")
    assert f"{CROSSES}2. Борис: Стеречь сундук\n\n" in gm.last_message
    await rule(gm)
    assert f"{CROSSES}1. Анна: Украсть карту\n↳ Ситуация рискованная, эффективность средняя" in gm.last_message
    await rule(gm)
    await gm.presses("Разослать оценки")
    await roll(anna, 90)
    await roll(boris, 70)
    await gm.presses("Писать отписки")
    assert f"{CROSSES}2. Борис: Стеречь сундук\n↳ 🎲 70 → 70 / 50 ✅" in gm.last_message
    await gm.writes("Удалось.")
    assert f"{CROSSES}1. Анна: Украсть карту\n↳ 🎲 90 → 90 / 50 ✅" in gm.last_message
    await gm.writes("Тихо.")
    await gm.presses("Разослать отписки")
    await open_turn(gm)
    await assert_unseen(party.table, {anna: "Украсть карту", boris: "Стеречь сундук"})


async def test_a_roll_that_came_first_is_on_the_ruling_card_of_the_other(party):
    gm, anna, boris = party
    await act_against(anna, "Борис", "Украсть карту")
    await act(boris)
    await gm.says("/close")
    await rule(gm)
    await gm.presses("Весь список", "Разослать оценки")
    await roll(anna, 90)
    await gm.says("/start")
    await gm.presses("Оценить заявки")
    assert f"{CROSSES}1. Анна: Украсть карту\n↳ 🎲 90 → 90 / 50 ✅" in gm.last_message


async def test_neither_unrelated_actions_nor_two_of_one_player_cross(party):
    gm, anna, boris = party
    for player in (anna, anna, boris):
        await act(player)
    await gm.says("/close")
    for _ in range(3):
        await rule(gm)
    assert CROSSES not in gm.ever_shown


async def test_two_attacks_on_one_target_cross_and_the_targets_own_action_comes_first(party):
    gm, anna, boris = party
    vera = party.table.person("Вера")
    await join(gm, vera, party.group)
    await act_against(anna, "Борис", "Украсть карту")
    await act_against(vera, "Борис", "Поджечь дом")
    await act(boris, goal="Стеречь сундук")
    await gm.says("/close")
    assert f"{CROSSES}3. Борис: Стеречь сундук\n2. Вера: Поджечь дом" in gm.last_message


async def test_orders_in_one_region_show_each_other_on_both_cards(table):
    gm, irma = await colony_in_play(table)
    boris = table.person("Борис")
    await apply(boris, table.group, colony_sheet("Улей", "Пустыня"))
    await gm.presses("Принять")
    await order(irma, "Взять пески", "Захватить", "Ополченцы", "Пустыня")
    await order(boris, "Вырыть схрон", "Скрыть", "Пролы", "Пустыня")
    await gm.says("/close")
    assert f"{CROSSES}2. Улей: Вырыть схрон\n\n" in gm.last_message
    await gm.presses("2")
    assert f"{CROSSES}1. Марс: Взять пески\n↳ Преодолеть, сложность 2" in gm.last_message
    await gm.presses("2")
    table.dice.load(4, 4, 1, 1)
    await gm.presses("Разослать оценки")
    await table.waits(hours=12)
    await gm.presses("Писать отписки")
    assert f"{CROSSES}2. Улей: Вырыть схрон\n↳ 🎲 -3 / 2 ❌ Провал" in gm.last_message
    await gm.writes("Удалось.")
    assert f"{CROSSES}1. Марс: Взять пески\n↳ 🎲 5 / 3 ✅ Успех" in gm.last_message
    await gm.writes("Осыпалось.")
    await gm.presses("Разослать отписки")
    await open_turn(gm)
    await assert_unseen(table, {irma: "Взять пески", boris: "Вырыть схрон"})


async def test_an_entitys_strike_is_not_shown_as_its_victims_own_action(table):
    gm, irma = await colony_in_play(table)
    await gm.says("/world")
    await gm.presses("Изменения", "Сущности", "Новая сущность")
    await gm.says("Вулкан")
    await gm.presses("Побережье")
    await gm.says("Пепел +3")
    await gm.says("Лава")
    await gm.presses("Открыто", "Сохранить")
    await gm.says("/world")
    await gm.presses("Изменения", "Сущности", "Бьёт каждый ход", "Вулкан", "Да", "Сохранить")
    await order(irma, "Найти воду", "Исследовать", "Исследователи", "Побережье")
    await gm.says("/close")
    await gm.presses("2")
    table.dice.load(4, 4, 4, 4, 1, 1)
    await gm.presses("Разослать оценки")
    await table.waits(hours=12)
    await gm.presses("Удар: Вулкан", "Пепел", "Готово", "Бросить кубы")
    await table.waits(hours=12)
    await gm.presses("Писать отписки")
    assert f"{CROSSES}2. Удар по колонии Марс: Вулкан: Пепел\n↳ 🎲 6 / 1" in gm.last_message
    await gm.writes("Вода есть.")
    assert f"{CROSSES}1. Марс: Найти воду\n↳ 🎲 6 / 2" in gm.last_message
