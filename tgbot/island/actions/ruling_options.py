"""The rarer rulings: impossible, absurd, no roll, a clock, bad modifiers, groundless help."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.basics import UserId
from rules.core.state import Stage
from rules.island.actions.ruling import ApplyPenalty, CountToward, DraftRuling, JudgeHelp, RuleImpossible, gm_modifiers
from rules.island.state import IslandAction, IslandGame
from rules.island.state.action import IslandRuling, Verdict
from states.fsm.island import ClockDraft, ClockStates
from tgbot.dialog import Ask, Dialog, DialogContext, SaveProse, Step
from tgbot.island.sheets.clocks import size_step
from tgbot.island.sheets.lines import goal_line
from tgbot.island.sheets.sheet import asset_name
from tgbot.island.verbs import IslandVerb
from tgbot.parsing.common.fields import short_field
from tgbot.text.screen import Button, Row
from tgbot.ui import Press, Routes, ScreenContext, UpdateContext, Verb, Who, button

routes = Routes()


def ruling_options(ui: ScreenContext, game: IslandGame, action: IslandAction) -> list[Row]:
    verdicts = [
        ui.button(verdict, ui.press(IslandVerb.VERDICT, action.id, action.version, verdict))
        for verdict in (Verdict.NO_ROLL, Verdict.ABSURD)
    ]
    impossible = None if action.plan.rest else ui.button("impossible", ui.press(IslandVerb.IMPOSSIBLE, action.id))
    return [[*verdicts, impossible], *([toggle] for toggle in _toggles(ui, game, action))]


def _toggles(ui: ScreenContext, game: IslandGame, action: IslandAction) -> Iterator[Button]:
    def toggle(verb: IslandVerb, item: str | int, on: bool, name: str) -> Button:
        label = ("✅ " if on else "▫️ ") + ui.t.plain(f"toggle-{verb}", name=name)
        return button(label, ui.press(verb, action.id, action.version, f"{item}.{int(not on)}"))

    if action.impossible:
        yield toggle(IslandVerb.TOWARD, "", True, action.impossible.name)
    for asset in gm_modifiers(game.play.sheet(action.seat)):
        yield toggle(IslandVerb.PENALTY, asset.id, asset.id in action.penalties, asset_name(asset))
    for ally, asked in action.help.items():
        yield toggle(IslandVerb.GROUNDLESS, ally, asked.groundless, game.name_of(ally))
    for clock in game.play.clocks.values():
        if not clock.full and not action.plan.rest and clock.id != action.plan.clock:
            yield toggle(IslandVerb.TOWARD, clock.id, clock.id == action.clock, clock.name)


@routes.verb(IslandVerb.VERDICT, Who.GM)
async def give_verdict(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    ruling = IslandRuling(verdict=press.choice(Verdict))
    await ctx.go(
        await ctx.play(game, DraftRuling(press.subject, press.version, ruling)), Verb.NEXT_RULING, press.subject
    )


@routes.verb(IslandVerb.PENALTY, Who.GM)
@routes.verb(IslandVerb.GROUNDLESS, Who.GM)
@routes.verb(IslandVerb.TOWARD, Who.GM)
async def flip(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    action, (item, on) = (press.subject, press.version), press.switch
    if press.verb == IslandVerb.PENALTY:
        game = await ctx.play(game, ApplyPenalty(*action, item, on))
    elif press.verb == IslandVerb.GROUNDLESS:
        game = await ctx.play(game, JudgeHelp(*action, int(item), on))
    else:
        game = await ctx.play(game, CountToward(*action, item if on else None))
    await ctx.go(game, Verb.RULING_OPTIONS, press.subject)


ImpossibleContext = DialogContext[ClockDraft, tuple[str, IslandAction]]


class ImpossibleDialog(Dialog[ClockDraft, tuple[str, IslandAction]]):
    name = IslandVerb.IMPOSSIBLE
    who = Who.GM
    states = ClockStates
    draft_type = ClockDraft
    returns_to = Verb.CARD

    def view(self, game: IslandGame, user: UserId, subject: str) -> tuple[str, IslandAction]:
        action = game.play.action(subject, Stage.FILED)
        return game.name_of(action.seat), action

    def title(self, dlg: ImpossibleContext) -> Markup:
        return dlg.ui.t(self.name, name=dlg.view[0])

    def steps(self, dlg: ImpossibleContext) -> Iterator[Step]:
        yield Ask(ClockStates.name, short_field, context=[goal_line(dlg.ui, dlg.view[1].plan.goal)])
        yield size_step()

    def command(self, dlg: ImpossibleContext, save: SaveProse) -> RuleImpossible:
        return RuleImpossible(dlg.subject, dlg.view[1].version, dlg.draft.name, dlg.draft.size)


routes.dialog(ImpossibleDialog())
