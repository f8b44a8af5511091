"""Who the host is, whose database this is, and who may create games."""

import secrets
from datetime import datetime, timedelta
from enum import StrEnum

from rules.core.basics import Model, UserId
from rules.core.state import Place
from states.server import codec, keys, lease
from states.server.database import Commit, Database
from states.stored import games

LINK_PREFIX = "host_"
"""No game's id is this short, so a link that makes a host cannot be taken for an invitation."""
MOST_REQUESTS = 20
REQUEST_LASTS = timedelta(days=7)

# These delete before they write, which makes a full Redis let them through.
_LINK = """
redis.call('HDEL', KEYS[1], ARGV[2] == '1' and 'link' or '')
if ARGV[2] == '1' or redis.call('HEXISTS', KEYS[1], 'user') == 0 then redis.call('HSETNX', KEYS[1], 'link', ARGV[1]) end
return redis.call('HGET', KEYS[1], 'link')
"""
_OWN = "redis.call('DEL', KEYS[1]) redis.call('HSET', KEYS[1], 'id', ARGV[1], 'name', ARGV[2])"


class Standing(StrEnum):
    ASKED = "asked"
    ALLOWED = "allowed"
    REFUSED = "refused"


class Request(Model):
    """A `/newgame` that waits for the host."""

    at: datetime
    place: Place
    group: str
    title: str
    rules: str | None


class Permit(Model):
    standing: Standing
    name: str = ""
    """Empty for somebody who has never had to ask."""
    request: Request | None = None


async def host_id(db: Database) -> UserId | None:
    stored = await db.call("HGET", keys.HOST, "user")
    return int(stored) if stored else None


async def link(db: Database, bot_name: str, renew: bool = False) -> str | None:
    """The link that makes its opener the host. There is one while there is no host, and after `renew`."""
    token = await db.script(_LINK, [keys.HOST], secrets.token_hex(16), int(renew))
    return f"https://t.me/{bot_name}?start={LINK_PREFIX}{token}" if token else None


async def claim(db: Database, commit: Commit, token: str, user: UserId) -> bool:
    """Make the user the host, if the token is that of the link."""
    if not secrets.compare_digest(await db.call("HGET", keys.HOST, "link") or "?", token):
        return False
    commit.expect(keys.HOST, "link", token)
    commit.add("HDEL", keys.HOST, "link")
    commit.add("HSET", keys.HOST, "user", user)
    return True


async def bot_name(db: Database) -> str | None:
    name: str | None = await db.call("HGET", keys.BOT, "name")
    return name


async def other_bot(db: Database, bot_id: int) -> str | None:
    """The name of the bot that this database belongs to, unless it is this one or has left nothing behind."""
    owner, name = await db.call("HMGET", keys.BOT, "id", "name")
    taken = owner not in (None, str(bot_id)) and (await lease.is_held(db) or await games.exist(db))
    return str(name) if taken else None


async def own(db: Database, bot_id: int, name: str) -> None:
    await db.script(_OWN, [keys.BOT], bot_id, name)


async def permit_of(db: Database, user: UserId) -> Permit | None:
    stored = await db.call("HGET", keys.PERMITS, user)
    return codec.load(Permit, stored) if stored else None


async def permits(db: Database) -> dict[UserId, Permit]:
    return {int(user): codec.load(Permit, each) for user, each in (await db.call("HGETALL", keys.PERMITS)).items()}


def save_permit(commit: Commit, user: UserId, permit: Permit) -> None:
    commit.add("HSET", keys.PERMITS, user, codec.dump(permit))


async def requests(db: Database, commit: Commit, now: datetime) -> dict[UserId, Permit]:
    """The requests that wait. Any that has waited too long is dropped, so that its asker can ask again."""
    waiting = {user: each for user, each in (await permits(db)).items() if each.request}
    for user, each in list(waiting.items()):
        if each.request and now - each.request.at > REQUEST_LASTS:
            commit.add("HDEL", keys.PERMITS, user)
            del waiting[user]
    return waiting


async def add_request(db: Database, commit: Commit, user: UserId, permit: Permit) -> bool:
    """Returns False if too many wait already."""
    assert permit.request
    asked = await db.call("HGET", keys.HOST, "requests")
    if len(await requests(db, commit, permit.request.at)) >= MOST_REQUESTS:
        return False
    commit.expect(keys.HOST, "requests", asked)  # Or a crowd that asks at once would all find room.
    commit.add("HINCRBY", keys.HOST, "requests", 1)
    save_permit(commit, user, permit)
    return True
