"""Words as search knows them: without case, accents, ё or endings, and as short codes."""

import base64
import hashlib
import re
import threading
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

import Stemmer

CODE, INDEXED = 5, 3
"""The length of a word's code, and of the part of it that is kept with a record. That part only picks candidates."""

_APOSTROPHES, _MARKS = "'’‘ʼ`´", "\u0300-\u036f\u00ad"
_WORD = re.compile(rf"[^\W_ʼ](?:[^\W_ʼ]|[{_MARKS}])*")
_JOINED = re.compile(rf"(?<![\w{_MARKS}]){_WORD.pattern}(?:[{_APOSTROPHES}](?=[^\W_]{{3}}){_WORD.pattern})+")
"""A name such as O'Brien. It is found by its parts, and as one word."""
_ENDING = re.compile(rf"(?<=\w)[{_APOSTROPHES}](?:s|d|m|ll|re|ve|[аеуыяюи]|[оеа][мйв]|ами|ах)\b", re.I)
"""What follows a name after an apostrophe: "Tobias's", «Tobias'ом»."""
_APOSTROPHE = re.compile(f"[{_APOSTROPHES}]")
_PLAIN = {code: unicodedata.normalize("NFD", chr(code))[0] for code in (*range(0xC0, 0x250), *range(0x1E00, 0x1F00))}
_PLAIN |= str.maketrans(dict(zip("øłđðħıæœþё", ("o", "l", "d", "d", "h", "i", "ae", "oe", "th", "е"), strict=True)))
_UNSEEN = re.compile(f"[{_APOSTROPHES}{_MARKS}]")
_FLEETING_VOWEL = re.compile(r"(?<=..)[оеь](?=[гклнрц]$)")
"""It comes and goes with the case: «лодок» and «лодки», «камень» and «камня», «денег» and «деньги»."""
_STEMMERS = {True: Stemmer.Stemmer("english", 0), False: Stemmer.Stemmer("russian", 0)}
_ONE_AT_A_TIME = threading.Lock()
_MOST_ENDINGS = 4


def codes_in(text: str) -> set[str]:
    return set(map(code_of, set(_WORD.findall(text))))


def sought_in(query: str) -> list[str]:
    """The words that a text must have to answer it."""
    return _WORD.findall(_ENDING.sub("", query))


def findable_in(text: str) -> Iterator[re.Match[str]]:
    """Its words, and then those that an apostrophe joins."""
    return chain(_WORD.finditer(text), _JOINED.finditer(text) if _APOSTROPHE.search(text) else ())


def findable_codes(text: str) -> set[str]:
    pieces = filter(_APOSTROPHE.search, set(text.split())) if _APOSTROPHE.search(text) else ()
    joined = _JOINED.findall(" ".join(pieces))
    return codes_in(text).union(map(code_of, joined))


def index_of(texts: Iterable[str]) -> str:
    return "".join(sorted({code[:INDEXED] for text in texts for code in findable_codes(text)}))


@lru_cache(20_000)
def code_of(word: str) -> str:
    return stem_code(_UNSEEN.sub("", lowered(word).translate(_PLAIN)))


def lowered(word: str) -> str:
    return unicodedata.normalize("NFC", word[:60]).casefold()


def stem_code(word: str) -> str:
    digest = hashlib.blake2s(_stem(word).encode(errors="replace"), digest_size=6).digest()
    return base64.urlsafe_b64encode(digest).decode()[:CODE]


def _stem(word: str) -> str:
    """One pass of the stemmer leaves «капита» of «капитан» and «капитан» of «капитану», so it is repeated."""
    for _ in range(_MOST_ENDINGS):
        with _ONE_AT_A_TIME:
            stem = _FLEETING_VOWEL.sub("", _STEMMERS[word.isascii()].stemWord(word))
        if stem == word or len(stem) < 2:
            break
        word = stem
    return word
