"""The GM's notebook."""

import pytest

from rules.core.features import notebook
from rules.core.features.notebook import StrikeNote, WriteNote
from rules.core.state.note import Topic
from rules.core.state.record import Kind
from rules.core.turn.turn import ClosePhase
from tests.support.rules import ANNA, GM, IslandBench

ON_THE_GAME = Topic()


@pytest.fixture
def bench():
    return IslandBench()


def write(bench, text, topic=ON_THE_GAME, replaces=None):
    bench.do(GM, WriteNote(text, topic, replaces))
    return next(note for note in bench.game.notes.values() if note.text == text)


def on_record(bench, user=GM):
    return [(each.turn, *each.texts) for each in bench.record_of(user) if each.kind is Kind.NOTE]


def test_only_a_gm_writes_strikes_or_reads_a_note(bench):
    note = write(bench, "plot")
    assert bench.refused(ANNA, WriteNote("mine", ON_THE_GAME)) == "gm-only"
    assert bench.refused(ANNA, StrikeNote(note.id)) == "gm-only"
    bench.game.revealed = True
    assert (on_record(bench), on_record(bench, ANNA), on_record(bench, None)) == ([(1, "plot")], [], [])


def test_an_edit_in_a_later_turn_replaces_the_record_where_it_stands(bench):
    note = write(bench, "first")
    bench.open_turn(settle=True)
    write(bench, "second", replaces=note)
    assert on_record(bench) == [(1, "second")]


def test_an_edit_never_wipes_out_words_that_its_editor_did_not_see(bench):
    note = write(bench, "first")
    write(bench, "theirs", replaces=note)
    write(bench, "mine", replaces=note)
    assert on_record(bench) == [(1, "theirs"), (1, "mine")]


def test_undo_neither_removes_a_note_nor_brings_one_back(bench):
    old = write(bench, "old")
    bench.do(GM, ClosePhase(1))
    undo = bench.last_step_undone()
    bench.do(GM, StrikeNote(old.id))
    write(bench, "new")
    bench.do(GM, undo)
    assert [note.text for note in notebook.standing(bench.game)] == ["new"]
    assert [(each.texts, each.undone) for each in bench.record_of(GM) if each.kind is Kind.NOTE] == [(["new"], False)]


def test_only_the_notes_struck_out_last_can_be_brought_back(bench):
    notes = [write(bench, f"note {number}") for number in range(notebook.STRUCK_KEPT + 1)]
    for note in reversed(notes):
        bench.do(GM, StrikeNote(note.id))
    assert bench.refused(GM, StrikeNote(notes[-1].id, False)) == "note-gone"
    bench.do(GM, StrikeNote(notes[0].id, False))
    assert on_record(bench) == [(1, "note 0")]


def test_a_full_notebook_takes_edits_but_no_more_notes(bench, monkeypatch):
    monkeypatch.setattr(notebook, "MOST_NOTES", 1)
    struck = write(bench, "struck")
    bench.do(GM, StrikeNote(struck.id))
    write(bench, "edited", replaces=write(bench, "kept"))
    for command in (WriteNote("more", ON_THE_GAME), StrikeNote(struck.id, False), WriteNote("x", ON_THE_GAME, struck)):
        assert bench.refused(GM, command) == "too-many-notes"


def test_a_note_cannot_be_put_on_a_turn_that_has_begun_but_may_stay_there(bench):
    note = write(bench, "storm", Topic(turn=2))
    bench.open_turn(settle=True)
    assert bench.refused(GM, WriteNote("late", Topic(turn=2))) == "note-turn-begun"
    edited = write(bench, "gale", Topic(turn=2), note)
    assert (notebook.for_next_post(bench.game), notebook.left_over(bench.game)) == ([], [edited])


def test_a_note_for_a_turn_that_is_skipped_comes_up_with_the_next_post():
    bench = IslandBench(players=())
    skipped, _ = write(bench, "skipped", Topic(turn=3)), write(bench, "later", Topic(turn=11))
    bench.game.settings.first_turn = 10
    assert notebook.for_next_post(bench.game) == [skipped]
