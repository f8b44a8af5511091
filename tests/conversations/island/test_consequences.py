"""What the GM writes and presses lands on the right sheet, once, or the bot says that it will not."""

import pytest

from tests.support.island import act, draft_action, edit_sheet, open_turn, rest, roll, rule, sheet_of, stress_of

LONG = (
    "Ты у рифа.\n\nПоследствие: волна.\n\nЛодку уносит.\n-актив: лодка\n\n"
    "Если ослабит: брызги.\n\nТы мокнешь.\n+статус: озноб"
)


async def send(gm, *messages):
    for each in messages[:-1]:
        await gm.says(each)
    await gm.writes(messages[-1])
    await gm.presses("Разослать отписки")


async def covered(party):
    """Boris, who has a musket, covers Anna, and the GM is about to write her consequence."""
    gm, anna, boris = party
    await edit_sheet(gm, "Борис", "+актив: мушкет (30)")
    await draft_action(anna)
    await anna.presses("Союзники", "Борис", "Готово", "Отправить")
    await boris.presses("Помочь", "мушкет", "0", "Да", "Отправить")
    await gm.says("/close")
    await rule(gm)
    await gm.presses("Разослать оценки")
    await roll(anna, 10)
    await gm.presses("Писать отписки")


async def impossible(party, size="12"):
    await act(party.anna)
    await party.gm.says("/close")
    await party.gm.presses("Другое", "Невозможно")
    await party.gm.says("Маяк")
    await party.gm.says(size)


async def a_step_worth_three(party):
    await impossible(party)
    await rule(party.gm, "safe", "high")
    await party.gm.presses("Разослать оценки")
    await roll(party.anna, 90)
    await party.gm.presses("Писать отписки")


async def hostile_act(party):
    gm, anna, _ = party
    await draft_action(anna, "Подписываю приговор.", "Наказать казначея")
    await anna.presses("Против кого", "Борис", "Отправить")
    await gm.says("/close")
    await rule(gm)
    await gm.presses("Разослать оценки")
    await roll(anna, 90)
    await gm.presses("Писать отписки")


async def write_to_victim(gm, text, risk="Сопротивляться нельзя"):
    await gm.presses("Написать жертве", "Готово")
    await gm.writes(text)
    await gm.presses(risk, "Сохранить")


async def draw(party, face):
    party.table.dice.load(face)
    await party.gm.presses("Нет оснований: случайная жертва")


@pytest.mark.parametrize("messages", [[LONG], LONG.split("\n\n")], ids=["one message", "many"])
@pytest.mark.parametrize(
    ("reply", "boat", "chill"), [("Принять последствие", 0, 0), ("Ослабить", 1, 1), ("Нивелировать", 1, 0)]
)
async def test_a_consequence_is_all_that_stands_under_its_label(party, messages, reply, boat, chill):
    gm, anna, _ = party
    await party.roll_annas_action(10)
    await gm.presses("Писать отписки")
    await send(gm, *messages)
    assert "Лодку уносит." in anna.last_message.partition("Последствие:")[2].partition("Если ослабить:")[0]
    await anna.presses(reply)
    sheet = await sheet_of(anna)
    assert (sheet.count("лодка"), sheet.count("озноб")) == (boat, chill)


async def test_the_gm_sees_in_full_what_a_covering_ally_will_read_and_can_end_it(party):
    gm, anna, boris = party
    await covered(party)
    await send(gm, f"Шум.\nПоследствие: {'Удар. ' * 80}\n\nСиняк.\nЛично: Клад под дубом.")
    assert "Синяк." in gm.ever_shown.rpartition("Последствие:")[2]
    assert "Синяк." in boris.news
    assert "Клад" not in boris.ever_shown
    assert "Клад под дубом." in anna.news


@pytest.mark.parametrize("typed", [False, True])
async def test_a_change_attached_to_a_consequence_goes_to_whoever_covers(party, typed):
    gm, anna, boris = party
    await covered(party)
    await gm.presses("Другое", "Изменения")
    await (gm.says("стресс +10") if typed else gm.presses("Стресс", "Готово", "+10"))
    await gm.presses("К последствию")
    assert "Борис: стресс +10" in gm.last_message
    assert "принимает на себя Борис" in gm.last_message
    await gm.presses("Сохранить", "К отписке")
    await send(gm, "Шум.\nПоследствие: удар")
    await boris.presses("Принять последствие")
    assert (await stress_of(anna), await stress_of(boris)) == (0, 10)


async def test_under_cover_a_line_is_offered_only_the_parts_whose_sheet_it_fits(party):
    gm = party.gm
    await covered(party)
    await gm.presses("Другое", "Изменения")
    await gm.says("-актив: мушкет")
    assert "К отписке" not in gm.labels
    await gm.presses("К последствию", "Сохранить", "Изменения")
    await gm.says("стресс +5")
    await gm.presses("К отписке", "Сохранить")
    assert "Анна: стресс +5" in gm.last_message
    assert "Борис: больше нет: «мушкет»" in gm.last_message
    assert "под прикрытием" not in gm.last_message


async def test_a_consequence_that_names_the_covered_player_is_pointed_out(party):
    await covered(party)
    await party.gm.writes("Шум.\nПоследствие: удар\nАнна: стресс +10")
    assert "Сопротивляться сможет только Борис" in party.gm.last_message


@pytest.mark.parametrize(("line", "filled"), [("", 3), ("счётчик Маяк +3", 3), ("счётчик Маяк +1", 1)])
async def test_the_gms_figure_for_a_clock_replaces_the_proposed_one(party, line, filled):
    await a_step_worth_three(party)
    await party.gm.writes(f"Стена растёт.\n{line}")
    assert party.gm.last_message.count("▸ счётчик") == 1
    assert ("заменяет предложенное +3" in party.gm.last_message) == bool(line)
    await party.gm.presses("Разослать отписки")
    assert f"{filled}/12" in party.anna.news


async def test_a_figure_by_buttons_replaces_the_proposed_one_too(party):
    await a_step_worth_three(party)
    await party.gm.presses("Другое", "Изменения", "Деления счётчика", "Маяк", "+2", "К отписке", "Сохранить")
    await party.gm.presses("К отписке")
    await send(party.gm, "Стена растёт.")
    assert "2/12" in party.anna.news


async def test_a_setback_in_the_consequence_leaves_the_proposed_segments(party):
    await a_step_worth_three(party)
    await send(party.gm, "Стена растёт.\nПоследствие: обвал\nсчётчик Маяк -1")
    await party.anna.presses("Принять последствие")
    await party.anna.says("/world")
    assert "2/12" in party.anna.news


async def test_a_change_that_cannot_move_a_clock_says_so(party):
    await a_step_worth_three(party)
    await send(party.gm, "Ничего не вышло.\nсчётчик Маяк -1")
    assert "не сдвинется: на нём 0 из 12" in party.gm.news


async def test_harm_already_written_follows_the_lot(party):
    gm, anna, boris = party
    await edit_sheet(gm, "Борис", "+актив: мушкет (30)")
    await hostile_act(party)
    await write_to_victim(gm, "За тобой приходит стража.\nстресс +15\n-актив: мушкет")
    await draw(party, 1)
    assert "сняты:\n▸ Борис: больше нет: «мушкет»" in gm.news
    await gm.presses("К отписке")
    await send(gm, "Приказ исполнен.")
    assert "приходит стража" in anna.news
    assert "стража" not in boris.ever_shown
    assert (await stress_of(anna), await stress_of(boris)) == (15, 0)
    assert "мушкет" in boris.last_message


@pytest.mark.parametrize(("face", "stress"), [(2, 15), (3, 0)], ids=["the target", "a resident"])
async def test_the_lot_may_fall_to_the_target_after_all_or_to_no_character(party, face, stress):
    gm, _, boris = party
    await hostile_act(party)
    await write_to_victim(gm, "За тобой приходит стража.\nстресс +15")
    await draw(party, face)
    assert ("никому из персонажей не достанется" in gm.last_message) == (not stress)
    await gm.presses("Вред другим")
    assert "приходит стража" in gm.last_message
    await gm.says("/start")
    await gm.presses("Писать отписки")
    await send(gm, "Приказ исполнен.")
    assert await stress_of(boris) == stress


async def test_a_result_that_still_names_the_spared_target_is_pointed_out(party):
    await hostile_act(party)
    await party.gm.presses("Другое")
    await draw(party, 22)
    await party.gm.presses("К отписке")
    await party.gm.writes("Приказ исполнен.\nБорис: +статус: в петле")
    assert "Борис всё ещё среди тех" in party.gm.last_message


async def test_a_new_clock_outlives_a_ruling_of_no_roll(party):
    gm, anna, _ = party
    await impossible(party, "2")
    await gm.presses("Другое", "Без броска")
    assert "«Маяк» остаётся, но без броска сам не сдвинется" in gm.last_message
    await gm.presses("Разослать оценки")
    assert "заводит счётчик «Маяк»" in anna.news
    await gm.presses("Писать отписки")
    await send(gm, "Место выбрано.\nсчётчик Маяк +1")
    assert "Маяк ●○ 1/2" in anna.news


async def test_an_absurd_ruling_says_that_it_drops_the_new_clock(party):
    await impossible(party)
    await party.gm.presses("Другое", "Абсурд")
    assert "счётчик «Маяк» не появится" in party.gm.last_message
    await party.gm.presses("Разослать оценки")
    assert "Маяк" not in party.anna.ever_shown


async def test_help_and_rest_say_that_they_do_nothing_without_a_roll(party):
    gm, anna, boris = party
    await draft_action(anna)
    await anna.presses("Союзники", "Борис", "Готово", "Отправить")
    await boris.presses("Помочь", "10", "Да", "Отправить")
    await rest(anna)
    await anna.presses("Отправить")
    await gm.says("/close")
    await gm.presses("Другое", "Без броска", "Другое", "Без броска")
    assert "включая прикрытие, не действуют" in gm.last_message
    assert "отдых сам стресс не снимет" in gm.last_message
    await gm.presses("Разослать оценки")
    assert "больше не ждёт вашей помощи" in boris.last_message


async def test_a_change_in_a_weakened_form_is_offered_for_its_reader_alone(party):
    await party.answer_annas_action("Шторм.\nПоследствие: лодка тонет")
    await party.anna.presses("Ослабить")
    await party.gm.presses("Мягкий вариант: Анна")
    await party.gm.writes("Лодка течёт. стресс +5")
    await party.gm.presses("Отправить")
    assert party.gm.labels[0] == "✓ стресс +5"


async def test_a_weakened_form_that_nobody_can_choose_is_pointed_out(party):
    gm = party.gm
    await hostile_act(party)
    await write_to_victim(gm, "Петля.\nЕсли ослабит: тюрьма.")
    assert "мягкий вариант не сработает" in gm.last_message
    await gm.presses("Изменения", "Стресс", "Готово", "+5", "К ослабленному последствию", "Сохранить", "К отписке")
    await gm.writes("Приказ исполнен.")
    assert "Последствия нет, поэтому" in gm.last_message


@pytest.mark.parametrize(
    ("words", "replies"),
    [
        ("Нивелировать нельзя.", 2),
        ("(это последствие нельзя нивелировать)", 2),
        ("Можно только ослабить.", 2),
        ("It cannot be negated.", 2),
        ("Нельзя ослабить/нивелировать.", 0),
        ("Ни ослабить, ни нивелировать нельзя!", 0),
        ("Узел ослабить нельзя.", 3),
    ],
)
async def test_a_consequence_may_limit_resistance_in_its_own_words(party, words, replies):
    await party.answer_annas_action(f"Шторм.\nПоследствие: течь. {words}")
    assert len(party.anna.labels) == replies


async def test_a_button_has_the_last_word_on_resistance(party):
    gm = party.gm
    await party.roll_annas_action(10)
    await gm.presses("Писать отписки")
    await gm.writes("Шторм.\nПоследствие: течь. Нивелировать нельзя.")
    await gm.presses("✏️ 1", "Другое", "Можно только ослабить")
    assert "Сопротивляться этому нельзя" in gm.last_message


@pytest.mark.parametrize(("risk", "threshold", "price"), [("safe", 30, 10), ("risky", 50, 20), ("desperate", 70, 30)])
async def test_each_risk_has_its_threshold_and_its_prices_whatever_stress_is_spent(party, risk, threshold, price):
    gm, anna, boris = party
    await act(anna, stress=20)
    await act(boris)
    await gm.says("/close")
    await rule(gm, risk)
    await rule(gm, risk)
    await gm.presses("Разослать оценки")
    await roll(anna, threshold - 1)
    await roll(boris, threshold)
    assert ("Последствие" in anna.news, "Последствие" in boris.news) == (True, False)
    await gm.presses("Писать отписки")
    await gm.writes("Шторм.\nПоследствие: течь")
    await send(gm, "Штиль.")
    assert anna.labels[1:] == [f"Ослабить (+{price} стресса)", f"Нивелировать (+{2 * price} стресса)"]
    await anna.presses("Нивелировать")
    assert await stress_of(anna) == 20 + 2 * price


@pytest.mark.parametrize(
    ("effect", "target"), [("zero", 100), ("low", 80), ("medium", 50), ("high", 30), ("exceptional", 20)]
)
async def test_each_effectiveness_has_its_target_and_stress_adds_one_for_one(party, effect, target):
    gm, anna, boris = party
    await act(anna, stress=10)
    await act(boris, stress=9)
    await gm.says("/close")
    await rule(gm, "safe", effect)
    await rule(gm, "safe", effect)
    await gm.presses("Разослать оценки")
    await roll(anna, target - 10)
    await roll(boris, target - 10)
    assert f"= {target} / {target}\n✅" in anna.news
    assert f"= {target - 1} / {target}\n❌" in boris.news


async def test_harm_in_a_common_event_is_read_as_a_consequence_is(party):
    gm, anna, boris = party
    await gm.says("/close")
    await gm.says("/turn")
    await gm.presses("Общая беда", "Анна", "Борис", "Готово")
    await gm.writes("Обвал. Нивелировать нельзя.\n+статус: травма\n\nЕсли ослабит: осыпь.\n\nПыль.\n+статус: ранение")
    await gm.presses("Отчаянная", "Сохранить")
    await open_turn(gm)
    assert not anna.find("Нивелировать")
    await anna.presses("Ослабить")
    await boris.presses("Принять последствие")
    assert "Статусы: ранение\n" in await sheet_of(anna)
    assert "Статусы: травма\n" in await sheet_of(boris)
