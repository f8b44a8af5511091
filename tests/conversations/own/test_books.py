"""The last corners of the books: renames, deals, undone steps and changes that change nothing."""

import json
import re

import pytest

from rules.fate.reports.views import gm_view
from tests.conversations.features.test_deals import offer
from tests.support.batch import colonies_file
from tests.support.chronicle import export, read_turn
from tests.support.island import act, apply, edit_sheet, open_turn, sheet_of
from tests.support.own import own_game, set_rules, undo

RULES = "Держава\nЗолото: 100, от 0\nДань: 0\nВес: всегда Золото / 10\nКаждый ход\nЗолото + Дань - Дань"
RENAMED = "Держава\nКазна: 100, от 0, было: Золото\nДань: 0\nВес: всегда Казна / 10\nКаждый ход\nКазна + Дань - Дань"


@pytest.fixture
async def nations(table):
    people = await own_game(table, RULES, "Держава: Рим", "Держава: Карфаген")
    await open_turn(people[0])
    return people


@pytest.mark.parametrize("undone", [False, True])
async def test_a_deal_follows_a_figure_through_a_rename_and_its_undo(nations, undone):
    gm, rome, carthage = nations
    if not undone:
        await offer(rome, "Карфаген", "30 золота")
    await set_rules(gm, RENAMED)
    if undone:
        await offer(rome, "Карфаген", "30 казна")
        await undo(gm)
    await carthage.presses("Принять")
    await gm.presses("Разрешить")
    assert f"{'Золото' if undone else 'Казна'}: 130" in await sheet_of(carthage)
    assert not re.search("[➕➖].*(Золото|Казна)", await read_turn(rome, 1))


async def test_a_sheet_that_awaits_the_gm_keeps_its_values_when_a_rename_is_undone(table):
    gm, _ = await own_game(table, "Держава\nДевиз\nСила: от 1 до 9", "Держава: Рим\nДевиз: Вперёд\nСила: 3")
    await set_rules(gm, "Держава\nКлич: было: Девиз\nМощь: от 1 до 9, было: Сила")
    await apply(late := table.person("Вера"), table.group, "Держава: Понт\nКлич: Назад\nМощь: 7")
    await undo(gm)
    assert re.search("Девиз: Назад.*Сила: 7", await sheet_of(late), re.S)


async def test_an_agreed_deal_whose_half_is_spent_ends_and_both_are_told(nations):
    gm, rome, carthage = nations
    await offer(rome, "Карфаген", "80 золота")
    await carthage.presses("Принять")
    await edit_sheet(gm, "Рим", "золото -50")
    assert ["Сделка отменена" in each.ever_shown for each in (rome, carthage)] == [True, True]
    assert not (await gm.table.game(gm)).open_deals


async def test_an_undone_change_is_struck_out_and_the_turn_ends_on_the_true_figure(nations):
    gm, rome, _ = nations
    await edit_sheet(gm, "Рим", "золото -50")
    await undo(gm)
    assert re.search("Отменено мастером:\n[^\n]*100 → 50.*50 → 100", await read_turn(rome, 1), re.S)


async def test_an_action_that_an_undo_shelved_is_not_on_record_as_withdrawn(party):
    await edit_sheet(party.gm, "Анна", "+актив: пушка (10)")
    await act(party.anna, assets=["пушка"])
    await undo(party.gm)
    record = await read_turn(party.anna, 1)
    assert ("снова стало черновиком" in record, "отозвано" in record) == (True, False)


async def test_a_status_that_is_given_twice_stands_once(party):
    for line in ("+статус: ранена", "+статус: Ранена", "+скрытый статус: ранена"):
        await edit_sheet(party.gm, "Анна", line)
    assert (await sheet_of(party.anna)).lower().count("ранена") == 1
    assert sum(each.status for each in (await party.table.game(party.gm)).play.sheet(1).assets) == 1


async def test_a_character_that_retires_leaves_no_live_card_and_gets_its_action_back(party):
    gm, anna, _ = party
    await party.rule_annas_action()
    card = anna.button("Бросить кубик")[0]
    await gm.says("/sheet")
    await gm.presses("Анна", "На покой")
    while "ушла" not in anna.news and (await party.table.game(gm)).play.sheets.get(1):
        await gm.presses(next(each for each in ("Да, подтверждаю", "Пропустить") if gm.find(each)))
    assert not card.keyboard
    assert re.search("снято.*Разведать корабль", "\n".join(each.text for each in anna.messages[-4:]), re.S)


async def test_what_changes_nothing_is_neither_listed_as_made_nor_in_the_statement(nations):
    gm, rome, _ = nations
    await gm.says("/close")
    await gm.says("/turn Тишина.\nРим: вес +1\nКарфаген: золото = 100")
    await gm.presses("Готово")
    await gm.says("2d")
    assert re.search("Вес[^\n]*(нельзя|невозможно|не выйдет).*Золото[^\n]*ничего не изменит", gm.last_message, re.S)
    await gm.presses("Опубликовать")
    assert "= +0" not in rome.ever_shown


async def test_the_chronicle_says_who_plays_each_sheet(party):
    page, _ = await export(party.gm)
    assert ("Игрок: Анна" in page, "Предыстория:" in page) == (True, True)


async def test_a_colony_keeps_its_number_on_the_map_when_another_ends(table):
    gm, _ = await colonies_file(table, players=3, actions=0)
    game = await table.game(gm)

    def holders():
        card = table.config.routes["fate"].public["map"](table.config.ui(game, "ru", table.clock.now()), gm_view(game))
        data = json.loads(card.picture.data)
        return {data["colonies"][holder]: holder for each in data["regions"] for holder in each["holders"]}

    before = holders()
    del game.play.sheets[1], before["Марс"]
    assert holders() == before
