"""The likely reading of the figures on a sheet, and of points to share out."""

import re

from rules.core.basics import NUMBER
from tgbot.own.likely.clauses import Unclear, has_a_verb
from tgbot.own.likely.lines import EACH_TURN
from tgbot.own.likely.names import Names, may_be_secret
from tgbot.parsing.common.fields import items_of
from tgbot.parsing.common.markup import DASHES
from tgbot.parsing.common.vocabulary import stems_of
from tgbot.text.wording import Wording

_STARTS = (
    r"(?:starts?|starting|begins?|opens)(?: out| off| the game)?(?: at| with| on)?|начина\w+ с|"
    r"на старте|изначально(?: равн\w)?|в начале(?: игры)?"
)
_START, _WORDS = rf"[$€£₽]?(?P<start>-?{NUMBER}%?)(?: ?[$€£₽])?", r"[^\W\d]+(?:[ '’-][^\W\d]+){0,3}?"
_NAME_FIRST = re.compile(
    rf"(?i)(?:(?:you )?also (?:have )?|there is |(?:ещ[её] )?есть |(?:the|an?|and) )?(?P<name>(?:\W+ )?{_WORDS})"
    r"(?: \([^\W\d]{1,3}\.?\))?"
    rf"(?: ?[:=(] ?| ?[{DASHES}] ?|[,:]? (?:which |everyone )?(?:{_STARTS}|is|of|равн\w) | ){_START}(?P<rest>.*)"
)
_NUMBER_FIRST = re.compile(
    rf"(?i){_START} (?:(?-i:[a-z])+ (?=of ))?(?:of |in the )?(?P<name>{_WORDS})(?P<rest>$|[,;.(].*| \(.*)"
)
_SEVERAL = re.compile(
    rf"(?i)(?P<lead>[^0-9]*(?::|\b(?:{_STARTS}|gets?|have|plus|есть|у (?:всех|каждого)(?: по)?)) )?(?P<all>.*)"
)
_RANGE = re.compile(rf"(?i)(?:between |from |от )?(-?{NUMBER}) ?(?:and|to|до|[{DASHES}]) ?({NUMBER})")
_LOW = re.compile(
    r"(?i)\b(?:below|under|less|fewer|lower|min(?:imum)?|least|floor|меньше|менее|ниже|мин(?:имум)?|от)\b"
)
_HIGH = re.compile(
    r"(?i)\b(?:above|over|more|higher|exceed\w*|max(?:imum)?|cap(?:ped|s at)?|most|up to|tops|holds?|out of|"
    r"больше|более|выше|превыш\w+|макс\w*|потолок|предел|вмеща\w+|до|из)\b"
)
_NO_FIGURE = re.compile(
    r"(?i)\b(?:game|turns?|deadline|costs?|price|upkeep|you|if|every\w*|gets?|to|"
    r"у|по|на|есть|изначально|однократно|"
    r"все\w?|игра|ход\w{0,2}|дедлайн|цена|стоимость|содержание|"
    r"стро[ия]т\w*|можно|вы|если|кажд\w+)\b"
)
_CANNOT = re.compile(
    r"(?i)^[^,:0-9]*\b(?:can(?:not|['’]?t)|never|may not|capped|caps|between|в пределах|"
    r"нельзя|предел|"
    r"не (?:мо[жг]\w+|быва\w+|выше|больше|ниже|меньше))\b"
)
_MARK_FIRST = re.compile(
    r"(?:\[(\w+)\]|([^\W\d]+(?: [^\W\d]+)?):) (?P<rest>[^\W\d].*)|"
    r"(?P<name>\w+) \((?P<mark>[^()]{4,})\)(?P<more>.*)"
)
_TRACKED = re.compile(
    rf"(?i)^I (?:also )?(?:track|keep) (?:the |an? )?(?P<name>{_WORDS}) (?P<how>secretly|in secret),? \(?"
    r"(?P<starts>start[^()]*)\)?"
)
_BETWEEN_BOUNDS = re.compile(r"(?i)[;()/\[\]]|[,.] | (?:and|but|or|и|но) ")
_IS_TIMED = re.compile(r"(?i)[0-9] (?:turns?|ход\w*)\b")
_NO_DEBT = re.compile(r"(?i)(?:never|not|no|n['’]t|не)\b.*\b(?:negative|debt|минус|отрицательн)")
_POINTS = re.compile(
    r"(?i)(?:.* )?(?P<total>[0-9]+) (?:\w+ )?(?:points|очк\w+|балл\w+) (?:\w+ ){0,3}?"
    r"(?:between|among|across|on|между|по|на) (?P<names>[^.(0-9]+?)"
    r"(?P<rest>(?:[.(]|, (?=(?:\w+ ){1,4}[0-9])).*)?"
)


def figure_lines(line: str, names: Names, t: Wording) -> str:
    """A start, any bounds, and who sees it. Of a figure that the rules have, a bound alone will do."""
    line = _TRACKED.sub(r"\g<name> \g<starts>, \g<how>", line)
    line = _MARK_FIRST.sub(_with_mark_last, Names.with_digits(line).rstrip("."))
    first = names.vocabulary.read(plain := names.plain(line)).tokens[:1]
    if first and first[0].kind == "C" and not re.match(r"\W*[0-9]", rest := plain[first[0].end :]):
        if first[0].nouns[0].name in names.kinds and not _CANNOT.search(line):
            raise Unclear
        return _figure(first[0].nouns[0].name, [], rest, names, t)
    several = _SEVERAL.fullmatch(re.sub(r"(?i) (?:to start(?: with)?|at the start|на старте|в начале)$", "", line))
    items = [_one(each) for each in _items(re.sub(" [/|] |; ", ", ", several["all"]))] if several else []
    is_led = several and several["lead"] and items and items[0] and items[0].re is _NUMBER_FIRST
    if not ((items[1:] or is_led) and all(items)) or may_be_secret(line):
        items = [_one(line)]
    is_known = any(each and stems_of(each["name"]) in map(stems_of, names.figures) for each in items)
    if not all(items) or _IS_TIMED.search(line) or (is_known and not items[1:]):
        raise Unclear
    return "\n".join(_figure(_titled(each["name"]), [each["start"]], each["rest"], names, t) for each in items if each)


def _with_mark_last(found: re.Match[str]) -> str:
    mark, rest = found[1] or found[2] or found["mark"], found["rest"] or found["name"] + found["more"]
    return f"{rest} ({mark})" if may_be_secret(mark) else found[0]


def bound_line(line: str, names: Names, t: Wording) -> str:
    """Among other rules: "Energy cannot go above 200"."""
    if not names.vocabulary.read(names.plain(line)).shape.startswith("C") or not _CANNOT.search(line):
        raise Unclear
    return figure_lines(line, names, t)


def _one(text: str) -> re.Match[str] | None:
    found = _NAME_FIRST.fullmatch(text) or _NUMBER_FIRST.fullmatch(text)
    if not found or has_a_verb(found["name"].partition(" ")[2]):
        return None
    is_a_name = not any(each.search(found["name"]) for each in (_NO_FIGURE, _LOW, _HIGH))
    return found if is_a_name and re.match(r"(?: [^\W\d]+\.?)?(?:$|\W{2}|[,)]| (?:and|и) )", found["rest"]) else None


def _figure(name: str, start: list[str], rest: str, names: Names, t: Wording) -> str:
    """Words that are no bound may ask for secrecy in a way that is not known here, so they are not passed over."""
    others = {noun.name for each in names.vocabulary.read(names.plain(rest)).tokens for noun in each.nouns} - {name}
    clauses = (
        each for each in _BETWEEN_BOUNDS.split(rest) if not re.search("[0-9]", each) and not _NO_DEBT.search(each)
    )
    says_more = any(len(re.findall(r"\w+", each)) > 2 for each in clauses) and not may_be_secret(rest)
    if not (said := [*start, *_bounds(rest, t)]) or others or says_more or EACH_TURN.search(rest):
        raise Unclear
    return f"{name}: {', '.join([*said, *[t.plain('rule-word.gm')] * may_be_secret(rest)])}"


def points_lines(line: str, names: Names, t: Wording) -> str:
    """With a line for each figure that the sheet lacks, unless its name would have to be guessed from a case."""
    if not (found := _POINTS.fullmatch(line)) or not (items := _items(found["names"]))[1:]:
        raise Unclear
    items, bounds = [names.vocabulary.plainly(each) for each in items], _bounds(found["rest"] or "", t, "start-high")
    new = [each for each in items if each not in names.figures]
    if any(re.search("(?i)[а-я]", each) or len(each.split()) > 2 for each in new) or (bounds and new != items):
        raise Unclear
    low = [] if _LOW.search(found["rest"] or "") else [f"{t.plain('rule-word.low')} 0"]
    points = f"{t.plain('own-word.points')}: {found['total']} {t.plain('own-word.on')} {', '.join(items)}"
    return "\n".join((*(f"{each}: {', '.join((*low, *bounds))}" for each in new), points))


def _bounds(text: str, t: Wording, high: str = "high") -> list[str]:
    """Every number must be one."""
    words, found = {"low": t.plain("rule-word.low"), "high": t.plain(f"rule-word.{high}")}, dict[str, str]()
    text = re.sub(r"(?i)in (?:any|each) one|в одн\w+", "", text)
    if both := _RANGE.search(text):
        found, text = {"low": both[1], "high": both[2]}, text.replace(both[0], "")
    for clause in _BETWEEN_BOUNDS.split(text):
        numbers = re.findall(rf"-?{NUMBER}", clause) or ["0"] * bool(_NO_DEBT.search(clause))
        sides = ["low"] * bool(_LOW.search(clause) or _NO_DEBT.search(clause)) + ["high"] * bool(_HIGH.search(clause))
        if numbers and (len(numbers) > 1 or len(sides) != 1 or sides[0] in found):
            raise Unclear
        found |= zip(sides, numbers, strict=False)
    return [f"{words[side]} {found[side]}" for side in words if side in found]


def _titled(name: str) -> str:
    return name[0].upper() + name[1:]


def _items(text: str) -> list[str]:
    return list(items_of(re.sub(",? (?:и|and) ", ", ", text)))
