"""Several results in a text of the GM's own."""

import pytest

from tests.support.batch import crew_files, crew_rolls, drafted
from tests.support.island import roll, rule

ALL = {1: "Первая.", 2: "Вторая.\n\nС абзацем.", 3: "Третья."}


async def texts(gm):
    return {number: body.text for number, body in (await drafted(gm)).items()}


@pytest.mark.parametrize(
    "headings",
    [
        ("1. Томас Грей", "2. Мария Кортес", "3. Чёрный Пёс"),
        ("1) ТОМАС", "2) МАРИЯ", "3) ЧЕРНЫЙ ПЕС"),
        ("Томас", "Мария Кортес", "Чёрный пёс"),
        ("**Томас:**", "**Мария:**", "**Чёрный Пёс:**"),
        ("[b]Томас[/b]", "[b]Мария[/b]", "[b]Чёрный Пёс[/b]"),
        ("I. Томас, часовня", "2. Мария [успех]", "Чёрный Пёс · 3 из 3"),
    ],
)
async def test_results_under_headings_go_to_their_actions_in_any_order(table, headings):
    gm, _ = await crew_rolls(table, 90, 90, 90)
    await gm.says("\n\n".join(f"{headings[number - 1]}\n{ALL[number]}" for number in (3, 1, 2)))
    assert await texts(gm) == ALL
    assert gm.find("Разослать отписки")


async def test_a_text_file_sent_at_the_first_result_does_not_go_whole_to_the_first_player(table):
    gm, crew = await crew_rolls(table, 90, 90)
    await gm.presses("Писать отписки")
    await gm.says("", document=("ход.txt", "1. Томас\nПервая.\n2. Мария\nВторая.".encode("cp1251")))
    await gm.presses("Разослать отписки")
    assert "Первая." in crew[0].news
    assert "Вторая." not in crew[0].ever_shown


async def test_a_paste_that_telegram_split_is_one_text(table):
    gm, _ = await crew_rolls(table, 90, 90)
    long = "Волны бьют о борт. " * 200
    await gm.says(f"1. Томас\n{long}".strip())
    await gm.says("И вот берег.\n\n2. Мария\nВторая.")
    found = await texts(gm)
    assert found[1].startswith(long.strip())
    assert found[1].endswith("И вот берег.")
    assert found[2] == "Вторая."


async def test_a_heading_that_fits_no_action_is_named_and_joins_no_other_result(table):
    gm, _ = await crew_rolls(table, 90, 90)
    await gm.says("1. Томас\nПервая.\n\n7. Билли Бонс\nЧужая.")
    assert "«7. Билли Бонс» не подходит ни к одному действию" in gm.last_message
    assert await texts(gm) == {1: "Первая."}
    await gm.presses("А", "2. Мария Кортес")
    assert await texts(gm) == {1: "Первая.", 2: "Чужая."}


async def test_a_name_with_two_actions_or_a_number_against_its_name_is_asked_about(table):
    gm, crew = await crew_files(table, players=2, actions=2)
    await gm.says("/close")
    for _ in range(4):
        await rule(gm)
    await gm.presses("Разослать оценки")
    for player in crew * 2:
        await roll(player, 90)
    await gm.says("2. Томас\nЯсная.\n\n1. Мария\nЧья?")
    assert "можно понять по-разному" in gm.last_message
    await gm.says("Мария\nКоторая?\n\nТомас\nИ эта?")
    assert gm.last_message.count("можно понять по-разному") == 2
    assert await texts(gm) == {2: "Ясная."}


async def test_one_result_that_mentions_other_characters_stays_one_result(table):
    gm, _ = await crew_rolls(table, 90, 90)
    story = "Ты входишь в таверну.\nМария Кортес уже там.\nВ сумке:\n1. Вода\n2. Хлеб"
    await gm.presses("Писать отписки")
    await gm.writes(story)
    assert await texts(gm) == {1: story}


async def test_editing_the_message_edits_the_results(table):
    gm, _ = await crew_rolls(table, 90, 90)
    message = await gm.says("1. Томас\nПервая.\n2. Мария\nВторая.")
    await gm.edits(message, "1. Томас\nПервая.\n2. Мария\nДругая.")
    assert await texts(gm) == {1: "Первая.", 2: "Другая."}


async def test_results_typed_into_another_draft_are_asked_about(table):
    gm, _ = await crew_rolls(table, 90, 90)
    await gm.says("/announce")
    await gm.says("1. Томас\nПервая.\n2. Мария\nВторая.")
    assert await texts(gm) == {}
    await gm.presses("Да, это отписки")
    assert await texts(gm) == {1: "Первая.", 2: "Вторая."}


async def test_a_second_paste_says_what_it_has_replaced(table):
    gm, _ = await crew_rolls(table, 90, 90)
    await gm.says("1. Томас\nПервая.\nстресс +5\n2. Мария\nВторая.")
    assert "заменил" not in gm.news
    await gm.says("1. Томас\nИная.\n2. Мария\nВторая.")
    assert "Томас Грей: этот текст заменил присланный раньше" in gm.news
