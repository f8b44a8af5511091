"""A line of the catalogue: `Рынок: цена 50 Золото; строится 3 хода; каждый ход Золото + 5; не больше Люди / 5`."""

import re
from contextlib import suppress

from rules.core.basics import NUMBER, Figure, Refusal, Seen, name_key
from rules.core.basics.figure import LONGEST_NAME, CatalogueEntry
from rules.core.basics.formula_names import is_russian
from rules.core.basics.formula_parser import parse
from rules.core.basics.number import number_text
from tgbot.own.parsing.parts import touches_secrets
from tgbot.own.parsing.words import RuleWords, with_signs
from tgbot.parsing.common.markup import DASHES, split_outside_brackets, unquoted
from tgbot.parsing.common.turns import TURNS, turns_in
from tgbot.parsing.common.vocabulary import stems_of
from tgbot.parsing.rules.blank_words import MARK
from tgbot.parsing.rules.turn_lines import why_unread
from tgbot.parsing.rules.turn_sentences import EACH_TURN

_EACH_TURN = r"каждый ход|ежеходно|[вз]а? ход|/ ?ход|(?:each|every|a|per) turn|/ ?turn"
_ONCE = "однократно|единоразово|разово|один раз|сразу|при постройке|once|one[- ](?:off|time)|on completion|"
_ONCE += "when (?:finished|built)"
_OPENINGS = {
    "price": "цена|стоимость|стоит|стоят|price|costs?",
    "upkeep": "содержание|содержать|расход|ест|едят|потребля[ею]т|тратит|upkeep|consumes|eats",
    "once": f"(?:(?:да[её]т|gives) )?(?:{_ONCE})",
    "yields": rf"{_EACH_TURN}|да[её]т|дают|приносит|приносят|производит|доход|yields?|gives?|adds|makes?|"
    "produces?|income",
    "limit": "не больше|не более|максимум|макс\\.?|лимит|предел|до|at most|up to|no more than|limit|max",
    "needs": "нуж(?:но|ен|на|ны)|требу[ею]т(?:ся)?|требовани[ея]|только если|при условии|needs?|requires?|only if",
    "start": "(?:everyone|you) starts? with|сначала|вначале|изначально|на старте|в начале|starts?(?: at| with)?|"
    "at first",
    "was": "было|was|formerly",
}
_CLAUSE_WORDS = f"(?:{'|'.join(_OPENINGS[each] for each in ('price', 'upkeep', 'yields', 'needs'))})"
_CLAUSE = re.compile(
    rf"(?:{'|'.join(f'(?P<{name}>{each})' for name, each in _OPENINGS.items())})(?![\w(])(?::| [–—])? ?", re.I
)
_BUILDING = "стро\\w+|постройка|готов\\w+|обуч\\w+|наним\\w+|найм|время|срок|takes?|build\\w*|built|ready|time"
_TIME = re.compile(
    rf"(?:(?:{_BUILDING})(?: \w+)?:? )?(?:за |через |in )?{TURNS}(?: (?:стройки|to build))?|(?:{_BUILDING}) ход", re.I
)
_UNSOLD = "(?:больше )?(?:не прода[её]тся|нельзя (?:строить|купить))|(?:not|no longer) for sale"
_NONE = "без|нет|больше не|не|убрать|убери|удали(?:ть)?|no longer|no more|no|do(?:es)?n.t|without|remove|delete|drop"
_WITHOUT = re.compile(
    rf"(?:{_NONE}) (?:(?:треб|прино|да[её]|needs?|require|ha[sv]|costs?|give|"
    r"any)\w* )*(?:(?P<upkeep>содержани\w|расход\w*|upkeep)|(?P<yields>доход\w*|income|yields?)|"
    r"(?P<limit>лимит\w*|предел\w*|ограничени\w+|limit|cap)|(?P<needs>треб\w+|нуж\w+|requir\w+|needs?).*)|"
    r"(?P<unneeded>no longer costs? [\w ]+|\w+ (?:больше )?не (?:нуж|треб)\w+|(?:нуж\w+|needs?) (?:ничего|nothing))",
    re.I,
)
_REPRICED = re.compile(
    r"(?=.*(?:(?P<less>дешев|cheaper)|дорож|dearer|more expensive))(?:\w*(?:дешев|"
    r"дорож)\w* )?(?:на )?(?P<by>[0-9][\w ]*?)"
    r"(?: (?:дешевле|дороже|cheaper|dearer|more expensive))?",
    re.I,
)
CLAUSE_OF_KIND = re.compile(
    rf"{'|'.join(f'(?:{each})(?![^ :])' for each in _OPENINGS.values())}|(?:{_BUILDING})[ :]|{_WITHOUT.pattern}|"
    rf"{_UNSOLD}|бесплатн|free|secretly |тайно |втайне |{_REPRICED.pattern}$",
    re.I,
)
_SECRETLY = re.compile(r"(?:secretly|тайно|втайне|скрытно) (?:(?:gives|adds|да[её]т) )?(.+)", re.I)
_ONE_EACH = re.compile(r"(?i)^(?:(?:только|не больше) од(?:ин|н\w+)|(?:only )?one|unique)(?: (?:per|на) (?P<of>\w+))?$")
_COINS = re.compile(r"(?i) (?:gold|coins?|монет\w?|золот(?:ых|ой|а))$")
ALSO = "also"
"""As a clause, it adds a price to the present one."""
_IN_FULL = re.compile(rf"(?i)[;,] (?:каждый ход|each turn|{_ONCE})\b:? [^\W\d]")
_SAYS_WHEN = re.compile(rf"(?i)(?<![^\W\d])(?:{_ONCE}|{_OPENINGS['yields']}|secretly|тайн|втайне)|/ ?(?:ход|turn)")
"""Without it, a gain may come only once: `Levy: costs 5 Gold; +1 Army`."""
_A_TERM = re.compile(r"(?i)(.+) (?:upkeep|income|maintenance)|(?:upkeep|income|содержание|доход) (?:of |от )?(.+)")
_HIRING = re.compile(r"(?i)(?:hire|recruit|new|extra|найм|наём|вербовка|нов\w\w|[0-9]+) (?:an? )?(.+)")
_FREE, _NOT_SOLD = re.compile("бесплат(?:но|ен|на)|free", re.I), re.compile(_UNSOLD, re.I)
_GAP = re.compile(
    rf",? (?:и|and) (?={_CLAUSE_WORDS} |[-+−][0-9])|;|,(?![0-9])|(?<![0-9]),| [|→] |"
    r"(?<!\bтыс)(?<!\bмлн)(?<!\bмлрд)(?<!\bмакс)(?<!\bmax)(?<!\bед)(?<!\bшт)\. "
)
_NAME = re.compile(
    rf"(?P<name>[^:(]{{1,80}}?) ?(?::| [|→{DASHES}] |\. (?=(?:{_OPENINGS['price']})\b)|"
    rf"\((?P<bracketed>[^()]*)\):?|,(?= )| (?=(?:{_OPENINGS['price']}) ))(?P<rest>.*)",
    re.I,
)
_OF_A_KIND = re.compile(rf"\b(?:{_OPENINGS['price']}):? [$€£₽]?[0-9(]|\b(?:{_BUILDING}) {TURNS}", re.I)
_PRICE_AND_YIELD = re.compile(
    rf"[0-9][0-9 ]* ([^\W\d]+)[,;.] [^0-9]*[0-9]+ (?:к )?([^\W\d]{{3,}}) ?(?:{_EACH_TURN})", re.I
)


def is_kind(line: str) -> bool:
    """Whether it has a price or a building time, under whatever heading it stands."""
    found = _NAME.fullmatch(line)
    if not found or len(found["name"].split()) > 4:
        return False
    if re.match(
        rf"[0-9][0-9 ]* [^\W\d]+(?:(?:,| и| and| \+) [0-9][0-9 ]* [^\W\d]+)*(?:[,;]| \|) (?:{TURNS}(?:[,;.]| [|(]|$)|"
        rf"(?!{_EACH_TURN}){_CLAUSE_WORDS} )",
        (found["bracketed"] or found["rest"]).strip(),
        re.I,
    ):
        return True
    if re.fullmatch(r"[0-9][0-9 ]* [^\W\d]+(?: (?:и|and|\+) [0-9][0-9 ]* [^\W\d]+)+\.?", found["rest"].strip()):
        return True
    bare = _PRICE_AND_YIELD.match(found["rest"].strip())
    return bool(_OF_A_KIND.search(line, found.end("name")) or (bare and stems_of(bare[1]) != stems_of(bare[2])))


def is_priced(line: str) -> bool:
    """Whether it goes on from its name with an amount of something, as a line of a shop would."""
    found = _NAME.fullmatch(line)
    rest = (found["bracketed"] or found["rest"]).strip() if found else ""
    return is_kind(line) or bool(re.match(r"[0-9][0-9 ]* [^\W\d]|[$€£₽][0-9]", rest))


def name_in(line: str) -> str:
    found = _NAME.fullmatch(line)
    name = unquoted((found["name"] if found else line).strip(" .*_"))
    return re.sub("^An? ([a-z])", lambda first: first[1].upper(), name)


def kind_in(line: str) -> tuple[Figure, str]:
    """With no terms yet, and its earlier name if the line gives one."""
    name = name_in(line)
    if not re.search(r"[^\W\d]", name) or len(name) > LONGEST_NAME or len(name.split()) > 5:
        raise Refusal("field-name", place=line[:100], limit=LONGEST_NAME)
    if not _clauses(line) or (re.search(r" [0-9]+%? [^\W\d]", name) and (name.count(" ") > 3 or ":" not in line)):
        raise Refusal("kind-bare", place=line[:100])
    was = (each[opening.end() :] for each in _clauses(line) if (opening := _CLAUSE.match(each)) and opening["was"])
    return Figure(name=name, start="0", low="0", entry=CatalogueEntry()), unquoted(next(was, ""))


def read_terms(line: str, kind: Figure, words: RuleWords, amends: bool) -> None:
    """Whatever the line does not speak of stays: a price's other figures, or the yield when it gives an upkeep.

    One with a price and changes as the bot writes them gives all of the changes.
    """
    assert kind.entry
    if amends and (bare := re.fullmatch(rf"[^:]+: ({NUMBER})\.?", line)):
        raise Refusal("start-or-price", name=kind.name, amount=bare[1])
    said, old = Figure(name=kind.name, entry=CatalogueEntry()), kind.entry
    given, new = _read_clauses(line, said, words, old), said.entry
    assert new
    if amends and said.seen is Seen.GM and kind.seen is not Seen.GM and given - {"seen"}:
        raise Refusal("secret-term", name=kind.name, place=line[:100])
    gains = [name for name, text in new.yields.items() if text[0] == "+" and name not in old.yields]
    if gains and not _SAYS_WHEN.search(line):
        raise Refusal("once-or-each-turn", name=gains[0])
    if term := _A_TERM.fullmatch(kind.name):
        raise Refusal("kind-line-unread", place=line[:100], name=(term[1] or term[2]))
    hired = None if amends or new.yields or new.once or "price" not in given else _HIRING.fullmatch(kind.name)
    if kind.name in new.once or (hired and kind.name[0].isdigit()):
        raise Refusal("sold-singly", place=kind.name)
    if hired and (name := _held(hired[1], words)):
        raise Refusal("adds-nothing", place=kind.name, name=name)
    kind.seen, kind.start = said.seen if "seen" in given else kind.seen, said.start or kind.start
    parts = {name: getattr(new, name) for name in given & {"price", "turns", "limit", "needs"}}
    if new.price and old.price and (ALSO in given or new.price.keys() < old.price.keys()):
        parts["price"] = {name: amount for name, amount in (old.price | new.price).items() if amount != "0"}
    elif new.price:
        parts["price"] = {name: amount for name, amount in new.price.items() if amount != "0"}
    if new.price and _IN_FULL.search(line):
        old = old.model_copy(update={"yields": {}, "once": {}})
    yields, cleared = {}, {sign for sign, part in (("−", "no upkeep"), ("+", "no yields")) if part in given}
    for name in old.yields | new.yields:
        replaced = cleared | {each[0] for each in words.terms(new.yields.get(name, ""))}
        terms = [each for each in words.terms(old.yields.get(name, "")) if each[0] not in replaced]
        terms += (each for each in words.terms(new.yields.get(name, "")) if each[2:] != "0")
        if terms := sorted(terms, key=lambda each: each[0] != "+"):
            yields[name] = parse(" ".join(terms), words.names).text if name in old.yields else new.yields[name]
    kind.entry = old.model_copy(update=parts | {"yields": yields, "once": old.once | new.once})


def _read_clauses(line: str, kind: Figure, words: RuleWords, old: CatalogueEntry) -> set[str]:
    """A clause with no opening word of its own goes on with the last. The first is the price. Returns what it gave."""
    entry, part, given = kind.entry, "price", set[str]()
    assert entry

    def once(name: str) -> None:
        if name in given:
            raise Refusal("kind-twice", place=clause[:100])
        given.add(name)

    for clause in (_for_one(each, kind.name, words) for each in _clauses(line)):
        if (mark := MARK.fullmatch(clause)) and mark.lastgroup in ("public", "private", "gm", "hidden"):
            kind.seen = {"public": Seen.PUBLIC, "private": Seen.PRIVATE}.get(mark.lastgroup, Seen.GM)
            given.add("seen")
        elif secret := _SECRETLY.fullmatch(clause):
            added = _added(EACH_TURN.sub("", secret[1]), words, "+")
            if not added or any(name_key(name) not in words.figures.secrets for name, _ in added):
                raise Refusal("secret-term", name=kind.name, place=clause[:100])
            _take(kind, entry, part := "yields", EACH_TURN.sub("", secret[1]), words)
            given.add(part)
        elif clause == ALSO:
            given.add(ALSO)
        elif (none := _WITHOUT.fullmatch(clause)) and (unpaid := _unpaid(none, old, words)):
            entry.price = (entry.price or {}) | dict.fromkeys(unpaid, "0")
            given |= {"price", ALSO}
        elif none:
            term = "needs" if none["unneeded"] else str(none.lastgroup)
            given.add(f"no {term}" if term in ("upkeep", "yields") else term)
        elif time := _TIME.fullmatch(clause):
            once("turns")
            entry.turns, part = max(1, turns_in(time["turns"] or "1")), ""
        elif repriced := _REPRICED.fullmatch(clause):
            entry.price, part = _repriced(repriced, old, words), ""
            given |= {"price", ALSO}
        elif _FREE.fullmatch(clause) or _NOT_SOLD.fullmatch(clause):
            entry.price, part = {} if _FREE.fullmatch(clause) else None, ""
            given.add("price")
        else:
            clause = re.sub(rf"(?i)(.+?) \(?({_ONCE})\)?$", r"\2 \1", clause)
            clause = _ONE_EACH.sub(lambda one: f"max {_held(one['of'] or '', words) or 1}", clause)
            opening = _CLAUSE.match(clause)
            text, turnly = re.subn(
                rf"(?i) ?(?<![^\W\d])(?:{_EACH_TURN})\b:?|/ход|/turn", "", clause[opening.end() if opening else 0 :]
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
            if not _take(kind, entry, part, text.strip(), words):
                raise Refusal("kind-unread", place=clause[:100])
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


def _clauses(line: str) -> list[str]:
    found = _NAME.fullmatch(line.rstrip(".;"))
    text = f"{found['bracketed'] or ''};{found['rest']}" if found else ""
    text = re.sub(r"\(([^()]+)\)", _as_a_clause, text)
    return [clause for each in split_outside_brackets(_GAP, text) if (clause := each.strip(" :–—"))]


def _as_a_clause(remark: re.Match[str]) -> str:
    """Words in brackets that touch on secrets hide the thing."""
    if MARK.fullmatch(remark[1]) or ((opening := _CLAUSE.match(remark[1])) and opening.lastgroup in ("needs", "limit")):
        return f";{remark[1]};"
    return ";🙈;" if touches_secrets(remark[1]) and not re.search("[0-9]", remark[1]) else remark[0]


def _take(kind: Figure, entry: CatalogueEntry, part: str, text: str, words: RuleWords) -> bool:
    """Returns whether the text was what that part takes."""
    if part == "price" and text == "0":
        entry.price = {}
    elif part == "price" and (amounts := amounts_in(text, words)):
        for name, amount in amounts:
            if name in (entry.price or {}):
                raise Refusal("kind-twice", place=text[:100])
            entry.price = (entry.price or {}) | {name: amount}
    elif part in ("yields", "upkeep", "once") and (added := _added(text, words, "−" if part == "upkeep" else "+")):
        adds = entry.once if part == "once" else entry.yields
        for name, formula in added:
            adds[name] = parse(f"{adds.get(name, '')} {formula}", words.names).text
    elif part == "limit":
        entry.limit = words.formula(re.sub(r"(?i) (?:шт\.?|штук\w?)$", "", text))
    elif part == "needs":
        needs = [entry.needs, _requirement(text, words)]
        both = (" и " if is_russian(needs[1]) else " and ").join(
            f"({e})" if re.search(" (или|or) ", e) else e for e in needs
        )
        entry.needs = words.condition(both) if entry.needs else needs[1]
    elif part == "start" and not _opens_with_a_kind(text, words):
        kind.start = words.amount(kind.name, text)
    else:
        return part == "was"
    return True


def amounts_in(text: str, words: RuleWords) -> list[tuple[str, str]]:
    """`30 золота и 5 еды`, `Золото 30`, or a formula with the figure after it. Empty if it is none of these."""
    line = words.vocabulary.read(text)
    if re.fullmatch(r"9C(?:[+,]9C)+", line.shape):
        return [pair for at in range(0, len(line.shape), 3) for pair in amounts_in(line.words(at, at + 2), words)]
    if last := re.fullmatch(r"(.*[9C)d])[pb]?C", line.shape):
        name, amount = line.tokens[-1].nouns[0].name, line.words(0, last.end(1))
    elif first := re.fullmatch(r"C:?([9(d].*)", line.shape):
        name, amount = line.tokens[0].nouns[0].name, line.words(*first.span(1))
    elif line.shape == "9" and len(money := [e for e in words.figures.all if not e.entry and not e.is_worked_out]) == 1:
        name, amount = money[0].name, text
    elif words.money and (line.shape == "9" or (line.shape == "9w" and _COINS.search(text))):
        name, amount = words.money, line.words(0, 1)
    elif unknown := re.fullmatch(r"9(w+)", line.shape):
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


def _added(text: str, words: RuleWords, sign: str) -> list[tuple[str, str]]:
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


def _requirement(text: str, words: RuleWords) -> str:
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
