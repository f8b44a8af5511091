"""The catalogue, the statement, the forecast and the world, under the preset that shows them off."""

import pytest

from tests.support.island import apply, new_game, open_turn
from tests.support.own import buy, change, next_turn, order, own_game, set_rules, sheet, shown_figures, undo

SCHOOL = "Школа: 50 золота, строится 2 хода, даёт +1 человека в ход, максимум 1"
ROME = "Держава: Рим\nВера: Солнце\nТорговля: 4\nВойна: 2"


@pytest.fixture
async def empire(table):
    gm, anna, boris = await own_game(
        table, "Империя", ROME, ROME.replace("Рим", "Тир").replace("Вера: Солнце", "вера луна")
    )
    await open_turn(gm)
    return gm, anna, boris


async def test_the_catalogue_says_what_can_be_had_and_why_not_the_rest(empire):
    _, anna, _ = empire
    await buy(anna, "Замок")
    await anna.presses("Каталог")
    assert "Замок — 220 Золото; строится 4 хода. Не хватает: «Золото» нужно 220, а свободно 100." in anna.news
    assert "Нужно Казарма ≥ 1" in anna.news
    assert anna.labels[:3] == ["Ферма", "Рынок", "Казарма"]
    await anna.says("4 фермы")
    assert "нужно 120, а свободно 100" in anna.news
    assert "🏗 Замок × 1 — к ходу 5" in await sheet(anna)


@pytest.mark.parametrize(
    "typed",
    [
        "2 фермы и рынок",
        "куплю две фермы, рынок",
        "ферма x2\nрынок x1",
        "2 фермы 1 рынок",
        "ферма 2 рынок 1",
        "- Ферма: 2\n- Рынок: 1",
        "ферма + ферма + рынок",
    ],
)
async def test_several_kinds_are_bought_with_one_tap(empire, typed):
    _, anna, _ = empire
    await anna.says(f"/buy {typed}")
    assert "Всего: 160 Золото" in anna.news
    await anna.presses("Купить")
    assert (await shown_figures(anna))["Золото"] == 140
    assert "🏗 Рынок × 1 — к ходу 4" in await sheet(anna)


async def test_a_list_is_priced_and_limited_as_if_it_were_bought_in_its_order(empire):
    gm, anna, _ = empire
    await anna.says("/buy рынок, замок, ферма")
    assert "Ферма, с учётом того, что выше в вашем списке. Не хватает: «Золото» нужно 30, а свободно 0." in anna.news
    await anna.says("пехота и ферма")
    assert "Пехота. Нужно Казарма ≥ 1" in anna.news
    await anna.says("замок, а потом дирижабль")
    assert "дирижабль" in anna.news
    await change(gm, "Рим: золото +200")
    await anna.says("/buy замок, замок, фермы на все")
    await anna.presses("Купить")
    assert (await shown_figures(anna))["Золото"] == 500 - 200 - 220 - 2 * 30


async def test_a_purchase_is_called_off_only_while_the_phase_is_open_and_the_gm_cancels_any(table, empire):
    gm, anna, boris = empire
    await buy(anna, "Ферма", 2)
    await buy(anna, "Рынок")
    await anna.says("/buy")
    await anna.presses("Покупки")
    old = anna.last, anna.button("Отменить: Рынок × 1")[1]
    await anna.presses("Отменить: Ферма × 2")
    assert (await shown_figures(anna))["Золото"] == 200
    await gm.says("/close")
    assert "🛒 Рим: Рынок × 1" in gm.news
    await anna.taps(*old)
    assert "только мастер" in anna.toast
    await gm.says("/buy")
    await gm.presses("1")
    await gm.presses("Отменить и вернуть цену")
    assert "Покупка отменена: Рынок × 1" in anna.ever_shown
    assert (await shown_figures(anna))["Золото"] == 300
    assert "Рынок ×" not in boris.ever_shown + table.group.ever_shown


async def test_a_second_tap_buys_nothing_and_a_price_that_has_changed_is_shown_again(empire):
    gm, anna, _ = empire
    await anna.says("/buy замок 1")
    await change(gm, "Рим: замок +1")
    message, button = anna.button("Купить")
    await anna.taps(message, button)
    assert "Цена изменилась" in anna.news
    await anna.taps(message, button)
    await anna.taps(message, button)
    assert (await shown_figures(anna))["Золото"] == 80


async def test_an_undo_leaves_a_purchase_standing_unless_it_depended_on_the_step(empire):
    gm, anna, boris = empire
    await change(gm, "Всем: золото +200")
    await buy(anna, "Ферма", 2)
    await buy(boris, "Замок", 2)
    await undo(gm)
    assert "🏗 Ферма × 2" in await sheet(anna)
    assert "🏗" not in await sheet(boris)
    assert ["тоже отменены" in each.ever_shown for each in (anna, boris)] == [False, True]
    assert [(await shown_figures(each))["Золото"] for each in (anna, boris)] == [240, 300]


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


@pytest.mark.parametrize("typed", ["две фермы", "хочу купить две фермы"])
async def test_a_purchase_may_be_asked_for_in_words(table, typed):
    gm, anna = await own_game(table, "Имя\nЗолото: 100\nКаталог\nФерма: цена 10 Золото", "Имя: Рим")
    await open_turn(gm)
    await anna.says(f"/buy {typed}")
    await anna.presses("Купить")
    assert (await shown_figures(anna))["Золото"] == 80


async def test_one_word_of_a_name_will_do_with_a_number(table):
    rules = "Имя\nЗолото: 100\nКаталог\nТанковая дивизия: цена 10 Золото\nПехотная дивизия: цена 5 Золото"
    gm, anna = await own_game(table, rules, "Имя: Рим")
    await open_turn(gm)
    await anna.says("/buy 3 танковые бригады")
    assert "В каталоге нет" in anna.last_message
    await anna.says("/buy 3 танковые")
    await anna.presses("Купить")
    assert (await shown_figures(anna))["Золото"] == 70


async def test_a_statement_and_the_rules_say_rounding_in_words(table):
    gm, anna = await own_game(table, "Имя\nКазна: 0\nЛюди: 105\nКаждый ход\nКазна +1 за каждые 10 людей", "Имя: Рим")
    await open_turn(gm)
    await next_turn(gm)
    assert "(Люди / 10, с округлением вниз): 1 × (105 / 10)" in anna.news
    await anna.says("/rules")
    assert "floor" not in anna.ever_shown


async def test_a_share_that_is_lost_is_of_what_there_is_and_the_statement_says_that_it_rounds(table):
    gm, anna = await own_game(table, "Имя\nЗерно: -20\nПорох: 15\nКаждый ход\nЗерно − 10%\nПорох − 10%", "Имя: Рим")
    await open_turn(gm)
    await next_turn(gm)
    assert "15 → 13, с округлением вниз" in anna.news
    assert "max" not in anna.ever_shown
    assert await shown_figures(anna) == {"Зерно": -20, "Порох": 13}


async def test_a_player_who_only_buys_has_not_missed_the_turn(table):
    rules = "Имя\nЗолото: 100\nКаталог\nФерма: цена 10 Золото"
    gm, anna, _ = await own_game(table, rules, "Имя: Рим", "Имя: Галлия")
    await open_turn(gm)
    await anna.says("/buy 1 ферма")
    await anna.presses("Купить")
    await next_turn(gm)
    assert [each.missed for each in (await table.game(gm)).seats.values()] == [0, 1]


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
    ("typed", "gold"),
    [
        (["ферму, пожалуйста", "2"], 240),
        (["фермы сколько можно"], 180),
        (["1 казарам"], 220),
        (["a couple of фермы"], 240),
        (["казарма", "и ещё ферму"], 190),
        (["фермы 2 штуки, рынок 1шт пож"], 140),
        (["3 фермы и рынок", "no рынок"], 210),
        (["3 фермы и рынок", "убери 1 ферму"], 140),
        (["1 ферма", "не надо ферму"], 270),
        (["3 фермы и рынок", "не, ферм 2"], 140),
        (["3 фермы и рынок", "ладно тогда только 2 фермы"], 240),
        (["2 фер", "ой, и рынок"], 140),
        (["хочу построить казарму и пару ферм"], 160),
        (["1 ферма", "нет, 3"], 210),
        (["1 ферма", "и ещё рынок"], 170),
        (["1 ферма", "лучше замок"], 100),
    ],
)
async def test_an_order_is_typed_and_changed_in_a_players_own_words(empire, typed, gold):
    _, anna, _ = empire
    await anna.says("/buy")
    for each in typed:
        await anna.says(each)
    await anna.presses("Купить")
    assert (await shown_figures(anna))["Золото"] == gold
    await anna.says("/buy отмена")
    assert anna.labels[0].startswith("Отменить: ")


async def test_the_gm_hurries_a_building_and_takes_that_back(empire):
    gm, anna, boris = empire
    await buy(anna, "Замок")
    await gm.says("/buy")
    await gm.presses("1")
    await gm.presses("К ходу 4")
    await gm.presses("К ходу 2")
    assert "Замок × 1 — теперь к ходу 2" in anna.ever_shown
    await undo(gm)
    assert "🏗 Замок × 1 — к ходу 4" in await sheet(anna)
    await anna.says("/history")
    assert "теперь к ходу" not in boris.ever_shown


async def test_an_action_that_speaks_of_buying_says_that_it_buys_nothing(empire):
    _, anna, boris = empire
    await buy(boris, "Ферма")
    for player in (anna, boris):
        await player.says("/act Строю две фермы и шлю разведку на север")
        await player.presses("Готово")
    assert ["ничего не покупает" in each.ever_shown for each in (anna, boris)] == [True, False]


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


async def test_a_bound_that_the_known_terms_reach_is_named_though_a_secret_goes_further(table):
    rules = "Имя\nЗолото: 5, от 0\nКаждый ход\nЗолото − 50\nЗолото − 5 (только мастер)"
    gm, anna = await own_game(table, rules, "Рим")
    await open_turn(gm)
    await next_turn(gm)
    assert "предел" in anna.ever_shown
    assert "прочее" not in anna.ever_shown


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


async def test_a_stray_wish_to_buy_is_offered_as_a_purchase(empire):
    _, anna, _ = empire
    await anna.says("куплю замок")
    await anna.presses("Это покупка", "1", "Купить")
    assert "🏗 Замок × 1" in await sheet(anna)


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


@pytest.mark.parametrize(("loss", "warning"), [(330, False), (400, True)])
async def test_a_debt_is_foreseen_from_the_post_and_the_turns_income_together(empire, loss, warning):
    gm, *_ = empire
    await gm.says("/close")
    await gm.says("/turn")
    await gm.writes(f"Пожар.\nРим: золото -{loss}")
    await gm.says("2d")
    assert ("уйдёт в минус" in gm.last_message) == warning


async def test_players_hear_of_a_rule_that_has_gone_and_of_a_figure_that_a_new_bound_moves(empire):
    gm, anna, _ = empire
    await set_rules(gm, "убрать если Вера = Солнце: Еда + 3\nЗолото: не больше 250")
    assert "Больше не действует:\n▸ Каждый ход, кроме первого, если Вера = Солнце: Еда + 3" in anna.ever_shown
    assert "Золото: 300 → 250" in anna.ever_shown
    await set_rules(gm, "если Вера = Луна: Золото + 10 (только мастер)")
    assert anna.ever_shown.count("Больше не действует") == 1


async def test_a_players_name_of_two_letters_stands_for_their_sheet(table):
    gm, yan = table.person("Мастер"), table.person("Ян")
    await new_game(gm, table.group, "Своя игра", "own")
    await set_rules(gm, "Имя\nЗолото: 5")
    await apply(yan, table.group, "Рим")
    await gm.presses("Принять")
    await change(gm, "Ян: золото +50")
    assert await shown_figures(yan) == {"Золото": 55}


async def test_the_details_of_a_figure_that_is_left_to_chance_go_with_it_in_a_rehearsal(empire):
    gm, *_ = empire
    await gm.says("/close")
    await gm.says("/turn")
    await gm.writes("Зима.")
    await gm.says("2d")
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    assert "Золото: 300 → 356" in gm.news
    assert "+8 Ферма" not in gm.news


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


async def test_a_gm_who_gives_what_is_being_built_is_told_so(empire):
    gm, anna, _ = empire
    await buy(anna, "Замок")
    await change(gm, "Рим: замок +1")
    assert "«Замок» уже строится" in gm.ever_shown


async def test_what_another_has_paid_in_public_figures_is_not_laid_at_the_gms_door(empire):
    gm, anna, boris = empire
    await change(gm, "Тир: казарма +1")
    await buy(boris, "Пехота", 4)
    await anna.says("/find Люди")
    await anna.taps(anna.last, anna.last.keyboard[0][0])
    assert "по ходу игры" in anna.news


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
