"""A sheet's way to the GM and back."""

import pytest

from tests.support.island import apply, blank, new_game


@pytest.fixture
async def people(table):
    gm, anna = table.person("Мастер"), table.person("Анна")
    await new_game(gm, table.group)
    return gm, anna


async def test_a_paste_with_a_field_missing_asks_for_that_alone(table, people):
    _, anna = people
    await anna.presses("Вступить", where=table.group)
    await anna.says("Имя: Томас Грей\nСтрасти: ром\nПредыстория: Сбежал с каторги.")
    assert "амбиция" in anna.last_message
    await anna.says("власть")
    assert "Имя: Томас Грей\nСтрасти: ром\nАмбиция: власть\nПредыстория:\nСбежал с каторги." in anna.last_message


async def test_a_bad_value_in_a_paste_is_named_and_the_rest_is_kept(table, people):
    _, anna = people
    await anna.presses("Вступить", where=table.group)
    await anna.says(blank("Томас", assets="галеон (250)").replace("Стресс: 0", "Стресс: 30"))
    assert "«галеон» указана как 250, а может быть от 1 до 100" in anna.last_message
    assert "начинает с нуля" in anna.last_message
    await anna.says("галеон (100)")
    assert "Имя: Томас" in anna.last_message
    assert anna.find("Отправить")


async def test_a_paste_that_the_client_split_is_read_whole(table, people):
    gm, anna = people
    await anna.presses("Вступить", where=table.group)
    await anna.says(blank("Томас", backstory="Долгая история. " * 240))
    await anna.says("И её конец.")
    await anna.presses("Отправить")
    assert gm.news.count("Долгая история.") == 240
    assert "И её конец." in gm.news


async def test_editing_a_pasted_sheet_changes_the_preview(table, people):
    _, anna = people
    await anna.presses("Вступить", where=table.group)
    pasted = await anna.says(blank("Тмоас"))
    await anna.edits(pasted, blank("Томас"))
    assert "Имя: Томас" in anna.last_message


@pytest.mark.parametrize(
    ("choice", "assets", "legacy"),
    [("Без активов", False, "0"), ("Выдать даром", True, "0"), ("В долг", True, "-20")],
)
async def test_when_legacy_falls_short_the_gm_chooses(table, people, choice, assets, legacy):
    gm, anna = people
    await apply(anna, table.group, blank("Томас", assets="лодка (20)", statuses="беглый"))
    await gm.presses(choice, "25")
    await anna.says("/sheet")
    assert ("лодка" in anna.last_message) == assets
    assert "Статусы: беглый" in anna.last_message
    assert f"Награда за амбицию: 25\nОчки легаси: {legacy}\n" in anna.last_message


async def test_the_gm_sends_a_sheet_back_and_the_player_changes_one_field(table, people):
    gm, anna = people
    await apply(anna, table.group, blank("Бэтмен"))
    stale = gm.button("Принять")
    await gm.presses("На доработку")
    await gm.says("Имя не из той эпохи.")
    assert "Имя не из той эпохи." in anna.last_message

    await anna.presses("Доработать лист", "Изменить", "Имя")
    await anna.says("Томас")
    await anna.presses("Отправить")
    assert "Имя: Томас" in gm.last_message
    assert "Сбежал с каторги." in gm.last_message
    await gm.taps(*stale)
    assert "устарела" in gm.toast


async def test_the_gm_corrects_a_sheet_before_accepting_it(table, people):
    gm, anna = people
    await apply(anna, table.group, blank("Томас", assets="галеон (1)"))
    await gm.presses("Изменить", "Изменить", "Активы")
    assert "Сейчас: галеон (1)" in gm.last_message
    await gm.says("ялик (5)")
    await gm.presses("Сохранить", "В долг")
    await gm.says("101")
    assert "от 1 до 100" in gm.last_message
    await gm.says("10")

    await gm.says("/sheet")
    await gm.presses("Томас")
    assert "Активы: ялик (5)" in gm.last_message
    assert "Очки легаси: -5" in gm.last_message


async def test_following_the_link_again_keeps_the_draft(table, people):
    _, anna = people
    await anna.presses("Вступить", where=table.group)
    await anna.says("Томас")
    await anna.presses("Вступить", where=table.group)
    assert "страсть" in anna.last_message
    assert len((await table.game(anna)).seats) == 1
