"""Before anything is sent, the GM sees who learns each change, and the very messages."""

from rules.core.reports.reading import THE_GROUP
from rules.core.state.record import Kind
from states.stored.chronicle import Chronicle
from tests.support.island import edit_sheet, join, rest
from tgbot.ui.buttons import is_inert


async def draft_result(party, text, die=90):
    await party.roll_annas_action(die)
    await party.gm.presses("Писать отписки")
    await party.gm.writes(text)


async def test_a_change_to_the_world_in_a_result_is_hidden_unless_it_is_made_public(party):
    gm, _, boris = party
    await draft_result(party, "Ты выплыла.\n+нпс: Капитан: скрывает чуму\n+событие: шторм (открыто)\nстресс +5")
    assert "скрывает чуму» — игроки не узнают" in gm.last_message
    assert "«шторм» — 📣 видно всем" in gm.last_message
    assert "стресс +5 — узнает Анна" in gm.last_message
    await gm.presses("Разослать отписки")
    await boris.says("/world")
    assert "шторм" in boris.news
    assert "Капитан" not in boris.ever_shown


async def test_the_gm_is_shown_the_very_message_and_nothing_is_sent(party):
    gm, anna, _ = party
    await draft_result(party, "Ты выплыла.\nПоследствие: весло утонуло.\n+скрытый статус: простуда", die=10)
    before = await party.table.game(gm)
    await gm.presses("Глазами игрока")
    [shown] = [each for each in gm.messages if "Принять последствие" in str(each.keyboard)]
    assert all(is_inert(button) for row in shown.keyboard for button in row)
    assert await party.table.game(gm) == before
    assert "выплыла" not in anna.ever_shown
    await gm.presses("Разослать отписки")
    assert anna.last_message == shown.text


async def test_a_rehearsal_shows_no_die(party):
    gm, anna, _ = party
    await rest(anna)
    await anna.presses("Отправить")
    await gm.says("/close")
    await gm.presses("Высокая", "Глазами игрока")
    assert "зависит от кубиков" in gm.news
    assert "соль" not in gm.news


async def test_a_rehearsal_of_the_next_turn_keeps_the_seed_sealed(party):
    gm = party.gm
    await gm.says("/close")
    await gm.says("/turn")
    await gm.writes("Светает.")
    await gm.presses("Сутки", "Глазами игрока")
    assert "Группа получит" in gm.news
    assert "Светает." in gm.news
    assert (await party.table.game(gm)).dice.seed not in gm.ever_shown
    await gm.presses("Назад", "Опубликовать")
    assert "Светает." in party.group.ever_shown


async def test_with_many_readers_the_gm_picks_one(party):
    gm = party.gm
    for name in ("Вера", "Глеб"):
        await join(gm, party.table.person(name), party.group)
    await gm.says("/close")
    await gm.says("/turn")
    await gm.writes("Светает.")
    await gm.presses("Сутки", "Глазами игрока", "Глеб")
    assert "Глеб получит" in gm.news
    assert "Вера получит" not in gm.news


async def test_nothing_links_an_unsigned_text_to_its_character_or_action(party):
    gm, _, boris = party
    await draft_result(party, "Кошель твой.")
    await gm.presses("1", "Другое", "Текст для всех")
    message = await gm.says("У старосты пропал кошель.")
    await gm.presses("Готово", "Подпись", "Без подписи", "Глазами игрока")
    assert "Группа получит" in gm.news
    await gm.presses("Сохранить", "К отписке", "Готово", "Разослать отписки")
    assert "пропал кошель" in party.group.news
    assert "Анна" not in next(each.text for each in party.group.messages if "кошель" in each.text)

    game = await party.table.game(gm)
    records = await Chronicle(party.table.db, game.id, 1, THE_GROUP).turn(1)
    [public] = [each for each in records if each.kind is Kind.RESULT]
    assert not public.about
    assert not any(action in public.model_dump_json() for action in game.play.actions)
    await boris.says("/history 1")
    assert "пропал кошель" in boris.news
    assert "Анна" not in boris.news

    await gm.edits(message, "У старосты пропал сундук.")
    await gm.presses("Исправить")
    assert "Анна" not in next(each.text for each in party.group.messages if "сундук" in each.text)


async def test_a_text_is_still_unsigned_after_an_undo(party):
    gm = party.gm
    await party.roll_annas_action(90)
    await edit_sheet(gm, "Борис", "стресс +5")
    await gm.says("/start")
    await gm.presses("Писать отписки", "Другое", "Текст для всех")
    await gm.writes("У старосты пропал кошель.")
    await gm.presses("Подпись", "Без подписи", "Сохранить")
    await gm.says("/undo")
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    play = (await party.table.game(gm)).play
    assert not any(sheet.stress for sheet in play.sheets.values())
    assert all(action.public_result and action.unsigned_as for action in play.actions.values())
