"""The roll as a player gets it, and their invokes."""

from collections.abc import Iterator

from rules.core.refusal import Outdated
from rules.fate.game import INVOKE, FateGame
from rules.fate.invokes import DiceRolled, InvokeAspect, StopInvoking
from rules.fate.rolls import RollView, roll_view
from rules.fate.ruling import RuledWithoutRoll
from tgbot.buttons import Page, Press, button
from tgbot.fate.lines import dice_sum, outcome_line, percent
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.turn import folded
from tgbot.text.screen import GAP, Block, Quote, Row, listing
from tgbot.visit import Visit

routes = Routes()

_ASPECTS_PER_PAGE = 6
_REROLL = "r"


def roll_card(
    r: Reader, roll: RollView, reroll: bool = False, page_number: str = "", corrected: bool = False
) -> Notice:
    t, rows = r.t, list[Row]()
    opponent, region = roll.opponent or t.plain("someone"), roll.region or t.plain("somewhere")
    lines: list[Block] = [
        t("roll-corrected") if corrected else None,
        t(f"defending-{roll.kind}", name=opponent, region=region)
        if roll.defending
        else Quote(roll.goal, t("label-aim")),
        None if roll.defending else t(f"fate-{roll.kind}"),
        Quote(roll.reasons, t("label-reasons")),
        GAP,
        t("fate-roll", sum=dice_sum(roll.dice.faces, roll.bonus), total=roll.total, against=roll.against),
        outcome_line(r, roll.outcome),
        t("their-dice", name=opponent, first=roll.opponent_dice[0], second=roll.opponent_dice[1])
        if roll.opponent_dice
        else None,
        listing(t("invoked"), roll.invoked, "; "),
        GAP,
    ]
    if wait := roll.wait:
        lines += _prospects(r, roll)
        rows = _choices(r, roll, reroll and bool(roll.reroll_odds), page_number)
        lines += [
            t("invokes-sealed") if roll.sealed else None,
            t("invokes-default", defending=roll.defending, time=r.due(wait.due)),
        ]
    else:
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
    return Notice(r.card(*lines, rows=rows), f"roll:{r.table.id}:{roll.action}", in_place=True)


def _prospects(r: Reader, roll: RollView) -> list[Block]:
    if not roll.choices or not roll.with_invoke:
        return [r.t("nothing-to-invoke")]
    odds = (f"{r.t.plain(f'outcome-{outcome}.plain')} {percent(count)}" for outcome, count in roll.reroll_odds.items())
    gives = r.t("invoke-gives", solids=roll.solids, outcome=r.t(f"outcome-{roll.with_invoke}.plain"))
    return [gives, listing(r.t("reroll-gives"), odds)]


def _choices(r: Reader, roll: RollView, reroll: bool, number: str) -> list[Row]:
    assert roll.wait
    wait, mode, made = roll.wait.id, _REROLL * reroll, str(len(roll.invoked))
    page = Page(roll.choices, number, _ASPECTS_PER_PAGE)
    rows: list[Row] = []
    for choice in page.items:
        label = r.t.plain(
            "invoke-choice",
            name=" · ".join(filter(None, (choice.name, choice.host))),
            reroll=reroll,
            paid=choice.payment == "solid",
        )
        rows.append([button(label, r.press("invoke", wait, made, f"{choice.aspect}.{mode}"))])
    switch = r.button("plus-two" if reroll else "reroll", r.press("invokes", wait, _REROLL * (not reroll)))
    return [
        *rows,
        page.turner(lambda to: r.press("invokes", wait, mode, to)),
        [switch if roll.reroll_odds and roll.choices else None],
        [r.button("enough" if roll.invoked else "no-invoke", r.press("no-invoke", wait), "primary")],
    ]


@routes.verb("invokes", Who.PLAYER)
async def show_choices(visit: Visit, game: FateGame, press: Press) -> None:
    wait, seat = game.play.waits.get(press.subject), game.seat_of(visit.user.id)
    if not wait or (wait.kind, wait.seat) != (INVOKE, seat):
        raise Outdated
    roll = roll_view(game, game.play.action(wait.subject), seat)
    await visit.post(roll_card(visit.reader(game), roll, press.version == _REROLL, press.value))


@routes.verb("invoke", Who.PLAYER)
async def invoke(visit: Visit, game: FateGame, press: Press) -> None:
    aspect, _, mode = press.value.partition(".")
    await visit.play(game, InvokeAspect(press.subject, aspect, mode == _REROLL, int(press.version)))


@routes.verb("no-invoke", Who.PLAYER)
async def stop_invoking(visit: Visit, game: FateGame, press: Press) -> None:
    await visit.play(game, StopInvoking(press.subject))


@routes.tell_player(DiceRolled)
def rolled(r: Reader, event: DiceRolled) -> Iterator[Notice]:
    yield roll_card(r, event.roll, corrected=event.corrected)


@routes.tell_player(RuledWithoutRoll)
def no_roll(r: Reader, event: RuledWithoutRoll) -> Iterator[Notice]:
    aim, reasons = Quote(event.goal, r.t("label-aim")), Quote(event.reasons, r.t("label-reasons"))
    yield Notice(r.card(aim, r.t("verdict-no-roll"), reasons, GAP, r.t("result-to-come")))
