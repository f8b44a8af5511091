"""What Telegram refuses is told to someone, once, and a bystander cannot hold up the game."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from states.queues import outbox
from states.server import keys
from tests.support.island import new_game, open_turn
from tgbot.playground.standin.failures import album_failure, bad_request, html_error_page, server_error, shut_out
from tgbot.telegram.outgoing.group_replies import MOST_FOR_PERSON, MOST_FOR_TOPIC
from tgbot.telegram.outgoing.pacing import Pacing

HELD, RELEASED = "не доходят", "снова доходят"
ALWAYS = 1000


async def announce(gm, text="Сбор в полдень.", photos=0):
    await gm.says(f"/announce {text}")
    for number in range(photos):
        await gm.says(None, photo=b"map%d" % number)
    await gm.presses("Готово", "Опубликовать")


def tries(table, chat):
    return sum(params.get("chat_id") == chat.id for _, params in table.telegram.calls)


@pytest.mark.parametrize(
    ("failure", "cure"),
    [
        (shut_out("bot was kicked from the supergroup chat"), "обратно"),
        (shut_out("the group chat was deleted"), "обратно"),
        (shut_out("something that it has never said before"), "обратно"),
        (bad_request("chat not found"), "обратно"),
        (bad_request("CHAT_GUEST_SEND_FORBIDDEN"), "обратно"),
        (bad_request("CHANNEL_PUBLIC_GROUP_NA"), "обратно"),
        (server_error(), "У Telegram сбой"),
        (html_error_page(), "У Telegram сбой"),
        (bad_request("have no write access to the chat"), "разрешить мне отправку"),
        (bad_request("CHAT_WRITE_FORBIDDEN"), "разрешить мне отправку"),
        (bad_request("TOPIC_CLOSED"), "открыть её"),
    ],
)
async def test_the_gm_hears_the_cause_and_the_cure_when_the_group_is_closed(party, failure, cure):
    party.table.telegram.fail(failure, chat=party.group.chat, times=ALWAYS)
    await announce(party.gm)
    assert "в группу не доходят" in party.gm.news
    assert cure in party.gm.news
    party.table.telegram.ordered_failures.clear()
    await party.gm.presses("Повторить")
    assert party.group.ever_shown.count("Сбор в полдень.") == 1
    assert RELEASED in party.gm.news
    assert not party.gm.find("Повторить")
    assert party.gm.labels == []


async def test_an_outage_is_told_once_whatever_waits_and_however_often_the_bot_restarts(party):
    gm, table = party.gm, party.table
    party.group.chat.bot_may_post = False
    await gm.says("/close")
    await open_turn(gm, "Шторм.")
    assert "публикую вводную" in gm.news
    await table.restart()
    await announce(gm)
    await table.waits(hours=1)
    assert gm.ever_shown.count(HELD) == 1

    party.group.chat.bot_may_post = True
    await table.restart()
    await table.restart()
    assert gm.ever_shown.count(RELEASED) == 1
    assert await table.redis.keys(keys.held("*")) == []

    party.group.chat.bot_may_post = False
    await announce(gm)
    assert HELD in gm.news


async def test_a_retry_that_fails_says_so(party):
    party.group.chat.bot_may_post = False
    await announce(party.gm)
    await party.gm.presses("Повторить")
    assert "Пока не получилось" in party.gm.news
    assert party.gm.find("Повторить")


async def test_the_bot_retries_ever_less_often_and_then_offers_the_lost_time(party):
    gm, table, chat = party.gm, party.table, party.group.chat
    before = (await table.game(gm)).play.turn.deadline
    chat.bot_may_post = False
    await announce(gm)
    table.telegram.calls.clear()
    for _ in range(16):
        await table.waits(seconds=30)
    assert tries(table, chat) == 4

    chat.bot_may_post = True
    await table.waits(minutes=10)
    assert "Сбор в полдень." in party.group.ever_shown
    await gm.presses("Продлить")
    await gm.says("3h")
    assert (await table.game(gm)).play.turn.deadline > before


async def test_the_gm_hears_if_the_deadline_passed_while_the_post_waited(party):
    party.table.telegram.kick(party.group.chat)
    await announce(party.gm)
    await party.table.waits(days=3)
    party.table.telegram.readmit(party.group.chat)
    await party.table.settle()
    assert "приём заявок закрылся" in party.gm.last_message


async def test_only_the_gms_learn_who_has_blocked_the_bot(party):
    gm, anna, boris = party
    second = party.table.person("Вера", "en")
    await gm.says("/players")
    await gm.presses("Второй мастер")
    await second.says("/start " + gm.last_message.partition("start=")[2].split()[0])
    party.table.telegram.block(boris.user)
    await gm.says("/extend 1h")
    await gm.says("/extend 1h")
    assert gm.ever_shown.count("игроку Борис (Борис) не доходят") == 1
    assert second.ever_shown.count("to Борис (Борис) aren't getting through") == 1
    party.table.telegram.unblock(boris.user)
    await party.table.settle()
    assert RELEASED in gm.last_message
    assert "доход" not in anna.ever_shown + boris.ever_shown + party.group.ever_shown


async def test_messages_for_a_deleted_account_wait(party):
    party.table.telegram.fail(bad_request("USER_DELETED"), chat=party.boris.chat, times=ALWAYS)
    await party.gm.says("/extend 1h")
    assert "аккаунт удалён" in party.gm.news


async def test_an_album_for_someone_who_blocked_the_bot_waits_like_a_text(party):
    gm, anna, _ = party
    await anna.says("/ask Где ключ?")
    await anna.presses("Готово", "Отправить")
    party.table.telegram.fail(album_failure("USER_IS_BLOCKED"), method="sendMediaGroup", chat=anna.chat, times=ALWAYS)
    await gm.presses("Ответить")
    await gm.says("Вот.", photo=b"one")
    await gm.says(None, photo=b"two")
    await gm.presses("Готово", "Отправить")
    assert "заблокирован" in gm.news
    party.table.telegram.ordered_failures.clear()
    await party.table.waits(minutes=1)
    assert [each.photo for each in anna.messages if each.photo] == [b"one", b"two"]


async def test_a_post_for_a_deleted_topic_goes_to_the_group(table):
    gm, forum = table.person("Мастер"), table.new_group("Клуб", forum=True)
    await new_game(gm, forum, thread=7)
    table.telegram.fail(bad_request("TOPIC_DELETED"), chat=forum.chat)
    await announce(gm)
    assert [(each.thread, bool(each.entities)) for each in forum.messages if "Сбор" in each.text] == [(None, True)]


@pytest.mark.parametrize("words", ["not enough rights to send photos to the chat", "CHAT_SEND_PHOTOS_FORBIDDEN"])
async def test_forbidden_photos_wait_by_themselves_while_texts_go_on(party, words):
    gm, table, group = party.gm, party.table, party.group
    table.telegram.fail(bad_request(words), method="sendPhoto", chat=group.chat, times=ALWAYS)
    await announce(gm, "Карта.", photos=1)
    await table.restart()
    await announce(gm, "Ещё карта.", photos=1)
    assert "Ещё карта." in group.last_message
    assert gm.ever_shown.count(HELD) == gm.ever_shown.count("Картинки или файлы в группу") == 1
    table.telegram.ordered_failures.clear()
    await table.waits(minutes=1)
    assert sum(bool(each.photo) for each in group.messages) == 2
    assert "доставлены" in gm.last_message


async def test_a_muted_bot_does_not_blame_the_photos(party):
    party.group.chat.bot_may_post = False
    await announce(party.gm, photos=1)
    party.group.chat.bot_may_post = True
    await party.gm.presses("Повторить")
    assert "Картинки" not in party.gm.ever_shown
    assert sum(bool(each.photo) for each in party.group.messages) == 1


async def test_a_post_that_is_set_aside_is_told_and_can_be_sent_again_once(party):
    party.table.telegram.fail(bad_request("SOMETHING_NEW"), chat=party.group.chat, times=2)
    await announce(party.gm)
    assert "Не удалось отправить сообщение в группу" in party.gm.news
    await party.gm.presses("Повторить", "Повторить")
    assert "ничего не ждёт" in party.gm.toast
    assert party.group.ever_shown.count("Сбор в полдень.") == 1


async def test_a_lost_reply_is_told_to_its_reader_and_a_lost_notice_to_nobody(party):
    anna, table = party.anna, party.table
    table.telegram.fail(bad_request("no"), chat=anna.chat, times=2)
    await anna.says("/sheet")
    assert "не удалось отправить" in anna.last_message
    table.telegram.fail(bad_request("no"), chat=anna.chat, times=ALWAYS)
    await anna.says("/sheet")
    assert len(await table.set_aside()) == 3


async def test_with_no_game_yet_whoever_asked_hears_that_the_bot_is_muted(table):
    gm, table.group.chat.bot_may_post = table.person("Мастер"), False
    await gm.says("/start")
    await gm.says("/newgame", table.group)
    assert "не могу ответить вам в группе" in gm.news


async def test_replies_are_bounded_and_never_crowd_out_a_post(party, monkeypatch):
    monkeypatch.setattr(outbox, "MOST_PARKED", MOST_FOR_TOPIC + 1)
    table, group = party.table, party.group
    group.chat.bot_may_post = False
    await announce(party.gm)
    for number in range(MOST_FOR_TOPIC + 3):
        await table.person(f"Зевака {number}").says("/status", group)
    group.catch_up()
    group.chat.bot_may_post = True
    await party.gm.presses("Повторить")
    assert "Сбор в полдень." in group.news
    assert group.news.count("Идёт приём") == MOST_FOR_TOPIC
    assert "Кроме самых старых" not in party.gm.news


class Stalled(Pacing):
    """A group that has used up its minute. Calls go in the order in which they began to wait."""

    def __init__(self):
        super().__init__()
        self.open = asyncio.Event()

    @asynccontextmanager
    async def turn(self, chat, *_):
        if chat < 0:
            await self.open.wait()
        yield


@pytest.mark.parametrize("topics", [1, 20])
async def test_a_post_waits_for_at_most_one_reply_to_a_bystander(table, topics):
    gm, idler, forum = table.person("Мастер"), table.person("Зевака"), table.new_group("Клуб", forum=True)
    await new_game(gm, forum, thread=7)
    await gm.says("/announce Сбор в полдень.")
    await gm.presses("Готово")
    forum.catch_up()
    stalled = table.app.delivery._pacing = Stalled()

    async def take_in():
        while table.telegram.pending:
            await table.app.intake.poll(0)
            await table.app.worker.tasks.idle()

    for number in range(40):
        table.telegram.say(idler.user, "/status", chat=forum.chat, thread=7 + number % topics)
    await take_in()
    table.telegram.tap(gm.user, *gm.button("Опубликовать"))
    await take_in()
    stalled.open.set()
    await table.settle()
    sent = [each.text for each in sorted(forum._fresh(), key=lambda each: each.id)]
    assert ["Сбор" in text for text in sent].index(True) <= 2
    assert len(sent) <= 2 + (MOST_FOR_PERSON if topics == 1 else 20)
    assert await table.redis.smembers(keys.OUTBOXES) == set()
