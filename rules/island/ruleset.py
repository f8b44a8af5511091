"""Island, as the shared turn sees it."""

from collections.abc import Iterator

from rules.core.clarifying import CLARIFY, LeaveAsItIs
from rules.core.correction import Written
from rules.core.deal import Stock
from rules.core.events import Event, only
from rules.core.facts import Fact, Facts
from rules.core.game import Phase, Wait
from rules.core.model import Chore, Remark, SeatId, remark
from rules.core.record import Line
from rules.core.recorder import Recorder
from rules.core.refusal import Refusal
from rules.core.ruleset import RuleSet, Told
from rules.island import consequence, editing, event, recording, request, ruling
from rules.island.action import IslandAction, IslandResult
from rules.island.approval import check_newcomer
from rules.island.at_once import awaits_ally, goes_by_plan
from rules.island.change import Change, OnSheet, Transfer
from rules.island.chores import chores
from rules.island.clocks import AnswerInvitation, InviteToProject
from rules.island.facts import facts
from rules.island.figures import figures
from rules.island.game import HELP, PROJECT, RESIST, ROLL, IslandCommand, IslandGame, IslandMove, IslandPlay
from rules.island.harm import Reply
from rules.island.help import LetPass, ask_allies, release
from rules.island.passions import unnamed, upkeep_of
from rules.island.result import check_result
from rules.island.rewind import rewind
from rules.island.roll import CastDie
from rules.island.sheet import Character
from rules.island.stock import stock
from rules.island.track import track_of
from rules.island.views import PlayerView, player_view
from rules.island.written import written


class Island(RuleSet[IslandGame, IslandMove, IslandCommand]):
    name = "island"
    game_type = IslandGame
    action_type = IslandAction
    orders = {"roll": 1, "resist": 60}
    answers = {"meet-harm": consequence.MeetHarm, "invite": InviteToProject, "answer-invitation": AnswerInvitation}
    taken_words = (
        "стресс[ау]?|легаси|счетчик( .*)?|активы?|статусы?|колония|событие|нпс|нип|последстви[ея]|ослабление|"
        "stress|legacy|clock( .*)?|assets?|status(es)?|colony|event|npc|consequences?|weakened"
    )

    def check_sheet(self, game: IslandGame, seat: SeatId, sheet: Character) -> None:
        check_newcomer(game, seat, sheet)

    def lack_of_room(self, game: IslandGame, seat: SeatId) -> Refusal | None:
        return Refusal("request-full") if len(game.play.request(seat)) >= game.settings.actions_per_turn else None

    def check_action(self, move: IslandMove, action: IslandAction) -> None:
        request.check_action(move.game, action)

    def take_action(self, move: IslandMove, action: IslandAction) -> None:
        action.impossible, action.clock, action.penalties = None, None, []  # They were for the old wording.
        ask_allies(move, action)
        request.arrange(move.game.play)

    def carry_ruling(self, move: IslandMove, old: IslandAction, action: IslandAction) -> None:
        super().carry_ruling(move, old, action)
        action.impossible, action.clock, action.penalties = old.impossible, old.clock, old.penalties
        for seat in action.help.keys() & old.help.keys():
            action.help[seat].groundless = old.help[seat].groundless

    def drop_action(self, move: IslandMove, action: IslandAction) -> None:
        release(move, action, list(action.help))

    def send_ruling(self, move: IslandMove, action: IslandAction) -> None:
        ruling.send_ruling(move, action)

    def check_result(self, game: IslandGame, action: IslandAction, result: IslandResult) -> None:
        check_result(action, result)

    def send_result(self, move: IslandMove, action: IslandAction) -> None:
        consequence.send_result(move, action)

    def make_change(self, move: IslandMove, change: Change) -> tuple[Told, list[Event]]:
        return editing.make_change(move, change)

    def sheets_touched(self, change: Change) -> list[SeatId]:
        return (
            [change.seat, change.to]
            if isinstance(change, Transfer)
            else [change.seat]
            if isinstance(change, OnSheet)
            else []
        )

    def stock(self, game: IslandGame, seat: SeatId) -> Stock:
        return stock(game, seat)

    def sheet_changed(self, game: IslandGame, seat: SeatId, remarks: list[Remark]) -> Event:
        return editing.SheetChanged(audience=only(seat), remarks=remarks, stress=game.play.sheet(seat).stress)

    def chores(self, game: IslandGame) -> Iterator[Chore]:
        return chores(game)

    def end_turn(self, move: IslandMove) -> None:
        event.end_turn(move)

    def begin_turn(self, move: IslandMove) -> None:
        event.begin_turn(move)

    def check_settings(self, game: IslandGame) -> None:
        for sheet in game.play.sheets.values():
            if sheet.stress >= game.settings.stress_limit:
                raise Refusal("limit-below-stress", name=sheet.name, stress=sheet.stress)

    def rewind(self, move: IslandMove, later: IslandGame) -> None:
        rewind(move, later)

    def reminders(self, game: IslandGame, seat: SeatId) -> list[Remark]:
        sheet, upkeep, found = game.play.sheet(seat), upkeep_of(game, seat), []
        if upkeep and game.play.turn.phase is Phase.ACTION:
            found.append(remark("upkeep", amount=upkeep, fills=int(upkeep >= game.room_of(seat))))
        if (passion := unnamed(sheet)) and not passion.proposal:
            found.append(remark("passion"))
        if not sheet.ambition:
            found.append(remark("ambition"))
        return found

    def default(self, game: IslandGame, wait: Wait) -> IslandCommand:
        defaults: dict[str, IslandCommand] = {
            CLARIFY: LeaveAsItIs(wait.id),
            ROLL: CastDie(wait.id),
            RESIST: consequence.MeetHarm(wait.id, Reply.ACCEPT),
            HELP: LetPass(wait.id),
            PROJECT: AnswerInvitation(wait.id, join=False),
        }
        return defaults[wait.kind]

    def standing_answer(self, game: IslandGame, wait: Wait, orders: dict[str, int]) -> IslandCommand | None:
        """An order never rolls ahead of an ally's answer, and never resists its way into a new passion."""
        if wait.kind == ROLL:
            action = game.play.action(wait.subject)
            ordered = orders.get("roll") and not awaits_ally(game, action)
            return CastDie(wait.id) if ordered or goes_by_plan(game, action) else None
        if wait.kind == RESIST:
            track = track_of(game, wait.seat)
            most = min(orders.get("resist", 0), track.room - track.promised - 1)
            replies = [reply for reply, price in game.play.harms[wait.subject].blow.prices.items() if 0 < price <= most]
            return consequence.MeetHarm(wait.id, replies[-1]) if replies else None
        return None

    def is_covert(self, action: IslandAction) -> bool:
        return bool(action.plan.target or action.blow)

    def written(self, play: IslandPlay) -> Iterator[Written]:
        return written(play)

    def public_roll(self, action: IslandAction) -> Remark | None:
        if not (roll := action.roll):
            return None
        return remark(
            "d100", die=roll.die, total=roll.total, target=roll.attempt.terms.target, success=int(roll.success)
        )

    def view(self, game: IslandGame, seat: SeatId | None) -> PlayerView:
        return player_view(game, seat)

    def facts(self, game: IslandGame, holder: SeatId) -> Facts:
        return facts(game, holder)

    def figures(self, game: IslandGame, holder: SeatId) -> Iterator[Fact]:
        return figures(game, holder)

    def record(self, to: Recorder, event: Event) -> None:
        recording.record(to, event)

    def plan_lines(self, game: IslandGame, action: IslandAction) -> Iterator[Line]:
        return recording.plan_lines(game, action)

    def record_unseen_dice(self, to: Recorder, action: IslandAction) -> None:
        recording.record_unseen_dice(to, action)


ISLAND = Island()
