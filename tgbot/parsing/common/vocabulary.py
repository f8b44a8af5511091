"""The words of one game's books, and a line of text as those words, numbers and signs.

A line's `shape` has one letter for each of its tokens, so that a reader can say what it takes in a short pattern:

    C a figure   L a list   T a text field   W a character   9 a number   d dice   f a function   w any other word
    + - * = > : ( ) as they look, with ~ for a dash that may be no minus, `,` for what parts clauses, ! for a cry

The other letters are those of `_PLAIN_WORDS`.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from rules.core.basics import NUMBER, SeatId
from rules.core.basics.formula_parser import FUNCTION
from states.stored.words import code_of
from tgbot.parsing.common.markup import DASHES, TAG, comparable

EVERYONE = "все|всем|у всех|каждому|all|everyone|everybody"
Names = tuple[tuple[SeatId, str], ...]

_PLAIN_WORDS = {
    "+": "плюс|plus",
    "-": "минус|minus",
    "*": "[xх]",
    ",": "и|and",
    "u": r"раст[еу]т|выр[оа]с\w*|возр[оа]с\w*|увелич\w+|повы[сш]\w+|прибав\w+|получ\w+|добав\w+|(?:из)?меня\w+|нов\w\w|"
    r"поднима\w+|подскак\w+|накин\w+|находи\w+|up|(?:gain|add|earn|grow|find)\w*|makes?|gets?|got|found|(?:increas|receiv|chang)\w+|ris(?:es?|ing)|rose|grew|new",
    "v": r"пада\w+|упал\w*|уменьш\w+|сни[жз]\w+|убыва\w+|(?:по)?тер[яи]\w*|(?:по)?тра[тч]\w+|(?:за)?плати\w+|сня\w+|"
    r"убра\w+|списа\w+|down|los[est]\w*|(?:decreas|remov|reduc)\w+|(?:drop|fall|pay|spend)\w*|fell|paid|spent|"
    r"(?:отня|забра|отобра|изъя)(?:ть|ли)|отними|забери|отбери|украли|украден\w*|сгор[еа]\w+|погиб\w*|лиш[аи]\w+ся|"
    r"вычесть|вычти|"
    r"(?:subtract|confiscat)\w*|"
    r"сокра[щт]\w+|портит\w+|списыва\w+|убира\w+|пропа[дл]\w*|(?:dock|deduct)\w*|снима\w+|обнул\w+|вычерк\w+|слома\w+|resets?|broken|destroyed|gone|off",
    "b": "на|к|by|of",
    "t": r"до|to|теперь|now|стал\w?|становится",
    "p": "за|от|из|из-за|после|в|у|с|при|для|for|from|due|because|after|on|in|at|with",
    "e": r"кажд\w+|each|every|per",
    "q": r"ход\w{0,2}|раунд\w{0,2}|если|когда|завтра|следующ\w+|макс\w*|turns?|rounds?|if|when|next|max\w*",
    "h": r"скрыт\w{0,3}|секретн\w{1,2}|тайн(?:ый|ая|ое|ые|о)|втайне|hidden|secret(?:ly)?",
}
"""Up and down, "by", "to", what opens a reason, "each", what puts a condition on a change, and "hidden"."""
_PLAIN = re.compile("|".join(f"({each})" for each in _PLAIN_WORDS.values()))
_WHOLE_TERM = (
    r"\b(?:если|if|число|количество|count|сумма|sum)\((?:[^()]|\((?:[^()]|\([^()]*+\))*+\))*+\)|"
    r"(?:(?<=[-+−*×^] )|(?<=[+*×^])|(?<=/ )(?=(?-i:[ХT])))(?:ход|turn)\b(?! [^\W_]|:)|(?<=\()(?-i:Ход|"
    r"Turn)(?= ?[-+−*×/])"
)
"""Terms of a formula that only its own reader looks into. To a line's shape they are numbers."""
_TOKEN = re.compile(
    rf"{TAG}|https?://\S+|(?P<d>[0-9]*[dдкk](?:[0-9]+|%|[fф]\b)[\w!<>=]*)|(?P<n>{NUMBER}(?: ?%)?|{_WHOLE_TERM})|"
    rf"(?P<f>{FUNCTION})|"
    rf"(?P<w>[^\W\d_]+(?:['’-][^\W\d_]+)*)|(?P<arrow>[→⇒➡]|(?<=[0-9])>(?=[0-9])|[{DASHES}=]{{1,2}}>)|"
    rf"(?P<dash>(?<![^\s*_\]])(?!−)[{DASHES}]{{1,2}}(?=\s))|(?P<sign>[+=:：()\[\]*×·/÷^,;.!?…|{DASHES}])|(?P<q>[%²³√≤≥≠])",
    re.I,
)
_FLEETING = re.compile("(?<=[^аеёиоуыэюя])[еёо](?=[вклсц]$)|(?<=^[Лл])[её](?=д$)")
_SIGNS = dict(zip("+=:：()[]*×·/÷^,;.|!?…", "+=::()()******,,,,!!!", strict=True))


class Noun(NamedTuple):
    key: str
    """What the rule set knows it by."""
    kind: Literal["C", "L", "T"]
    name: str
    lasts: bool = False
    """Whether a change to this figure can run for some turns."""
    is_trait: bool = False
    """Whether it is a quality or a count of things, of which "+2 for 3 turns" is likelier a loan than an income."""


class Token(NamedTuple):
    kind: str
    start: int
    end: int
    stem: str
    nouns: tuple[Noun, ...] = ()
    seats: tuple[SeatId, ...] = ()
    """Several of either, if the words fit several."""
    everyone: bool = False


@dataclass(frozen=True)
class Line:
    text: str
    tokens: list[Token]
    shape: str

    def tokens_in(self, start: int, end: int) -> list[Token]:
        """Those that begin between these characters."""
        first, last = (bisect_left(self.tokens, each, key=lambda token: token.start) for each in (start, end))
        return self.tokens[first:last]

    def words(self, start: int, end: int) -> str:
        """As typed, from one token up to another."""
        return self.text[self.tokens[start].start : self.tokens[end - 1].end] if start < end else ""


class Vocabulary:
    """Names are compared by the stems of their words, so any case ending will do."""

    def __init__(self, nouns: tuple[Noun, ...], cast: Names, aliases: Names = ()) -> None:
        """An alias counts only where no character is called so."""
        self.nouns, self.cast, self.names = nouns, dict(cast), (*cast, *aliases)
        self._nouns: dict[tuple[str, ...], list[Noun]] = defaultdict(list)
        self._seats: dict[tuple[str, ...], list[SeatId]] = defaultdict(list)
        for noun in nouns:
            for stems in dict.fromkeys(map(stems_of, with_cases(noun.name))):
                self._nouns[stems].append(noun)
        for seat, name in cast:
            for stems in dict.fromkeys(map(stems_of, with_cases(name))):
                self._seats[stems].append(seat)
        for names in (cast, aliases):
            taken = set(self._seats)
            for seat, name in names:
                words = re.findall(r"[^\W\d_]{3,}", " ".join(with_cases(name))) or [name] * (len(name) == 2)
                for stems in {stems_of(word) for word in words if word.istitle()} - taken:
                    self._seats[stems].append(seat)
        self._lengths = sorted({len(each) for each in (*self._nouns, *self._seats)} - {0}, reverse=True)
        self._spelt = {comparable(name) for _, name in (*cast, *aliases)}
        self._short = {stems_of(name)[-1:] for _, name in self.names if aliases}
        """The guard knows these in a sentence that begins with no capital."""
        self._first = {each[0] for each in (*self._nouns, *self._seats) if each}

    def read(self, text: str) -> Line:
        plain, tokens, at = list(_tokens(text)), list[Token](), 0
        while at < len(plain):
            length, token = self._named(text, plain, at) if plain[at].stem in self._first else (1, plain[at])
            last = tokens[-1] if tokens and text[tokens[-1].end : token.start] == " " else None
            if last and (shared := tuple(each for each in token.seats if each in last.seats)):
                token = tokens.pop()._replace(end=token.end, seats=shared)  # "Reed March" names The Reed March once.
            tokens.append(token)
            at += length
        return Line(text, tokens, "".join(each.kind for each in tokens))

    def plainly(self, text: str) -> str:
        """With each figure under its own name, whatever case it stood in."""
        for token in reversed(self.read(text).tokens):
            if token.kind == "C":
                name = token.nouns[0].name
                own = list(_tokens(name))  # A picture at either end of it is no token.
                before, after = name[: own[0].start], name[own[-1].end :]
                text = text[: token.start].removesuffix(before) + name + text[token.end :].removeprefix(after)
        return text

    def _named(self, text: str, plain: list[Token], at: int) -> tuple[int, Token]:
        """The longest name that begins here. That of a character needs its capital, unless it is spelt out."""
        for length in (each for each in self._lengths if at + each <= len(plain)):
            stems = tuple(each.stem for each in plain[at : at + length])
            token = plain[at]._replace(end=plain[at + length - 1].end)
            typed = text[token.start : token.end]
            if nouns := self._nouns.get(stems):
                exact = [each for each in nouns if comparable(each.name) == comparable(typed)] or nouns
                return length, token._replace(kind=exact[0].kind, nouns=tuple({n.key: n for n in exact}.values()))
            known = (
                not typed.islower()
                or comparable(typed) in self._spelt
                or (stems in self._short and _is_careless(text, token))
            )
            if known and (seats := self._seats.get(stems)):
                exact_seats = [seat for seat in seats if comparable(self.cast[seat]) == comparable(typed)]
                return length, token._replace(kind="W", seats=tuple(exact_seats or seats), everyone=False)
        return 1, plain[at]


vocabulary_of = lru_cache(200)(Vocabulary)


def _is_careless(text: str, token: Token) -> bool:
    return re.split(r"[.!?…] ", text[max(token.start - 200, 0) : token.end])[-1].lstrip("([ ")[:1].islower()


def with_cases(name: str) -> list[str]:
    """A name, and the cases of each Russian word that a stemmer gets wrong: Орден, Ордену; Пёс, Пса; Ася, Асе."""
    forms = [name]
    for word in re.finditer(r"[а-яё]*[бвгдзклмнпрстфхцчшщ]\b", name, re.I):
        short = re.sub("(?i)л(?=[вдц]$)", r"\g<0>ь", _FLEETING.sub("", word[0]))
        endings = (base + ending for base in dict.fromkeys((word[0], short)) for ending in ("а", "у", "е", "ом"))
        forms += (name[: word.start()] + each + name[word.end() :] for each in endings if len(word[0]) > 2)
    for word in re.finditer(r"\b[А-ЯЁ][а-яё]*с(?=я\b)", name):
        forms += (name[: word.end()] + ending + name[word.end() + 1 :] for ending in ("е", "и", "ю", "ей"))
    forms += (name[: word.end()] + "ов" + name[word.end() + 1 :] for word in re.finditer(r"[а-яё]ен(?=ы\b)", name))
    return forms


def stems_of(text: str) -> tuple[str, ...]:
    return tuple(each.stem for each in _tokens(text))


def _tokens(text: str) -> Iterator[Token]:
    for found in _TOKEN.finditer(text):
        typed, group = found[0], found.lastgroup
        if typed in ("the", "your"):
            continue
        if group == "w":
            kind, stem, everyone = _word(typed)
            kind = "e" if typed in ("от", "of") and text.endswith(("%", "% "), 0, found.start()) else kind
            yield Token(kind, *found.span(), stem, everyone=everyone)
        elif group:
            kind = {"n": "9", "arrow": ">", "dash": "~", "sign": _SIGNS.get(typed, "-")}.get(group, group)
            yield Token(kind, *found.span(), typed if kind in "9df" else kind)


@lru_cache(20_000)
def _word(typed: str) -> tuple[str, str, bool]:
    word = comparable(re.sub("['’]s$", "", typed[:60]))
    plain = _PLAIN.fullmatch(word)
    kind = list(_PLAIN_WORDS)[plain.lastindex - 1] if plain and plain.lastindex else "w"
    return kind, code_of(word), bool(re.fullmatch(EVERYONE, word))
