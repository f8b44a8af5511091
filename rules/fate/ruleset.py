"""Fate, as the shared turn sees it."""

from collections.abc import Iterator

from rules.core.clarifying import CLARIFY, LeaveAsItIs
from rules.core.correction import Written
from rules.core.deal import Stock
from rules.core.events import Event, only
from rules.core.facts import Fact, Facts
from rules.core.figure_books import MoveFigure
from rules.core.filing import WithdrawAction
from rules.core.game import Phase, Wait
from rules.core.model import Chore, Remark, SeatId, remark
from rules.core.record import Line
from rules.core.recorder import Recorder
from rules.core.refusal import Refusal
from rules.core.ruleset import RuleSet, Told
from rules.fate import editing, recording, result, ruling, turn
from rules.fate.action import FateAction, FateResult, Judgement
from rules.fate.change import Change
from rules.fate.chores import chores
from rules.fate.colony import Colony
from rules.fate.facts import facts
from rules.fate.figures import figures
from rules.fate.founding import check_colony
from rules.fate.game import COST, INVOKE, LAST, FateCommand, FateGame, FateMove, FatePlay
from rules.fate.invokes import FollowOrders, InvokeAspect, StopInvoking
from rules.fate.regions import in_dire_straits
from rules.fate.result import check_result
from rules.fate.rewind import rewind
from rules.fate.solidarity import AskForStory, Compel, GiveInvoke, bar_to_compel, known_aspect
from rules.fate.stock import stock
from rules.fate.views import PlayerView, player_view
from rules.fate.world import colony_ref
from rules.fate.written import written


class Fate(RuleSet[FateGame, FateMove, FateCommand]):
    name = "fate"
    game_type = FateGame
    action_type = FateAction
    orders = {"plan": 1, "avoid": 1}
    answers = {
        "invoke": InvokeAspect,
        "stop-invoking": StopInvoking,
        "answer-bargain": result.AnswerBargain,
        "ask-for-story": AskForStory,
        "compel": Compel,
        "give-invoke": GiveInvoke,
        "end-last-call": turn.EndLastCall,
    }
    taken_words = (
        "солиды?|преимущество|последстви[ея]|цена|противнику|solids?|advantage|boost|consequences?|cost|opponent"
    )

    def check_sheet(self, game: FateGame, seat: SeatId, sheet: Colony) -> None:
        check_colony(sheet)

    def lack_of_room(self, game: FateGame, seat: SeatId) -> Refusal | None:
        return Refusal("no-solids") if game.play.free_solids(seat) < 1 else None

    def check_action(self, move: FateMove, action: FateAction) -> None:
        play, plan, seat = move.game.play, action.plan, action.seat
        if action.last and not play.next_span:  # The call for last requests was undone.
            raise Refusal("phase-closed")
        if play.free_solids(seat) < 0:
            raise Refusal("no-solids")
        if not plan.goal or not plan.approach:
            raise Refusal("no-goal")
        if plan.region not in play.regions or not play.shows(plan.region, seat):
            raise Refusal("thing-gone")
        others = {*map(colony_ref, play.sheets.keys() - {seat}), *(e for e in play.entities if play.shows(e, seat))}
        if plan.target and plan.target not in others:
            raise Refusal("thing-gone")
        if not set(plan.technologies) <= {each.id for each in play.sheet(seat).technologies}:
            raise Refusal("thing-gone")
        for aspect in plan.invokes:
            known_aspect(play, seat, aspect)
        if plan.heals and known_aspect(play, seat, plan.heals) not in play.consequences(seat):
            raise Refusal("thing-gone")

    def take_action(self, move: FateMove, action: FateAction) -> None:
        action.judgement = Judgement()
        ruling.advantages_first(move.game.play)

    def carry_ruling(self, move: FateMove, old: FateAction, action: FateAction) -> None:
        super().carry_ruling(move, old, action)
        ruling.set_judgement(move.game.play, action, old.judgement)

    def send_ruling(self, move: FateMove, action: FateAction) -> None:
        ruling.send_ruling(move, action)

    def send_result(self, move: FateMove, action: FateAction) -> None:
        result.send_result(move, action)

    def place_action(self, game: FateGame, action: FateAction) -> None:
        action.last = game.play.in_last_call(action.seat)

    def check_result(self, game: FateGame, action: FateAction, result: FateResult) -> None:
        check_result(action, result)

    def make_change(self, move: FateMove, change: Change) -> tuple[Told, list[Event]]:
        return editing.make_change(move, change), []

    def sheets_touched(self, change: Change) -> list[SeatId]:
        return (
            [change.seat] if isinstance(change, MoveFigure) else []
        )  # Any other change to a colony is told to its player.

    def stock(self, game: FateGame, seat: SeatId) -> Stock:
        return stock(game, seat)

    def sheet_changed(self, game: FateGame, seat: SeatId, remarks: list[Remark]) -> Event:
        return editing.ColonyChanged(audience=only(seat), remarks=remarks)

    def chores(self, game: FateGame) -> Iterator[Chore]:
        return chores(game)

    def end_turn(self, move: FateMove) -> None:
        turn.end_turn(move)

    def begin_turn(self, move: FateMove) -> None:
        turn.begin_turn(move)

    def end_game(self, move: FateMove) -> None:
        turn.end_game(move)

    def rewind(self, move: FateMove, later: FateGame) -> None:
        rewind(move, later)

    def reminders(self, game: FateGame, seat: SeatId) -> list[Remark]:
        play = game.play
        found = [remark("span", span=play.span)] if play.span and play.turn.phase is Phase.ACTION else []
        found.append(remark("solids", count=play.free_solids(seat)))
        if not play.free_solids(seat) and not bar_to_compel(game, seat):
            found.append(remark("compel"))
        return found + [remark("dire")] * in_dire_straits(play, seat)

    def default(self, game: FateGame, wait: Wait) -> FateCommand:
        # A returned action has given its solid back, and that may have been spent since.
        paid = wait.subject in game.play.actions and game.play.actions[wait.subject].paid
        affordable = paid or game.play.free_solids(wait.seat) > 0
        defaults: dict[str, FateCommand] = {
            CLARIFY: LeaveAsItIs(wait.id) if affordable else WithdrawAction(wait.subject),
            INVOKE: StopInvoking(wait.id),
            COST: result.AnswerBargain(wait.id, accept=False),
            LAST: turn.EndLastCall(wait.id),
        }
        return defaults[wait.kind]

    def standing_answer(self, game: FateGame, wait: Wait, orders: dict[str, int]) -> FateCommand | None:
        given = orders.get("plan") or orders.get("avoid")
        return (
            FollowOrders(wait.id, bool(orders.get("plan")), bool(orders.get("avoid")))
            if wait.kind == INVOKE and given
            else None
        )

    def is_covert(self, action: FateAction) -> bool:
        return bool(action.plan.target or (action.ruling and action.ruling.opponent))

    def written(self, play: FatePlay) -> Iterator[Written]:
        return written(play)

    def public_roll(self, action: FateAction) -> Remark | None:
        contest = action.contest
        return (
            remark(f"fate-{contest.outcome}", total=contest.actor.total, against=contest.against) if contest else None
        )

    def view(self, game: FateGame, seat: SeatId | None) -> PlayerView:
        return player_view(game, seat)

    def facts(self, game: FateGame, holder: SeatId) -> Facts:
        return facts(game, holder)

    def figures(self, game: FateGame, holder: SeatId) -> Iterator[Fact]:
        return figures(game, holder)

    def record(self, to: Recorder, event: Event) -> None:
        recording.record(to, event)

    def plan_lines(self, game: FateGame, action: FateAction) -> Iterator[Line]:
        return recording.plan_lines(game, action)

    def record_unseen_dice(self, to: Recorder, action: FateAction) -> None:
        recording.record_unseen_dice(to, action)


FATE = Fate()
