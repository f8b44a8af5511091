"""The table, as the page's scripts read it."""

from tgbot.playground.cast import Cast
from tgbot.playground.guidance import next_hint
from tgbot.playground.rehearsal import Rehearsal, next_deadline
from tgbot.playground.standin import BOT_USERNAME, Chat, Message
from tgbot.playground.standin.chats import Json


async def table_view(rehearsal: Rehearsal, cast: Cast) -> Json:
    telegram = rehearsal.telegram
    # Read before the game is, so that a change made meanwhile wakes the page's next request.
    version = telegram.version
    game = await rehearsal.game_in(cast.group)
    hint, deadline = next_hint(cast, game), next_deadline(game)
    return {
        "table": cast.id,
        "version": version,
        "touched": cast.touched,
        "bot": BOT_USERNAME,
        "now": rehearsal.clock.now().timestamp(),
        "deadline": deadline.timestamp() if deadline else None,
        "hint": {
            "text": hint.text(cast.language),
            "person": hint.person.id,
            "chat": cast.group.id if hint.in_group else hint.person.id,
        },
        "group": _chat(cast.group, "group", telegram.menu(cast.gm, cast.group)),
        "people": [
            _chat(each.chat, "gm" if each is cast.gm else "player", telegram.menu(each)) for each in cast.people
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
