"""Rolling at once, as the GM and the players meet it."""

from tests.support.island import act, draft_action, edit_sheet, roll, rule, stress_of

WARNING = "Кубик брошу сразу с оценкой"


async def switch(gm, on=True):
    await gm.opens_setting("Бросок сразу")
    await gm.presses("Да" if on else "Нет")


async def send_ruling(gm):
    await gm.says("/close")
    await rule(gm)
    await gm.presses("Разослать оценки")


async def test_players_are_told_of_the_switch_at_the_stress_step_on_the_preview_and_in_the_rules(party):
    gm, anna, boris = party
    await switch(gm)
    assert all("Бросок сразу включён" in each.last_message for each in (anna, boris))
    await boris.says("/act")
    await boris.writes("Иду в лес.")
    await boris.says("Найти воду")
    assert WARNING in boris.last_message
    assert "можно будет поменять" not in boris.last_message
    await boris.says("10")
    assert WARNING in boris.last_message
    await anna.says("/rules")
    assert "Бросок сразу." in anna.news

    await switch(gm, on=False)
    assert "Бросок сразу выключен" in anna.last_message
    await anna.says("/rules")
    assert "Бросок сразу." not in anna.news
    await draft_action(anna)
    assert WARNING not in anna.ever_shown
    assert "напишите число; после оценки его можно будет поменять." in anna.ever_shown


async def test_the_ruling_the_odds_and_the_roll_come_in_one_message_and_the_gm_goes_straight_on(party):
    gm, anna, _ = party
    await switch(gm)
    await act(anna, stress=20)
    party.table.dice.load(35)
    await send_ruling(gm)
    told = anna.last_message
    places = [told.index(each) for each in ("Ситуация рискованная", "Успех: 71%", "стресса: 20", "35 + 20 = 55")]
    assert places == sorted(places)
    assert not anna.find("Бросить кубик")
    await gm.presses("Писать отписки")
    assert "35 + 20 = 55" in gm.news


async def test_a_preview_from_before_the_switch_files_an_action_that_waits(party):
    gm, anna, _ = party
    await draft_action(anna, stress=20)
    await switch(gm)
    await anna.presses("Отправить")
    await send_ruling(gm)
    assert "поэтому кубик ждёт вас" in anna.last_message
    await roll(anna, 60)
    assert "60 + 20 = 80" in anna.last_message


async def test_editing_a_message_after_the_switch_is_no_consent(party):
    gm, _, boris = party
    await boris.says("/act")
    message = await boris.says("Иду в лес.")
    await boris.presses("Готово")
    await boris.says("Найти воду")
    await boris.presses("10", "Отправить")
    await switch(gm)
    await boris.edits(message, "Иду в горы.")
    await send_ruling(gm)
    assert "Иду в горы." in gm.ever_shown
    assert boris.find("Бросить кубик")


async def test_a_passion_comes_at_once_only_to_a_player_whose_preview_warned_of_it(party):
    gm, anna, boris = party
    await switch(gm)
    await act(anna, stress=30)
    for name in ("Анна", "Борис"):
        await edit_sheet(gm, name, "стресс +70")
    await act(boris, stress=30)
    await gm.says("/close")
    await rule(gm)
    await rule(gm)
    await gm.presses("Разослать оценки")
    assert "Сразу бросать не стал: теперь этот стресс принесёт новую страсть" in anna.last_message
    assert (await stress_of(anna), await stress_of(boris)) == (70, 0)


async def test_a_player_whose_die_was_held_changes_their_stress_and_rolls_when_they_choose(party):
    gm, anna, _ = party
    await switch(gm)
    await act(anna, stress=50)
    await edit_sheet(gm, "Анна", "стресс +70")
    await send_ruling(gm)
    assert "уже не помещается" in anna.last_message
    await anna.presses("10")
    assert await stress_of(anna) == 70
    await roll(anna, 60)
    assert await stress_of(anna) == 80
