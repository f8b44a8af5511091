"""Words on or over a rule that are no part of what is played: `Gold − 5 (corruption)`, «За ширмой:».

They may be a comment, a condition or a wish for secrecy, and only their writer knows which.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum, auto
from itertools import pairwise, takewhile
from typing import NamedTuple

from tgbot.own.parsing.catalogue import is_kind, name_in
from tgbot.own.parsing.corrections import is_said_anew
from tgbot.own.parsing.looks import is_title
from tgbot.own.parsing.parts import ACTION, GOES_ON, PROSE, Message, Typed, family_of, heading_of, touches_secrets
from tgbot.parsing.common.vocabulary import stems_of
from tgbot.parsing.rules.blank_words import LAST_MARK, SECRET_MARK

_OF_ANY_ECONOMY = re.compile(
    r"(?:налог|подат|доход|расход|содержан|жалован|прирост|рост|урожа|торгов|голод|бунт|долг|эконом|насел|производств|"
    r"потреблен|событ|случайн|бедств|опасност|danger|проч[еи]|разно|misc|hazard|disaster|базов|штраф|tax|income|upkeep|expens|maint|wage|growth|harvest|trade|famine|hunger|"
    r"starv|riot|debt|econom|populat|product|consum|event|random|base|penalt|interest|процент)\w*|"
    r"[вис]|у|на|от|все[мх]?|каждого|and|of|from|everyone",
    re.I,
)
"""Words that can only name a rule. Any other raises the question."""


class Meant(StrEnum):
    COMMENT = auto()
    SECRET = auto()
    LEAVE_OUT = auto()


class RuleRemark(NamedTuple):
    words: str
    lines: tuple[Typed, ...]
    """The rules that it is about."""
    is_earlier: bool = False
    """Whether its words are an earlier, secret line, which this rule may be another try at."""

    @property
    def key(self) -> str:
        return self.lines[0].raw


def remarks_in(
    lines: Sequence[Typed],
    message: Message,
    prose: Collection[str],
    unplayed: Collection[str],
    names: Collection[tuple[str, ...]],
) -> list[RuleRemark]:
    """`unplayed` are the words that the reader of changes has passed over, and `names` the stems of the game's own."""
    found = {each.key: each for each in _over_rules(lines, message, prose)}
    for line in (each for each in lines if each not in prose):
        if words := [each for each in unplayed if re.search(rf"(?<!\w){re.escape(each)}(?!\w)", line)]:
            found.setdefault(line.raw, RuleRemark(", ".join(words), (line,)))
    return [each for each in found.values() if not _only_names(each.words, names)]


def after_secrets(
    unplayed: Sequence[Typed], typed: Sequence[Sequence[Typed]], settled: Collection[str]
) -> Iterator[RuleRemark]:
    """A secret that was not understood is often typed again more plainly, and so without its mark."""
    secrets = list[Typed]()
    for lines in typed:
        for line in (each for each in lines if each not in settled and not is_privy(each)):
            if earlier := next((each for each in secrets if _may_retell(each, line)), None):
                yield RuleRemark(earlier.raw, (line,), is_earlier=True)
        is_hidden = False
        for each in lines:  # Whatever follows words about secrets in their paragraph may be one.
            is_hidden = is_privy(each) or (is_hidden and not each.after_gap)
            secrets += [each] * (each in unplayed and is_hidden)


def _may_retell(secret: str, line: str) -> bool:
    """Not if it says that it is public, or is a thing that the secret does not name."""
    is_another_thing = is_kind(line) and {*stems_of(name_in(line))}.isdisjoint(stems_of(secret))
    is_public = (mark := LAST_MARK.search(line)) and not touches_secrets(mark[0])
    return is_said_anew(secret, line) and not (is_another_thing or is_public)


def under_rules(
    unplayed: Sequence[Typed], typed: Sequence[Sequence[Typed]], settled: Collection[str]
) -> Iterator[RuleRemark]:
    """«Это правило секретное», on the line below it."""
    for rule, line in (pair for lines in typed for pair in pairwise(lines)):
        is_remark = line in unplayed and is_privy(line) and not line.after_gap and not re.search("[0-9]|:$", line)
        if (
            is_remark
            and not re.match(r"[0-9]+\. \w+$", line.raw)
            and rule not in settled
            and not is_privy(rule)
            and re.search("[0-9]", rule)
        ):
            yield RuleRemark(line.raw, (rule,))


def is_privy(line: str) -> bool:
    return bool(getattr(line, "is_secret", False) or touches_secrets(line) or SECRET_MARK.search(line))


def as_meant(messages: Iterable[Sequence[Typed]], answers: Mapping[str, Meant]) -> Iterator[list[Typed]]:
    """`answers` are by each line as it was typed. One that was left out can be sent again."""
    for lines in messages:
        yield _marked(lines, answers)
        sent = {each.raw for each in lines}
        answers = {raw: meant for raw, meant in answers.items() if meant is not Meant.LEAVE_OUT or raw not in sent}


def _marked(lines: Sequence[Typed], answers: Mapping[str, Meant]) -> list[Typed]:
    """What is left out goes to the notebook alone. An outcome is hidden by hiding the roll above it."""
    kept = [each.as_secret() if answers.get(each.raw) is Meant.LEAVE_OUT else each for each in lines]
    for line in (each for each in kept if answers.get(each.raw) is Meant.LEAVE_OUT):
        line.belongs = PROSE
    for place in (place for place, each in enumerate(kept) if answers.get(each.raw) is Meant.SECRET):
        at = next((at for at in range(place, -1, -1) if not GOES_ON.match(kept[at])), place)
        if "🙈" not in kept[at]:
            kept[at] = kept[at].reworded(f"{kept[at].rstrip('.;:')} (🙈)").as_secret()
    return kept


def _over_rules(lines: Sequence[Typed], message: Message, prose: Collection[str]) -> Iterator[RuleRemark]:
    """A title over rules of each turn or single lines, or any words over rules that touch on secrets."""
    of_turns = [each for part, some in message.parts.items() if family_of(part) == "turn" for each in some]
    of_turns += (line for _, line in message.single)
    for place, line in enumerate(lines[:-1]):
        if line in prose and (is_title(line) or line.endswith(":") or touches_secrets(line)):
            first, *rest = lines[place + 1 :]
            paragraph = [first, *takewhile(lambda each: not each.after_gap, rest)]
            under = tuple(takewhile(lambda each: each not in prose and not heading_of(each), paragraph))
            in_the_open = under and not all(map(_is_unseen, under))
            stands_over = not first.after_gap or line.endswith(":")
            if in_the_open and stands_over and (first in of_turns or touches_secrets(line)):
                yield RuleRemark(line.rstrip(":"), under)


def _is_unseen(line: Typed) -> bool:
    return bool(
        "🙈" in line or line.belongs == ACTION or GOES_ON.match(line) or (line.belongs and SECRET_MARK.search(line))
    )


def _only_names(words: str, names: Collection[tuple[str, ...]]) -> bool:
    pieces = re.findall(r"\w+", words) or [words]
    return all(_OF_ANY_ECONOMY.fullmatch(each) or stems_of(each)[:1] in names for each in pieces)
