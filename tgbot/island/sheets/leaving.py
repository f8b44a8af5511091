"""Retirement and death, and the sheets that retirement hands to the GM."""

from collections.abc import Iterator

from rules.core.basics import Outdated, SeatId, name_key
from rules.core.features import notebook
from rules.core.state import Stage
from rules.island.actions.leaving import CharacterLeft, EndCharacter, results_owed, retired
from rules.island.sheets.passions import RetirementDue
from rules.island.sheets.views import sheet_view
from rules.island.state import IslandAction, IslandGame
from rules.island.state.sheet import Ending
from tgbot.island.sheets.lines import goal_line
from tgbot.island.sheets.sheet import sheet_lines
from tgbot.island.verbs import IslandVerb
from tgbot.table.widgets.note_lines import excerpts
from tgbot.text.screen import EXCERPT, GAP, Block, Button, Row, Screen
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()

_MOST_NAMESAKES = 3


def ending_button(ui: ScreenContext, game: IslandGame, seat: SeatId, ending: Ending, key: str = "") -> Button:
    sheet = game.character(seat)
    return ui.button(key or ending, ui.press(IslandVerb(ending), seat, sheet.id), name=sheet.name)


def are_you_sure(ui: ScreenContext, press: Press, answer: str = "sure") -> list[Row]:
    sure = ui.button("confirm", press.model_copy(update={"value": answer}), "danger")
    return [[sure], [ui.button("back", ui.press(Verb.SHEET, press.subject))]]


@routes.verb(IslandVerb.RETIRED, Who.GM)
@routes.verb(IslandVerb.DIED, Who.GM)
async def end_character(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    """The confirmation names what its card warned of. If there is more by now, the GM is asked again."""
    ui, seat = ctx.ui(game), press.seat
    if not (sheet := game.play.sheets.get(seat)) or sheet.id != press.version:
        raise Outdated
    stakes = _stakes(game, seat)
    if results_owed(game.play, seat):
        await ctx.show(_result_first(ui, game, seat))
    elif press.value == stakes:
        epitaph = ctx.config.ui(game, game.language, ui.now).t.plain("retired-status")
        game = await ctx.play(game, EndCharacter(seat, sheet.id, Ending(press.verb), epitaph))
        ctx.notes.append(ui.t(f"left-{press.verb}", name=sheet.name))
        if sheet.id in retired(game.play):
            ctx.notes.append(ui.t("retired-where"))
        await ctx.go(game, Verb.HOME)
    else:
        lines = [ui.t(f"ending-{press.verb}", name=sheet.name), ui.t("ending-warning"), GAP, *_losses(ui, game, seat)]
        await ctx.show(ui.card(*lines, rows=are_you_sure(ui, press, stakes)))


def _unrolled(game: IslandGame, seat: SeatId) -> list[IslandAction]:
    return [each for each in game.play.request(seat) if each.stage is Stage.RULED or not each.ruling_sent]


def _is_harmed(game: IslandGame, seat: SeatId) -> bool:
    return any(harm.seat == seat and not harm.reply for harm in game.play.harms.values())


def _stakes(game: IslandGame, seat: SeatId) -> str:
    unrolled, harmed = len(_unrolled(game, seat)), _is_harmed(game, seat)
    return f"{unrolled}-{harmed:d}" if unrolled or harmed else "sure"


def _losses(ui: ScreenContext, game: IslandGame, seat: SeatId) -> list[Block]:
    reward, unrolled = game.character(seat).reward, _unrolled(game, seat)
    return [
        ui.t("ending-ambition", reward=reward) if reward else None,
        ui.t("ending-harm") if _is_harmed(game, seat) else None,
        ui.t("ending-actions") if unrolled else None,
        *(goal_line(ui, action.plan.goal, EXCERPT) for action in unrolled),
    ]


def _result_first(ui: ScreenContext, game: IslandGame, seat: SeatId) -> Screen:
    owed = results_owed(game.play, seat)
    unwritten = next((action for action in owed if not action.result), None)
    onward = ui.press(Verb.RESULT, unwritten.id) if unwritten else ui.press(Verb.RESULTS)
    return ui.card(
        ui.t("refusal-result-unsent", name=game.name_of(seat)),
        *(goal_line(ui, action.plan.goal, EXCERPT) for action in owed),
        rows=[[ui.button("result-first", onward, "primary")], [ui.button("back", ui.press(Verb.SHEET, seat))]],
    )


def retired_names(game: IslandGame) -> list[str]:
    return [sheet.name for _, sheet in retired(game.play).values()]


def retired_buttons(ui: ScreenContext, game: IslandGame, name: str) -> list[Button]:
    """To the sheet of an NPC who was once a player's character."""
    sheets = (sheet for _, sheet in retired(game.play).values() if name_key(sheet.name) == name_key(name))
    return [ui.button("former", ui.press(IslandVerb.FORMER, sheet.id)) for sheet in sheets][-_MOST_NAMESAKES:]


@routes.verb(IslandVerb.FORMER, Who.GM)
async def show_retired(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    if not (found := retired(game.play).get(press.subject)):
        raise Outdated
    ui, (seat, sheet) = ctx.ui(game), found
    await ctx.show(
        ui.card(
            ui.t("retired-sheet", player=game.seats[seat].name),
            GAP,
            *sheet_lines(ui, sheet_view(game, seat, sheet, sheet.assets, secrets=True), played=False),
            GAP,
            *excerpts(ui, notebook.on_character(game, sheet.id)),
            rows=[[ui.button("back", ui.press(Verb.WORLD))]],
        )
    )


@routes.tell_gm(RetirementDue)
def retirement_due(ui: ScreenContext, game: IslandGame, event: RetirementDue) -> Iterator[Notice]:
    retire = ending_button(ui, game, event.seat, Ending.RETIRED, "retire-due")
    yield Notice(ui.card(ui.t("retirement-due", name=game.name_of(event.seat)), rows=[[retire]]))


@routes.tell_player(CharacterLeft)
def left(ui: ScreenContext, event: CharacterLeft) -> Iterator[Notice]:
    lines = [ui.t(f"left-{event.ending}", name=event.name), ui.t("successor-invited", legacy=event.legacy)]
    yield Notice(ui.card(*lines, rows=[[ui.button("successor", ui.press(Verb.NEW_SHEET), "primary")]]))
