"""Telling when two typed names are the same name."""

import hashlib
import unicodedata
from collections.abc import Iterable
from functools import lru_cache


@lru_cache(4096)
def name_key(name: str) -> str:
    """The name without case, ё or spaces."""
    return "".join(unicodedata.normalize("NFC", name).casefold().replace("ё", "е").split())


def name_code(name: str) -> str:
    """Stands for a name where there is no room for it, as in a button."""
    return hashlib.sha256(name_key(name).encode(errors="replace")).hexdigest()[:12]


def distinct(names: Iterable[str]) -> list[str]:
    """Each name once, as it was first spelt, in alphabetical order."""
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(name_key(name), name)
    return [first[key] for key in sorted(first)]
