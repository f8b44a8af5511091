"""The GM's own rules, as the shared turn sees them."""

from collections.abc import Iterator

from rules.core.basics import Refusal, Remark, SeatId, name_key
from rules.core.kernel import Command, RuleSet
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
from rules.core.sheets.figure_books import figure_facts
from rules.core.state import Event, Fact, Line, Wait, line, only
from rules.core.state.correction import Written
from rules.core.state.facts import WORLD, Facts
from rules.core.turn.clarifying import LeaveAsItIs
from rules.core.turn.publishing import public_written
from rules.core.undo.answers import repeat_answers
from rules.own import actions, event_records, opening, sheets
from rules.own.catalogue import Buy, CallOff
from rules.own.game import (
    Change,
    FieldChange,
    OwnAction,
    OwnGame,
    OwnMove,
    OwnPlay,
    OwnResult,
    OwnSheet,
    PlaceChange,
)
from rules.own.places import change_place
from rules.own.setup import SetRules, as_players_know, tell_of_rules
from rules.own.sheets import stock
from rules.own.views import player_view, whole_view

_TYPED_IN = ("source",)


def _check_sheet(game: OwnGame, seat: SeatId, sheet: OwnSheet) -> None:
    sheets.check_sheet(game, sheet)


def _check_action(move: OwnMove, action: OwnAction) -> None:
    move.game.play.sheet(action.seat)
    actions.check_action(move.game, action)


def _take_action(move: OwnMove, action: OwnAction) -> None:
    actions.take_action(action)


def _carry_ruling(move: OwnMove, old: OwnAction, action: OwnAction) -> None:
    action.judgement = old.judgement


def _check_result(action: OwnAction, result: OwnResult) -> None:
    if result.public and not result.text:
        raise Refusal("public-alone")


def _make_change(move: OwnMove, change: FieldChange | PlaceChange) -> tuple[Told, list[Event]]:
    if isinstance(change, PlaceChange):
        return change_place(move.game, change), []
    return sheets.make_change(move.game, change), []


def _sheets_touched(change: Change) -> list[SeatId]:
    return [getattr(change, "seat", WORLD), *[WORLD] * isinstance(change, PlaceChange)]


def _sheet_changed(game: OwnGame, seat: SeatId, remarks: list[Remark]) -> Event:
    return sheets.SheetUpdated(audience=only(seat), remarks=remarks)


def _end_turn(move: OwnMove) -> None:
    actions.settle_unanswered(move)
    event_records.record_standings(move)


def _rewind(move: OwnMove, later: OwnGame) -> None:
    for action in later.play.actions.values():
        if action.roll:
            move.game.dice.mark_seen(action.roll_id)
    repeat_answers(move, later.steps[-1])
    if later.steps[-1].kind == SetRules.step:
        renamed = (new for moved in later.play.renames[len(move.game.play.renames) :] for new in moved.values())
        tell_of_rules(move, as_players_know(later), set(map(name_key, renamed)))


def _written(play: OwnPlay) -> Iterator[Written]:
    for action in play.actions.values():
        for result in filter(None, (action.result, action.shelved_result)):
            yield Written(result, "text", action.id, (), _TYPED_IN, "text")
            yield public_written(action, result, _TYPED_IN)


def _default(game: OwnGame, wait: Wait) -> Command:
    return LeaveAsItIs(wait.id)


def _public_roll(action: OwnAction) -> Remark | None:
    return event_records.verdict(action.roll.as_told()) if action.roll else None


def _facts(game: OwnGame, holder: SeatId) -> Facts:
    return dict(event_records.facts(game, holder))


def _figures(game: OwnGame, holder: SeatId) -> Iterator[Fact]:
    return (fact for _, fact in figure_facts(game, holder))


def _plan_lines(game: OwnGame, action: OwnAction) -> Iterator[Line]:
    plan = action.plan
    if plan.action:
        yield line("own-kind", name=plan.action)
    if plan.opponent:
        yield line("own-opponent", name=game.name_of(plan.opponent.seat))
    if chosen := ", ".join(filter(None, (plan.check, plan.stat))):
        yield line("own-check", name=chosen)
    if plan.spend:
        yield line("own-spend", name=game.rules_of(action).spend, amount=plan.spend)


OWN: RuleSet[OwnGame, OwnMove] = RuleSet(
    name="own",
    game_type=OwnGame,
    sheets=SheetHooks(check=_check_sheet, view=player_view, whole_view=whole_view, stock=stock),
    actions=ActionHooks(
        model=OwnAction,
        lack_of_room=actions.lack_of_room,
        check=_check_action,
        take=_take_action,
        carry_ruling=_carry_ruling,
        send_ruling=actions.send_ruling,
        check_result=_check_result,
        send_result=actions.send_result,
        public_roll=_public_roll,
        is_covert=lambda action: bool(action.plan.opponent),
    ),
    changes=ChangeHooks(
        make=_make_change, sheets_touched=_sheets_touched, sheet_changed=_sheet_changed, only_sheets=True
    ),
    turn=TurnHooks(
        keep_up=actions.pass_unruled,
        end=_end_turn,
        end_game=event_records.record_standings,
        terms=opening.own_terms,
        reckoned=opening.deliver,
        after_reckoning=opening.expire,
    ),
    waits=WaitHooks(default=_default),
    undo=UndoHooks(rewind=_rewind, answers={"buy": Buy, "call-off": CallOff}),
    record=RecordHooks(
        facts=_facts,
        figures=_figures,
        event=event_records.record,
        plan_lines=_plan_lines,
        unseen_dice=event_records.unseen_dice,
        written=_written,
    ),
)
