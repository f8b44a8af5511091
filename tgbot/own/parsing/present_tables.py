"""The tables that the rules have so far, and which of them a line that is sent alone is about."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from rules.core.basics import Refusal, name_key
from tgbot.own.parsing.keys import OUTCOMES, key_of
from tgbot.own.parsing.looks import REMOVAL, is_conditional
from tgbot.own.parsing.one_outcome import TableText
from tgbot.own.parsing.outcomes import starts_with_outcome
from tgbot.own.parsing.parts import touches_secrets
from tgbot.parsing.common.secrecy import take_publicity
from tgbot.parsing.common.vocabulary import Vocabulary, stems_of
from tgbot.parsing.rules.blank_words import SECRET_MARK

_WHO_SEES = re.compile(
    r"(?:(?P<hide>hide|скрыть|скрой|спрячь) |make |сдела\w+ )?(?P<name>.+?)(?(hide)|(?::| is| are| now| теперь)* \(?"
    r"(?:(?P<public>public|visible|для всех|открыт\w*|видн\w всем)|secret|hidden|GM only|скрыт\w*|тайн\w*|"
    r"только мастер)\)?)",
    re.I,
)


class Tables:
    def __init__(self, lines: Sequence[str]) -> None:
        """`lines` are the rules of each turn. Of tables with one name, the last counts."""
        pairs = {key_of(roll): (roll, below) for roll, below in pairwise(lines) if OUTCOMES.fullmatch(key_of(below))}
        self._by_key = {key: TableText(*pair) for key, pair in pairs.items()}
        self._all, self._rules = list(self._by_key.values()), [each for each in lines if not OUTCOMES.match(each)]

    def completed(self, line: str) -> list[str]:
        """A table's roll, or the outcomes of the only table, may be sent without the other."""
        if OUTCOMES.fullmatch(key_of(line)) and len(self._all) == 1:
            return [self._all[0].roll, line]
        return [line, table.outcomes] if (table := self._by_key.get(key_of(line))) else [line]

    def has_title(self, words: str) -> bool:
        return any(each.is_title(words) for each in self._all)

    def has_event(self, name: str) -> bool:
        titles = (each for line in self._rules for each in re.findall("«([^»]+)»: ", line))
        return stems_of(name.lower()) in map(stems_of, titles)

    def may_have(self, line: str) -> bool:
        """Whether it begins as an outcome does: with its totals, or with the name of one."""
        is_a_row = line[0].isdigit() and starts_with_outcome(line) and not is_conditional(line)
        return any(is_a_row or each.has_outcome(line.partition(":")[0]) for each in self._all)

    def named_in(self, words: str) -> TableText | None:
        is_a_row = re.match("[0-9]++(?! ?%)", words)
        return next(
            (each for each in self._all if each.is_named_in(words)), self._all[0] if is_a_row and self._all else None
        )

    def amended(self, line: str, names: Callable[[], Vocabulary]) -> tuple[str, str] | None:
        """The two lines of the table whose outcome, or whose readers, it surely changes."""
        plain, marks = SECRET_MARK.subn("", line := line.rstrip("."))
        for table in self._all:
            if (said := _WHO_SEES.fullmatch(line)) and table.is_title(said["name"]):
                roll = SECRET_MARK.sub("", take_publicity(table.roll)[0])
                return roll + (" (public)" if said["public"] else " 🙈"), table.outcomes
        if not self._all or is_conditional(plain) or touches_secrets(plain) or names().read(plain).shape[:1] == "C":
            return None
        found = [(table, outcomes) for table, outcomes in self._candidates(plain, names()) if outcomes]
        if len(found) != 1:
            return None
        [(table, outcomes)] = found
        if marks and not SECRET_MARK.search(table.roll):
            raise Refusal("secret-outcome", name=table.name)
        return take_publicity(table.roll)[0], outcomes

    def _candidates(self, line: str, names: Vocabulary) -> list[tuple[TableText, str | None]]:
        if removal := REMOVAL.fullmatch(line):
            gone = removal[1]
            is_a_rule = any(name_key(gone) in name_key(each) for each in self._rules)
            return [
                (each, each.without(gone) or (None if is_a_rule else each.without_change(gone))) for each in self._all
            ]
        title, _, rest = line.partition(": ")
        if titled := [each for each in self._all if rest and each.is_title(title)]:
            return [(each, each.amended(rest, names)) for each in titled]
        named = [each for each in self._all if each.is_named_in(line)]
        return [(each, each.amended(line, names)) for each in named or self._all]
