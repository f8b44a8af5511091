"""Random commands in a game of war, land and standing deals, with a sheet that nobody plays."""

from collections import Counter
from dataclasses import replace

from rules.core.basics import Seen
from rules.core.features.deal_news import DealMoved
from rules.core.features.dealing import AcceptForNpc, AllowDeal
from rules.core.features.mapping import DrawMap
from rules.core.features.standing_deals import EndDeal, StopDeal
from rules.core.sheets.changes import MakeChanges
from rules.core.state import Stage
from rules.core.state.deal import Party
from rules.core.turn.batch import DraftResult, SendResults
from rules.core.turn.filing import FileAction
from rules.core.turn.turn import OpenTurn
from rules.core.undo.undo import Undo
from rules.own.actions import ActionRuled, Judge
from rules.own.game import OwnPlan, OwnResult, OwnRuling, SetOwner
from rules.own.sheets import AddNpcs
from tests.support.machine import ANYONE, PLAYERS, TableMachine, run_machine
from tests.support.own_bench import OwnBench
from tests.support.rules import GM

RULES = """Sheet
Name
Gold: 12, at least 0, public
Grain: 3, from 0 to 9
Spies: 2
Places
Income: 1
Catalogue
Mill: costs 3 Gold; starts at 1
Action «Raid»
Opponent: yes
Roll: (count(Places) + 1)d6 against d6
Outcomes: up to 0 rout; 1+ loot, Grain + 1, the target's Grain − 1
Action «Spying»
Opponent: yes
Roll: (Spies)d6 against (the target's Spies)d6
Outcomes: up to 0 caught; 1+ unseen"""
"""No turn adds anything, so only a result may change what there is in all."""


class WarMachine(TableMachine):
    repeatable = (MakeChanges, FileAction)

    def new_bench(self):
        bench = OwnBench(RULES, PLAYERS)
        bench.do(GM, AddNpcs(["Horde"]))
        bench.do(GM, DrawMap([("North", ["South", "East"])]))
        return bench

    def ledger(self):
        return {seat: (dict(sheet.figures), list(sheet.places)) for seat, sheet in self.play.sheets.items()}

    def holdings(self, seat, view):
        own = [each for each in view.sheet.entries if each.seen is Seen.PRIVATE] if seat else []
        entries = [*own, *(each for sheet in view.everyone for each in sheet.entries)]
        return {
            "character": [sheet.name for sheet in view.everyone],
            "figure": [each.name for each in entries if each.figure is not None],
            "place": [each.region.name for each in view.places if each.owner],
        }, {}

    def give(self, by, command, concerned):
        self.before, self.command = self.bench.game, command
        super().give(by, command, concerned)

    def give_again(self, by, command):
        events = self.bench.events
        super().give_again(by, command)
        self.bench.events = events

    def keeps_its_laws(self):
        held = Counter(place for sheet in self.play.sheets.values() for place in sheet.places)
        assert set(held.values()) <= {1}, "a place has at most one owner"
        settles = isinstance(self.command, OpenTurn) and self.before.play.actions
        if not settles and not isinstance(self.command, MakeChanges | SendResults | Undo):
            assert _all_goods(self.bench.game) == _all_goods(self.before), f"trades conserve goods: {self.command}"
        for event in self.bench.told(DealMoved):
            self.accepted[event.news] += 1
        for event in (each for each in self.bench.told(ActionRuled) if each.roll and each.audience.seats):
            if event.roll.outcome in ("caught", "unseen"):
                assert not event.roll.rolled.throws, "the dice would tell how many spies the other has"
                assert not event.roll.odds
                self.accepted["veiled"] += 1

    def try_filing(self):
        seat, (other, sheet) = self.pick(PLAYERS), self.pick(self.play.sheets.items())
        kind, opponent = self.pick(("Raid", "Spying")), Party(seat=other, character=sheet.id)
        plan = OwnPlan(**self.audience(), action=kind, opponent=opponent)
        return seat, FileAction(plan, None), ANYONE if plan.public or self.bench.game.seats[seat].away else [seat]

    def try_ruling(self):
        action = self.action(Stage.FILED)
        return GM, Judge(action.id, action.version, ruling=OwnRuling(rolls=True)), []

    def try_a_result(self):
        action = self.action(Stage.ROLLED)
        result = OwnResult(text=self.text("result"), source=self.text("typed"), changes=self.some([self.conquest()]))
        return GM, DraftResult(action.id, result), []

    def conquest(self):
        place, seat = self.pick(self.play.regions.values()), self.pick(self.play.sheets)
        return SetOwner(seat=seat, place=place.id, name=place.name, gained=self.random.random() < 0.85)

    def try_moving_a_place(self):
        return GM, MakeChanges([self.conquest()]), ANYONE

    def try_offering_a_deal(self):
        seat, offer, seats = super().try_offering_a_deal()
        return seat, replace(offer, turns=self.pick((0, 0, 1, 3))), seats

    def try_answering_a_deal(self):
        by, command, concerned = super().try_answering_a_deal()
        if by in self.bench.game.seats and self.bench.game.seats[by].npc and hasattr(command, "picked"):
            return GM, AcceptForNpc(command.deal, command.picked), ANYONE
        return by, command, concerned

    def try_ending_a_deal(self):
        deal = self.pick(self.some(self.play.standing_deals.values()))
        return *self.pick([(self.pick(deal.seats), EndDeal(deal.id)), (GM, StopDeal(deal.id))]), deal.seats

    try_ruling_more, try_offering_more, try_answering_more, try_answering_again = (
        try_ruling,
        try_offering_a_deal,
        try_answering_a_deal,
        try_answering_a_deal,
    )
    try_another_turn = TableMachine.try_turn


def _all_goods(game):
    sheets = game.play.sheets.values()
    totals = {each.key: sum(sheet.figures[each.key] for sheet in sheets) for each in game.play.figures}
    return totals, sorted(place for sheet in sheets for place in sheet.places)


def test_the_laws_hold_in_war_and_trade():
    accepted = +run_machine(WarMachine, examples=6, steps=12)
    met = {"repeated", "skipped", "ended", "veiled", "AnswerAsNpc", "CastVote"}
    assert met | {each.__name__ for each in (AllowDeal, AcceptForNpc, Undo, SendResults)} <= accepted.keys(), accepted
