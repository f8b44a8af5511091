"""The text of an uploaded file."""

import re
import unicodedata

from rules.core.basics import Refusal

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251", "cp1252", "cp866", "mac-cyrillic"]
"""With KOI8-R among them, Windows-1251 in capitals would be taken for it."""
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")


def read_text_file(content: bytes) -> str:
    import chardet  # It takes 3 MB of memory, and most bots are seldom sent a file.

    encoding = chardet.detect(content, include_encodings=_ENCODINGS, no_match_encoding="windows-1251")["encoding"]
    try:
        text = content.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        raise Refusal("file-encoding") from None
    if _CONTROLS.search(text):
        raise Refusal("file-encoding")
    if not (text := unicodedata.normalize("NFC", "\n".join(text.splitlines())).strip(" \n\t\x1a\ufeff")):
        raise Refusal("file-empty")
    return text
