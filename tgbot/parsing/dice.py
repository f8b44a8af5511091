"""A roll as people write it for a dice bot: `1к20`, `6x 4d6kh3`, `d20 + 5 adv`, `2d6 + Сила # выбиваю дверь`.

This finds where the formula ends and its comment begins. The rules read the formula.
"""

import re
from collections.abc import Collection

from rules.core.formula import LONGEST
from rules.core.refusal import Refusal
from states.fsm.shared import TypedRoll
from states.prose import Prose, Text

_BLANKED = str.maketrans("`🎲ёЁ", "  еЕ")
_DASHES = "-‐‑‒–—―−"
_SIGNS = f"{_DASHES}+*/×·∗⋅÷"
_DIE = "[dдкk][0-9%fф]"
_TIMES = re.compile(rf"\s*([0-9]{{1,3}})(?:\s*[xх×#]\s*(?=[0-9]*{_DIE})|\s+(?=[0-9]+{_DIE}))", re.I)
_SPACED = (
    r"(?:[0-9]+ ?)?[dдкk] ?(?:[0-9]+|%|[fф])!*(?: ?(?:k[hl]?|d[hl])[0-9]*)?"
    r"(?: ?[<>≥≤]=? ?[0-9]+| [st][0-9]+)?(?![\w<>=!])"
)
"""Dice of one kind, with any spaces that people leave in them."""
_WORD = rf"(?:[.,](?=[0-9])|[^{_SIGNS}\s().,:;#])+"
_OPENING = rf"(?:[{_DASHES}+(\s]|(?:min|max|мин|макс) ?\()*"
_SIGN = re.compile(rf"\s*(?:[{_SIGNS}]|[<>=≥≤]+(?= ?[0-9])|[xх](?= ?[0-9(]))", re.I)
_COMMA = re.compile(r"\s*[,;]")
_ADVANTAGE = re.compile(
    r"\s*(?:(?P<high>adv|advantage|преимущество|с преимуществом)|dis|disadv|disadvantage|помеха|с помехой)(?!\w)", re.I
)
_ONE_DIE = re.compile(r"(?<![\w.])1?([dдкk](?:[0-9]+|%))(?![\w!<>=])", re.I)


def read_roll(typed: Text, names: Collection[str] = ()) -> TypedRoll:
    """`names` are the figures that the formula may have."""
    typed = typed.stripped()
    line = typed.text[: 2 * LONGEST].partition("\n")[0].translate(_BLANKED)
    times = _TIMES.match(line)
    length, formula = _formula_in(line[(start := times.end() if times else 0) :], names)
    rest = typed.cut(start + length)
    lead = re.match(rf"[ `.,:;]*(?:#|[{_DASHES}] )?", rest.text)
    comment = rest.cut(lead.end() if lead else 0).stripped()
    prose = Prose.of(comment) if comment.text else Prose()
    return TypedRoll(formula=formula, times=int(times[1]) if times else 1, comment=prose)


def _formula_in(line: str, names: Collection[str]) -> tuple[int, str]:
    """How much of the line it takes, and the formula. Advantage may stand on either side, and alone means a d20."""
    if advantage := _ADVANTAGE.match(line):
        rest = line[advantage.end() :]
        implied = "" if re.match(rf"\s*{_SPACED}", rest, re.I) else "d20"
        written = _formula_at(implied + rest, names)
        length = advantage.end() + len(written) - len(implied)
    else:
        written = _formula_at(line, names)
        advantage = _ADVANTAGE.match(line, len(written))
        length = advantage.end() if advantage else len(written)
    if not (spaced := " ".join(written.split())):
        raise Refusal("dice-unread")
    formula = re.sub(rf"(?<!\w){_SPACED}", lambda dice: dice[0].replace(" ", ""), spaced, flags=re.I)
    if advantage:
        formula, found = _ONE_DIE.subn(rf"2\1{'kh' if advantage['high'] else 'kl'}", formula, 1)
        if not found:
            raise Refusal("roll-advantage")
    return length, formula


def _formula_at(line: str, names: Collection[str]) -> str:
    """Whatever follows a sign is part of the formula, so a mistyped figure is refused and never taken for a comment."""
    known = [rf"{re.escape(name.translate(_BLANKED))}(?!\w)" for name in sorted(names, key=len, reverse=True)]
    terms = "|".join([*known, _SPACED])
    term = re.compile(rf"{_OPENING}(?:{terms}|{_WORD})(?:\s*\))*", re.I)
    # A dash before words is punctuation, unless they are a figure, or it is a minus that may be meant for one.
    dash = re.compile(rf"\s+[{'–—―' if names else _DASHES}]\s+(?!{terms})[^\W\d]+(?![\w(])", re.I)
    end = 0
    while found := term.match(line, end):
        end = found.end()
        bracketed = line.count("(", 0, end) > line.count(")", 0, end)
        sign = _SIGN.match(line, end) or (_COMMA.match(line, end) if bracketed else None)
        if not sign or dash.match(line, end):
            break
        end = sign.end()
    return line[:end]
