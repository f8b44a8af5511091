"""A GM sets up rules of their own, changes them, and takes them to another game."""

import pytest

from tests.support.batch import batch_file, last_file
from tests.support.chronicle import reads
from tests.support.island import apply, edit_sheet, new_game, open_turn
from tests.support.own import answer, order, own_game, set_rules, sheet, undo

PRESETS = [("Без кубиков", "No dice"), ("2d6",) * 2, ("d20",) * 2, ("d100",) * 2, ("Держава", "Realm")]
REALM = "Лист\nНазвание\nЗолото: 100\nГорода: 1, от 0\nАрмия: 1, от 0"
DICE = (
    "Имя\nДевиз\nКлады: список\nТело: 1\nУм: 3\nЗолото: 10\nКаждый ход\nЗолото + Ум\nБросок: d6 + Тело или Ум против 5"
)


async def propose(gm, text):
    await gm.says("/settings")
    await gm.presses("Правила игры", "Изменить")
    await gm.says(text)
    return gm.news


@pytest.mark.parametrize(("preset", "field"), [("Держава", "Золото"), ("Империя", "Пехота"), ("d20", "d20")])
async def test_the_rules_are_shown_in_full_when_a_preset_is_chosen_and_on_their_own_card(table, preset, field):
    [gm] = await own_game(table, preset)
    chosen = gm.news
    await gm.says("/settings")
    await gm.presses("Правила игры")
    for shown in (chosen, gm.news):
        assert field in shown
        assert "Лист" in shown
        assert "не меняет" not in shown


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("preset", range(5))
async def test_one_tap_on_a_preset_gives_a_playable_game(table, language, preset):
    gm, anna, english = table.person("Gm", language), table.person("Anna", language), language == "en"

    async def press(person, *labels, **where):
        await person.presses(labels[english], **where)

    await new_game(gm, table.group, "Game", "own")
    assert ("Выберите правила", "Choose the rules")[english] in gm.news
    await press(gm, *PRESETS[preset])
    await press(anna, "Вступить", "Join", where=table.group)
    rolls = preset in (1, 2, 3)
    for typed in ["Rook", *["Tall"] * (preset < 4), *["50" if preset == 3 else "2"] * 4 * rolls, *["rope"] * rolls]:
        await anna.says(typed)
    if preset < 4:
        await press(anna, "Пропустить", "Skip")
    await press(anna, "Отправить", "Send")
    await press(gm, "Принять", "Accept")
    await gm.says("/turn")
    await gm.writes("Dawn.")
    await gm.says("2d")
    await press(gm, "Опубликовать", "Publish")
    await anna.says("/act")
    await anna.writes("I climb.")
    if rolls:
        await anna.says("To get in")
        await anna.taps(anna.last, anna.last.keyboard[0][0])
    await press(anna, "Отправить", "Send")
    await gm.says("/close")
    if rolls:
        await gm.taps(gm.last, gm.last.keyboard[0][0])
        await press(gm, "Разослать оценки", "Send the rulings")
        assert "%" in anna.ever_shown
    await press(gm, "Писать отписки", "Write results")
    await gm.writes("You are in.")
    await press(gm, "Разослать отписки", "Send the results")
    assert "You are in." in anna.ever_shown


async def test_the_realm_pays_from_the_second_turn_and_never_speaks_of_rulings(table):
    gm, anna = await own_game(table, "Держава", "Рим")
    await open_turn(gm)
    assert "Название: Рим\nЗолото: 100\nГорода: 1\nАрмия: 1" in await sheet(anna)
    await order(anna)
    await gm.says("/start")
    await gm.presses("Читать заявки")
    assert "Строю флот." in gm.news
    await gm.taps(gm.last, gm.last.keyboard[-1][1])
    await gm.says("/turn")
    await gm.says("/close")
    await answer(gm, "Флот построен.\nзолото -30")
    assert "Золото: 70" in await sheet(anna)
    await open_turn(gm)
    assert "Золото: 110" in await sheet(anna)
    await reads(anna, sees=["Флот построен."])
    assert "оцен" not in (gm.ever_shown + anna.ever_shown).lower()


async def test_a_skipped_or_missing_figure_is_asked_for(table):
    gm, anna = *await own_game(table, "Имя\nТело, Ум: от 1 до 5\nДевиз"), table.person("Анна")
    await anna.presses("Вступить", where=table.group)
    await anna.says("Имя: Крот\nУм: 2\nДевиз: Глубже")
    assert "Тело?" in anna.news
    assert not anna.find("Пропустить")
    await anna.says("4")
    await anna.presses("Отправить")
    await gm.presses("Принять")
    assert "Тело: 4\nУм: 2" in await sheet(anna)


async def test_a_figure_added_while_a_sheet_is_written_is_asked_for(table):
    gm, anna = *await own_game(table, "Имя\nДевиз"), table.person("Анна")
    await anna.presses("Вступить", where=table.group)
    await anna.says("Имя: Крот\nДевиз: Глубже")
    await set_rules(gm, "Имя\nДевиз\nУм: 1-5")
    await anna.presses("Отправить")
    assert "Ум?" in anna.news
    await anna.says("3")
    await anna.presses("Отправить")
    assert "Ум: 3" in gm.last_message


async def test_a_private_answer_never_joins_the_public_field_above_it(table):
    hint = "(то, что ваш персонаж скрывает от всех и чего он боится больше всего на свете)"
    rules = f"Имя\nВид, для всех\nСтрах {hint}\nРод, для всех\nДолг [лично]\nГерб, для всех"
    filled = (
        f"Имя: Крот\nВид: мал\nСтрах {hint}: совы\nРод: стар\nДолг [лично]: ежу\nГерб: лапа\nЗакрытая часть\nЯ шпион"
    )
    _, anna = await own_game(table, rules, filled)
    assert "Страх: совы\nРод: стар\nДолг: ежу\nГерб: лапа\nПрочее:\nЯ шпион" in await sheet(anna)
    await anna.says("/world", table.group)
    assert table.group.news.endswith("Вид: мал\nРод: стар\nГерб: лапа")


async def test_a_player_who_came_before_the_rules_gets_their_figures(table):
    gm, anna = table.person("Мастер"), table.person("Анна")
    await new_game(gm, table.group, "Своя игра", "own")
    await apply(anna, table.group, "Рим")
    await gm.presses("Принять", "Держава", "Сохранить")
    assert "Название: Рим\nЗолото: 100" in await sheet(anna)


async def test_a_result_drafted_for_a_figure_since_removed_is_still_sent(table):
    gm, anna = await own_game(table, "Держава", "Рим")
    await open_turn(gm)
    await order(anna)
    await gm.says("/close")
    await gm.presses("Писать отписки")
    await gm.writes("Набрали.\nармия +1\nзолото -30")
    await set_rules(gm, "Название\nЗолото: 100\nКаждый ход: ничего")
    await gm.says("/start")
    await gm.presses("Отписки к рассылке", "Разослать отписки")
    assert "Числа «Армия» на листе нет" in gm.ever_shown
    assert "Золото: 70" in await sheet(anna)


async def test_a_field_that_is_removed_comes_back_with_its_value(table):
    gm, anna = await own_game(table, DICE, "Имя: Крот\nДевиз: Глубже\nКлады: рубин")
    await edit_sheet(gm, "Крот", "золото +5")
    assert "С листов уйдут: Девиз, Клады, Золото" in await propose(gm, "Имя\nТело: 1\nУм: 3")
    await gm.presses("Сохранить")
    assert "Золото" not in await sheet(anna)
    assert "кому они видны: Девиз, Клады, Золото" in await propose(gm, DICE)
    await gm.presses("Сохранить")
    shown = await sheet(anna)
    assert all(each in shown for each in ("Глубже", "рубин", "Золото: 15"))


async def test_a_rename_in_mid_turn_follows_into_formulas_actions_and_drafted_results(table):
    gm, anna = await own_game(table, DICE, "Имя: Крот\nДевиз: Глубже\nКлады: рубин")
    await open_turn(gm)
    await order(anna, "Копаю.", "Ум (3)")
    await order(anna, "Думаю.", "Ум (3)")
    await gm.says("/close")
    await gm.presses("Без броска", "Весь список", "Разослать оценки", "Писать отписки")
    await gm.writes("Нашёл.\nзолото +5\n+клады: алмаз")
    renamed = (
        "Имя\nКлич, было: Девиз\nДобыча: список, было: Клады\nТело: 1\nРазум: 0, было: Ум\nКазна: 0 (было: Золото)"
    )
    await set_rules(gm, renamed)
    table.dice.load(2)
    await gm.says("/start")
    await gm.presses("Отписки к рассылке", "Разослать отписки", "Оценить заявки", "Бросок", "Разослать оценки")
    assert "= 5 — ✅ успех" in anna.ever_shown
    await answer(gm, "Придумал.")
    await open_turn(gm)
    assert "пока вы не поправите: Слава" in await propose(gm, renamed + "\nСлава: 0-5")
    await gm.presses("Сохранить")
    shown = await sheet(anna)
    assert all(each in shown for each in ("Глубже", "Добыча: рубин, алмаз", "Разум: 3", "Казна: 18", "Слава: 0"))


async def test_new_bounds_warn_of_what_they_cut_and_an_undo_brings_it_back(table):
    gm, anna = await own_game(table, "Держава", "Рим")
    await open_turn(gm)
    await order(anna)
    assert "Золото 100 → 50 (Рим)" in await propose(gm, REALM.replace("100", "10, до 50"))
    await gm.presses("Сохранить")
    assert "Золото: 50" in await sheet(anna)
    await undo(gm)
    assert "Золото: 100" in await sheet(anna)
    await gm.says("/close")
    assert gm.find("Писать отписки (1)")


async def test_dropping_the_dice_in_mid_turn_leads_straight_to_the_results(table):
    gm, anna = await own_game(table, DICE, "Имя: Крот\nДевиз: Глубже\nКлады: нет")
    await open_turn(gm)
    await order(anna, "Копаю.", "Ум (3)")
    await gm.says("/close")
    await gm.presses("Бросок")
    await set_rules(gm, "Действие: без броска")
    await answer(gm, "Выкопал.")
    assert "Выкопал." in anna.ever_shown


async def test_a_faulty_formula_is_refused_by_its_place(table):
    (gm,) = await own_game(table, "Держава")
    faults = {
        "Каждый ход\nЗолото + 5 × Сёла": "«+ 5 × Сёла» есть «села»",
        "Каждый ход\nЗолото + (5": "«+ (5» обрывается",
        "Каждый ход\nЗолото + 5 / (Города − 1)": "+ 5 / (Города − 1)» выходит деление на ноль",
        "Каждый ход\nЗолото + 99999999 × 99999999": "слишком большое число",
        "Каждый ход\nЗолото + 1000d6": "невозможные кубики",
        "Название\nЗолото: до Армия\nАрмия: до Золото": "по кругу: Золото → Армия → Золото",
        "Бросок: d6 + __import__('os')": "В формуле «d6 + ",
    }
    for text, said in faults.items():
        await propose(gm, text)
        assert said in gm.news
        await gm.says("/cancel")
    assert (await table.game(gm)).play.figures[0].growth == "+ 50 × Города − 10 × Армия"


@pytest.mark.parametrize(("change", "cause"), [("города = 0", "деление на ноль"), ("армия = 900 трлн", "большое")])
async def test_a_formula_that_fails_on_one_sheet_does_not_stop_the_turn(table, change, cause):
    gm, anna, boris = await own_game(table, REALM + "\nКаждый ход\nЗолото + 60 × Армия / Города", "Рим", "Тир")
    await open_turn(gm)
    await edit_sheet(gm, "Рим", change)
    await gm.says("/close")
    await open_turn(gm)
    assert "Рим, «Золото»: формула не сработала" in gm.ever_shown
    assert cause in gm.ever_shown
    assert "Золото: 100" in await sheet(anna)
    assert "Золото: 160" in await sheet(boris)


@pytest.mark.parametrize("open_table", [False, True])
async def test_what_is_for_the_gm_alone_reaches_nobody_else(table, open_table):
    rules = (
        "Имя\nДевиз\nЗолото: 10, до 100 + Порча\nПорча: 7331, только мастер\nДосье (только мастер)\n"
        "Улики: список, только мастер\nКаждый ход\nЗолото + Порча / 7000\nПорча + d6\nБросок: d6"
    )
    gm, anna, boris = await own_game(table, rules, "Имя: Крот\nДевиз: Глубже", "Имя: Сыч\nДевиз: Выше")
    if open_table:
        await gm.presses("Стол тайный")
        await gm.taps(gm.last, gm.last.keyboard[0][0])
    assert (await table.game(gm)).settings.open_table == open_table
    await gm.says("/sheet")
    await gm.presses("Крот", "Тексты", "Досье")
    await gm.writes("Оборотень.")
    await gm.presses("Сохранить")
    await open_turn(gm)
    await order(anna, "Копаю.")
    await gm.says("/close")
    await gm.presses("Бросок", "Разослать оценки")
    await answer(gm, "Выкопал.\nпорча +1000\n+улики: шерсть")
    await open_turn(gm)
    await set_rules(gm, rules.replace("Порча: ", "Скверна: было: Порча, ").replace("100 + Порча", "100 + Скверна"))

    secrets = ["Порч", "порч", "Скверн", "7331", "8331", "Досье", "Оборотень", "Улики", "шерсть"]
    for command in ("/rules", "/sheet", "/world", "/history", "/find шерстью", "/find оборотня", "/find скверна"):
        await anna.says(command)
        await anna.says(command, table.group)
    await reads(anna, sees=["Выкопал.", "Глубже"], never=secrets)
    await reads(boris, sees=["Выкопал."] * open_table, never=[*secrets, "Глубже"])
    await reads(gm, sees=["Оборотень", "шерсть"])
    shown = (anna.ever_shown + boris.ever_shown + table.group.ever_shown).replace("шерстью", "")
    assert [each for each in secrets if each in shown] == []
    assert ("Выкопал." in table.group.ever_shown) == open_table


async def test_opening_a_secret_is_warned_of(table):
    gm, _ = await own_game(table, "Имя\nПорча: 1, только мастер", "Крот")
    assert "уже написанным: Скверна" in await propose(gm, "Имя\nСкверна: 1, лично, было: Порча")


@pytest.mark.parametrize("asked", [True, False])
async def test_the_rules_file_starts_another_game(table, asked):
    (gm,) = await own_game(table, DICE)
    await gm.presses("Правила игры", "Файлом")
    other, group = table.person("Другой", "en"), table.new_group("Club")
    await new_game(other, group, "Second", "own")
    if asked:
        await other.presses("My own blank, or a rules file")
    await other.says("", document=last_file(gm))
    if not asked:
        await other.presses("It is the game's rules")
    await other.presses("Save")
    first, second = (await table.game(gm)).play, (await table.game(other)).play
    assert (second.rulebook, second.figures) == (first.rulebook, first.figures)


async def test_once_there_are_rules_only_a_text_with_their_headings_is_offered_as_rules(table):
    (gm,) = await own_game(table, "Держава")
    await gm.says("Над Римом встаёт солнце.")
    assert not gm.find("Это правила игры")
    await gm.presses("Не нужно")
    await gm.says(DICE)
    await gm.presses("Это правила игры", "Сохранить")
    assert (await table.game(gm)).play.rulebook.name_label == "Имя"


async def test_results_come_back_in_the_batch_document_and_can_be_found_and_undone(table):
    gm, anna = await own_game(table, "Держава", "Рим")
    await apply(boris := table.person("Борис"), table.group, "Тир")
    await gm.presses("Принять")
    await open_turn(gm)
    await order(anna)
    await order(boris, "Торгую пурпуром.")
    await gm.says("/close")
    batch = await batch_file(gm)
    assert "Золото: 100" in batch.text
    batch.write(1, "Триремы на воде.\nзолото -30")
    batch.write(2, "Пурпур продан.\n+50 золота\nРим: золото -5")
    await batch.sent_by(gm)
    await gm.presses("Разослать отписки")
    assert "Золото: 65" in await sheet(anna)
    assert "Золото: 150" in await sheet(boris)
    await anna.says("/find трирема")
    assert "Триремы на воде." in anna.news
    await boris.says("/find трирема")
    assert "на воде" not in boris.news
    await undo(gm)
    assert "Золото: 100" in await sheet(anna)


async def test_a_dash_before_a_number_is_not_taken_for_a_minus(table):
    gm, anna = await own_game(table, "Держава", "Рим")
    await open_turn(gm)
    await order(anna)
    await gm.says("/close")
    await gm.presses("Писать отписки")
    await gm.writes("Казна пустеет.\nЗолото — 10")
    assert "Золото — 10" in gm.last_message
    assert not gm.find("Разослать отписки")
