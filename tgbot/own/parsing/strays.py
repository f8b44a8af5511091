"""Lines of a post that stand on its sheet only by chance. As fields, players would be asked to fill them in."""

import re
from collections.abc import Iterator, Sequence

from tgbot.own.parsing.looks import A_FIGURE
from tgbot.own.parsing.parts import KINDS, SHEET, Message, Typed
from tgbot.own.parsing.preamble import OF_A_NAME
from tgbot.own.parsing.titles import has_a_shop
from tgbot.parsing.common.markup import ends_a_sentence
from tgbot.parsing.rules.blank_words import CLAUSE, GROUP, MEASURE

_MOST_WORDS = 4
_IS_QUALIFIED = re.compile(r"(?i)(?:world|global|starting|initial|(?:миров|глобальн|стартов|начальн)\w\w) [^\W\d]")
"""A figure's name with a word that is no part of it, or that says whose it is."""
_ENDS_IN_A_DATE = re.compile(r"(?:[0-9]0(?:s|-?[ех])|(?:,|^[^:]+ [^\W\d]+) [12][0-9]{3}(?:\. [^0-9]+)?)$")
_OF_FIGURES = re.compile("(?i)resources|stats|ресурсы|показатели|параметры")
_MARKED_UP = re.compile(r"\*\*|__|#|==|\[b\]")
_SAYS_SOMETHING = re.compile(r"(?i)\b(?:is|are|каждый ход|each turn)\b")


def take_strays(message: Message, lines: Sequence[Typed]) -> list[Typed]:
    """Takes them off the sheet. A blank, which has no things to buy and no reworded line, may ask anything."""
    sheet = message.parts.get(SHEET, [])
    if not (KINDS in message.parts or has_a_shop(lines) or any(each.belongs for each in lines)):
        return []
    strays = list(_strays([each for each in sheet if isinstance(each, Typed)], lines))
    sheet[:] = [each for each in sheet if all(each is not stray for stray in strays)]
    return strays


def _strays(sheet: Sequence[Typed], lines: Sequence[Typed]) -> Iterator[Typed]:
    in_capitals = 2 * sum(each.isupper() for each in sheet) > len(sheet)
    for line, below in zip(sheet, (*sheet[1:], ""), strict=False):
        label, *hint = re.split(r": | \(| [-–—] |, ", line, maxsplit=1)
        if line.belongs or GROUP.fullmatch(line) or OF_A_NAME.search(label):
            continue
        if re.search("[0-9]", "".join(hint)) or A_FIGURE.match(line) or (CLAUSE.search(line) and line[-1].isdigit()):
            is_stray = bool(_IS_QUALIFIED.match(line) or (line.number == 1 and _ENDS_IN_A_DATE.search(line)))
            is_stray |= bool(hint and ends_a_sentence(line) and _is_in_words(hint[0]))
        elif hint:
            is_a_rule = len(label.split()) > _MOST_WORDS or (ends_a_sentence(line) and re.search(" [–—-] ", line))
            is_stray = bool(is_a_rule or (_OF_FIGURES.fullmatch(label) and "," in line))
        else:
            heads = line.endswith(":") and " " in line and re.search("[0-9]", below)
            is_set_off = (line.isupper() and not in_capitals) or (line.number == 1 and re.search("[0-9]", line))
            is_set_off = is_set_off or (_MARKED_UP.match(line.raw) and not all(_MARKED_UP.match(e.raw) for e in sheet))
            is_told = ends_a_sentence(line) and " " in line and not re.search(r"^\S+(?: \S+)? [0-9]|^\S+ от ", line)
            is_stray = bool(heads or is_set_off or is_told or _SAYS_SOMETHING.search(line))
        if is_stray or _is_an_unpaid_income(line, lines):
            yield line


def _is_in_words(hint: str) -> bool:
    """Neither a start, nor a bound, nor how long a text is to be."""
    return hint[:1].isalpha() and not (CLAUSE.search(hint) or MEASURE.search(hint))


def _is_an_unpaid_income(line: Typed, lines: Sequence[Typed]) -> bool:
    """`Income = Towns × 2` would only be shown, unless another line adds it to something."""
    found = re.match(r"(?i)((?:income|доход)[^:=]*) = ", line)
    return bool(found and sum(found[1].lower() in each.lower() for each in lines) == 1)
