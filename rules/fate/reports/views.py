"""What a Fate player, or the group, may see."""

from rules.core.basics import Model, ProseId, Remark, SeatId, Token
from rules.core.sheets.extra_figures import FigureView, PublicFigures, everyones_figures, figures_on
from rules.fate.actions.price import price_of
from rules.fate.actions.rolls import RollView, roll_view
from rules.fate.colonies.regions import Distance, distance, in_dire_straits
from rules.fate.state import Approach, Colony, FateGame, FatePlay, Ref, colony_ref
from rules.fate.state.colony import Technology
from rules.fate.state.ratings import Rating
from rules.fate.state.world import WORLD, Aspect


class AspectView(Model):
    id: Token
    name: str
    on: Ref
    temporary: bool
    boost: bool
    consequence: bool
    hidden: bool
    invokes: int
    """How many invokes this reader can make at no cost."""
    free: int
    """How many of those invokes can be given away."""


class RegionView(Model):
    id: Token
    name: str
    neighbours: list[Token]
    holders: list[SeatId]
    hostile: bool
    hidden: bool
    distance: Distance | None


class Figure(Model):
    """A colony or an entity, as outsiders know it."""

    ref: Ref
    name: str
    detail: str
    """A colony's captain, or an entity's region."""


class ColonyView(Model):
    ref: Ref
    name: str
    captain: str
    ratings: dict[Rating, int]
    technologies: list[Technology]
    solids: int
    refresh: int
    compels_left: int
    defence: Approach
    regions: list[str]
    dire: bool
    phrases: list[str]
    """The aspects of a colony that awaits approval."""
    backstory: ProseId | None = None
    figures: list[FigureView] = []


class Bargain(Model):
    action: Token
    cost: ProseId | None
    price: list[Remark] = []
    mortal: bool = False


class PlayerView(Model):
    span: str
    regions: list[RegionView]
    colonies: dict[SeatId, Figure]
    entities: list[Figure]
    aspects: list[AspectView]
    figures: list[PublicFigures] = []
    colony: ColonyView | None = None
    rolls: list[RollView] = []
    bargains: list[Bargain] = []


def player_view(game: FateGame, seat: SeatId | None) -> PlayerView:
    play = game.play
    view = _world(play, seat, {ref for ref in (*play.regions, *play.entities) if play.shows(ref, seat)})
    view.aspects = [
        _aspect(aspect, seat, play.shows(aspect.on, seat))
        for aspect in play.aspects.values()
        if play.knows(seat, aspect)
    ]
    if seat is None:
        return view
    if sheet := play.applications[seat].sheet if seat in play.applications else play.sheets.get(seat):
        view.colony = colony_view(game, seat, sheet)
    sides = (a for a in play.actions.values() if a.contest and any(side.seat == seat for side in a.contest.players))
    view.rolls = [roll_view(game, action, seat) for action in sorted(sides, key=lambda action: action.id)]
    own = (action for action in play.bargains.values() if action.seat == seat)
    view.bargains = [
        Bargain(
            action=action.id,
            cost=action.result.cost if action.result else None,
            price=price_of(game, action),
            mortal=play.slots_full(action.seat),
        )
        for action in own
    ]
    return view


def whole_view(game: FateGame, seat: SeatId | None) -> PlayerView:
    view = player_view(game, seat)
    view.figures = everyones_figures(game)
    return view


def gm_view(game: FateGame) -> PlayerView:
    """The same shape, with nothing left out."""
    play = game.play
    view = _world(play, None, {*play.regions, *play.entities})
    view.aspects = [_aspect(aspect, None, True) for aspect in play.aspects.values()]
    view.figures = everyones_figures(game)
    return view


def colony_view(game: FateGame, seat: SeatId, colony: Colony, secrets: bool = False) -> ColonyView:
    play, playing = game.play, bool(colony.id)
    return ColonyView(
        ref=colony_ref(seat),
        name=colony.name,
        captain=colony.captain,
        ratings=dict(colony.ratings),
        technologies=[each.model_copy() for each in colony.technologies],
        solids=play.free_solids(seat) if playing else colony.solids,
        refresh=colony.refresh,
        compels_left=max(game.settings.compels_per_turn - colony.compels, 0),
        defence=colony.standing_defence,
        regions=[play.regions[region].name for region in colony.regions] if playing else [colony.home],
        dire=playing and in_dire_straits(play, seat),
        phrases=list(colony.aspects),
        backstory=colony.backstory,
        figures=figures_on(game, colony, secrets),
    )


def _world(play: FatePlay, seat: SeatId | None, shown: set[Ref]) -> PlayerView:
    colony = play.sheets.get(seat or 0)
    regions = [
        RegionView(
            id=region.id,
            name=region.name,
            neighbours=[each for each in region.neighbours if each in shown],
            holders=play.holders(region.id),
            hostile=region.hostile,
            hidden=region.hidden,
            distance=distance(play, colony, region.id) if colony else None,
        )
        for region in play.regions.values()
        if region.id in shown
    ]
    entities = [each for each in play.entities.values() if each.id in shown]
    return PlayerView(
        span=play.span,
        regions=regions,
        colonies={s: Figure(ref=colony_ref(s), name=each.name, detail=each.captain) for s, each in play.sheets.items()},
        entities=[Figure(ref=each.id, name=each.name, detail=play.regions[each.region].name) for each in entities],
        aspects=[],
    )


def _aspect(aspect: Aspect, seat: SeatId | None, host_shown: bool) -> AspectView:
    free, prepaid = aspect.free.get(seat or 0, 0), aspect.prepaid.get(seat or 0, 0)
    return AspectView(
        id=aspect.id,
        name=aspect.name,
        on=aspect.on if host_shown else WORLD,
        temporary=aspect.temporary,
        boost=aspect.boost,
        consequence=aspect.consequence,
        hidden=aspect.hidden,
        invokes=free + prepaid,
        free=free,
    )
