"""Reading a user's drafts. Only that user's own updates write them."""

from rules.core.model import UserId
from states import keys
from states.people import Draft, Person
from states.unit import Unit


async def drafts_of(unit: Unit, user: UserId) -> list[Draft]:
    if user == unit.speaker:
        return (await unit.person(user)).drafts()
    return Person(user, await unit.db.call("HGETALL", keys.user(user))).drafts()
