"""Where games are in Redis. It goes by the keys alone, so it works for a game that cannot be opened."""

import inspect
from collections import defaultdict
from dataclasses import dataclass, field

from rules.core.basics import Token, UserId
from rules.core.state import Place
from states.server import keys
from states.server.database import Database
from states.stored.people import DRAFT_FIELD

_KEYS_AT_ONCE = 500
_GAME_KEYS = {
    key: len(parameters)
    for _, key in inspect.getmembers(keys, inspect.isfunction)
    if "game_id" in (parameters := inspect.signature(key).parameters)
}
"""Taken from `keys` itself, so that a new kind of key cannot be left behind. A second parameter is a turn."""
_OWN = (*(key(*[""] * count).rstrip(":") + ":" for key, count in _GAME_KEYS.items()), keys.done("timer:"))
"""How the keys begin in which a game's id comes next."""
_SENT = keys.sent("", "").removesuffix(":")
_USER, _GAMES_OF, _PLACES, _QUOTA = (
    key(0).removesuffix("0") for key in (keys.user, keys.games_of, keys.places, keys.quota)
)

# A draft is long, and has its game in the name of its field.
_MENTIONING = """
local found = {}
for _, key in ipairs(KEYS) do
    for _, name in ipairs(redis.call('TYPE', key)['ok'] == 'hash' and redis.call('HKEYS', key) or {}) do
        local value = string.sub(name, 1, #ARGV[2]) == ARGV[2] and '' or redis.call('HGET', key, name)
        if string.find(name .. ' ' .. value, ARGV[1], 1, true) then found[#found + 1] = {key, name, value} end
    end
end
return found
"""
_BYTES = """
local total = 0
for _, key in ipairs(KEYS) do total = total + (redis.call('MEMORY', 'USAGE', key, 'SAMPLES', '0') or 0) end
return total
"""


@dataclass
class Footprint:
    game: Token
    keys: set[str] = field(default_factory=set)
    """The keys that hold nothing but this game."""
    members: set[UserId] = field(default_factory=set)
    """Whose lists of games it is in."""
    users: set[UserId] = field(default_factory=set)
    """Whose own records may name it: in a draft, or as the game that they were last in."""
    places: set[Place] = field(default_factory=set)
    """Where it is the live game."""
    payers: set[UserId] = field(default_factory=set)
    """Whose quota it counts against."""


async def footprint_of(db: Database, game: Token) -> Footprint:
    """It looks through the whole database, since a game does not remember everybody who was once in it."""
    found = Footprint(game)
    async for page in db.pages(keys.ALL):
        found.keys.update(key for key in page if _owner(key) == game)
        shared = [key for key in page if key.startswith((_USER, _GAMES_OF, _PLACES, _QUOTA))]
        for key, name, value in await db.script(_MENTIONING, shared, game, DRAFT_FIELD) if shared else ():
            if key.startswith(_USER):
                found.users.add(int(key.removeprefix(_USER)))
            elif key.startswith(_GAMES_OF) and name == game:
                found.members.add(int(key.removeprefix(_GAMES_OF)))
            elif key.startswith(_QUOTA) and name == game:
                found.payers.add(int(key.removeprefix(_QUOTA)))
            elif key.startswith(_PLACES) and value == game:
                found.places.add(Place(chat=int(key.removeprefix(_PLACES)), topic=int(name) or None))
    return found


async def keys_by_game(db: Database) -> dict[Token, set[str]]:
    found: dict[Token, set[str]] = defaultdict(set)
    async for page in db.pages(keys.ALL):
        for key in page:
            if game := _owner(key):
                found[game].add(key)
    return {game: own for game, own in found.items() if holds_a_game(own)}


async def placed_games(db: Database) -> set[Token]:
    """The games that are the live game of some group."""
    return {game async for page in db.pages(_PLACES + "*") for key in page for game in await db.call("HVALS", key)}


def holds_a_game(own: set[str]) -> bool:
    """The names of sent messages and the marks of commits expire by themselves, and are no game without the rest."""
    return any(not key.startswith((_SENT, keys.done(""))) for key in own)


def every_key(found: Footprint) -> set[str]:
    """With those that can appear while the game's revision stays the same, and so after the search."""
    of_turns = [key for key, count in _GAME_KEYS.items() if count == 2]
    turns = {
        int(turn) for key in found.keys if not key.startswith(_SENT) and (turn := key.rpartition(":")[2]).isdecimal()
    }
    chronicles = (key(found.game, turn) for key in of_turns for turn in turns)
    return {*found.keys, *chronicles, *(key(found.game) for key, count in _GAME_KEYS.items() if count == 1)}


async def size_of(db: Database, own: set[str]) -> int:
    """In bytes of Redis's memory."""
    listed = sorted(own)
    starts = range(0, len(listed), _KEYS_AT_ONCE)
    return sum([await db.script(_BYTES, listed[start : start + _KEYS_AT_ONCE]) for start in starts])


def _owner(key: str) -> Token | None:
    if key.startswith(_SENT):  # After the address comes the message's name, such as "roll:<game>:<action>".
        return next(iter(key.removeprefix(_SENT).split(":")[2:]), None)
    return next((key.removeprefix(start).partition(":")[0] for start in _OWN if key.startswith(start)), None)
