"""The likely reading of a thing to buy, and of a sentence that adds one of its terms."""

import re

from rules.core.basics.figure import LONGEST_NAME
from rules.core.basics.formula_names import is_russian
from tgbot.own.likely.conversions import CONVERTS, conversion
from tgbot.own.likely.lines import EACH_TURN
from tgbot.own.likely.names import Names, is_of_people, may_be_secret
from tgbot.own.likely.scaling import is_of_a_rise, risen
from tgbot.own.likely.terms import APIECE, LIMIT, NEEDS, STAFF, Terms
from tgbot.own.likely.unclear import Partly, Unclear
from tgbot.own.likely.verbs import has_a_verb
from tgbot.own.parsing.as_typed import heading_as_typed
from tgbot.own.parsing.kind_words import HIRING
from tgbot.own.parsing.sentences import names_of, says_it_changes
from tgbot.parsing.common.markup import DASHES
from tgbot.parsing.common.russian import nominative
from tgbot.parsing.common.vocabulary import stems_of
from tgbot.text.wording import Wording

_NAME = re.compile(
    rf"\W*(?:(?:an?|the|each|hire|hiring an?|building an?|add(?: an?)?|добав\w+) )?"
    r"(?P<name>[^\W\d][^:(|/→,.=!+−0-9]*?) ?"
    rf"(?:[:(|/→,.=!]| [{DASHES}] |[{DASHES}](?=[0-9]+ )|"
    r" (?=costs? |may be |can be |(?:is|are|be) |сто[ия]т |стро[ия]тся |takes |"
    r"обойд|обход|(?:за|for) [0-9$]|"
    r"[0-9$€£]))"
    r"(?P<rest>.*[0-9].*)",
    re.I,
)
_ONE_NEEDS_ANOTHER = re.compile(r"(?i).*(?<!не)(?<!not) (?:requires?|needs?|требу[ею]т(?:ся)?|нуж\w+) ")
_AT_MOST = re.compile(r"(?i)(?:(?:can.?t|cannot|no) (?:\w+ )?more than|at most|max\w*|не бол\w+|максимум) \w+ \w")
_COSTS_AND_MORE = re.compile(r"(?i)(?P<name>[^0-9:]+) (?:costs?|сто[ия]т) [$€£₽]?[0-9][^0-9]*(?:[0-9]|\btwo|\bone)")
_A_NEW_THING = re.compile(r"(?i)(?:new|нов\w\w) (?:building|unit|thing|здание|постройка|юнит): (.+)")
_CAN_BE_SWAPPED = re.compile(r"(?i)\b(?:(?:can|may) (?:be )?(?:swap|trade|exchange|sell|sold)|можно (?:обмен|прода))")
_CAN_BE_BOUGHT = re.compile(
    r"(?i)(?:(?:you (?:can|may) |можно )(?:hire|recruit|buy|build|нанять|купить|построить) (?:an? )?(?P<one>[\w ]+?)|"
    r"(?:нанять |купить )?(?P<any>[\w ]+?) (?:можно|(?:can|may) be (?:hired|recruited|bought|built)|"
    r"можно (?:нанять|купить|построить))) "
    r"(?:for|за) (?P<terms>[$€£]?[0-9].*)"
)
_NO_NAME = re.compile(
    r"(?i)\b(?:if|when|every|your?|takes?|gets?|starts|cost|price|limit|"
    r"income|tax(?:es)?|доход|налоги?|подат[ьи]|раз|если|коли|когда|при|вы|кажд\w+|цена|лимит)\b"
)
_BETWEEN_CLAUSES = re.compile(
    rf"(?i)[;|→()!]|[,.](?![0-9])|\b(?:and|but|и|но)\b|(?<=\w) (?:that|which) (?=\w+s [0-9])|"
    rf"(?<!ние)(?<!keep)(?<!оход)(?<!come) [+/{DASHES}] (?=[-+−0-9]|[^\W\d])|"
    r"(?<=[0-9]) (?=да[её]т|gives)| (?=сразу \+)|(?<=[^\W\d])\+(?=[0-9]+ [^\W\d])"
)
_WORKERS = re.compile(r"(?i)(?<=[,;] )(?:\w+ )?([0-9]+ (?:workers?|работник\w*|рабоч\w+))\b")
_GOES_WITHOUT_SAYING = re.compile(r"(?i)(?<=[0-9]) (?:на игрока|per player)\b| за (?:человека|голову)(?=, содерж)")


def name_of_kind(line: str) -> str:
    found = _NAME.fullmatch(line)
    name = found["name"] if found and len(found["name"].split()) <= 3 and not _NO_NAME.search(found["name"]) else ""
    rest = name.partition(" ")[2]
    name *= not (re.match(r"(?i)\w+ing (?:an?|the) ", name) and not HIRING.match(name))
    name *= not (says_it_changes(name) or has_a_verb(rest) or re.search("[uv]", names_of({}).read(rest).shape))
    return (name[:1].upper() + name[1:])[:LONGEST_NAME]


def prices_a_new_thing(line: str, names: Names) -> bool:
    """ "A farm costs 15 silver and yields 5 grain" is no upkeep, where the rules have no farms to keep."""
    found = _COSTS_AND_MORE.match(line)
    is_new = found and "C" not in names.vocabulary.read(found["name"]).shape
    return bool(name_of_kind(line) and (is_new or re.search(r"(?i)[0-9] \w+ to (?:hire|buy|recruit|raise)\b", line)))


def as_a_purchase(line: str, names: Names, t: Wording) -> str:
    """ "You can hire a raider for 8 food" as a line of a shop, or ""."""
    if new := _A_NEW_THING.fullmatch(line):
        return new[1]
    read = names.vocabulary.read(names.plain(APIECE.sub("", line.rstrip("."))))
    swap = _CAN_BE_SWAPPED.search(line) and re.fullmatch("[^9]*?(9)?(C)[wbpt=:]{1,7}(9)(C)[ew,pb]{0,4}", read.shape)
    if swap:
        sold, got = (read.tokens[swap.start(each)].nouns[0].name for each in (2, 4))
        price, gain = read.words(*swap.span(1)) if swap[1] else "1", read.words(*swap.span(3))
        if {sold, got} <= {*names.figures}:
            return f"{t.plain('own-word.swap')} {read.words(*swap.span(2))}: costs {price} {sold}, once +{gain} {got}"
    found = _CAN_BE_BOUGHT.fullmatch(line)
    return f"Hire {found['one'] or found['any']}: costs {found['terms']}" if found else ""


def needs_line(line: str, names: Names, t: Wording) -> str:
    """Apart from the thing's own line: "Frigates require a Shipyard"."""
    line = re.sub(r"(?i)^you need (.+) (?:to \w+|for) (.+?)\.?$", r"\2 need \1", line)
    read = names.vocabulary.read(line)
    named = [each.nouns[0].name for each in read.tokens if each.kind == "C"]
    if not (
        _ONE_NEEDS_ANOTHER.match(line) and re.fullmatch("[wp]?Cw{1,2}C,?", read.shape) and {*named} <= {*names.kinds}
    ):
        raise Unclear
    return f"{named[0]}: {t.plain('own-word.needs')} {named[1]} ≥ 1"


def staff_line(line: str, names: Names, t: Wording) -> str:
    """Apart from the thing's own line: "Each farm needs 10 peasants"."""
    read = names.vocabulary.read(names.plain(line))
    found = re.fullmatch("[wpb]?e?(C)[wt]{1,3}(9)(C)[wtpb]{0,3},?", read.shape)
    if not found or not (NEEDS.search(line) or STAFF.search(line)) or EACH_TURN.search(line):
        raise Unclear
    kind, figure = (read.tokens[found.start(each)].nouns[0].name for each in (1, 3))
    if kind not in names.kinds or figure not in names.figures or not (is_of_people(figure) or STAFF.search(line)):
        raise Unclear
    return f"{kind}: {t.plain('own-word.staff')} {read.words(*found.span(2))} {figure}"


def limit_line(line: str, names: Names, t: Wording) -> str:
    """Apart from the thing's own line: "You can't own more than 2 refineries"."""
    read = names.vocabulary.read(names.plain(line))
    found = re.fullmatch("[wqut]*(9)(C)(?:ew|bw)?,?", read.shape)
    if not (found and _AT_MOST.search(line)) or (name := read.tokens[found.start(2)].nouns[0].name) not in names.kinds:
        raise Unclear
    return f"{name}: {t.plain('own-word.at-most')} {read.words(*found.span(1))}"


def names_a_thing(line: str, names: Names) -> bool:
    """Whether it begins with a name of its own, and so is no rule for everyone."""
    name = name_of_kind(line) if re.match(rf"[^0-9]*(?:[:(|=→]| [{DASHES}] )", line) else ""
    return bool(name) and not any(stems_of(name) == stems_of(each) for each in names.figures)


def kind_line(line: str, names: Names, t: Wording, is_at_home: bool) -> str:
    """A change with no word of time is for each turn if any other on the line is."""
    if (
        not (found := _NAME.fullmatch(_GOES_WITHOUT_SAYING.sub("", line)))
        or not (name := name_of_kind(line))
        or may_be_secret(found["rest"])
    ):
        raise Unclear
    rest = names.plain(_WORKERS.sub(rf"{t.plain('own-word.staff')} \1", found["rest"]))
    rest = re.sub(r"(?i)\bpays\b", "gives", re.sub(r"(?i)\b(макс|содерж|max|req)\.", r"\1", rest))
    converts, rest = conversion(name, rest, names, t), CONVERTS.sub("", rest).rstrip(" -–—|")
    rest = re.sub(r"(?i)([0-9]+) (upkeep|maintenance)\b", r"\2 \1", rest)
    if (arrow := re.fullmatch(r"([^→]+→ ?)([0-9][^→]*)", rest)) and EACH_TURN.search(arrow[2]):
        rest = f"{arrow[1]}+{arrow[2]}"
    hired = HIRING.fullmatch(line[: found.end("name")])
    terms = Terms(names, t, rest)
    terms.recurs |= bool(
        hired and stems_of(rest)[-1:] == stems_of(hired[1])
    )  # What it gives is the thing that is hired.
    left = list[str]()
    for clause in filter(None, (each.strip(" :") for each in _BETWEEN_CLAUSES.split(rest))):
        try:
            if is_of_a_rise(clause) and terms.price:
                terms.price = risen(dict(each.split(" ", 1)[::-1] for each in terms.price), name, clause, names)
            else:
                terms.take(_without_own_name(clause, name, names))
        except Unclear:
            if not terms.price:
                raise
            left.append(clause)
            terms.break_off()
    is_at_home |= is_of_a_rise(rest) or bool(APIECE.search(_BETWEEN_CLAUSES.split(rest)[0]))
    if not terms.price or not (is_at_home or terms.yields or terms.once or terms.others or terms.periodic or converts):
        raise Unclear
    if hired and (bought := names.vocabulary.plainly(names.plain(hired[1]))) in names.figures:
        if any(each.figure == bought and each.amount != "1" for each in (*terms.yields, *terms.once)):
            raise Unclear
        name = bought  # The figure itself is for sale.
        terms.yields, terms.once = ([e for e in some if e.figure != name] for some in (terms.yields, terms.once))
    elif is_russian(name):
        name = " ".join(nominative(name.split(), ""))
        name = name[:1].upper() + name[1:]
    changes = {t.plain("rule-word.turn").lower(): terms.yields, t.plain("own-word.once"): terms.once}
    for some in changes.values():
        some[:] = (each._replace(factor="") if stems_of(each.factor) == stems_of(name) else each for each in some)
    clauses = (f"{word} {', '.join(map(str, some))}" for word, some in changes.items() if some)
    price = f"{t.plain('own-word.costs')} {', '.join(terms.price)}"
    rules = (
        f"{heading_as_typed(t, period)}: «{name}»: {change._replace(factor=name)}" for period, change in terms.periodic
    )
    reading = "\n".join(filter(None, (f"{name}: {'; '.join((price, *clauses, *terms.others))}", converts, *rules)))
    if left:
        raise Partly(reading, left, [e for piece in left for e in names.unknown_in(piece)]) if is_at_home else Unclear
    return reading


def _without_own_name(clause: str, name: str, names: Names) -> str:
    """As in "at most 3 mines", on the mine's own line."""
    line = names.vocabulary.read(clause)
    is_its_count = line.shape.endswith("9C") and stems_of(line.tokens[-1].nouns[0].name) == stems_of(name)
    return line.words(0, len(line.shape) - 1) if is_its_count and LIMIT.search(clause) else clause
