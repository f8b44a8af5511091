"""The spreadsheet that comes back."""

import asyncio
import io
import shutil
import subprocess
from fractions import Fraction

import openpyxl
import pytest

from tests.support.batch import last_file
from tests.support.island import join, new_game, open_turn
from tests.support.own import buy, change, own_game, set_rules, shown_figures, undo

RULES = """Лист
Держава
Золото: 100, от 0
Налог: 0,15
Вес: всегда 2 × Золото
Рок: 7, только мастер
Мир
Покой: 50%
Год: 1200
Каталог
Ферма: цена 30 Золото"""


@pytest.fixture
async def realms(table):
    people = await own_game(table, RULES, "Рим", "=Тир")
    await open_turn(people[0])
    return people


async def fetched(gm):
    await gm.says("/table")
    return openpyxl.load_workbook(io.BytesIO(last_file(gm)[1]))


async def send_back(gm, book):
    book.save(content := io.BytesIO())
    await gm.says("", document=("table.xlsx", content.getvalue()))


async def test_edits_are_shown_made_as_one_step_told_and_undone(table, realms):
    gm, anna, boris = realms
    book = await fetched(gm)
    assert list(book.worksheets[0].values) == [
        ("Имя", "Золото", "Налог", "Вес", "Рок", "Ферма"),
        ("Рим", 100, 0.15, 200, 7, 0),
        ("=Тир", 100, 0.15, 200, 7, 0),
    ]
    sheet = book.worksheets[0]
    sheet["B2"], sheet["C2"], sheet["E2"], sheet["F3"], book["Мир"]["C2"] = "1 500", 0.1 + 0.2, 9, 3, 1300
    await send_back(gm, book)
    assert "Рим: Золото 100 → 1500; Налог 0,15 → 0,3; Рок 7 → 9" in gm.news
    await gm.presses("Сохранить")
    assert "Золото: 100 → 1500" in anna.ever_shown
    assert "Рок" not in anna.ever_shown
    assert (await shown_figures(boris))["Ферма"] == 3
    assert "Год: 1200 → 1300" in table.group.ever_shown
    await send_back(gm, book)
    assert "Менять нечего" in gm.news
    await undo(gm)
    assert (
        await shown_figures(anna) == await shown_figures(boris) == {"Золото": 100, "Налог": Fraction(3, 20), "Вес": 200}
    )


async def test_each_problem_is_named_and_the_rest_is_kept(realms):
    gm, anna, boris = realms
    book = await fetched(gm)
    await change(gm, "Всем: золото +5")
    sheet = book.worksheets[0]
    sheet["B2"], sheet["C2"], sheet["D2"], sheet["E2"], sheet["F2"] = 70, "много", 1, "=1+1", 2
    sheet["G1"], sheet["A4"], sheet["E3"], sheet["F3"] = "Итого", "Ур", None, 1.5
    await send_back(gm, book)
    for problem in (
        "в игре с тех пор стало 105",
        "«много»",
        "«=1+1»",
        "«Итого»",
        "«Ур»",
        "пустая клетка",
        "1,5",
        "Рим, Вес",
    ):
        assert problem in gm.news
    await gm.presses("Сохранить")
    assert [(await shown_figures(each)).get("Ферма") for each in (anna, boris)] == [2, None]
    assert [(await shown_figures(each))["Золото"] for each in (anna, boris)] == [105, 105]


async def test_a_cell_that_moves_on_during_the_preview_is_never_overwritten(realms):
    gm, anna, _ = realms
    book = await fetched(gm)
    book.worksheets[0]["B2"], book.worksheets[0]["B3"] = 1, 2
    await send_back(gm, book)
    await buy(anna, "Ферма")
    await gm.presses("Сохранить")
    assert "числа в игре изменились" in gm.news
    await gm.presses("Сохранить")
    assert (await shown_figures(anna))["Золото"] == 70


async def test_the_file_of_another_game_changes_nothing_and_is_no_handout(table, realms):
    book = await fetched(realms[0])
    book.worksheets[0]["B2"] = 1
    other = table.person("Чужой")
    await new_game(other, table.new_group("Другая"), "Другая", "own")
    await other.says("/announce")
    await send_back(other, book)
    assert "из другой игры, «Своя игра»" in other.news
    assert not other.find("Готово")


async def test_it_works_in_the_other_rule_sets(table):
    gm, anna = table.person("Мастер"), table.person("Анна")
    await new_game(gm, table.group)
    await join(gm, anna, table.group)
    book = await fetched(gm)
    assert next(book.worksheets[0].values) == ("Имя", "Стресс", "Легаси")
    book.worksheets[0]["B2"] = 12
    await send_back(gm, book)
    await gm.presses("Сохранить")
    assert (await table.game(gm)).play.sheet(1).stress == 12


@pytest.mark.skipif(not shutil.which("localc"), reason="LibreOffice Calc is not installed")
async def test_it_survives_sorting_added_columns_and_formulas_through_libreoffice(realms, tmp_path):
    gm, anna, boris = realms
    book = await fetched(gm)
    sheet = book.worksheets[0]
    sheet.move_range("A2:F2", rows=2)
    sheet.insert_cols(1)
    sheet["A1"], sheet["A3"], sheet["A4"], sheet["C3"], sheet["C4"] = "Бонус", 3, 7, "=100*1.105+A3", "=A4*10"
    sheet["D3"] = '=IF(1>2,1,"")'
    book.save(tmp_path / "in.xlsx")
    command = ["soffice", f"-env:UserInstallation=file://{tmp_path}/user", "--headless", "--convert-to", "xlsx"]
    await asyncio.to_thread(
        subprocess.run, [*command, "--outdir", tmp_path / "out", tmp_path / "in.xlsx"], check=True, capture_output=True
    )
    await change(gm, "Рим: ферма +1")
    await gm.says("", document=("table.xlsx", (tmp_path / "out/in.xlsx").read_bytes()))
    assert "пустая клетка" in gm.last_message
    await gm.presses("Сохранить")
    assert [(await shown_figures(each))["Золото"] for each in (anna, boris)] == [70, 113]
    assert (await shown_figures(anna))["Ферма"] == 1


async def test_a_message_that_is_typed_over_an_unsaved_spreadsheet_is_kept(realms):
    gm, *_ = realms
    book = await fetched(gm)
    book.worksheets[0]["B2"] = 5
    await send_back(gm, book)
    await gm.says("/start")
    await gm.says("Ферма стоит 60")
    assert "Ферма стоит 60" in gm.news
    assert gm.find("Это правила игры")


async def test_a_file_that_is_edited_further_brings_only_its_new_edits(realms):
    gm, anna, boris = realms
    book = await fetched(gm)
    sheet = book.worksheets[0]
    sheet["B2"], sheet["B3"], sheet["F3"] = 130, 1000, 2
    await send_back(gm, book)
    await gm.presses("Сохранить")
    await buy(anna, "Ферма")
    sheet["B3"], sheet["F3"] = 10, 0
    await send_back(gm, book)
    assert "Ферма: в файле 0, как уже было раньше" in gm.news
    await gm.presses("Сохранить")
    assert [(await shown_figures(each))["Золото"] for each in (anna, boris)] == [100, 10]
    await undo(gm)
    await send_back(gm, book)
    assert "Золото 1000 → 10\n" in gm.last_message
    assert not gm.find("Изменить")


@pytest.mark.parametrize(
    ("title", "cell", "value", "style", "said"),
    [
        ("Мир", "B2", 0.65, "0%", "Покой 50 → 65"),
        ("Мир", "B2", 1, "0.0%", "Покой 50 → 100"),
        ("Мир", "B2", 50, "0%", "Менять нечего"),
        ("Мир", "B2", 60, '0"%"', "Покой 50 → 60"),
        ("Мир", "B2", 0.6, "General", "0,6 похоже на долю"),
        ("Листы", "C2", 0.123456, "General", "больше четырёх знаков"),
        ("Листы", "B2", 1431.9, "#,##0", "Золото 100 → 1431"),
        ("Мир", "B2", "70 %", "@", "Покой 50 → 70"),
        ("Листы", "C2", 0.2, "0%", "Налог 0,15 → 0,2"),
        ("Листы", "C2", "20%", "@", "Налог 0,15 → 0,2"),
        ("Листы", "B2", 1, "0%", "в клетке 100%, а это число не в процентах"),
        ("Листы", "B2", "+50", "@", "«+50» — это прибавка"),
    ],
)
async def test_a_cell_means_what_it_shows(realms, title, cell, value, style, said):
    book = await fetched(gm := realms[0])
    book[title][cell].value, book[title][cell].number_format = value, style
    await send_back(gm, book)
    assert said in gm.last_message


async def test_a_copy_of_the_worksheet_is_named_and_not_read_wherever_it_stands(realms):
    book = await fetched(gm := realms[0])
    copy = book.copy_worksheet(book["Листы"])
    copy.title, copy["B2"], book["Листы"]["B3"] = "Прогноз", 777, 5
    book.move_sheet(copy, -3)
    await send_back(gm, book)
    assert "Золото 100 → 5" in gm.last_message
    assert "На вкладке «Прогноз» другие числа" in gm.last_message
    assert "777" not in gm.last_message


async def test_a_table_may_lie_on_its_side_and_a_file_of_ones_own_comes_with_a_warning(realms):
    book = openpyxl.Workbook()
    for row in (("", "Рим", "=Тир"), ("Золото", 100, 7)):
        book.active.append(row)
    book.active["C1"].data_type = "s"
    await send_back(gm := realms[0], book)
    assert "Золото 100 → 7" in gm.last_message
    assert "Этот файл делал не я" in gm.last_message


@pytest.mark.parametrize("name", ["казна.ods", "table-1 (2).csv", "y.xls"])
async def test_the_table_in_another_format_is_no_handout(realms, name):
    gm = realms[0]
    await gm.says("/announce")
    await gm.says("", document=(name, b"7"))
    assert "только в формате .xlsx" in gm.news
    assert not gm.find("Готово")


async def test_a_player_is_told_of_no_more_relief_than_there_was_stress(table):
    gm, anna = table.person("Мастер"), table.person("Анна")
    await new_game(gm, table.group)
    await join(gm, anna, table.group)
    for stress in (4, -3):
        book = await fetched(gm)
        book.worksheets[0]["B2"] = stress
        await send_back(gm, book)
        await gm.presses("Сохранить")
    assert "стресс -4" in anna.ever_shown.replace("−", "-").lower()


async def test_one_workbook_serves_a_campaign_with_fresh_numbers_pasted_into_it(realms):
    gm, anna, boris = realms
    book = await fetched(gm)
    await change(gm, "Всем: золото +5, налог +0,1")
    sheet = book.worksheets[0]
    sheet["B2"], sheet["C2"], sheet["C3"], sheet["D2"], sheet["D3"] = 300, 0.25, 0.25, 210, 210
    await send_back(gm, book)
    assert "Золото: в файле 100, как уже было раньше, а в игре с тех пор стало 105" in gm.news
    assert "Сохранить" not in gm.labels
    await gm.presses("Чьи числа верны?")
    assert gm.labels[:2] == ["Из файла", "Из игры"]
    assert "Из файла — 300\n▸ Из игры — 105" in gm.last_message
    await gm.presses("Из файла", "Сохранить")
    assert [(await shown_figures(each))["Золото"] for each in (anna, boris)] == [300, 100]


async def test_an_old_file_is_not_blamed_for_what_it_has_missed(realms):
    book = await fetched(gm := realms[0])
    await change(gm, "Всем: золото +5")
    book.worksheets[0]["F2"] = 1
    await send_back(gm, book)
    assert "Золото" not in gm.last_message
    assert not gm.find("Чьи числа верны?")


async def test_a_renamed_figure_is_named_as_one(realms):
    book = await fetched(gm := realms[0])
    await set_rules(gm, "Подать: 0,15, было: Налог")
    await send_back(gm, book)
    assert "«Налог»: это число переименовано" in gm.last_message


async def test_an_older_copy_of_a_workbook_does_not_bring_its_edit_back(realms):
    book = await fetched(gm := realms[0])
    for gold in (130, 170):
        book.worksheets[0]["B2"] = gold
        await send_back(gm, book)
        await gm.presses("Сохранить")
    book.worksheets[0]["B2"] = 130
    await send_back(gm, book)
    assert "в файле 130, как уже было раньше" in gm.last_message
    assert "Менять нечего" in gm.last_message


async def test_an_edit_can_be_added_to_what_a_player_has_spent_since(realms):
    gm, anna, _ = realms
    book = await fetched(gm)
    await buy(anna, "Ферма")
    book.worksheets[0]["B2"] = "150 руб."
    await send_back(gm, book)
    await gm.presses("Чьи числа верны?", "Прибавить мою разницу к игре", "Сохранить")
    await send_back(gm, book)
    assert "Менять нечего" in gm.last_message
    assert (await shown_figures(anna))["Золото"] == 120


async def test_a_name_is_known_in_another_form_unless_it_is_there_as_well(realms):
    book = await fetched(gm := realms[0])
    sheet = book.worksheets[0]
    sheet["A2"], sheet["F1"], sheet["F2"], sheet["G1"], sheet["G2"] = "Рим (Анна)", "Фермы", 3, "Налоги", 9
    book["Мир"]["B1"], book["Мир"]["B2"] = "Покой, %", 60
    await send_back(gm, book)
    for said in ("Рим: Ферма 0 → 3\n", "Покой 50 → 60", "Столбец «Налоги»"):
        assert said in gm.last_message


async def test_a_file_with_no_edits_takes_the_place_of_one_that_was_not_saved(realms):
    book = await fetched(gm := realms[0])
    for gold in (3, 100):
        book.worksheets[0]["B2"] = gold
        await send_back(gm, book)
    await gm.says("/start")
    assert "Черновик" not in "".join(gm.labels)


async def test_a_heading_with_a_unit_is_named_with_its_cure(realms):
    book = await fetched(gm := realms[0])
    book.worksheets[0]["B1"], book.worksheets[0]["B2"] = "Золото, тыс.", 2
    await send_back(gm, book)
    assert "если это «Золото», назовите его именно так" in gm.last_message
    assert "Менять нечего" in gm.last_message


async def test_a_row_with_more_words_than_a_sheets_name_may_be_somebody_else(table):
    gm, *_ = await own_game(table, RULES, "Вольный Рим", "Côte d'Or", "Тир", "Ур")
    book = await fetched(gm)
    for row, name in enumerate(("Рим", "Cote d’Or", "Тир (мятежники)"), 2):
        book.worksheets[0].cell(row, 1, name), book.worksheets[0].cell(row, 2, 7)
    await send_back(gm, book)
    assert gm.last_message.count("Золото 100 → 7") == 2
    assert "если это «Тир», назовите её именно так" in gm.last_message


async def test_the_file_overrules_the_game_in_only_the_cells_that_the_gm_leaves_it(realms):
    gm, anna, boris = realms
    book = await fetched(gm)
    await change(gm, "Всем: золото +5")
    book.worksheets[0]["B2"], book.worksheets[0]["B3"] = 1, 2
    await send_back(gm, book)
    await gm.presses("Чьи числа верны?", "Из файла", "Исключить часть", "Рим, Золото", "Готово", "Сохранить")
    assert [(await shown_figures(each))["Золото"] for each in (anna, boris)] == [105, 2]


async def test_a_column_that_is_given_its_figures_new_name_brings_no_old_number_back(realms):
    gm, anna, boris = realms
    book = await fetched(gm)
    await buy(anna, "Ферма")
    await set_rules(gm, "Казна: 100, было: Золото")
    book.worksheets[0]["B1"], book.worksheets[0]["B3"] = "Казна", 5
    await send_back(gm, book)
    await gm.presses("Сохранить")
    assert [(await shown_figures(each))["Казна"] for each in (anna, boris)] == [70, 5]


async def test_a_difference_is_counted_from_the_number_that_was_left_out(realms):
    gm, anna, _ = realms
    book = await fetched(gm)
    await change(gm, "Всем: золото +50")
    await buy(anna, "Ферма")
    book.worksheets[0]["B2"], book.worksheets[0]["B3"] = 150, 140
    await send_back(gm, book)
    await gm.presses("Чьи числа верны?", "Из файла", "Исключить часть", "Рим, Золото", "Готово", "Сохранить")
    book.worksheets[0]["B2"] = 145
    await send_back(gm, book)
    await gm.presses("Чьи числа верны?", "Прибавить мою разницу к игре", "Сохранить")
    assert (await shown_figures(anna))["Золото"] == 115


async def test_a_ranking_under_the_table_and_own_columns_are_named_in_a_line_each(realms):
    gm = realms[0]
    sheet = (book := await fetched(gm)).worksheets[0]
    sheet["B2"], sheet["H1"], sheet["I1"] = 150, "Дань", "Итого"
    sheet["A6"], sheet["B6"] = "Рим", 1
    await send_back(gm, book)
    assert "Рим: Золото 100 → 150" in gm.news
    assert "Столбцы «Дань», «Итого»" in gm.news
    assert "Строка «Рим» повторяется под таблицей" in gm.news
