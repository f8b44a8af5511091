"""A kind's price, building time, yields, limit and requirement, from the clauses of its line."""

import re

from rules.core.basics import NUMBER, Figure, Refusal, Seen, name_key
from rules.core.basics.figure import CatalogueEntry
from rules.core.basics.formula_names import is_russian
from rules.core.basics.formula_parser import parse
from rules.core.basics.number import number_text
from tgbot.own.parsing.amounts import added_by, amounts_in, requirement_in
from tgbot.own.parsing.catalogue import clauses_of
from tgbot.own.parsing.kind_words import (
    A_BONUS,
    ALSO,
    BUILDING_TIME,
    FREE,
    HIRING,
    NOT_SOLD,
    ONCE,
    OPENING,
    OPENINGS,
    REPRICED,
    TURNLY,
    WITHOUT,
)
from tgbot.own.parsing.parts import EVERY_N
from tgbot.own.parsing.words import RuleWords
from tgbot.parsing.common.turns import turns_in
from tgbot.parsing.rules.blank_words import MARK
from tgbot.parsing.rules.turn_sentences import EACH_TURN

_SECRETLY = re.compile(r"(?:secretly|тайно|втайне|скрытно) (?:(?:gives|adds|да[её]т) )?(.+)", re.I)
_ONE_EACH = re.compile(r"(?i)^(?:(?:только|не больше) од(?:ин|н\w+)|(?:only )?one|unique)(?: (?:per|на) (?P<of>\w+))?$")
_ONLY_FOR = re.compile(r"(?i)(?:only for|только для|только у) (?:the )?(.+)|(?:for )?(\w+)(?: \w+)? only")
_IN_FULL = re.compile(rf"(?i)[;,] (?:каждый ход|each turn|{ONCE})\b:? [^\W\d]")
_SAYS_WHEN = re.compile(rf"(?i)(?<![^\W\d])(?:{OPENINGS['yields']}|secretly|тайн|втайне)|/ ?(?:ход|turn)")
"""Without it, a gain may come only once: `Levy: costs 5 Gold; +1 Army`."""
_IS_TIMED = re.compile(rf"(?i){TURNLY}|доход|income")
_A_TERM = re.compile(r"(?i)(.+) (?:upkeep|income|maintenance)|(?:upkeep|income|содержание|доход) (?:of |от )?(.+)")


def read_terms(line: str, kind: Figure, words: RuleWords, amends: bool) -> None:
    """Whatever the line does not speak of stays: a price's other figures, or the yield when it gives an upkeep.

    One with a price and changes as the bot writes them gives all of the price, the changes and the staff. A figure's
    gain takes the place of its earlier one, whether either comes once or each turn.
    """
    assert kind.entry
    if amends and (bare := re.fullmatch(rf"[^:]+: ({NUMBER})\.?", line)):
        raise Refusal("start-or-price", name=kind.name, amount=bare[1])
    said, old = Figure(name=kind.name, entry=CatalogueEntry()), kind.entry
    given, new = _read_clauses(line, said, words, old), said.entry
    assert new
    if amends and said.seen is Seen.GM and kind.seen is not Seen.GM and given - {"seen"}:
        changed = map(name_key, (*new.yields, *new.once))
        if given - {"seen", "yields", "upkeep", "once"} or not all(each in words.figures.secrets for each in changed):
            raise Refusal("secret-term", name=kind.name, place=line[:100])
        given.remove("seen")  # Its mark is for changes that are hidden anyway.
    gains = [name for name, text in new.yields.items() if text[0] == "+" and name not in old.yields]
    if gains and not _SAYS_WHEN.search(line):
        raise Refusal("once-or-each-turn", name=gains[0])
    if term := _A_TERM.fullmatch(kind.name):
        raise Refusal("kind-line-unread", place=line[:100], name=(term[1] or term[2]))
    hired = HIRING.fullmatch(kind.name) if "price" in given and not amends else None
    if kind.name in new.once or (hired and kind.name[0].isdigit()):
        raise Refusal("sold-singly", place=kind.name)
    if hired and (name := _held(hired[1], words)) not in ("", kind.name, *new.once) and {*new.yields} <= {name}:
        raise Refusal("adds-nothing", place=kind.name, name=name)
    kind.seen, kind.start = said.seen if "seen" in given else kind.seen, said.start or kind.start
    parts = {name: getattr(new, name) for name in given & {"price", "turns", "limit", "needs"}}
    is_in_full = bool(new.price and _IN_FULL.search(line))
    if new.price and old.price and (ALSO in given or (new.price.keys() < old.price.keys() and not is_in_full)):
        parts["price"] = {name: amount for name, amount in (old.price | new.price).items() if amount != "0"}
    elif new.price:
        parts["price"] = {name: amount for name, amount in new.price.items() if amount != "0"}
    if is_in_full:
        old = old.model_copy(update={"yields": {}, "once": {}, "staff": {}})
    yields, cleared = {}, {sign for sign, part in (("−", "no upkeep"), ("+", "no yields")) if part in given}
    retimed = {} if ALSO in given else {name: text[0] for name, text in (new.yields | new.once).items()}
    once = {name: text for name, text in old.once.items() if retimed.get(name) != text[0]}
    for name in old.yields | new.yields:
        replaced = cleared | {retimed.get(name)} | {each[0] for each in words.terms(new.yields.get(name, ""))}
        terms = [each for each in words.terms(old.yields.get(name, "")) if each[0] not in replaced]
        terms += (each for each in words.terms(new.yields.get(name, "")) if each[2:] != "0")
        if terms := sorted(terms, key=lambda each: each[0] != "+"):
            yields[name] = parse(" ".join(terms), words.names).text if name in old.yields else new.yields[name]
    staff = {name: amount for name, amount in (old.staff | new.staff).items() if amount != "0"}
    kind.entry = old.model_copy(update=parts | {"yields": yields, "once": once | new.once, "staff": staff})


def _read_clauses(line: str, kind: Figure, words: RuleWords, old: CatalogueEntry) -> set[str]:
    """A clause with no opening word of its own goes on with the last. The first is the price. Returns what it gave."""
    entry, part, given = kind.entry, "price", set[str]()
    assert entry

    def once(name: str) -> None:
        if name in given:
            raise Refusal("kind-twice", place=clause[:100])
        given.add(name)

    for clause in (_for_one(each, kind.name, words) for each in clauses_of(line)):
        if EVERY_N.search(clause):
            raise Refusal("kind-unread", place=clause[:100])
        if moved := words.world_figure_moved(clause):
            raise Refusal("thing-changes-world", name=moved)
        if (mark := MARK.fullmatch(clause)) and mark.lastgroup in ("public", "private", "gm", "hidden"):
            kind.seen = {"public": Seen.PUBLIC, "private": Seen.PRIVATE}.get(mark.lastgroup, Seen.GM)
            given.add("seen")
        elif secret := _SECRETLY.fullmatch(clause):
            added = added_by(EACH_TURN.sub("", secret[1]), words, "+")
            if not added or any(name_key(name) not in words.figures.secrets for name, _ in added):
                raise Refusal("secret-term", name=kind.name, place=clause[:100])
            _take(kind, entry, part := "yields", EACH_TURN.sub("", secret[1]), words)
            given.add(part)
        elif (only := _ONLY_FOR.fullmatch(clause)) and (choice := words.choice_of(only[1] or only[2])):
            _take(kind, entry, part := "needs", choice, words)
            given.add(part)
        elif clause == ALSO:
            given.add(ALSO)
        elif (none := WITHOUT.fullmatch(clause)) and (unpaid := _unpaid(none, old, words)):
            entry.price = (entry.price or {}) | dict.fromkeys(unpaid, "0")
            given |= {"price", ALSO}
        elif none:
            term = "needs" if none["unneeded"] else str(none.lastgroup)
            given.add(f"no {term}" if term in ("upkeep", "yields") else term)
        elif time := BUILDING_TIME.fullmatch(clause):
            once("turns")
            entry.turns, part = max(1, turns_in(time["turns"] or "1")), ""
        elif repriced := REPRICED.fullmatch(clause):
            entry.price, part = _repriced(repriced, old, words), ""
            given |= {"price", ALSO}
        elif FREE.fullmatch(clause) or NOT_SOLD.fullmatch(clause):
            entry.price, part = {} if FREE.fullmatch(clause) else None, ""
            given.add("price")
        else:
            clause = re.sub(rf"(?i)(.+?) \(?({ONCE})\)?$", r"\2 \1", clause)
            clause = _ONE_EACH.sub(lambda one: f"max {_held(one['of'] or '', words) or 1}", clause)
            opening = OPENING.match(clause)
            text, turnly = re.subn(
                rf"(?i) ?(?<![^\W\d])(?:{TURNLY})\b:?|/ход|/turn", "", clause[opening.end() if opening else 0 :]
            )
            part = str(opening.lastgroup) if opening else part
            if turnly and part == "limit" and opening:
                raise Refusal("limit-per-turn", place=clause[:100])
            if turnly and part == "price":
                part = "upkeep" if opening else "yields"
            elif not opening and ((words.are_changes(text) and part in ("price", "")) or (turnly and part != "upkeep")):
                part = "yields"
            if re.fullmatch(NUMBER, text.strip()) and (
                figure := _only_figure(old, part, words) or _paid_in(entry, old, part)
            ):
                text = f"{text} {figure}"
            if part == "price" and not opening and _opens_with_a_kind(text, words):
                raise Refusal("kind-unread", place=clause[:100])
            if part in ("limit", "start"):
                once(part)
            remarks, had = len(words.unplayed), len(entry.yields)
            if not _take(kind, entry, part, text.strip(), words):
                raise Refusal("kind-unread", place=clause[:100])
            if part == "yields" and not (opening or turnly or "yields" in given) and words.unplayed[remarks:]:
                raise Refusal("once-or-each-turn", name=next(iter(entry.yields)))  # Those words may say when.
            if len(entry.yields) > had and A_BONUS.search(text) and not _IS_TIMED.search(clause):
                raise Refusal("once-or-each-turn", name=list(entry.yields)[-1])
            given.add(part)
    return given


def _for_one(clause: str, name: str, words: RuleWords) -> str:
    """A kind's terms are for each one held, so "each farm gives 5" on its own line multiplies nothing."""
    line = words.vocabulary.read(clause)
    for found in reversed(list(re.finditer("[pb]?eC|(?<=C)pC", line.shape))):
        first, last = line.tokens[found.start()], line.tokens[found.end() - 1]
        if last.nouns[0].name == name:
            clause = f"{clause[: first.start]} {clause[last.end :].lstrip()}".strip().replace("  ", " ")
    return clause


def _held(name: str, words: RuleWords) -> str:
    """The figure or kind of this name, as the villages in "one per village", or ""."""
    return next((each.nouns[0].name for each in words.vocabulary.read(name).tokens if each.kind == "C"), "")


def _repriced(said: re.Match[str], old: CatalogueEntry, words: RuleWords) -> dict[str, str]:
    by = f"{said['by']} {_only_figure(old, 'price', words) * said['by'].isdigit()}".strip()
    if not (amounts := amounts_in(by, words)):
        raise Refusal("kind-unread", place=said[0][:100])
    sums = {name: f"{(old.price or {}).get(name, 0)} {'−' if said['less'] else '+'} {each}" for name, each in amounts}
    constants = {name: parse(each, words.names).constant for name, each in sums.items()}
    return {name: sums[name] if each is None else number_text(max(each, 0)) for name, each in constants.items()}


def _only_figure(old: CatalogueEntry, part: str, words: RuleWords) -> str:
    """What a bare number is of, if the kind's present price, upkeep or yield has one figure."""
    sign = {"upkeep": "−", "yields": "+"}.get(part)
    names = [name for name, text in old.yields.items() if any(each[0] == sign for each in words.terms(text))]
    names = list(old.price or ()) if part == "price" else names
    return names[0] if len(names) == 1 else ""


def _unpaid(none: re.Match[str], old: CatalogueEntry, words: RuleWords) -> list[str]:
    """The figures of the price that are said not to be needed. Whatever else is named must be in the requirement."""
    said = none["unneeded"] or none["needs"] or ""
    names = [each.nouns[0].name for each in words.vocabulary.read(said).tokens if each.nouns]
    unpaid = [each for each in names if each not in old.needs]
    if not set(unpaid) <= set(old.price or ()):
        raise Refusal("kind-unread", place=none[0][:100])
    return unpaid


def _opens_with_a_kind(clause: str, words: RuleWords) -> bool:
    """In "Militia costs 20 gold, Sawmill 55" the second clause is about another thing."""
    first = words.vocabulary.read(clause).tokens[:1]
    return any(each.entry and each.name == noun.name for e in first for noun in e.nouns for each in words.figures.all)


def _paid_in(new: CatalogueEntry, old: CatalogueEntry, part: str) -> str:
    """A bare upkeep is of the figure that the price is in, if there is one such."""
    price = list(new.price or old.price or ())
    return price[0] if part == "upkeep" and len(price) == 1 else ""


def _take(kind: Figure, entry: CatalogueEntry, part: str, text: str, words: RuleWords) -> bool:
    """Returns whether the text was what that part takes."""
    if part == "price" and text == "0":
        entry.price = {}
    elif part == "price" and (amounts := amounts_in(text, words)):
        for name, amount in amounts:
            if name in (entry.price or {}):
                raise Refusal("kind-twice", place=text[:100])
            entry.price = (entry.price or {}) | {name: amount}
    elif part in ("yields", "upkeep", "once") and (added := added_by(text, words, "−" if part == "upkeep" else "+")):
        adds = entry.once if part == "once" else entry.yields
        if shared := next((name for name, _ in added if words.is_of_world(name)), None):
            raise Refusal("thing-changes-world", name=shared)
        for name, formula in added:
            adds[name] = parse(f"{adds.get(name, '')} {formula}", words.names).text
    elif part == "staff" and (amounts := amounts_in(text, words)):
        entry.staff = entry.staff | dict(amounts)
    elif part == "limit":
        text = re.sub(r"(?i) (?:шт\.?|штук\w?)$", "", text)
        per = re.fullmatch(r"(?i)([0-9]+) (?:на|per) (?:кажд\w+ )?([^\W\d]+)", text)
        entry.limit = words.formula(f"{per[1]} × {held}" if per and (held := _held(per[2], words)) else text)
    elif part == "needs":
        needs = [entry.needs, requirement_in(text, words)]
        both = (" и " if is_russian(needs[1]) else " and ").join(
            f"({e})" if re.search(" (или|or) ", e) else e for e in needs
        )
        entry.needs = words.condition(both) if entry.needs else needs[1]
    elif part == "start" and not _opens_with_a_kind(text, words):
        kind.start = words.amount(kind.name, text)
    else:
        return part == "was"
    return True
