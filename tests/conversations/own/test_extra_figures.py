"""Figures that a GM adds to Island and Fate sheets."""

import pytest

from tests.support.batch import batch_file
from tests.support.fate import colony_in_play, colony_sheet, order
from tests.support.island import act, apply, blank, edit_sheet, open_turn, sheet_of, stress_of
from tgbot.parsing.rules.extra_figures import read_figures
from tgbot.text.wording import LANGUAGES, wording

FIGURES = "Золото: 100, от 0\nСлава: от 1 до 9, для всех\nПорча: 7, только мастер\n\nКаждый ход\nЗолото + 10 × Слава"


async def send_figures(gm, text=FIGURES):
    await gm.says("/settings")
    await gm.presses("Свои числа")
    await gm.says(text)


async def define(gm, text=FIGURES):
    await send_figures(gm, text)
    await gm.presses("Сохранить")


async def gold_of(player):
    return int((await sheet_of(player)).partition("Золото: ")[2].split()[0])


async def fail_an_order(gm, irma, against=None):
    await order(irma, "Найти воду", "Исследовать", "Исследователи", "Побережье", against=against)
    await gm.says("/close")
    assert "Золото 100, Слава 1, 🙈 Порча 7" in gm.last_message
    await gm.presses(*(("Атаковать", f"Против: {against}") if against else ("8",)))
    gm.table.dice.load(1, 4, 4, 1)
    await gm.presses("Разослать оценки")
    await gm.table.waits(hours=13)
    await gm.presses("Писать отписки")


async def second_colony(gm):
    oleg = gm.table.person("Олег")
    await apply(oleg, gm.table.group, colony_sheet("Венера", "Пустыня"))
    assert "Золото: 100" in gm.news
    assert "Порча: 7 🙈" in gm.news
    await gm.presses("Принять")
    return oleg


async def test_figures_are_read_back_and_then_shown_each_by_its_secrecy(party):
    gm, anna, boris = party
    await send_figures(gm)
    assert "Слава — число: сначала 1" in gm.last_message
    assert "Золото 100, Слава 1, 🙈 Порча 7" in gm.last_message
    assert "= +10" in gm.last_message
    await gm.presses("Сохранить")
    assert "Золото: 100\nСлава: 1" in await sheet_of(anna)
    await boris.says("/world")
    assert "Анна: Слава 1" in boris.news
    assert "Золото" not in boris.news
    await boris.says("/rules", party.group)
    assert "Золото — число" in party.group.last_message
    await apply(vera := party.table.person("Вера"), party.group, blank("Вера"))
    assert "Порча: 7 🙈" in gm.last_message
    assert "Золото: 100" in await sheet_of(vera)
    await act(anna)
    await gm.says("/close")
    assert "🙈 Порча 7" in gm.last_message
    await anna.says("/history")
    assert all("Порча" not in each.ever_shown for each in (anna, boris, vera, party.group))


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Стресс: 5", "уже занято"), ("Золото: 5\nВнешность", "«Внешность» не похожа"), ("А: Б\nБ: А", "по кругу")],
)
async def test_a_line_that_cannot_be_a_figure_is_refused_with_its_cause(party, text, cause):
    await send_figures(party.gm, text)
    assert cause in party.gm.news
    assert not party.gm.find("Сохранить")


async def test_nobody_hears_of_a_figure_that_only_the_gm_sees(party):
    party.anna.catch_up()
    await define(party.gm, "Порча: 7, только мастер")
    await edit_sheet(party.gm, "Анна", "порча +1")
    assert "Порча: 8 🙈" in party.gm.last_message
    for _ in range(2):
        await party.gm.says("/undo")
        await party.gm.taps(party.gm.last, party.gm.last.keyboard[0][0])
    assert not (await party.table.game(party.gm)).play.figures
    assert not party.anna.news


async def test_removing_all_figures_can_be_undone_with_their_values(party):
    gm, anna, _ = party
    await define(gm)
    await edit_sheet(gm, "Анна", "золото = 5")
    await gm.says("/settings")
    await gm.presses("Свои числа", "Убрать все")
    assert "С листов уйдут: Золото, Слава, Порча" in gm.last_message
    await gm.presses("Сохранить")
    assert "Золото" not in await sheet_of(anna)
    await gm.says("/undo")
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    assert await gold_of(anna) == 5


async def test_an_island_result_changes_figures_and_the_new_turn_grows_them(party):
    gm, anna, boris = party
    await define(gm)
    await party.roll_annas_action(90)
    await gm.presses("Писать отписки")
    await gm.writes("Сделка.\nзолото -30, стресс +5, порча +1\nБорис: золото = 5\nВсем: слава +1\nНа улице -3")
    assert "Борис: Золото = 5 — узнает Борис" in gm.last_message
    assert "Анна: Порча +1 — игроки не узнают" in gm.last_message
    await gm.presses("Разослать отписки")
    assert "Золото: 100 → 70" in anna.ever_shown
    assert "Сделка.\nНа улице -3" in anna.ever_shown
    await open_turn(gm)
    assert (await gold_of(anna), await gold_of(boris), await stress_of(anna)) == (90, 25, 5)
    assert "орча" not in anna.ever_shown
    assert "слава" not in party.group.ever_shown


async def test_a_consequence_shows_its_price_in_figures_and_takes_it_when_accepted(party):
    gm, anna, _ = party
    await define(gm)
    await party.answer_annas_action("Шторм.\nПоследствие: груз смыло.\nзолото -40\nпорча +2")
    assert "Золото -40" in anna.ever_shown
    assert await gold_of(anna) == 100
    await party.table.waits(hours=13)
    assert await gold_of(anna) == 60
    assert "орча" not in anna.ever_shown


async def test_a_correction_neither_shows_nor_repeats_a_figures_line(party):
    gm, anna, _ = party
    await define(gm)
    await party.roll_annas_action(90)
    await gm.presses("Писать отписки")
    sent = await gm.says("Сдлека.\nзолото -30\nпорча +1")
    await gm.presses("Готово", "Разослать отписки")
    await gm.edits(sent, "Сделка.\nзолото -50\nпорча +1")
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    assert "Сделка." in anna.ever_shown
    assert "орча" not in anna.ever_shown
    assert await gold_of(anna) == 70


async def test_fates_changes_take_lines_for_figures(table):
    gm, irma = await colony_in_play(table)
    await define(gm)
    await edit_sheet(gm, "Марс", "золото -30\nВсем: слава +2\nпорча = 0")
    assert "Порча: 0 🙈" in gm.last_message
    assert "Золото: 100 → 70" in irma.ever_shown
    await irma.says("/world", table.group)
    assert "Марс: Слава 3" in table.group.last_message
    assert "Порча" not in await sheet_of(irma)


@pytest.mark.parametrize(("taken", "gold"), [(True, 69), (False, 94)])
async def test_a_line_under_a_cost_or_a_consequence_applies_only_with_it(table, taken, gold):
    gm, irma = await colony_in_play(table)
    await define(gm)
    await fail_an_order(gm, irma)
    await gm.writes("Сухо.\nзолото -1\n\nПоследствие: Жажда\nзолото -5\nпорча +1\n\nЦена: купить воду.\nзолото -30")
    assert "−30 (только большой ценой)" in gm.last_message
    await gm.presses("Разослать отписки")
    await irma.taps(irma.last, irma.last.keyboard[0 if taken else 1][0])
    assert await gold_of(irma) == gold
    assert "орча" not in irma.ever_shown


async def test_a_line_for_the_opponent_is_about_the_defending_colony(table):
    gm, irma = await colony_in_play(table)
    await define(gm)
    oleg = await second_colony(gm)
    await fail_an_order(gm, irma, against="Венера")
    await gm.writes("Отбиты.\nЦена: золото -30")
    assert "Опишите цену и словами" in gm.news
    await gm.says("откуп.\n\nПротивнику: вы взяли обоз.\nзолото +20")
    await gm.presses("Готово", "Разослать отписки")
    await table.waits(hours=13)
    assert (await gold_of(irma), await gold_of(oleg)) == (100, 120)


async def test_the_batch_document_shows_figures_and_takes_their_lines(table):
    gm, irma = await colony_in_play(table)
    await define(gm)
    await fail_an_order(gm, irma)
    file = await batch_file(gm)
    assert "Порча: 7 🙈" in "\n".join(each.text for each in file.under(1))
    file.write(1, "Сухо.\nМарс: золото -30\nВсем: слава +1")
    await file.sent_by(gm)
    await gm.presses("Разослать отписки")
    assert "Золото: 70\nСлава: 2" in await sheet_of(irma)


async def test_a_common_event_changes_everyones_figures_as_the_turn_opens(party):
    gm, anna, boris = party
    await define(gm, "Золото: 100")
    await gm.says("/close")
    await gm.says("/turn")
    await gm.presses("Изменения")
    await gm.says("Всем: золото +5, стресс +1")
    await gm.presses("Сохранить")
    assert await gold_of(anna) == 100
    await open_turn(gm)
    assert (await gold_of(anna), await gold_of(boris), await stress_of(boris)) == (105, 105, 1)


async def test_a_dash_before_an_amount_is_said_back_as_a_minus_before_it_is_made(table):
    gm, _ = await colony_in_play(table)
    await define(gm)
    await gm.says("/sheet")
    await gm.presses("Марс", "Изменения")
    await gm.says("Золото - 10")
    assert "Золото −10" in gm.last_message
    assert gm.find("Сохранить")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_prompts_example_reads_as_it_is_meant(language):
    figures = read_figures(wording(language).plain("extra-figures.example"), [], language).figures
    assert [(each.seen, bool(each.growth)) for each in figures] == [("private", True), ("public", False), ("gm", False)]


async def test_a_renaming_that_is_sent_again_keeps_todays_value(party):
    gm, anna, _ = party
    await define(gm, "Казна: 100")
    await define(gm, "Золото: 100, было: Казна")
    await edit_sheet(gm, "Анна", "золото -30")
    await define(gm, "Золото: 100, было: Казна\nСлава: 1")
    assert await gold_of(anna) == 70
