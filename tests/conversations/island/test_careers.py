"""A character's life in the chat: buying assets, passions, Rest, ambitions, retirement, death and heirs."""

import pytest

from tests.support.chronicle import read_turn
from tests.support.island import (
    act,
    apply,
    blank,
    edit_sheet,
    open_turn,
    rest,
    roll,
    rule,
    sheet_of,
    stress_of,
)


async def to_ending(gm, name="Анна", ending="Смерть"):
    await gm.says("/sheet")
    await gm.presses(name, ending)


async def end(gm, name="Анна", ending="Смерть"):
    await to_ending(gm, name, ending)
    await gm.presses("Да, подтверждаю")


async def successor(party, legacy, assets="", heirlooms=(), ending="Смерть"):
    """Anna leaves with this much legacy, and her player sends in Nadia."""
    gm, anna, _ = party
    await edit_sheet(gm, "Анна", f"легаси +{legacy}")
    await end(gm, ending=ending)
    await anna.presses("Создать нового персонажа")
    await anna.says(blank("Надя", assets=assets))
    await anna.presses(*heirlooms, "Готово", "Отправить")


async def draft_passion(gm, name):
    await gm.says("/sheet")
    await gm.presses("Анна", "Изменения", "Страсть")
    await gm.says(name)


async def set_passions(gm, *names):
    for name in names:
        await draft_passion(gm, name)
        await gm.presses("Сохранить")


async def draft_lines(gm, lines):
    await gm.says("/sheet")
    await gm.presses("Анна", "Изменения")
    await gm.says(lines)


async def next_turn(gm):
    await gm.says("/close")
    await open_turn(gm)


async def new_clock(gm):
    await gm.says("/world")
    await gm.presses("Новый счётчик")
    await gm.says("Маяк")
    await gm.says("6")
    await gm.presses("Все")
    if gm.find("Сохранить"):
        await gm.presses("Сохранить")


async def world_of(person):
    await person.says("/world")
    return person.news


async def test_a_gift_costs_the_player_nothing_and_they_are_told(party):
    gm, anna, _ = party
    await successor(party, 30, "шхуна (50)", ["старая лодка"])
    await gm.presses("Выдать даром", "Пропустить")
    assert "Даром: шхуна, старая лодка\nОчки легаси не тронуты: 30." in gm.last_message
    anna.catch_up()
    await gm.says("40")
    assert "Даром: шхуна, старая лодка\nОчки легаси не тронуты: 30." in anna.news
    assert "Очки легаси: 30" in await sheet_of(anna)


async def test_a_player_is_told_of_a_debt_and_an_ambition_pays_it_off(party):
    gm, anna, _ = party
    await successor(party, 30, "шхуна (50)")
    await gm.presses("В долг", "Пропустить", "25")
    assert "За очки легаси: шхуна\nОчки легаси: −50, остаток -20.\nДолг (20)" in anna.news
    await gm.says("/sheet")
    await gm.presses("Надя", "Амбиция исполнена", "Да, подтверждаю")
    assert "Очки легаси: +25, всего 5" in anna.last_message


async def test_going_without_assets_keeps_what_is_affordable_and_free_heirlooms(party):
    gm, anna, _ = party
    await successor(party, 30, "шхуна (50), нож (10)", ["старая лодка"])
    await gm.presses("Без активов")
    await gm.says("0")
    await gm.presses("Пропустить", "25")
    told = "За очки легаси: нож\n🎁 Даром: старая лодка\n✖️ Не хватило очков: шхуна\nОчки легаси: −10, остаток 20."
    assert told in anna.news
    assert "Активы: нож (10), старая лодка (20)\n" in await sheet_of(anna)
    assert "Не хватило очков легаси: шхуна" in await read_turn(anna)


async def test_the_gm_picks_what_goes_when_the_points_cover_each_asset_but_not_all(party):
    gm, anna, _ = party
    await successor(party, 30, "мул (25), нож (10), сеть (20)")
    await gm.presses("Без активов", "нож (10)")
    assert "стоят 45" in gm.last_message
    await gm.presses("Назад", "мул (25)", "Пропустить", "25")
    sheet = await sheet_of(anna)
    assert "Активы: нож (10), сеть (20)\n" in sheet
    assert "Очки легаси: 0" in sheet


@pytest.mark.parametrize(("price", "left"), [(0, 30), (10, 20), (20, 10)])
async def test_an_heirloom_comes_free_at_a_discount_or_in_full_and_keeps_its_value(party, price, left):
    gm, anna, _ = party
    await successor(party, 30, heirlooms=["старая лодка"])
    await gm.presses("Принять")
    await gm.says(str(price))
    await gm.says("дочь рыбачки")
    await gm.says("1")
    sheet = await sheet_of(anna)
    assert "Активы: старая лодка (20)\nСтатусы: дочь рыбачки" in sheet
    assert f"Награда за амбицию: 1\nОчки легаси: {left}" in sheet


async def test_values_run_from_1_to_100_and_statuses_cost_nothing(party):
    gm, vera = party.gm, party.table.person("Вера")
    await apply(vera, party.group, blank("Вера", "ложка (1), лавка (50), верфь (100)", "ранение, травма, репутация"))
    assert "Активы стоят не меньше 151" in gm.last_message
    await gm.presses("Без активов")
    await gm.says("101")
    assert "Лист принят" not in gm.news
    await gm.says("100")
    assert "Не хватило очков: ложка, лавка, верфь" in vera.news
    assert "Страсти: ром\nСтатусы: ранение, травма, репутация" in await sheet_of(vera)


async def test_an_unfilled_blank_is_asked_for_field_by_field(party):
    vera = party.table.person("Вера")
    await vera.presses("Вступить", where=party.group)
    await vera.says("Имя:\nСтресс:\nСтрасти:\nАктивы:\nСтатусы:\nАмбиция:\nПредыстория:")
    assert "Как зовут персонажа?" in vera.last_message
    await vera.says("Вера")
    assert "Какая у персонажа страсть?" in vera.last_message


@pytest.mark.parametrize("asset", ["мушкет [+10]", "мушкет (+10)", "мушкет (30) [-10]"])
async def test_a_modifier_typed_into_a_name_is_refused_since_it_would_do_nothing(party, asset):
    await draft_lines(party.gm, f"+актив: {asset}")
    assert "модификатор броска" in party.gm.last_message
    assert "мушкет" not in await sheet_of(party.anna)


async def test_an_asset_typed_with_the_sheets_own_mark_works_against_its_holder(party):
    await edit_sheet(party.gm, "Анна", "+актив: 🔻 долг (10)")
    assert "новый актив «🔻 долг (10)»" in party.anna.last_message
    debt = (await party.table.game(party.gm)).play.sheets[1].assets[-1]
    assert (debt.name, debt.value, debt.against) == ("долг", 10, True)


async def test_a_successor_does_not_get_the_die_that_their_predecessor_saw(party):
    gm, anna, _ = party
    await party.answer_annas_action("Рифы.", die=90)
    (before,) = (await party.table.game(gm)).play.actions.values()
    await successor(party, 1)
    await gm.presses("Принять", "Пропустить", "25")
    await act(anna)
    game = await party.table.game(gm)
    (after,) = game.play.actions.values()
    assert (before.roll_id, after.roll_id) == ("1.1.1", "1.1.1-2")
    assert game.dice.salts[before.roll_id] != game.dice.salts[after.roll_id]


@pytest.mark.parametrize("ending", ["Смерть", "На покой"])
async def test_a_rolled_action_gets_its_result_before_its_character_leaves(party, ending):
    gm, anna, _ = party
    await new_clock(gm)
    await party.rule_annas_action()
    await to_ending(gm, ending=ending)
    early = gm.button("Да, подтверждаю")
    await roll(anna, 90)
    await gm.taps(*early)
    assert "Анна ещё ждёт отписки" in gm.last_message
    await gm.presses("К отписке")
    await gm.writes("Огонь зажжён.\nсчётчик Маяк +2")
    await gm.presses("Разослать отписки")
    assert "Огонь зажжён." in anna.news
    await end(gm, ending=ending)
    assert "2/6" in await world_of(gm)


async def test_an_unanswered_consequence_outlasts_its_bearer(party):
    gm, anna, _ = party
    await party.answer_annas_action("Пожар.\n\nПоследствие: склад сгорел.\n+колония: голод\nстресс +100")
    await to_ending(gm)
    assert "будет принято" in gm.last_message
    anna.catch_up()
    await gm.presses("Да, подтверждаю")
    assert "страсть" not in anna.news
    assert "голод" in await world_of(gm)


async def test_a_result_takes_effect_if_its_character_dies_while_an_ally_covers_them(party):
    gm, anna, boris = party
    await anna.says("/act")
    await anna.says("Лезу на скалу.\nЦель: зажечь огонь\nСоюзники: Борис\nСтресс: 0\nАктивы: старая лодка")
    await anna.presses("Отправить")
    await boris.presses("Помочь", "0", "Да", "Отправить")
    await gm.says("/close")
    await rule(gm)
    await gm.presses("Разослать оценки")
    await roll(anna, 10)
    await gm.presses("Писать отписки")
    await gm.writes("Огонь горит.\n+колония: маяк\n\nПоследствие: ожог.")
    await gm.presses("Разослать отписки")
    assert "ожог" in boris.last_message
    await end(gm)
    assert "маяк" in await world_of(gm)


async def test_a_death_names_what_it_drops_and_asks_again_if_there_is_more(party):
    gm, anna, _ = party
    await to_ending(gm)
    assert "награду (40)" in gm.last_message
    await act(anna, goal="Найти клад")
    await gm.presses("Да, подтверждаю")
    assert "Найти клад" in gm.last_message.partition("пропадут:")[2]
    await gm.presses("Да, подтверждаю")
    assert "Анна погибает" in anna.ever_shown
    assert "Выхожу в море.\nНайти клад" in anna.last_message, "the dropped action is handed back"


async def test_a_retired_characters_sheet_passes_to_the_gm_less_what_an_heir_takes(party):
    gm, anna, boris = party
    await edit_sheet(gm, "Анна", "+скрытый статус: чахотка\n+актив: дом (40)")
    await successor(party, 30, heirlooms=["старая лодка"], ending="На покой")
    await gm.presses("Принять", "10", "Пропустить", "25")
    await gm.says("/world")
    await gm.presses("📜 Лист")
    assert "Имя: Анна\nСтресс: 0\nСтрасти: ром\nАктивы: дом (40)\nСтатусы: 🙈 чахотка" in gm.last_message
    assert "Сбежал с каторги." in gm.last_message
    for player in (anna, boris):
        await player.says("/world")
        assert "Анна" not in player.last_message


async def test_a_passion_from_the_gm_is_called_new_and_is_not_charged_in_its_turn(party):
    gm, anna, _ = party
    await set_passions(gm, "роскошь")
    assert "новая страсть «роскошь»" in anna.last_message
    await next_turn(gm)
    assert await stress_of(anna) == 0
    await next_turn(gm)
    assert await stress_of(anna) == 5
    await set_passions(gm, "Роскошь")
    assert "больше нет страсти «Роскошь»" in anna.last_message


async def test_the_base_passion_is_not_added_twice(party):
    await set_passions(party.gm, "ром")
    assert "уже есть страсть «ром»" in party.gm.last_message
    assert "Страсти: ром\n" in await sheet_of(party.anna)


async def test_a_fourth_passion_from_the_gm_warns_first_and_makes_retirement_due(party):
    gm, anna, _ = party
    await set_passions(gm, "роскошь", "карты")
    await draft_passion(gm, "опиум")
    assert "эта страсть последняя" in gm.last_message
    await gm.presses("Сохранить")
    assert gm.find("На покой: Анна")
    assert "Эта страсть последняя" in anna.last_message


@pytest.mark.parametrize(("extra", "charged", "stress"), [(2, False, 10), (2, True, 15), (1, True, 10), (0, True, 0)])
async def test_whether_upkeep_counts_the_base_passion_is_a_setting(party, extra, charged, stress):
    gm, anna, _ = party
    if charged:
        await gm.says("/settings")
        await gm.presses("▶", "Стресс и за базовую: Нет", "Да")
    await anna.says("/rules")
    assert ("считая и первую" in anna.news) == charged
    await set_passions(gm, *["роскошь", "карты"][:extra])
    await next_turn(gm)
    await next_turn(gm)
    assert await stress_of(anna) == stress


@pytest.mark.parametrize(
    ("effect", "die", "left"),
    [
        ("Нулевая", 80, 50),
        ("Низкая", 80, 40),
        ("Средняя", 50, 30),
        ("Высокая", 30, 20),
        ("Исключительная", 20, 10),
        ("Низкая", 79, 60),
    ],
)
async def test_a_rest_clears_from_10_to_50_stress(party, effect, die, left):
    gm, anna, _ = party
    await edit_sheet(gm, "Анна", "стресс +60")
    await rest(anna)
    await anna.presses("Отправить")
    await gm.says("/close")
    await gm.presses(effect)
    party.table.dice.load(die)
    await gm.presses("Разослать оценки")
    assert await stress_of(anna) == left


@pytest.mark.parametrize(
    ("lines", "warning"),
    [
        ("стресс +60\nстресс +40", "Анна: стресс дойдёт до 100"),
        ("стресс +100\nстресс +100\nстресс +100", "пора будет на покой"),
        ("стресс -10", "снимать нечего"),
        ("стресс +10\nстресс -30", "стресса всего 10"),
    ],
)
async def test_a_sheet_edit_says_beforehand_what_it_brings_or_fails_to(party, lines, warning):
    await draft_lines(party.gm, lines)
    assert warning in party.gm.last_message


async def test_an_ordinary_edit_has_no_warning(party):
    await draft_lines(party.gm, "стресс +99")
    assert not {"🔥", "ℹ"} & set(party.gm.last_message)


@pytest.mark.parametrize("result", ["Шторм.\nстресс +100", "Шторм.\nстресс +50\n\nПоследствие: рана.\nстресс +50"])
async def test_the_review_of_results_warns_once_of_a_passion(party, result):
    await party.roll_annas_action(10 if "Последствие" in result else 90)
    await party.gm.presses("Писать отписки")
    await party.gm.writes(result)
    assert party.gm.last_message.count("появится новая страсть") == 1


async def test_the_gm_is_warned_of_a_passion_that_opening_the_turn_brings(party):
    gm, anna, _ = party
    await set_passions(gm, "роскошь")
    await next_turn(gm)
    await edit_sheet(gm, "Анна", "стресс +95")
    await gm.says("/close")
    await gm.says("/turn")
    await gm.writes("Штиль.")
    await gm.says("2d")
    assert "Анна: стресс дойдёт до 100" in gm.last_message
    await gm.presses("Опубликовать")
    assert "появилась новая страсть" in anna.news
    assert "стресс дойдёт" not in party.group.news
