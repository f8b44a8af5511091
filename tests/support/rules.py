"""A game played straight against the rules, with no Telegram and no Redis."""

from collections import defaultdict
from datetime import timedelta

import pytest

from rules.core.basics.refusal import Refusal
from rules.core.reports.reading import THE_GROUP, Viewer, records_for
from rules.core.running.engine import decide
from rules.core.running.founding import NewGame, found
from rules.core.state.game import Place
from rules.core.turn.batch import DraftResult, SendResults, SendRulings
from rules.core.turn.filing import ActionFiled, FileAction
from rules.core.turn.joining import Join, SubmitSheet
from rules.core.turn.timers import RunTimers
from rules.core.turn.turn import OpenTurn
from rules.core.undo.undo import Undo
from rules.island.actions.roll import CastDie
from rules.island.actions.ruling import DraftRuling
from rules.island.ruleset import ISLAND
from rules.island.sheets.approval import AcceptCharacter, Payment
from rules.island.state.action import IslandPlan, IslandResult, IslandRuling
from rules.island.state.sheet import Character, Passion
from tests.support.fakes import START, LoadedDice

GM, ANNA, BORIS, VERA, STRANGER = 100, 1, 2, 3, 99
"""User ids. Players join in this order, so each one's seat has the same number."""


class Bench:
    def __init__(self, rules):
        self.rules, self.now, self.dice = rules, START, LoadedDice()
        self.game = found(rules, NewGame("Test", "en", "UTC", Place(chat=-1), GM), 0, self.dice).game
        self.events, self.checkpoints = [], {}
        self.records, self.chronicle = [], defaultdict(list)

    @property
    def play(self):
        return self.game.play

    def do(self, by, command):
        outcome = decide(self.rules, self.game, command, by, self.now, self.dice)
        for step in outcome.game.steps:
            self.checkpoints.setdefault(step.id, self.play)
        self.outcome = outcome
        self.game, self.events, self.records = outcome.game, outcome.events, outcome.records
        for record in outcome.records:
            self.chronicle[record.turn].append(record)

    def record_of(self, user):
        """All that this user, or with None the group, may read."""
        viewer = Viewer.of(self.game, user) if user else THE_GROUP
        return [record for turn in sorted(self.chronicle) for record in records_for(viewer, self.chronicle[turn])]

    def last_step_undone(self):
        return Undo(self.game.steps[-1].id, self.checkpoints[self.game.steps[-1].id], self.game.versions.play)

    def refused(self, by, command):
        """The code of the refusal, which must have changed nothing."""
        before = self.game.model_dump_json()
        with pytest.raises(Refusal) as refusal:
            self.do(by, command)
        assert self.game.model_dump_json() == before
        return refusal.value.code

    def wait(self, **delta):
        self.now += timedelta(**delta)
        self.do(None, RunTimers())

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def open_turn(self, hours=48, settle=False):
        self.do(GM, OpenTurn(self.play.turn.number + 1, "post", timedelta(hours=hours), settle))

    def file(self, player, plan):
        self.do(player, FileAction(plan))
        return self.told(ActionFiled)[0].action

    def send_rulings(self):
        self.do(GM, SendRulings(self.game.versions.rulings))

    def send_result(self, action, result):
        self.do(GM, DraftResult(action, result))
        self.do(GM, SendResults(self.game.versions.results))

    def wait_of(self, player, subject=None):
        return next(w.id for w in self.play.waits.values() if w.seat == player and subject in (None, w.subject))


class IslandBench(Bench):
    def __init__(self, players=(ANNA, BORIS), hours=48):
        super().__init__(ISLAND)
        for player in players:
            self.admit(player)
        if players:
            self.open_turn(hours)

    def apply(self, player, assets=()):
        self.do(player, Join(f"Player {player}"))
        sheet = Character(
            name=f"Hero {player}", passions=[Passion(name="rum")], assets=list(assets), ambition="ambition"
        )
        self.do(player, SubmitSheet(sheet))
        return self.play.applications[player].version

    def admit(self, player, assets=()):
        self.do(GM, AcceptCharacter(player, self.apply(player, assets), Payment.GIFT, 40))

    def act(self, player=ANNA, **choices):
        return self.file(player, plan(**choices))

    def draft_ruling(self, action, risk="risky", effect="medium", **more):
        ruling = IslandRuling(risk=risk, effect=effect, **more)
        self.do(GM, DraftRuling(action, self.play.actions[action].version, ruling))

    def ruled(self, player=ANNA, risk="risky", effect="medium", **choices):
        action = self.act(player, **choices)
        self.draft_ruling(action, risk, effect)
        self.send_rulings()
        return action

    def roll(self, action, die):
        self.dice.load(die)
        seat = self.play.actions[action].seat
        self.do(seat, CastDie(self.wait_of(seat, action)))
        return self.play.actions[action].roll

    def with_consequence(self, risk="risky", stress=0, **result):
        action = self.ruled(risk=risk, stress=stress)
        self.roll(action, 1)
        self.send_result(action, IslandResult(text="text", consequence="harm", **result))
        return action

    def stress(self, player=ANNA):
        return self.play.sheets[player].stress


def plan(**choices):
    return IslandPlan(**{"description": "description", "goal": "goal"} | choices)
