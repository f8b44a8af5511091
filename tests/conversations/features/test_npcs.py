"""NPCs: one entry each, with their statuses, their mentions and the GM's notes."""

from tests.support.fate import colony_sheet, order
from tests.support.island import apply, new_game, open_turn
from tests.support.notebook import change_world, note

CAPTAIN = "+нпс: Капитан Пётр: ранен\n+нпс: Кок: пьян\n+нпс: капитан петр: зол\n+нпс: КапитанПетр: в долгах"


async def test_an_npc_is_one_entry_however_the_name_was_typed(party):
    gm, anna, _ = party
    await change_world(gm, CAPTAIN)
    await gm.says("/close")
    await anna.says("/world", party.group)
    screens = [party.group.last_message]
    for person, command in ((gm, "/world"), (anna, "/world"), (gm, "/turn")):
        await person.says(command)
        screens.append(person.last_message)
    for screen in screens:
        assert "👤 Капитан Пётр\n▸ ранен\n▸ зол\n▸ в долгах\n👤 Кок\n▸ пьян" in screen


async def test_a_player_gets_only_the_npcs_statuses_and_mentions_that_they_may_know(party):
    gm, anna, boris = party
    await change_world(gm, "+нпс: Кок: пьян\n+нпс: Кок: шпион (скрыто)\n+нпс: Призрак: ждёт (скрыто)")
    await note(gm, "Прячет яд.", "кок")
    await note(gm, "Приплывёт весной.", "Адмирал")
    await party.play_turn("Ты видишь кока у трюма.")
    for person in (anna, boris):
        await person.says("/world")
        assert person.labels == ["🔎 Кок"]
        await person.presses("Кок")
        assert ("у трюма" in person.last_message) == (person is anna)
        assert not any(secret in person.ever_shown for secret in ("шпион", "Призрак", "яд.", "Адмирал"))

    await gm.says("/world")
    assert "👤 Адмирал\n📝 Приплывёт весной.\n👤 Кок\n▸ пьян\n▸ 🙈 шпион\n📝 Прячет яд." in gm.last_message
    await gm.presses("Кок")
    assert all(each in gm.last_message for each in ("у трюма", "Прячет яд."))


async def test_many_npcs_come_in_pages_or_folded_where_there_are_none(party):
    gm, anna, _ = party
    await change_world(gm, "\n".join(f"+нпс: Матрос {number:02}: устал" for number in range(10)))
    for person in (gm, anna):
        await person.says("/world")
        assert person.last_message.count("Матрос") == 8
        await person.presses("▶")
        assert person.last_message.count("Матрос") == 2
    await anna.says("/world", party.group)
    assert "Остальные жители (2):\nМатрос 08: устал\nМатрос 09: устал" in party.group.last_message


async def test_a_known_npc_is_picked_for_a_new_status_and_gets_a_note_from_their_entry(party):
    gm = party.gm
    await change_world(gm, "+нпс: Кок: пьян")
    await gm.presses("Изменения", "Статус жителя", "Кок")
    await gm.says("спит")
    await gm.presses(gm.labels[0], "Сохранить", "Заметка")
    await gm.writes("Знает про клад.")
    await gm.presses("Сохранить")
    await gm.says("/world")
    assert "👤 Кок\n▸ пьян\n▸ спит\n📝 Знает про клад." in gm.last_message


async def test_fates_entities_and_colonies_have_notes_and_an_entity_has_mentions(table):
    gm, irma = table.person("Мастер"), table.person("Ирма")
    await new_game(gm, table.group, rules="fate")
    await gm.says("/map Побережье: Горы")
    await apply(irma, table.group, colony_sheet("Марс", "Побережье"))
    await gm.presses("Принять")
    await gm.says("/world")
    await gm.presses("Изменения", "Сущности", "Новая сущность")
    await gm.says("Вулкан")
    await gm.presses("Горы")
    await gm.says("Пепел +3")
    await gm.says("Лава")
    await gm.presses("Открыто", "Сохранить")
    await open_turn(gm, "Над вулканом дым.")
    await note(gm, "Проснётся зимой.", "вулкан")
    await note(gm, "Зреет бунт.", "Марс")

    await gm.says("/world")
    assert "👾 Вулкан (Горы)\n🔒 Пепел +3\nПриёмы: Лава\n📝 Проснётся зимой." in gm.last_message
    await irma.says("/world")
    await irma.presses("Вулкан")
    assert "Над вулканом дым." in irma.last_message

    await order(irma, "Найти воду", "Исследовать", "Исследователи", "Побережье")
    await gm.says("/close")
    assert "📝 Зреет бунт." in gm.last_message
    await gm.presses("2", "Разослать оценки")
    await table.waits(days=1)
    await gm.presses("Писать отписки")
    assert "📝 Зреет бунт." in gm.last_message
    assert not any(secret in irma.ever_shown for secret in ("зимой", "бунт"))
