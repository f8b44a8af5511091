"""A map as a GM types it."""

import re

from rules.core.basics import Refusal, limits
from tgbot.parsing.common.fields import items_of
from tgbot.parsing.common.markup import DASHES, bare, is_blank, is_ornament, unquoted, without_bullet

_BORDERS = re.compile(rf" ?(?:<?[-=]>|[:=|→↔–—]) ?| [{DASHES}] ")
_NEIGHBOURS = r"(?:соседи|сосед|границы|рядом|neighbou?rs?|borders|adjacent)"
_IN_BRACKETS = re.compile(rf"([^():]+?) ?\((?:{_NEIGHBOURS}(?::| [{DASHES}])? ([^()]+)|([^(),]+,[^()]+))\)\.?", re.I)
_NAMED_BORDERS = re.compile(rf"(?:[,.:]| [{DASHES}]) {_NEIGHBOURS}(?::| [{DASHES}])(?= )", re.I)
_MAP_TITLE = re.compile(r"(?:\w+ ){0,2}(?:карта|регионы|map|regions)(?: [^:]{1,40})?:?", re.I)


def read_map(text: str) -> list[tuple[str, list[str]]]:
    """`Побережье: Пустыня, Горы`: a region and its neighbours, which may also be listed below it."""
    regions: list[tuple[str, list[str]]] = []
    listing = False
    for typed in text.split("\n"):
        if is_ornament(typed):
            listing = listing and not regions[-1][1]
            continue
        line = without_bullet(bare(typed)).strip("| ")
        if bracketed := _IN_BRACKETS.fullmatch(line):
            line = f"{bracketed[1]}: {bracketed[2] or bracketed[3]}"
        line = _NAMED_BORDERS.sub(":", line, count=1)
        name, *rest = _BORDERS.split(line, maxsplit=1)
        if not regions and not any(rest) and _MAP_TITLE.fullmatch(line):
            continue
        if listing and not rest:
            regions[-1][1].extend(_neighbours(line))
            continue
        if (
            not name.strip(" .")
            or "," in name
            or name.count("(") != name.count(")")
            or re.search(r"\b(?:граничит|borders) ", line, re.I)
            or (rest and _BORDERS.search(rest[0]) and not is_blank(rest[0]))
        ):
            raise Refusal("map-unread", line=line[:100])
        listing = rest == [""] and line.endswith(":")
        regions.append((unquoted(bare(name).strip(" .")), _neighbours(rest[0]) if rest else []))
        limits.check_count(regions)
    return regions


def _neighbours(typed: str) -> list[str]:
    alone = is_blank(re.sub(r"(?i)соседей|neighbou?rs", "", typed))
    names = [] if alone else items_of(re.sub(r", (?:и|and) | ?(?<!<)/ ?|(?<=\w{3})\. ", ",", typed.rstrip(" .")))
    if joined := next((name for name in names if unquoted(name) == name and re.search(" (?:и|and) ", name)), None):
        raise Refusal("map-and", name=joined[:100])
    return [unquoted(name) for name in names]
