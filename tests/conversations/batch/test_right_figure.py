"""A number is taken as it was meant, or asked about, wherever it is typed."""

import json
from io import BytesIO

import pytest
from openpyxl import load_workbook
from typer.testing import CliRunner

from tests.support.chronicle import export, read_turn, turn_tool
from tests.support.island import edit_sheet, open_turn
from tests.support.own import change, order, own_game, sheet
from tests.support.released import open_released
from tgbot.cli import app

RULES = """Имя
Золото: 100, от 0
Слава: 0
Армия: 3
Предел: 10
Здоровье: 10, от 0 до Предел
Настрой
Здания: список
Каждый ход
Слава + 1"""
ROME = "Имя: Рим\nНастрой: мирный"


async def awaiting_result(table, orders=1):
    gm, rome, other = await own_game(table, RULES + "\nДействий за ход: 2", ROME, "Имя: Карфаген\nНастрой: злой")
    await open_turn(gm)
    for _ in range(orders):
        await order(rome)
    await gm.says("/close")
    await gm.presses("Писать отписки")
    return gm, rome, other


async def holds(player, *lines):
    shown = await sheet(player)
    assert [line for line in lines if line not in shown] == [], shown


@pytest.mark.parametrize(
    ("lines", "after"),
    [
        ("Награда: +30 золота", ["Золото: 130"]),
        ("-60 золота (дорога)", ["Золото: 40"]),
        ("(-1 Армия, +3 Слава)", ["Армия: 2", "Слава: 3"]),
        ("Золото: 100 → 120", ["Золото: 120"]),
        ("+2 к славе и +1 к армии", ["Армия: 4", "Слава: 2"]),
        ("золото - 10%", ["Золото: 90"]),
        ("золото + d6", ["Золото: 104"]),
        ("золото + 1,5 тыс", ["Золото: 1600"]),
        ("Армия уменьшается на 1", ["Армия: 2"]),
        ("Настрой = гордый", ["Настрой: гордый"]),
        ("Здания: +башня", ["башня"]),
        ("Золото -130\nЗолото +50", ["Золото: 20"]),
        ("Здоровье +5, Предел +5", ["Здоровье: 15"]),
        ("~~Золото +500~~\nСлава +1", ["Золото: 100", "Слава: 1"]),
    ],
)
async def test_change_lines_are_made_as_gms_write_them(table, lines, after):
    gm, rome, _ = await awaiting_result(table)
    table.dice.load(4)
    await gm.writes(f"Флот готов.\n{lines}")
    await gm.presses("Разослать отписки")
    assert "500" not in rome.ever_shown
    await holds(rome, *after)


async def test_a_change_that_is_struck_through_is_not_made(table):
    gm, rome, _ = await awaiting_result(table)
    await gm.says("Флот готов.\nЗолото +500", entities=[{"type": "strikethrough", "offset": 12, "length": 11}])
    await gm.presses("Готово", "Разослать отписки")
    await holds(rome, "Золото: 100")


async def test_the_changes_of_one_batch_are_summed_before_a_bound_applies(table):
    gm, rome, _ = await awaiting_result(table, orders=2)
    await gm.writes("Пожар.\nЗолото -130")
    await gm.writes("Клад.\nЗолото +50")
    await gm.presses("Разослать отписки")
    await holds(rome, "Золото: 20")


@pytest.mark.parametrize(
    ("lines", "button", "gold"),
    [
        ("Золото: 1200", "Золото = 1200", "1200"),
        ("В ящике:\n- 30 золота", "Золото +30", "130"),
        ("В ящике:\n- 30 золота", "Отправить как есть", "100"),
    ],
)
async def test_a_line_with_two_meanings_is_asked_about_and_one_tap_makes_it(table, lines, button, gold):
    gm, rome, _ = await awaiting_result(table)
    await gm.writes(f"Флот готов.\n{lines}")
    await gm.presses(button, "Разослать отписки")
    await holds(rome, f"Золото: {gold}")


async def test_a_grouped_number_that_has_two_readings_is_asked_about(table):
    gm, *_ = await awaiting_result(table)
    await gm.writes("Флот готов.\nЗолото + 1,500")
    assert "1500" in gm.news
    assert "1.5" in gm.news
    assert not gm.find("Разослать отписки")


async def test_the_reason_of_a_change_is_told_and_goes_on_record(table, tmp_path):
    gm, rome, _ = await own_game(table, RULES, ROME, "Имя: Карфаген\nНастрой: злой")
    await open_turn(gm)
    await edit_sheet(gm, "Рим", "-60 золота (мощёная дорога)")
    assert "мощёная дорога" in rome.news
    assert "мощёная дорога" in await read_turn(rome)
    page, proof = await export(rome)
    assert "мощёная дорога" in page
    (tmp_path / "game.json").write_text(json.dumps(proof))
    assert CliRunner().invoke(app, ["verify", str(tmp_path / "game.json")]).exit_code == 0
    await turn_tool(gm, 1, "Листы в таблице")
    cells = [cell for tab in load_workbook(BytesIO(gm.last.document[1])) for row in tab.values for cell in row]
    assert any("мощёная дорога" in str(cell) for cell in cells)


async def test_change_lines_in_an_opening_post_are_made_and_not_published(table):
    gm, rome, other = await own_game(table, RULES, ROME, "Имя: Карфаген\nНастрой: злой")
    await open_turn(gm, "Неурожай.\nВсем: золото -10\nРим: армия +1")
    assert "Неурожай." in table.group.ever_shown
    assert "армия" not in table.group.ever_shown.lower()
    await holds(rome, "Золото: 90", "Армия: 4")
    await holds(other, "Золото: 90", "Армия: 3")


async def test_a_change_of_rules_is_previewed_as_what_comes_and_what_goes(table):
    gm, _ = await own_game(table, RULES, ROME)
    await open_turn(gm)
    await gm.says("/start")
    await gm.presses("Настройки", "Правила игры", "Изменить")
    await gm.says("Каждый ход\nЗолото + 5")
    assert "Золото + 5" in gm.last_message.partition("➕")[2]
    assert "Исчезнет:" not in gm.last_message
    await gm.says("Каждый ход\nничего")
    assert "Слава + 1" in gm.last_message.partition("Исчезнет:")[2]


async def test_rules_that_an_earlier_release_misread_wait_for_their_gm_and_change_nothing(table):
    people = await open_released(table, "format-2/own-misread")
    gm = people["Мастер"]
    before = (await table.game(gm)).play.sheets
    await gm.says("/start")
    assert "Gold: 1,000 считается как 1" in gm.last_message
    await gm.presses("Оставить как есть")
    assert not gm.find("Оставить как есть")
    assert (await table.game(gm)).play.sheets == before


@pytest.mark.parametrize("typed", ["10%", "5 армии"])
async def test_an_amount_to_spend_is_not_taken_in_another_unit(table, typed):
    gm, rome = await own_game(
        table, "Имя\nКазна: 100\nАрмия: 9\nДействие\nТрата: Казна\nБросок: d20 + трата", "Имя: Рим"
    )
    await open_turn(gm)
    await rome.says("/act")
    await rome.writes("Строю флот.")
    await rome.says(typed)
    assert not rome.find("Отправить")
    await rome.says("5 монет")
    assert rome.find("Отправить")


async def test_figures_on_one_line_of_a_sheet_go_to_their_own_places(table):
    rules, typed = "Имя\nВозраст\nСила: от 1 до 9\nУм: от 1 до 9", "Имя: Рим\nВозраст: 34\nСила 7, Ум 4"
    _, rome = await own_game(table, rules, typed)
    await holds(rome, "Сила: 7", "Ум: 4")


async def test_an_hour_that_is_asked_for_falls_in_the_part_of_the_day_that_was_named(table):
    gm, _ = await own_game(table, RULES, ROME)
    await gm.says("/turn")
    await gm.writes("Весна.")
    await gm.says("в пятницу вечером")
    await gm.says("8")
    assert "20:00" in gm.last_message


async def test_changes_that_were_left_unsaved_are_handed_back_and_join_no_later_ones(party, table):
    gm = party.gm
    for line in ("стресс +15 (карты)", "стресс +7"):
        await table.waits(hours=1)
        await gm.says("/sheet")
        await gm.presses("Анна", "Изменения")
        await gm.says(line)
    await gm.presses("Сохранить")
    assert "начали раньше" in gm.ever_shown
    assert "Стресс теперь 7." in party.anna.ever_shown


@pytest.mark.parametrize(
    ("start", "line", "after"),
    [("0,15", "Налог 15% -> 20%", "0,2"), ("0,15", "налог: 0,15 → 20%", "0,2"), ("15%", "Налог 15% → 20%", "20")],
)
async def test_per_cent_on_both_sides_of_an_arrow_are_values(table, start, line, after):
    gm, rome = await own_game(table, f"Имя\nНалог: {start}", "Имя: Рим")
    await change(gm, f"Рим: {line}")
    await holds(rome, f"Налог: {after}")


async def test_an_item_after_a_dash_and_a_space_is_asked_about(table):
    gm, _, _ = await awaiting_result(table)
    await gm.writes("Мельницу снесли.\n- здание старая мельница\n+ 120 золота")
    assert "- здание старая мельница" in gm.last_message
    assert "Похоже на изменение" in gm.last_message


async def test_a_result_that_is_typed_again_with_another_number_replaces_the_first(table):
    gm, rome, _ = await awaiting_result(table)
    await gm.says("Банкиры согласны дать заём.\nзолото +2000")
    await gm.writes("Банкиры согласны дать заём.\nзолото +200")
    await gm.presses("Разослать отписки")
    await holds(rome, "Золото: 300")


async def test_a_line_of_changes_that_is_typed_again_replaces_its_namesake(table):
    gm, rome, _ = await awaiting_result(table)
    await gm.says("Поход окупился.\nармия -1, золото +300")
    await gm.writes("армия -1, золото +30")
    await gm.presses("Разослать отписки")
    await holds(rome, "Золото: 130", "Армия: 2")


async def test_a_transfer_in_words_is_offered_as_both_its_halves(table):
    gm, _, _ = await awaiting_result(table)
    await gm.writes("Мир подписан.\nПередать 20 золота Карфагену\nTransfer 5 золота to Карфаген")
    assert "Похоже на изменение" in gm.last_message
    assert "другого персонажа" not in gm.last_message
