"""A 5xx may mean an outage, a chat or one message. Only the last is ever set aside."""

from io import BytesIO

import pytest
from PIL import Image

from states.queues import outbox
from states.server import keys
from tgbot.playground.standin.failures import DOWNLOAD, bad_request, html_error_page, logged_out, server_error
from tgbot.runtime.settings import Settings
from tgbot.runtime.unreachable import cannot_reach
from tgbot.telegram.api.botapi import is_passing
from tgbot.telegram.outgoing.failing import ATTEMPTS
from tgbot.telegram.outgoing.sender import plain_content

ALWAYS = 10_000
HELD, RELEASED, LOST = "не доходят", "снова доходят", "Не удалось отправить"


async def announce(gm, text="Сбор в полдень.", **extra):
    await gm.says("/announce")
    await gm.says(text, **extra)
    await gm.presses("Готово")


async def recover(table):
    table.telegram.ordered_failures.clear()
    await table.waits(seconds=30)


def notices(reader, words):
    return sum(words in each.text for each in reader.messages)


def picture_file():
    Image.new("RGB", (300, 200)).save(saved := BytesIO(), "PNG")
    return "карта.png", saved.getvalue()


@pytest.mark.parametrize("failure", [server_error(), html_error_page()])
async def test_one_message_that_always_fails_is_told_and_holds_up_no_other(party, failure):
    gm, group = party.gm, party.group
    before = len(group.messages)
    party.table.telegram.fail(failure, chat=group.chat, holding="полдень", times=ALWAYS)
    for text in ("Сбор в полдень.", "Шторм."):
        await announce(gm, text)
        await gm.presses("Опубликовать")
    assert ["Шторм." in each.text for each in group.messages[before:]] == [True]  # No probe is left behind.
    assert gm.ever_shown.count(LOST) == 1
    assert HELD not in gm.ever_shown
    await recover(party.table)
    await gm.presses("Повторить")
    assert group.ever_shown.count("Сбор в полдень.") == 1


async def test_a_message_that_was_deleted_as_it_was_posted_is_not_posted_again(party):
    failure = server_error("sent message was immediately deleted and can't be returned")
    await announce(party.gm)
    party.table.telegram.fail(failure, chat=party.group.chat)
    await party.gm.presses("Опубликовать")
    assert LOST in party.gm.news
    assert len(await party.table.set_aside()) == 1


@pytest.mark.parametrize("failure", [server_error(), html_error_page(), logged_out()])
async def test_an_outage_of_any_length_is_waited_out_in_silence(party, failure):
    await announce(party.gm)
    for method in ("sendMessage", "getMe"):
        party.table.telegram.fail(failure, method=method, times=10 * ATTEMPTS)
    await party.gm.presses("Опубликовать")
    assert "Сбор в полдень." in party.group.last_message
    assert party.group.last.entities
    assert "⏳" not in party.group.chat.ever_shown
    assert HELD not in party.gm.ever_shown


async def test_when_only_sending_is_out_everything_waits_in_order_and_the_gm_gets_at_most_one_notice(
    party, monkeypatch
):
    monkeypatch.setattr(outbox, "MOST_PARKED", 1)
    table, gm = party.table, party.gm
    table.telegram.fail(server_error(), times=ALWAYS)
    await gm.says("/pause")
    for command in ("/sheet", "/help"):
        await party.anna.says(command)
    for _ in range(3):
        await table.waits(hours=1)
    assert await table.redis.ttl(keys.outbox(f"{party.anna.id}/")) == -1
    assert await table.redis.smembers(keys.UNREACHABLE) == set()

    await recover(table)
    assert party.anna.news.index("Стресс: 0") < party.anna.news.index("Игроку")
    assert all("⏸" in reader.ever_shown for reader in (party.boris, party.group))
    assert notices(gm, HELD) <= 1
    assert await table.redis.smembers(keys.OUTBOXES) == set()
    assert await table.redis.keys(keys.held("*")) == []


async def test_each_failing_chat_is_told_while_others_work(party):
    for player in (party.anna, party.boris):
        party.table.telegram.fail(server_error(), chat=player.chat, times=ALWAYS)
    await party.gm.says("/pause")
    for _ in range(3):
        await party.table.waits(seconds=30)
    assert notices(party.gm, HELD) == 2
    await party.table.restart()
    await recover(party.table)
    assert notices(party.gm, HELD) == notices(party.gm, RELEASED) == 2


@pytest.mark.parametrize("method", ["sendPhoto", "getFile", DOWNLOAD])
async def test_an_outage_of_pictures_alone_sets_none_aside_and_repeats_none(party, method):
    await party.gm.says("/announce Карты.", photo=b"map")
    await party.gm.says(None, document=picture_file())
    await party.gm.presses("Готово")
    await party.table.restart()  # Or the preview's upload would be used again.
    party.table.telegram.fail(server_error(), method=method, times=ALWAYS)
    await party.gm.presses("Опубликовать")
    await party.table.waits(seconds=30)
    assert notices(party.gm, HELD) == 1
    await recover(party.table)
    first, second = (each.photo for each in party.group.messages if each.photo)
    assert (first, Image.open(BytesIO(second)).size) == (b"map", (300, 200))


async def test_a_file_is_kept_through_an_outage_of_uploads(party):
    party.table.telegram.fail(server_error(), method="sendDocument", times=ALWAYS)
    await party.anna.says("/export")
    await recover(party.table)
    assert any(each.document for each in party.anna.messages)


async def test_one_picture_that_can_never_be_fetched_holds_up_no_other_message(party):
    await announce(party.gm, document=picture_file())
    await party.table.restart()
    party.table.telegram.fail(server_error(), method="getFile", holding="document-", times=ALWAYS)
    await party.gm.presses("Опубликовать")
    assert "Сбор в полдень." in party.group.ever_shown
    assert LOST in party.gm.news
    assert await party.table.set_aside()


@pytest.mark.parametrize("method", ["editMessageText", "editMessageReplyMarkup", "pinChatMessage"])
async def test_an_edit_or_a_pin_that_always_fails_holds_up_nothing(party, method):
    party.table.telegram.fail(server_error(), method=method, times=ALWAYS)
    if method == "pinChatMessage":
        chat = party.group.chat
        chat.messages.remove(chat.find(chat.pinned.pop()))
    await party.gm.says("/close")
    assert party.group.ever_shown.count("Мастер разбирает") == 1
    assert await party.table.redis.smembers(keys.OUTBOXES) == set()


@pytest.mark.parametrize("failure", [bad_request("ENTITIES_TOO_LONG"), server_error()])
async def test_plain_text_keeps_its_spoilers(party, failure):
    spans = [{"type": "spoiler", "offset": 11, "length": 9}, {"type": "bold", "offset": 14, "length": 3}]
    await announce(party.gm, "🗡 Убийца: дворецкий, <да>.", entities=spans)
    party.table.telegram.fail(failure, chat=party.group.chat, holding="<b>", times=ALWAYS)
    await party.gm.presses("Опубликовать")
    post = party.group.last
    [span] = post.entities
    hidden = post.text.encode("utf-16-le")[2 * span["offset"] :][: 2 * span["length"]].decode("utf-16-le")
    assert (span["type"], hidden) == ("spoiler", "дворецкий")
    assert "<да>." in post.text


@pytest.mark.parametrize(
    ("html", "hidden"),
    [
        ("a<tg-spoiler>b<tg-spoiler>c</tg-spoiler>d</tg-spoiler>e", "bcd"),
        ("</tg-spoiler>a<tg-spoiler>&lt;b", "<b"),
        ("&lt;tg-spoiler&gt;a", ""),
    ],
)
def test_odd_markup_shows_no_spoiler(html, hidden):
    plain = plain_content(html)
    assert "".join(plain["text"][each["offset"] :][: each["length"]] for each in plain["entities"] or ()) == hidden


async def test_the_host_is_told_that_the_bot_is_logged_out(table, caplog):
    for method in ("getUpdates", "getMe"):
        table.telegram.fail(logged_out(), method=method)
    await table.app.intake.poll(0)
    assert "logged out" in caplog.text
    with pytest.raises(ConnectionError) as at_start:
        await table.bot.me()
    assert is_passing(at_start.value)
    assert "logged out" in cannot_reach(Settings(_env_file=None), at_start.value)
