"""`Всем:` in a result: the group reads that part, and no other."""

import re

import pytest

from tests.support.fate import colony_in_play, order
from tests.support.island import Party, open_turn, stress_of


async def island_card(table):
    party = await Party.gather(table)
    await party.roll_annas_action(90)
    await party.gm.presses("Писать отписки")
    return party.gm, party.anna


async def fate_card(table, last=False):
    gm, irma = await colony_in_play(table)
    if last:
        await gm.says("/close")
        await gm.presses("Завершить реакцию", "год")
    await order(irma, "Найти воду", "Исследовать", "Исследователи", "Побережье")
    if last:
        await irma.presses("На этот ход всё")
    await (gm.presses("Оценить заявки") if last else gm.says("/close"))
    await gm.presses("Другое", "Без броска", "Разослать оценки", "Писать отписки")
    return gm, irma


@pytest.fixture(params=[island_card, fate_card], ids=["island", "fate"])
async def card(request, table):
    """The GM, who is about to write the turn's only result, and its player."""
    return await request.param(table)


async def send(gm, text):
    typed = await gm.says(text)
    await gm.presses("Готово")
    gm.table.group.catch_up()
    await gm.presses("Разослать отписки")
    return typed


async def test_the_group_reads_the_public_text_once_it_is_sent_and_nothing_else(card, table):
    gm, player = card
    await gm.says("Клад найден.\nВсем: Дым над лесом.\nИгроку на ухо: клад проклят.")
    await gm.writes("Клад тяжёл.")
    assert re.search("В группу, с подписью «.+»: Дым над лесом.$", gm.last_message)
    assert "Дым" not in table.group.ever_shown
    button = gm.button("Разослать отписки")
    await gm.taps(*button)
    await gm.taps(*button)
    assert table.group.transcript().count("Дым") == 1
    await player.says("/history 1", table.group)
    assert "клад" not in table.group.ever_shown.lower()
    assert re.findall(r"[Кк]лад (\w+)", player.transcript())[:3] == ["найден", "проклят", "тяжёл"]


async def test_an_unsigned_text_names_nobody(card, table):
    await send(card[0], "Клад найден.\nВсем без подписи: Дым.")
    assert table.group.news == "Солёный берег · ход 1\n\nДым."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Всем: Дым.", "самому игроку читать нечего"),
        ("Клад.\nВсем: Дым.\nВсем без подписи: Гром.", "один текст для всех"),
        ("Всем:", "только метки"),
    ],
)
async def test_a_result_that_cannot_be_sent_is_refused_with_its_cause_and_kept(card, text, cause):
    gm, _ = card
    await gm.writes(text)
    assert cause in gm.last_message
    assert text in gm.last_message


async def test_a_public_text_that_is_taken_out_of_a_draft_is_not_published(card, table):
    gm, player = card
    await gm.writes("Клад.\nВсем: Дым.")
    await gm.presses("1", "Стереть")
    await send(gm, "Клад найден.")
    assert ("Дым" in table.group.ever_shown, "Клад найден." in player.ever_shown) == (False, True)


async def test_a_typed_public_text_replaces_one_drafted_apart_and_the_gm_gets_that_back(card, table):
    gm, _ = card
    await gm.presses("Другое", "Текст для всех")
    await gm.writes("Гром.")
    await gm.presses("Сохранить", "К отписке")
    await send(gm, "Клад.\nВсем: Дым.")
    assert re.search(r"Текст для всех · \w+\s+Гром\.", gm.ever_shown)
    assert re.findall("Гром|Дым", table.group.transcript()) == ["Дым"]


@pytest.mark.parametrize("label", ["Всем:", "Всем без подписи:"])
async def test_an_edit_of_the_message_corrects_each_part_for_its_own_readers(card, table, label):
    gm, player = card
    typed = await send(gm, f"Клад найдн.\n{label} Дым над лсом.")
    await gm.edits(typed, f"Клад найден.\n{label} Дым над лесом.")
    await gm.presses("Исправить")
    assert re.findall(r"Дым.*", table.group.transcript()) == ["Дым над лесом."]
    assert re.findall(r"Клад.*", player.transcript()) == ["Клад найден."]
    assert "Клад" not in table.group.ever_shown


@pytest.mark.parametrize(
    "edited",
    [
        "Клад.\nВсем: Дым.\nОн проклят.",
        "Всем: Клад.\nДым.\nЛично: Он проклят.",
        "Клад.\nВсем без подписи: Дым.\nЛично: Он проклят.",
    ],
)
async def test_an_edit_of_the_labels_gives_no_words_other_readers(card, edited):
    gm, _ = card
    typed = await send(gm, "Клад.\nВсем: Дым.\nЛично: Он проклят.")
    await gm.edits(typed, edited)
    assert "Я ничего не исправил" in gm.last_message
    assert not gm.find("Исправить")


async def test_a_change_for_everyone_stays_a_change_beside_a_public_text(party):
    await party.answer_annas_action("Клад.\nВсем: Шторм.\nВсем: стресс +10\nКлад намок.", die=90)
    assert [await stress_of(each) for each in (party.anna, party.boris)] == [10, 10]
    assert re.findall(r"Шторм|Клад|стресс \+", party.group.transcript()) == ["Шторм"]


async def test_the_answer_about_the_consequence_may_hold_the_public_text(party):
    gm = party.gm
    await party.roll_annas_action(10)
    await gm.presses("Писать отписки")
    await gm.writes("Клада нет.")
    await send(gm, "Течь в трюме.\nВсем: Шторм.")
    assert re.findall("Шторм|Клад|Течь", party.group.transcript()) == ["Шторм"]
    assert "Течь в трюме." in party.anna.ever_shown


async def test_the_held_result_of_a_last_request_takes_no_public_text(table):
    gm, irma = await fate_card(table, last=True)
    assert "Всем:" not in gm.last_message
    await gm.writes("Вода найдена.\nВсем: Дым.")
    assert "Это последняя заявка" in gm.last_message
    assert "Вода найдена.\nВсем: Дым." in gm.last_message
    await gm.presses("Стереть")
    await send(gm, "Вода найдена.")
    await open_turn(gm)
    assert ("Вода найдена." in irma.ever_shown, "Дым" in table.group.ever_shown) == (True, False)
