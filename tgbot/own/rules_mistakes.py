"""The step at which a GM is shown the lines of their rules that were not read, and what they may mean."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from zlib import crc32

from rules.core.basics.names import name_code
from states.fsm.own import RulesDraft, RulesStates
from states.stored.prose import Part
from tgbot.dialog import Ask, Option, Step
from tgbot.dialog.steps import Switch
from tgbot.own.likely.offer import Offer
from tgbot.own.likely.unclear import Fork
from tgbot.own.parsing.parts import Typed
from tgbot.own.parsing.readings import LEFT_OUT, ONLY_TEXT
from tgbot.own.parsing.rules import RulesRead
from tgbot.own.rules_cures import LONGEST_SHOWN, in_quotes, is_in_words, mistakes_in_words
from tgbot.text.screen import GAP, Block
from tgbot.text.wording import Wording


def mistake_steps(t: Wording, draft: RulesDraft, read: RulesRead, offer: Offer) -> Iterator[Step]:
    """First the likely readings, then each line that has two, and last what is left.

    The mistakes that are named beside the likely readings are those that would be left after them.
    """
    if read.rules and not read.mistakes and not offer.readings and not offer.forks:
        return

    def amend(part: Part) -> dict[str, str]:
        draft.text = draft.text.with_part(part)
        return draft.readings

    shown = dict(islice(offer.readings.items(), 1)) if draft.singly else offer.readings
    fork = None if shown else next(iter(offer.forks.items()), None)
    code = str(crc32(repr((draft.text.words, shown, fork)).encode()))

    def option(key: str, readings: Mapping[str, str]) -> Option:
        return Option(t.plain(f"edit-rules-readings.{key}"), {**draft.readings, **readings}, short=f"{key[-3:]}{code}")

    if fork:
        raw, (doubt, sides) = fork
        options = [option(f"{doubt}-{at}", {raw: each}) for at, each in enumerate(sides, 1)]
        options, variant = [*options, option("text", {raw: ONLY_TEXT})], str(doubt)
    elif shown:
        options = [option("agree", shown), *[option("text", dict.fromkeys(shown, ONLY_TEXT))] * (len(shown) == 1)]
        variant = "likely"
    else:
        options = [option("option", _let_go(read))] * bool(read.rules)
        variant = "stuck" if not read.rules else "alone" if _all_is_wrong(draft, read) else ""
    is_a_follow_up = (draft.singly and shown) or (fork and draft.readings)
    yield Ask(
        RulesStates.readings,
        amend,
        options,
        1,
        context=[
            t("mistakes.taken", left=not (shown or fork)) if _last_is_right(draft, read, offer) else None,
            *([] if is_a_follow_up else mistakes_in_words(t, offer, draft.text.parts[0].body.text)),
            *(_fork(t, *fork, offer.passed_over.get(fork[0], ())) if fork else _readings(t, shown, offer.passed_over)),
            *[GAP, t("mistakes.forks", count=len(offer.forks))] * bool(offer.forks and shown and not is_a_follow_up),
        ],
        switches=[Switch(t.plain("edit-rules-readings.singly"), "singly", True)] * (len(shown) > 1),
        branch=name_code(code)[:6],
        variant=variant,
    )


def _let_go(read: RulesRead) -> dict[str, str]:
    wrong = [each for each in read.mistakes if isinstance(each.line, Typed)]
    return {row: ONLY_TEXT if is_in_words(each) else LEFT_OUT for each in wrong for row in each.typed.split("\n")}


def _readings(t: Wording, readings: Mapping[str, str], passed_over: Mapping[str, Sequence[str]]) -> Iterator[Block]:
    yield from (GAP, t("mistakes.likely", count=len(readings))) if readings else ()
    for typed, reading in readings.items():
        yield from (GAP, t("mistakes.reading", line=typed[:LONGEST_SHOWN], reading=_with_its_time(t, reading)))
        if clauses := passed_over.get(typed):
            yield t("mistakes.passed-over", pieces=in_quotes(t, clauses))


def _fork(t: Wording, typed: str, fork: Fork, passed_over: Sequence[str]) -> list[Block]:
    first, second = (_with_its_time(t, each) for each in fork.readings)
    left_out = t("mistakes.passed-over", pieces=in_quotes(t, passed_over)) if passed_over else None
    return [GAP, t("mistakes.fork", line=typed[:LONGEST_SHOWN], first=first, second=second), left_out]


def _with_its_time(t: Wording, reading: str) -> str:
    return f"{t.plain('rule-word.turn')}: " * (":" not in reading and not reading[0].isdigit()) + reading.strip()


def _all_is_wrong(draft: RulesDraft, read: RulesRead) -> bool:
    wrong = {each.typed for each in read.mistakes}
    return wrong.issuperset(filter(None, map(str.strip, draft.text.words.split("\n"))))


def _last_is_right(draft: RulesDraft, read: RulesRead, offer: Offer) -> bool:
    last, wrong = draft.text.parts[-1].body.text, (*(each.typed for each in read.mistakes), *offer.readings)
    wrong += tuple(each.raw for each in read.prose)
    return bool(draft.text.parts[1:] and read.rules) and all(each not in last for each in wrong)
