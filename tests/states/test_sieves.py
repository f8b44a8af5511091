"""The tests on a stored row that spare a search from parsing it."""

from datetime import UTC, datetime

import pytest

from rules.core.state.record import CharacterRef, Kind, Record, line
from states.server.database import Commit
from states.stored import chronicle, words


def row_about(name, mentioning="Никто"):
    about, at = (CharacterRef(seat=1, id="abc", name=name),), datetime(2030, 1, 1, tzinfo=UTC)
    lines = (line("target", name=mentioning),)
    record = Record(id="a.b", turn=1, at=at, kind=Kind.ACTION, subject="a", about=about, lines=lines)
    chronicle.append(commit := Commit("marker"), "game", record, {})
    (gists := chronicle.Gists()).add(*chronicle.read_row(commit.writes[0][2][0]))
    return gists


@pytest.mark.parametrize(("name", "typed"), [("Анна", "анны"), ('Джон "Крюк" \\ Грей', "Грея"), ("🦜", "🦜")])
def test_a_name_passes_its_own_characters_rows_and_not_its_mentions(name, typed):
    assert chronicle.named(typed)(row_about(name))
    assert not chronicle.named(typed)(row_about("Борис", mentioning=name))


def test_a_name_passes_no_row_of_a_namesake_who_is_ruled_out():
    sieve = chronicle.named("Иван", but=["Иван Малый"])
    assert [bool(sieve(row_about(name))) for name in ("Иван Малый", "Иван Грозный")] == [False, True]


def test_a_row_passes_only_with_all_of_the_words():
    row = row_about("Анна", mentioning="Борис")
    assert chronicle.with_words(list(words.codes_in("Борису Анны")))(row)
    assert not chronicle.with_words(list(words.codes_in("Борису Веры")))(row)
