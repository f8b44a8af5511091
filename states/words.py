"""Words as search knows them: without case, ё or endings, and as short codes."""

import base64
import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

import Stemmer

CODE, INDEXED = 5, 3
"""The length of a word's code, and of the part of it that is kept with a record. That part only picks candidates."""

_WORD = re.compile(r"[^\W_](?:[^\W_]|\u0301)*")
_FLEETING_VOWEL = re.compile(r"(?<=..)[оеь](?=[гклнрц]$)")
"""It comes and goes with the case: «лодок» and «лодки», «камень» and «камня», «денег» and «деньги»."""
_STEMMERS = {True: Stemmer.Stemmer("english", 0), False: Stemmer.Stemmer("russian", 0)}
_MOST_ENDINGS = 4


def words_in(text: str) -> Iterator[re.Match[str]]:
    return _WORD.finditer(text)


def codes_in(text: str) -> set[str]:
    return set(map(code_of, set(_WORD.findall(text))))


def index_of(texts: Iterable[str]) -> str:
    return "".join(sorted({code[:INDEXED] for text in texts for code in codes_in(text)}))


@lru_cache(20_000)
def code_of(word: str) -> str:
    digest = hashlib.blake2s(_stem(word).encode(errors="replace"), digest_size=6).digest()
    return base64.urlsafe_b64encode(digest).decode()[:CODE]


def _stem(word: str) -> str:
    """One pass of the stemmer leaves «капита» of «капитан» and «капитан» of «капитану», so it is repeated."""
    word = unicodedata.normalize("NFC", word[:60]).casefold().replace("ё", "е").replace("\u0301", "")
    for _ in range(_MOST_ENDINGS):
        stem = _FLEETING_VOWEL.sub("", _STEMMERS[word.isascii()].stemWord(word))
        if stem == word or len(stem) < 2:
            break
        word = stem
    return word
