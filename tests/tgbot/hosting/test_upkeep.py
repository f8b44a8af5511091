"""Months of running: what is set aside can be retried, the log is of use, and nothing grows without bound."""

import logging

from states.queues import inbox, outbox
from states.server import keys
from tests.support.island import act, open_turn
from tgbot.dialog.conversation import Conversation
from tgbot.playground.standin import bad_request


async def broken(*_):
    raise RuntimeError


async def test_what_was_set_aside_is_listed_without_its_text_and_retried_once(party, turnkeeper, monkeypatch, caplog):
    table, anna = party.table, party.anna
    table.telegram.fail(bad_request("no"), method="sendMessage", times=2)
    await party.boris.says("/sheet")
    await anna.says("/act")
    with monkeypatch.context() as patch:
        patch.setattr(Conversation, "answer", broken)
        await anna.says("Важные слова\x9b")
    assert f"in game {(await table.game(anna)).id}" in next(
        m for m in caplog.messages if m.startswith("Failed: update:")
    )

    _, listed = await turnkeeper("set-aside")
    message, update = (line.split()[0] for line in listed.splitlines())
    assert "Важные" not in listed + "".join(caplog.messages)
    assert "Важные слова\\u009b" in (await turnkeeper("set-aside", "show", update))[1]
    assert await turnkeeper("set-aside", "retry", message, update) == (0, "Put back in the queue: 2.\n")
    assert (await turnkeeper("set-aside", "retry", update))[0] == 1
    await table.app.resume()
    await table.settle()
    assert ("Записано: 13 знаков" in anna.last_message, "Имя: Борис" in party.boris.last_message) == (True, True)


async def test_only_the_newest_are_kept_aside_and_they_can_be_dropped(table, turnkeeper, monkeypatch):
    monkeypatch.setattr(inbox, "MOST_SET_ASIDE", 2)
    for number in range(3):
        table.telegram.push("message", {"message_id": f"nonsense {number}"})
    await table.settle()
    assert await turnkeeper("set-aside", "drop", "all") == (0, "Dropped: 2.\n")
    assert await turnkeeper("set-aside") == (0, "Nothing is set aside.\n")


async def test_the_log_names_the_update_the_game_and_the_command_and_holds_no_prose(party, caplog):
    caplog.set_level(logging.INFO)
    await act(party.anna, "Тайный замысел.")
    [line] = (each for each in caplog.messages if "FileAction" in each)
    assert line.startswith("update:")
    assert line.endswith(f" in game {(await party.table.game(party.gm)).id}: FileAction")
    assert "Тайный" not in caplog.text


async def test_a_chat_that_is_closed_to_the_bot_keeps_its_newest_messages_for_a_while(party, monkeypatch):
    table, boris, queue = party.table, party.boris, keys.outbox(f"{party.boris.id}/")
    monkeypatch.setattr(outbox, "MOST_PARKED", 2)
    table.telegram.block(boris.user)
    for command in ("/extend 1h", "/pause", "/resume"):
        await party.gm.says(command)
    assert (await table.redis.llen(queue), await table.redis.ttl(queue) > 0) == (2, True)

    await table.redis.delete(queue)
    await table.restart()
    assert await table.redis.smembers(keys.OUTBOXES) == set()


async def test_after_a_turn_the_queues_are_empty_and_every_marker_will_expire(party):
    await party.answer_annas_action("Шторм.", die=90)
    await open_turn(party.gm)
    redis = party.table.redis
    lasting = {key.split(":")[1] for key in await redis.keys() if await redis.ttl(key) < 0}
    assert lasting == {
        "game",
        "prose",
        "archive",
        "chronicle",
        "delivered",
        "places",
        "user",
        "games-of",
        "due",
        "quota",
        "inbox",
    }
    assert await redis.xlen(keys.INBOX) == 0


async def test_dead_drafts_are_dropped_after_a_month_and_live_ones_never(party):
    table, anna = party.table, party.anna
    await anna.says("/act Живой черновик.")
    await anna.says("/ask Передумала.")
    await anna.says("/cancel")
    for days, kept in ((29, {"act", "ask"}), (2, {"act"})):
        await table.waits(days=days)
        await anna.says("/orders")
        await anna.presses("Стресс на сопротивление", "Назад")
        assert {field.split("/")[1] for field in await table.redis.hkeys(keys.user(anna.id)) if "/" in field} == kept
