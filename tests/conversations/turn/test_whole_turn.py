"""The GM's whole turn, from the deadline to the next announcement, in few inputs."""

from tests.support.batch import CREW, WordBatch, colonies_file, crew_files, last_file
from tests.support.island import roll, rule


async def test_an_island_turn_of_14_actions_and_6_consequences_takes_at_most_25_inputs(table):
    gm, crew = await crew_files(table, players=7, actions=2)
    gm.inputs = 0
    await table.waits(days=2)
    for _ in range(14):
        await rule(gm)
    await gm.presses("Разослать оценки")
    for place, player in enumerate(crew):
        await roll(player, 90)
        await roll(player, 10 if place < 6 else 90)

    await gm.presses("Файлом")
    file = WordBatch(*last_file(gm))
    assert file.text.count("\nПоследствие:") == file.text.count("\nЕсли ослабит:") == 6
    for number in range(1, 15):
        file.write(number, f"Вот что вышло из дела №{number}.")
        if any(each.text.startswith("Последствие:") for each in file.under(number)):
            file.write(number, f"рана №{number}", "Последствие:")
            file.write(number, f"царапина №{number}", "Если ослабит:")
    file.write(0, "Начался сезон дождей.")
    await file.sent_by(gm)
    assert all(f"из дела №{number}." in gm.news for number in range(1, 15)), "every result is in the review"
    assert gm.news.count("рана №") == gm.news.count("царапина №") == 6
    assert not any("Вот что вышло" in player.ever_shown for player in crew)

    await gm.presses("Разослать отписки")
    for place, player in enumerate(crew):
        assert player.ever_shown.count("Вот что вышло") >= 2
        others = [name for name in CREW if name != CREW[place]]
        assert not any(f"{name} втайне" in player.ever_shown for name in others)
        if place < 6:
            await player.presses("Ослабить")
            assert "царапина №" in player.news
    await gm.presses("Новый ход", "2 дня", "Опубликовать")
    assert "Начался сезон дождей." in table.group.news
    assert gm.inputs <= 25


async def test_a_fate_turn_of_10_actions_takes_at_most_25_inputs(table):
    gm, crew = await colonies_file(table)
    gm.inputs = 0
    await table.waits(days=2)
    for _ in range(10):
        await gm.presses("0")
    await gm.presses("Разослать оценки")
    await table.waits(days=2)

    await gm.presses("Файлом")
    file = WordBatch(*last_file(gm))
    for number in range(1, 11):
        file.write(number, f"Вот что вышло из дела №{number}.")
    file.write(0, "Поднялась буря.")
    await file.sent_by(gm)
    assert all(f"из дела №{number}." in gm.news for number in range(1, 11))

    await gm.presses("Разослать отписки", "Новый ход", "2 дня", "Опубликовать")
    assert all(player.ever_shown.count("Вот что вышло") >= 2 for player in crew)
    assert "Поднялась буря." in table.group.news
    assert gm.inputs <= 25
