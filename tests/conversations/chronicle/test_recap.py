"""The recap for whoever joins late, takes over a seat or comes back."""

import re

import pytest

from tests.support.island import act, edit_sheet, join, new_game, rule

RECAP = "🧭"


def recap_of(person):
    [message] = [each for each in person.messages if each.text.count(RECAP)][-1:]
    return message.text


async def link_from(gm, *labels):
    await gm.says("/players")
    await gm.presses(*labels)
    return "/start " + re.search(r"start=(\S+)", gm.last_message)[1]


@pytest.fixture
async def campaign(party):
    """In turn 3, with a premise. Anna has been told two secrets."""
    await party.gm.says("/settings")
    await party.gm.presses("Завязка")
    await party.gm.writes("Каторжники на острове.")
    await party.gm.presses("Опубликовать")
    await party.play_turn("Клад под дубом.\n+скрытый статус: проклята", post="Пришёл фрегат.")
    await party.play_turn("Пароль: треска.\nстресс +10", goal="Подкупить часового", post="Фрегат горит.")
    return party


async def test_those_who_were_there_from_the_start_get_no_recap(campaign):
    assert not any(RECAP in person.ever_shown for person in campaign)


async def test_a_late_joiner_gets_the_premise_and_then_only_what_the_group_knows(campaign):
    vera = campaign.table.person("Вера")
    await join(campaign.gm, vera, campaign.group)
    assert "Каторжники" in vera.messages[0].text
    for told in ("Каторжники", "Идёт приём заявок", "стресс 0/100", "Пришёл фрегат.", "Фрегат горит."):
        assert told in recap_of(vera)
    assert not re.search("Клад|треска|часового|проклята", vera.ever_shown)
    assert "Заявить действие" in vera.labels[0]


async def test_a_replacement_gets_the_seats_past_without_what_is_hidden_from_it(campaign):
    vera = campaign.table.person("Вера")
    await vera.says(await link_from(campaign.gm, "Анна", "Заменить игрока"))
    for told in ("Каторжники", "стресс 10/100", "Клад под дубом.", "Подкупить часового", "треска"):
        assert told in recap_of(vera)
    assert "проклята" not in vera.ever_shown
    assert RECAP not in campaign.anna.ever_shown
    await vera.presses("Ход 1")
    assert vera.find("Ход 3")
    await vera.presses("Читать подряд")
    assert "Цель достигнута" in vera.last_message


async def test_a_new_co_gm_gets_a_recap_and_the_first_gm_none(campaign):
    second = campaign.table.person("Второй")
    await second.says(await link_from(campaign.gm, "Второй мастер"))
    assert "Анна — Цель: Подкупить часового" in recap_of(second)
    assert RECAP not in campaign.gm.ever_shown


@pytest.mark.parametrize("way_back", ["button", "action", "link"])
async def test_whoever_comes_back_gets_the_turns_since_they_went(campaign, way_back):
    boris = campaign.boris
    await boris.says("/leave" if way_back == "link" else "/away")
    if way_back == "link":
        await boris.presses("Да, подтверждаю")
    await campaign.play_turn("Тихо.", post="Губернатор бежал.")
    if way_back == "action":
        await act(boris)
    elif way_back == "link":
        await boris.presses("Вступить", where=campaign.group)
    else:
        await boris.says("/start")
        back = boris.button("Вернуться в игру")
        await boris.taps(*back)
        await boris.taps(*back)
    assert boris.ever_shown.count(RECAP) == 1
    assert "С возвращением" in recap_of(boris)
    assert "Губернатор бежал." in recap_of(boris)
    assert "Пришёл фрегат." not in recap_of(boris)


async def test_a_long_campaign_is_recapped_in_one_short_message(party):
    for _ in range(6):
        await party.play_turn("Долгая история. " * 200, post="Долгая вводная. " * 200)
    await edit_sheet(party.gm, "Анна", "\n".join(f"+актив: вещь {number} (1)" for number in range(30)))
    await party.anna.says("/recap")
    assert party.anna.news == party.anna.last_message
    assert len(party.anna.news) < 1800
    await party.anna.presses("С хода 1")
    assert "На горизонте чужой парус." in party.anna.news


async def test_a_recap_costs_neither_the_card_nor_the_draft(campaign):
    gm, anna, _ = campaign
    await anna.says("/act")
    await anna.says("Начало.")
    await anna.says("/recap")
    await anna.writes("Конец.")
    await anna.says("Уплыть")
    await anna.presses("Готово", "0", "Отправить")
    await gm.says("/close")
    assert "Начало.\n\nКонец." in gm.last_message
    await gm.says("/history")
    await gm.presses("Коротко")
    assert RECAP in gm.last_message
    await rule(gm)
    assert gm.find("Разослать оценки")


async def test_before_the_first_turn_a_recap_has_no_turns(table):
    gm = table.person("Мастер")
    await new_game(gm, table.group, rules="fate")
    await gm.says("/recap")
    assert "Идёт набор игроков." in gm.last_message
    assert gm.labels == []
