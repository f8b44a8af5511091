"""Words outside any action."""

import pytest

from rules.core.features.talk import Announce, AskGm, SendNote
from rules.core.state import events
from rules.core.turn.people import Leave
from tests.support.rules import ANNA, BORIS, GM, VERA, IslandBench


@pytest.fixture
def bench():
    return IslandBench()


@pytest.mark.parametrize(
    ("by", "command", "audience"),
    [
        (ANNA, AskGm("text"), events.only(ANNA)),
        (GM, SendNote(BORIS, "text"), events.only(BORIS)),
        (GM, Announce("text"), events.EVERYONE),
    ],
)
def test_words_reach_only_those_they_are_for(bench, by, command, audience):
    bench.do(by, command)
    assert [(event.audience, event.text) for event in bench.events] == [(audience, "text")]


def test_no_note_goes_to_an_empty_seat(bench):
    bench.do(BORIS, Leave())
    assert {bench.refused(GM, SendNote(seat, "text")) for seat in (BORIS, VERA)} == {"outdated"}
