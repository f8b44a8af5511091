"""The terms of a thing to buy, gathered from the clauses of its line one at a time."""

import re

from rules.core.basics import NUMBER
from tgbot.own.likely.clauses import HEDGES, Change, change_in
from tgbot.own.likely.conditions import condition_in
from tgbot.own.likely.lines import EACH_TURN
from tgbot.own.likely.names import Names, is_of_people
from tgbot.own.likely.unclear import Doubt, Unclear, given
from tgbot.own.likely.verbs import is_only_a_verb
from tgbot.own.parsing.kind_words import A_BODY, A_BONUS, BUILDING_TIME, ONCE, WITHOUT
from tgbot.own.parsing.parts import EVERY_N, section_of
from tgbot.parsing.common.vocabulary import Line
from tgbot.text.wording import Wording

_ONCE = re.compile(rf"(?i)\b(?:{ONCE})\b")
NEEDS = re.compile(
    r"(?i)\b(?:needs?|req|unless you have|unlocked|unlocks (?:at|with)|must |gotta have|available|"
    r"only (?:with|if|after)|без \w+(?: \w+)? не|нуж|надо|необходим|услови|"
    r"треб|доступ|наличи|только (?:при|с|после|если))"
)
STAFF = re.compile(r"(?i)\b(?:employs?|staffed|worked by|manned|to (?:work|staff|operate)|занима|работа[ею]т|трудят)")
_EACH_ONE = re.compile(r"(?i)\b(?:each|apiece|кажд)")
LIMIT = re.compile(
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
_OPENS_THE_WAY = re.compile(r"(?i)(?:lets you|allows|unlocks(?! at| with)|позволяет|открывает) ")
_UNIQUE = re.compile("(?i)once only|only once|unique|(?:can )?only be \\w+ once")
APIECE = re.compile(
    f"(?i)(?: (?:each|apiece|for the first|за перв\\w+|to (?:hire|build|buy|recruit|raise)|(?:за|per|an?) {A_BODY}))+$"
)
_COMPARES = re.compile(r"(?i)[<>≥≤]|\b(?:least|than|over|above|below|under|ниже|выше|мен\w+|бол\w+|хотя)\b")
_NO_BUILDING = re.compile(r"(?i)\b(?:only|from|until|lasts?|for|every|turn [0-9]|только|с|до|на|раз|после|действует)\b")
_THEN = re.compile(r"(?i)(?:then|затем|потом|далее|это ещ[её]) [0-9]")
_COSTS = re.compile(r"(?i)\b(?:costs?|price|for|is|are|be|за|по|цена|найм|сто[ия]т|стоимость|обойд\w+|обход\w+)\b")


class Terms:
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
        text = APIECE.sub("", EACH_TURN.sub("", _ONCE.sub("", _UNIQUE.sub("only 1", typed))).strip())
        line = self._names.vocabulary.read(text)
        numbers = [line.words(at, at + 1) for at, kind in enumerate(line.shape) if kind in "9d"]
        named = [each.nouns[0].name for each in line.tokens if each.kind == "C"]
        if not numbers and _OPENS_THE_WAY.match(text):
            self._names.leaning.passed_over.append(typed)
        elif not (numbers or named):
            if is_once or is_timed or any(each.search(text) for each in (HEDGES, NEEDS, LIMIT, _TAKES_TIME)):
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
        elif not is_timed and (NEEDS.search(text) or (self._needing and not re.search("[-+uv]", line.shape))):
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
            STAFF.search(typed) or (NEEDS.search(typed) and (is_met or _EACH_ONE.search(typed)))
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
        word = "at-first" if _STARTS.search(text) else "at-most" if LIMIT.search(text) else ""
        return word and f"{self._t.plain(f'own-word.{word}')} {number}"
