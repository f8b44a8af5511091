"""`/export`: the chronicle to read, and `game.json` to check."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence

from rules.core.game import Game
from rules.core.model import ProseId
from rules.core.reading import Viewer
from states.outbox import Address, Document, Outgoing
from states.prose import Prose
from tgbot.chronicle.book import render
from tgbot.chronicle.chapter import Chapter
from tgbot.chronicle.lookup import chronicle_for
from tgbot.chronicle.proof import FORMAT, Export, TurnProof
from tgbot.text.screen import Block, Screen
from tgbot.ui.buttons import Press
from tgbot.ui.routes import Routes, Who
from tgbot.ui.screens import ScreenContext
from tgbot.ui.update_context import UpdateContext
from tgbot.ui.verbs import Verb

VOLUME = 4_000_000
"""Characters of prose in one file. Even in Russian and with markup, that is well under Telegram's 50 MB."""


routes = Routes()


@routes.verb(Verb.EXPORT, Who.MEMBER)
async def send_export(ctx: UpdateContext, game: Game, _: Press) -> None:
    ui, chronicle, unit = ctx.ui(game), chronicle_for(ctx, game), ctx.unit
    viewer, chapters = chronicle.viewer, [Chapter.of(records) async for records in chronicle.backwards()][::-1]
    if not chapters:
        await ctx.say(ui.card(ui.t("chronicle-empty")))
        return
    sheets = dict(_sheets(ui, game, viewer))
    quoted = Screen([block for sheet in sheets.values() for block in sheet]).prose_ids
    texts = await unit.prose(game.id, quoted.union(*(chapter.texts for chapter in chapters)))
    if viewer.sees_all or viewer.seat is None:
        edition = ui.t("chronicle-revealed" if game.revealed else "chronicle-for-gm")
    else:
        edition = ui.t("chronicle-for-player", name=game.name_of(viewer.seat))
    await ctx.say(ui.card(ui.t("export-sent"), edition))
    files, volumes = {}, _volumes(chapters, texts)
    for number, volume in enumerate(volumes, 1):
        name, ending = f"chronicle-{number}.html" if number > 1 else "chronicle.html", volume is volumes[-1]
        # Months of prose take long enough to hold up every other game.
        files[name] = await asyncio.to_thread(
            render, ui.t, game.title, edition, volume, sheets if ending else {}, texts
        )
    files["game.json"] = _proof(game, chapters).model_dump_json(indent=1)
    for name, text in files.items():
        unit.send(Address(ctx.user.id), Outgoing(document=Document(name=name, text=text)))


def _sheets(ui: ScreenContext, game: Game, viewer: Viewer) -> Iterator[tuple[str, Sequence[Block]]]:
    for seat, sheet in game.play.sheets.items():
        if viewer.sees_all or seat == viewer.seat:
            card = (
                ui.rule_set.sheet(ui, game, seat)
                if viewer.sees_all
                else ui.rule_set.own_sheet(ui, ui.rules.view(game, seat))
            )
            yield sheet.name, card.blocks[1:]  # Without the card's heading.


def _volumes(chapters: list[Chapter], texts: Mapping[ProseId, Prose]) -> list[list[Chapter]]:
    volumes: list[list[Chapter]] = []
    room = 0
    for chapter in chapters:
        length = sum(texts[each].length for each in chapter.texts)
        if not volumes or length > room:
            volumes.append([])
            room = VOLUME
        volumes[-1].append(chapter)
        room -= length
    return volumes


def _proof(game: Game, chapters: list[Chapter]) -> Export:
    proofs = [
        TurnProof(turn=each.turn, fingerprint=each.fingerprint, seed=each.seed, rolls=each.throws)
        for each in chapters
        if each.fingerprint
    ]
    return Export(format=FORMAT, title=game.title, rules=game.rules, turns=proofs)
