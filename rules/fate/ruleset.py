"""Fate, as the shared turn sees it."""

from rules.core.basics import Refusal, Remark, SeatId, remark
from rules.core.kernel import RuleSet
from rules.core.kernel.ruleset import (
    ActionHooks,
    ChangeHooks,
    RecordHooks,
    SheetHooks,
    Told,
    TurnHooks,
    UndoHooks,
    WaitHooks,
)
from rules.core.sheets.figure_books import MoveFigure
from rules.core.state import Event, Phase, Wait, only
from rules.core.turn.clarifying import CLARIFY, LeaveAsItIs
from rules.core.turn.filing import WithdrawAction
from rules.fate.actions import result, ruling, turn
from rules.fate.actions.founding import check_colony
from rules.fate.actions.invokes import FollowOrders, InvokeAspect, StopInvoking
from rules.fate.actions.result import check_result
from rules.fate.actions.rewind import rewind
from rules.fate.actions.solidarity import AskForStory, Compel, GiveInvoke, bar_to_compel, known_aspect
from rules.fate.colonies import editing
from rules.fate.colonies.editing import stock
from rules.fate.colonies.regions import in_dire_straits
from rules.fate.reports import event_records
from rules.fate.reports.chores import chores
from rules.fate.reports.event_records import written
from rules.fate.reports.facts import facts, figures
from rules.fate.reports.views import player_view, whole_view
from rules.fate.state import Change, Colony, FateAction, FateCommand, FateGame, FateMove, colony_ref
from rules.fate.state.action import Judgement
from rules.fate.state.game import COST, INVOKE, LAST


def _check_sheet(game: FateGame, seat: SeatId, sheet: Colony) -> None:
    check_colony(sheet)


def _lack_of_room(game: FateGame, seat: SeatId) -> Refusal | None:
    return Refusal("no-solids") if game.play.free_solids(seat) < 1 else None


def _check_action(move: FateMove, action: FateAction) -> None:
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


def _take_action(move: FateMove, action: FateAction) -> None:
    action.judgement = Judgement()
    ruling.advantages_first(move.game.play)


def _carry_ruling(move: FateMove, old: FateAction, action: FateAction) -> None:
    ruling.set_judgement(move.game.play, action, old.judgement)


def _place_action(game: FateGame, action: FateAction) -> None:
    action.last = game.play.in_last_call(action.seat)


def _make_change(move: FateMove, change: Change) -> tuple[Told, list[Event]]:
    return editing.make_change(move, change), []


def _sheets_touched(change: Change) -> list[SeatId]:
    return (
        [change.seat] if isinstance(change, MoveFigure) else []
    )  # Any other change to a colony is told to its player.


def _sheet_changed(game: FateGame, seat: SeatId, remarks: list[Remark]) -> Event:
    return editing.ColonyChanged(audience=only(seat), remarks=remarks)


def _reminders(game: FateGame, seat: SeatId) -> list[Remark]:
    play = game.play
    found = [remark("span", span=play.span)] if play.span and play.turn.phase is Phase.ACTION else []
    found.append(remark("solids", count=play.free_solids(seat)))
    if not play.free_solids(seat) and not bar_to_compel(game, seat):
        found.append(remark("compel"))
    return found + [remark("dire")] * in_dire_straits(play, seat)


def _default(game: FateGame, wait: Wait) -> FateCommand:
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


def _standing_answer(game: FateGame, wait: Wait, orders: dict[str, int]) -> FateCommand | None:
    given = orders.get("plan") or orders.get("avoid")
    return (
        FollowOrders(wait.id, bool(orders.get("plan")), bool(orders.get("avoid")))
        if wait.kind == INVOKE and given
        else None
    )


def _is_covert(action: FateAction) -> bool:
    return bool(action.plan.target or (action.ruling and action.ruling.opponent))


def _public_roll(action: FateAction) -> Remark | None:
    contest = action.contest
    return remark(f"fate-{contest.outcome}", total=contest.actor.total, against=contest.against) if contest else None


FATE: RuleSet[FateGame, FateMove] = RuleSet(
    name="fate",
    game_type=FateGame,
    sheets=SheetHooks(
        check=_check_sheet,
        view=player_view,
        whole_view=whole_view,
        stock=stock,
        taken_words=(
            "солиды?|преимущество|последстви[ея]|цена|противнику|solids?|advantage|boost|consequences?|cost|opponent"
        ),
    ),
    actions=ActionHooks(
        model=FateAction,
        lack_of_room=_lack_of_room,
        place=_place_action,
        check=_check_action,
        take=_take_action,
        carry_ruling=_carry_ruling,
        send_ruling=ruling.send_ruling,
        check_result=check_result,
        before_results=lambda move, sent: result.heal_first(move, [each for each in sent if not each.last]),
        send_result=result.send_result,
        public_roll=_public_roll,
        is_covert=_is_covert,
    ),
    changes=ChangeHooks(make=_make_change, sheets_touched=_sheets_touched, sheet_changed=_sheet_changed),
    turn=TurnHooks(
        end=turn.end_turn, begin=turn.begin_turn, end_game=turn.end_game, reminders=_reminders, chores=chores
    ),
    waits=WaitHooks(default=_default, orders={"plan": 1, "avoid": 1}, standing_answer=_standing_answer),
    undo=UndoHooks(
        rewind=rewind,
        answers={
            "invoke": InvokeAspect,
            "stop-invoking": StopInvoking,
            "answer-bargain": result.AnswerBargain,
            "ask-for-story": AskForStory,
            "compel": Compel,
            "give-invoke": GiveInvoke,
            "end-last-call": turn.EndLastCall,
        },
    ),
    record=RecordHooks(
        facts=facts,
        figures=figures,
        event=event_records.record,
        plan_lines=event_records.plan_lines,
        unseen_dice=event_records.record_unseen_dice,
        written=written,
    ),
)
