"""From format 2 to format 3."""

from collections.abc import Callable
from typing import Any

_REPLACED = {"ResultReplaced": "result", "PublicResultReplaced": "public"}


def _journal_entry(entry: dict[str, Any]) -> None:
    """One event now hands back every text."""
    if what := _REPLACED.get(entry["kind"]):
        texts = list(filter(None, [entry["event"]["text"]]))
        entry["kind"], entry["event"] = "TextsHandedBack", {"drafts": [{"what": what, "texts": texts}]}
    elif entry["kind"] in ("StepUndone", "SeatRewound"):
        del entry["event"]["texts"]


UPGRADES: dict[str, Callable[[dict[str, Any]], None]] = {"journal-entry": _journal_entry}
