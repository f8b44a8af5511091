"""Cutting one message of a GM's rules into its parts: the lines under each heading, single lines, and prose."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, takewhile

from rules.core.basics import Refusal
from rules.core.basics.figure import LONGEST_NAME
from tgbot.own.parsing.action_rules import is_action_rule, where_action_begins
from tgbot.own.parsing.catalogue import is_kind, is_priced
from tgbot.own.parsing.outcomes import starts_with_outcome
from tgbot.parsing.common.markup import (
    CLOSING_QUOTES,
    DASHES,
    OPENING_QUOTES,
    bare,
    ends_a_sentence,
    is_ornament,
    without_bullet,
)
from tgbot.parsing.common.turns import TURNS, turns_in
from tgbot.parsing.rules.blank_lines import LONGEST_LINE, heading_in
from tgbot.parsing.rules.blank_words import GROUP, SCHEDULE, SECRET_MARK, with_plain_marks
from tgbot.parsing.rules.turn_lines import EACH_TURN

SHEET, WORLD_PART, KINDS, ACTION, PROSE = "sheet", "world", "catalogue", "action", "prose"
PLACES = "places"
DEFINING = (SHEET, WORLD_PART, PLACES, KINDS)
"""The parts that give names."""
EVERY = "every:"
"""With a number of turns after it."""
MOST_LINES, _LONGEST_TITLE = 600, 80
_HEADINGS = {
    WORLD_PART: "мир|лист мира|мировые (?:числа|показатели)|(?:the )?world",
    KINDS: "каталог|catalog(?:ue)?",
    PLACES: "места|регионы|провинции|places|regions|provinces",
    ACTION: "действи[ея]|заявк[аи]|actions?",
    PROSE: "(?:домашние|общие|прочие) правила|правила|описание игры|(?:house|general|other) rules|rules",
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
_EVERY_N = re.compile(rf"(?:кажд(?:ые|ый)|раз в|(?:once )?every) {TURNS}", re.I)
_EVERY = re.compile(rf"\W*{_EVERY_N.pattern}(?:\W*|(?:[:,]| [{DASHES}])? (?P<rule>.+))", re.I)
_EVERY_LAST = re.compile(rf"(?P<rule>[^:;]*[0-9][^:;]*?),? \(?{_EVERY_N.pattern}\W*", re.I)
_OF_EACH_TURN = re.compile(
    r"\W*(?:[^\W\d]+ ){1,3}(?:\(?(?:каждый ход|(?:each|every) turn)|\((?:за ход|в ход|per turn))\W*", re.I
)
_SHOP = re.compile(
    r"\W*(?:постройки|здания|строения|магазин|товары|войска|юниты|buildings|units|shop|store|goods)\b.{0,30}", re.I
)
_DICE = re.compile(r"(?<!\w)[0-9]*[dдк][0-9]+(?: ?[+−-] ?[0-9]+)?(?!\w)", re.I)
_NOT_A_TABLES_NAME = re.compile(r"\b(?:каждый ход|бросок|кида\w+|броса\w+|(?:each|every) turn|roll)\b|[^\w ]", re.I)
OF_SECRETS = re.compile(
    r"(?:для|только) мастер|игрок\w* (?:\w+ ){0,2}не (?:долж|зна|вид|говор)|не (?:показ|говор|сообщ)\w+ игрок|"
    r"\bтайн|секрет|"
    r"скрыт|втайне|\b[gd]m(?:['’]s| only)|for the [gd]m|secret|hidden|(?:n['’]t|not) (?:know|see|tell)",
    re.I,
)
CHANCE = re.compile(
    r"(?:(?:с )?(?:шанс(?:ом)?|вероятност\w+) (?P<after>[0-9]+) ?%|"
    r"(?:(?:with )?a )?(?P<before>[0-9]+) ?% (?:шанс|chance))"
    rf"(?: (?:в|за|каждый) ход| (?:each|every|per) turn)?(?: of| to| that| что)?[:,]?(?: [{DASHES}])? (?P<changes>.+)",
    re.I,
)
FOR_SOME = re.compile(
    r"(?P<who>[^\W\d]+(?: [^\W\d]+)??)(?: now| теперь)? (?P<changes>(?:получа[ею]т|теря[ею]т|gets?|gains?|"
    r"loses?) [-+−]?[0-9].*)",
    re.I,
)
"""«Горцы получают +15 казны»: for those who have made this choice."""
ON_TURN = re.compile(
    r"(?=.{0,12}(?:ход|turn))(?:на|в|on|at|in) (?:ходу? |"
    r"turn )?(?P<turn>[0-9]+)(?:-?[мй])?(?: ход[уе]?)?[:,]? (?P<changes>.+)",
    re.I,
)
_OF_INCOME = re.compile(r"\W*(?:доходы?|расходы|доходы и расходы|income|upkeep|expenses|income and upkeep):\W*", re.I)
_HEADS_LINES = re.compile(r"[^0-9:.!?]{1,80}(?::|\):?)")
REMOVAL = re.compile(
    r"(?:уб(?:рать|ери|ираем)|удал(?:ить|и|яем)|отмен(?:ить|и|яем)|remove|delete|drop|no more):? (.+)", re.I
)
_TITLE = re.compile(
    r"\W*(?:(?:шаблон|образец|форма|заполните) )?(?:анкет\w|бланка?|заявк\w на|application|character sheet)\b.*", re.I
)


class Typed(str):
    """A line of a message, without its markup."""

    number: int
    raw: str
    after_gap: bool
    is_secret = False
    """Whether it stands under a heading that speaks of secrets."""
    is_table = False
    """A roll of each turn, with its outcomes on a second line."""
    section = ""
    """The part that a table's own title puts it in."""

    def reworded(self, text: str) -> "Typed":
        line = Typed(text)
        line.number, line.raw, line.after_gap = self.number, self.raw, self.after_gap
        return line


@dataclass
class Message:
    """A line that is sent by itself is under the heading that it names, or else under ""."""

    parts: dict[str, list[str]] = field(default_factory=dict)
    single: list[tuple[str, str]] = field(default_factory=list)
    prose: list[Typed] = field(default_factory=list)

    @property
    def is_whole(self) -> bool:
        """Whether it is all of the rules, so that what it lacks goes."""
        families = {family_of(each) for each in self.parts}
        return {SHEET, "turn", ACTION} <= families


def family_of(part: str) -> str:
    return "turn" if part == "first-turn" or part.startswith(EVERY) else part.partition(":")[0]


def lines_of(text: str) -> list[Typed]:
    lines, gap = list[Typed](), True
    for number, raw in enumerate(text.split("\n", 10 * MOST_LINES), 1):
        if not is_ornament(raw[:1000]):
            lines.append(line := Typed(with_plain_marks(without_bullet(bare(raw)))))
            line.number, line.raw, line.after_gap = number, raw.strip(), gap
        gap = is_ornament(raw[:1000])
    if len(lines) > MOST_LINES:
        raise Refusal("too-many-lines", limit=MOST_LINES)
    return lines


def heading_of(line: str) -> tuple[str, str] | None:
    """The part that a line opens, and the rule that it holds besides, if any."""
    if found := _HEADING.fullmatch(line):
        return str(found.lastgroup), ""
    if found := _KIND_OF_ACTION.fullmatch(line):
        return f"{ACTION}:{(found['name'] or found['bare']).strip()}", ""
    if found := _ONE_LINE_OF.fullmatch(line):
        return next(name for name in (WORLD_PART, PLACES, KINDS) if found[name]), found["rule"]
    if (found := _EVERY.fullmatch(line) or _EVERY_LAST.fullmatch(line)) and turns_in(found["turns"]):
        return _section_of(found), found["rule"] or ""
    return ("turn", "") if _OF_EACH_TURN.fullmatch(line) else heading_in(line)


def _section_of(every: re.Match[str]) -> str:
    return f"{EVERY}{turns}" if (turns := turns_in(every["turns"])) > 1 else "turn"


def is_sentence(line: str) -> bool:
    """Whether a line that cannot be played is words, and not a rule with a mistake in it."""
    words = re.findall(r"[^\W\d]+", line)
    signs = re.search(r"[+×*=≥≤<>−] ?[0-9(]|[0-9] ?[+×*]| [+−×] |[0-9]?[dк][0-9]+;|\)[dк][0-9]", line)
    labelled = re.match(r"(?:\S+ ){0,2}\S+: (?:[0-9]|от |цена|from|costs?)", line, re.I)
    return not signs and not labelled and (len(words) > 7 or (len(words) > 3 and ends_a_sentence(line)))


def cut(lines: Sequence[Typed], amends: bool) -> Message:
    """If it `amends` rules, lines that are neither under a heading nor a blank are single lines."""
    message, part, lines = Message(), SHEET, list(_with_tables(lines))
    secret = marked = False
    opened = {heading[0] for line in lines if (heading := heading_of(line)) and not heading[1]}
    if lines and _TITLE.fullmatch(lines[0]) and SHEET not in opened:
        message.parts[SHEET], lines = [], lines[1:]
    elif SHEET in opened:
        part = PROSE
    elif amends and not _is_blank(lines):
        part = ""
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        heading = heading_of(line) if len(line) <= LONGEST_LINE else None
        if (
            heading == (PLACES, "")
            and part == SHEET
            and not line.after_gap
            and not re.match("(?i)\\W*(места|places)", line)
        ):
            heading = None  # «Провинции» among a sheet's fields is one of them.
        if heading and heading[1] and is_sentence(line) and not re.search("[0-9]", heading[1]):
            heading = None
        follows_rule = is_conditional(following) or is_kind(following) or getattr(following, "is_table", False)
        if _OF_INCOME.fullmatch(line) and part != SHEET and re.search(r"[+−-] ?[0-9]", following):
            heading = ("turn", "")
        of_turns = heading_of(plain) if (plain := SECRET_MARK.sub("", line.rstrip(":"))) != line.rstrip(":") else None
        if of_turns and not of_turns[1] and family_of(of_turns[0]) == "turn":
            heading, marked = of_turns, True
        elif heading:
            marked = marked and bool(heading[1])
        if line.after_gap and (is_title(line) or _HEADS_LINES.fullmatch(line)):
            of_rules = part not in (SHEET, "") or follows_rule or of_turns
            secret = bool(OF_SECRETS.search(line) and following and (of_rules or _is_prose(following, part)))
        secret = secret and not heading
        if line.is_table:
            roll, outcomes = line.split("\n")
            hidden = secret or marked or OF_SECRETS.search(line.raw.partition("\n")[0])
            when = line.section or (part if family_of(part) == "turn" else "turn")
            message.single += ((when, line.reworded(each)) for each in (roll + " 🙈" * bool(hidden), outcomes))
        elif secret:
            line.is_secret = True
            message.prose.append(line)  # Played, it would be shown in the rules.
        elif marked and not heading and family_of(part) == "turn" and not _is_prose(line, part):
            goes_on = (starts_with_outcome(line) and line[0].isdigit()) or re.match("(?i)исходы|outcomes", line)
            message.parts[part].append(line if goes_on else line.reworded(f"{line.rstrip('.')} 🙈"))
        elif heading and heading[1] and not part:
            message.single.append(heading)
        elif heading and heading[1] and (family_of(heading[0]) != "turn" or (part == "turn" != heading[0])):
            message.parts.setdefault(heading[0], []).append(heading[1] + " 🙈" * marked)
        elif heading:
            part = heading[0]
            (message.prose if part == PROSE else message.parts.setdefault(part, [])).extend(
                [line] if part == PROSE else filter(None, heading[1:])  # type: ignore[arg-type]
            )
        elif (
            is_title(line)
            and (is_kind(following) or (_SHOP.fullmatch(line) and is_priced(following)))
            and (line.after_gap or line.endswith(":") or part not in (SHEET, ""))
        ):
            part = KINDS
        elif is_kind(line) and len(line) <= LONGEST_LINE and part and family_of(part) != ACTION:
            message.parts.setdefault(KINDS, []).append(line)
        elif (
            is_title(line)
            and line.after_gap
            and _is_prose(following, part)
            and (part != SHEET or message.parts.get(SHEET))
        ):
            part = PROSE
            message.prose.append(line)
        elif not part and not _is_subtitle(line, following, ()):
            message.single.append(("", line))
        elif part == PROSE or _is_prose(line, part) or _is_subtitle(line, following, message.parts.get(part, ())):
            line.is_secret = marked
            message.prose.append(line)
        else:
            message.parts.setdefault(
                "turn" if part == SHEET and (is_conditional(line) or says_each_turn(line)) else part, []
            ).append(line)
    _find_action(message.parts)
    return message


def _with_tables(lines: Sequence[Typed]) -> Iterator[Typed]:
    """`Случайные события (d6):` with an outcome to a line is a roll of each turn, wherever but in an action."""
    at, acting = 0, False
    while at < len(lines):
        line, at = lines[at], at + 1
        acting = family_of(heading[0]) == ACTION if (heading := heading_of(line[:LONGEST_LINE])) else acting
        title, _, inline = line.partition(": ")
        title, rows = (title, re.split("; ", inline)) if ";" in inline and starts_with_outcome(inline) else (line, [])
        is_title_of_roll = len(title) < _LONGEST_TITLE and (SCHEDULE.search(title) or not is_action_rule(line))
        dice = _DICE.findall(title) if is_title_of_roll else []
        below = list(
            takewhile(
                lambda each: each[:1].isdigit() and starts_with_outcome(each), islice(lines, at, None) if dice else ()
            )
        )
        if len(dice) == 1 and (rows := rows or list(below))[1:] and (not acting or re.search("(?i)событ|event", line)):
            every = _EVERY_N.search(title)
            name = _EVERY_N.sub("", title.replace(dice[0], "").rstrip(":"))
            name = _NOT_A_TABLES_NAME.sub(" ", SECRET_MARK.sub("", name))
            name, outcomes = " ".join(name.split())[:LONGEST_NAME], "; ".join(each.rstrip(".;") for each in rows)
            below *= not inline or title is line
            table = line.reworded(f"Roll «{name or dice[0]}»: {dice[0]}\nOutcomes: {outcomes}")
            table.is_table, table.raw = True, "\n".join(each.raw for each in (line, *below))
            table.section = _section_of(every) if every else ""
            line, at = table, at + len(below)
        yield line


def _is_subtitle(line: Typed, following: str, above: Sequence[str]) -> bool:
    """A title that is set off as one, which the lines above it are not."""

    def is_set_off(each: str) -> bool:
        raw = getattr(each, "raw", each)
        return bool(re.match(r"[#*=_\u2600-\u27bf\U0001f300-\U0001faff]", raw)) or (raw.isupper() and len(raw) > 5)

    alone = line.after_gap and following and not getattr(following, "after_gap", True)
    return is_title(line) and (
        (getattr(following, "is_table", False) and line.after_gap and is_set_off(line))
        or bool(alone and above and is_set_off(line) and not is_set_off(following) and not GROUP.fullmatch(line))
    )


def says_each_turn(line: str) -> bool:
    """`Gold +50 per turn`, as opposed to a figure's own line."""
    return bool(
        EACH_TURN.search(line.rstrip("."))
        and re.match(r"[^:(,0-9]*(?:[+−]| -|\b(?:раст[её]т|получа[ею]т|теря[ею]т|grows|gets|gains|loses) )", line)
    )


def looks_played(line: Typed) -> bool:
    """Whether a line among prose is written as a rule would be."""
    changes = (is_conditional(line) or not is_sentence(line)) and re.search(r"[^\W\d] [+−-] ?[0-9]+%?\.?$", line)
    return bool(changes) or line.is_table or (is_kind(line) and not is_sentence(line))


def is_conditional(line: str) -> bool:
    timed = CHANCE.fullmatch(line) or ON_TURN.fullmatch(line)
    return bool(timed and re.search("[-+−=] ?[0-9]", timed["changes"])) or bool(
        re.match(
            r"(?:если|if) .*(?:[<>=≥≤≠]|[\w,:] [+−-] ?[0-9]|\b(?:меньше|больше|below|above) [0-9])|"
            r"(?:иначе|else|otherwise)\b",
            line,
            re.I,
        )
    )


def _is_blank(lines: Sequence[str]) -> bool:
    """Whether they begin as a sheet does, with the field for a name."""
    return (
        bool(lines[1:])
        and not re.search(r"[0-9+=/]|: (?:список|list|од\w\w из|one of)|, .* (?:или|or) |было|\bwas\b", lines[0])
        and len(lines[0].split()) <= 12
        and not re.match(r"[^:]*[+−-] ?[0-9]", lines[1])
        and not any(map(is_conditional, lines[:2]))
        and not REMOVAL.match(lines[0])
        and not heading_of(lines[0])
        and where_action_begins(lines) > 0
    )


def is_title(line: str) -> bool:
    return bool(re.fullmatch(r"\W*(?:[^\W\d]+,? ?){1,4}\W*", line)) and not ends_a_sentence(line)


def _is_prose(line: str, part: str) -> bool:
    """Surely so. A sentence with a number in it may yet be a rule, and one under a label a field with its hint."""
    if len(line) > LONGEST_LINE:
        return bool(re.search(r"[^\W\d]{3}[.!?] ", line))
    labelled = re.match(r"[^:.!?]{1,40}(?::|\(| [–—-] )", line) or (
        part != PROSE and says_each_turn(line) and re.search("[0-9]", line)
    )
    in_rules = part not in (SHEET, WORLD_PART, PLACES, PROSE)
    if family_of(part) == ACTION:
        apart = getattr(line, "after_gap", False) and ends_a_sentence(line) and not line[0].isdigit()
        return apart and is_sentence(line) and not labelled and not is_action_rule(line)
    return is_sentence(line) and not labelled and not (in_rules and re.search("[0-9]", line))


def _find_action(parts: dict[str, list[str]]) -> None:
    """Its lines may follow others with no heading. A turn's roll whose outcomes change the sheet is not one."""
    for name in (SHEET, "turn", "first-turn") if ACTION not in map(family_of, parts) else ():
        lines = parts.get(name, [])
        start = where_action_begins(lines)
        is_table = name != SHEET and any(
            re.search(r"[^\W\d] ?[+−-] ?[0-9]", each) for each in lines[start + 1 : start + 2]
        )
        if start < len(lines) and not (is_table and not re.match(r"(?i)действ|actions?|цель|goal", lines[start])):
            parts.setdefault(ACTION, []).extend(lines[start:])
            del lines[start:]
            if not lines and name == SHEET:
                del parts[name]
