"""Whatever somebody was told stays on their record, however the game has moved on."""

import pytest

from rules.core.features.mapping import DrawMap
from rules.core.turn.people import Invite, TakeInvitation
from tests.support.chronicle import history, reads
from tests.support.fate import FateBench, colony_sheet, order
from tests.support.island import act, apply, draft_action, edit_sheet, join, new_game, open_turn, rule
from tests.support.rules import ANNA, GM, STRANGER, IslandBench


async def ask(player, question):
    await player.says(f"/ask {question}")
    await player.presses("Готово", "Отправить")


async def test_a_weakened_form_that_was_written_afterwards(party):
    gm, anna, boris = party
    await party.answer_annas_action("исход\nПоследствие: пробоина")
    await anna.presses("Ослабить")
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    await gm.writes("царапина")
    await gm.presses("Отправить")
    for reader in (gm, anna):
        await reads(reader, ["пробоина", "царапина"])
    await reads(boris, never=["пробоина", "царапина"])


@pytest.mark.parametrize("how", ["withdrawn", "made private", "undone"])
async def test_a_published_description_whatever_becomes_of_its_action(party, how):
    gm, anna, boris = party
    await gm.says("/extend 1h" if how != "undone" else "/close")
    await draft_action(anna, "баллада", "замысел")
    await anna.presses("В группу", "Да", "Отправить")
    if how == "undone":
        await gm.says("/undo")
        await gm.presses("Откатить")
    else:
        await anna.presses(
            "Действие 1", *(["Отозвать действие"] if how == "withdrawn" else ["В группу", "Нет", "Отправить"])
        )
    await reads(boris, ["баллада"], ["замысел"])


@pytest.mark.parametrize("first_turn", [1, 40])
async def test_what_was_said_before_the_first_turn(table, first_turn):
    gm, anna = table.person("Мастер"), table.person("Анна")
    await new_game(gm, table.group)
    await join(gm, anna, table.group)
    await gm.says("/announce отплытие")
    await gm.presses("Готово", "Опубликовать")
    await ask(anna, "глубина")
    await gm.presses("Ответить")
    await gm.writes("по-пояс")
    await gm.presses("Отправить")
    await gm.taps(gm.last, {"callback_data": f"g:set:{(await table.game(gm)).id}:first_turn::"})
    await gm.says(str(first_turn))
    await open_turn(gm)
    await reads(anna, ["отплытие", "глубина", "по-пояс", "чужой парус"])
    await anna.says("/find глубина")
    assert "До начала" in anna.last_message


async def test_a_question_belongs_to_the_person_and_what_the_character_knows_to_the_seat(party):
    gm, anna, _ = party
    vera = party.table.person("Вера")
    await party.play_turn("клад под дубом")
    await ask(anna, "личное")
    await gm.presses("Ответить")
    await gm.writes("доверительно")
    await gm.presses("Отправить")
    await ask(anna, "ещё-личное")
    question = gm.last
    await gm.says("/players")
    await gm.presses("Анна")
    await gm.taps(gm.last, next(b for row in gm.last.keyboard for b in row if ":letter:" in b["callback_data"]))
    await gm.writes("вещий-сон")
    await gm.presses("Отправить")
    await gm.says("/players")
    await gm.presses("Анна")
    await gm.taps(gm.last, next(b for row in gm.last.keyboard for b in row if ":invitation:" in b["callback_data"]))
    await vera.says("/start " + gm.last_message.partition("start=")[2].split()[0])

    await gm.taps(question, question.keyboard[0][0])
    assert "больше не играет" in gm.toast
    await reads(vera, ["клад под дубом", "вещий-сон"], ["личное", "доверительно"])
    await reads(gm, ["ещё-личное", "доверительно"])


async def test_an_action_that_moves_to_the_next_turn_is_found_once(party):
    gm, anna, _ = party
    await act(anna, "долгий-путь")
    await gm.says("/turn")
    await gm.writes("Новый день.")
    await gm.presses("Сутки", "Опубликовать", "Завершить ход и опубликовать")
    pages = await history(anna)
    assert (pages.count("долгий-путь"), pages.count("перешло в следующий ход")) == (1, 1)


async def test_a_result_that_was_undone_and_sent_again_is_there_twice_and_marked_once(party):
    gm, anna, _ = party
    await party.answer_annas_action("первое-слово", die=90)
    await gm.says("/undo")
    await gm.presses("Откатить")
    await gm.taps(gm.last, {"callback_data": f"g:results:{(await party.table.game(gm)).id}:::"})
    await gm.presses("Разослать отписки")
    pages = await history(anna)
    assert (pages.count("первое-слово"), pages.count("Отменено мастером")) == (2, 1)


async def test_a_fallen_colony_keeps_its_defence_its_texts_and_its_cause(table):
    gm, mars, hive = (table.person(name) for name in ("Мастер", "Ирма", "Борис"))
    await new_game(gm, table.group, "Возвращение", "fate")
    await gm.says("/map Побережье: Плато")
    for player, sheet in ((mars, colony_sheet("Марс", "Побережье")), (hive, colony_sheet("Улей", "Плато"))):
        await apply(player, table.group, sheet)
        await gm.presses("Принять")
    await open_turn(gm)
    for _ in range(3):
        await order(mars, "штурм", "Исследовать", "Ополченцы", "Плато", against="Улей")
    await gm.says("/close")
    await gm.presses(*["Атаковать", "Против: Улей"] * 3)
    table.dice.load(*[4, 4, 1, 1] * 3)
    await gm.presses("Разослать оценки")
    await table.waits(hours=12)
    await gm.presses("Писать отписки")
    for wound in ("голод", "мор", "раскол"):
        await gm.writes(f"победа\nПротивнику: стены-рушатся\nПоследствие: {wound}")
    await gm.presses("Разослать отписки")
    card = next(each for each in reversed(gm.messages) if "end-colony" in str(each.keyboard))
    await gm.taps(card, next(b for row in card.keyboard for b in row if "end-colony" in b["callback_data"]))
    await gm.presses("Пропустить", "Да, подтверждаю")
    rolls = await reads(
        hive, ["Защита. Противник: Марс", "стены-рушатся", "Третье последствие «раскол»", "колония погибла"], ["штурм"]
    )
    assert len(rolls) == 3
    await reads(mars, ["колония погибла"], ["раскол"])


async def test_a_secret_that_was_made_open_by_mistake_and_undone_is_in_no_players_record(party):
    gm, anna, boris = party
    await edit_sheet(gm, "Анна", "+нпс: Губернатор: предатель")
    await reads(anna, ["предатель"])
    await gm.says("/undo")
    await gm.presses("Откатить")
    await reads(boris, never=["предатель"])
    await boris.says("/find предатель")
    assert "Ничего не нашлось" in boris.last_message
    await reads(gm, ["предатель"])


def test_a_region_that_is_drawn_and_then_hidden_is_in_no_players_record():
    bench = FateBench()
    bench.do(GM, DrawMap([("Peaks", ["Bunker"])]))
    bench.change("region-secrecy", region=bench.region("Bunker"), hidden=True)
    assert ["Bunker" in repr(bench.record_of(reader)) for reader in (GM, ANNA, None)] == [True, False, False]


async def test_a_roll_that_was_told_stays_when_its_ruling_is_undone_and_made_anew(party):
    gm, anna, _ = party
    await party.roll_annas_action(55, effect="low")
    await gm.says("/undo")
    await gm.presses("Откатить")
    await gm.taps(gm.last, {"callback_data": f"g:rulings:{(await party.table.game(gm)).id}:::"})
    await gm.presses("1")
    await rule(gm, "safe", "high")
    await gm.presses("Разослать оценки")
    pages = await history(anna)
    assert pages.index("Отменено мастером:\n🎲 55 + 0 = 55 / 80") < pages.index("высокая\n🎲 55 + 0 = 55 / 30")
    await anna.says("/history Анна")
    assert "не достигнута" not in anna.last_message


def test_a_replacement_does_not_inherit_a_note_to_the_gm():
    bench = IslandBench()
    action = bench.act(note="aside", source="paste")
    bench.do(GM, Invite(ANNA))
    bench.do(STRANGER, TakeInvitation(next(iter(bench.game.invitations)), "New"))
    assert (bench.play.actions[action].plan.note, bench.play.actions[action].plan.source) == (None, None)
    assert ["text='aside'" in repr(bench.record_of(reader)) for reader in (GM, STRANGER)] == [True, False]
