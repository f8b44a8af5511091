"""Words which say that something is hidden: `отравлен (скрыто)`, `poisoned, secret`, `Для мастера: …`."""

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
    rf'{IN_QUOTES}| ?[(\[](?P<inside>[^()\[\]]*)[)\]]|(?:[,.;!]| [{DASHES}]) (?P<after>[^,(\["«“„]{{1,60}})$'
)
"""It also matches whatever is in quotes, only to pass over it."""
_PUBLIC = re.compile(
    r"открыт[оаы]?|публично|(?:видно |известно )?всем|для всех|знают все|public(?:ly)?|open(?:ly)?", re.I
)
_SIGNS = "[🙈🤫🤐🔒🔐]\ufe0f?"
_MARK = r"скрыто|скрытно|скрыть|секретно|секрет|тайно|тайна|втайне|спойлер|hidden|hide|secret(?:ly)?|private|spoiler"
_THINGS = (
    r"статус|актив|аспект|сч[её]тчик|событи|последстви|эффект|модификатор|брос[ок]|нпс|"
    r"status|asset|aspect|clock|event|consequence|effect|modifier|roll|npc"
)
_GM = r"(?:мастер[ау]?|гм[ау]?|ведуще(?:го|му)|gm|dm)"
_NOTE = r"заметка|пометка|примечание|прим\.|себе|для себя|не забыть|на будущее|note|reminder|nb|ooc|оос"
_IN_PROSE = re.compile(
    "|".join(
        (
            _SIGNS,
            rf"(?:^|[^\w\s] ?)(?:{_MARK})(?: (?:от|from) [\w ]{{1,30}})? ?(?:[^\w\s,?…]|$)",
            r"\b(?:скрыто|секретно|hidden)\W{0,3}$|^\W{0,3}(?:скрыто|секретно|hidden)\b(?! [a-z])",
            r"[(\[{][^()\[\]]{0,60}\b(?:скрыт(?:[оаы]|ый|ая|ое|ые|но)?|секрет\w{0,3}|тайно|в ?тайне|невидимо|"
            r"не (?:знает|знают|подозревает|в курсе)|hidden|secret(?:ly)?|unaware|unknown to)\b",
            rf"\b(?:скрыт|тайн|секретн|невидим|hidden|secret|invisible)\w{{0,3}} (?:{_THINGS})",
            rf"\b(?:{_THINGS})\w{{0,3}} (?:is )?(?:скрыт|hidden|secret)",
            rf"\b(?:(?:только|знает|видит) (?:для )?{_GM}|для {_GM}(?= ?[^\w\s]|$)|for (?:the )?[gd]m)\b",
            rf"\b[gd]m(?:['’]s)?[ -](?:only|notes?|eyes)|\b(?:заметка|пометка) (?:для )?(?:{_GM}|себ[ея])",
            rf"(?:^\W{{0,3}}|[(\[]|[.!?] )(?:{_NOTE}|мастеру|гм|gm|dm) ?[:)\]]|\bnote to self|\btodo\b|(?:^| )//",
            r"\b(?:игрок\w{0,3}|персонаж\w{0,2}) (?:\w{1,8} ){0,3}не (?:зна|вид|долж|говор|показ|сообщ|подозр|в курсе)",
            r"\b(?:не (?:для|\w{4,12})|от) игрок|\bне (?:показывать|сообщать|озвучивать|раскрывать|отправлять)\W{0,3}$",
            r"\b(?:она?|они) (?:(?:об этом|этого|пока|ещ[её]) ){0,3}не (?:зна[ею]т|в курсе)[.)!]{0,2}$",
            r"\bplayers? (?:\w{1,8} ){0,2}(?:\w{2,6}n['’]t|not|unaware)\b|\b(?:from|not for) (?:the )?players?\b",
            r"(?:n['’]t|\bnot) (?:tell|show|reveal)(?: (?:to )?(?:the )?players?\b| (?:him|her|them)\W{0,2}$|\W{0,2}$)",
            r"\b(?:s?he|they) (?:does|do)(?:n['’]t| not) know(?: (?:it|this|yet)){0,2}[.)!]{0,2}$",
        )
    ),
    re.I,
)
"""Stricter than `_HINT`, since stories are full of secrets that their readers are meant to read."""


def speaks_of_secret(line: str) -> bool:
    return bool(_IN_PROSE.search(line))


def take_publicity(name: str) -> tuple[str, bool]:
    """The name without a remark such as «(открыто)», and whether it had one."""
    rest = _REMARK.sub(lambda remark: "" if _PUBLIC.fullmatch(_words(remark)) else remark[0], name)
    return rest, rest != name


def hints_at_secrecy(line: str) -> bool:
    return any(_HINT.search(_words(remark)) for remark in _REMARK.finditer(line))


def take_secrecy(name: str, hidden: bool) -> tuple[str, bool]:
    """The name without such remarks, and whether the thing is hidden, given whether it was `hidden` anyway."""
    rest = _REMARK.sub(lambda remark: "" if _SURE.fullmatch(_words(remark)) else remark[0], name)
    rest = re.sub(_SIGNS, "", rest)
    doubtful = hints_at_secrecy(name) or speaks_of_secret(re.sub(IN_QUOTES, "", name))  # «карта (тайный ход)»
    if rest == name and not hidden and doubtful:
        raise Refusal("hidden-or-name", name=name[:100])
    return rest, hidden or rest != name


def _words(remark: re.Match[str]) -> str:
    return (remark["inside"] or remark["after"] or "").strip(" .!")
