"""From format 1 to format 2."""

import hashlib
from collections.abc import Callable
from typing import Any

from pydantic_core import to_json

Fields = dict[str, Any]


def _game(game: Fields) -> None:
    """A button's version was a hash of the stored JSON. It is kept, so that buttons already sent still work."""
    actions = game["play"]["actions"].values()
    game["versions"] = {
        "rulings": _hash(*(each for each in actions if each["stage"] == "filed" and each["ruling"] is not None)),
        "results": _hash(*(each for each in actions if each["stage"] == "rolled" and each["result"] is not None)),
        "play": _hash(game["play"]),
    }


def _hash(*parts: Fields) -> str:
    return hashlib.sha256(b"".join(map(to_json, parts))).hexdigest()[:7]


UPGRADES: dict[str, Callable[[Fields], None]] = {"game": _game}
