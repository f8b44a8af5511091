"""Three games of nations, each set up in the chat: kinds of action, war, land, and sheets that nobody plays."""

import re
from io import BytesIO

from openpyxl import load_workbook

from tests.support.chronicle import read_turn
from tests.support.island import open_turn
from tests.support.own import answer, change, next_turn, order, own_game, set_rules, sheet, shown_figures, undo

TRAITS = """Лист
Страна
Армия: от 1 до 10, сначала не больше 4
Флот: от 1 до 10, сначала не больше 4
Наука: от 1 до 10, сначала не больше 4
Разведка: от 1 до 10, сначала не больше 4
Культура: от 1 до 10, сначала не больше 4
Казна: 10

Каждый ход
Казна + Наука

Действие «Гражданское»
Действий за ход: 2

Действие «Шпионаж»
Действий за ход: 1
Противник: да
Цена: 3 Казна
Бросок: d6 + Разведка против d6 + Разведка противника
Исходы: до 0 пойман, Культура − 1; 1+ выкрал, Казна + 5, Казна противника − 5"""

CONQUEST = """Лист
Держава
Золото: 50, от 0, для всех
Зерно: 10, от 0

Места
Доход: 1

Каждый ход
Золото + сумма(Доход)

Действие «Колонизация»
Действий за ход: 1
Бросок: d6
Исходы: 1-3 неудача; 4+ успех

Действие «Война»
Действий за ход: 1
Противник: да
Бросок: (число(Места))d6 против (число(Места противника))d6
Исходы: до 0 отбит; 1+ победа, Золото + 10, Золото противника − 10"""

GODS = """Лист
Бог
Сила: 10, от 0

Мир
Эпоха: 1, для всех

Каждый ход
Сила + 2d6

Действие «Сотворить»
Цена: 2 × Эпоха Сила"""


def country(name, spies):
    return f"Страна: {name}\nАрмия: 2\nФлот: 2\nНаука: 3\nРазведка: {spies}\nКультура: 2"


async def act(player, kind, against=None, text="Действую."):
    await player.says("/act")
    await player.presses(kind)
    await player.writes(text)
    await player.presses(*filter(None, [against]), "Отправить")


async def add_npc(gm, name):
    await gm.says("/world")
    await gm.presses("Лист без игрока")
    await gm.says(name)
    await gm.presses("Сохранить")


async def roll(table, gm, *faces):
    await gm.says("/close")
    table.dice.load(*faces)
    while gm.find("Бросок"):
        await gm.presses("Бросок")
    await gm.presses("Разослать оценки")


async def trade(player, to, gives, wants, term=None):
    await player.says("/deal")
    await player.presses(to)
    await player.says(gives)
    await player.says(wants)
    await player.presses(*(["Каждый ход", term] if term else []), "Отправить")


async def conquest(table):
    gm, rome, gaul = await own_game(table, CONQUEST, "Рим", "Галлия")
    await gm.says("/map Лаций: Этрурия, Кампания\nЭтрурия: Альпы")
    await change(gm, "Рим: +место: Лаций\nРим: +место: Кампания\nГаллия: +место: Альпы\nЛаций: Доход +4")
    await open_turn(gm)
    return gm, rome, gaul


async def test_traits_have_two_quotas_and_spies_who_give_no_figure_away(table):
    gm, anna, boris = await own_game(table, TRAITS, country("Альба", 4), country("Борея", 1))
    await open_turn(gm)
    await act(anna, "Гражданское")
    await act(anna, "Гражданское", text="Строю дороги.")
    await anna.says("/act")
    assert not any("Гражданское" in label for label in anna.labels)
    await anna.writes("Шлю лазутчика.")
    await anna.presses("Шпионаж", "Борея")
    assert "%" not in anna.last_message, "odds would tell of the other's figure"
    await anna.presses("Отправить")
    assert "лазутчик" not in boris.ever_shown
    assert "Отложено на поданные действия: 3 Казна" in await sheet(anna)
    assert "Казна: 10 → 10" not in anna.news, "3 are to be paid, and 3 to come in"

    await roll(table, gm, 2, 3)
    assert "выкрал" in anna.news
    assert "против" not in anna.news.replace("Противник", "")
    assert not boris.news.count("Альба")
    await answer(gm, "Есть.", "Есть.", "Чертежи у вас.\nПротивнику: Из архива пропали бумаги.")
    assert "пропали бумаги" in boris.news
    assert "Казна: 10 → 5" in boris.news
    assert "Альба" not in boris.news
    assert "пропали" not in anna.ever_shown
    assert (await shown_figures(anna))["Казна"] == 10 - 3 + 5
    await boris.says("/history")
    await boris.says("/find Альба")
    assert "лазутчик" not in boris.ever_shown


async def test_a_sheet_that_nobody_plays_grows_is_spied_on_and_can_be_handed_over(table):
    gm, anna = await own_game(table, TRAITS, country("Альба", 4))
    await add_npc(gm, "Орда")
    await open_turn(gm)
    await act(anna, "Шпионаж", "Орда")
    await roll(table, gm, 6, 1)
    await answer(gm, "Взято.")
    await open_turn(gm)
    await gm.says("/sheet")
    await gm.presses("Орда")
    assert "Казна: 6" in gm.news, "5 were stolen, and a turn brought 1"
    await gm.presses("Отдать игроку")
    boris = table.person("Борис")
    await boris.says("/start " + re.search(r"start=([\w-]+)", gm.news)[1])
    assert (await shown_figures(boris))["Казна"] == 6


async def test_conquest_moves_a_place_from_one_owner_to_another(table):
    gm, rome, gaul = await conquest(table)
    await act(rome, "Война", "Галлия")
    await act(gaul, "Колонизация")
    await roll(table, gm, 3, 4, 5, 4)
    assert "= 7 против" in rome.news, "places are public, so the dice are shown"
    await answer(gm, "Альпы ваши.\n+место: Альпы\nПротивнику: Перевал потерян.", "Заселили.\n+место: Этрурия")
    assert "Больше не ваше: Альпы" in gaul.ever_shown
    await open_turn(gm)
    assert (await shown_figures(rome))["Золото"] == 50 + 10 + 5 + 1 + 1
    assert (await shown_figures(gaul))["Золото"] == 50 - 10 + 1
    await change(gm, "Галлия: +место: Лаций")
    assert "Лаций" not in await sheet(rome)
    await undo(gm)
    assert "Лаций" in await sheet(rome)
    assert "Лаций" not in await sheet(gaul)
    await gaul.says("/map")
    assert any(each.photo for each in gaul.messages[-2:])


async def test_a_standing_deal_repeats_is_skipped_and_stays_ended_through_an_undo(table):
    gm, rome, gaul = await conquest(table)
    await trade(gaul, "Рим", "зерно 4", "золото 5", "Пока не отменят")
    await rome.presses("Принять")
    await gm.presses("Разрешить")
    assert "Золото: 45 → 46" in await sheet(rome), "the forecast has it"
    await next_turn(gm)
    assert await shown_figures(gaul) == {"Золото": 61, "Зерно": 2}
    await next_turn(gm)
    assert all("пропущена" in each.news for each in (rome, gaul))
    assert await shown_figures(rome) == {"Золото": 52, "Зерно": 18}
    await change(gm, "Рим: золото +1")
    await rome.presses("Прекратить")
    assert "прекращена" in gaul.news
    await undo(gm)
    await change(gm, "Галлия: зерно +20")
    await next_turn(gm)
    assert await shown_figures(gaul) == {"Золото": 63, "Зерно": 22}


async def test_a_deal_for_a_term_ends_by_itself_and_an_npc_answers_through_the_gm(table):
    gm, rome, _ = await conquest(table)
    await add_npc(gm, "Орда")
    await trade(rome, "Орда", "золото 1", "зерно 2", "3 хода")
    await gm.presses("Принять")
    for _ in range(4):
        await next_turn(gm)
    assert (await shown_figures(rome))["Зерно"] == 16
    await trade(rome, "Орда", "Кампания", "зерно 1")
    await gm.presses("Принять")
    await gm.says("/sheet")
    await gm.presses("Орда")
    assert "Кампания" in gm.news


async def test_standings_are_a_table_and_a_chart_of_what_each_reader_may_know(table):
    gm, rome, gaul = await conquest(table)
    await next_turn(gm)
    await next_turn(gm)
    await gaul.says("/world")
    assert re.search(r"Рим +62 +2\nГаллия +52 +1", gaul.news)
    await gaul.presses("Графики", "Зерно")
    assert "Рим" not in gaul.last_message
    await gaul.says("/world")
    await gaul.presses("Графики", "Золото")
    assert "Рим" in gaul.news
    assert any(each.photo for each in gaul.messages[-2:])
    await rome.says("/history 2")
    assert "Положение на конец хода" in rome.news + " ".join(rome.labels)


async def test_gods_grow_by_dice_and_vote_the_epoch_that_sets_their_prices(table):
    gm, ra, odin = await own_game(table, GODS, "Ра", "Один")
    await open_turn(gm)
    await change(gm, "Ра: сила +7")
    await gm.says("/vote Начать вторую эпоху?")
    await gm.presses("Готово", "Да или нет", "Сутки", "Вес голоса", "Сила", "Отправить")
    await ra.presses("1. Да")
    await odin.presses("2. Нет")
    await gm.presses("Подвести итог")
    assert "Решено: Да" in table.group.news
    assert "17" not in odin.news, "the sum would be the other's own figure"
    await change(gm, "Эпоха + 1")
    await odin.says("/act")
    await odin.writes("Творю горы.")
    await odin.presses("Отправить")
    await gm.says("/close")
    await answer(gm, "Горы стоят.")
    table.dice.load(1, 2, 3, 4)
    await open_turn(gm)
    assert (await shown_figures(odin))["Сила"] == 10 - 2 * 2 + 3 + 4


async def test_a_deal_that_a_player_has_ended_is_not_opened_again_by_an_undo(table):
    gm, rome, gaul = await conquest(table)
    await trade(gaul, "Рим", "зерно 4", "золото 5", "Пока не отменят")
    await rome.presses("Принять")
    await gm.presses("Разрешить")
    await rome.presses("Прекратить")
    await undo(gm)
    assert not gm.find("Разрешить")
    assert await shown_figures(rome) == {"Золото": 50, "Зерно": 10}


async def test_a_pasted_attack_and_a_result_in_the_rules_own_words(table):
    gm, rome, gaul = await conquest(table)
    await rome.says("/act Война\nПротивник: на Галлию\nИдём через перевал.")
    await rome.presses("Отправить")
    await roll(table, gm, 3, 4, 1)
    await answer(gm, "Победа.\nзолото противника -3\nПротивнику: Обоз разграблен.")
    assert (await shown_figures(gaul))["Золото"] == 47
    await undo(gm)
    assert "тменено" in await read_turn(gaul, 1)


async def test_the_spreadsheet_moves_a_place(table):
    gm, rome, gaul = await conquest(table)
    await gm.says("/table")
    book, saved = load_workbook(BytesIO(next(e.document[1] for e in gm.messages if e.document))), BytesIO()
    rows = {row[0].value: row for row in book["Места"].iter_rows()}
    assert [each.value for each in rows["Лаций"]] == ["Лаций", "Рим", 5]
    rows["Лаций"][1].value, rows["Альпы"][1].value, rows["Этрурия"][1].value = "галлия", None, "Карфаген"
    book.save(saved)
    await gm.says("", document=("table.xlsx", saved.getvalue()))
    assert "Рим → Галлия" in gm.news
    assert "«Карфаген» в игре нет" in gm.news
    await gm.presses("Сохранить")
    assert "Больше не ваше: Лаций" in rome.news
    assert "Места: Лаций\n" in await sheet(gaul)


async def test_a_preview_knows_that_a_border_goes_and_an_owner_hears_of_a_new_name(table):
    gm, rome, _ = await conquest(table)
    await change(gm, "-граница: Лаций, Этрурия\n+карта: Лаций = Город")
    assert "ничего не изменит" not in gm.ever_shown
    assert "Лаций теперь зовётся Город" in rome.news


async def test_the_menu_and_the_home_screens_hold_every_feature_on_one_page(table):
    gm, rome, gaul = await conquest(table)
    await set_rules(gm, "Форт: цена 1 Золото")
    await change(gm, "Рим: золото +1 на 3 хода")
    await add_npc(gm, "Орда")
    await rome.says("/letter")
    await rome.presses("Орда")
    await rome.writes("Мир?")
    await rome.presses("Отправить")
    await trade(gaul, "Рим", "зерно 4", "золото 5")
    await gm.says("/vote Мир?")
    await gm.presses("Готово", "Да или нет", "Сутки", "Отправить")
    await act(rome, "Колонизация")
    for person in (rome, gm):
        await person.says("/start")
        assert not person.find("▶"), person.labels
    await gm.presses("Меню")
    assert not gm.find("▶"), gm.labels


async def test_a_share_that_is_raided_is_the_same_on_both_sheets(table):
    outcomes = "Исходы: до 0 отбит; 1+ добыча, Казна + Казна противника / 10, Казна противника − Казна противника / 10"
    rules = f"Держава\nКазна: 369, для всех\nДействие\nПротивник: да\nБросок: d6 против d6\n{outcomes}"
    gm, anna, boris = await own_game(table, rules, "Держава: Рим", "Держава: Понт")
    await open_turn(gm)
    await order(anna, "Иду в набег.", "Понт")
    await roll(table, gm, 6, 1)
    await answer(gm, "Добыча взята.")
    assert [(await shown_figures(each))["Казна"] for each in (anna, boris)] == [405, 333]


async def test_a_forecast_works_figures_out_after_the_standing_deals(table):
    rules = "Держава\nЗолото: 10\nДружина: 4\nСодержание: всегда 3 × Дружина"
    gm, anna, boris = await own_game(table, rules, "Держава: Рим", "Держава: Понт")
    await open_turn(gm)
    await trade(anna, "Понт", "1 Дружина", "1 Золото", "3 хода")
    await boris.presses("Принять")
    await gm.presses("Разрешить")
    assert "Содержание: 9 → 6" in await sheet(anna)


async def test_a_place_holds_for_the_rest_of_its_line_and_is_not_given_twice_unawares(table):
    rules = "Держава\nКазна: 1\nМеста\nДань: 1\nКлад: 0"
    gm, anna, boris = await own_game(table, rules, "Держава: Рим", "Держава: Понт")
    await gm.says("/map Ладога: Псков")
    await open_turn(gm)
    for player in (anna, boris):
        await order(player)
    await gm.says("/close")
    await gm.presses("Писать отписки")
    await gm.writes("Взято.\n+место: Псков\nЛадога: Клад +77, Дань +3")
    await gm.writes("Тоже взято.\n+место: Псков")
    assert "отдаёт его ещё раз: Рим" in gm.last_message
    await gm.presses("Разослать отписки")
    assert {"дань": 4, "клад": 77} in [each.figures for each in (await table.game(gm)).play.regions.values()]


async def test_an_undo_is_not_told_to_a_player_who_heard_nothing_of_the_step(table):
    gm, anna, boris = await own_game(table, "Держава\nКазна: 10, для всех", "Держава: Рим", "Держава: Понт")
    await open_turn(gm)
    heard = len(boris.messages)
    await change(gm, "Рим: казна +5")
    await undo(gm)
    assert (await shown_figures(anna))["Казна"] == 10
    assert len(boris.messages) == heard
