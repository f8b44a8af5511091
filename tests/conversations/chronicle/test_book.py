"""The HTML chronicle has the world, the changes and an index, each within what its reader may know."""

import re
from datetime import UTC, datetime

import pytest

from rules.core.state.record import Kind, Line, Record
from tests.support.chronicle import broken_links, export, index_of, part_of, volumes
from tests.support.fate import colony_sheet
from tests.support.island import apply, edit_sheet, new_game, open_turn
from tests.support.released import fixture, open_released
from tgbot.chronicle.exports.article import sections
from tgbot.chronicle.reading.passages import Passage
from tgbot.text.wording import wording


async def change_world(gm, lines):
    await gm.says("/world")
    await gm.presses("Изменения")
    await gm.says(lines)
    await gm.presses("Сохранить")


async def meet_npcs(gm):
    await change_world(
        gm, "+нпс: Капитан Флинт: ранен\n+скрытый нпс: Капитан Флинт: предатель\n+скрытый нпс: Тень: следит"
    )


async def test_the_world_is_as_its_reader_may_see_it_today(party):
    await meet_npcs(party.gm)
    assert "Капитан Флинт: ранен предатель 🙈 👤 Тень: следит 🙈" in part_of((await export(party.gm))[0], "world")
    book, _ = await export(party.anna)
    assert part_of(book, "world").endswith("Капитан Флинт: ранен")
    assert not re.search("предатель|Тень|следит", book)


async def test_the_index_leads_to_the_turns_that_concern_or_mention_each(party):
    gm, anna, boris = party
    await meet_npcs(gm)
    await party.play_turn("Тень скользит по палубе.", post="Все ждут, что скажут Флинту.")
    await party.play_turn("Ты видишь Бориса.", post="Какой-то капитан машет Анне.")
    await party.play_turn("Штиль.", post="Капитана Флинта нигде нет.")
    assert index_of((await export(gm))[0]) == {
        "Анна": ["0*", "1*", "2*", "3*"],
        "Борис": ["0*", "2"],
        "Капитан Флинт": ["1*", "2", "4"],
        "Тень": ["1*"],
    }
    assert list(index_of((await export(anna))[0])) == ["Анна", "Капитан Флинт"]
    assert index_of((await export(boris))[0])["Борис"] == ["0*"]


async def test_an_npc_who_is_gone_stays_in_the_index(party):
    await change_world(party.gm, "+нпс: Флинт: ранен")
    await party.gm.says("/close")
    await open_turn(party.gm)
    await change_world(party.gm, "-нпс: Флинт: ранен")
    book, _ = await export(party.anna)
    assert (index_of(book)["Флинт"], part_of(book, "world")) == (["1*", "2*"], "")


async def test_a_change_is_told_with_its_cause_and_the_sheet_with_its_outcome(party):
    await edit_sheet(party.gm, "Анна", "стресс +15\n-актив: старая лодка")
    book, _ = await export(party.anna)
    assert "Причина: решение мастера" in (turn := part_of(book, "turn-1"))
    assert "Стресс: 0 → 15" in turn
    assert "➖ Актив «старая лодка»" in turn
    assert "Стресс 15" in part_of(book, "sheets")
    assert "лодка" not in part_of(book, "sheets")


async def test_what_an_undo_took_back_is_marked(party):
    await party.answer_annas_action("поспешный исход", die=90)
    await party.gm.says("/undo")
    await party.gm.presses("Откатить")
    book, _ = await export(party.anna)
    assert re.search(r'class="outcome undone">\s*<p class="mark">[^\n]*Отменено[^\n]*\n[^\n]*поспешный исход', book)


def test_only_the_text_that_was_corrected_is_marked_as_edited():
    def result(text, edited):
        lines = (Line(code="result", text=text),)
        return Record(id=text, turn=1, at=datetime.now(UTC), kind=Kind.RESULT, subject="s", lines=lines, edited=edited)

    found = sections(wording("ru"), Passage(1, "s", [result("first", True), result("second", False)]))
    assert [(each.blocks[0].source, each.edited) for each in found] == [("first", True), ("second", False)]


async def test_each_volume_has_its_own_turns_and_an_index_that_leads_to_the_others(party, monkeypatch):
    monkeypatch.setattr("tgbot.chronicle.exports.volumes.VOLUME", 4_000)
    await meet_npcs(party.gm)
    await party.play_turn("первый исход " * 150)
    await party.play_turn("второй исход " * 150)
    files = await volumes(party.anna)
    assert "Томов в хронике: 2" in party.anna.news
    assert list(files) == ["chronicle.html", "chronicle-2.html"]
    assert [("второй исход" in book, bool(part_of(book, "world"))) for book in files.values()] == [
        (False, False),
        (True, True),
    ]
    assert [index_of(book)["Анна"] for book in files.values()] == [["0*", "1*", "Том 2"], ["Том 1", "2*"]]
    assert broken_links(files) == []


@pytest.mark.parametrize("name", ["island-finished", "island-midturn", "fate-finished", "fate-midturn"])
async def test_a_stored_campaign_has_a_world_and_an_index_whose_links_all_work(table, name):
    people = await open_released(table, name)
    for who in (each["name"] for each in fixture(name)["people"] if each["role"] in ("gm", "player")):
        files = await volumes(people[who])
        assert part_of(files["chronicle.html"], "world"), who
        assert broken_links(files) == []
    index = index_of((await export(people["Мастер"]))[0])
    assert len([name for name, links in index.items() if links]) > 2


async def test_a_hidden_entity_is_in_no_players_world_or_index(table):
    gm, mars = table.person("Мастер"), table.person("Ирма")
    await new_game(gm, table.group, "Возвращение", "fate")
    await gm.says("/map Побережье: Плато")
    await apply(mars, table.group, colony_sheet("Марс", "Побережье"))
    await gm.presses("Принять")
    for name, secrecy in (("Вулкан", "Открыто"), ("Спящий страж", "Скрыто")):
        await gm.says("/world")
        await gm.presses("Изменения", "Сущности", "Новая сущность")
        await gm.says(name)
        await gm.presses("Плато")
        await gm.says("Пепел +3")
        await gm.presses("Пропустить", secrecy, "Сохранить")
    await open_turn(gm, "Над вулканом дым.")
    assert index_of((await export(gm))[0]) == {"Марс": ["0*"], "Вулкан": ["0*", "1"], "Спящий страж": ["0*"]}
    book, _ = await export(mars)
    assert list(index_of(book)) == ["Марс", "Вулкан"]
    assert "Вулкан: Плато" in part_of(book, "world")
    assert not re.search("страж|Пепел", book)
