"""Random legal and illegal commands."""

from rules.core.sheets.changes import Attach, MakeChanges
from rules.core.state.action import Stage
from rules.core.turn.batch import DraftResult
from rules.core.turn.filing import FileAction
from rules.core.turn.joining import SubmitSheet
from rules.fate.actions import founding, invokes, result, ruling, solidarity, turn
from rules.fate.state.action import FatePlan, FateResult, FateRuling, Judgement
from rules.fate.state.change import FIELDS, change_of
from rules.fate.state.colony import Approach, Straits, Technology
from rules.fate.state.contest import Kind, Payment
from rules.fate.state.game import COST, INVOKE, LAST
from rules.fate.state.ratings import RATINGS, Executor, Goal
from rules.fate.state.world import WORLD, colony_ref
from tests.support.fate import FateBench, colony
from tests.support.machine import ANYONE, PLAYERS, TableMachine, run_machine
from tests.support.rules import GM

_GIVERS = ("OpenTurn", "MakeChanges", "SendResults", "AnswerBargain", "RunTimers", "AcceptColony", "EndColony")
_REFUNDS = ("Compel", "AnswerPetition", "StrikeInvoke", "Undo")


class FateMachine(TableMachine):
    # These come from a dialog, whose draft is used up by sending it.
    repeatable = (
        MakeChanges,
        FileAction,
        solidarity.AskForStory,
        solidarity.GiveInvoke,
        solidarity.Compel,
        ruling.Strike,
    )

    def new_bench(self):
        return FateBench()

    def ledger(self):
        invokes = {each.id: (dict(each.free), dict(each.prepaid)) for each in self.play.aspects.values()}
        return {seat: each.solids for seat, each in self.play.sheets.items()}, invokes, self.figure_ledger()

    def holdings(self, seat, view):
        own = view.colony if seat in self.play.sheets else None
        seen = {
            "aspect": [each.name for each in view.aspects if not each.consequence],
            "consequence": [each.name for each in view.aspects if each.consequence],
            "invokes": [each.name for each in view.aspects if each.invokes],
            "figure": self.figures_seen(view, own.figures if own else ()),
            "region": [each.name for each in view.regions],
            "holding": [each.name for each in view.regions for _ in each.holders],
            "entity": [each.name for each in view.entities],
            "colony": [each.name for each in view.colonies.values()],
            "technology": [each.name for each in (own.technologies if own else ())],
        }
        if not own:
            return seen, {}
        ratings = {f"rating-{rating}": figure for rating, figure in own.ratings.items()}
        return seen, {"solids": self.play.sheets[seat].solids, "refresh": own.refresh} | ratings

    def alternatives(self, play):
        for action in (each for each in (*play.actions.values(), *play.bargains.values(), *play.held) if each.result):
            at_cost = [each for each in action.attached if each.bargain]
            yield action.result.cost, [action.result.advantage, action.result.consequence, at_cost]

    def accounted(self):
        """Solids in hand, and all that they have been turned into. Spending moves a solid, and never changes this."""
        play, contests = self.play, [action.contest for action in self.play.actions.values() if action.contest]
        paid = sum(each.payment is not Payment.FREE for c in contests for side in c.players for each in side.invokes)
        actions = sum(action.ruling_sent and not (action.imposed or action.paid) for action in play.actions.values())
        prepaid = sum(sum(aspect.prepaid.values()) for aspect in play.aspects.values())
        wishes = sum(bool(petition.wish) for petition in play.petitions.values())
        return sum(each.solids for each in play.sheets.values()) + paid + actions + prepaid + wishes

    def give(self, by, command, concerned):
        before = self.accounted()
        super().give(by, command, concerned)
        if type(command).__name__ not in _GIVERS + _REFUNDS:
            assert self.accounted() == before, f"no solid is spent twice, or for nothing: {command}"

    def keeps_its_laws(self):
        play = self.play
        assert all(play.free_solids(seat) >= 0 and len(play.consequences(seat)) <= 2 for seat in play.sheets)
        assert all(
            count >= 0 for each in play.aspects.values() for count in (*each.free.values(), *each.prepaid.values())
        )
        assert all(len(each.advances) <= max(len(each.regions) - 1, 0) for each in play.sheets.values())
        assert all(play.name_at(aspect.on) is not None for aspect in play.aspects.values())

    def approach(self):
        return Approach(goal=self.pick(Goal), executor=self.pick(Executor))

    def figure(self):
        return self.pick([*map(colony_ref, PLAYERS), *self.play.entities])

    try_extra_figures = TableMachine.extra_figures

    def change(self):
        if self.random.random() < 0.1:
            return change_of("figure", **self.figure_change())
        play, kind = self.play, self.pick([*FIELDS, "add-entity", "consequence", "seize", "free-invokes"])
        choices = {
            "seat": PLAYERS,
            "on": [WORLD, *play.regions, self.figure()],
            "aspect": play.aspects,
            "region": play.regions,
            "neighbour": play.regions,
            "entity": play.entities,
            "technology": [each.id for sheet in play.sheets.values() for each in sheet.technologies],
            "invention": [Technology(name=self.words("sails"))],
            "rating": RATINGS,
            "straits": Straits,
            "name": [self.words("name")],
            "amount": (-4, -1, 1, 2),
            "approaches": [{"Fury": 3}, {"Fury": 9}],
            "stunts": [[], [self.words("stunt")]],
        }
        fields = {field: self.pick(choices.get(field, (False, False, True))) for field in FIELDS[kind]}
        return change_of(kind, bargain=self.random.random() < 0.3, **fields)

    def try_filing(self):
        seat = self.pick(self.play.sheets)
        plan = FatePlan(
            **self.audience(),
            goal=self.goal(seat),
            approach=self.approach(),
            region=self.pick([*self.play.regions, *self.play.sheets[seat].regions * 4]),
            kind=self.pick(Kind),
            target=self.pick([None, self.figure()]),
            invokes=self.some(self.play.aspects, 0.15),
            heals=self.pick([None, *(each.id for each in self.play.consequences(seat))]),
        )
        old = self.pick([None, None, *self.play.request(seat)])
        return (
            seat,
            FileAction(plan, old and old.id),
            ANYONE if plan.public or self.bench.game.seats[seat].away else [seat],
        )

    def try_judging(self):
        action = self.action(Stage.FILED)
        judgement = Judgement(
            kind=self.pick(Kind), in_reach=True, silent=self.random.random() < 0.3, defence=self.approach()
        )
        return GM, ruling.Judge(action.id, action.version, judgement), []

    def try_ruling(self):
        action = self.action(Stage.FILED)
        chosen = self.pick([FateRuling(difficulty=self.pick((None, 0, 2, 4, 9))), FateRuling(opponent=self.figure())])
        return GM, ruling.DraftRuling(action.id, action.version, chosen), []

    def try_invoking(self):
        wait = self.wait(INVOKE)
        if self.random.random() < 0.25 or not (action := self.play.actions.get(wait.subject)) or not action.contest:
            return wait.seat, invokes.StopInvoking(wait.id), ANYONE
        made = len(action.contest.side_of(wait.seat).invokes)
        command = invokes.InvokeAspect(wait.id, self.pick(self.play.aspects), self.random.random() < 0.15, made)
        still_sealed = any(each.subject == wait.subject and each != wait for each in self.play.waits.values())
        return wait.seat, command, [wait.seat] if still_sealed else ANYONE

    def try_a_result(self):
        action, careless = self.action(Stage.ROLLED), self.random.random() < 0.05
        consequence, cost = (
            self.pick(("", self.words("scar"))),
            self.pick((None, self.text("cost"))) if careless or result.failed(action) else None,
        )
        written = FateResult(
            text=self.text("result"),
            source=self.text("typed"),
            advantage=self.words("edge") if careless or result.prize(action) is not None else "",
            consequence=consequence,
            cost=cost,
            to_opponent=self.text("news") if careless or result.rival_of(action) else None,
            victim=self.pick(PLAYERS),
        )
        return GM, DraftResult(action.id, written), []

    try_filing_more, try_ruling_more, try_invoking_more, try_another_result = (
        try_filing,
        try_ruling,
        try_invoking,
        try_a_result,
    )

    try_invoking_again = try_invoking

    def try_the_last_word(self):
        action = self.pick(each for each in self.play.actions.values() if each.contest)
        made = [each.id for side in action.contest.players for each in side.invokes]
        if made and self.random.random() < 0.5:
            return GM, invokes.StrikeInvoke(action.id, self.pick(made)), ANYONE
        if self.random.random() < 0.5:
            return GM, Attach(action.id, [self.change()]), []
        return GM, invokes.InvokeForNpc(action.id, action.contest.margin), ANYONE

    def try_a_bargain(self):
        wait = self.wait(COST)
        return wait.seat, result.AnswerBargain(wait.id, self.random.random() < 0.5), ANYONE

    def try_solidarity(self):
        seat, ally, aspect = self.pick(PLAYERS), self.pick(PLAYERS), self.pick(self.play.aspects)
        return self.pick(
            [
                (seat, solidarity.AskForStory(aspect, self.text("wish")), [seat]),
                (seat, solidarity.Compel(aspect), [seat]),
                (seat, solidarity.GiveInvoke(ally, aspect, self.random.random() < 0.5), [seat, ally]),
                (seat, founding.SetDefence(self.approach()), [seat]),
                *(
                    (GM, solidarity.AnswerPetition(p.id, self.pick((self.text("answer"), None))), [p.seat])
                    for p in self.play.petitions.values()
                ),
            ]
        )

    def try_changing(self):
        secret = change_of("add-aspect", on=self.figure(), name="plot", hidden=True)
        return self.pick([(GM, MakeChanges([secret]), []), *[(GM, MakeChanges([self.change()]), ANYONE)] * 4])

    def try_a_strike(self):
        seats = self.some(PLAYERS, 0.4)
        return GM, ruling.Strike(self.pick(self.play.entities), "Fury", seats, self.text("strike")), seats

    def try_last_requests(self):
        if (calls := [wait for wait in self.play.waits.values() if wait.kind == LAST]) and self.random.random() < 0.5:
            return calls[0].seat, turn.EndLastCall(calls[0].id), [calls[0].seat]
        return GM, turn.CloseReaction(self.play.turn.number, "a year"), ANYONE

    def try_a_succession(self):
        seat = self.pick(PLAYERS)
        if seat in self.play.applications:
            return GM, founding.AcceptColony(seat, self.play.applications[seat].version), ANYONE
        if seat not in self.play.sheets:
            heir = colony("Heir", self.pick(("Coast", "Isle")))
            heir.captain, heir.aspects, heir.backstory = self.words("captain"), [self.words("trait")], self.text("past")
            return seat, SubmitSheet(heir), [seat]
        sheet = self.play.sheets[seat]
        end = founding.EndColony(
            seat, sheet.id if sheet.fatal_blow or self.random.random() < 0.2 else "another", "ruins"
        )
        return GM, self.pick([end, founding.SpareColony(seat)]), ANYONE


def test_the_laws_hold_under_any_commands():
    accepted = run_machine(FateMachine, examples=18)
    assert len(accepted) >= 32, f"the run should reach every command: {accepted}"
    assert accepted["InvokeAspect"] > 10
