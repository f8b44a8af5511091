"""Buying from the catalogue, and what becomes of an order."""

import pytest

from tests.support.island import open_turn
from tests.support.own import buy, change, next_turn, own_game, sheet, shown_figures, undo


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


@pytest.mark.parametrize("typed", ["две фермы", "хочу купить две фермы"])
async def test_a_purchase_may_be_asked_for_in_words(table, typed):
    gm, anna = await own_game(table, "Имя\nЗолото: 100\nКаталог\nФерма: цена 10 Золото", "Имя: Рим")
    await open_turn(gm)
    await anna.says(f"/buy {typed}")
    await anna.presses("Купить")
    assert (await shown_figures(anna))["Золото"] == 80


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


async def test_a_stray_wish_to_buy_is_offered_as_a_purchase(empire):
    _, anna, _ = empire
    await anna.says("куплю замок")
    await anna.presses("Это покупка", "Купить")
    assert "🏗 Замок × 1" in await sheet(anna)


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


async def test_a_purchase_is_confirmed_or_dropped_in_words(empire):
    _, anna, _ = empire
    for text in ("/buy 2 фермы", "да", "/buy казарма", "не надо"):
        await anna.says(text)
    assert (await shown_figures(anna))["Золото"] == 240


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("продам пехоту", "/deal"),
        ("9 ферм", "Можно купить только 4: всего разрешено 5"),
        ("казарма и пехота", "только когда будет готово"),
    ],
)
async def test_what_cannot_be_bought_says_what_can_be_done(empire, typed, answer):
    _, anna, _ = empire
    await anna.says("/buy")
    await anna.says(typed)
    assert answer in anna.last_message


async def test_an_order_that_was_never_confirmed_is_mentioned_once_as_requests_close(empire):
    gm, anna, boris = empire
    await anna.says("/buy 2 фермы")
    await buy(boris, "Ферма")
    await next_turn(gm)
    await next_turn(gm)
    assert anna.ever_shown.count("не нажали «Купить»") == 1
    assert "не нажали" not in boris.ever_shown


async def test_a_number_after_too_many_is_of_the_same_kind(empire):
    _, anna, _ = empire
    await anna.says("/buy 9 ферм")
    await anna.says("тогда 2")
    assert "Ферма × 2" in anna.last_message


async def test_a_change_of_mind_in_words_leads_to_the_orders(empire):
    _, anna, _ = empire
    await buy(anna, "Замок")
    await anna.says("передумала, отмени замок")
    await anna.presses("Это покупка", "Отменить: Замок × 1")
    assert (await shown_figures(anna))["Золото"] == 300
