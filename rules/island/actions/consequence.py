"""Steps 4 and 5: the result is sent, harm lands, and whoever it lands on accepts, weakens or negates it."""

from dataclasses import dataclass

from rules.core.basics import Outdated, ProseId, Refusal, SeatId, Token
from rules.core.kernel import Giver
from rules.core.sheets.changes import make_changes
from rules.core.state import GM, Event, Stage, only
from rules.core.state.record import BY_THE_GM
from rules.core.undo.undo import DEPTH
from rules.island.sheets.passions import strain
from rules.island.sheets.remarks import remarks_for_players
from rules.island.sheets.track import Peril, track_of
from rules.island.sheets.views import HarmView, OwnAction, harm_view, own_action
from rules.island.state import Attached, Change, IslandAction, IslandCommand, IslandGame, IslandMove, When, changes_for
from rules.island.state.change import OnSheet
from rules.island.state.game import RESIST
from rules.island.state.harm import Blow, Harm, Reply


class ResultSent(Event, stored_as="ResultSent"):
    action: OwnAction
    harm: HarmView | None


class HarmLanded(Event, stored_as="HarmLanded"):
    """Harm from somebody else's action or the common event. Its victim learns only what the GM wrote for them."""

    harm: HarmView


class HarmMet(Event, stored_as="HarmMet"):
    harm: HarmView
    reply: Reply
    by_default: bool


class WeakenedFormNeeded(Event, stored_as="WeakenedFormNeeded"):
    harm: Token


class WeakenedFormSent(Event, stored_as="WeakenedFormSent"):
    subject: Token = ""
    text: ProseId | None


def send_result(move: IslandMove, action: IslandAction) -> None:
    game, result = move.game, action.result
    assert result
    assert action.ruling
    changes = [each for each in action.changes if each.when is not When.RESULT]
    harm = None
    if result.consequence or _shows(move, action.bearer, changes):
        blow = Blow(
            seats=[action.bearer],
            risk=action.ruling.risk,
            resistance=action.allowed_resistance,
            text=result.consequence,
            weakened=result.weakened,
            changes=changes,
        )
        harm = _place(move, action.bearer, blow)
        harm.action, harm.covering = action.id, game.name_of(action.seat) if action.cover else None

    own = harm_view(game, harm) if harm and not action.cover else None
    move.tell(ResultSent(audience=only(action.seat), action=own_action(game, action), harm=own))
    if harm and action.cover:
        move.tell(HarmLanded(audience=only(harm.seat), harm=harm_view(game, harm)))
    if action.blow:
        strike(move, action.blow)
    if not harm:
        settle_action(move, action.id)
        make_changes(
            move, changes_for(When.CONSEQUENCE, changes), move.recorder.cause("result", action.seat, action.id)
        )
    elif not game.play.wait_on(harm.id, harm.seat):
        _settle(move, harm, changes_for(When.CONSEQUENCE, changes))


def strike(move: IslandMove, blow: Blow) -> None:
    """Land a blow on each victim with the changes to their sheet. All other changes go with the first victim's.

    With no victim left, those are still made, and its words are handed back.
    """
    if not blow.seats:
        make_changes(move, changes_for(When.CONSEQUENCE, blow.changes), BY_THE_GM)
        return
    move.use_up(blow.source)
    for seat in blow.seats:
        owners = [each.change.seat if isinstance(each.change, OnSheet) else None for each in blow.changes]
        share = [
            each
            for each, owner in zip(blow.changes, owners, strict=True)
            if owner == seat or (owner not in blow.seats and seat == blow.seats[0])
        ]
        if not blow.text and not _shows(move, seat, share):
            make_changes(move, changes_for(When.CONSEQUENCE, share), BY_THE_GM)
            continue
        harm = _place(move, seat, blow.model_copy(update={"seats": [seat], "changes": share}))
        move.tell(HarmLanded(audience=only(seat), harm=harm_view(move.game, harm)))
        if not move.game.play.wait_on(harm.id, seat):
            _settle(move, harm, changes_for(When.CONSEQUENCE, share))


@dataclass(frozen=True)
class MeetHarm(IslandCommand):
    giver = Giver.PLAYER
    wait: Token
    reply: Reply
    warned: Peril | None = None

    def apply(self, move: IslandMove) -> None:
        harm = move.game.play.harms[move.answer(self.wait, RESIST).subject]
        blow = harm.blow
        if self.reply not in blow.prices:
            raise Refusal("reply-forbidden")
        track_of(move.game, harm.seat).check_warned(blow.prices[self.reply], self.warned)
        aftermath = strain(move.game, harm.seat, blow.prices[self.reply])
        move.account("resist", harm.seat, harm.subject)
        view = harm_view(move.game, harm)
        move.tell(
            HarmMet(audience=only(harm.seat), harm=view, reply=self.reply, by_default=move.by_default), *aftermath
        )
        if self.reply is Reply.WEAKEN and not blow.has_weakened_form:
            harm.reply = self.reply
            move.tell(WeakenedFormNeeded(audience=GM, harm=harm.id))
        elif self.reply is Reply.NEGATE:
            _settle(move, harm, [])
        else:
            when = When.WEAKENED if self.reply is Reply.WEAKEN else When.CONSEQUENCE
            _settle(move, harm, changes_for(when, blow.changes))


@dataclass(frozen=True)
class SendWeakenedForm(IslandCommand):
    step = "weakened"
    harm: Token
    text: ProseId | None
    changes: list[Change]
    source: ProseId | None = None

    def apply(self, move: IslandMove) -> None:
        harm = move.game.play.harms.get(self.harm)
        if not harm or not harm.reply:
            raise Outdated
        if self.source:
            move.game.weakened_forms = dict([*move.game.weakened_forms.items(), (harm.id, self.source)][-DEPTH:])
        move.tell(WeakenedFormSent(audience=only(harm.seat), subject=harm.subject, text=self.text))
        _settle(move, harm, self.changes)

    def reader(self, game: IslandGame) -> SeatId | None:
        return harm.seat if (harm := game.play.harms.get(self.harm)) else None


def settle_action(move: IslandMove, action_id: Token | None) -> None:
    if (action := move.game.play.actions.get(action_id or "")) and action.stage is not Stage.SETTLED:
        action.stage = Stage.SETTLED
        cause = move.recorder.cause("result", action.seat, action.id)
        make_changes(move, changes_for(When.RESULT, action.changes), cause)


def settle_answered(move: IslandMove) -> None:
    """As the game ends. A result that was sent has its changes, though its consequence gets no reply."""
    for action in move.game.play.at_stage(Stage.ANSWERED):
        settle_action(move, action.id)


def _shows(move: IslandMove, seat: SeatId, changes: list[Attached]) -> bool:
    """Whether the seat would see any of these changes. If not, a card for them would only hint at a secret."""
    told = (remarks_for_players(move.game, change) for change in changes_for(When.CONSEQUENCE, changes))
    return any(reader == seat for each in told for reader, _ in each)


def _place(move: IslandMove, seat: SeatId, blow: Blow) -> Harm:
    harm = Harm(id=move.dice.token(), seat=seat, blow=blow)
    move.game.play.harms[harm.id] = harm
    if len(blow.prices) > 1:
        move.wait_for(seat, RESIST, harm.id)
    return harm


def _settle(move: IslandMove, harm: Harm, changes: list[Change]) -> None:
    del move.game.play.harms[harm.id]
    if harm.blow.risk:  # The reply has chosen among them.
        move.use_up([each for each in harm.blow.changes if each.when is not When.RESULT])
    settle_action(move, harm.action)
    make_changes(move, changes, move.recorder.cause("harm", harm.seat, harm.subject))
