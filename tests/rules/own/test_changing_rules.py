"""Rules that change in mid-campaign, and amounts that no button offers."""

from rules.core.sheets.changes import MakeChanges
from rules.core.sheets.figure_books import MoveFigure
from rules.core.turn.filing import FileAction
from rules.own.actions import Judge
from rules.own.game import OwnPlan, OwnRuling, SetItem
from tests.support.own_bench import OwnBench
from tests.support.rules import ANNA, GM

PRICED = "Name\nGold: 10\nMana: 5\nAction\nSpend: Gold\nPrice: Mana\nRoll: d6"


def priced_action():
    bench = OwnBench(PRICED)
    bench.file(ANNA, OwnPlan(description="description"))
    [action] = bench.play.request(ANNA)
    bench.do(GM, Judge(action.id, action.version, price=3))
    return bench, action


def test_a_renaming_that_is_sent_again_does_not_bring_back_the_old_values():
    bench, renaming = OwnBench("Name\nGold: 10\nWorks: list"), "Name\nCoin: 10, was: Gold\nSites: list, was: Works"
    bench.do(GM, MakeChanges([SetItem(seat=ANNA, field="Works", item="mill", gained=True)]))
    bench.set_rules(renaming)
    port = SetItem(seat=ANNA, field="Sites", item="port", gained=True)
    bench.do(GM, MakeChanges([MoveFigure(seat=ANNA, name="Coin", amount=5), port]))
    bench.set_rules(renaming + "\nFame: 0")
    sheet = bench.play.sheets[ANNA]
    assert (sheet.figures["coin"], sheet.lists["sites"]) == (15, ["mill", "port"])


def test_two_figures_can_swap_names():
    bench = OwnBench("Name\nGold: 10\nMana: 5")
    bench.set_rules("Name\nMana: 10, was: Gold\nGold: 5, was: Mana")
    assert bench.play.sheets[ANNA].figures == {"mana": 10, "gold": 5}


def test_a_price_does_not_outlive_the_rule_that_it_was_named_under():
    bench, action = priced_action()
    bench.set_rules("Action\nRoll: d6")
    bench.do(GM, Judge(action.id, action.version, ruling=OwnRuling(rolls=True)))
    bench.send_rulings()
    assert bench.play.actions[action.id].roll
    assert bench.play.sheets[ANNA].figures == {"gold": 10, "mana": 5}


def test_an_amount_below_zero_is_refused():
    bench, action = priced_action()
    assert bench.refused(GM, Judge(action.id, action.version, price=-1)) == "price-room"
    assert bench.refused(ANNA, FileAction(OwnPlan(description="description", spend=-1))) == "spend-room"
