"""The number or bullet that Word shows before an item of a list. It is not in the item's text."""

import re
from functools import cache
from string import ascii_lowercase
from typing import Any

from docx.oxml.ns import qn

from tgbot.parsing.common.markup import DASHES

_ALPHABETS = {"letter": ascii_lowercase, "russian": "абвгдежзиклмнопрстуфхцчшщыэюя"}
_ROMAN_ONES = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
_LEVELS, _LONGEST_LABEL = 9, 100


def setting(path: str, *elements: Any) -> str | None:
    """From the first of these elements that has it."""
    steps = "/".join(qn(f"w:{step}") for step in path.split("/"))
    found = (each.find(steps) for each in elements if each is not None)
    return next((str(each.get(qn("w:val"), "true")) for each in found if each is not None), None)


def _by(key: str, parent: Any, tag: str) -> dict[str | None, Any]:
    return {} if parent is None else {each.get(qn(key)): each for each in parent.iterchildren(qn(tag))}


class Lists:
    """Lists of one definition share their counts, but each may restart a level when it first reaches it."""

    def __init__(self, numbering: Any) -> None:
        shapes = _by("w:abstractNumId", numbering, "w:abstractNum")
        named = {name: key for key, each in shapes.items() if (name := setting("styleLink", each))}
        linked = {key: named.get(setting("numStyleLink", each) or "", key) for key, each in shapes.items()}
        self._levels = {key: _by("w:ilvl", each, "w:lvl") for key, each in shapes.items()}
        self._lists = {
            key: (linked.get(setting("abstractNumId", each)), _by("w:ilvl", each, "w:lvlOverride"))
            for key, each in _by("w:numId", numbering, "w:num").items()
        }
        self._setting = cache(setting)
        self._counts: dict[str | None, list[int]] = {}
        self._begun: set[tuple[str | None, int]] = set()

    def label(self, paragraph: Any, *styles: Any) -> str:
        """Counts the paragraph. An item keeps a dash or a plus, which may be speech or a sign."""
        key = setting("pPr/numPr/numId", paragraph) or self._setting("pPr/numPr/numId", *styles)
        if key not in self._lists:
            return ""
        level = setting("pPr/numPr/ilvl", paragraph) or self._setting("pPr/numPr/ilvl", *styles)
        depth = min(abs(int(level or 0)), _LEVELS - 1)
        shape, overrides = self._lists[key]

        def of_level(number: int, name: str) -> str:
            own, shared = overrides.get(str(number)), self._levels.get(shape, {}).get(str(number))
            return self._setting(f"lvl/{name}", own) or self._setting(name, shared) or ""

        def start(number: int) -> int:
            return int(self._setting("startOverride", overrides.get(str(number))) or of_level(number, "start") or 1)

        counts = self._counts.get(shape, [])[: depth + 1]
        restarts = (key, depth) not in self._begun and self._setting("startOverride", overrides.get(str(depth)))
        own = counts[depth] + 1 if len(counts) > depth and not restarts else start(depth)
        counts = self._counts[shape] = [*counts[:depth], *map(start, range(len(counts), depth)), own]
        self._begun.add((key, depth))
        label = of_level(depth, "lvlText")[:_LONGEST_LABEL].replace("\uf02d", "-").strip()
        if of_level(depth, "numFmt") == "bullet":
            return f"{label} " if re.fullmatch(f"[{DASHES}+]", label) else "• "
        for number, count in enumerate(counts):
            label = label.replace(f"%{number + 1}", _numeral(count, of_level(number, "numFmt")))
        return label and f"{label} "


def _numeral(count: int, form: str) -> str:
    letters = next((letters for name, letters in _ALPHABETS.items() if name in form.lower()), "")
    if 0 < count <= len(letters):
        numeral = letters[count - 1]
    elif "Roman" in form and 0 < count < 40:
        numeral = "x" * (count // 10) + _ROMAN_ONES[count % 10]
    else:
        numeral = "" if form == "none" else str(count)
    return numeral.upper() if "upper" in form.lower() else numeral
