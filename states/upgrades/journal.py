"""Each turn's events, as formats 1 and 2 stored them."""

from datetime import datetime
from functools import cache
from typing import Any, cast

from rules.core.basics import Model, Token, UserId
from rules.core.state import Event, Game
from rules.core.state.events import Audience, SheetNews
from rules.registry import RULE_SETS
from states.server import codec, keys
from states.server.database import Database


class JournalEntry(Model):
    stored_as = "journal-entry"

    at: datetime
    by: UserId | None
    kind: str
    audience: Audience
    event: dict[str, Any]


def event_in(entry: JournalEntry, game: Game) -> Event:
    """The event that an entry of this game's holds."""
    rules, fields = RULE_SETS[game.rules], entry.event | {"audience": entry.audience}
    if "plan" in fields:  # The core's events name it by its base type.
        fields["plan"] = cast(type[Model], rules.actions.model.model_fields["plan"].annotation).model_validate(
            fields["plan"]
        )
    return _event_types(game.rules)[entry.kind].model_validate(fields)


@cache
def _event_types(rules: str) -> dict[str, type[Event]]:
    """Where a rule set's event has the name of a shared one, it is the rule set's."""
    packages = ("rules.core.", f"rules.{rules}.", "states.upgrades.")
    events = (*Event.__subclasses__(), *SheetNews.__subclasses__())
    return {each.stored_as: each for at in packages for each in events if each.__module__.startswith(at)}


async def read(db: Database, game: Token, turn: int) -> list[JournalEntry]:
    return [codec.load(JournalEntry, row) for row in await db.call("LRANGE", keys.journal(game, turn), 0, -1)]
