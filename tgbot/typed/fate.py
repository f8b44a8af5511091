"""Fate's colony sheet, its map lines, an entity's approaches, and the GM's result."""

import re

from rules.core import limits
from rules.core.refusal import Refusal
from rules.fate.colony import Technology
from rules.fate.growth import check_technology
from rules.fate.ratings import RATINGS, Rating
from states.prose import Part, Prose, Text
from tgbot.typed.fields import DASHES, one_line, whole_number, without_bullet
from tgbot.typed.labels import Labels, is_blank

_COLONY = Labels(
    {
        "name": "колония|название(?: колонии)?|colony(?: name)?|name",
        "captain": "капитан|captain",
        "aspects": "аспекты?|aspects?",
        "ratings": "исполнители|executors",
        "goals": "цели|goals",
        "technologies": "технологи[яи]|technolog(?:y|ies)",
        "home": "(?:родной |стартовый )?регионы?|(?:home )?regions?",
        "solids": "солиды|солидарность|solids|solidarity",
    }
)
_RESULT = Labels(
    {
        "advantage": "преимущество|advantage|boost",
        "consequence": "последстви[ея]|consequences?",
        "cost": "цена|большой ценой|cost|at great cost",
        "to_opponent": "противнику|to the opponent|opponent",
    }
)
_SPELLINGS = (
    "ополченцы|ополчение|militia",
    "управление|administration",
    "исследователи|researchers",
    "пролы|proles",
    "создать|create",
    "разрушить|destroy",
    "захватить|seize",
    "исследовать|explore",
    "скрыть|conceal",
)
_ANY_RATING = "|".join(_SPELLINGS)
_FIGURE = rf"[+{DASHES}]?[0-9]{{1,3}}"
_RATED = re.compile(rf"\b({_ANY_RATING})(?: ?[:=(]| [{DASHES}] )? ?({_FIGURE})\)?", re.I)
_RATINGS_LINE = re.compile(rf"(?:[^\W\d]+: ?)?(?:{_RATED.pattern}[,;. ]*)+", re.I)
_QUOTED = re.compile(r'"([^"]+)"|«([^«»]+)»|“([^“”]+)”')
_TECHNOLOGY = re.compile(
    rf"(?P<name>[^(,:]+?) ?(?:\((?P<tag>[^()]*)\))?(?:(?:[,:]| [{DASHES}]|(?<=\))) ?(?P<text>.*))?"
)


def read_colony(pasted: Prose) -> dict[str, Part] | None:
    """The fields of a pasted colony, or None if this is none. A rating's field is "ratings.<its place>"."""
    lines: list[str] = []
    fields: dict[str, str] = {}
    for line in pasted.body.text.split("\n"):
        if len(line) < limits.LONG_FIELD and _RATINGS_LINE.fullmatch(plain := without_bullet(one_line(line))):
            fields |= {f"ratings.{RATINGS.index(_rating(name))}": figure for name, figure in _RATED.findall(plain)}
        else:
            lines.append(line)
    text = "\n".join(lines)
    sections = {field: text[start:end].strip() for field, (start, end) in _COLONY.sections(text).items()}
    if len(sections) < 2 and "name" not in sections:
        return None
    fields |= {field: value for field, value in sections.items() if not is_blank(value)}
    return {field: Part(body=Text(text=value)) for field, value in fields.items()}


def read_phrases(part: Part) -> list[str]:
    """One to a line, between semicolons, or each in quotes. A comma alone is part of a phrase."""
    phrases: list[str] = []
    for piece in _pieces(part):
        all_quoted = not _QUOTED.sub("", piece).strip(" ,.")
        phrases += ["".join(found) for found in _QUOTED.findall(piece)] if all_quoted else [piece]
    if not phrases:
        raise Refusal("words-expected")
    limits.check_count(phrases)
    for phrase in phrases:
        limits.check_length(phrase)
    return phrases


def read_technologies(part: Part) -> list[Technology]:
    return [read_technology(piece) for piece in _pieces(part)]


def read_technology(line: str) -> Technology:
    """`Буры (Пролы), +2 к работе под землёй` gives a bonus. With no "+2", it is a rule in words."""
    limits.check_length(line, limits.LONG_FIELD)
    if not (found := _TECHNOLOGY.fullmatch(line := one_line(line).strip('"«»'))):
        raise Refusal("technology-unread", line=line[:100])
    tag, text = found["tag"] or "", (found["text"] or "").lstrip(" ,:")
    named = re.fullmatch(_ANY_RATING, tag.strip(), re.I)
    name = found["name"] if named or not tag else f"{found['name']} ({tag})"
    bonus = bool(re.search(r"\+ ?2\b", line))
    technology = Technology(name=name, rating=_rating(named[0]) if named else None, bonus=bonus, text=text)
    check_technology(technology)
    return technology


def read_approaches(part: Part) -> dict[str, int]:
    """`Свирепость +3, Роение +1`."""
    approaches = {}
    for piece in filter(None, map(one_line, re.split(r"[,;\n]", part.body.text))):
        if len(piece) > limits.SHORT_FIELD or not (found := re.fullmatch(rf"(.*?[^\W\d]):? ?({_FIGURE})", piece)):
            raise Refusal("approaches-unread")
        approaches[found[1]] = whole_number(found[2])
    return approaches


def read_map(text: str) -> list[tuple[str, list[str]]]:
    """`Побережье: Пустыня, Горы`: a region and its neighbours."""
    lines = []
    for line in filter(None, (without_bullet(one_line(line)) for line in text.split("\n"))):
        name, *rest = re.split(rf":| [{DASHES}] ", line)
        if not name.strip(" .") or len(rest) > 1 or "," in name:
            raise Refusal("map-unread", line=line[:100])
        neighbours = (each.strip(" .") for each in re.split("[,;]", rest[0] if rest else ""))
        lines.append((name.strip(" ."), list(filter(None, neighbours))))
    return lines


def read_result(typed: Prose) -> dict[str, Prose]:
    return _RESULT.paragraphs(typed, unlabelled="text")


def _pieces(part: Part) -> list[str]:
    pieces = (without_bullet(one_line(piece)) for piece in re.split(r"[;\n]", part.body.text))
    found = [piece for piece in pieces if not is_blank(piece)]
    limits.check_count(found)
    return found


def _rating(word: str) -> Rating:
    return next(rating for rating, names in zip(RATINGS, _SPELLINGS, strict=True) if re.fullmatch(names, word, re.I))
