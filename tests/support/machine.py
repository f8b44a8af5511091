"""What must hold for any rule set under any commands, legal or not. Each rule set adds its own commands and laws."""

from collections import Counter
from datetime import time, timedelta
from itertools import count
from random import Random

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from rules.core.basics.figure import Figure, Seen
from rules.core.basics.refusal import Refusal
from rules.core.basics.timetable import QuietHours
from rules.core.features.dealing import AcceptDeal, AllowDeal, CallOffDeal, ForbidDeal, OfferDeal, partners
from rules.core.features.free_rolls import RollFreely
from rules.core.features.letters import AnswerAsNpc, JudgeLetter, SendLetter, addressees, is_npc
from rules.core.features.premise import SetHouseRules, SetPremise
from rules.core.features.talk import Announce, AskGm, SendNote
from rules.core.features.voting import CastVote, CloseVote, OpenVote
from rules.core.kernel.views import seat_view
from rules.core.reports.reading import THE_GROUP, Viewer, records_for
from rules.core.running.engine import decide
from rules.core.running.founding import EndGame, FreeGroup
from rules.core.sheets.exchange import on_hand, open_figures
from rules.core.sheets.extra_figures import SetFigures
from rules.core.sheets.rewriting import RewriteSheet
from rules.core.state.action import Stage
from rules.core.state.correction import correctable, writer_of
from rules.core.state.deal import Goods, Sort
from rules.core.state.letter import npc_called
from rules.core.turn.batch import GiveReasons, SendResults, SendRulings
from rules.core.turn.clarifying import ReturnAction
from rules.core.turn.filing import AdmitLate, WithdrawAction
from rules.core.turn.filing_for import FileFor
from rules.core.turn.joining import AmendSheet, ReturnSheet, SetAway
from rules.core.turn.latecomers import RemindLate
from rules.core.turn.people import DismissGm, GiveOrder, Invite, Leave, RemovePlayer, TakeInvitation
from rules.core.turn.publishing import DraftPublicResult
from rules.core.turn.settings import ChangeSetting, bounds
from rules.core.turn.timers import Extend, ForgiveOutage, Pause, Resume, RunTimers, SetHours
from rules.core.turn.turn import ClosePhase, HandIn, OpenTurn
from rules.core.undo.correcting import Correct
from rules.core.undo.dropping import DropAction
from rules.core.undo.undo import Undo
from tests.support.record_law import RecordLaw, check_wording
from tests.support.rules import ANNA, BORIS, GM, STRANGER, VERA
from tests.support.text_law import REWRITTEN, TextLaw
from tests.support.undo_laws import check_drafts, check_undo

PLAYERS = (ANNA, BORIS, VERA)
READERS = (None, *PLAYERS)
ANYONE = None
"""In place of the seats whose views a command may change."""


class NothingToPick(Exception):
    pass


class TableMachine(RuleBasedStateMachine):
    """A `try_` method makes one command: it returns who gives it, the command, and whose views it may change."""

    accepted: Counter
    repeatable: tuple[type, ...] = ()
    """Commands that rightly do their work again when given again."""
    rewritten = REWRITTEN

    def new_bench(self):
        raise NotImplementedError

    def ledger(self):
        """All that can be charged or paid."""
        raise NotImplementedError

    def holdings(self, seat, view):
        """The names in a reader's view by what they are, and the figures of their own sheet."""
        raise NotImplementedError

    def alternatives(self, play):
        """Each text that offers a player a choice, with the parts of the play that they may choose against."""
        return ()

    def __init__(self):
        super().__init__()
        self.bench = self.new_bench()
        self.seen, self.stored = self.views(), self.bench.game.model_dump_json()
        self.laws, self.numbers = [RecordLaw(self.bench, seat) for seat in READERS], count()
        self.renamings, self.text_law = set(), TextLaw(self.bench.rules, self.rewritten, self.alternatives)
        self.makers = [getattr(self, name) for name in dir(self) if name.startswith("try_")]

    @property
    def play(self):
        return self.bench.play

    def pick(self, items):
        if not (items := list(items)):
            raise NothingToPick
        return self.random.choice(items)

    def text(self, kind):
        """The id of a text that nobody has written before."""
        return f"{kind}#{next(self.numbers)}"

    def words(self, kind):
        """A name that nobody has typed before."""
        return f"{kind}~{next(self.numbers)}"

    def goal(self, seat):
        return f"goal#{seat}{self.pick((1, 2))}"

    def some(self, items, chance=0.3):
        return [item for item in items if self.random.random() < chance]

    def action(self, *stages):
        """Mostly one at the right stage."""
        return self.pick(self.play.at_stage(*stages) if self.random.random() < 0.9 else self.play.actions.values())

    def wait(self, kind):
        return self.pick(wait for wait in self.play.waits.values() if wait.kind == kind or self.random.random() < 0.05)

    def views(self):
        """Every reader's. Making them is a test too: no state may be one that cannot be shown."""
        rules, game = self.bench.rules, self.bench.game
        return {seat: (rules.sheets.whole_view(game, seat), seat and seat_view(rules, game, seat)) for seat in READERS}

    @rule(seed=st.integers(0, 2**32))
    def give_commands(self, seed):
        self.random = Random(seed)
        for _ in range(30):
            try:
                by, command, concerned = self.pick(self.makers)()
            except NothingToPick:
                continue
            if by == GM:
                self.only_a_gm_may_give(command)
            if self.random.random() < 0.08:
                by, concerned = self.pick((GM, STRANGER, *PLAYERS)), ANYONE
            self.give(by, command, concerned)

    def only_a_gm_may_give(self, command):
        bench, other = self.bench, self.pick((STRANGER, None, *PLAYERS))
        with pytest.raises(Refusal) as refusal:
            decide(bench.rules, bench.game, command, other, bench.now, bench.dice.twin())
        assert refusal.value.code == "gm-only", f"a GM's command from anyone else is refused: {command}"

    def give(self, by, command, concerned):
        bench = self.bench
        outsiders = [] if concerned is ANYONE else [seat for seat in READERS if seat not in concerned]
        game, dice, seen, stored = bench.game, bench.dice.twin(), self.seen, self.stored
        try:
            bench.do(by, command)
        except Refusal:
            assert bench.game.model_dump_json() == stored, "a refusal changes nothing"
            return
        self.accepted[type(command).__name__] += 1
        assert game.model_dump_json() == stored, "the game passed in is never changed"
        assert decide(bench.rules, game, command, by, bench.now, dice).game == bench.game, (
            "the same dice, the same result"
        )
        self.seen, self.stored = self.views(), bench.game.model_dump_json()
        for seat in outsiders:
            assert self.seen[seat] == seen[seat], f"a secret never changes another reader's view: {command}"
        for event in bench.events:
            assert not outsiders or not (event.audience.group or set(event.audience.seats) & set(outsiders))
        if isinstance(command, RewriteSheet) and bench.game.steps != game.steps:
            self.renamings.add(bench.game.steps[-1].id)
        if isinstance(command, Undo):
            check_undo(bench, game, command.step_id in self.renamings)
        check_drafts(bench, game, by, command)
        self.text_law.follow(game, by, command, bench.outcome)
        check_wording(bench.records)
        for law in self.laws:
            view = self.seen[law.seat][0]
            law.check_texts(by, command, view)
            law.follow_changes(bench.records)
            law.check_ledger(*self.holdings(law.seat, view))
        if not isinstance(command, (FileFor, *self.repeatable)):
            self.give_again(by, command)
        self.keeps_its_laws()

    def give_again(self, by, command):
        game, ledger = self.bench.game, self.ledger()
        try:
            self.bench.do(by, command)
        except Refusal:
            return
        assert self.ledger() == ledger, "nothing is charged twice"
        self.bench.game = game
        for record in self.bench.records:
            self.bench.chronicle[record.turn].pop()

    @invariant()
    def survives_json(self):
        game = self.bench.game
        assert game.model_validate_json(game.model_dump_json()) == game

    @invariant()
    def timers_alone_bring_the_turn_back_to_the_gm_and_remove_nobody(self):
        game, now, dice = self.bench.game, self.bench.now, self.bench.dice.twin()
        for _ in range(4):
            now += timedelta(days=100)
            game = decide(self.bench.rules, game, RunTimers(), None, now, dice).game
        assert game.next_due is None
        assert game.play.turn.phase != "action"
        assert not game.play.at_stage(Stage.RULED, Stage.RETURNED)
        assert game.play.sheets.keys() == self.play.sheets.keys()
        decide(
            self.bench.rules, game, OpenTurn(game.play.turn.number + 1, "post", timedelta(days=1), True), GM, now, dice
        )

    @invariant()
    def no_ending_or_leaving_loses_a_text(self):
        """These are tried aside, since they would stop the game or empty the table."""

        def tried(game, by, command):
            outcome = decide(self.bench.rules, game, command, by, self.bench.now, self.bench.dice.twin())
            self.text_law.check(game, by, command, outcome)
            return outcome.game

        game, seat = self.bench.game, PLAYERS[len(self.stored) % len(PLAYERS)]
        tried(game, GM, (EndGame(), FreeGroup(None))[seat % 2])
        without = tried(game, *((seat, Leave()), (GM, RemovePlayer(seat, seat)))[seat % 2])
        for action in (each for each in without.play.request(seat) if each.stage is Stage.FILED):
            tried(without, GM, DropAction(action.id, action.version))
        invited = tried(game, GM, Invite(seat))
        tried(invited, STRANGER, TakeInvitation(next(iter(invited.invitations)), "Newcomer"))

    def keeps_its_laws(self):
        raise NotImplementedError

    def try_time(self):
        self.bench.now += timedelta(hours=self.pick((0, 0, 0, 1, 13)))
        return None, RunTimers(), ANYONE

    def try_moving_the_timers(self):
        nights = self.pick([None, QuietHours(start=time(22), end=time(9))])
        commands = [
            (GM, Extend(timedelta(hours=1))),
            (None, ForgiveOutage(timedelta(hours=1))),
            (GM, SetHours("Asia/Tokyo", None, nights)),
        ]
        return *self.pick(commands), ANYONE

    def try_a_standing_order(self):
        seat, (name, most) = self.pick(PLAYERS), self.pick(self.bench.rules.waits.orders.items())
        return seat, GiveOrder(name, self.pick((0, 0, most, most + 1))), [seat]

    def try_turn(self):
        number = self.bench.game.next_turn
        return GM, OpenTurn(number, self.text("post"), timedelta(days=2), settle=self.random.random() < 0.15), ANYONE

    def try_ending_the_phase(self):
        turn = self.play.turn.number
        return self.pick([(self.pick(PLAYERS), HandIn(turn), ANYONE)] * 3 + [(GM, ClosePhase(turn), ANYONE)])

    def try_withdrawing(self):
        action = self.action(Stage.FILED)
        away = SetAway(self.random.random() < 0.3, self.pick([None, self.bench.now + timedelta(hours=5)]))
        return action.seat, self.pick([WithdrawAction(action.id), away]), ANYONE

    def try_filing_for_a_player(self):
        self.pick(self.some([GM]))  # Seldom, or the steps that can be undone would be little else.
        seat, filing, _ = self.try_filing()
        return GM, FileFor(seat, filing.plan), [seat, *getattr(filing.plan, "allies", ())]

    def try_admitting(self):
        action = self.action(Stage.LATE)
        return GM, AdmitLate(action.id, action.version), [action.seat]

    def try_words(self):
        action = self.action(Stage.FILED)
        if self.random.random() < 0.3:
            return GM, ReturnAction(action.id, action.version, self.text("question")), [action.seat]
        return GM, GiveReasons(action.id, self.text("reasons")), []

    def try_sending_rulings(self):
        return GM, SendRulings(self.bench.game.versions.rulings), ANYONE

    def try_sending_results(self):
        return GM, SendResults(self.bench.game.versions.results), ANYONE

    try_sending_more_rulings, try_sending_more_results = try_sending_rulings, try_sending_results

    def try_undoing(self):
        self.pick(self.some(self.bench.game.steps[-1:]))  # Any more often, and the game would get nowhere.
        return GM, self.bench.last_step_undone(), ANYONE

    def try_talking(self):
        seat, action = self.pick(PLAYERS), self.pick([None, *self.play.at_stage(Stage.ROLLED)])
        commands = [
            (seat, AskGm(self.text("query")), [seat]),
            (GM, SendNote(seat, self.text("letter")), [seat]),
            (GM, Announce(self.text("news")), ANYONE),
            (seat, RollFreely("2d6+1", comment=self.text("aloud"), in_the_open=True), ANYONE),
            (seat, RollFreely("4d6kh3", comment=self.text("quietly")), [seat]),
            (GM, RewriteSheet(seat, "name", self.pick(("Ada", "Bo", "Cy", "Dee"))), ANYONE),
        ]
        return self.pick(
            commands + [(GM, DraftPublicResult(action.id, self.text("rumour")), [])] * 3 if action else commands
        )

    def try_a_letter(self):
        game = self.bench.game
        if letter := self.pick([None, *game.held_letters.values()]):
            seats = [each.seat for each in (letter.sender, *letter.recipients)]
            return GM, JudgeLetter(letter.id, self.random.random() < 0.7), seats
        seat, council = self.pick(PLAYERS), self.pick([None, None, *game.councils.values()])
        known = [*addressees(game, seat).values(), npc_called("Hermit")]
        to = [self.pick(known), *self.some(known), *(council.members if council else ())]
        if council and (npc := self.pick([None, *(each for each in council.members if is_npc(game, each))])):
            to = [each for each in council.members if each != npc]
            seats = [each.seat for each in to if each.seat]
            return GM, AnswerAsNpc(council.id, npc, to, self.text("mail"), seats), seats
        to = [each for each in to if each.seat != seat]
        return seat, SendLetter(to, self.text("mail"), council.id if council else ""), [seat, *(e.seat for e in to)]

    def try_a_vote(self):
        game = self.bench.game
        if not (vote := self.pick([*game.votes.values(), *self.some([None])])):
            seats, weight = self.some(PLAYERS, 0.5), self.pick(["", *(each.name for each in self.play.figures)])
            put = OpenVote(self.text("motion"), ["aye", "no"], timedelta(hours=9), seats, bool(self.some([1])), weight)
            return GM, put, seats or ANYONE
        if self.random.random() < 0.3:
            return GM, CloseVote(vote.id, self.random.random() < 0.8), ANYONE if vote.public else vote.seats
        return (seat := self.pick(PLAYERS)), CastVote(vote.id, self.pick((0, 1, 2, None))), [seat]

    def goods_of(self, seat):
        goods = self.pick(on_hand(self.bench.rules, self.bench.game, seat))
        return goods.model_copy(update={"amount": self.pick((1, 2, 500))}) if goods.sort is Sort.FIGURE else goods

    def try_offering_a_deal(self):
        game, seat = self.bench.game, self.pick(self.play.sheets)
        to, amounts = (
            self.pick(partners(game, seat)),
            (each.model_copy(update={"amount": 1}) for each in open_figures(game)),
        )
        wants = self.pick([None, Goods(sort=Sort.WORDS, name="anything"), *amounts])
        return seat, OfferDeal(to, self.goods_of(seat), wants, self.pick([None, self.text("word")])), [seat, to.seat]

    def try_answering_a_deal(self):
        deal = self.pick(self.bench.game.open_deals.values())
        if self.random.random() < 0.15:
            return *self.pick([(self.pick(deal.seats), CallOffDeal(deal.id)), (GM, ForbidDeal(deal.id))]), deal.seats
        if seat := deal.awaited_seat:
            return seat, AcceptDeal(deal.id, self.goods_of(seat) if deal.needs_picking else None), deal.seats
        # A figure may be public, and an asset may have been promised to an ally's roll.
        allies = [each.seat for each in self.play.actions.values() if set(getattr(each, "help", ())) & set(deal.seats)]
        return GM, AllowDeal(deal.id), ANYONE if self.play.figures else [*deal.seats, *allies]

    def try_correcting(self):
        """A text of this turn or the last, by whoever wrote it."""
        chronicle, turn = self.bench.chronicle, self.pick(self.some([self.play.turn.number]))  # Seldom, as with undo.
        viewers = (Viewer.of(self.bench.game, GM), THE_GROUP)
        seen = (each for n in (turn - 1, turn) for viewer in viewers for each in records_for(viewer, chronicle[n]))
        records = list({(record.turn, record.id): record for record in seen}.values())
        lines = list(correctable(records))
        kind = self.pick(sorted({record.kind for record, _ in lines}))
        record, line = self.pick(each for each in lines if each[0].kind is kind)
        writer = writer_of(record, line)
        command = Correct(records, {(record.subject, line.text): self.text("description" if writer else "fixed")})
        private = not any(each.readers.group and line.text in each.texts for each in records)
        return writer or GM, command, [each.seat for each in record.about] if private else ANYONE

    def try_the_premise_or_a_reminder(self):
        text = self.pick([None, self.text("premise")])
        return GM, self.pick([SetPremise(text), SetHouseRules(text), RemindLate(self.play.turn.number)]), ANYONE

    def try_the_gms_other_rights(self):
        """Given only by others, since these would stop the game or empty the table."""
        seat = self.pick(PLAYERS)
        version = self.play.applications[seat].version if seat in self.play.applications else ""
        commands = [Pause(), Resume(), EndGame(), Invite(seat), RemovePlayer(seat, seat), DismissGm(GM)]
        self.only_a_gm_may_give(
            self.pick([*commands, ReturnSheet(seat, version, None), AmendSheet(seat, version, None)])
        )
        raise NothingToPick

    def figure_change(self):
        name, amount = self.pick(("Gold", "Fame", "Curse")), self.pick((-30, 5))
        return {"seat": self.pick(PLAYERS), "name": name, "amount": amount, "exact": self.random.random() < 0.2}

    def extra_figures(self):
        self.pick(self.some([GM]))  # Seldom, as with undo.
        gold = Figure(name="Gold", start="20", low="0", growth="+ d6")
        others = [Figure(name="Fame", seen=Seen.PUBLIC), Figure(name="Curse", seen=Seen.GM, growth="+ 1")]
        return GM, SetFigures(self.some([gold, *others], 0.8)), ANYONE

    def figures_seen(self, view, own):
        public = (each for holder in view.figures for each in holder.figures)
        return [each.name for each in (*public, *(each for each in own if each.seen is not Seen.PUBLIC))]

    def figure_ledger(self):
        return {seat: dict(sheet.figures) for seat, sheet in self.play.sheets.items()}

    def try_opening_the_table(self):
        return GM, ChangeSetting("open_table", self.random.random() < 0.7), ANYONE

    def audience(self):
        """A plan's choices of who reads it. Publishing it, or correcting what was published, concerns everyone."""
        return {
            "description": self.text("description"),
            "public": self.random.random() < 0.15,
            "open": self.random.random() < 0.5,
        }

    def try_a_setting(self):
        settings = self.bench.game.settings
        name = self.pick(type(settings).model_fields)
        low, high = bounds(settings, name)
        return (
            GM,
            ChangeSetting(name, self.pick((low - 1, low, int(getattr(settings, name)) + 1, min(high, 100)))),
            ANYONE,
        )


def run_machine(machine, examples=14, steps=20):
    """Returns how often each command was accepted, so that a test can tell that the run was not idle."""
    machine.accepted = Counter()
    unshrunk = [Phase.generate]  # A smaller seed is no simpler, so shrinking would only take minutes.
    run_state_machine_as_test(
        machine, settings=settings(max_examples=examples, stateful_step_count=steps, phases=unshrunk)
    )
    return machine.accepted
