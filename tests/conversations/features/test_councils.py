"""Letters among several, and to NPCs: who reads what, and from when."""

import pytest

from tests.support.island import join


@pytest.fixture
async def four(party):
    vera, gleb = map(party.table.person, ("Вера", "Глеб"))
    for each in (vera, gleb):
        await join(party.gm, each, party.group)
    return *party, vera, gleb


async def convene(player, text="Встречаемся у маяка."):
    await player.says("/letter")
    await player.presses("Борис")
    await player.writes(text)
    await player.presses("Ещё адресат", "Вера", "Отправить")


async def reply(player, text):
    await player.presses("Ответить всем")
    await player.writes(text)


async def test_a_council_is_one_thread_and_a_newcomer_reads_it_only_from_their_arrival(four):
    gm, anna, boris, vera, gleb = four
    await convene(anna)
    assert "Кому: Борис, Вера" in vera.news
    await reply(vera, "Зову Глеба, несу порох.")
    await vera.presses("Ещё адресат")
    await vera.says("глеб")
    assert "прежние — нет" in vera.last_message
    await vera.presses("Отправить")
    assert all("Теперь в переписке и Глеб" in each.news for each in (anna, boris, gleb))
    await gleb.presses("Ответить всем", "Вся переписка")
    assert "несу порох" in gleb.news
    await gleb.says("/find маяк")
    assert "Встречаемся" not in gleb.ever_shown
    await gm.says("/start")
    await gm.presses("Переписки")
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    assert gm.news.index("Встречаемся") < gm.news.index("несу порох")


async def test_an_answer_never_reaches_somebody_whom_its_preview_did_not_name(four):
    _, anna, boris, vera, gleb = four
    await convene(anna)
    await reply(boris, "Глебу верить нельзя.")
    send = boris.button("Отправить")
    await reply(vera, "Зову Глеба.")
    await vera.presses("Ещё адресат", "Глеб", "Отправить")
    await boris.taps(*send)
    assert "кого-то добавили" in boris.news
    assert "Глеб" in boris.last_message
    assert "верить нельзя" in boris.last_message
    assert "верить" not in gleb.ever_shown + anna.ever_shown


async def test_a_private_answer_stays_out_of_the_council(four):
    _, anna, boris, vera, _ = four
    await convene(anna)
    await boris.presses("Лично автору")
    await boris.writes("Вере не говори.")
    await boris.presses("Отправить")
    assert "не говори" in anna.news
    assert "не говори" not in vera.ever_shown


async def test_a_held_council_begins_only_when_it_is_passed(four):
    gm, anna, boris, vera, _ = four
    await gm.opens_setting("Письма")
    await gm.presses("Через мастера")
    await convene(anna)
    assert "маяка" not in boris.ever_shown
    assert "Анна → Борис, Вера" in gm.news
    await gm.presses("Передать")
    assert boris.find("Ответить всем")
    assert vera.find("Ответить всем")


async def test_the_gm_answers_in_the_name_of_an_npc(party):
    gm, anna, boris = party
    await anna.says("/letter")
    await anna.presses("Персонажу мастера…")
    await anna.says("Старый смотритель")
    await anna.writes("Где ключ?")
    await anna.presses("Отправить")
    await gm.presses("Ответить: Старый смотритель")
    await gm.writes("Под камнем.")
    await gm.presses("Отправить")
    assert "Вам пишет Старый смотритель" in anna.news
    await anna.presses("Ответить")
    await anna.writes("Спасибо.")
    await anna.presses("Отправить")
    assert "Спасибо" in gm.news
    await anna.says("/history")
    await anna.says("/export")
    await boris.says("/letter")
    assert "смотритель" not in boris.ever_shown + " ".join(boris.labels)


async def test_several_readers_can_be_typed_and_an_unknown_one_is_named(four):
    _, anna, boris, vera, gleb = four
    await anna.says("/letter Борис и Вера")
    await anna.writes("Встречаемся у маяка.")
    await anna.presses("Ещё адресат")
    await anna.says("Глеб, губернатор")
    assert "«губернатор» нет среди" in anna.news
    await anna.says("Глеб")
    await anna.presses("Отправить")
    assert all("у маяка" in each.ever_shown and "Борис и Вера" not in each.ever_shown for each in (boris, vera, gleb))
