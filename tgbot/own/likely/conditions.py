"""The likely reading of a condition: "if grain runs out", «при отрицательной казне»."""

import re

from tgbot.own.likely.names import Names
from tgbot.own.likely.unclear import Unclear, given

_LESS = r"below|under|less|fewer|lower|меньше|менее|ниже"
_MORE = r"above|over|more|greater|higher|exceed\w*|больше|более|выше|свыше|превы\w+"
_TESTS = {
    "≥": rf"(?:не|not?) (?:{_LESS})|(?:or|или|и) (?:{_MORE})|at least|хотя бы|reach\w*|hits|"
    r"до(?:ход|йд|ш[её]?л|сти)\w*",
    "≤": rf"(?:не|not?) (?:{_MORE})|(?:or|или|и) (?:{_LESS})|at most|(?:falls|drops|gets) to|(?:упа|пада|опус)\w+ до",
    "<": _LESS,
    ">": _MORE,
}
_WITH_NO_NUMBER = {
    "< 0": r"negative|in (?:debt|the red)|минус\w?|отрицательн\w+",
    "≤ 0": r"out|no|empty|gone|нет|не (?:хват|остал)\w+|\w*кончил\w+|\w*конча\w+|пуст\w?",
    "≥ 1": r"ha(?:s|ve)|owns?|есть",
}


def condition_in(text: str, names: Names) -> str:
    if names.choices and (chosen := names.whose(text)[0]):
        if re.search(r"(?i)[0-9]|\b(?:не|not?|and|or|и|или)\b|n['’]t", text):
            raise Unclear
        return chosen
    line = names.vocabulary.read(text := re.sub(r"(?<=[0-9])\+", " or more", text))
    if re.fullmatch("[^C]*C[^C]*9C", line.shape) and len({e.nouns[0].name for e in line.tokens if e.nouns}) == 1:
        line = names.vocabulary.read(line.words(0, len(line.shape) - 1))  # "Gold is over 150 gold"
    found = re.fullmatch(
        "[^C9dLT]*(?:(?P<noun>C)[^C9dLT]*(?P<number>-?9)?|(?P<first>9)(?P<last>C))[^C9dLT]*", line.shape
    )
    if not found:
        raise Unclear
    name = line.tokens[found.start("noun" if found["noun"] else "last")].nouns[0].name
    number = line.words(*found.span("first" if found["first"] else "number"))
    tests = _TESTS if number else _WITH_NO_NUMBER
    written = re.search("[<>]=?|[≤≥=]", text)
    test = (
        written[0]
        if written and number
        else next((test for test, words in tests.items() if re.search(rf"(?i)\b(?:{words})\b", text)), "")
    )
    if test[:1] == "≥" and number == "0":
        test = "≤" if re.search(r"(?i)\b(?:hits|reach|доход|дости)", text) else test
    elif re.search(r"(?i)\b(?:не|not?|never|unless)\b|n['’]t", text) and test[:1] in ("<", ">") + ("≥",) * (not number):
        raise Unclear
    elif number == "0" and not test and not re.search(r"(?i)\b(?:не|not?)\b|n['’]t", text):
        test = "≤"
    return f"{name} {given(test)} {number}".strip()
