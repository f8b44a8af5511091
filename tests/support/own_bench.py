"""A game under the GM's own rules, played straight against them."""

from rules.core.turn.joining import Join, SubmitSheet
from rules.own.game import OwnSheet
from rules.own.ruleset import OWN
from rules.own.sheets import AcceptSheet
from tests.support.rules import ANNA, GM, Bench
from tgbot.own.parsing.rules import read_rules


class OwnBench(Bench):
    """In its first turn. Each player has chosen 1 wherever the blank leaves a choice."""

    def __init__(self, rules, players=(ANNA,)):
        super().__init__(OWN)
        self.set_rules(rules)
        for player in players:
            chosen = {each.key: 1 for each in self.play.figures if not each.start}
            self.do(player, Join(f"Player {player}"))
            self.do(player, SubmitSheet(OwnSheet(name=f"Realm {player}", figures=chosen)))
            self.do(GM, AcceptSheet(player, self.play.applications[player].version))
        self.open_turn()

    def set_rules(self, text):
        self.do(GM, read_rules(text, self.play.rulebook, self.play.figures))
