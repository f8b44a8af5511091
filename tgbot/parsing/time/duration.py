"""How long a phase lasts: `15s`, `48ч`, `1d 12h`, «через 2 дня».

It is a small grammar of our own because date libraries guess: one reads «48» as the year 2048.
"""

import re
from datetime import timedelta

from rules.core.basics import Refusal, limits
from tgbot.parsing.common.markup import comparable

_UNITS = {
    1: r"s|secs?|seconds?|с|сек|секунд[аыу]?",
    60: r"m|mins?|minutes?|м|мин|минут[аыу]?",
    3600: r"h|hrs?|hours?|ч|час|часа|часов",
    86400: r"d|days?|д|дн|день|дня|дней|сутки|суток",
    604800: r"w|weeks?|н|нед|недел[яиью]",
}
_TERM = re.compile(r"(?:([0-9]{1,9}(?:[.,][0-9]{1,3})?) ?)?([^\W\d_]+)\.?,? ?")
_FILLERS = {"in", "for", "a", "an", "and", "через", "и", "на", "еще"}
HEDGES = r"about|around|approximately|approx|roughly|exactly|примерно|приблизительно|около|где-то|ровно"
HEDGES += r"|срок|дедлайн|deadline|due"
"""Words that change nothing in a length or a time."""
INCLUSIVE = r"включ(?:ительно|ая)?|вкл|(?:and )?incl(?:usive(?:ly)?|uding|uded)?|through|thru"
_PADDING = re.compile(
    rf"\b(?:{HEDGES}|within|by|another|more|extra|longer|from now|plus|в течени[еи]|за|плюс|больше|дольше)\b:?|~|"
    rf"(?<= )(?:{INCLUSIVE})\.?$"
)
_FRACTIONS = {
    "2": r"(?:a )?couple(?: of)?\b",
    "0.5 ": r"пол-?(?=час|дня|суток)|half (?:an? )?(?=hour|day)",
    "1.5": r"полтор[аы]\b",
    r"1.5 \1": r"an? (hour|day) and a half",
}
_ONES = (
    "один|одн[уаи]|one дв[ае]|двое|пар[ау]|двух|two три|трое|трех|three четыре|четверо|четырех|four пят[ьи]|five "
    "шест[ьи]|six сем[ьи]|seven восемь|восьми|eight девят[ьи]|nine десят[ьи]|ten одиннадцат[ьи]|eleven "
    "двенадцат[ьи]|twelve"
)
_NUMBERS = dict(enumerate(_ONES.split(), 1)) | {15: "пятнадцать|fifteen", 20: "двадцать|twenty"}
_NUMBERS |= {30: "тридцать|thirty", 40: "сорок|forty", 70: "семьдесят|seventy", 90: "девяносто|ninety"}
_LONGEST = 100


def read_duration(typed: str) -> timedelta:
    plain = comparable(typed[: _LONGEST + 1]).removeprefix("+")
    text = in_figures(" ".join(_PADDING.sub(" ", plain).split()))
    if re.fullmatch(r"[0-9]{1,9}", text) and not plain.startswith("by "):  # "by 9" is an hour of the day.
        raise Refusal("duration-unit", number=text)
    if found := re.fullmatch(r"(in |for |через |на |еще )*([0-9]{1,2}) ?([чh]) ?([0-5][0-9])", text):
        if not found[1] and not typed.startswith("+"):
            raise Refusal("length-or-time", hours=found[2], minutes=found[4])
        text += "m"
    terms = list(_TERM.finditer(text[:_LONGEST]))
    counted = [term for term in terms if term[1] or term[2] not in _FILLERS]
    if not counted or len(typed) > _LONGEST or "".join(term[0] for term in terms) != text:
        raise Refusal("duration-unread")
    if any(not term[1] for term in counted[1:]):  # «2 часа дня» is an hour of the day.
        raise Refusal("duration-unread")
    seconds = sum(float((term[1] or "1").replace(",", ".")) * _unit(term[2], bool(term[1])) for term in counted)
    length = timedelta(seconds=round(min(seconds, limits.LONGEST_PHASE.total_seconds() + 1)))
    limits.check_phase(length)
    return length


def in_figures(text: str) -> str:
    for figure, words in _FRACTIONS.items():
        text = re.sub(rf"\b(?:{words})", figure, text)
    for number, words in _NUMBERS.items():
        text = re.sub(rf"\b(?:{words})\b", f"<{number}>", text)
    return re.sub(r"<([0-9]+)>", r"\1", re.sub(r"<([2-9])0>[ -]<([1-9])>", r"\1\2", text))


def _unit(word: str, after_number: bool) -> int:
    for seconds, spellings in _UNITS.items():
        if re.fullmatch(spellings, word) and (after_number or len(word) > 1):
            return seconds
    raise Refusal("duration-unread")
