"""The changes in a sentence, from its names, its numbers and the drift of its verbs.

Other words are passed over. A number or a name that finds no place spoils the whole, which raises `Unclear`.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rules.core.basics.formula_names import is_russian
from tgbot.own.likely.names import Names, may_be_secret
from tgbot.own.likely.unclear import Doubt, Unclear, given
from tgbot.own.likely.verbs import PAYS, TAX, has_a_verb, sign_in
from tgbot.parsing.common.russian import may_be
from tgbot.parsing.common.vocabulary import Line

_AN_ITEM = re.compile(
    r"(?i)\b(?:expens|upkeep|maint|wages|costs?|income|spending|collect|budget|treasury|"
    r"расход|содерж|жалов|доход|трат|поступа|зачисл|бюджет|казн)"
)
"""Of a budget, and so a share of any other figure is paid in money."""
_OF = re.compile("(?i)% (?:от|of) ")
_OF_A_FLOW = re.compile(r"(?i)\b(?:income|production|output|yield|доход|производств|добыч)")
"""A share of this is not a share of what is held."""
_PER = re.compile(
    r"(?i)\b(?:each|every|per|apiece|a (?:head|man|piece|unit)|кажд\w+|всяк\w+)\b|"
    r"[^\W\d] (?:на|за|с) (?:[0-9]+ (?!млн|млрд|тыс|пункт))?[^\W\d]+\W*$"
)
HEDGES = re.compile(
    r"(?i)\b(?:if|unless|until|while|when|except|only|or|not?|never|nothing|half|double|twice|than|up to|"
    r"at (?:most|least)|max\w*|min\w*m|chance|may|can|first|second|third|other|round\w*|dozen|\w+ty|"
    r"(?!earth|north|south|month|wealth|health|growth)\w{3,}th|если|пока|когда|кроме|только|или|либо|не|без|пол\w*сот\w+|"
    r"else|otherwise|once|иначе|однократно|\w*разово|below|under|above|over|при|ниже|выше|больше|меньше|"
    r"вдвое|максимум|минимум|шанс\w*|мо[жг]\w+|раз|через|округл\w+|превраща\w+|\w+дцат\w+|сорок\w?|\w+десят\w*|"
    r"перв\w+|втор[оы]\w|трет\w+|четв[её]рт\w+|пят[оы]\w|десят[оы]\w)\b(?<!city)(?<!lty)(?<!ity)|n['’]t|/"
)
"""Words that may limit a change or count, and so cannot be passed over."""
_EVERY = re.compile(r"(?i)\b(?:per|every|each|кажд\w+|на|за|с) $")
_OF_MONEY = re.compile(
    r"(?i)\b(?:expens|income|tax|upkeep|списыва|капа|поступа|расход|доход|налог|обход)\w*:? "
    r"(?:are |is |a flat |по |в )*$"
)
"""Before a bare number."""
_NO_PLAIN_CHANGE = re.compile(r"(?i)\b(?:sell|sold|buy|start|begin|cannot|прода|куп|старт|начина|нельзя)")
"""Whichever sign it were given, it would be misread."""
_THOUSAND, _FEW = 1000, 5
_IDIOMS = {
    r"^(?:(?:you )?(?:earn|get|gain) )?([0-9.]+%) interest on (?:your |unspent )?(?!debt|loan)(.+)": r"\2 + \1",
    r"^(?:unspent |your |the )?(\w+) earns? ([0-9.]+%) interest$": r"\1 + \2",
    r"^(?:you )?pay ([0-9.]+%) interest on (?:your )?(.+)": r"expenses: \1 \2",
    r"^roll ([0-9]*d[0-9]+) and add it to (.+)": r"\2 + \1",
    r" to death\b": "",
    r"\bpays (?:each|every) \w+ (?=[0-9])": "pays you ",
}
"""Put as sentences with a verb for each change."""
_RESET = re.compile(r"(?i)\b(?:обнул\w+|resets?)\b")
_BETWEEN_CHANGES = re.compile(r"(?i)(?:[;!]|[,.](?![0-9])|\b(?:and|but|plus|и|но|а)\b)")


class Change(NamedTuple):
    figure: str
    sign: str
    amount: str
    factor: str = ""
    """The figure for each of which it applies."""

    def rounded(self, how: str) -> "Change":
        """With its own amount rounded by this function, and not what the figure comes to."""
        how, share = rounding(how, self.figure), self.factor.partition("(")[2]
        if share:
            return self._replace(factor=f"{how}({share}")
        if not re.search("[%.,]", self.amount):
            return self
        return self._replace(amount=f"{how}({self.amount} × {self.factor or self.figure})", factor="")

    def __str__(self) -> str:
        terms = (self.amount * (self.amount != "1" or not self.factor), self.factor)
        return f"{self.figure} {self.sign} {' × '.join(filter(None, terms))}"


def rounding(how: str, figure: str) -> str:
    """The function `floor` or `ceil`, in the language of this figure's name."""
    return {"floor": "вниз", "ceil": "вверх"}[how] if is_russian(figure) else how


def changes_in(text: str, names: Names, figure: str = "") -> list[Change]:
    """An amount that names nothing is of this `figure`."""
    for form, plain in _IDIOMS.items():
        text = re.sub(form, plain, text, flags=re.I)
    sentences = re.split(r"[.!](?![0-9])", names.without_nation(text))
    if not (changes := [each for part in sentences for each in _of_a_sentence(part, names, figure)]):
        raise Unclear
    return changes


def _of_a_sentence(text: str, names: Names, figure: str) -> list[Change]:
    """A clause with no subject goes on with the last: "each mill burns 2 coal and makes 1 steel and 1 soot".

    Where one change is for each of something, another that does not say what it is for may be too.
    """
    changes, subject, at_first = list[Change](), "", len(names.leaning.met)
    for line, own in _clauses(text, names):
        after_story = own if own.text != line.text and not changes else None
        line = _with_its_figure(line, names, changes[-1].figure if changes else figure)
        is_an_amount = line.shape.lstrip("+-")[:1] in ("9", "d")
        goes_on = changes and (is_an_amount or line.shape[0] in "uv" or has_a_verb(line.words(0, 1)))
        doubts, told = len(names.leaning.met), sign_in(line, None, names)
        sign = changes[-1].sign if changes and is_an_amount else ""
        change = change_in(line, names, sign, subject * bool(goes_on), after_story)
        if changes and names.leaning.met[at_first:] and (told or names.leaning.met[doubts:]):
            raise Unclear  # A doubt about a sign is of all of the changes, or they are more than changes.
        first = next((each.nouns[0].name for each in line.tokens if each.kind == "C"), "")
        subject = subject if goes_on else change.factor * (first != change.figure and "%" not in change.amount)
        changes.append(change)
    if len({bool(each.factor) for each in changes if "%" not in each.amount}) > 1:
        raise Unclear
    return changes


def _with_its_figure(line: Line, names: Names, figure: str) -> Line:
    """ "Each villager eats 1 grain, each warrior eats 2" leaves out the figure that was last named."""
    is_short = figure and re.fullmatch("(?:e?C[wuv]+|[uvw]?)b?[-+]?9", line.shape)
    if is_short and ("C" not in line.shape or line.shape[0] == "e" or line.tokens[0].nouns[0].name in names.kinds):
        return names.vocabulary.read(f"{line.text} {figure}")
    return line


def change_in(line: Line, names: Names, sign: str = "", factor: str = "", after_story: Line | None = None) -> Change:
    """The `sign` and the `factor` hold unless the clause has its own.

    In "the Senate gathers, a toll of 100" only the words `after_story` can tell a gain from a loss.
    """
    numbers = [at for at, kind in enumerate(line.shape) if kind in "9d"]
    nouns = {each.nouns[0].name: at for at, each in enumerate(line.tokens) if each.kind == "C"}
    if (
        len(nouns) > 2
        or len(numbers) > max(len(nouns), 1)
        or re.search(r"[qLTf=]|\*[^C9]|[^C9]\*|[9C][-+][^9d]", line.shape)
        or HEDGES.search(_without_names(line))
    ):
        raise Unclear
    if _OF.search(line.text) and not re.search("9.*C", line.shape):
        raise Unclear  # It is a share of what the rules do not count.
    if re.search(r"(?i)% (?:more|less|extra|fewer)\b", line.text):
        raise Unclear  # It is more than would have come, and no share of what is held.
    if len(nouns) == 1 and "%" in line.text and _OF_A_FLOW.search(_without_names(line)) and not _OF.search(line.text):
        raise Unclear
    if not numbers:
        if len(nouns) == 1 and _RESET.search(line.text):
            return Change(next(iter(nouns)), "=", "0")
        raise Unclear
    counted = _counted(line, numbers)
    number = next(at for at in numbers if at != counted)
    figure, amount = _figure_at(line, number, nouns, names), line.words(number, number + 1)
    if figure not in names.figures and (len(nouns) > 1 or figure not in names.kinds or _AN_ITEM.search(line.text)):
        raise Unclear
    if other := next((name for name in nouns if name != figure), ""):
        is_linked = _PER.search(line.text) or re.search("[*e]", line.shape) or "%" in amount or counted == 0
        is_linked = is_linked or (other in names.kinds and nouns[other] < number)
        if (said := line.words(nouns[other] - 1, nouns[other] + 1)).startswith("с ") and not may_be(said[2:], "gent"):
            raise Unclear  # «С храмом» is with one, and «с храма» from each.
        each = "" if counted is None else line.words(counted, counted + 1)
        is_in_those_units = each.isdigit() and int(each) >= _THOUSAND * max(names.starts.get(other, int(each)), 1)
        if "%" in amount and (other in names.kinds or re.match(r"(?i)\w+ (?:забира|takes)", line.text)):
            raise Unclear
        is_in_all = not is_linked and counted is None and _is_for_all(amount, figure, other, names)
        if not is_in_all and (not is_linked or counted not in (None, nouns[other] - 1) or is_in_those_units):
            raise Unclear
        whole = f"{rounding('floor', other)}({other} / {each})"
        factor = "" if is_in_all else whole if each not in ("", "1") else other
    elif counted is not None or (_PER.search(line.text) and not factor):
        raise Unclear
    elif "%" in amount and figure != names.money and any(each.search(line.text) for each in (TAX, PAYS, _AN_ITEM)):
        figure, factor = given(names.money), figure
    told = sign_in(line, nouns.get(other), names)
    if after_story and not (other and told):
        told = sign_in(after_story, None, names) or None
    if not (sign := told or sign * (told is not None)):
        if (
            _NO_PLAIN_CHANGE.search(line.text)
            or amount == "0"
            or _EVERY.search(line.text, 0, line.tokens[number].start)
        ):
            raise Unclear
        sign = names.leaning.either(Doubt.SIGN, "+", "−")
    return Change(figure, sign, amount, factor)


def _is_for_all(amount: str, figure: str, eaters: str, names: Names) -> bool:
    """ "The people eat 40 food" is not 40 each, where that would come to many times all that there is."""
    starts = names.starts
    return (
        amount.isdigit()
        and int(amount) > _FEW
        and int(amount) * starts.get(eaters, 0) > _FEW * starts.get(figure, 0) > 0
    )


def _counted(line: Line, numbers: list[int]) -> int | None:
    """Of two numbers, the one after "per" or "every"."""
    after = [at for at in numbers if _EVERY.search(line.text, 0, line.tokens[at].start)]
    after = after or [0] * bool(re.fullmatch("9C[wuv]9C", line.shape))  # "2 warriors eat 1 ration"
    if numbers[1:] and len(after) != 1:
        raise Unclear
    if numbers[1:]:
        return after[0]
    if re.search("e9|Cb9C", line.shape):
        raise Unclear
    return None


def _without_names(line: Line) -> str:
    text = line.text
    for each in (each for each in reversed(line.tokens) if each.nouns):
        text = text[: each.start] + text[each.end :]
    return text


def _clauses(text: str, names: Names) -> Iterator[tuple[Line, Line]]:
    """Words with no number wait for the next that has one, which also comes alone.

    At the end, they count only if they name a figure.
    """
    waiting = ""
    for piece in _BETWEEN_CHANGES.split(text):
        if re.search("[9d]", (line := names.vocabulary.read(waiting := f"{waiting} {piece}".strip())).shape):
            waiting = ""
            yield line, names.vocabulary.read(piece.strip())
    if "C" in (line := names.vocabulary.read(waiting)).shape:
        yield line, line
    elif HEDGES.search(waiting) or _PER.search(waiting) or (waiting.count(" ") > 2 and not may_be_secret(waiting)):
        raise Unclear


def _figure_at(line: Line, number: int, nouns: dict[str, int], names: Names) -> str:
    """The one that this number is so much of."""
    shape, is_a_share = line.shape, "%" in line.words(number, number + 1)
    if times := re.search(r"(C)\*9|9\*(C)", shape) or (is_a_share and len(nouns) > 1 and re.search("9e?w?(C)", shape)):
        is_money = TAX.search(line.text) or re.search(r"(?i)\b(?:income|доход)", line.text)
        others = (name for name, at in nouns.items() if at != times.start(times.lastindex or 1))
        return given(next(others, names.money if is_money else ""))
    if is_a_share and len(nouns) > 1:
        raise Unclear
    if after := re.compile("[9d][wub]?C|9ew?C" if is_a_share else "[9d](?:[wub]|wb|(?<=.)t)?C").match(shape, number):
        return line.tokens[after.end() - 1].nouns[0].name
    if not nouns and shape.endswith("9") and _OF_MONEY.search(line.text[: line.tokens[number].start].rstrip("+-−")):
        return names.money
    if not nouns and re.search(r"(?i)[0-9] ?(?:млн|млрд|million|billion|bn)\W*$", line.text):
        return names.money
    before = [name for name, at in nouns.items() if at < number and shape[at - 1 : at] != "e"]
    if len(before) != 1 or shape[number + 1 : number + 2] == "w" or shape[number - 1] in ("t" if is_a_share else "tC"):
        raise Unclear
    return before[0]
