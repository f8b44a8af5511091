"""Creating a game, and finding one's way about."""

import dataclasses

from rules.core.basics import limits
from tests.support.island import act, join, new_game, open_turn
from tgbot.playground.standin import BOT_USERNAME
from tgbot.runtime.menu import publish_menu


async def test_a_stranger_is_told_how_to_begin(table):
    anna = table.person("Анна")
    await anna.says("привет")
    assert f"/newgame@{BOT_USERNAME}" in anna.last_message
    await anna.says("/act")
    assert "Вы пока не в игре" in anna.last_message
    await anna.says("/start nonsense")
    assert "Такой игры нет" in anna.last_message
    await anna.says("/nonsense")
    assert "/help" in anna.last_message
    await anna.says("/help")
    assert "/newgame" in anna.last_message


async def test_a_bare_newgame_asks_and_only_its_sender_may_answer(table):
    gm, anna = table.person("Мастер"), table.person("Анна")
    await gm.says("/newgame", table.group)
    assert "«Таверна»" in table.group.last_message
    await anna.presses("Остров", where=table.group)
    assert anna.toast == "Эта кнопка не для вас."

    offer = table.group.button("Остров")
    await gm.taps(*offer)
    await gm.taps(*offer)
    assert "устарела" in gm.toast
    assert table.group.ever_shown.count("Набираем игроков") == 1


async def test_an_anonymous_admin_becomes_gm_by_a_tap(table):
    gm = table.person("Мастер")
    await gm.says("/newgame island Маски", table.group, anonymous=True)
    assert "анонимный" in table.group.last_message
    await gm.presses("Остров · Island", where=table.group)
    await gm.presses("Стол мастера", where=table.group)
    assert (await table.game(gm)).gms == [gm.id]
    assert gm.find("Новый ход")


async def test_a_group_holds_one_live_game_until_it_ends(table):
    gm = table.person("Мастер")
    await new_game(gm, table.group, "Первая")
    await gm.says("/newgame остров Вторая", table.group)
    assert "уже идёт игра «Первая»" in table.group.last_message

    await gm.says("/endgame")
    await gm.presses("Завершить игру")
    await gm.says("/newgame остров Вторая", table.group)
    assert table.group.last_message.startswith("Вторая")


async def test_each_forum_topic_has_its_own_game(table):
    gm, forum = table.person("Мастер"), table.new_group("Клуб", forum=True)
    await new_game(gm, forum, "Север", thread=7)
    await new_game(gm, forum, "Юг", thread=8)
    await open_turn(gm, "Жара.")
    assert {each.thread for each in forum.messages if "Юг" in each.text} == {8}
    assert {each.thread for each in forum.messages if "Север" in each.text} == {7}


async def test_the_host_can_say_who_may_create_games(table):
    gm, anna = table.person("Мастер"), table.person("Анна")
    table.config = dataclasses.replace(table.config, allowed_gms=frozenset({gm.id}))
    await table.restart()
    await new_game(anna, table.group)
    assert str(anna.id) in table.group.last_message
    await new_game(gm, table.group)
    assert table.group.find("Вступить")


async def test_a_gm_runs_at_most_twenty_games(table):
    gm = table.person("Мастер")
    for number in range(limits.GAMES_PER_GM + 1):
        group = table.new_group(f"Группа {number}")
        await new_game(gm, group)
    assert "не больше 20 игр" in group.last_message
    await gm.says("/games")
    assert "1 / 4" in gm.labels


async def test_language_is_each_readers_own_and_the_group_keeps_the_games(party):
    await party.anna.says("/language")
    await party.anna.presses("English")
    assert "Open for actions" in party.anna.last_message
    await party.anna.says("/status", party.group)
    assert "Идёт приём заявок" in party.group.last_message


async def test_a_personal_command_in_the_group_is_answered_in_private(party):
    party.group.catch_up()
    await party.anna.says("/sheet", party.group)
    assert "старая лодка" in party.anna.news
    assert party.group.news == ""

    await party.table.person("Зевака").says("/sheet", party.group)
    assert "личном чате" in party.group.news


async def test_a_player_cannot_do_the_gms_work_even_with_the_gms_buttons(party):
    gm, anna, _ = party
    await anna.says("/close")
    assert "только мастер" in anna.last_message
    await anna.taps(*gm.button("Закрыть приём"))
    assert "только мастер" in anna.toast
    assert (await party.table.game(gm)).play.turn.phase == "action"


async def test_a_command_asks_which_game_when_several_fit(table):
    gm, other, anna = table.person("Мастер"), table.person("Другой"), table.person("Анна")
    groups = [table.new_group(title) for title in "АБВ"]
    for group in groups[:2]:
        await new_game(gm, group, f"Игра {group.chat.title}")
        await join(gm, anna, group)
        await open_turn(gm)
    await new_game(other, groups[2], "Чужая")
    await join(other, gm, groups[2])

    await anna.says("/games")
    await anna.presses("Игра Б")
    await act(anna, goal="Во второй")
    await gm.says("/close")
    assert sorted(gm.labels) == ["Игра А", "Игра Б"]
    await gm.presses("Игра Б")
    assert "Во второй" in gm.last_message


async def test_the_command_menu_is_in_the_readers_language(table):
    await publish_menu(table.bot, table.config.commands)
    anna, john = table.person("Анна").user, table.person("John", "fr").user
    assert ("act", "Заявить действие") in table.telegram.menu(anna)
    assert ("act", "File an action") in table.telegram.menu(john)
    assert [name for name, _ in table.telegram.menu(anna, table.group.chat)] == [
        "newgame",
        "status",
        "world",
        "rules",
        "roll",
        "help",
    ]


async def test_times_are_local_around_a_named_fallback(party):
    await party.anna.says("/status")
    assert "пт, 25 декабря, 15:00 (Москва)" in party.anna.last_message
    assert [entity["type"] for entity in party.anna.last.entities].count("date_time") == 1
