"""A remark after a name which says that the thing is hidden: `отравлен (скрыто)`, `poisoned, secret`."""

import re

from rules.core.refusal import Refusal
from tgbot.parsing.markup import DASHES, IN_QUOTES

_HIDDEN = r"(?:скрыт|секретн|тайн)(?:ый|ая|ое|ые|о|а|ы|ь)?|скрытно|секрет|по секрету|в ?тайне|hidden|secret(?:ly)?"
_FOR_THE_GM = r"(?:только )?(?:для мастера|мастеру)|(?:for (?:the )?)?gm(?: only)?"
_UNKNOWN = r"(?:(?:игрок|персонаж|она?) )?(?:об этом )?не знает|unknown to .*|unaware"
_SURE = re.compile(rf"(?:{_HIDDEN})(?: (?:от|from) .*)?|{_FOR_THE_GM}|{_UNKNOWN}", re.I)
_HINT = re.compile(
    r"\b(?:скры(?!тн(?:ый|ая|ость))|секрет|в?тайн(?!ик)|невидим|не (?:зна|вид|говор|показ|сообщ|подозр|в курсе)|"
    r"(?:только|знает|видит|для) (?:мастер|гм)|мастеру|игрок|hid|secre|invisible|gm\b|player|unknown|unaware)|"
    r"(?:n['’]t|\bnot) (?:know|see|tell|show)",
    re.I,
)
"""Generous, since a needless question is better than a secret told."""
_REMARK = re.compile(
    rf'{IN_QUOTES}| ?[(\[](?P<inside>[^()\[\]]*)[)\]]|(?:,| [{DASHES}]) (?P<after>[^,(\["«“„]{{1,60}})$'
)
"""It also matches whatever is in quotes, only to pass over it."""


def hints_at_secrecy(line: str) -> bool:
    return any(_HINT.search(_words(remark)) for remark in _REMARK.finditer(line))


def take_secrecy(name: str, hidden: bool) -> tuple[str, bool]:
    """The name without such remarks, and whether the thing is hidden, given whether it was `hidden` anyway."""
    rest = _REMARK.sub(lambda remark: "" if _SURE.fullmatch(_words(remark)) else remark[0], name)
    if rest == name and not hidden and hints_at_secrecy(name):  # «карта (тайный ход)»
        raise Refusal("hidden-or-name", name=name[:100])
    return rest, hidden or rest != name


def _words(remark: re.Match[str]) -> str:
    return (remark["inside"] or remark["after"] or "").strip(" .!")
