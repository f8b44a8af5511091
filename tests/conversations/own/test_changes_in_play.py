"""A GM's changes to an economy, in their own words and for a time."""

import pytest

from tests.support.island import apply, new_game, open_turn
from tests.support.own import buy, change, next_turn, order, own_game, set_rules, sheet, shown_figures


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        ("сила +2 каждый ход на 3 хода", [5, 7, 9, 11, 11]),
        ("сила +2 три хода подряд", [5, 7, 9, 11, 11]),
        ("следующие 2 хода сила +2", [7, 7, 5, 5, 5]),
        ("сила -2 только на этот ход", [3, 5, 5, 5, 5]),
        ("удвоить силу на 2 хода", [10, 10, 5, 5, 5]),
        ("сила +2 every turn for 1 more turn", [5, 7, 7, 7, 7]),
        ("сила +2 (два хода)", [7, 7, 5, 5, 5]),
        ("сила +2 только на два хода", [7, 7, 5, 5, 5]),
        ("сила +20% на 2 хода каждый ход (благословение)", [5, 6, 7, 7, 7]),
        ("сила = 1 на 2 хода", [1, 1, 5, 5, 5]),
        ("сила +30 временно на 1 ход", [20, 5, 5, 5, 5]),
    ],
)
async def test_a_change_runs_for_some_turns(table, typed, path):
    gm, anna = await own_game(table, "Имя\nСила: 5, до 20", "Рим")
    await open_turn(gm)
    await change(gm, f"Рим: {typed}")
    assert "⏳" in await sheet(anna)
    for value in path:
        assert await shown_figures(anna) == {"Сила": value}
        await next_turn(gm)
    assert "⏳" not in await sheet(anna)


async def test_the_gm_ends_a_running_change_and_an_item_runs_out(table):
    gm, anna = await own_game(table, "Имя\nСила: 5\nБеды: список", "Имя: Рим\nБеды: нет")
    await open_turn(gm)
    await change(gm, "Рим: сила = 1 на 9 ходов\nРим: +Беды: чума (2 хода)")
    await gm.presses("На главный экран", "Сроки", "Снять 1")
    await next_turn(gm)
    assert "Сила: 5\nБеды: чума ⏳1" in await sheet(anna)
    await next_turn(gm)
    assert "чума" not in await sheet(anna)


async def test_a_new_sheet_keeps_to_its_choices_its_cap_and_its_points(table):
    (gm,) = await own_game(table, "Империя")
    anna = table.person("Анна")
    await anna.presses("Вступить", where=table.group)
    await anna.says("Рим")
    await anna.says("Звёзды")
    assert "нет среди вариантов: Солнце, Луна" in anna.news
    await anna.presses("Луна")
    await anna.says("5")
    assert "от 1 до 4" in anna.news
    await anna.says("4")
    assert "Осталось 2" in anna.news
    await anna.says("3")
    await anna.presses("Пропустить", "Отправить")
    assert "можно раздать 6, а вышло 7" in anna.news
    assert not gm.find("Принять")


async def test_numbers_are_shown_in_the_readers_own_convention(table):
    _, anna = await own_game(table, "Имя\nКазна: 1,25 трлн\nДоля: 0,125\nГод: 1200", "Рим")
    assert "Казна: 1\xa0250\xa0000\xa0000\xa0000\nДоля: 0,125\nГод: 1200" in await sheet(anna)
    await anna.says("/language")
    await anna.presses("English")
    assert "Казна: 1,250,000,000,000\nДоля: 0.125\nГод: 1200" in await sheet(anna)


async def test_one_word_of_a_name_will_do_with_a_number(table):
    rules = "Имя\nЗолото: 100\nКаталог\nТанковая дивизия: цена 10 Золото\nПехотная дивизия: цена 5 Золото"
    gm, anna = await own_game(table, rules, "Имя: Рим")
    await open_turn(gm)
    await anna.says("/buy 3 танковые бригады")
    assert "В каталоге нет" in anna.last_message
    await anna.says("/buy 3 танковые")
    await anna.presses("Купить")
    assert (await shown_figures(anna))["Золото"] == 70


async def test_a_player_who_only_buys_has_not_missed_the_turn(table):
    rules = "Имя\nЗолото: 100\nКаталог\nФерма: цена 10 Золото"
    gm, anna, _ = await own_game(table, rules, "Имя: Рим", "Имя: Галлия")
    await open_turn(gm)
    await anna.says("/buy 1 ферма")
    await anna.presses("Купить")
    await next_turn(gm)
    assert [each.missed for each in (await table.game(gm)).seats.values()] == [0, 1]


@pytest.mark.parametrize("is_late", [False, True])
async def test_what_is_given_for_two_turns_pays_twice_whenever_it_is_given(table, is_late):
    rules = "Имя\nЗолото: 0\nТорг: 1\nДары: список\nКаталог\nЛавка: цена 5 Золото; каждый ход Золото + 100"
    gm, anna = await own_game(table, f"{rules}\nКаждый ход\nЗолото + Торг − 1 + 10 × число(Дары)", "Имя: Рим\nДары: —")
    await open_turn(gm)
    if is_late:
        await gm.says("/close")
    await change(gm, "Рим: торг +1 временно на 2 хода\nРим: лавка +1 временно на 2 хода\nРим: +Дары: комета (2 хода)")
    for turn, gold in enumerate((111, 222, 222, 222)):
        assert (f"→ {gold}" in await sheet(anna)) == (turn < 2)
        assert ("уже не войдёт: Торг, Лавка, комета" in anna.last_message) == (is_late and turn == 2)
        await (open_turn if is_late and not turn else next_turn)(gm)
        assert (await shown_figures(anna))["Золото"] == gold


async def test_a_text_that_is_pasted_back_into_its_draft_stands_there_once(empire):
    gm, *_ = empire
    await gm.says("/announce")
    await gm.says("Ночью на востоке встала комета.")
    await gm.says("Ночью на востоке встала комета.\nЖрецы молчат.")
    assert "уже был в черновике" in gm.news
    await gm.presses("Готово")
    assert gm.last_message.count("комета") == 1


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Рим: золото -301", "«Золото» уйдёт в минус: -1"),
        ("Рим: +2 пехоты на 2 хода", "потом отменится"),
        ("у Рима отнять 1 пехоту", "Пехота −1"),
        ("у Рима сгорела 1 ферма", "Ферма −1"),
        ("Рим: штраф 50 золота", "не читается как изменение"),
        ("у Рима увели 50 золота", "не читается как изменение"),
        ("Штраф: Рим: 50 золота", "Золото −50"),
        ("Рим: убито: 1 пехота", "Пехота -1"),
        ("Рим отбирает 50 золота", "не читается как изменение"),
        ("взять с Рима 50 золота", "Золото −50"),
        ("дать Риму замок", "Замок +1"),
        ("у Рима теперь 5 пехоты", "Пехота = 5"),
        ("Рим: золото +30 в следующем ходу", "Золото +30 в начале каждого хода, 1 ход"),
        ("всем золото +10, кроме Рима", "Изменения\n\n▸ Тир: Золото +10 — узнает Тир\n\n"),
        ("Всем кроме Анны: еда -10", "Изменения\n\n▸ Тир: Еда −10 — узнает Тир\n\n"),
        ("Всем кроме Глеба: еда -10", "не читается как изменение"),
        ("Рим: еда +3 каждый ход", "Еда +3 каждый ход на 3 хода"),
        ("засуха +1 до конца 5 хода", "Засуха +1 временно на 3 хода"),
        ("Всем по 5 еды", "Еда +5"),
        ("засуха +1 на 1 ход", "потом отменится"),
        ("Рим: налог +5%", "Налог +0,05 или Налог +5% × Налог"),
    ],
)
async def test_the_preview_of_a_change_says_what_a_gm_may_not_have_meant(empire, typed, said):
    gm, *_ = empire
    await gm.says("/world")
    await gm.presses("Изменения")
    await gm.says(typed)
    assert said in gm.last_message


async def test_a_players_name_of_two_letters_stands_for_their_sheet(table):
    gm, yan = table.person("Мастер"), table.person("Ян")
    await new_game(gm, table.group, "Своя игра", "own")
    await set_rules(gm, "Имя\nЗолото: 5")
    await apply(yan, table.group, "Рим")
    await gm.presses("Принять")
    await change(gm, "Ян: золото +50")
    assert await shown_figures(yan) == {"Золото": 55}


async def test_a_gms_stray_change_lines_are_offered_as_changes(empire):
    gm, anna, _ = empire
    await gm.says("Рим: золото +5")
    await gm.presses("Это изменения", "Сохранить")
    assert (await shown_figures(anna))["Золото"] == 305


async def test_a_thing_that_is_gained_with_no_number_is_asked_about(empire):
    gm, anna, _ = empire
    await order(anna)
    await gm.says("/close")
    await gm.presses("Писать отписки")
    await gm.writes("Купцы рады.\nПолучает рынок.")
    assert "Рынок +1" in gm.news


async def test_a_value_that_is_set_for_good_outlasts_one_that_was_set_for_a_time(empire):
    gm, anna, _ = empire
    await change(gm, "Рим: налог = 0 на 1 ход")
    await change(gm, "Рим: налог = 0,4")
    await next_turn(gm)
    assert (await shown_figures(anna))["Налог"] * 10 == 4


async def test_a_posts_changes_are_reviewed_against_the_sheets_as_the_turn_will_open(empire):
    gm, anna, _ = empire
    await change(gm, "Рим: ферма -1")
    await buy(anna, "Ферма")
    await gm.says("/close")
    await gm.says("/turn")
    await gm.writes("Пожар.\nРим: ферма -1")
    await gm.says("2d")
    assert "Ферма −1 — узнает Рим" in gm.last_message


async def test_lent_things_that_were_lost_are_not_taken_back_out_of_new_ones(empire):
    gm, anna, _ = empire
    await change(gm, "Рим: ферма +3 временно на 1 ход")
    await change(gm, "Рим: ферма -3")
    await buy(anna, "Ферма", 2)
    await next_turn(gm)
    assert (await shown_figures(anna))["Ферма"] == 2


@pytest.mark.parametrize(
    "post", ["Год 1200. Три державы делят побережье.", "Весна 1200 года. Три державы делят долину."]
)
async def test_a_post_that_opens_with_the_year_is_only_story(empire, post):
    gm, *_ = empire
    await gm.says("/close")
    await gm.says("/turn")
    await gm.writes(post)
    await gm.says("2d")
    assert "спрошу" not in gm.last_message


async def test_a_stopped_result_that_is_rewritten_with_another_beginning_takes_the_place_of_the_first(empire):
    gm, anna, _ = empire
    await order(anna)
    await gm.says("/close")
    await gm.presses("Писать отписки")
    rest = "серебряную маску, но за ней идёт проклятие старых богов.\nзолото +7"
    await gm.says(f"Гробницы отдают {rest}\nТеряет где-то 3 еды в ход.")
    await gm.writes(f"Послы привозят {rest}")
    await gm.presses("Разослать отписки")
    assert (await shown_figures(anna))["Золото"] == 307


@pytest.mark.parametrize(("typed", "left"), [("засуха +1", 1), ("засуха -2", 0)])
async def test_a_change_for_good_outlasts_a_value_that_was_set_for_a_time(table, empire, typed, left):
    gm, *_ = empire
    await change(gm, "засуха = 2 на 1 ход")
    await change(gm, typed)
    await next_turn(gm)
    assert (await table.game(gm)).play.world.figures["засуха"] == left


async def test_a_gift_that_is_typed_on_another_sheet_may_come_from_that_sheet(empire):
    gm, *_ = empire
    await gm.says("/sheet Рим")
    await gm.presses("Изменения")
    await gm.says("дать 20 золота Тиру")
    assert "Золото -20, Тир: Золото +20" in gm.last_message


async def test_stray_lines_that_say_whose_they_are_can_be_taken_as_changes(empire):
    gm, anna, _ = empire
    await gm.says("Рим: золото +50\nРим теряет 5 еды")
    await gm.presses("Это изменения", "Изменить")
    await gm.says("Рим: золото +60")
    await gm.presses("Сохранить")
    assert (await shown_figures(anna))["Золото"] == 360


@pytest.mark.parametrize(("typed", "farms"), [("Рим: +ферма", 2), ("Рим: выдать 2 фермы", 3), ("Рим: дать ферму", 2)])
async def test_a_thing_is_given_with_no_sign_or_no_number(empire, typed, farms):
    gm, anna, _ = empire
    await change(gm, typed)
    assert (await shown_figures(anna))["Ферма"] == farms


async def test_a_sheet_may_come_on_one_line(table, empire):
    await apply(table.person("Вера"), table.group, "Велес, вера луна, торговля 3, война 3")
    [sent] = (await table.game(empire[0])).play.applications.values()
    assert (sent.sheet.name, sent.sheet.figures["война"]) == ("Велес", 3)
