"""Entities, technologies and a colony's end, through the chat."""

import re

import pytest

from tests.support.fate import colony_sheet, draft_order, order
from tests.support.island import apply, new_game, open_turn, sheet_of

SHIELDS = "Щиты (Ополченцы), +2 к обороне; только дома\nДирижабли - разведка через регион\nБуры (Пролы), +2 под землёй"


async def change(gm, *steps, save=True):
    """A step in a tuple is typed, and any other is pressed."""
    await gm.says("/world")
    await gm.presses("Изменения")
    for step in steps:
        await (gm.says(*step) if isinstance(step, tuple) else gm.presses(step))
    if save:
        await gm.presses("Сохранить")


@pytest.fixture
async def swarm(table):
    """Mars defends with Explore +2 and Militia +2. A swarm next door strikes every turn."""
    gm, irma = table.person("Мастер"), table.person("Ирма")
    await new_game(gm, table.group, rules="fate")
    await gm.says("/map Побережье: Пустыня")
    await apply(irma, table.group, colony_sheet("Марс", "Побережье", technologies=SHIELDS))
    await gm.presses("Принять")
    approaches = ("Свирепость+3 и Роение+1",)
    await change(gm, "Сущности", "Новая сущность", ("Рой",), "Пустыня", approaches, "Пропустить", "Открыто")
    await change(gm, "Сущности", "Бьёт каждый ход", "Рой", "Да")
    await open_turn(gm)
    return gm, irma


async def attack(table, gm, irma, *options):
    await order(irma, "Выжечь гнёзда", "Разрушить", "Ополченцы", "Пустыня", against="Рой")
    await gm.says("/close")
    table.dice.load(3, 3, 2, 3)
    await gm.presses("Атаковать", *options, "Против: Рой", "Разослать оценки")


async def wound(gm, *names):
    for name in names:
        await change(gm, "Колонии", "Последствие", "Марс", (name,))


@pytest.mark.parametrize(("options", "defence"), [((), 3), (("Другое", "В защите: Роение", "К заявке"), 1)])
async def test_approaches_joined_by_and_each_defend_at_their_own_rating(table, swarm, options, defence):
    gm, irma = swarm
    await attack(table, gm, irma, *options)
    assert f"= 2 / {defence}\n" in irma.last_message


async def test_the_gm_counts_a_fitting_technology_against_a_strike(table, swarm):
    gm, irma = swarm
    await gm.says("/close")
    await gm.presses("Удар: Рой", "Свирепость", "Готово")
    assert [label for label in gm.labels if "Марс" in label] == ["▫️ Щиты · Марс"]
    await gm.presses("Щиты · Марс", "Готово")
    assert "Марс, защита +6: Исследовать +2, Ополченцы +2, Щиты" in gm.last_message
    table.dice.load(2, 3, 2, 3)
    await gm.presses("Бросить кубы")
    assert "= 6 / 3" in irma.last_message


async def test_another_pair_against_a_strike_brings_its_own_technologies_and_serves_once(table, swarm):
    gm, irma = swarm
    await gm.says("/close")
    await gm.presses("Удар: Рой", "Роение", "Готово", "Щиты · Марс", "Готово")
    await gm.presses("Пара защиты", "Марс", "Готово", "Скрыть", "Пролы", "Буры · Марс", "Готово")
    assert "Марс, защита +2: Скрыть +1, Пролы -1, Буры" in gm.last_message
    table.dice.load(2, 3, 2, 3)
    await gm.presses("Бросить кубы")
    assert "= 2 / 1" in irma.last_message
    assert "Защита: Исследовать\xa0+2, Ополченцы\xa0+2" in await sheet_of(irma)


async def test_a_strike_at_nobody_is_refused_and_leaves_the_hazard_its_turn(swarm):
    gm, _ = swarm
    await gm.says("/close")
    await gm.presses("Удар: Рой", "Свирепость", "Марс", "Готово")
    assert "бить некого" in gm.last_message
    await gm.presses("Бросить кубы")
    assert "Кубы брошены" not in gm.ever_shown
    await gm.says("/start")
    assert "🌋 Удар: Рой" in gm.labels


async def test_opening_a_turn_warns_of_a_hazard_until_it_has_struck(swarm):
    gm, _ = swarm
    await gm.says("/close")
    await gm.says("/turn")
    await gm.writes("Зима.")
    await gm.presses("Сутки")
    assert "их удар пропадёт: Рой" in gm.last_message
    await gm.presses("Удар: Рой", "Свирепость", "Готово", "Готово", "Бросить кубы")
    await gm.says("/turn")
    assert "Зима." in gm.last_message
    assert "удар пропадёт" not in gm.last_message
    await gm.says("/world")
    await gm.presses("Удар: Рой", "Свирепость", "Готово", "Готово")
    assert "уже била" in gm.last_message


async def test_a_sheet_gives_each_technology_whole_on_a_line_and_keeps_a_figure_with_its_name(swarm):
    sheet = await sheet_of(swarm[1])
    assert (
        "Технологии:\n• Щиты (Ополченцы), +2 к обороне; только дома\n• Дирижабли, разведка через регион\n"
        "• Буры (Пролы), +2 под землёй\n"
    ) in sheet
    assert "Ополченцы\xa0+2, Управление\xa00, Исследователи\xa0+1, Пролы\xa0-1" in sheet


async def test_a_figure_that_the_bot_will_not_add_is_pointed_out_wherever_it_is_accepted(table, swarm):
    gm, boris, said = swarm[0], table.person("Борис"), "на усмотрение мастера: Копья"
    await apply(boris, table.group, colony_sheet("Улей", "Пустыня", technologies="Копья (Ополченцы), +1 против зверей"))
    assert said in boris.ever_shown
    assert said in gm.last_message
    await change(gm, "Колонии", "Новая технология", "Марс", ("Копья, +3 на охоте",), save=False)
    assert said in gm.last_message


async def test_a_ticked_technology_that_does_not_fit_the_pair_says_so_to_both(swarm):
    (gm, irma), said = swarm, "+2 не даст: Буры (Пролы)\n"
    await draft_order(irma, "Окопаться", "Создать", "Ополченцы", "Побережье")
    await irma.presses("Технологии", "Буры", "Щиты", "Готово")
    assert said in irma.last_message
    assert "Бонус +5." in irma.last_message
    await irma.presses("Отправить")
    await gm.says("/close")
    assert said in gm.last_message


async def test_a_third_consequence_is_called_so_before_it_is_dealt_and_a_spared_colony_is_told(table, swarm):
    gm, irma = swarm
    await wound(gm, "Голод", "Мор")
    assert "будет третьим" not in gm.ever_shown
    await change(gm, "Колонии", "Последствие", "Марс", ("Бунт",), save=False)
    assert "будет третьим" in gm.last_message
    await gm.says("/cancel")
    await gm.says("/close")
    table.dice.load(4, 4, 1, 1)
    await gm.presses("Удар: Рой", "Свирепость", "Готово", "Готово", "Бросить кубы")
    assert "уже два последствия" in irma.last_message
    await irma.presses("Без вызова")
    await gm.presses("Писать отписки")
    assert "будет третьим" in gm.last_message
    await gm.writes("Рой внутри.\nПоследствие: Паника")
    assert "Марс: это последствие будет третьим" in gm.last_message
    await gm.presses("Разослать отписки", "Пощадить")
    assert "пощадил колонию «Марс»" in irma.last_message


async def test_an_offer_of_great_cost_warns_that_declining_may_end_the_colony(table, swarm):
    gm, irma = swarm
    await wound(gm, "Голод", "Мор")
    await attack(table, gm, irma)
    await irma.presses("Без вызова")
    await gm.presses("Писать отписки")
    await gm.writes("Отряд разбит.\nЦена: сгорят склады\nПоследствие: Паника")
    await gm.presses("Разослать отписки")
    assert "Принять провал" in irma.labels
    assert "уже два последствия" in irma.last_message


async def test_a_result_names_an_opponent_that_has_become_an_aspect(table, swarm):
    gm, irma = swarm
    await attack(table, gm, irma)
    await irma.presses("Без вызова")
    await change(gm, "Сущности", "Сущность → аспект", "Рой", "Пустыня", ("Одичавшие стаи",))
    await gm.says("/start")
    await gm.presses("Писать отписки")
    assert "против: Рой (уже не в игре)" in gm.last_message


async def test_a_request_takes_an_actions_full_name_and_an_aspect_with_commas(table, swarm):
    gm, irma = swarm
    await change(gm, "Аспекты", "Новый аспект", "Марс", ("Воры, вдовы и поэты",), "Постоянный", "Открыто")
    await irma.says(
        "/act Роем.\nЗадача: вода\nЦель: Создать\nИсполнители: Пролы\nРегион: Пустыня\n"
        "Тип: Преодолеть препятствие\nТехнологии: Буры(Пролы)\nВызовы: Воры, вдовы и поэты"
    )
    for line in ("Преодолеть: Создать +1, Пролы -1", "сложность +1", "План вызовов: Воры, вдовы и поэты", "Бонус +2."):
        assert line in irma.last_message


async def test_an_offer_of_great_cost_shows_what_it_would_take(table, swarm):
    gm, irma = swarm
    await attack(table, gm, irma)
    await irma.presses("Без вызова")
    await gm.presses("Писать отписки")
    await gm.writes("Отряд разбит.\nЦена: сгорят склады\nсолиды -1")
    await gm.presses("Разослать отписки")
    assert re.search("сгорят склады\n▸ Солиды [-−]1", irma.last_message)
