"""What GMs lay out for the eye, made into plain lines: pictures for units, columns, and the card of a thing to buy."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from rules.core.basics.formula_names import is_russian
from tgbot.own.parsing.catalogue import is_kind, is_priced, name_in
from tgbot.own.parsing.kind_words import CLAUSE_OF_KIND
from tgbot.own.parsing.looks import is_title
from tgbot.own.parsing.parts import ACTION, PICTURE, Typed, family_of, heading_of, lines_of
from tgbot.parsing.common.markup import DASHES, is_blank
from tgbot.parsing.common.vocabulary import stems_of
from tgbot.parsing.rules.blank_lines import LONGEST_LINE

_PICTURED = re.compile(rf"(?P<picture>{PICTURE.pattern}) ?(?P<name>[^\W\d]+(?: [^\W\d]+)?) ?[:={DASHES}] ?-?[0-9]")
_AFTER_A_NUMBER = re.compile(rf"(?<=[0-9]) ?({PICTURE.pattern})")
_HEADS_COLUMNS = re.compile(r"[^|0-9]+(?:\|[^|0-9]+)+")
_ON_A_TURN = re.compile(
    r"(?i)\b(на|on) (?:the )?(?:(первом|first)|(втором|second)|(третьем|third)|(четв[её]ртом|fourth)|(пятом|fifth)|"
    r"(шестом|sixth)|(седьмом|seventh)|(восьмом|eighth)|(девятом|ninth)|(десятом|tenth)) (?:ходу|turn)\b"
)
_TITLE_WITH_TERMS = re.compile(r"(?i)(?P<title>[^0-9:(]{1,40}?):? \((?:все |all |each )?(?P<terms>[^()]{1,80})\):?")
_OF_TIME = re.compile(r"(?i)\b(?:turns?|time|build|years?|ход\w*|время|срок|стройка|лет)\b")


def laid_out(text: str) -> list[Typed]:
    lines = list(map(_with_turn_in_digits, lines_of(text)))
    for lay_out in (_with_units, _with_columns, _with_cards, _with_terms_of_titles):
        lines = list(lay_out(lines))
    return lines


def _with_terms_of_titles(lines: Sequence[Typed]) -> Iterator[Typed]:
    """«Флот (нужна верфь)» says that of each thing under it, but for the one that it names."""
    terms = ""
    for line, below in zip(lines, (*lines[1:], ""), strict=False):
        is_a_thing = len(line) <= LONGEST_LINE and is_priced(line)
        terms *= is_a_thing and not line.after_gap
        if (title := _TITLE_WITH_TERMS.fullmatch(line)) and is_priced(below[:LONGEST_LINE]) and line.after_gap:
            terms = title["terms"] * bool(CLAUSE_OF_KIND.match(title["terms"]))
            yield line.reworded(title["title"]) if terms else line
        else:
            is_meant = terms and {*stems_of(name_in(line))}.isdisjoint(stems_of(terms))
            yield line.reworded(f"{line.rstrip('.;')}; {terms}") if is_meant else line


def _with_turn_in_digits(line: Typed) -> Typed:
    """«На втором ходу», "on the second turn"."""

    def digits(found: re.Match[str]) -> str:
        turn = (found.lastindex or 2) - 1
        return f"{found[1]} {turn} ходу" if is_russian(found[0]) else f"{found[1]} turn {turn}"

    return line.reworded(_ON_A_TURN.sub(digits, line)) if _ON_A_TURN.search(line) else line


def _with_units(lines: Sequence[Typed]) -> Iterator[Typed]:
    """Under `💳 Credits — 100`, `20 💳` is 20 Credits."""
    units = {e["picture"][0]: e["name"] for line in reversed(lines) if (e := _PICTURED.match(line))}
    for line in lines:
        text = _AFTER_A_NUMBER.sub(lambda found: f" {units[u]}" if (u := found[1][0]) in units else found[0], line)
        yield line if line.number == 1 and line[:1] == line.rstrip("\ufe0f")[-1:] else line.reworded(text)  # A title.


def _with_columns(lines: Sequence[Typed]) -> Iterator[Typed]:
    """A bare number under a column's title takes that title, as in `Limit 3`. The titles stay as prose."""
    titles = list[str]()
    for line in lines:
        name, *cells = map(str.strip, line.split("|"))
        if _HEADS_COLUMNS.fullmatch(line):
            titles = cells
        elif titles and cells and len(cells) <= len(titles):
            said = (_cell(title, each) for title, each in zip(titles, cells, strict=False) if not is_blank(each))
            line = line.reworded(f"{name}: {'; '.join(filter(None, said))}")
        elif line.strip(f"|: {DASHES}"):
            titles = []
        yield line


def _cell(title: str, text: str) -> str:
    if _OF_TIME.search(title) and not re.search(r"(?i)/|\b(?:per|each|[вз]а?|каждый) ", title):
        return f"{text} turns" * (text != "0") if text.isdigit() else text * bool(re.search("[0-9]", text))
    if text == "0" and re.match("(?i)upkeep|income|содержание|доход", title):
        return ""
    return f"{title} {text}" if CLAUSE_OF_KIND.match(title) and not CLAUSE_OF_KIND.match(text) else text


def _with_cards(lines: Sequence[Typed]) -> Iterator[Typed]:
    """`Mine`, with `Cost: 200 gold` and `Build time: 2 turns` under it. An action's name and price are no card."""
    at, acting = 0, False
    while at < len(lines):
        line, at = lines[at], at + 1
        acting = family_of(heading[0]) == ACTION if (heading := heading_of(line[:LONGEST_LINE])) else acting
        below = [] if heading or acting or not is_title(line) else list(takewhile(_is_a_term, islice(lines, at, None)))
        terms = [term.rstrip(".;") for each in below for term in re.split(r" [/|] (?=[-+\w]+:? )", each)]
        if terms[1:] and is_kind(card := f"{line.rstrip(':')}: {'; '.join(terms)}"):
            raw = "\n".join(each.raw for each in (line, *below))
            line, at = line.reworded(card), at + len(below)
            line.raw = raw
        yield line


def _is_a_term(line: Typed) -> bool:
    is_labelled = CLAUSE_OF_KIND.match(line) or re.match(r"(?i)(?:effect|output|bonus|эффект|бонус):", line)
    return ":" in line and not line.after_gap and bool(is_labelled)
