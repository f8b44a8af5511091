"""A time zone, from a city, a country, an abbreviation or an offset."""

import difflib
import re
from datetime import datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.dates import get_timezone_location

from rules.core.basics import Refusal
from tgbot.parsing.common.markup import DASHES, bare, comparable

_CITIES = {
    "UTC": "utc gmt z гринвич",
    "Europe/Moscow": "мск msk московскому московское питер спб петербург санкт-петербург petersburg saint-petersburg "
    "st-petersburg казань kazan нижний-новгород ростов ростов-на-дону краснодар воронеж сочи ярославль тула тверь "
    "рязань пенза липецк курск белгород брянск смоленск владимир иваново калуга вологда мурманск архангельск "
    "ставрополь махачкала чебоксары набережные-челны",
    "Europe/Samara": "ижевск тольятти",
    "Asia/Yekaterinburg": "екб челябинск пермь уфа тюмень оренбург курган сургут магнитогорск",
    "Asia/Novokuznetsk": "кемерово kemerovo кузбасс",
    "Asia/Novosibirsk": "нск",
    "Asia/Krasnoyarsk": "абакан норильск",
    "Asia/Irkutsk": "улан-удэ братск",
    "Asia/Yakutsk": "благовещенск",
    "Asia/Vladivostok": "хабаровск",
    "Asia/Sakhalin": "южно-сахалинск",
    "Europe/Kyiv": "киев київ kiev харьков одесса львов днепр украина ukraine",
    "Europe/Minsk": "белоруссия гомель",
    "Asia/Almaty": "астана astana алма-ата",
    "Europe/Berlin": "cet cest мюнхен munich central-european",
    "Europe/Helsinki": "eet eest eastern-european",
    "America/Chicago": "cst cdt ct central",
    "America/Denver": "mst mdt mountain",
    "Europe/London": "bst uk britain great-britain england scotland wales англия британия шотландия",
    "America/New_York": "est edt et eastern boston washington бостон вашингтон",
    "America/Los_Angeles": "pst pdt pt pacific san-francisco seattle сан-франциско",
    "Asia/Jerusalem": "тель-авив tel-aviv",
    "Asia/Shanghai": "пекин beijing",
    "Asia/Kolkata": "дели delhi",
    "Asia/Tokyo": "jst",
    "Australia/Sydney": "aest aedt",
}
"""Names that the time zone database lacks."""
_COUNTRY_CODES = {"us": "US", "usa": "US", "сша": "US", "рф": "RU"}
_ODD_OFFSETS = {
    210: "Asia/Tehran",
    270: "Asia/Kabul",
    330: "Asia/Kolkata",
    345: "Asia/Kathmandu",
    390: "Asia/Yangon",
    570: "Australia/Darwin",
}
"""In minutes. A zone is stored by name, and only whole hours have names of their own; these places have no DST."""
_FIGURES = rf" ?(?:\+|([{DASHES}])) ?([0-9]{{1,2}})(?::?([0-9]{{2}}))?"
NAMED_OFFSET = rf"(utc|gmt|мск|msk){_FIGURES}"
_OFFSET = re.compile(rf"(utc|gmt|мск|msk)?{_FIGURES}")
_WINTER_AND_SUMMER = [datetime.fromisoformat(f"2026-{month}-15T00:00Z") for month in ("01", "07")]
_MOSCOW = 180
_LONGEST, _MOST_CHOICES = 100, 12


def read_zone(typed: str) -> str:
    """Only a place follows daylight saving, so it wins over an offset beside it: `(UTC+01:00) Berlin, Rome`."""
    text = comparable(bare(typed[:_LONGEST])).strip("(). ")
    if zone := _by_name(text):
        return zone
    offset = _OFFSET.fullmatch(text) or re.search(rf"\b{NAMED_OFFSET}\b", text)
    names = [
        name for each in re.split(r"[,()]", text.replace(offset[0], ",") if offset else text) if (name := each.strip())
    ]
    if zone := next(filter(None, map(_by_name, names)), None) or (_by_offset(offset) if offset else None):
        return zone
    language, key = "ru" if re.search("[а-я]", text) else "en", _key(text)
    if len(zones := _country_zones(_countries().get(key, ""))) > 1:
        raise Refusal("zone-several", zone=typed[:_LONGEST], choices=_city_names(zones, language))
    if not offset and (near := difflib.get_close_matches(key, _zones(), cutoff=0.8)):
        choices = _city_names([_zones()[name] for name in near], language)
        raise Refusal("zone-near", zone=typed[:_LONGEST], choices=choices)
    raise Refusal("zone-unread", zone=typed[:_LONGEST])


def _by_name(text: str) -> str | None:
    text = re.sub(r"^(?:по|г\.?|the) | (?:времени|время|(?:standard |daylight )?time)$", "", text)
    declined = (text, text[:-1] + "а", text[:-1]) if re.search("[еу]$", text) else (text,)  # «по Москве»
    if zone := next(filter(None, (_zones().get(_key(name)) for name in declined)), None):
        return zone
    zones = _country_zones(_countries().get(_key(text), ""))
    return zones[0] if len(zones) == 1 else None


def _by_offset(found: re.Match[str]) -> str | None:
    minutes = (int(found[3]) * 60 + int(found[4] or 0)) * (-1 if found[2] else 1)
    minutes += _MOSCOW * (found[1] in ("мск", "msk"))
    whole = f"Etc/GMT{-minutes // 60:+}"  # These names have the sign reversed.
    return _ODD_OFFSETS.get(minutes) if minutes % 60 else _zones().get(_key(whole))


def _key(name: str) -> str:
    return re.sub(rf"[_. {DASHES}]+(?![0-9])", "-", comparable(name))


def _city(zone: str, language: str) -> str:
    return get_timezone_location(ZoneInfo(zone), locale=language, return_city=True)


def _city_names(zones: list[str], language: str) -> str:
    return ", ".join(dict.fromkeys(_city(zone, language) for zone in zones[:_MOST_CHOICES]))


@cache
def _zones() -> dict[str, str]:
    zones = sorted(zone for zone in available_timezones() if "/" in zone)
    names = {_key(zone): zone for zone in zones}
    for zone in (zone for zone in zones if not zone.startswith("Etc/")):
        names.setdefault(_key(zone.rpartition("/")[2]), zone)
        names.setdefault(_key(_city(zone, "ru")), zone)
    return names | {name: zone for zone, cities in _CITIES.items() for name in cities.split()}


@cache
def _countries() -> dict[str, str]:
    named = (each for language in ("ru", "en") for each in Locale(language).territories.items())
    return {_key(name): code for code, name in named} | _COUNTRY_CODES


@cache
def _country_zones(code: str) -> list[str]:
    """One for each time that the country's clocks show."""
    table = (files("tzdata") / "zoneinfo" / "zone.tab").read_text(encoding="utf-8")
    by_time: dict[object, str] = {}
    for zone in re.findall(rf"^{code}\t\S+\t(\S+)", table, re.M):
        by_time.setdefault(tuple(each.astimezone(ZoneInfo(zone)).utcoffset() for each in _WINTER_AND_SUMMER), zone)
    return list(by_time.values())
