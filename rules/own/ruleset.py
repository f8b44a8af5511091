"""The GM's own rules, as the shared turn sees them."""

from collections.abc import Iterator

from rules.core.clarifying import LeaveAsItIs
from rules.core.correction import Written
from rules.core.deal import Stock
from rules.core.events import Event, only
from rules.core.facts import Fact, Facts
from rules.core.figure_books import figure_facts
from rules.core.game import Wait
from rules.core.model import Remark, SeatId
from rules.core.move import Command
from rules.core.publishing import public_written
from rules.core.record import Line, line
from rules.core.recorder import Recorder
from rules.core.refusal import Refusal
from rules.core.ruleset import RuleSet, Told
from rules.own import actions, recording, sheets
from rules.own.game import (
    Change,
    OwnAction,
    OwnCommand,
    OwnGame,
    OwnMove,
    OwnPlay,
    OwnResult,
    OwnSheet,
    SetItem,
    SetText,
)
from rules.own.stock import stock
from rules.own.views import PlayerView, player_view

_TYPED_IN = ("source",)


class Own(RuleSet[OwnGame, OwnMove, OwnCommand]):
    name = "own"
    game_type = OwnGame
    action_type = OwnAction
    orders = {}

    def check_sheet(self, game: OwnGame, seat: SeatId, sheet: OwnSheet) -> None:
        sheets.check_sheet(game, sheet)

    def lack_of_room(self, game: OwnGame, seat: SeatId) -> Refusal | None:
        return actions.lack_of_room(game, seat)

    def check_action(self, move: OwnMove, action: OwnAction) -> None:
        move.game.play.sheet(action.seat)
        actions.check_action(move.game, action)

    def take_action(self, move: OwnMove, action: OwnAction) -> None:
        actions.take_action(action)

    def carry_ruling(self, move: OwnMove, old: OwnAction, action: OwnAction) -> None:
        super().carry_ruling(move, old, action)
        action.judgement = old.judgement

    def send_ruling(self, move: OwnMove, action: OwnAction) -> None:
        actions.send_ruling(move, action)

    def keep_up(self, move: OwnMove) -> None:
        actions.pass_unruled(move)

    def check_result(self, game: OwnGame, action: OwnAction, result: OwnResult) -> None:
        if result.public and not result.text:
            raise Refusal("public-alone")

    def send_result(self, move: OwnMove, action: OwnAction) -> None:
        actions.send_result(move, action)

    def make_change(self, move: OwnMove, change: SetItem | SetText) -> tuple[Told, list[Event]]:
        return sheets.make_change(move.game, change), []

    def sheets_touched(self, change: Change) -> list[SeatId]:
        return [change.seat]

    def stock(self, game: OwnGame, seat: SeatId) -> Stock:
        return stock(game, seat)

    def sheet_changed(self, game: OwnGame, seat: SeatId, remarks: list[Remark]) -> Event:
        return sheets.SheetUpdated(audience=only(seat), remarks=remarks)

    def end_turn(self, move: OwnMove) -> None:
        actions.settle_unanswered(move)

    def rewind(self, move: OwnMove, later: OwnGame) -> None:
        for action in later.play.actions.values():
            if action.roll:
                move.game.dice.mark_seen(action.roll_id)

    def written(self, play: OwnPlay) -> Iterator[Written]:
        for action in play.actions.values():
            for result in filter(None, (action.result, action.shelved_result)):
                yield Written(result, "text", action.id, (), _TYPED_IN, "text")
                yield public_written(action, result, _TYPED_IN)

    def default(self, game: OwnGame, wait: Wait) -> Command:
        return LeaveAsItIs(wait.id)

    def public_roll(self, action: OwnAction) -> Remark | None:
        return recording.verdict(action.roll) if action.roll else None

    def view(self, game: OwnGame, seat: SeatId | None) -> PlayerView:
        return player_view(game, seat)

    def facts(self, game: OwnGame, holder: SeatId) -> Facts:
        return dict(recording.facts(game, holder))

    def figures(self, game: OwnGame, holder: SeatId) -> Iterator[Fact]:
        return (fact for _, fact in figure_facts(game, holder))

    def record(self, to: Recorder, event: Event) -> None:
        recording.record(to, event)

    def plan_lines(self, game: OwnGame, action: OwnAction) -> Iterator[Line]:
        plan = action.plan
        if chosen := ", ".join(filter(None, (plan.check, plan.stat))):
            yield line("own-check", name=chosen)
        if plan.spend:
            yield line("own-spend", name=game.play.rulebook.action.spend, amount=plan.spend)


OWN = Own()
