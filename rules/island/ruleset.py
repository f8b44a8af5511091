"""Island, as the shared turn sees it."""

from rules.core.basics import Refusal, Remark, SeatId, remark
from rules.core.kernel import RuleSet
from rules.core.kernel.ruleset import ActionHooks, ChangeHooks, RecordHooks, SheetHooks, TurnHooks, UndoHooks, WaitHooks
from rules.core.state import Event, Phase, Wait, only
from rules.core.turn.clarifying import CLARIFY, LeaveAsItIs
from rules.island.actions import consequence, event, request, ruling
from rules.island.actions.help import LetPass, ask_allies, release
from rules.island.actions.result import check_result
from rules.island.actions.rewind import rewind
from rules.island.actions.roll import CastDie
from rules.island.reports import event_records
from rules.island.reports.chores import chores
from rules.island.reports.event_records import written
from rules.island.reports.facts import facts, figures
from rules.island.sheets import editing
from rules.island.sheets.approval import check_newcomer
from rules.island.sheets.attempt import awaits_ally, goes_by_plan
from rules.island.sheets.clocks import AnswerInvitation, InviteToProject
from rules.island.sheets.editing import stock
from rules.island.sheets.passions import unnamed, upkeep_of
from rules.island.sheets.track import track_of
from rules.island.sheets.views import player_view, whole_view
from rules.island.state import Change, IslandAction, IslandCommand, IslandGame, IslandMove
from rules.island.state.change import OnSheet, Transfer
from rules.island.state.game import HELP, PROJECT, RESIST, ROLL
from rules.island.state.harm import Reply
from rules.island.state.world import npcs_among


def _lack_of_room(game: IslandGame, seat: SeatId) -> Refusal | None:
    return Refusal("request-full") if len(game.play.request(seat)) >= game.settings.actions_per_turn else None


def _check_action(move: IslandMove, action: IslandAction) -> None:
    request.check_action(move.game, action)


def _take_action(move: IslandMove, action: IslandAction) -> None:
    action.impossible, action.clock, action.penalties = None, None, []  # They were for the old wording.
    ask_allies(move, action)
    request.arrange(move.game.play)


def _carry_ruling(move: IslandMove, old: IslandAction, action: IslandAction) -> None:
    action.impossible, action.clock, action.penalties = old.impossible, old.clock, old.penalties
    for seat in action.help.keys() & old.help.keys():
        action.help[seat].groundless = old.help[seat].groundless


def _drop_action(move: IslandMove, action: IslandAction) -> None:
    release(move, action, list(action.help))


def _sheets_touched(change: Change) -> list[SeatId]:
    return (
        [change.seat, change.to]
        if isinstance(change, Transfer)
        else [change.seat]
        if isinstance(change, OnSheet)
        else []
    )


def _sheet_changed(game: IslandGame, seat: SeatId, remarks: list[Remark]) -> Event:
    return editing.SheetChanged(audience=only(seat), remarks=remarks, stress=game.play.sheet(seat).stress)


def _check_settings(game: IslandGame) -> None:
    for sheet in game.play.sheets.values():
        if sheet.stress >= game.settings.stress_limit:
            raise Refusal("limit-below-stress", name=sheet.name, stress=sheet.stress)


def _reminders(game: IslandGame, seat: SeatId) -> list[Remark]:
    sheet, upkeep, found = game.play.sheet(seat), upkeep_of(game, seat), []
    if upkeep and game.play.turn.phase is Phase.ACTION:
        found.append(remark("upkeep", amount=upkeep, fills=int(upkeep >= game.room_of(seat))))
    if (passion := unnamed(sheet)) and not passion.proposal:
        found.append(remark("passion"))
    if not sheet.ambition:
        found.append(remark("ambition"))
    return found


def _default(game: IslandGame, wait: Wait) -> IslandCommand:
    defaults: dict[str, IslandCommand] = {
        CLARIFY: LeaveAsItIs(wait.id),
        ROLL: CastDie(wait.id),
        RESIST: consequence.MeetHarm(wait.id, Reply.ACCEPT),
        HELP: LetPass(wait.id),
        PROJECT: AnswerInvitation(wait.id, join=False),
    }
    return defaults[wait.kind]


def _standing_answer(game: IslandGame, wait: Wait, orders: dict[str, int]) -> IslandCommand | None:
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


def _is_covert(action: IslandAction) -> bool:
    return bool(action.plan.target or action.blow)


def _public_roll(action: IslandAction) -> Remark | None:
    if not (roll := action.roll):
        return None
    return remark("d100", die=roll.die, total=roll.total, target=roll.attempt.terms.target, success=int(roll.success))


ISLAND: RuleSet[IslandGame, IslandMove] = RuleSet(
    name="island",
    game_type=IslandGame,
    sheets=SheetHooks(
        check=check_newcomer,
        view=player_view,
        whole_view=whole_view,
        stock=stock,
        npcs=lambda game: [npc.name for npc in npcs_among(e for e in game.play.statuses.values() if not e.hidden)],
        taken_words=(
            "стресс[ау]?|легаси|счетчик( .*)?|активы?|статусы?|колония|событие|нпс|нип|последстви[ея]|ослабление|"
            "stress|legacy|clock( .*)?|assets?|status(es)?|colony|event|npc|consequences?|weakened"
        ),
    ),
    actions=ActionHooks(
        model=IslandAction,
        lack_of_room=_lack_of_room,
        check=_check_action,
        take=_take_action,
        carry_ruling=_carry_ruling,
        drop=_drop_action,
        send_ruling=ruling.send_ruling,
        check_result=check_result,
        send_result=consequence.send_result,
        public_roll=_public_roll,
        is_covert=_is_covert,
    ),
    changes=ChangeHooks(make=editing.make_change, sheets_touched=_sheets_touched, sheet_changed=_sheet_changed),
    turn=TurnHooks(
        end_game=consequence.settle_answered,
        end=event.end_turn,
        begin=event.begin_turn,
        check_settings=_check_settings,
        reminders=_reminders,
        chores=chores,
    ),
    waits=WaitHooks(default=_default, orders={"roll": 1, "resist": 60}, standing_answer=_standing_answer),
    undo=UndoHooks(
        rewind=rewind,
        answers={"meet-harm": consequence.MeetHarm, "invite": InviteToProject, "answer-invitation": AnswerInvitation},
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
