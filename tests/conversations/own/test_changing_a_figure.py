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
