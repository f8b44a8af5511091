"""The examples in the manual mean what it says."""

import re
from pathlib import Path

import pytest

from rules.core.basics.figure import Seen
from rules.core.sheets.changes import MakeChanges
from rules.own.rulebook import Rulebook
from states.stored.prose import Prose, Text
from tests.support.own_bench import OwnBench
from tests.support.rules import ANNA, GM
from tgbot.own.parsing.changes import OwnBooks
from tgbot.own.parsing.rules import read_rules
from tgbot.text.wording import LANGUAGES, wording


@pytest.fixture(params=LANGUAGES)
def page(request):
    return (Path(__file__).parents[3] / f"docs/own.{request.param}.md").read_text()


def examples(page):
    *rules, changes = re.findall(r"```text\n(.*?)```", page, re.S)
    return OwnBench("".join(rules)), changes


def test_the_three_parts_make_a_game_in_which_the_change_lines_work(page):
    bench, lines = examples(page)
    [works] = (each for each in bench.play.rulebook.fields if each.is_list)
    bench.play.sheets[ANNA].lists[works.key] = re.findall(f"-{works.name}: (.+)", lines)
    rest, changes = OwnBooks(bench.game).take(Prose.of(Text(text=lines)), [ANNA])
    bench.do(GM, MakeChanges(changes))
    sheet, figures = bench.play.sheets[ANNA], bench.play.figures
    assert not rest.parts
    assert [sheet.figures[each.key] for each in figures] == [1, 3, 70, 6, 30, 1]
    assert [each.seen for each in figures] == [Seen.PUBLIC, *[Seen.PRIVATE] * 4, Seen.GM]
    assert [len(items) for items in sheet.lists.values()] == [2]
    checks = bench.play.rulebook.action.checks
    assert [(each.takes_difficulty, len(each.outcomes)) for each in checks] == [(True, 0), (False, 3)]


def test_every_formula_in_the_table_is_read(page):
    figures = examples(page)[0].game.figures
    cells = re.findall(r"^\| (`.*?`) \|", page.split("\n## ")[4], re.M)
    formulas = [figures.formula(each) for cell in cells for each in re.findall("`(.*?)`", cell)]
    assert [each.value(figures.sample()) for each in formulas if not each.pools] == [
        40,
        52,
        10,
        1,
        1,
        33,
        34,
        33,
        2,
        2,
        1,
        1,
    ]
    assert sum(bool(each.pools) for each in formulas) >= 7


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_worked_game_is_the_preset(language):
    page = (Path(__file__).parents[3] / f"docs/nations.{language}.md").read_text()
    parts = [each for each in re.findall(r"```text\n(.*?)```", page, re.S) if each[0] != "▸"]
    taught, preset = (
        read_rules(each, Rulebook(), [], language)
        for each in ("\n".join(parts), wording(language).plain("preset-empire.rules"))
    )
    assert (taught.figures, taught.rulebook.turn_rules) == (preset.figures, preset.rulebook.turn_rules)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_on_war_carries_the_preset_on(language):
    page = (Path(__file__).parents[3] / f"docs/war.{language}.md").read_text()
    rules = read_rules(wording(language).plain("preset-empire.rules"), Rulebook(), [], language)
    for part in re.findall(r"```text\n(.*?)```", page, re.S):
        rules = read_rules(part, rules.rulebook, rules.figures, language)
    decree, raid = rules.rulebook.actions
    assert (decree.most, raid.opponent, len(rules.rulebook.places)) == (2, True, 1)
    assert [each.opponent for each in raid.checks[0].outcomes[1].effects] == [False, True]
