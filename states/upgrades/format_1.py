"""From format 1 to format 2."""

from collections.abc import Callable
from typing import Any

Fields = dict[str, Any]

_CHANGE_FIELDS = {
    "add-aspect": "on name temporary hidden",
    "rename-aspect": "aspect name",
    "drop-aspect": "aspect",
    "aspect-secrecy": "aspect hidden",
    "aspect-lifetime": "aspect temporary",
    "free-invokes": "aspect seat amount",
    "solids": "seat amount",
    "refresh": "seat amount",
    "rating": "seat rating amount",
    "add-technology": "seat invention",
    "drop-technology": "seat technology",
    "consequence": "seat name",
    "straits": "seat straits",
    "advance-rating": "seat rating",
    "advance-technology": "seat invention",
    "advance-refresh": "seat",
    "seize": "seat region",
    "share": "seat region",
    "lose": "seat region",
    "hostility": "region flag",
    "region-secrecy": "region hidden",
    "rename-region": "region name",
    "unlink": "region neighbour",
    "drop-region": "region",
    "add-entity": "name region approaches stunts hidden",
    "approaches": "entity approaches stunts",
    "move-entity": "entity region",
    "hazard": "entity flag",
    "untouchable": "entity flag",
    "entity-secrecy": "entity hidden",
    "drop-entity": "entity",
    "entity-to-aspect": "entity on name",
    "entity-to-technology": "entity seat invention",
    "aspect-to-entity": "aspect region approaches",
}
"""In format 1, a Fate change had the fields of every kind. These are the ones that each kind used."""


def _game(game: Fields) -> None:
    game["versions"] = dict.fromkeys(("rulings", "results", "play"), "first")
    spent = game["dice"].pop("spent", {})
    game["dice"]["seen"] = list(spent)
    if game["rules"] == "island":
        game["stress_spent"] = spent
    game["last_batch_number"] = len(game["play"]["actions"])
    _play(game["play"])


def _play(play: Fields) -> None:
    """The fields that go were kept only for the chronicle, which `states.upgrades.games` builds before they do."""
    _drop(play, "last_acts", "fallen")
    for number, action in enumerate(play.get("actions", {}).values(), 1):
        action["batch_number"] = number
    lists = (play.get(name, {}) for name in ("actions", "shelved_actions", "bargains", "held"))
    for action in (action for each in lists for action in (each.values() if isinstance(each, dict) else each)):
        _drop(action, "author", "in_digest", "reply", "at_great_cost")
        if "legacy" in play:  # Island's actions had Fate's field too, and it was always false.
            _drop(action, "last")
        for change in action["attached"]:
            _change(change)


def _journal_entry(entry: Fields) -> None:
    event = entry["event"]
    match entry["kind"]:
        case "ChangeSkipped":
            _change(event["change"])
        case "ChangesMade":
            for change in event["changes"]:
                _change(change)


def _change(change: Fields) -> None:
    if "bargain" in change:  # Only Fate's have it.
        for name in change.keys() - {"kind", "bargain", *_CHANGE_FIELDS[change["kind"]].split()}:
            del change[name]


def _drop(fields: Fields, *names: str) -> None:
    for name in names:
        fields.pop(name, None)


UPGRADES: dict[str, Callable[[Fields], None]] = {"game": _game, "play": _play, "journal-entry": _journal_entry}
