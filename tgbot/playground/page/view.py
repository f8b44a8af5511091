"""The table, as the page's scripts read it."""

from tgbot.playground.guidance import next_hint, search_tip
from tgbot.playground.local_bot import LocalBot, next_deadline
from tgbot.playground.participants import Participants
from tgbot.playground.standin import BOT_USERNAME, Chat, Message
from tgbot.playground.standin.chats import Json


async def table_view(local_bot: LocalBot, participants: Participants) -> Json:
    telegram = local_bot.telegram
    # Read before the game is, so that a change made meanwhile wakes the page's next request.
    version = telegram.version
    game = await local_bot.game_in(participants.group)
    hint, deadline = next_hint(participants, game), next_deadline(game)
    return {
        "table": participants.id,
        "version": version,
        "touched": participants.touched,
        "bot": BOT_USERNAME,
        "now": local_bot.clock.now().timestamp(),
        "deadline": deadline.timestamp() if deadline else None,
        "hint": {
            "text": hint.text(participants.language),
            "person": hint.person.id,
            "chat": participants.group.id if hint.in_group else hint.person.id,
        },
        "tip": search_tip(participants),
        "group": _chat(participants.group, "group", telegram.menu(participants.gm, participants.group)),
        "people": [
            _chat(each.chat, "gm" if each is participants.gm else "player", telegram.menu(each))
            for each in participants.people
        ],
    }


def _chat(chat: Chat, role: str, menu: list[tuple[str, str]]) -> Json:
    return {
        "id": chat.id,
        "role": role,
        "title": chat.title,
        "menu": menu,
        "pinned": max(chat.pinned, default=None),
        "messages": [_message(message) for message in chat.messages],
    }


def _message(message: Message) -> Json:
    file, sender = message.file, message.sender
    url = f"/files/{message.chat.id}/{message.id}"
    return {
        "id": message.id,
        "revision": message.touched,
        "sender": {"id": sender.id, "name": sender.name} if sender else None,
        "date": message.date.timestamp(),
        "edited": message.edited,
        "text": message.text,
        "entities": message.entities,
        "keyboard": message.keyboard,
        "file": {"kind": file.kind, "name": file.name, "size": len(file.content), "url": url} if file else None,
    }
