"""A line sent alone that changes one outcome of a table: `fire: Gold − 60`, «5 мор, Люди − 1», "no more fires"."""

import re
from itertools import groupby

from rules.core.basics.formula_names import is_russian
from tgbot.own.parsing.outcomes import Row, row_in
from tgbot.parsing.common.markup import DASHES, split_outside_brackets, unquoted
from tgbot.parsing.common.vocabulary import Noun, Vocabulary, stems_of, vocabulary_of
from tgbot.parsing.rules.turn_lines import changes_in
from tgbot.text.wording import wording

_PLAIN_DICE = re.compile(r": ?(?P<count>[0-9]{0,3})[dдк](?P<sides>[0-9]{1,4})(?: ?[(🙈].*)?$", re.I)
_BEFORE_NAME = re.compile(r"(?:(?:change|make|set|on|an?|the|при|пусть|теперь|исход|outcome) )*", re.I)
_AFTER_NAME = re.compile(rf"(?:[:,]| [{DASHES}](?= )| (?:to|is|are|now|also|теперь|ещ[её]|тоже)\b)* ", re.I)
_VERBS = {"lose": "costs?|takes?|стоит|отнима[ею]т|забира[ею]т", "gain": "gives?|brings?|adds?|да[её]т|принос[ия]т"}
_A_TABLE = re.compile(r"^(?:(?:бросок|таблиц[ау]|roll|the)\b ?)+| table$", re.I)
_COMMA = re.compile(", ")


class TableText:
    """A roll's line and the line of its outcomes. It has no `rows` unless semicolons part them."""

    def __init__(self, roll: str, outcomes: str) -> None:
        self.roll, self.outcomes, self.name = roll, outcomes, unquoted(_A_TABLE.sub("", roll.partition(":")[0]))
        rows = [row_in(each.strip()) for each in outcomes.partition(":")[2].split(";")]
        self._rows = sorted(filter(None, rows), key=lambda each: each.high) if all(rows) and rows[1:] else []
        if (dice := _PLAIN_DICE.search(roll)) and self._rows:
            count = int(dice["count"] or 1)
            self._rows[0] = self._rows[0]._replace(low=min(count, self._rows[0].high))
            self._rows[-1] = self._rows[-1]._replace(high=max(count * int(dice["sides"]), self._rows[-1].low))
        self._has_known_ends, self._title = bool(dice), stems_of(self.name)
        self._outcomes = vocabulary_of(tuple(Noun("", "C", name) for name in {e.name: 0 for e in self._rows}), ())

    def is_named_in(self, line: str) -> bool:
        """By an outcome that changes something, or by the last word of its title."""
        named = {noun.name for each in self._outcomes.read(line).tokens for noun in each.nouns}
        by_outcome = any(each.changes and each.name in named for each in self._rows)
        return by_outcome or self.has_outcome(line.partition(":")[0]) or self._is_called(line)

    def has_outcome(self, name: str) -> bool:
        return self._outcomes.read(name).shape == "C"

    def is_title(self, words: str) -> bool:
        return bool(self._title) and stems_of(_A_TABLE.sub("", words)) == self._title

    def amended(self, line: str, names: Vocabulary) -> str | None:
        """The line of its outcomes, or None if that is not surely what is meant.

        One change takes the place of the outcome's change to that figure, and several take the place of all.
        """
        if line[:1].isdigit() or re.fullmatch("C:9(?:-9)?", self._outcomes.read(line).shape):
            return self._with_row(new) if (new := row_in(line)) and self._has_known_ends else None
        opening = _BEFORE_NAME.match(line)
        said = self._outcomes.read(line[opening.end() if opening else 0 :])
        if not said.shape.startswith("C") or not (link := _AFTER_NAME.match(said.text, said.tokens[0].end)):
            return None
        name, changes = said.tokens[0].nouns[0].name, said.text[link.end() :]
        for verb, words in _VERBS.items():
            changes = re.sub(rf"(?i)^(?:{words}) (?=[0-9])", f"{verb} ", changes)
        if not (new_changes := changes_in(names, changes)):
            return None
        adds = re.search("(?i)also|ещ[её]|тоже", link[0])
        touched = set() if adds else {each.noun.name for each in new_changes}

        def changed(row: Row) -> Row:
            pieces = filter(None, split_outside_brackets(_COMMA, row.changes))
            kept = (e for e in pieces if touched.isdisjoint(c.noun.name for c in changes_in(names, e) or ()))
            return row._replace(changes=changes if new_changes[1:] and not adds else ", ".join((*kept, changes)))

        return self._written([changed(each) if each.name == name else each for each in self._rows])

    def without_change(self, typed: str) -> str | None:
        """If just one outcome has it."""
        pieces = [list(split_outside_brackets(_COMMA, each.changes)) for each in self._rows]
        left = [[piece for piece in each if _signs_alike(piece) != _signs_alike(typed)] for each in pieces]
        rows = [row._replace(changes=", ".join(each)) for row, each in zip(self._rows, left, strict=True)]
        return self._written(rows) if sum(map(len, pieces)) - sum(map(len, left)) == 1 else None

    def without(self, typed: str) -> str | None:
        """The outcome of this name gives way to one in which nothing happens."""
        if (
            said := self._outcomes.read(re.sub(r"(?i)^(?:the|исход|событие) | (?:event|outcome)$", "", typed))
        ).shape != "C":
            return None
        name = said.tokens[0].nouns[0].name
        nothing = wording("ru" if is_russian(name) else "en").plain("own-word.nothing")
        idle = next((each.name for each in self._rows if not each.changes and each.name != name), nothing)
        rows = [each._replace(name=idle, changes="") if each.name == name else each for each in self._rows]
        return self._written(rows) if any(each.changes for each in rows) else None

    def _is_called(self, line: str) -> bool:
        """A table of chance has its changes for a title, and those are no name to call it by."""
        return bool(self._title) and self._title[-1] in stems_of(re.sub("[0-9]", "", line))

    def _with_row(self, new: Row) -> str | None:
        """It takes its totals from the others. Nothing says what becomes of totals that it would give up."""
        if not self._rows or new.low > self._rows[-1].high or new.high < self._rows[0].low:
            return None
        new = new._replace(low=max(new.low, self._rows[0].low), high=min(new.high, self._rows[-1].high))
        for old in (each for each in self._rows if each.changes and stems_of(each.name) == stems_of(new.name)):
            if old.low < new.low or old.high > new.high:
                return None
            new = new._replace(name=old.name, changes=new.changes or old.changes)
        below = (each._replace(high=min(each.high, new.low - 1)) for each in self._rows if each.low < new.low)
        above = (each._replace(low=max(each.low, new.high + 1)) for each in self._rows if each.high > new.high)
        return self._written([*below, new, *above])

    def _written(self, rows: list[Row]) -> str:
        runs = [list(run) for _, run in groupby(rows, lambda each: each[2:])]
        totals = [f"up to {run[-1].high}" for run in runs[:-1]] + [f"{runs[-1][0].low}+"]
        pieces = (", ".join(filter(None, run[0][2:])) for run in runs)
        return "Outcomes: " + "; ".join(f"{band} {piece}" for band, piece in zip(totals, pieces, strict=True))


def _signs_alike(change: str) -> str:
    return re.sub(f"[{DASHES}]", "-", change.lower().replace(" ", ""))
