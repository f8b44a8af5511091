"""The GM's spreadsheet has figures as numbers, and users' text as text."""

import io

import pytest
from openpyxl import load_workbook

from tests.support.chronicle import turn_tool
from tests.support.island import blank, edit_sheet, join
from tests.support.released import open_released, tap_old
from tgbot.chronicle.exports.workbook import CELL_LIMIT, Table, Workbook
from tgbot.ui.buttons import Press
from tgbot.ui.verbs import Verb


async def spreadsheet(gm):
    """By tab, its rows, each by the headings of its filled cells."""
    await turn_tool(gm, 1, "Листы в таблице")
    name, content = gm.last.document
    assert name == "sheets.xlsx"
    tabs = {}
    for tab in load_workbook(io.BytesIO(content)):
        assert all(cell.data_type != "f" and not cell.hyperlink for row in tab for cell in row)
        headings, *rows = tab.values
        tabs[tab.title] = [{h: v for h, v in zip(headings, row, strict=True) if v is not None} for row in rows]
    return tabs


def cell_of(text):
    with Workbook("…") as book:
        book.add(Table("tab", ["heading"], [[text]]))
    return load_workbook(io.BytesIO(book.content)).active["A2"]


async def test_the_sheets_and_their_changes_have_figures_as_numbers(party):
    await edit_sheet(party.gm, "Анна", "стресс +15\n-актив: старая лодка\n+скрытый статус: отравлена")
    tabs = await spreadsheet(party.gm)
    anna, boris = tabs["Персонажи"]
    assert (anna["Стресс"], anna["Статус"], anna["Амбиция"]) == (15, "отравлена 🙈", "стать губернатором")
    assert (boris["Персонаж"], boris["Стресс"]) == ("Борис", 0)
    assert {"Персонаж": "Анна", "Что": "Статус", "Название": "отравлена", "Скрыто": "да"} in tabs["Листы по строкам"]
    common = {"Ход": 1, "Персонаж": "Анна", "Причина": "решение мастера"}
    changes = [row for row in tabs["Изменения"] if row["Ход"] == 1]
    assert sorted(changes, key=lambda row: row["Что"]) == [
        common | {"Что": "Актив", "Название": "старая лодка", "Изменение": "пропало", "Было": 20},
        common | {"Что": "Статус", "Название": "отравлена", "Изменение": "появилось", "Скрыто": "да"},
        common | {"Что": "Стресс", "Изменение": "изменилось", "Было": 0, "Стало": 15},
    ]


async def test_what_a_player_typed_is_no_formula_link_or_number(party):
    sheet = blank("007", ambition="=SUM(1,2)", backstory="https://example.org")
    await join(party.gm, party.table.person("=1+1"), party.group, sheet)
    row = (await spreadsheet(party.gm))["Персонажи"][-1]
    typed = [row[each] for each in ("Персонаж", "Игрок", "Амбиция", "Предыстория")]
    assert typed == ["007", "=1+1", "=SUM(1,2)", "https://example.org"]


@pytest.mark.parametrize("text", ["=1+1", "{=A1}", "+7", "@A1", "1e5", "2/6", " a\nb ", "<r><t>&</r>", "mailto:a@b.c"])
def test_a_text_comes_back_as_it_was(text):
    assert (cell_of(text).value, cell_of(text).data_type) == (text, "s")


def test_a_control_character_becomes_a_space():
    assert cell_of("a\x00b\x1bc\uffff").value == "a b c "


@pytest.mark.parametrize("character", ["я", "🙂"])
def test_a_text_that_is_too_long_for_a_cell_is_cut_and_marked(character):
    value = cell_of("a" + character * 50_000).value
    assert value.endswith(character + "…")
    assert CELL_LIMIT - 1 <= len(value.encode("utf-16-le")) // 2 <= CELL_LIMIT


async def test_a_player_gets_no_spreadsheet(party):
    await tap_old(party.anna, Press(verb=Verb.SPREADSHEET, game=(await party.table.game(party.gm)).id).pack())
    assert "мастер" in party.anna.toast
    assert not any(each.document for each in party.anna.messages)


@pytest.mark.parametrize(("name", "figure"), [("island-finished", "Легаси"), ("fate-finished", "Солиды")])
async def test_a_stored_campaign_fills_every_tab(table, name, figure):
    tabs = await spreadsheet((await open_released(table, name))["Мастер"])
    assert all(tabs.values())
    assert {type(row[figure]) for row in tabs["Персонажи"]} == {int}
