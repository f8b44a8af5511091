"""The writes that take a game out of Redis for good."""

from collections.abc import Mapping
from contextlib import suppress

from rules.core.basics import UserId
from states.server import keys
from states.server.database import Commit, Database
from states.stored import games, quota
from states.stored.people import Person
from states.upkeep.footprint import Footprint, every_key


async def erase(db: Database, commit: Commit, found: Footprint, in_hand: Mapping[UserId, Person]) -> None:
    """The caller guards the commit by the game's revision, and writes the records of the people `in_hand`.

    Messages that are still in an outbox stay there: an export that was asked for just before is among them.
    """
    commit.frees_room = True
    for key in sorted(every_key(found)):
        commit.add("UNLINK", key)
    games.drop_timers(commit, found.game)
    for place in found.places:
        commit.expect(*games.slot(place), found.game)
        commit.add("HDEL", *games.slot(place))
    for user in found.members:
        commit.add("HDEL", keys.games_of(user), found.game)
    for user in found.users:
        commit.add("UNLINK", keys.keyboards(user))
    for user in found.payers:
        quota.release(commit, user, found.game)
    for person in in_hand.values():
        person.forget(found.game)
    for user in found.users - in_hand.keys():
        stored = await db.call("HGETALL", keys.user(user))
        with suppress(ValueError):  # One damaged user must not keep the game from going.
            person = Person(user, stored)
            person.forget(found.game)
            person.expect_unchanged(commit)
            person.write(commit)
