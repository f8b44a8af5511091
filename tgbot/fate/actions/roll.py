"""The roll as a player gets it, and their invokes."""

from collections.abc import Iterator

from rules.core.basics import Outdated
from rules.fate.actions.invokes import DiceRolled, InvokeAspect, StopInvoking
from rules.fate.actions.rolls import RollView, roll_view
from rules.fate.actions.ruling import RuledWithoutRoll
from rules.fate.state import FateGame
from rules.fate.state.contest import dice_sum
from rules.fate.state.game import INVOKE
from tgbot.fate.colonies.lines import outcome_line, percent
from tgbot.fate.verbs import FateVerb
from tgbot.text.markup import folded
from tgbot.text.screen import GAP, Block, Quote, Row, listing
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Who, button
from tgbot.ui.buttons import final

routes = Routes()

_REROLL = "r"


def roll_card(ui: ScreenContext, roll: RollView, reroll: bool = False, corrected: bool = False) -> Notice:
    t, rows = ui.t, list[Row]()
    opponent, region = roll.opponent or t.plain("someone"), roll.region or t.plain("somewhere")
    lines: list[Block] = [
        t("roll-corrected") if corrected else None,
        t(f"defending-{roll.kind}", name=opponent, region=region)
        if roll.defending
        else Quote(roll.goal, t("label-aim")),
        None if roll.defending else t(f"fate-{roll.kind}"),
        Quote(roll.reasons, t("label-reasons")),
        GAP,
        t("their-dice", name=opponent, first=roll.opponent_dice[0], second=roll.opponent_dice[1])
        if roll.opponent_dice
        else None,
        listing(t("invoked"), roll.invoked, "; "),
        GAP,
    ]
    total = t("fate-roll", sum=dice_sum(roll.dice.faces, roll.bonus), total=roll.total, against=roll.against)
    dice: list[Block] = [total, outcome_line(ui, roll.outcome)]
    if wait := roll.wait:
        lines += _prospects(ui, roll)
        rows = _choices(ui, roll, reroll and bool(roll.reroll_odds))
        lines += [
            t("roll-mortal") if roll.mortal else None,
            t("invokes-sealed") if roll.sealed else None,
            t("invokes-default", defending=roll.defending, time=ui.due(wait.due)),
            GAP,
            *dice,
            t("invoke-key") if roll.choices else None,
        ]
    else:
        lines += dice
        lines.append(
            t(
                "result-to-come"
                if roll.final and not roll.defending
                else "defence-over"
                if roll.final
                else "invokes-awaited"
            )
        )
        lines.append(folded([t("roll-proof", id=roll.dice.id, salt=roll.dice.salt)]))
    return Notice(ui.card(*lines, rows=rows), f"roll:{ui.table.id}:{roll.action}", in_place=True, replaceable=True)


def _prospects(ui: ScreenContext, roll: RollView) -> list[Block]:
    if not roll.choices or not roll.with_invoke:
        return [ui.t("nothing-to-invoke")]
    odds = (f"{ui.t.plain(f'outcome-{outcome}.plain')} {percent(count)}" for outcome, count in roll.reroll_odds.items())
    gives = ui.t("invoke-gives", solids=roll.solids, outcome=ui.t(f"outcome-{roll.with_invoke}.plain"))
    return [gives, listing(ui.t("reroll-gives"), odds)]


def _choices(ui: ScreenContext, roll: RollView, reroll: bool) -> list[Row]:
    assert roll.wait
    wait, mode, made = roll.wait.id, _REROLL * reroll, str(len(roll.invoked))
    rows: list[Row] = []
    for choice in roll.choices:
        label = ui.t.plain(
            "invoke-choice",
            name=" · ".join(filter(None, (choice.name, choice.host))),
            reroll=reroll,
            paid=choice.payment == "solid",
        )
        rows.append([final(button(label, ui.press(FateVerb.INVOKE, wait, made, f"{choice.aspect}.{mode}")))])
    switch = ui.button("plus-two" if reroll else "reroll", ui.press(FateVerb.INVOKES, wait, _REROLL * (not reroll)))
    stop = ui.button("enough" if roll.invoked else "no-invoke", ui.press(FateVerb.NO_INVOKE, wait), "primary")
    return [*rows, [switch if roll.reroll_odds and roll.choices else None, final(stop)]]


@routes.verb(FateVerb.INVOKES, Who.PLAYER)
async def show_choices(ctx: UpdateContext, game: FateGame, press: Press) -> None:
    wait, seat = game.play.waits.get(press.subject), game.seat_of(ctx.user.id)
    if not wait or (wait.kind, wait.seat) != (INVOKE, seat):
        raise Outdated
    roll = roll_view(game, game.play.action(wait.subject), seat)
    await ctx.post(roll_card(ctx.ui(game), roll, press.version == _REROLL))


@routes.verb(FateVerb.INVOKE, Who.PLAYER)
async def invoke(ctx: UpdateContext, game: FateGame, press: Press) -> None:
    aspect, mode = press.pair
    await ctx.play(game, InvokeAspect(press.subject, aspect, mode == _REROLL, press.counter))


@routes.verb(FateVerb.NO_INVOKE, Who.PLAYER)
async def stop_invoking(ctx: UpdateContext, game: FateGame, press: Press) -> None:
    await ctx.play(game, StopInvoking(press.subject))


@routes.tell_player(DiceRolled)
def rolled(ui: ScreenContext, event: DiceRolled) -> Iterator[Notice]:
    if not event.roll.wait or ui.asks(event.roll.wait):  # Or else the answer has been given, and its card follows.
        yield roll_card(ui, event.roll, corrected=event.corrected)


@routes.tell_player(RuledWithoutRoll)
def no_roll(ui: ScreenContext, event: RuledWithoutRoll) -> Iterator[Notice]:
    aim, reasons = Quote(event.goal, ui.t("label-aim")), Quote(event.reasons, ui.t("label-reasons"))
    yield Notice(ui.card(aim, ui.t("verdict-no-roll"), reasons, GAP, ui.t("result-to-come")))
