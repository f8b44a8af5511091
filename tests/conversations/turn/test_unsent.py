"""A draft that the deadline catches is named to its player, and to the GM without its words."""

from tests.support.fate import colony_sheet, draft_order
from tests.support.island import act, apply, draft_action, new_game, open_turn


async def filed(party):
    return [action.stage for action in (await party.table.game(party.gm)).play.actions.values()]


async def test_a_finished_draft_is_named_in_the_reminder_and_sent_late_with_one_tap(party):
    gm, anna, boris = party
    await draft_action(anna, "Крадусь в трюм.", "Украсть карту")
    await party.table.waits(hours=43)
    assert "осталась черновиком" in anna.last_message
    assert "Крадусь в трюм" in anna.last_message
    assert "заявки от вас пока нет" in boris.last_message
    await gm.says("/overview")
    assert "Анна · 📝 черновик не отправлен" in gm.last_message

    await party.table.waits(hours=6)
    assert "Не отправили черновик: Анна\nПромолчали: Борис" in gm.last_message
    assert "Крадусь" not in gm.ever_shown + boris.ever_shown + party.group.ever_shown
    send = anna.button("Отправить с опозданием")
    await anna.taps(*send)
    await anna.taps(*send)
    assert await filed(party) == ["late"]
    assert "Украсть карту" in gm.last_message


async def test_an_unfinished_draft_is_offered_to_be_finished(party):
    gm, anna, _ = party
    await anna.says("/act Крадусь в трюм.")
    await gm.says("/overview")
    await gm.presses("Напомнить")
    assert "Крадусь в трюм" in anna.last_message
    await gm.says("/close")
    await anna.presses("Дописать", "Готово")
    await anna.says("Украсть карту")
    assert await filed(party) == []
    assert not anna.find("Отправить с опозданием")


async def test_the_button_of_a_past_turn_only_opens_the_draft(party):
    gm, anna, _ = party
    await draft_action(anna, "Крадусь в трюм.")
    await gm.says("/close")
    send = anna.button("Отправить с опозданием")
    await open_turn(gm)
    await anna.taps(*send)
    assert "Крадусь в трюм" in anna.last_message
    assert await filed(party) == []


async def test_a_cancelled_draft_is_not_named(party):
    gm, anna, _ = party
    await draft_action(anna)
    await anna.says("/cancel")
    await gm.says("/close")
    assert "Промолчали: Анна, Борис" in gm.last_message


async def test_a_player_whose_own_hand_in_closes_the_phase_hears_of_their_second_draft(party):
    _, anna, boris = party
    await act(boris)
    await boris.presses("Сдать ход")
    await act(anna)
    hand_in = anna.button("Сдать ход")
    await draft_action(anna, goal="Второе дело")
    await anna.taps(*hand_in)
    await anna.presses("Отправить с опозданием")
    assert await filed(party) == ["filed", "filed", "late"]


async def test_a_colonys_draft_is_sent_late_too(table):
    gm, irma = table.person("Мастер"), table.person("Ирма")
    await new_game(gm, table.group, rules="fate")
    await gm.says("/map Побережье: Пустыня")
    await apply(irma, table.group, colony_sheet("Марс", "Побережье"))
    await gm.presses("Принять")
    await open_turn(gm)
    await draft_order(irma, "Найти воду", "Исследовать", "Исследователи", "Пустыня")
    await gm.says("/close")
    assert "Караван уходит" in irma.last_message
    await irma.presses("Отправить с опозданием")
    assert "Найти воду" in gm.last_message
