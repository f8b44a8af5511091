"""The statement, the forecast and the GM's warnings."""

import pytest

from tests.support.island import open_turn
from tests.support.own import buy, change, next_turn, own_game, sheet, shown_figures


async def test_a_statement_explains_itself_and_was_foreseen(table, empire):
    gm, anna, _ = empire
    await buy(anna, "Ферма")
    assert "Золото: 270 → 326\n▸ Еда: 20 → 11…31\n▸ Ферма: 1 → 2" in await sheet(anna)
    table.dice.load(6)
    await next_turn(gm)
    statement = next(each.text for each in anna.messages if "Расчёт за ход" in each.text)
    assert [line.strip() for line in statement.split("\n")[2:-1]] == [
        "🎲 Урожай: [6] = 6 — изобилие",
        "▸ Золото: 270 → 326",
        "+60 Люди × 40 × Налог: 10 × 40 × 0,15",
        "−4 Пехота × 2",
        "▸ Еда: 20 → 31",
        "+8 Ферма × 1",
        "+3 если Вера = Солнце",
        "+10 изобилие",
        "−10 Люди",
        "▸ Ферма: 1 → 2",
        "+1 готово",
    ]
    assert "Год: 1200 → 1201" in table.group.ever_shown


async def test_a_secret_of_the_world_moves_a_sheet_and_is_neither_named_nor_foreseen(table, empire):
    gm, anna, _ = empire
    before = await sheet(anna)
    await change(gm, "засуха +1")
    assert await sheet(anna) == before
    table.dice.load(3)
    await next_turn(gm)
    assert "−4 прочее" in anna.ever_shown
    for command in ("/world", "/rules", "/buy", "/history"):
        await anna.says(command)
    assert "Год: 1201" in anna.ever_shown
    assert "асух" not in anna.ever_shown + table.group.ever_shown
    await gm.says("/world")
    assert "Засуха: 1 🙈" in gm.news


async def test_the_gm_hears_of_debts_and_bounds_before_opening_a_turn(table):
    gm, *_ = await own_game(table, "Имя\nЗолото: 5\nМана: 3, до 3\nКаждый ход\nЗолото − 7\nМана + 1", "Рим", "Тир")
    await open_turn(gm)
    await change(gm, "Тир: золото +9, мана -1")
    await gm.says("/close")
    await gm.says("/turn")
    await gm.writes("Зима.")
    await gm.says("2d")
    assert gm.last_message.endswith("«Мана» упрётся в предел: Рим (3)\n⚠️ «Золото» уйдёт в минус: Рим (-2)")


async def test_a_share_that_is_lost_is_of_what_there_is_and_the_statement_says_that_it_rounds(table):
    gm, anna = await own_game(table, "Имя\nЗерно: -20\nПорох: 15\nКаждый ход\nЗерно − 10%\nПорох − 10%", "Имя: Рим")
    await open_turn(gm)
    await next_turn(gm)
    assert "15 → 13, с округлением вниз" in anna.news
    assert "max" not in anna.ever_shown
    assert await shown_figures(anna) == {"Зерно": -20, "Порох": 13}


async def test_a_bound_that_the_known_terms_reach_is_named_though_a_secret_goes_further(table):
    rules = "Имя\nЗолото: 5, от 0\nКаждый ход\nЗолото − 50\nЗолото − 5 (только мастер)"
    gm, anna = await own_game(table, rules, "Рим")
    await open_turn(gm)
    await next_turn(gm)
    assert "предел" in anna.ever_shown
    assert "прочее" not in anna.ever_shown


@pytest.mark.parametrize(("loss", "warning"), [(330, False), (400, True)])
async def test_a_debt_is_foreseen_from_the_post_and_the_turns_income_together(empire, loss, warning):
    gm, *_ = empire
    await gm.says("/close")
    await gm.says("/turn")
    await gm.writes(f"Пожар.\nРим: золото -{loss}")
    await gm.says("2d")
    assert ("уйдёт в минус" in gm.last_message) == warning


async def test_the_details_of_a_figure_that_is_left_to_chance_go_with_it_in_a_rehearsal(empire):
    gm, *_ = empire
    await gm.says("/close")
    await gm.says("/turn")
    await gm.writes("Зима.")
    await gm.says("2d")
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    assert "Золото: 300 → 356" in gm.news
    assert "+8 Ферма" not in gm.news
