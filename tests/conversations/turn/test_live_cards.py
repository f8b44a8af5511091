"""A card with working buttons shows things as they are, and no tap brings what its card did not warn of."""

from rules.island.state.tables import PASSIONS_TO_RETIRE
from tests.support.island import act, draft_action, edit_sheet, roll, rule, stress_of

PASSION = "появится новая страсть"


def card(player, label="Бросить кубик"):
    return player.button(label)[0].text


async def rule_all(gm, count):
    await gm.says("/close")
    for _ in range(count):
        await rule(gm)
    await gm.presses("Разослать оценки")


async def test_a_roll_redraws_the_other_card_and_its_old_button_warns_first(party):
    gm, anna, _ = party
    await act(anna, goal="Первое", stress=40)
    await act(anna, goal="Второе", stress=60)
    await rule_all(gm, 2)
    other = next(each for each in anna.messages if "Первое" in each.text and "Успех" in each.text)
    old, count = other.keyboard[-1][-1], len(anna.messages)
    assert PASSION not in other.text
    await roll(anna, 50)
    assert PASSION in other.text
    assert len(anna.messages) == count

    await anna.taps(other, old)
    assert "принесёт новую страсть" in anna.toast
    assert await stress_of(anna) == 60
    await roll(anna, 50)
    assert await stress_of(anna) == 0


async def test_resisting_one_consequence_redraws_the_other_and_leaves_its_result_to_read(party):
    gm, anna, _ = party
    await act(anna, goal="Первое", stress=30)
    await act(anna, goal="Второе")
    await rule_all(gm, 2)
    await roll(anna, 5)
    await roll(anna, 5)
    await gm.says("1. Анна\nРифы.\nПоследствие: течь\n\n2. Анна\nШторм.\nПоследствие: рана")
    await gm.presses("Разослать отписки")
    first = next(each for each in anna.messages if "Рифы." in each.text)
    old = first.keyboard[-1][0]
    await anna.presses("Нивелировать")
    assert all(each in card(anna, "Нивелировать") for each in ("течь", "70 из 100", PASSION))
    assert "Рифы." in first.text
    assert not first.keyboard
    await anna.taps(first, old)
    assert "принесёт новую страсть" in anna.toast
    assert await stress_of(anna) == 70


async def promise(party, stress):
    await draft_action(party.anna)
    await party.anna.presses("Союзники", "Борис", "Готово", "Отправить")
    await party.boris.presses("Помочь", str(stress), "Нет", "Отправить")


async def test_stress_promised_to_an_ally_counts_in_the_warning(party):
    gm, _, boris = party
    await promise(party, 50)
    await act(boris, stress=50)
    await rule_all(gm, 2)
    assert "Вместе с 50, обещанными союзникам" in card(boris)


async def test_an_ally_is_warned_when_their_promise_comes_to_mean_a_passion(party):
    gm, _, boris = party
    await promise(party, 40)
    await rule_all(gm, 1)
    await edit_sheet(gm, "Борис", "стресс +60")
    assert any(PASSION in each.text and each.keyboard for each in boris.messages)


async def test_the_last_passion_is_warned_of_as_retirement(party):
    gm, anna, _ = party
    await party.rule_annas_action(stress=50)
    await edit_sheet(gm, "Анна", "стресс +50")
    assert PASSION in card(anna)
    assert "уйдёт на покой" not in card(anna)
    while len((await party.table.game(gm)).play.sheets[1].passions) < PASSIONS_TO_RETIRE - 1:
        await edit_sheet(gm, "Анна", "стресс +50")
        await edit_sheet(gm, "Анна", "стресс +50")
    assert "Она будет последней: персонаж уйдёт на покой." in card(anna)


async def test_more_time_and_its_undoing_reach_the_card_and_the_notice(party):
    gm, anna, _ = party
    await party.rule_annas_action()
    assert "24 декабря, 03:00" in card(anna)
    anna.catch_up()
    await gm.says("/extend 1d")
    assert "25 декабря, 03:00" in card(anna)
    assert "25 декабря, 03:00" in anna.last_message
    await gm.says("/undo")
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    assert "24 декабря, 03:00" in card(anna)
    assert "24 декабря, 03:00" in anna.last_message


async def test_a_pause_takes_the_time_off_the_card_and_resuming_gives_the_new_one(party):
    gm, anna, _ = party
    await party.rule_annas_action()
    await gm.says("/pause")
    assert "декабря" not in card(anna)
    await party.table.waits(days=1)
    await gm.says("/resume")
    assert "25 декабря, 03:00" in card(anna)
    assert "Пауза окончена" in anna.last_message
    assert "25 декабря, 03:00" in anna.last_message


async def test_a_player_who_has_handed_in_gets_the_new_deadline_with_no_new_message(party):
    gm, anna, _ = party
    await act(anna)
    await anna.presses("Сдать ход")
    count = len(anna.messages)
    anna.catch_up()
    await gm.says("/extend 1d")
    assert "26 декабря" in anna.news
    assert len(anna.messages) == count
