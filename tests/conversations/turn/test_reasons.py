"""Text sent under a ruling card is offered as that ruling's reasons."""

import pytest

from tests.support.fate import colony_in_play, order
from tests.support.island import act, rule


@pytest.fixture
async def cards(party):
    """The first of two cards has come unasked."""
    await act(party.anna, goal="Доплыть")
    await act(party.boris, goal="Украсть")
    await party.gm.says("/close")
    return party


async def send_all(gm):
    while not gm.find("Разослать оценки"):
        await rule(gm)
    await gm.presses("Разослать оценки")


async def test_several_messages_under_a_card_become_its_reasons_in_one_tap(cards):
    gm, anna, boris = cards
    await gm.says("Ветер встречный.")
    await gm.says("И течение.")
    assert gm.labels[0] == "Это пояснение: 1. Анна"
    card, use = gm.button("Это пояснение: 1. Анна")
    await gm.taps(card, use)
    assert "Доплыть" in gm.last_message
    await gm.taps(card, use)
    await gm.says("/start")
    await gm.presses("Оценить заявки")
    await send_all(gm)
    assert anna.last_message.count("Ветер встречный.\n\nИ течение.") == 1
    assert "Ветер" not in boris.ever_shown


async def test_the_card_just_ruled_is_offered_too_and_the_gm_stays_on_the_next(cards):
    gm, anna, boris = cards
    await rule(gm)
    await gm.says("Ветер встречный.")
    assert gm.labels[:2] == ["Это пояснение: 2. Борис", "Это пояснение: 1. Анна"]
    await gm.presses("Это пояснение: 1. Анна")
    assert "Украсть" in gm.last_message
    await rule(gm)
    await gm.says("Стража не спит.")
    await gm.presses("Это пояснение: 2. Борис", "Разослать оценки")
    assert "Ветер встречный." in anna.last_message
    assert "Стража не спит." in boris.last_message


async def test_reasons_that_are_there_already_are_added_to(cards):
    gm = cards.gm
    await gm.says("Ветер встречный.")
    await gm.presses("Это пояснение: 1. Анна")
    await gm.says("И течение.")
    await gm.presses("Дописать в пояснение: 1. Анна")
    assert "Ветер встречный.\n\nИ течение." in gm.last_message


async def test_replies_to_a_card_add_up_and_may_be_reasons_or_a_question(cards):
    gm, card = cards.gm, cards.gm.last
    await gm.says("На чём плывёшь?", reply_to=card)
    await gm.says("И куда?", reply_to=card)
    assert gm.labels[:2] == ["Это пояснение: 1. Анна", "➡️ На уточнение: Анна"]
    await gm.presses("На уточнение: Анна")
    assert "На чём плывёшь?\n\nИ куда?" in cards.anna.last_message


async def test_reasons_for_an_action_revised_since_wait_until_the_gm_has_seen_it(party):
    gm, anna, _ = party
    await act(anna, goal="Доплыть")
    await gm.says("/close")
    await gm.says("Ветер встречный.")
    offer = gm.button("Это пояснение: 1. Анна")
    await gm.says("/undo")
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    await anna.presses("Действие 1", "Изменить", "Цель")
    await anna.says("Утонуть")
    await anna.presses("Отправить")
    await gm.taps(*offer)
    assert "Утонуть" in gm.news
    assert "действие изменилось" in gm.news
    assert not any(each.reasons for each in (await party.table.game(gm)).play.actions.values())
    await gm.presses("Это пояснение: 1. Анна")
    assert "Утонуть" in gm.last_message
    assert "Ветер встречный." in gm.last_message


async def test_reasons_that_come_too_late_stay_kept(cards):
    gm = cards.gm
    await gm.says("Ветер встречный.")
    await send_all(gm)
    await gm.presses("Это пояснение: 1. Анна")
    assert "больше не ждёт оценки" in gm.toast + gm.news
    await gm.says("/start")
    assert gm.find("Неотправленный текст")


async def test_a_secret_in_the_reasons_is_asked_about(cards):
    gm = cards.gm
    await gm.says("Ветер встречный.\nСтатус: отравлена (скрыто)")
    await gm.presses("Это пояснение: 1. Анна")
    assert not any(each.reasons for each in (await cards.table.game(gm)).play.actions.values())
    await gm.presses("Отправить как есть")
    assert "Доплыть" in gm.last_message


async def test_text_under_a_card_does_not_join_the_post_that_waits_behind_it(cards):
    gm = cards.gm
    await gm.says("/turn Шторм утих.")
    await gm.says("/start")
    await gm.presses("Оценить заявки")
    await gm.says("Ветер встречный.")
    assert gm.labels[:2] == ["Это пояснение: 1. Анна", "В черновик: Ход 2: вводная"]
    await gm.presses("Это пояснение: 1. Анна")
    await gm.says("/turn")
    assert "Шторм утих." in gm.last_message
    assert "Ветер" not in gm.last_message


async def test_a_colonys_card_takes_reasons_too(table):
    gm, irma = await colony_in_play(table)
    await order(irma, "Найти воду", "Исследовать", "Исследователи", "Пустыня")
    await gm.says("/close")
    await gm.says("Колодцы глубоки.")
    await gm.presses("Это пояснение: 1. Марс")
    assert "Найти воду" in gm.last_message
    assert "Колодцы глубоки." in gm.last_message
