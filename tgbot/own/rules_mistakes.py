"""The step at which a GM is shown the lines of their rules that were not read, and what they may mean."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from zlib import crc32

from rules.core.basics.formula_names import is_russian
from rules.core.basics.names import name_code
from states.fsm.own import RulesDraft, RulesStates
from states.stored.prose import Part
from tgbot.dialog import Ask, Option, Step
from tgbot.dialog.steps import Switch
from tgbot.own.likely.figures import OF_THE_WORLD
from tgbot.own.likely.offer import Offer
from tgbot.own.likely.russian import nominative
from tgbot.own.parsing.catalogue import is_kind, is_priced
from tgbot.own.parsing.looks import REMOVAL, gives_one_start
from tgbot.own.parsing.mistakes import Mistake
from tgbot.own.parsing.parts import KINDS, Typed
from tgbot.own.parsing.readings import LEFT_OUT, ONLY_TEXT
from tgbot.own.parsing.remarks import is_privy
from tgbot.own.parsing.rules import RulesRead
from tgbot.own.rules_prose import quoted
from tgbot.parsing.common.vocabulary import stems_of
from tgbot.parsing.rules.blank_words import LAST_MARK
from tgbot.text.screen import GAP, Block
from tgbot.text.wording import Wording

_LONGEST_LINE = 150
_BY_ITS_PLACE = re.compile("growth-unread|field-|schedule-unknown|figure-or|kind-bare")
"""These refusals speak of the part that a line stands in, which may not be what it is about."""
_CURES = {
    "start": "start|begin|у кажд|старт|(?:из)?начал|начина|" + OF_THE_WORLD.pattern.removeprefix("(?i)"),
    "kind": r"requires?\b|once\b|upkeep|однократно|\w*разово|найм|содержание|costs?\b|сто[ия]т",
    "always": r"^[^\W\d][\w ]* = [^\W\d]",
    "table": r"rolls?\b|[0-9]*[dдк][0-9]|ролл|брос|кида",
    "chance": "chance|шанс|вероятност",
    "since": r"(?:from|after|until) turn|(?:с|после|до) [0-9]+(?:-?го)? хода",
    "condition": r"(?:if|when|unless|^below|^above|если|когда|при|пока)\b",
    "bound": r"cap|max|at most|holds?\b|stores?\b|between|(?:cannot|can.t|never) |"
    r"не (?:бол|мен|выше|ниже|мож|уход)|макс",
    "share": "[0-9]+ ?%",
    "each": r"per (?!turn)|each (?!turn)|кажд\w+ (?!ход)",
    "turn": r"(?:each|every|per|a) turn|каждый ход|[вз]а? ход",
}


def mistake_steps(t: Wording, draft: RulesDraft, read: RulesRead, offer: Offer) -> Iterator[Step]:
    """The mistakes that are named beside the likely readings are those that would be left after them."""
    if read.rules and not read.mistakes and not offer.readings:
        return

    def amend(part: Part) -> dict[str, str]:
        draft.text = draft.text.with_part(part)
        return draft.readings

    shown = dict(islice(offer.readings.items(), 1)) if draft.singly else offer.readings
    wrong = [each for each in read.mistakes if not shown and isinstance(each.line, Typed)]
    let_go = {row: ONLY_TEXT if _is_in_words(each) else LEFT_OUT for each in wrong for row in each.typed.split("\n")}
    code, is_one = str(crc32(repr((draft.text.words, shown)).encode())), len(shown) == 1
    agree = Option(t.plain("edit-rules-readings.agree"), draft.readings | shown, short=code)
    label = t.plain(f"edit-rules-readings.{'text' if shown else 'option'}")
    skip = Option(label, draft.readings | dict.fromkeys(shown, ONLY_TEXT) | let_go, short=f"no{code}")
    variant = "stuck" if not read.rules else "alone" if _all_is_wrong(draft, read) else ""
    mistakes = _mistakes(t, offer.rest, draft.text.parts[0].body.text) if offer.rest.mistakes else []
    yield Ask(
        RulesStates.readings,
        amend,
        [*[agree] * bool(shown), *[skip] * bool(is_one or (read.rules and not shown))],
        1,
        context=[
            t("mistakes.taken") if _last_is_right(draft, read, offer) else None,
            *mistakes * (not (draft.singly and shown)),
            *_readings(t, shown),
        ],
        switches=[Switch(t.plain("edit-rules-readings.singly"), "singly", True)] * (len(shown) > 1),
        branch=name_code(code)[:6],
        variant="likely" if shown else variant,
    )


def _is_in_words(mistake: Mistake) -> bool:
    """Left unplayed, such a line may still be a house rule."""
    line = mistake.line
    return bool(re.search("[0-9]", line)) and not (re.search("[×*=≥≤<>−+]|: ", line) or REMOVAL.match(line))


def _readings(t: Wording, readings: Mapping[str, str]) -> Iterator[Block]:
    yield from (GAP, t("mistakes.likely", count=len(readings))) if readings else ()
    for typed, reading in readings.items():
        when = f"{t.plain('rule-word.turn')}: " * (":" not in reading and not reading[0].isdigit())
        yield from (GAP, t("mistakes.reading", line=typed[:_LONGEST_LINE], reading=when + reading.strip()))


def _all_is_wrong(draft: RulesDraft, read: RulesRead) -> bool:
    wrong = {each.typed for each in read.mistakes}
    return wrong.issuperset(filter(None, map(str.strip, draft.text.words.split("\n"))))


def _last_is_right(draft: RulesDraft, read: RulesRead, offer: Offer) -> bool:
    last, wrong = draft.text.parts[-1].body.text, (*(each.typed for each in read.mistakes), *offer.readings)
    wrong += tuple(each.raw for each in read.prose)
    return bool(draft.text.parts[1:] and read.rules) and all(each not in last for each in wrong)


def _is_a_removal(mistake: Mistake) -> bool:
    """Never of a kind, where it is likelier that one of its terms was meant."""
    says_so = mistake.refusal.code == "nothing-to-remove" or re.search("(?i)no longer|больше не ", mistake.line)
    return bool(says_so) and not any(map(is_kind, mistake.present))


def _removals(t: Wording, lines: Sequence[str]) -> Iterator[str]:
    """A figure's line adds up all that was said of it, so each of its terms can go alone."""
    for line in lines:
        name, *terms = [line] if re.search("[:,](?![^()]*\\))", line) else re.split(r" (?=[+−] )(?![^()]*\))", line)
        yield from (t.plain("mistakes.removal", line=f"{name} {each}".strip()) for each in terms or [""])


def _cure_of(mistake: Mistake) -> str:
    """What the line seems to be after, where its refusal gives no example of that."""
    line = mistake.line
    if not (
        _BY_ITS_PLACE.match(mistake.refusal.code) or re.match("formula-(?:unread|name)|cond", mistake.refusal.code)
    ):
        return ""
    if re.match("(?i)if |если ", line) and not is_kind(line):
        return "condition"
    sought = (name for name, words in _CURES.items() if re.search(rf"(?i)\b(?:{words})", line))
    is_in_a_shop = getattr(line, "stands_in", "") == KINDS
    has_terms = is_priced(line) and (is_in_a_shop or re.findall("[0-9]+", line)[1:])
    return "kind" if is_kind(line) or has_terms else next(sought, "kind" * is_in_a_shop)


def _text_tested(mistake: Mistake, read: RulesRead) -> str:
    """The free text that a condition names, or ""."""
    fields = read.rules.rulebook.fields if read.rules and re.match("(?i)if |если ", mistake.line) else ()
    texts = (each.name for each in fields if not (each.choices or each.is_list))
    return next((each for each in texts if {*stems_of(each)} <= {*stems_of(mistake.line)}), "")


def _mistakes(t: Wording, read: RulesRead, first: str) -> list[Block]:
    """Only the lines of the `first` message are numbered, since those of a correction would have the same numbers."""
    own = [each for each in read.mistakes if not each.follows] or read.mistakes
    lines: list[Block] = [t("mistakes", count=sum(bool(each.line) for each in own) or 1)]
    for each in own:
        is_numbered = not each.number or ("\n" in first and each.typed.partition("\n")[0] in first)
        key = "mistakes.line" if is_numbered else "edit-rules-remarks.line"
        where = t(key, number=each.number, line=each.typed[:_LONGEST_LINE]) if each.line else None
        if gives_one_start(each.line):
            lines += [GAP, where, t("mistakes.one-start")]
            continue
        cure = "" if each.present and not re.match("(?i)if |если ", each.line) else _cure_of(each)
        why = (
            None if cure and _BY_ITS_PLACE.match(each.refusal.code) and _is_in_words(each) else t.refusal(each.refusal)
        )
        why = None if each.present and each.refusal.code == "figure-line-unread" else why
        lines += [GAP, where, why, t("mistakes.meant", name=each.meant) if each.meant else None]
        lines += [t(f"mistakes.cure-{cure}")] if cure else []
        if each.refusal.code == "no-such-figure" and not each.meant and (name := str(each.refusal.details["name"]))[3:]:
            name = " ".join(nominative(name.split(), "5")) if is_russian(name) else name
            lines.append(t("mistakes.to-add", name=name.capitalize()))
        if text := _text_tested(each, read):
            lines.append(t("mistakes.make-a-choice", name=text))
        if each.present:
            lines.append(t("mistakes.to-remove" if _is_a_removal(each) else "mistakes.present"))
            cures = _removals(t, each.present) if _is_a_removal(each) else each.present
            lines += (t("edit-rules-remarks.line", line=line) for line in cures)
        is_a_term = any(map(is_kind, each.present)) or each.refusal.code in (
            "secret-term",
            "secret-outcome",
            "table-line-unread",
        )
        if is_privy(each.line) and not LAST_MARK.search(each.typed) and not is_a_term:
            lines.append(t("mistakes.secret"))
    following = list(dict.fromkeys(e.typed[:_LONGEST_LINE] for e in read.mistakes if e not in own))
    return [*lines, GAP, quoted(following, t("mistakes.following"))]
