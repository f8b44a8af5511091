"""The player's odds, the stress and assets that they choose, and the roll."""

from collections.abc import Iterator
from dataclasses import replace

from aiogram.fsm.state import State

from rules.core.basics import Outdated, Refusal, UserId
from rules.island.actions.roll import ApplyAsset, CastDie, ChooseStress, DieCast
from rules.island.actions.ruling import RulingSent
from rules.island.sheets.track import Peril, Track, Unwarned
from rules.island.sheets.views import OwnAction, own_action
from rules.island.state import IslandGame
from rules.island.state.game import ROLL
from rules.island.state.odds import Attempt
from states.fsm.shared import FigureDraft, FigureStates
from states.stored.prose import Part
from tgbot.dialog import Ask, Dialog, DialogContext, Option, SaveProse, Step
from tgbot.island.sheets.lines import ally_line, clock_line, goal_line, passion_warning, roll_lines, ruling_line
from tgbot.island.sheets.painting import clock_picture
from tgbot.island.verbs import IslandVerb
from tgbot.parsing.common.fields import whole_number
from tgbot.text.markup import folded
from tgbot.text.screen import GAP, Block, Quote, listing
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who, button
from tgbot.ui.buttons import final, in_rows

routes = Routes()


def stress_step(state: State, track: Track) -> Ask:
    def read(part: Part) -> int:
        if not 0 <= (stress := whole_number(part.body.text)) <= track.room:
            raise Refusal("stress-room", stress=stress, room=track.room)
        return stress

    options = [Option(str(stress), stress) for stress in _round_figures(track)]
    return Ask(state, read, options, 6, arguments={"stress": track.stress, "limit": track.limit})


def odds_card(ui: ScreenContext, action: OwnAction) -> Notice:
    t, wait, attempt, track = ui.t, action.wait, action.attempt, action.track
    assert wait
    assert attempt
    figures = [
        button(
            f"✓ {stress}" if stress == attempt.stress else str(stress),
            ui.press(IslandVerb.STRESS, wait.id, value=stress),
        )
        for stress in _round_figures(track)
    ]
    assets = []
    for asset in action.good_assets:
        on = asset.id in action.applied
        label = f"{'✅' if on else '▫️'} {asset.name} +{asset.modifier}"
        assets.append(button(label, ui.press(IslandVerb.BOOST, wait.id, value=f"{asset.id}.{int(not on)}")))
    other = ui.button("other-stress", ui.press(IslandVerb.EFFORT, wait.id))
    cast = ui.press(IslandVerb.ROLL, wait.id, track.peril(attempt.stress), attempt.stress)
    screen = ui.card(
        *_ruled(ui, action),
        *(ally_line(ui, ally) for ally in action.allies),
        _modifiers(ui, attempt),
        GAP,
        *_odds(ui, attempt),
        t("odds-stress", spent=attempt.stress, after=track.stress + attempt.stress, limit=track.limit),
        passion_warning(ui, track, attempt.stress),
        GAP,
        t(f"at-once-held.{action.hold}") if action.hold else None,
        t("odds-default", time=ui.due(wait.due)),
        t("odds-asked"),
        rows=[*in_rows(assets, 2), figures, [other, final(ui.button("roll", cast, "primary"))]],
    )
    return Notice(replace(screen, foot=2), _card_name(ui, action), in_place=True, replaceable=True)


@routes.verb(IslandVerb.STRESS, Who.PLAYER)
async def choose_stress(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    await ctx.go(await ctx.play(game, ChooseStress(press.subject, press.number)), Verb.WAIT, press.subject)


@routes.verb(IslandVerb.BOOST, Who.PLAYER)
async def apply_asset(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    await ctx.go(await ctx.play(game, ApplyAsset(press.subject, *press.switch)), Verb.WAIT, press.subject)


@routes.verb(IslandVerb.ROLL, Who.PLAYER)
async def roll(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    try:
        await ctx.play(game, CastDie(press.subject, press.number, Peril(press.version or Peril.NONE)))
    except Unwarned as warning:
        await ctx.go(game, Verb.WAIT, press.subject)
        ctx.toast.set(ctx.t.refusal(warning), alert=True)
    except Outdated:
        await ctx.go(game, Verb.WAIT, press.subject)
        ctx.toast.set(ctx.t("odds-changed"), alert=True)


class EffortDialog(Dialog[FigureDraft, OwnAction]):
    """Any amount of stress, typed."""

    name = IslandVerb.EFFORT
    who = Who.PLAYER
    states = FigureStates
    draft_type = FigureDraft

    def view(self, game: IslandGame, user: UserId, subject: str) -> OwnAction:
        wait = game.play.waits.get(subject)
        if not wait or (wait.kind, wait.seat) != (ROLL, game.seat_of(user)):
            raise Outdated
        return own_action(game, game.play.action(wait.subject))

    def steps(self, dlg: DialogContext[FigureDraft, OwnAction]) -> Iterator[Step]:
        yield stress_step(FigureStates.figure, dlg.view.track)

    def command(self, dlg: DialogContext[FigureDraft, OwnAction], save: SaveProse) -> ChooseStress:
        return ChooseStress(dlg.subject, dlg.draft.figure)

    async def after(self, ctx: UpdateContext, game: IslandGame, dlg: DialogContext[FigureDraft, OwnAction]) -> None:
        await ctx.close_panel()
        await ctx.go(game, Verb.WAIT, dlg.subject)


routes.dialog(EffortDialog())


@routes.tell_player(RulingSent)
def ruling_sent(ui: ScreenContext, event: RulingSent) -> Iterator[Notice]:
    action = event.action
    yield from _new_clock(ui, action)
    if ui.asks(action.wait):
        yield odds_card(ui, action)
    elif not action.wait:
        yield Notice(ui.card(*_ruled(ui, action), GAP, ui.t("result-to-come")))


@routes.tell_player(DieCast)
def die_cast(ui: ScreenContext, event: DieCast) -> Iterator[Notice]:
    action = event.action
    assert action.roll
    unseen: list[Block] = []
    if event.at_once:
        yield from _new_clock(ui, action)
        unseen = [GAP, *_odds(ui, action.roll.attempt), ui.t("at-once-rolled", stress=action.roll.attempt.stress)]
    screen = ui.card(
        *_ruled(ui, action),
        *(ally_line(ui, ally) for ally in action.allies),
        _modifiers(ui, action.roll.attempt),
        *unseen,
        ui.t("rolled-by-default", away=ui.away) if event.by_default else None,
        GAP,
        *roll_lines(ui, action.roll),
        GAP,
        ui.t("stress-now", stress=action.track.stress),
        None if action.rest else ui.t("result-to-come"),
        folded([ui.t("roll-proof", id=action.roll.throw.id, salt=action.roll.throw.salt)]),
    )
    yield Notice(screen, _card_name(ui, action), in_place=True)


def _new_clock(ui: ScreenContext, action: OwnAction) -> Iterator[Notice]:
    if action.impossible and action.clock:
        yield Notice(ui.card(ui.t("ruled-impossible", name=action.clock.name), picture=clock_picture([action.clock])))


def _odds(ui: ScreenContext, attempt: Attempt) -> list[Block]:
    return [
        ui.t("odds-goal", chance=attempt.goal_chance, target=attempt.terms.target),
        ui.t("odds-needs-effort") if attempt.terms.needs_effort and not attempt.stress + attempt.helped else None,
        ui.t("odds-consequence", chance=attempt.consequence_chance),
    ]


def _ruled(ui: ScreenContext, action: OwnAction) -> list[Block]:
    assert action.ruling
    lines = [goal_line(ui, action.goal), ruling_line(ui, action.ruling), Quote(action.reasons, ui.t("label-reasons"))]
    if action.clock and action.attempt:
        lines += [clock_line(ui, action.clock), ui.t("clock-step", segments=action.attempt.terms.segments)]
    return lines


def _modifiers(ui: ScreenContext, attempt: Attempt) -> Block:
    unknown = ui.t.plain("modifier-hidden")
    return listing(
        ui.t("label-modifiers"), (f"{each.name or unknown} {each.amount:+}" for each in attempt.all_modifiers)
    )


def _round_figures(track: Track) -> list[int]:
    return [stress for stress in range(0, 60, 10) if stress <= track.room]


def _card_name(ui: ScreenContext, action: OwnAction) -> str:
    return f"roll:{ui.table.id}:{action.id}"
