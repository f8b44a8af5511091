"""The first day in a real group: privacy mode, rights, languages, topics, and a GM who is gone."""

import pytest

from tests.support.island import act, join, new_game, open_turn, rule
from tgbot.playground.standin import BOT_USERNAME, wire
from tgbot.playground.standin.failures import server_error

AT = f"@{BOT_USERNAME}"


def admin_of(table, group, name="Админ"):
    person = table.person(name)
    group.chat.admins.add(person.id)
    return person


def pinned(group):
    return [group.chat.find(each).text for each in group.chat.pinned]


async def add_bot(person, group, admin=False):
    person.table.telegram.add_bot(person.user, group.chat, admin)
    await person.table.settle()


async def test_privacy_mode_lets_through_only_what_is_meant_for_the_bot(table):
    telegram, chat, anna = table.telegram, table.group.chat, table.person("Анна").user
    chat.bot_is_admin = False
    for text in ("привет", "/bare", "/other@other_bot", f"/named{AT}"):
        telegram.say(anna, text, chat=chat)
    post = telegram.post(chat, None)
    telegram.say(anna, "/after_the_bot", chat=chat)
    telegram.say(anna, "ответ", chat=chat, reply_to=post)
    chat.other_bot_posted = chat.next_message_id()
    telegram.say(anna, "/after_another", chat=chat)
    assert [each["message"]["text"] for each in telegram.pending] == [f"/named{AT}", "/after_the_bot", "ответ"]


async def test_added_to_a_group_the_bot_names_a_command_that_gets_past_privacy_mode(table):
    gm, group = table.person("Мастер"), table.group
    await add_bot(gm, group)
    assert len(group.messages) == 1
    assert "закреплением" in group.last_message
    group.chat.other_bot_posted = group.chat.next_message_id()
    await gm.says(next(word for word in group.last_message.split() if word.startswith("/")), group)
    await gm.presses("Остров", where=group)
    assert group.find("Вступить")


async def test_a_gm_who_may_not_appoint_admins_adds_the_bot_and_plays_and_the_owner_can_promote_it(table):
    gm, owner, group = table.person("Мастер"), table.person("Хозяин"), table.group
    group.chat.admins = {owner.id}
    await gm.says("/start")
    assert gm.labels == ["Добавить в группу"]
    assert gm.button("Добавить в группу")[1]["url"].endswith(
        "?startgroup=new"
    )  # With `admin=`, it would not be listed.
    await add_bot(gm, group)
    await gm.says(f"/start{AT} new", group)
    [greeting] = group.messages
    [promote] = [each["url"] for each in greeting.entities if "url" in each]
    assert promote == f"https://t.me/{AT[1:]}?startgroup&admin=pin_messages+manage_topics"

    await gm.says(f"/newgame{AT} island Север", group)
    assert group.find("Вступить")
    assert "право закреплять" in gm.ever_shown
    assert group.chat.pinned == []
    table.telegram.promote_bot(owner.user, group.chat)
    await table.settle()
    assert group.chat.pinned


async def test_added_as_an_admin_the_bot_asks_for_nothing_and_greets_once(table):
    gm, group = table.person("Мастер"), table.group
    await add_bot(gm, group, admin=True)
    await gm.says(f"/start{AT} new", group)
    assert len(group.messages) == 1
    assert "закреплением" not in group.last_message

    await table.waits(hours=1)
    await gm.says(f"/start{AT} new", group)
    assert len(group.messages) == 2


async def test_somebody_of_unknown_language_is_greeted_in_both(table):
    await add_bot(table.person("X", None), table.group)
    assert "Здравствуйте" in table.group.last_message
    assert "Hello" in table.group.last_message


async def test_a_server_that_lists_fewer_rights_still_gets_a_greeting(table):
    telegram = table.telegram
    change = wire.membership(table.group.chat, wire.user(table.person("Анна").user), telegram.bot, telegram.now())
    telegram.push("my_chat_member", change | {"new_chat_member": {"status": "administrator", "user": telegram.bot}})
    await table.settle()
    assert f"/newgame{AT}" in table.group.last_message


async def test_the_invitation_is_pinned_as_soon_as_the_bot_may_and_again_after_an_upgrade(table):
    gm, group = table.person("Мастер"), table.group
    await add_bot(gm, group)
    await new_game(gm, group)
    assert pinned(group) == []
    table.telegram.promote_bot(gm.user, group.chat)
    await table.settle()
    assert ["Набираем игроков" in each for each in pinned(group)] == [True]

    table.telegram.upgrade(group.chat)
    await table.settle()
    assert ["Набираем игроков" in each for each in pinned(group)] == [True]


async def test_a_newcomer_can_join_without_the_groups_history(party):
    gm, newcomer = party.gm, party.table.person("Вера")
    assert "Набираем игроков" in pinned(party.group)[0]
    await gm.says("/settings")
    await gm.presses("Ссылка на игру")
    url = next(word for word in gm.news.split() if word.startswith("https://"))
    await newcomer.says(f"/status{AT}", party.group)
    assert party.group.last.keyboard == [[{"text": "Вступить", "url": url}]]
    await newcomer.says(f"/start {url.partition('start=')[2]}")
    assert (await party.table.game(gm)).find_seat(newcomer.id)


@pytest.mark.parametrize(("title", "guess"), [("Nord", "Players wanted"), ("Север", "Набираем игроков")])
async def test_a_guessed_language_and_zone_give_way_to_the_gms_own_in_private(table, title, guess):
    gm = table.person("Max", None)
    await gm.says(f"/newgame{AT} island {title}", table.group)
    assert guess in pinned(table.group)[0]
    gm.user.language = "ru"
    await gm.says("/start")
    assert "Язык игры: Русский. Часовой пояс: Москва." in gm.last_message
    assert ["Набираем игроков" in each for each in pinned(table.group)] == [True]


async def test_a_chosen_language_redraws_what_is_pinned_and_keeps_the_zone(party):
    gm = party.gm
    await gm.says("/settings")
    await gm.presses("Язык и пояс", "English")
    invitation, status = pinned(party.group)
    assert "Players wanted" in invitation
    assert "Open for actions" in status
    assert "Moscow" in status
    await party.anna.taps(*gm.button("Русский"))
    await gm.presses("На главный экран")
    assert (await party.table.game(gm)).language == "en"


async def test_the_desk_of_a_new_game_leads_to_its_zone(table):
    gm = table.person("Мастер")
    await new_game(gm, table.group)
    await gm.presses("Язык и пояс", "Часовой пояс — Москва")
    await gm.says("Берлин")
    assert (await table.game(gm)).zone == "Europe/Berlin"


async def test_a_command_in_another_topic_finds_the_forums_games(table):
    gm, anna, forum = table.person("Мастер"), table.person("Анна"), table.new_group("Клуб", forum=True)
    await new_game(gm, forum, "Север", thread=7)
    await join(gm, anna, forum)
    await open_turn(gm)
    await anna.says("/status", forum, thread=9)
    assert (forum.last.thread, "Идёт приём заявок" in forum.last_message) == (9, True)

    await new_game(gm, forum, "Юг", thread=8)
    await anna.says("/status", forum)
    assert all(word in forum.last_message for word in ("других темах", "Север", "Юг"))
    assert "/newgame" not in forum.ever_shown
    await anna.says("/sheet", forum, thread=9)
    assert "Север" in anna.news


@pytest.mark.parametrize("bot_is_admin", [True, False])
async def test_an_admin_frees_the_group_and_learns_no_secret(party, bot_is_admin):
    table, group, gm = party.table, party.group, party.gm
    group.chat.bot_is_admin, admin = bot_is_admin, admin_of(table, group)
    await act(party.anna, goal="Украсть карту")
    await admin.says("/start")
    await admin.says(f"/endgame{AT}", group)
    assert group.labels == ["Завершить игру", "Оставить игру"]
    gm.catch_up()
    card = group.button("Завершить игру")
    await admin.taps(*card)
    game = await table.game(gm)
    assert (game.ended, game.revealed, game.gms) == (True, False, [gm.id])
    assert "администратор группы: Админ" in gm.news
    assert "администратор группы" in party.anna.last_message
    assert not group.find("Вступить")

    await admin.taps(*card)
    assert group.ever_shown.count("Спасибо всем") == 1
    await admin.says("/export")
    await admin.taps(*gm.button(gm.labels[-1]))
    assert "Украсть карту" not in admin.ever_shown + group.ever_shown
    assert not any(each.document for each in admin.messages)
    await admin.says(f"/newgame{AT} island Вторая", group)
    assert group.last_message.startswith("Вторая")


async def test_only_somebody_who_is_an_admin_at_the_tap_frees_the_group(party):
    table, group, anna = party.table, party.group, party.anna
    admin = admin_of(table, group)
    await anna.says("/endgame", group)
    assert "только её мастер или администратор" in group.last_message
    channel = {"sender_chat": {"id": -1005, "type": "channel", "title": "Канал"}}
    await anna.says("/endgame", group, extra=channel)
    assert not group.find("Завершить игру")

    await admin.says("/endgame", group)
    group.chat.admins.clear()
    for person in (anna, admin):
        for label in ("Завершить игру", "Оставить игру"):
            await person.presses(label, where=group)
            assert "только её мастер или администратор" in person.toast
    assert not (await table.game(party.gm)).ended


async def test_an_admin_of_another_group_cannot_use_the_button_there(party):
    table, other = party.table, party.table.new_group("Другая")
    await admin_of(table, party.group).says("/endgame", party.group)
    stranger = admin_of(table, other)
    await stranger.says("/help", other)
    await stranger.taps(other.last, party.group.button("Завершить игру")[1])
    assert "только её мастер или администратор" in stranger.toast


async def test_an_admin_can_think_better_of_it(party):
    admin = admin_of(party.table, party.group)
    await admin.says("/endgame", party.group)
    await admin.presses("Оставить игру", where=party.group)
    assert not party.group.find("Завершить игру")
    assert not (await party.table.game(party.gm)).ended


async def test_an_anonymous_admin_frees_the_group_and_stays_anonymous(table):
    passer_by, admin = table.person("Прохожий"), admin_of(table, table.group, "Инкогнито")
    table.group.chat.anonymous_admins.add(admin.id)
    await new_game(passer_by, table.group)
    await admin.says("/newgame island", table.group, anonymous=True)
    assert f"/endgame{AT}" in table.group.last_message
    await admin.says("/endgame", table.group, anonymous=True)
    await admin.presses("Завершить игру", where=table.group)
    assert "Анонимный администратор" in passer_by.last_message
    assert "Инкогнито" not in passer_by.ever_shown + table.group.ever_shown


async def test_nobody_is_taken_for_an_admin_while_telegram_is_silent(party):
    admin = admin_of(party.table, party.group)
    await admin.says("/endgame", party.group)
    party.table.telegram.fail(server_error(), method="getChatMember")
    await admin.presses("Завершить игру", where=party.group)
    assert "Telegram не ответил" in admin.toast
    assert not (await party.table.game(party.gm)).ended


async def test_a_service_message_in_private_gets_no_answer(party):
    telegram, anna = party.table.telegram, party.anna
    await anna.says("/act")
    anna.catch_up()
    telegram.pin(anna.user, anna.last)
    telegram.service(anna.user, anna.chat, message_auto_delete_timer_changed={"message_auto_delete_time": 86400})
    await party.table.settle()
    assert anna.news == ""


async def test_a_reaction_to_ones_own_message_is_no_edit(party):
    anna = party.anna
    command, text = await anna.says("/act"), await anna.says("Плыву к кораблю.")
    anna.catch_up()
    for message in (command, text):
        party.table.telegram.react(message)
    await party.table.settle()
    assert anna.news == ""

    for words in ("Плыву к берегу.", "Плыву к кораблю."):
        await anna.edits(text, words)
        assert anna.news


async def test_freeing_an_open_table_publishes_nothing_and_calls_the_gm_to_nothing(party):
    gm, admin = party.gm, admin_of(party.table, party.group)
    await gm.says("/settings")
    await gm.presses("Открытый стол: Нет", "Да")
    await act(party.anna, goal="Украсть карту")
    await gm.says("/close")
    await rule(gm)
    await gm.presses("Разослать оценки")
    game = await party.table.game(gm)
    assert game.settings.open_table
    assert game.play.awaited

    await admin.says("/endgame", party.group)
    gm.catch_up()
    await admin.presses("Завершить игру", where=party.group)
    assert "Украсть карту" not in party.group.ever_shown
    assert gm.news.endswith(gm.last_message)
    assert "Игра завершена" in gm.news
