"""Telegram as it really behaves. None of it stops a game or loses a text."""

import json
from contextlib import nullcontext

import pytest

from states.server import keys
from tests.support.island import act, new_game, open_turn, rule
from tgbot.dialog.conversation import Conversation
from tgbot.playground.standin import bad_request, flood, html_error_page, lost_reply, server_error
from tgbot.telegram.incoming.flood import PER_MINUTE, FloodGate
from tgbot.telegram.outgoing import delivery
from tgbot.telegram.outgoing.pacing import Pacing


async def test_an_update_that_cannot_be_parsed_is_set_aside_and_the_next_is_handled(party):
    party.table.telegram.push("message", {"message_id": "nonsense"})
    await party.anna.says("/sheet")
    assert "Стресс: 0" in party.anna.last_message
    [kept] = await party.table.set_aside()
    assert "nonsense" in kept


async def test_text_is_taken_from_a_message_with_a_field_that_aiogram_rejects(party):
    await party.anna.says("/act")
    await party.anna.says("Не потеряй меня.", extra={"forward_origin": {"type": "from the future"}})
    assert "Записано: 16 знаков" in party.anna.last_message


async def test_a_message_of_a_kind_that_cannot_be_read_gets_a_reply(party):
    await party.anna.says("/act")
    await party.anna.says(None, extra={"sticker": {"nonsense": True}})
    assert "прочитать не могу" in party.anna.last_message


async def test_an_update_that_keeps_failing_is_kept_whole_and_its_sender_is_told(party, monkeypatch):
    async def broken(*_):
        raise RuntimeError

    await party.anna.says("/act")
    with monkeypatch.context() as patch:
        patch.setattr(Conversation, "answer", broken)
        await party.anna.says("Важные слова.")
    assert "Не удалось обработать ваше сообщение «Важные слова.»" in party.anna.last_message
    [kept] = await party.table.set_aside()
    assert json.loads(json.loads(kept.partition(":")[2])["content"])["message"]["text"] == "Важные слова."
    await party.anna.says("Снова.")
    assert "Записано: 6 знаков" in party.anna.last_message


@pytest.mark.parametrize("failure", [flood(7), server_error(), html_error_page()])
@pytest.mark.parametrize("method", ["sendMessage", "getUpdates"])
async def test_a_passing_failure_is_outlasted(party, failure, method):
    party.table.telegram.fail(failure, method=method, times=4)
    await party.anna.says("/sheet")
    assert party.anna.news.count("Стресс: 0") == 1
    assert len(party.table.clock.slept) == 4


async def test_a_flood_wait_lasts_as_long_as_telegram_says(party):
    party.table.telegram.fail(flood(7))
    await party.anna.says("/sheet")
    assert party.table.clock.slept == [7]


async def test_a_lost_reply_repeats_the_message_but_not_its_cause(party):
    await party.rule_annas_action(stress=20)
    party.table.telegram.fail(lost_reply(), method="sendMessage")
    await party.anna.presses("Бросить кубик")
    assert party.gm.ever_shown.count("слово за вами") == 2
    assert (await party.table.game(party.gm)).play.sheets[1].stress == 20


async def test_markup_that_telegram_rejects_is_sent_again_plain(party):
    party.table.telegram.fail(bad_request("Bad Request: can't parse entities"), method="sendMessage")
    await party.anna.says("/sheet")
    assert "Имя: Анна" in party.anna.last_message
    assert party.anna.last.entities == []


async def test_a_message_that_can_never_be_sent_does_not_hold_up_the_next(party):
    party.table.telegram.fail(bad_request("Bad Request: no"), method="sendMessage", times=2)
    await party.anna.says("/sheet")
    await party.anna.says("/help")
    assert "Игроку" in party.anna.last_message
    assert len(await party.table.set_aside()) == 1


async def test_messages_wait_for_someone_who_blocked_the_bot(party):
    gm, anna, boris = party
    await act(boris)
    party.table.telegram.block(boris.user)
    await act(anna)
    await gm.says("/close")
    await rule(gm)
    await rule(gm)
    await gm.presses("Разослать оценки")
    assert anna.find("Бросить кубик")
    await party.table.restart()
    assert not boris.find("Бросить кубик")

    party.table.telegram.unblock(boris.user)
    await party.table.settle()
    assert boris.find("Бросить кубик")


@pytest.mark.parametrize("announced", [True, False])
async def test_the_game_follows_its_group_into_a_supergroup(party, announced):
    gm, anna, _ = party
    await gm.says("/close")
    party.table.telegram.upgrade(party.group.chat, announce=announced)
    await open_turn(gm, "Переехали.")
    assert "Переехали." in party.group.news
    assert "ход 2" in party.group.chat.find(party.group.chat.pinned[-1]).text

    await anna.says("/newgame island Вторая", party.group)
    assert "уже идёт игра" in party.group.last_message


async def test_with_no_right_to_pin_the_status_is_still_kept_and_is_pinned_once_allowed(table):
    gm, group = table.person("Мастер"), table.group
    group.chat.bot_may_pin = False
    await new_game(gm, group)
    await open_turn(gm)
    assert "Идёт приём" in group.news
    assert group.chat.pinned == []
    group.chat.bot_may_pin = True
    await gm.says("/close")
    assert "Мастер разбирает" in group.chat.find(group.chat.pinned[-1]).text


async def test_a_deleted_status_is_posted_again(party):
    chat = party.group.chat
    chat.messages.remove(chat.find(chat.pinned.pop()))
    await party.gm.says("/close")
    assert "Мастер разбирает" in chat.find(chat.pinned[-1]).text


async def test_posts_wait_while_the_bot_is_out_of_the_group_and_edits_collapse(party):
    gm, anna, boris = party
    telegram = party.table.telegram
    telegram.kick(party.group.chat)
    for player in (anna, boris):
        await act(player)
        await player.presses("Сдать ход")
    assert "готово 0 из 2" in gm.last_message

    telegram.calls.clear()
    telegram.readmit(party.group.chat)
    await party.table.settle()
    in_group = [method for method, params in telegram.calls if params.get("chat_id") == party.group.chat.id]
    assert in_group[0] == "sendMessage"
    edited = [
        params["message_id"]
        for method, params in telegram.calls
        if method == "editMessageText" and params["chat_id"] == party.group.chat.id
    ]
    assert len(edited) == len(set(edited)) == len(in_group) - 1 > 0


async def test_a_closed_topic_holds_up_only_its_own_game_and_a_deleted_one_falls_back(table):
    gm, forum = table.person("Мастер"), table.new_group("Клуб", forum=True)
    await new_game(gm, forum, "Север", thread=7)
    forum.chat.closed_topics.add(7)
    await open_turn(gm, "Снег.")
    await new_game(gm, forum, "Юг", thread=8)
    assert "Юг" in forum.ever_shown
    assert "Снег." not in forum.ever_shown

    forum.chat.closed_topics.clear()
    forum.chat.deleted_topics.add(7)
    await gm.says("/help", forum)
    assert [each.thread for each in forum.messages if "Снег." in each.text] == [None]


async def test_a_repeated_update_is_handled_once(party):
    await party.anna.says("/act")
    await party.anna.says("Раз.")
    party.table.telegram.repeat_updates()
    await party.table.restart()
    await party.anna.says("Два.")
    assert "Записано: 8 знаков" in party.anna.last_message


@pytest.mark.parametrize("back", [3, 40])
async def test_update_ids_may_start_again_lower_even_at_ids_already_seen(party, back):
    telegram = party.table.telegram
    telegram.say(party.anna.user, "/act")
    last = telegram.pending[-1]["update_id"]
    await party.table.settle()
    telegram.restart_update_ids(max(1, last - back))
    await party.anna.says("Раз.")
    await party.anna.says("Два.")
    assert "Записано: 8 знаков" in party.anna.last_message


async def test_a_webhook_left_on_the_token_is_removed(party):
    party.table.telegram.webhook = "https://example.org/hook"
    await party.anna.says("/sheet")
    assert "Стресс: 0" in party.anna.last_message


async def test_what_a_group_says_among_itself_is_never_stored(party):
    before = await party.table.redis.xinfo_stream(keys.INBOX)
    await party.anna.says("всем привет", party.group)
    assert await party.table.redis.xinfo_stream(keys.INBOX) == before


async def test_a_flood_gets_one_notice_and_a_backlog_is_no_flood(party):
    table, anna = party.table, party.anna
    table.app.worker.gate = FloodGate()
    await anna.says("/act")
    table.clock.advance(minutes=1)
    for number in range(PER_MINUTE + 5):
        table.telegram.say(anna.user, f"{number:03}")
    table.clock.advance(minutes=1)
    for _ in range(10):
        table.telegram.say(anna.user, "ещё")
    await table.settle()
    assert anna.ever_shown.count("не приняты") == 1
    assert "Сообщение «120» и все следующие" in anna.ever_shown
    assert "Записано: 390 знаков" in anna.last_message


async def test_more_chats_than_can_be_taken_up_at_once_all_get_their_messages(party, monkeypatch):
    class Unhurried(Pacing):
        def turn(self, *_):
            return nullcontext()

    monkeypatch.setattr(delivery, "_MANY", 1)
    party.table.app.delivery._pacing = Unhurried()
    await party.gm.says("/pause")
    assert ["⏸" in reader.news for reader in (*party, party.group)] == [True] * 4
    assert party.table.clock.slept


async def test_a_group_that_forbids_photos_still_gets_its_texts(party):
    party.table.telegram.fail(bad_request("not enough rights to send photos to the chat"), chat=party.group.chat)
    await party.gm.says("/announce Карта.", photo=b"map")
    await party.gm.presses("Готово", "Опубликовать")
    assert "Карта." in party.group.news


async def test_a_commit_that_is_slow_to_report_does_not_send_its_messages_again(party):
    table, late = party.table, []
    table.app.store._wake = late.append
    await party.anna.says("/sheet")
    await table.app.delivery.resume()
    await table.settle()
    table.app.delivery.wake(late[0])
    await table.settle()
    assert party.anna.news.count("Стресс: 0") == 1


async def test_a_message_that_cannot_be_read_does_not_hold_up_its_chat(party):
    await party.table.redis.rpush(keys.outbox(f"{party.anna.id}/"), "1:{")
    await party.anna.says("/sheet")
    assert "Стресс: 0" in party.anna.news
    assert len(await party.table.set_aside()) == 1


async def test_an_update_that_cannot_even_be_set_aside_does_not_strand_the_next(party, monkeypatch):
    async def fetch(_, __, update):
        assert update.text != "/help"

    monkeypatch.setattr("tgbot.runtime.worker.fetch", fetch)
    party.table.telegram.say(party.anna.user, "/help")
    await party.anna.says("/sheet")
    assert "Стресс: 0" in party.anna.last_message
    assert await party.table.redis.xlen(keys.INBOX) == 1
