"""One figure over the turns, worked back from today through the changes that a reader has on record."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from rules.core.basics import Number, Token
from rules.core.state import Kind, Line
from states.stored import chronicle as stored
from states.stored import words
from states.stored.chronicle import Chronicle

MOST_TURNS_SHOWN = 60
Series = dict[Token, dict[int, Number]]
"""By a sheet's id, or "" for the world: its value at the end of each turn in which the reader knew it."""


async def series_of(chronicle: Chronicle, name: str, today: Mapping[Token, Number], is_thing: bool) -> Series:
    """A kind of thing that a sheet has none of is on no record, so it counts as 0 from the sheet's first turn."""
    values: dict[Token, Number | None] = dict(today)
    series: Series = {holder: {} for holder in today}
    first = max(await chronicle.first_turn(), chronicle.last_turn - MOST_TURNS_SHOWN + 1)
    for turn in range(chronicle.last_turn, first - 1, -1):
        for holder, value in values.items():
            series[holder] |= {} if value is None else {turn: value}
        known, lines = set[str](), list[tuple[Token, Line]]()
        while (wanted := {name, *(str(each.details["old"]) for _, each in lines if each.code == "renamed")}) != known:
            known, lines = wanted, await _lines(chronicle, turn, list(wanted))
        names = dict.fromkeys(values, name)
        for holder, line in reversed(lines):
            if line.details["name"] == names.get(holder):
                if line.code == "renamed":
                    names[holder] = name = str(line.details["old"])
                elif line.code in ("moved", "lost"):
                    values[holder] = Fraction(line.details["old" if line.code == "moved" else "value"])
                elif line.code == "gained":
                    values[holder] = 0 if is_thing else None
    return series


async def _lines(chronicle: Chronicle, turn: int, names: Sequence[str]) -> list[tuple[Token, Line]]:
    """In order, with whose each is."""
    sieves = [stored.with_words(list(words.codes_in(name))) for name in set(names)]
    records = await chronicle.sifted(turn, lambda gists: sorted({at for sieve in sieves for at in sieve(gists)}))
    return [
        (record.about[0].id if record.about else "", line)
        for record in records
        if record.kind is Kind.CHANGE
        for line in record.lines
        if line.terms.get("what") == "figure" and line.details["name"] in names
    ]
