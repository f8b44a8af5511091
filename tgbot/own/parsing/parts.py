"""The parts of a GM's rules, their headings, and the lines of a message."""

import re
from dataclasses import dataclass, field

from rules.core.basics import Refusal
from tgbot.parsing.common.cues import SIGNS, Cue, cues_in
from tgbot.parsing.common.markup import (
    CLOSING_QUOTES,
    DASHES,
    OPENING_QUOTES,
    ROMAN,
    bare,
    is_ornament,
    without_bullet,
)
from tgbot.parsing.common.secrecy import is_secret_mark
from tgbot.parsing.common.turns import TURNS, turns_in
from tgbot.parsing.rules.blank_lines import heading_in
from tgbot.parsing.rules.blank_words import with_plain_marks

SHEET, WORLD_PART, KINDS, ACTION, PROSE = "sheet", "world", "catalogue", "action", "prose"
PLACES = "places"
DEFINING = (SHEET, WORLD_PART, PLACES, KINDS)
"""The parts that give names."""
EVERY = "every:"
"""With a number of turns after it."""
MOST_LINES = 600
_HEADINGS = {
    WORLD_PART: "мир|лист мира|мировые (?:числа|показатели)|(?:the )?world",
    KINDS: "каталог|catalog(?:ue)?",
    PLACES: "места|регионы|провинции|places|regions|provinces",
    ACTION: "действи[ея]|заявк[аи]|actions?",
    PROSE: "(?:домашние|общие|прочие) правила|правила|описание игры|(?:house|general|other) rules|rules|"
    "misc(?:ellaneous)?|(?-i:OTHER|GENERAL|ОБЩЕЕ|ПРОЧЕЕ|РАЗНОЕ)",
}
_HEADING = re.compile(rf"\W*(?:{'|'.join(f'(?P<{name}>{each})' for name, each in _HEADINGS.items())})\W*", re.I)
_ONE_LINE_OF = re.compile(
    rf"(?:(?P<{WORLD_PART}>мир|world)|(?P<{PLACES}>места|places)|(?P<{KINDS}>{_HEADINGS[KINDS]})): (?P<rule>[^:]+: .+)",
    re.I,
)
_KIND_OF_ACTION = re.compile(
    rf"\W*(?:действие|action):? ?(?:[{OPENING_QUOTES}](?P<name>[^{CLOSING_QUOTES}]{{1,40}})[{CLOSING_QUOTES}]|"
    rf"(?:[{DASHES}] )?(?<= )(?<!: )(?P<bare>(?-i:[A-ZА-ЯЁ])[^\W\d]{{1,30}}))\W*",
    re.I,
)
EVERY_N = re.compile(rf"(?:кажд(?:ые|ый)|раз в|(?:once )?every) {TURNS}", re.I)
_EVERY = re.compile(rf"\W*{EVERY_N.pattern}(?:\W*|(?:[:,]| [{DASHES}])? (?P<rule>.+))", re.I)
_EVERY_LAST = re.compile(rf"(?P<rule>[^:;0-9]*+[0-9][^:;]*?),? \(?{EVERY_N.pattern}\W*", re.I)
_OF_EACH_TURN = re.compile(
    r"\W*(?:[^\W\d]+ ){1,3}(?:\(?(?:каждый ход|(?:each|every) turn)|\((?:за ход|в ход|per turn))\W*", re.I
)
_AT_EACH_TURN = re.compile(
    r"(?i)\W*(?:в (?:конце|начале) хода|(?:конец|начало) хода|"
    r"ежеходно|за ход|per turn|(?:at the )?(?:end|start) of (?:the )?turn|"
    r"(?:each|every) (?:week|year|season))\W*"
)
GOES_ON = re.compile("исходы|outcomes|[0-9]+(?![0-9%])", re.I)
"""A line that belongs to the roll above it."""
_FOLDED, _UNFOLDED = (
    re.compile(r"\[(?:spoiler|hide)(?:=(?P<title>[^\]]*))?\]", re.I),
    re.compile(r"\[/(?:spoiler|hide)\]", re.I),
)
PICTURE = re.compile(rf"(?!{SIGNS})[\u2600-\u27bf\U0001f300-\U0001faff]\ufe0f?")
_FRAMED = re.compile(r"(?:\||[-=~—]{2,}+)(?P<inside>.{1,600}?)(?<![-=~—])(?:\||[-=~—]{2,}+)|\[(?P<boxed>[^\[\]]+)\]")
_DRAWN = re.compile(r"^(?:[\u2500-\u259f]+ |\[[0-9./, ]*[0-9]:[0-9]{2}(?: [AP]M)?\] [^:]{1,40}: )")
"""The edge of a box, or the time and sender of a message that is copied from a chat."""
_LEADER = re.compile(r"^\[([^\[\]:]{1,40})\] (?=[0-9])|^([^.:]{1,40}?) ?\.{4,} ?(?=\w)")
"""`[Farm] 50 gold`, `Gold .... 50`."""
_PRIVY = re.compile(r"(?i)\b(?:тайн|секрет|скрыт|только мастер|[gd]m(?:['’]s(?! (?:word|decision|ruling|call))| only))")
_AT_THE_START = re.compile(
    r"(?i)^(?!если |if |у |everyone )((?:[^\W\d]+ ){0,2}?[^\W\d]+) "
    rf"(?:на старте|в ?начале|изначально(?: равн[аоы])?|at (?:the )?start)(?: ?[:={DASHES}])? (?=[$€£₽]?[0-9][^,]*$)"
)
"""«Жителей на старте 1000»."""
_CLAUSE_NUMBER = re.compile(
    rf"^(?:{ROMAN}|[0-9]{{1,2}}\.[0-9]{{1,2}} (?=[A-ZА-Я])|"
    r"(?i:article|section|part|статья|раздел|глава|§) ?(?:[0-9]+|[IVX]+)[.:] )"
)


class Typed(str):
    """A line of a message, without its markup."""

    number: int
    raw: str
    after_gap: bool
    is_secret = False
    """Whether it stands under a heading, or in a folded section, that speaks of secrets."""
    is_left_out = False
    """Whether its GM has chosen to do without it."""
    is_corrected = False
    """Whether it is prose that a later line has put as a rule."""
    is_table = False
    """A roll of each turn, with its outcomes on a second line."""
    section = ""
    """The part that a table's own title puts it in."""
    stands_in: str | None = None
    """Once its message is cut: the part that it stands in, or "" among single lines."""
    belongs = ""
    """The part that its GM has agreed that it is of, wherever it stands."""

    def reworded(self, text: str) -> "Typed":
        line = Typed(text)
        line.number, line.raw, line.after_gap, line.is_secret = self.number, self.raw, self.after_gap, self.is_secret
        line.stands_in, line.belongs = self.stands_in, self.belongs
        return line

    def as_secret(self) -> "Typed":
        line = self.reworded(self)
        line.is_secret = True
        return line


@dataclass
class Message:
    """A line that is sent by itself is under the heading that it names, or else under ""."""

    parts: dict[str, list[str]] = field(default_factory=dict)
    single: list[tuple[str, str]] = field(default_factory=list)
    prose: list[Typed] = field(default_factory=list)
    headings: list[Typed] = field(default_factory=list)
    """Those of the rules of each turn."""
    strays: list[Typed] = field(default_factory=list)
    """Lines that stood on the sheet and are no fields."""

    @property
    def is_whole(self) -> bool:
        """Whether it is all of the rules, so that what it lacks goes."""
        families = {family_of(each) for each in self.parts}
        return {SHEET, "turn", ACTION} <= families


def touches_secrets(words: str) -> bool:
    """For a title or a line of prose, where one word of the kind is reason enough to keep it from players."""
    privy = cues_in(words) & {Cue.SIGN, Cue.SECRET, Cue.WITHHELD, Cue.TO_SELF, Cue.NOTE}
    return bool(privy or is_secret_mark(words.rstrip(":")) or _PRIVY.search(words))


def family_of(part: str) -> str:
    return "turn" if part == "first-turn" or part.startswith(EVERY) else part.partition(":")[0]


def lines_of(text: str) -> list[Typed]:
    lines, gap, hiding = list[Typed](), True, False
    typed = text.split("\n", 10 * MOST_LINES)
    pictures = ["", *(found[0] if (found := PICTURE.match(each)) else "" for each in typed), ""]
    for number, raw in enumerate(typed, 1):
        if folded := _FOLDED.search(raw[:1000]):
            hiding = bool(touches_secrets(folded["title"]) if folded["title"] else _UNFOLDED.search(raw))
        if not is_ornament(raw[:1000]):
            bullet = pictures[number] * (pictures[number] in (pictures[number - 1], pictures[number + 1]))
            words = with_plain_marks(_without_layout(raw.removeprefix(bullet)))
            line = Typed(words + " (🙈)" * (hiding and not GOES_ON.match(words)))
            line.number, line.raw, line.after_gap, line.is_secret = number, raw.strip(), gap, hiding
            lines += [line] * bool(words)  # It may have been only markup.
        gap, hiding = is_ornament(raw[:1000]), hiding and not _UNFOLDED.search(raw[-1000:])
    if len(lines) > MOST_LINES:
        raise Refusal("too-many-lines", limit=MOST_LINES)
    return lines


def _without_layout(raw: str) -> str:
    """Without the bars of a table's row, the rules around a title, and a bullet or a clause's number."""
    line = _DRAWN.sub("", bare(raw))
    if framed := _FRAMED.fullmatch(line):
        return (framed["inside"] or framed["boxed"]).strip()
    line = re.sub(r"^\*([^*]+)\*", r"\1", without_bullet(_CLAUSE_NUMBER.sub("", line, 1)).lstrip("\ufe0f "))
    line = re.sub(r"^([^\W\d]+-[0-9]+) [–—-] (?=[0-9]+$)", r"\1: ", _AT_THE_START.sub(r"\1: ", line))  # «Гелий-3 — 0»
    return (
        _LEADER.sub(r"\1\2: ", re.sub(rf" [{DASHES}] (?:\.{{3,}}|…)$", ":", line))
        .replace(" ➡ ", " → ")
        .replace(" -> ", " → ")
        .replace(" -- ", " | ")
    )


def heading_of(line: str) -> tuple[str, str] | None:
    """The part that a line opens, and the rule that it holds besides, if any."""
    if found := _HEADING.fullmatch(line):
        return str(found.lastgroup), ""
    if found := _KIND_OF_ACTION.fullmatch(line):
        return f"{ACTION}:{(found['name'] or found['bare']).strip()}", ""
    if found := _ONE_LINE_OF.fullmatch(line):
        return next(name for name in (WORLD_PART, PLACES, KINDS) if found[name]), found["rule"]
    if (found := _EVERY.fullmatch(line) or _EVERY_LAST.fullmatch(line)) and turns_in(found["turns"]):
        return section_of(found), found["rule"] or ""
    return ("turn", "") if _OF_EACH_TURN.fullmatch(line) or _AT_EACH_TURN.fullmatch(line) else heading_in(line)


def section_of(every: re.Match[str]) -> str:
    return f"{EVERY}{turns}" if (turns := turns_in(every["turns"])) > 1 else "turn"
