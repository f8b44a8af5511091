"""Reading a user's drafts. Only that user's own updates write them."""

from typing import NamedTuple

from rules.core.basics import Token, UserId
from states.server import codec, keys
from states.stored.people import DRAFT_FIELD, Draft, Person, draft_key
from states.unit import Unit


class DraftName(NamedTuple):
    dialog: str
    subject: str


async def drafts_of(unit: Unit, user: UserId) -> list[Draft]:
    if user == unit.speaker:
        return (await unit.person(user)).drafts()
    return Person(user, await unit.db.call("HGETALL", keys.user(user))).drafts()


async def draft_names(unit: Unit, user: UserId, game: Token) -> list[DraftName]:
    """Which drafts a user has in a game, without the cost of reading them."""
    fields, start = unit.fields_in_memory(user), f"{DRAFT_FIELD}{game}/"
    names = await unit.db.call("HKEYS", keys.user(user)) if fields is None else fields
    own = (name.removeprefix(start).partition("/") for name in names if name.startswith(start))
    return sorted(DraftName(dialog, subject) for dialog, _, subject in own)


async def draft_named(unit: Unit, user: UserId, game: Token, name: DraftName) -> Draft | None:
    fields, field = unit.fields_in_memory(user), DRAFT_FIELD + draft_key(game, *name)
    stored = await unit.db.call("HGET", keys.user(user), field) if fields is None else fields.get(field)
    return codec.load(Draft, stored) if stored else None
