"""The history and the export hold what their reader may see, and the dice in an export can be checked."""

import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from rules.core.state.action import Stage
from rules.core.turn.batch import DraftResult, SendResults
from rules.fate.state.action import FateResult
from states.stored.prose import Prose, Text
from tests.support.chronicle import export, history, reads
from tests.support.fate import colony_sheet, order
from tests.support.island import act, apply, draft_action, edit_sheet, new_game, open_turn, roll, rule
from tgbot.cli import app


def verify(tmp_path, content):
    file = tmp_path / "game.json"
    file.write_text(content if isinstance(content, str) else json.dumps(content))
    return CliRunner().invoke(app, ["verify", str(file)])


async def play_into_the_second_turn(party):
    """Anna's first action is answered. Her second is rolled, with a result that is only drafted."""
    gm, anna, _ = party
    for turn in (1, 2):
        await act(anna, f"рассказ-{turn}", f"замысел-{turn}")
        await gm.says("/close")
        await rule(gm)
        await gm.presses("Разослать оценки")
        await anna.presses("Бросить кубик")
        await gm.presses("Писать отписки")
        await gm.writes(f"исход-{turn}\nПоследствие: беда")
        if turn == 1:
            await gm.presses("Разослать отписки")
            await anna.presses("Принять последствие")
            await open_turn(gm, "Шторм утих.")


ANNAS = ("рассказ-1", "замысел-1", "исход-1", "рассказ-2", "замысел-2")


async def test_an_island_reader_gets_no_secret_of_another_no_draft_and_no_running_seed(party):
    gm, anna, boris = party
    await play_into_the_second_turn(party)
    dice = (await party.table.game(gm)).dice
    unsent = ("исход-2", dice.seed)
    assert await reads(anna, ANNAS, unsent) == await reads(gm, ANNAS, unsent) == ["1.1.1", "2.1.1"]
    assert await reads(boris, ("чужой парус", "Шторм утих"), (*ANNAS, *unsent, *dice.salts.values(), "Анна")) == []


async def test_the_home_screens_lead_to_past_turns(party):
    await play_into_the_second_turn(party)
    for person in party:
        await person.says("/start")
        await person.presses("История")
        assert "Из хроники" in person.last_message


async def test_a_drafted_ruling_is_in_no_chronicle(party):
    await act(party.anna)
    await party.gm.says("/close")
    await rule(party.gm, "desperate")
    await reads(party.anna, ["Разведать корабль"], ["отчаянная"])


@pytest.mark.parametrize("reveal", [False, True])
async def test_the_end_opens_the_last_seed_and_only_a_reveal_opens_the_actions(party, reveal):
    await play_into_the_second_turn(party)
    await party.gm.says("/endgame")
    await party.gm.presses(
        *(["Завершить и открыть все тайны", "Да, открыть всё игрокам"] if reveal else ["Завершить игру"])
    )
    assert party.gm.find("Скачать хронику")
    await reads(party.boris, ANNAS if reveal else (), ("исход-2", *(() if reveal else ANNAS)))
    _, proof = await export(party.boris)
    assert all(turn["seed"] for turn in proof["turns"])


async def test_an_ended_game_stays_in_reach_once_another_has_begun(party):
    gm, anna, _ = party
    await gm.says("/endgame")
    await gm.presses("Завершить игру")
    assert anna.find("Скачать хронику")
    await new_game(gm, party.group, "Новая")
    await anna.presses("Вступить", where=party.group)
    await anna.says("/games")
    assert anna.labels == ["✓ 🎲 Новая", "🏁 Солёный берег"]
    await anna.presses("Солёный берег")
    await reads(anna, ["чужой парус"])


async def test_others_read_only_what_the_group_was_told(party):
    gm, anna, boris = party
    await draft_action(anna, "песня", "замысел")
    await anna.presses("В группу", "Да", "Отправить")
    await gm.says("/settings")
    await gm.presses("Открытый стол: Нет", "Да")
    await act(anna, "явное")
    await draft_action(boris, "скрытое")
    await boris.presses("В тайне", "Да", "Отправить")
    await gm.says("/close")
    for _ in range(3):
        await rule(gm)
    await gm.presses("Разослать оценки")
    party.table.dice.load(*[90] * 3)
    await party.table.waits(hours=12)
    await gm.presses("Писать отписки")
    for number in (1, 2, 3):
        await gm.writes(f"исход-{number}")
    await gm.presses("Разослать отписки")
    await reads(boris, ["песня"], ["замысел", "явное", "исход-1", "исход-2"])
    await open_turn(gm)
    await reads(boris, ["песня", "явное", "исход-2"], ["замысел", "исход-1"])
    await reads(anna, never=["скрытое", "исход-3"])


@pytest.mark.parametrize("last_turn", [False, True])
async def test_a_fate_reader_gets_no_opponents_aim_no_silent_attack_and_no_held_result(table, tmp_path, last_turn):
    gm, mars, hive = (table.person(name) for name in ("Мастер", "Ирма", "Борис"))
    await new_game(gm, table.group, "Возвращение", "fate")
    await gm.says("/map Побережье: Плато")
    for player, sheet in ((mars, colony_sheet("Марс", "Побережье")), (hive, colony_sheet("Улей", "Плато"))):
        await apply(player, table.group, sheet)
        await gm.presses("Принять")
    await open_turn(gm)
    await order(mars, "штурм-марса", "Захватить", "Ополченцы", "Плато", against="Улей")
    await order(hive, "яд-улья", "Скрыть", "Исследователи", "Побережье", against="Марс")
    await gm.says("/close")
    await gm.presses("Атаковать", "Против: Улей", "Атаковать", "Защитник не узнает", "Против: Марс", "Разослать оценки")
    await table.waits(hours=12)
    await send_results(gm, {1: ("исход-марса", "стены-дрожат"), 2: ("исход-улья", "вода-горчит")})
    await gm.says("/start")
    await gm.presses("Завершить реакцию", "год")
    await order(hive, "матка-улья", "Скрыть", "Управление", "Плато")
    for player in (hive, mars):
        await player.presses("На этот ход всё")
    await gm.presses("Оценить заявки", "Другое", "Без броска", "Разослать оценки")
    await send_results(gm, {2: ("отложенный-исход", "")})

    hidden = ["яд-улья", "исход-улья", "матка-улья", "стены-дрожат", "Защита. Противник"]
    assert await reads(mars, ["штурм-марса", "исход-марса", "вода-горчит"], hidden) == ["1.1.1"]
    hives = await reads(
        hive, ["яд-улья", "Защита. Противник", "стены-дрожат"], ["штурм-марса", "исход-марса", "отложенный-исход"]
    )
    assert sorted(hives) == ["1.1.1.defence", "1.2.1"]
    if last_turn:
        await gm.says("/endgame")
        await gm.presses("Завершить игру")
    else:
        await open_turn(gm)
    assert "отложенный-исход" in hive.ever_shown
    await reads(hive, ["отложенный-исход"], ["штурм-марса"])
    await reads(mars, never=["отложенный-исход"])
    if last_turn:
        return
    await gm.says("/endgame")
    await gm.presses("Завершить и открыть все тайны", "Да, открыть всё игрокам")
    assert len(await reads(mars, ["яд-улья", "отложенный-исход"])) == 4
    assert "OK. Turns: 2. Rolls that match: 4." in verify(tmp_path, (await export(mars))[1]).output


async def send_results(gm, texts):
    """By seat, a result and a word for the opponent. In the chat, the questions would depend on the dice."""
    table, game = gm.table, await gm.table.game(gm)

    async def work(unit):
        drafted = await unit.game(game.id)
        for action in drafted.play.at_stage(Stage.ROLLED):
            text, word = (
                unit.save_prose(game.id, Prose.of(Text(text=each))) if each else None for each in texts[action.seat]
            )
            drafted = await unit.play(drafted, DraftResult(action.id, FateResult(text=text, to_opponent=word)), gm.id)
        await unit.play(drafted, SendResults(drafted.versions.results), gm.id)

    await table.app.store.run(f"results:{texts}", table.clock.now(), work)
    await table.settle()


async def test_markup_stays_text_and_only_web_links_live(party):
    anna = party.anna
    await anna.says("/act")
    entities = [
        {"type": "bold", "offset": 0, "length": 3},
        {"type": "text_link", "offset": 4, "length": 3, "url": "https://example.org/?a=1&b=2"},
        {"type": "text_link", "offset": 8, "length": 3, "url": "tg://settings"},
    ]
    await anna.says("раз два три <script>alert(1)</script> {{ 7 * 7 }}", entities=entities)
    await anna.says("", photo=b"picture")
    await anna.presses("Готово")
    await anna.says("<img src=x>")
    await anna.presses("Готово")
    await anna.says("0")
    await anna.presses("Отправить")
    book, _ = await export(anna)
    assert '<b>раз</b> <a href="https://example.org/?a=1&amp;b=2">два</a> три &lt;script&gt;' in book
    assert "{{ 7 * 7 }}" in book
    assert "Фото и файлы в чате: 1" in book
    assert not any(live in book for live in ("<script", "<img", "tg://"))
    assert "<script>alert(1)</script>" in await history(anna)


async def test_verify_passes_a_real_export_and_fails_a_tampered_one(party, tmp_path):
    await play_into_the_second_turn(party)
    _, proof = await export(party.anna)
    honest = verify(tmp_path, proof)
    assert honest.exit_code == 0
    assert honest.output == "OK. Turns: 2. Rolls that match: 1. Not yet checkable, as the seed is not out: 1.\n"

    turn = proof["turns"][0]
    roll = turn["rolls"][0]
    for change, complaint in (
        ({"rolls": [roll | {"faces": [roll["faces"][0] % 100 + 1]}]}, "but the seed gives"),
        ({"rolls": [roll | {"sides": 0}]}, "no such dice"),
        ({"rolls": [roll | {"sides": 2**40}]}, "no such dice"),
        ({"fingerprint": "0" * 64}, "does not match the fingerprint"),
    ):
        tampered = verify(tmp_path, proof | {"turns": [turn | change]})
        assert tampered.exit_code == 1
        assert complaint in tampered.output


@pytest.mark.parametrize("content", ["", "<html>", "[]", '{"format": 1}', '{"format": 2}'])
def test_verify_answers_a_file_that_is_no_export_in_one_line(tmp_path, content):
    result = verify(tmp_path, content)
    assert (result.exit_code, len(result.output.splitlines())) == (2, 1)


async def test_a_resisted_consequence_a_last_act_an_announcement_and_a_free_roll_are_told(party, tmp_path):
    gm, anna, boris = party
    await party.answer_annas_action("исход\nПоследствие: течь\nЕсли ослабит: брызги")
    await anna.presses("Ослабить")
    await gm.says("/sheet")
    await gm.presses("Анна", "Смерть", "Да, подтверждаю")
    await gm.says("/announce Траур.")
    await gm.presses("Готово", "Опубликовать")
    await gm.says("/roll 2d6")
    await open_turn(gm)

    await reads(anna, ["Выхожу в море", "удалось ослабить", "брызги", "погиб", "Траур"], ["Броски мастера"])
    await reads(boris, ["Траур"], ["Выхожу в море", "брызги", "погиб"])
    assert await reads(gm, ["Броски мастера"]) == ["1.1.1", "1.free.1"]


async def test_the_common_events_harm_is_told_to_its_victims_once_it_has_struck(party):
    gm, anna, boris = party
    await gm.says("/close")
    await gm.says("/turn")
    await gm.presses("Общая беда", "Анна", "Готово")
    await gm.writes("обвал")
    await gm.presses("Отчаянная", "Сохранить")
    await reads(anna, never=["обвал"])
    await open_turn(gm)
    await reads(anna, ["обвал"])
    await reads(gm, ["обвал", "Анна: что случилось"])
    await reads(boris, never=["обвал", "что случилось"])


async def test_a_question_and_its_answer_stay_private_even_in_a_revealed_game(party):
    gm, anna, boris = party
    await anna.says("/ask глубина")
    await anna.presses("Готово", "Отправить")
    await gm.presses("Ответить")
    await gm.writes("по-пояс")
    await gm.presses("Отправить")
    await gm.says("/endgame")
    await gm.presses("Завершить и открыть все тайны", "Да, открыть всё игрокам")
    for reader in (gm, anna):
        await reads(reader, ["глубина", "по-пояс"])
    await reads(boris, never=["глубина", "по-пояс", "вопрос мастеру"])


async def test_a_public_result_is_all_that_others_read_of_an_action(party):
    gm, anna, boris = party
    await party.rule_annas_action()
    await roll(anna, 90)
    await gm.presses("Писать отписки", "Другое", "Текст для всех")
    await gm.writes("слух")
    await gm.presses("Сохранить", "К отписке")
    await gm.writes("исход")
    await reads(boris, never=["слух"])
    await gm.presses("Разослать отписки")
    await reads(boris, ["слух"], ["исход", "Выхожу в море", "Разведать"])


async def test_the_export_ends_with_the_sheets_that_its_reader_may_see(party):
    assert [("старая лодка" in (await export(reader))[0]) for reader in party] == [True, True, False]
    await edit_sheet(party.gm, "Анна", "+скрытый статус: отравлена")
    assert [("отравлена" in (await export(reader))[0]) for reader in party] == [True, False, False]


async def test_the_ten_lines_in_the_docs_check_a_roll_from_what_the_chats_showed(party):
    page = (Path(__file__).parents[3] / "docs/dice.en.md").read_text()
    code, own = re.search(r"```python\n(.*?)```", page, re.S)[1], {}
    exec(code, own)
    assert len([line for line in code.splitlines() if line]) <= 10

    await play_into_the_second_turn(party)
    face, salt = re.search(r"🎲 (\d+) \+.*?1\.1\.1.*?([0-9a-f]{32})", party.anna.transcript(), re.S).groups()
    seed = re.search(r"\b[0-9a-f]{32}\b", party.group.ever_shown)[0]
    assert own["fingerprint"](seed) in party.group.ever_shown
    assert own["die"](seed, "1.1.1", salt, 100) == int(face)
