"""Where the sheet begins in a text that has no heading for it, and so what is only a preamble."""

import re
from collections.abc import Sequence

from tgbot.own.parsing.looks import A_FIGURE, AT_FIRST, is_sentence, may_be_a_title, part_headed_by
from tgbot.own.parsing.parts import PROSE, Typed
from tgbot.parsing.common.money import MONEY
from tgbot.parsing.rules.blank_lines import LONGEST_LINE

_OF_A_SHEET = re.compile(
    r"(?i)\b(?:sheets?|form|application|template|profile|card|stats|статы|профиль|"
    r"resources|your|ur|start\w*|begins?|лист\w*|"
    r"анкет\w*|карточк\w*|досье|паспорт|шаблон|показател\w+|ресурс\w+|параметр\w+|ваш\w*|тво\w\w?|старт\w*|нача?л\w+|"
    r"начина\w+)\b"
)
OF_A_NAME = re.compile(r"(?i)\b(?:name|назван\w+|наз[оы]в\w+|наименован\w+|имя)\b")
_SEPARATED = re.compile("[:=–—-]")
_A_GAMES_TITLE = re.compile(r"(?i)(?:\b[0-9]{4}|v[0-9.]+|[0-9]\.[0-9])\W*$")


def with_sheet(lines: Sequence[Typed], is_a_post: bool) -> Sequence[Typed]:
    """It begins with the fields around its name or its first figure, if what stands above is plainly a preamble."""

    def begins(at: int, line: str) -> bool:
        says_starts = is_a_post and AT_FIRST.search(line) and re.search("[0-9]", line)
        is_a_figure = A_FIGURE.match(line) and not _is_the_games_title(lines, at)
        return bool(OF_A_NAME.search(line) or part_headed_by(line) not in ("", PROSE) or says_starts or is_a_figure)

    at = top = next((at for at, each in enumerate(lines) if begins(at, each[:LONGEST_LINE])), 0)
    while top and (_is_a_field(lines[top - 1]) or (top > 1 and _goes_with(lines[top - 1], lines[top]))):
        top -= 1
    if not top or part_headed_by(lines[at]):
        return lines
    is_titled = may_be_a_title(lines[top - 1]) and bool(_OF_A_SHEET.search(lines[top - 1]))
    is_apart, asks = any(each.after_gap for each in lines[1 : at + 1]), OF_A_NAME.search(lines[at])
    is_no_blank = top - is_titled <= 2 or any(map(is_sentence, lines[:top]))
    is_a_preamble = is_no_blank and (_is_set_off(lines[0]) or part_headed_by(lines[0]))
    if (
        is_a_post
        or (is_titled and top == 1)
        or (is_apart and (asks or is_a_preamble))
        or (asks and is_sentence(lines[0]))
    ):
        return [*lines[: top - is_titled], lines[top - is_titled].reworded("Sheet"), *lines[top:]]
    return lines


def _is_the_games_title(lines: Sequence[Typed], at: int) -> bool:
    """Near the top, it ends in a year or a version, and no figure that is written as it is stands right under it."""
    line, below = lines[at], [each for each in lines[at + 1 : at + 2] if not each.after_gap and A_FIGURE.match(each)]
    starts_a_list = any(_SEPARATED.search(line) or not _SEPARATED.search(each) for each in below)
    return (
        at < 2 - (":" in line)
        and not (starts_a_list or MONEY.match(line))
        and bool(_A_GAMES_TITLE.search(line[:LONGEST_LINE]))
    )


def _is_a_field(line: Typed) -> bool:
    label = re.match(r"[^\W\d]+(?: [^\W\d]+){0,2}(?::|,| \(|$)", line)
    is_a_title = may_be_a_title(line) and (_OF_A_SHEET.search(line) or (_is_set_off(line) and not line.endswith(":")))
    is_a_title = is_a_title or (line.number == 1 and line.raw != line and not line.endswith(":"))
    return bool(label) and not (is_a_title or is_sentence(line) or re.search("[0-9]", line) or part_headed_by(line))


def _goes_with(line: Typed, figure: Typed) -> bool:
    return not (figure.after_gap or is_sentence(line)) and bool(re.search(r"[:=–—-] ?\W?[0-9]", line))


def _is_set_off(line: Typed) -> bool:
    """As a game's title is. A plain word or two is a field."""
    is_marked = line.raw != line and not re.match(r"[-•*] |[0-9]+[.)]", line.raw)
    return bool(is_marked or line.isupper() or re.search("[0-9«“]", line) or len(line.split()) > 2)
