"""Fate's colony sheet."""

import re

from rules.core.basics import Refusal, limits
from rules.fate.state.ratings import RATINGS, Rating
from states.stored.prose import Part, Text
from tgbot.parsing.common.fields import items_of
from tgbot.parsing.common.labels import Labels
from tgbot.parsing.common.markup import DASHES, bare, is_blank, is_ornament, without_bullet
from tgbot.parsing.forms.form import BACKSTORY, Blank, Form, of_owner

KEPT_BY_GM = ("solids", "defence")

_LABELS = {
    "name": "колония|название|имя(?= колонии)|colony|nation|faction|name",
    "captain": "(?:имя )?(?:капитана?|лидера?|правител[ья])|глава|губернатор|"
    "(?:captain|leader|ruler|governor)(?:(?:'s)? name)?",
    "aspects": "аспекты?|aspects?",
    "ratings": "исполнители|цели|подходы|executors|goals|approaches",
    "technologies": "технологи[яи]|трюки|приёмы|technolog(?:y|ies)|techs?|stunts",
    "home": "(?:родной |стартовый )?регионы?|место посадки|(?:место|рас)положение|"
    "(?:home |starting )?(?:regions?|location)|landing site",
    "solids": "солиды|солидарность|solids|solidarity",
    "defence": "защита|defen[cs]e",
    BACKSTORY: "предыстория|история|back(?: |-)?story|background|history",
}
_OWNER = "colony|nation|faction|state|country|settlement", "колонии|государства|страны|фракции|поселения|нации"
_COLONY = Blank(
    Labels({field: of_owner(names, *_OWNER) for field, names in _LABELS.items()}, ["solids"], prose=[BACKSTORY]),
    lines=("name", "captain", "home", *KEPT_BY_GM),
    lists=("aspects", "ratings", "technologies"),
    numeric=("ratings", *KEPT_BY_GM),
    described=("technologies",),
)

_SPELLINGS = (
    "ополченцы|ополчение|militia",
    "управление|управленцы|administration",
    "исследователи|researchers|explorers",
    "пролы|proles",
    "создать|создание|create",
    "разрушить|разрушение|destroy",
    "захватить|захват|seize|capture",
    "исследовать|исследование|explore",
    "скрыть|сокрытие|conceal|hide",
)
ANY_RATING = "|".join(_SPELLINGS)
FIGURE = rf"[+{DASHES}]?[0-9]{{1,3}}"

_NAME_FIRST = re.compile(
    rf"\b(?P<name>{ANY_RATING})(?: ?[:=(|]|(?P<dash> ?[{DASHES}] ))?\s?(?P<figure>{FIGURE})(?![.,]?[0-9])\)?", re.I
)
_FIGURE_FIRST = re.compile(rf"(?P<dash>)(?P<figure>{FIGURE})(?::| [{DASHES}])? (?P<name>{ANY_RATING})\b", re.I)
_NEXT_LINE = re.compile(rf"^(\W{{0,4}}+(?=\w)(?:{ANY_RATING})[:*_]{{0,3}})\r?\n(?={FIGURE}\r?$)", re.I | re.M)
_BETWEEN_RATINGS = re.compile(r"(?:[^\W\d]+:)?[\s,;./|]*")


def read_colony(pasted: Text) -> Form | None:
    """A rating's field is "ratings.<its place>"."""
    lines: list[str] = []
    rated: list[re.Match[str]] = []
    # Every line keeps its length, so formatting stays on its words.
    for line in _NEXT_LINE.sub(lambda found: found[1].ljust(len(found[0])), pasted.text).split("\n"):
        found = _ratings_line(line)
        rated += found
        lines.append("Цели:".ljust(len(line)) if found else line)  # Ratings end the field above them, as a label would.
    if not (form := _COLONY.read(Text(text="\n".join(lines), spans=pasted.spans))):
        return None
    if unread := form.values.pop("ratings", None):
        rated += _NAME_FIRST.finditer(bare(unread.text))
        form.strays.append(Text(text=_NAME_FIRST.sub("", bare(unread.text)).strip(" ,;.")))
    _put_ratings(form, rated)
    if (aspects := form.values.get("aspects")) and re.fullmatch(r"[^\n;,\"«“„]*,[^\n;]*", aspects.text[:999]):
        form.doubts["aspects"] = Refusal("aspects-commas", line=aspects.text[:100])
    return form


def read_phrases(part: Part) -> list[str]:
    """One to a line, between semicolons, or each in quotes. A comma alone is part of a phrase."""
    if not (phrases := items_of(part.body.text, commas=False)):
        raise Refusal("words-expected")
    for phrase in phrases:
        limits.check_length(phrase)
    return phrases


def rating_called(word: str) -> Rating | None:
    spelt = zip(RATINGS, _SPELLINGS, strict=True)
    return next((rating for rating, names in spelt if re.fullmatch(names, word.strip(), re.I)), None)


def _ratings_line(line: str) -> list[re.Match[str]]:
    """The ratings of a line that holds nothing else."""
    if len(line) > limits.SHORT_FIELD or is_ornament(line) or is_blank(line):
        return []
    plain = bare(re.sub("[*_]", "", line)).strip("| ")
    plain = plain if re.match(rf"{FIGURE} ", plain) else without_bullet(plain)
    for pattern in (_NAME_FIRST, _FIGURE_FIRST):
        if _BETWEEN_RATINGS.fullmatch(pattern.sub("", plain)):
            return list(pattern.finditer(plain))
    return []


def _put_ratings(form: Form, rated: list[re.Match[str]]) -> None:
    """In «Пролы - 1» the dash may be a minus, unless the other ratings show that it is only a separator."""
    dashed = [found for found in rated if found["dash"]]
    separates = len(dashed) > 2 or any(not found["figure"][0].isdigit() or found["figure"] == "0" for found in dashed)
    for found in rated:
        key, figure = f"ratings.{RATINGS.index(rating_called(found['name']))}", found["figure"]
        if found["dash"] and not separates:
            form.doubts[key] = Refusal("dash-or-minus", line=found[0], figure=figure)
        elif (first := form.values.setdefault(key, Text(text=figure)).text) != figure:
            form.doubts[key] = Refusal("given-twice", first=first, second=figure)
