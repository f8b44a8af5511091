"""Changing the rules of an economy in mid-game."""

import pytest

from tests.support.island import new_game, open_turn
from tests.support.own import next_turn, own_game, set_rules, undo

SCHOOL = "Школа: 50 золота, строится 2 хода, даёт +1 человека в ход, максимум 1"


async def test_a_statement_and_the_rules_say_rounding_in_words(table):
    gm, anna = await own_game(table, "Имя\nКазна: 0\nЛюди: 105\nКаждый ход\nКазна +1 за каждые 10 людей", "Имя: Рим")
    await open_turn(gm)
    await next_turn(gm)
    assert "(Люди / 10, с округлением вниз): 1 × (105 / 10)" in anna.news
    await anna.says("/rules")
    assert "floor" not in anna.ever_shown


async def test_an_undo_of_rules_says_which_would_go_back(empire):
    gm, *_ = empire
    await gm.says("Ферма: цена 45 Золото")
    await gm.presses("Это правила игры")
    await gm.presses("Сохранить")
    await gm.says("/undo")
    comes, goes = gm.last_message.split("Исчезнет")
    assert "Ферма — цена 30 Золото" in comes
    assert "Ферма — цена 45 Золото" in goes


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (["Державы Луны теряют 1 еду каждый ход"], "если Вера = Луна: Еда − 1"),
        (["Северные державы теряют 1 еду каждый ход"], "Не понял"),
        (["Добавь Храм: цена 50 Золото; только для своих", "Добавь Храм: цена 50 Золото; нужно Вера = Солнце"], "➕"),
        (["Лист\nСкрыть Еда"], "Еда — число: сначала 20. 🙈"),
        (["Добавить в мир Чума: 0, скрыто"], "▸ Чума — число"),
        ([SCHOOL, "порт стоит 100 золота", SCHOOL], "Школа: цена 50 Золото"),
        ([SCHOOL, "порт стоит 50 золота"], "Школа: цена 50 Золото"),
        ([SCHOOL, "раз в 5 ходов ярмарка: +50 золота"], "Школа: цена 50 Золото"),
        (["если золото < 0: золото -10%"], "Золото + 10% × Золото"),
        (["Храм: цена 50 Золото; не больше 1; только для Солнца"], "нужно Вера = Солнце"),
        (["добавь шахту: стоит 60 золота"], "▸ Шахта — цена 60 Золото"),
        (["Налог: не больше 40%"], "не больше 0,4"),
        (["налог максимум 18%"], "не больше 0,18"),
        (["Скрыть Еда\nГрамота: 20%"], "Еда — число: сначала 20. 🙈"),
        (["изобилие: Еда + 10, Засуха + 1"], "бросок будет один на всех"),
        (["Еда − 30 каждый ход"], "пришлите Еда: от 0"),
    ],
)
async def test_rules_that_change_in_mid_game(empire, typed, said):
    gm, *_ = empire
    await gm.says(typed[0])
    await gm.presses("Это правила игры")
    for each in typed[1:]:
        await gm.says(each)
    assert said in gm.last_message


async def test_players_hear_of_a_rule_that_has_gone_and_of_a_figure_that_a_new_bound_moves(empire):
    gm, anna, _ = empire
    await set_rules(gm, "убрать если Вера = Солнце: Еда + 3\nЗолото: не больше 250")
    assert "Больше не действует:\n▸ Каждый ход, кроме первого, если Вера = Солнце: Еда + 3" in anna.ever_shown
    assert "Золото: 300 → 250" in anna.ever_shown
    await set_rules(gm, "если Вера = Луна: Золото + 10 (только мастер)")
    assert anna.ever_shown.count("Больше не действует") == 1


async def test_players_hear_which_rule_an_undo_has_brought_back_and_nothing_of_a_secret_one(empire):
    gm, anna, _ = empire
    await set_rules(gm, "Рынок: каждый ход Золото + 3 × Торговля")
    await undo(gm)
    assert "Золото + 5 × Торговля" in anna.news
    await set_rules(gm, "Золото − 77 (только мастер)")
    await undo(gm)
    assert "77" not in anna.ever_shown


async def test_a_new_figure_with_its_rule_leaves_the_other_rules_alone(table, empire):
    gm = empire[0]
    before = (await table.game(gm)).play
    await set_rules(gm, "Лист\nСлава: 0\n\nКаждый ход\nСлава + Замок")
    after = (await table.game(gm)).play
    assert after.rulebook.turn_rules == before.rulebook.turn_rules
    assert [each for each in after.figures if each.name != "Слава"] == before.figures


async def test_a_growth_that_rounding_would_eat_raises_a_question_once(table):
    gm, anna = await own_game(table, "Имя\nЛюди: 10", "Имя: Рим")
    await gm.presses("Правила игры", "Изменить")
    await gm.says("Люди + 5%")
    assert "растёт на 0,5 за ход" in gm.last_message
    await gm.presses("Хранить дроби, пусть копятся", "Сохранить")
    await open_turn(gm)
    await next_turn(gm)
    await next_turn(gm)
    assert "10,5 → 11,025" in anna.ever_shown


async def test_an_event_keeps_its_name_in_statements_and_is_changed_and_removed_by_it(table):
    gm, anna = await own_game(table, "Имя\nМарки: 10", "Имя: Рим")
    await gm.presses("Правила игры", "Изменить")
    await gm.says("Каждый второй ход проходит ярмарка: все получают по 15 марок.")
    await gm.presses("Да, читать так", "Сохранить")
    await set_rules(gm, "Каждые 2 хода: Марки + 20")
    await open_turn(gm)
    await next_turn(gm)
    assert "+20 Ярмарка" in anna.ever_shown
    await set_rules(gm, "убрать ярмарку")
    assert not (await table.game(gm)).play.rulebook.turn_rules


async def test_a_title_that_is_no_rule_does_not_spoil_a_figure_of_its_name(table):
    await new_game(gm := table.person("Мастер"), table.group, "Марс", "own")
    await gm.presses("Свой бланк или файл правил")
    await gm.says(
        "1. Запасы\n- Кредиты: 1000\n\n2. Доходы и расходы\n- Каждые 2 хода: −10 кредитов\n\n"
        "3. Климат\nОбщий показатель планеты, начинается с 0 и увеличивается на 3 за ход."
    )
    await gm.says("Мир: Климат: 0")
    await gm.says("Климат + 3")
    await gm.presses("Обойтись без этих строк", "Сохранить")
    assert [each.growth for each in (await table.game(gm)).play.rulebook.world] == ["+ 3"]


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        ("если Угроза ≥ 30: Казна - 100", 1),
        ("Если угроза 30 или больше, казна -120", 1),
        ("если Угроза > 40: Казна - 10%", 2),
    ],
)
async def test_a_secret_condition_that_is_sent_in_another_form_stays_secret(table, line, rules):
    secret = "если Угроза = 30: Казна - 100 (только мастер)"
    gm, anna = await own_game(table, f"Имя\nКазна: 10\nМир\nУгроза: 0\nКаждый ход\n{secret}", "Имя: Рим")
    await set_rules(gm, line)
    assert [each.secret for each in (await table.game(gm)).play.rulebook.turn_rules] == [True] * rules
    assert "Угроза ≥" not in anna.ever_shown


async def test_a_line_under_an_event_s_name_takes_its_place_and_its_time(table):
    (gm,) = await own_game(table, "Имя\nКазна: 10\nКаждые 3 хода\n«Ярмарка»: Казна + 50")
    await set_rules(gm, "Ярмарка: Казна + 70")
    play = (await table.game(gm)).play
    assert [(e.name, e.every, e.effects[0].value) for e in play.rulebook.turn_rules] == [("Ярмарка", 3, "+ 70")]
    assert not play.figures[0].growth
