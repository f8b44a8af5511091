"""Workers, rising prices and scaled yields, as GMs say them."""

import pytest

from tests.support.island import apply, new_game, open_turn
from tests.support.notebook import found
from tests.support.own import buy, next_turn, own_game, set_rules

FIEF = """Феод
Золото: 1000
Зерно: 50
Крестьяне: 60
Засуха: 0, только мастер
Каталог
Ферма: цена 30 Золото; каждый ход Зерно + 30
Замок: цена 150 Золото; сначала 1"""


async def sent(table, *messages):
    gm, anna = await own_game(table, FIEF, "Дол")
    await gm.presses("Правила игры", "Изменить")
    for each in messages:
        await gm.says(each)
    return gm, anna


@pytest.mark.parametrize(
    ("typed", "reading"),
    [
        ("Шахта — 40 золота, требует 10 крестьян, даёт 30 золота в ход.", "занимает 10 Крестьяне"),
        ("Шахта — 40 золота, требует 100 крестьян, даёт 30 золота в ход.", "нужно Крестьяне ≥ 100"),
        ("На каждую ферму нужно 10 работников", "Ферма: занимает 10 Крестьяне"),
        ("Каждый следующий замок на 50 золота дороже предыдущего", "(150 + 50 × (Замок − 1)) Золото"),
        ("Башня — 100 золота, каждая следующая на 20% дороже", "(100 × (1 + 20%) ^ Башня) Золото"),
        ("В засуху фермы дают вдвое меньше зерна", "если Засуха > 0: Зерно − 50% × 30 × Ферма"),
        ("Пилорама: 10 золота, 4 работника, +8 зерна в ход", "занимает 4 Крестьяне"),
        ("Каждый четвёртый ход все платят дань императору — 10% золота.", "Золото − 10%"),
        ("Бросок d20 против сложности.", "Бросок: d20 против сложности"),
        ("Фермам теперь нужно 6 работников", "Ферма: занимает 6 Крестьяне"),
        ("На 3 ходу каждая держава теряет 5 зерна из-за крыс", "если Ход = 3: Зерно − 5"),
        ("За ход можно отдать не более 3 приказов.", "Действий за ход: 3"),
        ("Не больше 4 приказов за ход. Союзы заключайте в личке.", "Действий за ход: 4"),
        ("Каждый второй ход Орда собирает дань: все платят 10% золота.", "«Орда собирает дань»: Золото − 10%"),
        ("Когда засуха достигнет 6, все теряют 5 зерна.", "если Засуха = 6: Зерно − 5"),
        ("если засуха = 6: все теряют по 5 зерна", "если Засуха = 6: Зерно − 5"),
        ("Если зерно упало до нуля, крестьяне сокращаются на 10%.", "если Зерно ≤ 0: Крестьяне − 10%"),
        ("Налог — 15% (игрок может менять сам, от 5 до 40%)", "Налог: 15%, от 5, до 40\n"),
        ("Доход золота за ход = крестьяне × 3", "Золото + Крестьяне × 3"),
        ("Если зерно ниже 5, начинается бунт и страна теряет 80 млн за ход.", "если Зерно < 5: Золото − 80 млн"),
        ("Каждый второй ход шторма отнимают у всех по 10 зерна.", "«Шторма»: Зерно − 10"),
        ("Зерно можно продать: 2 зерна за 1 золото.", "цена 2 Зерно; однократно Золото + 1"),
        ("Раз в 3 хода зима, каждый город теряет 10 зерна.", "Каждые 3 хода: «Зима»: Зерно − 10"),
        ("Ферма — 30 золота, +2 зерна по окончании", "30 Золото; однократно Зерно + 2."),
    ],
)
async def test_a_sentence_is_offered_as_a_term(table, typed, reading):
    gm, _ = await sent(table, typed)
    assert reading in gm.last_message


async def test_all_kinds_draw_on_the_same_workers_and_an_order_counts_at_once(table):
    gm, anna = await sent(table, "Ферма: занимает 10 Крестьяне", "Шахта: цена 40 Золото; занимает 25 Крестьяне")
    await gm.presses("Сохранить")
    await open_turn(gm)
    await buy(anna, "Шахта")
    await anna.says("/buy ферма")
    assert anna.labels[:3] == ["1", "2", "3"]
    await anna.says("4")
    assert "нужно занять 40, а не занято только 35" in anna.last_message


async def test_a_line_that_was_let_go_is_not_asked_about_again(table):
    gm, _ = await sent(table, "Слава: 0\nЗерно × × 2")
    await gm.presses("Обойтись без этих строк")
    await gm.says("Слава: 5")
    assert gm.labels[-1] == "Сохранить"


@pytest.mark.parametrize("typed", ["Ферма получает 75 каждый ход", "Ферма: +75 каждый ход"])
async def test_an_amount_that_is_put_to_a_kind_is_no_gift_of_so_many(table, typed):
    gm, _ = await sent(table, typed)
    assert "Ферма: каждый ход Зерно + 75" in gm.last_message


async def test_a_line_that_was_let_go_stays_out_when_it_could_be_read_later(table):
    gm, _ = await sent(table, "Слава: 0\n20% шанс: Мор = 1")
    await gm.presses("Обойтись без этих строк")
    await gm.says("Мор: 0")
    assert "d100" not in gm.last_message


async def test_rules_under_a_secret_title_are_offered_as_secrets(table):
    secrets = "Секретно:\nМор: 0 (общий для всех)\nВо время мора фермы дают половину\nКороль — самозванец."
    gm, anna = table.person("Мастер"), table.person("Анна")
    await new_game(gm, table.group, "Своя игра", "own")
    await gm.presses("Свой бланк или файл правил")
    await gm.says(f"{FIEF}\n\n{secrets}")
    await gm.presses("Да, читать так", "Сохранить")
    rulebook = (await table.game(gm)).play.rulebook
    assert [(each.name, each.seen) for each in rulebook.world] == [("Мор", "gm")]
    assert [(each.when, each.secret) for each in rulebook.turn_rules] == [("Мор > 0", True)]
    await apply(anna, table.group, "Дол")
    await anna.says("/rules")
    assert "Мор" not in anna.ever_shown


async def test_a_kinds_whole_line_replaces_its_whole_price(table):
    line = "Пилорама: цена 10 Золото{}; каждый ход Зерно + 8"
    gm, _ = await sent(table, line.format(", 4 Крестьяне"), line.format("; занимает 4 Крестьяне"))
    assert "Пилорама — цена 10 Золото;" in gm.last_message


async def test_a_sentence_that_holds_only_on_an_occasion_is_not_offered_for_every_turn(table):
    gm, _ = await sent(table, "На ярмарке каждая ферма даёт 20 золота")
    assert not gm.find("Да, читать так")


@pytest.mark.parametrize("title", ["ТАЙНЫ - только для глаз мастера", "Дальше секреты, игрокам не читать!"])
async def test_a_plainer_try_at_a_line_under_any_secret_title_is_asked_about(table, title):
    gm = table.person("Мастер")
    await new_game(gm, table.group, "Своя игра", "own")
    await gm.presses("Свой бланк или файл правил")
    await gm.says(f"{FIEF}\n\n{title}\nКолодец отравлен, и как-нибудь пропадёт 7 зерна или около того")
    await gm.says("на 3 ходу: Зерно − 7")
    assert "Эта тоже" in gm.last_message


async def test_a_shortfall_is_shown_though_the_floor_keeps_the_figure_where_it_was(table):
    gm, anna = await own_game(table, "Имя\nЕда: 0, от 0\nМана: 3, до 3\nКаждый ход\nЕда − 4\nМана + 1", "Рим")
    await open_turn(gm)
    await next_turn(gm)
    statement = next(each.text for each in anna.messages if "Расчёт за ход" in each.text)
    assert "Еда: 0 → 0" in statement
    assert "Мана" not in statement


@pytest.mark.parametrize(
    ("field", "said"),
    [("выберите Корона, Братство или Компания", "если Союз = Компания: Золото + 15"), ("текст", "Союз: одно из")],
)
async def test_a_condition_on_a_field_is_read_if_that_is_a_choice_and_else_says_how_to_make_it_one(table, field, said):
    gm, _ = await sent(table, f"Союз: {field}", "Если союз у нас с Компанией, приходит 15 золота")
    assert said in gm.last_message


@pytest.mark.parametrize("mark", ["", " (только мастер)"])
async def test_what_a_kind_adds_to_a_secret_figure_is_counted_once_however_it_is_sent(table, mark):
    gm, _ = await sent(table, "Грех: 0, только мастер", "Грех + 2 × Замок (только мастер)")
    await gm.presses("Сохранить")
    await set_rules(gm, f"Замок: каждый ход Грех + 3{mark}")
    await open_turn(gm)
    await next_turn(gm)
    play = (await table.game(gm)).play
    assert play.sheet(1).figures["грех"] == 3
    assert next(each.seen for each in play.figures if each.name == "Замок") == "private"


async def test_a_correction_replaces_no_line_that_names_another_figure(table):
    gm, _ = await sent(table, "Слава: 5, как × пойдёт\nНалог: 1 золото за каждые 10 славы.")
    await gm.says("Слава: 200\nесли Зерно <= 0: Слава - 10%")
    assert "Золото + вниз(Слава / 10)" in gm.last_message


async def test_fractions_are_allowed_without_a_loss_of_the_start(table):
    gm, _ = await sent(table, "Зерно: дробное")
    await gm.presses("Сохранить")
    grain = (await table.game(gm)).play.figures[1]
    assert (grain.start, grain.fractional) == ("50", True)


async def test_a_threshold_that_leads_only_to_story_is_a_house_rule(table):
    gm, _ = await sent(
        table, "Мир: Tension: 0\nif World Tension > 5: Зерно - 1\nКогда зерно достигнет 500, начнётся великая война."
    )
    assert "Домашние правила" in " ".join(gm.labels)
    assert "Tension > 5" in gm.last_message


async def test_a_start_that_is_counted_in_companies_is_of_the_kind(table):
    gm, _ = await sent(table, "Отряды ополчения: 2\nОполчение: цена 10 Золото; каждый ход Зерно − 2")
    await gm.presses("Сохранить")
    assert [(e.name, e.start) for e in (await table.game(gm)).play.figures if "полч" in e.name] == [("Ополчение", "2")]


async def test_a_thing_that_is_to_come_at_once_is_said_not_to(table):
    gm, _ = await sent(table, "Полк: цена 50 Золото; готов сразу")
    assert "Сразу ничего не появляется" in gm.last_message


async def test_a_start_that_was_not_made_out_goes_once_it_is_sent_plainly(table):
    await new_game(gm := table.person("Мастер"), table.group, "Берег", "own")
    await gm.presses("Свой бланк или файл правил")
    await gm.says("Лист\nЗолото: 5\nНалог в начале у всех ставится примерно на 20 или как договоримся за столом.")
    assert "Не понял" in gm.last_message
    await gm.says("Налог: 20")
    assert gm.find("Сохранить")


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("Вышка: цена 150 + 10 зерна", "цена 150 Золото, 10 Зерно"),
        ("Мир: Угроза: 0\nБомба: цена 8 Золото; однократно Угроза + 10", "Вещь меняет только свой лист"),
        ("Каждый купленный замок: Засуха + 2", "похоже на правило"),
        ("Мир: Мировая угроза: 0\nБомба: цена 8 Золото. Повышает угрозу на 10.", "Вещь меняет только свой лист"),
        ("На втором ходу: Золото + 200", "На 2-м ходу: Золото + 200"),
        ("Лист\nУниверситет: 250 золота", "цена, доход или отдельное число"),
    ],
)
async def test_an_amount_is_never_put_to_the_wrong_figure(table, typed, answer):
    gm, _ = await sent(table, typed)
    assert answer in gm.ever_shown


async def test_under_a_secret_title_a_hidden_figure_and_the_number_of_orders_are_both_offered(table):
    await new_game(gm := table.person("Мастер"), table.group, "Берег", "own")
    await gm.presses("Свой бланк или файл правил")
    await gm.says(
        "Золото: 5\n\nКаждый ход\nЗолото + 1\n\nСЕКРЕТНО (только для мастера)\n"
        "У каждой страны есть скрытый показатель Заговор, в начале 0, растёт на 2 каждый ход.\n\n"
        "Не больше трёх приказов за ход. Войны сужу я."
    )
    await gm.presses("Да, читать так", "Сохранить")
    play = (await table.game(gm)).play
    assert [(each.name, each.seen) for each in play.figures[1:]] == [("Заговор", "gm")]
    assert [each.effects[0].value for each in play.rulebook.turn_rules] == ["+ 2"]
    assert play.rulebook.action.most == 3


async def test_a_secret_story_under_the_world_s_heading_goes_to_the_notebook(table):
    gm, anna = await sent(
        table, "Мир\nРадиация: 20\n\nСекрет (только для мастера): под холмом лежит бункер, код от него 7741."
    )
    await gm.presses("Сохранить")
    await anna.says("/rules")
    assert "7741" not in anna.ever_shown
    assert await found(gm, "бункер")


@pytest.mark.parametrize("typed", ["Страна, было: Феод", "переименовать Феод в Страна"])
async def test_the_name_s_own_field_can_be_renamed(table, typed):
    gm, _ = await sent(table, typed)
    await gm.presses("Сохранить")
    rulebook = (await table.game(gm)).play.rulebook
    assert (rulebook.name_label, rulebook.fields) == ("Страна", [])


async def test_a_chapter_s_title_is_not_what_players_are_asked_for(table):
    await new_game(gm := table.person("Мастер"), table.group, "Берег", "own")
    await gm.presses("Свой бланк или файл правил")
    await gm.says("1. Хозяйство\nКазна: 500\nНефть: 20")
    await gm.presses("Сохранить")
    assert (await table.game(gm)).play.rulebook.name_label != "Хозяйство"


async def test_goods_are_sold_where_the_rules_give_a_rate(table):
    gm, anna = await sent(table, "Зерно можно продать: 2 зерна за 1 золото.")
    await gm.presses("Да, читать так", "Сохранить")
    await open_turn(gm)
    await anna.says("/buy продам 10 зерна")
    assert "Цена: 10 Зерно" in anna.last_message


async def test_a_sum_of_money_that_is_not_played_is_warned_of(table):
    gm, _ = await sent(
        table, "Слава: 0\n\nОднажды биржа рухнет, и кое-кто, может быть, недосчитается $150 или около того."
    )
    assert "считать их я не буду" in gm.last_message
