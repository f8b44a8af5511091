"""A deal happens once, whole or not at all, and tells neither side anything else of the other's sheet."""

import pytest

from tests.support.fate import colony_in_play, colony_sheet
from tests.support.island import apply, edit_sheet, open_turn, sheet_of
from tests.support.own import order, own_game

RULES = """Лист
Название
Склад: список
Золото: 100
Армия: 3, от 1 до 5
Слава: 5, для всех
Рост: 7, только мастер
Каждый ход
Действие
Трата: Золото
Бросок: d10 + Трата"""
SHEETS = ("Название: Рим\nСклад: мрамор; вино", "Название: Карфаген\nСклад: слон; пурпур", "Название: Галлия")


@pytest.fixture
async def nations(table):
    people = await own_game(table, RULES, *SHEETS)
    await open_turn(people[0])
    return people


async def draft(player, to, gives, wants=None):
    await player.says("/deal")
    await player.presses(to)
    await player.says(gives)
    await (player.says(wants) if wants else player.presses("Пропустить"))


async def offer(player, *terms):
    await draft(player, *terms)
    await player.presses("Отправить")


async def undo(gm):
    await gm.says("/undo")
    await gm.presses("Откатить")


async def holds(player, *parts):
    sheet = await sheet_of(player)
    return all(part in sheet for part in parts)


async def test_an_amount_changes_hands_once_when_accepted_and_allowed(nations):
    gm, rome, carthage, gaul = nations
    await rome.says("/сделка")
    await rome.presses("Карфаген", "Золото")
    await rome.says("30")
    assert "Рост" not in rome.labels
    await rome.presses("Армия")
    await rome.says("1")
    await rome.presses("Добавить пару слов")
    await rome.writes("Ради <мира>.")
    await rome.presses("Отправить")
    assert "Ради <мира>." in carthage.last_message
    assert not gm.find("Разрешить")
    accept = carthage.button("Принять")
    await carthage.taps(*accept)
    await carthage.taps(*accept)
    assert await holds(rome, "Золото: 100")
    allow = gm.button("Разрешить")
    await gm.taps(*allow)
    assert "Золото: 100 → 70" in rome.last_message
    await gm.taps(*allow)
    assert "уже закрыта" in gm.toast + gm.news
    assert await holds(rome, "Золото: 70", "Армия: 4")
    assert await holds(carthage, "Золото: 130", "Армия: 2")
    assert not any([rome.find("Отозвать"), carthage.find("Отказаться"), gm.find("Разрешить")])
    assert "130" not in rome.ever_shown
    assert "делк" not in gaul.ever_shown + gm.table.group.ever_shown


async def test_a_thing_named_in_words_is_picked_by_its_holder(nations):
    gm, rome, carthage, _ = nations
    await offer(rome, "Карфаген", "вино", "Слон")
    await carthage.presses("Принять", "слон", "Принять")
    await gm.presses("Разрешить")
    assert await holds(rome, "слон")
    assert await holds(carthage, "вино")
    assert not await holds(carthage, "слон")
    assert "пурпур" not in rome.ever_shown
    assert "мрамор" not in carthage.ever_shown


async def test_the_offerer_confirms_what_they_did_not_plainly_ask_for(nations):
    gm, rome, carthage, _ = nations
    await offer(rome, "Карфаген", "вино", "что-нибудь красивое")
    await carthage.presses("Принять", "пурпур", "Принять")
    assert not gm.find("Разрешить")
    await rome.presses("Принять")
    await gm.presses("Разрешить")
    assert await holds(rome, "пурпур")


async def test_the_offerer_is_not_told_that_a_half_is_lacking(nations):
    _, rome, carthage, _ = nations
    await offer(rome, "Карфаген", "вино", "золото 500")
    rome.catch_up()
    await carthage.presses("Принять")
    assert "не больше 100" in carthage.toast + carthage.news
    assert not rome.news


async def test_neither_half_moves_if_one_has_gone(nations):
    gm, rome, carthage, gaul = nations
    await offer(rome, "Карфаген", "вино", "10 золото")
    await offer(rome, "Галлия", "вино")
    await gaul.presses("Принять")
    await gm.presses("Разрешить")
    await carthage.presses("Принять")
    assert "Сделка отменена" in gm.last_message
    assert not gm.find("Разрешить")
    assert await holds(carthage, "Золото: 100")
    assert "больше нет" not in carthage.ever_shown


async def test_a_bound_or_a_filed_action_keeps_its_share(nations):
    _, rome, _, _ = nations
    await order(rome, "Строю флот.", "80")
    await offer(rome, "Карфаген", "золото 21")
    assert "не больше 20" in rome.toast + rome.news
    await rome.says("/cancel")
    await offer(rome, "Карфаген", "армия 3")
    assert "не больше 2" in rome.toast + rome.news


async def test_nothing_is_lost_to_the_receivers_bound(nations):
    gm, rome, carthage, gaul = nations
    for giver in (rome, gaul):
        await offer(giver, "Карфаген", "армия 2")
        await carthage.presses("Принять")
        await gm.presses("Разрешить")
    assert "вышло бы 7, а предел — 5" in gm.toast + gm.news
    assert await holds(gaul, "Армия: 3")


@pytest.mark.parametrize(("who", "label"), [(0, "Запретить"), (1, "Отозвать"), (2, "Отказаться")])
async def test_anyone_concerned_may_call_an_agreed_deal_off(nations, who, label):
    gm, rome, carthage, _ = nations
    await offer(rome, "Карфаген", "вино")
    await carthage.presses("Принять")
    await nations[who].presses(label)
    assert not any([rome.find("Отозвать"), carthage.find("Отказаться"), gm.find("Разрешить")])
    assert await holds(rome, "вино")


async def test_an_undo_reopens_an_allowed_deal_and_keeps_later_offers(nations):
    gm, rome, carthage, gaul = nations
    await offer(rome, "Карфаген", "золото 30")
    await carthage.presses("Принять")
    await gm.presses("Разрешить")
    await offer(rome, "Галлия", "вино")
    await undo(gm)
    assert await holds(rome, "Золото: 100")
    await gm.presses("Разрешить")
    await gaul.presses("Принять")
    await gm.presses("Разрешить")
    assert await holds(rome, "Золото: 70")
    assert await holds(gaul, "вино")


async def test_open_deals_outlast_a_turn_behind_one_button_and_are_bounded(nations):
    gm, rome, carthage, gaul = nations
    for amount in range(1, 6):
        await offer(rome, "Карфаген", f"золото {amount}")
    await rome.says("/deal")
    assert "не больше 5" in rome.news
    await gm.says("/close")
    await open_turn(gm)
    for person in nations:
        await person.says("/start")
        assert [label for label in person.labels if "делк" in label] == ["🤝 Сделки (5)"] * (person is not gaul)
    await carthage.presses("Сделки", "Золото: Рим → Карфаген", "Принять")
    await gm.presses("Разрешить")
    assert await holds(carthage, "Золото: 101")


async def test_a_deal_lapses_when_a_player_leaves(party):
    _, anna, boris = party
    await offer(anna, "Борис", "лодка")
    await boris.says("/leave")
    await boris.presses("Да, подтверждаю")
    assert "больше не в силе" in anna.last_message
    assert not anna.find("Отозвать")


async def test_an_ended_characters_deal_lapses_until_that_is_undone(nations):
    gm, rome, carthage, _ = nations
    await offer(rome, "Карфаген", "вино")
    await gm.says("/sheet")
    await gm.presses("Карфаген", "Вывести из игры")
    await gm.confirms()
    assert "больше не в силе" in rome.last_message
    assert not carthage.find("Принять")
    await undo(gm)
    await carthage.presses("Принять")
    await gm.presses("Разрешить")
    assert await holds(carthage, "вино")


async def test_the_record_names_a_deal_as_the_cause_only_to_its_sides(nations):
    gm, rome, carthage, gaul = nations
    await offer(rome, "Карфаген", "слава 2")
    await carthage.presses("Принять")
    await gm.presses("Разрешить")
    for person in nations:
        await person.says("/history Рим")
        assert "5 → 3" in person.news
        assert ("сделка" in person.news.lower()) == (person is not gaul)


async def test_on_the_island_only_known_assets_are_offered(party):
    gm, anna, boris = party
    await edit_sheet(gm, "Анна", "+статус ранена\n+скрытый актив метка")
    await boris.says("/deal")
    assert "нет ничего" in boris.news
    await anna.says("/deal")
    await anna.presses("Борис")
    assert anna.labels == ["старая лодка", "‹ Назад"]
    await anna.presses("старая лодка", "Пропустить", "Отправить")
    assert "ценность 20" in boris.last_message
    await boris.presses("Принять")
    await gm.presses("Разрешить")
    assert await holds(boris, "старая лодка")
    assert not await holds(anna, "старая лодка")


async def test_a_colony_hands_over_a_technology_and_never_solids(table):
    gm, irma = await colony_in_play(table)
    oleg = table.person("Олег", "ru")
    await apply(oleg, table.group, colony_sheet("Венера", "Пустыня", technologies="Буры (Создать), +2 под землёй"))
    await gm.presses("Принять")
    await oleg.says("/deal")
    await oleg.presses("Марс")
    assert oleg.labels == ["Буры", "‹ Назад"]
    await oleg.presses("Буры", "Пропустить", "Отправить")
    assert "Создать +2" in irma.last_message
    await irma.presses("Принять")
    await gm.presses("Разрешить")
    assert await holds(irma, "Буры")
    assert not await holds(oleg, "Буры")


async def test_an_offer_withdrawn_while_its_answer_is_being_picked_stays_withdrawn(nations):
    gm, rome, carthage, _ = nations
    await offer(rome, "Карфаген", "вино", "слон")
    await carthage.presses("Принять", "слон")
    accept = carthage.button("Принять")
    await rome.presses("Отозвать")
    await carthage.taps(*accept)
    assert "уже закрыта" in carthage.toast + carthage.news
    assert not gm.find("Разрешить")


async def test_a_deal_reads_in_english_too(party):
    _, anna, boris = party
    await boris.says("/language")
    await boris.presses("English")
    await offer(anna, "Борис", "лодка", "ром")
    assert "Анна gives: “старая лодка”\nan asset, value 20" in boris.last_message
    await boris.presses("Decline")
    assert "отказывается" in anna.last_message
