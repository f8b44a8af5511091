"""Amounts of figures in a price, a yield or a requirement: `30 золота и 5 еды`, `нужно 2 рынка`."""

import re
from contextlib import suppress

from rules.core.basics import Refusal
from rules.core.basics.figure import LONGEST_NAME
from tgbot.own.parsing.words import RuleWords, with_signs
from tgbot.parsing.common.markup import DASHES
from tgbot.parsing.common.money import is_a_coin
from tgbot.parsing.rules.turn_lines import why_unread


def amounts_in(text: str, words: RuleWords) -> list[tuple[str, str]]:
    """`30 золота и 5 еды`, `Золото 30`, or a formula with the figure after it. Empty if it is none of these."""
    line = words.vocabulary.read(text)
    if re.fullmatch(r"9C?(?:[+,]9C?)*[+,]9C", line.shape):  # Nobody writes one price as a sum of plain numbers.
        amounts = (line.words(*each.span()) for each in re.finditer("9C?", line.shape))
        return [pair for each in amounts for pair in amounts_in(each, words)]
    if last := re.fullmatch(r"(.*[9C)d])[pb]?C", line.shape):
        name, amount = line.tokens[-1].nouns[0].name, line.words(0, last.end(1))
    elif first := re.fullmatch(r"C:?([9(d].*)", line.shape):
        name, amount = line.tokens[0].nouns[0].name, line.words(*first.span(1))
    elif line.shape == "9" and len(money := [e for e in words.figures.all if not e.entry and not e.is_worked_out]) == 1:
        name, amount = money[0].name, text
    elif words.money and (line.shape == "9" or (line.shape == "9w" and is_a_coin(line.words(1, 2), words.money))):
        name, amount = words.money, line.words(0, 1)
    elif unknown := re.fullmatch(r"[-+]?9(w+)", line.shape):
        raise Refusal("no-such-figure", name=line.words(*unknown.span(1))[:LONGEST_NAME])
    elif line.shape == "9":
        raise Refusal(
            "price-of-what",
            place=line.words(0, 1),
            name=next((e.name for e in money if not (e.percent or e.high)), "…"),
        )
    else:
        return []
    with suppress(Refusal):  # Brackets that only set a formula off from its figure's name.
        amount = words.formula(amount[1:-1]) if amount[0] + amount[-1] == "()" else amount
    return [(name, words.amount(name, amount))]


def added_by(text: str, words: RuleWords, sign: str) -> list[tuple[str, str]]:
    """Change lines, or amounts that take the `sign`."""
    if words.are_changes(text):
        effects = words.effects(text)
        plain = all(each.how == "add" and not each.turns and (sign == "+" or each.value[0] == "−") for each in effects)
        return [(each.name, each.value) for each in effects] * plain
    if re.match(rf"[^\W\d][\w ]* ?[+{DASHES}]", text):
        raise why_unread(text, words.names, words.language)
    amounts = amounts_in(text, words)
    if any(each[0] in "-−" for _, each in amounts):
        raise Refusal("yield-or-upkeep", place=text[:100], name=amounts[0][0], amount=amounts[0][1].lstrip("-− "))
    return [(name, f"{sign} ({each})" if re.search(" [+−] ", each) else f"{sign} {each}") for name, each in amounts]


def requirement_in(text: str, words: RuleWords) -> str:
    """A bare name asks for one of it, and `2 рынка` for two."""

    def spelt_out(piece: str) -> str:
        line = words.vocabulary.read(piece := re.sub("(?i)^(?:an?|ещ[её]) ", "", piece))
        if re.search("[<>≥≤≠]", piece) or line.shape not in ("C", "9C", "C9"):
            return piece
        at, name = line.shape.find("9"), line.tokens[line.shape.index("C")].nouns[0].name
        if at == 0 and not any(each.entry and each.name == name for each in words.figures.all):
            raise Refusal("needs-or-costs", name=name, number=line.words(0, 1))
        return f"{name} ≥ {line.words(at, at + 1) if at >= 0 else 1}"

    return words.condition("".join(map(spelt_out, re.split("( (?:и|или|and|or) )", with_signs(text)))))
