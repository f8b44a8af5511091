"""The premise and the house rules."""

from tests.support.island import edit_sheet, new_game


async def publish(gm, label, *parts):
    await gm.says("/settings")
    await gm.presses(label)
    if gm.find("Опубликовать"):
        await gm.presses("Назад", "Стереть")
    for part in parts:
        await gm.says(part)
    await gm.presses("Готово", "Опубликовать")


async def test_the_invitation_takes_the_premise_in_place_and_keeps_its_buttons(table):
    gm, anna, group = table.person("Мастер"), table.person("Анна"), table.group
    await new_game(gm, group)
    await gm.presses("Завязка")
    await gm.says("Каторжники <b> на острове.", entities=[{"type": "spoiler", "offset": 0, "length": 10}])
    await gm.presses("Готово")
    assert "вся группа" in gm.last_message
    assert "Каторжники" not in group.ever_shown
    await gm.presses("Опубликовать")
    [invitation] = group.messages
    assert "Каторжники <b> на острове." in invitation.text
    assert "spoiler" in [each["type"] for each in invitation.entities]

    await publish(gm, "Завязка", "Пираты в бухте.")
    [invitation] = group.messages
    assert "Пираты" in invitation.text
    assert "Каторжники" not in invitation.text
    await anna.presses("Вступить", where=group)
    assert "Пираты в бухте." in anna.news


async def test_a_huge_premise_leaves_the_invitation_one_message_and_is_a_tap_away_in_the_recap(party):
    gm, anna, _ = party
    posts = len(party.group.messages)
    await publish(gm, "Завязка", *["Долгая история. " * 250] * 3, "Самый конец.")
    assert "войдёт начало" in gm.ever_shown
    assert len(party.group.messages) == posts
    assert party.group.button("Вступить")[0].text.endswith("история.…")
    await anna.says("/recap")
    assert "Самый конец." not in anna.news
    await anna.presses("Завязка")
    assert "Самый конец." in anna.news


async def test_a_premise_with_more_formatting_than_a_message_takes_is_cut_to_fit(party):
    gm, posts = party.gm, len(party.group.messages)
    await gm.says("/settings")
    await gm.presses("Завязка")
    for _ in range(3):
        await gm.says("да " * 90, entities=[{"type": "bold", "offset": 3 * n, "length": 2} for n in range(90)])
    await gm.presses("Готово", "Опубликовать")
    assert len(party.group.messages) == posts
    assert "да да" in party.group.button("Вступить")[0].text


async def test_a_removed_premise_leaves_the_invitation_and_can_be_brought_back(party):
    gm = party.gm
    await publish(gm, "Завязка", "Пираты в бухте.")
    await gm.presses("Завязка")
    remove = gm.button("Убрать")
    await gm.taps(*remove)
    assert "Пираты" not in party.group.button("Вступить")[0].text
    await gm.presses("Вернуть черновик", "Опубликовать")
    assert "Пираты" in party.group.button("Вступить")[0].text

    await publish(gm, "Завязка", "Каторжники.")
    await gm.taps(*remove)
    assert "Каторжники." in party.group.button("Вступить")[0].text


async def test_rules_shows_the_house_rules_in_private_and_in_the_group_until_they_are_removed(party):
    gm, anna, _ = party
    await publish(gm, "Домашние правила", "Без пороха.")
    await anna.says("/rules")
    assert "Домашние правила\nБез пороха." in anna.last_message
    await anna.says("/rules", party.group)
    assert "Без пороха." in party.group.last_message
    await gm.presses("Домашние правила", "Убрать")
    await anna.says("/rules")
    assert "Домашние" not in anna.last_message


async def test_both_are_found_by_anyone_and_outlast_an_undo(party):
    gm, anna, boris = party
    await edit_sheet(gm, "Анна", "стресс +10")
    await publish(gm, "Завязка", "Пираты без пороха.")
    await publish(gm, "Домашние правила", "Порох запрещён.")
    await gm.says("/undo")
    await gm.presses("Откатить")
    await boris.says("/find порох")
    assert "Домашние правила\nПорох запрещён." in boris.last_message
    assert "Завязка\nПираты без пороха." in boris.last_message
    await anna.says("/rules")
    assert "Порох запрещён." in anna.last_message
    await anna.says("/recap")
    assert "Пираты без пороха." in anna.last_message
