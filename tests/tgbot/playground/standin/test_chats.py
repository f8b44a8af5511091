import asyncio

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat
from aiogram.types import BufferedInputFile, InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto


async def test_a_bot_cannot_start_a_conversation(telegram, bot):
    boris = telegram.user("Boris")
    with pytest.raises(TelegramForbiddenError, match="bot can't initiate conversation with a user"):
        await bot.send_message(boris.id, "Hello")
    telegram.say(boris, "/start")
    await bot.send_message(boris.id, "Hello")
    assert [(m.sender, m.text) for m in boris.chat.messages] == [(boris, "/start"), (None, "Hello")]
    assert telegram.faults == []


async def test_blocks_and_kicks_are_reported_and_enforced(telegram, bot, anna, group):
    telegram.block(anna)
    telegram.kick(group)
    telegram.say(anna, "Unheard", chat=group)
    with pytest.raises(TelegramForbiddenError, match="bot was blocked by the user"):
        await bot.send_message(anna.id, "Hello")
    with pytest.raises(TelegramForbiddenError, match="bot was kicked from the group chat"):
        await bot.send_message(group.id, "Hello")
    telegram.unblock(anna)
    telegram.readmit(group)
    statuses = [update.my_chat_member.new_chat_member.status for update in await bot.get_updates()]
    assert statuses == ["kicked", "kicked", "member", "member"]
    assert await bot.send_message(group.id, "Hello")
    assert telegram.faults == []


async def test_an_upgrade_retires_the_chat_id_and_its_message_ids(telegram, bot, group):
    old = await bot.send_message(group.id, "Board")
    telegram.upgrade(group)
    left, arrived = (update.message for update in await bot.get_updates())
    assert (left.chat.id, left.migrate_to_chat_id) == (old.chat.id, group.id)
    assert (arrived.chat.id, arrived.migrate_from_chat_id) == (group.id, old.chat.id)
    with pytest.raises(TelegramMigrateToChat) as refusal:
        await bot.send_message(old.chat.id, "Hello")
    assert refusal.value.migrate_to_chat_id == group.id
    with pytest.raises(TelegramBadRequest, match="message to edit not found"):
        await bot.edit_message_text("New", chat_id=group.id, message_id=old.message_id)
    assert telegram.faults == []


@pytest.mark.parametrize(("thread", "reason"), [(1, "thread not found"), (7, "TOPIC_CLOSED"), (8, "thread not found")])
async def test_only_an_open_topic_takes_messages(telegram, bot, thread, reason):
    forum = telegram.group("Forum", forum=True)
    forum.closed_topics.add(7)
    forum.deleted_topics.add(8)
    assert (await bot.send_message(forum.id, "Hello", message_thread_id=9)).is_topic_message
    with pytest.raises(TelegramBadRequest, match=reason):
        await bot.send_message(forum.id, "Hello", message_thread_id=thread)


async def test_a_reply_thread_is_not_a_topic(telegram, bot, anna, group):
    telegram.say(anna, "Hello", chat=group, thread=5)
    heard = (await bot.get_updates())[0].message
    assert (heard.message_thread_id, heard.is_topic_message) == (5, None)
    with pytest.raises(TelegramBadRequest, match="message thread not found"):
        await bot.send_message(group.id, "Hello", message_thread_id=5)


async def test_posting_and_pinning_need_rights(telegram, bot, group):
    sent = await bot.send_message(group.id, "Board")
    await bot.pin_chat_message(group.id, sent.message_id)
    assert group.pinned == [sent.message_id]
    await bot.unpin_chat_message(group.id, message_id=sent.message_id)
    group.bot_may_pin = group.bot_may_post = False
    with pytest.raises(TelegramBadRequest, match="not enough rights to manage pinned messages in the chat"):
        await bot.pin_chat_message(group.id, sent.message_id)
    with pytest.raises(TelegramBadRequest, match="not enough rights to send text messages to the chat"):
        await bot.send_message(group.id, "Hello")
    assert (group.pinned, telegram.faults) == ([], [])


async def test_an_edit_replaces_text_and_buttons_but_the_chat_remembers_them(bot, group):
    keyboard = InlineKeyboardMarkup(inline_keyboard=[[InlineKeyboardButton(text="Go", callback_data="go")]])
    await bot.send_message(group.id, '<a href="https://a.example/">Secret</a>', reply_markup=keyboard)
    await bot.send_message(group.id, "Later")
    first, second = group.messages
    await bot.edit_message_text("Nothing", chat_id=group.id, message_id=first.id)
    assert (first.text, first.keyboard, first.edited) == ("Nothing", [], True)
    assert first.touched > second.touched
    assert group.ever_shown == ["Secret", "https://a.example/", "Go", "go", "Later", "Nothing"]
    await bot.edit_message_reply_markup(chat_id=group.id, message_id=first.id, reply_markup=keyboard)
    assert (first.text, first.keyboard) == ("Nothing", [[{"text": "Go", "callback_data": "go"}]])


async def test_an_edit_that_looks_the_same_is_refused_but_is_no_fault(telegram, bot, group):
    sent = await bot.send_message(group.id, "<b>Board</b>")
    with pytest.raises(TelegramBadRequest, match="message is not modified"):
        await bot.edit_message_text("<strong>Board</strong>\n", chat_id=group.id, message_id=sent.message_id)
    assert telegram.faults == []


async def test_the_bot_cannot_edit_what_a_person_wrote(bot, anna):
    with pytest.raises(TelegramBadRequest, match="message can't be edited"):
        await bot.edit_message_text("Mine", chat_id=anna.id, message_id=anna.chat.messages[0].id)


async def test_what_people_do_arrives_as_it_was_at_the_time(telegram, bot, anna, group):
    telegram.edit(telegram.say(anna, "/roll@some_bot 2d6", chat=group, anonymous=True), "No")
    telegram.say(anna, None, extra={"dice": {"emoji": "🎲", "value": 3}})
    said, edited, rolled = await bot.get_updates()
    assert said.message.entities[0].extract_from(said.message.text) == "/roll@some_bot"
    assert (said.message.from_user.id, said.message.sender_chat.id) == (1087968824, group.id)
    assert (edited.edited_message.text, edited.edited_message.entities) == ("No", None)
    assert (rolled.message.text, rolled.message.dice.value) == (None, 3)


async def test_files_travel_both_ways(telegram, bot, anna):
    telegram.say(anna, "Map", photo=b"old map")
    heard = (await bot.get_updates())[0].message
    assert (heard.caption, (await bot.download(heard.photo[-1])).read()) == ("Map", b"old map")
    album = [InputMediaPhoto(media=heard.photo[-1].file_id), InputMediaPhoto(media=BufferedInputFile(b"new", "n.png"))]
    first, second = await bot.send_media_group(anna.id, album)
    await bot.send_document(anna.id, BufferedInputFile(b"story", "хроника.txt"))
    assert first.media_group_id == second.media_group_id is not None
    assert [message.photo for message in anna.chat.messages[-3:]] == [b"old map", b"new", None]
    assert anna.chat.messages[-1].document == ("хроника.txt", b"story")


async def test_a_file_over_20_megabytes_cannot_be_fetched(telegram, bot, anna):
    telegram.say(anna, None, document=("big.bin", bytes(20 * 1024 * 1024 + 1)))
    with pytest.raises(TelegramBadRequest, match="file is too big"):
        await bot.get_file((await bot.get_updates())[0].message.document.file_id)


async def test_a_watcher_wakes_on_a_visible_change(telegram, bot, group):
    watcher = asyncio.create_task(telegram.changed(telegram.version))
    await bot.get_me()
    assert not watcher.done()
    await bot.send_message(group.id, "Hello")
    assert watcher.done()
