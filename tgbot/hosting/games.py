"""`turnkeeper games` and `turnkeeper delete-game`. Both can run beside the bot."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from rules.core.basics import Token, UserId
from rules.core.running.founding import members
from states.queues import outbox
from states.queues.outbox import Address, Outgoing
from states.server.clock import Clock
from states.server.database import Commit, Database
from states.stored.people import Profile, load_profile
from states.upkeep import inventory
from states.upkeep.footprint import Footprint
from states.upkeep.inventory import StoredGame
from tgbot.runtime.redis_access import Private, open_database
from tgbot.runtime.settings import CannotStart, Settings

_HEADINGS = ("ID", "SIZE", "STATE", "RULES", "TURN", "PEOPLE", "TITLE")


async def list_games(settings: Settings, clock: Clock) -> str:
    async with open_database(settings, clock, Private.JOIN_OR_START) as db:
        found = await inventory.listed(db)
    if not found:
        return "There are no games."
    return f"{_table(found)}\nGames: {len(found)}. In all: {_size(sum(each.size for each in found))}."


async def delete_game(
    settings: Settings, game_id: Token, even_live: bool, confirm: Callable[[str], bool], clock: Clock
) -> str:
    """`confirm` is given what is about to be deleted, and says whether to go on."""
    async with open_database(settings, clock, Private.JOIN_OR_START) as db:
        if not (stored := await inventory.find(db, game_id)):
            raise CannotStart(f"There is no game {_printable(game_id)}. `turnkeeper games` lists the ids.")
        if stored.live and not even_live:
            raise CannotStart(f"{_table([stored])}\nThis game has not ended. Add --live to delete it all the same.")
        warning = "This game will be deleted for good, with its chronicle and drafts. Its people will be told."
        if not confirm(f"{_table([stored])}\n{warning}"):
            raise CannotStart("Nothing was deleted.")
        await inventory.delete(db, game_id, partial(_tell, db, stored, clock.now()))
    return f"Deleted {_printable(game_id)}, which took {_size(stored.size)}." + " Its group is free." * stored.live


async def _tell(db: Database, stored: StoredGame, now: datetime, commit: Commit, found: Footprint) -> None:
    from tgbot.text.wording import wording  # It imports aiogram, which takes seconds.

    game = stored.game
    languages = {Address(user): await _language(db, user) for user in sorted(found.members)}
    of_group = game.language if game else next(iter(languages.values()), Profile().language)
    languages |= {Address(place.chat, place.topic): of_group for place in found.places}
    for address, language in languages.items():
        html = wording(language)("game-deleted.by-host", title=game.title if game else stored.id)
        outbox.enqueue(commit, address, Outgoing(id=f"{commit.marker}#{len(commit.writes)}", at=now, html=html))


async def _language(db: Database, user: UserId) -> str:
    try:
        return (await load_profile(db, user)).language
    except ValueError:
        return Profile().language


def _table(found: list[StoredGame]) -> str:
    rows = [_HEADINGS, *map(_row, found)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _row(stored: StoredGame) -> tuple[str, ...]:
    start, state = (_printable(stored.id), _size(stored.size)), "live" if stored.live else "ended"
    if not (game := stored.game):
        return *start, "live, damaged" if stored.live else "damaged", "?", "?", "?", "?"
    return *start, state, game.rules, str(game.play.turn.number), str(len(members(game))), _printable(game.title)


def _size(size: int) -> str:
    return f"{size / 1e6:.1f} MB" if size >= 1_000_000 else f"{size / 1e3:.1f} kB"


def _printable(text: str) -> str:
    """A title is anybody's text, and must not steer the terminal."""
    return "".join(each if each.isprintable() else "?" for each in text)
