"""A GM's line that speaks of a secret, or looks like bookkeeping, stops its text until the GM chooses."""

import pytest

from tests.support.fate import colony_sheet, order
from tests.support.island import act, apply, edit_sheet, new_game, open_turn, sheet_of

SECRET = "Капитан отравлен (скрыто)"


async def write_result(party, text, die=90):
    await party.roll_annas_action(die)
    await party.gm.presses("Писать отписки")
    message = await party.gm.says(text)
    await party.gm.presses("Готово")
    return message


async def test_a_line_that_is_taken_out_is_handed_back_and_never_read(party):
    gm, anna, _ = party
    await write_result(party, f"Ты выплыла.\n{SECRET}\nстресс +5")
    assert "Пока не отправляю" in gm.last_message
    await gm.presses("Убрать строку")
    assert SECRET in gm.news
    await gm.presses("Готово", "Разослать отписки")
    assert "Ты выплыла." in anna.ever_shown
    assert "стресс +5" in anna.ever_shown
    assert "отравлен" not in anna.ever_shown


async def test_a_line_that_was_let_through_is_sent_and_not_asked_about_again(party):
    gm, anna, _ = party
    message = await write_result(party, "Ты выплыла.\nзолото +50")
    assert "ни лист, ни мир" in gm.last_message
    await gm.presses("Отправить как есть")
    await gm.edits(message, "Ты доплыла.\nзолото +50")
    assert "Пока не отправляю" not in gm.news
    await gm.says("/start")
    await gm.presses("Отписки к рассылке", "Разослать отписки")
    assert "Ты доплыла.\nзолото +50" in anna.ever_shown


async def test_lines_are_taken_out_one_by_one(party):
    gm = party.gm
    await gm.says("/announce")
    await gm.writes(f"Ярмарка!\n{SECRET}\nстресс +50")
    await gm.presses("Опубликовать")
    await gm.presses("1", "Опубликовать", "Отправить как есть")
    assert "Ярмарка!\nстресс +50" in party.group.last_message


async def test_an_old_question_cannot_send_what_was_written_since(party):
    gm = party.gm
    await gm.says("/announce")
    await gm.writes("стресс +50")
    await gm.presses("Опубликовать")
    old = gm.button("Отправить как есть")
    await gm.presses("Переписать")
    await gm.says(SECRET)
    await gm.taps(*old)
    assert "золото" not in party.group.ever_shown


async def test_a_second_tap_sends_nothing_more(party):
    gm = party.gm
    await gm.says("/announce")
    await gm.writes("стресс +50")
    await gm.presses("Опубликовать")
    choice = gm.button("Отправить как есть")
    await gm.taps(*choice)
    await gm.taps(*choice)
    assert sum("стресс" in each.text for each in party.group.messages) == 1


async def test_a_secret_edited_into_a_drafted_result_holds_the_batch(party):
    gm, anna, _ = party
    message = await write_result(party, "Ты выплыла.")
    send = gm.button("Разослать отписки")
    await gm.edits(message, f"Ты выплыла.\n{SECRET}")
    assert gm.find("Убрать строку")
    await gm.taps(*send)
    assert "выплыла" not in anna.ever_shown


async def test_a_secret_edited_into_a_sent_result_is_asked_about(party):
    gm, anna, _ = party
    message = await write_result(party, "Ты выплыла.")
    await gm.presses("Разослать отписки")
    await gm.edits(message, f"Ты доплыла.\n{SECRET}")
    assert "Пока не отправляю" in gm.last_message
    await gm.presses("Убрать строку", "Исправить")
    assert "Ты доплыла." in anna.ever_shown
    assert "отравлен" not in anna.ever_shown


async def test_a_dialog_with_no_preview_is_stopped_too(party):
    gm, anna, _ = party
    await act(anna)
    await gm.says("/close")
    await gm.presses("Другое", "Пояснить оценку")
    await gm.says(f"Шторм.\n{SECRET}")
    await gm.presses("Убрать строку")
    await gm.presses("Оставить как есть")
    game = await party.table.game(gm)
    assert all(action.reasons for action in game.play.actions.values())
    assert "отравлен" not in gm.last_message


async def test_the_notebook_and_a_players_own_words_raise_no_question(party):
    gm, anna, _ = party
    await gm.says(f"/note {SECRET}")
    await gm.presses("Сохранить")
    await act(anna, SECRET)
    assert "Пока не отправляю" not in gm.ever_shown + anna.ever_shown
    assert (await party.table.game(gm)).notes


@pytest.mark.parametrize("line", ["+статус: отравлена 🙈", "+статус: отравлена. Скрыто"])
async def test_a_mark_of_secrecy_on_a_change_hides_it(party, line):
    gm, anna, _ = party
    await write_result(party, f"Ты выплыла.\n{line}")
    assert "«отравлена» — игроки не узнают" in gm.last_message
    await gm.presses("Разослать отписки")
    assert "отравлена" not in await sheet_of(anna) + anna.ever_shown


async def test_a_weakened_form_without_a_consequence_is_refused(party):
    gm = party.gm
    await write_result(party, "Ты выплыла. Последствие: весло утонуло.\nЕсли ослабит: треснуло.", die=10)
    await gm.presses("Пропустить", "Отправить как есть")
    assert "ослаблять игроку нечего" in gm.news
    await gm.writes("Весло утонуло.")
    await gm.presses("Отправить как есть", "Разослать отписки")
    assert "треснуло" in party.anna.last_message


async def test_a_fate_result_is_stopped_for_its_story_and_for_the_name_of_its_consequence(table):
    gm, mars = table.person("Мастер"), table.person("Ирма")
    await new_game(gm, table.group, "Возвращение", "fate")
    await gm.says("/map Побережье: Пустыня")
    await apply(mars, table.group, colony_sheet("Марс", "Побережье"))
    await gm.presses("Принять")
    await open_turn(gm)
    await order(mars, "Занять пески", "Исследовать", "Исследователи", "Побережье")
    await gm.says("/close")
    table.dice.load(3, 3)
    await gm.presses("2", "Разослать оценки")
    await mars.presses("Без вызова")
    await gm.presses("Писать отписки")
    await gm.writes("Дошли.\nСолиды: 1\n\nПоследствие: чума (скрыто)")
    assert "1. Солиды: 1\n→ солиды = 1\n2. чума (скрыто)" in gm.last_message
    await gm.presses("Убрать эти строки")
    await gm.writes("Последствие: жажда")
    assert "узнает Марс" in gm.last_message
    await gm.presses("Глазами игрока")
    assert "жажда" in gm.news
    await gm.presses("Разослать отписки")
    assert "Дошли." in mars.ever_shown
    assert "чума" not in mars.ever_shown


async def test_a_stopped_message_that_is_typed_again_is_said_and_done_once(party):
    gm, anna, _ = party
    await write_result(party, f"Ты выплыла к самому берегу.\nстресс +5\n{SECRET}")
    await gm.says("Ты выплыла к самому берегу.\nстресс +5")
    assert SECRET in gm.news
    await gm.presses("Готово", "Разослать отписки")
    assert anna.ever_shown.count("Ты выплыла") == 1
    assert "Стресс теперь 5." in anna.last_message
    assert "отравлен" not in anna.ever_shown


async def test_an_amount_with_no_sign_is_offered_both_ways_and_settled_by_itself(party):
    gm, anna, _ = party
    await write_result(party, "Ты выплыла.\nНа тебе висят 12 стресса\nИ ещё на тебе 3 легаси")
    assert {"✓ стресс +12", "✓ стресс -12"} <= set(gm.labels)
    assert "primary" not in [each.get("style") for row in gm.last.keyboard for each in row]
    await gm.presses("стресс +12", "легаси +3", "Разослать отписки")
    assert "Стресс теперь 12." in anna.last_message


@pytest.mark.parametrize(("words", "found"), [("борис", True), ("Некто стресс +5", False)])
async def test_a_gm_opens_a_sheet_by_its_name(party, words, found):
    await party.gm.says(f"/sheet {words}")
    assert bool(party.gm.find("Изменения")) is found
    assert (words in party.gm.news) is not found


@pytest.mark.parametrize("line", ["лодка -5", "лодка 20 → 15", "лодка теперь 15 вместо 20"])
async def test_a_number_beside_an_asset_is_offered_as_its_new_value(party, line):
    await write_result(party, f"Ты выплыла.\n{line}")
    await party.gm.presses("ценность = старая лодка (15)", "Разослать отписки")
    assert "старая лодка (15)" in await sheet_of(party.anna)


async def test_a_sheet_takes_a_things_value_and_its_loss_in_shorthand(party):
    await edit_sheet(party.gm, "Анна", "лодка +5\n+актив: сабля (20) # трофей")
    assert "сабля — причина: трофей" in party.anna.news
    assert "старая лодка (25)" in await sheet_of(party.anna)
    await edit_sheet(party.gm, "Анна", "-лодка (разбилась о риф)")
    assert "разбилась о риф" in party.anna.news
    assert "лодка" not in await sheet_of(party.anna)


@pytest.mark.parametrize(
    "line",
    [
        "получаешь саблю (20)",
        "Лодка сгнила, вычеркни.",
        "Всем - пираты дали срок до рассвета",
        "\nТак, на след ход: штурм на рассвете, кок откроет грот",
    ],
)
async def test_a_jotted_line_is_not_sent_as_story(party, line):
    await write_result(party, f"Ты выплыла.\n{line}")
    assert "Пока не отправляю" in party.gm.last_message


async def test_half_of_a_hidden_name_beside_a_characters_stops_a_post(party):
    await edit_sheet(party.gm, "Анна", "+скрытый статус: заражена лихорадкой")
    await party.gm.says("/announce Анна свалится с лихорадкой к вечеру.")
    await party.gm.presses("Готово", "Опубликовать")
    assert "«заражена лихорадкой»" in party.gm.last_message
    await party.gm.presses("В заметки")
    await party.gm.says("/start")
    assert not [each for each in party.gm.labels if "Черновик" in each]


@pytest.mark.parametrize(
    ("line", "asked"),
    [("+актив: сыворотка (фальшивая, там вода)", "(скрыто)"), ("стресс +5, конец первой главы", "#")],
)
async def test_words_beside_a_change_to_a_sheet_are_asked_about(party, line, asked):
    await party.gm.says("/sheet Анна")
    await party.gm.presses("Изменения")
    assert ": Анна" in party.gm.last_message
    await party.gm.says(line)
    assert asked in party.gm.last_message
    assert not party.gm.find("Сохранить")
