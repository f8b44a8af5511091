"""`/history`: one turn at a time, in the chat."""

import re
from dataclasses import replace

from rules.core.game import Game
from states.database import Database
from tgbot.buttons import Page, Press
from tgbot.chronicle.chapter import Chapter, chapter_of
from tgbot.chronicle.record import Scribe, Viewer
from tgbot.chronicle.turns import PastTurn, last_turn, turn_of
from tgbot.reader import Reader
from tgbot.text.screen import GAP, Block, Button, Quote, Row, Screen
from tgbot.visit import Visit

_ENTRIES_PER_PAGE = 4


async def show_history(scribe: Scribe, visit: Visit, game: Game, press: Press) -> None:
    r, db, last = visit.reader(game), visit.unit.db, game.play.turn.number
    if not last:
        await visit.say(r.card(r.t("chronicle-empty")))
        return
    then = await _wanted(db, game, press.subject or (visit.argument.body.text if visit.argument else ""))
    number = then.number
    steps = [
        _step(r, "history-earlier", number - 1) if await turn_of(db, game, number - 1) else None,
        _step(r, "history-later", number + 1) if number < last else None,
    ]
    chapter = chapter_of(scribe, r, Viewer.of(game, visit.user.id), game, then)
    await visit.show(_page(r, chapter, press.value, steps))


async def _wanted(db: Database, game: Game, typed: str) -> PastTurn:
    """The turn that was named, or else the last one that is over."""
    if re.fullmatch(r"\s*[0-9]{1,9}\s*", typed) and (named := await turn_of(db, game, int(typed))):
        return named
    finished = None if game.ended else await turn_of(db, game, game.play.turn.number - 1)
    return finished or await last_turn(db, game)


def _step(r: Reader, key: str, turn: int) -> Button:
    return r.button(key, r.press("history", turn), turn=turn)


def _page(r: Reader, chapter: Chapter, number: str, steps: Row) -> Screen:
    page = Page(chapter.entries, number, _ENTRIES_PER_PAGE)
    blocks: list[Block] = [r.t("heading", title=r.table.title, turn=chapter.turn), r.t("history-title")]
    if not page.number:
        blocks += [GAP, Quote(chapter.post, r.t("history-post"), folded=True)]
    for entry in page.items:
        blocks += [GAP, r.t("history-entry", title=entry.title), Quote(entry.story, folded=True), *entry.facts]
        blocks += (replace(quote, label=quote.label or r.t("history-result"), folded=True) for quote in entry.outcome)
    rows = [page.turner(lambda to: r.press("history", chapter.turn, value=to)), steps]
    return Screen(blocks, [*rows, [r.button("export"), r.button("home")]], r.table.id)
