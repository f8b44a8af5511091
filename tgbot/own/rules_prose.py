"""What becomes of the lines of a GM's rules that are not played: house rules, or the notebook."""

import re
from collections.abc import Iterator, Sequence

from rules.core.basics import Figures, Seen
from rules.own.effects import is_secret_rule
from rules.own.setup import SetRules
from states.fsm.own import RulesDraft
from states.stored.prose import Prose, Text
from tgbot.own.parsing.as_typed import rules_as_typed
from tgbot.own.parsing.looks import is_of_winning, is_title
from tgbot.own.parsing.parts import PROSE, Typed, family_of, heading_of, touches_secrets
from tgbot.own.parsing.remarks import is_privy
from tgbot.own.parsing.rules import RulesRead
from tgbot.own.parsing.sentences import names_of, puts_numbers
from tgbot.parsing.common.asides import speaks_of_secret
from tgbot.parsing.common.markup import ends_a_sentence, without_tags
from tgbot.parsing.common.vocabulary import Vocabulary, stems_of
from tgbot.text.screen import Block, Quote
from tgbot.text.wording import Wording

_LONGEST_HEADING = 8
_A_SUM = re.compile("[$€£₽][0-9]|[0-9] ?[$€£₽]")
_A_NAME = re.compile(r"(?<=[a-zа-я] )[A-ZА-Я][a-zа-я]{3,}|^[^\W\d]{4,}(?=(?::| [-–—]|) [0-9])")


def sorted_prose(read: RulesRead) -> tuple[list[str], list[str]]:
    """The lines that players may read, and those that may be secrets: with the rest of their paragraph or section."""
    secrets = [stems_of(each) for each in (*_secret_names(read.rules), *read.unsure)] if read.rules else []
    secrets += map(stems_of, _named_in_secret(read))
    public, private, under_secret, in_secret = list[str](), list[str](), False, False
    for above, line in zip((*read.prose[:1], *read.prose), read.prose, strict=False):
        in_secret &= above.stands_in == line.stands_in
        stems = set(stems_of(line))
        secret = speaks_of_secret(line) or touches_secrets(line) or any(stems.issuperset(each) for each in secrets)
        is_heading = len(line.split()) <= _LONGEST_HEADING and not ends_a_sentence(line)
        stands_apart = line.after_gap or (is_heading and bool(re.match(r"[0-9]+\. \w+$", line.raw)))
        under_secret = secret if is_heading and (secret or stands_apart) else under_secret
        in_secret = touches_secrets(line) or speaks_of_secret(line) or (in_secret and not stands_apart)
        is_kept_back = secret or under_secret or in_secret or line.is_secret or line.is_left_out
        (private if is_kept_back else public).append(without_tags(line.raw))
    bare = {without_tags(each.raw) for each in _titles_of_rules(read.prose)}
    return [each for each in public if heading_of(each) != (PROSE, "") and each not in bare], private


def _titles_of_rules(prose: Sequence[Typed]) -> Iterator[Typed]:
    """With no prose under them, they would head nothing."""
    headed = set[int]()
    for line in reversed(prose):
        is_set_off = line.endswith(":") or (line.after_gap and is_title(line) and (line.isupper() or line.raw != line))
        if is_set_off and headed.isdisjoint((line.number + 1, line.number + 2)):
            yield line
        else:
            headed.add(line.number)


def unplayed_lines(t: Wording, read: RulesRead, rules: SetRules) -> list[Block]:
    """Prose that may have been meant as a rule."""
    names = names_of({each.name: "" for each in (*rules.figures, *rules.rulebook.world)})
    lines = [each for each in read.prose if not each.is_corrected]
    lines = [each for each in lines if puts_numbers(each, names) or _A_SUM.search(each) or _is_among_rules(each, names)]
    lines = [
        each
        for each in lines
        if not (is_of_winning(re.split(r"(?<=[.!]) ", each)[0]) or re.fullmatch(r"\w+: (?:[^\W\d]+, )+[^0-9()]+", each))
    ]
    return [t("edit-rules.unplayed", name=names.nouns[0].name), quoted(lines)] if lines and names.nouns else []


def _is_among_rules(line: Typed, names: Vocabulary) -> bool:
    is_short = not re.search(r"[.!?] \w", line)
    if line.stands_in == "" and re.search("[0-9]", line):  # It was sent among changes of the rules.
        return is_short
    return is_short and family_of(line.stands_in or PROSE) != PROSE and "C" in names.read(line[:600]).shape


def _named_in_secret(read: RulesRead) -> list[str]:
    """A secret line that is not played may name a figure that the rules lack: "I keep a Mutiny score"."""
    lines = [each for each in (*read.prose, *(each.line for each in read.mistakes)) if is_privy(each)]
    known = {stems_of(each.name) for each in (*read.rules.figures, *read.rules.rulebook.world)} if read.rules else ()
    names = (name for each in lines for name in _A_NAME.findall(each))
    return [each for each in names if stems_of(each) not in known]


def _secret_names(rules: SetRules) -> list[str]:
    rulebook, figures = rules.rulebook, rules.rulebook.of_sheets(rules.figures)
    tables = (each.table.name for each in rulebook.turn_rules if each.table and is_secret_rule(rulebook, figures, each))
    return [
        *figures.secrets.values(),
        *Figures(rulebook.places).secrets.values(),
        *(each.name for each in rulebook.fields if each.seen is Seen.GM),
        *filter(None, tables),
    ]


def destined(read: RulesRead, publish: bool) -> tuple[list[str], list[str]]:
    """Of what is not played: what goes to the house rules, and what only to the notebook."""
    public, private = sorted_prose(read)
    skipped = list(dict.fromkeys(each.typed for each in (*read.mistakes, *read.passed_over) if each.line))
    return (public, [*private, *skipped]) if publish else ([], [*(each.raw for each in read.prose), *skipped])


def note_of(t: Wording, draft: RulesDraft, read: RulesRead, rules: SetRules) -> Prose:
    """All that the GM sent, unless it is one line that is played, or has no word or number that is not saved."""
    published, noted = destined(read, draft.publish)
    saved = {*stems_of(rules_as_typed(t, rules.rulebook, rules.figures)), *stems_of("\n".join(published))}
    is_one_line = "\n" not in draft.text.words and not (draft.readings or draft.remarks)
    is_saved = is_one_line or saved.issuperset(stems_of(draft.text.words))
    return Prose() if is_saved and not noted else Prose.of(draft.text.body)


def as_prose(lines: Sequence[str]) -> Prose:
    return Prose.of(Text(text="\n".join(lines)))


def quoted(lines: Sequence[str], label: str = "") -> Quote:
    return Quote(as_prose(lines), label, folded=True)
