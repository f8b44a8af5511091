"""`/export`: the chronicle to read, and `game.json` to check."""

import asyncio
from collections.abc import Iterator, Mapping

from rules.core.game import Game
from rules.core.model import ProseId
from states.outbox import Address, Document, Outgoing
from states.prose import Prose
from tgbot.chronicle.book import render
from tgbot.chronicle.chapter import Chapter, chapter_of, prose_ids
from tgbot.chronicle.proof import FORMAT, Export, TurnProof
from tgbot.chronicle.record import ChronicleEntry, Scribe, Viewer
from tgbot.chronicle.turns import turns_backwards
from tgbot.ui.buttons import Press
from tgbot.ui.screens import ScreenContext
from tgbot.ui.update_context import UpdateContext

VOLUME = 4_000_000
"""Characters of prose in one file. Even in Russian and with markup, that is well under Telegram's 50 MB."""


async def send_export(scribe: Scribe, ctx: UpdateContext, game: Game, _: Press) -> None:
    ui, viewer, unit = ctx.ui(game), Viewer.of(game, ctx.user.id), ctx.unit
    if not game.play.turn.number:
        await ctx.say(ui.card(ui.t("chronicle-empty")))
        return
    chapters = [chapter_of(scribe, ui, viewer, game, then) async for then in turns_backwards(unit.db, game)][::-1]
    sheets = list(_sheets(ui, game, viewer))
    texts = await unit.prose(game.id, prose_ids(sheets).union(*(chapter.prose_ids for chapter in chapters)))
    if viewer.sees_all or viewer.seat is None:
        edition = ui.t("chronicle-revealed" if game.revealed else "chronicle-for-gm")
    else:
        edition = ui.t("chronicle-for-player", name=game.name_of(viewer.seat))
    await ctx.say(ui.card(ui.t("export-sent"), edition))

    files, volumes = {}, _volumes(chapters, texts)
    for number, volume in enumerate(volumes, 1):
        name, ending = f"chronicle-{number}.html" if number > 1 else "chronicle.html", volume is volumes[-1]
        # Months of prose take long enough to hold up every other game.
        files[name] = await asyncio.to_thread(render, ui.t, game.title, edition, volume, sheets * ending, texts)
    files["game.json"] = _proof(game, chapters).model_dump_json(indent=1)
    for name, text in files.items():
        unit.send(Address(ctx.user.id), Outgoing(document=Document(name=name, text=text)))


def _sheets(ui: ScreenContext, game: Game, viewer: Viewer) -> Iterator[ChronicleEntry]:
    for seat, sheet in game.play.sheets.items():
        if viewer.sees_all or seat == viewer.seat:
            card = (
                ui.rule_set.sheet(ui, game, seat)
                if viewer.sees_all
                else ui.rule_set.own_sheet(ui, ui.rules.view(game, seat))
            )
            yield ChronicleEntry(sheet.name, facts=card.blocks[1:])  # Without the card's heading.


def _volumes(chapters: list[Chapter], texts: Mapping[ProseId, Prose]) -> list[list[Chapter]]:
    volumes: list[list[Chapter]] = []
    room = 0
    for chapter in chapters:
        length = sum(texts[each].length for each in chapter.prose_ids)
        if not volumes or length > room:
            volumes.append([])
            room = VOLUME
        volumes[-1].append(chapter)
        room -= length
    return volumes


def _proof(game: Game, chapters: list[Chapter]) -> Export:
    proofs = [
        TurnProof(turn=each.turn, fingerprint=each.fingerprint, seed=each.seed, rolls=each.throws) for each in chapters
    ]
    return Export(format=FORMAT, title=game.title, rules=game.rules, turns=proofs)
