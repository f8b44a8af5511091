"""Votes: who is asked, when they are counted, and what a result gives away."""

import pytest

from tgbot.parsing.forms.vote_options import options_in


async def put(gm, *extras, question="Куда плывём?\n1. На север\n2. На юг"):
    await gm.says(f"/vote {question}")
    await gm.presses("Готово", "На север · На юг", "12 ч", *extras, "Отправить")


async def test_an_open_vote_is_counted_at_its_deadline_and_silence_abstains(party):
    gm, anna, boris = party
    await put(gm)
    await anna.presses("1. На север", "2. На юг")
    assert "Анна" not in boris.news
    await party.table.waits(hours=12)
    for reader in (party.group, boris, gm):
        assert "Решено: На юг" in reader.news
        assert "Не голосовали: Борис" in reader.news
    assert not boris.find("1. На север")
    await boris.says("/find плывём")
    assert "Голосование" in boris.news


@pytest.mark.parametrize(("second", "result"), [("1. На север", "Решено: На север"), ("2. На юг", "Ни один")])
async def test_a_secret_vote_tells_only_what_won(party, second, result):
    gm, anna, boris = party
    await put(gm, "Открыто или тайно", "Тайное")
    await anna.presses("1. На север")
    anna.catch_up()
    await boris.presses(second)
    assert "Проголосовали 2 из 2" in gm.news
    assert not anna.news
    await gm.presses("Подвести итог")
    assert "Анна" in gm.news
    assert result in boris.news.splitlines()[-1]
    await boris.says("/find север")
    await boris.says("/history")
    assert "Анна" not in boris.news


async def test_a_vote_for_some_is_theirs_alone(party):
    gm, anna, boris = party
    await put(gm, "Кто голосует", "Анна", "Готово")
    await anna.presses("1. На север")
    await party.table.waits(hours=12)
    await boris.says("/find север")
    assert "Решено" in anna.ever_shown
    assert "плывём" not in boris.ever_shown + party.group.ever_shown


async def test_a_pause_stops_a_vote_and_an_undo_leaves_it_alone(party):
    gm, anna, _ = party
    await gm.says("/extend 1ч")
    await put(gm)
    await anna.presses("2. На юг")
    await gm.says("/undo")
    await gm.presses("Откатить")
    await gm.says("/pause")
    await party.table.waits(hours=20)
    await gm.says("/resume")
    await party.table.waits(hours=11)
    assert "Решено" not in anna.ever_shown
    await party.table.waits(hours=1)
    assert "Решено: На юг" in anna.news


@pytest.mark.parametrize(
    ("typed", "options"),
    [
        ("война, мир или дань", ["война", "мир", "дань"]),
        ("1) Да, но позже\n2) Нет", ["Да, но позже", "Нет"]),
        ("налог 0,5; налог 1,5", ["налог 0,5", "налог 1,5"]),
        ("за/против", ["за", "против"]),
    ],
)
def test_options_are_read_as_they_are_listed(typed, options):
    assert options_in(typed) == options


async def test_options_that_are_names_raise_no_question(party):
    gm, anna, _ = party
    await gm.says("/vote Кто поведёт?\nАнна: 1 ход\nБорис: 2 хода")
    await gm.presses("Готово", "Анна", "12 ч", "Отправить")
    assert "Кто поведёт?" in anna.ever_shown
