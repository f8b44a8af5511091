"""The lines of a GM's rules that were not read, each with what is wrong and a likely cure."""

import re
from collections.abc import Iterator, Sequence

from rules.core.basics import Refusal
from rules.core.basics.formula_names import is_russian
from tgbot.own.likely.figures import OF_THE_WORLD
from tgbot.own.likely.names import Names
from tgbot.own.likely.offer import Offer
from tgbot.own.likely.unclear import Partly
from tgbot.own.parsing.catalogue import is_kind, is_priced, name_in
from tgbot.own.parsing.looks import REMOVAL, gives_one_start
from tgbot.own.parsing.mistakes import Mistake
from tgbot.own.parsing.parts import KINDS
from tgbot.own.parsing.remarks import is_privy
from tgbot.own.parsing.rules import RulesRead
from tgbot.own.rules_prose import quoted
from tgbot.parsing.common.russian import nominative
from tgbot.parsing.common.vocabulary import stems_of
from tgbot.parsing.rules.blank_words import LAST_MARK
from tgbot.text.screen import GAP, Block
from tgbot.text.wording import Wording

LONGEST_SHOWN, _MOST_WORDS_IN_FORMULA = 150, 5
_OF_WHAT_THINGS_CANNOT = ("thing-changes-world", "limit-per-turn", "percent-of-income")
_BY_ITS_PLACE = re.compile("growth-unread|field-|schedule-unknown|figure-or|kind-bare")
"""These refusals speak of the part that a line stands in, which may not be what it is about."""
_OF_A_SALE = r"обмен|по курсу|прода|sells?\b|sold\b|exchange|swap"
_OF_ALL_INCOME = (
    r"(?i)\b(?:доход|налоги|производств|income|taxes|production)\w*\b.*(?:вдвое|в два|в 2|halv|doubl|[0-9]%)|"
    r"% (?:more|less|больше|меньше)\b"
)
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


def is_in_words(mistake: Mistake) -> bool:
    """Left unplayed, such a line may still be a house rule."""
    line = mistake.line
    return bool(re.search("[0-9]", line)) and not (re.search("[×*=≥≤<>−+]|: ", line) or REMOVAL.match(line))


def _is_a_removal(mistake: Mistake) -> bool:
    """Never of a kind, where it is likelier that one of its terms was meant."""
    says_so = mistake.refusal.code == "nothing-to-remove" or re.search("(?i)no longer|больше не ", mistake.line)
    return bool(says_so) and not any(map(is_kind, mistake.present))


def _removals(t: Wording, lines: Sequence[str]) -> Iterator[str]:
    """A figure's line adds up all that was said of it, so each of its terms can go alone."""
    for line in lines:
        name, *terms = [line] if re.search("[:,](?![^()]*\\))", line) else re.split(r" (?=[+−] )(?![^()]*\))", line)
        yield from (t.plain("mistakes.removal", line=f"{name} {each}".strip()) for each in terms or [""])


def _with_plain_shares(line: str) -> str:
    return re.sub(r"(\b[\w ]+)( − [0-9.]+%) × max\(0, \1\)", r"\1\2", line)


def _cure_of(mistake: Mistake) -> str:
    """What the line seems to be after, where its refusal gives no example of that."""
    line = mistake.line
    if not (
        _BY_ITS_PLACE.match(mistake.refusal.code) or re.match("formula-(?:unread|name)|cond", mistake.refusal.code)
    ):
        return ""
    if re.match("(?i)if |если ", line) and not is_kind(line):
        return "condition"
    if re.search(rf"(?i)\b(?:{_OF_A_SALE})", line) and not is_kind(line):
        return "swap"
    sought = (name for name, words in _CURES.items() if re.search(rf"(?i)\b(?:{words})", line))
    is_in_a_shop = getattr(line, "stands_in", "") == KINDS
    has_terms = is_priced(line) and (is_in_a_shop or re.findall("[0-9]+", line)[1:])
    return "kind" if is_kind(line) or has_terms else next(sought, "kind" * is_in_a_shop)


def _text_tested(mistake: Mistake, read: RulesRead) -> str:
    """The free text that a condition names, or ""."""
    fields = read.rules.rulebook.fields if read.rules and re.match("(?i)if |если ", mistake.line) else ()
    texts = (each.name for each in fields if not (each.choices or each.is_list))
    return next((each for each in texts if {*stems_of(each)} <= {*stems_of(mistake.line)}), "")


def mistakes_in_words(t: Wording, offer: Offer, first: str) -> list[Block]:
    """Only the lines of the `first` message are numbered, since those of a correction would have the same numbers."""
    if not (mistakes := [each for each in offer.rest.mistakes if each.typed not in offer.forks]):
        return []
    own = [each for each in mistakes if not (each.follows or _waits_for_another(each, offer))] or mistakes
    lines: list[Block] = [t("mistakes", count=sum(bool(each.line) for each in own) or 1)]
    for each in own:
        is_numbered = not each.number or ("\n" in first and each.typed.partition("\n")[0] in first)
        key = "mistakes.line" if is_numbered else "edit-rules-remarks.line"
        lines += [GAP, t(key, number=each.number, line=each.typed[:LONGEST_SHOWN]) if each.line else None]
        if gives_one_start(each.line):
            lines.append(t("mistakes.one-start"))
        elif partly := offer.parts.get(each.typed):
            lines += _all_but_some(t, each, partly, offer.rest)
        else:
            lines += _cause_and_cure(t, each, offer.rest, offer.names)
    following = list(dict.fromkeys(e.typed[:LONGEST_SHOWN] for e in mistakes if e not in own))
    return [*lines, GAP, quoted(following, t("mistakes.following"))]


def _waits_for_another(mistake: Mistake, offer: Offer) -> bool:
    """Whether all that was not read of a thing names other things that were not."""
    others = [stems_of(name_in(e.line)) for e in offer.rest.mistakes if e is not mistake and is_priced(e.line)]
    pieces = [{*stems_of(each)} for each in partly.left] if (partly := offer.parts.get(mistake.typed)) else []
    return bool(pieces) and all(any(name and piece.issuperset(name) for name in others) for piece in pieces)


def in_quotes(t: Wording, pieces: Sequence[str]) -> str:
    return ", ".join(t.plain("mistakes.piece", piece=each[:100]) for each in pieces)


def _all_but_some(t: Wording, mistake: Mistake, partly: Partly, read: RulesRead) -> Iterator[Block]:
    """The rules' own reader stops at the first piece that is not in its language, which may not be the one at fault."""
    world = read.rules.rulebook.world if read.rules and not partly.left[1:] else ()
    if shared := next((each.name for each in world if {*stems_of(each.name)} <= {*stems_of(partly.left[0])}), ""):
        yield t.refusal(Refusal("thing-changes-world", name=shared))
    elif mistake.refusal.code in _OF_WHAT_THINGS_CANNOT:
        yield t.refusal(mistake.refusal)
    else:
        yield t("mistakes.pieces", pieces=in_quotes(t, partly.left))
    yield from (t("mistakes.to-add", name=each) for each in partly.missing)
    yield t("mistakes.the-rest", reading=partly.reading)


def _cause_and_cure(t: Wording, mistake: Mistake, read: RulesRead, names: Names) -> Iterator[Block]:
    line, refusal, present = mistake.line, mistake.refusal, mistake.present
    cure = "" if present and not re.match("(?i)if |если ", line) else _cure_of(mistake)
    if re.search(_OF_ALL_INCOME, line) and not is_kind(line) and (present or refusal.code != "percent-of-income"):
        cure, present = "income", ()
    missing = str(refusal.details["name"]) if refusal.code == "no-such-figure" else ""
    if missing and "C" in names.vocabulary.read(names.plain(f"1 {missing}")).shape:  # It is only a figure's unit.
        yield t(f"mistakes.cure-{'kind' if is_priced(line) or ':' in line else 'turn'}")
        return
    is_replaced = (present and refusal.code == "figure-line-unread") or cure == "income"
    if not (is_replaced or (cure and _is_beside_the_point(mistake))):
        yield t.refusal(refusal)
    yield t("mistakes.meant", name=mistake.meant) if mistake.meant else None
    yield t(f"mistakes.cure-{cure}", money=names.money or t.plain("own-word.money")) if cure else None
    if missing[3:] and not mistake.meant:
        name = " ".join(nominative(missing.split(), "5")) if is_russian(missing) else missing
        yield t("mistakes.if-money", name=names.money) if names.money and is_priced(line) else None
        yield t("mistakes.to-add", name=name.capitalize())
    if text := _text_tested(mistake, read):
        yield t("mistakes.make-a-choice", name=text)
    if present:
        yield t("mistakes.to-remove" if _is_a_removal(mistake) else "mistakes.present")
        cures = _removals(t, present) if _is_a_removal(mistake) else present
        yield from (t("edit-rules-remarks.line", line=each) for each in map(_with_plain_shares, cures))
    is_a_term = any(map(is_kind, present)) or refusal.code in ("secret-term", "secret-outcome", "table-line-unread")
    if is_privy(line) and not LAST_MARK.search(mistake.typed) and not is_a_term:
        yield t("mistakes.secret")


def _is_beside_the_point(mistake: Mistake) -> bool:
    """Whether the refusal takes a sentence for a formula, or for a line of the part that it stands in."""
    code, is_a_sentence = mistake.refusal.code, len(re.findall(r"[^\W\d]+", mistake.line)) > _MOST_WORDS_IN_FORMULA
    if code == "formula-name":
        return " " in str(mistake.refusal.details["name"]) and is_a_sentence
    return bool(_BY_ITS_PLACE.match(code) and is_in_words(mistake)) or (
        is_a_sentence and code in ("growth-unread", "formula-unread") and not re.search("[×*=≥≤<>]", mistake.line)
    )
