"""What a saved figure keeps, and loses, when one line is sent about it."""

import pytest

from rules.core.basics import Refusal
from rules.own.rulebook import Rulebook
from tests.support.own import own_game
from tests.support.rulebooks import SHEET, amended, offer
from tgbot.own.parsing.rules import read_rules

SAVED = "Имя\nКазна: 300\nДружина: 10\nКровь: 20, от 0, до 30\nКаталог\nТорг: цена 100 Казна\nКаждый ход\nКровь − 2"


def after(line):
    saved = read_rules(SAVED, Rulebook(), [], "ru")
    return {each.name: each for each in read_rules(line, saved.rulebook, saved.figures, "ru").figures}


def test_a_figure_that_is_put_up_for_sale_keeps_its_start():
    troops = after("Дружина: цена 10 Казна")["Дружина"]
    assert (troops.start, troops.entry.price) == ("10", {"Казна": "10"})
    assert after("Дружина: цена 10 Казна; сначала 3")["Дружина"].start == "3"


def test_a_treasury_holds_whatever_currency_a_price_is_in():
    assert after("Торг теперь стоит 80 гривен")["Торг"].entry.price == {"Казна": "80"}


@pytest.mark.parametrize(
    ("line", "bounds"),
    [
        ("Кровь: без предела", ("0", "")),
        ("убрать предел крови", ("0", "")),
        ("Кровь has no maximum", ("0", "")),
        ("Кровь может уйти в минус", ("", "30")),
    ],
)
def test_a_bound_is_taken_off_and_the_rest_stays(line, bounds):
    blood = after(line)["Кровь"]
    assert (blood.low, blood.high, blood.start, blood.growth) == (*bounds, "20", "-2")


@pytest.mark.parametrize(
    ("line", "name", "seen"),
    [
        ("Hunter Attention is secret (GM only), starts at 0.", "Hunter Attention", "gm"),
        ("Secret: Guilt (starts at 10, only you and I see it)", "Guilt", "private"),
    ],
)
def test_who_sees_a_figure_is_no_part_of_its_name(line, name, seen):
    figure = offer(f"{SHEET}{line}\nCatalogue\nHut: costs 1 Gold").rest.rules.figures[-2]
    assert (figure.name, figure.seen) == (name, seen)


def test_a_bound_in_per_cent_is_refused_for_a_figure_that_counts_things():
    assert [each.refusal.code for each in amended(SHEET, "Grain: at most 90%")[1]] == ["percent-bound"]
    with pytest.raises(Refusal, match="percent-bound"):
        after("Казна: до 90%")


async def test_players_are_told_which_thing_has_left_the_catalogue(table):
    gm, anna = await own_game(table, SAVED, "Имя: Рим")
    await gm.says("убрать Торг")
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    await gm.presses("Сохранить")
    assert "Убрано из каталога: Торг" in anna.ever_shown + table.group.ever_shown


def test_a_stock_that_is_said_to_be_zero_has_run_out_even_below_it():
    lines, _ = amended(f"{SHEET}Each turn\nIf grain is 0, debt rises by 2\nif Gold = 0: Debt + 1")
    assert {"if Grain ≤ 0: Debt + 2", "if Gold = 0: Debt + 1"} <= set(lines)


def test_an_income_that_nothing_else_names_is_paid_and_not_only_shown():
    rules = offer(f"{SHEET}Income = People × 2 − Debt × 3\nCatalogue\nHut: costs 1 Gold").rest.rules
    assert rules.figures[0].growth == "+ People × 2 − Debt × 3"


def test_prices_may_be_in_either_word_of_a_figures_unit_and_a_thing_goes_by_its_first_word():
    text = "Имя\nКазна: 200 лянов серебра\nРис: 5\nКаталог\nХрам предков — 60 серебра\n"
    text += "Каждый ход\nХрам даёт 3 риса"
    assert list(offer(text, "ru").readings.values())[1:] == ["Храм предков: цена 60 Казна", "Рис + 3 × Храм предков"]


@pytest.mark.parametrize(
    "line", ["Breaking a treaty costs 10 gold.", "Taxes go up: towns now collect 3 marks per head"]
)
def test_neither_a_penalty_nor_a_verb_is_offered_as_a_name(line):
    assert not offer(f"{SHEET}{line}\nCatalogue\nHut: costs 1 Gold").readings


def test_a_yield_of_a_figure_that_the_sheet_lacks_is_refused_for_that():
    _, [mistake] = amended(f"{SHEET}Catalogue\nHall: costs 60 gold, +2 prestige per turn")
    assert (mistake.refusal.code, mistake.refusal.details["name"]) == ("no-such-figure", "prestige")


def test_a_start_that_comes_after_a_bound_keeps_it():
    assert "Food: 50, at most 150" in amended("Name\nGold: 1\nFood: at most 150", "Food: 50")[0]
