"""Cutting one message of a GM's rules into its parts: the lines under each heading, single lines, and prose."""

import re
from collections.abc import Sequence

from tgbot.own.parsing.action_rules import where_action_begins
from tgbot.own.parsing.catalogue import has_periodic_terms, is_kind, is_priced
from tgbot.own.parsing.looks import (
    FOR_SOME,
    is_conditional,
    is_only_bounds,
    is_sentence,
    is_title,
    part_headed_by,
    says_each_turn,
)
from tgbot.own.parsing.outlines import (
    MAY_HEAD,
    amends_a_figure,
    heads_a_rule,
    is_blank,
    is_only_a_mark,
    is_subtitle,
    is_surely_prose,
    is_the_games_title,
    secret_sections,
    speaks_of,
)
from tgbot.own.parsing.parts import (
    ACTION,
    DEFINING,
    EVERY,
    GOES_ON,
    KINDS,
    PLACES,
    PROSE,
    SHEET,
    WORLD_PART,
    Message,
    Typed,
    family_of,
    heading_of,
    lines_of,
    touches_secrets,
)
from tgbot.own.parsing.tables import with_tables
from tgbot.own.parsing.titles import with_headings
from tgbot.parsing.common.markup import (
    ends_a_sentence,
)
from tgbot.parsing.common.vocabulary import Vocabulary
from tgbot.parsing.rules.blank_lines import LONGEST_LINE
from tgbot.parsing.rules.blank_words import GROUP, SECRET_MARK

_SHOP = re.compile(
    r"\W*(?:постройки|здания|строения|магазин|товары|войска|юниты|buildings|units|shop|store|goods)\b.{0,30}", re.I
)


_OF_INCOME = re.compile(r"\W*(?:доходы?|расходы|доходы и расходы|income|upkeep|expenses|income and upkeep)\W*", re.I)


_A_CHANGE = re.compile(r"[^\W\d]+(?: [^\W\d]+)* [+−] [\w(][^:;]*$(?<!turn)(?<!ход)")
_COLUMNS = re.compile(r"\|?[^|0-9]+(?:\|[^|0-9]+){2,}\|?")
_HEADS_LINES = re.compile(r"[^0-9:.!?]{1,80}(?::|\):?)")


_TITLE = re.compile(
    r"\W*(?:(?:шаблон|образец|форма|заполните) )?(?:анкет\w|бланка?|заявк\w на|application|character sheet)\b.*", re.I
)


def cut(typed: Sequence[Typed], names: Vocabulary | None = None) -> Message:
    """Given the `names` of rules to amend, lines that are neither under a heading nor a blank are single lines."""
    cutter, is_a_blank = _Cutter(names), bool(typed and _TITLE.fullmatch(typed[0]))
    lines = list(with_headings(list(with_tables(typed)), is_first=not (names or is_a_blank)))
    if (
        names
        and lines[1:]
        and heading_of(lines[0]) == (SHEET, "")
        and all(amends_a_figure(names, e) for e in lines[1:])
    ):
        lines = lines[1:]
    has_sheet = (SHEET, "") in map(heading_of, lines)
    if lines and _TITLE.fullmatch(lines[0]) and not has_sheet:
        cutter.message.parts[SHEET], lines = [], lines[1:]
    elif has_sheet:
        cutter.part = PROSE
    elif names and (not is_blank(lines) or speaks_of(names, lines)):
        cutter.part = ""
    cutter.sections = secret_sections(lines)
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        cutter.take(line, following)
    _find_action(cutter.message.parts)
    return cutter.message


class _Cutter:
    def __init__(self, names: Vocabulary | None) -> None:
        self.message, self.part, self._names = Message(), SHEET, names
        self.sections: set[int] = set()
        """The numbers of the lines that head secrets even where they stand among a sheet's fields."""
        self._among_secrets = self._under_its_title = False
        """From a title that speaks of secrets to the next that stands apart. Nothing there is played in the open."""
        self._marked = False
        """Under a heading such as «Каждый ход (тайно)», whose rules are played unseen."""
        self._in_a_hidden_group = False
        """Under "GM only:" on the sheet. A rule or a thing that stands there is as secret as the figures."""

    def take(self, line: Typed, following: str) -> None:
        line.stands_in = self.part
        if self.part != SHEET or line.after_gap or GROUP.fullmatch(line):
            self._in_a_hidden_group = False
        if self.part == SHEET and (GROUP.fullmatch(line) or is_only_a_mark(line)) and touches_secrets(line):
            self._in_a_hidden_group = True
        if self._in_a_hidden_group and not line.belongs and ends_a_sentence(line) and not re.search("[0-9]", line):
            line.is_secret = True
        is_agreed = line.belongs and not part_headed_by(line)
        may_be_played = not self._among_secrets or touches_secrets(line) or line.belongs == ACTION
        if is_agreed and (line.belongs == PROSE or (self.part and may_be_played)):
            self._take_agreed(line)
            return
        names_none = not self._names or "C" not in self._names.read(line[:LONGEST_LINE]).shape  # Unlike "Hide Morale".
        if not self.part and following and is_only_a_mark(line) and names_none:
            self._marked = True
            return
        if not self.part and heads_a_rule(line, following) and not _OF_INCOME.fullmatch(line):
            self.message.prose.append(line)
            return
        heading = self._heading(line, following)
        leaves_secrets = heading and not heading[1] and line.after_gap and not self._under_its_title
        was_among, self._among_secrets = (
            self._among_secrets,
            not leaves_secrets and self._is_among_secrets(line, following, heading),
        )
        self._under_its_title = self._among_secrets and not was_among
        if line.is_table:
            self._take_table(line)
        elif self._among_secrets and heading and heading[1] and family_of(heading[0]) == "turn":
            self.message.single.append((heading[0], f"{heading[1].rstrip('.')} 🙈"))
        elif self._among_secrets:
            line.is_secret = True
            self.message.prose.append(line)
        elif heading:
            self._take_heading(line, *heading)
        else:
            self._take_line(line, following)

    def _take_agreed(self, line: Typed) -> None:
        """It goes to its own part, and the lines below it go on with theirs."""
        part, rule = heading_of(line) or (line.belongs, line)
        if line.belongs == PROSE:
            line.is_secret |= self._marked or self._among_secrets or self._in_a_hidden_group
            self.message.prose.append(line)
            return
        is_at_home = (part, family_of(self.part)) in (("turn", "turn"), (SHEET, WORLD_PART), (SHEET, PLACES))
        is_at_home &= not (part == SHEET and self._among_secrets)  # Their title has ended that part.
        part, is_hidden = self.part if is_at_home else part, self._marked and family_of(part) == "turn"
        read = self._as_its_group(line.reworded(rule + " 🙈" * is_hidden), part)
        if part == SHEET and (is_only_bounds(read) or not re.search("[0-9]", read)):
            self.message.single.append(("", read))  # It amends a figure or a kind, wherever that is.
        elif (part == KINDS and _amends_a_kind(read)) or (self._names and part not in self.message.parts):
            self.message.single.append((part, read))
        else:
            self.message.parts.setdefault(part, []).append(read)
        if part.startswith(EVERY) and not self._among_secrets and any(map(heading_of, lines_of(line.raw)[:1])):
            self.part = "turn"  # As it did before it was reworded.

    def _heading(self, line: Typed, following: str) -> tuple[str, str] | None:
        if len(line) > LONGEST_LINE or has_periodic_terms(line):
            return None
        plain, marks = SECRET_MARK.subn("", line.rstrip(":"))
        if marks and (heading := heading_of(plain)) and not heading[1] and family_of(heading[0]) == "turn":
            self._marked = True
            return heading
        of_rules = re.match(r"[^:]*[+−-] ?[0-9]|\w+: [+−-][0-9]+ \w|.*: \w+ [+−-] ", following)
        is_income = _OF_INCOME.fullmatch(line) and (
            self.part not in (SHEET, WORLD_PART, PLACES) or (line.after_gap and of_rules)
        )
        heading, is_field = ("turn", "") if is_income else heading_of(line), self.part == SHEET and not line.after_gap
        if heading == (PLACES, "") and is_field and not re.match(r"(?i)\W*(?:места|places)", line):
            return None  # «Провинции» among a sheet's fields is one of them.
        if heading and heading[1] and is_sentence(line) and not re.search("[0-9]", heading[1]):
            return None
        self._marked &= not heading or bool(heading[1])
        return heading

    def _is_among_secrets(self, line: Typed, following: str, heading: object) -> bool:
        if line.number in self.sections and self.part == SHEET and not heading:
            return True
        is_a_warning = MAY_HEAD.fullmatch(line) and touches_secrets(line)
        needs_no_gap = line.endswith(":") or (is_a_warning and touches_secrets(line.partition("(")[0]))
        stands_out = line.after_gap or (needs_no_gap and self.part != SHEET and touches_secrets(line))
        if heading or not (stands_out and (is_title(line) or _HEADS_LINES.fullmatch(line) or is_a_warning)):
            return self._among_secrets
        heads_rule = (
            heading_of(following[:LONGEST_LINE])
            or is_conditional(following)
            or is_kind(following)
            or getattr(following, "is_table", False)
        )
        of_rules = self.part not in (SHEET, "") or heads_rule or heading_of(SECRET_MARK.sub("", line.rstrip(":")))
        return bool(touches_secrets(line) and following and (of_rules or is_surely_prose(following, self.part)))

    def _take_table(self, line: Typed) -> None:
        roll, outcomes = line.split("\n")
        hidden = self._among_secrets or self._marked or line.is_secret or touches_secrets(line.raw.partition("\n")[0])
        when = line.section or (self.part if family_of(self.part) == "turn" and not line.after_gap else "turn")
        self.message.single += ((when, line.reworded(each)) for each in (roll + " 🙈" * bool(hidden), outcomes))

    def _take_heading(self, line: Typed, part: str, rule: str) -> None:
        """One with a rule on its line holds for that rule alone, though it may begin the rules of each turn."""
        line.stands_in = self.part and part
        rules = [line.reworded(rule + " 🙈" * self._marked)] * bool(rule)
        if rule and not self.part:
            self.message.single.append((part, rules[0]))
            return
        if not rule or (family_of(part) == "turn" and self.part != "turn"):
            self.part = "turn" if rule and part.startswith(EVERY) else part
        if part == PROSE:
            self.message.prose.append(line)
        else:
            self.message.parts.setdefault(part, []).extend(rules)
            self.message.headings += [line] * (family_of(part) == "turn" and not rule)

    def _take_line(self, line: Typed, following: str) -> None:
        part, parts = self.part, self.message.parts
        is_prose = is_surely_prose(line.reworded(line.removesuffix(" (🙈)")) if line.is_secret else line, part)
        heads_kinds = is_kind(following) or (part != SHEET and _SHOP.fullmatch(line) and is_priced(following))
        may_head = is_title(line) and (part or _SHOP.fullmatch(line))  # Among single lines, it may be one of them.
        if may_head and heads_kinds and (line.after_gap or line.endswith(":") or part not in (SHEET, "")):
            self.part = KINDS
        elif is_kind(line) and len(line) <= LONGEST_LINE and part and not _is_of_its_part(line, part):
            parts.setdefault(KINDS, []).append(self._as_its_group(line, KINDS))
        elif part in ("turn", PROSE) and parts.get(SHEET) and is_only_bounds(line):
            parts[SHEET].append(line)
        elif (
            is_title(line)
            and line.after_gap
            and is_surely_prose(following, part)
            and (part != SHEET or parts.get(SHEET))
        ):
            self.part = PROSE
            self.message.prose.append(line)
        elif (is_the_games_title(line, following) and not parts and part == SHEET) or _COLUMNS.fullmatch(line):
            self.message.prose.append(line)
        elif not part and not is_subtitle(line, following, ()):
            self.message.single.append(
                ("", line.reworded(f"{line} (🙈)") if self._marked and not GOES_ON.match(line) else line)
            )
        elif part == PROSE or is_prose or is_subtitle(line, following, parts.get(part, ())):
            line.is_secret |= self._marked or self._in_a_hidden_group
            self.message.prose.append(line)
        elif self._marked and family_of(part) == "turn" and not GOES_ON.match(line):
            parts.setdefault(part, []).append(line.reworded(f"{line.rstrip('.')} 🙈"))
        else:
            is_of_turns = (
                (part == KINDS and _A_CHANGE.match(line))
                or (part in DEFINING and (is_conditional(line) or FOR_SOME.match(line)))
                or (part == SHEET and says_each_turn(line))
            )
            home = "turn" if is_of_turns else part
            parts.setdefault(home, []).append(self._as_its_group(line, home))

    def _as_its_group(self, line: Typed, part: str) -> Typed:
        return line.reworded(f"{line.rstrip('.')} (🙈)") if self._in_a_hidden_group and part != SHEET else line


def _amends_a_kind(line: str) -> bool:
    """It has no price, or has only one that follows the kind's own count."""
    name, _, terms = line.partition(": ")
    return not is_kind(line) or (";" not in terms and name in terms and not is_priced(getattr(line, "raw", "")))


def _is_of_its_part(line: str, part: str) -> bool:
    """Though it has a price. Among the rules of each turn, "Tanks cost 3 gold each" is an upkeep."""
    is_upkeep = family_of(part) == "turn" and not re.match(r"[^0-9]*[:|(–—]", line) and "цена" not in line.lower()
    return is_upkeep or family_of(part) == ACTION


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
