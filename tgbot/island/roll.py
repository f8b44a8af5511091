"""The player's odds, the stress and assets that they choose, and the roll."""

from collections.abc import Iterator

from aiogram.fsm.state import State

from rules.core.model import UserId
from rules.core.refusal import Outdated, Refusal
from rules.island.game import ROLL, IslandGame
from rules.island.odds import Attempt
from rules.island.roll import ApplyAsset, CastDie, ChooseStress, DieCast
from rules.island.ruling import RulingSent
from rules.island.views import OwnAction, Track, own_action
from states.fsm.shared import FigureDraft, FigureStates
from states.prose import Part
from tgbot.buttons import Press, button
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Ask, Option, Step
from tgbot.island.lines import ally_line, clock_line, goal_line, passion_warning, roll_lines, ruling_line
from tgbot.island.painting import clock_picture
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.turn import folded
from tgbot.text.screen import GAP, Block, Quote, Row, listing
from tgbot.typed.fields import whole_number
from tgbot.visit import Visit

routes = Routes()

_MOST_ASSETS = 80
"""A keyboard holds 100 buttons."""


def stress_step(state: State, track: Track) -> Ask:
    def read(part: Part) -> int:
        if not 0 <= (stress := whole_number(part.body.text)) <= track.room:
            raise Refusal("stress-room", stress=stress, room=track.room)
        return stress

    options = [Option(str(stress), stress) for stress in _round_figures(track)]
    return Ask(state, read, options, 6, arguments={"stress": track.stress, "limit": track.limit})


def odds_card(r: Reader, action: OwnAction) -> Notice:
    t, wait, attempt, track = r.t, action.wait, action.attempt, action.track
    assert wait
    assert attempt
    figures = [
        button(f"✓ {stress}" if stress == attempt.stress else str(stress), r.press("stress", wait.id, value=stress))
        for stress in _round_figures(track)
    ]
    rows: list[Row] = [figures, [r.button("other-stress", r.press("effort", wait.id))]]
    for asset in action.good_assets[:_MOST_ASSETS]:
        on = asset.id in action.applied
        label = f"{'✅' if on else '▫️'} {asset.name} +{asset.modifier}"
        rows.append([button(label, r.press("boost", wait.id, value=f"{asset.id}.{int(not on)}"))])
    screen = r.card(
        *_ruled(r, action),
        *(ally_line(r, ally) for ally in action.allies),
        _modifiers(r, attempt),
        GAP,
        t("odds-goal", chance=attempt.goal_chance, target=attempt.terms.target),
        t("odds-needs-effort") if attempt.terms.needs_effort and not attempt.stress + attempt.helped else None,
        t("odds-consequence", chance=attempt.consequence_chance),
        t("odds-stress", spent=attempt.stress, after=track.stress + attempt.stress, limit=track.limit),
        passion_warning(r, track, attempt.stress),
        GAP,
        t("odds-default", time=r.due(wait.due)),
        rows=[*rows, [r.button("roll", r.press("roll", wait.id, value=attempt.stress), "primary")]],
    )
    return Notice(screen, _card_name(r, action), in_place=True)


@routes.verb("stress", Who.PLAYER)
async def choose_stress(visit: Visit, game: IslandGame, press: Press) -> None:
    await visit.go(await visit.play(game, ChooseStress(press.subject, int(press.value))), "wait", press.subject)


@routes.verb("boost", Who.PLAYER)
async def apply_asset(visit: Visit, game: IslandGame, press: Press) -> None:
    asset, _, state = press.value.partition(".")
    await visit.go(await visit.play(game, ApplyAsset(press.subject, asset, state == "1")), "wait", press.subject)


@routes.verb("roll", Who.PLAYER)
async def roll(visit: Visit, game: IslandGame, press: Press) -> None:
    try:
        await visit.play(game, CastDie(press.subject, int(press.value)))
    except Outdated:
        await visit.go(game, "wait", press.subject)
        visit.toast.set(visit.t("odds-changed"), alert=True)


class EffortDialog(Dialog[FigureDraft, OwnAction]):
    """Any amount of stress, typed."""

    name = "effort"
    who = Who.PLAYER
    states = FigureStates
    draft_type = FigureDraft

    def look(self, game: IslandGame, user: UserId, subject: str) -> OwnAction:
        wait = game.play.waits.get(subject)
        if not wait or (wait.kind, wait.seat) != (ROLL, game.seat_of(user)):
            raise Outdated
        return own_action(game, game.play.action(wait.subject))

    def steps(self, scene: Scene[FigureDraft, OwnAction]) -> Iterator[Step]:
        yield stress_step(FigureStates.figure, scene.view.track)

    def command(self, scene: Scene[FigureDraft, OwnAction], keep: Keep) -> ChooseStress:
        return ChooseStress(scene.subject, scene.draft.figure)

    async def after(self, visit: Visit, game: IslandGame, scene: Scene[FigureDraft, OwnAction]) -> None:
        await visit.close_panel()
        await visit.go(game, "wait", scene.subject)


routes.dialog(EffortDialog())


@routes.tell_player(RulingSent)
def ruling_sent(r: Reader, event: RulingSent) -> Iterator[Notice]:
    action = event.action
    if action.impossible and action.clock:
        yield Notice(r.card(r.t("ruled-impossible", name=action.clock.name), picture=clock_picture([action.clock])))
    if action.wait:
        yield odds_card(r, action)
    else:
        yield Notice(r.card(*_ruled(r, action), GAP, r.t("result-to-come")))


@routes.tell_player(DieCast)
def die_cast(r: Reader, event: DieCast) -> Iterator[Notice]:
    action = event.action
    assert action.roll
    screen = r.card(
        *_ruled(r, action),
        *(ally_line(r, ally) for ally in action.allies),
        _modifiers(r, action.roll.attempt),
        r.t("rolled-by-default") if event.by_default else None,
        GAP,
        *roll_lines(r, action.roll),
        GAP,
        r.t("stress-now", stress=action.track.stress),
        None if action.rest else r.t("result-to-come"),
        folded([r.t("roll-proof", id=action.roll.throw.id, salt=action.roll.throw.salt)]),
    )
    yield Notice(screen, _card_name(r, action), in_place=True)


def _ruled(r: Reader, action: OwnAction) -> list[Block]:
    assert action.ruling
    lines = [goal_line(r, action.goal), ruling_line(r, action.ruling), Quote(action.reasons, r.t("label-reasons"))]
    if action.clock and action.attempt:
        lines += [clock_line(r, action.clock), r.t("clock-step", segments=action.attempt.terms.segments)]
    return lines


def _modifiers(r: Reader, attempt: Attempt) -> Block:
    unknown = r.t.plain("modifier-hidden")
    return listing(
        r.t("label-modifiers"), (f"{each.name or unknown} {each.amount:+}" for each in attempt.all_modifiers)
    )


def _round_figures(track: Track) -> list[int]:
    return [stress for stress in range(0, 60, 10) if stress <= track.room]


def _card_name(r: Reader, action: OwnAction) -> str:
    return f"roll:{r.table.id}:{action.id}"
