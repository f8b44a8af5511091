"""Whatever is heavy leaves the event loop, and a big turn goes through whole."""

import asyncio

import pytest

from rules.core.basics import effort
from rules.core.kernel import odds
from states.unit import Unit
from tests.support.batch import WordBatch, drafted
from tests.support.island import open_turn
from tests.support.loop_law import watch_the_loop
from tests.support.own import buy, next_turn, order, own_game, sheet
from tgbot.batch import document

SHEETS = ("Держава: Рим", "Держава: Карфаген", "Держава: Понт")
PLAIN = "Держава\nКазна: 100\nДействие\nДействий за ход: 5\nБез броска"
OUTCOMES = "; ".join(f"{n * 10_000 + 1}-{(n + 1) * 10_000} исход{'абвгдежз'[n - 1]}" for n in range(1, 9))
WIDE_ROLLS = "\n".join(
    f"Бросок «Ход{name}»: d140*1000+d{130 - place}\nИсходы: до 10000 мало; {OUTCOMES}; 90001+ много"
    for place, name in enumerate("абвгдежз")
)
LONG_BOUND = " + ".join(["Казна / 7"] * 20)


@pytest.fixture
def overruns(monkeypatch):
    odds.odds_of.cache_clear()
    return watch_the_loop(monkeypatch)


async def test_rules_with_many_wide_rolls_are_counted_off_the_loop(table, overruns):
    gm, anna = await own_game(table, f"Держава\nКазна: 1\nДействие\n{WIDE_ROLLS}", SHEETS[0])
    await open_turn(gm)
    await order(anna, "Иду.", "Хода")
    assert "много 36,4%" in anna.ever_shown
    assert overruns == []


async def test_many_changes_to_figures_with_long_bounds_are_made_off_the_loop(table, overruns):
    figures = "\n".join(f"Запас{a}{b}: 5, от 0 до {LONG_BOUND}" for a in "ау" for b in "бвгдклмнпр")
    gm, anna, *_ = await own_game(table, f"Держава\nКазна: 100\n{figures}", *SHEETS)
    await open_turn(gm, "Дождь.\n" + "Всем: Запасаб +1\n" * 200)
    assert "Запасаб: 205" in await sheet(anna)
    assert overruns == []


async def test_the_law_notices_work_that_stays_on_the_loop(table, overruns, monkeypatch):
    monkeypatch.setattr(effort, "BUDGET", 10**12)
    await own_game(table, f"Держава\nКазна: 1\nДействие\n{WIDE_ROLLS}")
    assert "calls on the loop" in overruns[0]


async def test_a_roll_with_too_many_outcomes_to_count_is_made_and_shown_with_an_estimate(table):
    gm, anna = await own_game(table, "Держава\nКазна: 1\nДействие\nБросок: 40d100 ≥ 2020", SHEETS[0])
    await open_turn(gm)
    await order(anna)
    await gm.says("/close")
    assert "успех ≈50%" in gm.last_message
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    await gm.presses("Разослать оценки")
    [action] = (await table.game(gm)).play.actions.values()
    assert len(action.roll.rolled.throws[0].faces) == 40


async def test_the_dice_of_each_turn_take_no_room_in_the_game(table):
    gm, *_ = await own_game(table, "Держава\nКазна: 1\nЕда: 1\nКаждый ход\nКазна + d6 + d8\nЕда + d6", *SHEETS)
    await open_turn(gm)
    await gm.says("/close")
    await open_turn(gm)
    game = await table.game(gm)
    assert game.play.sheet(1).figures["казна"] > 2
    assert len(game.dice.salts) == 1


async def test_a_long_turn_goes_out_in_several_files_and_comes_back_whole_in_any_order(table, monkeypatch):
    gm, *players = await own_game(table, PLAIN, *SHEETS)
    await open_turn(gm)
    stories = [f"Дело {'абвгде'[place]}." + " Идём дальше." * 200 for place in range(6)]
    for player, story in zip(players * 2, stories, strict=True):
        await order(player, story)
    await gm.says("/close")
    monkeypatch.setattr(document, "_MOST_CHARACTERS", 11_000)
    await gm.says("/batch")
    files = [WordBatch(*each.document) for each in gm.messages if each.document]
    assert [each.name[-7:] for each in files] == ["-1.docx", "-2.docx", "-3.docx", "-4.docx"]
    assert "файлов несколько: 4" in gm.news
    assert [sum(story in each.text for each in files) for story in stories] == [1] * 6

    plays, play = [], Unit.play
    monkeypatch.setattr(Unit, "play", lambda *given: plays.append(given[0].commit.marker) or play(*given))
    for place, file in reversed(list(enumerate(files[:3]))):
        for slot, word in zip(
            (each for each in file.document.paragraphs if each.text == "Отписка: "), "АБ", strict=True
        ):
            slot.add_run(f"Вышло так, как задумано в деле {word}{place}.")
        await gm.says("", document=(file.name, file.content))
    results = await drafted(gm)
    assert [results[number].text[-3:-1] for number in range(1, 7)] == ["А0", "Б0", "А1", "Б1", "А2", "Б2"]
    assert len(plays) == 3, "a file reads the game once"


async def test_slow_work_says_that_it_is_under_way(party, monkeypatch):
    told, game = asyncio.Event(), Unit.game
    party.table.app.worker.patience, send = 0, Unit.send

    async def slowly(unit, game_id):
        await told.wait()
        return await game(unit, game_id)

    monkeypatch.setattr(Unit, "game", slowly)
    monkeypatch.setattr(Unit, "send", lambda *given: told.set() or send(*given))
    await party.anna.says("/sheet")
    assert party.anna.news.count("Работаю") == party.anna.news.count("Стресс") == 1


async def test_a_table_that_is_small_to_store_but_long_to_account_for_leaves_the_loop(table, overruns):
    letters = "бвгдклмнпр"
    kinds = "\n".join(f"{a.upper()}{b}к: цена 1 Казна; сначала 1" for a in letters for b in "аоуиыэ")
    sheets = [f"Держава: {a.upper()}{b}рия" for a in letters for b in "аоу"]
    gm, anna, *_ = await own_game(table, f"Держава\nКазна: 100\nКаталог\n{kinds}\nКаждый ход\nКазна + 1", *sheets)
    await open_turn(gm)
    await buy(anna, "Бак")
    await next_turn(gm)
    assert "Бак × 2" in await sheet(anna)
    assert overruns == []
