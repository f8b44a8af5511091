"""A roll as people write it for a dice bot: `1к20`, `6x 4d6kh3`, `d20 adv +5 vs 15`, `2d6[fire] + d4; d8 # засада`.

This tells the terms from the words around them. The rules read each formula.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches

from rules.core.basics import NUMBER, Refusal
from rules.core.basics.formula_parser import FUNCTION, LONGEST, parse
from rules.core.features.free_rolls import unknown_words_named
from states.fsm.shared import TypedRoll
from states.stored.prose import Prose, Text
from tgbot.parsing.common.markup import DASHES, spelt

_DICE = (
    r"(?:[0-9]+(?: (?=[dдкk] ?[0-9]))?)?[dдкk] ?(?:[0-9]+|%|[fф])(?:!*+| ?(?:rr|ir|ro|r)[<>=]*[0-9]+)"
    r"(?: ?(?:k[hl]?|d[hl])[0-9]*| d1(?![0-9])|d[0-9]+|e)?(?: ?(?:cs[<>=]+|[st])[0-9]+)?(?![^\W_xх])"
)
"""Dice of one kind, with any spaces that people leave in them."""
_TIMES = re.compile(r"[\s`🎲]*([0-9]{1,3})(?:\s*[xх×#]\s*(?=[0-9]*[dдкk][0-9%fф])|\s+(?=[0-9]+[dдкk][0-9%fф]))", re.I)
_TESTS = {
    "≥": r">=|=>|≥|(?:vs\.?|dc|ac|против|against|сложность|сл|кд|кс)(?: (?:dc|ac|сл\w*|кд|кс))?(?=:? ?[0-9]):?",
    "≤": "<=|≤",
    ">": ">",
    "<": "<",
    "=": "=",
}
_UNDENIED = "(?<!без )(?<!no )(?<!without )"
_TOKENS = {
    "dice": _DICE,
    "number": rf"{NUMBER}(?: ?%)?(?![^\W_xх])",
    "high": rf"{_UNDENIED}(?:adv|advantage|(?:с )?преим\w*|with advantage)\b",
    "low": rf"{_UNDENIED}(?:dis|disadv|disadvantage|(?:с )?помех\w+|with disadvantage)\b",
    "drop": r"(?:drop (?:the )?lowest|без худшего)\b(?! [0-9])",
    "test": "|".join(_TESTS.values()),
    "sign": rf"[+*/×·∗⋅÷{DASHES}]|(?:[xх]|плюс|минус|plus|minus)(?= ?[0-9(])",
    "label": r"\[[^\[\]]*\]|\([^\W\d][^()0-9+*]*\)",
    "open": rf"{FUNCTION}|\(",
    "close": r"\)",
    "next": r"[;,\n]|(?:и|and)\b",
    "word": r"[^\W_][\w'’]*(?:-[^\W\d]+)*",
}
_IN_COMMENT = re.compile(
    rf"(?<!\w)(?:{_DICE}|{_TOKENS['high']}|{_TOKENS['low']}|(?-i:[a-z]{{1,2}})[0-9]|"
    r"[0-9]+ (?:раза?|times)\b|"
    r"(?:re-?roll|перебр|explod)\w*|"
    r"(?:keep|drop|остав|отбро|убер)\w* (?:the )?(?:[0-9]|high|low|best|worst|худ|луч|бол|мен))|"
    rf"(?:[+*×/<>≥≤]=?|(?<![0-9])[{DASHES}]|\b[xх]|\b(?:плюс|минус|plus|minus|vs|dc)) ?(?:[0-9]|{FUNCTION}|\0)",
    re.I,
)
"""A figure's name is given to it as a row of zero bytes."""
_WORDS_FOR_SIGNS = {"плюс": "+", "plus": "+", "минус": "-", "minus": "-"}


@dataclass
class _Roll:
    formula: str = ""
    sign: str = ""
    target: str = ""
    keeps: str = ""
    of_total: bool = False
    """Whether the test is surely of the total, and not of each die."""

    def add(self, text: str) -> None:
        setattr(self, side := "target" if self.sign else "formula", f"{getattr(self, side)} {text}".lstrip())

    def written(self, names: tuple[str, ...], language: str) -> str:
        formula = self.formula if re.search(_DICE, self.formula, re.I) or not self.keeps else f"d20 {self.formula}"
        if self.keeps:
            dice = max(re.finditer(_DICE, formula, re.I), key=lambda each: each[0].endswith("20"))
            if not (die := re.fullmatch(r"1?([dдкk](?:[0-9]+|%))", dice[0], re.I)):
                raise Refusal("roll-advantage")
            formula = f"{formula[: dice.start()]}2{die[1]}{self.keeps}{formula[dice.end() :]}"
        read = parse(formula, names, language)
        if not self.sign:
            return read.text
        target = parse(self.target, names, language)
        if (
            [read.tree] == read.pools
            and read.pools[0].count > 1
            and isinstance(target.constant, int)
            and not self.of_total
        ):
            faces, limit = read.pools[0].faces, target.constant - (self.sign in "≥<")
            if not read.pools[0].fudge and (faces[0] <= limit < faces[-1] or (self.sign == "=" and limit in faces)):
                return parse(f"{read.text}{self.sign}{target.text}").text  # Some faces meet it, so they are counted.
        return f"{read.text} {self.sign} {target.text}"


def read_roll(typed: Text, names: Collection[str] = (), language: str = "") -> TypedRoll:
    """`names` are the figures that the formula may have. Labels join the comment."""
    typed = typed.stripped()
    times = _TIMES.match(typed.text)
    start = times.end() if times else 0
    free = mark if (mark := typed.text.find("#", start)) >= 0 else len(typed.text)
    rolls, labels, end = _rolls_in(typed.text[: min(free, 2 * LONGEST)], start, tuple(names))
    if not any(roll.formula or roll.keeps for roll in rolls):
        raise Refusal("dice-unread")
    masked = re.sub("|".join(map(spelt, names)) or "(?!)", lambda name: "\0" * len(name[0]), typed.text, flags=re.I)
    if stray := _IN_COMMENT.search(masked, end, free):
        raise Refusal("roll-comment", at=typed.text[stray.start() : free][:30].strip())
    lead = re.compile(rf"[\s`.,:;]*(?:#|[{DASHES}] (?<!\n. ))?").match(typed.text, end)
    words = [*(Text(text=label) for label in labels), typed.cut(lead.end() if lead else end).stripped()]
    with unknown_words_named():
        formula = "; ".join(roll.written(tuple(names), language) for roll in rolls)
    comment = Prose.of(Text.joined([each for each in words if each.text] or [Text()], " "))
    return TypedRoll(formula=formula, times=int(times[1]) if times else 1, comment=comment)


def _rolls_in(text: str, start: int, names: tuple[str, ...]) -> tuple[list[_Roll], list[str], int]:
    """With their labels, and where the comment begins. A label is a word, or anything in brackets."""
    figures = "|".join(map(spelt, sorted(names, key=len, reverse=True))) or "(?!)"
    pattern = "|".join(f"(?P<{kind}>{each})" for kind, each in ({"figure": figures} | _TOKENS).items())
    rolls, labels, waiting, end, depth, due, parted = [_Roll()], list[str](), list[str](), start, 0, True, False
    for found in re.compile(pattern, re.I).finditer(text, start):
        kind, token, roll = str(found.lastgroup), found[0], rolls[-1]
        begun = bool(roll.formula or roll.keeps)
        if kind in ("label", "word", "figure") and not (due and roll.formula):
            if kind == "label" and _IN_COMMENT.search(token):
                break
            if kind == "figure" and not begun and re.match(rf" ?[+{DASHES}]", text[found.end() :]):
                roll.add(token)
                due = False
            elif len(waiting := [*waiting, token]) > (2 if parted or not begun else 1) + (kind == "label"):
                break
            continue
        if kind == "next" and not depth:
            parted = True
            continue
        if kind == "dice" and not due and not depth:
            rolls.append(roll := _Roll())
        elif (kind in ("number", "open") and not due) or (
            kind in ("sign", "test") and _is_punctuation(text, found, names, waiting)
        ):
            if kind == "number" and not re.match(r" [^\W\d]", text[found.end() :]):
                raise Refusal("roll-comment", at=token)
            break
        if kind in ("high", "low"):
            if roll.keeps:
                raise Refusal("roll-advantage")
            roll.keeps = "kh" if kind == "high" else "kl"
        elif kind == "drop":
            roll.formula += "dl1"
        elif kind == "sign" and re.compile(r"(?<= )[xх][0-9]+(?![\w!])").match(text, found.start()):
            raise Refusal("roll-times")
        elif kind == "test" and not roll.sign and not due:
            roll.of_total = token[0].isalpha() or text[found.start() - 1 : found.end() + 1] == " ≥ "
            roll.sign, due = next((sign for sign, each in _TESTS.items() if re.fullmatch(each, token)), "≥"), True
        else:
            roll.add(token.replace(" ", "") if kind == "dice" else _WORDS_FOR_SIGNS.get(token.lower(), token))
            depth, due = depth + (kind == "open") - (kind == "close"), kind in ("sign", "open", "next")
        labels, waiting, end, parted = labels + waiting, [], found.end(), False
    return rolls, labels, end


def _is_punctuation(text: str, sign: re.Match[str], names: tuple[str, ...], label: list[str]) -> bool:
    """A dash before words is, unless they are a figure, or it is a minus that may be meant for one."""
    word = (text[sign.end() :].split() or [""])[0]
    like_a_name = word.istitle() or get_close_matches(word.capitalize(), names, 1, 0.75)
    dashes = "–—―" if names and like_a_name and text[sign.start() - 1] != "\n" else DASHES
    terms = "|".join([*map(spelt, names), _DICE, FUNCTION])
    in_a_word = rf"|(?<=[^\W\d])[{DASHES}]" * bool(label)
    words = re.compile(rf"(?:(?<=\s)[{dashes}]\s+|[<>=]\s*)(?!{terms})[^\W\d]{in_a_word}", re.I)
    return bool(words.match(text, sign.start()))
