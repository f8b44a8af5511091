"""Where a roll's formula ends and its comment begins."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.basics.formula_parser import parse
from rules.core.basics.refusal import Refusal
from states.stored.prose import Text
from tgbot.parsing.rules.dice import read_roll

NAMES = ("Сила", "Сила воли", "Чутьё")


def read(typed, names=NAMES):
    roll = read_roll(Text(text=typed), names)
    return roll.times, parse(roll.formula, names).tree, roll.comment.body.text


@pytest.mark.parametrize(
    ("formula", "forms"),
    [
        ("d20", ["1к20", "К20", "1 d 20", "д20", "`d20`", "🎲 1k20."]),
        ("2d4-5", ["2к4 – 5", "(2D4 − 5)", "2 d4 -5"]),
        ("d4-d4", ["1к4 — 1к4", "d4 - d4"]),
        ("d100", ["d%"]),
        ("4dF+2", ["4df + 2", "4кФ+2"]),
        ("4d6kh3", ["4d6k3", "4d6 kh3"]),
        ("4d6dl1", ["4d6d1", "4d6dl"]),
        ("2d20kh1", ["2d20kh", "adv", "d20 adv", "1к20 с преимуществом", "adv d20"]),
        ("2d20kl1+5", ["d20+5 dis", "dis+5", "dis + 5", "1d20 + 5 помеха"]),
        ("3d6!", ["3d6!!", "3d6e"]),
        ("8d10>=7", ["8d10s7", "8d10 t7", "8d10 >= 7", "8d10≥7", "8d10cs>=7"]),
        ("5d10kh3>=7", ["5d10kh3 >= 7", "5d10 kh3 s7"]),
        ("2d6*10", ["2d6 x 10", "2d6x10", "2d6 × 10"]),
        ("max(d6, (d8))", ["max(d6,(d8))", "макс(d6; d8)"]),
    ],
)
def test_dice_are_read_as_dice_bots_spell_them(formula, forms):
    assert [read(each) for each in forms] == [(1, parse(formula).tree, "")] * len(forms)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("d20 adv +5", "2d20kh1 + 5"),
        ("2d6[fire] + 1d4[cold]", "2d6 + d4"),
        ("1d20 + 2 (skill) + 3 (rope)", "d20 + 2 + 3"),
        ("d20 + 3 ловкость + 2 верёвка", "d20 + 3 + 2"),
        ("4d6 d1", "4d6kh3"),
        ("1d20 2d6", "d20; 2d6"),
        ("атака d20+5, урон 2d6+3", "d20 + 5; 2d6 + 3"),
        ("2d6 >= 7", "2d6 ≥ 7"),
        ("3d6<=12", "3d6 ≤ 12"),
        ("d20+5 vs 15 атака", "d20 + 5 ≥ 15"),
        ("d20 против 12", "d20 ≥ 12"),
        ("4d6r1", "4d6ro=1"),
        ("2d6rr<=2 + 1 000", "2d6rr<=2 + 1000"),
        ("d6 × 2 тыс", "d6 × 2000"),
    ],
)
def test_every_term_is_counted_and_what_is_said_back_reads_the_same(typed, written):
    assert [read_roll(Text(text=each), NAMES).formula for each in (typed, written)] == [written] * 2


@pytest.mark.parametrize("typed", ["6x 4d6kh3", "6x4d6kh3", "6 4d6kh3", "6#4d6kh3", "6 х 4к6kh3"])
def test_a_roll_can_be_repeated(typed):
    assert read(typed) == (6, parse("4d6kh3").tree, "")


@pytest.mark.parametrize(
    ("typed", "formula", "comment"),
    [
        ("2d6+1 лезу на стену", "2d6+1", "лезу на стену"),
        ("2d6#+1 за ёлку", "2d6", "+1 за ёлку"),
        ("d20 2 гоблина", "d20", "2 гоблина"),
        ("d20, атака", "d20", "атака"),
        ("d20 (атака)", "d20", "(атака)"),
        ("d20 — атака", "d20", "атака"),
        ("d20 — Сила", "d20-Сила", ""),
        ("d20 хватаю", "d20", "хватаю"),
        ("d20\n- раз\n- два", "d20", "- раз\n- два"),
        ("d20 adventure", "d20", "adventure"),
        ("adv атака", "2d20kh", "атака"),
        ("2d6 + сила воли держусь", "2d6+Сила воли", "держусь"),
        ("2d6 + чутье Сила", "2d6+Чутьё", "Сила"),
    ],
)
def test_what_follows_the_formula_is_a_comment(typed, formula, comment):
    assert read(typed) == (1, parse(formula, NAMES).tree, comment)


def test_a_hyphen_opens_a_comment_for_someone_who_has_no_figures():
    assert read("d20 - атака", ()) == (1, parse("d20").tree, "атака")


@pytest.mark.parametrize(
    "typed",
    [
        "2d6 + Сла",
        "2d6 - Сла",
        "2d6 +",
        "2d6r2",
        "3d6 adv",
        "# d6",
        "3d6e5",
        "d20 5",
        "d20 adv dis",
        "d6*1,000",
        "4d6 keep best",
        "d20 лезу на стену +2",
        "d20 бью и бросаю ещё d6",
        "d20 + 2 (+3 верёвка)",
    ],
)
def test_a_formula_is_never_rolled_in_part(typed):
    with pytest.raises(Refusal):
        read(typed)


@settings(max_examples=200, derandomize=True)
@given(st.lists(st.sampled_from([*"d6к2 +-—(),#x!\n.İ`", "adv", "Сила", "max(", "kh", ">="]), max_size=12))
def test_no_text_breaks_the_reader(pieces):
    with suppress(Refusal):
        roll = read_roll(Text(text="".join(pieces)), NAMES)
        assert read_roll(Text(text=roll.formula), NAMES).formula == roll.formula


@pytest.mark.parametrize(
    ("typed", "formula"),
    [
        ("2d6 vs 6", "2d6 ≥ 6"),
        ("d20+2 без преимущества", "d20 + 2"),
        ("d20+2 преим", "2d20kh1 + 2"),
        ("d4 + d20 adv", "d4 + 2d20kh1"),
        ("4d6 drop lowest", "4d6kh3"),
        ("d20 - убеждение", "d20"),
    ],
)
def test_words_about_the_dice_mean_what_they_say(typed, formula):
    assert read_roll(Text(text=typed), NAMES).formula == formula


@pytest.mark.parametrize(
    "typed", ["5d6 e6", "8d10 t8 f1", "d20+6 3 раза", "d20+5 x3", "2d6 adv + d4", "d20 на удачу + Сила"]
)
def test_an_option_that_is_not_understood_is_never_a_comment(typed):
    with pytest.raises(Refusal):
        read(typed)
