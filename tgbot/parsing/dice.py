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
_TIMES = re.compile(
    r"\s*([0-9]{1,3})(?:\s*[xх×#]\s*|\s+)(?=[0-9]+[dдкk][0-9%fф]|(?<!\s)[dдкk][0-9%fф]|(?<=[xх×#]\s)[dдкk])", re.I
)
_SPACED = r"(?:[0-9]+ ?)?[dдкk] ?(?:[0-9]+|%|[fф])!*(?: (?:k[hl]?|d[hl])[0-9]*)?(?: ?[<>≥≤]=? ?[0-9]+| [st][0-9]+)?(?![\w<>=!])"
_WORD = rf"(?:[.,](?=[0-9])|[^{_SIGNS}\s().,:;#])+"
_OPENING = rf"(?:[{_DASHES}+(\s]|(?:min|max|мин|макс) ?\()*"
_SIGN = re.compile(rf"\s*(?:[{_SIGNS}<>=≥≤]|[xх](?= ?[0-9(]))", re.I)
_COMMA = re.compile(r"\s*[,;]")
_EDGE = re.compile(
    r"\s*(?:(adv(?:antage)?|преимущество|с преимуществом)|dis(?:adv(?:antage)?)?|помеха|с помехой)(?!\w)", re.I
)
_ONE_DIE = re.compile(r"(?<![\w.])1?([dдкk](?:[0-9]+|%))(?![\w!<>=])", re.I)


def read_roll(typed: Text, names: Collection[str] = ()) -> TypedRoll:
    """`names` are the figures that the formula may have."""
    typed = typed.stripped()
    line = typed.text[: 2 * LONGEST].partition("\n")[0].translate(_BLANKED)
    times = _TIMES.match(line)
    start = times.end() if times else 0
    if edge := _EDGE.match(line, start):
        start = edge.end()
        bare = not re.match(rf"\s*{_SPACED}", line[start:], re.I)
        end = _formula_end(f"{' ' * (start - 1)}0{line[start:]}" if bare else line, start - bare, names)
        formula = "d20" * bare + line[start:end]
    else:
        end = _formula_end(line, start, names)
        formula, edge = line[start:end], _EDGE.match(line, end)
        end = edge.end() if edge else end
    formula = re.sub(
        rf"(?<!\w){_SPACED}", lambda found: found[0].replace(" ", ""), " ".join(formula.split()), flags=re.I
    )
    if edge:
        formula, found = _ONE_DIE.subn(rf"2\1{'kh' if edge[1] else 'kl'}", formula, 1)
        if not found:
            raise Refusal("roll-advantage")
    if not formula:
        raise Refusal("dice-unread")
    lead = re.match(rf"[\s`.,:;]*(?:#|[{_DASHES}]\s)?", typed.text[end:])
    comment = typed.cut(end + (lead.end() if lead else 0)).stripped()
    return TypedRoll(
        formula=formula, times=int(times[1]) if times else 1, comment=Prose.of(comment) if comment.text else Prose()
    )


def _formula_end(line: str, start: int, names: Collection[str]) -> int:
    """Whatever follows a sign is part of the formula, so a mistyped figure is refused and never taken for a comment."""
    known = [rf"{re.escape(name.translate(_BLANKED))}(?!\w)" for name in sorted(names, key=len, reverse=True)]
    term = re.compile(rf"{_OPENING}(?:{'|'.join([*known, _SPACED, _WORD])})(?:\s*\))*", re.I)
    # A dash before words is punctuation, unless they are a figure, or a minus sign could be meant for one.
    dash = re.compile(rf"\s+[{'–—―' if names else _DASHES}]\s+(?!{'|'.join([*known, _SPACED])})[^\W\d]+(?![\w(])", re.I)
    end = start
    while found := term.match(line, end):
        end = found.end()
        bracketed = line.count("(", start, end) > line.count(")", start, end)
        sign = _SIGN.match(line, end) or (_COMMA.match(line, end) if bracketed else None)
        if not sign or dash.match(line, end):
            break
        end = sign.end()
    return end
