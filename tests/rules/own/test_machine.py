"""Random legal and illegal commands, under rules that the GM keeps changing."""

from collections import Counter
from contextlib import suppress

import pytest

from rules.core.basics import Refusal
from rules.core.basics.figure import Seen
from rules.core.features.dealing import AllowDeal
from rules.core.reports.reading import Viewer
from rules.core.sheets.changes import Attach, MakeChanges
from rules.core.sheets.figure_books import MoveFigure
from rules.core.sheets.growth import FormulaFailed, SecretlyRolled, StatementSent
from rules.core.state.action import Stage
from rules.core.state.facts import WORLD
from rules.core.state.record import Kind
from rules.core.turn.batch import DraftResult, SendResults, SendRulings
from rules.core.turn.filing import FileAction
from rules.core.turn.joining import SubmitSheet
from rules.core.turn.turn import OpenTurn
from rules.core.undo.undo import Undo
from rules.own.actions import ActionRuled, Judge, attempt_of
from rules.own.catalogue import Buy, CallOff, CancelPurchase
from rules.own.game import OwnPlan, OwnResult, OwnRuling, OwnSheet, SetItem, SetText
from rules.own.setup import SetRules
from rules.own.sheets import AcceptSheet, EndCharacter
from rules.own.shop import Order, Shop
from tests.support.machine import ANYONE, PLAYERS, TableMachine, run_machine
from tests.support.own_bench import OwnBench
from tests.support.rules import ANNA, GM, VERA
from tgbot.own.parsing.rules import read_rules

BLANK = """Sheet
Name
Arms: public
Vow
Dossier: GM only
Works: list
Spies: list, GM only
Army: from 0 to 5, public
Gold: 12, at least 0
Mana: from 0 to 4 + Army
Plot: 1, GM only
"""
BLANKS = [
    BLANK,
    BLANK.replace("Gold: 12, at least 0", "Gold: 12, public").replace("0 to 5, public", "1 to 3"),
    BLANK.replace("Vow", "Oath: was: Vow").replace("Plot: 1, GM only", "Plot: 1") + "Fame: 0 - 9\nHeirs: list, public",
    BLANK.replace("4 + Army", "12 / Army").replace("Works: list", "Works") + "Doom: 3, GM only\nLuck: 2, at most Doom",
]
TURNS = [
    "Each turn\nGold + 2d6 − 6 / Army\nMana + 2\nPlot + d4",
    "Each turn, from the first\nGold + Plot × d6!\nMana = 3 / Army",
    "Each turn\nNothing",
]
ECONOMY = """World
Age: 1
Portent: 0, GM only
Catalogue
Mill: costs 3 Gold; each turn Gold + 1; at most 4
Fort: costs (2 + Fort) Gold, 1 Mill; takes 2 turns; each turn Gold − if(Portent > 0; 2; 1); public"""
TURNS += [
    "Each turn\nAge + 1\nGold + 5\nif Mill > 1: Mana + 1, Plot + 1\nRoll «Sky»: d4\nOutcomes: 1 storm, Portent "
    "= 1 for 2 turns; 2+ calm",
    "Each turn\nGold + 4\nRoll «Crop»: d4\nOutcomes: 1 blight, Mill − 1; 2+ plenty, Gold + 2 for 2 turns",
]
CATALOGUES = ["Mill: costs 2 Gold", "remove Fort", ECONOMY]
ACTIONS = [
    """Action
    Actions a turn: 2
    Stat: Army, Mana
    Spend: Gold, up to 8
    Price: Mana
    Roll War: d20 + Stat + Spend against a difficulty
    Roll Skill: d100 ≤ 60 / Stat
    Roll Raid: 2d6 + Army
    Outcomes: up to 6 rout; 7-9 draw; 10+ spoils
    Roll Siege: 3d6!>=5
    Outcomes: 0 rout; 1+ spoils""",
    "Action\nSpend: Gold\nPrice: Gold\nRoll Omen: 4dF + 2d6kh1",
    "Action\nActions a turn: 1\nPrice: Mana",
    "Action\nSpend: Gold, up to 5",
]
_PARTS = [*BLANKS, *TURNS, *ACTIONS, *ACTIONS[:2], *CATALOGUES]
_MOVERS = (MakeChanges, SendResults, SetRules, OpenTurn, Undo, AcceptSheet, EndCharacter, AllowDeal, CancelPurchase)


class Books:
    """Every named figure as one reader's record has it."""

    def __init__(self, viewer):
        self.viewer, self.figures = viewer, {}

    def follow(self, records):
        for record in (each for each in records if each.kind is Kind.CHANGE and self.viewer.may_read(each)):
            for line in (each for each in record.lines if each.terms["what"] == "figure"):
                key = record.about[0].seat if record.about else WORLD, line.details["name"]
                if line.code == "moved":
                    assert self.figures[key] == line.details["old"], "a change starts where the last one ended"
                if line.code == "lost":
                    del self.figures[key]
                elif line.code in ("gained", "moved"):
                    self.figures[key] = line.details["value"]


class OwnMachine(TableMachine):
    # These come from a dialog, whose draft is used up by sending it.
    repeatable = (MakeChanges, FileAction, Buy)

    def __init__(self):
        super().__init__()
        self.books = {law.seat: Books(law.viewer) for law in self.laws} | {GM: Books(Viewer.of(self.bench.game, GM))}
        self.salts = {}
        for books in self.books.values():
            books.follow(record for turn in self.bench.chronicle.values() for record in turn)

    def new_bench(self):
        bench = OwnBench("\n".join((BLANK, ECONOMY, TURNS[0], ACTIONS[0])), PLAYERS)
        bench.do(GM, MakeChanges([MoveFigure(seat=VERA, name="Army", amount=-1)]))  # So that formulas divide by zero.
        for seat, check in zip(PLAYERS, ("Raid", "Siege", "Skill"), strict=True):
            bench.file(seat, OwnPlan(description="description", check=check))
        bench.file(ANNA, OwnPlan(description="description", check="Skill", stat="Mana"))  # One that can be rolled.
        return bench

    def ledger(self):
        return {seat: dict(sheet.figures) for seat, sheet in self.play.sheets.items()}

    def holdings(self, seat, view):
        own = view.sheet.entries if seat in self.play.sheets else ()
        entries = [each for sheet in view.everyone for each in sheet.entries]
        entries += view.world
        entries += [each for each in own if each.seen is Seen.PRIVATE]
        return {
            "character": [sheet.name for sheet in view.everyone],
            "figure": [each.name for each in entries if each.figure is not None],
            "item": [f"{each.name}: {item}" for each in entries for item in each.items],
        }, {}

    def give(self, by, command, concerned):
        self.before, self.command = self.bench.game, command
        rules, figures = self.play.rulebook.action, self.bench.game.figures
        pays_in_public = not rules.need_ruling and rules.spend and figures.named(rules.spend).seen is Seen.PUBLIC
        # With nothing to rule on, an action that comes in after the phase has closed is paid for at once.
        super().give(by, command, ANYONE if concerned and pays_in_public else concerned)

    def give_again(self, by, command):
        events, records = self.bench.events, self.bench.records
        super().give_again(by, command)
        self.bench.events, self.bench.records = events, records

    def keeps_its_laws(self):
        self.figures_are_within_their_bounds()
        self.the_record_adds_up_to_the_figures_that_its_reader_may_know()
        self.no_player_is_told_the_name_of_a_secret()
        self.a_figure_moves_only_by_what_was_paid()
        self.a_thing_is_built_once_and_only_if_it_was_paid_for()
        self.a_statement_gives_each_figure_as_it_was_and_is()
        self.dice_fall_once_and_within_their_odds()

    def figures_are_within_their_bounds(self):
        figures = self.bench.game.figures
        for sheet in self.play.sheets.values():
            for each in figures.all:
                low, high = figures.bounds(each, self.bench.game.values_of(sheet))
                assert low <= sheet.figures[each.key] <= high

    def the_record_adds_up_to_the_figures_that_its_reader_may_know(self):
        for reader, books in self.books.items():
            books.follow(self.bench.records)
            held = [(seat, sheet, each) for seat, sheet in self.play.sheets.items() for each in self.play.figures]
            held += ((WORLD, self.play.world, each) for each in self.play.rulebook.world)
            assert books.figures == {
                (seat, each.name): holder.figures[each.key]
                for seat, holder, each in held
                if reader == GM or each.seen is Seen.PUBLIC or (each.seen is Seen.PRIVATE and reader == seat)
                if holder.figures[each.key] or not each.entry
            }, self.command

    def a_thing_is_built_once_and_only_if_it_was_paid_for(self):
        before = {each.id: (seat, each) for seat, sheet in self.before.play.sheets.items() for each in sheet.building}
        now = {each.id: each for sheet in self.play.sheets.values() for each in sheet.building}
        assert isinstance(self.command, Buy | Undo) or now.keys() <= before.keys()
        assert all(each.due > self.play.turn.number for each in now.values())
        if isinstance(self.command, OpenTurn):
            for statement in self.bench.told(StatementSent):
                for entry in statement.entries if statement.audience.seats else ():
                    due = (
                        each
                        for key, (seat, each) in before.items()
                        if key not in now and (seat, each.name) == (statement.audience.seats[0], entry.name)
                    )
                    assert sum(part.amount for part in entry.parts if part.source.code == "arrived") == sum(
                        e.count for e in due
                    )
                    self.accepted["arrived"] += any(part.source.code == "arrived" for part in entry.parts)

    def no_player_is_told_the_name_of_a_secret(self):
        secrets = [
            each.name
            for each in (*self.play.figures, *self.play.rulebook.fields, *self.play.rulebook.world)
            if each.seen is Seen.GM
        ]
        told = [each for each in self.bench.events if each.audience.group or each.audience.seats]
        shown = "".join(each.model_dump_json() for each in (*told, *(view for view, _ in self.seen.values())))
        dealt_in = f"{self.before.deals}{self.bench.outcome.before.deals}"  # Its name was no secret when offered.
        assert not [name for name in secrets if name in shown and name not in dealt_in], self.command

    def a_figure_moves_only_by_what_was_paid(self):
        if isinstance(self.command, _MOVERS):
            return
        before, paid = self.before.play, Counter()
        for action in self.play.actions.values():
            if action.ruling_sent and not (action.id in before.actions and before.actions[action.id].ruling_sent):
                paid.update({(action.seat, name): amount for name, amount in action.paid.items()})
                assert sum(action.paid.values()) <= action.plan.spend + action.judgement.price, "never more than named"
        for seat, sheet in self.play.sheets.items():
            for one, other, sign in ((sheet, before.sheets[seat], 1), (before.sheets[seat], sheet, -1)):
                for purchase in (each for each in one.building if each not in other.building):
                    paid.update({(seat, name): sign * amount for name, amount in purchase.paid.items()})
            for each in self.play.figures:
                old, value = before.sheets[seat].figures[each.key], sheet.figures[each.key]
                assert value == old - paid[seat, each.name] >= min(old, 0), f"nothing is paid on credit: {self.command}"
        self.accepted["paid"] += len(paid)

    def a_statement_gives_each_figure_as_it_was_and_is(self):
        statements = {
            each.audience.seats[0]: each.entries for each in self.bench.told(StatementSent) if each.audience.seats
        }
        assert isinstance(self.command, OpenTurn) or not statements
        for seat, entries in statements.items():
            now = self.play.sheets[seat].figures
            assert all(each.value == now[each.name.lower()] for each in entries)
            if not self.before.play.actions:  # Or settling the last turn may have moved them first.
                was = self.before.play.sheets[seat].figures
                known = (each for each in self.play.figures if each.seen is not Seen.GM)
                moved = {each.name: was[each.key] for each in known if was[each.key] != now[each.key]}
                assert {each.name: each.old for each in entries if each.old != each.value} == moved
        for kind in (StatementSent, SecretlyRolled, FormulaFailed):
            self.accepted[kind.__name__] += len(self.bench.told(kind))

    def dice_fall_once_and_within_their_odds(self):
        for roll in (each.roll for each in self.bench.told(ActionRuled) if each.roll):
            assert isinstance(self.command, SendRulings | OpenTurn)
            for throw in roll.rolled.throws:
                assert self.salts.setdefault(throw.id, throw.salt) == throw.salt, "an undo is no reroll"
            odds = {each.outcome: each.share for each in roll.odds}
            if roll.test:
                assert odds[""] != (0 if roll.success else 1), "what has happened was possible"
            elif odds:
                assert odds[roll.outcome] > 0
                assert sum(odds.values()) == pytest.approx(1)
            self.accepted[f"roll {roll.check}"] += 1

    def change(self):
        seat, field = self.pick(PLAYERS), self.pick(("Works", "Spies", "Heirs"))
        name = self.pick(("Army", "Gold", "Gold", "Mana", "Plot", "Doom", "Fame", "Mill", "Fort"))
        figure = MoveFigure(seat=seat, name=name, amount=self.pick((-9, -1, 0, 2, 20)), exact=bool(self.some([1])))
        item = SetItem(
            seat=seat,
            field=field,
            item=self.pick(("mill", "port", self.words("tower"))),
            gained=self.random.random() < 0.7,
        )
        text = SetText(
            seat=seat, field=self.pick(("Arms", "Vow", "Dossier")), text=self.pick((None, self.text("entry")))
        )
        return self.pick([figure, figure, item, text])

    def try_buying(self):
        seat = self.pick(self.play.sheets)
        wishes = [(self.pick(("Mill", "Mill", "Fort")), self.pick((1, 1, 2, 9))) for _ in range(self.pick((1, 1, 2)))]
        orders = [Order(name=name, count=count, price={}) for name, count in wishes]
        with suppress(Refusal):
            orders = Shop(self.bench.game, seat).orders(wishes)
        return seat, Buy(orders), self.who_sees_paying(seat)

    def try_calling_off(self):
        seat = self.pick(self.play.sheets)
        purchase = self.pick(self.play.sheet(seat).building).id
        return *self.pick([(seat, CallOff(purchase)), (GM, CancelPurchase(seat, purchase))]), self.who_sees_paying(seat)

    def who_sees_paying(self, seat):
        return ANYONE if self.bench.game.figures.named("Gold").seen is Seen.PUBLIC else [seat]

    try_buying_more = try_buying

    def try_new_rules(self):
        self.pick(self.some([GM], 0.5))  # Any more often, and few rulings would live to be sent.
        return GM, read_rules(self.pick(_PARTS), self.play.rulebook, self.play.figures), ANYONE

    def try_filing(self):
        seat, rules = self.pick(self.play.sheets), self.play.rulebook.action
        plan = OwnPlan(
            **self.audience(),
            goal=self.goal(seat),
            check=self.pick(["Gone", *(each.name for each in rules.checks)]),
            stat=self.pick(["", *rules.stats]),
            spend=self.pick((0, 0, 1, 3, 8, -1)),
        )
        old = self.pick([None, None, *self.play.request(seat)])
        everyone = plan.public or self.bench.game.seats[seat].away
        return seat, FileAction(plan, old and old.id), ANYONE if everyone else [seat]

    def try_judging(self):
        action, rules = self.action(Stage.FILED), self.play.rulebook.action
        terms = {"check": self.pick(rules.checks).name, "stat": self.pick(["", *rules.stats])}
        return GM, Judge(action.id, action.version, **terms), []

    def try_ruling(self):
        action = self.action(Stage.FILED)
        attempt = attempt_of(self.bench.game, action)
        difficulty = 12 if (attempt and attempt.check.takes_difficulty) or self.random.random() < 0.05 else None
        ruling = OwnRuling(rolls=self.random.random() < (0.85 if attempt else 0.1), difficulty=difficulty)
        return GM, Judge(action.id, action.version, price=self.pick((None, 0, 1, 3, -1)), ruling=ruling), []

    def try_a_result(self):
        action, changes = self.action(Stage.ROLLED), [self.change() for _ in range(self.pick((0, 1, 2)))]
        written = DraftResult(
            action.id, OwnResult(text=self.text("result"), source=self.text("typed"), changes=changes)
        )
        return GM, self.pick([written, written, Attach(action.id, changes)]), []

    try_filing_more, try_ruling_more, try_ruling_again, try_another_result = (
        try_filing,
        try_ruling,
        try_ruling,
        try_a_result,
    )

    try_filing_again, try_ruling_once_more = try_filing, try_ruling
    try_sending_rulings_again, try_another_turn = TableMachine.try_sending_rulings, TableMachine.try_turn

    def try_changing(self):
        change = self.change()
        name = change.name if isinstance(change, MoveFigure) else change.field
        parts = (*self.play.figures, *self.play.rulebook.fields)
        seen = next((each.seen for each in parts if each.name == name), Seen.GM)
        concerned = {Seen.PUBLIC: ANYONE, Seen.PRIVATE: [change.seat], Seen.GM: []}[seen]
        return GM, MakeChanges([change]), [change.seat] if name == "Doom" else concerned  # That one bounds Luck.

    def try_a_succession(self):
        seat = self.pick(PLAYERS)
        if seat in self.play.applications:
            return GM, AcceptSheet(seat, self.play.applications[seat].version), ANYONE
        if seat in self.play.sheets:
            return GM, EndCharacter(seat, self.pick([self.play.sheets[seat].id, "another", "a third"])), ANYONE
        chosen = {each.key: self.pick((1, 2, 3, 7)) for each in self.play.figures if not each.start}
        return (
            seat,
            SubmitSheet(OwnSheet(name=f"Heir {seat}", figures=chosen, texts={"arms": self.text("lion")})),
            [seat],
        )


def test_the_laws_hold_under_any_commands():
    accepted = +run_machine(OwnMachine, examples=10, steps=14)
    rolls = {f"roll {name}" for name in ("War", "Skill", "Raid", "Siege")}
    assert (
        rolls | {"paid", "arrived", "Buy", "CallOff", "StatementSent", "SecretlyRolled", "FormulaFailed"}
        <= accepted.keys()
    ), accepted
    assert {each.__name__ for each in (*_MOVERS, Judge, Attach, SubmitSheet)} <= accepted.keys(), accepted
