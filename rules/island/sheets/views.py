"""What an Island player, or the group, may see."""

from rules.core.basics import Model, ProseId, Remark, SeatId, Token
from rules.core.sheets.extra_figures import FigureView, PublicFigures, everyones_figures, figures_on
from rules.core.state import Stage, Wait
from rules.island.sheets.attempt import Hold, attempt_of, good_assets, hold_of, lent_asset
from rules.island.sheets.remarks import remarks_for_players
from rules.island.sheets.track import Track, track_of
from rules.island.state import Asset, Character, IslandAction, IslandGame, When, changes_for
from rules.island.state.action import IslandRuling, Offer
from rules.island.state.game import PROJECT
from rules.island.state.harm import Harm, Reply
from rules.island.state.odds import Attempt, Roll
from rules.island.state.sheet import Achievement, Passion
from rules.island.state.world import Clock, WorldStatus

_PAST_HELP = (Stage.ROLLED, Stage.ANSWERED, Stage.SETTLED)


class SheetView(Model):
    name: str
    track: Track
    passions: list[Passion]
    assets: list[Asset]
    ambition: ProseId | None
    reward: int | None
    achievements: list[Achievement]
    backstory: ProseId | None
    legacy: int
    figures: list[FigureView] = []


class ClockView(Model):
    id: Token
    name: str
    size: int
    filled: int
    public: bool
    members: list[str]


class AllyView(Model):
    seat: SeatId
    name: str
    answered: bool
    groundless: bool
    asset: str | None
    stress: int
    cover: bool

    @property
    def helps(self) -> bool:
        return bool(self.asset or self.stress or self.cover) and not self.groundless


class OwnAction(Model):
    """The GM's drafts are not here until they are sent."""

    id: Token
    number: int
    rest: bool
    goal: ProseId | None
    track: Track
    allies: list[AllyView]
    wait: Wait | None = None
    ruling: IslandRuling | None = None
    reasons: ProseId | None = None
    impossible: bool = False
    clock: ClockView | None = None
    attempt: Attempt | None = None
    good_assets: list[Asset] = []
    applied: list[Token] = []
    hold: Hold | None = None
    roll: Roll | None = None
    text: ProseId | None = None
    covered_by: str | None = None


class HelpRequest(Model):
    """An ally sees the goal and the ruling."""

    action: Token
    owner: str
    rest: bool
    goal: ProseId | None
    ruling: IslandRuling | None
    offer: Offer | None
    groundless: bool
    track: Track | None = None
    """The ally's own, while they can still change their offer."""


class HarmView(Model):
    id: Token
    subject: Token = ""
    text: ProseId | None
    weakened: ProseId | None
    effects: list[Remark]
    weakened_effects: list[Remark]
    prices: dict[Reply, int]
    covering: str | None
    track: Track
    wait: Wait | None
    afterwards: list[Remark] = []
    """What the result itself changes on this sheet, which waits for the reply."""


class PlayerView(Model):
    clocks: list[ClockView]
    statuses: list[WorldStatus]
    figures: list[PublicFigures] = []
    projects: list[Token] = []
    """The clocks that this player may invite others to."""
    invitations: list[ClockView] = []
    sheet: SheetView | None = None
    actions: list[OwnAction] = []
    requests: list[HelpRequest] = []
    harms: list[HarmView] = []


def player_view(game: IslandGame, seat: SeatId | None) -> PlayerView:
    play = game.play
    view = PlayerView(
        clocks=clocks_seen_by(game, seat),
        statuses=[status.model_copy() for status in play.statuses.values() if not status.hidden],
    )
    if seat is None:
        return view
    if sheet := play.applications[seat].sheet if seat in play.applications else play.sheets.get(seat):
        view.sheet = sheet_view(game, seat, sheet, sheet.known_assets)
    invitations = (wait.subject for wait in play.waits.values() if (wait.kind, wait.seat) == (PROJECT, seat))
    view.projects = [clock.id for clock in play.clocks.values() if seat in clock.seats]
    view.invitations = [clock_view(game, play.clocks[clock]) for clock in invitations]
    view.actions = [own_action(game, action) for action in play.request(seat)]
    asking = sorted((action for action in play.actions.values() if seat in action.help), key=lambda each: each.id)
    view.requests = [help_request(game, action, seat) for action in asking]
    view.harms = [harm_view(game, harm) for harm in play.harms.values() if harm.seat == seat]
    return view


def whole_view(game: IslandGame, seat: SeatId | None) -> PlayerView:
    view = player_view(game, seat)
    view.figures = everyones_figures(game)
    return view


def sheet_view(
    game: IslandGame, seat: SeatId, sheet: Character, assets: list[Asset], secrets: bool = False
) -> SheetView:
    return SheetView(
        name=sheet.name,
        track=track_of(game, seat, sheet),
        passions=[passion.model_copy() for passion in sheet.passions],
        assets=[asset.model_copy() for asset in assets],
        ambition=sheet.ambition,
        reward=sheet.reward,
        achievements=list(sheet.achievements),
        backstory=sheet.backstory,
        legacy=game.legacy_of(seat),
        figures=figures_on(game, sheet, secrets),
    )


def clocks_seen_by(game: IslandGame, seat: SeatId | None) -> list[ClockView]:
    return [clock_view(game, clock) for clock in game.play.clocks.values() if clock.seen_by(seat)]


def clock_view(game: IslandGame, clock: Clock) -> ClockView:
    members = [] if clock.public else [game.name_of(seat) for seat in clock.seats]
    return ClockView(
        id=clock.id, name=clock.name, size=clock.size, filled=clock.filled, public=clock.public, members=members
    )


def own_action(game: IslandGame, action: IslandAction) -> OwnAction:
    view = OwnAction(
        id=action.id,
        number=action.number,
        rest=action.plan.rest,
        goal=action.plan.goal,
        track=track_of(game, action.seat),
        allies=[ally_view(game, action, ally, action.ruling_sent) for ally in action.help],
        wait=game.play.wait_on(action.id, action.seat),
    )
    if action.ruling_sent:
        view.ruling, view.reasons, view.roll = action.ruling, action.reasons, action.roll
        view.impossible = action.impossible is not None
        clocks = (game.play.clocks.get(each or "") for each in (action.clock, action.plan.clock))
        if clock := next((each for each in clocks if each and each.seen_by(action.seat)), None):
            view.clock = clock_view(game, clock)
        view.attempt = attempt_of(game, action) if action.terms else None
    if action.stage is Stage.RULED:
        view.hold = hold_of(game, action)
        view.good_assets = [asset.model_copy() for asset in good_assets(game, action)]
        view.applied = [asset.id for asset in view.good_assets if asset.id in action.effort.assets]
    if action.result and action.result_sent:
        view.text = action.result.text
        view.covered_by = game.name_of(action.cover) if action.cover and action.result.consequence else None
    return view


def ally_view(game: IslandGame, action: IslandAction, ally: SeatId, judged: bool) -> AllyView:
    asked, asset = action.help[ally], lent_asset(game, action, ally)
    offer = asked.offer or Offer()
    return AllyView(
        seat=ally,
        name=game.name_of(ally),
        answered=asked.offer is not None,
        groundless=judged and asked.groundless,
        asset=asset.name if asset else None,
        stress=offer.stress,
        cover=offer.cover,
    )


def help_request(game: IslandGame, action: IslandAction, ally: SeatId) -> HelpRequest:
    return HelpRequest(
        action=action.id,
        owner=game.name_of(action.seat),
        rest=action.plan.rest,
        goal=action.plan.goal,
        ruling=action.ruling if action.ruling_sent else None,
        offer=action.help[ally].offer,
        groundless=action.ruling_sent and action.help[ally].groundless,
        track=None if action.stage in _PAST_HELP else track_of(game, ally, but=action.id),
    )


def harm_view(game: IslandGame, harm: Harm) -> HarmView:
    def effects(when: When) -> list[Remark]:
        remarks = (remarks_for_players(game, change) for change in changes_for(when, harm.blow.changes))
        return [remark for each in remarks for seat, remark in each if seat == harm.seat]

    may_weaken = Reply.WEAKEN in harm.blow.prices
    return HarmView(
        afterwards=_afterwards(game, harm),
        id=harm.id,
        subject=harm.subject,
        text=harm.blow.text,
        weakened=harm.blow.weakened if may_weaken else None,
        effects=effects(When.CONSEQUENCE),
        weakened_effects=effects(When.WEAKENED) if may_weaken else [],
        prices=harm.blow.prices,
        covering=harm.covering,
        track=track_of(game, harm.seat),
        wait=game.play.wait_on(harm.id, harm.seat),
    )


def _afterwards(game: IslandGame, harm: Harm) -> list[Remark]:
    action = game.play.actions.get(harm.action or "")
    if not action or action.seat != harm.seat or action.stage is Stage.SETTLED:
        return []
    told = (each for change in changes_for(When.RESULT, action.changes) for each in remarks_for_players(game, change))
    return [said for seat, said in told if seat == harm.seat]
