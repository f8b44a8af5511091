"""What a GM sends as rules is kept whole, whatever becomes of its lines, and amounts keep their size."""

import pytest

from tests.support.own import own_game
from tests.support.rulebooks import sent

RULES = "Держава\nКазна: 100\n\nКаждый ход\nКазна + 5"
IN_MILLIONS = """Страна
Бюджет (млн): 200, до 900
Стабильность: 5

Каталог
Завод: цена 50 млн Бюджет; каждый ход Бюджет + 8, Стабильность + 1

Каждый ход
Бюджет − 2 × Завод + 3% × Бюджет
если Бюджет < 100: Стабильность − 1"""


async def notebook(gm):
    await gm.says("/notes")
    return gm.last.text


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        (["Держава\nНаселение (млн): 5"], "(млн)"),
        (["Держава\nКазна: 9\n\nЧТО МОЖНО ПОСТРОИТЬ\nФерма: цена 3 Казна\nПорт: цена 4 Казна"], "ЧТО МОЖНО ПОСТРОИТЬ"),
        ([f"{RULES}\n\nДракон спит под горой и проснётся к зиме.", RULES], "Дракон спит"),
        ([f"{RULES}\nДействие\nБросок: d6\nОрда придёт, когда её гнев дойдёт до 6.", "Действие\nБросок: d8"], "Орда"),
    ],
)
async def test_words_that_the_rules_have_no_place_for_are_in_the_notebook(table, texts, words):
    gm = await sent(table, *texts)
    await gm.presses("Сохранить")
    assert words in await notebook(gm)


async def test_rules_that_are_saved_word_for_word_leave_no_note(table):
    [gm] = await own_game(table, RULES)
    assert "Казна" not in await notebook(gm)


async def test_a_corrected_line_is_shown_as_replaced_and_not_as_unread(table):
    gm = await sent(table, f"{RULES}\nКазна тает на 7 за пир × ?", "Казна − 7")
    assert "Эти строки заменены" in gm.last.text
    assert "Это я не считаю" not in gm.last.text


async def test_small_amounts_beside_millions_are_asked_about_and_all_of_them_scaled(table):
    gm = await sent(table, IN_MILLIONS)
    assert not gm.find("Сохранить")
    await gm.presses("В миллионах")
    shown = " ".join(gm.last.text.split())
    for each in ("200 000 000", "900 000 000", "50 000 000", "+ 8 000 000", "2 000 000 × Завод", "< 100 000 000"):
        assert each in shown
    assert "3% × Бюджет" in shown
    assert "Стабильность + 1" in shown


async def test_amounts_that_are_meant_as_written_are_asked_about_once(table):
    gm = await sent(table, "Страна\nЛюди: 5 млн\n\nКаталог\nРота: цена 100 Люди")
    await gm.presses("В единицах, как написано", "Сохранить")
    await gm.says("Взвод: цена 30 Люди")
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    assert gm.find("Сохранить")


async def test_a_likely_reading_is_still_offered_after_another_line_is_sent(table):
    gm = await sent(table, "Держава\nЗерно: 50\nЛюди: 800", "Каждые 20 людей съедают 1 зерно", "Казна: 10")
    assert "Зерно − вниз(Люди / 20)" in gm.last.text
