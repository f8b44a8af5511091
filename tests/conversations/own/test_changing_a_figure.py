"""What a saved figure keeps, and loses, when one line is sent about it."""

import pytest

from rules.own.rulebook import Rulebook
from tests.support.rulebooks import SHEET, offer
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
