"""What the group gets to read of an action."""

import re

from tests.support.island import (
    act,
    draft_action,
    open_turn,
    roll,
    rule,
)


async def test_published_prose_and_a_public_result_reach_the_group_and_nothing_else_does(party):
    gm, anna, _ = party
    await draft_action(anna, "Пою на площади.", "Отвлечь стражу")
    await anna.presses("В группу", "Да")
    assert "увидит вся группа" in anna.last_message
    await anna.presses("Отправить")
    await gm.says("/close")
    await rule(gm)
    await gm.presses("Разослать оценки")
    await roll(anna, 90)
    await gm.presses("Писать отписки", "Другое", "Текст для всех")
    await gm.writes("Толпа рукоплещет.")
    await gm.presses("Сохранить", "К отписке")
    await gm.writes("Стража отвлеклась.")
    assert "рукоплещет" not in party.group.ever_shown
    await gm.presses("Разослать отписки")
    assert re.findall("Пою|рукоплещет|[Сс]траж", party.group.transcript()) == ["Пою", "рукоплещет"]


async def test_an_open_table_gets_one_digest_without_the_secret_the_hostile_or_the_earlier(party):
    gm, anna, boris = party
    await act(anna, "Прежнее.", "До открытия")
    await gm.says("/settings")
    await gm.presses("Открытый стол: Нет", "Да")
    await act(anna, "Явное.", "На виду")
    await draft_action(boris, "Тайное.")
    await boris.presses("В тайне", "Да", "Отправить")
    await draft_action(boris, "Враждебное.")
    await boris.presses("Против кого", "Анна", "Отправить")
    await gm.says("/close")
    for _ in range(4):
        await rule(gm)
    await gm.presses("Разослать оценки")
    party.table.dice.load(*[90] * 4)
    await party.table.waits(hours=12)
    await gm.presses("Писать отписки")
    for _ in range(4):
        await gm.writes("Отписка.")
    await gm.presses("Разослать отписки")
    await open_turn(gm)
    [digest] = (each.text for each in party.group.messages if "Итоги хода 1" in each.text)
    assert digest.endswith("Анна\nНа виду\nЯвное.\n🎲 90 → 90 / 50 ✅\nОтписка.")
    assert not re.search("Прежнее|Тайное|Враждебное", party.group.ever_shown)


async def test_an_action_reaches_the_digest_only_if_its_player_and_the_gm_were_told_so(party):
    gm, anna, boris = party
    await draft_action(anna, "Тайное.")
    await gm.says("/settings")
    await gm.presses("Открытый стол: Нет", "Да")
    await anna.presses("Отправить")
    await act(boris, "Явное.")
    await gm.says("/close")
    for told in (False, True):
        assert ("прочтёт вся группа" in gm.last_message) is told
        await rule(gm)
    await gm.presses("Разослать оценки")
    await gm.says("/endgame")
    await gm.presses("Завершить игру")
    assert re.findall("Тайное|Явное", party.group.transcript()) == ["Явное"]
