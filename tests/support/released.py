"""Games as a release stored them. `tests/fixtures/README.md` says what each holds.

A fixture's name may begin with its format, as in `format-2/own-midturn`. A bare name is of format 1.
"""

import base64
import gzip
import json
from datetime import datetime
from functools import cache
from pathlib import Path

from states import backup

FIXTURES = Path(__file__).parents[1] / "fixtures"


def _path(name):
    return name if "/" in name else f"format-1/{name}"


@cache
def fixture(name):
    return json.loads(gzip.decompress((FIXTURES / f"{_path(name)}.json.gz").read_bytes()))


def kept_file(name, ending):
    """The name and the content of the file that the fixture keeps, whose name ends so."""
    [found] = (each for each in fixture(name)["files"] if each.endswith(ending))
    return found, base64.b64decode(fixture(name)["files"][found])


async def put_keys(redis, stored):
    async with redis.pipeline() as pipeline:
        pipeline.flushall()
        for key, typed in stored.items():
            if key.startswith("tk:sent:"):  # The messages that these name are not in this test's chats.
                continue
            [(kind, value)] = typed.items()
            if kind == "hash":
                pipeline.hset(key, mapping=value)
            elif kind in ("list", "set"):
                (pipeline.rpush if kind == "list" else pipeline.sadd)(key, *value)
            else:
                (pipeline.zadd if kind == "zset" else pipeline.set)(key, value)
        await pipeline.execute()


async def put_backup(table, path):
    with (FIXTURES / path).open("rb") as file:
        await backup.restore(table.db, file)


async def open_released(table, name, from_backup=False):
    """Starts the bot on the fixture, at the moment when it was taken. Returns its people, by name."""
    stored = fixture(name)
    people = {each["name"]: table.person(each["name"]) for each in stored["people"]}
    for person in people.values():
        person.chat.started = True
    chats = {"Таверна": table.group.chat} | {who: person.chat for who, person in people.items()}
    for title, last in stored.get("last_message_ids", {}).items():
        chats[title].last_message_id = last  # Or a new message would be taken for one that the release knew.
    table.clock.time = datetime.fromisoformat(stored["now"])
    await (put_backup(table, f"{_path(name)}.backup") if from_backup else put_keys(table.redis, stored["keys"]))
    await table.restart()
    return people


async def tap_old(person, data):
    """Taps a button that the release sent. Its message is not in this chat, so another stands in for it."""
    await person.says("/help")
    await person.taps(person.last, {"callback_data": data})


async def press_old(people, name, who, label):
    buttons = [each for each in fixture(name)["buttons"][who] if label in each["label"]]
    await tap_old(people[who], next((each for each in buttons if each["works"]), buttons[-1])["data"])
