"""Whatever a GM's habits, a text reaches only the reader that it was written for."""

import re

import pytest

from tests.support.batch import batch_file, colonies_file, crew_rolls, drafted
from tests.support.island import apply, new_game, open_turn, sheet_of
from tests.support.notebook import found
from tests.support.own import order, own_game, set_rules

RULES = "Имя\nЗолото: 100\nРок: 0, только мастер"


async def three_orders(table):
    gm, *players = await own_game(table, RULES, "Имя: Велл", "Имя: Марта", "Имя: Иона")
    await open_turn(gm)
    for player, text in zip(players, ("Ищу брата.", "Везу камень.", "Молюсь."), strict=True):
        await order(player, text)
    await gm.says("/close")
    return gm, *players


async def first_result(table, text):
    gm, *players = await three_orders(table)
    await gm.presses("Писать отписки")
    await gm.writes(text)
    return gm, *players


async def send_what_is_written(gm):
    await gm.says("/start")
    await gm.presses("Отписки к рассылке", "Разослать отписки")


@pytest.mark.parametrize("heading", ["3. Иона, часовня", "3. Иона [успех]", "III. Иона", "3. Иона · 3 из 3"])
async def test_a_heading_with_a_qualifier_cuts_the_text(table, heading):
    gm, _, marta, iona = await three_orders(table)
    await gm.says(f"2. Марта\nКамень твой.\n\n{heading}\nКрест под полом.\nзолото +5")
    await gm.presses("Разослать отписки")
    assert "Крест под полом." in iona.ever_shown
    assert "Крест" not in marta.ever_shown
    assert "Золото: 105" in await sheet_of(iona)


async def test_a_heading_of_another_shape_is_asked_about_and_one_tap_cuts_there(table):
    gm, vell, _, iona = await first_result(table, "Брат жив.\n\nТеперь Иона\nКрест под полом.")
    assert "для другого персонажа: Иона" in gm.last_message
    await gm.presses("Это отписка 3: Иона")
    assert {number: body.text for number, body in (await drafted(gm)).items()} == {
        1: "Брат жив.",
        3: "Крест под полом.",
    }
    await gm.presses("Разослать отписки")
    assert "Крест под полом." in iona.ever_shown
    assert "Крест" not in vell.ever_shown


@pytest.mark.parametrize("inside", ["Жду у моста.\nМарта", "Марта:\n— Уходи.", "В списке:\nМарта\nИона"])
async def test_a_name_inside_a_result_does_not_give_the_rest_away(table, inside):
    gm, _, marta, _ = await three_orders(table)
    await gm.says(f"1. Велл\nТы читаешь.\n{inside}\nПод письмом лежит ключ.\n\n3. Иона\nКрест под полом.")
    assert 2 not in await drafted(gm)
    if gm.find("Разослать отписки"):
        await gm.presses("Разослать отписки")
    assert "ключ" not in marta.ever_shown


async def test_everybodys_figures_after_the_last_result_do_not_go_to_its_player(table):
    gm, _, _, iona = await three_orders(table)
    await gm.says("2. Марта\nКамень твой.\n\n3. Иона\nКрест под полом.\n\nВелл: 12/15HP, 70 золота\nМарта: 15/15HP")
    if gm.find("Разослать отписки"):
        await gm.presses("Разослать отписки")
    assert "12/15" not in iona.ever_shown
    assert "12/15" in gm.ever_shown


@pytest.mark.parametrize("label", ["Ионе:", "Для Ионы:", "Жертве:", "Противнику:"])
async def test_words_for_the_victim_go_to_the_victim_with_the_change(table, label):
    gm, vell, _, iona = await first_result(
        table, f"Крест твой.\nИона: золото -30\n{label} Утром ты не находишь креста."
    )
    await gm.says("/start")
    await gm.presses("Отписки к рассылке")
    assert "Прочтёт только Иона" in gm.news
    assert "ничего не узнает" not in gm.news
    await gm.presses("Разослать отписки")
    assert "Утром ты не находишь креста." in iona.ever_shown
    assert "Крест твой" not in iona.ever_shown
    assert "Утром" not in vell.ever_shown
    assert "Золото: 70" in await sheet_of(iona)


async def test_words_for_another_character_work_in_island(table):
    gm, crew = await crew_rolls(table, 90, 90)
    await gm.presses("Писать отписки")
    await gm.writes("Крест твой.\nМарии: Утром ты не находишь креста.\nстресс +5")
    await send_what_is_written(gm)
    assert "Утром ты не находишь креста." in crew[1].ever_shown
    assert "Утром" not in crew[0].ever_shown
    assert "Стресс: 5" in await sheet_of(crew[1])
    assert "Стресс: 0" in await sheet_of(crew[0])


async def test_words_for_another_colony_work_in_fate(table):
    gm, crew = await colonies_file(table, players=2, actions=1)
    await gm.says("/close")
    for _ in crew:
        await gm.presses("Другое…", "Без броска")
    await gm.presses("Разослать оценки")
    await gm.says("1. Марс\nРуда найдена.\nДля Улья: Ночью вы слышите бурение.")
    await gm.presses("Разослать отписки")
    assert "бурение" in crew[1].ever_shown
    assert "бурение" not in crew[0].ever_shown


@pytest.mark.parametrize("label", ["Заметка:", "Заметки мастера:", "Заметки для себя:", "Note to self:"])
async def test_a_note_in_a_result_goes_to_the_notebook(table, label):
    gm, vell, *_ = await first_result(table, f"Брат жив.\n{label} Брата подменили.")
    await send_what_is_written(gm)
    assert "Брат жив." in vell.ever_shown
    assert "подменили" not in vell.ever_shown
    assert await found(gm, "подменили")
    assert not await found(vell, "подменили")


async def test_a_note_in_a_post_goes_to_the_notebook(table):
    gm, _ = await own_game(table, RULES, "Имя: Марта")
    await open_turn(gm, "Зима близко.\nЗаметки для себя:\nМарту казнят в 7 ходу")
    assert "Зима близко." in table.group.ever_shown
    assert "казнят" not in table.group.ever_shown
    assert await found(gm, "казнят")


async def test_a_line_under_another_secret_label_stops_and_one_tap_puts_it_in_the_notebook(table):
    gm, vell, *_ = await first_result(table, "Брат жив.\n\nСекреты:\nБрата подменили.")
    await gm.presses("В заметки")
    await send_what_is_written(gm)
    assert "Брат жив." in vell.ever_shown
    assert "подменили" not in vell.ever_shown
    assert await found(gm, "подменили")


async def test_the_file_has_a_place_for_a_note_and_for_changes(table):
    gm, crew = await crew_rolls(table, 10)
    file = await batch_file(gm)
    file.write(1, "Лодка течёт.")
    file.write(1, "Течь устроил боцман.", "Заметка:")
    file.write(1, "стресс +7", "Изменения:")
    await file.sent_by(gm)
    await gm.presses("Разослать отписки")
    assert "боцман" not in crew[0].ever_shown
    assert "Стресс: 7" in await sheet_of(crew[0])
    assert await found(gm, "боцман")


@pytest.mark.parametrize("line", ["Рок: 7740", "Рок растёт на 2", "Всем: Рок уже близко."])
async def test_a_figure_that_only_the_gm_sees_is_never_named_to_others_unasked(table, line):
    gm, vell, *_ = await first_result(table, f"Брат жив.\n{line}")
    if not gm.find("Отправить как есть"):
        await send_what_is_written(gm)
    assert "Рок" not in vell.ever_shown + table.group.ever_shown


@pytest.mark.parametrize("line", ["Заметки: только мастер", "Заговор (только мастер): 0"])
async def test_a_field_marked_for_the_gm_is_never_asked_of_a_player(table, line):
    gm, anna = table.person("Мастер"), table.person("Анна")
    await new_game(gm, table.group, "Своя игра", "own")
    await set_rules(gm, f"Имя\n{line}")
    await apply(anna, table.group, "Имя: Велл")
    await gm.presses("Принять")
    await sheet_of(anna)
    assert line.split()[0].strip(":") not in anna.ever_shown


@pytest.mark.parametrize("name", ["Копия {}.pages", "{}.odt", "{} (1).pdf"])
async def test_a_copy_of_the_batch_file_in_any_format_is_no_handout_unasked(table, name):
    gm, crew = await crew_rolls(table, 90)
    stem = (await batch_file(gm)).name.removesuffix(".docx")
    await gm.presses("Писать отписки")
    await gm.says("", document=(name.format(stem.replace("-", "_") if "odt" in name else stem), b"PK\x03\x04 other"))
    assert "копи" in gm.news
    await gm.says("/start")
    assert not any(each.document for each in crew[0].messages)
    assert await drafted(gm) == {}


async def test_a_new_result_may_repeat_a_line_of_one_that_was_sent(table):
    gm, _ = await crew_rolls(table, 90, 90, 90)
    await gm.says("1. Томас\nШторм стихает.")
    await gm.presses("Разослать отписки")
    file = await batch_file(gm)
    file.write(2, "Утро.\nШторм стихает.")
    file.write(3, "Вечер.")
    await file.sent_by(gm)
    written = await drafted(gm)
    assert (written[2].text, written[3].text) == ("Утро.\nШторм стихает.", "Вечер.")


async def test_the_review_shows_how_each_text_ends_and_beside_the_button_what_is_missing(table):
    gm, _ = await crew_rolls(table, 90, 90)
    story = "Сначала был шторм. " + "Волны бьют о борт. " * 30 + "Последним тонет руль."
    await gm.says(f"1. Томас\n{story}")
    assert all(each in gm.last_message for each in ("Сначала был шторм", "тонет руль.", f"знаков: {len(story)}"))
    assert "Мария Кортес" in "\n".join(gm.last_message.split("\n")[-4:])


async def test_a_nickname_above_a_blank_is_not_the_public_name(table):
    gm, anna = table.person("Мастер"), table.person("Анна")
    await new_game(gm, table.group)
    await anna.presses("Вступить", where=table.group)
    await anna.says("Ник: darkangel\nИмя персонажа: Тим\nСтрасти: ром\nАмбиция: шхуна\nПредыстория: Юнга.")
    await anna.presses("Отправить")
    await gm.presses("Принять")
    assert "Имя: Тим" in await sheet_of(anna)


@pytest.mark.parametrize(
    "blank",
    [
        "Имя.\nТим.\nАмбиция.\nКупить шхуну.\nДолги.\nдолжен ростовщику",
        "1). Имя моего героя: Тим\n2). Амбиция: Купить шхуну\n3). Долги: должен ростовщику",
    ],
)
async def test_an_unknown_heading_written_like_the_known_ones_goes_to_the_backstory(table, blank):
    gm, anna = table.person("Мастер"), table.person("Анна")
    await new_game(gm, table.group)
    await anna.presses("Вступить", where=table.group)
    await anna.says(blank)
    await anna.says("ром")
    fields = dict(line.partition(": ")[::2] for line in anna.last_message.split("\n"))
    assert (fields["Имя"].strip("."), fields["Амбиция"].strip(".")) == ("Тим", "Купить шхуну")
    assert "должен ростовщику" in anna.last_message.partition("Предыстория")[2]


@pytest.mark.parametrize(
    "line",
    [
        "Иона увидит только это: утром руль ходит туго.",
        "Ионе сообщить: руль ходит туго.",
        "[spoiler=Иона]Руль ходит туго.[/spoiler]",
        "Ну и Иона.\nРуль ходит туго.",
        "Кто где:\nВелл в гроте, Марта на чердаке, и руль ходит туго.",
        "(на самом деле руль ходит туго)",
        "Рулевой клянётся. (Он врёт, руль ходит туго.)",
        "NB! руль ходит туго",
        "@Иона руль ходит туго.",
        "Переходим к Ионе. Руль ходит туго.",
        "И последний на сегодня, Иона: руль ходит туго.",
        "\nУ Марты всё тихо.\n\nУ Ионы руль ходит туго.",
        "Для Хана:\nРуль ходит туго.",
        "ИНОА\nРуль ходит туго.",
        "Мои пометки, не для игроков:\nруль ходит туго",
        "Руль ходит туго — ему не говорить.",
        "В дневнике одна строка:\nЗаметка: руль ходит туго.",
        "Заметка: он врёт.\nРуль ходит туго.",
    ],
)
async def test_words_that_may_be_for_another_reader_stop_whatever_their_wording(table, line):
    gm, vell, *_ = await first_result(table, f"Брат жив.\n{line}")
    await gm.says("/start")
    assert not gm.find("Отписки к рассылке")
    assert "туго" not in vell.ever_shown


async def test_what_follows_words_for_a_victim_is_asked_about(table):
    gm, vell, _, iona = await first_result(table, "Ты крадёшься.\nИоне: Утром креста нет.\nКрест у тебя за пазухой.")
    await gm.presses("Это уже сам текст")
    await send_what_is_written(gm)
    assert "за пазухой" in vell.ever_shown
    assert "за пазухой" not in iona.ever_shown


async def test_a_result_that_is_written_is_never_replaced_from_inside_another(table):
    gm, *_ = await three_orders(table)
    await gm.says("3. Иона\nКрест под полом.")
    await gm.presses("1")
    await gm.writes("Брат жив.\n\nТеперь Иона\nОн молчит.")
    assert not gm.find("Это отписка 3: Иона")
    assert gm.find("Отправить как есть")


async def test_a_name_whose_vowel_drops_out_is_known_in_its_cases(table):
    gm, _ = await crew_rolls(table, 90, 90, 90)
    await gm.says("Для Марии:\nВторая.\n\nДля Пса:\nТретья.")
    assert {number: body.text for number, body in (await drafted(gm)).items()} == {2: "Вторая.", 3: "Третья."}


async def test_a_piece_that_fits_nobody_goes_to_the_notebook_with_one_tap(table):
    gm, *_ = await three_orders(table)
    await gm.says("1. Велл\nБрат жив.\n\n2. Марта\nКамень твой.\n\nНа будущее\nЛоцман предаст.")
    await gm.presses("А", "В заметки")
    assert (await drafted(gm))[2].text == "Камень твой."
    assert await found(gm, "лоцман")


async def test_a_name_is_known_in_a_case_that_its_stem_differs_in(table):
    gm, order_, _ = await own_game(table, RULES, "Имя: Орден Зари", "Имя: Ганза")
    await open_turn(gm, "Горят сёла.\nЛично Ордену: поджёг ваш брат.")
    assert "поджёг" in order_.ever_shown
    assert "поджёг" not in table.group.ever_shown


async def test_a_result_under_two_names_can_go_to_both(table):
    gm, *_ = await three_orders(table)
    await gm.says("Велл\nБрат жив.\n\nМарта и Иона\nВы тянете камень.")
    await gm.presses("А", "Каждому из них")
    assert [body.text for _, body in sorted((await drafted(gm)).items())] == ["Брат жив.", *["Вы тянете камень."] * 2]


async def test_a_preview_says_that_a_line_will_be_asked_about(party):
    await party.gm.says("/announce Шторм стихает.\nTODO утопить боцмана")
    await party.gm.presses("Готово")
    assert "Перед отправкой спрошу об этой строке: TODO утопить боцмана" in party.gm.last_message


@pytest.mark.parametrize(
    "batch",
    [
        "1) Брат жив.\n2) Камень твой.\n3) Крест под полом.",
        "1) брат жив\n2) камень твой\nзолото +5\n3) крест под полом",
        "Итоги:\n1. брат жив\n2. камень твой\n3. крест под полом",
        "Вот и отписки.\n\n1. Брат жив.\n\n2. Камень твой.",
    ],
)
async def test_results_that_have_only_numbers_are_not_one_players_list(table, batch):
    gm, vell, marta, _ = await first_result(table, batch)
    await gm.presses("Это отписка 2: Марта")
    await send_what_is_written(gm)
    assert "рат жив" in vell.ever_shown
    assert "амень твой" not in vell.ever_shown
    assert "под полом" not in vell.ever_shown + marta.ever_shown


async def test_a_heading_may_have_a_qualifier_in_brackets_before_its_result(table):
    gm, _, marta, iona = await three_orders(table)
    await gm.says("Велл (брат) - Брат жив.\nМарта (камень) - Камень твой.\nИона (молитва) - Крест под полом.")
    if gm.find("Да, это отписки"):
        await gm.presses("Да, это отписки")
    await gm.presses("Разослать отписки")
    assert "Крест под полом." in iona.ever_shown
    assert "Крест" not in marta.ever_shown


@pytest.mark.parametrize("label", ["Асе", "Аське"])
async def test_a_label_like_the_first_is_asked_about_though_it_is_a_short_name_or_a_nickname(table, label):
    gm, *players = await own_game(table, RULES, "Имя: Велл", "Имя: Ася")
    await open_turn(gm)
    for player in players:
        await order(player)
    await gm.says("/close")
    await gm.presses("Писать отписки")
    await gm.says(f"Велл: лампа зажглась, внизу чужая лодка.\n{label}: Мирон проговорился про пещеру.")
    if gm.find("Готово"):
        await gm.presses("Готово")
    assert not gm.find("Разослать отписки")
    assert re.search("Ас[яе]", gm.last_message)
