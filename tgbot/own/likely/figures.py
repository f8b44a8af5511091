"""The likely reading of the figures on a sheet, and of points to share out."""

import re
from collections.abc import Sequence

from rules.core.basics import NUMBER
from tgbot.own.likely.lines import EACH_TURN, turn_line
from tgbot.own.likely.names import SETS_IT, Names, may_be_secret
from tgbot.own.likely.starts import HIGH, LOW, starts_in
from tgbot.own.likely.unclear import Unclear, given
from tgbot.own.parsing.sentences import names_of, puts_numbers
from tgbot.parsing.common.fields import items_of
from tgbot.parsing.common.markup import DASHES
from tgbot.parsing.common.vocabulary import stems_of
from tgbot.text.wording import Wording

_RANGE = re.compile(rf"(?i)(?:between |from |от )?(-?{NUMBER}) ?(?:and|to|до|[{DASHES}]) ?({NUMBER})")
_CANNOT = re.compile(
    r"(?i)^[^,:0-9]*\b(?:can(?:not|['’]?t)|never|may not|capped|caps|between|в пределах|"
    r"нельзя|предел|"
    r"не (?:мо[жг]\w+|быва\w+|выше|больше|ниже|меньше))\b"
)
_STORES = re.compile(
    r"(?i)\b(?:holds? (?:at most|up to|no more)|storage (?:max|cap|limit|is)|can (?:only )?(?:store|hold)|"
    r"(?:вмеща|помеща|влеза)\w+|(?:можно|нельзя) хранить)"
)
_BOUND_LAST = re.compile(
    r"(?i)(?P<change>.+?)(?:,? (?:but|но) |, | \()"
    rf"(?P<bound>(?:(?:never|not|no|не) \w+(?: than| чем)?|(?:to a )?m(?:in|ax)\w*(?: of)?|up to|"
    rf"мин\w*|макс\w*|до) -?{NUMBER})\)?"
)
OF_THE_WORLD = re.compile(
    r"(?i)^(?:world|global|shared|мир|мировой|глобальный|общ\w\w)(?: (?:stat|figure|показатель|параметр|для всех))*: |"
    r"(?<!there) is (?:an? (?:world|global|shared) \w+|shared by (?:the )?(?:whole )?\w+|the same for \w+)|"
    r" is (?:1 \w+ )?for the whole world| (?:в мире|на весь мир)(?=[:,])|"
    r"(?: [–—-] | \()(?:мировой|глобальный|общий) (?:показатель|параметр)(?: мира)?\)?|"
    r"\b(?:world|global|shared) (?!by )(?=\w)|"
    r"\b(?=(?:миров|глобальн)\w\w |общ\w\w (?:\w+ ){1,2}начина)|"
    r"(?: [–—-]|,)? \(?(?:общ\w\w (?:для|на) вс\w+(?: \w+)?|shared by (?:all|everyone)|"
    r"(?:the )?same for (?:all|everyone|the whole \w+)|(?:од(?:ин|н[ао])|1) на всех)\)?"
)
_OWNER = r"(?:the |its |that )?(?!co|mod|admin|assist|соведущ|со-|помощ|модер|админ|я\b|i\b)\w+"
_FROM_OTHERS = re.compile(
    r"(?i),? \(?(?:(?:is )?(?:hidden|secret) from (?:the )?other players|"
    r"(?:секретно, |это тайный показатель, )?другие игроки (?:его |её )?не видят|"
    r"скрыт\w* от других игроков|(?:that |which )?other players (?:can.?t|cannot|don.t) see|"
    rf"(?:that |which |is secret, )?only {_OWNER} and (?:I|the GM) (?:can )?(?:see|know)(?: it)?|"
    rf"(?:seen|known) (?:only )?(?:by|to) {_OWNER} and (?:me|the GM)|"
    rf"(?:видят|знают) (?:только )?{_OWNER} и (?:я|ГМ|мастер))"
    r"(?:\)(?=:|$|, | [–—-]))?"
)
"""Which a figure is in any case."""
_EACH_TURN = EACH_TURN.pattern.removeprefix("(?i)")
_GROWS = re.compile(
    rf"(?i)[,;]? (?:and |и |\. (?:it|она?|оно) |(?:it|она?|оно|that|which) )?(?=.{{0,60}}(?:{_EACH_TURN}))"
    rf"(?:(?:{_EACH_TURN}) )?"
    r"(?:(?P<up>\+|rises?|grows?|go(?:es)? up|increases?|growth|раст[её]т|увеличивается|(?:при)?рост)|"
    r"[-−]|falls?|drops?|падает|уменьшается)"
    rf" ?(?:by |на )?(?P<by>[0-9]*[dк][0-9]+|{NUMBER}%?)"
    rf"(?P<terms> ?(?:{_EACH_TURN})?(?:,? (?:per|for|if|while|за|если|пока) [^.()]+?)?)"
    r"(?=$|\. | \([^()0-9]+\)$)"
)
"""The rest of a figure's line may be a rule about it."""
_BETWEEN_BOUNDS = re.compile(r"(?i)[;()/\[\]]|[,.] | (?:and|but|or|и|но) ")
_IS_HIDDEN = re.compile(r"(?i)(?:is |are |[-–—] )?(?:a )?(?:secret|hidden|тайн|секрет|скрыт)\w*(?: \w+){0,2}")
OF_FIGURES = re.compile(r"(?i)^(?:\w+ )?(?:resources|stats|ресурсы|показатели|параметры)(?: \w+)?:")
_A_LIST = re.compile(
    r"(?i)(?:(?:\w+ )?(?:resources|stats|ресурсы|показатели|параметры)(?: \w+)?:|"
    r"(?:\w+ ){1,3}(?:tracks?|ha(?:s|ve)|есть)) "
    r"(?P<names>[^0-9:,]+,[^0-9:]+)"
)
_OF_A_THING = re.compile(r"(?i)\b(?:needs?|requires?|costs?|upkeep|нуж\w+|треб\w+|сто[ия]т|стро\w+|содержан\w+)\b")
_IS_TIMED = re.compile(r"(?i)[0-9] (?:turns?|ход\w*)\b")
_NO_DEBT = re.compile(r"(?i)(?:never|not|no|n['’]t|не)\b.*\b(?:negative|debt|минус|отрицательн)")
_POINTS = re.compile(
    r"(?i)(?:.* )?(?P<total>[0-9]+) (?:\w+ )?(?:points|очк\w+|балл\w+) (?:\w+ ){0,3}?"
    r"(?:between|among|across|on|между|по|на) (?P<names>[^.(0-9]+?)"
    r"(?P<rest>(?:[.(]|, (?=(?:\w+ ){1,4}[0-9])).*)?"
)


def figure_lines(line: str, names: Names, t: Wording) -> str:
    """A start, any bounds, and who sees it. Of a figure that the rules have, a bound alone will do."""
    line, is_of_world = OF_THE_WORLD.subn("", without_holder(Names.with_digits(line)).rstrip("."))
    line = re.sub(r"(?i)^(?:new|новый) (?:stat|figure|показатель|параметр): ", "", line)
    line = re.sub(r"^(\w+ (?:stat|figure|показатель|параметр)) ([A-ZА-Я][\w ]+)[,:] ", r"\1: \2: ", line)
    first = names.vocabulary.read(plain := names.plain(line)).tokens[:1]
    if first and first[0].kind == "C" and not re.match(r"\W*[0-9]", rest := plain[first[0].end :]):
        if first[0].nouns[0].name in names.kinds and not _CANNOT.search(line):
            raise Unclear
        return _figure(first[0].nouns[0].name, [], rest, names, t)
    grows, (line, is_private) = _GROWS.search(line), _FROM_OTHERS.subn("", _GROWS.sub("", line))
    line = re.sub(r"(?i)\b(?:secret|секретно):? ", "", line) if is_private else line
    starts, is_secret = starts_in(line, bool(is_of_world)), may_be_secret(line)
    is_secret |= bool(is_private and is_of_world)  # No player owns the world, so all of them are the others.
    is_known = stems_of(starts[0].name) in map(stems_of, names.figures)
    if _IS_TIMED.search(line) or EACH_TURN.search(line) or (is_secret or grows if starts[1:] else is_known):
        raise Unclear
    lines = list[str]()
    for each in starts:
        name = each.name or t.plain("own-word.money")
        figure = _figure(name, [f"{each.amount} {each.unit}".strip()], each.rest + " 🙈" * is_secret, names, t)
        lines.append(f"{t.plain('own-word.world')}: " * bool(is_of_world) + figure)
        if grows:
            lines.append(_growth(name, grows, names, t) + f" ({t.plain('rule-word.gm')})" * is_secret)
    return "\n".join(lines)


def _growth(name: str, said: re.Match[str], names: Names, t: Wording) -> str:
    change, terms = f"{name} {'+' if said['up'] else '−'} {said['by']}", EACH_TURN.sub("", said["terms"]).strip()
    if may_be_secret(terms):
        raise Unclear
    return turn_line(f"{change} {terms}", names.with_figure(name), t, "turn") if terms else change


def without_growth(line: str) -> str:
    return _GROWS.sub("", line.rstrip("."))


def without_holder(line: str) -> str:
    """In «Заражение: у каждой колонии 0», the colonies are no figure."""
    return re.sub(
        r"(?i)[«»]|(?<=[0-9]) for (?:every(?:one|body)|(?:each|every|all) \w+)(?= and|[,.]|$)|"
        r"(?<=: )у (?:всех|кажд\w+(?: \w+)?) (?:по )?(?=-?[0-9]+(?:[,.] |\.?$))",
        "",
        line,
    )


def listed_figures(line: str, names: Names, lines: Sequence[str]) -> str:
    """ "Each firm tracks silver and tea": those that the `lines` put amounts to, and give no start."""
    if not (found := _A_LIST.fullmatch(line.rstrip("."))) or may_be_secret(line):
        raise Unclear
    new = [each for each in _items(found["names"]) if "C" not in names.vocabulary.read(each).shape]
    counted = [
        each for each in new if each.count(" ") < 2 and any(puts_numbers(e, names_of({each: ""})) for e in lines)
    ]
    return given("\n".join(f"{each[0].upper()}{each[1:]}: 0" for each in counted))


def bound_line(line: str, names: Names, t: Wording) -> str:
    """Among other rules: "Energy cannot go above 200", "Your granary holds at most 300 grain"."""
    read = names.vocabulary.read(plain := names.plain(line))
    named = [each.nouns[0].name for each in read.tokens if each.kind == "C"]
    if _STORES.search(line) and len(named) == read.shape.count("9") == 1 and named[0] in names.figures:
        if EACH_TURN.search(plain) or re.search(r"(?i)\b(?:per|each|if|за|кажд\w+|если)\b|%", plain):
            raise Unclear
        number = read.words(at := read.shape.index("9"), at + 1)
        return f"{named[0]}: {t.plain('rule-word.high')} {number}" + f", {t.plain('rule-word.gm')}" * may_be_secret(
            line
        )
    if not read.shape.startswith("C") or not _CANNOT.search(line):
        raise Unclear
    return figure_lines(line, names, t)


def bounded_change(line: str, names: Names, t: Wording, part: str) -> str:
    """ "Morale falls by 1, but never below 0" is a change, and a bound on its figure."""
    if not (found := _BOUND_LAST.fullmatch(Names.with_digits(line).rstrip("."))):
        raise Unclear
    change, bounds = turn_line(found["change"], names, t, part), _bounds(found["bound"], t)
    first = names.vocabulary.read(change).tokens[0]
    if first.kind != "C" or re.search("[:,]", change) or not bounds:
        raise Unclear
    return f"{change}\n{first.nouns[0].name}: {', '.join(bounds)}"


def _figure(name: str, start: list[str], rest: str, names: Names, t: Wording) -> str:
    """Words that are no bound may ask for secrecy in a way that is not known here, so they are not passed over."""
    others = {noun.name for each in names.vocabulary.read(names.plain(rest)).tokens for noun in each.nouns} - {name}
    clauses = (
        each for each in _BETWEEN_BOUNDS.split(rest) if not re.search("[0-9]", each) and not _NO_DEBT.search(each)
    )
    says_more = any(len(re.findall(r"\w+", each)) > 2 and not SETS_IT.search(each) for each in clauses)
    says_more = says_more and not may_be_secret(rest)
    said, is_hidden = [*start, *_bounds(rest, t)], _IS_HIDDEN.fullmatch(rest.strip())
    if not (said or is_hidden) or others or says_more or _OF_A_THING.search(rest) or EACH_TURN.search(rest):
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
    low = [] if LOW.search(found["rest"] or "") else [f"{t.plain('rule-word.low')} 0"]
    points = f"{t.plain('own-word.points')}: {found['total']} {t.plain('own-word.on')} {', '.join(items)}"
    return "\n".join((*(f"{each}: {', '.join((*low, *bounds))}" for each in new), points))


def _bounds(text: str, t: Wording, high: str = "high") -> list[str]:
    """Every number must be one."""
    words, found = {"low": t.plain("rule-word.low"), "high": t.plain(f"rule-word.{high}")}, dict[str, str]()
    text = re.sub(r"(?i)in (?:any|each) one|в одн\w+", "", text)
    if both := _RANGE.search(text):
        found, text = {"low": both[1], "high": both[2]}, text.replace(both[0], "")
    for clause in _BETWEEN_BOUNDS.split(text):
        numbers = re.findall(rf"-?{NUMBER}%?", clause) or ["0"] * bool(_NO_DEBT.search(clause))
        sides = ["low"] * bool(LOW.search(clause) or _NO_DEBT.search(clause)) + ["high"] * bool(HIGH.search(clause))
        if numbers and (len(numbers) > 1 or len(sides) != 1 or sides[0] in found):
            raise Unclear
        found |= zip(sides, numbers, strict=False)
    return [f"{words[side]} {found[side]}" for side in words if side in found]


def _items(text: str) -> list[str]:
    return list(items_of(re.sub(",? (?:и|and) ", ", ", text)))
