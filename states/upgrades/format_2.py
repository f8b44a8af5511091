"""From format 2 to format 3."""

import math
import operator
import re
from collections.abc import Callable
from typing import Any

_REPLACED = {"ResultReplaced": "result", "PublicResultReplaced": "public"}
_FRACTION = re.compile(r"[-+−–—]? ?[0-9]+\.[0-9]+")
_COUNTING = re.compile(
    r"(?P<dice>(?P<count>[0-9]*)[dдкk](?P<sides>[0-9]+|[%fф])!*(?P<keep>k[hl]?[0-9]*)?)(?:d[hl]?[0-9]*)?"
    r"(?:cs)?(?P<test>[<>]=?|[=≥≤st])(?P<target>[0-9]+)",
    re.I,
)
_TESTS = {"<": operator.lt, ">": operator.gt, "=": operator.eq}
_TESTS |= dict.fromkeys((">=", "≥", "s", "t"), operator.ge) | dict.fromkeys(("<=", "≤"), operator.le)
_NO_HINT = re.compile(r"(?i)\b(?:always|всегда|[gd]m|list)\b|\bмастер|\bспис[ок]|[+*×/] ?[0-9]|[0-9] ?[+*×/]")
_NO_FIELD = re.compile(r"(?i)\b(?:кажд\w+|each|every) .*\b(?:ход|turn)")


def _journal_entry(entry: dict[str, Any]) -> None:
    """One event now hands back every text."""
    _passions(entry["event"], {})
    if what := _REPLACED.get(entry["kind"]):
        texts = list(filter(None, [entry["event"]["text"]]))
        entry["kind"], entry["event"] = "TextsHandedBack", {"drafts": [{"what": what, "texts": texts}]}
    elif entry["kind"] in ("StepUndone", "SeatRewound"):
        del entry["event"]["texts"]


def _game(game: dict[str, Any]) -> None:
    counts = game["dice"].setdefault("counts", {})
    for roll_id in game["dice"].get("salts", ()):  # A turn begun in format 1 did not count the GM's rolls.
        if found := re.fullmatch(r"[0-9]+\.free\.([0-9]+)", roll_id):
            counts["free"] = max(counts.get("free", 0), int(found[1]))
    _play(game["play"])


def _draft(draft: dict[str, Any]) -> None:
    """A roll begun in format 1 has the counts and sides of its dice, and a modifier."""
    if isinstance(dice := draft.get("fields", {}).get("dice"), list):
        terms = "".join(f"{count:+}d{sides}" for count, sides in dice[0])
        draft["fields"]["dice"] = {"formula": f"{terms}{dice[1]:+}".removeprefix("+").removesuffix("+0")}


def _passions(value: Any, sheets: dict[str, Any]) -> None:
    """A change of format 1 did not say whether it adds a passion or removes it. It removed one that was there."""
    if isinstance(value, dict) and value.get("kind") == "passion" and "seat" in value and value.get("remove") is None:
        held = sheets.get(str(value["seat"]), {}).get("passions", [])[1:]
        value["remove"] = any(each["name"].casefold() == value["name"].casefold() for each in held)
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _passions(inner, sheets)


def _play(play: dict[str, Any]) -> None:
    """Each formula is written so that it keeps its value. Where that is unlikely to be what was meant, it is noted."""
    _passions(play, play.get("sheets", {}))
    rulebook, misread = play.get("rulebook", {}), []
    holders: list[tuple[Any, tuple[str, ...]]] = [
        (each, ("start", "low", "high", "growth")) for each in play.get("figures", ())
    ]
    holders += ((each, ("formula", "target")) for each in rulebook.get("action", {}).get("checks", ()))
    for holder, parts in holders:
        for part, typed in ((part, holder[part]) for part in parts if holder.get(part)):
            holder[part], doubtful = _formula(typed)
            cut = part != "formula" and _FRACTION.fullmatch(holder[part])
            kept = str(math.floor(float(re.sub("[−–—]", "-", cut[0]).replace(" ", "")))) if cut else holder[part]
            line = {"typed": f"{holder.get('name', '')}: {typed}".removeprefix(": "), "kept": kept}
            misread += [line] if (doubtful or cut) and line not in misread else []
    for field in rulebook.get("fields", ()):
        if _NO_HINT.search(field.get("hint", "")) or _NO_FIELD.search(field["name"]):
            misread.append({"typed": f"{field['name']}: {field.get('hint', '')}".rstrip(": ")})
    play |= {"misread": misread} if misread else {}


def _formula(typed: str) -> tuple[str, bool]:
    """A comma parted a function's arguments if there was any function, and otherwise marked a fraction."""
    has_function = re.search(r"(?i)(?:min|max|мин|макс) ?\(", typed)
    text = re.sub("(?<=[0-9]),(?=[0-9])", ", " if has_function else ".", typed)
    doubtful = bool(re.search(r"(?<![0-9])[1-9][0-9]{0,2}(?:,[0-9]{3}|\.[0-9]{2}0)(?![0-9])", typed))
    doubtful = doubtful or bool(has_function and text != typed and re.search("[;,] |;", typed))
    text = re.sub(r"(\.[0-9]*[1-9])0+(?![0-9])|(?<=[0-9])\.0+(?![0-9])", lambda found: found[1] or "", text)
    counted = _COUNTING.sub(_certain_count, text)
    return counted, doubtful or counted != text


def _certain_count(found: re.Match[str]) -> str:
    """A test that no face or every face met gave the same count on every roll."""
    sides = {"%": 100, "f": 3, "ф": 3}.get(found["sides"].lower()) or int(found["sides"])
    faces = range(-1, 2) if found["sides"].lower() in "fф" else range(1, sides + 1)
    met = {_TESTS[found["test"].lower()](face, int(found["target"])) for face in faces}
    kept = int(found["count"] or 1) if not found["keep"] else int(found["keep"].lstrip("khl") or 1)
    return found[0] if len(met) > 1 else f"({found['dice']} × 0 + {kept * met.pop()})"


UPGRADES: dict[str, Callable[[dict[str, Any]], None]] = {
    "journal-entry": _journal_entry,
    "game": _game,
    "play": _play,
    "draft": _draft,
}
