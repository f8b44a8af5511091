"""The very messages that the group and each player would get, shown to the GM before anything is sent."""

from dataclasses import replace
from functools import partial
from typing import Any

from rules.core.basics import Outdated
from rules.core.kernel import Command
from rules.core.running.rehearsal import rehearse
from rules.core.state import Game
from rules.core.turn.batch import SendResults, SendRulings
from tgbot.table.turn.doubts import conversation_of
from tgbot.text.screen import Block, Row, Screen
from tgbot.ui import Notice, Page, Press, Routes, ScreenContext, UpdateContext, Verb, Who, button, in_rows
from tgbot.ui.buttons import sample
from tgbot.ui.telling import notices_of

routes = Routes()

_THE_GROUP = 0
_SHOWN_TOGETHER = 4
_NAMES_PER_PAGE = 8


@routes.verb(Verb.REHEARSAL, Who.GM)
async def show_messages(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The subject is a batch's review or a draft. The version picks one reader, and the value a page of their names."""
    ui = ctx.ui(game)
    command, back = await _command(ctx, game, press.subject)
    unlucky, lucky = [await _screens(ctx, game, command, each) for each in (False, True)]
    readers = sorted(unlucky)
    names = {each: game.name_of(each) if each else ui.t.plain("eyes.group") for each in readers}
    together = len(readers) <= _SHOWN_TOGETHER
    shown = readers if together else [each for each in readers if str(each) == press.version]
    for reader in shown:
        certain = {block for screen in lucky.get(reader, ()) for block in screen.blocks}
        await ctx.say(Screen([ui.t("eyes.player", name=names[reader]) if reader else ui.t("eyes.in-group")]))
        for screen in unlucky[reader]:
            await ctx.say(_inert(ui, screen, certain))
    rows: list[Row] = []
    if not together:
        page, pick = Page(readers, press.value, _NAMES_PER_PAGE), partial(ui.press, Verb.REHEARSAL, press.subject)
        rows += in_rows([button(names[each], pick(str(each), page.number)) for each in page.items], 2)
        rows.append(page.turner(lambda to: pick("", to)))
    ending = ui.t("eyes.pick" if not together else "eyes" if readers else "eyes.nothing")
    await ctx.post(Notice(ui.card(ending, rows=[*rows, [ui.button("back", back)]]), "eyes", in_place=not together))


async def _command(ctx: UpdateContext, game: Game, subject: str) -> tuple[Command[Any], Press]:
    """With the button that leads back to where it is sent from."""
    ui = ctx.ui(game)
    if subject == Verb.SEND_RULINGS:
        return SendRulings(game.versions.rulings), ui.press(Verb.RULINGS)
    if subject == Verb.SEND_RESULTS:
        return SendResults(game.versions.results), ui.press(Verb.RESULTS)
    draft = await conversation_of(ctx, game, subject)
    if not draft.complete:
        raise Outdated
    return draft.dialog.command(draft.dlg, partial(ctx.unit.save_prose, game.id)), ui.press(Verb.DRAFT, subject)


async def _screens(ctx: UpdateContext, game: Game, command: Command[Any], lucky: bool) -> dict[int, list[Screen]]:
    """By seat."""
    outcome = rehearse(ctx.ui(game).rules, game, command, ctx.user.id, ctx.unit.now, lucky)
    seats = {seat.user: seat.id for seat in outcome.game.seats.values() if not seat.left}
    found: dict[int, list[Screen]] = {}
    for event in outcome.events:
        async for address, notice in notices_of(ctx.config, ctx.unit, outcome.game, event):
            if notice.screen:
                found.setdefault(seats.get(address.chat, _THE_GROUP), []).append(notice.screen)
    return found


def _inert(ui: ScreenContext, screen: Screen, certain: set[Block]) -> Screen:
    """Its buttons do nothing, and whatever is left to chance gives way to a word on that."""
    by_chance, blocks, is_certain = ui.t("eyes.by-chance"), list[Block](), True
    for block in screen.blocks:
        is_a_detail = isinstance(block, str) and block[:1].isspace()  # Of the line above, and goes with it.
        is_certain = (not block or block in certain) and (is_certain or not is_a_detail)
        if is_certain:
            blocks.append(block)
        elif blocks[-1:] != [by_chance]:
            blocks.append(by_chance)
    return replace(screen, blocks=blocks, rows=[[sample(each["text"]) for each in row] for row in screen.keyboard])
