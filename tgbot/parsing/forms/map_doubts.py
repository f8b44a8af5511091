"""Which new regions of a typed map may be misreadings."""

import re
from collections import Counter
from collections.abc import Iterable

from rules.core.basics import limits
from tgbot.parsing.common.markup import IN_QUOTES, comparable

MapLines = list[tuple[str, list[str]]]

_MOST_WORDS, _SHORTEST_MISSPELT = 3, 4
_BARE_LIST = re.compile(r"\([^():,\n]*,")
"""«Берег (север, юг)» may list its neighbours, or describe it."""


def new_regions(lines: MapLines, known: Iterable[str]) -> list[str]:
    names = {comparable(name): name for region, neighbours in reversed(lines) for name in (*neighbours[::-1], region)}
    for name in known:
        names.pop(comparable(name), None)
    return list(names.values())[::-1]


def is_doubtful(typed: str, lines: MapLines, known: list[str]) -> bool:
    """Whether a new region may be several, a remark, or another one misspelt. A name in quotes is meant as it is."""
    limits.check_count(new := new_regions(lines, known))
    for name in new:
        limits.check_length(name)
    if new and _BARE_LIST.search(typed):
        return True
    quoted = {each[1:-1] for each in re.findall(IN_QUOTES, typed)}
    with_borders = {region for region, neighbours in lines if neighbours}
    among_others = {name for _, neighbours in lines if len(neighbours) > 1 for name in neighbours}
    mentions = Counter(name for region, neighbours in lines for name in (region, *neighbours))
    spellings = Counter(each for name in (*known, *new) for each in _near_spellings(name))
    alone = {region for region, _ in lines if mentions[region] == 1} - with_borders
    for name in set(new) - quoted:
        words, bounded = len(name.split()), name in with_borders or name in among_others or mentions[name] > 1
        if words > _MOST_WORDS or re.search(r"[()\[\]:?!+]", name) or (words > 1 and not bounded):
            return True
        if name in alone and (name.islower() or "-" in name):
            return True
        if any(spellings[each] > 1 for each in _near_spellings(name)):
            return True
    return False


def _near_spellings(name: str) -> set[str]:
    """Two names that differ by one letter have one of these in common. A number or a lone letter is no slip."""
    key = comparable(name)
    words = (word for word in re.finditer(r"[^\W\d_]+", key) if len(word[0]) >= _SHORTEST_MISSPELT)
    return {key, *(key[:at] + key[at + 1 :] for word in words for at in range(*word.span()))}
