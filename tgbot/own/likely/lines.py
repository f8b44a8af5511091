"""The likely reading of a rule of each turn, and of an outcome in its table."""

import re

from rules.core.basics.figure import LONGEST_NAME
from tgbot.own.likely.clauses import Change, changes_in
from tgbot.own.likely.conversions import CONVERTS, conversion
from tgbot.own.likely.events import event_in, event_named
from tgbot.own.likely.names import Names, may_be_secret
from tgbot.own.likely.occasions import occasion_in
from tgbot.own.likely.unclear import Unclear, given
from tgbot.own.parsing.as_typed import chance_of, heading_as_typed
from tgbot.own.parsing.outcomes import starts_with_outcome
from tgbot.own.parsing.parts import EVERY, EVERY_N, PROSE, section_of
from tgbot.own.parsing.readings import ONLY_TEXT
from tgbot.own.parsing.sentences import bare_of_news
from tgbot.parsing.common.markup import DASHES
from tgbot.parsing.common.turns import turns_in
from tgbot.parsing.rules.blank_words import SECRET_MARK
from tgbot.text.wording import Wording

EACH_TURN = re.compile(
    r"(?i)\(?\b(?:каждый ход|в конце хода|ежеходно|"
    r"[вз]а? ход|(?:on |in )?(?:each|every|a|per) turn)\b\)?|/ ?(?:ход|turn)\b"
)
_AMENDS = re.compile(r"(?i)\b(?:теперь|отныне|now|(?:вместо|а не|instead of) [0-9]+)\b")
"""Such a line is of a standing rule, though it does not say when that applies."""
_INCOME = re.compile(
    r"(?i)(?:income|tax(?:es)?|доход|налоги?|you (?:collect|get|gain|earn|receive)|(?P<less>upkeep|расход))"
    r"(?P<whose>[^=:]*)(?::| =| equal to) "
    r"(?P<product>[^:]+ [*×x/] .+)"
)
_ROUNDED = re.compile(r"(?i),? \(?(?:round(?:ed|ing)?|(?:с )?округл\w+) (?:(?P<up>up|вверх)|down|вниз)\)?")
_OTHERWISE = re.compile(r"(?i)[,;.]? (?:otherwise|else|иначе)\b[,:]? ")
_ACTIONS = re.compile(r"(?i)(?:[^\W\d]+ ){0,6}(?P<most>[0-9]+) (?:orders?|actions?|приказ\w*|действи\w+|заяв\w+)")
_A_ROW = re.compile(
    rf"(?P<totals>[0-9]+(?: ?[{DASHES}] ?[0-9]+|\+)?)[ :.)={DASHES}]+(?P<name>[^\W\d][^,.:;!(0-9+−–—]*)(?P<rest>.+)"
)


def turn_line(line: str, names: Names, t: Wording, part: str) -> str:
    """It stands in this `part`. Sent alone, what each thing of a kind brings takes the place of what it did."""
    if not part and _AMENDS.search(line):
        line = f"{bare_of_news(line)} each turn"
    rounding, line = _ROUNDED.search(line), _ROUNDED.sub("", names.plain(line))
    if (income := _INCOME.fullmatch(EACH_TURN.sub("", line).strip(" .,"))) and not (rounding and rounding["up"]):
        return _income(income, names) + f" ({t.plain('rule-word.gm')})" * may_be_secret(line)
    if converts := CONVERTS.search(line):
        subject = names.vocabulary.read(CONVERTS.sub("", line).strip(" ."))
        if not re.fullmatch("e?C", subject.shape) or may_be_secret(line):
            raise Unclear
        return conversion(subject.tokens[-1].nouns[0].name, converts[0], names, t)
    every = next((each for each in EVERY_N.finditer(line) if turns_in(each["turns"])), None)
    text = EACH_TURN.sub("", SECRET_MARK.sub("", line.replace(every[0], "") if every else line))
    text = " ".join(re.sub(r"\(?🙈\)?", "", text).split()).strip(" .,:–—")
    when, text, is_an_event = occasion_in(text, line, names, t)
    if re.match("[pb]w{1,2}eC", names.vocabulary.read(text).shape):
        raise Unclear  # «На ярмарке каждый рынок…» holds only then.
    whose, text = names.whose(text)
    if whose and when:
        raise Unclear
    when = f"{t.plain('own-word.if')} {whose}: " if whose else when
    text, *otherwise = _OTHERWISE.split(text, 1) if when else (text,)
    changes, mark = changes_in(text, names), f" ({t.plain('rule-word.gm')})" * may_be_secret(line)
    changes = [each.rounded("ceil" if rounding["up"] else "floor") for each in changes] if rounding else changes
    changes = changes if when or every else [_of_each(each, names) for each in changes]
    if part != "turn" and not (every or EACH_TURN.search(line)) and re.search(r"(?i)\b(?:costs?|сто[ия]т)\b", text):
        raise Unclear  # It may be a price.
    if re.search(r"(?i)\bto (?:hire|build|buy|recruit)\b", text):
        raise Unclear
    if not when and re.search(r"(?i)\b(?:штраф|кара[ею]т|наказ|fined?\b|penalty|punish)", text):
        raise Unclear  # It is for something that only the GM can see.
    if part != "turn" and not (when or every or (changes[0].factor and part != PROSE) or EACH_TURN.search(line)):
        raise Unclear  # With no heading above it, it may be about anything.
    if (
        not part
        and not (when or every or mark or changes[1:])
        and (changes[0].factor, changes[0].figure) in names.yields
    ):
        return f"{changes[0].factor}: {t.plain('rule-word.turn').lower()} {changes[0]._replace(factor='')}"
    period = f"{heading_as_typed(t, section_of(every))}: " if every else ""
    other = [each for text in otherwise for each in changes_in(text, names, changes[-1].figure * (not changes[1:]))]
    if (other and not when) or (when and len({each.figure for each in changes}) < len(changes)):
        raise Unclear  # In "+1, or −2 if you have a temple" the condition is of one change alone.
    tail = f"; {t.plain('own-word.otherwise')} {', '.join(map(str, other))}" * bool(other)
    event = event_in(text.strip(" :,–—"), names) if every or is_an_event else ""
    title = f"«{event}»: " * bool(event)
    return period + when + title + ", ".join(map(str, changes)) + tail + mark


def event_line(line: str, names: Names, t: Wording) -> str:
    """Sent alone, of an event that the rules have. Whatever of its timing it does not give stays."""
    if not (found := event_named(names.plain(bare_of_news(line)), names)) or may_be_secret(line):
        raise Unclear
    (rule, text), every = found, EVERY_N.search(found[1])
    changes = ", ".join(map(str, changes_in(EACH_TURN.sub("", EVERY_N.sub("", text)), names)))
    if rule.table and (every or rule.when):
        raise Unclear
    if rule.table:
        return f"{chance_of(rule.table)}% {t.plain('own-word.odds')}: «{rule.table.name}»: {changes}"
    section = section_of(every) if every else f"{EVERY}{rule.every}" if rule.every > 1 else "turn"
    return f"{heading_as_typed(t, section)}: «{rule.name}»: {changes}"


def _of_each(change: Change, names: Names) -> Change:
    """An amount that is put to a kind that yields something is what each one yields."""
    if not (entry := names.entries.get(change.figure)) or not entry.yields:
        return change
    alike = [name for name, text in entry.yields.items() if text[0] == change.sign]
    if len(alike) != 1 or change.factor or "%" in change.amount:
        raise Unclear
    return change._replace(figure=alike[0], factor=change.figure)


def actions_line(line: str, t: Wording) -> str:
    """If more sentences follow, the line stays a house rule too."""
    if roll := re.fullmatch(r"(?i)(бросок|roll) ([0-9]*[dдк][0-9]+.* (?:против|against) .+?)\.?", line):
        return f"{roll[1].capitalize()}: {roll[2]}"
    first, *more = re.split(r"(?<=[.!]) |, (?=не бол|максимум|up to|at most|no more|max)", line)
    timed = (EACH_TURN.sub("", Names.with_digits(each)) for each in (first, *more) if EACH_TURN.search(each))
    if not (found := next(filter(None, (_ACTIONS.fullmatch(" ".join(e.strip(" .,!").split())) for e in timed)), None)):
        raise Unclear
    return f"{ONLY_TEXT}\n" * bool(more) + f"{t.plain('own-word.most')}: {found['most']}"


def _income(said: re.Match[str], names: Names) -> str:
    """A sum of products, or one product in which a figure that counts per cent is divided by 100."""
    whose, product = names.vocabulary.read(said["whose"]), names.vocabulary.read(said["product"])
    shares = any(noun.name in names.percents for each in product.tokens for noun in each.nouns)
    joins = r"\*" if shares or said["less"] else "[-*+]"
    if whose.shape not in ("", "C") or not re.fullmatch(rf"[C9](?:{joins}[C9])+", product.shape):
        raise Unclear
    formula = names.vocabulary.plainly(product.text) + " / 100" * (shares and "100" not in product.text)
    figure = given(whose.tokens[0].nouns[0].name if whose.shape else names.money)
    return f"{figure} {'−' if said['less'] else '+'} {formula}"


def outcome_line(line: str, names: Names) -> str:
    if not (row := _A_ROW.fullmatch(line)) or not starts_with_outcome(line) or may_be_secret(line):
        raise Unclear
    is_named = re.match(r"[,.:;!(–—]", row["rest"])
    changes = changes_in(names.plain(line[row.start("rest" if is_named else "name") :]), names)
    return f"{row['totals']} {row['name'].strip(' -')[:LONGEST_NAME]}, {', '.join(map(str, changes))}"
