"""The step at which a GM is shown the lines of their rules that were not read, and what they may mean."""

import re
from collections.abc import Iterator, Mapping
from zlib import crc32

from rules.core.basics.names import name_code
from states.fsm.own import RulesDraft, RulesStates
from states.stored.prose import Part
from tgbot.dialog import Ask, Option, Step
from tgbot.own.likely.offer import Offer
from tgbot.own.parsing.catalogue import is_kind
from tgbot.own.parsing.mistakes import Mistake
from tgbot.own.parsing.parts import KINDS
from tgbot.own.parsing.remarks import is_privy
from tgbot.own.parsing.rules import RulesRead
from tgbot.own.rules_prose import quoted
from tgbot.parsing.rules.blank_words import LAST_MARK
from tgbot.text.screen import GAP, Block
from tgbot.text.wording import Wording

_LONGEST_LINE = 150
_CURES = {
    "kind": r"once\b|upkeep|однократно|\w*разово|найм|содержание|costs?\b|сто[ия]т",
    "table": r"rolls?\b|[0-9]*[dдк][0-9]|ролл|брос|кида",
    "chance": "chance|шанс|вероятност",
    "since": r"(?:from|after|until) turn|(?:с|после|до) [0-9]+(?:-?го)? хода",
    "condition": r"(?:if|when|unless|если|когда|при|пока)\b",
    "bound": r"cap|max|at most|holds?\b|store|between|(?:cannot|can.t|never) |не (?:бол|мен|выше|ниже|мож|уход)|макс",
    "each": r"per (?!turn)|each (?!turn)|кажд\w+ (?!ход)",
}


def mistake_steps(t: Wording, draft: RulesDraft, read: RulesRead, offer: Offer) -> Iterator[Step]:
    """The mistakes that are named beside the likely readings are those that would be left after them."""
    if read.rules and not read.mistakes and not offer.readings:
        return

    def amend(part: Part) -> dict[str, str]:
        draft.text, draft.corrections = draft.text.with_part(part), draft.corrections + 1
        return draft.readings

    code = str(crc32(repr(offer.readings).encode()))
    agree = Option(t.plain("edit-rules-readings.agree"), draft.readings | offer.readings, short=code)
    skip = Option(t.plain("edit-rules-readings.option"), draft.readings, short="skip")
    variant = "stuck" if not read.rules else "alone" if _all_is_wrong(draft, read) else ""
    yield Ask(
        RulesStates.readings,
        amend,
        [*[agree] * bool(offer.readings), *[skip] * bool(read.rules)],
        1,
        context=[
            t("mistakes.taken") if _last_is_right(draft, read, offer) else None,
            *(_mistakes(t, offer.rest, draft.text.parts[0].body.text) if offer.rest.mistakes else ()),
            *_readings(t, offer.readings),
        ],
        branch=name_code(" ".join((*(each.line for each in read.mistakes), *offer.readings, str(draft.corrections))))[
            :6
        ],
        variant="likely" if offer.readings else variant,
    )


def _readings(t: Wording, readings: Mapping[str, str]) -> Iterator[Block]:
    yield from (GAP, t("mistakes.likely", count=len(readings))) if readings else ()
    for typed, reading in readings.items():
        yield from (GAP, t("mistakes.reading", line=typed[:_LONGEST_LINE], reading=reading))


def _all_is_wrong(draft: RulesDraft, read: RulesRead) -> bool:
    wrong = {each.typed for each in read.mistakes}
    return wrong.issuperset(filter(None, map(str.strip, draft.text.words.split("\n"))))


def _last_is_right(draft: RulesDraft, read: RulesRead, offer: Offer) -> bool:
    last, wrong = draft.text.parts[-1].body.text, (*(each.typed for each in read.mistakes), *offer.readings)
    wrong += tuple(each.raw for each in read.prose)
    return bool(draft.text.parts[1:] and read.rules) and all(each not in last for each in wrong)


def _is_a_removal(mistake: Mistake) -> bool:
    """Never of a kind, where it is likelier that one of its terms was meant."""
    return mistake.refusal.code == "nothing-to-remove" and not any(map(is_kind, mistake.present))


def _cure_of(mistake: Mistake) -> str:
    """What the line seems to be after, where its refusal gives no example of that."""
    if not re.match(
        "growth-unread|formula-(?:unread|name)|field-|schedule-unknown|condition-alone|figure-or", mistake.refusal.code
    ):
        return ""
    if getattr(mistake.line, "stands_in", "") == KINDS or is_kind(mistake.line):
        return "kind"
    return next((name for name, words in _CURES.items() if re.search(rf"(?i)\b(?:{words})", mistake.line)), "")


def _mistakes(t: Wording, read: RulesRead, first: str) -> list[Block]:
    """Only the lines of the `first` message are numbered, since those of a correction would have the same numbers."""
    own = [each for each in read.mistakes if not each.follows] or read.mistakes
    lines: list[Block] = [t("mistakes", count=len(own))]
    for each in own:
        is_numbered = not each.number or ("\n" in first and each.typed.partition("\n")[0] in first)
        key = "mistakes.line" if is_numbered else "edit-rules-remarks.line"
        where = t(key, number=each.number, line=each.typed[:_LONGEST_LINE]) if each.line else None
        lines += [GAP, where, t.refusal(each.refusal), t("mistakes.meant", name=each.meant) if each.meant else None]
        if not each.present and (cure := _cure_of(each)):
            lines.append(t(f"mistakes.cure-{cure}"))
        if each.present:
            lines.append(t("mistakes.to-remove" if _is_a_removal(each) else "mistakes.present"))
            cures = (t.plain("mistakes.removal", line=line) if _is_a_removal(each) else line for line in each.present)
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
