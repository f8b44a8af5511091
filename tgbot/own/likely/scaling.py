"""Likely readings that take their numbers from a kind's own line: a price that rises, and a yield that is scaled."""

import re

from tgbot.own.likely.conditions import condition_in
from tgbot.own.likely.names import Names, may_be_secret
from tgbot.own.likely.unclear import Unclear
from tgbot.text.wording import Wording

_DEARER = re.compile(
    r"(?i)(?=.*(?:следующ|предыдущ|кажд\w+ нов|с кажд|"
    r"next|last|previous|further|additional|each time|every time|with each))"
    r"(?=.*(?:дорож|цена (?:\w+ )?(?:раст|удва|выраст)|"
    r"more|dearer|price (?:\w+ )?(?:rises|goes up|doubles|increases)|twice))"
)
_TWICE = re.compile(r"(?i)вдвое|в 2 раза|удва|twice|doubl")
_LESS = re.compile(r"(?i)меньше|ниже|пада|теря|половин|less|fewer|hal[fv]|lose")
_MORE = re.compile(r"(?i)больше|выше|удва|more|twice|doubl")
_WHEN = re.compile(
    r"(?i)(?:(?:if|when|while|если|когда|пока) (?P<test>[^,:]+)[,:]|"
    r"(?:во время|при|в|during(?: an?| the)?|in(?: an?| the)?|an?|the|) ?(?P<flag>\w+),?) (?P<rest>.+)"
)


def is_of_a_rise(text: str) -> bool:
    return bool(_DEARER.match(text))


def risen(price: dict[str, str], kind: str, text: str, names: Names) -> list[str]:
    """The amounts of a price that goes up with each one bought, by a sum, by a share, or twofold."""
    line = names.vocabulary.read(text := names.plain(text))
    numbers = [line.words(at, at + 1) for at, each in enumerate(line.shape) if each == "9"]
    named = [e.nouns[0].name for e in line.tokens if e.kind == "C" and e.nouns[0].name in names.figures] or [*price]
    if not is_of_a_rise(text) or not all(map(str.isdigit, price.values())) or not {*named} <= {*price}:
        raise Unclear
    bought = f"({kind} − {names.starts[kind]})" if names.starts.get(kind) else kind
    if _TWICE.search(text) and numbers in ([], ["2"]):
        rise = f"× 2 ^ {bought}"
    elif len(numbers) == 1 and numbers[0].endswith("%"):
        rise = f"× (1 + {numbers[0]}) ^ {bought}"
    elif len(numbers) == len(named) == 1:
        rise = f"+ {numbers[0]} × {bought}"
    else:
        raise Unclear
    return [f"({amount} {rise}) {name}" if name in named else f"{amount} {name}" for name, amount in price.items()]


def rising_price_line(line: str, names: Names, t: Wording) -> str:
    """Apart from the thing's own line: "Each castle costs 10% more than the last"."""
    kind = _only_kind(line, names)
    if may_be_secret(line) or not (price := names.entries[kind].price):
        raise Unclear
    return f"{kind}: {t.plain('own-word.costs')} {', '.join(risen(price, kind, line, names))}"


def scaled_yield_line(line: str, names: Names, t: Wording) -> str:
    """ "In a drought farms give half". It is a rule of its own, which can be a secret while the yield is known."""
    if not (said := _WHEN.fullmatch(re.sub(r" ?\([^()0-9]*\)", "", line).rstrip("."))):
        raise Unclear
    flag, rest = names.vocabulary.plainly(said["flag"] or ""), said["rest"]
    if not said["test"] and (flag not in names.figures or names.starts.get(flag) != 0):
        raise Unclear
    kind, read = _only_kind(rest, names), names.vocabulary.read(names.plain(rest))
    gains = {name: text[2:] for name, text in names.entries[kind].yields.items() if re.fullmatch(r"\+ [0-9.]+", text)}
    named = [e.nouns[0].name for e in read.tokens if e.kind == "C" and e.nouns[0].name != kind] or [*gains]
    numbers, is_less = re.findall("[0-9]+%?", rest), bool(_LESS.search(rest))
    if not named or not {*named} <= {*gains} or not (is_less or _MORE.search(rest)):
        raise Unclear
    if len(numbers) == 1 and numbers[0].endswith("%"):
        share = f"{numbers[0]} × "
    elif numbers in ([], ["2"]) and (_TWICE.search(rest) or re.search("(?i)hal[fv]|половин", rest)):
        share = "50% × " * is_less
    else:
        raise Unclear
    changes = ", ".join(f"{name} {'−' if is_less else '+'} {share}{gains[name]} × {kind}" for name in named)
    when = condition_in(said["test"], names) if said["test"] else f"{flag} > 0"
    return f"{t.plain('own-word.if')} {when}: {changes}" + f" ({t.plain('rule-word.gm')})" * may_be_secret(line)


def _only_kind(text: str, names: Names) -> str:
    named = {noun.name for each in names.vocabulary.read(text).tokens for noun in each.nouns[:1]}
    if len(kinds := named & names.entries.keys()) != 1:
        raise Unclear
    return kinds.pop()
