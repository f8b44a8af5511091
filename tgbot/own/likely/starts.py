"""The figures that a sentence starts a sheet with: "Each nation begins with a treasury of $2000 and 50 oil".

Each amount is named by the words after it, or by those that lead up to it.
"""

import re
from collections.abc import Iterator
from itertools import groupby, takewhile
from typing import NamedTuple

from rules.core.basics import NUMBER
from rules.core.basics.formula_names import is_russian
from tgbot.own.likely.clauses import HEDGES
from tgbot.own.likely.names import may_be_secret
from tgbot.own.likely.unclear import Unclear
from tgbot.own.likely.verbs import has_a_verb
from tgbot.own.parsing.kind_words import A_BODY
from tgbot.own.parsing.looks import OF_ONE_PLAYER
from tgbot.parsing.common.markup import DASHES
from tgbot.parsing.common.russian import may_name, nominative

LOW = re.compile(r"(?i)\b(?:below|under|less|fewer|lower|min(?:imum)?|least|floor|меньше|менее|ниже|мин(?:имум)?|от)\b")
HIGH = re.compile(
    r"(?i)\b(?:above|over|more|higher|exceed\w*|max(?:imum)?|cap(?:ped|s at)?|most|up to|tops|holds?|out of|"
    r"больше|более|выше|превыш\w+|макс\w*|потолок|предел|вмеща\w+|до|из)\b"
)
_SAYS_START = re.compile(
    r"(?i)\b(?:start\w*|begin\w*|opens|initial\w*|ha(?:s|ve)|gets?|with|given?|there is|track|keep|"
    r"старт\w*|нача\w+|начина\w+|изначально|сначала|вначале|есть|выда\w+|да[юм]|получа\w+|у (?:вс|каж|вас|теб)\w*)\b"
)
_NO_NAME = re.compile(
    r"(?i)an?|the|of|at|on|in|to|for|with|is|are|be|and|plus|also|each|every\w*|all|you|your|u|ur|ye|we|i|it|they|its|"
    r"which|that|there|this|ha(?:s|ve)|gets?|given?|start\w*|begin\w*|opens|initial\w*|out|off|will|track|keep|just|"
    r"players?|game|resources|stats?|score|secret\w*|hidden|старт\w*|нача\w+|вначале|кажд\w+|вс[её]\w?|всех|игр[аыеу]|"
    r"игрок\w*|ресурсы|показатель|параметр|стата?|тайн\w+|скрыт\w+|секретн\w+|по|[усвиа]|со|на|есть|ещ[её]|равн\w|"
    r"плюс|это|сейчас|now|about|per|add|добав\w+|from|by|or|или"
)
_OF_NO_SHEET = re.compile(
    r"(?i)\b(?:turns?|deadline|costs?|price|upkeep|game (?:starts|begins)|"
    r"ход\w{0,2}|дедлайн|цена|стоимость|содержание|стро[ия]т\w*|можно|игра)\b"
)
_NO_START = re.compile(r"(?i)[^\W\d][0-9]|[+−][0-9]|^[^0-9]*[+−] [0-9]|\b(?:if|when|если|когда)\b")
_LINK = re.compile(
    rf"(?i)(?:\W*(?:which|everyone|starts?|starting|begins?|opens|out|off|at|on|is|of|равн\w|составля[ею]т|в|"
    rf"начина\w+ со?|на старте|у всех|у каждого|изначально|в начале(?: игры)?)\b)*[ :=({DASHES}]*"
)
"""Between a name and its amount."""
_MEASURE = re.compile(
    r"(?i)[a-z]+ of |of |in (?:the|your) |(?:единиц|мер\b|тонн|очк|пуд|мешк|боч|литр|ед\b)\w*\.? (?=\w)|"
    rf"{A_BODY} (?=[а-яё]{{5,}}(?:[аияы]|[ое]в|ей)\b)"
)
_AMOUNT = re.compile(rf"(?P<sign>[$€£₽])?(?P<amount>(?:(?<![^ :=(])-)?{NUMBER}%?)(?P<after> ?[$€£₽])?", re.I)
_BETWEEN = re.compile(r"(?i)[;|()\[\]!?]|[,.](?![0-9])| [+/] | (?:and|plus|и|а|плюс) ")
_RANGE = re.compile(rf"(?i)(?:\b(?:between|from|от) -?{NUMBER} (?:and|to|до) |{NUMBER} ?(?:to|[{DASHES}]) ?){NUMBER}")
_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_SHORT_NAME = re.compile(r"(?<=\w) \([^\W\d]{1,3}\.?\)(?<!GM\))(?<!ГМ\))")
_START_IN_BRACKETS = re.compile(
    rf"(?i)(?<=[^\W\d]) \((?:(?:start\w*(?: at| with)?|на старте):? )?({NUMBER})((?:,| )[^()]+)?\)(?=,| и | and |$)"
)
_ONLY_FILLS = re.compile(
    r"(?i)^ ?(?:(?:in|at) (?:the|your) \w+|to (?:start|begin)(?: with)?|each|на старте|в (?!ход)\w+)$"
)
_OF_ALL_GOODS = re.compile(r"(?i)\b(?:stocks?|stockpiles?|supplies|assets|запасы?): *$")
"""The label of a whole list, and no name for the money that comes first in it."""
_MOST_WORDS = 4


class Start(NamedTuple):
    name: str
    """Empty for an amount that has only the sign of a currency."""
    amount: str
    unit: str
    rest: str
    """What is said of it up to the next."""


def starts_in(line: str, is_of_world: bool) -> list[Start]:
    """A price may be a figure of the world, but is none of a sheet."""
    line = re.sub(r"(?i)(?:(?<= and )|(?<=, )|(?<= и ))(?:no (\w+)|(\w+) нет)(?=,|$)", r"0 \1\2", line)
    line = re.sub(r"(?i)(?<=[0-9] )(?:free|бесплатн\w+) (?=\w)", "", line)
    line = _START_IN_BRACKETS.sub(r": \1\2", _SHORT_NAME.sub("", line))
    clauses = list(_clauses(line))
    if not clauses or _NO_START.search(line) or (_OF_NO_SHEET.search(line[: clauses[-1][1].end()]) and not is_of_world):
        raise Unclear
    starts, is_said = list[Start](), bool(_SAYS_START.search(line))
    for (begins, found, ends), following in zip(clauses, [*(each[0] for each in clauses[1:]), len(line)], strict=True):
        before, is_money = line[begins : found.start()], found["sign"] or found["after"]
        named, (words, more) = _name_before(before), _name_after(line[found.end() : ends].strip())
        if words and ":" in before and clauses[1:] and ":" not in line[found.end() :]:
            named = []  # It is the label of the whole list.
        if is_money and clauses[1:] and _OF_ALL_GOODS.search(before):
            named = []
        if not (named or words or is_money):
            named = _name_apart(_RANGE.sub("", line[: found.start()]) * (not starts))
        bounds = "".join(f"({each[0]}) " for each in _RANGE.finditer(line[:begins]) if not starts)
        goes_on = re.match(r" ?\w", more) and not (LOW.search(more) or HIGH.search(more) or may_be_secret(more))
        is_a_clause = named[1:] and words and not is_said and re.search(r"\w $", before)
        if (
            is_a_clause
            or goes_on
            or line[found.end() : ends][:1].isalpha()
            or not _is_a_start(named or words, before, is_said)
        ):
            raise Unclear
        name = _titled(named, "") or _titled(words, found["amount"])
        starts.append(
            Start(name, found["amount"], "".join(words[:1]) * bool(named), bounds + more + line[ends:following])
        )
    return starts


def _clauses(line: str) -> Iterator[tuple[int, re.Match[str], int]]:
    """Those whose first number is a start, and no bound: where each begins, that number, and where it ends."""
    masked = _RANGE.sub(lambda found: "_" * len(found[0]), line)
    edges = [0, *(at for each in _BETWEEN.finditer(masked) for at in each.span()), len(line)]
    for begins, ends in zip(edges[::2], edges[1::2], strict=True):
        found = _AMOUNT.search(masked, begins, ends)
        lead = _SAYS_START.split(line[begins : found.start()])[-1] if found else ""
        if found and not (LOW.search(lead) or HIGH.search(lead)):
            yield begins, found, ends


def _is_a_name(word: str) -> bool:
    is_plain = _NO_NAME.fullmatch(word) or LOW.fullmatch(word) or HIGH.fullmatch(word)
    return not is_plain and (not is_russian(word) or may_name(word))


def _name_before(text: str) -> list[str]:
    """The last words of it, if nothing but a link parts them from the amount."""
    words = list(_WORD.finditer(text))
    last = next((at for at in reversed(range(len(words))) if _is_a_name(words[at][0])), None)
    if last is None or not _LINK.fullmatch(text, words[last].end()):
        return []
    phrase = re.split(r"[^\w '’-]", text[: words[last].end()])[-1]
    if joined := re.search(r"(?:^|(?<=: ))\w+ (?:of|of the|в) \w+$", text[: words[last].end()]):
        return joined[0].split()
    name = list(takewhile(_is_a_name, reversed(_WORD.findall(phrase))))[::-1]
    is_a_subject = re.search(rf"(?i)\b(?:each|every|all|your|кажд\w+|вс\w+) {re.escape(' '.join(name))} ", text)
    return (
        [] if is_a_subject and re.search(r"(?i)start|begin|нача|начин|старт|\bу (?:кажд|всех)\w* \w+ $", text) else name
    )


def _name_after(text: str) -> tuple[list[str], str]:
    """Without a measure, as in "tons of coal". And what follows it."""
    text = text[measure.end() :] if (measure := _MEASURE.match(text)) and not HIGH.match(text) else text
    words = list(takewhile(_is_a_name, _WORD.findall(re.split(r"[^\w '’-]|[0-9]", text)[0])))
    return words, _ONLY_FILLS.sub("", text[len(" ".join(words)) :])


def _name_apart(text: str) -> list[str]:
    """In words that stand apart from the amount: "Corruption: secret! Everyone starts on 0"."""
    text = re.sub(
        r"(?i)(?<=\w) (?:is|are) (?:an? )?"
        r"(?=hidden|secret)| (?=скрыт\w от)| - |^(?:each|every|у каждо\w+) \w+",
        ", ",
        text,
    )
    phrases = (each for each in re.split(r"[^\w '’-]", text) if not may_be_secret(each) or _SAYS_START.search(each))
    runs = [list(run) for each in phrases for named, run in groupby(_WORD.findall(each), _is_a_name) if named]
    if len(runs) == 2 and (joined := re.search(f"{runs[0][0]}.* (?:of|of the|в) {' '.join(runs[1])}", text)):
        return joined[0].split()
    if len(runs) != 1:
        raise Unclear
    return runs[0]


def _is_a_start(name: list[str], before: str, is_said: bool) -> bool:
    """Other words may lead up to it only under a label, or in a sentence that says that it is of a start."""
    others = [each for each in _WORD.findall(before) if each not in name and not _NO_NAME.fullmatch(each)]
    if len(name) > _MOST_WORDS or has_a_verb(" ".join(name[1:])):
        return False
    if others and OF_ONE_PLAYER.match(before):
        return False
    is_led = is_said or ":" in before or may_be_secret(before)
    return not others or (is_led and not HEDGES.search(_SAYS_START.split(" ".join(others))[-1]))


def _titled(words: list[str], count: str) -> str:
    name = " ".join(nominative(words, count) if words and is_russian(words[0]) else words)
    return name[:1].upper() + name[1:]
