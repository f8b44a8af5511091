"""The remarks that say who may know of a thing: `отравлен (скрыто)`, `Голод, для всех`."""

import re

from rules.core.basics import Refusal
from tgbot.parsing.common.asides import Mark, stretches_of
from tgbot.parsing.common.cues import SIGNS, Cue, cues_in, has_only_cues
from tgbot.parsing.common.markup import DASHES, IN_QUOTES

_REMARK = re.compile(
    rf'{IN_QUOTES}| ?[(\[](?P<inside>[^()\[\]]*)[)\]]|(?:[,.;!]| [{DASHES}]) (?P<after>[^,(\["«“„]{{1,60}})$'
)
"""It also matches whatever is in quotes, only to pass over it."""
_PUBLIC = re.compile(
    r"открыт[оаы]?|публично|(?:видно |известно )?всем|для всех|знают все|public(?:ly)?|open(?:ly)?", re.I
)


def is_note_label(label: str) -> bool:
    """Whether it can only head a GM's own note: «Заметки для себя», "GM only"."""
    cues = cues_in(label)
    own = cues & {Cue.NOTE, Cue.TO_SELF} or cues >= {Cue.GM, Cue.ONLY} or re.fullmatch("(?i)себе|self", label)
    return bool(own) and has_only_cues(label) and not cues & {Cue.PLAYERS, Cue.YOU, Cue.TABLE_TALK}


def is_secret_mark(remark: str) -> bool:
    """Whether it says that players are not to know, and nothing else: «скрыто», "don't tell the players"."""
    cues = cues_in(remark)
    privy = cues & {Cue.SIGN, Cue.SECRET, Cue.WITHHELD, Cue.TO_SELF}
    privy = privy or (cues & {Cue.GM, Cue.ME} if Cue.ONLY in cues else frozenset())
    return bool(privy or re.fullmatch("(?i)мастеру|gm", remark)) and has_only_cues(remark)


def asks_for_secrecy(remark: str) -> bool:
    """Whether a clause of it says just that, as «тайно, на слежку» does and «ищу тайный ход» does not."""
    return any(map(is_secret_mark, re.split("[(),.:]", remark)))


def take_publicity(name: str) -> tuple[str, bool]:
    """The name without a remark such as «(открыто)», and whether it had one."""
    rest = _REMARK.sub(lambda remark: "" if _PUBLIC.fullmatch(_words(remark)) else remark[0], name)
    return rest, rest != name


def take_secrecy(name: str, hidden: bool) -> tuple[str, bool]:
    """The name without such remarks, and whether the thing is hidden, given whether it was `hidden` anyway."""
    rest = re.sub(SIGNS, "", _REMARK.sub(lambda remark: "" if is_secret_mark(_words(remark)) else remark[0], name))
    if rest == name and not hidden and may_be_secret(name):
        raise Refusal("hidden-or-name", name=name[:100])  # «карта (тайный ход)»
    return rest, hidden or rest != name


def may_be_secret(name: str) -> bool:
    """For words that will stand on a sheet, where any remark that touches on secrecy is reason enough to ask."""
    remarks = (cues_in(_words(each)) for each in _REMARK.finditer(name))
    if any(each & {Cue.SECRET, Cue.NOTE, Cue.TO_SELF, Cue.WITHHELD, Cue.TRUTH} for each in remarks):
        return True
    return any(each.is_note for each in stretches_of(name) if each.start or Mark.BRACKET in each.signs)


def _words(remark: re.Match[str]) -> str:
    return (remark["inside"] or remark["after"] or "").strip(" .!")
