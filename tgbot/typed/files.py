"""The text of an uploaded file, in one of the three encodings that Notepad saves Russian in."""

import codecs
import re
import unicodedata

from rules.core.refusal import Refusal

_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_RUSSIAN = re.compile(r"(?<![^\W\d])(?:[А-ЯЁ]?[а-яё]+|[А-ЯЁ]+)(?![^\W\d])|[«»„“”‘’–—…№•°\xa0]")
_INVERTED = re.compile(r"\b[а-я][А-Я]{3}")
"""How a capitalised word looks when KOI8-R is read as Windows-1251."""


def read_text_file(content: bytes) -> str:
    try:
        text = _decoded(content)
    except UnicodeDecodeError:
        raise Refusal("file-encoding") from None
    if _CONTROLS.search(text):
        raise Refusal("file-encoding")
    if not (text := unicodedata.normalize("NFC", "\n".join(text.splitlines())).strip(" \n\t\x1a\ufeff")):
        raise Refusal("file-empty")
    return text


def _decoded(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16")
    # In UTF-16, every second byte of Latin is 0 and of Cyrillic 4. Text in the other two has neither.
    even, odd = (half.count(0) + half.count(4) for half in (content[::2], content[1::2]))
    if max(even, odd) * 8 > len(content):
        return content.decode("utf-16-be" if even > odd else "utf-16-le")
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        text = content.decode("cp1251")
    # Nearly any bytes are valid Windows-1251, so it has to read as Russian too.
    foreign = sum(not character.isascii() for character in text)
    if sum(map(len, _RUSSIAN.findall(text))) < 0.8 * foreign or len(_INVERTED.findall(text)) * 300 > foreign:
        raise Refusal("file-encoding")
    return text
