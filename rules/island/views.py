"""What an Island player may see of their own character and actions."""

from rules.core.action import Stage
from rules.core.game import Wait
from rules.core.model import Model, ProseId, SeatId, Token
from rules.island.action import IslandAction, Reply
from rules.island.game import IslandGame
from rules.island.odds import Attempt, Roll
from rules.island.sheet import Asset, Character
from rules.island.tables import NEGATE_PRICE, WEAKEN_PRICE, Effect, Risk

ROLL, RESIST = "roll", "resist"
"""The kinds of wait."""


class SheetView(Model):
    name: str
    stress: int
    room: int
    passions: list[str]
    assets: list[Asset]
    ambition: ProseId
    reward: int | None
    backstory: ProseId | None
    legacy: int


class OwnAction(Model):
    """The GM's drafts are not here until they are sent."""

    id: Token
    number: int
    stage: Stage
    goal: ProseId | None
    character_stress: int
    wait: Wait | None = None
    risk: Risk | None = None
    effect: Effect | None = None
    attempt: Attempt | None = None
    roll: Roll | None = None
    text: ProseId | None = None
    consequence: ProseId | None = None
    weakened: ProseId | None = None
    prices: dict[Reply, int] = {}
    reply: Reply | None = None


class PlayerView(Model):
    sheet: SheetView | None
    actions: list[OwnAction]


def player_view(game: IslandGame, seat: SeatId) -> PlayerView:
    application = game.play.applications.get(seat)
    sheet = application.sheet if application else game.play.sheets.get(seat)
    return PlayerView(
        sheet=sheet_view(sheet, sheet.known_assets, game.legacy_of(seat)) if sheet else None,
        actions=[own_action(game, action) for action in game.play.request(seat)],
    )


def sheet_view(sheet: Character, assets: list[Asset], legacy: int) -> SheetView:
    return SheetView(
        name=sheet.name,
        stress=sheet.stress,
        room=sheet.room,
        passions=list(sheet.passions),
        assets=[asset.model_copy() for asset in assets],
        ambition=sheet.ambition,
        reward=sheet.reward,
        backstory=sheet.backstory,
        legacy=legacy,
    )


def own_action(game: IslandGame, action: IslandAction) -> OwnAction:
    view = OwnAction(
        id=action.id,
        number=action.number,
        stage=action.stage,
        goal=action.plan.goal,
        character_stress=game.play.sheet(action.seat).stress,
        wait=game.play.wait_on(action.id, ROLL) or game.play.wait_on(action.id, RESIST),
    )
    if action.ruling and action.ruling_sent:
        view.risk, view.effect = action.ruling.risk, action.ruling.effect
        view.attempt, view.roll = attempt_of(game, action), action.roll
    if action.result and action.result_sent:
        view.text, view.consequence = action.result.text, action.result.consequence
        view.weakened, view.prices, view.reply = action.result.weakened, prices_of(action), action.reply
    return view


def attempt_of(game: IslandGame, action: IslandAction) -> Attempt:
    """The roll as it was made, or as it would be made now. Another roll may have used up the room for the plan."""
    if action.roll:
        return action.roll.attempt
    assert action.terms
    return Attempt(terms=action.terms, stress=min(action.effort.stress, game.play.sheet(action.seat).room))


def prices_of(action: IslandAction) -> dict[Reply, int]:
    assert action.ruling
    risk = action.ruling.risk
    return {Reply.ACCEPT: 0, Reply.WEAKEN: WEAKEN_PRICE[risk], Reply.NEGATE: NEGATE_PRICE[risk]}
