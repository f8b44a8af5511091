"""What a forum or an editor wraps around words: BBCode, Markdown, quotes, bullets and rules."""

import re
import unicodedata

from states.stored.prose import Text

DASHES = r"\-‐‑‒–—―−"
"""For use inside a regular expression's square brackets, like the two kinds of quote."""
OPENING_QUOTES, CLOSING_QUOTES = "\"'«“„‘", "\"'»”“’"
IN_QUOTES = r'"[^"\n]+"|«[^«»\n]+»|[“„][^“”„\n]+[”“]'

_TAG_NAMES = (
    "b|i|u|s|em|strong|color|size|font|center|left|right|align|indent|quote|spoiler|hide|code|url|h[1-6]|hr|"
    "list|ul|ol|li|table|tr|td|p|br"
)
_BBCODE = rf"\[/?(?:{_TAG_NAMES}|\*)(?:=[^\[\]\n]{{0,60}})?\]"
TAG = rf"(?:{_BBCODE}|</?(?:{_TAG_NAMES})>)"
"""What may stand around a label. In a value, HTML is no markup: it is kept as typed."""
NUMBERING = r"\(?[0-9]{1,2}(?:\.[0-9]{1,2})?(?:\)\.?|\.\)?)(?![0-9])"
ROMAN = r"(?-i:[IVX]{1,4})[.)] "
SPOILER = r"\[(?:spoiler|hide)=\"?"
"""It opens a folded section, whose title comes next."""
LINK = r"https?://|www\.|t\.me/|telegra\.ph/"

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_TAG = re.compile(_BBCODE, re.I)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{2,3}|_{2,3}|~~|`)(?=\S)([^*_~`\n]+)\1(?![\w*])")
"""What Telegram's own apps would turn into formatting. A single mark is text, as in «*вздыхает*»."""
_WHOLLY_SLANTED = re.compile(r"([*_])(?=\S)([^*_]+)\1")
_BULLET = re.compile(
    rf"^(?:[•·▪‣◦●■]|(?!\*[^\s*][^*]*\*)[{DASHES}*>#]{{1,3}}+(?![0-9])|{NUMBERING}|[a-zа-я]\)(?= )) ?", re.I
)
_RULE = re.compile(rf"[{DASHES}=_*~─━═#|` ]{{3,}}|[{DASHES}]{{2}}")
_QUOTED = re.compile(rf"[{OPENING_QUOTES}]([^{OPENING_QUOTES}{CLOSING_QUOTES}]+)[{CLOSING_QUOTES}]")
_EDGE = rf"{_BBCODE}|\*{{1,3}}|_{{2,3}}|`{{1,3}}|\|"
_FIRST_MARK, _LAST_MARK = re.compile(_EDGE, re.I), re.compile(rf"(?:{_EDGE})\Z", re.I)
_LONGEST_MARK, _MOST_LAYERS = 80, 12
_BLANKS = ("", "нет", "нету", "поканет", "пусто", "отсутствуют", "отсутствует", "none", "no", "n/a")


def one_line(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).split())


def bare(text: str) -> str:
    """A short value on one line, with no markup in it."""
    line = one_line(_EMPHASIS.sub(r"\2", _TAG.sub(" ", text)))
    return found[2].rstrip() if (found := _WHOLLY_SLANTED.fullmatch(line)) else line


def without_tags(text: str) -> str:
    """Without the BBCode that only says how words look."""
    return re.sub(r"(?i)\[/?(?:b|i|u|center|size|color)(?:=[^\[\]]{0,30})?\]", "", text)


def comparable(text: str) -> str:
    return unicodedata.normalize("NFC", one_line(text)).casefold().replace("ё", "е")


def spelt(name: str) -> str:
    """A pattern for a name as a whole word."""
    return r"(?<!\w)" + re.sub("[её]", "[её]", re.escape(name.lower())) + r"(?!\w)"


def roman(number: str) -> int:
    """A number in digits, or a small one in Roman numerals."""
    values = [{"I": 1, "V": 5, "X": 10}.get(letter, 0) for letter in number]
    signed = (-value if value < following else value for value, following in zip(values, [*values[1:], 0], strict=True))
    return int(number) if number.isdecimal() else sum(signed)


def is_bulleted(line: str) -> bool:
    return bool(_BULLET.match(bare(line)) or re.match(r"\s*\[(?:\*|li)\]", line, re.I))


def without_bullet(line: str) -> str:
    return _BULLET.sub("", line)


def unquoted(text: str) -> str:
    found = _QUOTED.fullmatch(text)
    return found[1] if found else text


def without_full_stop(name: str) -> str:
    """The stop of an initial, of «мл.» and of an ellipsis is part of the name."""
    abbreviated = re.search(r"(?:\b(?:[^\W\d]|мл|ст|дж|jr|sr|co|inc|ltd)|\.)\.$", name[-5:], re.I)
    return name if abbreviated else name.removesuffix(".")


def ends_a_sentence(line: str) -> bool:
    return line.rstrip().endswith(tuple(".!?…"))


def is_ornament(line: str) -> bool:
    """Whether a line has nothing but markup, or is a rule."""
    return not (left := bare(line)) or bool(_RULE.fullmatch(left))


def is_blank(value: str) -> bool:
    """Whether this is one of the ways to leave a field of a form empty."""
    return len(value) < _LONGEST_MARK and re.sub(rf"[\s.…_{DASHES}]", "", bare(value)).lower() in _BLANKS


def undressed(value: Text) -> Text:
    """Without the markup that encloses it, or that belongs to the lines around it. Markup inside stays as typed."""
    for _ in range(_MOST_LAYERS):
        value = value.stripped()
        if (bounds := _inside_outer_mark(value.text)) is None:
            break
        value = value.cut(*bounds)
    return value.stripped()


def _inside_outer_mark(text: str) -> tuple[int, int] | None:
    if _RULE.fullmatch(bare(text.rpartition("\n")[2])):
        return 0, max(text.rfind("\n"), 0)
    first, last = _FIRST_MARK.match(text), _LAST_MARK.search(text, max(len(text) - _LONGEST_MARK, 0))
    if last and not _has_partner(last[0], text[: last.start()]):
        return 0, last.start()
    if not first or first[0] in ("*", "[*]"):
        return None
    if not _has_partner(first[0], text[first.end() :]):
        return first.end(), len(text)
    if last and _name(first[0]) == _name(last[0]):
        return None if _has_partner(first[0], text[first.end() : last.start()]) else (first.end(), last.start())
    return None


def _has_partner(mark: str, text: str) -> bool:
    if not _TAG.fullmatch(mark):
        return mark in text
    return any(_name(tag[0]) == _name(mark) for tag in _TAG.finditer(text))


def _name(mark: str) -> str:
    return mark.partition("=")[0].strip("[]/").lower()


def split_outside_brackets(gap: re.Pattern[str], text: str) -> list[str]:
    pieces, start = [], 0
    for found in gap.finditer(text):
        if text.count("(", 0, found.start()) <= text.count(")", 0, found.start()):
            pieces.append(text[start : found.start()])
            start = found.end()
    return [*pieces, text[start:]]
