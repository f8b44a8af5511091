"""Random legal and illegal commands."""

from rules.core.sheets.changes import Attach, MakeChanges
from rules.core.sheets.figure_books import MoveFigure
from rules.core.state.action import Stage
from rules.core.turn.batch import DraftResult
from rules.core.turn.filing import FileAction
from rules.core.turn.joining import SubmitSheet
from rules.core.turn.settings import ChangeSetting
from rules.island.actions import consequence, event, result, roll, ruling
from rules.island.actions.help import OfferHelp
from rules.island.actions.leaving import EndCharacter
from rules.island.sheets import ambition, clocks, passions
from rules.island.sheets.approval import AcceptCharacter, Payment, estate_of
from rules.island.state.action import IslandResult, IslandRuling, Offer, Verdict
from rules.island.state.change import (
    AddLegacy,
    AddStatus,
    AddStress,
    Alter,
    Attached,
    Fill,
    Gain,
    Lose,
    ShowStatus,
    Transfer,
    When,
)
from rules.island.state.game import PROJECT, RESIST, ROLL
from rules.island.state.harm import Blow, Reply, Resistance
from rules.island.state.sheet import Asset, Character, Ending, Passion
from rules.island.state.tables import Effect, Risk
from rules.island.state.world import Clock, WorldStatus
from tests.support.machine import ANYONE, PLAYERS, TableMachine, run_machine
from tests.support.rules import GM, IslandBench, plan


class IslandMachine(TableMachine):
    repeatable = (MakeChanges,)
    rewritten = TableMachine.rewritten | {
        result.DraftBlow: lambda play, _, command: play.actions[command.action].blow,
        event.PlanEvent: lambda play, *_: play.event,
        ruling.RuleImpossible: lambda play, _, command: play.actions[command.action].impossible,
        ruling.CountToward: lambda play, _, command: play.actions[command.action].impossible,
        passions.ProposePassion: lambda play, seat, _: play.sheets[seat].passions,
        passions.DecidePassion: lambda play, _, command: play.sheets[command.seat].passions,
    }
    try_extra_figures = TableMachine.extra_figures

    def new_bench(self):
        bench = IslandBench(players=())
        for player in PLAYERS:
            bench.admit(player, [Asset(name="boat", value=10, modifier=10), Asset(name="debt", value=5, modifier=-10)])
        bench.open_turn()
        return bench

    def ledger(self):
        sheets = {seat: (s.stress, len(s.passions), len(s.assets)) for seat, s in self.play.sheets.items()}
        return (
            sheets,
            self.figure_ledger(),
            dict(self.play.legacy),
            {each.id: each.filled for each in self.play.clocks.values() if each.filled},
        )

    def holdings(self, seat, view):
        sheet = view.sheet if seat in self.play.sheets else None
        assets = sheet.assets if sheet else []
        seen = {
            "asset": [each.name for each in assets if not each.status],
            "status": [each.name for each in assets if each.status],
            "passion": [each.name or "…" for each in (sheet.passions if sheet else ())],
            "figure": self.figures_seen(view, sheet.figures if sheet else ()),
            "clock": [each.name for each in view.clocks],
            "event-status": [each.title for each in view.statuses if each.bearer == "event"],
        }
        return seen, {"stress": sheet.track.stress, "legacy": sheet.legacy} if sheet else {}

    def alternatives(self, play):
        actions = play.actions.values()
        blows = filter(None, (play.event.blow, *(a.blow for a in actions), *(h.blow for h in play.harms.values())))
        yield from ((blow.text, blow.changes) for blow in blows if blow.risk)
        for action in (each for each in actions if each.result):
            yield action.result.text, [each for each in action.changes if each.when is not When.RESULT]

    def keeps_its_laws(self):
        game = self.bench.game
        assert all(0 <= sheet.stress < game.settings.stress_limit for sheet in self.play.sheets.values())
        assert all(0 <= clock.filled <= clock.size for clock in self.play.clocks.values())
        assert all(wait.seat in self.play.sheets for wait in self.play.waits.values())
        for cast in self.bench.told(roll.DieCast):
            if cast.at_once:
                self.accepted["rolled at once"] += 1
                planned = self.play.actions[cast.action.id].plan
                assert planned.told_at_once, "nobody is rolled for unwarned"
                assert cast.action.roll.attempt.stress <= planned.stress, "nor at a cost above their plan"

    def asset_of(self, seat):
        return self.pick(self.play.sheets[seat].assets if seat in self.play.sheets else ())

    def change(self):
        seat, amount = self.pick(PLAYERS), self.pick((-30, 5, 40, 150))
        kind = self.random.randrange(8)
        if kind == 7:
            return MoveFigure(**self.figure_change())
        if kind < 4:
            gain = Gain(seat=seat, asset=Asset(name=self.words("gift"), modifier=amount // 5, hidden=amount == 5))
            return (AddStress(seat=seat, amount=amount), AddLegacy(seat=seat, amount=amount), gain)[kind % 3]
        if kind == 4 and self.random.random() < 0.5:
            return AddStatus(status=WorldStatus(bearer="event", name=self.words("omen"), hidden=amount == 5))
        if kind == 4:
            return Fill(clock=self.pick(self.play.clocks), name="clock", amount=amount // 10)
        which = {"seat": seat, "asset": self.asset_of(seat).id, "name": "asset"}
        altered = Alter(**which, trait=self.pick(("value", "modifier", "hidden", "against")), to=amount)
        return self.pick((Lose(**which), Transfer(**which, to=self.pick(PLAYERS)), altered))

    def attached(self):
        return [Attached(when=self.pick(When), change=self.change()) for _ in range(self.random.randrange(3))]

    def blow(self):
        risk = self.pick((*Risk, None))
        texts = {"text": self.text("blow"), "source": self.text("typed")}
        return Blow(seats=self.some(PLAYERS, 0.5), risk=risk, changes=self.attached(), **texts)

    def try_filing(self):
        seat, rest = self.pick(PLAYERS), self.random.random() < 0.2
        assets = [asset.id for asset in self.some(self.play.sheets[seat].assets)] if seat in self.play.sheets else []
        others = [other for other in PLAYERS if other != seat]
        choices = (
            {"rest": True, "goal": None} if rest else {"goal": self.goal(seat), "stress": self.pick((0, 20, 60, 101))}
        )
        if not rest and self.random.random() < 0.4:
            choices |= self.pick([{"target": self.pick(others)}, *({"clock": clock} for clock in self.play.clocks)])
        choices |= {"told_at_once": self.random.random() < 0.8, "told_of_passion": self.random.random() < 0.5}
        new = plan(assets=assets, allies=self.some(others, 0.5), **choices, **self.audience())
        old = self.pick([None, None, *self.play.request(seat)])
        concerned = (
            ANYONE
            if new.public or self.bench.game.seats[seat].away
            else [seat, *new.allies, *(old.plan.allies if old else ())]
        )
        return seat, FileAction(new, old and old.id), concerned

    try_filing_more = try_filing

    def try_rolling_at_once(self):
        return GM, ChangeSetting("roll_at_once", self.random.random() < 0.6), ANYONE

    def try_helping(self):
        action = self.pick(each for each in self.play.actions.values() if each.help)
        ally = self.pick(action.help)
        offer = Offer(asset=self.asset_of(ally).id, stress=self.pick((0, 30, 101)), cover=self.random.random() < 0.5)
        return ally, OfferHelp(action.id, offer, action.plan.goal), [ally, action.seat]

    def try_ruling(self):
        action = self.action(Stage.FILED)
        rolled = IslandRuling(risk=None if action.plan.rest else self.pick(Risk), effect=self.pick(Effect))
        chosen = self.pick([rolled] * 6 + [IslandRuling(verdict=verdict) for verdict in Verdict])
        return GM, ruling.DraftRuling(action.id, action.version, chosen), []

    try_ruling_more = try_ruling

    def try_a_rarer_ruling(self):
        action = self.action(Stage.FILED)
        which = (action.id, action.version)
        commands = [
            ruling.RuleImpossible(*which, self.words("clock"), self.pick((1, 2, 4, 13))),
            ruling.CountToward(*which, self.pick([None, *self.play.clocks])),
            ruling.ApplyPenalty(*which, self.asset_of(action.seat).id, True),
            ruling.JudgeHelp(*which, self.pick(PLAYERS), True),
        ]
        return GM, self.pick(commands), []

    def try_rolling(self):
        wait = self.wait(ROLL)
        action = self.play.actions.get(wait.subject)
        choices = [
            roll.ChooseStress(wait.id, self.pick((-1, 0, 50))),
            roll.ApplyAsset(wait.id, self.asset_of(wait.seat).id, True),
        ]
        command = self.pick([*choices, *[roll.CastDie(wait.id)] * 3])
        return wait.seat, command, [wait.seat, *(action.help if action else ())]

    try_rolling_more = try_rolling_again = try_rolling

    def try_a_result(self):
        harm, weakened = self.pick((self.text("harm"),) * 2 + (None,)), self.pick((self.text("less"), None))
        changes = [each for each in self.attached() if harm or each.when is not When.WEAKENED]
        written = IslandResult(text=self.text("result"), consequence=harm, weakened=harm and weakened, changes=changes)
        written.source, written.public = self.text("typed"), self.pick((None, None, self.text("rumour")))
        return GM, DraftResult(self.action(Stage.ROLLED).id, written), []

    try_another_result = try_a_result

    def try_adding_to_a_result(self):
        action = self.action(Stage.ROLLED).id
        commands = [
            Attach(action, self.attached()),
            result.LimitResistance(action, self.pick(Resistance)),
            result.DraftBlow(action, self.blow()),
            result.DrawVictim(action),
        ]
        return GM, self.pick(commands), []

    def try_resisting(self):
        if owed := [harm for harm in self.play.harms.values() if harm.reply]:
            return GM, consequence.SendWeakenedForm(owed[0].id, self.text("less"), [self.change()]), ANYONE
        wait = self.wait(RESIST)
        return wait.seat, consequence.MeetHarm(wait.id, self.pick(Reply)), ANYONE

    def try_changing(self):
        seat = self.pick(PLAYERS)
        secrets = [
            Gain(seat=seat, asset=Asset(name="poison", status=True, modifier=-10, hidden=True)),
            AddStatus(status=WorldStatus(bearer="event", name="plot", hidden=True)),
        ]
        return self.pick(
            [
                (GM, MakeChanges([self.pick(secrets)]), []),
                (GM, MakeChanges([AddStress(seat=seat, amount=45)]), [seat]),
                *(
                    (GM, MakeChanges([ShowStatus(status=each.id, name=each.name, hidden=not each.hidden)]), ANYONE)
                    for each in list(self.play.statuses.values())[:1]
                ),
                (GM, MakeChanges([self.change()]), ANYONE),
            ]
        )

    def try_the_common_event(self):
        return GM, self.pick([event.RollLuck(10), event.PlanEvent([self.change()], self.blow())]), []

    def try_a_clock(self):
        seats = self.some(PLAYERS, 0.4)
        if not self.play.clocks or self.random.random() < 0.3:
            return GM, clocks.SetClock(Clock(id="", name="clock", size=4, seats=seats)), seats
        clock = self.pick(self.play.clocks.values())
        concerned = clock.seats + [wait.seat for wait in self.play.waits.values() if wait.subject == clock.id]
        return (
            GM,
            self.pick(
                [*[clocks.FillClock(clock.id, self.random.randrange(6))] * 3, clocks.CloseClock(clock.id, clock.full)]
            ),
            concerned,
        )

    def try_a_project(self):
        if invitations := [wait for wait in self.play.waits.values() if wait.kind == PROJECT]:
            return invitations[0].seat, clocks.AnswerInvitation(invitations[0].id, self.random.random() < 0.7), ANYONE
        clock, guest = self.pick(self.play.clocks.values()), self.pick(PLAYERS)
        return self.pick(clock.seats), clocks.InviteToProject(clock.id, guest), [guest]

    def try_a_career(self):
        seat = self.pick(self.play.sheets)
        wish = self.play.sheets[seat].ambition or "none"
        by, command = self.pick(
            [
                (seat, passions.ProposePassion(self.words("cards"))),
                (GM, passions.DecidePassion(seat, self.pick(("cards", None)))),
                (GM, ambition.FulfilAmbition(seat, wish)),
                (seat, ambition.ProposeAmbition(self.text("ambition"))),
                (GM, ambition.PriceAmbition(seat, wish, self.pick((0, 50)))),
            ]
        )
        return by, command, [seat]

    def try_a_succession(self):
        seat = self.pick(PLAYERS)
        if seat in self.play.applications:
            version, prices = self.play.applications[seat].version, dict.fromkeys(range(9), 1)
            return GM, AcceptCharacter(seat, version, self.pick(Payment), 10, prices, "heir"), ANYONE
        if seat not in self.play.sheets:
            heirlooms = self.some(estate_of(self.bench.game, seat), 0.7)
            own = {"passions": [Passion(name=self.words("rum"))], "backstory": self.text("past")}
            heir = Character(name="Heir", assets=heirlooms, ambition="wish", **own)
            return seat, SubmitSheet(heir), [seat]
        character = self.play.sheets[seat].id if self.random.random() < 0.25 else "another"
        return GM, EndCharacter(seat, character, self.pick(Ending)), ANYONE


def test_the_laws_hold_under_any_commands():
    accepted = run_machine(IslandMachine, examples=40)
    assert len(accepted) >= 40, f"the run should reach every command: {accepted}"
    assert accepted["CastDie"] > 20
    assert accepted["MeetHarm"] > 10
    assert accepted["rolled at once"] > 0
