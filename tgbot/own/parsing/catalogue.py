"""A line of the catalogue, and its clauses: `Рынок: цена 50 Золото; строится 3 хода; каждый ход Золото + 5`."""

import re

from rules.core.basics import Figure, Refusal
from rules.core.basics.figure import LONGEST_NAME, CatalogueEntry
from tgbot.own.parsing.kind_words import (
    BUILDING,
    CLAUSE_WORDS,
    OPENING,
    OPENINGS,
    TURNLY,
)
from tgbot.own.parsing.parts import EVERY_N, touches_secrets
from tgbot.parsing.common.markup import DASHES, split_outside_brackets, unquoted
from tgbot.parsing.common.turns import TURNS
from tgbot.parsing.common.vocabulary import stems_of
from tgbot.parsing.rules.blank_words import MARK

_GAP = re.compile(
    rf",? (?:и|and) (?={CLAUSE_WORDS} |[-+−][0-9])|;|,(?![0-9])|(?<![0-9]),| [|→] |"
    r"(?<!\bтыс)(?<!\bмлн)(?<!\bмлрд)(?<!\bмакс)(?<!\bmax)(?<!\bед)(?<!\bшт)\. "
)
_NAME = re.compile(
    rf"(?P<name>[^:(]{{1,80}}?) ?(?::| [|→{DASHES}] |\. (?=(?:{OPENINGS['price']})\b)|"
    rf"\((?P<bracketed>[^()]*)\):?|,(?= )| (?=(?:{OPENINGS['price']}) ))(?P<rest>.*)",
    re.I,
)
_NAMES_NO_THING = re.compile(
    r"(?i)\b(?:every\w*|begins|starts|gets|всех|кажд\w+|начина\w+)\b|^(?:цена|price of|if|when|если|когда) |[$€£₽][0-9]"
)
_OF_A_KIND = re.compile(
    rf"\b(?:{OPENINGS['price']}):? [$€£₽]?[0-9(]|\b(?:{BUILDING}) {TURNS}|"
    r"\b(?:стро[ия]тся|takes) [0-9]+ (?:год|лет|сезон|месяц|year|season|month)",
    re.I,
)
_PRICE_AND_YIELD = re.compile(rf"[0-9][0-9 ]* ([^\W\d]+)[,;.] [^0-9]*[0-9]+ (?:к )?([^\W\d]{{3,}}) ?(?:{TURNLY})", re.I)


def is_kind(line: str) -> bool:
    """Whether it has a price or a building time, under whatever heading it stands."""
    found = _NAME.fullmatch(line)
    if not found or len(found["name"].split()) > 4 or _NAMES_NO_THING.search(found["name"]):
        return False
    if re.match(
        rf"[0-9][0-9 ]* [^\W\d]+(?:(?:,| и| and| \+) [0-9][0-9 ]* [^\W\d]+)*(?:[,;]| \|) (?:{TURNS}(?:[,;.]| [|(]|$)|"
        rf"(?!{TURNLY}){CLAUSE_WORDS} )",
        (found["bracketed"] or found["rest"]).strip(),
        re.I,
    ):
        return True
    if re.fullmatch(r"[0-9][0-9 ]* [^\W\d]+(?: (?:и|and|\+) [0-9][0-9 ]* [^\W\d]+)+\.?", found["rest"].strip()):
        return True
    bare = _PRICE_AND_YIELD.match(found["rest"].strip())
    return bool(_OF_A_KIND.search(line, found.end("name")) or (bare and stems_of(bare[1]) != stems_of(bare[2])))


def is_priced(line: str) -> bool:
    """Whether it goes on from its name with an amount of something, as a line of a shop would."""
    found = _NAME.fullmatch(line)
    rest = (found["bracketed"] or found["rest"]).strip() if found else ""
    return is_kind(line) or bool(re.match(r"[0-9][0-9 ]* [^\W\d]|[$€£₽][0-9]", rest))


def has_periodic_terms(line: str) -> bool:
    """Whether it has a price, and after that something that comes every few turns. It is no rule for everyone."""
    clauses = clauses_of(line)
    is_timed = clauses and EVERY_N.search(clauses[-1]) and re.search("[0-9]", EVERY_N.sub("", clauses[-1]))
    return bool(is_priced(line) and clauses[1:] and is_timed and not EVERY_N.match(line))


def name_in(line: str) -> str:
    found = _NAME.fullmatch(line)
    name = unquoted((found["name"] if found else line).strip(" .*_"))
    return re.sub("^An? ([A-Za-z])", lambda first: first[1].upper(), name)


def kind_in(line: str) -> tuple[Figure, str]:
    """With no terms yet, and its earlier name if the line gives one."""
    name = name_in(line)
    is_long = len(name) > LONGEST_NAME or len(name.split()) > 5
    if is_long or not re.search(r"[^\W\d]", name) or _NAMES_NO_THING.search(name):
        raise Refusal("field-name", place=line[:100], limit=LONGEST_NAME)
    if (
        not clauses_of(line)
        or re.match(r"[^:]*[0-9]:[0-9]", line)
        or (re.search(r" [0-9]+%? [^\W\d]", name) and (name.count(" ") > 3 or ":" not in line))
    ):
        raise Refusal("kind-bare", place=line[:100])
    was = (each[opening.end() :] for each in clauses_of(line) if (opening := OPENING.match(each)) and opening["was"])
    return Figure(name=name, start="0", low="0", entry=CatalogueEntry()), unquoted(next(was, ""))


def clauses_of(line: str) -> list[str]:
    found = _NAME.fullmatch(line.rstrip(".;"))
    text = f"{found['bracketed'] or ''};{found['rest']}" if found else ""
    text = re.sub(r"\(([^()]+)\)", _as_a_clause, text)
    return [clause for each in split_outside_brackets(_GAP, text) if (clause := each.strip(" :–—"))]


def _as_a_clause(remark: re.Match[str]) -> str:
    """Words in brackets that touch on secrets hide the thing."""
    if MARK.fullmatch(remark[1]) or ((opening := OPENING.match(remark[1])) and opening.lastgroup in ("needs", "limit")):
        return f";{remark[1]};"
    return ";🙈;" if touches_secrets(remark[1]) and not re.search("[0-9]", remark[1]) else remark[0]
