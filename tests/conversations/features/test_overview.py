"""The GM's overview of the table, and reminding those who are late."""

import pytest

from tests.support.fate import colony_sheet, order
from tests.support.island import act, apply, blank, edit_sheet, join, new_game, open_turn
from tests.support.released import open_released


async def test_the_overview_has_each_players_figures_goals_and_misses_and_opens_their_sheet(party):
    gm, anna, _ = party
    await party.play_turn("Вышло.\nстресс +15\n+статус: ранена\n+скрытый статус: проклята", goal="Найти <клад>")
    await gm.presses("Обзор")
    assert (
        "Анна · 💤 заявки нет · страсти: ром · статусы: ранена, 🙈 проклята\n🎯 ход 1: Найти <клад>"
    ) in gm.last_message
    assert gm.last_message.endswith("      Стресс\nАнна  15/100\nБорис  0/100")
    assert "страсти: ром · ⚠️ пропущен ход 1" in gm.last_message.partition("Борис")[2]

    await act(anna, goal="Уплыть")
    await act(anna, goal="Спрятаться")
    await anna.presses("Сдать ход")
    await gm.says("/overview")
    assert "Анна · ✅ ход сдан" in gm.last_message
    assert "🎯 Уплыть; Спрятаться" in gm.last_message
    await gm.presses("Анна")
    assert "старая лодка" in gm.last_message
    await gm.presses("Назад", "Игроки")
    assert gm.find("Второй мастер")


async def test_a_fate_overview_has_solids_and_regions(table):
    gm, irma = table.person("Мастер"), table.person("Ирма")
    await new_game(gm, table.group, rules="fate")
    await gm.says("/map Побережье: Пустыня")
    await apply(irma, table.group, colony_sheet("Марс", "Побережье"))
    await gm.presses("Принять")
    await open_turn(gm)
    await order(irma, "Найти воду", "Исследовать", "Исследователи", "Пустыня")
    await gm.says("/overview")
    assert "Марс · ✍️ ход не сдан · регионы: Побережье\n🎯 Найти воду\n\n     Солиды\nМарс      2" in gm.last_message


async def test_a_player_gets_no_overview(party):
    await party.anna.says("/overview")
    assert "только мастер" in party.anna.last_message
    await party.anna.says("/overview", party.group)
    assert "Борис" not in party.anna.ever_shown + party.group.ever_shown


async def test_a_big_table_is_paged_and_long_lists_are_counted(party):
    gm = party.gm
    for number in range(10):
        await join(gm, party.table.person(f"Гость {number}"), party.group, blank(f"Гость {number} " + "я" * 150))
    await edit_sheet(gm, "Анна", "\n".join(f"+статус: {'рана ' * 30}{number}" for number in range(20)))
    await gm.says("/overview")
    assert "и ещё 17" in gm.last_message
    assert len(gm.last_message) < 1500
    assert "Гость 9" not in gm.last_message
    await gm.presses("▶")
    assert "Гость 9" in gm.last_message


async def test_one_tap_reminds_the_late_once_and_names_nobody_else_to_them(party):
    gm, anna, boris = party
    await gm.says("/overview")
    remind = gm.button("Напомнить")
    await gm.taps(*remind)
    assert "Напоминаю: Анна, Борис" in gm.last_message
    assert not gm.find("Напомнить")
    await gm.taps(*remind)
    assert "уже отправлено" in gm.toast
    assert [each.ever_shown.count("Мастер напоминает") for each in (anna, boris, party.group)] == [1, 1, 0]
    assert "Борис" not in anna.ever_shown


async def test_the_reminder_of_a_wait_leads_to_its_card(party):
    gm, anna, boris = party
    await party.rule_annas_action()
    await gm.says("/overview")
    await gm.presses("Напомнить")
    assert "ждёт вашего ответа" in anna.last_message
    assert "напоминает" not in boris.ever_shown
    await anna.presses("К броску: действие 1", "Бросить кубик")
    assert "🎲" in anna.news


async def test_the_gm_is_told_whom_the_reminder_cannot_reach(party):
    gm, _, boris = party
    boris.chat.bot_banned = True
    await open_next_turn(gm)
    await gm.says("/overview")
    await gm.presses("Напомнить")
    assert "Напоминаю: Анна\n📵 Мои сообщения не доходят, напомните сами: Борис" in gm.last_message


async def open_next_turn(gm):
    await gm.says("/close")
    await open_turn(gm)


async def test_in_a_pause_the_overview_says_why_it_reminds_nobody(party):
    await party.gm.says("/pause")
    await party.gm.says("/overview")
    assert "никому не напоминаю" in party.gm.last_message
    assert not party.gm.find("Напомнить")


@pytest.mark.parametrize("name", ["island-midturn", "fate-midturn"])
async def test_a_released_game_has_an_overview_and_a_recap(table, name):
    people = await open_released(table, name)
    gm = people["Мастер"]
    await gm.says("/overview")
    sheets = (await table.game(gm)).play.sheets.values()
    assert all(sheet.name in gm.last_message for sheet in sheets)
    assert "🎯" in gm.last_message
    assert "пропущен" not in gm.last_message
    await gm.says("/recap")
    assert "Ход 1\n" in gm.last_message


async def test_only_its_gm_is_offered_to_delete_an_ended_game(party):
    gm, anna, _ = party
    await gm.says("/endgame")
    await gm.presses("Завершить игру")
    for person in (gm, anna):
        await person.says("/games")
        await person.taps(person.last, person.last.keyboard[0][0])
    assert gm.find("Удалить игру")
    assert anna.find("История")
    assert not anna.find("Удалить игру")
