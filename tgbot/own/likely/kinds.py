"""The likely reading of a thing to buy, a clause at a time."""

import re

from rules.core.basics import NUMBER
from rules.core.basics.figure import LONGEST_NAME
from rules.core.basics.formula_names import is_russian
from tgbot.own.likely.clauses import HEDGES, Change, change_in
from tgbot.own.likely.conditions import condition_in
from tgbot.own.likely.conversions import CONVERTS, conversion
from tgbot.own.likely.lines import EACH_TURN
from tgbot.own.likely.names import Names, is_of_people, may_be_secret
from tgbot.own.likely.scaling import is_of_a_rise, risen
from tgbot.own.likely.unclear import Doubt, Partly, Unclear, given
from tgbot.own.likely.verbs import has_a_verb, is_only_a_verb
from tgbot.own.parsing.as_typed import heading_as_typed
from tgbot.own.parsing.kind_words import A_BODY, A_BONUS, BUILDING_TIME, HIRING, ONCE, WITHOUT
from tgbot.own.parsing.parts import EVERY_N, section_of
from tgbot.own.parsing.sentences import names_of, says_it_changes
from tgbot.parsing.common.markup import DASHES
from tgbot.parsing.common.russian import nominative
from tgbot.parsing.common.vocabulary import Line, stems_of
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
_ONCE = re.compile(rf"(?i)\b(?:{ONCE})\b")
_NEEDS = re.compile(
    r"(?i)\b(?:needs?|req|unless you have|unlocked|unlocks (?:at|with)|must |gotta have|available|"
    r"only (?:with|if|after)|без \w+(?: \w+)? не|нуж|надо|необходим|услови|"
    r"треб|доступ|наличи|только (?:при|с|после|если))"
)
_STAFF = re.compile(r"(?i)\b(?:employs?|staffed|worked by|manned|to (?:work|staff|operate)|занима|работа[ею]т|трудят)")
_WORKERS = re.compile(r"(?i)(?<=[,;] )(?:\w+ )?([0-9]+ (?:workers?|работник\w*|рабоч\w+))\b")
_EACH_ONE = re.compile(r"(?i)\b(?:each|apiece|кажд)")
_LIMIT = re.compile(
    r"(?i)\b(?:max|limit|up to|at most|more than|only|just|cap|лимит|макс|не бол|не свыше|можно|только|до |предел|"
    r"огранич|шт)|^1 (?:per|на) \w+$|^больше [0-9]+ не"
)
_LIMIT_BY_A_FIGURE = re.compile(r"(?i)(?:no more than|at most|up to|max|limit|не бол\w+|максимум|лимит):? ([^\W\d].*)")
_STARTS = re.compile(r"(?i)\b(?:starts?|begins?|старт\w*|изначально|сначала|начина\w+)\b")
_UPKEEP = re.compile(r"(?i)\b(?:upkeep|maint|wages|to keep|to run|содерж|обслуж|жалов)")
_YIELD = re.compile(r"(?i)\b(?:income|produc|доход|добы|произв)")
_GOES_ON = re.compile(rf"{_UPKEEP.pattern}|{_YIELD.pattern[4:]}|\b(?:да[её]т|прино|привоз|earns|makes|brings)")
_HOW_OFTEN_SOLD = re.compile(r"(?i)\b(?:раза? [вз]а? ход|once (?:a|per|each) turn)")
_TAKES_TIME = re.compile(r"(?i)^(?:стро[ия]тся|takes) \w")
_GOES_WITHOUT_SAYING = re.compile(r"(?i)(?<=[0-9]) (?:на игрока|per player)\b| за (?:человека|голову)(?=, содерж)")
_OPENS_THE_WAY = re.compile(r"(?i)(?:lets you|allows|unlocks(?! at| with)|позволяет|открывает) ")
_UNIQUE = re.compile("(?i)once only|only once|unique|(?:can )?only be \\w+ once")
_APIECE = re.compile(
    f"(?i)(?: (?:each|apiece|for the first|за перв\\w+|to (?:hire|build|buy|recruit|raise)|(?:за|per|an?) {A_BODY}))+$"
)
_COMPARES = re.compile(r"(?i)[<>≥≤]|\b(?:least|than|over|above|below|under|ниже|выше|мен\w+|бол\w+|хотя)\b")
_NO_BUILDING = re.compile(r"(?i)\b(?:only|from|until|lasts?|for|every|turn [0-9]|только|с|до|на|раз|после|действует)\b")
_THEN = re.compile(r"(?i)(?:then|затем|потом|далее|это ещ[её]) [0-9]")
_COSTS = re.compile(r"(?i)\b(?:costs?|price|for|is|are|be|за|по|цена|найм|сто[ия]т|стоимость|обойд\w+|обход\w+)\b")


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
    read = names.vocabulary.read(names.plain(_APIECE.sub("", line.rstrip("."))))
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
    if not found or not (_NEEDS.search(line) or _STAFF.search(line)) or EACH_TURN.search(line):
        raise Unclear
    kind, figure = (read.tokens[found.start(each)].nouns[0].name for each in (1, 3))
    if kind not in names.kinds or figure not in names.figures or not (is_of_people(figure) or _STAFF.search(line)):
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
    terms = _Terms(names, t, rest)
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
    is_at_home |= is_of_a_rise(rest) or bool(_APIECE.search(_BETWEEN_CLAUSES.split(rest)[0]))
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
    return line.words(0, len(line.shape) - 1) if is_its_count and _LIMIT.search(clause) else clause


class _Terms:
    def __init__(self, names: Names, t: Wording, whole: str) -> None:
        self._names, self._t, self._pricing, self._needing, self._sign = names, t, True, False, ""
        self.recurs = bool(EACH_TURN.search(_HOW_OFTEN_SOLD.sub("", whole)) or _GOES_ON.search(whole))
        self._points_to_it = "→" in whole
        self.price, self.others, self.yields, self.once = list[str](), list[str](), list[Change](), list[Change]()
        self.periodic = list[tuple[str, Change]]()
        """What each one brings every few turns, with the part of the rules that is for those turns."""

    def take(self, typed: str) -> None:
        if (time := BUILDING_TIME.fullmatch(typed)) and not time["turns"]:
            return  # It comes as the next turn opens, which is the soonest.
        if (none := WITHOUT.fullmatch(typed)) and none.lastgroup in ("upkeep", "limit"):
            return
        if (every := EVERY_N.search(typed)) and self.price:
            change = self._change(self._names.vocabulary.read(typed.replace(every[0], "").strip()), is_timed=True)
            if change.factor or "%" in change.amount or self._names.is_of_world(change.figure):
                raise Unclear
            self.periodic.append((section_of(every), change))
            return
        is_once, is_timed = bool(_ONCE.search(typed)), any(e.search(typed) for e in (EACH_TURN, _UPKEEP, _YIELD))
        text = _APIECE.sub("", EACH_TURN.sub("", _ONCE.sub("", _UNIQUE.sub("only 1", typed))).strip())
        line = self._names.vocabulary.read(text)
        numbers = [line.words(at, at + 1) for at, kind in enumerate(line.shape) if kind in "9d"]
        named = [each.nouns[0].name for each in line.tokens if each.kind == "C"]
        if not numbers and _OPENS_THE_WAY.match(text):
            self._names.leaning.passed_over.append(typed)
        elif not (numbers or named):
            if is_once or is_timed or any(each.search(text) for each in (HEDGES, _NEEDS, _LIMIT, _TAKES_TIME)):
                raise Unclear
            self._names.leaning.passed_over += [typed] * (" " in text)
        elif not (named or is_timed or numbers[1:]) and (term := self._counted(text, numbers[0])):
            self.others.append(term)
            self._pricing &= not self.price
        elif re.fullmatch("(?i).*\\b1 (?:per|на) \\w+", text) and line.shape.count("C") == 1 and line.shape[-1] == "C":
            self.others.append(f"{self._t.plain('own-word.at-most')} {named[0]}")
        elif limit := _LIMIT_BY_A_FIGURE.fullmatch(text):
            self.others.append(f"{self._t.plain('own-word.at-most')} {self._names.vocabulary.plainly(limit[1])}")
        elif not is_timed and self._is_staff(typed, line):
            self.others.append(f"{self._t.plain('own-word.staff')} {numbers[0]} {named[0]}")
        elif not is_timed and (_NEEDS.search(text) or (self._needing and not re.search("[-+uv]", line.shape))):
            is_bare, self._needing = len(named) == 1 and not _COMPARES.search(text), True
            said = f"{named[0]} {' '.join(numbers) or 1} or more" if is_bare else text
            self.others.append(f"{self._t.plain('own-word.needs')} {condition_in(said, self._names)}")
        elif self._pricing and not (is_timed or is_once) and self._is_a_price(text, line.shape):
            self.price.append(f"{numbers[0]} {given(named[0] if named else self._names.money)}")
        else:
            change = self._change(line, is_timed)
            if self._names.is_of_world(change.figure):
                raise Unclear
            if not (is_timed or is_once or (self.recurs and not A_BONUS.search(text))):
                is_once = self._names.leaning.either(Doubt.TIMING, True, False)
            (self.once if is_once else self.yields).append(change)

    def break_off(self) -> None:
        """After a clause that was not read, none goes on with an earlier one."""
        self._pricing, self._needing, self._sign = False, False, ""

    def _is_staff(self, typed: str, line: Line) -> bool:
        """A threshold that every sheet passes from the start would be pointless, so it is for each one held."""
        if not (found := re.fullmatch("[^C9]*(9)(C)[^C9]*", line.shape)) or _COMPARES.search(typed):
            return False
        name, amount = line.tokens[found.start(2)].nouns[0].name, line.words(*found.span(1))
        is_met = amount.isdigit() and 2 * int(amount) <= self._names.starts.get(name, 0) and is_of_people(name)
        return name in self._names.figures and bool(
            _STAFF.search(typed) or (_NEEDS.search(typed) and (is_met or _EACH_ONE.search(typed)))
        )

    def _change(self, line: Line, is_timed: bool) -> Change:
        """An amount with no verb goes on with the last change, or is a gain if it is said to come each turn."""
        if (bare := re.fullmatch(rf"([^0-9]*){NUMBER}", line.text)) and is_only_a_verb(bare[1].rstrip("-+−")):
            line = self._names.vocabulary.read(f"{line.text} {self._names.money}")
        has_no_verb = line.shape == "9C" or bool(_THEN.match(line.text))
        change = change_in(line, self._names, (self._sign or "+" * is_timed) * has_no_verb)
        if has_no_verb and not (self._sign or self._points_to_it) and any(change.figure in e for e in self.price):
            # More of what it is paid in may be its upkeep.
            change = change._replace(sign=self._names.leaning.either(Doubt.SIGN, "+", "−")) if is_timed else change
        self._pricing, self._needing, self._sign = False, False, change.sign
        return change

    def _is_a_price(self, text: str, shape: str) -> bool:
        """Nothing may follow its number but a figure's name, lest a unit that is not known be taken for money."""
        is_whole = shape.endswith("C") or re.search(rf"{NUMBER}$", text)
        return bool(is_whole and re.fullmatch("[^C9d+-]*9C?" if _COSTS.search(text) else "9C?", shape))

    def _counted(self, text: str, number: str) -> str:
        """A building time, a limit or a start, which have a number and no figure."""
        if re.search(r"(?i)\b(?:turns?|ход\w*)\b", text):
            if not number.isdigit() or _NO_BUILDING.search(text):
                raise Unclear
            return self._t.plain("own-word.takes", turns=int(number), count=number)
        word = "at-first" if _STARTS.search(text) else "at-most" if _LIMIT.search(text) else ""
        return word and f"{self._t.plain(f'own-word.{word}')} {number}"
