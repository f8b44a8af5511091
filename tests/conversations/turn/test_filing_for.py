"""The GM files an action for a player, who is told and keeps the say over it."""

import pytest

from rules.core.state.action import Stage
from tests.support.chronicle import read_turn
from tests.support.fate import colony_in_play
from tests.support.island import edit_sheet, open_turn, rule

REQUEST = "Выхожу в море.\nЦель: доплыть\nАктивы: старая лодка\nСтресс: 10"


async def draft_for(gm, name="Анна", text=REQUEST):
    await gm.says("/players")
    await gm.presses(name, "Подать действие за игрока")
    return await gm.says(text)


async def file_for(gm, *arguments, **options):
    await draft_for(gm, *arguments, **options)
    await gm.presses("Отправить")


async def actions(gm):
    return list((await gm.table.game(gm)).play.actions.values())


async def undo(gm):
    await gm.says("/undo")
    await gm.taps(gm.last, gm.last.keyboard[0][0])


async def change_goal(player, goal):
    await player.presses("Действие 1", "Изменить", "Цель")
    await player.says(goal)
    await player.presses("Отправить")


async def test_the_player_is_told_the_text_and_the_cost_and_the_record_names_the_gm(party):
    gm, anna, boris = party
    await draft_for(gm)
    assert not {"📣 В группу", "💬 Мастеру"} & set(gm.labels)
    send = gm.button("Отправить")
    await gm.taps(*send)
    await gm.taps(*send)
    assert len(await actions(gm)) == 1
    for told in ("Мастер подал действие за вас", "Выхожу в море.", "доплыть", "Стресс на бросок: 10"):
        assert told in anna.last_message
    assert "доплыть" not in boris.ever_shown + party.group.ever_shown
    assert "Подано мастером за игрока." in await read_turn(anna, 1)


async def test_after_the_deadline_it_is_admitted_and_its_player_can_change_it_until_it_is_ruled(party):
    gm, anna, _ = party
    await gm.says("/close")
    await draft_for(gm)
    assert "Приём уже закрыт" not in gm.last_message
    await gm.presses("Отправить")
    await change_goal(anna, "вернуться")
    assert [each.stage for each in await actions(gm)] == [Stage.FILED]
    await gm.presses("Оценить заявки")
    assert "вернуться" in gm.last_message
    await rule(gm)
    await gm.presses("Разослать оценки")
    await anna.presses("Отозвать действие")
    assert "менять нельзя" in anna.toast + anna.news
    await gm.says("/players")
    await gm.presses("Анна")
    assert not gm.find("Подать действие за игрока")


async def test_the_player_can_withdraw_it_even_after_the_deadline(party):
    await file_for(party.gm)
    await party.gm.says("/close")
    await party.anna.presses("Отозвать действие")
    assert not await actions(party.gm)


async def test_it_brings_nobody_back_and_stays_out_of_an_open_tables_digest(party):
    gm, anna, _ = party
    await gm.says("/settings")
    await gm.presses("Открытый стол: Нет", "Да")
    assert (await party.table.game(gm)).settings.open_table
    await anna.says("/away")
    await file_for(gm)
    assert len((await party.table.game(gm)).present) == 1
    await gm.says("/close")
    await rule(gm)
    await gm.presses("Разослать оценки")
    await open_turn(gm)
    await gm.presses("Завершить ход и опубликовать")
    assert "ход 2" in party.group.ever_shown
    assert "доплыть" not in party.group.ever_shown


async def test_what_is_hidden_from_the_player_cannot_be_named_in_it(party):
    gm, anna, _ = party
    await edit_sheet(gm, "Анна", "+статус: проклятие (скрыто)")
    await draft_for(gm, text="Плыву.\nЦель: доплыть\nАктивы: проклятие\nСтресс: 0\nМастеру: припомнить долг")
    assert not any("проклятие" in label for label in gm.labels)
    await gm.presses("Готово", "Отправить")
    await anna.presses("Действие 1")
    assert "Плыву." in anna.last_message
    assert "проклятие" not in anna.ever_shown
    assert "долг" not in anna.ever_shown


async def test_a_line_that_looks_like_a_secret_stops_it(party):
    await file_for(party.gm, text="Плыву.\nЛодка с течью (скрыто)\nЦель: доплыть\nСтресс: 0")
    assert party.gm.find("Отправить как есть")
    assert "течью" not in party.anna.ever_shown


async def test_no_message_of_the_players_passes_for_an_edit_of_the_gms(party):
    gm = party.gm
    await draft_for(gm, "Борис", "Иду в горы.")
    await gm.presses("Готово")
    await gm.says("Найти клад")
    await gm.presses("0", "Отправить")
    await party.boris.presses("Действие 1")
    stored = await party.table.redis.hvals(f"tk:user:{party.boris.id}")
    [draft] = (each for each in stored if "Иду в горы." in each)
    assert draft.count('"message":') == draft.count('"message":null')


@pytest.mark.parametrize("revised", [False, True])
async def test_an_undo_takes_it_back_unless_its_player_has_changed_it(party, revised):
    gm, anna, _ = party
    await file_for(gm)
    if revised:
        await change_goal(anna, "вернуться")
    await undo(gm)
    assert len(await actions(gm)) == revised
    assert ("Выхожу в море." in gm.news) != revised


async def test_a_kept_paste_of_two_actions_files_both(party):
    gm = party.gm
    await gm.says("1. Иду в горы.\nЦель: найти клад\nСтресс: 0\n\n2. Иду в порт.\nЦель: нанять людей\nСтресс: 5")
    await gm.presses("Это действие игрока", "Борис", "Отправить", "Отправить")
    assert [each.plan.stress for each in await actions(gm)] == [0, 5]
    assert "нанять людей" in party.boris.last_message


async def test_a_colonys_action_is_filed_with_its_price_named(table):
    gm, irma = await colony_in_play(table)
    await gm.says("Караван уходит.\nЗадача: найти воду\nЦель: Исследовать\nИсполнители: Исследователи\nРегион: Пустыня")
    await gm.presses("Это действие: Марс", "Отправить")
    assert "найти воду" in irma.last_message
    assert "1 солид" in irma.last_message
    await irma.presses("Отозвать действие")
    assert not await actions(gm)
