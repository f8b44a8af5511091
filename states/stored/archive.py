"""A finished turn, compressed: its records, and the long texts that it brought.

A text that has gone into the archive leaves a pointer under its id. What is added to a finished turn later, such as a
correction, is stored as usual until it is packed in its turn.
"""

import base64
import bz2
import zlib
from collections.abc import Iterable

from rules.core.basics import effort

ROWS, GISTS, TEXTS = "rows", "gists", "texts:"
"""The fields of a turn's archive. The last is followed by the name of a pack."""
POINTER = "@"
"""It is followed by a turn, a dot and the name of a pack."""
_SHRINKS = 4


def pack(rows: Iterable[str], tightly: bool = False) -> str:
    """Stored rows hold no line break. Values reach Redis through JSON, so they have to be text.

    Prose is packed `tightly`, which takes a quarter less room. Records are not, since a search unpacks many.
    """
    return base64.b64encode((bz2 if tightly else zlib).compress("\n".join(rows).encode())).decode()


def unpack(packed: str | None, tightly: bool = False) -> list[str]:
    if not packed:
        return []
    effort.spend(len(packed) * 2 if tightly else len(packed) // _SHRINKS)
    rows: bytes = (bz2 if tightly else zlib).decompress(base64.b64decode(packed))
    return rows.decode().split("\n")
