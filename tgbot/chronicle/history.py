"""`/history`: one turn at a time, in the chat."""

import re
from dataclasses import replace

from rules.core.game import Game
from states.database import Database
from tgbot.chronicle.chapter import Chapter, chapter_of
from tgbot.chronicle.record import Scribe, Viewer
from tgbot.chronicle.turns import PastTurn, last_turn, turn_of
from tgbot.text.screen import GAP, Block, Button, Quote, Row, Screen
from tgbot.ui.buttons import Page, Press
from tgbot.ui.screens import ScreenContext
from tgbot.ui.update_context import UpdateContext
from tgbot.ui.verbs import Verb

_ENTRIES_PER_PAGE = 4


async def show_history(scribe: Scribe, ctx: UpdateContext, game: Game, press: Press) -> None:
    ui, db, last = ctx.ui(game), ctx.unit.db, game.play.turn.number
    if not last:
        await ctx.say(ui.card(ui.t("chronicle-empty")))
        return
    then = await _wanted(db, game, press.subject or (ctx.argument.body.text if ctx.argument else ""))
    number = then.number
    steps = [
        _step(ui, "history-earlier", number - 1) if await turn_of(db, game, number - 1) else None,
        _step(ui, "history-later", number + 1) if number < last else None,
    ]
    chapter = chapter_of(scribe, ui, Viewer.of(game, ctx.user.id), game, then)
    await ctx.show(_page(ui, chapter, press.value, steps))


async def _wanted(db: Database, game: Game, typed: str) -> PastTurn:
    """The turn that was named, or else the last one that is over."""
    if re.fullmatch(r"\s*[0-9]{1,9}\s*", typed) and (named := await turn_of(db, game, int(typed))):
        return named
    finished = None if game.ended else await turn_of(db, game, game.play.turn.number - 1)
    return finished or await last_turn(db, game)


def _step(ui: ScreenContext, key: str, turn: int) -> Button:
    return ui.button(key, ui.press(Verb.HISTORY, turn), turn=turn)


def _page(ui: ScreenContext, chapter: Chapter, number: str, steps: Row) -> Screen:
    page = Page(chapter.entries, number, _ENTRIES_PER_PAGE)
    blocks: list[Block] = [ui.t("heading", title=ui.table.title, turn=chapter.turn), ui.t("history-title")]
    if not page.number:
        blocks += [GAP, Quote(chapter.post, ui.t("history-post"), folded=True)]
    for entry in page.items:
        blocks += [GAP, ui.t("history-entry", title=entry.title), Quote(entry.story, folded=True), *entry.facts]
        blocks += (replace(quote, label=quote.label or ui.t("history-result"), folded=True) for quote in entry.outcome)
    rows = [page.turner(lambda to: ui.press(Verb.HISTORY, chapter.turn, value=to)), steps]
    return Screen(blocks, [*rows, [ui.button(Verb.EXPORT), ui.button(Verb.HOME)]], ui.table.id)
