"""A text or a change is in a reader's record exactly when that reader may know it, and all they were told is there.

What a reader may know is worked out from their events and their views, and never from the record's own audiences.
"""

import re
from collections import Counter, defaultdict

from rules.core.reports.reading import THE_GROUP, Viewer, records_for
from rules.core.running.handing_back import TextsHandedBack
from rules.core.state.events import Corrected
from rules.core.state.record import Kind
from rules.core.undo.undo import SeatRewound
from tgbot.chronicle.reading.passages import Passage
from tgbot.text.wording import LANGUAGES, wording

_TEXT = re.compile(r"[a-z]+#[0-9]+")
_REVISABLE = ("description#", "goal#", "premise#", "entry#", "lion#")
"""A player who revises an action replaces these, and so does a GM who rewrites the premise within a turn.

The last two may be public fields of a sheet, which leave the record if they are undone in the same turn.
"""


class RecordLaw:
    """For one reader: a player, or with None the group."""

    def __init__(self, bench, seat):
        self.bench, self.seat = bench, seat
        self.viewer = Viewer.of(bench.game, seat) if seat else THE_GROUP
        self.may_know, self.texts = set(), defaultdict(set)
        self.things, self.figures = Counter(), {}
        self.follow_changes(record for turn in bench.chronicle.values() for record in turn)

    def check_texts(self, by, command, view):
        bench, told = self.bench, set()
        corrections = [event for event in bench.events if isinstance(event, Corrected)]
        replaced = {each.old for event in corrections for each in event.texts}
        for event in corrections:
            if event.audience.group or self.seat in event.audience.seats:
                old = {each.old for each in event.texts if "#" in each.old}
                assert old <= self.may_know, "only a text's readers get its correction"
        for event in bench.events:
            if (event.audience.group or self.seat in event.audience.seats) and not isinstance(event, TextsHandedBack):
                told |= set(_TEXT.findall(event.model_dump_json(serialize_as_any=True, fallback=str))) - replaced
        self.may_know |= told | set(_TEXT.findall(repr(command) if by and by == self.seat else ""))
        for turn in {record.turn for record in bench.records}:
            now = {
                text
                for record in records_for(self.viewer, bench.chronicle[turn])
                for text in record.texts
                if "#" in text
            }
            left = self.texts[turn] - now - replaced
            assert all(text.startswith(_REVISABLE) for text in left), f"nothing leaves: {command}"
            if not now <= self.may_know:
                self.may_know |= set(_TEXT.findall(view.model_dump_json()))
            assert now <= self.may_know, f"the record holds no text that its reader may not know: {command}"
            self.texts[turn] = now
        missing = told.difference(*self.texts.values())
        if any(isinstance(event, SeatRewound) or hasattr(event, "player") for event in bench.events):
            missing = {text for text in missing if not text.startswith("goal#")}  # A draft's goal is not told anew.
            players = (event.player for event in bench.events if hasattr(event, "player"))
            missing -= {text for player in players for text in player.shelved.values()}  # Nor is a Rest's description.
        assert not missing, f"all that a reader was told is in their record: {command}"

    def follow_changes(self, records):
        for record in records:
            if record.kind is Kind.CHANGE and self.viewer.may_read(record):
                for line in record.lines:
                    self._apply(line.code, line.terms["what"], **line.details)

    def _apply(self, code, what, name, value, old=None):
        if code == "renamed":
            self.things[what, old] -= 1
        if code == "moved" and not name:
            assert self.figures[what] == old
        self.things[what, name] += {"gained": 1, "renamed": 1, "lost": -1}.get(code, 0)
        if not name:
            self.figures[what] = value

    def check_ledger(self, seen, figures):
        """`seen` has the names in the reader's view by what they are, and `figures` their own sheet's."""
        for what, names in seen.items():
            recorded = {name: count for (kind, name), count in self.things.items() if kind == what and count}
            assert recorded == Counter(names), f"the changes on record add up to what the reader sees: {what}"
        assert {what: self.figures.get(what) for what in figures} == figures


_drawn = set()


def check_wording(records):
    """Every kind of record can be drawn, in both languages."""
    for record in records:
        shape = (
            record.kind,
            record.cause and record.cause.code,
            *((each.code, *each.terms.values()) for each in record.lines),
        )
        if record.lines and record.kind is not Kind.SEAL and shape not in _drawn:
            _drawn.add(shape)
            for t in map(wording, LANGUAGES):
                passage = Passage(record.turn, record.subject, [record])
                assert passage.title(t), record
                assert passage.blocks(t)
