"""The readings that a GM is offered: those that the rules' own reader then takes in the lines' place."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import accumulate, dropwhile, pairwise, takewhile
from typing import NamedTuple

from rules.own.rulebook import Rulebook
from rules.own.setup import SetRules
from tgbot.own.likely.events import event_named
from tgbot.own.likely.figures import (
    OF_FIGURES,
    OF_THE_WORLD,
    bound_line,
    bounded_change,
    figure_lines,
    listed_figures,
    points_lines,
    without_growth,
    without_holder,
)
from tgbot.own.likely.kinds import (
    as_a_purchase,
    kind_line,
    limit_line,
    name_of_kind,
    names_a_thing,
    needs_line,
    prices_a_new_thing,
    staff_line,
)
from tgbot.own.likely.lines import actions_line, event_line, outcome_line, turn_line
from tgbot.own.likely.names import Names, may_be_secret
from tgbot.own.likely.scaling import rising_price_line, scaled_yield_line
from tgbot.own.likely.unclear import Doubt, Fork, Leaning, Partly, Unclear
from tgbot.own.parsing.catalogue import is_kind, is_priced
from tgbot.own.parsing.keys import key_of
from tgbot.own.parsing.looks import AT_FIRST, REMOVAL, is_only_bounds
from tgbot.own.parsing.outcomes import starts_with_outcome
from tgbot.own.parsing.parts import ACTION, KINDS, PROSE, SHEET, WORLD_PART, Typed, family_of
from tgbot.own.parsing.readings import ONLY_TEXT
from tgbot.own.parsing.rules import RulesRead
from tgbot.own.parsing.sentences import bare_of_news
from tgbot.parsing.common.vocabulary import stems_of
from tgbot.parsing.rules.blank_lines import LONGEST_LINE
from tgbot.parsing.rules.blank_words import SECRET_MARK
from tgbot.text.wording import Wording

_FIGURES, _LISTED, _RULES = "figures", "listed", "rules"
_ROUNDS = (_FIGURES, _FIGURES, _LISTED, KINDS, KINDS, _FIGURES, _RULES, _RULES)
"""Each gives names to the next. A thing may need another, and a figure may grow for each thing."""
_A_SECRET_START = re.compile(r"[^:0-9]{1,40}: (?:\w+ ){0,2}-?[0-9]+(?:\.?$|[,.] | \()|[^0-9]+ starts at [0-9]")
_GIVES_A_NAME = re.compile(r"[^:0-9<>≤≥]+:")


class Offer(NamedTuple):
    readings: dict[str, str]
    """By each line as it was typed."""
    rest: RulesRead
    """The rules as they would then be read."""
    forks: dict[str, Fork]
    """The lines of the rest that have two readings."""
    parts: dict[str, Partly]
    """And those that have one for all but some pieces."""
    passed_over: dict[str, list[str]]
    """The clauses of each line that its reading leaves out."""
    names: Names


class _Reading(str):
    passed_over: Sequence[str] = ()


_Found = str | Fork | Partly


def offer_of(
    read: Callable[[Mapping[str, str]], RulesRead], typed: Sequence[Typed], t: Wording, earlier: Offer | None = None
) -> Offer:
    """`read` reads the rules with some more of their lines put otherwise.

    A correction may use the names in the `earlier` offer, for the first message alone, so that one is the start.
    """
    readings, rest = dict[str, str](), read({})
    if earlier and earlier.readings:
        unread = _unread(rest)
        shown = ((raw, text) for raw, text in earlier.readings.items() if raw in unread and _GIVES_A_NAME.match(text))
        kept = {raw: text for raw, text in shown if not _is_sent_again(raw, text, typed)}
        rest = read(readings := _taken(read, {}, kept))
    unsettled = dict[str, Fork | Partly]()
    for subject in _ROUNDS:
        found = {raw: each for raw, each in _readings(rest, readings, subject, typed, t) if raw not in readings}
        found = {raw: each for raw, each in found.items() if not _is_sent_again(raw, _sides(each)[0], typed)}
        unsettled |= {raw: each for raw, each in found.items() if not isinstance(each, str)}
        if new := {raw: each for raw, each in found.items() if isinstance(each, str)}:
            readings |= _taken(read, readings, new)
            rest = read(readings)
    if corrected := _turned_round(readings, typed):
        rest = read(readings := {raw: each for raw, each in readings.items() if raw not in corrected})
    unsettled = {raw: each for raw, each in unsettled.items() if raw not in readings and raw in _unread(rest)}
    for side in (0, -1):
        taken = _taken(read, readings, {raw: _sides(each)[side] for raw, each in unsettled.items()})
        unsettled = {raw: unsettled[raw] for raw in taken}
    forks = {raw: each for raw, each in unsettled.items() if isinstance(each, Fork)}
    parts = {raw: each for raw, each in unsettled.items() if isinstance(each, Partly)}
    firsts = readings | {raw: each.readings[0] for raw, each in forks.items()}
    left_out = {raw: list(each.passed_over) for raw, each in firsts.items() if isinstance(each, _Reading)}
    forks = {raw: Fork(each.doubt, (str(each.readings[0]), each.readings[1])) for raw, each in forks.items()}
    left_out = (earlier.passed_over if earlier else {}) | left_out
    names = Names(rest.rules or SetRules(Rulebook(), [], {}), _said(typed, readings), [])
    return Offer({raw: str(each) for raw, each in readings.items()}, rest, forks, parts, left_out, names)


def _turned_round(readings: Mapping[str, str], typed: Sequence[Typed]) -> set[str]:
    """The lines that a later message reads the same as, but for a sign or a name."""
    sent_in = accumulate(later.number <= earlier.number for earlier, later in pairwise((*typed[:1], *typed)))
    messages = {line.raw: message for line, message in zip(typed, sent_in, strict=True) if line.raw in readings}
    gists = {raw: re.sub("«[^»]*»: |[+−]", "", readings[raw]) for raw in messages}
    last = {gists[raw]: message for raw, message in sorted(messages.items(), key=lambda pair: pair[1])}
    return {raw for raw, message in messages.items() if message < last[gists[raw]]}


def _said(typed: Sequence[Typed], readings: Mapping[str, str]) -> list[str]:
    return [*(each[:LONGEST_LINE] for each in typed), *"\n".join(readings.values()).split("\n")]


def _sides(found: _Found) -> Sequence[str]:
    return [found] if isinstance(found, str) else found.readings if isinstance(found, Fork) else [found.reading]


def _taken(
    read: Callable[[Mapping[str, str]], RulesRead], earlier: dict[str, str], new: dict[str, str]
) -> dict[str, str]:
    """Those of the `new` readings that the rules' own reader takes."""
    if not new or not (trial := read(earlier | new)).rules:
        return {}
    wrong = _unread(trial)
    return {raw: text for raw, text in new.items() if raw not in wrong}


def _unread(read: RulesRead) -> set[str]:
    """As typed, with each row of a table."""
    prose = (each.raw for each in read.prose if each.belongs != PROSE)
    lines = {*(each.typed for each in (*read.mistakes, *read.passed_over)), *prose}
    return lines | {row for each in lines for row in each.split("\n")}


def _is_sent_again(raw: str, reading: str, typed: Sequence[Typed]) -> bool:
    """Whether a later line gives the same figure or thing, or the same changes, and so is its correction."""
    name, later = key_of(reading), list(takewhile(lambda each: each.raw != raw, reversed(typed)))
    if "\n" in reading or is_only_bounds(reading):
        return False
    if _GIVES_A_NAME.match(reading):
        alike = (each for each in later if ":" in each and is_priced(each) >= is_kind(reading))
        return any(key_of(each) == name and not is_only_bounds(each) for each in alike)
    changes = _changes_of(reading)
    resent = dropwhile(lambda pair: pair[1].number > pair[0].number, pairwise(typed))
    return any(_changes_of(each) == changes for _, each in resent if each in later)


def _changes_of(rule: str) -> tuple[str, ...]:
    """However they are rounded."""
    return stems_of(re.sub(r"\w+\(", "(", rule.rpartition(": ")[2]))


def _readings(
    read: RulesRead, earlier: Mapping[str, str], subject: str, typed: Sequence[Typed], t: Wording
) -> Iterator[tuple[str, _Found]]:
    failed = [each.line for each in (*read.mistakes, *read.passed_over) if not each.follows]
    lines = [each for each in (*failed, *read.prose) if isinstance(each, Typed)]
    remarked = [each.lines[0] for each in read.remarks if subject == _RULES and not (each.is_earlier or each.lines[1:])]
    if not (lines := [each for each in lines if each.stands_in is not None and not each.belongs]) and not remarked:
        return
    kinds = [
        name_of_kind(each)
        for each in lines
        if each.stands_in == KINDS and re.search("[0-9]", each) and not each.is_secret
    ]
    said = _said(typed, earlier)
    names = Names(read.rules or SetRules(Rulebook(), [], {}), said, list(filter(None, kinds)))
    has_sheet = bool(names.figures) or any(each.stands_in == SHEET for each in lines)
    for line in (each for each in remarked if not (each.is_secret or each.belongs or may_be_secret(each))):
        found = _best([partial(turn_line, line, names, t, "turn")], line, names)
        yield from [(line.raw, found)] if isinstance(found, str) and "«" in found else ()  # Its remark is its name.
    for line in lines:
        rows = [each for each in typed if each.raw in line.raw.split("\n")[1:] and starts_with_outcome(each)]
        for row in rows if subject == _RULES and not line.is_secret else ():
            if isinstance(found := _best([partial(outcome_line, row, names)], "", names), str):
                yield row.raw, found
        if subject == _LISTED:  # Closing words often follow the secrets.
            start = line[:LONGEST_LINE]
            reader = partial(actions_line, start, t) if line.is_secret else partial(listed_figures, start, names, said)
            found = _best([reader], "", names)
        elif line.is_secret:
            found = _best([partial(_as_a_secret, line, subject, names, t)], line, names)
        elif not rows and len(line) <= LONGEST_LINE and not REMOVAL.match(line):
            found = _best(_readers(line, subject, names, t, has_sheet), line, names)
        else:
            continue
        yield from [(line.raw, found)] if found else ()


def _best(readers: Iterable[Callable[[], str]], line: str, names: Names) -> _Found | None:
    """The first reading that is in no doubt. Failing that, the first two that part at one doubt, or a partial one."""
    others = list[_Found]()
    for reader in readers:
        names.leaning = leaning = Leaning()
        try:
            first = _Reading(_with_every_number(bare_of_news(line), reader()))
            first.passed_over = leaning.passed_over
            if not leaning.met:
                return first
            if not leaning.met[1:] or {*leaning.met} == {Doubt.TIMING}:
                names.leaning = Leaning(to_the_second=True)
                others.append(Fork(leaning.met[0], (first, reader())))
        except Partly as partly:
            others += [partly] * (Doubt.SIGN not in leaning.met)
        except Unclear:
            continue
    return min(others, key=lambda each: isinstance(each, Partly), default=None)


def _as_a_secret(line: Typed, subject: str, names: Names, t: Wording) -> str:
    """Under a title that speaks of secrets, a figure or a rule of each turn is offered only as one for the GM alone."""
    line = line.reworded(without_holder(line).removesuffix(" (🙈)"))
    marked = f"{SECRET_MARK.sub('', line).rstrip(' .')} (🙈)"
    if len(line) > LONGEST_LINE or line.is_table or subject not in (_FIGURES, _RULES):
        raise Unclear
    if subject == _FIGURES:
        gives_a_start = _A_SECRET_START.match(line) or AT_FIRST.search(line)
        if not gives_a_start or "C" in names.vocabulary.read(without_growth(line)).shape:
            raise Unclear
        reading = figure_lines(line.reworded(marked), names, t)
    else:
        try:
            reading = scaled_yield_line(marked, names, t)
        except Unclear:
            reading = turn_line(marked, names, t, PROSE)
    if not all(t.plain("rule-word.gm") in each for each in reading.split("\n")):
        raise Unclear
    return reading


def _with_every_number(line: str, reading: str) -> str:
    """Words may be passed over, but no number, unless the line stays a house rule too."""
    if reading.startswith(f"{ONLY_TEXT}\n"):
        return reading
    typed, read = (
        set(re.findall("[0-9]+", re.sub("(?<=[0-9])[ ,](?=[0-9]{3})", "", each))) for each in (line, reading)
    )
    if typed - read - {"0", "1"} - ({"2"} if "2 раза" in line else set()):
        raise Unclear
    return reading


def _readers(line: Typed, subject: str, names: Names, t: Wording, has_sheet: bool) -> Iterator[Callable[[], str]]:
    """GMs put any line anywhere. Away from its own part, it has to say more plainly what it is."""
    part = family_of(line.stands_in or "")
    if not part and event_named(line, names):
        yield from [partial(event_line, line, names, t)] * (subject == _RULES)
    elif subject == _FIGURES:
        is_at_home = part in (SHEET, WORLD_PART, "") or (part == "turn" and not has_sheet)
        says_so = AT_FIRST.search(line) or OF_FIGURES.match(line) or (part != PROSE and OF_THE_WORLD.search(line))
        says_so = says_so or (may_be_secret(line) and re.match(r"[^:0-9]+\): [0-9]", line))
        if not is_kind(line) and (is_at_home or (says_so and (OF_THE_WORLD.search(line) or not is_priced(line)))):
            yield lambda: points_lines(line, names, t)
            yield lambda: figure_lines(line, names, t)
        yield lambda: bound_line(line, names, t)
    elif subject == KINDS:
        is_new = not re.match("e?C", names.vocabulary.read(line).shape) or part
        if plain := as_a_purchase(line, names, t):
            yield lambda: kind_line(plain, names, t, is_at_home=True)
        elif part == KINDS or (part != "turn" and is_new) or prices_a_new_thing(line, names):
            yield lambda: kind_line(line, names, t, is_at_home=part == KINDS or is_kind(line))
    else:
        yield lambda: actions_line(line, t)
        yield from (partial(each, line, names, t) for each in (staff_line, rising_price_line, scaled_yield_line))
        yield lambda: needs_line(line, names, t)
        yield lambda: limit_line(line, names, t)
        is_no_thing = part in ("turn", "") or (part != ACTION and not names_a_thing(line, names))
        if is_no_thing and not (as_a_purchase(line, names, t) or prices_a_new_thing(line, names)):
            yield lambda: turn_line(line, names, t, part)
            yield lambda: bounded_change(line, names, t, part)
