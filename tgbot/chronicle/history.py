"""`/history`: one turn at a time, in the chat."""

import re

from rules.core.basics import Outdated
from rules.core.reports.reading import Viewer
from rules.core.state import Game, Phase
from states.stored.chronicle import Chronicle
from tgbot.chronicle.correcting.correcting import correct_button
from tgbot.chronicle.correcting.sent_texts import own_texts, sent_records
from tgbot.chronicle.reading.lookup import chronicle_for, in_full, of_turn, show_lookup
from tgbot.chronicle.reading.passages import Passage, passages
from tgbot.chronicle.reading.past import show_named
from tgbot.text.screen import Block, Button, Quote, Row
from tgbot.ui import Page, Press, Routes, ScreenContext, UpdateContext, Verb, Who, button, in_rows

routes = Routes()
routes.command("history", Verb.HISTORY, takes_text=True, after_the_end=True, menu=7)
routes.menu(20, Verb.HISTORY, Who.MEMBER)

_PASSAGES_PER_PAGE, _CONTENTS_PER_PAGE, _GIST = 3, 12, 40
_CONTENTS = "c"
"""Begins a value that is a page of the contents."""
_TURN = re.compile(r"(?:(?:ход|turn) ?)?[#№]? ?([0-9]{1,9})(?:(?:-?й)? ход)?\.?", re.I)


@routes.verb(Verb.HISTORY, Who.MEMBER)
async def show_history(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The subject is a turn. With a version, only what concerns the character of that id is shown.

    It opens on the turn's contents. A value that is a number is a page of the turn in full.
    """
    ui, chronicle = ctx.ui(game), chronicle_for(ctx, game)
    typed = press.subject or ctx.argument.text.strip()
    if typed and not (named := _TURN.fullmatch(typed)):
        await show_named(ctx, game, typed)
        return
    wanted = int(named[1]) if typed and named else None
    number = wanted if wanted is not None and await chronicle.has(wanted) else await _last_finished(ui, chronicle)
    found = passages(await chronicle.turn(number))
    if press.version:
        found = [passage for passage in found if press.version in (each.id for each in passage.about)]
    blocks: list[Block] = [ui.t("history-no-turn", turn=wanted) if wanted not in (None, number) and wanted else None]
    blocks.append(ui.t("history-title", turn=number) if found else ui.t("chronicle-empty"))
    if press.version or press.value.isdigit():
        page = Page(found, press.value, _PASSAGES_PER_PAGE)
        blocks += (block for passage in page.items for block in in_full(ui, passage))
        back = ui.press(Verb.PAST, press.version, value=number) if press.version else ui.press(Verb.HISTORY, number)
        rows: list[Row] = [
            page.turner(lambda to: ui.press(Verb.HISTORY, number, press.version, to)),
            [ui.button("back", back)],
        ]
    else:
        lines, rows = _contents(ui, number, Page(found, press.value.removeprefix(_CONTENTS), _CONTENTS_PER_PAGE))
        more = ui.button("turn-tools", ui.press(Verb.TURN_TOOLS, number))
        rows += [await _steps(ui, chronicle, number), [ui.button(Verb.FIND), ui.button(Verb.RECAP), more]]
        blocks += lines
    await show_lookup(ctx, of_turn(ui, number, blocks, rows))


def _contents(ui: ScreenContext, turn: int, page: Page[Passage]) -> tuple[list[Block], list[Row]]:
    lines, buttons = list[Block](), list[Button]()
    for place, passage in enumerate(page.items, page.first + 1):
        label = ui.t(
            "history-item.with-text" if passage.texts else "history-item", place=place, title=passage.title(ui.t)
        )
        lines.append(Quote(passage.texts[0], label, excerpt=_GIST) if passage.texts else label)
        buttons.append(button(str(place), ui.press(Verb.PASSAGE, turn, passage.subject)))
    whole = ui.button("history-whole", ui.press(Verb.HISTORY, turn, value=0)) if page.items else None
    turner = page.turner(lambda to: ui.press(Verb.HISTORY, turn, value=_CONTENTS + to))
    return lines, [*in_rows(buttons, 6), turner, [whole]]


@routes.verb(Verb.PASSAGE, Who.MEMBER)
async def show_passage(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The subject is a turn, and the version a subject in it. It comes apart, so the list that led to it stays."""
    ui, found = ctx.ui(game), passages(await chronicle_for(ctx, game).turn(press.turn))
    if not (passage := next((each for each in found if each.subject == press.version), None)):
        raise Outdated
    rows = [[correct_button(ui, game, ctx.user.id, passage.records)]]
    await ctx.say(of_turn(ui, passage.turn, in_full(ui, passage), rows))


@routes.verb(Verb.TURN_TOOLS, Who.MEMBER)
async def show_turn_tools(ctx: UpdateContext, game: Game, press: Press) -> None:
    ui, turn, gm = ctx.ui(game), press.turn, ctx.user.id in game.gms
    writer = Viewer.of(game, ctx.user.id)
    may_correct = not game.ended and (gm or own_texts(writer, await sent_records(ctx.unit, game, writer, turn)))
    rows: list[Row] = [
        [ui.button("corrections", ui.press(Verb.CORRECTIONS, turn)) if may_correct else None],
        [ui.button("bbcode", ui.press(Verb.BBCODE, turn))],
        [ui.button(Verb.EXPORT)],
        [ui.button(Verb.SPREADSHEET) if gm else None],
        [ui.button("back", ui.press(Verb.HISTORY, turn))],
    ]
    await show_lookup(ctx, of_turn(ui, turn, [ui.t("turn-tools")], rows))


async def _last_finished(ui: ScreenContext, chronicle: Chronicle) -> int:
    last = chronicle.last_turn
    return last - 1 if last > 1 and ui.table.phase is not Phase.ENDED and await chronicle.has(last - 1) else last


async def _steps(ui: ScreenContext, chronicle: Chronicle, number: int) -> list[Button | None]:
    """Turn 0 is whatever came before the first turn, which need not be turn 1."""
    earlier = number - 1 if number > 1 and await chronicle.has(number - 1) else 0
    later = number + 1 if number else await chronicle.first_turn()
    shown = number and (earlier or await chronicle.turn(0))
    return [
        ui.button("history-earlier", ui.press(Verb.HISTORY, earlier), turn=earlier) if shown else None,
        ui.button("history-later", ui.press(Verb.HISTORY, later), turn=later) if number < chronicle.last_turn else None,
    ]
