"""The locale files. Fluent escapes nothing, so every argument is escaped here."""

import re
from datetime import datetime
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any
from zoneinfo import ZoneInfo

from babel.dates import format_datetime, get_timezone_location
from babel.numbers import format_decimal, get_decimal_symbol
from fluent.runtime import FluentBundle, FluentResource
from markupsafe import Markup, escape

from rules.core.basics import Refusal
from tgbot.text.markup import visible

LANGUAGES = ("ru", "en")
Argument = str | int

_REMEMBERED = 2048
_STAND_INS = 0xF0000  # A private-use plane, which no locale file contains.
_AS_AMOUNT = 0x100  # Added to a stand-in whose numbers are to be put in the reader's convention.
_NUMBER = re.compile(r"(?<![\w.#])([0-9]+)(?:\.([0-9]+))?(?!\w)")
_SHORTEST_GROUPED = 5
"""Digits. A year is not grouped."""


class Wording:
    """`t(key, name=...)` is HTML, and `t.plain(...)` is text for a button or a toast. A dot names an attribute."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], {"AMOUNT": self._amount}, use_isolating=False)
        for file in (files("tgbot") / "locales" / language).iterdir():
            self._bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
        self._formatted = lru_cache(_REMEMBERED)(self._format)
        self.local_time = lru_cache(_REMEMBERED)(self._local_time)

    def __call__(self, key: str, /, **arguments: Argument) -> Markup:
        # Fluent refuses a long argument, so it is given one character in place of each string.
        strings: dict[int, str] = {}
        for argument, value in arguments.items():
            if isinstance(value, str):
                arguments[argument] = chr(_STAND_INS + len(strings))
                strings[_STAND_INS + len(strings)] = escape(value)
            else:
                arguments[argument] = int(value)
        text = self._formatted(key, *arguments.items())
        strings |= {at + _AS_AMOUNT: self.numbers(each) for at, each in strings.items() if chr(at + _AS_AMOUNT) in text}
        return Markup(text.translate(strings) if strings else text)

    def numbers(self, text: str) -> str:
        """With each plain number in it as this language writes it: 12 500,5 or 12,500.5."""

        def local(found: re.Match[str]) -> str:
            whole = (
                found[1] if len(found[1]) < _SHORTEST_GROUPED else format_decimal(int(found[1]), locale=self.language)
            )
            return whole + (get_decimal_symbol(self.language) + found[2] if found[2] else "")

        return _NUMBER.sub(local, text)

    def _amount(self, argument: Any) -> Any:
        """`AMOUNT` in the locale files."""
        return chr(ord(argument) + _AS_AMOUNT) if isinstance(argument, str) else self.numbers(str(int(argument)))

    def _format(self, key: str, *arguments: tuple[str, Argument]) -> str:
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern, key
        text, errors = self._bundle.format_pattern(pattern, dict(arguments))
        if errors:
            raise LookupError(f"{self.language}/{key}: {errors[0]}")
        return str(text)

    def has(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        return self._bundle.has_message(name) and (
            not attribute or attribute in self._bundle.get_message(name).attributes
        )

    def plain(self, key: str, /, **arguments: Argument) -> str:
        return visible(self(key, **arguments))

    def refusal(self, refusal: Refusal) -> Markup:
        return self(f"refusal-{refusal.code}", **refusal.details)

    def time(self, moment: datetime, zone: str) -> Markup:
        """Shown in the reader's own zone. A client that cannot do that shows the game's zone, named."""
        tag = Markup('<tg-time unix="{}" format="wDt">{}</tg-time>')
        return tag.format(int(moment.timestamp()), self.local_time(moment, zone))

    def _local_time(self, moment: datetime, zone: str) -> str:
        local = format_datetime(moment, self.plain("time-pattern"), tzinfo=ZoneInfo(zone), locale=self.language)
        return f"{local} ({self.zone_name(zone)})"

    def zone_name(self, zone: str) -> str:
        if offset := re.fullmatch(r"Etc/GMT([+-][0-9]+)", zone):
            return f"UTC{-int(offset[1]):+}"  # These names have the sign reversed.
        if zone == "UTC" or zone.startswith("Etc/"):
            return "UTC"
        return get_timezone_location(ZoneInfo(zone), locale=self.language, return_city=True)


@cache
def wording(language: str) -> Wording:
    return Wording(language)


def language_for(telegram_code: str) -> str:
    return "ru" if telegram_code.lower().partition("-")[0] == "ru" else "en"
