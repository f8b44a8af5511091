"""No name that is stored, or sent in a button, changes unnoticed. `docs/storage.md` says how to change one."""

import hashlib
import re
from pathlib import Path

import pytest
from pydantic import ValidationError

from rules.core.state.seat import Seat
from states.server import codec
from states.upgrades.fields import CHAIN
from tests.support.stored_names import shortest, stored_names

RELEASED = {1: "92675936f4cf3ec4", 2: "cc332cd2b3f6d1af"}
"""The checksum of each released format's part of the list."""

_, *_PARTS = re.split(r"\[format \d+\]", (Path(__file__).parents[1] / "fixtures/stored-names.txt").read_text())
FORMATS = {number: part.strip() for number, part in enumerate(_PARTS, 1)}


def listed():
    names = set()
    for line in "\n".join(FORMATS.values()).splitlines():
        if line.startswith("- "):
            names.remove(line.removeprefix("- "))
        elif line:
            names.add(line)
    return names


def test_the_code_still_has_every_listed_name():
    gone = sorted(listed() - {way for ways in stored_names() for way in ways})
    assert not gone, "Keep these names, or add an upgrade and append:\n" + "\n".join(f"- {name}" for name in gone)


def test_every_name_in_the_code_is_listed():
    names = listed()
    new = sorted({shortest(ways) for ways in stored_names() if names.isdisjoint(ways)})
    assert not new, "Append to the list:\n" + "\n".join(new)


def test_a_released_part_of_the_list_never_changes():
    assert {n: hashlib.sha256(FORMATS[n].encode()).hexdigest()[:16] for n in RELEASED} == RELEASED


def test_every_format_has_its_part_of_the_list_and_its_upgrade():
    assert list(FORMATS) == [*CHAIN, codec.FORMAT] == list(range(1, codec.FORMAT + 1))


def test_a_field_that_is_not_known_is_never_dropped_in_silence():
    with pytest.raises(ValidationError, match="banned"):
        codec.load(Seat, '1:{"id": 1, "user": 7, "name": "Ann", "banned": true}')


def test_a_record_goes_through_every_upgrade_since_its_format(monkeypatch):
    def renaming(old, new):
        return {"seat": lambda seat: seat.update({new: seat.pop(old)})}

    monkeypatch.setattr(Seat, "stored_as", "seat")
    monkeypatch.setattr(codec, "FORMAT", 3)
    monkeypatch.setattr(codec, "CHAIN", {1: renaming("nick", "title"), 2: renaming("title", "name")})
    for stored in ('1:{"nick": "Ann"', '2:{"title": "Ann"', '3:{"name": "Ann"'):
        assert codec.load(Seat, stored + ', "id": 1, "user": 7}').name == "Ann"
