"""Words which say that something is not for its reader. They count only in an aside: a label, a bracket, a tail.

Stories are full of secrets that their readers are meant to read, so the same words in a sentence are story.
"""

import re

from rules.core.basics import Refusal
from tgbot.parsing.common.markup import DASHES, IN_QUOTES, TAG

_HIDDEN = r"(?:скрыт|секретн|тайн|невидим)(?:ый|ая|ое|ые|о|а|ы|ь)?|скрытно|секреты?|(?:по секрету|в ?тайне)|спойлер|"
_HIDDEN += r"hidden|hide|secrets?|secretly|spoilers?|private|[🙈🤫🤐🔒🔐]"
_GM = r"(?:мастер|гм|дм)(?:[аум]|ск\w+)?|ведущ(?:ий|его|ему)|(?:gm|dm)(?:['’]s)?"
_NOTE = r"(?:за|по)метк\w\w?|себ[ея]|notes?|self|myself"
_MEMO = r"примечани\w|прим|напоминалка|памятка|не забыть|на будущее|планы?|за (?:кадром|ширмой)|behind the screen|"
_MEMO += r"todo|to-do|memo|nb"
_FILLER = r"не|not|для|только|от|мо[ийяё]|лично|личн\w\w|игрок\w*|"
_FILLER += r"to|for|from|the|my|only|eyes|players?|reminder|напомин\w+|p\.?s|info\w*|инфо\w*"
_UNAWARE = (
    r"\bне (?:(?:должн\w+ |должен )?(?:зна|вид)|говори(?:ть)?\b|показ|сообщ|подозр|озвуч|раскры|"
    r"отправл|публик|в курсе|для игрок)|"
    r"(?:n['’]t|\bnot) (?:know|see|tell|show|reveal|for (?:the )?player)|\bunaware|\bunknown to"
)
_OFF_STAGE = (
    r"черновик|draft|на самом деле|(?:убрать|удалить) перед|actually|in reality|(?:n['’]t|not) (?:post|send|publish)"
)
_WORD = rf"(?<!\w)(?:{_HIDDEN}|{_GM}|{_NOTE}|{_MEMO})(?!\w)"
_ALL_OF_IT = rf"(?=.*?{_WORD})(?:\W*+(?:{_WORD}|(?:{_FILLER})\b))++\W*+"
_OPENING = rf"(?:^|(?<=[.!?…] )|(?<=[(\[]))(?:{TAG}|[^\w\n«\"“{DASHES}]){{0,8}}+"

YOU = re.compile(r"\b(?:ты|теб[яе]|тобой|тво\w+|вы|ва[см]и?|ваш\w*|\w+[её]шь|\w+ишь|your?s?)\b", re.I)
_SURE = re.compile(
    rf"(?:{_HIDDEN})(?: (?:от|from) .*)?|(?:только )?(?:для мастера|мастеру)|(?:for (?:the )?)?gm(?:[ -]only)?|"
    r"(?:(?:игрок|персонаж|она?) )?(?:об этом )?не знает|unknown to .*|unaware",
    re.I,
)
_REMARK = re.compile(
    rf'{IN_QUOTES}| ?[(\[](?P<inside>[^()\[\]]*)[)\]]|(?:[,.;!]| [{DASHES}]) (?P<after>[^,(\["«“„]{{1,60}})$'
)
"""It also matches whatever is in quotes, only to pass over it."""
_PUBLIC = re.compile(
    r"открыт[оаы]?|публично|(?:видно |известно )?всем|для всех|знают все|public(?:ly)?|open(?:ly)?", re.I
)
_SIGNS = "[🙈🤫🤐🔒🔐]\ufe0f?"
_LABEL = re.compile(
    rf"{_OPENING}(?:[{DASHES}] )?([^:：.,!?…()\[\]]{{1,50}}?(?:, (?:не|not) [\w ]{{1,30}})?)"
    rf"(?:[:：\])(]| [{DASHES}] |$|(?<=(?-i:[A-Z]))!|,(?=[^()\[\]]{{0,400}}[)\]]))"
)
_ASIDE = re.compile(
    "|".join(
        (
            rf"{_SIGNS}|(?:^| )//|^\| [^|]*$",
            rf"[(\[{{][^()\[\]]{{0,200}}(?:(?<!\w)(?:{_HIDDEN}|{_NOTE.replace('себ[ея]|', '')})(?!\w)|{_UNAWARE}|"
            rf"{_OFF_STAGE}|"
            rf"\b(?:только|знает|видит|для|for|only)(?: the| для)? (?:{_GM}|себя)\b|\b[gd]m\b)",
            rf"(?:[,.;!{DASHES}] |\b(?=скрыто|секретно))(?:{_HIDDEN})(?: (?:от|from) [\w ]{{1,30}})?\W{{0,3}}$",
            rf"\b(?:игрок\w{{0,3}}|players?) (?:\w{{1,8}} ){{0,3}}\w{{0,5}}(?:{_UNAWARE})",
            rf"(?:{_UNAWARE})\w* (?:\w{{1,5}} ){{0,3}}(?:игрок|player)",
            rf"[,.;{DASHES}] (?:do(?:n['’]t| not) (?:tell|show)|не (?:говорить|сообщать|показывать)) \w+(?: yet)?\.?$",
            r"\b(?:ему|ей|им) (?:\w{1,5} )?не (?:говорить|сообщать|показывать)\.?$",
            r"\b(?:она?|они|s?he|they) (?:(?:об этом|этого|пока|ещ[её]) ){0,3}"
            r"(?:не (?:зна[ею]т|в курсе)|do(?:es)?(?:n['’]t| not) know(?: it| this| yet){0,2})[.)]?$",
        )
    ),
    re.I,
)


def is_note_label(label: str) -> bool:
    """Whether it can only head a GM's own note: «Заметки для себя», "GM only"."""
    own = rf"\b(?:{_NOTE})\b|\b(?:только|для|for) .*(?:{_GM})\b|\b(?:{_GM})[ -]only"
    return bool(re.fullmatch(_ALL_OF_IT, label, re.I) and re.search(own, label, re.I) and not _is_for_players(label))


def has_secret_label(line: str) -> bool:
    """Whether it, or a sentence of it, is labelled as a note, a secret or the GM's."""
    for found in _LABEL.finditer(line):
        label = re.sub(
            r"(?i)(?<=\w) (?:от|from|про|об?|по|about|on|re|for next|на след\w*) .*|(?<=\w) (?-i:[A-ZА-Я][a-zа-я]+)$",
            "",
            found[1],
        )
        if re.fullmatch(_ALL_OF_IT, label, re.I) and (found[0] != found[1] or found.start() == 0):
            return True
    return False


def speaks_of_secret(line: str) -> bool:
    return bool(_ASIDE.search(line)) or has_secret_label(line)


def asks_for_secrecy(remark: str) -> bool:
    """Whether a clause of it says just that, as «тайно, на слежку» does and «ищу тайный ход» does not."""
    words = r"тайно|скрыто|секретно|по секрету|в ?тайне|secretly|in secret|private(?:ly)?"
    return bool(
        re.search(rf"(?:^|[(,] ?)(?:{words})(?:$|[,.:)])", remark.strip(), re.I) or _SURE.fullmatch(remark.strip())
    )


def is_said_aside(line: str) -> bool:
    """Whether it ends in a sentence of its own in brackets, which does not speak to its reader: "(He's lying.)"."""
    inside = re.search(r"(?:^|[.!?…] )[(\[{]+([^()\[\]]*)[)\]}]+\.?$", line)
    return bool(inside and len(re.findall(r"[^\W\d]+", inside[1])) > 3 and not YOU.search(inside[1]))


def take_publicity(name: str) -> tuple[str, bool]:
    """The name without a remark such as «(открыто)», and whether it had one."""
    rest = _REMARK.sub(lambda remark: "" if _PUBLIC.fullmatch(_words(remark)) else remark[0], name)
    return rest, rest != name


def take_secrecy(name: str, hidden: bool) -> tuple[str, bool]:
    """The name without such remarks, and whether the thing is hidden, given whether it was `hidden` anyway."""
    rest = re.sub(_SIGNS, "", _REMARK.sub(lambda remark: "" if _SURE.fullmatch(_words(remark)) else remark[0], name))
    remarks = (f"({_words(remark)})" for remark in _REMARK.finditer(name))
    if rest == name and not hidden and any(map(_ASIDE.search, [re.sub(IN_QUOTES, "", name), *remarks])):
        raise Refusal("hidden-or-name", name=name[:100])  # «карта (тайный ход)»
    return rest, hidden or rest != name


def _is_for_players(label: str) -> bool:
    return bool(re.search(r"(?:для|for|to) (?:the )?(?:игрок|player)|игрок(?:у|ам)", label, re.I))


def _words(remark: re.Match[str]) -> str:
    return (remark["inside"] or remark["after"] or "").strip(" .!")
